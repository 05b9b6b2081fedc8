#include <fmt/format.h>

#include <algorithm>

#include "inputs.hpp"
#include "tora/clang/indexer.hpp"
#include "tora/support/archive.hpp"
#include "tora/support/text.hpp"
#include "tora/support/update.hpp"
#include "tora/verify/recorded.hpp"

namespace tora::engine {
namespace {

std::string info_line(std::string_view label, const std::string& value) {
  return fmt::format("{:<10} {}\n", label, one_line(value));
}

std::string standard_text(const Libtorch& libtorch) {
  const std::optional<int> needed = libtorch.release().build.cxx_standard;
  if (!needed) return libtorch.install ? "the release does not say" : "not in this snapshot; save it again to learn it";
  const std::optional<int> asked = libtorch.install ? libtorch.install->cmake_standard : std::nullopt;
  return fmt::format("C++{} or later{}", *needed,
                     asked > needed ? fmt::format("; TorchConfig.cmake asks for C++{}", *asked) : "");
}

}  // namespace

std::string about(const ParserOptions& options) {
  return info_line("tora", TORA_VERSION) +
         info_line("libclang", fmt::format("{} ({})", clang::libclang_version(), clang::libclang_path().string())) +
         info_line("cache", options.no_cache ? "off" : cache_folder_of(options).string());
}

Result info(const InputOptions& options) {
  Run run;
  const auto line = [&](std::string_view label, const std::string& value) { run.write(info_line(label, value)); };
  if (const auto checkout = install::unbuilt_checkout(options.libtorch); checkout && !options.libtorch.empty()) {
    line("libtorch", checkout->version + ", a checkout that is not built, so it has no headers or libraries");
    line("source", fmt::format("{} ({})", checkout->schema_file.string(),
                               count_of(read_source(run, options.libtorch).entries.size(), "schema")));
    return run.finish();
  }
  const Inputs inputs = load_inputs(run, options, {});
  const Libtorch& libtorch = inputs.libtorch.value();
  const api::Release& release = libtorch.release();
  line("libtorch", release.build.describe());
  line("", fmt::format("{}, found by {}", libtorch.location.path.string(), libtorch.location.found_by));
  if (!release.build.platform.empty()) line("platform", release.build.platform);
  line("standard", standard_text(libtorch));
  std::string source = inputs.source.label;
  std::string origin = "from the snapshot";
  if (const auto& install = libtorch.install) {
    line("headers", install->include.string());
    line("libraries", !install->library            ? "none, so symbols are not checked"
                      : is_file(*install->library) ? install->library->parent_path().string()
                                                   : "fetched as questions need them; 'tora get' fetches them whole");
    if (source == install::packaged_schema && install->schema_file) source = install->schema_file->string();
    origin = libtorch.from_cache ? "from the cache" : "parsed";
  }
  const auto methods =
      static_cast<std::size_t>(std::ranges::count_if(release.index->declarations(), &api::Entity::is_method));
  line("index", fmt::format("{}, {}, {} ({})", count_of(release.index->operators().size(), "operator"),
                            count_of(release.index->declarations().size() - methods, "function"),
                            count_of(methods, "method"), origin));
  if (!release.unexported.empty())
    line("symbols", count_of(release.unexported.size(), "operator") + " not exported; 'tora audit --all' lists them");
  line("source", fmt::format("{} ({})", source, count_of(inputs.source.entries.size(), "schema")));
  return run.finish();
}

Result snapshot(const SnapshotOptions& options) {
  Run run(options.output);
  const Inputs inputs = load_inputs(run, options.input, {.kernels = true, .public_api = true});
  const api::Release release = with_runtime(inputs.libtorch.value()).release();
  const bool recorded = inputs.source.label == verify::recorded_label;
  std::string bytes = within_size_limit(
      options.output, api::write_snapshot({release, recorded ? std::nullopt : std::optional(inputs.source)}),
      limits::snapshot_size);
  if (options.output.ends_with(".gz")) bytes = gzip(bytes);
  run.write(bytes, options.output);
  if (!is_standard_output(options.output)) {
    run.print(fmt::format("saved libtorch {} with {}{} to {} ({} kB)\n", release.build.describe(),
                          count_of(release.index->operators().size(), "operator"),
                          release.whole ? " and the whole API" : "", options.output, with_commas(bytes.size() / 1000)));
  }
  return run.finish();
}

}  // namespace tora::engine

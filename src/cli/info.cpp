#include <fmt/core.h>

#include "console.hpp"
#include "inputs.hpp"
#include "tora/clang/cache.hpp"
#include "tora/support/text.hpp"

namespace tora::cli {
namespace {

int run_info(const InputOptions& options) {
  const auto line = [](std::string_view label, const std::string& value) {
    print(fmt::format("{:<10} {}\n", label, one_line(value)));
  };
  // What needs no libtorch comes first, so that it shows even where none is found.
  line("tora", TORA_VERSION);
  line("libclang", fmt::format("{} ({})", clang::libclang_version(), clang::libclang_path().string()));
  line("cache", options.parser.no_cache ? "off" : clang::default_cache_folder().string());

  const Inputs inputs = load_inputs(options, {});
  const engine::Libtorch& libtorch = inputs.libtorch.value();
  const api::Release& release = *inputs.release;
  line("libtorch", release.build.describe());
  line("", fmt::format("{}, found by {}", libtorch.location.path.string(), libtorch.location.found_by));
  std::string source = inputs.source.label;
  std::string origin = "from the snapshot";
  if (const auto& install = libtorch.install) {
    line("headers", install->include.string());
    line("libraries",
         install->library ? install->library->parent_path().string() : "no ELF libraries, so symbols are not checked");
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
  return exit_done;
}

}  // namespace

void add_info(CLI::App& app, Action& chosen) {
  auto [command, options] =
      add_command(app, "info", "The libtorch, schema and libclang that Tora finds, and how", chosen, run_info);
  options.add_to(command);
}

}  // namespace tora::cli

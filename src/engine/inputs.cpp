#include "inputs.hpp"

#include <fmt/format.h>

#include "tora/support/download.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/recorded.hpp"

namespace tora::engine {
namespace {

Inputs libtorch_inputs(Run& run, const InputOptions& options, Needs needs, bool with_source) {
  const install::Location location =
      options.parser.fetcher->resolved(install::locate(options.libtorch), {.gpu = needs.cuda ? "cuda" : ""});
  Libtorch libtorch =
      open_libtorch(location, options.parser, needs.public_api ? SnapshotPart::WholeApi : SnapshotPart::Operators);
  try {
    if (needs.public_api) libtorch = with_public_api(libtorch, options.parser);
  } catch (const Error& error) {
    run.warn(fmt::format("only the operators are read. {}: {}. {}", error.place().file, error.what(), error.remedy()));
  }
  const bool from_headers = with_source && (!options.source.empty() || !libtorch.has_packaged_source());
  if ((needs.headers || from_headers) && !libtorch.release().whole)
    libtorch = with_headers(std::move(libtorch), options.parser, needs.kernels ? Kernels::Read : Kernels::Skip);
  run.use(libtorch);
  schema::Source source;
  if (with_source)
    source = from_headers ? verify::recorded_source(*libtorch.release().index) : libtorch.packaged_source().value();
  return {std::move(libtorch), std::move(source)};
}

}  // namespace

bool is_schema_location(const std::string& location) {
  return is_url(location) || (!location.empty() && install::unbuilt_checkout(location)) ||
         (is_file(location) && !holds_a_release(location));
}

schema::Source read_source(Run& run, const std::string& location) {
  constexpr FileKind kind = FileKind::Schema;
  if (const Path in_checkout = Path(location) / install::schema_in_checkout; is_file(in_checkout)) {
    schema::Source source = read_source(run, in_checkout.string());
    if (const auto checkout = install::unbuilt_checkout(location); checkout && checkout->version != "unknown")
      source.label = checkout->version;
    return source;
  }
  return read_as(
      kind, is_url(location) ? text_of(kind, public_url(location), download(location).body) : run.read(kind, location),
      schema::parse_source);
}

catalog::Catalog read_catalog(Run& run, const NarrowingOptions& options) {
  return read_as(FileKind::Catalog, run.read_config(FileKind::Catalog, options.allowlist, catalog::usual_path),
                 catalog::parse_catalog);
}

catalog::Catalog read_own_catalog(Run& run, const std::string& named) {
  // Only its split ports matter, so a file that the user did not name is no input unless it may have some.
  const bool is_idle =
      named.empty() && (!is_file(catalog::usual_path) || !contains(read_text(catalog::usual_path).text, "arguments"));
  return is_idle ? catalog::Catalog() : read_catalog(run, {.allowlist = named});
}

targets::Targets make_targets(Run& run, const std::string& ports) {
  return read_as(FileKind::Ports, run.read_config(FileKind::Ports, ports, targets::usual_ports_path),
                 [](const TextFile& file) { return targets::make_targets({file}); });
}

void warn_of_label_clashes(Run& run, const catalog::Catalog& catalog, const schema::Source& source) {
  targets::Targets made;
  for (const schema::Entry& entry : source.entries) {
    const catalog::Entry* listed = catalog.find(entry.name);
    if (listed == nullptr || listed->splits.empty() || !entry.op) continue;
    if (made.empty()) made = make_targets(run, "");
    for (const auto& [description, target] : made) {
      if (const std::optional<Error> clash = target->label_clash_in(entry.op->schema, listed->splits)) {
        run.warn(fmt::format("{}:{}: {}, which gen refuses. {}", clash->place().file, clash->place().line,
                             clash->what(), clash->remedy()));
      }
    }
  }
}

Inputs load_inputs(Run& run, const InputOptions& options, Needs needs, const std::function<void()>& check) {
  if (!needs.headers && options.source.empty() && !options.libtorch.empty() &&
      install::unbuilt_checkout(options.libtorch))
    return load_inputs(run, {"", options.libtorch, options.parser}, needs, check);
  const bool named_source = !options.source.empty() && options.source != verify::recorded_label;
  const std::shared_future<schema::Source> named = std::async(
      std::launch::async, [&] { return named_source ? read_source(run, options.source) : schema::Source(); });
  const auto check_users_files = [&] {
    check();
    named.get();
  };
  InputOptions checked = options;
  checked.parser.progress = [&](const std::string& message) {
    check_users_files();
    if (options.parser.progress) options.parser.progress(message);
  };
  Inputs inputs;
  try {
    if (needs.headers || !named_source) inputs = libtorch_inputs(run, checked, needs, !named_source);
  } catch (const Error&) {
    check_users_files();
    throw;
  }
  check_users_files();
  if (named_source) inputs.source = named.get();
  if (needs.headers && needs.autogen)
    inputs.source = verify::with_autogen(inputs.source, *inputs.libtorch.value().release().index);
  return inputs;
}

}  // namespace tora::engine

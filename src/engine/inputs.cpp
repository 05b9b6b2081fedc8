#include "inputs.hpp"

#include <fmt/format.h>

#include "tora/schema/names.hpp"
#include "tora/support/download.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/recorded.hpp"

namespace tora::engine {
namespace {

Inputs libtorch_inputs(Run& run, const InputOptions& options, Needs needs, bool with_source) {
  const install::Location location =
      options.parser.fetcher->resolved(install::locate(options.libtorch), {.gpu = needs.cuda ? "cuda" : ""});
  Libtorch libtorch = open_libtorch(location, options.parser, needs.public_api);
  try {
    if (needs.public_api) libtorch = with_public_api(libtorch, options.parser);
  } catch (const Error& error) {
    run.warn(fmt::format("only the operators are read. {}: {}", error.place().file, error.what()));
  }
  const bool from_headers = with_source && (!options.source.empty() || !libtorch.has_packaged_source());
  if ((needs.headers || from_headers) && !libtorch.release().whole)
    libtorch = with_headers(std::move(libtorch), options.parser, needs.kernels);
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

catalog::Criteria read_criteria(Run& run, const NarrowingOptions& options) {
  catalog::Criteria criteria = options.criteria;
  if (!options.exclude_list.empty())
    criteria.excluded_names = read_as(FileKind::ExcludeList, run.read(FileKind::ExcludeList, options.exclude_list),
                                      catalog::parse_exclude_list);
  return criteria;
}

targets::Targets make_targets(Run& run, const std::string& ports) {
  return read_as(FileKind::Ports, run.read_config(FileKind::Ports, ports, targets::usual_ports_path),
                 [](const TextFile& file) { return targets::make_targets({file}); });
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

Selected load_selected(Run& run, const SelectionOptions& options, Needs needs) {
  const std::shared_future<catalog::Selector> selector = std::async(std::launch::async, [&] {
    catalog::Criteria criteria = read_criteria(run, options.narrowing);
    return catalog::Selector(read_catalog(run, options.narrowing), std::move(criteria));
  });
  needs.headers = options.verify_headers;
  needs.cuda = options.require_cuda;
  needs.kernels = needs.kernels || options.require_cuda;
  Inputs inputs = load_inputs(run, options.input, needs, [&] { selector.get(); });

  const auto release = needs.headers ? std::optional(inputs.libtorch.value().release()) : std::nullopt;
  if (options.require_cuda && release && !release->build.cuda) {
    throw environment_error({inputs.libtorch.value().location.path.string()},
                            fmt::format("--require-cuda: libtorch {} is a CPU-only build", release->build.version),
                            fmt::format("Name a CUDA build, as in --libtorch {}-cuda.", release->build.version));
  }
  const NameSet& excluded = selector.get().criteria().excluded_names;
  for (std::string& warning :
       schema::unknown_names(options.narrowing.exclude_list, {excluded.begin(), excluded.end()}, inputs.source.names()))
    run.warn(std::move(warning));
  return {std::move(inputs), selector.get(), release};
}

void check_selection(Run& run, const catalog::Selector& selector, const std::vector<std::string_view>& names,
                     bool any_selected, bool is_gate) {
  std::vector<std::string> faults;
  for (const std::string& pattern : selector.vain_patterns(names)) {
    std::string word(split(pattern, "|").front());
    std::erase_if(word, [](char c) { return !is_word(c) && c != '.'; });
    const std::string guess = schema::nearest_name(word, names);
    faults.push_back(fmt::format("--include '{}' matches no operation{}", pattern,
                                 guess.empty() ? "." : "; did you mean '" + guess + "'?"));
  }
  if (!any_selected && faults.empty() && !selector.criteria().all) {
    std::vector<std::string> enabled;
    for (const auto& [name, entry] : selector.catalog().entries) {
      if (entry.enabled && !selector.filter(name) && enabled.size() < 3) enabled.push_back(name);
    }
    if (is_gate) faults = schema::unknown_names(selector.catalog().file, enabled, names);
  }
  constexpr const char* advice = "'tora explain NAME' with the same options says why";
  if (!any_selected && is_gate) {
    throw input_error({}, "nothing is selected, so nothing was checked",
                      faults.empty() ? std::string(advice) + "." : join(faults, " "));
  }
  for (std::string& fault : faults) run.warn(std::move(fault));
  if (!any_selected) run.warn(fmt::format("nothing is selected; {}", advice));
}

}  // namespace tora::engine

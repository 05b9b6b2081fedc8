#include "selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "tora/check/graph.hpp"
#include "tora/schema/names.hpp"

namespace tora::engine {
namespace {

using NamesById = std::unordered_map<std::string, std::string>;

NamesById names_by_id(const schema::Source& source) {
  NamesById names;
  for (const schema::Entry& entry : source.entries) {
    if (entry.op) names.emplace(schema::node_id(entry.op->schema).uuid(), entry.name);
  }
  return names;
}

NameSet operations_in_graph(Run& run, const std::string& path, const NamesById& known) {
  run.add_input(path, "a graph (--graph)");
  NameSet names;
  for (const check::GraphNode& node : check::nodes_in(read_text(path))) {
    const std::string remedy = fmt::format(
        "If the graph is from another libtorch, name that with --libtorch, or run: tora migrate {} --from OLD --to NEW",
        shell_quoted(path));
    if (const auto found = known.find(node.id); found != known.end()) {
      names.insert(found->second);
    } else if (node.wiring) {
      throw input_error({path, node.line}, "no operation of this release has the ID " + node.id, remedy);
    } else if (node.may_be_generated()) {
      // Only a warning: in another program's format, the ID may be that of another extension's node.
      run.warn(fmt::format("{}:{}: no operation of this release has the ID {}, so it gets no node. {}", path, node.line,
                           node.id, remedy));
    }
  }
  if (names.empty())
    throw input_error({path}, "this file has the ID of no node of this release", "Name a saved graph with --graph.");
  return names;
}

std::string operation_to_add(const std::string& word, const std::vector<std::string_view>& names,
                             const NamesById& known) {
  if (const auto found = known.find(lower(word)); found != known.end()) return found->second;
  if (schema::is_node_id(lower(word)))
    throw input_error({}, "--add: no operation of this release has the ID " + word,
                      "If it is from a graph of another libtorch, run 'tora migrate' on that graph.");
  std::string name(schema::plain_name(word));
  if (std::ranges::count(names, name) != 0) return name;
  if (contains(name, "::") && schema::is_pytorchs_namespace(split(name, "::").front()))
    throw input_error({},
                      fmt::format("--add: {} is outside ATen, so no header declares it and it gets no binding", name),
                      "Call it through the dispatcher.");
  const std::string guess = schema::nearest_name(name, names);
  throw input_error({}, fmt::format("--add: there is no operation '{}'", word),
                    guess.empty() ? "Give exact names, such as add.Tensor." : fmt::format("did you mean '{}'?", guess));
}

/// With the operations that `--graph` and `--add` stand for in this source.
catalog::Selector with_named(Run& run, const catalog::Selector& selector, const SelectionOptions& options,
                             const schema::Source& source) {
  if (options.graphs.empty() && options.added.empty()) return selector;
  const NamesById known = names_by_id(source);
  catalog::Criteria criteria = selector.criteria();
  if (!options.graphs.empty()) criteria.in_graphs.emplace();
  for (const std::string& path : options.graphs) criteria.in_graphs->merge(operations_in_graph(run, path, known));
  for (const std::string& word : options.added) criteria.added.insert(operation_to_add(word, source.names(), known));
  return selector.with(std::move(criteria));
}

/// Warns of catalog entries that name no operation and select nothing. An enabled one gets a finding of the audit.
void warn_of_idle_entries(Run& run, const catalog::Selector& selector, const schema::Source& source) {
  const catalog::Catalog& catalog = selector.catalog();
  if (catalog.is_built_in()) return;
  const std::vector<std::string_view> names = source.names();
  NameSet known = source.autogen_names();
  known.insert(names.begin(), names.end());
  std::vector<std::string> idle;
  for (const auto& [name, entry] : catalog.entries) {
    const bool selects = entry.enabled && selector.criteria().follows_the_catalog();
    if (!selects && !known.contains(name) && !selector.filter(name)) idle.push_back(name);
  }
  // A copy of the built-in catalog has its entries for other releases, which are no mistakes.
  if (!idle.empty()) {
    const TextFile built_in = resource(catalog::usual_path);
    std::erase_if(idle, [&](const std::string& name) { return contains(built_in.text, "\n  " + name + ":\n"); });
  }
  constexpr std::size_t most_named = 3;
  const std::size_t others = idle.size() - std::min(idle.size(), most_named);
  idle.resize(idle.size() - others);
  for (std::string& warning : schema::unknown_names(catalog.file, idle, names)) run.warn(std::move(warning));
  if (others != 0)
    run.warn(fmt::format("{}: {} more entries name no operation; 'tora catalog sync --check' lists them", catalog.file,
                         with_commas(others)));
}

}  // namespace

catalog::Criteria read_criteria(Run& run, const NarrowingOptions& options) {
  catalog::Criteria criteria = options.criteria;
  if (!options.exclude_list.empty())
    criteria.excluded_names = read_as(FileKind::ExcludeList, run.read(FileKind::ExcludeList, options.exclude_list),
                                      catalog::parse_exclude_list);
  return criteria;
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
  catalog::Selector whole = with_named(run, selector.get(), options, inputs.source);
  warn_of_idle_entries(run, whole, inputs.source);
  return {std::move(inputs), std::move(whole), release};
}

void check_selection(Run& run, const catalog::Selector& selector, const std::vector<std::string_view>& names,
                     bool any_selected, IfEmpty if_empty) {
  std::vector<std::string> faults = selector.vain_patterns(names);
  const bool fails = !any_selected && if_empty == IfEmpty::Fail;
  if (fails && faults.empty() && selector.criteria().follows_the_catalog()) {
    std::vector<std::string> enabled;
    for (const auto& [name, entry] : selector.catalog().entries) {
      if (entry.enabled && !selector.filter(name) && enabled.size() < 3) enabled.push_back(name);
    }
    faults = schema::unknown_names(selector.catalog().file, enabled, names);
  }
  constexpr const char* advice = "'tora explain NAME' with the same options says why";
  if (fails) {
    throw input_error({}, "nothing is selected, so nothing was checked",
                      faults.empty() ? std::string(advice) + "." : join(faults, " "));
  }
  for (std::string& fault : faults) run.warn(std::move(fault));
  if (!any_selected) run.warn(fmt::format("nothing is selected; {}", advice));
}

}  // namespace tora::engine

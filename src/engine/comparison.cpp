#include <fmt/format.h>

#include <algorithm>

#include "gate.hpp"
#include "project.hpp"
#include "selection.hpp"
#include "sides.hpp"
#include "tora/schema/names.hpp"
#include "tora/support/download.hpp"
#include "tora/support/platform.hpp"

namespace tora::engine {
namespace {

/// The releases of a diff or a history, and what the user has selected of them.
struct Comparison {
  catalog::Selector selector;
  std::vector<drift::Side> sides;
  bool internal_operators = true;

  drift::Filter filter() const {
    return {[this](std::string_view name) {
              return selector.select(name, nullptr).selected && (internal_operators || !schema::is_internal(name));
            },
            [this](std::string_view name) { return !selector.filter(name); }, selector.criteria().internal};
  }
};

catalog::Selector comparison_selector(Run& run, const ComparisonOptions& options) {
  catalog::Criteria criteria = read_criteria(run, options.narrowing);
  criteria.all = options.narrowing.allowlist.empty();
  // Without --allowlist the built-in catalog gives only namespaces, descriptions and lines, which these formats show.
  const report::Format format = options.report.style.format;
  const bool shown =
      format == report::Format::Html || format == report::Format::JUnit || format == report::Format::Sarif;
  return {!criteria.all || shown ? read_catalog(run, options.narrowing) : read_own_catalog(run, ""), criteria};
}

/// The names in the API that the patterns may match. Without a pattern, the first release's headers are enough to
/// show that something is selected.
std::vector<std::string> api_names(const Comparison& comparison) {
  std::vector<std::string> names;
  const catalog::Criteria& criteria = comparison.selector.criteria();
  for (const drift::Side& side : comparison.sides) {
    if (!side.whole) continue;
    names.insert(names.end(), side.whole->headers.begin(), side.whole->headers.end());
    if (criteria.include.empty() && criteria.exclude.empty() && criteria.excluded_names.empty()) break;
    for (const api::Entity& entity : side.whole->corpus->entities()) names.push_back(entity.name.text());
    for (const api::Library& library : side.whole->libraries)
      names.insert(names.end(), library.symbols.begin(), library.symbols.end());
  }
  return names;
}

/// Objects if the patterns match only names of the API that are not compared.
void check_for_unseen_names(Run& run, const Comparison& comparison, IfEmpty if_empty) {
  const std::optional<drift::Unseen> unseen = drift::only_unseen(comparison.sides, comparison.filter());
  if (!unseen) return;
  const std::string fault =
      fmt::format("the patterns match only names that are not compared, such as {}: {}", unseen->name, unseen->why);
  if (if_empty == IfEmpty::Fail) throw input_error({}, fault, unseen->remedy);
  run.warn(fmt::format("{}. {}", fault, unseen->remedy));
}

/// The parts of a diff or a history that show what was compared.
struct Reported {
  const std::vector<drift::Omission>& omissions;
  bool any_api_change = false;
};

void check_comparison(Run& run, const Comparison& comparison, const Reported& reported, IfEmpty if_empty) {
  std::vector<std::string_view> known;
  for (const drift::Side& side : comparison.sides) {
    for (const drift::Known& op : side.operators) {
      if (std::ranges::none_of(comparison.sides, [&](const drift::Side& other) {
            return drift::is_silent_on(other, side, op.entry.name);
          }))
        known.emplace_back(op.entry.name);
    }
    for (const auto& [name, schema] : side.registered()) known.emplace_back(name);
  }
  const catalog::Selector& selector = comparison.selector;
  const std::vector<std::string> of_api = api_names(comparison);
  std::vector<std::string_view> names = known;
  names.insert(names.end(), of_api.begin(), of_api.end());
  const drift::Filter wanted = comparison.filter();
  const auto is_compared = [&](std::string_view name) {
    const auto omits_it = [&](const drift::Omission& omission) { return omission.names.contains(name); };
    return wanted.operators(name) && (!contains(name, "::") || std::ranges::none_of(reported.omissions, omits_it));
  };
  const bool any_operator = std::ranges::any_of(known, is_compared);
  check_selection(run, selector, names, any_operator || std::ranges::any_of(of_api, wanted.api), if_empty);
  if (!any_operator && !reported.any_api_change) check_for_unseen_names(run, comparison, if_empty);
  const NameSet& excluded = selector.criteria().excluded_names;
  for (std::string& warning : schema::unknown_names("--exclude-list", {excluded.begin(), excluded.end()}, names))
    run.warn(std::move(warning));
  if (selector.criteria().all) return;
  std::vector<std::string> enabled;
  for (const auto& [name, entry] : selector.catalog().entries) {
    if (entry.enabled && !selector.filter(name)) enabled.push_back(name);
  }
  for (std::string& warning : schema::unknown_names(selector.catalog().file, enabled, known))
    run.warn(std::move(warning));
}

/// Whether internal operators are compared. `--api` leaves them out, unless the user has a catalog or names a target's
/// audience: the targets bind those operators too.
bool wants_internal_operators(const ComparisonOptions& options, const std::vector<std::string>& fail_on) {
  const auto is_named = [&](std::string_view audience) {
    return std::ranges::count(fail_on, audience) + std::ranges::count(options.report.style.audiences, audience) != 0;
  };
  return !options.api || options.narrowing.criteria.internal || !options.narrowing.allowlist.empty() ||
         std::ranges::any_of(targets::audiences(), is_named);
}

Comparison load_comparison(Run& run, const std::vector<std::string>& locations, const ComparisonOptions& options,
                           const std::vector<std::string>& fail_on = {}) {
  catalog::Selector selector = comparison_selector(run, options);
  const targets::Setup setup{make_targets(run, options.ports), selector.catalog()};
  return {
      std::move(selector),
      load_sides(run, locations, {.parser = options.parser, .setup = setup, .api = options.api, .registered = true}),
      wants_internal_operators(options, fail_on)};
}

}  // namespace

Result diff(const DiffOptions& options) {
  Run run(options.comparison.report.output);
  const GateFiles gate(run, options.gate);
  const Comparison& releases =
      run.keep(load_comparison(run, {options.before, options.after}, options.comparison, options.gate.fail_on));
  drift::Diff found = drift::diff(releases.sides[0], releases.sides[1], releases.filter());
  check_comparison(run, releases, {found.omissions, found.api && !found.api->changes.empty()}, IfEmpty::Fail);
  const drift::Diff diff = gate.apply(std::move(found));
  const ReportOptions& wanted = options.comparison.report;
  run.write(report::render(diff, project_of(run, releases.selector.catalog()), wanted.final_style()), wanted.output);
  return run.finish(any_fails(subjects_of(diff)));
}

Result history(const HistoryOptions& options) {
  Run run(options.comparison.report.output);
  const Comparison releases =
      load_comparison(run, options.comparison.parser.fetcher->expanded(options.releases), options.comparison);
  drift::History history = drift::history(releases.sides, releases.filter());
  check_comparison(run, releases, {history.omissions, history.api && !history.api->empty()}, IfEmpty::Warn);
  std::ranges::transform(releases.sides, std::back_inserter(history.builds), &drift::Side::build);
  const ReportOptions& wanted = options.comparison.report;
  run.write(report::render(history, project_of(run, releases.selector.catalog()), wanted.final_style()), wanted.output);
  return run.finish();
}

}  // namespace tora::engine

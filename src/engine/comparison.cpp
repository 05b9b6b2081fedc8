#include "gate.hpp"
#include "inputs.hpp"
#include "tora/schema/names.hpp"
#include "tora/support/download.hpp"
#include "tora/support/platform.hpp"

namespace tora::engine {
namespace {

bool is_schema_location(const std::string& location) {
  return is_url(location) || (is_file(location) && !holds_a_release(location));
}

drift::Side load_side(Run& run, const std::string& location, const ParserOptions& parser,
                      const targets::Targets& targets, bool against_schema) {
  if (is_schema_location(location)) return drift::side_of(read_source(run, location), targets);
  const Libtorch libtorch = with_headers(open_libtorch({location, "the command line"}), parser, true);
  run.use(libtorch);
  const std::optional<schema::Source> packaged = against_schema ? libtorch.packaged_source() : std::nullopt;
  return drift::side_of(libtorch.release(), packaged ? &*packaged : nullptr, targets);
}

/// Some releases, read side by side, and the user's part of them.
struct Comparison {
  catalog::Selector selector;
  std::vector<drift::Side> sides;

  drift::Filter filter() const {
    return [this](std::string_view name) { return selector.select(name, nullptr).selected; };
  }
};

catalog::Selector comparison_selector(Run& run, const ComparisonOptions& options) {
  catalog::Criteria criteria = read_criteria(run, options.narrowing);
  criteria.all = options.narrowing.allowlist.empty();
  // Without --allowlist the catalog gives only namespaces and descriptions, which these formats show.
  const report::Format format = options.report.style.format;
  const bool shown = format == report::Format::Html || format == report::Format::JUnit;
  return {!criteria.all || shown ? read_catalog(run, options.narrowing) : catalog::Catalog(), criteria};
}

void check_comparison(Run& run, const Comparison& comparison, bool is_gate) {
  std::vector<std::string_view> known;
  for (const drift::Side& side : comparison.sides) {
    for (const drift::Known& op : side.operators) {
      if (std::ranges::none_of(comparison.sides, [&](const drift::Side& other) {
            return drift::is_silent_on(other, side, op.entry.name);
          }))
        known.emplace_back(op.entry.name);
    }
  }
  const catalog::Selector& selector = comparison.selector;
  check_selection(run, selector, known, std::ranges::any_of(known, comparison.filter()), is_gate);
  if (selector.criteria().all) return;
  std::vector<std::string> enabled;
  for (const auto& [name, entry] : selector.catalog().entries) {
    if (entry.enabled && !selector.filter(name)) enabled.push_back(name);
  }
  for (std::string& warning : schema::unknown_names(selector.catalog().file, enabled, known))
    run.warn(std::move(warning));
}

Comparison load_comparison(Run& run, const std::vector<std::string>& locations, const ComparisonOptions& options) {
  Comparison comparison{comparison_selector(run, options), std::vector<drift::Side>(locations.size())};
  std::vector<drift::Side>& sides = comparison.sides;
  const targets::Targets targets = make_targets(run, options.ports);
  const bool any_schema_file = std::ranges::any_of(locations, is_schema_location);
  parallel_for(locations.size(), [&](std::size_t i) {
    sides[i] = load_side(run, locations[i], options.parser, targets, any_schema_file);
  });
  // A version names a release, unless two have the same.
  std::vector<std::string> labels;
  std::ranges::transform(sides, std::back_inserter(labels), &drift::Side::label);
  for (std::size_t i = 0; i < sides.size(); ++i) {
    if (sides[i].build && std::ranges::count(labels, labels[i]) > 1) sides[i].label = locations[i];
  }
  return comparison;
}

}  // namespace

Result diff(const DiffOptions& options) {
  Run run(options.comparison.report.output);
  const GateFiles gate(run, options.gate);
  const Comparison releases = load_comparison(run, {options.before, options.after}, options.comparison);
  check_comparison(run, releases, true);
  const drift::Diff diff = gate.apply(drift::diff(releases.sides[0], releases.sides[1], releases.filter()));
  const ReportOptions& wanted = options.comparison.report;
  run.write(report::render(diff, releases.selector.catalog(), wanted.final_style()), wanted.output);
  return run.finish(any_fails(subjects_of(diff)));
}

Result history(const HistoryOptions& options) {
  Run run(options.comparison.report.output);
  const Comparison releases = load_comparison(run, options.releases, options.comparison);
  check_comparison(run, releases, false);
  const drift::History history = drift::history(releases.sides, releases.filter());
  const ReportOptions& wanted = options.comparison.report;
  run.write(report::render(history, releases.selector.catalog(), wanted.final_style()), wanted.output);
  return run.finish();
}

}  // namespace tora::engine

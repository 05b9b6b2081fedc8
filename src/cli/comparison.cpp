#include "comparison.hpp"

#include "console.hpp"
#include "options.hpp"
#include "tora/emit/c_plan.hpp"
#include "tora/support/download.hpp"
#include "tora/support/parallel.hpp"
#include "tora/verify/recorded.hpp"

namespace tora::cli {
namespace {

void add_c_symbols(drift::Side& side, const schema::Source& source) {
  const emit::CPlan plan = emit::plan_c(source);
  for (const drift::Known& known : side.operators) {
    const auto planned = plan.operations.find(known.entry.name);
    if (!known.declaration || planned == plan.operations.end()) continue;
    for (const emit::CWrapper& wrapper : planned->second.wrappers) {
      side.c_symbols[known.entry.name].push_back({wrapper.symbol, wrapper.prototype()});
    }
  }
}

drift::Side side_from(const engine::Libtorch& libtorch, bool with_packaged) {
  const api::Release& release = libtorch.release();
  const schema::Source recorded = verify::recorded_source(*release.index);
  const std::optional<schema::Source> packaged = with_packaged ? libtorch.packaged_source() : std::nullopt;
  drift::Side side = drift::side_of(release.build.version, release, recorded, packaged ? &*packaged : nullptr);
  // The `autogen:` variants take part in the naming, so against a schema file both sides go without them.
  add_c_symbols(side, packaged ? *packaged : recorded);
  return side;
}

bool is_schema_location(const std::string& location) {
  return is_url(location) || (is_file(location) && !api::is_snapshot(location) && !is_archive(location));
}

catalog::Criteria comparison_criteria(const NarrowingOptions& narrowing) {
  catalog::Criteria criteria = narrowing.read_criteria();
  criteria.all = narrowing.allowlist.empty();
  return criteria;
}

}  // namespace

void ComparisonOptions::add_to(CLI::App& command) {
  narrowing.add_to(command, "Keep only the operations that this catalog enables");
  parser.add_to(command);
  report.add_to(command);
}

Comparison::Comparison(const std::vector<std::string>& locations, const ComparisonOptions& options)
    : m_selector(m_catalog, comparison_criteria(options.narrowing)), m_sides(locations.size()) {
  // Without --allowlist the catalog gives only namespaces and descriptions, which these formats show.
  const report::Format format = options.report.style().format;
  if (!options.narrowing.allowlist.empty() || format == report::Format::Html || format == report::Format::JUnit) {
    m_catalog = options.narrowing.read_catalog();
  }
  const bool any_schema_file = std::ranges::any_of(locations, is_schema_location);
  parallel_for(locations.size(), [&](std::size_t i) {
    if (is_schema_location(locations[i])) {
      const schema::Source source = schema::load_source(locations[i]);
      m_sides[i] = drift::side_of(source);
      add_c_symbols(m_sides[i], source);
    } else {
      m_sides[i] = side_from(
          engine::with_headers(engine::open_libtorch({locations[i], "the command line"}), options.parser, true),
          any_schema_file);
    }
  });
  std::vector<std::string_view> known;
  for (const drift::Side& side : m_sides) {
    for (const drift::Known& op : side.operators) known.emplace_back(op.entry.name);
  }
  if (std::ranges::none_of(known, filter())) warn("the options leave no operation to compare");
  if (!options.narrowing.allowlist.empty()) {
    std::vector<std::string> enabled;
    for (const auto& [name, entry] : m_catalog.entries) {
      if (entry.enabled && !m_selector.filter(name)) enabled.push_back(name);
    }
    warn_of_unknown_names(options.narrowing.allowlist, enabled, known);
  }
  // A version names a release, unless two have the same.
  std::vector<std::string> labels;
  labels.reserve(m_sides.size());
  for (const drift::Side& side : m_sides) labels.push_back(side.label);
  for (std::size_t i = 0; i < m_sides.size(); ++i) {
    if (m_sides[i].build && std::ranges::count(labels, labels[i]) > 1) m_sides[i].label = locations[i];
  }
}

drift::Filter Comparison::filter() const {
  return [this](std::string_view name) { return m_selector.select(name, nullptr).selected; };
}

}  // namespace tora::cli

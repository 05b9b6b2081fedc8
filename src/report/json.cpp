#include "tora/support/json.hpp"

#include "model.hpp"
#include "tora/targets/manifest.hpp"

namespace tora::report {
namespace {

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json change_json(const drift::OperatorChange& change) {
  Json verdicts = Json::object();
  for (const std::string_view name : drift::all_audiences())
    verdicts[std::string(name)] = change.breaks(name) ? "breaking" : "compatible";
  Json findings = Json::array();
  for (const rules::Finding& finding : change.findings) findings.push_back(targets::finding_json(finding));
  Json symbols = Json::array();
  for (const targets::BindingChange& symbol : c_symbol_changes(change)) {
    symbols.push_back({{"change", name_of(symbol.kind)},
                       {"old", or_null(symbol.before.name)},
                       {"new", or_null(symbol.after.name)},
                       {"old_prototype", or_null(symbol.before.prototype())},
                       {"new_prototype", or_null(symbol.after.prototype())}});
  }
  return {{"name", change.name},
          {"change", name_of(change.kind)},
          {"old", or_null(change.old_schema)},
          {"new", or_null(change.new_schema)},
          {"verdicts", std::move(verdicts)},
          {"findings", std::move(findings)},
          {"c_symbols", std::move(symbols)}};
}

Json side_json(const std::string& label, const std::optional<api::Build>& build) {
  Json side{{"label", label}};
  side.update(targets::build_json(build));
  side["cxx_standard"] = build && build->cxx_standard ? Json(*build->cxx_standard) : Json();
  return side;
}

}  // namespace

std::string to_json(const drift::Diff& diff) {
  Json changes = Json::array();
  Json migrations = Json::array();
  for (const drift::OperatorChange& change : diff.changes) {
    changes.push_back(change_json(change));
    if (const auto ids = id_migration(change))
      migrations.push_back({{"name", change.name}, {"old", ids->first}, {"new", ids->second}});
  }
  using enum drift::OperatorChange::Kind;
  return dump_json(
      {{"format", 1},
       {"old", side_json(diff.old_label, diff.old_build)},
       {"new", side_json(diff.new_label, diff.new_build)},
       {"counts", {{"added", diff.count(Added)}, {"removed", diff.count(Removed)}, {"changed", diff.count(Changed)}}},
       {"changes", std::move(changes)},
       {"id_migrations", std::move(migrations)},
       {"remarks", targets::remarks_json(diff.remarks)}});
}

std::string to_json(const drift::History& history) {
  Json operations = Json::array();
  for (const drift::Timeline& timeline : history.operations) {
    Json states = Json::array();
    Json events = Json::array();
    for (std::size_t i = 0; i < timeline.moments.size(); ++i) {
      const drift::Moment& moment = timeline.moments[i];
      states.push_back(moment.state());
      if (!moment.change) continue;
      events.push_back({{"release", history.releases[i]}});
      events.back().update(change_json(*moment.change));
    }
    operations.push_back({{"name", timeline.name},
                          {"schema", timeline.schema},
                          {"states", std::move(states)},
                          {"events", std::move(events)}});
  }
  return dump_json({{"format", 1}, {"releases", history.releases}, {"operations", std::move(operations)}});
}

}  // namespace tora::report

#include "tora/support/json.hpp"

#include "model.hpp"
#include "tora/targets/manifest.hpp"

namespace tora::report {
namespace {

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json prototypes_json(const drift::OperatorChange& change, std::string_view audience) {
  Json items = Json::array();
  for (const auto& [kind, before, after] : prototype_changes(change, audience)) {
    items.push_back({{"change", name_of(kind)},
                     {"old", or_null(before.name)},
                     {"new", or_null(after.name)},
                     {"old_prototype", or_null(before.prototype())},
                     {"new_prototype", or_null(after.prototype())},
                     {"in_tch", (before.name.empty() ? after : before).in_tch}});
  }
  return items;
}

Json change_json(const drift::OperatorChange& change, const rules::Findings& shown) {
  Json verdicts = Json::object();
  for (const std::string_view name : drift::all_audiences())
    verdicts[std::string(name)] = change.breaks(name) ? "breaking" : "compatible";
  Json findings = Json::array();
  for (const rules::Finding& finding : shown) findings.push_back(targets::finding_json(finding));
  return {{"name", change.name},
          {"change", name_of(change.kind)},
          {"old", or_null(change.old_schema)},
          {"new", or_null(change.new_schema)},
          {"verdicts", std::move(verdicts)},
          {"findings", std::move(findings)},
          {"c_symbols", prototypes_json(change, "c")},
          {"rust_functions", prototypes_json(change, "rust")}};
}

/// With types in spellings that compile.
Json signature_json(const rules::Form& form) {
  const auto* function = std::get_if<api::Entity>(&form);
  if (function == nullptr || !function->is_callable()) return {};
  Json parameters = Json::array();
  for (const api::Parameter& parameter : function->parameters)
    parameters.push_back(
        {{"type", to_string(parameter.type)}, {"name", parameter.name}, {"default", or_null(parameter.default_text)}});
  Json traits = Json::array();
  using namespace api::qualifier;
  for (const auto& [bit, word] :
       {std::pair(constructor, "constructor"), {on_const, "const"}, {on_rvalue, "&&"}, {generic, "template"}}) {
    if (function->has(bit)) traits.push_back(word);
  }
  if (function->has(member) && !function->has(constructor) && !function->is_method()) traits.push_back("static");
  if (function->access == api::Access::Protected) traits.push_back("protected");
  return {
      {"result", to_string(function->result)}, {"parameters", std::move(parameters)}, {"traits", std::move(traits)}};
}

Json change_json(const drift::ApiChange& change, const rules::Findings& shown) {
  Json item = json_object(14);
  item["name"] = change.name;
  item["kind"] = change.kind;
  item["change"] = name_of(change.change);
  item["old"] = or_null(rules::to_string(change.before));
  item["new"] = or_null(rules::to_string(change.after));
  for (const char* audience : {"source", "binary"})
    item["verdicts"][audience] = change.breaks(audience) ? "breaking" : "compatible";
  Json& findings = item["findings"];
  for (const rules::Finding& finding : shown) {
    findings.push_back(targets::finding_json(finding));
    if (finding.cause.empty()) findings.back()["cause"] = finding.fact;
  }
  item["symbols"] = change.symbols;
  item["internal"] = change.is_internal;
  if (Json signature =
          signature_json(change.change == drift::OperatorChange::Kind::Added ? change.after : change.before);
      !signature.is_null())
    item["signature"] = std::move(signature);
  return item;
}

Json side_json(const std::string& label, const std::optional<api::Build>& build) {
  Json side{{"label", label}};
  side.update(targets::build_json(build));
  side["cxx_standard"] = build && build->cxx_standard ? Json(*build->cxx_standard) : Json();
  return side;
}

rules::Findings shown_of(rules::Findings findings, const Style& style) {
  std::erase_if(findings, [&](const rules::Finding& finding) { return !is_shown(finding, style); });
  return findings;
}

void add_omissions(Json& document, const std::vector<drift::Omission>& omissions) {
  for (const auto& [what, names] : omissions) document["omitted"].push_back({{"what", what}, {"names", names}});
}

}  // namespace

std::string to_json(const drift::Diff& diff, const Model& model, const Style& style) {
  Json changes = Json::array();
  Json migrations = Json::array();
  Json of_api = Json::array();
  for (const Row& row : model.rows) {
    if (!row.position) continue;
    if (row.kind != "operation") {
      of_api.push_back(change_json(diff.api.value().changes[*row.position], row.findings));
      continue;
    }
    const drift::OperatorChange& change = diff.changes[*row.position];
    changes.push_back(change_json(change, row.findings));
    const std::optional<NodeMigration> node = id_migration(change);
    if (!node) continue;
    Json ports = Json::array();
    for (const auto& [before, after] : node->ports)
      ports.push_back({{"old", or_null(before)}, {"new", or_null(after)}});
    migrations.push_back({{"name", change.name}, {"old", node->old_id}, {"new", node->new_id}, {"ports", ports}});
  }
  const drift::Tally tally = drift::tally_of(diff);
  Json document = json_object(12);
  document["format"] = 1;
  document["covered"] = diff.api ? "api" : "operators";
  if (!style.audiences.empty()) document["audiences"] = style.audiences;
  document["old"] = side_json(diff.old_label, diff.old_build);
  document["new"] = side_json(diff.new_label, diff.new_build);
  document["counts"] = {{"added", tally.added}, {"removed", tally.removed}, {"changed", tally.changed}};
  for (const auto& [audience, count] : tally.breaking) document["breaking"][std::string(audience)] = count;
  document["changes"] = std::move(changes);
  document["id_migrations"] = std::move(migrations);
  document["remarks"] = targets::remarks_json(diff.remarks);
  add_omissions(document, diff.omissions);
  if (diff.api) document["api_changes"] = std::move(of_api);
  return dump_json(document);
}

std::string to_json(const drift::History& history, const Model& model, const Style& style) {
  Json operations = Json::array();
  for (const Row& row : model.rows) {
    if (row.kind != "operation") continue;
    const drift::Timeline& timeline = history.operations[row.position.value()];
    Json states = Json::array();
    Json events = Json::array();
    for (std::size_t i = 0; i < timeline.moments.size(); ++i) {
      const drift::Moment& moment = timeline.moments[i];
      states.push_back(moment.state());
      if (!moment.change) continue;
      const rules::Findings shown = shown_of(moment.change->findings, style);
      if (shown.empty()) continue;
      events.push_back({{"release", history.releases[i]}});
      events.back().update(change_json(*moment.change, shown));
    }
    operations.push_back({{"name", timeline.name},
                          {"schema", timeline.schema},
                          {"states", std::move(states)},
                          {"events", std::move(events)}});
  }
  Json document = json_object(8);
  document["format"] = 1;
  document["covered"] = history.api ? "api" : "operators";
  if (!style.audiences.empty()) document["audiences"] = style.audiences;
  document["releases"] = history.releases;
  for (std::size_t i = 0; i < history.builds.size(); ++i)
    document["builds"].push_back(side_json(history.releases[i], history.builds[i]));
  document["operations"] = std::move(operations);
  document["remarks"] = targets::remarks_json(history.remarks);
  add_omissions(document, history.omissions);
  if (!history.api) return dump_json(document);
  Json& items = document["api_changes"] = Json::array();
  for (const Row& row : model.rows) {
    if (row.kind == "operation") continue;
    const drift::ApiTimeline& timeline = history.api->at(row.position.value());
    for (std::size_t i = 0; i < timeline.changes.size(); ++i) {
      for (const drift::ApiChange& change : timeline.changes[i]) {
        const rules::Findings shown = shown_of(change.findings, style);
        if (shown.empty()) continue;
        Json& item = items.emplace_back(change_json(change, shown));
        item["release"] = history.releases[i];
        item["states"] = timeline.states;
      }
    }
  }
  return dump_json(document);
}

}  // namespace tora::report

#include <fmt/format.h>

#include "model.hpp"
#include "tora/support/download.hpp"
#include "tora/support/json.hpp"
#include "tora/support/text.hpp"

namespace tora::report {
namespace {

std::string uri_of(const std::string& file) {
  if (is_url(file)) return file;
  std::string uri = file.starts_with('/') ? "file://" : "";
  for (const char c : file) {
    uri += is_word(c) || contains("-./~", {&c, 1}) ? std::string(1, c)
                                                   : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return uri;
}

/// SARIF gives a meaning to square brackets in a message.
Json sarif_text(const std::string& text) {
  return {{"text", replace_all(replace_all(replace_all(text, "\\", "\\\\"), "[", "\\["), "]", "\\]")}};
}

Json sarif_result(const Row& row, const rules::Finding& finding) {
  Json location{{"logicalLocations", Json::array({{{"name", row.name}, {"kind", "function"}}})}};
  if (!finding.change.at.file.empty()) {
    Json& physical = location["physicalLocation"] = {{"artifactLocation", {{"uri", uri_of(finding.change.at.file)}}}};
    if (finding.change.at.line != 0) physical["region"] = {{"startLine", finding.change.at.line}};
  }
  const std::string_view id = finding.rule->id;
  Json result{{"ruleId", id},
              {"ruleIndex", finding.rule - rules::all_rules().data()},
              {"level", name_of(finding.severity)},
              {"message", sarif_text(fmt::format("{}: {} {}", row.name, finding.message, finding.remedy))},
              {"locations", Json::array({location})},
              {"partialFingerprints", {{"tora/v1", fmt::format("{}:{}:{}", row.name, id, finding.change.argument)}}},
              {"properties",
               {{"old", rules::to_string(finding.change.before)},
                {"new", rules::to_string(finding.change.after)},
                {"breaks", finding.breaks}}}};
  if (finding.waiver)
    result["suppressions"] = Json::array({{{"kind", "external"}, {"justification", *finding.waiver}}});
  return result;
}

}  // namespace

std::string to_sarif(const Model& model) {
  Json descriptions = Json::array();
  for (const rules::Rule& rule : rules::all_rules()) {
    descriptions.push_back({{"id", rule.id},
                            {"shortDescription", {{"text", rule.meaning}}},
                            {"help", {{"text", rule.remedy}}},
                            {"defaultConfiguration", {{"level", name_of(rule.severity)}}}});
  }
  Json results = Json::array();
  for (const Row& row : model.rows) {
    if (!row.selected) continue;
    for (const rules::Finding& finding : row.findings) results.push_back(sarif_result(row, finding));
  }
  const Json run{
      {"tool", {{"driver", {{"name", "tora"}, {"version", TORA_VERSION}, {"rules", std::move(descriptions)}}}}},
      {"results", std::move(results)},
      {"properties", Json::object_t(model.facts.begin(), model.facts.end())}};
  const Json log{
      {"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}, {"runs", Json::array({run})}};
  return json_text(log, 1) + "\n";
}

}  // namespace tora::report

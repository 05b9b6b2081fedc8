// SARIF 2.1.0, as GitHub's code scanning wants it: each result sits on a file of the user's repository.
#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "digest.hpp"
#include "tora/support/download.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/json.hpp"
#include "tora/support/text.hpp"

namespace tora::report {
namespace {

/// GitHub shows no more than these.
constexpr std::size_t most_results = 5000;

std::string uri_of(const std::string& file) {
  if (is_url(file)) return file;
  std::string uri = file.starts_with('/') ? "file://" : "";
  for (const char c : file) {
    uri += is_word(c) || contains("-./~", {&c, 1}) ? std::string(1, c)
                                                   : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return uri;
}

/// In a message, square brackets make a link and braces a placeholder.
std::string sarif_text(std::string_view text) {
  std::string result;
  for (const char c : text) {
    if (c == '\\' || c == '[' || c == ']') result += '\\';
    if (c == '{' || c == '}') result += c;
    result += c;
  }
  return result;
}

Json physical_location(const api::Site& site) {
  Json region{{"startLine", std::max<std::size_t>(site.line, 1)}};
  if (site.column != 0) region["startColumn"] = site.column;
  return {{"physicalLocation", {{"artifactLocation", {{"uri", uri_of(site.file)}}}, {"region", std::move(region)}}}};
}

Json rule_json(const rules::Rule& rule) {
  const std::string whole = sarif_text(fmt::format("{} {}", rule.meaning, rule.remedy));
  return {{"id", rule.id},
          {"name", title_case(rule.id, "")},
          {"shortDescription", {{"text", sarif_text(rule.meaning)}}},
          {"fullDescription", {{"text", whole}}},
          {"help", {{"text", fmt::format("{} 'tora explain {}' says whom it breaks.", whole, rule.id)}}},
          {"defaultConfiguration", {{"level", name_of(rule.severity)}}}};
}

class Results {
 public:
  explicit Results(const Project& project) : m_project(project) {}

  /// A result on each line of the user's that it concerns. The rest of a group is one result.
  void add(const Section& section) {
    Section rest{.is_group = true};
    for (const Item& item : section.items) {
      if (item.finding->waiver) {
        m_waived.push_back(
            {{"name", item.row->name}, {"rule", item.finding->rule->id}, {"reason", *item.finding->waiver}});
        continue;
      }
      const std::vector<api::Site> sites = own_sites(item);
      for (const api::Site& site : sites) add_single(item, site);
      if (!sites.empty()) continue;
      section.is_group ? rest.items.push_back(item) : add_single(item, std::nullopt);
    }
    if (rest.items.size() == 1) add_single(rest.items.front(), std::nullopt);
    if (rest.items.size() > 1) add_group(rest);
  }

  void finish(Json& run) {
    run["results"] = std::move(m_results);
    if (!m_waived.empty()) run["properties"]["waived"] = std::move(m_waived);
    if (m_cut.empty()) return;
    const std::string notice = fmt::format("GitHub shows {} results. Left out: {}. The JSON and HTML reports have all.",
                                           with_commas(most_results), tally_of_cut(m_cut));
    const Json notification{{"level", "warning"}, {"message", {{"text", notice}}}};
    run["invocations"] =
        Json::array({{{"executionSuccessful", true}, {"toolExecutionNotifications", Json::array({notification})}}});
  }

 private:
  std::vector<api::Site> own_sites(const Item& item) const {
    std::vector<api::Site> sites;
    const auto offer = [&](api::Site site) {
      site.file = m_project.path_in_repository(site.file);
      if (!site.file.empty()) sites.push_back(std::move(site));
    };
    for (const Use& use : item.row->uses) offer(use.at);
    if (sites.empty()) offer({item.row->listed_at.file, item.row->listed_at.line});
    // A remark on a waiver sits on that, and a fault of a schema on the user's schema file.
    if (const api::Location& at = item.finding->change.at; sites.empty() && item.rank.gravity != Gravity::Note)
      offer({at.file, at.line});
    return sites;
  }

  /// Null past the limit.
  Json* start(const Section& section, const std::string& identity, const std::optional<api::Site>& site) {
    if (m_results.size() == most_results) {
      m_cut.insert(m_cut.end(), section.items.begin(), section.items.end());
      return nullptr;
    }
    const rules::Finding& finding = *section.items.front().finding;
    const api::Site fallback{m_project.main_file.empty() ? std::string(drift::whole_release) : m_project.main_file};
    Json& result = m_results.emplace_back(Json{{"ruleId", finding.rule->id},
                                               {"ruleIndex", finding.rule - rules::all_rules().data()},
                                               {"level", name_of(finding.severity)},
                                               {"message", Json::object()},
                                               {"locations", Json::array({physical_location(site.value_or(fallback))})},
                                               {"partialFingerprints", {{"tora/v1", identity}}}});
    // GitHub tells alerts apart by this, which it would otherwise take from the one line that all these share.
    if (!site) {
      const std::string hash = sha256_hex(identity + (section.is_group ? "" : rules::to_string(finding.change.before)));
      result["partialFingerprints"]["primaryLocationLineHash"] = fmt::format("{:.16}:{}", hash, ++m_occurrences[hash]);
    }
    return &result;
  }

  void add_single(const Item& item, const std::optional<api::Site>& site) {
    const auto& [row, finding, rank] = item;
    const rules::Change& change = finding->change;
    Json* result = start({{item}}, fmt::format("{}:{}:{}", row->name, finding->rule->id, change.argument), site);
    if (result == nullptr) return;
    std::string text = sarif_text(
        fmt::format("{}: {} {}", row->name, trim(finding->message + " " + finding->further_cause()), finding->remedy));
    std::vector<api::Site> related;
    if (!change.at.file.empty() && (!site || m_project.path_in_repository(change.at.file) != site->file))
      related.push_back({change.at.file, change.at.line});
    if (!site && !row->uses.empty()) related.push_back(row->uses.front().at);
    for (std::size_t i = 0; i < related.size(); ++i) {
      const std::string place = sarif_text(Use{related[i]}.place());
      Json& location = (*result)["relatedLocations"].emplace_back(physical_location(related[i]));
      location.update({{"id", i + 1}, {"message", {{"text", place}}}});
      text += fmt::format(" See [{}]({}).", place, i + 1);
    }
    (*result)["message"]["text"] = text;
    (*result)["locations"][0]["logicalLocations"] = Json::array({{{"name", row->name}, {"kind", "function"}}});
    (*result)["properties"] = {
        {"old", rules::to_string(change.before)}, {"new", rules::to_string(change.after)}, {"breaks", finding->breaks}};
  }

  void add_group(const Section& group) {
    constexpr std::size_t most_names = 20;
    const rules::Finding& sample = *group.items.front().finding;
    Json* result = start(group, fmt::format("{}:{}:", sample.cause, sample.rule->id), std::nullopt);
    if (result == nullptr) return;
    std::vector<std::string_view> names;
    names.reserve(group.items.size());
    for (const Item& item : group.items) names.emplace_back(item.row->name);
    const std::span shown = std::span(names).first(std::min(names.size(), most_names));
    (*result)["message"]["text"] =
        sarif_text(fmt::format("{}: {} They are {}{}.", group.headline(), group.explanation(), join(shown, ", "),
                               shown.size() < names.size() ? " and more" : ""));
    (*result)["properties"] = {{"old", ""}, {"new", ""}, {"breaks", sample.breaks}, {"names", names}};
  }

  const Project& m_project;
  Json m_results = Json::array();
  Json m_waived = Json::array();  ///< GitHub ignores `suppressions`, so these must be no results at all.
  std::vector<Item> m_cut;
  std::map<std::string, int> m_occurrences;
};

}  // namespace

std::string to_sarif(const Model& model, const Project& project) {
  Json descriptions = Json::array();
  for (const rules::Rule& rule : rules::all_rules()) descriptions.push_back(rule_json(rule));
  Json run{{"tool", {{"driver", {{"name", "tora"}, {"version", TORA_VERSION}, {"rules", std::move(descriptions)}}}}},
           {"properties", Json::object_t(model.facts.begin(), model.facts.end())}};
  Results results(project);
  for (const Section& section : sections_of(model, Detail::Grouped)) results.add(section);
  results.finish(run);
  Json log{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}};
  log["runs"].push_back(std::move(run));
  return json_text(log, 1) + "\n";
}

}  // namespace tora::report

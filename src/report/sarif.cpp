// SARIF 2.1.0, as GitHub's code scanning wants it: each result sits on a file of the user's repository.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "check.hpp"
#include "digest.hpp"
#include "mends.hpp"
#include "tora/support/download.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/json.hpp"
#include "tora/support/text.hpp"

namespace tora::report {
namespace {

/// GitHub shows no more than these.
constexpr std::size_t most_results = 5000;
constexpr std::size_t most_related_locations = 100;

std::string uri_of(const std::string& file) {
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

/// Where a result sits, or what it links to.
struct Spot {
  api::Site site;  ///< As the other formats show it.
  RepositoryFile file;
};

/// What has no line concerns the whole file, and has no region.
Json physical_location(const Spot& spot, const Project& project) {
  Json location{{"artifactLocation", {{"uri", uri_of(spot.file.path.empty() ? spot.site.file : spot.file.path)}}}};
  if (spot.site.line != 0) location["region"]["startLine"] = spot.site.line;
  if (spot.site.line != 0 && spot.site.column != 0) location["region"]["startColumn"] = project.utf16_column(spot.site);
  return {{"physicalLocation", std::move(location)}};
}

/// Whether it can be a location. GitHub rejects a whole upload for one that is a URL, or above the repository's root.
bool can_be_linked(const Spot& spot) {
  return !spot.file.path.empty() || !(is_url(spot.site.file) || spot.site.file.starts_with("../"));
}

/// Quotes the user's line, unless it is very long. A context has to be more than the region that it surrounds.
void add_snippet(Json& physical, const api::Site& site, const Project& project) {
  constexpr std::size_t longest = 400;
  const std::string line = project.line_at(site);
  if (line.empty() || line.size() > longest) return;
  const char* const key = physical["region"].value("startColumn", 1) > 1 ? "contextRegion" : "region";
  physical[key].update({{"startLine", site.line}, {"snippet", {{"text", line}}}});
}

void notify(Json& run, Json notification) {
  if (!run.contains("invocations")) run["invocations"] = Json::array({{{"executionSuccessful", true}}});
  run["invocations"][0]["toolExecutionNotifications"].push_back(std::move(notification));
}

/// Adds `sentences` to the message, on a line of their own.
void say(Json& result, std::string_view sentences) {
  auto& text = result["message"]["text"].get_ref<std::string&>();
  text.append(text.empty() ? "" : "\n").append(sarif_text(sentences));
}

/// A label that comes several times has its values on a line each.
Json properties_of(const Facts& facts) {
  Json properties = Json::object();
  for (const auto& [label, value] : facts)
    properties[label] = properties.contains(label) ? properties[label].get<std::string>() + "\n" + value : value;
  return properties;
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
      const std::vector<Spot> spots = own_spots(item);
      for (const Spot& spot : spots) add_single(item, spot);
      if (!spots.empty()) continue;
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
    notify(run, {{"level", "warning"}, {"message", {{"text", notice}}}});
  }

 private:
  using Line = std::tuple<std::string, std::size_t, std::string_view>;  ///< A file, a line in it and a rule.

  Spot spot_of(const api::Site& site) const { return {site, m_project.in_repository(site.file)}; }

  std::vector<Spot> own_spots(const Item& item) const {
    std::vector<Spot> spots;
    const auto offer = [&](const api::Site& site) {
      if (Spot spot = spot_of(site); !spot.file.path.empty()) spots.push_back(std::move(spot));
    };
    for (const Use& use : item.row->uses) offer(use.at);
    if (spots.empty()) offer({item.row->listed_at.file, item.row->listed_at.line});
    // A remark on a waiver sits on that, and a fault of a schema on the user's schema file.
    if (const api::Location& at = item.finding->change.at; spots.empty() && item.rank.gravity != Gravity::Note)
      offer({at.file, at.line});
    return spots;
  }

  /// The fingerprint of a result that has no line. GitHub tells alerts apart by it. For a result on a line,
  /// `upload-sarif` computes its own, and warns of any other.
  std::string line_hash(const Section& section, std::string identity, const std::optional<Spot>& spot) {
    const Item& first = section.items.front();
    if (!section.is_group) identity += rules::to_string(first.finding->change.before) + first.row->imported_symbol();
    if (spot) identity += ":" + spot->file.path + spot->file.member;
    const std::string hash = sha256_hex(identity);
    return fmt::format("{:.16}:{}", hash, ++m_occurrences[hash]);
  }

  /// The result to add to, or null past the limit. The findings of one rule on one line share a result, as they would
  /// share a fingerprint.
  Json* result_for(const Section& section, const std::string& identity, const std::optional<Spot>& spot) {
    const rules::Finding& finding = *section.items.front().finding;
    const bool has_line = spot && spot->site.line != 0;
    const Line line = has_line ? Line{spot->file.path, spot->site.line, finding.rule->id} : Line();
    if (const auto earlier = m_on_lines.find(line); earlier != m_on_lines.end()) {
      Json& result = m_results[earlier->second];
      if (finding.severity == rules::Severity::Error || result["level"] == "note")
        result["level"] = name_of(finding.severity);
      return &result;
    }
    if (m_results.size() == most_results) {
      m_cut.insert(m_cut.end(), section.items.begin(), section.items.end());
      return nullptr;
    }
    Json fingerprints{{"tora/v1", identity}};
    if (has_line) m_on_lines[line] = m_results.size();
    if (!has_line) fingerprints["primaryLocationLineHash"] = line_hash(section, identity, spot);
    const Spot fallback{{m_project.main_file.empty() ? std::string(drift::whole_release) : m_project.main_file}};
    return &m_results.emplace_back(
        Json{{"ruleId", finding.rule->id},
             {"ruleIndex", finding.rule - rules::all_rules().data()},
             {"level", name_of(finding.severity)},
             {"message", {{"text", ""}}},
             {"locations", Json::array({physical_location(spot.value_or(fallback), m_project)})},
             {"partialFingerprints", std::move(fingerprints)}});
  }

  /// Names the place in the message, as a link where that can be.
  void refer(Json& result, const Spot& spot) const {
    const std::string place = sarif_text(Use{spot.site}.place());
    std::string reference = place;
    const std::size_t id = result.contains("relatedLocations") ? result["relatedLocations"].size() + 1 : 1;
    if (can_be_linked(spot) && id <= most_related_locations) {
      result["relatedLocations"]
          .emplace_back(physical_location(spot, m_project))
          .update({{"id", id}, {"message", {{"text", place}}}});
      reference = fmt::format("[{}]({})", place, id);
    }
    result["message"]["text"].get_ref<std::string&>() += fmt::format(" See {}.", reference);
  }

  /// One fix has all the edits for the uses on one line. The fixes of a result are alternatives.
  void add_fix(Json& result, const Row& row, std::span<const check::Mend> mends) const {
    std::map<std::string, std::set<Edit>> by_file;
    for (const check::Mend& mend : mends) {
      if (!mend.withheld.empty()) continue;
      for (const Edit& edit : mend.all_edits()) by_file[m_project.in_repository(edit.file).path].insert(edit);
    }
    if (by_file.empty() || by_file.contains("")) return;
    Json fix{{"description", {{"text", sarif_text(fmt::format("Mend the use of {}.", row.name))}}}};
    for (const auto& [path, edits] : by_file) {
      Json& change = fix["artifactChanges"].emplace_back(Json{{"artifactLocation", {{"uri", uri_of(path)}}}});
      for (const Edit& edit : edits)
        change["replacements"].push_back(
            {{"deletedRegion", region_of(edit)}, {"insertedContent", {{"text", edit.text}}}});
    }
    if (Json& fixes = result["fixes"]; std::ranges::count(fixes, fix) == 0) fixes.push_back(std::move(fix));
  }

  /// The user's line, and what to write there. GitHub shows no `fixes`, so the message has the edit too.
  void add_line(Json& result, const Item& item, const api::Site& use) const {
    add_snippet(result["locations"][0]["physicalLocation"], use, m_project);
    const Row& row = *item.row;
    if (row.mends.empty()) return;
    const auto mends = mends_on_line(row.mends.at(static_cast<std::size_t>(item.finding - row.findings.data())), use);
    add_fix(result, row, mends);
    const std::string edits(without_suffix(mends_text(mends), "\n"));
    if (!contains(result["message"]["text"].get_ref<std::string&>(), sarif_text(edits))) say(result, edits);
  }

  Json region_of(const Edit& edit) const {
    const api::Site start = m_project.site_at(edit.file, edit.offset);
    const api::Site end = m_project.site_at(edit.file, edit.end());
    return {{"startLine", start.line},   {"startColumn", m_project.utf16_column(start)},
            {"endLine", end.line},       {"endColumn", m_project.utf16_column(end)},
            {"byteOffset", edit.offset}, {"byteLength", edit.length}};
  }

  void add_single(const Item& item, const std::optional<Spot>& spot) {
    const auto& [row, finding, rank] = item;
    const rules::Change& change = finding->change;
    Json* result = result_for({{item}}, fmt::format("{}:{}:{}", row->name, finding->rule->id, change.argument), spot);
    if (result == nullptr) return;
    const bool is_in_member = spot && !spot->file.member.empty();
    const std::string subject = contains(finding->message, row->name) ? "" : row->name + ": ";
    say(*result,
        fmt::format("{}{} {}{}", subject, trim(finding->message + " " + finding->further_cause()), finding->remedy,
                    is_in_member ? fmt::format(" It is in {}{}.", spot->file.path, spot->file.member) : ""));
    if (const Spot origin = spot_of({change.at.file, change.at.line});
        !change.at.file.empty() && (!spot || origin.file.path != spot->file.path))
      refer(*result, origin);
    if (!spot && !row->uses.empty()) refer(*result, spot_of(row->uses.front().at));
    if (spot && !row->uses.empty()) add_line(*result, item, spot->site);
    Json& names = (*result)["locations"][0]["logicalLocations"];
    const Json name{{"name", row->name}, {"kind", "function"}};
    if (std::ranges::count(names, name) == 0) names.push_back(name);
    if (result->contains("properties")) return;
    (*result)["properties"] = {
        {"old", rules::to_string(change.before)}, {"new", rules::to_string(change.after)}, {"breaks", finding->breaks}};
  }

  void add_group(const Section& group) {
    constexpr std::size_t most_names = 20;
    const rules::Finding& sample = *group.items.front().finding;
    Json* result = result_for(group, fmt::format("{}:{}:", sample.cause, sample.rule->id), std::nullopt);
    if (result == nullptr) return;
    std::vector<std::string_view> names;
    names.reserve(group.items.size());
    for (const Item& item : group.items) names.emplace_back(item.row->name);
    const std::span shown = std::span(names).first(std::min(names.size(), most_names));
    say(*result, fmt::format("{}: {} They are {}{}.", group.headline(), group.explanation(), join(shown, ", "),
                             shown.size() < names.size() ? " and more" : ""));
    (*result)["properties"] = {{"old", ""}, {"new", ""}, {"breaks", sample.breaks}, {"names", names}};
  }

  const Project& m_project;
  Json m_results = Json::array();
  Json m_waived = Json::array();  ///< GitHub ignores `suppressions`, so these must be no results at all.
  std::vector<Item> m_cut;
  std::map<Line, std::size_t> m_on_lines;  ///< Positions in `m_results`.
  std::map<std::string, int> m_occurrences;
};

Json notification_of(const Chapter& chapter, const Block& block, const Project& project) {
  std::string text = fmt::format("{}: {}", chapter.heading, block.title);
  if (!block.places.empty())
    text += fmt::format(" ({}{}{})", block.extent(), block.releases.empty() ? "" : ", on ", join(block.releases, ", "));
  text += "\n" + (block.advice.empty() ? std::string(chapter.lead) : join(block.advice, " "));
  Json notification{{"descriptor", {{"id", chapter.key}}},
                    {"level", block.standing == Standing::Ignored ? "note" : "warning"},
                    {"message", {{"text", sarif_text(trim(text))}}}};
  for (const Place& place : std::span(block.places).first(std::min(block.places.size(), most_related_locations))) {
    if (const Spot spot{place.use.at, project.in_repository(place.use.at.file)}; can_be_linked(spot))
      notification["locations"].push_back(physical_location(spot, project));
  }
  return notification;
}

Json run_of(const Model& model, const Project& project) {
  Json descriptions = Json::array();
  for (const rules::Rule& rule : rules::all_rules()) descriptions.push_back(rule_json(rule));
  Json run{{"tool", {{"driver", {{"name", "tora"}, {"version", TORA_VERSION}, {"rules", std::move(descriptions)}}}}},
           {"columnKind", "utf16CodeUnits"},
           {"newlineSequences", Json::array({"\r\n", "\n", "\r"})},
           {"properties", properties_of(model.facts_and_conclusions())}};
  Results results(project);
  for (const Section& section : sections_of(model, Detail::Grouped)) results.add(section);
  results.finish(run);
  return run;
}

std::string log_text(Json run) {
  Json log{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"}, {"version", "2.1.0"}};
  log["runs"].push_back(std::move(run));
  return json_text(log, 1) + "\n";
}

}  // namespace

std::string to_sarif(const Model& model, const Project& project) { return log_text(run_of(model, project)); }

std::string to_sarif(const Model& model, const Project& project, const std::vector<Chapter>& chapters, Json summary) {
  Json run = run_of(model, project);
  run["properties"]["check"] = std::move(summary);
  for (const Chapter& chapter : chapters) {
    using enum Standing;
    if (std::ranges::count(std::array{Unchecked, Inactive, Limit, Ignored}, chapter.standing) == 0) continue;
    run["tool"]["driver"]["notifications"].push_back(
        {{"id", chapter.key}, {"shortDescription", {{"text", chapter.heading}}}});
    for (const Block& block : chapter.blocks) notify(run, notification_of(chapter, block, project));
  }
  return log_text(std::move(run));
}

}  // namespace tora::report

// The data of templates/report/check.js.
#include "check.hpp"
#include "claims.hpp"
#include "html.hpp"
#include "mends.hpp"

namespace tora::report {
namespace {

Json plain_json(const std::vector<std::string>& texts, std::string (*shown)(std::string_view) = one_line) {
  Json items = Json::array();
  for (const std::string& text : texts) items.push_back(shown(text));
  return items;
}

Json proposal_json(const Proposal& proposal) {
  Json changes = Json::array();
  for (const LineChange& change : proposal.diff) {
    changes.push_back({{"file", one_line(change.file)},
                       {"line", change.line},
                       {"removed", plain_json(change.removed, shown_line)},
                       {"added", plain_json(change.added, shown_line)}});
  }
  return {{"changes", std::move(changes)}, {"withheld", one_line(proposal.withheld)}};
}

/// There may be many thousands, so it has no key that says nothing.
Json place_json(const Place& place, const Block& block) {
  Json item = json_object(7);
  item["file"] = one_line(place.use.at.file);
  if (place.use.at.line != 0) item["line"] = place.use.at.line;
  if (place.use.at.column != 0) item["column"] = place.use.at.column;
  if (!place.use.text.empty() && !place.is_in_a_diff()) item["text"] = place.use.text;
  if (place.releases.size() != block.releases.size()) item["releases"] = place.releases;
  if (!place.notes.empty()) item["notes"] = plain_json(place.notes);
  for (const Proposal& proposal : place.proposals) item["edits"].push_back(proposal_json(proposal));
  return item;
}

Json block_json(const Block& block) {
  Json item = json_object(11);
  item["title"] = one_line(block.title);
  item["rule"] = block.rule;
  item["extent"] = block.extent();
  item["releases"] = block.releases;
  item["states"] = block.states;
  item["details"] = plain_json(block.details);
  item["advice"] = plain_json(block.advice);
  if (const rules::Change* change = block.change) {
    const auto [before, after] = mark_differences(change->before, change->after);
    item["was"] = pieces_json(before);
    item["is"] = pieces_json(after);
    item["declared"] = change->at.file.empty() ? "" : one_line(change->at.text());
  }
  Json& places = item["places"] = Json::array();
  for (const Place& place : block.places) places.push_back(place_json(place, block));
  return item;
}

}  // namespace

std::string check_html(const check::Check& found, const Project& project) {
  Json data = json_object(6);
  data["title"] = check_title(found);
  data["releases"] = found.releases;
  for (const std::string& release : found.releases) data["verdicts"].push_back(verdict_text(found, release));
  data["claims"] = claim_facts(found);
  data["facts"] = setting_facts(found);
  Json& chapters = data["chapters"] = Json::array();
  for (const Chapter& chapter : chapters_of(found, project)) {
    Json& item =
        chapters.emplace_back(Json{{"key", chapter.key}, {"heading", chapter.heading}, {"lead", chapter.lead}});
    for (const Block& block : chapter.blocks) item["blocks"].push_back(block_json(block));
  }
  return page_of("check", data);
}

}  // namespace tora::report

#include <fmt/format.h>

#include <algorithm>

#include "check.hpp"
#include "claims.hpp"
#include "markdown.hpp"
#include "mends.hpp"

namespace tora::report {
namespace {

template <class T>
std::span<const T> at_most(std::size_t most, const std::vector<T>& all) {
  return std::span(all).first(std::min(all.size(), most));
}

/// Empty if none was left out.
std::string more_line(std::size_t all, std::size_t shown) {
  return all > shown ? fmt::format("\nAnd {} more.\n", with_commas(all - shown)) : "";
}

std::string prose_markdown(std::string_view text) { return escaped(cut_to(1000, one_line(text))); }

/// It takes at most a sixth of a comment.
std::string fact_list(const Facts& facts) {
  std::string text;
  std::size_t shown = 0;
  for (; shown < facts.size() && text.size() < most_markdown / 6; ++shown)
    text += fmt::format("- **{}:** {}\n", escaped(facts[shown].first), prose_markdown(facts[shown].second));
  return text + more_line(facts.size(), shown);
}

/// The verdicts, and for several releases the first causes of each chapter that bears on them.
std::string matrix_markdown(const check::Check& found, const std::vector<Chapter>& chapters) {
  constexpr std::size_t most_rows = 8;
  const auto verdict = [&](const std::string& release) { return "**" + verdict_text(found, release) + "**"; };
  const auto cell = [](std::string_view state) { return state == "absent" ? "" : state; };
  std::string text = fmt::format("| | {} |\n| --- |{}\n| **Verdict** | {} |\n", join(found.releases, " | ", escaped),
                                 join(found.releases, "", [](const std::string&) { return " :-: |"; }),
                                 join(found.releases, " | ", verdict));
  for (const Chapter& chapter : chapters) {
    if (found.releases.size() == 1 || chapter.standing > Standing::Inactive) break;
    for (const Block& block : at_most(most_rows, chapter.blocks))
      text += fmt::format("| {} | {} |\n", escaped(cut_to(80, one_line(block.title))), join(block.states, " | ", cell));
    if (chapter.blocks.size() > most_rows)
      text += fmt::format("| {}: {} more |\n", chapter.heading, with_commas(chapter.blocks.size() - most_rows));
  }
  return text;
}

std::string place_heading(const Place& place, const Block& block) {
  const bool is_on_all = place.releases.size() == block.releases.size();
  return one_line(place.use.place() + (is_on_all ? "" : ", on " + join(place.releases, ", ")));
}

/// As the lines of a diff. An edit that several places share, such as an `#include`, stands at the first.
std::string place_lines(const Place& place, const Block& block, std::set<LineChange>& shown) {
  std::string text = fmt::format("@@ {} @@\n", place_heading(place, block));
  constexpr std::size_t most_notes = 12;
  for (const std::string& note : at_most(most_notes, place.notes)) text += "# " + cut_to(1000, one_line(note)) + "\n";
  if (place.notes.size() > most_notes) text += "# ... The JSON and HTML reports have more.\n";
  if (!place.use.text.empty() && !place.is_in_a_diff()) text += "  " + place.use.text + "\n";
  for (const Proposal& proposal : place.proposals) {
    if (!proposal.withheld.empty()) text += "# --fix leaves this edit to you. " + one_line(proposal.withheld) + "\n";
    std::string elsewhere;
    for (const LineChange& change : proposal.diff) {
      const bool is_new = shown.insert(change).second;
      if (change.file == place.use.at.file && change.line == place.use.at.line) {
        text += diff_lines(change);
      } else if (is_new) {
        elsewhere += fmt::format("@@ {}:{} @@\n{}", one_line(change.file), change.line, diff_lines(change));
      }
    }
    text += elsewhere;
  }
  return text;
}

std::string places_markdown(const Block& block) {
  constexpr std::size_t most_places = 10;
  const std::span places = at_most(most_places, block.places);
  std::set<LineChange> shown;
  std::string lines;
  const bool are_bare = std::ranges::all_of(places, [](const Place& place) {
    return place.use.text.empty() && place.notes.empty() && place.proposals.empty();
  });
  for (const Place& place : places)
    lines += are_bare ? place_heading(place, block) + "\n" : place_lines(place, block, shown);
  return lines.empty()
             ? ""
             : "\n" + code_block(are_bare ? "text" : "diff", lines) + more_line(block.places.size(), places.size());
}

std::string block_markdown(const Block& block) {
  constexpr std::size_t most_advice = 10;
  if (block.standing == Standing::Limit) return "\n- " + prose_markdown(block.title) + "\n";
  std::vector<std::string> about;
  if (!block.rule.empty()) about.push_back(fmt::format("`{}`", block.rule));
  if (!block.places.empty()) about.push_back(block.extent());
  if (!block.releases.empty()) about.push_back("on " + join(block.releases, ", ", escaped));
  std::string text = fmt::format("\n#### {}\n\n{}\n", prose_markdown(block.title), join(about, ", "));
  std::string items;
  for (const std::string& detail : block.details) items += "- **Detail:** " + prose_markdown(detail) + "\n";
  if (const rules::Change* change = block.change) {
    if (const std::string was = rules::to_string(change->before); !was.empty())
      items += "- **Was:** " + prose_markdown(was) + "\n";
    if (const std::string is = rules::to_string(change->after); !is.empty())
      items += "- **Is:** " + prose_markdown(change->at.file.empty() ? is : is + " (" + change->at.text() + ")") + "\n";
  }
  for (const std::string& advice : at_most(most_advice, block.advice))
    items += (block.standing == Standing::Waived ? "- " : "- **Remedy:** ") + prose_markdown(advice) + "\n";
  return text + (items.empty() ? "" : "\n" + items) + places_markdown(block);
}

/// The texts of the blocks that fit into `room`, by chapter. The chapters that a verdict rests on take turns, so that
/// no number of breaks hides what is unchecked. The others share what is left.
std::vector<std::vector<std::string>> blocks_that_fit(const std::vector<Chapter>& chapters, std::size_t room) {
  std::vector<std::tuple<bool, std::size_t, std::size_t>> turns;
  for (std::size_t chapter = 0; chapter < chapters.size(); ++chapter) {
    const Standing standing = chapters[chapter].standing;
    for (std::size_t block = 0; block < chapters[chapter].blocks.size(); ++block)
      turns.emplace_back(standing > Standing::Inactive && standing != Standing::Limit, block, chapter);
  }
  std::ranges::sort(turns);
  std::vector<std::vector<std::string>> texts(chapters.size());
  for (const auto& [is_minor, block, chapter] : turns) {
    std::string text = block_markdown(chapters[chapter].blocks[block]);
    if (text.size() > room) continue;
    room -= text.size();
    texts[chapter].push_back(std::move(text));
  }
  return texts;
}

}  // namespace

std::string check_markdown(const check::Check& found, const Project& project) {
  const std::vector<Chapter> chapters = chapters_of(found, project);
  Facts lead = claim_facts(found);
  const auto count = [](const Chapter& chapter) {
    return fmt::format("{}: {}", chapter.heading, with_commas(chapter.count()));
  };
  std::string text = fmt::format("## {}\n\n{}", escaped(check_title(found)), matrix_markdown(found, chapters));
  if (!chapters.empty()) lead.emplace_back("places", join(chapters, "; ", count));
  if (!lead.empty()) text += "\n" + fact_list(lead);
  const std::string end = "\n### This run\n\n" + fact_list(setting_facts(found));
  const auto texts = blocks_that_fit(chapters, most_markdown - std::min(most_markdown, text.size() + end.size()));
  for (std::size_t i = 0; i < chapters.size(); ++i) {
    const Chapter& chapter = chapters[i];
    text += fmt::format("\n### {} ({})\n", chapter.heading, with_commas(chapter.count()));
    if (!chapter.lead.empty()) text += "\n" + escaped(chapter.lead) + "\n";
    text += join(texts[i], "");
    if (texts[i].size() < chapter.blocks.size())
      text += fmt::format("\n**Left out to fit a comment:** {}. The JSON and HTML reports have them all.\n",
                          count_of(chapter.blocks.size() - texts[i].size(), "cause"));
  }
  return text + end;
}

}  // namespace tora::report

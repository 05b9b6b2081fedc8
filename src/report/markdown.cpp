#include "markdown.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "release_notes.hpp"
#include "tora/support/text.hpp"

namespace tora::report {

std::string escaped(std::string_view text) {
  std::string result;
  for (const char c : one_line(text)) {
    if (c == '<' || c == '>' || c == '&' || c == '@') {
      result += fmt::format("&#{};", static_cast<int>(c));
      continue;
    }
    if (contains("\\`*_[]|~#!$", {&c, 1})) result += '\\';
    result += c;
  }
  return replace_all(result, "://", "\\://");
}

std::string code_block(std::string_view language, const std::string& lines) {
  std::string fence = "```";
  while (contains(lines, fence)) fence += '`';
  return fmt::format("{0}{1}\n{2}{0}\n", fence, language, lines);
}

namespace {

std::string code_span(std::string_view text) {
  const bool plain = std::ranges::all_of(text, [](char c) { return is_word(c) || contains(".-:/ ", {&c, 1}); });
  return plain && !text.empty() ? "`" + std::string(text) + "`" : escaped(text);
}

/// A piece of the comment, which is kept or cut as a whole.
struct Part {
  std::string text;
  std::vector<Item> items;
  std::string title;  ///< Of one that has no items.
};

std::string bullet(const Section& section, const std::string& text) {
  std::string item = fmt::format("- **{}** `{}`: {}", level_of(*section.gravest().finding),
                                 replace_all(rule_ids_of(section.items), ", ", "`, `"), escaped(text));
  if (!section.waiver().empty()) return item + " **Reason:** " + escaped(section.waiver()) + "\n";
  return item + (section.breaks().empty() ? "" : " Breaks: " + section.breaks() + ".") + "\n";
}

std::string single_text(const Section& section) {
  std::string text = fmt::format("\n### {}: {}\n\n", code_span(section.headline()), section.status());
  std::string forms;
  for (const Item& item : section.items) {
    const rules::Finding& finding = *item.finding;
    const std::string place = finding.change.at.file.empty() ? "" : " (" + finding.change.at.text() + ")";
    const std::string cause = finding.further_cause().empty() ? "" : " " + finding.cause;
    text += bullet(
        {{item}}, rules::message_without_label(finding) + place + cause + (finding.waiver ? "" : " " + finding.remedy));
    std::string pair;
    for (const auto& [mark, form] : {std::pair("- ", &finding.change.before), {"+ ", &finding.change.after}}) {
      if (const std::string line = rules::to_string(*form); !line.empty()) pair += mark + one_line(line) + "\n";
    }
    if (!finding.waiver && !contains(forms, pair)) forms += pair;
  }
  return text + (forms.empty() ? "" : "\n" + code_block("diff", forms));
}

std::string group_text(const Section& group) {
  constexpr std::size_t most_names = 200;
  const std::span shown = std::span(group.items).first(std::min(group.items.size(), most_names));
  const std::size_t left = group.items.size() - shown.size();
  return fmt::format("\n### {}: {}\n\n{}\n<details><summary>Which</summary>\n\n{}{}\n\n</details>\n", group.headline(),
                     group.status(), bullet(group, group.explanation()),
                     join(shown, ", ", [](const Item& item) { return code_span(item.row->name); }),
                     left == 0 ? "" : fmt::format(" and {} more", with_commas(left)));
}

void add_sections(std::vector<Part>& parts, const std::vector<Section>& sections) {
  for (const Section& section : sections)
    parts.push_back({section.is_group ? group_text(section) : single_text(section), section.items});
}

/// An appendix, cut to a fifteenth of a comment.
std::string appendix_section(const Appendix& list) {
  std::string lines;
  std::size_t shown = 0;
  for (; shown < list.lines.size() && lines.size() + list.lines[shown].size() < most_markdown / 15; ++shown)
    lines += one_line(list.lines[shown]) + "\n";
  if (shown < list.lines.size())
    lines += fmt::format("and {} more, which the HTML report has.\n", with_commas(list.lines.size() - shown));
  return "\n### " + list.heading + "\n\n" + code_block("text", lines);
}

std::vector<Part> release_note_parts(const Model& model) {
  constexpr std::size_t height = 350;
  std::vector<Part> parts;
  for (const Topics& kind : release_notes_of(model, height)) {
    std::string head = kind.heading.empty() ? "" : "\n### " + kind.heading + "\n";
    for (const auto& [gravest, title, lines] : kind.topics) {
      parts.push_back({.text = fmt::format("{}\n**{}** `{}`: {}\n\n{}", std::exchange(head, ""), level_of(*gravest),
                                           gravest->rule->id, escaped(title),
                                           code_block("text", join(lines, "\n", one_line) + "\n")),
                       .title = title});
    }
  }
  return parts;
}

std::vector<Part> grid_parts(const Model& model) {
  const Grid grid = grid_of(model, false);
  std::vector<Part> parts;
  add_sections(parts, grid.before);
  std::string head =
      fmt::format("\n{}\n\n| Operation | {} |\n| --- |{}\n", escaped(grid_legend), join(model.releases, " | ", escaped),
                  join(model.releases, "", [](const std::string&) { return " :-: |"; }));
  for (const Row* row : grid.rows) {
    Part& line = parts.emplace_back(Part{fmt::format("{}| {} | {} |\n", std::exchange(head, ""), code_span(row->name),
                                                     join(row->states, " | ", state_mark))});
    for (const rules::Finding& finding : row->findings) line.items.emplace_back(*row, finding);
  }
  add_sections(parts, grid.after);
  if (!grid.omitted.empty()) parts.push_back({"\n" + grid.omitted + "\n"});
  return parts;
}

/// The most important first. The appendices say more of what breaks, so they come before the mere notes.
std::vector<Part> parts_of(const Model& model) {
  std::vector<Part> parts;
  if (model.is_history()) {
    parts = grid_parts(model);
  } else if (model.has_api) {
    parts = release_note_parts(model);
  } else {
    add_sections(parts, sections_of(model, Detail::Brief));
  }
  auto place = model.is_history() ? parts.end() : std::ranges::find_if(parts, [](const Part& part) {
    return !part.items.empty() && std::ranges::all_of(part.items, [](const Item& item) {
      return item.rank.follows && item.rank.gravity >= Gravity::Note;
    });
  });
  for (const Appendix& list : model.lists)
    place = parts.insert(place, {.text = appendix_section(list), .title = list.heading}) + 1;
  return parts;
}

std::string notice_of(std::span<const Part> cut) {
  constexpr std::size_t most_titles = 10;
  std::vector<Item> items;
  std::string titles;
  std::size_t titled = 0;
  for (const Part& part : cut) {
    items.insert(items.end(), part.items.begin(), part.items.end());
    if (!part.title.empty() && ++titled <= most_titles) titles += fmt::format("- {:.200}\n", escaped(part.title));
  }
  if (titled > most_titles) titles += fmt::format("- {} more topics\n", with_commas(titled - most_titles));
  return fmt::format("\n### Left out to fit a comment\n\n{}{}\nThe JSON and HTML reports have them all.\n",
                     items.empty() ? "" : "- " + replace_all(tally_of_cut(items), "; ", "\n- ") + "\n", titles);
}

}  // namespace

std::string to_markdown(const Model& model) {
  std::string text = "## " + escaped(model.title) + "\n\n";
  for (const auto& [label, value] : model.facts_and_conclusions())
    text += fmt::format("- **{}:** {}\n", label, escaped(value));
  const std::vector<Part> parts = parts_of(model);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (text.size() + parts[i].text.size() > most_markdown) return text + notice_of(std::span(parts).subspan(i));
    text += parts[i].text;
  }
  return text;
}

}  // namespace tora::report

#include <fmt/format.h>

#include <algorithm>

#include "model.hpp"
#include "tora/support/text.hpp"

namespace tora::report {
namespace {

/// GitHub refuses a comment of over 65,536 characters.
constexpr std::size_t most_markdown = 60'000;

/// Text that no renderer takes for markup, a link or a mention.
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

std::string fence_for(std::string_view text, std::size_t shortest) {
  std::string fence(shortest, '`');
  while (contains(text, fence)) fence += '`';
  return fence;
}

std::string code_span(std::string_view text) {
  const bool plain = std::ranges::all_of(text, [](char c) { return is_word(c) || contains(".-:/ ", {&c, 1}); });
  return plain && !text.empty() ? "`" + std::string(text) + "`" : escaped(text);
}

std::string code_block(std::string_view language, const std::string& lines) {
  const std::string fence = fence_for(lines, 3);
  return fmt::format("{0}{1}\n{2}{0}\n", fence, language, lines);
}

std::string finding_item(const rules::Finding& finding, const std::string& text) {
  std::string item = fmt::format("- **{}** `{}`: {} {}", name_of(finding.severity), finding.rule->id, escaped(text),
                                 escaped(finding.remedy));
  if (!finding.breaks.empty()) item += fmt::format(" Breaks: {}.", join(finding.breaks, ", "));
  if (finding.waiver) item += " **Waived:** " + escaped(*finding.waiver);
  return item + "\n";
}

std::string single_section(const Row& row, const std::vector<const rules::Finding*>& findings) {
  std::string text = fmt::format("\n### {}: {}\n\n", code_span(row.name), row.status);
  std::string forms;
  for (const rules::Finding* finding : findings) {
    text += finding_item(
        *finding, finding->message + (finding->change.at.file.empty() ? "" : " (" + finding->change.at.text() + ")"));
    const std::string pair = (rules::to_string(finding->change.before).empty()
                                  ? ""
                                  : "- " + one_line(rules::to_string(finding->change.before)) + "\n") +
                             (rules::to_string(finding->change.after).empty()
                                  ? ""
                                  : "+ " + one_line(rules::to_string(finding->change.after)) + "\n");
    if (!contains(forms, pair)) forms += pair;
  }
  return forms.empty() ? text : text + "\n" + code_block("diff", forms);
}

std::string group_section(const Group& group) {
  constexpr std::size_t most_names = 200;
  const std::span shown = std::span(group.rows).first(std::min(group.rows.size(), most_names));
  return fmt::format("\n### {}\n\n{}\n<details><summary>Which</summary>\n\n{}{}\n\n</details>\n", group.headline(),
                     finding_item(*group.sample, group.sample->cause.empty() ? "They are new." : group.sample->cause),
                     join(shown, ", ", [](const Row* row) { return code_span(row->name); }),
                     shown.size() < group.rows.size() ? ", ..." : "");
}

/// It takes at most a fifth of a comment.
std::string appendix_section(const Appendix& list) {
  std::string lines;
  std::size_t shown = 0;
  for (; shown < list.lines.size() && lines.size() + list.lines[shown].size() < most_markdown / 5; ++shown)
    lines += one_line(list.lines[shown]) + "\n";
  if (shown < list.lines.size())
    lines += fmt::format("and {} more, which the HTML report has.\n", with_commas(list.lines.size() - shown));
  return "\n### " + list.heading + "\n\n" + code_block("text", lines);
}

std::vector<std::string> overview_sections(const Model& model) {
  constexpr std::size_t height = 400;
  const Overview page = overview_of(model, height);
  std::vector<std::string> sections;
  sections.reserve(page.topics.size() + 1);
  for (const Topic& topic : page.topics) {
    sections.push_back(
        fmt::format("\n### {}\n\n**{}** `{}`: {}\n{}", escaped(topic.title), name_of(topic.sample->severity),
                    topic.sample->rule->id, escaped(topic.tally),
                    topic.lines.empty() ? "" : "\n" + code_block("text", join(topic.lines, "\n", one_line) + "\n")));
  }
  if (!page.folded.empty())
    sections.push_back("\n### Only in the JSON and HTML reports\n\n- " + join(page.folded, "\n- ") + "\n");
  return sections;
}

std::vector<std::string> grid_lines(const Model& model) {
  std::vector<std::string> lines{fmt::format("\n{}\n\n| Operation | {} |\n| --- |{}\n", escaped(grid_legend),
                                             join(model.releases, " | ", escaped),
                                             join(model.releases, "", [](const std::string&) { return " :-: |"; }))};
  for (const Row& row : model.rows) {
    if ((!row.findings.empty() && !row.is_internal) || model.rows.size() <= short_history)
      lines.push_back(fmt::format("| {} | {} |\n", code_span(row.name), join(row.states, " | ", state_mark)));
  }
  const std::size_t unlisted = model.rows.size() - (lines.size() - 1);
  if (lines.size() == 1) lines.clear();
  if (unlisted != 0)
    lines.push_back(fmt::format("\nNo line is shown for {} that never changed{}.\n",
                                count_of(unlisted, model.has_api ? "name" : "operation"),
                                model.has_api ? " or are internal" : ""));
  return lines;
}

}  // namespace

std::string to_markdown(const Model& model) {
  std::string text = "## " + escaped(model.title) + "\n\n";
  for (const Facts* facts : {&model.facts, &model.conclusions}) {
    for (const auto& [label, value] : *facts) text += fmt::format("- **{}:** {}\n", label, escaped(value));
  }
  std::vector<std::string> sections;
  if (model.has_api && model.releases.empty()) {
    sections = overview_sections(model);
  } else if (model.releases.empty()) {
    const Digest digest = digest_of(model, true);
    for (const auto& [row, own] : digest.singles) sections.push_back(single_section(*row, own));
    for (const Group& group : digest.groups) sections.push_back(group_section(group));
  } else {
    sections = grid_lines(model);
  }
  const std::string appendices = join(model.lists, "", appendix_section);

  for (std::size_t i = 0; i < sections.size(); ++i) {
    if (text.size() + sections[i].size() + appendices.size() > most_markdown) {
      text += fmt::format("\n{} more would not fit in a comment. The JSON and HTML reports have them all.\n",
                          with_commas(sections.size() - i));
      break;
    }
    text += sections[i];
  }
  return text + appendices;
}

}  // namespace tora::report

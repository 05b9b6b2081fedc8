#include "tora/support/text.hpp"

#include <fmt/color.h>
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "release_notes.hpp"

namespace tora::report {
namespace {

constexpr std::size_t terminal_width = 110;
constexpr fmt::emphasis bold = fmt::emphasis::bold;

class TextWriter {
 public:
  TextWriter(const Model& model, const Style& style) : m_model(model), m_style(style) {}

  std::string write() {
    facts(m_model.facts);
    const bool in_brief = m_model.has_api && !m_model.is_history() && !m_style.verbose;
    if (in_brief) {
      release_notes();
    } else if (m_model.is_history()) {
      grid();
    } else {
      sections(sections_of(m_model, m_style.verbose ? Detail::Each : Detail::Brief));
    }
    for (const Appendix& list : in_brief ? std::span<const Appendix>() : m_model.lists) {
      m_text += "\n" + paint(bold, list.heading) + "\n";
      for (const std::string& line : list.in_brief.empty() || m_style.verbose ? list.lines : std::vector{list.in_brief})
        m_text += "  " + one_line(line) + "\n";
    }
    m_text += "\n";
    facts(m_model.conclusions);
    return std::move(m_text);
  }

 private:
  std::string paint(fmt::text_style style, std::string_view text) const {
    return m_style.colour ? fmt::format(style, "{}", one_line(text)) : one_line(text);
  }

  std::string paint(const rules::Finding& finding, std::string_view text) const {
    if (finding.waiver || finding.severity == rules::Severity::Note) return paint(fg(fmt::terminal_color::cyan), text);
    return paint(
        bold | fg(finding.severity == rules::Severity::Error ? fmt::terminal_color::red : fmt::terminal_color::yellow),
        text);
  }

  void facts(const Facts& all) {
    for (const auto& [label, value] : all) m_text += fmt::format("{:<9} {}\n", label, one_line(value));
  }

  void detail(std::string_view label, std::string_view text) { m_text += fmt::format("  {:<8} {}\n", label, text); }

  /// A long form keeps its name, its ends and the neighbours of what differs.
  std::string form(const Pieces& pieces) const {
    std::size_t length = 0;
    for (const Piece& piece : pieces) length += piece.text.size() + piece.separator.size();
    const auto differs = [&](std::size_t i) { return i < pieces.size() && pieces[i].differs; };
    std::string text;
    bool eliding = false;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const bool kept = m_style.verbose || length <= terminal_width || i < 2 || i + 2 >= pieces.size() || differs(i) ||
                        differs(i + 1);
      if (kept)
        text +=
            (pieces[i].differs ? paint(bold | fmt::emphasis::underline, pieces[i].text) : one_line(pieces[i].text)) +
            pieces[i].separator;
      if (!kept && !eliding) text += "..., ";
      eliding = !kept;
    }
    return text;
  }

  void heading(const Section& section) {
    m_text += fmt::format("\n{}  {}  [{}]\n", paint(*section.gravest().finding, section.status()),
                          paint(bold, section.headline()), rule_ids_of(section.items));
  }

  void single(const Section& section) {
    const rules::Finding* shown = nullptr;
    for (const auto& [row, finding, rank] : section.items) {
      if (finding->waiver && !m_style.verbose) continue;
      if (shown != nullptr && rules::to_string(shown->change.before) == rules::to_string(finding->change.before) &&
          rules::to_string(shown->change.after) == rules::to_string(finding->change.after))
        continue;
      shown = finding;
      const auto [before, after] = mark_differences(finding->change.before, finding->change.after);
      if (!before.empty()) detail(m_model.old_heading, form(before));
      if (!after.empty()) detail(m_model.new_heading, form(after));
      if (!finding->change.at.file.empty()) detail("", one_line(finding->change.at.text()));
    }
    if (m_model.command == "diff" && shown != nullptr && section.status() != "added")
      detail("breaks", section.breaks().empty() ? "nobody" : section.breaks());
    std::set<std::string_view> remedies;
    for (const auto& [row, finding, rank] : section.items) {
      std::string line = finding->message;
      if (!finding->further_cause().empty()) line += " " + finding->cause;
      if (!finding->waiver && remedies.insert(finding->remedy).second) line += " " + finding->remedy;
      m_text += "  " + one_line(line) + "\n";
      if (finding->waiver) detail("waived", one_line(*finding->waiver));
    }
  }

  void group(const Section& group) {
    constexpr std::size_t most_lines = 4;
    std::string line = " ";
    std::size_t listed = 0;
    for (std::size_t lines = 1; listed < group.items.size(); ++listed) {
      const std::string name = one_line(group.items[listed].row->name) + (listed + 1 < group.items.size() ? "," : "");
      if (line.size() + name.size() >= terminal_width) {
        if (++lines > most_lines) break;
        m_text += std::exchange(line, " ") + "\n";
      }
      line += " " + name;
    }
    m_text += line + "\n";
    if (listed < group.items.size())
      m_text += fmt::format("  and {} more, which --verbose lists.\n", with_commas(group.items.size() - listed));
    if (!group.breaks().empty() && group.waiver().empty()) detail("breaks", group.breaks());
    if (!group.explanation().empty()) m_text += "  " + one_line(group.explanation()) + "\n";
    if (!group.waiver().empty()) detail("waived", one_line(group.waiver()));
  }

  void sections(const std::vector<Section>& all) {
    for (const Section& section : all) {
      heading(section);
      section.is_group ? group(section) : single(section);
    }
  }

  void release_notes() {
    const std::size_t height = 140 - m_model.facts.size();  // With the lines around it, 150.
    const std::vector<Topics> kinds = release_notes_of(m_model, height);
    for (const Topics& kind : kinds) {
      m_text += "\n" + (kind.heading.empty() ? "" : paint(bold, kind.heading) + "\n");
      const std::string indent = kind.heading.empty() ? "" : "  ";
      for (const auto& [gravest, title, lines] : kind.topics) {
        m_text += fmt::format("{}{}: {}  [{}]\n", indent, paint(*gravest, level_of(*gravest)), paint(bold, title),
                              gravest->rule->id);
        for (const std::string& line : lines) m_text += indent + "  " + one_line(line) + "\n";
      }
    }
    if (!kinds.empty()) m_text += "\n--verbose lists each change, and 'tora explain NAME OLD NEW' follows one.\n";
  }

  void grid() {
    const Grid grid = grid_of(m_model, m_style.verbose);
    sections(grid.before);
    if (!grid.rows.empty()) table(grid.rows);
    sections(grid.after);
    if (!grid.omitted.empty()) m_text += "\n" + grid.omitted + " --verbose has them all.\n";
  }

  void table(const std::vector<const Row*>& rows) {
    m_text += "\n" + paint(bold, join(m_model.releases, "  ") + (m_model.has_api ? "  name" : "  operation")) + "\n";
    for (const Row* listed : rows) {
      const Row& row = *listed;
      for (std::size_t i = 0; i < row.states.size(); ++i) {
        m_text += fmt::format("{:^{}}  ", state_mark(row.states[i]), m_model.releases[i].size());
      }
      std::set<std::string_view> ids;
      for (const rules::Finding& finding : row.findings) {
        if (!finding.change.is<rules::OperatorAdded>() && !finding.change.is<rules::OperatorRemoved>() &&
            !finding.change.is<rules::EntityAdded>())
          ids.insert(finding.rule->id);
      }
      m_text += one_line(row.name) + (ids.empty() ? "" : "  [" + join(ids, ", ") + "]") + "\n";
    }
    m_text += fmt::format("\n{}\n", grid_legend);
  }

  const Model& m_model;
  const Style& m_style;
  std::string m_text;
};

}  // namespace

std::string to_text(const Model& model, const Style& style) { return TextWriter(model, style).write(); }

}  // namespace tora::report

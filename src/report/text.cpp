#include "tora/support/text.hpp"

#include <fmt/color.h>
#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "model.hpp"

namespace tora::report {
namespace {

constexpr std::size_t terminal_width = 110;
constexpr fmt::emphasis bold = fmt::emphasis::bold;

class TextWriter {
 public:
  TextWriter(const Model& model, const Style& style) : m_model(model), m_style(style) {}

  std::string write() {
    facts(m_model.facts);
    const bool in_brief = m_model.has_api && m_model.releases.empty() && !m_style.verbose;
    if (in_brief) {
      overview();
    } else if (m_model.releases.empty()) {
      findings();
    } else {
      grid();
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

  void single(const Row& row, const std::vector<const rules::Finding*>& findings) {
    std::vector<std::string_view> ids;
    rules::Audiences breaks = drift::all_audiences();
    std::erase_if(breaks, [&](std::string_view name) {
      return std::ranges::none_of(
          findings, [&](const rules::Finding* finding) { return std::ranges::count(finding->breaks, name) != 0; });
    });
    for (const rules::Finding* finding : findings) {
      if (std::ranges::find(ids, finding->rule->id) == ids.end()) ids.push_back(finding->rule->id);
    }
    m_text +=
        fmt::format("\n{}  {}  [{}]\n", paint(*std::ranges::max(findings, {}, &rules::Finding::severity), row.status),
                    paint(bold, row.name), join(ids, ", "));
    const rules::Finding* shown = nullptr;
    for (const rules::Finding* finding : findings) {
      if (shown != nullptr && rules::to_string(shown->change.before) == rules::to_string(finding->change.before) &&
          rules::to_string(shown->change.after) == rules::to_string(finding->change.after))
        continue;
      shown = finding;
      const auto [before, after] = mark_differences(finding->change.before, finding->change.after);
      if (!before.empty()) detail(m_model.old_heading, form(before));
      if (!after.empty()) detail(m_model.new_heading, form(after));
      if (!finding->change.at.file.empty()) detail("", one_line(finding->change.at.text()));
    }
    if (m_model.command == "diff" && row.status != "added") {
      detail("breaks", breaks.empty() ? "nobody" : join(breaks, ", "));
    }
    std::set<std::string_view> remedies;
    for (const rules::Finding* finding : findings) {
      std::string line = finding->message;
      if (!finding->further_cause().empty()) line += " " + finding->cause;
      if (remedies.insert(finding->remedy).second) line += " " + finding->remedy;
      m_text += "  " + one_line(line) + "\n";
      if (finding->waiver) detail("waived", one_line(*finding->waiver));
    }
  }

  void group(const Group& group) {
    const rules::Finding& sample = *group.sample;
    const std::string status = m_model.releases.empty() ? group.rows[0]->status : std::string(name_of(sample.severity));
    m_text += fmt::format("\n{}  {}  [{}]\n", paint(sample, status), paint(bold, group.headline()), sample.rule->id);
    constexpr std::size_t most_lines = 4;
    std::string line = " ";
    std::size_t listed = 0;
    for (std::size_t lines = 1; listed < group.rows.size(); ++listed) {
      const std::string name = one_line(group.rows[listed]->name) + (listed + 1 < group.rows.size() ? "," : "");
      if (line.size() + name.size() >= terminal_width) {
        if (++lines > most_lines) break;
        m_text += std::exchange(line, " ") + "\n";
      }
      line += " " + name;
    }
    m_text += line + "\n";
    if (listed < group.rows.size())
      m_text += fmt::format("  and {} more, which --verbose lists.\n", with_commas(group.rows.size() - listed));
    if (m_model.command == "diff" && !sample.breaks.empty()) detail("breaks", join(sample.breaks, ", "));
    m_text += "  " + std::string(trim(sample.cause + " " + sample.remedy)) + "\n";
    if (sample.waiver) detail("waived", one_line(*sample.waiver));
  }

  void findings() {
    const Digest digest = digest_of(m_model, !m_style.verbose);
    for (const auto& [row, own] : digest.singles) single(*row, own);
    for (const Group& shared : digest.groups) group(shared);
  }

  void overview() {
    constexpr std::size_t height = 132;  // With the lines around it, 150.
    const Overview page = overview_of(m_model, height);
    for (const Topic& topic : page.topics) {
      m_text += fmt::format("\n{}: {}  [{}]\n  {}\n", paint(*topic.sample, name_of(topic.sample->severity)),
                            paint(bold, topic.title), topic.sample->rule->id, one_line(topic.tally));
      for (const std::string& line : topic.lines) m_text += "    " + one_line(line) + "\n";
    }
    if (!page.folded.empty())
      m_text += "\n" + paint(bold, "Folded") + "; --verbose lists each, and 'tora explain NAME OLD NEW' follows one\n";
    for (const std::string& line : page.folded) m_text += "  " + line + "\n";
  }

  /// A line for each operation that has a history. In a long one, those with a shared cause go into their groups.
  void grid() {
    const bool whole = m_style.verbose || m_model.rows.size() <= short_history;
    const Digest digest = digest_of(m_model, !whole);
    std::set<const Row*> listed;
    for (const auto& [row, own] : digest.singles) listed.insert(row);
    std::vector<const Row*> rows;
    for (const Row& row : m_model.rows) {
      if (whole || listed.contains(&row)) rows.push_back(&row);
    }
    if (!rows.empty()) table(rows);
    for (const Group& shared : digest.groups) group(shared);
    if (rows.size() < m_model.rows.size()) {
      m_text +=
          fmt::format("\nNo line is shown for {} that never changed{} or are in a group. --verbose has them all.\n",
                      count_of(m_model.rows.size() - rows.size(), m_model.has_api ? "name" : "operation"),
                      m_model.has_api ? ", are internal" : "");
    }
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

#include "mends.hpp"

#include <fmt/color.h>
#include <fmt/format.h>

#include <algorithm>

namespace tora::report {
namespace {

std::string diff_text(const LineChange& change, std::string_view label, const Style& style) {
  std::string text = fmt::format("  {} {}:{}\n", label, one_line(change.file), change.line);
  const auto add = [&](char mark, const std::vector<std::string>& lines, fmt::terminal_color colour) {
    for (const std::string& line : lines) {
      const std::string shown = fmt::format("{} {}", mark, shown_line(line));
      text += fmt::format("    {}\n", style.colour ? fmt::format(fg(colour), "{}", shown) : shown);
    }
  };
  add('-', change.removed, fmt::terminal_color::red);
  add('+', change.added, fmt::terminal_color::green);
  return text;
}

template <class Edits>
Json edits_json(const Edits& edits) {
  Json items = Json::array();
  for (const Edit& edit : edits)
    items.push_back({{"file", edit.file}, {"offset", edit.offset}, {"length", edit.length}, {"text", edit.text}});
  return items;
}

using ChangesByObjection = std::map<std::string, std::set<LineChange>>;

void add_changes(ChangesByObjection& by_objection, std::span<const check::Mend> mends) {
  for (const check::Mend& mend : mends) by_objection[mend.withheld].insert(mend.diff.begin(), mend.diff.end());
}

std::string changes_text(const ChangesByObjection& by_objection, std::size_t most, const Style& style) {
  std::string text;
  for (const auto& [objection, changes] : by_objection) {
    std::size_t shown = 0;
    for (const LineChange& change : changes) {
      if (++shown <= most || style.verbose) text += diff_text(change, objection.empty() ? "edit" : "by hand", style);
    }
    if (shown > most && !style.verbose) text += "  ... --verbose shows all edits\n";
    if (!objection.empty()) text += "  --fix leaves that to you. " + one_line(objection) + "\n";
  }
  return text;
}

}  // namespace

std::string shown_line(std::string_view line) { return one_line(trim(without_prefix(line, "\xEF\xBB\xBF"))); }

std::span<const check::Mend> mends_on_line(const std::vector<check::Mend>& mends, const api::Site& use) {
  return std::ranges::equal_range(mends, std::tie(use.file, use.line), {},
                                  [](const check::Mend& mend) { return std::tie(mend.use.file, mend.use.line); });
}

std::string diff_lines(const LineChange& change) {
  return join(change.removed, "", [](const std::string& line) { return "- " + shown_line(line) + "\n"; }) +
         join(change.added, "", [](const std::string& line) { return "+ " + shown_line(line) + "\n"; });
}

std::string mends_text(std::span<const check::Mend> mends) {
  ChangesByObjection by_objection;
  add_changes(by_objection, mends);
  return changes_text(by_objection, 0, {.verbose = true});
}

std::string mends_text(const std::vector<const check::Problem*>& problems, std::size_t most, const Style& style) {
  ChangesByObjection by_objection;
  for (const check::Problem* problem : problems) add_changes(by_objection, problem->mends);
  return changes_text(by_objection, most, style);
}

std::string repair_text(const check::Check& found, const Style& style) {
  if (!found.repair || found.repair->diff.empty()) return "";
  return "\n" +
         join(found.repair->diff, "", [&](const LineChange& change) { return diff_text(change, "fixed", style); });
}

Facts mend_facts(const check::Check& found) {
  if (found.repair) return {{found.repair->is_written ? "fixed" : "would fix", found.repair->summary()}};
  std::set<Edit> places;
  for (const check::Problem& problem : found.outcome.problems) {
    for (const check::Mend& mend : problem.mends) {
      if (mend.withheld.empty()) places.insert((mend.edits.empty() ? mend.includes : mend.edits).front());
    }
  }
  if (places.empty()) return {};
  return {{"edits", fmt::format("for {}; --fix applies those that it can prove", count_of(places.size(), "place"))}};
}

void add_mends(const check::Problem& problem, Json& finding) {
  std::map<std::string, std::set<Edit>> by_objection;
  for (const check::Mend& mend : problem.mends) {
    for (Edit& edit : mend.all_edits()) by_objection[mend.withheld].insert(std::move(edit));
  }
  for (const auto& [objection, edits] : by_objection) {
    if (objection.empty()) {
      finding["edits"] = edits_json(edits);
    } else {
      finding["withheld"].push_back({{"reason", objection}, {"edits", edits_json(edits)}});
    }
  }
}

void add_repair(const check::Check& found, Json& document) {
  if (!found.repair) return;
  const check::Repair& repair = *found.repair;
  document["fix"] = {{"written", repair.is_written},
                     {"fixed", repair.fixed},
                     {"left", repair.left},
                     {"edits", edits_json(repair.edits)}};
}

}  // namespace tora::report

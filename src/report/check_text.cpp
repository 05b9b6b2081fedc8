// A check as text. It leads with the verdicts, and has one block for each cause.
#include <fmt/color.h>
#include <fmt/format.h>

#include "check.hpp"
#include "claims.hpp"
#include "mends.hpp"
#include "stability.hpp"

namespace tora::report {
namespace {

constexpr std::size_t most_listed = 10;

std::string block_heading(const Block& block, const Style& style) {
  const rules::Finding& finding = block.problems.front()->finding;
  std::string level(block.standing == Standing::Waived   ? "waived"
                    : block.standing == Standing::AtRisk ? "at risk"
                                                         : name_of(finding.severity));
  if (style.colour)
    level = fmt::format(
        fmt::emphasis::bold | fg(finding.fails ? fmt::terminal_color::red : fmt::terminal_color::yellow), "{}", level);
  std::set<std::string_view> files;
  for (const Place& place : block.places) files.insert(place.use.at.file);
  return fmt::format("\n{}: {}  [{}]  {} in {}, on {}\n", level, one_line(block.title), block.rule,
                     count_of(block.places.size(), "use"), count_of(files.size(), "file"),
                     one_line(join(block.releases, ", ")));
}

std::string block_text(const Block& block, const Style& style) {
  std::string text = block_heading(block, style);
  const auto add = [&](std::string_view line) { text += "  " + one_line(line) + "\n"; };
  const auto listed = [&](const auto& all) {
    return std::span(all).first(style.verbose ? all.size() : std::min(all.size(), most_listed));
  };
  for (const std::string& detail : block.details) add(detail);
  if (const rules::Change* change = block.change) {
    if (const std::string was = rules::to_string(change->before); !was.empty()) add("was  " + was);
    if (const std::string is = rules::to_string(change->after); !is.empty())
      add(fmt::format("is   {}    {}", is, change->at.text()));
  }
  if (block.names.size() > 1) {
    for (const check::Problem* problem : listed(block.names)) add(titled(*problem, problem->finding.message));
  }
  for (const Place& place : listed(block.places))
    add(trim(fmt::format("{}  {:.100}", place.use.place(), place.use.text)));
  if (!style.verbose && std::max(block.names.size(), block.places.size()) > most_listed)
    add("... --verbose lists them all");
  for (const std::string& advice : listed(block.advice)) add(advice);
  return text + mends_text(block.problems, most_listed, style);
}

std::string unchecked_text(const Block& block, const Style& style) {
  std::string text = "\nunchecked: " + one_line(block.title) + "\n";
  std::size_t shown = 0;
  for (const Place& place : block.places) {
    if (++shown <= most_listed || style.verbose)
      text += one_line(fmt::format("  {}, on {}", place.use.at.file, join(place.releases, ", "))) + "\n";
  }
  if (shown > most_listed && !style.verbose) text += "  ... --verbose lists them all\n";
  return text + "  " + one_line(block.advice.front()) + "\n";
}

}  // namespace

std::string check_text(const check::Check& found, const Style& style, const Project& project) {
  std::string text =
      one_line(join(found.releases, "    ",
                    [&](const std::string& release) { return release + " " + verdict_text(found, release); })) +
      "\n";
  for (const auto& [label, value] : claim_facts(found)) text += fmt::format("{:<11}  {}\n", label, one_line(value));
  for (const Block& block : finding_blocks(found, project)) {
    if (block.standing != Standing::Portable) text += block_text(block, style);
  }
  text += portable_text(found, style);
  for (const Block& block : unchecked_blocks(found)) text += unchecked_text(block, style);
  text += repair_text(found, style);
  for (const rules::Remark& remark : found.remarks)
    text += one_line(fmt::format("warning: {}: {}", remark.name, remark.finding.message)).insert(0, "\n") + "\n";
  text += "\n";
  for (const auto& [label, value] : closing_facts(found, style))
    text += fmt::format("{:<9} {}\n", label, one_line(value));
  if (!style.verbose && !found.outcome.ignored.empty())
    text += fmt::format("ignored   {} that cannot matter; --verbose says why\n",
                        count_of(found.outcome.ignored.size(), "item"));
  for (const project::Ignored& input : style.verbose ? found.outcome.ignored : std::vector<project::Ignored>())
    text += one_line(fmt::format("ignored   {}: {}", input.file, input.reason)) + "\n";
  return text;
}

}  // namespace tora::report

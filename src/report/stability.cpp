#include "stability.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tora::report {
namespace {

struct Stability {
  std::set<api::Site> lines;  ///< Those that leave the target.
  std::set<api::Site> for_a_person;
  NameSet blockers;      ///< The names that have no equivalent.
  Version oldest;        ///< For all the rest.
  bool is_known = true;  ///< Whether anything else stands in the way.
};

Stability stability_of(const check::Check& found) {
  Stability all{.oldest = found.outcome.oldest_abi, .is_known = found.outcome.unchecked.empty()};
  for (const check::Problem& problem : found.outcome.problems) {
    if (problem.verdict() != check::Verdict::Breaks) continue;
    const auto* use = std::get_if<rules::UnstableUse>(&problem.finding.change.what);
    const auto* later = std::get_if<rules::StableLater>(&problem.finding.change.what);
    for (const api::Site& place : problem.uses) {
      all.lines.insert({place.file, place.line});
      if (use == nullptr || !use->is_portable) all.for_a_person.insert({place.file, place.line});
    }
    if (const auto since = Version::parse(use != nullptr ? use->since : later != nullptr ? later->since : "")) {
      all.oldest = std::max(all.oldest, *since);
    } else if (use != nullptr || later != nullptr) {
      all.blockers.insert(problem.entity);
    } else {
      all.is_known = false;
    }
  }
  return all;
}

std::string distance_text(const Stability& all) {
  if (all.lines.empty()) return all.is_known ? "all that was checked keeps to it" : "not known";
  const auto lines = static_cast<std::size_t>(
      std::ranges::count_if(all.lines, [](const api::Site& place) { return place.line != 0; }));
  if (lines == 0) return "left by " + count_of(all.lines.size(), "binary file");
  const std::size_t by_hand = all.for_a_person.size() - (all.lines.size() - lines);
  return fmt::format("left by {}; {}", count_of(lines, "line"),
                     by_hand == 0 ? "--fix can port all"
                                  : fmt::format("{} {} a person, and then --fix can port the rest", by_hand,
                                                by_hand == 1 ? "needs" : "need"));
}

}  // namespace

Facts stable_facts(const check::Check& found) {
  if (!found.stable) return {};
  const Stability all = stability_of(found);
  const bool is_partial = !all.lines.empty() && !found.outcome.unchecked.empty();
  Facts facts{
      {"stable " + found.stable->text(), distance_text(all) + (is_partial ? ", once nothing is unchecked" : "")}};
  if (all.is_known)
    facts.emplace_back("oldest", all.oldest.text() + (all.blockers.empty() ? "" : ", but for what blocks it"));
  constexpr std::size_t most_named = 8;
  std::vector<std::string> names(all.blockers.begin(), all.blockers.end());
  if (names.size() > most_named) {
    names.resize(most_named);
    names.push_back(fmt::format("and {} more", all.blockers.size() - most_named));
  }
  if (!names.empty()) facts.emplace_back("blocked by", join(names, ", "));
  return facts;
}

bool is_about_the_abi(const check::Problem& problem) {
  const rules::Change& change = problem.finding.change;
  return change.is<rules::UnstableUse>() || change.is<rules::StableLater>() || change.is<rules::PortFails>() ||
         change.is<rules::LeavesStableAbi>();
}

bool is_left_to_the_port(const check::Problem& problem) {
  const auto* use = std::get_if<rules::UnstableUse>(&problem.finding.change.what);
  return !problem.finding.waiver &&
         ((use != nullptr && use->is_portable) || problem.finding.change.is<rules::UnstableSpelling>());
}

std::string port_of(const check::Problem& problem) {
  const auto& what = problem.finding.change.what;
  const auto* use = std::get_if<rules::UnstableUse>(&what);
  return problem.entity + " -> " +
         (use != nullptr ? use->equivalent + ", since " + use->since
                         : std::get<rules::UnstableSpelling>(what).spelling);
}

std::string portable_text(const check::Check& found, const Style& style) {
  constexpr std::size_t most_lines = 12;
  std::map<std::string, std::set<api::Site>> by_name;
  for (const check::Problem& problem : found.outcome.problems) {
    if (!is_left_to_the_port(problem)) continue;
    std::set<api::Site>& lines = by_name[port_of(problem)];
    for (const api::Site& place : problem.uses) lines.insert({place.file, place.line});
  }
  std::string text =
      by_name.empty() ? "" : "\nerror: These are outside the stable ABI, and --fix can port them.  [unstable-use]\n";
  for (const auto& [name, places] : by_name) {
    std::string list;
    std::string_view file;
    std::size_t shown = 0;
    for (const api::Site& place : places) {
      if (++shown > most_lines && !style.verbose) break;
      list += std::exchange(file, place.file) != place.file ? fmt::format("  {}:{}", place.file, place.line)
                                                            : fmt::format(",{}", place.line);
    }
    text += "  " + one_line(name + list) +
            (shown > most_lines && !style.verbose ? " ... --verbose lists them all\n" : "\n");
  }
  return text;
}

void add_stable_summary(const check::Check& found, Json& document) {
  if (!found.stable) return;
  const Stability all = stability_of(found);
  document["stable"] = {{"target", found.stable->text()},
                        {"oldest", all.is_known ? Json(all.oldest.text()) : Json()},
                        {"blocked_by", all.blockers},
                        {"lines", all.lines.size()},
                        {"lines_for_a_person", all.for_a_person.size()}};
}

void add_equivalent(const check::Problem& problem, Json& finding) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  if (const auto* use = std::get_if<rules::UnstableUse>(&problem.finding.change.what))
    finding["stable"] = {{"kind", use->kind},
                         {"equivalent", or_null(use->equivalent)},
                         {"since", or_null(use->since)},
                         {"fixable", use->is_portable}};
  if (const auto* later = std::get_if<rules::StableLater>(&problem.finding.change.what))
    finding["stable"] = {
        {"kind", "later"}, {"equivalent", later->name}, {"since", or_null(later->since)}, {"fixable", false}};
}

}  // namespace tora::report

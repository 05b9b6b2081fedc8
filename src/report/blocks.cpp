#include "blocks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "digest.hpp"
#include "mends.hpp"
#include "stability.hpp"
#include "tora/schema/names.hpp"

namespace tora::report {
namespace {

using check::Problem;
using check::Verdict;
using Problems = std::vector<const Problem*>;

void add_once(std::vector<std::string>& items, const std::string& item) {
  if (std::ranges::count(items, item) == 0) items.push_back(item);
}

Standing standing_of(const Problem& problem) {
  if (problem.finding.waiver) return Standing::Waived;
  if (is_left_to_the_port(problem)) return Standing::Portable;
  if (problem.verdict() == Verdict::Breaks) return is_about_the_abi(problem) ? Standing::Unportable : Standing::Breaks;
  if (problem.verdict() == Verdict::AtRisk) return Standing::AtRisk;
  return problem.finding.severity == rules::Severity::Note ? Standing::Note : Standing::Warning;
}

std::string advice_of(const rules::Finding& finding) {
  return finding.waiver ? "waived: " + *finding.waiver : finding.remedy;
}

/// What it may share with other names: its finding's cause, or what happened to all forms of one operator.
std::string shared_cause(const Problem& problem) {
  const rules::Finding& finding = problem.finding;
  if (!finding.cause.empty()) return finding.cause;
  const std::string_view name = schema::base_name(problem.entity);
  if (finding.change.is<rules::OperatorRemoved>()) return fmt::format("Overloads of {} were removed.", name);
  const auto* mark = std::get_if<rules::Deprecated>(&finding.change.what);
  if (mark == nullptr || mark->note.empty()) return "";
  return fmt::format("{} is deprecated. {}", split(name, "::").back(), mark->note);
}

std::vector<Problems> grouped_by_cause(const check::Check& found) {
  std::vector<Problems> groups;
  std::map<std::tuple<std::string, rules::Severity, bool, bool>, std::size_t> positions;
  for (const Problem& problem : found.outcome.problems) {
    const rules::Finding& finding = problem.finding;
    std::string cause = shared_cause(problem);
    if (cause.empty())
      cause = titled(problem, finding.message) + rules::to_string(finding.change.after) +
              (found.stable ? finding.remedy : "");
    const auto [position, added] = positions.try_emplace(
        {cause, finding.severity, finding.waiver.has_value(), is_left_to_the_port(problem)}, groups.size());
    (added ? groups.emplace_back() : groups[position->second]).push_back(&problem);
  }
  std::ranges::stable_sort(groups, {}, [](const Problems& group) {
    std::ptrdiff_t uses = 0;
    for (const Problem* problem : group) uses += std::ssize(problem->uses);
    return std::tuple(gravity_of(group.front()->finding), group.front()->entity != drift::whole_release, -uses);
  });
  return groups;
}

/// How a block fares on each release, also on those that none of its own problems is on.
class BlockStates {
 public:
  explicit BlockStates(const check::Check& found) : m_releases(found.releases) {
    for (const check::Unchecked& input : found.outcome.unchecked) m_unchecked.emplace(input.release, input.file);
    for (const Problem& problem : found.outcome.problems) {
      if (problem.verdict() != Verdict::Holds) m_troubled.emplace(problem.release, problem.entity);
    }
  }

  std::vector<std::string_view> of(const Block& block) const {
    std::vector<std::string_view> states;
    states.reserve(m_releases.size());
    for (const std::string& release : m_releases) states.push_back(on(release, block));
    return states;
  }

 private:
  using OnRelease = std::set<std::pair<std::string_view, std::string_view>>;

  std::string_view on(const std::string& release, const Block& block) const {
    if (const auto own = std::ranges::find(block.problems, release, &Problem::release); own != block.problems.end()) {
      const rules::Finding& finding = (*own)->finding;
      if (finding.waiver) return "waived";
      return gravity_of(finding) == Gravity::Deprecation ? "deprecated" : name_of((*own)->verdict());
    }
    const auto is_unchecked = [&](const Place& place) { return m_unchecked.contains({release, place.use.at.file}); };
    if (std::ranges::any_of(block.places, is_unchecked)) return name_of(Verdict::Unknown);
    const auto is_troubled = [&](const Problem* problem) { return m_troubled.contains({release, problem->entity}); };
    return std::ranges::any_of(block.problems, is_troubled) ? "other" : name_of(Verdict::Holds);
  }

  const std::vector<std::string>& m_releases;
  OnRelease m_unchecked;  ///< Files.
  OnRelease m_troubled;   ///< Names that break or are at risk.
};

/// What the head of `block` does not say of `problem`.
std::vector<std::string> notes_on(const Problem& problem, const Block& block) {
  std::vector<std::string> notes;
  const rules::Finding& finding = problem.finding;
  if (block.names.size() > 1 || finding.message != block.problems.front()->finding.message)
    notes.push_back(titled(problem, finding.message));
  const rules::Change unsaid;
  const rules::Change& said = block.change != nullptr ? *block.change : unsaid;
  const std::string was = rules::to_string(finding.change.before);
  const std::string is = rules::to_string(finding.change.after);
  if (!was.empty() && was != is && was != rules::to_string(said.before)) notes.push_back("was " + was);
  if (!is.empty() && was != is && is != rules::to_string(said.after)) notes.push_back("is " + is);
  if (!problem.symbol.empty()) notes.push_back("symbol " + problem.symbol);
  return notes;
}

void add_proposal(Place& place, const check::Mend& mend) {
  auto same = std::ranges::find(place.proposals, mend.withheld, &Proposal::withheld);
  if (same == place.proposals.end()) same = place.proposals.insert(same, {.withheld = mend.withheld});
  same->diff.insert(mend.diff.begin(), mend.diff.end());
}

std::vector<Place> places_of(const Block& block, const Project& project) {
  const NameSet advice(block.advice.begin(), block.advice.end());
  std::map<api::Site, Place> by_site;
  for (const Problem* problem : block.problems) {
    std::vector<std::string> notes = notes_on(*problem, block);
    if (const std::string own = advice_of(problem->finding); !advice.contains(own)) notes.push_back(own);
    for (const api::Site& use : problem->uses) {
      Place& place = by_site[use];
      add_once(place.releases, problem->release);
      for (const std::string& note : notes) add_once(place.notes, note);
      for (const check::Mend& mend : mends_on_line(problem->mends, use)) add_proposal(place, mend);
    }
  }
  std::vector<Place> places;
  places.reserve(by_site.size());
  for (auto& [site, place] : by_site) places.emplace_back(std::move(place)).use = use_at(site, project);
  return places;
}

void describe_one_name(Block& block, const check::Check& found) {
  const Problem& first = *block.problems.front();
  const rules::Finding& finding = first.finding;
  block.title = block.standing == Standing::Portable ? port_of(first) : titled(first, finding.fact);
  if (finding.message != finding.fact) block.details.emplace_back(trim(without_prefix(finding.message, finding.fact)));
  if (!finding.further_cause().empty()) block.details.push_back(finding.cause);
  // The user may not have named that release, so the sentence does.
  if (first.is_old && first.verdict() == Verdict::Breaks && !found.from.empty() && found.from != first.release)
    block.details.push_back(
        fmt::format("It fails on {} too.", found.version_of(found.from) ? found.from : "the old release"));
  if (rules::to_string(finding.change.before) != rules::to_string(finding.change.after)) block.change = &finding.change;
}

Block block_of(Problems problems, const check::Check& found, const Project& project) {
  const rules::Finding& finding = problems.front()->finding;
  Block block{.standing = standing_of(*problems.front()),
              .title = shared_cause(*problems.front()),
              .rule = finding.rule->id,
              .problems = std::move(problems)};
  std::map<std::string, const Problem*> by_name;
  for (const Problem* problem : block.problems) {
    add_once(block.releases, problem->release);
    by_name.try_emplace(block.title.empty() ? "" : problem->entity + problem->symbol, problem);
  }
  NameSet said;
  for (const auto& [name, problem] : by_name) {
    block.names.push_back(problem);
    if (std::string advice = advice_of(problem->finding); said.insert(advice).second)
      block.advice.push_back(std::move(advice));
  }
  if (block.names.size() == 1) describe_one_name(block, found);
  block.places = places_of(block, project);
  if (block.standing == Standing::Portable) block.advice.clear();  // The title has it.
  return block;
}

/// A block for each title, with the places that have it.
void add_titled(std::vector<Block>& blocks, Standing standing, std::map<std::string, std::vector<Place>> by_title,
                const std::vector<std::string_view>& states = {}) {
  for (auto& [title, places] : by_title)
    blocks.push_back({.standing = standing, .title = title, .states = states, .places = std::move(places)});
}

/// All that is neither a finding nor unchecked.
void add_asides(std::vector<Block>& blocks, const check::Check& found, const Project& project) {
  std::map<std::string, std::vector<Place>> inactive;
  for (const api::Branch& branch : found.inactive)
    inactive["#if " + branch.condition].push_back({use_at(branch.at, project)});
  add_titled(blocks, Standing::Inactive, std::move(inactive),
             std::vector<std::string_view>(found.releases.size(), "skipped"));
  std::map<std::string, std::vector<Place>> fixed;
  for (const LineChange& change : found.repair ? std::span(found.repair->diff) : std::span<const LineChange>())
    fixed[change.file].push_back({.use = {{change.file, change.line}}, .proposals = {{{change}}}});
  add_titled(blocks, Standing::Fixed, std::move(fixed));
  std::map<std::string, std::vector<Place>> ignored;
  for (const project::Ignored& input : found.outcome.ignored) ignored[input.reason].push_back({{{input.file}}});
  add_titled(blocks, Standing::Ignored, std::move(ignored));
  for (const std::string& limit : found.outcome.limits) blocks.push_back({Standing::Limit, limit});
  for (const auto& [name, finding] : found.remarks) {
    blocks.push_back({.standing = Standing::Warning,
                      .title = name + ": " + finding.message,
                      .rule = finding.rule->id,
                      .advice = {finding.remedy}});
  }
}

std::vector<Chapter> empty_chapters(const check::Check& found) {
  using enum Standing;
  const bool is_written = found.repair && found.repair->is_written;
  return {
      {Breaks, "breaks", "Breaks"},
      {Unportable, "unportable", "Needs a person", "These are outside the stable ABI, and --fix cannot port them."},
      {Portable, "portable", "Portable", "The stable ABI has an equivalent of each, and --fix can write it."},
      {Unchecked, "unchecked", "Unchecked", "Tora could not check these, so they may break too."},
      {AtRisk, "at-risk", "At risk", "These build or load, but may behave differently."},
      {Inactive, "inactive", "Hidden by the preprocessor",
       "Every parse skipped this code, so no verdict covers it. To check it, run again with flags that meet the "
       "condition, as in --clang-arg=-DNAME."},
      {Fixed, "fixed", is_written ? "Fixed" : "Proven edits",
       is_written ? "--fix wrote these. Their line numbers are those from before." : "--fix would write these."},
      {Warning, "warning", "Warnings"},
      {Note, "note", "Notes"},
      {Waived, "waived", "Waived"},
      {Limit, "limit", "Limits"},
      {Ignored, "ignored", "Ignored", "These cannot change a verdict."},
  };
}

}  // namespace

bool Place::is_in_a_diff() const {
  const auto removes_it = [&](const LineChange& change) {
    return change.file == use.at.file && change.line <= use.at.line &&
           use.at.line < change.line + change.removed.size();
  };
  return std::ranges::any_of(proposals,
                             [&](const Proposal& proposal) { return std::ranges::any_of(proposal.diff, removes_it); });
}

std::string Block::extent() const {
  std::set<std::string_view> files;
  for (const Place& place : places) files.insert(place.use.at.file);
  if (std::ranges::all_of(places, [](const Place& place) { return place.use.at.line == 0; }))
    return files.empty() ? "" : count_of(files.size(), "file");
  return fmt::format("{} in {}", count_of(places.size(), "place"), count_of(files.size(), "file"));
}

std::size_t Chapter::count() const {
  std::size_t all = 0;
  for (const Block& block : blocks) all += std::max<std::size_t>(block.places.size(), 1);
  return all;
}

std::vector<Block> finding_blocks(const check::Check& found, const Project& project) {
  const BlockStates states(found);
  std::vector<Block> blocks;
  for (Problems& problems : grouped_by_cause(found)) {
    Block& block = blocks.emplace_back(block_of(std::move(problems), found, project));
    block.states = states.of(block);
  }
  return blocks;
}

std::vector<Block> unchecked_blocks(const check::Check& found) {
  std::map<std::pair<std::string, std::string>, std::map<std::string, std::vector<std::string>>> by_reason;
  for (const check::Unchecked& input : found.outcome.unchecked)
    by_reason[{input.reason, input.remedy}][input.file].push_back(input.release);
  std::vector<Block> blocks;
  for (const auto& [why, files] : by_reason) {
    Block& block =
        blocks.emplace_back(Block{.standing = Standing::Unchecked, .title = why.first, .advice = {why.second}});
    NameSet all;
    for (const auto& [file, releases] : files) {
      Place& place = block.places.emplace_back(Place{{{file}}});
      std::ranges::copy_if(found.releases, std::back_inserter(place.releases),
                           [&](const std::string& release) { return std::ranges::count(releases, release) != 0; });
      all.insert(releases.begin(), releases.end());
    }
    for (const std::string& release : found.releases) {
      if (all.contains(release)) block.releases.push_back(release);
      block.states.push_back(all.contains(release) ? name_of(Verdict::Unknown) : "absent");
    }
  }
  return blocks;
}

std::vector<Chapter> chapters_of(const check::Check& found, const Project& project) {
  std::vector<Block> blocks = finding_blocks(found, project);
  std::ranges::move(unchecked_blocks(found), std::back_inserter(blocks));
  add_asides(blocks, found, project);
  std::vector<Chapter> chapters = empty_chapters(found);
  for (Block& block : blocks)
    std::ranges::find(chapters, block.standing, &Chapter::standing)->blocks.push_back(std::move(block));
  std::erase_if(chapters, [](const Chapter& chapter) { return chapter.blocks.empty(); });
  return chapters;
}

std::string cut_to(std::size_t longest, const std::string& text) {
  const std::string start = fmt::format("{:.{}}", text, longest);
  return start.size() < text.size() ? start + "..." : text;
}

Use use_at(const api::Site& site, const Project& project) {
  constexpr std::size_t longest = 400;
  return {site, cut_to(longest, shown_line(project.line_at(site)))};
}

std::string titled(const Problem& problem, const std::string& text) {
  const bool is_needless = problem.entity == drift::whole_release || text.starts_with(problem.entity + " ") ||
                           contains(problem.entity, "#") || problem.finding.change.is<rules::WarningIsError>();
  return is_needless ? text : problem.entity + ": " + text;
}

}  // namespace tora::report

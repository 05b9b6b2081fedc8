#include "checker.hpp"

#include <algorithm>

#include "inputs.hpp"
#include "stable.hpp"
#include "tora/check/claims.hpp"
#include "tora/support/platform.hpp"

namespace tora::engine {
namespace {

clang::SourceOptions source_options(const CheckOptions& options) {
  constexpr std::size_t usual_parse = 1536 * limits::mebibyte;
  return {.cache_folder = cache_folder_of(options.parser),
          .worker = options.worker.empty() ? executable_path() : options.worker,
          .jobs = options.jobs != 0 ? options.jobs : jobs_that_fit(usual_parse),
          .limits = {std::chrono::seconds(options.parse_seconds), options.parse_mebibytes * limits::mebibyte},
          .progress = options.parser.progress,
          .expects_edits = options.fix || options.diff};
}

check::SourceUpgrade source_upgrade(const CheckReleases& releases, const CheckRelease& to) {
  const CheckRelease* from = releases.from();
  // A guess that is the new release itself, or has no headers, is no help.
  const auto& install = from != nullptr ? from->for_source.install : std::nullopt;
  const bool is_vain = !install || (to.for_source.install && install->version == to.for_source.install->version);
  if (from == nullptr || (releases.is_from_guessed && is_vain))
    return {to.for_source, to.for_source, check::Baseline::None};
  return {from->for_source, to.for_source,
          releases.is_from_guessed ? check::Baseline::Guessed : check::Baseline::Named};
}

/// Checks the binaries and the lists of one group from `by_build`. Source is left to `Checker::check`.
class GroupCheck {
 public:
  /// Adds the inputs to `found`: the binaries, then the sources, then the lists.
  GroupCheck(const CheckInputs& inputs, const CheckReleases& releases, check::StableTarget* stable, check::Check& found)
      : m_inputs(inputs), m_releases(releases), m_stable(stable), m_found(found), m_first_input(found.inputs.size()) {
    std::vector<const drift::Side*> sides;
    for (const CheckRelease& release : releases.all) {
      if (!release.side.build) continue;
      sides.push_back(&release.side);
      const std::pair labelled(release.side.label, *release.side.build);
      if (std::ranges::count(found.builds, labelled) == 0) found.builds.push_back(labelled);
    }
    const bool knows_old = releases.has_from && releases.from()->side.build;
    m_binaries = check::dependents_of(inputs.binaries, sides, knows_old ? sides.front() : nullptr);
    for (const check::DependentBinary& binary : m_binaries) found.inputs.push_back(binary.input);
    for (const check::Source& source : inputs.sources) found.inputs.push_back({source.flags.file.string(), "source"});
    for (const check::List& list : inputs.lists)
      found.inputs.push_back({list.file, list.nodes.empty() ? "list" : "graph"});
  }

  void check_on(const CheckRelease& to, const std::string& label) {
    if (m_stable != nullptr && to.side.build) require_headers_for(*m_stable, to.side.build->version, "--to");
    const CheckRelease* from = m_releases.from();
    const auto everything = [](std::string_view /*name*/) { return true; };
    std::optional<drift::Diff> diff;
    if (from != nullptr) diff = drift::diff(from->side, to.side, {everything, everything});
    const check::Upgrade upgrade{from != nullptr ? &from->side : nullptr, to.side, diff ? &*diff : nullptr};
    check::Input* input = m_found.inputs.data() + m_first_input;
    for (std::size_t i = 0; i < m_binaries.size(); ++i) m_found.record(label, input++, judge_binary(i, to, upgrade));
    input += m_inputs.sources.size();
    for (const check::List& list : m_inputs.lists) m_found.record(label, input++, check::judge_list(list, upgrade));
    m_found.record(label, nullptr, m_inputs.others);
    if (!to.side.build)
      m_found.outcome.limits.insert(label +
                                    " is a checkout that is not built, so only its native_functions.yaml was read");
  }

 private:
  check::Outcome judge_binary(std::size_t index, const CheckRelease& to, const check::Upgrade& upgrade) const {
    const std::string& file = m_binaries[index].input.path;
    if (!to.side.build || (upgrade.from != nullptr && !upgrade.from->build))
      return {.unchecked = {{file, "A checkout that is not built has no libraries.", "Build it, or name a nightly."}}};
    if (const std::string gpu = check::gpu_of(m_inputs.binaries[index]);
        to.is_stand_in && !gpu.empty() && to.side.build->runs(check::platform_for(m_inputs.binaries[index]))) {
      return {
          .unchecked = {{file, "It needs a build for " + gpu + ", and Tora found none of the release for its platform.",
                         "Name PyTorch's index of such builds with --extra-index-url, and leave out --offline."}}};
    }
    check::Outcome outcome = check::judge_binary(m_binaries[index], upgrade);
    const auto says_it_is_for_it = [&](const project::Package& package) {
      return package.binaries.contains(file) && check::is_built_for(package, to.side.build->version);
    };
    if (std::ranges::any_of(m_found.packages, says_it_is_for_it))
      std::erase_if(outcome.problems,
                    [](const check::Problem& each) { return each.finding.change.is<rules::LayoutsUnknown>(); });
    return m_stable != nullptr ? with_stability(std::move(outcome), m_binaries[index], to) : outcome;
  }

  check::Outcome with_stability(check::Outcome outcome, const check::DependentBinary& binary,
                                const CheckRelease& to) const {
    if (!to.for_source.install) {
      outcome.unchecked.push_back({binary.input.path,
                                   "What is stable since when is in a release's headers, and a snapshot has none.",
                                   "Name an install."});
      return outcome;
    }
    return check::with_stability(std::move(outcome), binary, m_stable->abi_of(*to.for_source.install), *m_stable);
  }

  const CheckInputs& m_inputs;
  const CheckReleases& m_releases;
  check::StableTarget* m_stable;
  check::Check& m_found;
  std::size_t m_first_input;
  std::vector<check::DependentBinary> m_binaries;
};

}  // namespace

Checker::Checker(Run& run, const CheckOptions& options)
    : m_old_bodies(options.fix || options.diff ? clang::Bodies::Parse : clang::Bodies::Skip) {
  if (!options.stable.empty()) {
    const Version least = options.fix || options.diff ? targets::stable::first_abi() : check::StableAbi::earliest();
    m_stable.emplace(stable_target(options.stable, least, options.parser));
    m_old_bodies = clang::Bodies::Skip;
  }
  CheckInputs all = read_check_inputs(run, options);
  CheckLocations locations = m_stable ? locations_for(*m_stable, options, all) : locations_of(options, all);
  m_own_files = all.own_files;
  check::Check& found = m_without_source = {.fails_unchecked = !options.allow_unchecked, .packages = all.packages};
  if (m_stable) found.stable = m_stable->version();
  std::vector<CheckInputs> groups;
  if (locations.is_platform_open()) {
    groups = by_build(std::move(all));
  } else {
    groups.push_back(std::move(all));
  }
  locations = expanded(std::move(locations), groups.front(), *options.parser.fetcher);
  for (const CheckInputs& inputs : groups) {
    CheckReleases releases = load_releases(run, locations, inputs, options);
    if (found.releases.empty()) {
      if (releases.has_from) found.from = releases.from()->side.label;
      for (const CheckRelease& to : releases.to()) found.releases.push_back(to.side.label);
    }
    GroupCheck group(inputs, releases, stable(), found);
    for (std::size_t i = 0; i < found.releases.size(); ++i) group.check_on(releases.to()[i], found.releases[i]);
    if (inputs.sources.empty()) continue;
    m_sources = inputs.sources;
    m_releases = std::move(releases);
    m_reader.emplace(source_options(options));
    m_dependencies.emplace(cache_folder_of(options.parser), options.parser.fetcher);
  }
}

check::Check Checker::check(const Texts& edited) {
  check::Check found = m_without_source;
  if (!m_reader || !m_dependencies) return found;
  m_reader->assume(edited);
  for (std::size_t i = 0; i < found.releases.size(); ++i) {
    check::SourceUpgrade upgrade = source_upgrade(m_releases, m_releases.to()[i]);
    if (upgrade.baseline == check::Baseline::Named) upgrade.old_bodies = m_old_bodies;
    upgrade.stable = stable();
    check::SourceOutcomes outcomes = check::check_sources(m_sources, upgrade, *m_reader, *m_dependencies);
    auto input = std::ranges::find(found.inputs, "source", &check::Input::kind);
    for (std::optional<check::Outcome>& outcome : outcomes.each) {
      if (outcome) found.record(found.releases[i], &*input, std::move(*outcome));
      ++input;
    }
    found.record(found.releases[i], nullptr, std::move(outcomes.common));
  }
  return found;
}

}  // namespace tora::engine

// The steps of a check of source, from the parses to an outcome for each file.
#include <algorithm>

#include "commands.hpp"
#include "comparison.hpp"
#include "stability.hpp"
#include "tora/check/history.hpp"

namespace tora::check {
namespace {

bool may_fail_on_other_warnings(const clang::Flags& flags) {
  return !flags.compiler.is_clang() && std::ranges::count(flags.warnings, "-Werror") != 0;
}

/// A pass, and what became of it.
struct ParsedPass {
  Pass pass;
  Parses parses;
};

class SourceCheck {
 public:
  SourceCheck(const std::vector<Source>& sources, const SourceUpgrade& upgrade, clang::SourceReader& reader,
              install::Dependencies& dependencies)
      : m_sources(sources),
        m_baseline(upgrade.baseline),
        m_old_bodies(upgrade.old_bodies),
        m_stable(upgrade.stable),
        m_old(upgrade.from),
        m_to(upgrade.to),
        m_from(m_baseline == Baseline::None ? m_to : m_old),
        m_reader(reader),
        m_dependencies(dependencies),
        m_survey(m_from, m_to, m_old_bodies, reader, dependencies),
        m_parsed(sources.size()),
        m_outcomes(sources.size()) {}

  SourceOutcomes run() {
    parse_all();
    std::vector<std::pair<ParsePair, Outcome*>> files;
    std::vector<const Pass*> passes;
    for (std::size_t i = 0; i < m_sources.size(); ++i) {
      // What there is to say of an included file is in the outcome of the one that includes it.
      if (!m_outcomes[i] && (!m_parsed[i].empty() || is_included(m_sources[i]))) m_outcomes[i].emplace();
      for (const auto& [pass, parses] : m_parsed[i]) {
        passes.push_back(&pass);
        if (Outcome& outcome = m_outcomes[i].value(); account_for(pass, parses, outcome))
          files.emplace_back(ParsePair(pass, parses), &outcome);
      }
    }
    OperatorDrift operators(m_from, m_to);
    const FlagHints hints(m_to, m_dependencies);
    const ReleasePair releases{m_from, m_to, operators, hints, m_baseline, &m_reader.edited()};
    const Whereabouts whereabouts = search_for_lost_names(files);
    for (const auto& [parses, outcome] : files) {
      judge_errors(parses, releases, whereabouts, *outcome);
      judge_uses(parses, releases, *outcome);
      judge_literals(parses, releases, *outcome);
      if (m_stable != nullptr) judge_stability(parses, *outcome);
      outcome->evidence.add(evidence_of(parses, releases));
    }
    Outcome common{.limits = judge_links(files, releases)};
    account_for_configuration(passes, releases.hints, common);
    add_limits(passes, common);
    return {std::move(m_outcomes), std::move(common)};
  }

 private:
  static bool compiles(const Parse& parse) {
    return parse.reading.usage() != nullptr && parse.reading.usage()->errors.empty();
  }

  /// Whether a file that has been parsed includes it on the new release.
  bool is_included(const Source& source) const {
    const std::string path = real_path(source.flags.file).string();
    const auto has_read_it = [&](const ParsedPass& each) { return each.parses.after.reading.has_read(path); };
    return std::ranges::any_of(m_parsed, [&](const auto& other) { return std::ranges::any_of(other, has_read_it); });
  }

  void parse_all() {
    parse_those([](const Source& source) { return !source.is_unlisted; });
    parse_those([&](const Source& source) { return source.is_unlisted && !is_included(source); });
    // A part of a header may not compile alone, and is then checked within the header that includes it.
    for (std::size_t i = 0; i < m_sources.size(); ++i) {
      if (!m_sources[i].is_unlisted || m_parsed[i].empty()) continue;
      std::vector<ParsedPass> own = std::exchange(m_parsed[i], {});
      if (compiles(own.front().parses.before) || !is_included(m_sources[i])) m_parsed[i] = std::move(own);
    }
  }

  void parse_those(const std::function<bool(const Source&)>& is_wanted) {
    std::vector<Pass> passes;
    for (std::size_t i = 0; i < m_sources.size(); ++i) {
      if (is_wanted(m_sources[i])) passes.push_back({i, m_sources[i]});
    }
    if (passes.empty()) return;
    passes = m_stable != nullptr ? plan_for_target(std::move(passes)) : m_survey.plan(std::move(passes));
    std::erase_if(passes, [&](const Pass& pass) {
      std::optional<Unchecked> obstacle = obstacle_to(pass.source, m_to);
      if (!obstacle) obstacle = obstacle_to(pass.source, m_from);
      if (obstacle)
        m_outcomes[pass.origin] = {.unchecked = {*obstacle}, .evidence = {.unparsed = pass.all_own_files()}};
      return obstacle.has_value();
    });
    std::vector<const Source*> chosen;
    chosen.reserve(passes.size());
    for (const Pass& pass : passes) chosen.push_back(&pass.source);
    std::vector<Parses> parsed = parse_on_both(chosen, m_from, m_to, m_old_bodies, m_reader);
    for (std::size_t i = 0; i < passes.size(); ++i) {
      std::vector<ParsedPass>& of_its_source = m_parsed[passes[i].origin];
      of_its_source.push_back({std::move(passes[i]), std::move(parsed[i])});
    }
  }

  /// A source is compiled under the target, unless it includes a header that refuses one.
  std::vector<Pass> plan_for_target(std::vector<Pass> passes) {
    for (Pass& pass : passes) pass.source = with_target(std::move(pass.source), m_stable->version());
    passes = m_survey.plan(std::move(passes));
    std::map<std::size_t, Pass> unported;
    for (const Pass& pass : passes) {
      if (is_unported(pass, m_stable->abi_of(m_to.install())))
        unported.try_emplace(pass.origin, Pass{pass.origin, with_target(m_sources[pass.origin], std::nullopt)});
    }
    std::erase_if(passes, [&](const Pass& pass) { return unported.contains(pass.origin); });
    std::vector<Pass> again;
    again.reserve(unported.size());
    for (auto& [origin, pass] : unported) again.push_back(std::move(pass));
    if (!again.empty()) std::ranges::move(m_survey.plan(std::move(again)), std::back_inserter(passes));
    return passes;
  }

  void judge_stability(const ParsePair& parses, Outcome& outcome) {
    const StableAbi& abi = m_stable->abi_of(m_to.install());
    StabilityJudge judge(*m_stable, abi, outcome);
    if (!parses.after.errors.empty() && !is_unported(parses.pass, abi)) {
      const Source plain = with_target(parses.source, std::nullopt);
      const clang::Reading reading = m_reader.read({job_for(plain, m_to, clang::Bodies::Parse)}).front();
      if (reading.usage() != nullptr) judge.explain_errors(parses.after, *reading.usage());
    }
    judge.judge(parses.pass, parses.after);
    judge.judge_targets(parses.pass, m_sources[parses.pass.origin]);
    judge.judge_declarations(parses.after, m_to);
  }

  void add_limits(const std::vector<const Pass*>& passes, Outcome& common) const {
    if (std::ranges::any_of(passes, [](const Pass* pass) { return may_fail_on_other_warnings(pass->source.flags); }))
      common.limits.insert("The flags make errors of warnings, and only those are checked that Clang gives too");
    if (m_baseline == Baseline::None && m_stable == nullptr)
      common.limits.insert("Without --from, what compiles as before and behaves differently is not seen");
    if (m_to.install().library && !m_to.release().known.deprecations)
      common.limits.insert(
          "Operators that warn only when they run are not noted on a release that 'tora get' has not fetched whole");
    for (const ReleaseFacts* release : std::array<const ReleaseFacts*, 2>{&m_from, &m_to}) {
      if (const std::string version = release->cuda_version(); m_survey.needs_cuda() && !version.empty())
        common.configuration.toolkits.insert("CUDA " + version + " on " + release->label());
    }
  }

  /// Adds what is known before any comparison. Returns whether there is something to compare.
  bool account_for(const Pass& pass, const Parses& parses, Outcome& outcome) const {
    const Source& source = pass.source;
    account_for_flags(source, outcome);
    const WorkerLimits& limits = m_reader.options().limits;
    std::optional<Unchecked> failure = failure_of(parses.after, m_to.label(), limits);
    if (!failure) failure = failure_of(parses.before, m_from.label(), limits);
    if (failure) outcome.unchecked.push_back(*failure);
    if (!outcome.unchecked.empty()) outcome.evidence.unparsed.merge(pass.all_own_files());
    if (!failure && pass.own_files.size() < (&m_from == &m_to ? 1U : 2U)) {
      outcome.unchecked.push_back(
          {source.flags.file.string(), "Clang failed to tell which of its code is skipped.",
           "If memory ran out, lower --jobs or raise --parse-memory. Else raise --parse-time."});
    }
    if (const std::optional<int> refused = parses.after.refused_standard) {
      const rules::StandardRefused standard{*refused, parses.after.job.flags.standard_year().value_or(0)};
      outcome.add(std::string(drift::whole_release), {standard}, {source.flags.file.string(), 1}).is_old =
          parses.before.refused_standard.has_value();
    }
    return !failure;
  }

  /// One search for all files.
  Whereabouts search_for_lost_names(const std::vector<std::pair<ParsePair, Outcome*>>& files) {
    std::vector<const api::Entity*> lost;
    std::vector<api::Entity> unknown;
    for (const auto& [parses, outcome] : files) {
      for (const api::Diagnostic& error : parses.after.errors) {
        if (const api::Entity* entity = lost_entity(error, parses)) {
          lost.push_back(entity);
        } else if (!removal_behind(error, m_to.install().version)) {
          std::ranges::move(to_search_for(error), std::back_inserter(unknown));
        }
      }
    }
    Whereabouts whereabouts{search(lost, std::move(unknown), m_to)};
    // A namesake is a new home only if the old release does not have it too.
    std::erase_if(lost, [&](const api::Entity* entity) { return twin_of(*entity, whereabouts) == nullptr; });
    whereabouts.found_before =
        search(lost, {}, m_from).value_or(whereabouts.found.value_or(std::vector<api::Entity>()));
    return whereabouts;
  }

  std::optional<std::vector<api::Entity>> search(const std::vector<const api::Entity*>& lost,
                                                 std::vector<api::Entity> wanted, const ReleaseFacts& release) {
    for (const api::Entity* entity : lost) std::ranges::move(to_search_for(*entity), std::back_inserter(wanted));
    const auto key_of = [](const api::Entity& entity) {
      return std::tuple(entity.name.text(), entity.kind, entity.at.file);
    };
    std::ranges::sort(wanted, {}, key_of);
    wanted.erase(std::ranges::unique(wanted, {}, key_of).begin(), wanted.end());
    return wanted.empty() ? wanted : m_reader.search(release.for_parse(), wanted);
  }

  const std::vector<Source>& m_sources;
  Baseline m_baseline;
  clang::Bodies m_old_bodies;
  StableTarget* m_stable;
  ReleaseFacts m_old;
  ReleaseFacts m_to;
  ReleaseFacts& m_from;  ///< One of those two.
  clang::SourceReader& m_reader;
  install::Dependencies& m_dependencies;
  Survey m_survey;
  std::vector<std::vector<ParsedPass>> m_parsed;  ///< For each source, that for the host first.
  std::vector<std::optional<Outcome>> m_outcomes;
};

}  // namespace

SourceOutcomes check_sources(const std::vector<Source>& sources, const SourceUpgrade& upgrade,
                             clang::SourceReader& reader, install::Dependencies& dependencies) {
  if (upgrade.from.install && upgrade.to.install) return SourceCheck(sources, upgrade, reader, dependencies).run();
  SourceOutcomes outcomes;
  for (const Source& source : sources) {
    outcomes.each.emplace_back(
        Outcome{.unchecked = {{source.flags.file.string(),
                               "Source needs the headers of both releases, and a snapshot or a bare checkout has none.",
                               "Name each release by its version, or by the folder that has its include/."}}});
  }
  return outcomes;
}

}  // namespace tora::check

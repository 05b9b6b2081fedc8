// The steps of a check of source, from the parses to an outcome for each file.
#include <algorithm>

#include "commands.hpp"
#include "comparison.hpp"

namespace tora::check {
namespace {

bool may_fail_on_other_warnings(const clang::Flags& flags) {
  return !flags.compiler.is_clang() && std::ranges::count(flags.warnings, "-Werror") != 0;
}

class SourceCheck {
 public:
  SourceCheck(const std::vector<Source>& sources, const SourceRelease& from, const SourceRelease& to,
              clang::SourceReader& reader)
      : m_sources(sources),
        m_from(from),
        m_to(to),
        m_reader(reader),
        m_parses(sources.size()),
        m_outcomes(sources.size()) {}

  SourceOutcomes run() {
    parse_those([](const Source& source) { return !source.is_unlisted; });
    parse_those([&](const Source& source) { return source.is_unlisted && !is_included(source); });
    // A part of a header may not compile alone, and is then checked within the header that includes it.
    for (std::size_t i = 0; i < m_sources.size(); ++i) {
      if (!m_sources[i].is_unlisted || !m_parses[i]) continue;
      std::optional<Parses> own = std::exchange(m_parses[i], std::nullopt);
      if (compiles(own->before) || !is_included(m_sources[i])) m_parses[i] = std::move(own);
    }

    std::vector<std::pair<ParsePair, Outcome*>> files;
    for (std::size_t i = 0; i < m_sources.size(); ++i) {
      const std::optional<Parses>& parses = m_parses[i];
      if (!parses) {
        // What there is to say of it is in the outcome of the file that includes it.
        if (!m_outcomes[i] && is_included(m_sources[i])) m_outcomes[i].emplace();
      } else if (Outcome& outcome = m_outcomes[i].emplace(); account_for(m_sources[i], *parses, outcome)) {
        files.emplace_back(ParsePair(m_sources[i], parses->before.reading, parses->after.reading), &outcome);
      }
    }
    OperatorDrift operators(m_from, m_to);
    const ReleasePair releases{m_from, m_to, operators};
    const Whereabouts whereabouts = search_for_lost_names(files);
    for (const auto& [parses, outcome] : files) {
      judge_errors(parses, releases, whereabouts, *outcome);
      judge_uses(parses, releases, *outcome);
      judge_literals(parses, releases, *outcome);
    }
    NameSet limits = judge_links(files, releases);
    if (std::ranges::any_of(files,
                            [](const auto& file) { return may_fail_on_other_warnings(file.first.source.flags); }))
      limits.insert("The flags make errors of warnings, and only those are checked that Clang gives too");
    return {std::move(m_outcomes), std::move(limits)};
  }

 private:
  static bool compiles(const Parse& parse) {
    return parse.reading.usage() != nullptr && parse.reading.usage()->errors.empty();
  }

  /// By a file that has been parsed, on the new release.
  bool is_included(const Source& source) const {
    const std::string path = real_path(source.flags.file).string();
    return std::ranges::any_of(
        m_parses, [&](const std::optional<Parses>& other) { return other && other->after.reading.has_read(path); });
  }

  void parse_those(const std::function<bool(const Source&)>& is_wanted) {
    const clang::Headers headers = headers_for(m_to, m_from);
    std::vector<const Source*> chosen;
    for (std::size_t i = 0; i < m_sources.size(); ++i) {
      if (!is_wanted(m_sources[i])) continue;
      const std::optional<Unchecked> obstacle = obstacle_to(m_sources[i], headers);
      obstacle ? m_outcomes[i].emplace().unchecked.push_back(*obstacle) : chosen.push_back(&m_sources[i]);
    }
    std::vector<Parses> parsed = parse_on_both(chosen, m_from, m_to, m_reader);
    for (std::size_t i = 0; i < chosen.size(); ++i)
      m_parses[static_cast<std::size_t>(chosen[i] - m_sources.data())] = std::move(parsed[i]);
  }

  /// Adds what is known before any comparison. Returns whether there is something to compare.
  bool account_for(const Source& source, const Parses& parses, Outcome& outcome) const {
    account_for_flags(source, outcome);
    const WorkerLimits& limits = m_reader.options().limits;
    std::optional<Unchecked> failure = failure_of(parses.after, m_to.label(), limits);
    if (!failure) failure = failure_of(parses.before, m_from.label(), limits);
    if (failure) outcome.unchecked.push_back(*failure);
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
    for (const auto& [parses, outcome] : files) {
      for (const api::Diagnostic& error : parses.after.errors) {
        if (const api::Entity* entity = lost_entity(error, parses)) lost.push_back(entity);
      }
    }
    Whereabouts whereabouts{search(lost, headers_for(m_to, m_from))};
    // A namesake is a new home only if the old release does not have it too.
    std::erase_if(lost, [&](const api::Entity* entity) { return twin_of(*entity, whereabouts) == nullptr; });
    whereabouts.found_before =
        search(lost, headers_for(m_from, m_to)).value_or(whereabouts.found.value_or(std::vector<api::Entity>()));
    return whereabouts;
  }

  std::optional<std::vector<api::Entity>> search(const std::vector<const api::Entity*>& lost,
                                                 const clang::Headers& headers) {
    std::map<std::string, api::Entity> by_name;
    for (const api::Entity* entity : lost) {
      for (api::Entity& wanted : to_search_for(*entity)) by_name.try_emplace(wanted.name.text(), wanted);
    }
    std::vector<api::Entity> wanted;
    wanted.reserve(by_name.size());
    for (const auto& [name, entity] : by_name) wanted.push_back(entity);
    return wanted.empty() ? wanted : m_reader.search(headers, wanted);
  }

  const std::vector<Source>& m_sources;
  ReleaseFacts m_from;
  ReleaseFacts m_to;
  clang::SourceReader& m_reader;
  std::vector<std::optional<Parses>> m_parses;
  std::vector<std::optional<Outcome>> m_outcomes;
};

}  // namespace

SourceOutcomes check_sources(const std::vector<Source>& sources, const SourceRelease& from, const SourceRelease& to,
                             clang::SourceReader& reader) {
  if (from.install && to.install) return SourceCheck(sources, from, to, reader).run();
  SourceOutcomes outcomes;
  for (const Source& source : sources) {
    outcomes.each.emplace_back(Outcome{
        .unchecked = {{source.flags.file.string(),
                       "Source needs the headers of both releases, and a snapshot has none.", "Name installs."}}});
  }
  return outcomes;
}

}  // namespace tora::check

// Translates a file's places from its last to its first, so that an edit around others finds those done.
#include "plan.hpp"

#include <algorithm>
#include <ranges>

#include "../directives.hpp"
#include "equivalents.hpp"
#include "translation.hpp"

namespace tora::fix {
namespace {

using check::Departure;

/// All that is at one offset of a file: one for each parse, each instance of a template and each expansion of a macro.
using Places = std::map<std::size_t, std::vector<const Departure*>>;

/// Ranks the departures at one place: what it resolved to says more than the alias that it went through, and that more
/// than a mere candidate.
int certainty_of(const Departure* departure) {
  if (departure->use.kind == api::UseKind::Candidate) return 0;
  if (departure->target.entity.has(api::qualifier::borrowed)) return 1;
  return departure->kind == Departure::Kind::Spelling ? 2 : 3;
}

/// Whether it is an enumerator that a macro takes as a bare word, as TORCH_LIBRARY_IMPL takes its key. It is then
/// ported with that macro.
bool is_a_macros_word(const Departure& departure, const SourceText& source) {
  const api::Entity& entity = departure.target.entity;
  return entity.kind == api::Entity::Kind::Enumerator && Equivalents::built_in().is_macro_word(entity.name.leaf) &&
         source.word(source.first_token_from(source.offset_of(departure.at)) - 1) != "::";
}

Path common_folder_of(const std::map<std::string, Places>& files) {
  Path folder = files.empty() ? Path() : Path(files.begin()->first).parent_path();
  for (const auto& [file, places] : files) {
    while (!is_under(file, folder) && folder.has_relative_path()) folder = folder.parent_path();
  }
  return folder;
}

class FilePlanner {
 public:
  FilePlanner(const SourceText& source, const Places& places, const PortMeans& means, PortPlan& plan)
      : m_source(source),
        m_places(places),
        m_means(means),
        m_plan(plan),
        m_refusal(means.own_files.reason_to_leave(source.file())) {}

  void plan() {
    std::map<std::size_t, Translation> all;
    for (const auto& [offset, departures] : m_places | std::views::reverse) {
      const Translation& added = all[offset] = translation_at(offset, departures);
      const std::size_t last = m_source.first_token_from(offset) + added.tokens_after;
      if (added.tokens_after != 0) all.erase(all.upper_bound(offset), all.upper_bound(m_source.tokens()[last].offset));
      if (added.use.is_portable) add_edits(added.edits, offset);
    }
    for (auto& [offset, translation] : all)
      record(*std::ranges::max(m_places.at(offset), {}, certainty_of), std::move(translation));
    if (!m_edits.empty()) m_plan.edits[m_source.file()] = std::move(m_edits);
  }

 private:
  Translation translation_at(std::size_t offset, const std::vector<const Departure*>& departures) const {
    const Departure* surest = std::ranges::max(departures, {}, certainty_of);
    if (surest->kind == Departure::Kind::Header) return include_translation(offset, surest->target.entity.name.leaf);
    std::optional<Translation> chosen;
    NameSet done;
    for (const Departure* departure : departures) {
      const std::string identity = to_string(departure->target.entity) + join(departure->use.arguments, ",");
      if (certainty_of(departure) != certainty_of(surest) || !done.insert(identity).second) continue;
      Translation next = translate(*departure, m_source, m_edits, m_means.target);
      // One candidate that can be ported will do, but each meaning must be.
      const bool is_a_candidate = departure->use.kind == api::UseKind::Candidate;
      if (is_a_candidate ? next.use.is_portable : !next.use.is_portable) return next;
      if (chosen && chosen->edits != next.edits) {
        next.use.is_portable = false;
        next.use.advice =
            "It means different things in different instances of its template or its macro. Write it out for each.";
        return next;
      }
      chosen = std::move(next);
    }
    return chosen.value_or(Translation());
  }

  /// The first unstable #include of a file gives way to the header of the wrappers, and the others go.
  Translation include_translation(std::size_t offset, const std::string& header) const {
    Translation result{{header, "header"}};
    const TokenRange line = m_source.line_of(m_source.first_token_from(offset));
    const bool is_covered = std::ranges::any_of(m_places, [&](const auto& other) {
      return other.second.front()->kind == Departure::Kind::Header && is_in_force(other.first, offset, m_source);
    });
    const std::optional<Edit> removal = replace_include(offset, "", m_source);
    result.use.advice = Equivalents::built_in().advice_on(header);
    if (!removal || !result.use.advice.empty()) return result;
    const std::string name = m_plan.header.lexically_relative(Path(m_source.file()).parent_path()).generic_string();
    result.edits = {
        is_covered ? *removal
                   : Edit{m_source.file(), offset, m_source.tokens()[line.end - 1].end() - offset, '"' + name + '"'}};
    result.use.equivalent = targets::stable::header_name;
    result.use.since = targets::stable::first_abi().text();
    result.use.is_portable = m_means.target.version() >= targets::stable::first_abi();
    return result;
  }

  /// Adds the edits of the place at `name`, and drops the earlier ones that they cover. At one offset, what closes an
  /// earlier call comes first, then what opens one, the outermost first.
  void add_edits(const std::vector<Edit>& edits, std::size_t name) {
    for (const Edit& edit : edits) {
      std::erase_if(m_edits, [&](const Edit& inner) {
        return inner.end() <= edit.end() &&
               (inner.length != 0 ? edit.offset <= inner.offset
                                  : edit.offset < inner.offset && inner.offset < edit.end());
      });
      const auto comes_after = [&](const Edit& other) {
        return other.offset != edit.offset
                   ? other.offset > edit.offset
                   : edit.length == 0 && (other.length != 0 || (edit.offset > name && !other.text.starts_with(')')));
      };
      m_edits.insert(std::ranges::find_if(m_edits, comes_after), edit);
    }
  }

  void record(const Departure& departure, Translation translation) {
    rules::UnstableUse& use = translation.use;
    const api::Entity& entity = departure.target.entity;
    m_plan.places += translation.edits.empty() ? 0 : 1;
    m_plan.wrappers.insert(translation.wrapper);
    m_plan.helpers.cuda =
        m_plan.helpers.cuda || contains(lower(use.name), "cuda/") || contains(entity.at.file, "cuda/");
    if (departure.kind == Departure::Kind::Spelling) {
      if (departure.abi->stands_alone(entity.at.file)) m_plan.helpers.includes.insert(entity.at.file);
      if (!translation.edits.empty())
        m_plan.outcome.add(use.name, {rules::UnstableSpelling{use.name, use.equivalent}}, departure.at);
      return;
    }
    if (use.is_portable && !translation.edits.empty() && !m_refusal.empty()) {
      use.is_portable = false;
      use.advice = m_refusal;
    }
    check::Problem& problem = m_plan.outcome.add(use.name, {use}, departure.at);
    for (const Departure* each : m_places.at(m_source.offset_of(departure.at)))
      problem.uses.insert(problem.uses.end(), each->echoes.begin(), each->echoes.end());
  }

  const SourceText& m_source;
  const Places& m_places;
  const PortMeans& m_means;
  PortPlan& m_plan;
  std::string m_refusal;
  std::vector<Edit> m_edits;  ///< In order.
};

}  // namespace

PortPlan plan_port(const check::Check& found, const std::string& release, Originals& originals,
                   const PortMeans& means) {
  std::map<std::string, Places> files;
  for (const Departure& departure : found.outcome.departures) {
    const SourceText& source = *originals.of(departure.at.file);
    if (departure.release == release && !is_a_macros_word(departure, source))
      files[source.file()][source.offset_of(departure.at)].push_back(&departure);
  }
  PortPlan plan{.header = means.header.empty() ? common_folder_of(files) / targets::stable::header_name
                                               : real_path(means.header)};
  for (const auto& [file, places] : files) FilePlanner(*originals.of(file), places, means, plan).plan();
  return plan;
}

}  // namespace tora::fix

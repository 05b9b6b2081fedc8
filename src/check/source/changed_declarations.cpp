// Why a line no longer compiles, where it still finds its names.
#include <algorithm>

#include "comparison.hpp"

namespace tora::check {
namespace {

using api::DiagnosticKind;
using api::UseKind;
using Overloads = std::vector<const api::Declaration*>;

std::string name_of(const api::Type& type) { return to_short_string(type.decayed()); }

bool names_type(const api::Diagnostic& error, const api::Type& type) {
  return std::ranges::count(error.types, name_of(type)) != 0;
}

Explanation explanation(const api::Entity& was, const api::Entity* is, rules::Change change) {
  change.before = was;
  if (is != nullptr) std::tie(change.after, change.at) = std::tie(*is, is->at);
  return {was.name.text(), std::move(change)};
}

class Explainer {
 public:
  Explainer(const api::Diagnostic& error, const ParsePair& parses, const ReleasePair& releases)
      : m_error(error), m_parses(parses), m_releases(releases) {}

  std::optional<Explanation> of_abstract_class() const {
    if (m_error.members.empty()) return std::nullopt;
    rules::PureVirtualAdded added;
    for (const api::Declaration& member : m_error.members) added.names.push_back(to_string(member.entity));
    return Explanation{m_error.members.front().entity.name.scope,
                       {.what = added, .at = m_error.members.front().entity.at}};
  }

  std::optional<Explanation> of_override() const {
    for (const api::Use& use : m_parses.before.uses) {
      const api::Declaration& was = m_parses.before.target_of(use);
      if (use.kind != UseKind::Override || !was.is_libtorchs() || !holds_the_error(use)) continue;
      const rules::VirtualsChanged table{.lost = was.entity.name.leaf};
      return Explanation{was.entity.name.scope, {.what = table, .before = was.entity}};
    }
    return std::nullopt;
  }

  /// The error is about the type that something on its lines now has.
  std::optional<Explanation> of_new_type() const {
    for (std::size_t line = m_error.at.line; line <= m_error.end_line; ++line) {
      for (const api::Use& use : uses_at(m_parses.after, {m_error.at.file, line})) {
        const api::Use* earlier = use.kind != UseKind::Candidate ? m_parses.earlier(use) : nullptr;
        if (earlier == nullptr || earlier->arguments != use.arguments) continue;
        const api::Entity& was = m_parses.before.target_of(*earlier).entity;
        const api::Entity& is = m_parses.after.target_of(use).entity;
        if (was.name != is.name || was.has(api::qualifier::generic) || equivalent(was.result, is.result) ||
            !names_type(m_error, is.result))
          continue;
        return explanation(
            was, &is,
            {.what = rules::TypeReplaced{.before = was.result, .after = is.result, .is_result = was.is_callable()}});
      }
    }
    return std::nullopt;
  }

  /// The error is about a call that the old parse resolved. The innermost comes first.
  std::optional<Explanation> of_call() const {
    const auto end = std::ranges::upper_bound(m_parses.before.uses, api::Site{m_error.at.file, m_error.at.line + 1}, {},
                                              &api::Use::at);
    for (auto use = std::make_reverse_iterator(end);
         use != m_parses.before.uses.rend() && use->at.file == m_error.at.file; ++use) {
      const api::Declaration& was = m_parses.before.target_of(*use);
      if (!was.is_libtorchs() || !holds_the_error(*use) || use->kind == UseKind::Override) continue;
      if (std::optional<Explanation> found = of_use(*use, was)) return found;
    }
    return std::nullopt;
  }

 private:
  bool holds_the_error(const api::Use& use) const {
    return use.at.file == m_error.at.file && use.at.line <= m_error.at.line && m_error.at.line <= use.end_line;
  }

  /// What the new parse has under that name, at that place.
  Overloads overloads_at(const api::Use& use, const api::Entity& was) const {
    Overloads overloads;
    for (const api::Use& other : uses_at(m_parses.after, use.at)) {
      const api::Declaration& is = m_parses.after.target_of(other);
      if (is.entity.name.leaf == was.name.leaf && is.entity.is_callable() == was.is_callable())
        overloads.push_back(&is);
    }
    for (const api::Declaration& member : m_error.members) {
      if (member.entity.name.leaf == was.name.leaf && was.is_callable()) overloads.push_back(&member);
    }
    return overloads;
  }

  /// Whether the error is one that other parameters of this very function would give.
  bool is_about(const api::Use& use, const api::Entity& was, const api::Entity& is) const {
    if (m_error.kind == DiagnosticKind::NoMatchingCall) return m_error.name.leaf == was.name.leaf;
    if (m_error.kind == DiagnosticKind::ArgumentCount)
      return use.at <= m_error.at &&
             (use.arguments.size() < is.required_parameters() || use.arguments.size() > is.parameters.size());
    for (std::size_t i = 0; i < std::min({use.arguments.size(), was.parameters.size(), is.parameters.size()}); ++i) {
      const api::Type& type = is.parameters[i].type;
      if (!equivalent(type, was.parameters[i].type) && names_type(m_error, type)) return true;
    }
    return false;
  }

  std::optional<Explanation> of_use(const api::Use& use, const api::Declaration& was) const {
    const Overloads overloads = overloads_at(use, was.entity);
    const auto twin = std::ranges::find(overloads, was.signature, &api::Declaration::signature);
    if (twin != overloads.end()) return of_twin(use, was.entity, (*twin)->entity, overloads);
    if (use.kind != UseKind::Call) return std::nullopt;
    if (overloads.empty()) {
      // A macro of libtorch's called it, and the error is about the argument that only it took.
      const bool was_its_own = !use.is_spelled && was.entity.deprecation && use.at.line == m_error.at.line &&
                               !was.entity.parameters.empty() && names_type(m_error, was.entity.parameters[0].type);
      if (!was_its_own) return std::nullopt;
      return explanation(was.entity, nullptr, {.what = rules::NameLost{overload_name(was)}});
    }
    const api::Entity& is = nearest_to(was.entity, overloads);
    if (!is_about(use, was.entity, is)) return std::nullopt;
    const rules::Cause feature = m_releases.operators.feature_of(was.entity);
    if (feature)
      return explanation(was.entity, nullptr, {.what = rules::NameLost{overload_name(was)}, .cause = feature});
    return explanation(was.entity, &is, {.what = rules::ParametersChanged{}});
  }

  /// The function or the member is still there, with parameters of the same types.
  std::optional<Explanation> of_twin(const api::Use& use, const api::Entity& was, const api::Entity& is,
                                     const Overloads& overloads) const {
    if (m_error.kind == DiagnosticKind::Inaccessible && is.access > was.access)
      return explanation(was, &is, {.what = rules::AccessReduced{is.access}});
    if (use.kind != UseKind::Call) return std::nullopt;
    if (m_error.kind == DiagnosticKind::Deleted && is.has(api::qualifier::deleted))
      return explanation(was, &is, {.what = rules::NameLost{was.name.text()}});
    const NameSet& old_overloads = m_parses.before.overloads.at(was.name.text());
    const auto is_new = [&](const api::Declaration* each) { return !old_overloads.contains(each->signature); };
    if (m_error.kind == DiagnosticKind::AmbiguousCall && m_error.name.leaf == was.name.leaf &&
        std::ranges::any_of(overloads, is_new))
      return explanation(was, &(*std::ranges::find_if(overloads, is_new))->entity,
                         {.what = rules::ParametersChanged{rules::ParametersChanged::Uses::Ambiguous}});
    if (!is_about(use, was, is)) return std::nullopt;
    if (const std::size_t given = use.arguments.size();
        given < is.required_parameters() && given < was.parameters.size()) {
      return explanation(was, &is,
                         {.what = rules::DefaultChanged{was.parameters[given].default_text, ""},
                          .argument = is.parameters[given].name,
                          .in_cpp = true});
    }
    const auto type = &api::Parameter::type;
    if (was.has(api::qualifier::generic) ||
        std::ranges::equal(was.parameters, is.parameters, api::equivalent, type, type))
      return std::nullopt;
    return explanation(was, &is, {.what = rules::ParametersChanged{}});
  }

  static std::string overload_name(const api::Declaration& function) {
    return function.entity.name.text() + "(" + function.signature + ")";
  }

  /// The one that has most of the old parameters, and fewest others.
  static const api::Entity& nearest_to(const api::Entity& was, const Overloads& overloads) {
    return std::ranges::max(
               overloads, {},
               [&](const api::Declaration* each) {
                 std::ptrdiff_t likeness = -std::ssize(each->entity.parameters);
                 for (const api::Parameter& parameter : each->entity.parameters) {
                   const auto has_type = [&](const api::Parameter& old) {
                     return equivalent(old.type, parameter.type);
                   };
                   likeness += std::ranges::count(was.parameters, parameter.name, &api::Parameter::name) != 0 ? 2 : 0;
                   likeness += std::ranges::any_of(was.parameters, has_type) ? 2 : 0;
                 }
                 return likeness;
               })
        ->entity;
  }

  const api::Diagnostic& m_error;
  const ParsePair& m_parses;
  const ReleasePair& m_releases;
};

}  // namespace

std::optional<Explanation> explain_change(const api::Diagnostic& error, const ParsePair& parses,
                                          const ReleasePair& releases) {
  const Explainer explainer(error, parses, releases);
  if (error.kind == DiagnosticKind::AbstractClass) return explainer.of_abstract_class();
  if (!error.origin.file.empty()) return std::nullopt;
  if (error.kind == DiagnosticKind::OverridesNothing) return explainer.of_override();
  if (std::optional<Explanation> found = explainer.of_new_type()) return found;
  return explainer.of_call();
}

}  // namespace tora::check

#pragma once

#include <map>

#include "entity_change.hpp"
#include "tora/drift/diff.hpp"

namespace tora::drift {

/// Traces the thousands of changes between two APIs to the few decisions behind them.
class Causes {
 public:
  /// `gone` are the entities of the old release that the new one lacks.
  Causes(const Side& before, const Side& after, const api::Entities& gone);

  rules::Cause of_removed(const api::Entity& was) const;
  rules::Cause of_changed(const api::Entity& was, const api::Entity& is, const Calls& calls) const;
  rules::Cause of_header(const std::string& header) const;

  /// The cause of the nearest class or namespace around `scope` that is gone, for a symbol that no entity declares.
  rules::Cause of_scope(std::string scope) const;

  /// A guess at what its users should move to, or an empty string.
  std::string replacement_for(const api::Entity& was) const;

 private:
  /// The operator that an entity was generated for, by its base name. Empty for any other.
  std::string operator_of(const api::Entity& entity) const;

  void find_operators(const Side& before, const Side& after);
  void find_feature(const std::string& type, const api::Entities& gone);
  rules::Cause of_words(std::string_view name) const;
  std::string operator_of_header(std::string_view header) const;
  std::optional<std::string> lost_type_in(const api::Entity& entity) const;

  const api::PublicApi& m_before;
  const api::PublicApi& m_after;
  NameSet m_dropped_types;
  std::map<std::string, std::string> m_replacements;             ///< Of the base names that are gone.
  std::map<std::string, rules::Cause, std::less<>> m_operators;  ///< Every old base name. Most have no cause.
  std::map<std::string, rules::Cause, std::less<>> m_scopes;     ///< The types and namespaces that are gone.
  std::map<std::string, rules::Cause, std::less<>> m_features;   ///< By header: the dropped type that it went with.
  std::map<std::string, rules::Cause, std::less<>> m_words;      ///< By a word in names: the dropped type it marks.
};

}  // namespace tora::drift

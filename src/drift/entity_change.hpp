#pragma once

#include "calls.hpp"
#include "tora/rules/change.hpp"

namespace tora::drift {

/// What became of one entity of the old release.
struct Fate {
  const api::Entity* successor = nullptr;  ///< Null if it is gone, or now an alias of something outside libtorch.
  rules::Changes changes;
};

/// Pairs entities by their names, then by their signatures.
class EntityComparer {
 public:
  EntityComparer(const api::Corpus& before, const api::Corpus& after)
      : m_before(before), m_after(after), m_calls(before, after) {}

  Fate fate_of(const api::Entity& was) const;

  /// What a class or an enumeration holds by value that has another layout now; else its own name.
  std::string root_of_layout(const api::Entity& was, std::size_t depth = 0) const;

  bool compares_sizes() const { return m_before.layout_model() == m_after.layout_model(); }
  const Calls& calls() const { return m_calls; }

 private:
  // In function_change.cpp.
  Fate fate_of_function(const api::Entity& was) const;
  const api::Entity* rewritten_as(const api::Entity& was, const api::Entities& fresh) const;
  bool has_stand_in(const api::Entity& was) const;
  rules::Changes compare_functions(const api::Entity& was, const api::Entity& is, const api::Entities& overloads) const;

  // In class_change.cpp.
  rules::Changes compare_types(const api::Entity& was, const api::Entity& is) const;
  std::optional<rules::LayoutChanged> compare_layouts(const api::Entity& was, const api::Entity& is) const;
  std::optional<rules::VirtualsChanged> compare_virtuals(const api::Entity& was, const api::Entity& is) const;
  rules::PureVirtualAdded pure_virtuals_added(const api::Entity& was, const api::Entity& is) const;

  /// Nothing unless `was` is a member or an operator of a class that a type outside libtorch has replaced.
  std::optional<Fate> left_to_foreign(const api::Entity& was) const;

  Fate removal_of(const api::Entity& was) const;
  rules::Changes compare_values(const api::Entity& was, const api::Entity& is) const;

  const api::Corpus& m_before;
  const api::Corpus& m_after;
  Calls m_calls;
};

}  // namespace tora::drift

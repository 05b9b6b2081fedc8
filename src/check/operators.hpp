#pragma once

#include "tora/check/check.hpp"

namespace tora::check {

/// What an upgrade does to an operator that the user's file names.
class OperatorFates {
 public:
  /// `upgrade` must outlive it.
  explicit OperatorFates(const Upgrade& upgrade);

  using ByName = std::map<std::string_view, const drift::Known*>;

  /// Those of native_functions.yaml, by names such as `add.Tensor`. None before if the old release is not known.
  const ByName& before() const { return m_before; }
  const ByName& after() const { return m_after; }

  bool is_known(std::string_view name) const { return m_before.contains(name) || m_after.contains(name); }

  /// The names in either release that have this base, as `add.Tensor` and `add.out` have `add`.
  NameSet overloads_of(std::string_view base) const;

  /// The findings of the diff on one of those.
  rules::Findings findings_on(std::string_view name) const;

  /// The findings on any other operator of PyTorch's, such as `quantized::add`. Nothing if the libraries do not tell.
  std::optional<rules::Findings> findings_on_registered(const std::string& name) const;

  /// The names of such operators in either release that have this base.
  NameSet registered_overloads_of(const std::string& base) const;

  /// Whether PyTorch registers operators in it.
  bool is_pytorchs(std::string_view space) const;

  /// The operator of the new release that a user may have meant, with its namespace if `name` has one; or nothing.
  std::string nearest(const std::string& name) const;

 private:
  const Upgrade& m_upgrade;
  ByName m_before;
  ByName m_after;
};

/// The schemas of an operator that native_functions.yaml lacks. Each is null if the release does not show it.
struct Registered {
  const std::string* was;
  const std::string* is;
};
Registered registered_as(const std::string& name, const api::Schemas& before, const api::Schemas& after);

/// How the second schema of an operator differs from the first. Both must be valid.
rules::Findings findings_between(const schema::Entry& before, const schema::Entry& after);

}  // namespace tora::check

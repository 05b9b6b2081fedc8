#pragma once

#include <future>

#include "release_facts.hpp"

namespace tora::check {

/// How the operators of two releases differ, worked out when it is first asked for.
class OperatorDrift {
 public:
  OperatorDrift(ReleaseFacts& from, ReleaseFacts& to);

  /// Null unless the old release has an operator of exactly this name, and the new one has none.
  const schema::Loss* loss_of(std::string_view name);

  /// Whether the old release has operators of this base name, and the new one has none.
  bool is_gone(std::string_view base);

  /// The feature that went, if this declaration or header was a part of one.
  rules::Cause feature_of(const api::Entity& entity);

  /// The finding on a kernel that an operator of this base name has lost, if any. Throws if the headers do not parse.
  const std::optional<rules::Finding>& kernel_loss_of(const std::string& base);

 private:
  const std::map<std::string, schema::Loss, std::less<>>& losses();
  bool declares_fewer_kernels(const std::string& base);
  std::optional<rules::Finding> find_kernel_loss(const std::string& base);

  ReleaseFacts& m_from;
  ReleaseFacts& m_to;
  std::optional<std::map<std::string, schema::Loss, std::less<>>> m_losses;
  std::map<std::string, std::optional<rules::Finding>> m_kernel_losses;
  std::shared_future<drift::Diff> m_diff;  ///< Made on first use. A failure is thrown again on every use.
};

/// The base name of the operator that a function of ATen calls. Empty for any other entity.
std::string operator_called_by(const api::Entity& entity);

}  // namespace tora::check

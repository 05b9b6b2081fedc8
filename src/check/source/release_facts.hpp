#pragma once

#include "tora/check/sources.hpp"

namespace tora::check {

/// What can be read of a release without a parse, each part when it is first asked for.
class ReleaseFacts {
 public:
  /// The release must be an install, and outlive this.
  explicit ReleaseFacts(const SourceRelease& release) : m_release(release) {}

  const SourceRelease& release() const { return m_release; }
  const install::Install& install() const { return *m_release.install; }
  const std::string& label() const { return m_release.label; }

  const NameSet& headers();

  /// ATen's operators by their names, such as `add.Tensor`.
  const std::map<std::string, schema::Entry, std::less<>>& operators();

  /// Those that have this base name.
  std::vector<const schema::Entry*> overloads_of(std::string_view base);

  /// Whether the main library holds the schema of an operator, such as `quantized::add.out`.
  bool has_schema_text(const std::string& name);

  /// For each of the symbols that it exports, the library that does.
  std::map<std::string, std::string> exporters_of(const NameSet& symbols) const;

  /// A header that has an inline body for a method. Empty if none seems to.
  std::string header_with_body_of(const api::Entity& method);

  /// The functions that the headers of an operator's kernels declare for `cpu` or `cuda`, composite ones included.
  std::vector<std::string> kernels_of(const std::string& base, std::string_view device) const;

 private:
  const SourceRelease& m_release;
  std::optional<NameSet> m_headers;
  std::optional<std::map<std::string, schema::Entry, std::less<>>> m_operators;
  std::map<std::string, NameSet> m_schema_texts;  ///< By namespace.
};

/// How the operators of two releases differ, worked out when it is first asked for.
class OperatorDrift {
 public:
  OperatorDrift(ReleaseFacts& from, ReleaseFacts& to) : m_from(from), m_to(to) {}

  /// Null unless the old release has an operator of exactly this name, and the new one has none.
  const schema::Loss* loss_of(std::string_view name);

  /// Whether the old release has operators of this base name, and the new one has none.
  bool is_gone(std::string_view base);

  /// The feature that went, if this declaration or header was a part of one.
  rules::Cause feature_of(const api::Entity& entity);

  /// The finding on a kernel that an operator of this base name has lost, if any.
  const std::optional<rules::Finding>& kernel_loss_of(const std::string& base);

 private:
  const std::map<std::string, schema::Loss, std::less<>>& losses();

  ReleaseFacts& m_from;
  ReleaseFacts& m_to;
  std::optional<std::map<std::string, schema::Loss, std::less<>>> m_losses;
  std::map<std::string, std::optional<rules::Finding>> m_kernel_losses;
  std::optional<drift::Diff> m_diff;
};

/// The base name of the operator that a function of ATen calls. Empty for any other entity.
std::string operator_called_by(const api::Entity& entity);

}  // namespace tora::check

#pragma once

#include "tora/drift/diff.hpp"

namespace tora::drift {

/// Whether a name or a path has a word that only builds for CUDA use.
bool is_about_cuda(std::string_view name);

/// Whether code outside libtorch could name it.
bool is_usable(const api::Entity& entity);

/// Whether libtorch keeps a name for itself: by its spelling, or because `at` is among TorchDynamo's global names.
bool is_internal(const std::string& name, const api::Location& at);

/// Which of one release's headers have their declarations compared with another release. Where a header is not
/// compared, the absence of its names in the other release says nothing.
class Coverage {
 public:
  /// Both sides must have their public API, and outlive this.
  Coverage(const Side& own, const Side& other);

  /// Why this header's declarations are not compared, as the phrase for an `Omission`. Empty if they are.
  std::string_view gap_in(const std::string& header) const;

  /// Each header once: under why it was not read in both releases, or else under the empty reason. Those of single
  /// operators are not listed, since the comparison of the operators covers them.
  std::map<std::string_view, NameSet> headers_by_gap() const;

 private:
  const api::PublicApi& m_own;
  const api::PublicApi& m_other;
  bool m_are_alike;  ///< Same platform and standard library. Otherwise only the main headers are compared.
  bool m_differ_in_cuda;
};

}  // namespace tora::drift

#pragma once

#include "tora/drift/diff.hpp"

namespace tora::drift {

/// Whether a name or a path has a word that only builds for CUDA use.
bool is_about_cuda(std::string_view name);

/// Which of one release's headers have their declarations compared with another release. Where a header is not
/// compared, the absence of its names in the other release says nothing.
class Coverage {
 public:
  /// Both sides must have their public API, and outlive this.
  Coverage(const Side& own, const Side& other);

  /// Why this header's declarations are not compared, as the phrase for an `Omission`. Empty if they are.
  std::string_view gap_in(const std::string& header) const;

  /// The headers by their `gap_in`, so that each is listed once. Those of single operators are not listed, since the
  /// comparison of the operators covers them.
  std::map<std::string_view, NameSet> headers_by_gap() const;

 private:
  const api::PublicApi& m_own;
  const api::PublicApi& m_other;
  bool m_are_alike;  ///< In platform and standard library, on which much in the further headers depends.
  bool m_differ_in_cuda;
};

}  // namespace tora::drift

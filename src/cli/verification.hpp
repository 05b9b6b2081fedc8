#pragma once

#include "libtorch.hpp"
#include "tora/verify/audit.hpp"

namespace tora::cli {

/// The stages that `gen`, `audit` and `explain` share, from the options to the verdicts.
class Verification {
 public:
  struct Extras {
    bool kernels = false;
    bool autogen = false;  ///< Add the `autogen:` variants to the source.
    bool all = false;      ///< Select all, as if by --all.
  };

  Verification(const SelectionOptions& options, Extras extras);
  Verification(const Verification&) = delete;
  Verification& operator=(const Verification&) = delete;
  ~Verification() = default;

  verify::Audit& audit() { return m_audit; }
  const Inputs& inputs() const { return m_inputs; }

  /// Ends the process once the cache is saved. Freeing the AST and the verdicts first would only take time.
  [[noreturn]] void exit(int code);
  const catalog::Selector& selector() const { return m_selector.value(); }

  /// Null under --no-verify-headers.
  const headers::Release* release() const { return m_release; }

 private:
  Inputs m_inputs;
  catalog::Catalog m_catalog;
  std::optional<catalog::Selector> m_selector;
  const headers::Release* m_release = nullptr;
  verify::Audit m_audit;
};

}  // namespace tora::cli

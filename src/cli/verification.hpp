#pragma once

#include "inputs.hpp"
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
  const catalog::Selector& selector() const { return m_selector; }

  /// Null under --no-verify-headers.
  const api::Release* release() const { return m_release; }

  void warn_if_empty() const;

 private:
  catalog::Catalog m_catalog;
  catalog::Selector m_selector;
  Inputs m_inputs;
  const api::Release* m_release;
  verify::Audit m_audit;
};

}  // namespace tora::cli

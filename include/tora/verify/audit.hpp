#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tora/catalog/selection.hpp"
#include "tora/rules/gate.hpp"
#include "tora/verify/verdict.hpp"

namespace tora::verify {

/// One operation of the source, or one that only the catalog has, with all that is decided about it.
struct Operation {
  schema::Entry entry;
  Verdict verdict;
  catalog::Selection selection;
  catalog::Entry listing;               ///< The catalog's entry, with the category filled in.
  std::optional<api::Kernels> kernels;  ///< Nothing unless the scope asks for them.

  std::string display_name() const;
};

struct Audit {
  std::optional<api::Build> build;  ///< Nothing under --no-verify-headers.
  std::string source;
  std::vector<Operation> operations;
  std::vector<rules::Remark> remarks;
  std::vector<api::Entity> deprecated;

  std::size_t count(Status status) const;
  std::size_t selected() const;
};

/// What an audit looks at beyond the signatures.
struct Scope {
  bool kernels = false;       ///< Each operation's kernels, if the index has them.
  bool require_cuda = false;  ///< With them, a finding on each selected operation that has no CUDA path.
  bool coverage = false;      ///< What the headers have and the source or the catalog lacks, and what is deprecated.
  bool warnings = false;      ///< A finding on each operation that PyTorch warns of at run time.
};

/// Selects and verifies each operation. With no release, each valid one is `unverified`.
Audit audit(const schema::Source& source, const api::Release* release, const catalog::Selector& selector,
            Scope scope = {});

/// The findings that count toward the exit code: those of the selected operations.
rules::Subjects subjects_of(const Audit& audit);

/// The audit with those findings marked as waived or failing, and with the gate's remarks on the waivers.
Audit through(const rules::Gate& gate, Audit audit);

}  // namespace tora::verify

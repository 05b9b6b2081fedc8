#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tora/catalog/selection.hpp"
#include "tora/rules/gate.hpp"
#include "tora/verify/verdict.hpp"

namespace tora::verify {

/// One operation of the source, or one that the catalog enables in vain, with all that is decided about it.
struct Operation {
  schema::Entry entry;
  Verdict verdict;
  catalog::Selection selection;
  catalog::Entry listing;               ///< With the category filled in.
  std::optional<api::Kernels> kernels;  ///< Where they were read.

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

/// An audit answers for the selected operations only.
rules::Subjects subjects_of(const Audit& audit);

/// With those findings waived or failing, and the remarks on the waivers.
Audit through(const rules::Gate& gate, Audit audit);

}  // namespace tora::verify

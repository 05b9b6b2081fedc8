#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tora/catalog/selection.hpp"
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

/// A finding about something that is no operation of the source.
struct Remark {
  std::string name;
  Finding finding;
};

struct Audit {
  std::optional<api::Build> build;  ///< Nothing under --no-verify-headers.
  std::string source;
  std::vector<Operation> operations;
  std::vector<Remark> remarks;
  std::vector<api::Entity> deprecated;

  std::size_t count(Status status) const;
  std::size_t selected() const;
};

/// Selects and verifies each operation. With no release, each valid one is `unverified`.
Audit audit(const schema::Source& source, const api::Release* release, const catalog::Selector& selector);

/// Adds what the headers have and the source or the catalog lacks, and the deprecated declarations.
void add_coverage(Audit& audit, const api::Index& index, const catalog::Selector& selector);

}  // namespace tora::verify

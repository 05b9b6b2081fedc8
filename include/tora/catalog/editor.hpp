#pragma once

#include <string>
#include <utility>
#include <vector>

#include "tora/catalog/catalog.hpp"
#include "tora/schema/source.hpp"

namespace tora::catalog {

/// Entries as they should be. Those that the catalog lacks are appended in this order.
using Edits = std::vector<std::pair<std::string, Entry>>;

/// The file with these entries changed and every other byte as it was. The result is read back and compared with
/// what was asked for; if the two differ, this throws.
TextFile edit_catalog(const TextFile& file, const Edits& edits);

/// The catalog at `path`, or a new one of that name. A new `config/operations.yaml` starts as the built-in one, which
/// `gen` has used so far and which it will replace; any other starts empty.
TextFile read_or_start_catalog(const Path& path);

/// Whether `catalog sync` gave its reason. A review takes that for an open question, not for the user's decision.
bool is_unreviewed(const Entry& entry);

struct Sync {
  Edits added;                        ///< The source's operations that the catalog lacks, disabled.
  std::vector<std::string> vanished;  ///< The catalog's entries that the source lacks. They are never removed.
  std::vector<Error> misfits;         ///< For each enabled entry whose split ports the source does not allow.
  bool are_new = true;                ///< Whether `added` is new upstream, and not just unlisted in a small catalog.
};

/// With `since`, an older release's source, only what that lacks too is added.
Sync plan_sync(const Catalog& catalog, const schema::Source& source, const schema::Source* since = nullptr);

}  // namespace tora::catalog

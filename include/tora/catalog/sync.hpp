#pragma once

#include <string>
#include <vector>

#include "tora/catalog/editor.hpp"
#include "tora/schema/source.hpp"

namespace tora::catalog {

/// The reason that `catalog sync` gives. A review takes it for an open question, not for the user's decision.
inline constexpr std::string_view unreviewed_reason = "New upstream; not reviewed yet.";

struct Sync {
  Edits added;                        ///< The source's operations that the catalog lacks, disabled.
  std::vector<std::string> vanished;  ///< The catalog's entries that the source lacks. They are never removed.
};

Sync plan_sync(const Catalog& catalog, const schema::Source& source);

}  // namespace tora::catalog

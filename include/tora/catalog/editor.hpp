#pragma once

#include <string>
#include <utility>
#include <vector>

#include "tora/catalog/catalog.hpp"

namespace tora::catalog {

/// Entries as they should be. Those that the catalog lacks are appended in this order.
using Edits = std::vector<std::pair<std::string, Entry>>;

/// The file with these entries changed and every other byte as it was. The result is read back and compared with
/// what was asked for; if the two differ, this throws.
TextFile edit_catalog(const TextFile& file, const Edits& edits);

/// The catalog at `path`, or a new one of that name. A new `config/operations.yaml` starts as the built-in one, which
/// `gen` has used so far and which it will replace; any other starts empty.
TextFile read_or_start_catalog(const Path& path);

}  // namespace tora::catalog

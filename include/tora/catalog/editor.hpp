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

/// The catalog at `path`, or an empty one of that name where there is no such file.
TextFile read_or_start_catalog(const Path& path);

}  // namespace tora::catalog

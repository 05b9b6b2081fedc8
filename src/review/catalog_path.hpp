#pragma once

#include "tora/support/json.hpp"

// How a checkpoint names its catalog, so that a project can be copied or moved in the middle of a review.
namespace tora::review {

/// The members of a checkpoint that name its catalog: from the current folder, and from the work folder.
Json catalog_keys(const Path& catalog, const Path& work);

/// The absolute path of the catalog that belongs to the checkpoint `work / name`.
Path find_catalog(const ParsedJson& checkpoint, const Path& work, std::string_view name);

}  // namespace tora::review

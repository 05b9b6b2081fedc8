#pragma once

#include "tora/support/json.hpp"

// How a checkpoint names its catalog, so that a project can be copied or moved in the middle of a review.
namespace tora::review {

/// The checkpoint's keys for it.
Json catalog_keys(const Path& catalog, const Path& work);

/// The absolute path of the catalog that belongs to the checkpoint in `work`, which has this name there.
Path find_catalog(const ParsedJson& checkpoint, const Path& work, std::string_view name);

}  // namespace tora::review

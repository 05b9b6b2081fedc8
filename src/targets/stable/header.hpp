#pragma once

#include "../renderer.hpp"
#include "tora/targets/stable.hpp"

namespace tora::targets::stable {

/// The values of the header's templates, but for the texts of other templates.
Context header_context(std::span<const schema::Schema* const> schemas, const Version& abi);

}  // namespace tora::targets::stable

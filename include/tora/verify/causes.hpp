#pragma once

#include <utility>
#include <vector>

#include "tora/api/release.hpp"
#include "tora/schema/schema.hpp"
#include "tora/verify/finding.hpp"

namespace tora::verify {

/// An operator that a release lacks, and the finding that says so.
using Loss = std::pair<const schema::Schema*, Finding*>;

/// Gives one cause to the operators that went with a whole type, as the named-tensor ones did with `Dimname`, and
/// points each of the others to the likeliest replacement among `remaining`.
void explain_losses(const std::vector<Loss>& losses, const std::vector<const schema::Schema*>& remaining);

}  // namespace tora::verify

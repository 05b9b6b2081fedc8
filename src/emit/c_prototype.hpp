#pragma once

#include <optional>
#include <string>

#include "tora/emit/c_plan.hpp"

namespace tora::emit {

/// What a wrapper may leave out of its prototype.
struct Omissions {
  bool scalars = false;  ///< A `Scalar` with a default.
  bool options = false;  ///< All four tensor options, rather than only the layout and the pinning.
};

/// The wrapper that tch-rs would have, without its symbol, if tch-rs's conventions cover the schema.
std::optional<CWrapper> classic_wrapper(const schema::Schema& schema, Omissions omissions);

/// The wrapper that takes every argument. The schema must have no `c_problem`.
CWrapper full_wrapper(const schema::Schema& schema);

/// Why C cannot express the schema at all, or an empty string.
std::string c_problem(const schema::Schema& schema);

}  // namespace tora::emit

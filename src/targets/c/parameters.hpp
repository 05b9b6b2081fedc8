#pragma once

#include "../renderer.hpp"
#include "plan.hpp"
#include "tora/support/json.hpp"

// What the generator of another language needs to know of a wrapper. Templates and the manifest have the same.
namespace tora::targets::c {

std::vector<Context> parameter_contexts(const Wrapper& wrapper, const schema::Schema& schema);

/// With `symbol`, `result` and `parameters`.
Json prototype_json(const Wrapper& wrapper, const schema::Schema& schema);

/// A C type as an identifier: `int64_t_pointer`.
std::string type_name(std::string_view c_type);

}  // namespace tora::targets::c

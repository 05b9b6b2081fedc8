#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tora::schema {

/// The name in `names` that a user who wrote `name` probably meant: a sibling overload or a near spelling.
std::string nearest_name(std::string_view name, const std::vector<std::string_view>& names);

/// A warning for each of the `names` in a user's `file` that is not `known`: it would otherwise do nothing, in silence.
std::vector<std::string> unknown_names(const std::string& file, const std::vector<std::string>& names,
                                       const std::vector<std::string_view>& known);

}  // namespace tora::schema

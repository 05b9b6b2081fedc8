#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tora::schema {

/// The name in `names` that a user who wrote `name` probably meant: a sibling overload or a near spelling.
std::string nearest_name(std::string_view name, const std::vector<std::string_view>& names);

}  // namespace tora::schema

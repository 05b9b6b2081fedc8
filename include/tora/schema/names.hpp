#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tora/schema/schema.hpp"

namespace tora::schema {

/// The name in `names` that a user who wrote `name` probably meant: a sibling overload or a near spelling.
std::string nearest_name(std::string_view name, const std::vector<std::string_view>& names);

/// A warning for each of the `names` in a user's `file` that is not `known`: it would otherwise do nothing, in silence.
std::vector<std::string> unknown_names(const std::string& file, const std::vector<std::string>& names,
                                       const std::vector<std::string_view>& known);

/// Why a release lacks an operator, or else where its callers might go.
struct Loss {
  std::optional<BaseType> dropped_type;  ///< It went with a whole type, as the named-tensor ones did with `Dimname`.
  std::string nearest;
};

/// One for each of `lost`.
std::vector<Loss> explain_losses(const std::vector<const Schema*>& lost, const std::vector<const Schema*>& remaining);

}  // namespace tora::schema

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tora/schema/schema.hpp"

// Which ports of a node mean the same in two releases.
namespace tora::targets {

/// The name of a result's port: its own, or `output_N`.
std::string result_name(const schema::Schema& schema, std::size_t index);

/// The default of one element of a split argument. Nothing if the argument's default has no such element, as with
/// `int[2] stride=[]`, which applies only if all its ports are unset.
std::optional<std::int64_t> default_of_element(const schema::Argument& argument, std::size_t element);

/// Ports of one operation that are known to keep their meaning: the new name by the old one.
using Renames = std::map<std::string, std::string, std::less<>>;

/// What became of one old argument or result. At most one of the two is set.
struct Counterpart {
  std::optional<std::size_t> same;   ///< The new one that is known to mean the same.
  std::optional<std::size_t> maybe;  ///< A new one in its place, which may as well be another value.
};

struct Counterparts {
  std::vector<Counterpart> arguments;
  std::vector<Counterpart> results;
};

/// Pairs the old ports with the new ones: by `decided`, by name, or by config/renames.yaml. An unnamed result is paired
/// by the argument that it returns, or by its position if no result comes, goes or moves.
Counterparts counterparts(const schema::Schema& before, const schema::Schema& after, const Renames& decided = {});

}  // namespace tora::targets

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

/// What the port of one element of a split argument has while it is unset. Nothing unless the default has that element:
/// `int[2] stride=[]` stands only where all the ports are unset.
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

/// A port stays the same by its name, by `decided` or by config/renames.yaml. An unnamed result does by the argument
/// that it returns, or by its position while no result comes, goes or moves.
Counterparts counterparts(const schema::Schema& before, const schema::Schema& after, const Renames& decided = {});

}  // namespace tora::targets

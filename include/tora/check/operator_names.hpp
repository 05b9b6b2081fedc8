#pragma once

#include <ranges>

#include "tora/install/install.hpp"
#include "tora/schema/source.hpp"

// Finding operators by their names, without a parse of the headers.
namespace tora::check {

/// ATen's operators, from ATen/RegistrationDeclarations.h. None if the release lacks that header.
schema::Entries listed_operators(const install::Install& install);

/// The items of a map by operators' names that have this base name: `add.Tensor` and `add.out` for `add`.
template <class Map>
auto overloads_in(const Map& by_name, std::string_view base) {
  const auto first = by_name.lower_bound(base);
  auto end = first;
  while (end != by_name.end() && schema::base_name(end->first) == base) ++end;
  return std::ranges::subrange(first, end);
}

/// The base name of the operator that a generated C++ function is named for: `empty` for `empty_symint_outf`.
std::string_view base_name_of_function(std::string_view function);

}  // namespace tora::check

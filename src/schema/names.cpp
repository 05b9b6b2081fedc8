#include "tora/schema/names.hpp"

#include <algorithm>
#include <iterator>

#include "tora/schema/schema.hpp"
#include "tora/support/text.hpp"

namespace tora::schema {
namespace {

std::string nearest_base(std::string_view base, const std::vector<std::string_view>& bases) {
  // An operator that moves into a module keeps its name as a suffix, as `qr` did in `linalg_qr`.
  const std::string suffix = "_" + std::string(base);
  std::string_view moved;
  for (const std::string_view other : bases) {
    if (other == base) return std::string(base);
    const bool shorter = moved.empty() || other.size() < moved.size();
    if (other.ends_with(suffix) && !other.starts_with('_') && shorter) moved = other;
  }
  return moved.empty() ? nearest(base, bases) : std::string(moved);
}

}  // namespace

std::string nearest_name(std::string_view name, const std::vector<std::string_view>& names) {
  std::vector<std::string_view> bases;
  std::ranges::transform(names, std::back_inserter(bases), base_name);
  const std::string base = nearest_base(base_name(name), bases);
  std::vector<std::string_view> overloads;
  std::ranges::copy_if(names, std::back_inserter(overloads),
                       [&](std::string_view other) { return base_name(other) == base; });
  if (overloads.empty()) return nearest(name, names);
  const std::string overload = nearest(base + std::string(name.substr(base_name(name).size())), overloads);
  return overload.empty() ? std::string(overloads.front()) : overload;
}

}  // namespace tora::schema

#include "tora/schema/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <unordered_set>

#include "tora/support/hash.hpp"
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

std::vector<std::string> unknown_names(const std::string& file, const std::vector<std::string>& names,
                                       const std::vector<std::string_view>& known) {
  if (names.empty()) return {};
  constexpr std::size_t most_warnings = 20;
  const std::unordered_set<std::string_view> lookup(known.begin(), known.end());
  std::vector<std::string> warnings;
  std::size_t unknown = 0;
  for (const std::string& name : names) {
    if (lookup.contains(name) || ++unknown > most_warnings) continue;
    const std::string guess = nearest_name(name, known);
    warnings.push_back(fmt::format("{}: there is no operation '{}'{}", file, name,
                                   guess.empty() ? "" : "; did you mean '" + guess + "'?"));
  }
  if (unknown > most_warnings)
    warnings.push_back(fmt::format("{}: and {} more", file, with_commas(unknown - most_warnings)));
  return warnings;
}

std::vector<Loss> explain_losses(const std::vector<const Schema*>& lost, const std::vector<const Schema*>& remaining) {
  if (lost.empty()) return {};
  std::set<BaseType> types;
  std::set<std::string_view> bases;
  std::vector<std::string> names;
  for (const Schema* kept : remaining) {
    for (const Argument& argument : kept->arguments) types.insert(argument.type.base);
    bases.insert(kept->base);
    names.push_back(kept->name());
  }

  // A feature also has helpers without its type. They are known by a first word that they share with one that has
  // it, where both names are gone altogether: `align_as` goes with `align_to`.
  const auto first_word = [&](const Schema& gone) {
    return bases.contains(gone.base) ? "" : split(gone.base, "_").front();
  };
  std::vector<Loss> losses(lost.size());
  std::map<std::string_view, BaseType> types_by_word;
  for (std::size_t i = 0; i < lost.size(); ++i) {
    for (const Argument& argument : lost[i]->arguments) {
      if (types.contains(argument.type.base)) continue;
      losses[i].dropped_type = argument.type.base;
      if (!first_word(*lost[i]).empty()) types_by_word[first_word(*lost[i])] = argument.type.base;
    }
  }
  const std::vector<std::string_view> candidates(names.begin(), names.end());
  constexpr std::size_t most_searches = 200;  // Each reads every name.
  std::size_t searches = 0;
  for (std::size_t i = 0; i < lost.size(); ++i) {
    if (losses[i].dropped_type) continue;
    if (const auto shared = types_by_word.find(first_word(*lost[i])); shared != types_by_word.end()) {
      losses[i].dropped_type = shared->second;
    } else if (++searches <= most_searches) {
      losses[i].nearest = nearest_name(lost[i]->name(), candidates);
    }
  }
  return losses;
}

std::string NodeId::uuid() const {
  std::string text = to_hex(bytes);
  for (const std::size_t dash : {20U, 16U, 12U, 8U}) text.insert(dash, "-");
  return text;
}

std::string canonical_signature(const Schema& schema) {
  const auto declaration = [](const Argument& argument) { return to_string(argument.type) + " " + argument.name; };
  return schema.name() + "(" + join(schema.arguments, ",", declaration) + ") -> " + results_to_string(schema);
}

NodeId node_id(const Schema& schema) {
  NodeId id;
  std::copy_n(sha1(canonical_signature(schema)).begin(), id.bytes.size(), id.bytes.begin());
  id.bytes[6] = static_cast<std::uint8_t>((id.bytes[6] & 0x0FU) | 0x50U);  // UUID version 5
  id.bytes[8] = static_cast<std::uint8_t>((id.bytes[8] & 0x3FU) | 0x80U);  // RFC 4122 variant
  return id;
}

std::string class_name(const Schema& schema, const NodeId& id) {
  return title_case(schema.name(), "") + "Processor_" + to_hex(id.bytes);
}

}  // namespace tora::schema

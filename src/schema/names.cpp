#include "tora/schema/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <unordered_set>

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

/// The arguments of `a` that `b` lacks.
std::vector<std::string> arguments_only_in(const Schema& a, const Schema& b) {
  std::vector<std::string> texts;
  for (const Argument& argument : a.arguments) {
    const auto is_alike = [&](const Argument& other) {
      return other.name == argument.name && other.type.shape() == argument.type.shape();
    };
    if (std::ranges::none_of(b.arguments, is_alike)) texts.push_back("'" + to_string(argument) + "'");
  }
  return texts;
}

/// Lower for an overload that would take the calls of `gone` with fewer edits.
std::size_t distance_between(const Schema& gone, const Schema& kept) {
  const auto lacks_name = [&](const Argument& argument) {
    return std::ranges::count(kept.arguments, argument.name, &Argument::name) == 0;
  };
  const auto lacks_list = [&](const Argument& argument) {
    const auto twin = std::ranges::find(kept.arguments, argument.name, &Argument::name);
    return twin != kept.arguments.end() && twin->type.is_list() != argument.type.is_list();
  };
  return (gone.is_out() != kept.is_out() ? 100 : 0) + (gone.results.size() != kept.results.size() ? 10 : 0) +
         arguments_only_in(gone, kept).size() + arguments_only_in(kept, gone).size() +
         static_cast<std::size_t>(std::ranges::count_if(gone.arguments, lacks_name) +
                                  std::ranges::count_if(gone.arguments, lacks_list));
}

std::string difference_between(const Schema& gone, const Schema& kept) {
  const std::string dropped = join(arguments_only_in(gone, kept), ", ");
  const std::string added = join(arguments_only_in(kept, gone), ", ");
  std::string text = fmt::format("It takes {} in place of {}", added, dropped);
  if (dropped.empty()) text = "It also takes " + added;
  if (added.empty()) text = "It does not take " + dropped;
  if (dropped.empty() && added.empty()) {
    const bool in_order = std::ranges::equal(gone.arguments, kept.arguments, {}, &Argument::name, &Argument::name);
    text = in_order ? "It takes the same arguments" : "It takes the same arguments in another order";
  }
  return text + (gone.results.size() == kept.results.size() ? "." : ", and returns " + results_to_string(kept) + ".");
}

}  // namespace

std::string_view plain_name(std::string_view spelling) {
  spelling = trim(spelling);
  for (const char* prefix : {"torch.ops.aten.", "aten.", "aten::", "at::"}) spelling = without_prefix(spelling, prefix);
  return without_suffix(spelling, ".default");
}

bool is_internal(std::string_view name) {
  return name.starts_with('_') || Schema{.base = std::string(split(base_name(name), "::").back())}.is_internal();
}

std::string nearest_name(std::string_view name, const std::vector<std::string_view>& names) {
  std::vector<std::string_view> bases;
  std::ranges::transform(names, std::back_inserter(bases), base_name);
  const std::string base = nearest_base(base_name(name), bases);
  std::vector<std::string_view> overloads;
  std::ranges::copy_if(names, std::back_inserter(overloads),
                       [&](std::string_view other) { return base_name(other) == base; });
  if (base.empty() || overloads.empty()) return nearest(name, names);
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
    const std::string step = guess.empty() ? "correct that name, or remove it" : "did you mean '" + guess + "'?";
    warnings.push_back(fmt::format("{}: there is no operation '{}'; {}", file, name, step));
  }
  if (unknown > most_warnings)
    warnings.push_back(fmt::format("{}: and {} more such names", file, with_commas(unknown - most_warnings)));
  return warnings;
}

bool is_pytorchs_namespace(std::string_view name) {
  constexpr std::string_view all =
      "aten prim prims quantized _quantized quantization c10d _c10d_functional _c10d_functional_autograd _dtensor "
      "symm_mem profiler sparse mkl mkldnn mkldnn_prepacked onednn prepacked inductor inductor_prims fsdp "
      "static_runtime";
  return is_among(name, all);
}

std::vector<Loss> explain_losses(const std::vector<const Schema*>& lost, const std::vector<const Schema*>& remaining) {
  if (lost.empty()) return {};
  std::set<BaseType> types;
  std::map<std::string_view, std::vector<const Schema*>> bases;
  for (const Schema* kept : remaining) {
    for (const Argument& argument : kept->arguments) types.insert(argument.type.base);
    bases[kept->base].push_back(kept);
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
  std::vector<std::string_view> candidates;
  candidates.reserve(remaining.size());
  for (const Schema* kept : remaining) candidates.emplace_back(kept->base);
  constexpr std::size_t most_searches = 200;  // Each reads every name.
  std::size_t searches = 0;
  for (std::size_t i = 0; i < lost.size(); ++i) {
    const Schema& gone = *lost[i];
    if (const auto shared = types_by_word.find(first_word(gone));
        shared != types_by_word.end() && !losses[i].dropped_type)
      losses[i].dropped_type = shared->second;
    // A feature that is gone has no successor under another name.
    auto overloads = bases.find(gone.base);
    if (overloads == bases.end() && !losses[i].dropped_type && ++searches <= most_searches)
      overloads = bases.find(nearest_base(gone.base, candidates));
    if (overloads == bases.end()) continue;
    const Schema& best =
        *std::ranges::min(overloads->second, {}, [&](const Schema* kept) { return distance_between(gone, *kept); });
    losses[i].nearest = best.name();
    losses[i].difference = difference_between(gone, best);
  }
  return losses;
}

}  // namespace tora::schema

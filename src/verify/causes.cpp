#include "tora/verify/causes.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "tora/schema/names.hpp"
#include "tora/support/text.hpp"

namespace tora::verify {

void explain_losses(const std::vector<Loss>& losses, const std::vector<const schema::Schema*>& remaining) {
  if (losses.empty()) return;
  std::set<schema::BaseType> types;
  std::set<std::string_view> bases;
  std::vector<std::string> names;
  for (const schema::Schema* kept : remaining) {
    for (const schema::Argument& argument : kept->arguments) types.insert(argument.type.base);
    bases.insert(kept->base);
    names.push_back(kept->name());
  }

  // A feature also has helpers without its type. They are known by a first word that they share with one that has
  // it, where both names are gone altogether: `align_as` goes with `align_to`.
  const auto first_word = [](const schema::Schema& lost) { return split(lost.base, "_").front(); };
  std::map<std::string_view, std::string> causes_by_word;
  for (const auto& [lost, finding] : losses) {
    for (const schema::Argument& argument : lost->arguments) {
      if (types.contains(argument.type.base)) continue;
      const bool named = argument.type.base == schema::BaseType::Dimname;
      finding->cause = fmt::format("This release has dropped the type {}{}.", name_of(argument.type.base),
                                   named ? " (named tensors)" : "");
      if (!bases.contains(lost->base) && !first_word(*lost).empty()) causes_by_word[first_word(*lost)] = finding->cause;
    }
  }
  const std::vector<std::string_view> candidates(names.begin(), names.end());
  constexpr std::size_t most_searches = 200;  // Each reads every name.
  std::size_t searches = 0;
  for (const auto& [lost, finding] : losses) {
    if (!finding->cause.empty()) continue;
    if (const auto shared = causes_by_word.find(first_word(*lost));
        shared != causes_by_word.end() && !bases.contains(lost->base)) {
      finding->cause = shared->second;
    } else if (++searches <= most_searches) {
      const std::string nearest = schema::nearest_name(lost->name(), candidates);
      if (!nearest.empty()) finding->message += fmt::format(" The nearest name is '{}'.", nearest);
    }
  }
}

}  // namespace tora::verify

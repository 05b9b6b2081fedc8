#include "tora/check/mends.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tora::check {

void Evidence::add(Evidence more) {
  std::ranges::move(more.errors, std::back_inserter(errors));
  unparsed.merge(more.unparsed);
  for (auto& [place, names] : more.meanings) meanings[place].merge(names);
  for (auto& [line, calls] : more.old_calls) old_calls[line].merge(calls);
  for (auto& [release, functions] : more.own_functions) own_functions[release].merge(functions);
  plain_calls.merge(more.plain_calls);
}

std::vector<Edit> Mend::all_edits() const {
  std::vector<Edit> all = includes;
  all.insert(all.end(), edits.begin(), edits.end());
  std::ranges::sort(all);
  return all;
}

std::string Repair::summary() const {
  NameSet files;
  for (const Edit& edit : edits) files.insert(edit.file);
  return fmt::format("{}; {} left{}",
                     fixed == 0 ? "nothing" : count_of(fixed, "place") + " in " + count_of(files.size(), "file"),
                     left == 0 ? "no broken line is" : count_of(left, "broken line") + (left == 1 ? " is" : " are"),
                     has_unchecked ? ", but some input is unchecked" : "");
}

}  // namespace tora::check

#include <re2/re2.h>

#include "judges.hpp"

namespace tora::check {

bool suggests_operators(std::string_view key) {
  static const RE2 word("(^|[_ -])(ops|operators|operations)($|[_ -])|[a-z](Ops|Operators)$");
  return RE2::PartialMatch(std::string(key), word);
}

Outcome judge_list(const List& list, const Upgrade& upgrade) {
  Outcome outcome;
  const OperatorFates fates(upgrade);
  const bool has_operators = judge_entries(list, fates, upgrade, outcome);
  const bool has_nodes = judge_nodes(list, fates, upgrade, outcome);
  if (list.disabled != 0)
    outcome.ignored.push_back({list.file, "No code is made for " + count_of(list.disabled, "operation") + " in it."});
  if (has_operators || has_nodes || !outcome.unchecked.empty()) return outcome;
  outcome.unchecked.push_back(
      {list.file,
       list.nodes.empty()
           ? "It was taken for a list, but it names no operator of these releases."
           : "It was taken for a saved graph, since it has UUIDs, but none is that of a node of these releases.",
       "Name source, a binary, a list of operators or a saved graph."});
  return outcome;
}

}  // namespace tora::check

// The rules of `check --stable`, each with its text and its judgement.
#include <fmt/format.h>

#include "rule_list.hpp"

namespace tora::rules {
namespace {

std::string remedy_for(const UnstableUse& use) {
  const std::string advice = use.advice.empty() ? "" : " " + use.advice;
  if (use.equivalent.empty()) return "It has no stable equivalent, so it needs a person." + advice;
  return fmt::format("Its equivalent is {}, stable since {}. {}{}", use.equivalent, use.since,
                     use.is_portable ? "--fix can port it." : "This use needs a person.", advice);
}

}  // namespace

void add_stable_rules(RuleList& rule) {
  using namespace level;

  rule({.id = "unstable-use",
        .severity = error,
        .meaning = "With --stable: the code uses something that is outside the stable ABI.",
        .remedy = "Use its stable equivalent. --fix writes those that it can."},
       [](const UnstableUse& use) -> Ruling {
         return Impact{.message = fmt::format("{} is outside the stable ABI ({}).", use.name, use.kind),
                       .remedy = remedy_for(use)};
       });

  rule({.id = "stable-later",
        .severity = error,
        .meaning = "With --stable: the code uses something that is stable only from a later version on.",
        .remedy = "Target that version, or put the use under a guard for TORCH_FEATURE_VERSION."},
       [](const StableLater& use) -> Ruling {
         return Impact{use.since.empty() ? fmt::format("{} is not yet in {}.", use.name, use.target)
                                         : fmt::format("{} is stable only from {} on, and the target is {}.", use.name,
                                                       use.since, use.target)};
       });

  rule({.id = "stable-spelling",
        .severity = note,
        .meaning = "With --stable: a name is header-only, but the stable ABI promises it in another namespace.",
        .remedy = "Write it as the stable headers do. --fix does that with the rest of a port."},
       [](const UnstableSpelling& use) -> Ruling {
         return Impact{fmt::format("{} is header-only, and its stable name is {}.", use.name, use.spelling)};
       });

  rule({.id = "port-fails",
        .severity = error,
        .meaning = "With --stable --fix: a line would fail after the port, so no file was edited.",
        .remedy = "Rewrite the line so that it needs no more than the stable ABI has, then run --fix again."},
       [](const PortFails& line) -> Ruling {
         return Impact{.message = "The port would fail here: " + line.message,
                       .remedy = line.is_skipped ? "Name a compile database that has a command for each configuration. "
                                                   "Or pass --allow-unchecked, and port these lines by hand."
                                                 : ""};
       });
}

}  // namespace tora::rules

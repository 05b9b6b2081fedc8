#include "tora/verify/overloads.hpp"

#include <algorithm>

#include "tora/rules/finding.hpp"
#include "tora/verify/compare.hpp"

namespace tora::verify {
namespace {

using api::Entity;

bool same_type(const api::Parameter& a, const api::Parameter& b) { return equivalent(a.type, b.type); }

}  // namespace

const Entity* nearest_declaration(const Entity& expected, const api::Index& index) {
  std::vector<const Entity*> candidates;
  for (const Entity& candidate : index.declarations(expected.name.leaf)) {
    if (candidate.is_method() != expected.is_method()) continue;
    // Overload resolution would pick this one, whatever the others are.
    if (candidate.name == expected.name && std::ranges::equal(candidate.parameters, expected.parameters, same_type))
      return &candidate;
    candidates.push_back(&candidate);
  }
  const auto distance = [&](const Entity* candidate) {
    std::size_t total = 0;
    for (const rules::Finding& finding : rules::judge_for_audit(compare_signatures(expected, *candidate))) {
      const auto* added = std::get_if<rules::ArgumentAdded>(&finding.change.what);
      const std::size_t weight = added != nullptr && added->can_be_left_out ? 100 : 300;
      total += finding.severity == rules::Severity::Error ? weight : 1;
    }
    return total;
  };
  return candidates.empty() ? nullptr : std::ranges::min(candidates, {}, distance);
}

const Entity* find_declaration(const Entity& expected, const api::Index& index) {
  const Entity* nearest = nearest_declaration(expected, index);
  return nearest != nullptr && !has_error(rules::judge_for_audit(compare_signatures(expected, *nearest))) ? nearest
                                                                                                          : nullptr;
}

const Entity* rival_of(const Entity& chosen, const api::Index& index) {
  for (const Entity& other : index.declarations(chosen.name.leaf)) {
    const std::size_t count = chosen.parameters.size();
    if (other.name == chosen.name && other.parameters.size() > count && !other.parameters[count].default_text.empty() &&
        std::equal(chosen.parameters.begin(), chosen.parameters.end(), other.parameters.begin(), same_type)) {
      return &other;
    }
  }
  return nullptr;
}

}  // namespace tora::verify

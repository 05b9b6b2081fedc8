#include "tora/verify/overloads.hpp"

#include <algorithm>

#include "tora/verify/compare.hpp"

namespace tora::verify {
namespace {

using api::Declaration;

bool same_type(const api::Parameter& a, const api::Parameter& b) { return equivalent(a.type, b.type); }

}  // namespace

const Declaration* nearest_declaration(const Declaration& expected, const api::Index& index) {
  std::vector<const Declaration*> candidates;
  for (const Declaration& candidate : index.declarations(expected.name)) {
    if (candidate.is_method() != expected.is_method()) continue;
    // Overload resolution would pick this one, whatever the others are.
    if (candidate.scope != Declaration::Scope::TensorBase &&
        std::ranges::equal(candidate.parameters, expected.parameters, same_type))
      return &candidate;
    candidates.push_back(&candidate);
  }
  const auto distance = [&](const Declaration* candidate) {
    std::size_t total = 0;
    for (const Finding& finding : compare_signatures(expected, *candidate)) {
      const std::size_t weight = finding.rule == Rule::ArgumentAdded ? 100 : 300;
      total += finding.severity == Severity::Error ? weight : 1;
    }
    return total;
  };
  return candidates.empty() ? nullptr : std::ranges::min(candidates, {}, distance);
}

const Declaration* find_declaration(const Declaration& expected, const api::Index& index) {
  const Declaration* nearest = nearest_declaration(expected, index);
  return nearest != nullptr && !has_error(compare_signatures(expected, *nearest)) ? nearest : nullptr;
}

const Declaration* rival_of(const Declaration& chosen, const api::Index& index) {
  for (const Declaration& other : index.declarations(chosen.name)) {
    const std::size_t count = chosen.parameters.size();
    if (other.scope == chosen.scope && other.parameters.size() > count &&
        !other.parameters[count].default_text.empty() &&
        std::equal(chosen.parameters.begin(), chosen.parameters.end(), other.parameters.begin(), same_type)) {
      return &other;
    }
  }
  return nullptr;
}

}  // namespace tora::verify

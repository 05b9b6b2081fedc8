#include "tora/emit/c_selection.hpp"

#include <algorithm>

namespace tora::emit {
namespace {

bool declares(const api::Index& index, const CMethod& method) {
  return std::ranges::any_of(index.declarations(method.method), [&](const api::Entity& declaration) {
    const std::span parameters(declaration.parameters);
    const std::size_t passed = method.takes.empty() ? 0 : 1;
    return declaration.is_method() && parameters.size() >= passed &&
           (passed == 0 || parameters[0].type.short_name() == method.takes) &&
           (parameters.size() == passed || !parameters[passed].default_text.empty());
  });
}

}  // namespace

void reconcile(verify::Audit& audit, CPlan& plan, const api::Index* index, const catalog::Selector& selector) {
  for (verify::Operation& operation : audit.operations) {
    if (!operation.is_emitted()) continue;
    const COperation& planned = plan.operations.at(operation.entry.name);
    if (planned.wrappers.empty()) operation.left_out = planned.problem;
  }
  for (CMethod& method : plan.methods) {
    if (const catalog::Selection selection = selector.select(method.method, nullptr); !selection.selected) {
      method.left_out = "not selected: " + selection.why;
    } else if (index != nullptr && !declares(*index, method)) {
      method.left_out = "the headers do not declare this method";
    }
  }
}

void limit_methods(CPlan& plan, std::size_t most) {
  std::size_t kept = 0;
  for (CMethod& method : plan.methods) {
    if (method.left_out.empty() && ++kept > most) method.left_out = "past --max";
  }
}

}  // namespace tora::emit

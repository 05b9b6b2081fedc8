#include "tora/targets/target.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/support/text.hpp"
#include "tora/verify/lowering.hpp"

namespace tora::targets {

std::vector<const Description*> by_audience() {
  std::vector<const Description*> sorted(descriptions().begin(), descriptions().end());
  std::ranges::sort(sorted, {}, &Description::audience);
  return sorted;
}

rules::Audiences audiences() {
  rules::Audiences names;
  for (const Description* target : by_audience()) names.push_back(target->audience);
  return names;
}

const Description& find_target(std::string_view name) {
  for (const Description* target : descriptions()) {
    if (target->name == name) return *target;
  }
  throw input_error(
      {}, fmt::format("there is no target '{}'", name),
      "The targets are " + join(descriptions(), ", ", [](const Description* target) { return target->name; }) + ".");
}

Targets make_targets(const Settings& settings) {
  Targets made;
  for (const Description* target : descriptions()) made.emplace_back(target, target->make(settings));
  return made;
}

std::size_t Choice::emitted() const { return static_cast<std::size_t>(std::ranges::count(left_out, "")); }

Choice choose(const verify::Audit& audit, std::size_t max,
              const std::function<std::string(const verify::Operation&)>& objection) {
  Choice choice;
  std::size_t kept = 0;
  for (const verify::Operation& operation : audit.operations) {
    std::string& reason = choice.left_out.emplace_back();
    if (!operation.selection.selected) {
      reason = "not selected: " + operation.selection.why;
    } else if (!operation.verdict.declaration) {
      const auto error = std::ranges::max_element(operation.verdict.findings, {}, &rules::Finding::severity);
      reason = fmt::format("{}: {}", name_of(operation.verdict.status), error->gist);
    } else {
      reason = verify::binding_problem(operation.entry.op->schema);
      if (reason.empty() && objection) reason = objection(operation);
    }
    if (reason.empty() && ++kept > max) reason = fmt::format("past --max {}", max);
  }
  return choice;
}

Callee callee_of(const verify::Operation& operation) {
  const verify::Verdict& verdict = operation.verdict;
  const api::Entity& declaration = verdict.shortcut ? *verdict.shortcut : verdict.declaration.value();
  Callee callee{declaration.at.file, declaration.name.text()};
  for (const api::Parameter& parameter : declaration.parameters) callee.types.push_back(parameter.type);
  if (declaration.is_method()) {
    const std::size_t self = operation.entry.op->schema.self().value();
    callee.header = "ATen/core/Tensor.h";
    callee.function = declaration.name.leaf;
    callee.receiver = self;
    callee.types.insert(callee.types.begin() + static_cast<std::ptrdiff_t>(self),
                        {.name = "at::Tensor", .reference = api::Type::Reference::Lvalue});
  }
  return callee;
}

}  // namespace tora::targets

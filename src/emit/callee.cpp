#include "callee.hpp"

namespace tora::emit {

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

}  // namespace tora::emit

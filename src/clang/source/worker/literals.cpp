#include <clang/AST/DeclCXX.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <re2/re2.h>

#include "uses.hpp"

namespace tora::clang {
namespace {

using Role = api::Literal::Role;
using llvm::dyn_cast;

/// The one string that an argument comes from, through conversions, wrappers and constants.
const cc::StringLiteral* literal_in(const cc::Stmt* code, int steps = 16) {
  if (code == nullptr || steps == 0 || llvm::isa<cc::CXXOperatorCallExpr, cc::AbstractConditionalOperator>(code))
    return nullptr;
  if (const auto* literal = dyn_cast<cc::StringLiteral>(code))
    return literal->getCharByteWidth() == 1 ? literal : nullptr;
  if (const auto* name = dyn_cast<cc::DeclRefExpr>(code)) {
    const auto* variable = dyn_cast<cc::VarDecl>(name->getDecl());
    return variable != nullptr && !llvm::isa<cc::ParmVarDecl>(variable)
               ? literal_in(variable->getAnyInitializer(), steps - 1)
               : nullptr;
  }
  for (const cc::Stmt* part : code->children()) {
    if (const cc::StringLiteral* literal = literal_in(part, steps - 1)) return literal;
  }
  return nullptr;
}

/// The type of the function that a kernel wraps: a pointer, a lambda, or what TORCH_FN gives. Null for a boxed one.
cc::QualType function_type_of(const cc::Expr& kernel) {
  cc::QualType type = kernel.IgnoreUnlessSpelledInSource()->getType().getCanonicalType();
  if (const cc::CXXRecordDecl* record = type->getAsCXXRecordDecl()) {
    const auto* instance = dyn_cast<cc::ClassTemplateSpecializationDecl>(record);
    if (record->isLambda()) type = record->getLambdaCallOperator()->getType();
    if (instance != nullptr && instance->getName() == "CompileTimeFunctionPointer")
      type = instance->getTemplateArgs()[0].getAsType();
  }
  if (type->isPointerType()) type = type->getPointeeType();
  return type->isFunctionProtoType() ? type : cc::QualType();
}

/// `aten::` within TORCH_LIBRARY_IMPL(aten, CPU, m), whose function has that in its name.
std::string namespace_of(const cc::FunctionDecl* caller) {
  static const RE2 block(R"(\w*TORCH_LIBRARY_(?:IMPL_init_([a-z0-9_]+)_[A-Z]\w*|(?:FRAGMENT_)?init_(\w+?)(?:_\d+)?))");
  std::string of_impl;
  std::string of_other;
  const bool is_one = caller != nullptr && RE2::FullMatch(caller->getNameAsString(), block, &of_impl, &of_other);
  return is_one ? of_impl + of_other + "::" : "";
}

}  // namespace

void LiteralLog::add(const cc::StringLiteral& literal) {
  if (literal.getCharByteWidth() == 1 && m_uses.owners().is_spelled_by_user(literal.getBeginLoc()))
    m_all.push_back(&literal);
}

void LiteralLog::add_name(api::Literal name, const cc::Expr& argument, const cc::StringLiteral& literal) {
  m_named.insert(&literal);
  name.at = m_uses.owners().site_of(argument.getBeginLoc());
  if (m_uses.owners().owner_of(argument.getBeginLoc()) == Owner::User) m_names.push_back(std::move(name));
}

void LiteralLog::add_call(const cc::FunctionDecl& callee, llvm::ArrayRef<const cc::Expr*> arguments,
                          const cc::FunctionDecl* caller) {
  const api::QualifiedName name = callee.getIdentifier() != nullptr || llvm::isa<cc::CXXConstructorDecl>(callee)
                                      ? qualified_name(callee)
                                      : api::QualifiedName();
  const auto is_one_of = [&](std::string_view leaves) { return contains(leaves, " " + name.leaf + " "); };
  const bool must_exist = is_one_of(" findSchemaOrThrow torch_call_dispatcher aoti_torch_call_dispatcher ");
  if (name.scope.starts_with("torch::jit") && is_one_of(" compile define parseIR ")) {
    for (const cc::Expr* argument : arguments) m_scripts.insert(literal_in(argument));
  }
  if (arguments.size() < 2 || !(must_exist || is_one_of(" impl OperatorName "))) return;
  const cc::StringLiteral* first = literal_in(arguments[0]);
  if (first == nullptr) return;
  const std::string text = first->getString().str();
  if (name.leaf == "impl") {
    api::Literal kernel{.role = Role::Kernel, .text = contains(text, "::") ? text : namespace_of(caller) + text};
    const cc::QualType type = name.scope == "torch::Library" ? function_type_of(*arguments.back()) : cc::QualType();
    if (const auto* function = type.isNull() ? nullptr : type->getAs<cc::FunctionProtoType>()) {
      kernel.kernel = derived_from(m_uses.describer().type(function->getReturnType()), api::Type::Kind::Function);
      for (const cc::QualType parameter : function->param_types())
        kernel.kernel->arguments.push_back(m_uses.describer().type(parameter));
    }
    add_name(std::move(kernel), *arguments[0], *first);
  } else if (const cc::StringLiteral* overload = literal_in(arguments[1])) {
    add_name({.role = must_exist ? Role::LookUp : Role::Text,
              .text = overload->getLength() == 0 ? text : text + "." + overload->getString().str()},
             *arguments[0], *first);
  }
}

void LiteralLog::add_lines(const cc::StringLiteral& literal, std::vector<api::Literal>& lines) {
  const std::string_view text = literal.getString();
  for (const std::string_view line : lines_of(text)) {
    const auto offset = static_cast<unsigned>(line.data() - text.data());
    const cc::SourceLocation place = literal.getLocationOfByte(offset, m_context.getSourceManager(),
                                                               m_context.getLangOpts(), m_context.getTargetInfo());
    const bool is_users = m_uses.owners().owner_of(place) == Owner::User;
    lines.push_back(
        {Role::Script, m_uses.owners().site_of(is_users ? place : literal.getBeginLoc()), std::string(line)});
  }
}

std::vector<api::Literal> LiteralLog::take() {
  static const RE2 name(R"(\w+::\w+(\.\w+)?(\(.*\) -> .*)?)");
  static const RE2 script(R"((?m)^\s*(def \w+\(.*|graph\(.*)$)");
  std::vector<api::Literal> all = std::move(m_names);
  std::set<const cc::StringLiteral*> done = m_named;
  for (const cc::StringLiteral* literal : m_all) {
    if (!done.insert(literal).second) continue;
    const std::string text = literal->getString().str();
    if (m_scripts.contains(literal) || RE2::PartialMatch(text, script)) {
      add_lines(*literal, all);
    } else if (RE2::FullMatch(text, name)) {
      all.push_back({Role::Text, m_uses.owners().site_of(literal->getBeginLoc()), text.substr(0, text.find('('))});
    }
  }
  return all;
}

}  // namespace tora::clang

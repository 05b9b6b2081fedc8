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
  if (code == nullptr || steps == 0 ||
      llvm::isa<cc::CXXOperatorCallExpr, cc::AbstractConditionalOperator, cc::UnaryOperator, cc::ArraySubscriptExpr>(
          code))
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

/// The function that these arguments hand over as a kernel: a pointer, a lambda or what TORCH_FN gives, perhaps within
/// a wrapper such as torch::dispatch. Null for a boxed one.
const cc::FunctionProtoType* kernel_among(llvm::ArrayRef<const cc::Expr*> arguments) {
  for (const cc::Expr* argument : arguments) {
    const cc::Expr* plain = argument->IgnoreUnlessSpelledInSource();
    if (const auto* cast = dyn_cast<cc::CXXFunctionalCastExpr>(plain))
      plain = cast->getSubExpr()->IgnoreUnlessSpelledInSource();
    cc::QualType type = plain->getType().getCanonicalType();
    if (const cc::CXXRecordDecl* record = type->getAsCXXRecordDecl()) {
      const auto* instance = dyn_cast<cc::ClassTemplateSpecializationDecl>(record);
      if (record->isLambda()) type = record->getLambdaCallOperator()->getType();
      if (instance != nullptr && instance->getName() == "CompileTimeFunctionPointer")
        type = instance->getTemplateArgs()[0].getAsType();
    }
    const auto* function = (type->isPointerType() ? type->getPointeeType() : type)->getAs<cc::FunctionProtoType>();
    if (const auto* wrapper = dyn_cast<cc::CallExpr>(plain); wrapper != nullptr && function == nullptr)
      function = kernel_among({wrapper->getArgs(), wrapper->getNumArgs()});
    if (const auto* wrapper = dyn_cast<cc::CXXConstructExpr>(plain); wrapper != nullptr && function == nullptr)
      function = kernel_among({wrapper->getArgs(), wrapper->getNumArgs()});
    if (function != nullptr) return function;
  }
  return nullptr;
}

std::optional<api::Type> type_of(const cc::FunctionProtoType* function, Describer& describer) {
  if (function == nullptr) return std::nullopt;
  api::Type type = derived_from(describer.type(function->getReturnType()), api::Type::Kind::Function);
  for (const cc::QualType parameter : function->param_types()) type.arguments.push_back(describer.type(parameter));
  return type;
}

std::string with_overload(const cc::StringLiteral& name, const cc::StringLiteral& overload) {
  return name.getString().str() + (overload.getLength() == 0 ? "" : "." + overload.getString().str());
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

void LiteralLog::add(const cc::StringLiteral& literal, const cc::FunctionDecl* within) {
  if (literal.getCharByteWidth() == 1 && m_uses.owners().is_spelled_by_user(literal.getBeginLoc()))
    m_all.emplace_back(&literal, within);
}

void LiteralLog::add_name(api::Literal name, const cc::Expr& argument, const cc::StringLiteral& literal) {
  m_named.insert(m_uses.owners().site_of(literal.getBeginLoc()));
  name.at = m_uses.owners().site_of(argument.getBeginLoc());
  if (m_uses.owners().owner_of(argument.getBeginLoc()) == Owner::User) m_names.push_back(std::move(name));
}

void LiteralLog::add_call(const cc::FunctionDecl& callee, llvm::ArrayRef<const cc::Expr*> arguments,
                          const cc::FunctionDecl* caller) {
  const api::QualifiedName name = callee.getIdentifier() != nullptr || llvm::isa<cc::CXXConstructorDecl>(callee)
                                      ? qualified_name(callee)
                                      : api::QualifiedName();
  const auto is_one_of = [&](std::string_view leaves) { return contains(leaves, " " + name.leaf + " "); };
  const bool is_in_a_wrapper = name.text() == "stable_ops::detail::call";
  const bool must_exist =
      is_in_a_wrapper || is_one_of(" findSchemaOrThrow torch_call_dispatcher aoti_torch_call_dispatcher ");
  if (name.scope.starts_with("torch::jit") && is_one_of(" compile define parseIR ")) {
    for (const cc::Expr* argument : arguments) m_scripts.insert(literal_in(argument));
  }
  if (arguments.size() < 2 || !(must_exist || is_one_of(" impl OperatorName "))) return;
  const cc::StringLiteral* first = literal_in(arguments[0]);
  if (first == nullptr) {
    if (name.leaf == "impl") m_registrars.insert(caller);
  } else if (is_in_a_wrapper && caller != nullptr && !caller->isUsed()) {
    m_named.insert(m_uses.owners().site_of(first->getBeginLoc()));
  } else if (name.leaf == "impl") {
    const std::string text = first->getString().str();
    const cc::FunctionProtoType* kernel =
        name.scope == "torch::Library" ? kernel_among(arguments.drop_front()) : nullptr;
    add_name({Role::Kernel,
              {},
              contains(text, "::") ? text : namespace_of(caller) + text,
              type_of(kernel, m_uses.describer())},
             *arguments[0], *first);
  } else if (const cc::StringLiteral* overload = literal_in(arguments[1])) {
    add_name({must_exist ? Role::LookUp : Role::Text, {}, with_overload(*first, *overload)}, *arguments[0], *first);
  }
}

void LiteralLog::add_typed(const cc::CXXMemberCallExpr& call) {
  const cc::CXXMethodDecl* method = call.getMethodDecl();
  if (method == nullptr || method->getIdentifier() == nullptr || method->getName() != "typed" ||
      method->getTemplateSpecializationArgs() == nullptr || !m_uses.describer().is_libtorchs(*method))
    return;
  const cc::Expr* handle = call.getImplicitObjectArgument()->IgnoreUnlessSpelledInSource();
  const auto* variable = llvm::dyn_cast_or_null<cc::VarDecl>(handle->getReferencedDeclOfCallee());
  if (variable != nullptr && variable->hasInit()) handle = variable->getInit()->IgnoreUnlessSpelledInSource();
  const auto* look_up = dyn_cast<cc::CallExpr>(handle);
  if (look_up == nullptr || look_up->getNumArgs() != 2) return;
  const cc::StringLiteral* name = literal_in(look_up->getArg(0));
  const cc::StringLiteral* overload = literal_in(look_up->getArg(1));
  if (name == nullptr || overload == nullptr) return;
  const auto* function = method->getTemplateSpecializationArgs()->get(0).getAsType()->getAs<cc::FunctionProtoType>();
  add_name({Role::LookUp, {}, with_overload(*name, *overload), type_of(function, m_uses.describer())},
           *look_up->getArg(0), *name);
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
  std::set<std::pair<api::Site, std::string>> done;
  for (const auto& [literal, within] : m_all) {
    const api::Site site = m_uses.owners().site_of(literal->getBeginLoc());
    const std::string text = literal->getString().str();
    if (m_named.contains(site) || !done.emplace(site, text).second) continue;
    // A function that registers kernels under names that it computes may take them from any of its strings.
    const std::string whole =
        m_registrars.contains(within) && !contains(text, "::") ? namespace_of(within) + text : text;
    if (m_scripts.contains(literal) || RE2::PartialMatch(text, script)) {
      add_lines(*literal, all);
    } else if (RE2::FullMatch(whole, name)) {
      all.push_back({Role::Text, site, whole.substr(0, whole.find('('))});
    }
  }
  return all;
}

}  // namespace tora::clang

#include "successors.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>

namespace tora::clang {
namespace {

/// Null unless the body is one call, with or without `return`.
const cc::CallExpr* only_call_in(const cc::Stmt* body) {
  const auto* block = llvm::dyn_cast_or_null<cc::CompoundStmt>(body);
  if (block == nullptr || block->size() != 1) return nullptr;
  const auto* result = llvm::dyn_cast<cc::ReturnStmt>(block->body_front());
  const cc::Expr* value = result != nullptr ? result->getRetValue() : llvm::dyn_cast<cc::Expr>(block->body_front());
  return value != nullptr ? llvm::dyn_cast<cc::CallExpr>(value->IgnoreUnlessSpelledInSource()) : nullptr;
}

/// What a call is made to.
struct Callee {
  std::vector<const cc::FunctionDecl*> candidates;
  llvm::ArrayRef<cc::TemplateArgumentLoc> template_arguments;
};

/// It has no candidates if the call is on another object than `this`.
Callee callee_of(const cc::CallExpr& call) {
  const cc::Expr* name = call.getCallee()->IgnoreParenImpCasts();
  if (const auto* plain = llvm::dyn_cast<cc::DeclRefExpr>(name))
    return {{plain->getDecl()->getAsFunction()}, plain->template_arguments()};
  if (const auto* member = llvm::dyn_cast<cc::MemberExpr>(name);
      member != nullptr && llvm::isa<cc::CXXThisExpr>(member->getBase()->IgnoreParenImpCasts()))
    return {{member->getMemberDecl()->getAsFunction()}, member->template_arguments()};
  const auto* open = llvm::dyn_cast<cc::OverloadExpr>(name);
  const auto* open_member = llvm::dyn_cast<cc::UnresolvedMemberExpr>(name);
  if (open == nullptr || (open_member != nullptr && !open_member->isImplicitAccess())) return {};
  Callee callee{{}, open->template_arguments()};
  for (const cc::NamedDecl* each : open->decls()) callee.candidates.push_back(each->getAsFunction());
  return callee;
}

template <class Node>
std::string printed(const Node& node, const cc::ASTContext& context) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  node.print(stream, context.getPrintingPolicy());
  return text;
}

/// With their defaults.
std::vector<std::string> template_parameters_of(const cc::FunctionDecl& function) {
  std::vector<std::string> parameters;
  if (const cc::FunctionTemplateDecl* generic = function.getDescribedFunctionTemplate()) {
    for (const cc::NamedDecl* each : *generic->getTemplateParameters())
      parameters.push_back(printed(*each, function.getASTContext()));
  }
  return parameters;
}

bool hands_on_template_arguments(const cc::FunctionDecl& forwarder, const Callee& callee) {
  const cc::FunctionTemplateDecl* generic = forwarder.getDescribedFunctionTemplate();
  if (generic == nullptr || callee.template_arguments.empty()) return callee.template_arguments.empty();
  const auto is_it = [&](const cc::TemplateArgumentLoc& argument, const cc::NamedDecl* parameter) {
    std::string text;
    llvm::raw_string_ostream stream(text);
    argument.getArgument().print(forwarder.getASTContext().getPrintingPolicy(), stream, false);
    return text == parameter->getName();
  };
  return std::ranges::equal(callee.template_arguments, generic->getTemplateParameters()->asArray(), is_it);
}

bool hands_on_arguments(const cc::FunctionDecl& forwarder, const cc::CallExpr& call) {
  const auto is_it = [](const cc::Expr* argument, const cc::ParmVarDecl* parameter) {
    argument = argument->IgnoreUnlessSpelledInSource();
    if (const auto* inner = llvm::dyn_cast<cc::CallExpr>(argument); inner != nullptr && inner->isCallToStdMove())
      argument = inner->getArg(0);
    const auto* name = llvm::dyn_cast<cc::DeclRefExpr>(argument);
    return name != nullptr && name->getDecl() == parameter && !parameter->hasDefaultArg();
  };
  return std::ranges::equal(llvm::ArrayRef(call.getArgs(), call.getNumArgs()), forwarder.parameters(), is_it);
}

}  // namespace

const cc::FunctionDecl* function_behind(const cc::FunctionDecl& forwarder) {
  const cc::FunctionDecl* pattern = forwarder.getTemplateInstantiationPattern(false);
  const cc::FunctionDecl* written = (pattern != nullptr ? pattern : &forwarder)->getDefinition();
  const cc::CallExpr* call = written != nullptr ? only_call_in(written->getBody()) : nullptr;
  if (call == nullptr) return nullptr;
  const Callee callee = callee_of(*call);
  if (!hands_on_arguments(*written, *call) || !hands_on_template_arguments(*written, callee)) return nullptr;
  const auto is_alike = [&](const cc::FunctionDecl* other) {
    if (other == nullptr || other->getIdentifier() == nullptr || other->getDeclName() == written->getDeclName())
      return false;
    // An override would make the two differ.
    for (const cc::FunctionDecl* each : {written, other}) {
      if (const auto* method = llvm::dyn_cast<cc::CXXMethodDecl>(each); method != nullptr && method->isVirtual())
        return false;
    }
    const auto type_of = [](const cc::ParmVarDecl* each) { return each->getType().getCanonicalType(); };
    // With another overload, an argument that was converted might no longer be.
    const bool has_no_rival =
        other->param_empty() ||
        other->getDeclContext()->getRedeclContext()->lookup(other->getDeclName()).isSingleResult();
    return has_no_rival && written->isCXXInstanceMember() == other->isCXXInstanceMember() &&
           written->getASTContext().hasSameType(written->getReturnType(), other->getReturnType()) &&
           std::ranges::equal(written->parameters(), other->parameters(), {}, type_of, type_of) &&
           template_parameters_of(*written) == template_parameters_of(*other);
  };
  const auto found = std::ranges::find_if(callee.candidates, is_alike);
  return found != callee.candidates.end() ? *found : nullptr;
}

}  // namespace tora::clang

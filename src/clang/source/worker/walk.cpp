// One method for each way in which code can depend on a declaration.
#include <clang/AST/RecursiveASTVisitor.h>

#include "forwarding.hpp"
#include "uses.hpp"

namespace tora::clang {
namespace {

using api::UseKind;
using llvm::dyn_cast;
using llvm::dyn_cast_or_null;
using llvm::isa;

/// Whether a class has one of libtorch's among its bases.
bool derives_from_libtorch(const cc::CXXRecordDecl& record, Describer& describer) {
  return record.hasDefinition() && !record.isDependentContext() &&
         !record.forallBases([&](const cc::CXXRecordDecl* base) { return !describer.is_libtorchs(*base); });
}

// NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): that is how Clang's visitor is extended
class Walker : public cc::RecursiveASTVisitor<Walker> {
 public:
  Walker(cc::Sema& sema, UseLog& uses, LiteralLog& literals)
      : m_sema(sema), m_uses(uses), m_describer(uses.describer()), m_literals(literals) {}

  static bool shouldVisitTemplateInstantiations() { return true; }
  static bool shouldVisitImplicitCode() { return true; }

  bool TraverseDecl(cc::Decl* declaration) {
    const auto* function = dyn_cast_or_null<cc::FunctionDecl>(declaration);
    if (function == nullptr) return RecursiveASTVisitor::TraverseDecl(declaration);
    if (!m_walked.insert(function).second) return true;
    m_uses.add_own_function(*function);
    const cc::FunctionDecl* const outer = std::exchange(m_function, function);
    const std::size_t calls = m_calls;
    RecursiveASTVisitor::TraverseDecl(declaration);
    if (function->isTemplateInstantiation() && !function->isDefaulted() && m_calls != calls)
      m_uses.add_instance(*function);
    m_function = outer;
    return true;
  }

  bool TraverseNestedNameSpecifierLoc(cc::NestedNameSpecifierLoc scope) {
    const cc::NestedNameSpecifier* name = scope.getNestedNameSpecifier();
    if (name != nullptr && name->getPrefix() != nullptr) add_name(name->getAsNamespace(), scope.getLocalBeginLoc());
    return RecursiveASTVisitor::TraverseNestedNameSpecifierLoc(scope);
  }

  bool TraverseTemplateArgumentLoc(const cc::TemplateArgumentLoc& argument) {
    if (argument.getArgument().getKind() == cc::TemplateArgument::Template)
      add_template(argument.getArgument().getAsTemplate(), argument.getTemplateNameLoc());
    return RecursiveASTVisitor::TraverseTemplateArgumentLoc(argument);
  }

  bool VisitCallExpr(cc::CallExpr* call) {
    const cc::FunctionDecl* callee = call->getDirectCallee();
    if (callee == nullptr) return note_if_postponed(*call);
    const cc::Expr* name = call->getCallee()->IgnoreParenImpCasts();
    m_callees.insert(name);
    const bool has_receiver = isa<cc::CXXOperatorCallExpr>(call) && isa<cc::CXXMethodDecl>(callee);
    const llvm::ArrayRef<const cc::Expr*> arguments(call->getArgs(), call->getNumArgs());
    cc::SourceLocation place = name->getExprLoc().isValid() ? name->getExprLoc() : call->getExprLoc();
    if (const auto* qualified = dyn_cast<cc::DeclRefExpr>(name)) place = qualified->getLocation();
    UseLog::Occurrence how{UseKind::Call, place, call->getEndLoc(), arguments.drop_front(has_receiver ? 1 : 0)};
    if (isa<cc::MemberExpr>(name)) how.object = name->getBeginLoc();
    if (isa<cc::CXXOperatorCallExpr>(call)) how.object = call->getBeginLoc();
    how.operand_of = m_operands.lookup(call);
    add_call(*callee, how, name);
    return true;
  }

  bool VisitVarDecl(cc::VarDecl* variable) {
    const cc::SourceLocation place = variable->getLocation();
    if (place.isMacroID() && variable->hasInit() && !m_uses.owners().is_spelled_by_user(place))
      m_operands[variable->getInit()->IgnoreImplicit()->IgnoreParens()] = place;
    return true;
  }

  bool VisitCXXMemberCallExpr(cc::CXXMemberCallExpr* call) {
    m_literals.add_typed(*call);
    return true;
  }

  bool VisitCXXConstructExpr(cc::CXXConstructExpr* call) {
    const cc::CXXConstructorDecl* callee = call->getConstructor();
    if (callee->isInheritingConstructor()) callee = callee->getInheritedConstructor().getConstructor();
    // A template may do the work of the copy constructor, also for an object of a derived class.
    const cc::CXXRecordDecl* given =
        call->getNumArgs() == 1 ? call->getArg(0)->getType()->getAsCXXRecordDecl() : nullptr;
    const cc::CXXRecordDecl* made = callee->getParent();
    const bool is_copy = callee->isCopyOrMoveConstructor() ||
                         (callee->getPrimaryTemplate() != nullptr && given != nullptr && given->hasDefinition() &&
                          (cc::declaresSameEntity(given, made) || given->isDerivedFrom(made)));
    add_call(*callee,
             {UseKind::Call, call->getLocation(), call->getEndLoc(), {call->getArgs(), call->getNumArgs()}, is_copy});
    if (const cc::CXXDestructorDecl* destructor = callee->getParent()->getDestructor())
      add_call(*destructor, {.kind = UseKind::Call, .name = call->getLocation(), .is_implicit = true});
    return true;
  }

  bool VisitDeclRefExpr(cc::DeclRefExpr* name) {
    add_name(dyn_cast<cc::UsingShadowDecl>(name->getFoundDecl()), name->getLocation());
    if (!m_callees.erase(name)) add_name(name->getDecl(), name->getLocation(), name);
    return true;
  }

  bool VisitMemberExpr(cc::MemberExpr* member) {
    if (!m_callees.erase(member)) add_name(member->getMemberDecl(), member->getMemberLoc(), member);
    return true;
  }

  bool VisitOverloadExpr(cc::OverloadExpr* name) {
    if (!name->getName().isIdentifier()) return true;
    for (const cc::NamedDecl* each : name->decls()) {
      if (isa<cc::UsingShadowDecl>(each)) add_name(each, name->getNameLoc());
      if (m_describer.is_libtorchs(*each->getUnderlyingDecl()))
        m_uses.add(*each->getUnderlyingDecl(),
                   {.kind = UseKind::Candidate,
                    .name = name->getNameLoc(),
                    .object = isa<cc::UnresolvedMemberExpr>(name) ? name->getBeginLoc() : cc::SourceLocation()});
    }
    return true;
  }

  bool VisitDesignatedInitExpr(cc::DesignatedInitExpr* list) {
    for (const cc::DesignatedInitExpr::Designator& each : list->designators()) {
      if (each.isFieldDesignator()) add_name(each.getFieldDecl(), each.getFieldLoc());
    }
    return true;
  }

  bool VisitInitListExpr(cc::InitListExpr* list) {
    for (const cc::Expr* value : list->inits()) {
      const auto* left_out = dyn_cast_or_null<cc::CXXDefaultInitExpr>(value);
      if (left_out != nullptr && m_describer.is_libtorchs(*left_out->getField()))
        m_uses.add(*left_out->getField(), {UseKind::Default, list->getBeginLoc()});
    }
    return true;
  }

  bool VisitTagTypeLoc(cc::TagTypeLoc type) { return add_name(type.getDecl(), type.getNameLoc()); }
  bool VisitTypedefTypeLoc(cc::TypedefTypeLoc type) { return add_alias(*type.getTypedefNameDecl(), type); }
  bool VisitUsingTypeLoc(cc::UsingTypeLoc type) { return add_alias(*type.getFoundDecl(), type); }
  bool VisitTemplateSpecializationTypeLoc(cc::TemplateSpecializationTypeLoc type) {
    return add_template(type.getTypePtr()->getTemplateName(), type.getTemplateNameLoc());
  }
  bool VisitDeducedTemplateSpecializationTypeLoc(cc::DeducedTemplateSpecializationTypeLoc type) {
    return add_template(type.getTypePtr()->getTemplateName(), type.getTemplateNameLoc());
  }

  bool VisitUsingDecl(cc::UsingDecl* borrowing) {
    for (const cc::UsingShadowDecl* each : borrowing->shadows()) {
      if (m_describer.is_libtorchs(*each->getTargetDecl()))
        m_uses.add(*each->getTargetDecl(), {UseKind::Candidate, borrowing->getLocation()});
    }
    return true;
  }
  bool VisitUsingDirectiveDecl(cc::UsingDirectiveDecl* directive) {
    return add_name(directive->getNominatedNamespace(), directive->getIdentLocation());
  }
  bool VisitNamespaceAliasDecl(cc::NamespaceAliasDecl* alias) {
    return add_name(alias->getNamespace(), alias->getTargetNameLoc());
  }

  bool VisitCXXMethodDecl(cc::CXXMethodDecl* method) {
    if (method != method->getCanonicalDecl() || isa<cc::CXXConstructorDecl, cc::CXXDestructorDecl>(method) ||
        method->isImplicit() || !derives_from_libtorch(*method->getParent(), m_describer))
      return true;
    const cc::CXXMethodDecl* base = method;
    while (!m_describer.is_libtorchs(*base) && base->size_overridden_methods() != 0)
      base = *base->begin_overridden_methods();
    const cc::Stmt* body = method->doesThisDeclarationHaveABody() ? method->getBody() : nullptr;
    m_uses.add(m_describer.is_libtorchs(*base) ? *base : *method,
               {UseKind::Override, method->getLocation(), body != nullptr ? body->getBeginLoc() : method->getEndLoc()});
    return true;
  }

  // Two values of one enumeration become integers to be compared, which depends on no number.
  bool VisitBinaryOperator(cc::BinaryOperator* comparison) {
    const cc::QualType left = comparison->getLHS()->IgnoreParenImpCasts()->getType().getCanonicalType();
    const cc::QualType right = comparison->getRHS()->IgnoreParenImpCasts()->getType().getCanonicalType();
    if (left.getTypePtr() == right.getTypePtr()) m_promotions.insert({comparison->getLHS(), comparison->getRHS()});
    return true;
  }
  bool VisitSwitchStmt(cc::SwitchStmt* choice) {
    if (choice->getCond() == nullptr || !choice->getCond()->IgnoreParenImpCasts()->getType()->isEnumeralType())
      return true;
    m_promotions.insert(choice->getCond());
    for (const cc::SwitchCase* each = choice->getSwitchCaseList(); each != nullptr; each = each->getNextSwitchCase()) {
      const auto* label = dyn_cast<cc::CaseStmt>(each);
      if (const auto* value = label != nullptr ? dyn_cast_or_null<cc::ConstantExpr>(label->getLHS()) : nullptr)
        m_promotions.insert(value->getSubExpr());
    }
    return true;
  }

  bool VisitCastExpr(cc::CastExpr* cast) {
    const cc::Expr* operand = cast->getSubExpr()->IgnoreParenImpCasts();
    const auto* from = operand->getType()->getAs<cc::EnumType>();
    const auto* to = cast->getType()->getAs<cc::EnumType>();
    if (m_promotions.erase(cast) != 0 || cast->getCastKind() != cc::CK_IntegralCast ||
        (from == nullptr) == (to == nullptr))
      return true;
    const auto* name = dyn_cast<cc::DeclRefExpr>(operand);
    const cc::NamedDecl* target = (from != nullptr ? from : to)->getDecl();
    if (from != nullptr && name != nullptr && isa<cc::EnumConstantDecl>(name->getDecl())) target = name->getDecl();
    if (m_describer.is_libtorchs(*target)) m_uses.add(*target, {UseKind::Number, cast->getBeginLoc()});
    return true;
  }

  bool VisitStringLiteral(cc::StringLiteral* literal) {
    m_literals.add(*literal, m_function);
    return true;
  }

 private:
  api::Emission emission_of(const cc::Expr* name) const {
    const auto* plain = dyn_cast_or_null<cc::DeclRefExpr>(name);
    const auto* member = dyn_cast_or_null<cc::MemberExpr>(name);
    if ((plain != nullptr && plain->isNonOdrUse() != cc::NOUR_None) ||
        (member != nullptr && member->isNonOdrUse() != cc::NOUR_None))
      return api::Emission::Never;
    const bool is_emitted =
        m_function == nullptr || m_function->isUsed() ||
        (!m_function->isInlined() && !m_function->isTemplated() && m_function->isExternallyVisible());
    return is_emitted ? api::Emission::Emitted : api::Emission::Dormant;
  }

  /// Clang says nothing of an unknown function if an argument has an error.
  bool note_if_postponed(const cc::CallExpr& call) {
    const auto* name = dyn_cast<cc::UnresolvedLookupExpr>(call.getCallee());
    if (name != nullptr && name->getNumDecls() == 0 && call.containsErrors())
      m_uses.add_postponed(name->getName().getAsString(), name->getNameLoc());
    return true;
  }

  bool add_name(const cc::NamedDecl* target, cc::SourceLocation place, const cc::Expr* name = nullptr) {
    if (target != nullptr && m_describer.is_libtorchs(*target))
      m_uses.add(*target, {.name = place, .emission = emission_of(name)});
    if (target != nullptr && may_vary(place) && is_users(*target)) m_uses.add_meaning(place, "");
    return true;
  }

  /// Only in a macro or a template can one spelling stand for several things.
  bool may_vary(cc::SourceLocation place) const {
    return place.isMacroID() || (m_function != nullptr && m_function->isTemplateInstantiation());
  }

  bool is_users(const cc::NamedDecl& target) {
    return m_uses.owners().owner_of(target.getLocation()) == Owner::User && !m_describer.is_libtorchs(target);
  }

  void note_meaning(const cc::FunctionDecl& callee, cc::SourceLocation place) {
    if (m_describer.is_libtorchs(callee)) {
      if (may_vary(place)) m_uses.add_meaning(place, qualified_name(callee).text());
    } else if (is_users(callee) || (may_vary(place) && isa<cc::CXXMethodDecl>(callee))) {
      m_uses.add_meaning(place, "");
    }
  }

  bool add_alias(const cc::NamedDecl& alias, cc::TypeLoc type) {
    if (alias.getLocation().isValid()) m_uses.add_if_alias(alias, type);
    return add_name(&alias, type.getBeginLoc());
  }

  bool add_template(cc::TemplateName name, cc::SourceLocation place) {
    add_name(name.getAsUsingShadowDecl(), place);
    return add_name(name.getAsTemplateDecl(), place);
  }

  void add_call(const cc::FunctionDecl& callee, UseLog::Occurrence how, const cc::Expr* name = nullptr) {
    const cc::CXXConstructorDecl* made = constructor_behind(callee, how.arguments, m_sema);
    if (made != nullptr && m_describer.is_libtorchs(*made) && !made->isCopyOrMoveConstructor())
      add_call(*made, how, name);
    if (name != nullptr && callee.getIdentifier() != nullptr) note_meaning(callee, how.name);
    if (m_describer.is_libtorchs(callee)) {
      how.emission = emission_of(name);
      how.is_implicit = how.is_implicit || (m_function != nullptr && m_function->isDefaulted());
      if (m_uses.add(callee, how) && !how.is_implicit) ++m_calls;
      m_literals.add_call(callee, how.arguments, m_function);
    } else if (!isa<cc::CXXMethodDecl>(callee) && m_uses.owners().owner_of(callee.getLocation()) == Owner::User) {
      m_uses.add(callee, how);  // A new function of libtorch's may take the call over.
      if (callee.getIdentifier() != nullptr && callee.getName() == "call")
        m_literals.add_call(callee, how.arguments, m_function);
    } else {
      m_uses.add_if_binding(callee, how);
    }
  }

  cc::Sema& m_sema;
  UseLog& m_uses;
  Describer& m_describer;
  LiteralLog& m_literals;
  const cc::FunctionDecl* m_function = nullptr;
  std::size_t m_calls = 0;
  llvm::DenseSet<const cc::Decl*> m_walked;
  llvm::DenseSet<const cc::Expr*> m_callees;
  llvm::DenseMap<const cc::Expr*, cc::SourceLocation> m_operands;  ///< With the variable that keeps each.
  std::set<const cc::Expr*> m_promotions;
};
// NOLINTEND(bugprone-derived-method-shadowing-base-method)

}  // namespace

void walk(const std::vector<cc::Decl*>& declarations, cc::Sema& sema, UseLog& uses, LiteralLog& literals) {
  Walker walker(sema, uses, literals);
  for (cc::Decl* declaration : declarations) walker.TraverseDecl(declaration);
}

}  // namespace tora::clang

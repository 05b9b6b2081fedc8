#include "uses.hpp"

#include <clang/AST/DeclCXX.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Lex/MacroArgs.h>
#include <re2/re2.h>

#include <cstring>

namespace tora::clang {
namespace {

bool is_written_at(cc::SourceLocation place, const cc::NamedDecl& target, const cc::SourceManager& sources) {
  // A line may be continued right before a token.
  const char* text = sources.getCharacterData(sources.getSpellingLoc(place));
  text += std::strspn(text, "\\\r\n");
  if (const char* symbol = cc::getOperatorSpelling(target.getDeclName().getCXXOverloadedOperator()))
    return *text == *symbol || std::strncmp(text, "operator", 8) == 0;
  return target.getIdentifier() != nullptr && std::strncmp(text, target.getName().data(), target.getName().size()) == 0;
}

}  // namespace

std::size_t UseLog::number_of(const cc::NamedDecl& target) {
  const auto [known, added] = m_numbers.try_emplace(target.getCanonicalDecl(), m_usage.declarations.size());
  if (!added) return known->second;
  const api::Declaration& described = m_usage.declarations.emplace_back(m_describer.declaration(target));
  if (described.entity.is_callable()) {
    NameSet& overloads = m_usage.overloads[described.entity.name.text()];
    for (const cc::NamedDecl* sibling : target.getDeclContext()->getRedeclContext()->lookup(target.getDeclName())) {
      if (const cc::FunctionDecl* function = sibling->getUnderlyingDecl()->getAsFunction())
        overloads.insert(m_describer.signature_of(*function));
    }
  }
  return m_usage.declarations.size() - 1;
}

bool UseLog::add(const cc::NamedDecl& target, const Occurrence& how) {
  if (how.name.isInvalid() || m_owners.owner_of(how.name) != Owner::User) return false;
  api::Use use{.kind = how.kind,
               .is_spelled = !how.is_implicit && m_owners.is_spelled_by_user(how.name),
               .emission = how.emission};
  if (!use.is_spelled && how.kind != api::UseKind::Call && how.kind != api::UseKind::Name) return true;
  use.target = number_of(target);
  // What libtorch's macros use is libtorch's own business, as long as it links and is not on its way out.
  const api::Declaration& described = m_usage.declarations[use.target];
  if (!use.is_spelled && described.symbol.empty() && !described.entity.deprecation) return true;
  use.at = m_owners.site_of(how.name);
  if (use.is_spelled && how.name.isMacroID()) use.spelled_at = m_owners.spelling_of(how.name);
  use.object_bytes = m_owners.bytes_from(how.name, how.object, Owners::Side::Before);
  if (target.getDeclName().getCXXOverloadedOperator() != cc::OO_None)
    use.operand_bytes = m_owners.bytes_from(how.name, how.end, Owners::Side::After);
  use.is_written = use.is_spelled && is_written_at(how.name, target, m_owners.sources());
  if (how.operand_of.isValid()) use.operand_of = m_owners.site_of(how.operand_of);
  use.end_line = std::max(use.at.line, how.end.isValid() ? m_owners.site_of(how.end).line : 0);
  for (const cc::Expr* argument : how.arguments) {
    if (!llvm::isa<cc::CXXDefaultArgExpr>(argument))
      use.arguments.push_back(m_describer.type_name(argument->IgnoreUnlessSpelledInSource()->getType()));
  }
  m_uses.insert(std::move(use));
  return true;
}

void UseLog::add_macro(const cc::Token& name, const cc::MacroInfo& macro) {
  if (m_owners.owner_of(name.getLocation()) != Owner::User || !m_owners.is_spelled_by_user(name.getLocation())) return;
  if (name.getIdentifierInfo()->isStr("PYBIND11_MODULE"))
    m_usage.python_modules.insert(m_owners.spelling_of(name.getLocation()));
  if (m_owners.owner_of(macro.getDefinitionLoc()) != Owner::Release) return;
  const auto [known, added] = m_numbers.try_emplace(&macro, m_usage.declarations.size());
  if (added) m_usage.declarations.push_back({macro_entity(name.getIdentifierInfo()->getName().str(), macro, m_owners)});
  const api::Site site = m_owners.site_of(name.getLocation());
  api::Use use{.at = site, .end_line = site.line, .target = known->second, .is_written = true};
  if (name.getLocation().isMacroID()) use.spelled_at = m_owners.spelling_of(name.getLocation());
  m_uses.insert(std::move(use));
}

void UseLog::add_if_binding(const cc::FunctionDecl& callee, const Occurrence& how) {
  if (callee.getIdentifier() == nullptr || how.name.isInvalid() || !m_owners.is_spelled_by_user(how.name) ||
      !qualified_name(callee).scope.starts_with("pybind11"))
    return;
  std::string types = callee.getReturnType().getCanonicalType().getAsString();
  for (const cc::Expr* argument : how.arguments) {
    const cc::CXXRecordDecl* record = argument->getType()->getAsCXXRecordDecl();
    const bool is_lambda = record != nullptr && record->isLambda();
    types +=
        " " +
        (is_lambda ? record->getLambdaCallOperator()->getType() : argument->getType()).getCanonicalType().getAsString();
  }
  static const RE2 of_libtorch(R"(\b(at|c10|torch)::)");
  if (RE2::PartialMatch(types, of_libtorch)) m_usage.python_bindings.insert(m_owners.spelling_of(how.name));
}

void UseLog::add_definitions(const cc::Decl& declaration) {
  if (llvm::isa<cc::NamespaceDecl, cc::LinkageSpecDecl>(declaration)) {
    for (const cc::Decl* inner : llvm::cast<cc::DeclContext>(declaration).noload_decls()) add_definitions(*inner);
  }
  const auto* function = llvm::dyn_cast<cc::FunctionDecl>(&declaration);
  const auto* variable = llvm::dyn_cast<cc::VarDecl>(&declaration);
  const bool is_given = function != nullptr ? function->doesThisDeclarationHaveABody() && !function->isInlined() &&
                                                  !function->isTemplateInstantiation()
                                            : variable != nullptr && !variable->isInline() &&
                                                  variable->isThisDeclarationADefinition() == cc::VarDecl::Definition;
  if (!is_given || declaration.isTemplated() || declaration.isInvalidDecl()) return;
  const auto& named = llvm::cast<cc::NamedDecl>(declaration);
  if (named.isExternallyVisible() && m_describer.is_libtorchs(named))
    m_usage.definitions.insert(m_describer.symbol_of(named));
}

void UseLog::add_if_alias(const cc::NamedDecl& name, cc::TypeLoc use) {
  const cc::TagDecl* type = use.getType()->getAsTagDecl();
  if (type == nullptr || use.getBeginLoc().isInvalid() || !m_describer.is_libtorchs(*type) ||
      !m_owners.is_spelled_by_user(name.getLocation()) || !m_owners.is_spelled_by_user(use.getBeginLoc()))
    return;
  const api::Site origin = m_owners.spelling_of(name.getLocation());
  m_usage.alias_uses[{origin.file, origin.line}].insert(m_owners.spelling_of(use.getBeginLoc()));
}

void UseLog::add_postponed(std::string name, cc::SourceLocation place) {
  if (m_owners.owner_of(place) != Owner::User) return;
  m_usage.postponed.push_back({.kind = api::DiagnosticKind::UnknownName,
                               .at = m_owners.site_of(place),
                               .name = {"", std::move(name)},
                               .spelled_at = m_owners.spelling_of(place)});
}

void UseLog::add_own_function(const cc::FunctionDecl& function) {
  if (function.isCXXClassMember() || function.isInvalidDecl() || function.isTemplated() ||
      function.isTemplateInstantiation() || function.isImplicit() || !function.isExternallyVisible())
    return;
  m_usage.own_functions[m_owners.site_of(function.getLocation())] =
      qualified_name(function).text() + " " + function.getType().getCanonicalType().getAsString();
  static const RE2 of_libtorch("(at|c10|c10d|caffe2|torch)(::.*)?");
  if (function.isUsed() && !function.isDefined() && !m_describer.is_libtorchs(function) &&
      (RE2::FullMatch(qualified_name(function).scope, of_libtorch) ||
       (function.isExternC() && contains(function.getNameAsString(), "torch_"))))
    m_usage.own_imports[m_owners.site_of(function.getLocation())] = m_describer.symbol_of(function);
}

void UseLog::add_meaning(cc::SourceLocation place, std::string name) {
  if (place.isValid() && m_owners.is_spelled_by_user(place))
    m_usage.meanings[m_owners.spelling_of(place)].insert(std::move(name));
}

void UseLog::add_quoted_names(const cc::MacroInfo& macro, const cc::MacroArgs& arguments) {
  if (m_owners.owner_of(macro.getDefinitionLoc()) != Owner::User) return;
  const llvm::ArrayRef<cc::Token> body = macro.tokens();
  for (std::size_t i = 0; i < body.size(); ++i) {
    const bool is_quoted = (i != 0 && body[i - 1].isOneOf(cc::tok::hash, cc::tok::hashhash)) ||
                           (i + 1 < body.size() && body[i + 1].is(cc::tok::hashhash));
    const int parameter =
        is_quoted && body[i].is(cc::tok::identifier) ? macro.getParameterNum(body[i].getIdentifierInfo()) : -1;
    if (parameter < 0) continue;
    const cc::Token* first = arguments.getUnexpArgument(static_cast<unsigned>(parameter));
    const llvm::ArrayRef<cc::Token> argument(first, cc::MacroArgs::getArgLength(first));
    // The text of a call goes into a message, but that of a bare name may be what it is known by.
    if (std::ranges::any_of(argument, [](const cc::Token& token) { return token.is(cc::tok::l_paren); })) continue;
    for (const cc::Token& token : argument) add_meaning(token.getLocation(), "");
  }
}

void UseLog::add_instance(const cc::FunctionDecl& function) {
  if (m_instances.insert(&function).second) m_usage.instances.push_back(m_owners.site_of(function.getLocation()));
}

api::Usage UseLog::take() {
  // Only the declarations that a use has kept.
  std::vector<api::Declaration> all = std::exchange(m_usage.declarations, {});
  std::map<std::size_t, std::size_t> kept;
  for (api::Use use : m_uses) {
    const auto [place, added] = kept.try_emplace(use.target, kept.size());
    if (added) m_usage.declarations.push_back(std::move(all[use.target]));
    use.target = place->second;
    m_usage.uses.push_back(std::move(use));
  }
  std::ranges::stable_sort(m_usage.uses, {}, &api::Use::at);
  std::ranges::sort(m_usage.instances);
  return std::move(m_usage);
}

}  // namespace tora::clang

#include "declarations.hpp"

#include <clang/AST/Attr.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>

#include "successors.hpp"

namespace tora::clang {
namespace {

namespace qualifier = api::qualifier;
using EntityKind = api::Entity::Kind;
using llvm::dyn_cast;
using llvm::isa;

/// A template stands for what it declares.
const cc::NamedDecl& plain(const cc::NamedDecl& declaration) {
  const auto* generic = dyn_cast<cc::TemplateDecl>(&declaration);
  return *(generic != nullptr && generic->getTemplatedDecl() != nullptr ? generic->getTemplatedDecl() : &declaration);
}

/// Whether a use leaves it to the linker to find the definition.
bool is_left_to_the_linker(const cc::NamedDecl& declaration) {
  if (declaration.isTemplated() || declaration.isInvalidDecl() || !declaration.isUsed()) return false;
  if (const auto* variable = dyn_cast<cc::VarDecl>(&declaration)) {
    const cc::VarDecl* pattern = variable->getTemplateInstantiationPattern();
    return variable->hasGlobalStorage() && variable->getAnyInitializer() == nullptr &&
           (pattern != nullptr ? pattern : variable)->getDefinition() == nullptr;
  }
  const auto* function = dyn_cast<cc::FunctionDecl>(&declaration);
  if (function == nullptr || function->isDefined() || function->isDefaulted() || function->isImplicit() ||
      function->isPureVirtual())
    return false;
  if (function->getTemplateSpecializationKind() == cc::TSK_ExplicitInstantiationDeclaration)
    return !function->isInlined();
  const cc::FunctionDecl* pattern = function->getTemplateInstantiationPattern();
  return pattern == nullptr || !pattern->isDefined();
}

}  // namespace

api::QualifiedName qualified_name(const cc::NamedDecl& declaration) {
  api::QualifiedName name{"", declaration.getNameAsString()};
  for (const cc::DeclContext* outer = declaration.getDeclContext(); outer != nullptr; outer = outer->getParent()) {
    const auto* named = dyn_cast<cc::NamedDecl>(outer);
    if (named == nullptr || named->getIdentifier() == nullptr || outer->isInlineNamespace()) continue;
    name.scope = named->getName().str() + (name.scope.empty() ? "" : "::" + name.scope);
  }
  // In a template, a constructor's name has the template's parameters.
  if (isa<cc::CXXConstructorDecl, cc::CXXDestructorDecl>(plain(declaration))) name.leaf = split(name.leaf, "<").front();
  return name;
}

api::Entity macro_entity(const std::string& name, const cc::MacroInfo& macro, Owners& owners) {
  api::Entity entity{.name = {"", name},
                     .kind = EntityKind::Macro,
                     .at = owners.location_of(macro.getDefinitionLoc()),
                     .qualifiers = macro.isFunctionLike() ? qualifier::generic : 0};
  for (const cc::IdentifierInfo* parameter : macro.params())
    entity.parameters.push_back({{}, parameter->getName().str()});
  return entity;
}

Describer::Describer(cc::ASTContext& context, Owners& owners)
    : m_context(context), m_owners(owners), m_policy(context.getLangOpts()), m_mangler(context.createMangleContext()) {
  m_policy.AnonymousTagLocations = false;
  m_policy.UsePreferredNames = false;
  m_policy.SuppressUnwrittenScope = true;
}

cc::SourceLocation Describer::place_in_release(const cc::NamedDecl& declaration) {
  const auto [known, added] = m_places.try_emplace(&declaration);
  if (!added) return known->second;
  const cc::NamedDecl& inner = plain(declaration);
  // The user may declare it too, and a class has its home where it is defined.
  const auto* tag = dyn_cast<cc::TagDecl>(&inner);
  const cc::Decl* home =
      tag != nullptr && tag->getDefinition() != nullptr ? tag->getDefinition() : inner.getCanonicalDecl();
  for (const cc::Decl* each : {home, static_cast<const cc::Decl*>(&inner)}) {
    if (m_owners.owner_of(each->getLocation()) == Owner::Release) return known->second = each->getLocation();
  }
  return {};
}

const api::Type& Describer::type(cc::QualType type) {
  const cc::QualType canonical = type.isNull() ? m_context.VoidTy : type.getCanonicalType();
  const auto [known, added] = m_types.try_emplace(canonical.getAsOpaquePtr());
  if (added) known->second = api::read_type(replace_all(canonical.getAsString(m_policy), "type-parameter-0-", "T"));
  return known->second;
}

std::string Describer::signature_of(const cc::FunctionDecl& function) {
  const cc::FunctionTemplateDecl* generic = function.getPrimaryTemplate();
  const cc::FunctionDecl& declared = generic != nullptr ? *generic->getTemplatedDecl() : function;
  return join(declared.parameters(), ", ", [&](const cc::ParmVarDecl* each) { return type_name(each->getType()); });
}

std::string Describer::symbol_of(const cc::NamedDecl& declaration) {
  if (!m_mangler->shouldMangleDeclName(&declaration)) return declaration.getNameAsString();
  cc::GlobalDecl global;
  if (const auto* constructor = dyn_cast<cc::CXXConstructorDecl>(&declaration)) {
    global = {constructor, cc::Ctor_Base};
  } else if (const auto* destructor = dyn_cast<cc::CXXDestructorDecl>(&declaration)) {
    global = {destructor, cc::Dtor_Base};
  } else {
    global = cc::GlobalDecl(&declaration);
  }
  std::string symbol;
  llvm::raw_string_ostream stream(symbol);
  m_mangler->mangleName(global, stream);
  return symbol;
}

/// A constant is given by its value, so that a new name for it is no change, and a new value is one.
std::string Describer::value_of(const cc::Expr& written, cc::QualType wanted) {
  const cc::Expr& inner = *written.IgnoreUnlessSpelledInSource();
  const bool is_number = !wanted->isEnumeralType() && wanted->isArithmeticType();
  const cc::Expr& value = is_number ? written : inner;
  if (cc::Expr::EvalResult result;
      !value.isValueDependent() && value.getType()->isScalarType() && value.EvaluateAsRValue(result, m_context)) {
    if (result.Val.isFloat() && llvm::APFloat::getSizeInBits(result.Val.getFloat().getSemantics()) <= 64)
      return fmt::format("{}", result.Val.getFloat().convertToDouble());
    if (result.Val.isInt()) {
      const llvm::APSInt& number = result.Val.getInt();
      const auto* enumeration = value.getType()->getAs<cc::EnumType>();
      if (enumeration == nullptr)
        return value.getType()->isBooleanType() ? fmt::format("{}", !number.isZero()) : llvm::toString(number, 10);
      for (const cc::EnumConstantDecl* each : enumeration->getDecl()->enumerators()) {
        if (llvm::APSInt::isSameValue(each->getInitVal(), number)) return qualified_name(*each).text();
      }
    }
  }
  std::string text;
  llvm::raw_string_ostream stream(text);
  inner.printPretty(stream, nullptr, m_policy);
  return text.empty() ? "{}" : text;
}

void Describer::describe_function(const cc::FunctionDecl& function, api::Entity& entity) {
  const auto* method = dyn_cast<cc::CXXMethodDecl>(&function);
  entity.kind = method != nullptr && method->isInstance() && !isa<cc::CXXConstructorDecl>(method)
                    ? EntityKind::Method
                    : EntityKind::Function;
  entity.result = type(function.getReturnType());
  for (const auto& [holds, mark] :
       {std::pair(isa<cc::CXXConstructorDecl>(function), qualifier::constructor),
        {method != nullptr && method->isConst(), qualifier::on_const},
        {method != nullptr && method->getRefQualifier() == cc::RQ_RValue, qualifier::on_rvalue},
        {function.isPureVirtual(), qualifier::pure},
        {function.isDeleted(), qualifier::deleted},
        {function.isVariadic(), qualifier::variadic},
        {function.isTemplated() || function.getPrimaryTemplate() != nullptr, qualifier::generic}})
    entity.qualifiers |= holds ? mark : 0;
  for (unsigned i = 0; i < function.getNumParams(); ++i) {
    const cc::ParmVarDecl& parameter = *function.getMostRecentDecl()->getParamDecl(i);
    const std::string name = function.getCanonicalDecl()->getParamDecl(i)->getNameAsString();
    api::Parameter& added = entity.parameters.emplace_back(api::Parameter{type(parameter.getType()), name});
    if (!parameter.hasDefaultArg() || parameter.hasUnparsedDefaultArg()) continue;
    const cc::Expr* value =
        parameter.hasUninstantiatedDefaultArg() ? parameter.getUninstantiatedDefaultArg() : parameter.getDefaultArg();
    if (value != nullptr) added.default_text = value_of(*value, parameter.getType());
  }
}

void Describer::describe_value(const cc::NamedDecl& declaration, api::Entity& entity) {
  if (const auto* borrowed = dyn_cast<cc::UsingShadowDecl>(&declaration)) {
    entity.kind = EntityKind::Alias;
    entity.qualifiers |= qualifier::borrowed;
    entity.result = {qualified_name(*borrowed->getTargetDecl()).text()};
  } else if (const auto* alias = dyn_cast<cc::TypedefNameDecl>(&declaration)) {
    entity.kind = EntityKind::Alias;
    if (alias->isTemplated()) entity.qualifiers |= qualifier::generic;
    entity.result = type(alias->getUnderlyingType());
  } else if (const auto* tag = dyn_cast<cc::TagDecl>(&declaration)) {
    const auto* enumeration = dyn_cast<cc::EnumDecl>(tag);
    entity.kind = enumeration != nullptr ? EntityKind::Enum : EntityKind::Class;
    if (enumeration != nullptr) entity.result = type(enumeration->getIntegerType());
    if (tag->getDefinition() == nullptr) entity.qualifiers |= qualifier::incomplete;
  } else if (const auto* enumerator = dyn_cast<cc::EnumConstantDecl>(&declaration)) {
    entity.kind = EntityKind::Enumerator;
    const auto& enumeration = *llvm::cast<cc::EnumDecl>(enumerator->getDeclContext());
    if (enumeration.isScoped()) entity.qualifiers |= qualifier::member;
    if (enumeration.getIdentifier() != nullptr) entity.result = {qualified_name(enumeration).text()};
    entity.number = enumerator->getInitVal().extOrTrunc(64).getSExtValue();
  } else if (const auto* value = dyn_cast<cc::ValueDecl>(&declaration)) {
    entity.kind = isa<cc::VarDecl>(value) ? EntityKind::Variable : EntityKind::Field;
    entity.result = type(value->getType());
  } else {
    entity.kind = EntityKind::Namespace;
  }
}

api::Entity Describer::entity(const cc::NamedDecl& declaration) {
  const cc::NamedDecl& inner = plain(declaration);
  api::Entity entity{.name = qualified_name(inner)};
  if (const cc::SourceLocation place = place_in_release(declaration); place.isValid())
    entity.at = m_owners.location_of(place);
  if (const auto* mark = inner.getMostRecentDecl()->getAttr<cc::DeprecatedAttr>())
    entity.deprecation = mark->getMessage().str();
  if (inner.isCXXClassMember()) entity.qualifiers |= qualifier::member;
  entity.access = declaration.getAccess() == cc::AS_private     ? api::Access::Private
                  : declaration.getAccess() == cc::AS_protected ? api::Access::Protected
                                                                : api::Access::Public;
  const auto* function = dyn_cast<cc::FunctionDecl>(&inner);
  function != nullptr ? describe_function(*function, entity) : describe_value(inner, entity);
  return entity;
}

std::vector<api::Parameter> Describer::values_of(const cc::NamedDecl& declaration) {
  std::vector<api::Parameter> values;
  if (const auto* enumeration = dyn_cast<cc::EnumDecl>(&declaration)) {
    for (const cc::EnumConstantDecl* each : enumeration->enumerators())
      values.push_back({{}, each->getNameAsString(), llvm::toString(each->getInitVal(), 10)});
  }
  if (const auto* field = dyn_cast<cc::FieldDecl>(&declaration);
      field != nullptr && field->getInClassInitializer() != nullptr)
    values.push_back({{}, field->getNameAsString(), value_of(*field->getInClassInitializer(), field->getType())});
  // What private members start as is the class's own business, unless it is a struct of options.
  const auto* constructor = dyn_cast<cc::CXXConstructorDecl>(&declaration);
  const auto* record =
      constructor != nullptr && !constructor->isCopyOrMoveConstructor() ? constructor->getParent() : nullptr;
  if (record == nullptr) return values;
  const auto* pattern = record->getTemplateInstantiationPattern();
  for (const cc::FieldDecl* field : (pattern != nullptr ? pattern : record)->fields()) {
    const bool is_seen = field->getAccess() == cc::AS_public || contains(record->getName(), "Options");
    if (is_seen && field->getInClassInitializer() != nullptr)
      values.push_back({{}, field->getNameAsString(), value_of(*field->getInClassInitializer(), field->getType())});
  }
  return values;
}

void Describer::add_symbols_in(const cc::Stmt* code, std::vector<std::string>& symbols) {
  if (code == nullptr) return;
  const auto* call = dyn_cast<cc::CallExpr>(code);
  const cc::FunctionDecl* callee = call != nullptr ? call->getDirectCallee() : nullptr;
  if (callee != nullptr && is_left_to_the_linker(*callee) && is_libtorchs(*callee))
    symbols.push_back(symbol_of(*callee));
  for (const cc::Stmt* part : code->children()) add_symbols_in(part, symbols);
}

api::Declaration Describer::declaration(const cc::NamedDecl& declaration) {
  const cc::NamedDecl& inner = plain(declaration);
  api::Declaration described{entity(declaration)};
  if (const auto* function = dyn_cast<cc::FunctionDecl>(&inner)) described.signature = signature_of(*function);
  if (!described.is_libtorchs()) return described;
  if (is_left_to_the_linker(inner)) described.symbol = symbol_of(inner);
  if (const auto* function = dyn_cast<cc::FunctionDecl>(&inner); function != nullptr && function->isUsed())
    add_symbols_in(function->getBody(), described.symbols_within);
  described.values = values_of(inner);
  if (const auto* function = dyn_cast<cc::FunctionDecl>(&inner); function != nullptr && described.entity.deprecation) {
    if (const cc::FunctionDecl* other = function_behind(*function))
      described.forwards_to = qualified_name(*other).text();
  }
  if (const auto* constant = dyn_cast<cc::VarDecl>(&inner);
      constant != nullptr && constant->isConstexpr() && constant->hasInit() && constant->getType()->isEnumeralType()) {
    const std::string value = value_of(*constant->getInit(), constant->getType());
    if (is_identifier(replace_all(value, "::", "_"))) described.forwards_to = value;
  }
  return described;
}

}  // namespace tora::clang

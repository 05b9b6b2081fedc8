#pragma once

#include <clang/AST/ASTContext.h>
#include <clang/AST/Mangle.h>
#include <clang/Lex/MacroInfo.h>

#include "owners.hpp"

namespace tora::clang {

/// Turns Clang's declarations and types into Tora's.
class Describer {
 public:
  Describer(cc::ASTContext& context, Owners& owners);

  /// Where the release declares it. Not valid if it is no declaration of libtorch's.
  cc::SourceLocation place_in_release(const cc::NamedDecl& declaration);
  bool is_libtorchs(const cc::NamedDecl& declaration) { return place_in_release(declaration).isValid(); }

  api::Declaration declaration(const cc::NamedDecl& declaration);
  api::Entity entity(const cc::NamedDecl& declaration);
  const api::Type& type(cc::QualType type);

  /// Without `const`, `&` or namespaces.
  std::string type_name(cc::QualType type) { return to_short_string(this->type(type).decayed()); }
  std::string signature_of(const cc::FunctionDecl& function);
  std::string symbol_of(const cc::NamedDecl& declaration);

 private:
  void describe_function(const cc::FunctionDecl& function, api::Entity& entity);
  void describe_value(const cc::NamedDecl& declaration, api::Entity& entity);
  void add_symbols_in(const cc::Stmt* code, std::vector<std::string>& symbols);
  std::string value_of(const cc::Expr& written, cc::QualType wanted);
  std::vector<api::Parameter> values_of(const cc::NamedDecl& declaration);

  cc::ASTContext& m_context;
  Owners& m_owners;
  cc::PrintingPolicy m_policy;
  std::unique_ptr<cc::MangleContext> m_mangler;
  std::unordered_map<const void*, api::Type> m_types;
  llvm::DenseMap<const cc::Decl*, cc::SourceLocation> m_places;
};

/// Without template arguments, and without inline or unnamed namespaces.
api::QualifiedName qualified_name(const cc::NamedDecl& declaration);

api::Entity macro_entity(const std::string& name, const cc::MacroInfo& macro, Owners& owners);

}  // namespace tora::clang

#pragma once

#include <clang/Sema/Sema.h>

#include <set>

#include "declarations.hpp"

namespace tora::clang {

/// Collects what the user's code depends on.
class UseLog {
 public:
  UseLog(Describer& describer, Owners& owners) : m_describer(describer), m_owners(owners) {}

  /// Where and how a declaration is used.
  struct Occurrence {
    api::UseKind kind = api::UseKind::Name;
    cc::SourceLocation name;
    cc::SourceLocation end;
    llvm::ArrayRef<const cc::Expr*> arguments;
    bool is_implicit = false;
    api::Emission emission = api::Emission::Emitted;
    cc::SourceLocation object;      ///< Where that of a method or an operator starts.
    cc::SourceLocation operand_of;  ///< As in `Use`.
  };

  /// Does nothing unless the place is the user's. Returns whether it was.
  bool add(const cc::NamedDecl& target, const Occurrence& how);
  void add_macro(const cc::Token& name, const cc::MacroInfo& macro);

  /// Notes a call that hands one of libtorch's types to pybind11.
  void add_if_binding(const cc::FunctionDecl& callee, const Occurrence& how);

  /// Notes it if the file gives a definition of libtorch's to the linker.
  void add_definitions(const cc::Decl& declaration);

  /// Notes the use of a name for a type, if the name is the user's and the type is libtorch's.
  void add_if_alias(const cc::NamedDecl& name, cc::TypeLoc use);

  void add_postponed(std::string name, cc::SourceLocation place);
  void add_own_function(const cc::FunctionDecl& function);
  void add_meaning(cc::SourceLocation place, std::string name);

  /// Notes the names among a macro's arguments that it takes as text.
  void add_quoted_names(const cc::MacroInfo& macro, const cc::MacroArgs& arguments);

  void add_instance(const cc::FunctionDecl& function);

  Describer& describer() { return m_describer; }
  Owners& owners() { return m_owners; }

  api::Usage take();

 private:
  std::size_t number_of(const cc::NamedDecl& target);

  Describer& m_describer;
  Owners& m_owners;
  api::Usage m_usage;
  std::set<api::Use> m_uses;
  llvm::DenseMap<const void*, std::size_t> m_numbers;
  std::set<const cc::FunctionDecl*> m_instances;
};

/// Finds the strings that may name operators.
class LiteralLog {
 public:
  LiteralLog(cc::ASTContext& context, UseLog& uses) : m_context(context), m_uses(uses) {}

  void add(const cc::StringLiteral& literal, const cc::FunctionDecl* within);

  /// For `typed<Signature>()` on the handle of an operator. Any other call is passed over.
  void add_typed(const cc::CXXMemberCallExpr& call);

  /// For a call of libtorch's, or of the function behind Tora's stable wrappers, that is made within `caller`, which
  /// may be null.
  void add_call(const cc::FunctionDecl& callee, llvm::ArrayRef<const cc::Expr*> arguments,
                const cc::FunctionDecl* caller);

  std::vector<api::Literal> take();

 private:
  void add_name(api::Literal name, const cc::Expr& argument, const cc::StringLiteral& literal);
  void add_lines(const cc::StringLiteral& literal, std::vector<api::Literal>& lines);

  cc::ASTContext& m_context;
  UseLog& m_uses;
  std::vector<api::Literal> m_names;
  std::vector<std::pair<const cc::StringLiteral*, const cc::FunctionDecl*>> m_all;
  std::set<const cc::FunctionDecl*> m_registrars;
  std::set<const cc::StringLiteral*> m_scripts;
  std::set<api::Site> m_named;
};

/// Logs the uses in these declarations, and in all instances of their templates.
void walk(const std::vector<cc::Decl*>& declarations, cc::Sema& sema, UseLog& uses, LiteralLog& literals);

}  // namespace tora::clang

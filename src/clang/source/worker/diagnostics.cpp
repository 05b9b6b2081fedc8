#include "diagnostics.hpp"

#include <clang/AST/CXXInheritance.h>
#include <clang/Basic/DiagnosticLex.h>
#include <clang/Basic/DiagnosticParse.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Sema/Sema.h>

namespace tora::clang {
namespace {

using api::DiagnosticKind;
using Engine = cc::DiagnosticsEngine;

DiagnosticKind kind_of(unsigned id) {
  using namespace cc::diag;
  switch (id) {
    case err_pp_file_not_found:
    case err_pp_file_not_found_angled_include_not_fatal: return DiagnosticKind::MissingHeader;
    case err_pp_hash_error: return DiagnosticKind::ErrorDirective;
    case err_no_member:
    case err_no_member_overloaded_arrow:
    case err_no_member_template:
    case err_no_template:
    case err_typename_nested_not_found:
    case err_undeclared_use:
    case err_undeclared_var_use:
    case err_unknown_typename:
    case err_expected_class_name:
    case err_expected_namespace_name:
    case err_field_designator_unknown: return DiagnosticKind::UnknownName;
    case err_call_incomplete_argument:
    case err_call_incomplete_return:
    case err_call_function_incomplete_return:
    case err_field_incomplete_or_sizeless:
    case err_func_def_incomplete_result:
    case err_incomplete_member_access:
    case err_incomplete_nested_name_spec:
    case err_incomplete_type:
    case err_invalid_incomplete_type_use:
    case err_template_instantiate_undefined:
    case err_typecheck_decl_incomplete_type: return DiagnosticKind::IncompleteType;
    case err_abstract_type_in_decl:
    case err_allocation_of_abstract_type:
    case err_array_of_abstract_type: return DiagnosticKind::AbstractClass;
    case err_function_marked_override_not_overriding:
    case override_keyword_hides_virtual_member_function:
    case override_keyword_only_allowed_on_virtual_member_functions: return DiagnosticKind::OverridesNothing;
    case err_ovl_no_viable_conversion_in_cast:
    case err_ovl_no_viable_function_in_call:
    case err_ovl_no_viable_function_in_init:
    case err_ovl_no_viable_member_function_in_call: return DiagnosticKind::NoMatchingCall;
    case err_ovl_ambiguous_call:
    case err_ovl_ambiguous_init:
    case err_ovl_ambiguous_member_call: return DiagnosticKind::AmbiguousCall;
    case err_typecheck_call_too_few_args:
    case err_typecheck_call_too_few_args_at_least:
    case err_typecheck_call_too_few_args_at_least_one:
    case err_typecheck_call_too_few_args_one:
    case err_typecheck_call_too_many_args:
    case err_typecheck_call_too_many_args_at_most:
    case err_typecheck_call_too_many_args_at_most_one:
    case err_typecheck_call_too_many_args_one: return DiagnosticKind::ArgumentCount;
    case err_init_conversion_failed:
    case err_typecheck_nonviable_condition: return DiagnosticKind::NoConversion;
    case err_ref_bad_target: return DiagnosticKind::WrongSide;
    case err_deleted_function_use:
    case err_ovl_deleted_call:
    case err_ovl_deleted_init: return DiagnosticKind::Deleted;
    case err_access:
    case err_access_ctor: return DiagnosticKind::Inaccessible;
    case warn_deprecated:
    case warn_deprecated_message: return DiagnosticKind::Deprecated;
    case ext_init_list_variable_narrowing:
    case ext_init_list_variable_narrowing_const_reference: return DiagnosticKind::Warning;
    default: break;
  }
  if (cc::DiagnosticIDs::isBuiltinWarningOrExtension(id) && !cc::DiagnosticIDs::isDefaultMappingAsError(id))
    return DiagnosticKind::Warning;
  return id >= DIAG_START_PARSE && id < DIAG_START_AST ? DiagnosticKind::Syntax : DiagnosticKind::Other;
}

/// Clang keeps a pointer among a diagnostic's arguments as an integer.
template <class Value>
Value* argument_as(const cc::Diagnostic& error, unsigned index) {
  return reinterpret_cast<Value*>(error.getRawArg(index));  // NOLINT(performance-no-int-to-ptr)
}

class ArgumentReader {
 public:
  ArgumentReader(Describer& describer, api::Diagnostic& result) : m_describer(describer), m_result(result) {}

  void read(const cc::Diagnostic& error, unsigned index) {
    switch (error.getArgKind(index)) {
      case Engine::ak_identifierinfo:
        if (const cc::IdentifierInfo* word = error.getArgIdentifier(index)) set_leaf(word->getName().str());
        break;
      case Engine::ak_declarationname:
        set_leaf(cc::DeclarationName::getFromOpaqueInteger(error.getRawArg(index)).getAsString());
        break;
      case Engine::ak_nameddecl:
        if (m_result.name.leaf.empty()) set_name(*argument_as<const cc::NamedDecl>(error, index));
        break;
      case Engine::ak_declcontext: read_scope(*argument_as<const cc::DeclContext>(error, index)); break;
      case Engine::ak_qualtype: read_type(cc::QualType::getFromOpaquePtr(argument_as<void>(error, index))); break;
      default: break;
    }
  }

 private:
  void set_leaf(std::string leaf) {
    if (m_result.name.leaf.empty()) m_result.name.leaf = std::move(leaf);
  }

  void set_name(const cc::NamedDecl& declaration) {
    m_result.name = qualified_name(declaration);
    m_result.is_in_libtorchs_scope = m_describer.is_libtorchs(declaration);
  }

  void read_scope(const cc::DeclContext& scope) {
    const auto* named = llvm::dyn_cast<cc::NamedDecl>(&scope);
    if (named == nullptr) return;
    m_result.name.scope = qualified_name(*named).text();
    m_result.is_in_libtorchs_scope = m_describer.is_libtorchs(*named);
    if (const auto* type = llvm::dyn_cast<cc::TypeDecl>(named))
      m_result.types.push_back(m_describer.type_name(named->getASTContext().getTypeDeclType(type)));
    if (const auto* record = llvm::dyn_cast<cc::CXXRecordDecl>(named); record != nullptr && record->hasDefinition()) {
      record->forallBases([&](const cc::CXXRecordDecl* base) {
        if (m_describer.is_libtorchs(*base)) m_result.members.push_back({m_describer.entity(*base)});
        return true;
      });
    }
  }

  void read_type(cc::QualType type) {
    if (type.isNull()) return;
    m_result.types.push_back(m_describer.type_name(type));
    const cc::TagDecl* tag = type.getNonReferenceType()->getAsTagDecl();
    m_result.names_libtorchs_type = m_result.names_libtorchs_type || (tag != nullptr && m_describer.is_libtorchs(*tag));
    const cc::CXXRecordDecl* record = type->getAsCXXRecordDecl();
    if (record == nullptr) return;
    if (m_result.kind == DiagnosticKind::IncompleteType) set_name(*record);
    if (!record->hasDefinition()) return;
    if (m_result.kind == DiagnosticKind::AbstractClass) add_pure_functions(*record);
    const bool is_construction =
        m_result.kind == DiagnosticKind::NoMatchingCall || m_result.kind == DiagnosticKind::AmbiguousCall;
    if (is_construction && m_describer.is_libtorchs(*record)) add_constructors(*record);
  }

  void add_pure_functions(const cc::CXXRecordDecl& record) {
    cc::CXXFinalOverriderMap overriders;
    record.getFinalOverriders(overriders);
    for (const auto& [function, by_base] : overriders) {
      for (const auto& [base, last] : by_base) {
        const cc::CXXMethodDecl& method = *last.front().Method;
        if (method.isPureVirtual() && m_describer.is_libtorchs(method))
          m_result.members.push_back(m_describer.declaration(method));
      }
    }
  }

  /// Of the last type that the error names, which in a cast is the one to make.
  void add_constructors(const cc::CXXRecordDecl& record) {
    m_result.name = {qualified_name(record).text(), record.getNameAsString()};
    m_result.members.clear();
    for (const cc::Decl* member : record.decls()) {
      if (llvm::isa_and_nonnull<cc::CXXConstructorDecl>(member->getAsFunction()))
        m_result.members.push_back(m_describer.declaration(*member->getAsFunction()));
    }
  }

  Describer& m_describer;
  api::Diagnostic& m_result;
};

/// The innermost place of the user's that led to this one: by a template's instance, or else by an #include.
cc::SourceLocation users_place(cc::SourceLocation place, FrontEnd& front) {
  Owners& owners = front.owners();
  std::vector<cc::SourceLocation> chain{place};
  if (front.compiler().hasSema()) {
    for (const cc::Sema::CodeSynthesisContext& context :
         llvm::reverse(front.compiler().getSema().CodeSynthesisContexts))
      chain.push_back(context.PointOfInstantiation);
  }
  const cc::SourceManager& sources = owners.sources();
  while (chain.back().isValid())
    chain.push_back(sources.getIncludeLoc(sources.getFileID(sources.getFileLoc(chain.back()))));
  const auto found = std::ranges::find_if(
      chain, [&](cc::SourceLocation each) { return each.isValid() && owners.owner_of(each) == Owner::User; });
  return found != chain.end() ? *found : sources.getLocForStartOfFile(sources.getMainFileID());
}

}  // namespace

api::Diagnostic diagnostic_of(const cc::Diagnostic& error, FrontEnd& front, Describer* describer) {
  Owners& owners = front.owners();
  const cc::SourceLocation place = error.getLocation();
  llvm::SmallString<128> text;
  error.FormatDiagnostic(text);
  api::Diagnostic result{.kind = kind_of(error.getID()),
                         .at = owners.site_of(users_place(place, front)),
                         .text = std::string(text),
                         .id = error.getDiags()->getDiagnosticIDs()->getDescription(error.getID()).str()};
  result.end_line = result.at.line;
  if (front.compiler().hasSema()) {
    for (const cc::Sema::CodeSynthesisContext& context : front.compiler().getSema().CodeSynthesisContexts) {
      result.is_in_an_instance = true;
      result.arose_in_libtorch =
          result.arose_in_libtorch || owners.owner_of(context.PointOfInstantiation) == Owner::Release;
    }
  }
  if (const Owner owner = owners.owner_of(place); owner != Owner::User) {
    result.origin = owners.location_of(place);
    result.arose_in_libtorch = result.arose_in_libtorch || owner == Owner::Release;
  } else {
    for (const cc::CharSourceRange& range : error.getRanges()) {
      if (range.isValid() && owners.site_of(range.getEnd()).file == result.at.file)
        result.end_line = std::max(result.end_line, owners.site_of(range.getEnd()).line);
    }
  }

  result.spelled_at = owners.spelling_of(place);
  if (error.getID() == cc::diag::err_no_member && error.getNumRanges() != 0)
    result.object_bytes = owners.bytes_from(place, error.getRange(0).getBegin(), Owners::Side::Before);
  result.is_in_libtorchs_macro =
      place.isMacroID() && owners.owner_of(owners.sources().getSpellingLoc(place)) == Owner::Release;
  // The last argument says whose the caller is.
  if (result.kind == DiagnosticKind::WrongSide && static_cast<cc::CUDAFunctionTarget>(error.getRawArg(
                                                      error.getNumArgs() - 1)) != cc::CUDAFunctionTarget::HostDevice)
    result.kind = DiagnosticKind::Other;
  if (result.kind == DiagnosticKind::MissingHeader) result.name.leaf = error.getArgStdStr(0);
  for (unsigned i = 0; describer != nullptr && i < error.getNumArgs(); ++i)
    ArgumentReader(*describer, result).read(error, i);
  if (error.getID() == cc::diag::err_expected_namespace_name && error.getNumRanges() != 0) {
    const llvm::StringRef scope =
        cc::Lexer::getSourceText(error.getRange(0), owners.sources(), front.compiler().getLangOpts());
    result.name.scope = scope.trim(": ");
  }
  // The parser names nothing in these errors, but stands at the name.
  if (llvm::SmallString<32> buffer; result.kind == DiagnosticKind::UnknownName && result.name.leaf.empty()) {
    result.name.leaf = cc::Lexer::getSpelling(owners.sources().getSpellingLoc(place), buffer, owners.sources(),
                                              front.compiler().getLangOpts());
  }
  return result;
}

}  // namespace tora::clang

#include "forwarding.hpp"

#include <clang/Sema/Lookup.h>
#include <clang/Sema/Overload.h>

namespace tora::clang {
namespace {

/// The first argument of the function's own template or of its class's, if that is the type that it makes.
cc::QualType type_made_by(const cc::FunctionDecl& callee) {
  const auto* owner = llvm::dyn_cast<cc::ClassTemplateSpecializationDecl>(callee.getDeclContext());
  const cc::TemplateArgumentList* arguments = callee.getTemplateSpecializationArgs();
  if (arguments == nullptr) return {};
  const std::string name = callee.getNameAsString();
  const bool is_of_its_class = name == "emplace" || name == "emplace_back" || name == "emplace_front" ||
                               (llvm::isa<cc::CXXConstructorDecl>(callee) && name == "ModuleHolder");
  if (owner != nullptr && is_of_its_class) {
    arguments = &owner->getTemplateArgs();
  } else if (!contains(" make_shared make_unique make_optional make_intrusive ", " " + name + " ")) {
    return {};
  }
  const bool is_a_type = arguments->size() != 0 && arguments->get(0).getKind() == cc::TemplateArgument::Type;
  return is_a_type ? arguments->get(0).getAsType() : cc::QualType();
}

}  // namespace

const cc::CXXConstructorDecl* constructor_behind(const cc::FunctionDecl& callee,
                                                 llvm::ArrayRef<const cc::Expr*> arguments, cc::Sema& sema) {
  const cc::QualType type = type_made_by(callee);
  const auto is_open = [](const cc::Expr* argument) { return argument->isTypeDependent(); };
  if (type.isNull() || type->getAsCXXRecordDecl() == nullptr || std::ranges::any_of(arguments, is_open)) return nullptr;
  const cc::SourceLocation place = callee.getLocation();
  const cc::Sema::SFINAETrap quiet(sema);
  if (!sema.isCompleteType(place, type)) return nullptr;
  std::vector<cc::Expr*> given;
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): the resolution only reads them
  for (const cc::Expr* argument : arguments) given.push_back(const_cast<cc::Expr*>(argument));
  cc::OverloadCandidateSet candidates(place, cc::OverloadCandidateSet::CSK_Normal);
  for (cc::NamedDecl* each : sema.LookupConstructors(type->getAsCXXRecordDecl())) {
    const cc::ConstructorInfo found = cc::getConstructorInfo(each);
    if (found.ConstructorTmpl != nullptr) {
      sema.AddTemplateOverloadCandidate(found.ConstructorTmpl, found.FoundDecl, nullptr, given, candidates);
    } else if (found.Constructor != nullptr) {
      sema.AddOverloadCandidate(found.Constructor, found.FoundDecl, given, candidates);
    }
  }
  cc::OverloadCandidateSet::iterator best = nullptr;
  if (candidates.BestViableFunction(sema, place, best) != cc::OR_Success) return nullptr;
  return llvm::cast<cc::CXXConstructorDecl>(best->Function);
}

}  // namespace tora::clang

#include "user_unit.hpp"

#include <algorithm>
#include <span>

#include "entity_reader.hpp"

namespace tora::clang {
namespace {

/// Without template arguments, so that a member of an instance has the name of the template's.
std::string used_name_of(CXCursor declaration) {
  const CXCursor parent = clang_getCursorSemanticParent(declaration);
  std::string leaf = name_of(declaration.kind == CXCursor_Constructor ? parent : declaration);
  if (clang_isDeclaration(parent.kind) == 0) return leaf;
  const std::string scope = used_name_of(parent);
  const bool is_unseen = is_transparent(declaration) || is_unseen_namespace(declaration);
  return is_unseen ? scope : api::QualifiedName{scope, std::move(leaf)}.text();
}

bool is_function(CXCursor cursor) {
  return cursor.kind == CXCursor_FunctionDecl || cursor.kind == CXCursor_CXXMethod ||
         cursor.kind == CXCursor_Constructor || cursor.kind == CXCursor_ConversionFunction;
}

bool is_integer(CXType type) { return type.kind >= CXType_Char_U && type.kind <= CXType_Int128; }

class UsageReader {
 public:
  UsageReader(const TranslationUnit& unit, const Path& include)
      : m_unit(unit), m_reader(unit, include), m_include((include / "").generic_string()) {}

  api::Usage read() {
    for (unsigned i = 0; i < clang_getNumDiagnostics(m_unit.handle()); ++i) {
      const std::unique_ptr<void, void (*)(CXDiagnostic)> diagnostic(clang_getDiagnostic(m_unit.handle(), i),
                                                                     clang_disposeDiagnostic);
      if (clang_getDiagnosticSeverity(diagnostic.get()) >= CXDiagnostic_Error) add_error(diagnostic.get());
    }
    for_each_child(m_unit.root(), [&](CXCursor cursor) {
      if (site_of(clang_getCursorLocation(cursor))) visit_all(cursor);
    });
    return std::move(m_usage);
  }

 private:
  enum class Owner : std::uint8_t { User, Libtorch, Other };

  const std::pair<Owner, std::string>& owner_of(CXFile file) {
    const auto [found, added] = m_owners.try_emplace(file, Owner::Other, "");
    if (!added || file == nullptr) return found->second;
    const std::string path = Path(take(clang_getFileName(file))).lexically_normal().generic_string();
    if (!m_reader.header_of(path).empty()) {
      found->second.first = Owner::Libtorch;
    } else if (!path.starts_with(m_include) &&
               clang_Location_isInSystemHeader(clang_getLocationForOffset(m_unit.handle(), file, 0)) == 0) {
      found->second = {Owner::User, path};
    }
    return found->second;
  }

  /// For an argument of a macro, where that is written; for the rest of a macro, where it is used.
  std::optional<api::Site> site_of(CXSourceLocation location) {
    CXFile file = nullptr;
    unsigned line = 0;
    unsigned column = 0;
    clang_getFileLocation(location, &file, &line, &column, nullptr);
    const auto& [owner, path] = owner_of(file);
    return owner == Owner::User ? std::optional(api::Site{path, line, column}) : std::nullopt;
  }

  bool is_libtorchs(CXCursor declaration) {
    CXFile file = nullptr;
    clang_getExpansionLocation(clang_getCursorLocation(declaration), &file, nullptr, nullptr, nullptr);
    return owner_of(file).first == Owner::Libtorch;
  }

  /// The user's #include that led to a file.
  std::optional<api::Site> inclusion_of(CXSourceLocation location) {
    struct State {
      CXFile wanted = nullptr;
      std::vector<CXSourceLocation> stack;
    } state;
    clang_getFileLocation(location, &state.wanted, nullptr, nullptr, nullptr);
    const auto visit = [](CXFile file, CXSourceLocation* stack, unsigned depth, CXClientData data) {
      auto& current = *static_cast<State*>(data);
      if (file == current.wanted && current.stack.empty()) current.stack.assign(stack, stack + depth);
    };
    clang_getInclusions(m_unit.handle(), visit, &state);
    for (const CXSourceLocation step : state.stack) {
      if (auto site = site_of(step)) return site;
    }
    return std::nullopt;
  }

  void add_error(CXDiagnostic diagnostic) {
    const CXSourceLocation location = clang_getDiagnosticLocation(diagnostic);
    std::optional<api::Site> site = site_of(location);
    const bool is_within = !site;
    CXDiagnosticSet notes = clang_getChildDiagnostics(diagnostic);
    for (unsigned i = 0; !site && i < clang_getNumDiagnosticsInSet(notes); ++i) {
      CXDiagnostic note = clang_getDiagnosticInSet(notes, i);
      if (!contains(take(clang_getDiagnosticSpelling(note)), "included from"))
        site = site_of(clang_getDiagnosticLocation(note));
    }
    if (!site) site = inclusion_of(location);
    m_usage.errors.push_back({site.value_or(api::Site{take(clang_getTranslationUnitSpelling(m_unit.handle()))}),
                              take(clang_getDiagnosticSpelling(diagnostic)), is_within});
  }

  /// libclang keeps its own stack, and an expression can be nested far deeper than ours allows.
  void visit_all(CXCursor top) {
    clang_visitChildren(
        top,
        [](CXCursor cursor, CXCursor parent, CXClientData reader) {
          static_cast<UsageReader*>(reader)->visit(cursor, parent);
          return CXChildVisit_Recurse;
        },
        this);
  }

  void visit(CXCursor cursor, CXCursor parent) {
    if (clang_isExpression(cursor.kind) != 0) visit_conversion(cursor, parent);
    const bool refers = cursor.kind == CXCursor_DeclRefExpr || cursor.kind == CXCursor_MemberRefExpr ||
                        cursor.kind == CXCursor_TypeRef || cursor.kind == CXCursor_TemplateRef ||
                        cursor.kind == CXCursor_MemberRef;
    if (!refers && cursor.kind != CXCursor_CallExpr) return;
    const CXCursor declaration = clang_getCursorReferenced(cursor);
    if (clang_isDeclaration(declaration.kind) == 0 || !is_libtorchs(declaration)) return;
    if (cursor.kind == CXCursor_CallExpr) {
      // The name of the callee comes next, and has the better place. A constructor has none.
      m_calls[declaration].push_back(written_arguments(cursor));
      if (declaration.kind != CXCursor_Constructor) return;
    }
    std::optional<std::size_t> arguments;
    if (const auto calls = m_calls.find(declaration); calls != m_calls.end() && !calls->second.empty()) {
      arguments = calls->second.back();
      calls->second.pop_back();
    }
    if (const auto site = site_of(clang_getCursorLocation(cursor))) add_use(*site, declaration).arguments = arguments;
  }

  /// A default argument is nowhere in the text.
  static std::size_t written_arguments(CXCursor call) {
    auto count = static_cast<unsigned>(std::max(clang_Cursor_getNumArguments(call), 0));
    while (count > 0 && clang_Range_isNull(clang_getCursorExtent(clang_Cursor_getArgument(call, count - 1))) != 0)
      --count;
    return count;
  }

  void visit_conversion(CXCursor operand, CXCursor cast) {
    const bool is_cast = cast.kind == CXCursor_CXXStaticCastExpr || cast.kind == CXCursor_CStyleCastExpr ||
                         cast.kind == CXCursor_CXXFunctionalCastExpr;
    if (!is_cast && cast.kind != CXCursor_UnexposedExpr) return;
    const CXType from = clang_getCanonicalType(clang_getCursorType(operand));
    const CXType to = clang_getCanonicalType(clang_getCursorType(cast));
    const bool converts = (from.kind == CXType_Enum && is_integer(to)) || (to.kind == CXType_Enum && is_integer(from));
    if (!converts) return;
    const CXCursor enumeration = clang_getTypeDeclaration(from.kind == CXType_Enum ? from : to);
    // What libtorch's own macros convert, they convert back.
    CXFile written_in = nullptr;
    clang_getSpellingLocation(clang_getCursorLocation(cast), &written_in, nullptr, nullptr, nullptr);
    const auto site = site_of(clang_getCursorLocation(cast));
    if (site && owner_of(written_in).first == Owner::User && is_libtorchs(enumeration))
      add_use(*site, enumeration).as_number = true;
  }

  api::Use& add_use(const api::Site& site, CXCursor declaration) {
    const auto [known, added] = m_known.try_emplace(declaration);
    if (added) {
      api::Entity entity = is_function(declaration) ? m_reader.function(declaration, "", api::Entity::Kind::Function)
                                                    : m_reader.entity(declaration, "", api::Entity::Kind::Class);
      if (clang_CXXMethod_isConst(declaration) != 0) entity.qualifiers = api::qualifier::on_const;
      known->second = {
          .entity = used_name_of(declaration), .parameters = parameters_of(entity), .deprecation = entity.deprecation};
    }
    api::Use& use = m_usage.uses.emplace_back(known->second);
    use.at = site;
    return use;
  }

  const TranslationUnit& m_unit;
  EntityReader m_reader;
  std::string m_include;
  std::unordered_map<CXFile, std::pair<Owner, std::string>> m_owners;
  CursorMap<api::Use> m_known;
  CursorMap<std::vector<std::size_t>> m_calls;  ///< By callee, the calls whose names are still to come.
  api::Usage m_usage;
};

}  // namespace

api::Usage usage_in(const TranslationUnit& unit, const Path& include) { return UsageReader(unit, include).read(); }

}  // namespace tora::clang

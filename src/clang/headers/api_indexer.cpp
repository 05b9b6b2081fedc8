// Copies the public API out of the AST. Specializations of a template are left out: they are how it is implemented.
#include <algorithm>

#include "entity_reader.hpp"
#include "further_headers.hpp"
#include "header_text.hpp"

namespace tora::clang {
namespace {

namespace qualifier = api::qualifier;
using EntityKind = api::Entity::Kind;

bool is_record(CXCursor cursor) {
  return cursor.kind == CXCursor_ClassDecl || cursor.kind == CXCursor_StructDecl || cursor.kind == CXCursor_UnionDecl ||
         cursor.kind == CXCursor_ClassTemplate;
}

CXFile file_of(CXCursor cursor) {
  CXFile file = nullptr;
  clang_getExpansionLocation(clang_getCursorLocation(cursor), &file, nullptr, nullptr, nullptr);
  return file;
}

bool is_specialization(CXCursor cursor) {
  return cursor.kind == CXCursor_ClassTemplatePartialSpecialization ||
         clang_Cursor_isNull(clang_getSpecializedCursorTemplate(cursor)) == 0;
}

/// `c10::ArrayRef` for a member of that template. Nothing for what is within a specialization or a function.
std::optional<std::string> scope_name_of(CXCursor cursor) {
  const CXCursor parent = clang_getCursorSemanticParent(cursor);
  if (parent.kind == CXCursor_TranslationUnit) return "";
  const bool is_type = is_record(parent) || parent.kind == CXCursor_EnumDecl;
  if (is_type ? is_specialization(parent) : parent.kind != CXCursor_Namespace && !is_transparent(parent))
    return std::nullopt;
  std::optional<std::string> outer = scope_name_of(parent);
  if (!outer || is_transparent(parent) || is_unseen_namespace(parent)) return outer;
  return api::QualifiedName{*outer, name_of(parent)}.text();
}

std::string full_name_of(CXCursor cursor) {
  return api::QualifiedName{scope_name_of(cursor).value_or(""), name_of(cursor)}.text();
}

/// The namespace that a using-directive or a namespace alias names.
std::string namespace_named_by(CXCursor cursor) {
  CXCursor last = cursor;
  for_each_child(cursor, [&](CXCursor part) { last = clang_getCursorReferenced(part); });
  return full_name_of(last);
}

api::Access access_of(CXCursor cursor) {
  const CX_CXXAccessSpecifier access = clang_getCXXAccessSpecifier(cursor);
  if (access == CX_CXXPrivate) return api::Access::Private;
  return access == CX_CXXProtected ? api::Access::Protected : api::Access::Public;
}

api::Qualifiers qualifiers_of_function(CXCursor cursor, CXCursorKind kind) {
  const CXType type = clang_getCursorType(cursor);
  CXCursor* overridden = nullptr;
  unsigned count = 0;
  clang_getOverriddenCursors(cursor, &overridden, &count);
  clang_disposeOverriddenCursors(overridden);
  const bool converts = kind == CXCursor_ConversionFunction ? name_of(cursor) != "operator bool"
                                                            : clang_CXXConstructor_isConvertingConstructor(cursor) != 0;
  api::Qualifiers all = 0;
  for (const auto& [holds, bit] : {
           std::pair(kind == CXCursor_Constructor, qualifier::constructor),
           {converts, qualifier::converts},
           {clang_CXXMethod_isConst(cursor) != 0, qualifier::on_const},
           {clang_Type_getCXXRefQualifier(type) == CXRefQualifier_RValue, qualifier::on_rvalue},
           {clang_CXXMethod_isVirtual(cursor) != 0 && count == 0, qualifier::new_slot},
           {clang_CXXMethod_isPureVirtual(cursor) != 0, qualifier::pure},
           {clang_getCursorAvailability(cursor) == CXAvailability_NotAvailable, qualifier::deleted},
           {clang_isFunctionTypeVariadic(type) != 0, qualifier::variadic},
           {cursor.kind == CXCursor_FunctionTemplate, qualifier::generic},
       })
    all |= holds ? bit : 0;
  return all;
}

class ApiIndexer {
 public:
  ApiIndexer(const TranslationUnit& unit, const Request& request) : m_unit(unit), m_reader(unit, request.include) {}

  std::shared_ptr<const api::Corpus> build(NameSet lacking = {}) {
    NameSet headers;
    NameSet cuda_headers;
    for (const TranslationUnit::Inclusion& inclusion : m_unit.inclusions()) {
      if (!inclusion.for_cuda && !inclusion.is_further) note_standard_library(inclusion.path);
      const std::string name = m_reader.header_of(inclusion.path);
      // The dispatch headers were read for the operators' sake.
      if (name.empty() || name.ends_with("_dispatch.h")) continue;
      m_texts.try_emplace(inclusion.file, try_read_file(inclusion.path).value_or(""));
      (inclusion.is_further ? m_further : headers).insert(name);
      if (inclusion.for_cuda) cuda_headers.insert(name);
    }
    visit_children(m_unit.root(), {});
    return std::make_shared<const api::Corpus>(std::move(m_entities), std::move(headers), std::move(cuda_headers),
                                               m_unit.processor() + " " + m_library,
                                               api::Further{std::move(m_further), std::move(lacking)});
  }

 private:
  /// What a declaration takes from the class around it.
  struct Owner {
    api::Access access = api::Access::Public;
    std::optional<CXType> record;  ///< The nearest with a name, from whose start an offset counts.
  };

  /// A declaration in one of libtorch's own headers.
  struct Site {
    CXCursor cursor;
    const HeaderText& text;
    std::string scope;
    Owner owner;
  };

  /// Only for what the main headers include: CUDA has a copy of libc++ beside the real standard library.
  void note_standard_library(std::string_view path) {
    if (path.ends_with("/__config")) m_library = "libc++";
    if (path.ends_with("/yvals_core.h")) m_library = "MSVC";
  }

  void visit_children(CXCursor parent, const Owner& owner) {
    for_each_child(parent, [&](CXCursor cursor) {
      if (clang_isDeclaration(cursor.kind) == 0 && cursor.kind != CXCursor_MacroDefinition) return;
      const auto text = m_texts.find(file_of(cursor));
      if (text == m_texts.end()) return;
      if (cursor.kind == CXCursor_MacroDefinition) return add_macro(cursor, text->second);
      if (auto scope = scope_name_of(cursor); scope && !is_specialization(cursor))
        visit({cursor, text->second, std::move(*scope), {std::max(owner.access, access_of(cursor)), owner.record}});
    });
  }

  void visit(const Site& site) {
    const CXCursor cursor = site.cursor;
    switch (cursor.kind) {
      case CXCursor_Namespace:
        if (!is_unseen_namespace(cursor) && name_of(cursor) != end_of_header) add_once(site, EntityKind::Namespace);
        return visit_children(cursor, {});
      case CXCursor_UsingDirective: return add_directive(site);
      case CXCursor_NamespaceAlias: add(site, EntityKind::Alias).result = {namespace_named_by(cursor)}; return;
      case CXCursor_LinkageSpec: return visit_children(cursor, {});
      case CXCursor_FriendDecl: return add_friend(site);
      case CXCursor_EnumDecl: return add_enum(site);
      case CXCursor_EnumConstantDecl:
        add(site, EntityKind::Enumerator).number = clang_getEnumConstantDeclValue(cursor);
        return;
      case CXCursor_FieldDecl: return add_field(site);
      case CXCursor_VarDecl: return add_variable(site);
      case CXCursor_TypedefDecl:
      case CXCursor_TypeAliasDecl:
      case CXCursor_TypeAliasTemplateDecl: return add_alias(site);
      case CXCursor_UsingDeclaration: return add_using(site);
      case CXCursor_FunctionDecl:
      case CXCursor_FunctionTemplate:
      case CXCursor_CXXMethod:
      case CXCursor_Constructor:
      case CXCursor_Destructor:
      case CXCursor_ConversionFunction: return add_function(site);
      case CXCursor_ConceptDecl:
      case CXCursor_UnexposedDecl:
        // A variable template has no kind of its own. Nor has `extern "C"` in an older libclang.
        if (!is_identifier(name_of(cursor))) return visit_children(cursor, site.owner);
        add_once(site, EntityKind::Variable).qualifiers |= qualifier::generic | qualifier::defined;
        return;
      default:
        if (is_record(cursor)) add_class(site);
    }
  }

  api::Entity& add(const Site& site, api::Entity entity) {
    entity.access = site.owner.access;
    if (is_record(clang_getCursorSemanticParent(site.cursor))) entity.qualifiers |= qualifier::member;
    if (!entity.deprecation && site.text.is_deprecated(entity.at.line))
      entity.deprecation = "C10_NODEPRECATED leaves it out.";
    return m_entities.emplace_back(std::move(entity));
  }

  api::Entity& add(const Site& site, EntityKind kind) {
    return add(site, m_reader.entity(site.cursor, site.scope, kind));
  }

  /// For a kind that has no overloads, and may be declared again.
  api::Entity& add_once(const Site& site, EntityKind kind) {
    const auto [found, added] =
        m_once.try_emplace({api::QualifiedName{site.scope, name_of(site.cursor)}.text(), kind}, m_entities.size());
    return added ? add(site, kind) : m_entities[found->second];
  }

  void add_directive(const Site& site) {
    const auto user = m_once.find({site.scope, EntityKind::Namespace});
    if (user == m_once.end()) return;
    std::vector<api::Type>& used = m_entities[user->second].bases;
    if (api::Type added{namespace_named_by(site.cursor)}; std::ranges::count(used, added) == 0)
      used.push_back(std::move(added));
  }

  void add_template_parameter(api::Entity& entity, CXCursor child) const {
    if (child.kind != CXCursor_TemplateTypeParameter && child.kind != CXCursor_NonTypeTemplateParameter &&
        child.kind != CXCursor_TemplateTemplateParameter)
      return;
    entity.qualifiers |= qualifier::generic;
    if (std::ranges::count(m_reader.tokens_of(child), "...") != 0 && m_reader.default_text(child).empty()) {
      entity.qualifiers |= qualifier::variadic;
    } else {
      entity.parameters.push_back({{}, name_of(child), m_reader.default_text(child)});
    }
  }

  void add_class(const Site& site) {
    const CXCursor cursor = site.cursor;
    if (clang_Cursor_isAnonymousRecordDecl(cursor) != 0) return visit_children(cursor, site.owner);
    if (clang_Cursor_isAnonymous(cursor) != 0) return;
    const CXCursor definition = clang_getCursorDefinition(cursor);
    // One that another library defines, such as pybind11::class_, is only declared as far as libtorch goes.
    const bool is_defined = clang_Cursor_isNull(definition) == 0 && m_texts.contains(file_of(definition));
    // libclang also shows one as a child of a variable or an alias that is declared along with it.
    if (is_defined && (clang_equalCursors(cursor, definition) == 0 || !m_declared.try_emplace(cursor).second)) return;
    api::Entity& added = add_once(site, EntityKind::Class);
    if (!is_defined) added.qualifiers |= qualifier::incomplete;
    if (const long long size = clang_Type_getSizeOf(clang_getCursorType(cursor)); is_defined && size >= 0)
      added.number = size;
    added.parameters.clear();
    for_each_child(cursor, [&](CXCursor child) {
      add_template_parameter(added, child);
      if (child.kind == CXCursor_CXXFinalAttr) added.qualifiers |= qualifier::final;
      if (child.kind == CXCursor_CXXBaseSpecifier && access_of(child) != api::Access::Private)
        added.bases.push_back(m_reader.type(clang_getCursorType(child)));
    });
    visit_children(cursor, {site.owner.access, clang_getCursorType(cursor)});
  }

  void add_enum(const Site& site) {
    if (clang_isCursorDefinition(site.cursor) == 0 || !m_declared.try_emplace(site.cursor).second) return;
    if (clang_Cursor_isAnonymous(site.cursor) == 0) {
      api::Entity& added = add(site, EntityKind::Enum);
      added.result = m_reader.type(clang_getEnumDeclIntegerType(site.cursor));
      added.number = clang_Type_getSizeOf(clang_getCursorType(site.cursor));
      if (clang_EnumDecl_isScoped(site.cursor) == 0) added.qualifiers |= qualifier::unscoped;
    }
    visit_children(site.cursor, site.owner);
  }

  void add_field(const Site& site) {
    api::Entity& added = add(site, EntityKind::Field);
    added.result = m_reader.type(clang_getCursorType(site.cursor));
    if (!is_identifier(added.name.leaf)) return m_entities.pop_back();
    if (!site.owner.record) return;
    if (const long long offset = clang_Type_getOffsetOf(*site.owner.record, added.name.leaf.c_str()); offset >= 0)
      added.number = offset;
  }

  /// An operator's struct has constants and aliases that only repeat its schema.
  static bool repeats_a_schema(const Site& site) { return site.scope.starts_with("at::_ops::"); }

  void add_variable(const Site& site) {
    if (repeats_a_schema(site)) return;
    api::Entity& added = add_once(site, EntityKind::Variable);
    added.result = m_reader.type(clang_getCursorType(site.cursor));
    if (clang_Cursor_isNull(clang_Cursor_getVarDeclInitializer(site.cursor)) == 0)
      added.qualifiers |= qualifier::defined;
  }

  void add_alias(const Site& site) {
    if (repeats_a_schema(site)) return;
    api::Entity& added = add_once(site, EntityKind::Alias);
    CXCursor plain = site.cursor;
    if (site.cursor.kind == CXCursor_TypeAliasTemplateDecl) {
      added.parameters.clear();
      for_each_child(site.cursor, [&](CXCursor child) {
        add_template_parameter(added, child);
        if (child.kind == CXCursor_TypeAliasDecl) plain = child;
      });
    }
    added.result = m_reader.type(clang_getTypedefDeclUnderlyingType(plain));
    if (!added.deprecation) added.deprecation = m_reader.entity(plain, "", EntityKind::Alias).deprecation;
  }

  void add_using(const Site& site) {
    api::Entity entity = m_reader.entity(site.cursor, site.scope, EntityKind::Alias);
    entity.qualifiers |= qualifier::borrowed;
    NameSet names;
    if (const auto owner = m_once.find({site.scope, EntityKind::Class}); owner != m_once.end()) {
      // It is in one of the bases, and a template does not know in which. `using Base<T>::Base` is for constructors.
      const std::vector<api::Type>& bases = m_entities[owner->second].bases;
      const std::string own = m_entities[owner->second].name.leaf;
      const std::string leaf(split(entity.name.leaf, "<").front());
      const auto is_named_so = [&](const api::Type& base) { return api::QualifiedName::of(base.name).leaf == leaf; };
      if (leaf == own || std::ranges::any_of(bases, is_named_so)) entity.name.leaf = own;
      for (const api::Type& base : bases)
        names.insert(base.name +
                     "::" + (entity.name.leaf == own ? api::QualifiedName::of(base.name).leaf : entity.name.leaf));
    } else {
      const CXCursor targets = clang_getCursorReferenced(site.cursor);
      for (unsigned i = 0; i < clang_getNumOverloadedDecls(targets); ++i)
        names.insert(full_name_of(clang_getOverloadedDecl(targets, i)));
    }
    for (const std::string& name : names) {
      const auto key = std::pair(entity.name.text() + " " + name, EntityKind::Alias);
      if (name != entity.name.text() && m_once.try_emplace(key, m_entities.size()).second)
        add(site, entity).result = {name};
    }
  }

  void add_friend(const Site& site) {
    for_each_child(site.cursor, [&](CXCursor child) {
      const std::optional<std::string> scope = scope_name_of(child);
      if ((child.kind == CXCursor_FunctionDecl || child.kind == CXCursor_FunctionTemplate) && scope &&
          !is_specialization(child))
        add_function({child, site.text, *scope, {}});
    });
  }

  static CXCursorKind function_kind_of(CXCursor cursor) {
    return cursor.kind == CXCursor_FunctionTemplate ? clang_getTemplateCursorKind(cursor) : cursor.kind;
  }

  /// libclang spells a template's constructor with its parameters.
  static std::string leaf_name_of(CXCursor cursor, const std::string& scope) {
    const CXCursorKind kind = function_kind_of(cursor);
    if (kind != CXCursor_Constructor && kind != CXCursor_Destructor) return name_of(cursor);
    return (kind == CXCursor_Destructor ? "~" : "") + api::QualifiedName::of(scope).leaf;
  }

  void add_function(const Site& site) {
    const CXCursor cursor = site.cursor;
    if (name_of(cursor).starts_with('<')) return;  // A deduction guide.
    const auto [found, is_first] = m_declared.try_emplace(clang_getCanonicalCursor(cursor), m_entities.size());
    const CXCursorKind kind = function_kind_of(cursor);
    const bool has_receiver =
        kind != CXCursor_FunctionDecl && kind != CXCursor_Constructor && clang_CXXMethod_isStatic(cursor) == 0;
    api::Entity read = m_reader.function(cursor, site.scope, has_receiver ? EntityKind::Method : EntityKind::Function);
    if (is_first) {
      read.name.leaf = kind == CXCursor_ConversionFunction ? "operator " + to_short_string(read.result)
                                                           : leaf_name_of(cursor, site.scope);
      read.qualifiers = qualifiers_of_function(cursor, kind);
      add(site, std::move(read));
    } else {
      // A later declaration may add defaults.
      std::vector<api::Parameter>& known = m_entities[found->second].parameters;
      for (std::size_t i = 0; i < std::min(known.size(), read.parameters.size()); ++i) {
        if (known[i].default_text.empty()) known[i].default_text = read.parameters[i].default_text;
      }
    }
    unsigned end = 0;
    clang_getExpansionLocation(clang_getRangeEnd(clang_getCursorExtent(cursor)), nullptr, nullptr, nullptr, &end);
    const bool is_defined = clang_Cursor_isFunctionInlined(cursor) != 0 || clang_isCursorDefinition(cursor) != 0 ||
                            site.text.has_body_after(end);
    if (is_defined) m_entities[found->second].qualifiers |= qualifier::defined;
  }

  void add_macro(CXCursor cursor, const HeaderText& text) {
    api::Entity macro{.name = {"", name_of(cursor)}, .kind = EntityKind::Macro, .at = m_reader.location_of(cursor)};
    const std::vector<std::string> tokens = m_reader.tokens_of(cursor);
    const bool is_guard = tokens.size() == 1 && (macro.name.leaf.ends_with("_H") || macro.name.leaf.ends_with("_H_"));
    if (is_guard || text.undefines(macro.name.leaf, macro.at.line)) return;
    if (const auto close = std::ranges::find(tokens, ")");
        clang_Cursor_isMacroFunctionLike(cursor) != 0 && close != tokens.end()) {
      macro.qualifiers = qualifier::generic;
      for (auto token = tokens.begin() + 2; token < close; ++token) {
        if (*token == "...") macro.qualifiers |= qualifier::variadic;
        if (is_identifier(*token)) macro.parameters.push_back({{}, *token});
      }
      macro.body = text_of({close + 1, tokens.end()});
    }
    if (text.is_deprecated(macro.at.line)) macro.deprecation = "C10_NODEPRECATED leaves it out.";
    const auto [found, added] = m_once.try_emplace({macro.name.leaf, EntityKind::Macro}, m_entities.size());
    // What a further header defines anew is not what the main ones give.
    if (!added && m_further.contains(macro.at.file) && !m_further.contains(m_entities[found->second].at.file)) return;
    (added ? m_entities.emplace_back() : m_entities[found->second]) = std::move(macro);
  }

  const TranslationUnit& m_unit;
  EntityReader m_reader;
  std::unordered_map<CXFile, HeaderText> m_texts;  ///< Of libtorch's own files.
  NameSet m_further;
  std::string m_library = "libstdc++";
  std::vector<api::Entity> m_entities;
  // These have positions in `m_entities`.
  CursorMap<std::size_t> m_declared;
  std::map<std::pair<std::string, EntityKind>, std::size_t> m_once;
};

}  // namespace

std::pair<ApiParse, api::Index> index_api(const Request& request) {
  if (request.reach == Reach::EveryHeader) {
    WideParse wide = parse_every_header(request);
    return {{ApiIndexer(*wide.unit, request).build(std::move(wide.lacking)), std::move(wide.tried)},
            operators_in(*wide.unit, request)};
  }
  const TranslationUnit unit(request);
  return {{ApiIndexer(unit, request).build(), unit.files()}, operators_in(unit, request)};
}

}  // namespace tora::clang

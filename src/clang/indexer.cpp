#include "tora/clang/indexer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "tora/schema/schema.hpp"
#include "tora/support/error.hpp"
#include "tora/support/text.hpp"
#include "translation_unit.hpp"
#include "types.hpp"

namespace tora::clang {
namespace {

using api::Entity;
using api::Kernels;
using api::RecordedOperator;

constexpr const char* tensor_class = "at::Tensor";
constexpr const char* tensor_base_class = "at::TensorBase";

bool is_class_definition(CXCursor cursor) {
  return (cursor.kind == CXCursor_ClassDecl || cursor.kind == CXCursor_StructDecl) &&
         clang_isCursorDefinition(cursor) != 0;
}

bool is_namespace(CXCursor cursor, std::string_view name) {
  return cursor.kind == CXCursor_Namespace && name_of(cursor) == name;
}

bool is_callable(CXCursor cursor) {
  const CXAvailabilityKind availability = clang_getCursorAvailability(cursor);
  return availability == CXAvailability_Available || availability == CXAvailability_Deprecated;
}

/// The value of a constant string, whether a macro or the text itself spells it.
std::string string_value(CXCursor variable) {
  const std::unique_ptr<void, void (*)(CXEvalResult)> result(clang_Cursor_Evaluate(variable), clang_EvalResult_dispose);
  return result && clang_EvalResult_getKind(result.get()) == CXEval_StrLiteral ? clang_EvalResult_getAsStr(result.get())
                                                                               : "";
}

std::string deprecation_message(CXCursor cursor) {
  CXString message{};
  clang_getCursorPlatformAvailability(cursor, nullptr, &message, nullptr, nullptr, nullptr, 0);
  return take(message);
}

/// Copies out of the AST what Tora needs.
class Indexer {
 public:
  Indexer(const TranslationUnit& unit, const Request& request)
      : m_unit(unit), m_request(request), m_reads_kernels(request.headers().size() > 1) {}

  api::Index build() {
    visit_global(m_unit.root());
    // C++ hides a base's methods behind a derived class's of the same name, unless `using` brings them back.
    std::erase_if(m_declarations, [&](const Entity& method) {
      return method.name.scope == tensor_base_class && m_tensor_names.contains(method.name.leaf) &&
             !m_tensor_usings.contains(method.name.leaf);
    });
    for (std::size_t i = 0; i < m_operator_keys.size(); ++i) m_operators[i].kernels = m_kernels[m_operator_keys[i]];
    return {std::move(m_declarations), std::move(m_operators), m_reads_kernels, std::move(m_factories)};
  }

 private:
  void visit_global(CXCursor parent) {
    for_each_child(parent, [&](CXCursor cursor) {
      if (is_namespace(cursor, "at")) {
        visit_at(cursor);
        return;
      }
      if (is_namespace(cursor, "torch")) visit_factories(cursor);
      if (is_namespace(cursor, end_of_header)) m_in_functions = false;
      if (is_transparent(cursor)) visit_global(cursor);
    });
  }

  void visit_at(CXCursor parent) {
    for_each_child(parent, [&](CXCursor cursor) {
      if (is_namespace(cursor, "_ops")) {
        visit_operators(cursor);
        return;
      }
      if (cursor.kind == CXCursor_FunctionDecl) {
        const bool first = clang_equalCursors(cursor, clang_getCanonicalCursor(cursor)) != 0;
        const bool befriended =
            !first && clang_getCursorLexicalParent(clang_getCanonicalCursor(cursor)).kind != CXCursor_Namespace;
        if (m_in_functions && (first || befriended) && is_callable(cursor))
          m_declarations.push_back(declaration(cursor, "at", Entity::Kind::Function));
      } else if (cursor.kind == CXCursor_Namespace && m_reads_kernels) {
        visit_kernels(cursor);
      } else if (is_class_definition(cursor)) {
        const std::string name = "at::" + name_of(cursor);
        if (name == tensor_class || name == tensor_base_class) visit_tensor(cursor, name);
      } else if (is_transparent(cursor)) {
        visit_at(cursor);
      }
    });
  }

  void visit_factories(CXCursor space) {
    for_each_child(space, [&](CXCursor cursor) {
      if (cursor.kind == CXCursor_FunctionDecl && location_of(cursor).file == api::factories_header &&
          is_callable(cursor))
        m_factories.push_back(declaration(cursor, "torch", Entity::Kind::Function));
    });
  }

  void visit_operators(CXCursor space) {
    for_each_child(space, [&](CXCursor cursor) {
      if (is_class_definition(cursor)) visit_operator(cursor);
    });
  }

  void visit_kernels(CXCursor space) {
    const std::string name = name_of(space);
    if (name != "cpu" && name != "cuda" && !name.starts_with("composite")) return;
    for_each_child(space, [&](CXCursor cursor) {
      if (cursor.kind != CXCursor_FunctionDecl) return;
      Kernels& kernels = m_kernels[kernel_key(name_of(cursor), cursor)];
      kernels.cpu = kernels.cpu || name == "cpu";
      kernels.cuda = kernels.cuda || name == "cuda";
      kernels.composite = kernels.composite || name.starts_with("composite");
    });
  }

  void visit_tensor(CXCursor type, const std::string& scope) {
    for_each_child(type, [&](CXCursor member) {
      const bool is_public = clang_getCXXAccessSpecifier(member) == CX_CXXPublic;
      if (scope == tensor_class && member.kind == CXCursor_UsingDeclaration && is_public)
        m_tensor_usings.insert(name_of(member));
      if (member.kind != CXCursor_CXXMethod && member.kind != CXCursor_FunctionTemplate) return;
      if (scope == tensor_class) m_tensor_names.insert(name_of(member));
      if (member.kind == CXCursor_CXXMethod && is_public && is_callable(member) &&
          clang_CXXMethod_isStatic(member) == 0) {
        m_declarations.push_back(declaration(member, scope, Entity::Kind::Method));
      }
    });
  }

  void visit_operator(CXCursor type) {
    std::string schema_text;
    CXCursor call = clang_getNullCursor();
    for_each_child(type, [&](CXCursor member) {
      if (member.kind == CXCursor_VarDecl && name_of(member) == "schema_str") schema_text = string_value(member);
      if (member.kind == CXCursor_CXXMethod && name_of(member) == "call") call = member;
    });
    if (clang_Cursor_isNull(call) != 0) return;
    RecordedOperator op{std::string(without_prefix(schema_text, "aten::")),
                        declaration(call, "at::_ops::" + name_of(type), Entity::Kind::Function),
                        take(clang_Cursor_getMangling(call))};
    if (op.schema.empty()) {
      throw environment_error({(m_request.include / op.call.at.file).string(), op.call.at.line},
                              fmt::format("at::_ops::{} has no constant schema_str", name_of(type)),
                              "Install this libtorch again, and check any --clang-arg.");
    }
    if (m_reads_kernels) m_operator_keys.push_back(kernel_key(schema::base_name(op.name()), call));
    m_operators.push_back(std::move(op));
  }

  api::Location location_of(CXCursor cursor) {
    CXFile handle = nullptr;
    unsigned line = 0;
    clang_getExpansionLocation(clang_getCursorLocation(cursor), &handle, &line, nullptr, nullptr);
    const auto [found, added] = m_files.try_emplace(handle);
    if (added) {
      const std::string path = Path(take(clang_getFileName(handle))).generic_string();
      const std::string prefix = m_request.include.generic_string() + "/";
      // A header from another folder, by way of --clang-arg, must not bring this machine's path along.
      const std::size_t start =
          path.starts_with(prefix) ? prefix.size() : path.rfind(contains(path, "/ATen/") ? "/ATen/" : "/") + 1;
      found->second = path.substr(start);
    }
    return {found->second, line};
  }

  /// Identifies a kernel and the operator that it serves alike: they have one function type, and nearly one name.
  std::string kernel_key(std::string_view name, CXCursor function) {
    return fmt::format("{} {}", without_suffix(without_suffix(name, "_outf"), "_symint"),
                       to_string(m_types.build(clang_getCursorType(function))));
  }

  /// What follows the `=` in a parameter's text, on one line.
  std::string default_text(CXCursor parameter) const {
    if (clang_Cursor_isNull(clang_Cursor_getVarDeclInitializer(parameter)) != 0) return "";
    CXToken* tokens = nullptr;
    unsigned count = 0;
    clang_tokenize(m_unit.handle(), clang_getCursorExtent(parameter), &tokens, &count);
    std::string text;
    bool started = false;
    for (const CXToken token : std::span(tokens, count)) {
      if (clang_getTokenKind(token) == CXToken_Comment) continue;
      const std::string word = take(clang_getTokenSpelling(m_unit.handle(), token));
      if (!text.empty() && (text.back() == ',' || (is_word(text.back()) && is_word(word[0])))) text += ' ';
      if (started) text += word;
      started = started || word == "=";
    }
    clang_disposeTokens(m_unit.handle(), tokens, count);
    return one_line(text);
  }

  Entity declaration(CXCursor function, std::string scope, Entity::Kind kind) {
    const CXType type = clang_getCanonicalType(clang_getCursorType(function));
    Entity result{{std::move(scope), name_of(function)}, kind, m_types.build(clang_getResultType(type))};
    const auto count = static_cast<unsigned>(std::max(clang_Cursor_getNumArguments(function), 0));
    result.parameters.reserve(count);
    for (unsigned i = 0; i < count; ++i) {
      const CXCursor parameter = clang_Cursor_getArgument(function, i);
      result.parameters.push_back(
          {m_types.build(clang_getArgType(type, i)), name_of(parameter), default_text(parameter)});
    }
    result.at = location_of(function);
    if (clang_getCursorAvailability(function) == CXAvailability_Deprecated)
      result.deprecation = deprecation_message(function);
    return result;
  }

  const TranslationUnit& m_unit;
  const Request& m_request;
  bool m_reads_kernels;
  bool m_in_functions = true;  ///< What later headers add to `at` must not make one index differ from another.
  std::vector<Entity> m_declarations;
  std::vector<Entity> m_factories;
  std::vector<RecordedOperator> m_operators;
  std::vector<std::string> m_operator_keys;
  std::unordered_map<std::string, Kernels> m_kernels;
  std::set<std::string> m_tensor_names;
  std::set<std::string> m_tensor_usings;
  std::unordered_map<CXFile, std::string> m_files;
  TypeBuilder m_types;
};

}  // namespace

Parse index_operators(const Request& request) {
  const TranslationUnit unit(request);
  api::Index index = Indexer(unit, request).build();
  if (index.operators().empty()) {
    throw environment_error(
        {(request.include / request.headers().front()).string()}, "the headers declare no operator in at::_ops",
        "Install this libtorch again, and check any --clang-arg. Tora needs a release from 2.1 on.");
  }
  return {std::move(index), unit.files()};
}

}  // namespace tora::clang

#include "tora/clang/indexer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "entity_reader.hpp"
#include "tora/schema/schema.hpp"
#include "tora/support/error.hpp"
#include "tora/support/text.hpp"
#include "translation_unit.hpp"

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

/// Copies out of the AST what Tora needs.
class Indexer {
 public:
  Indexer(const TranslationUnit& unit, const Request& request)
      : m_unit(unit),
        m_request(request),
        m_reads_kernels(std::ranges::count(request.headers(), "ATen/CPUFunctions.h") != 0),
        m_reader(unit, request.include) {}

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
          m_declarations.push_back(m_reader.function(cursor, "at", Entity::Kind::Function));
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
      if (cursor.kind == CXCursor_FunctionDecl && m_reader.location_of(cursor).file == api::factories_header &&
          is_callable(cursor))
        m_factories.push_back(m_reader.function(cursor, "torch", Entity::Kind::Function));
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
        m_declarations.push_back(m_reader.function(member, scope, Entity::Kind::Method));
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
                        m_reader.function(call, "at::_ops::" + name_of(type), Entity::Kind::Function)};
    if (op.schema.empty()) {
      throw environment_error({(m_request.include / op.call.at.file).string(), op.call.at.line},
                              fmt::format("at::_ops::{} has no constant schema_str", name_of(type)),
                              "Install this libtorch again, and check any --clang-arg.");
    }
    if (m_reads_kernels) m_operator_keys.push_back(kernel_key(schema::base_name(op.name()), call));
    m_operators.push_back(std::move(op));
  }

  /// Identifies a kernel and the operator that it serves alike: they have one function type, and nearly one name.
  std::string kernel_key(std::string_view name, CXCursor function) {
    return fmt::format("{} {}", without_suffix(without_suffix(name, "_outf"), "_symint"),
                       to_string(m_reader.type(clang_getCursorType(function))));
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
  EntityReader m_reader;
};

}  // namespace

api::Index operators_in(const TranslationUnit& unit, const Request& request) {
  api::Index index = Indexer(unit, request).build();
  if (index.operators().empty()) {
    throw environment_error(
        {(request.include / request.headers().front()).string()}, "the headers declare no operator in at::_ops",
        "Install this libtorch again, and check any --clang-arg. Tora needs a release from 2.1 on.");
  }
  return index;
}

Parse index_operators(const Request& request) {
  const TranslationUnit unit(request);
  return {operators_in(unit, request), unit.files()};
}

}  // namespace tora::clang

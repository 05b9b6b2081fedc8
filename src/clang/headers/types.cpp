#include "types.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>

#include "tora/support/text.hpp"
#include "translation_unit.hpp"

namespace tora::clang {
namespace {

using api::Type;

std::optional<std::string> builtin_name(CXType type) {
  switch (type.kind) {
    case CXType_Void: return "void";
    case CXType_Bool: return "bool";
    case CXType_Char_S:
    case CXType_Char_U: return "char";
    case CXType_WChar: return "wchar_t";
    case CXType_Char16: return "char16_t";
    case CXType_Char32: return "char32_t";
    case CXType_Float: return "float";
    case CXType_Double: return "double";
    case CXType_LongDouble: return "long double";
    case CXType_NullPtr: return "std::nullptr_t";
    case CXType_SChar:
    case CXType_Short:
    case CXType_Int:
    case CXType_Long:
    case CXType_LongLong: return fmt::format("int{}_t", 8 * clang_Type_getSizeOf(type));
    case CXType_UChar:
    case CXType_UShort:
    case CXType_UInt:
    case CXType_ULong:
    case CXType_ULongLong: return fmt::format("uint{}_t", 8 * clang_Type_getSizeOf(type));
    default: return std::nullopt;
  }
}

/// A template argument that is no type. libclang has no value for one in a pack, nor for any before version 16; the
/// display name then serves, as in `array<bool, 3>`.
std::string value_argument(CXCursor instance, unsigned index, unsigned count) {
  if (clang_Cursor_getTemplateArgumentKind(instance, index) == CXTemplateArgumentKind_Integral) {
    const bool is_one = clang_Cursor_getTemplateArgumentUnsignedValue(instance, index) == 1;  // `true` would be -1.
    return std::to_string(is_one ? 1 : clang_Cursor_getTemplateArgumentValue(instance, index));
  }
  const std::string shown = replace_all(take(clang_getCursorDisplayName(instance)), "<", ", ");
  const std::vector<std::string_view> words = split(without_suffix(shown, ">"), ", ");
  return std::string(words.size() >= count - index ? words[words.size() - (count - index)] : "?");
}

/// Some standard libraries let the compiler stand in for a trait: `__decay(T)` is `typename decay<T>::type`.
std::string with_standard_traits(std::string text) {
  for (const std::string_view builtin : {"__remove_", "__add_", "__make_", "__decay("}) {
    for (std::size_t at = text.rfind(builtin); at != std::string::npos;
         at = at == 0 ? std::string::npos : text.rfind(builtin, at - 1)) {
      const std::size_t open = at + words_in(std::string_view(text).substr(at)).front().size();
      if (text[open] != '(') continue;
      std::size_t close = open;
      for (int depth = 1; depth != 0 && ++close < text.size();)
        depth += text[close] == '(' ? 1 : text[close] == ')' ? -1 : 0;
      const std::string trait(without_suffix(text.substr(at + 2, open - at - 2), "_t"));
      text.replace(at, close + 1 - at,
                   fmt::format("typename {}<{}>::type", trait, text.substr(open + 1, close - open - 1)));
    }
  }
  return text;
}

/// A type that has no structure for Tora, by clang's words for it. Those have no place on this machine in them.
Type spelled(CXType type) {
  const std::string spelling = with_standard_traits(take(clang_getTypeSpelling(type)));
  if (contains(spelling, "(lambda at ") || contains(spelling, "(unnamed ")) return {"(unnamed)"};
  const std::vector<std::string_view> pieces = split(spelling, "type-parameter-");
  Type built{.name = std::string(pieces[0]), .kind = pieces.size() > 1 ? Type::Kind::Dependent : Type::Kind::Named};
  for (const std::string_view piece : std::span(pieces).subspan(1))
    built.name += fmt::format("{}{}", "TUVWXYZ"[std::clamp(piece[0] - '0', 0, 6)], piece.substr(2));
  return built;
}

}  // namespace

Type TypeBuilder::build(CXType type) {
  type = clang_getCanonicalType(type);
  Type built;
  switch (type.kind) {
    case CXType_LValueReference:
    case CXType_RValueReference:
      built = build(clang_getPointeeType(type));
      built.reference = type.kind == CXType_LValueReference ? Type::Reference::Lvalue : Type::Reference::Rvalue;
      return built;
    case CXType_ConstantArray:
    case CXType_DependentSizedArray:
    case CXType_IncompleteArray: return array(type);
    case CXType_FunctionProto: return function(type);
    case CXType_Pointer: built = derived_from(build(clang_getPointeeType(type)), Type::Kind::Pointer); break;
    case CXType_Auto:
    case CXType_Unexposed: built = dependent(type); break;
    case CXType_Record:
    case CXType_Enum: built = declared(clang_getTypeDeclaration(type)); break;
    default:
      const std::optional<std::string> name = builtin_name(type);
      if (!name) return spelled(type);  // Such as a vector register or a pointer to a member.
      built.name = *name;
  }
  built.is_const = clang_isConstQualifiedType(type) != 0;
  built.is_volatile = clang_isVolatileQualifiedType(type) != 0;
  return built;
}

Type TypeBuilder::function(CXType type) {
  Type built = derived_from(build(clang_getResultType(type)), Type::Kind::Function);
  for (int i = 0; i < clang_getNumArgTypes(type); ++i)
    built.arguments.push_back(build(clang_getArgType(type, static_cast<unsigned>(i))));
  if (clang_isFunctionTypeVariadic(type) != 0) built.arguments.push_back({"..."});
  return built;
}

Type TypeBuilder::array(CXType type) {
  Type built = derived_from(build(clang_getArrayElementType(type)), Type::Kind::Array);
  if (type.kind == CXType_ConstantArray) built.name = std::to_string(clang_getArraySize(type));
  // clang would spell this length in the names of whichever template had such an array first.
  if (type.kind == CXType_DependentSizedArray) built.name = "...";
  // clang keeps the qualifiers of the elements on the array.
  Type* element = &built;
  while (element->kind == Type::Kind::Array) element = element->arguments.data();
  element->is_const = element->is_const || clang_isConstQualifiedType(type) != 0;
  element->is_volatile = element->is_volatile || clang_isVolatileQualifiedType(type) != 0;
  return built;
}

Type TypeBuilder::dependent(CXType type) {
  const CXCursor declaration = clang_getTypeDeclaration(type);
  const Type anything{.name = "...", .kind = Type::Kind::Dependent};
  if (declaration.kind != CXCursor_ClassTemplate && declaration.kind != CXCursor_ClassDecl &&
      declaration.kind != CXCursor_StructDecl) {
    const std::string name = spelled(type).name;
    return {.name = std::string(without_prefix(without_prefix(name, "const "), "volatile ")),
            .kind = Type::Kind::Dependent};
  }
  std::vector<Type> arguments;
  for (int i = 0; i < clang_Type_getNumTemplateArguments(type); ++i) {
    const CXType argument = clang_Type_getTemplateArgumentAsType(type, static_cast<unsigned>(i));
    arguments.push_back(argument.kind != CXType_Invalid ? build(argument) : anything);
  }
  // Within a template, its own name has no arguments.
  if (arguments.empty()) arguments.push_back(anything);
  return api::instance_of(scope_of(declaration) + name_of(declaration), std::move(arguments));
}

const Type& TypeBuilder::declared(CXCursor declaration) {
  if (const auto known = m_declared.find(declaration); known != m_declared.end()) return known->second;
  const CXType type = clang_getCanonicalType(clang_getCursorType(declaration));
  const auto count = static_cast<unsigned>(std::max(clang_Type_getNumTemplateArguments(type), 0));
  std::vector<Type> arguments;
  for (unsigned i = 0; i < count; ++i) {
    const CXType argument = clang_Type_getTemplateArgumentAsType(type, i);
    arguments.push_back(argument.kind != CXType_Invalid ? build(argument)
                                                        : Type{value_argument(declaration, i, count)});
  }
  // libclang would name an unnamed one by its path on this machine.
  const std::string name = clang_Cursor_isAnonymous(declaration) != 0 ? "(unnamed)" : name_of(declaration);
  return m_declared[declaration] = api::instance_of(scope_of(declaration) + name, std::move(arguments));
}

std::string TypeBuilder::scope_of(CXCursor declaration) {
  const CXCursor parent = clang_getCursorSemanticParent(declaration);
  switch (parent.kind) {
    case CXCursor_Namespace: return scope_of(parent) + (is_unseen_namespace(parent) ? "" : name_of(parent) + "::");
    case CXCursor_ClassTemplate: return scope_of(parent) + name_of(parent) + "::";
    case CXCursor_ClassDecl:
    case CXCursor_StructDecl:
    case CXCursor_UnionDecl: return to_string(declared(parent)) + "::";
    default: return is_transparent(parent) ? scope_of(parent) : "";
  }
}

}  // namespace tora::clang

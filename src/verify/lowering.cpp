#include "tora/verify/lowering.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

#include "tora/support/text.hpp"

namespace tora::verify {
namespace {

using api::Entity;
using api::Type;
using schema::BaseType;

Type instance(std::string name, Type argument) {
  Type type{std::move(name)};
  type.arguments.push_back(std::move(argument));
  return type;
}

Type mutable_reference_to(Type type) {
  type.reference = Type::Reference::Lvalue;
  return type;
}

Type const_reference_to(Type type) {
  type.is_const = true;
  return mutable_reference_to(std::move(type));
}

/// Whether a `SymInt` is lowered to `int64_t`, as in the public functions, or to `c10::SymInt`, as in `at::_ops`.
enum class Integers : std::uint8_t { Plain, Symbolic };

Type base_type(const schema::Type& type, Integers integers) {
  const BaseType base = type.base;
  switch (base) {
    case BaseType::DimVector: return {"c10::SmallVector", {{"int64_t"}, {"5"}}};
    case BaseType::Class:
      return instance("c10::intrusive_ptr",
                      {replace_all(without_prefix(type.spelling, "__torch__.torch.classes."), ".", "::")});
    case BaseType::Other: return {"c10::IValue"};
    case BaseType::Int: return {"int64_t"};
    case BaseType::SymInt: return {integers == Integers::Symbolic ? "c10::SymInt" : "int64_t"};
    case BaseType::Float: return {"double"};
    case BaseType::Bool: return {"bool"};
    case BaseType::Str: return {"c10::string_view"};
    case BaseType::DeviceIndex: return {"int8_t"};
    case BaseType::Tensor:
    case BaseType::Generator:
    case BaseType::Dimname: return {"at::" + std::string(name_of(base))};
    default: return {"c10::" + std::string(name_of(base))};
  }
}

Type value_type(const schema::Type& type, Integers integers) {
  if (type.wrappers.empty()) return base_type(type, integers);
  const schema::Type inner = type.inner();
  if (type.is_optional()) {
    const bool is_integer_list =
        inner.is_list() && inner.wrappers.size() == 1 && (type.base == BaseType::Int || type.base == BaseType::SymInt);
    return is_integer_list ? instance("c10::OptionalArrayRef", base_type(type, integers))
                           : instance("std::optional", value_type(inner, integers));
  }
  if (inner.is(BaseType::Bool) && type.list_size() != 0)
    return {"std::array", {{"bool"}, {std::to_string(type.list_size())}}};
  return instance(inner.is_optional() && type.base == BaseType::Tensor ? "c10::List" : "c10::ArrayRef",
                  value_type(inner, integers));
}

Type argument_type(const schema::Type& type, const schema::Traits& traits, Integers integers) {
  if (type.base != BaseType::Tensor && type.base != BaseType::Scalar) return value_type(type, integers);
  if (!type.is_list()) {
    const bool mutable_tensor = type.writes() && !traits.const_mutables;
    return mutable_tensor ? mutable_reference_to(base_type(type, integers))
                          : const_reference_to(value_type(type, integers));
  }
  if (type.is_optional() || type.base == BaseType::Scalar || type.inner().is_list()) return value_type(type, integers);
  if (type.inner().is_optional()) return const_reference_to(value_type(type, integers));
  return traits.structured ? const_reference_to(instance("c10::IListRef", base_type(type, integers)))
                           : value_type(type, integers);
}

/// Results stay symbolic in every variant.
Type result_type(const schema::Type& type, const schema::Traits& traits) {
  if (type.wrappers.empty()) {
    Type value = base_type(type, Integers::Symbolic);
    if (type.base != BaseType::Tensor || !type.writes()) return value;
    return traits.const_mutables ? const_reference_to(std::move(value)) : mutable_reference_to(std::move(value));
  }
  if (type.base == BaseType::Bool && !type.is_optional()) return value_type(type, Integers::Symbolic);
  return instance(type.is_optional() ? "std::optional" : "std::vector", result_type(type.inner(), traits));
}

Entity signature(const schema::Operator& op, Integers integers, std::optional<std::size_t> receiver) {
  const schema::Schema& schema = op.schema;
  Entity declaration{.result = {schema.results.empty() ? "void" : "std::tuple"}};
  for (const schema::Result& result : schema.results)
    declaration.result.arguments.push_back(result_type(result.type, op.traits));
  if (schema.results.size() == 1) declaration.result = Type(std::move(declaration.result.arguments[0]));

  declaration.parameters.reserve(schema.arguments.size());
  for (std::size_t i = 0; i < schema.arguments.size(); ++i) {
    const schema::Argument& argument = schema.arguments[i];
    if (i == receiver) continue;
    declaration.parameters.push_back(
        {argument_type(argument.type, op.traits, integers), argument.name,
         argument.default_value ? cpp_expression(*argument.default_value, argument.type) : ""});
  }
  return declaration;
}

bool is_bindable(const schema::Type& type) {
  using enum BaseType;
  const schema::Type required = type.required();
  if (required.wrappers.empty())
    return type.base != DimVector && type.base != GraphModule && type.base != Class && type.base != Other;
  if (required.is_optional()) return false;
  const schema::Type element = required.inner();
  if (!element.wrappers.empty()) return !type.is_optional() && element.is_optional() && element.inner().is(Tensor);
  return type.base == Bool
             ? type.list_size() != 0
             : std::ranges::count(std::array{Tensor, Scalar, Int, SymInt, Float, Dimname}, type.base) != 0;
}

bool has_bindable_default(const schema::Argument& argument) {
  const auto* list = argument.default_value ? std::get_if<schema::Items>(&argument.default_value->value) : nullptr;
  if (list == nullptr) return true;
  return argument.type.base == BaseType::Float ||
         (argument.type.base == BaseType::Bool && list->items.size() == argument.type.list_size());
}

/// `add_` is declared in add.h, `__and__` in and.h, and `normal_functional` in normal.h.
std::string header_stem(const schema::Schema& schema) {
  const std::string family = schema.family();
  if (family.size() > 4 && family.starts_with("__") && family.ends_with("__"))
    return family.substr(2, family.size() - 4);
  return std::string(without_suffix(family, "_functional"));
}

std::string constant_expression(const schema::Constant& constant, schema::BaseType type) {
  if (type == schema::BaseType::MemoryFormat)
    return "at::MemoryFormat::" + title_case(without_suffix(constant.name, "_format"), "");
  return "at::k" + title_case(constant.name, "");
}

std::string integer_expression(std::int64_t value) {
  return value == std::numeric_limits<std::int64_t>::min() ? "INT64_MIN" : std::to_string(value);
}

/// A normal form of a C++ default, without namespaces and spaces, in which equal values are equal text.
std::string normal_default(const api::Parameter& parameter) {
  if (parameter.default_text.starts_with('"')) return parameter.default_text;
  std::string text = replace_all(parameter.default_text, " ", "");
  if (text.starts_with("c10::SymInt(") && text.ends_with(')')) text = text.substr(12, text.size() - 13);
  text = std::string(split(text, "::").back());
  if (text == "nullopt") return "{}";
  if (text == "Mean") return "1";
  // ATen writes a list of equal numbers as one number.
  const std::vector<std::string_view> items = split(without_suffix(without_prefix(text, "{"), "}"), ",");
  if (std::ranges::all_of(items, [&](std::string_view item) { return item == items[0]; })) {
    const std::string first(items[0]);
    char* end = nullptr;
    const double number = std::strtod(first.c_str(), &end);
    if (!first.empty() && *end == '\0')
      return first.find_first_of(".eE") == std::string::npos ? first : fmt::format("{}", number);
  }
  return text;
}

}  // namespace

Entity lower_method(const schema::Operator& op) {
  Entity declaration = signature(op, Integers::Plain, op.schema.self());
  declaration.name = {"at::Tensor", op.schema.base + (op.schema.is_out() ? "_outf" : "")};
  declaration.kind = Entity::Kind::Method;
  declaration.at.file = "ATen/core/TensorBody.h";
  return declaration;
}

Entity lower(const schema::Operator& op) {
  if (op.is_method_only()) return lower_method(op);
  Entity declaration = signature(op, Integers::Plain, std::nullopt);
  declaration.name = {op.schema.space.empty() ? "at" : op.schema.space,
                      op.schema.base + (op.schema.is_out() ? "_outf" : "")};
  declaration.at.file = op.traits.manual_binding ? "ATen/Functions.h" : "ATen/ops/" + header_stem(op.schema) + ".h";
  return declaration;
}

Entity lower_call(const schema::Operator& op) {
  Entity declaration = signature(op, Integers::Symbolic, std::nullopt);
  declaration.name = {"at::_ops::" + replace_all(op.schema.name(), ".", "_"), "call"};
  for (api::Parameter& parameter : declaration.parameters) parameter.default_text.clear();
  return declaration;
}

std::string binding_problem(const schema::Schema& schema) {
  if (!schema.space.empty()) return "it is outside ATen";
  for (const schema::Argument& argument : schema.arguments) {
    if (!is_bindable(argument.type) || !has_bindable_default(argument))
      return fmt::format("generated code has no form for the argument '{}'", to_string(argument));
  }
  for (const schema::Result& result : schema.results) {
    if (!is_bindable(result.type))
      return fmt::format("generated code has no form for the result '{}'", to_string(result));
  }
  return "";
}

std::string cpp_expression(const schema::Default& value, const schema::Type& type) {
  if (const auto* truth = std::get_if<bool>(&value.value)) return *truth ? "true" : "false";
  if (const auto* integer = std::get_if<std::int64_t>(&value.value)) return integer_expression(*integer);
  if (const auto* text = std::get_if<std::string>(&value.value)) return cpp_string(*text);
  if (const auto* constant = std::get_if<schema::Constant>(&value.value))
    return constant_expression(*constant, type.base);
  if (const auto* list = std::get_if<std::vector<std::int64_t>>(&value.value))
    return "{" + join(*list, ", ", integer_expression) + "}";
  if (const auto* list = std::get_if<schema::Items>(&value.value))
    return "{" + join(list->items, ", ", [&](const schema::Default& item) { return cpp_expression(item, type); }) + "}";
  if (const auto* real = std::get_if<double>(&value.value)) {
    const std::string digits = fmt::format("{}", *real);
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
  }
  return "{}";
}

bool same_default(const api::Parameter& a, const api::Parameter& b) {
  return a.default_text == b.default_text || normal_default(a) == normal_default(b);
}

std::string cpp_string(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    // Octal escapes end after three digits, and keep the file ASCII. An escaped '?' cannot start a trigraph.
    if (c == '\n' || c == '\t') {
      literal += c == '\n' ? "\\n" : "\\t";
    } else if (is_control(c) || static_cast<unsigned char>(c) >= 0x80) {
      literal += fmt::format("\\{:03o}", static_cast<unsigned char>(c));
    } else {
      if (c == '"' || c == '\\' || (c == '?' && literal.back() == '?')) literal += '\\';
      literal += c;
    }
  }
  return literal + '"';
}

}  // namespace tora::verify

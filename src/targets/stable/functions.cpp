#include "functions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/verify/lowering.hpp"

namespace tora::targets::stable {
namespace {

using schema::BaseType;

constexpr std::string_view none_type = "std::nullopt_t";

std::string value_type(const schema::Type& type) {
  if (type.is_optional() && type.is_list()) return fmt::format("OptionalList<{}>", value_type(type.inner().inner()));
  if (type.is_optional()) return fmt::format("std::optional<{}>", value_type(type.inner()));
  if (type.is_list() && type.base == BaseType::Bool) return fmt::format("std::array<bool, {}>", type.list_size());
  if (type.is_list()) return fmt::format("List<{}>", value_type(type.inner()));
  switch (type.base) {
    case BaseType::Int:
    case BaseType::SymInt:
    case BaseType::DeviceIndex: return "int64_t";
    case BaseType::Float: return "double";
    case BaseType::Bool: return "bool";
    case BaseType::Str: return "std::string_view";
    default: return std::string(name_of(type.base));
  }
}

std::string result_type(const schema::Type& type) {
  return type.is_list() && !type.is_optional() ? fmt::format("std::vector<{}>", value_type(type.inner()))
                                               : value_type(type);
}

std::string default_of(const schema::Argument& argument) {
  if (!argument.default_value) return "";
  if (argument.default_value->is_none()) return "std::nullopt";
  const schema::Type type = argument.type.required();
  const std::string text = verify::cpp_expression(*argument.default_value, type);
  if (text.starts_with("at::k")) return fmt::format("{}::{}", name_of(type.base), without_prefix(text, "at::k"));
  // Empty braces would be None.
  return text == "{}" && argument.type.is_optional() ? value_type(type) + "()"
                                                     : std::string(without_prefix(text, "at::"));
}

/// An argument that the ABI cannot pass keeps its place, and takes only None.
Parameter parameter_for(const schema::Argument& argument, const Version& abi) {
  const bool is_handle =
      !argument.type.is_list() && (argument.type.base == BaseType::Tensor || argument.type.base == BaseType::Generator);
  const std::string type = !is_carried(argument.type, abi) ? std::string(none_type)
                           : is_handle                     ? "const " + value_type(argument.type) + "&"
                                                           : value_type(argument.type);
  return {type, argument.name, default_of(argument)};
}

Function with_trailing_defaults(Function function) {
  const auto last =
      std::ranges::find(function.parameters.rbegin(), function.parameters.rend(), "", &Parameter::default_text);
  std::for_each(last, function.parameters.rend(), [](Parameter& parameter) { parameter.default_text.clear(); });
  return function;
}

Function with_outs_first(Function function, const schema::Schema& schema) {
  std::ranges::stable_partition(function.parameters, [&](const Parameter& parameter) {
    return std::ranges::find(schema.arguments, parameter.name, &schema::Argument::name)->is_out();
  });
  return function;
}

Function with_options(Function function, std::size_t start) {
  const auto first = function.parameters.begin() + static_cast<std::ptrdiff_t>(start);
  *first = {"const TensorOptions&", "options"};
  function.parameters.erase(first + 1, first + 4);
  for (const char* part : {"dtype", "layout", "device", "pinned_memory"})
    function.values[start++] = fmt::format("options.{}_opt()", part);
  return function;
}

/// Takes defaults from `later` if a call would fit both overloads: that is, if each can be called with only the
/// parameters that both start with.
void give_way(Function& later, const Function& earlier) {
  const auto [own, other] =
      std::ranges::mismatch(later.parameters, earlier.parameters, {}, &Parameter::type, &Parameter::type);
  if (own == later.parameters.end() || (other != earlier.parameters.end() && other->default_text.empty())) return;
  std::for_each(later.parameters.begin(), own + 1, [](Parameter& parameter) { parameter.default_text.clear(); });
}

}  // namespace

std::string Function::result() const {
  return results.empty() ? "void" : results.size() == 1 ? results.front() : "std::tuple<" + join(results, ", ") + ">";
}

std::string Function::declaration() const {
  return fmt::format("{} {}({})", result(), name, join(parameters, ", ", [](const Parameter& each) {
                       return each.type + " " + each.name +
                              (each.default_text.empty() ? "" : " = " + each.default_text);
                     }));
}

std::string Function::signature() const {
  return fmt::format("{}({})", name, join(parameters, ", ", std::mem_fn(&Parameter::type)));
}

std::vector<Function> functions_of(const schema::Schema& schema, const Version& abi) {
  Function plain{schema.base};
  for (const schema::Result& result : schema.results) plain.results.push_back(result_type(result.type));
  for (const schema::Argument& argument : schema.arguments) {
    plain.parameters.push_back(parameter_for(argument, abi));
    plain.values.push_back(argument.name);
  }
  std::vector<Function> functions{with_trailing_defaults(plain)};
  if (schema.is_out()) {
    functions.front().name += "_outf";
    functions.emplace_back(with_trailing_defaults(with_outs_first(plain, schema))).name += "_out";
  } else if (const std::optional<std::size_t> start = schema::options_start(schema.arguments)) {
    functions.push_back(with_trailing_defaults(with_options(plain, *start)));
  }
  return functions;
}

std::vector<std::vector<Function>> functions_of(std::span<const schema::Schema* const> schemas, const Version& abi) {
  std::vector<std::vector<Function>> all;
  all.reserve(schemas.size());
  std::map<std::string, std::vector<Function*>> by_name;
  for (const schema::Schema* schema : schemas) {
    for (Function& function : all.emplace_back(functions_of(*schema, abi))) by_name[function.name].push_back(&function);
  }
  for (auto& [name, overloads] : by_name) {
    std::ranges::stable_sort(overloads, {}, [](const Function* function) {
      return std::pair(std::ranges::count(function->parameters, "", &Parameter::default_text),
                       function->parameters.size());
    });
    for (auto later = overloads.begin(); later != overloads.end(); ++later)
      std::for_each(overloads.begin(), later, [&](const Function* earlier) { give_way(**later, *earlier); });
  }
  return all;
}

std::vector<Function> traps_among(const std::vector<Function>& functions) {
  std::map<std::string, Function> by_flag;
  NameSet by_list;
  for (const Function& function : functions) {
    const std::vector<Parameter>& parameters = function.parameters;
    if (parameters.size() < 2 || (parameters.size() > 2 && parameters[2].default_text.empty())) continue;
    const Function trap{function.name, {}, {{parameters[0].type, parameters[0].name}, {"int", "dim"}}};
    if (parameters[1].type == "bool") by_flag.emplace(trap.signature(), trap);
    if (parameters[1].type.ends_with("List<int64_t>")) by_list.insert(trap.signature());
  }
  std::vector<Function> traps;
  for (const auto& [signature, trap] : by_flag) {
    if (by_list.contains(signature)) traps.push_back(trap);
  }
  return traps;
}

}  // namespace tora::targets::stable

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "plan.hpp"
#include "tora/support/text.hpp"

namespace tora::targets::c {
namespace {

using schema::BaseType;
using Role = Parameter::Role;
using Way = Wrapper::Argument::Way;

/// The C type of one value, or an empty string.
std::string c_type_of(BaseType base) {
  using enum BaseType;
  switch (base) {
    case Tensor:
    case Storage: return "tensor";  // A tensor stands for its storage.
    case Scalar: return "scalar";
    case Int:
    case SymInt:
    case DeviceIndex: return "int64_t";
    case Float: return "double";
    case Bool:
    case SymBool:
    case ScalarType:
    case QScheme:
    case Device: return "int";
    case Layout:
    case MemoryFormat: return "int8_t";
    case Str:
    case Dimname: return "char*";
    case Generator: return "generator";
    default: return "";
  }
}

/// The parameters that carry an argument, with the suffix of each for a name.
std::vector<Parameter> encoding_of(const schema::Type& type) {
  const std::string value = c_type_of(type.base);
  if (type.is_list()) return {{value + "*", "_data", Role::Data}, {"int", "_len", Role::Length}};
  if (value == "char*") return {{value, "_ptr", Role::Data}, {"int", "_len", Role::Length}};
  if (type.is_optional() && (value == "int64_t" || value == "double"))
    return {{value, "_v"}, {"uint8_t", "_null", Role::Null}};
  return {{value, ""}};
}

bool tch_can_pass(const schema::Type& type) {
  using enum BaseType;
  const auto among = [&](std::initializer_list<BaseType> bases) {
    return std::ranges::find(bases, type.base) != bases.end();
  };
  if (!type.is_list()) return among({Tensor, Scalar, Bool, Int, SymInt, Float, Str, ScalarType, Layout, Device});
  return among({Int, SymInt}) || type.base == (type.is_optional() ? Float : Tensor);
}

bool tch_can_return(const std::vector<schema::Result>& results) {
  using enum BaseType;
  if (std::ranges::all_of(results, [](const schema::Result& result) { return result.type.is(Tensor); })) return true;
  const schema::Type& type = results[0].type;
  const bool tensors = type.base == Tensor && type.wrappers.size() == 1 && type.is_list();
  return results.size() == 1 && (tensors || type.is(Bool) || type.is(Int) || type.is(Float));
}

bool is_reserved(std::string_view name) {
  // The handle types, and the words of C and C++ that could be an argument's name.
  static const std::vector<std::string_view> words = split(
      "tensor scalar generator int8_t uint8_t int64_t errno linux unix "
      "alignas alignof and asm auto bitand bitor bool break case catch char class compl complex concept const "
      "consteval constexpr constinit continue decltype default delete do double else enum explicit export extern "
      "false float for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or "
      "private protected public register requires restrict return short signed sizeof static struct switch template "
      "this throw true try typedef typeid typename typeof union unsigned using virtual void volatile while xor",
      " ");
  return std::ranges::find(words, name) != words.end();
}

void add_parameter(Wrapper& wrapper, Parameter parameter) {
  while (is_reserved(parameter.name) || std::ranges::count(wrapper.parameters, parameter.name, &Parameter::name) != 0)
    parameter.name += '_';
  wrapper.parameters.push_back(std::move(parameter));
}

std::string result_c_type(const schema::Type& type) { return c_type_of(type.base) + (type.is_list() ? "*" : ""); }

/// Tensors go to `out__`. Another result is returned if it is the only one, and else has a pointer of its own.
void place_results(const std::vector<schema::Result>& results, Wrapper& wrapper) {
  const auto is_tensor = [](const schema::Result& result) { return result.type.required().is(BaseType::Tensor); };
  if (results.size() == 1 && !is_tensor(results[0])) {
    wrapper.result = result_c_type(results[0].type);
    return;
  }
  if (std::ranges::any_of(results, is_tensor)) add_parameter(wrapper, {"tensor*", "out__", Role::Tensors});
  for (const schema::Result& result : results) {
    if (is_tensor(result)) {
      wrapper.slots.push_back(fmt::format("out__ + {}", wrapper.tensor_slots++));
    } else {
      add_parameter(wrapper, {result_c_type(result.type) + "*", fmt::format("out_{}__", wrapper.slots.size()),
                              Role::Result, wrapper.slots.size()});
      wrapper.slots.push_back(wrapper.parameters.back().name);
    }
  }
}

Wrapper wrapper_with(const schema::Schema& schema, const std::vector<Way>& ways) {
  Wrapper wrapper{.arguments = std::vector<Wrapper::Argument>(ways.size())};
  wrapper.parameters.reserve(ways.size() + 2);
  place_results(schema.results, wrapper);
  for (const bool outs : {true, false}) {
    for (std::size_t i = 0; i < ways.size(); ++i) {
      const schema::Argument& argument = schema.arguments[i];
      if (argument.is_out() != outs) continue;
      wrapper.arguments[i] = {ways[i], wrapper.parameters.size()};
      switch (ways[i]) {
        case Way::LeftOut: wrapper.left_out.push_back(i); break;
        case Way::OptionsKind: add_parameter(wrapper, {"int", "options_kind", Role::Value, i}); break;
        case Way::OptionsDevice: add_parameter(wrapper, {"int", "options_device", Role::Value, i}); break;
        case Way::Own:
          for (const Parameter& part : encoding_of(argument.type))
            add_parameter(wrapper, {part.type, argument.name + part.name, part.role, i});
      }
    }
  }
  return wrapper;
}

}  // namespace

std::string Wrapper::declaration() const {
  const std::string list =
      join(parameters, ", ", [](const Parameter& parameter) { return parameter.type + " " + parameter.name; });
  return fmt::format("{} {}({})", result, symbol, list.empty() ? "void" : list);
}

std::optional<Wrapper> classic_wrapper(const schema::Schema& schema, Omissions omissions) {
  if (!tch_can_return(schema.results)) return std::nullopt;
  std::vector<Way> ways;
  for (const schema::Argument& argument : schema.arguments) {
    const bool passable = tch_can_pass(argument.type);
    if (!passable && !argument.default_value) return std::nullopt;
    const bool spared = omissions.scalars && argument.type.is(BaseType::Scalar) && argument.default_value;
    ways.push_back(!passable || spared ? Way::LeftOut : Way::Own);
  }
  if (const auto start = options_start(schema.arguments)) {
    std::fill_n(ways.begin() + static_cast<std::ptrdiff_t>(*start), 4, Way::LeftOut);
    if (!omissions.options) {
      ways[*start] = Way::OptionsKind;
      ways[*start + 2] = Way::OptionsDevice;
    }
  }
  Wrapper wrapper = wrapper_with(schema, ways);
  wrapper.is_classic = true;
  return wrapper;
}

Wrapper full_wrapper(const schema::Schema& schema) {
  return wrapper_with(schema, std::vector(schema.arguments.size(), Way::Own));
}

std::string c_problem(const schema::Schema& schema) {
  using enum BaseType;
  for (const schema::Argument& argument : schema.arguments) {
    if (c_type_of(argument.type.base).empty())
      return fmt::format("C has no form for the argument '{}'", to_string(argument));
  }
  for (const schema::Result& result : schema.results) {
    const schema::Type& type = result.type;
    const bool tensors = type.base == Tensor && type.wrappers.size() <= 1;
    const bool plain = std::ranges::any_of(
        std::array{Scalar, Int, SymInt, Float, Bool, SymBool, ScalarType, QScheme, Layout, MemoryFormat, DeviceIndex},
        [&](BaseType base) { return type.is(base); });
    if (!tensors && !plain) return fmt::format("C has no form for the result '{}'", to_string(result));
  }
  return "";
}

}  // namespace tora::targets::c

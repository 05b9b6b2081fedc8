#include <fmt/format.h>

#include <algorithm>

#include "plan.hpp"
#include "tora/support/text.hpp"

namespace tora::targets::rust {
namespace {

using schema::BaseType;

/// How a value goes from Rust to C, with `$` for its name. `atg::` is a module in the template.
struct Passing {
  std::string type;
  std::string_view values;
  std::string_view conversion;  ///< A statement before the call.
};

std::optional<Passing> passing_of_list(const schema::Type& type, bool is_classic) {
  using enum BaseType;
  const schema::Type element = type.required().inner();
  const bool optional = type.is_optional();
  constexpr std::string_view by_trait = "$.as_ptr(), $.len_i32()";
  if (element.is(Int) || element.is(SymInt)) return Passing{optional ? "impl IntListOption" : "impl IntList", by_trait};
  if (element.is(Float) && (!optional || is_classic)) return Passing{"impl DoubleList", by_trait};
  if (element.is(Float))
    return Passing{"Option<&[f64]>", "$.map_or(std::ptr::null(), <[f64]>::as_ptr), $.map_or(0, |x| x.len() as i32)"};
  if (element.is(Dimname))
    return Passing{optional ? "Option<&[&str]>" : "&[&str]", "$.data(), $.len()", "let $ = atg::Names::new($)?;"};
  if (optional) return std::nullopt;
  if (element.is(Tensor)) return Passing{"&[T]", "atg::tensors($).as_ptr(), $.len() as i32"};
  if (element.required().is(Tensor)) return Passing{"&[Option<T>]", "atg::optionals($).as_ptr(), $.len() as i32"};
  if (element.is(Scalar)) {
    return Passing{"impl IntoIterator<Item = S>", "atg::scalars(&$).as_ptr(), $.len() as i32",
                   "let $: Vec<Scalar> = $.into_iter().map(Into::into).collect();"};
  }
  if (!element.is(Bool) || type.list_size() == 0) return std::nullopt;
  return Passing{fmt::format("[bool; {}]", type.list_size()), "$.map(libc::c_int::from).as_ptr(), $.len() as i32"};
}

/// How an argument is passed, or nothing if Rust has no type for it. A classic function follows tch-rs, which cannot
/// pass None for a scalar, a bool or a text. A scalar gets a variable, since one that is dropped before the call's
/// error is read panics with that error.
std::optional<Passing> passing_of(const schema::Argument& argument, bool is_classic) {
  using enum BaseType;
  const schema::Type& type = argument.type;
  if (type.is_list()) return passing_of_list(type, is_classic);
  const bool optional = type.is_optional();
  const bool says_none = optional && !is_classic;
  switch (type.base) {
    case Tensor:
    case Storage: return optional ? Passing{"Option<T>", "atg::optional(&$)"} : Passing{"&Tensor", "$.c_tensor"};
    case Scalar:
      if (!says_none) return Passing{"S", "$.c_scalar", "let $: Scalar = $.into();"};
      return Passing{"Option<S>", "$.as_ref().map_or(std::ptr::null_mut(), |x| x.c_scalar)",
                     "let $: Option<Scalar> = $.map(Into::into);"};
    case Int:
    case SymInt:
    case DeviceIndex:
      if (optional) return Passing{"impl Into<Option<i64>>", "$.unwrap_or(0), $.is_none() as i8", "let $ = $.into();"};
      return argument.name == "reduction" ? Passing{"crate::Reduction", "$.to_int()"} : Passing{"i64", "$"};
    case Float:
      if (!optional) return Passing{"f64", "$"};
      return Passing{"impl Into<Option<f64>>", "$.unwrap_or(0.0), $.is_none() as i8", "let $ = $.into();"};
    case Bool:
    case SymBool:
      if (!says_none) return Passing{"bool", "$ as libc::c_int"};
      return Passing{"impl Into<Option<bool>>", "$.into().map_or(-1, libc::c_int::from)"};
    case Str:
    case Dimname:
      if (!says_none) return Passing{"&str", "$.as_ptr(), $.len() as i32"};
      return Passing{"Option<&str>", "$.map_or(std::ptr::null(), str::as_ptr), $.map_or(0, |x| x.len() as i32)"};
    case ScalarType:
      if (!optional) return Passing{"Kind", "$.c_int()"};
      return Passing{"impl Into<Option<Kind>>", "$.into().map_or(-1, Kind::c_int)"};
    case Layout:
      return optional ? Passing{"Option<Layout>", "$.map_or(-1, |x| x.to_i8())"} : Passing{"Layout", "$.to_i8()"};
    case Device: return Passing{"Device", "$.c_int()"};
    default: return std::nullopt;
  }
}

/// How a result comes back from C, with `$` for the C value.
struct Taking {
  std::string_view type;
  std::string_view value;
  std::string_view at_first = "0";  ///< What its variable holds before the call.
  bool may_fail = false;
};

std::optional<Taking> taking_of(const schema::Type& type) {
  using enum BaseType;
  constexpr std::string_view null = "std::ptr::null_mut()";
  switch (type.base) {
    case Tensor:
      if (type.is_list()) return Taking{"Vec<Tensor>", "unsafe { atg::take_list($) }", null};
      if (type.is_optional()) return Taking{"Option<Tensor>", "atg::take_optional($)"};
      return Taking{"Tensor", "Tensor { c_tensor: $ }"};
    case Scalar: return Taking{"Scalar", "Scalar { c_scalar: $ }", null};
    case Int:
    case SymInt:
    case DeviceIndex: return Taking{"i64", "$"};
    case Float: return Taking{"f64", "$", "0.0"};
    case Bool:
    case SymBool: return Taking{"bool", "$ != 0"};
    case ScalarType: return Taking{.type = "Kind", .value = "Kind::from_c_int($)", .may_fail = true};
    default: return std::nullopt;
  }
}

std::string tuple_of(const std::vector<std::string>& items) {
  return items.size() == 1 ? items[0] : "(" + join(items, ", ") + ")";
}

/// The type of the results, or else the problem.
Function function_returning(const std::vector<schema::Result>& results) {
  std::vector<std::string> types;
  types.reserve(results.size());
  for (const schema::Result& result : results) {
    const std::optional<Taking> taking = taking_of(result.type);
    if (!taking) return {fmt::format("tch-rs has no type for the result '{}'", to_string(result))};
    types.emplace_back(taking->type);
  }
  return {.result = tuple_of(types)};
}

/// Fills in the C arguments that point to the results, and the function's value.
void take_results(const c::Wrapper& wrapper, const std::vector<schema::Result>& results, Function& function) {
  if (wrapper.tensor_slots != 0) {
    function.before.push_back(fmt::format("let mut out__ = [std::ptr::null_mut(); {}];", wrapper.tensor_slots));
    function.arguments.emplace_back("out__.as_mut_ptr()");
  }
  std::vector<std::string> owners;
  std::vector<std::string> checked;
  bool may_fail = false;
  for (std::size_t i = 0, tensors = 0; i < results.size(); ++i) {
    const Taking taking = taking_of(results[i].type).value();
    std::string variable = wrapper.slots.empty() ? "result__" : wrapper.slots[i];
    if (variable.starts_with("out__")) {
      variable = fmt::format("out__[{}]", tensors++);
    } else if (!wrapper.slots.empty()) {
      function.before.push_back(fmt::format("let mut {} = {};", variable, taking.at_first));
      function.arguments.push_back("&mut " + variable);
    }
    owners.push_back(replace_all(taking.value, "$", variable));
    checked.push_back((results.size() == 1 ? "owned__" : fmt::format("owned__.{}", i)) + (taking.may_fail ? "?" : ""));
    may_fail = may_fail || taking.may_fail;
  }
  // Each result has its owner before any of them can end the function.
  if (may_fail) function.after.push_back(fmt::format("let owned__ = {};", tuple_of(owners)));
  function.value = tuple_of(may_fail ? checked : owners);
}

/// The tensor `self`, or else the tensor `input`.
std::optional<std::size_t> receiver_of(const std::vector<schema::Argument>& arguments) {
  for (const std::string_view name : {"self", "input"}) {
    const auto found = std::ranges::find(arguments, name, &schema::Argument::name);
    if (found != arguments.end() && found->type.is(BaseType::Tensor)) return found - arguments.begin();
  }
  return std::nullopt;
}

/// A parameter's name that is no keyword and is not among `others`. It cannot clash with the function's own variables,
/// which end in two underscores.
std::string free_name(std::string_view wanted, const std::vector<Parameter>& others) {
  const std::string base = wanted == "_" ? "argument" : snake_case(wanted);
  std::string name = is_keyword(base) ? base + "_" : base;
  for (int number = 2; std::ranges::find(others, name, &Parameter::name) != others.end(); ++number)
    name = base + std::to_string(number);
  return name;
}

std::string generics_of(const std::vector<Parameter>& parameters) {
  std::vector<std::string_view> generics;
  for (const std::string_view generic : {"T: Borrow<Tensor>", "S: Into<Scalar>"}) {
    const auto mentions = [&](const Parameter& parameter) {
      return std::ranges::count(words_in(parameter.type), generic.substr(0, 1)) != 0;
    };
    if (std::ranges::any_of(parameters, mentions)) generics.push_back(generic);
  }
  return generics.empty() ? "" : "<" + join(generics, ", ") + ">";
}

std::string foreign_type(std::string_view c_type, bool is_written) {
  if (c_type.ends_with('*'))
    return (is_written ? "*mut " : "*const ") + foreign_type(without_suffix(c_type, "*"), is_written);
  static const std::map<std::string_view, std::string> types{{"tensor", "*mut C_tensor"},
                                                             {"scalar", "*mut C_scalar"},
                                                             {"generator", "*mut c_void"},
                                                             {"int", "c_int"},
                                                             {"int64_t", "i64"},
                                                             {"double", "f64"},
                                                             {"int8_t", "i8"},
                                                             {"uint8_t", "i8"},
                                                             {"char", "u8"}};
  return types.at(c_type);
}

}  // namespace

std::string snake_case(std::string_view name) {
  std::string text = lower(name);
  while (contains(text, "__")) text = replace_all(text, "__", "_");
  return text;
}

bool is_keyword(std::string_view word) {
  // Of every edition, with those that are reserved. They are in order.
  static const std::vector<std::string_view> words = split(
      "abstract as async await become box break const continue crate do dyn else enum extern false final fn for gen if "
      "impl in let loop macro match mod move mut override priv pub ref return self static struct super trait true try "
      "type typeof unsafe unsized use virtual where while yield",
      " ");
  return std::ranges::binary_search(words, word);
}

std::string Function::parameter_list() const {
  const std::string others =
      join(parameters, ", ", [](const Parameter& parameter) { return parameter.name + ": " + parameter.type; });
  return !receiver ? others : receiver->type + (others.empty() ? "" : ", ") + others;
}

Function function_for(const c::Wrapper& wrapper, const schema::Schema& schema, bool mutates, Detail detail) {
  using enum c::Wrapper::Argument::Way;
  std::vector<std::size_t> order;
  for (std::size_t i = 0; i < wrapper.arguments.size(); ++i) {
    if (wrapper.arguments[i].way == Own || wrapper.arguments[i].way == OptionsKind) order.push_back(i);
  }
  std::ranges::sort(order, {}, [&](std::size_t i) { return wrapper.arguments[i].parameter; });

  Function function = function_returning(schema.results);
  if (!function.problem.empty()) return function;
  if (detail == Detail::Whole) take_results(wrapper, schema.results, function);
  function.parameters.reserve(order.size());
  const std::optional<std::size_t> receiver = receiver_of(schema.arguments);
  for (const std::size_t i : order) {
    const schema::Argument& argument = schema.arguments[i];
    const bool is_options = wrapper.arguments[i].way == OptionsKind;
    const std::optional<Passing> passing =
        is_options ? Passing{"(Kind, Device)", "$.0.c_int(), $.1.c_int()"} : passing_of(argument, wrapper.is_classic);
    if (!passing) return {fmt::format("tch-rs has no type for the argument '{}'", to_string(argument))};
    std::string name = "self";
    if (i == receiver) {
      function.receiver = {name, mutates ? "&mut self" : "&self", i};
    } else if (detail == Detail::Types) {
      function.parameters.push_back({"", passing->type, i});
    } else {
      const bool is_scalar_self = argument.name == "self" && argument.type.is(BaseType::Scalar);
      name = free_name(is_options ? "options" : is_scalar_self ? "self_scalar" : argument.name, function.parameters);
      function.parameters.push_back({name, passing->type, i});
    }
    if (detail == Detail::Types) continue;
    if (!passing->conversion.empty()) function.before.push_back(replace_all(passing->conversion, "$", name));
    function.arguments.push_back(replace_all(passing->values, "$", name));
  }
  if (detail == Detail::Whole) function.generics = generics_of(function.parameters);
  return function;
}

std::string foreign_declaration(const c::Wrapper& wrapper) {
  std::vector<Parameter> parameters;
  for (const c::Parameter& parameter : wrapper.parameters) {
    const bool is_written = parameter.takes_results();
    parameters.push_back({is_written ? parameter.name : free_name(parameter.name, parameters),
                          foreign_type(parameter.type, is_written)});
  }
  return fmt::format("{}({}){}", wrapper.symbol, Function{.parameters = std::move(parameters)}.parameter_list(),
                     wrapper.result == "void" ? "" : " -> " + foreign_type(wrapper.result, /*is_written=*/true));
}

}  // namespace tora::targets::rust

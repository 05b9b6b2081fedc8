#include "tora/schema/schema.hpp"

#include <algorithm>
#include <array>

#include "tora/support/text.hpp"

namespace tora::schema {
namespace {

// In the order of BaseType.
constexpr auto base_type_names = std::to_array<std::string_view>({"Tensor",
                                                                  "Scalar",
                                                                  "int",
                                                                  "SymInt",
                                                                  "float",
                                                                  "bool",
                                                                  "SymBool",
                                                                  "str",
                                                                  "ScalarType",
                                                                  "Layout",
                                                                  "MemoryFormat",
                                                                  "QScheme",
                                                                  "Device",
                                                                  "DeviceIndex",
                                                                  "Generator",
                                                                  "Storage",
                                                                  "Stream",
                                                                  "Dimname",
                                                                  "DimVector",
                                                                  "GraphModule",
                                                                  "a custom class",
                                                                  "a type of the dispatcher"});
static_assert(base_type_names.size() == static_cast<std::size_t>(BaseType::Other) + 1);

Type plain_shape(const Type& type) {
  Type plain = type.shape();
  if (plain.base == BaseType::SymInt) plain.base = BaseType::Int;
  if (plain.base == BaseType::SymBool) plain.base = BaseType::Bool;
  return plain;
}

}  // namespace

std::string_view name_of(BaseType type) { return base_type_names.at(static_cast<std::size_t>(type)); }

std::optional<BaseType> base_type_named(std::string_view name) {
  const auto index = static_cast<std::size_t>(std::ranges::find(base_type_names, name) - base_type_names.begin());
  return index == base_type_names.size() ? std::nullopt : std::optional(static_cast<BaseType>(index));
}

bool Type::is_list() const {
  return std::ranges::find(wrappers, Wrapper::Kind::List, &Wrapper::kind) != wrappers.end();
}

unsigned Type::list_size() const {
  const auto list = std::ranges::find(wrappers, Wrapper::Kind::List, &Wrapper::kind);
  return list == wrappers.end() ? 0 : list->size;
}

Type Type::inner() const { return {base, alias, {wrappers.begin(), wrappers.end() - 1}, spelling}; }

Type Type::shape() const {
  Type bare{base, std::nullopt, wrappers, spelling};
  for (Wrapper& wrapper : bare.wrappers) wrapper.size = 0;
  return bare;
}

bool is_subtype(const Type& narrow, const Type& wide) {
  if (narrow == wide || plain_shape(narrow) == plain_shape(wide)) return true;
  if (wide.is(BaseType::Other) && wide.spelling == "Any") return true;
  if (wide.is_optional()) return is_subtype(narrow.required(), wide.inner());
  return wide.is(BaseType::Scalar) && (plain_shape(narrow).is(BaseType::Int) || narrow.is(BaseType::Float));
}

bool Items::operator==(const Items& other) const {
  return std::ranges::equal(items, other.items, {}, &Default::value, &Default::value);
}

std::string Schema::family() const {
  if (!base.ends_with("__")) return std::string(without_suffix(base, "_"));
  const bool augmented = base.starts_with("__i") && !arguments.empty() && arguments[0].type.writes();
  return augmented ? "__" + base.substr(3) : base;
}

bool Schema::is_out() const { return std::ranges::any_of(arguments, &Argument::is_out); }

bool Schema::is_backward() const { return contains("_" + base + "_", "_backward_"); }

bool Schema::writes() const { return std::ranges::any_of(arguments, &Type::writes, &Argument::type); }

std::optional<std::size_t> Schema::self() const {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i].name == "self" && arguments[i].type.is(BaseType::Tensor)) return i;
  }
  return std::nullopt;
}

std::optional<std::size_t> options_start(const std::vector<Argument>& arguments) {
  using enum BaseType;
  constexpr std::array<std::pair<std::string_view, BaseType>, 4> options{
      {{"dtype", ScalarType}, {"layout", Layout}, {"device", Device}, {"pin_memory", Bool}}};
  const auto found = std::ranges::search(arguments, options, [](const Argument& argument, const auto& option) {
    return argument.name == option.first && argument.type.is_optional() && argument.type.inner().is(option.second);
  });
  return found.empty() ? std::nullopt : std::optional(static_cast<std::size_t>(found.begin() - arguments.begin()));
}

std::string_view base_name(std::string_view name) { return name.substr(0, name.find('.')); }

std::string to_string(const Alias& alias) {
  return "(" + alias.set + (alias.writes ? "!" : "") + (alias.set_after.empty() ? "" : " -> " + alias.set_after) + ")";
}

std::string to_string(const Type& type) {
  std::string text(type.spelling.empty() ? name_of(type.base) : type.spelling);
  if (type.alias) text += to_string(*type.alias);
  for (const Type::Wrapper& wrapper : type.wrappers) {
    if (wrapper.kind == Type::Wrapper::Kind::Optional) {
      text += '?';
    } else {
      text += wrapper.size == 0 ? "[]" : "[" + std::to_string(wrapper.size) + "]";
    }
  }
  return text;
}

std::string to_string(const Argument& argument) {
  return to_string(argument.type) + (argument.name.empty() ? "" : " ") + argument.name +
         (argument.default_value ? "=" + argument.default_value->text : "");
}

std::string to_string(const Result& result) {
  return result.name.empty() ? to_string(result.type) : to_string(result.type) + " " + result.name;
}

std::string results_to_string(const Schema& schema) {
  const std::string results = join(schema.results, ", ", [](const Result& result) { return to_string(result); });
  return schema.parenthesized ? "(" + results + ")" : results;
}

std::string to_string(const Schema& schema) {
  bool starred = false;
  const std::string arguments = join(schema.arguments, ", ", [&](const Argument& argument) {
    const bool star = argument.keyword_only && !starred;
    starred = argument.keyword_only;
    return star ? "*, " + to_string(argument) : to_string(argument);
  });
  return schema.name() + "(" + arguments + ") -> " + results_to_string(schema);
}

}  // namespace tora::schema

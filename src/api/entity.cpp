#include "tora/api/entity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "tora/support/text.hpp"

namespace tora::api {

QualifiedName QualifiedName::of(std::string_view text) {
  // The name of a conversion has a type in it.
  const std::size_t colons = text.substr(0, text.find("operator ")).rfind("::");
  if (colons == std::string_view::npos) return {"", std::string(text)};
  return {std::string(text.substr(0, colons)), std::string(text.substr(colons + 2))};
}

std::string to_string(const Parameter& parameter) {
  std::string text(trim(to_short_string(parameter.type) + " " + parameter.name));
  if (parameter.default_text.ends_with("nullopt")) return text + " = nullopt";
  return parameter.default_text.empty() ? text : text + " = " + parameter.default_text;
}

std::size_t Entity::required_parameters() const {
  return static_cast<std::size_t>(std::ranges::count(parameters, "", &Parameter::default_text));
}

std::string_view kind_of(const Entity& entity) {
  if (entity.is_callable() && entity.has(qualifier::member)) return "method";
  return std::to_array<std::string_view>(
             {"function", "method", "class", "field", "enum", "enumerator", "alias", "variable", "macro", "alias"})
      .at(static_cast<std::size_t>(entity.kind));
}

std::string after_parameters(const Entity& function) {
  return fmt::format("{}{}{}{}", function.has(qualifier::on_const) ? " const" : "",
                     function.has(qualifier::on_rvalue) ? " &&" : "",
                     function.has(qualifier::constructor) ? "" : " -> " + to_short_string(function.result),
                     function.has(qualifier::deleted) ? " = delete" : "");
}

std::string to_string(const Entity& entity) {
  const std::string name = entity.name.text();
  const std::string list =
      join(entity.parameters, ", ", [](const Parameter& parameter) { return to_string(parameter); });
  const std::string generic = entity.has(qualifier::generic) ? "<" + list + ">" : "";
  const std::string bases = join(entity.bases, ", ", [](const Type& base) { return to_string(base); });
  switch (entity.kind) {
    case Entity::Kind::Function:
    case Entity::Kind::Method: return name + "(" + list + ")" + after_parameters(entity);
    case Entity::Kind::Class: return "class " + name + generic + (bases.empty() ? "" : " : " + bases);
    case Entity::Kind::Enum: return fmt::format("enum {} : {}", name, to_short_string(entity.result));
    case Entity::Kind::Enumerator: return entity.number ? fmt::format("{} = {}", name, *entity.number) : name;
    case Entity::Kind::Alias: return fmt::format("using {}{} = {}", name, generic, to_string(entity.result));
    case Entity::Kind::Macro: return "#define " + name + (generic.empty() ? "" : "(" + list + ")");
    case Entity::Kind::Namespace: return "namespace " + name + (bases.empty() ? "" : " using " + bases);
    default: return std::string(trim(to_short_string(entity.result) + " " + name));
  }
}

}  // namespace tora::api

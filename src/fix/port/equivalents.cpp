#include "equivalents.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

namespace tora::fix {

const Equivalents& Equivalents::built_in() {
  static const Equivalents all;
  return all;
}

Equivalents::Equivalents() {
  const TextFile file = resource("config/stable.yaml");
  const yaml::Node root = yaml::parse(file);
  const yaml::Reader reader(file, root);
  m_origin = reader.required("header_only").required("from").string();
  m_home = reader.required("header_only").required("to").string();
  for (const yaml::Reader& scope : reader.required("scopes").members())
    m_scopes.emplace_back(scope.key() + "::", scope.string() + "::");
  for (const yaml::Reader& scope : reader.required("operator_scopes").items())
    m_operator_scopes.insert(scope.string() + "::");
  const auto add = [&](Recipe recipe) { m_recipes.emplace(normal(recipe.name), std::move(recipe)); };
  for (const yaml::Reader& entry : reader.required("names").members()) add(read_recipe(entry));
  for (const yaml::Reader& type : reader.required("kept").members()) {
    for (const yaml::Reader& method : type.required("methods").items())
      add(recipe_for(type.key() + "::" + method.string(), type.required("as").string() + "::" + method.string()));
  }
  for (const yaml::Reader& word : reader.required("macro_words").items()) m_macro_words.insert(word.string());
  m_own_words = reader.required("own_words").string();
  m_effects = reader.required("effects").string();
  m_dispatch = reader.required("dispatch").required("write").string();
  for (const yaml::Reader& macro : reader.required("dispatch").required("types").members())
    m_dispatched_types[macro.key()] = macro.string();
  for (const yaml::Reader& type : reader.required("plain_operands").items()) m_plain_operands.insert(type.string());
  for (const yaml::Reader& entry : reader.required("operators").members()) m_calls[entry.key()] = entry.string();
  for (const yaml::Reader& entry : reader.required("advice").members())
    m_advice.emplace_back(entry.key(), entry.string());
}

std::string Equivalents::normal(std::string name) const {
  for (const auto& [scope, usual] : m_scopes) {
    if (name.starts_with(scope)) name.replace(0, scope.size(), usual);
  }
  return name;
}

std::vector<Recipe> Equivalents::recipes_for(const std::string& name) const {
  std::vector<Recipe> found = dispatch_recipes_for(name);
  for (auto [next, end] = m_recipes.equal_range(normal(name)); next != end; ++next) found.push_back(next->second);
  return found;
}

/// The recipes for a macro such as AT_DISPATCH_ALL_TYPES_AND2. The body goes in parentheses, since the stable macro
/// would split it at any comma.
std::vector<Recipe> Equivalents::dispatch_recipes_for(const std::string& macro) const {
  static const RE2 form(R"((\w+?)(_AND(\d?))?)");
  std::string base;
  std::string ending;
  std::string digit;
  if (!RE2::FullMatch(macro, form, &base, &ending, &digit) || !m_dispatched_types.contains(base)) return {};
  std::string leading;
  std::string types = m_dispatched_types.at(base);
  for (int i = 0; !ending.empty() && i < parse_integer<int>(digit).value_or(1); ++i) {
    leading += fmt::format("$t{}, ", i);
    types += fmt::format(", $t{}", i);
  }
  const std::string text = replace_all(m_dispatch, "$types", types);
  return {recipe_for(fmt::format("{}({}$type, $name, ($body...))", macro, leading), text),
          recipe_for(fmt::format("{}({}$type, $name, $body...)", macro, leading), text)};
}

std::string Equivalents::header_only_name(const std::string& name) const {
  return name.starts_with(m_origin + "::") ? m_home + name.substr(m_origin.size()) : "";
}

std::optional<std::string> Equivalents::call_for(const std::string& signature) const {
  return m_calls.contains(signature) ? std::optional(m_calls.at(signature)) : std::nullopt;
}

bool Equivalents::may_have_an_effect(std::string_view code) const {
  return RE2::PartialMatch({code.data(), code.size()}, RE2(m_effects, RE2::Latin1));
}

bool Equivalents::names_libtorch(std::string_view code) const {
  return RE2::PartialMatch({code.data(), code.size()}, RE2(m_own_words, RE2::Latin1));
}

std::string Equivalents::advice_on(const std::string& subject) const {
  const std::string usual = normal(subject);
  for (const auto& [pattern, advice] : m_advice) {
    if (RE2::PartialMatch(usual, RE2(pattern))) return advice;
  }
  return "";
}

}  // namespace tora::fix

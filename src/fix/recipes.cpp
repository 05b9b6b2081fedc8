#include "tora/fix/recipes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "patterns.hpp"

namespace tora::fix {
namespace {

std::string header_in(const yaml::Reader& value) {
  const std::string header = value.string();
  if (std::ranges::any_of(header, [](char c) { return is_control(c) || c == '<' || c == '>' || c == '"'; }))
    value.fail("this is not the name of a header", "Write it without brackets or quotes, as in lib/part.h.");
  return header;
}

/// The names of the placeholders. Each must be a whole argument.
NameSet placeholders_of(const std::vector<std::string>& pattern, const yaml::Reader& entry) {
  NameSet names;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (!is_placeholder(pattern[i])) continue;
    const std::string after = join(std::span(pattern).subspan(i + 1), "");
    const bool is_of_a_template = i == 1 && pattern[0] == "<" && after.starts_with(">(");
    const bool is_whole =
        is_of_a_template || (i != 0 && (pattern[i - 1] == "(" || pattern[i - 1] == ",") &&
                             (after.starts_with(',') || after.starts_with(')') || after.starts_with("...)")));
    if (!is_whole || pattern[i] == self_placeholder || !names.insert(pattern[i]).second) {
      entry.fail_at_key(fmt::format("{} cannot stand here", pattern[i]),
                        "Give each argument a name of its own, as in f($a, $rest...). $self is only for the new text.");
    }
  }
  return names;
}

/// Whether the text needs parentheses, since it has an operator outside all brackets. `<` and `>` count as a
/// template's.
bool has_loose_operator(std::span<const clang::Token> tokens) {
  int depth = 0;
  return std::ranges::any_of(tokens, [&](const clang::Token& token) {
    depth += nesting_of(token.text);
    const bool is_in_a_type = token.text.size() == 1 && contains("*&", token.text) && &token == &tokens.back();
    return depth == 0 && !is_in_a_type &&
           contains(" + - * / % & | ^ ! ~ ? == != <= >= && || << ", fmt::format(" {} ", token.text));
  });
}

}  // namespace

Recipe recipe_for(const std::string& old_text, std::string new_text) {
  const std::vector<clang::Token> tokens = clang::tokens_of(old_text);
  const std::size_t size = size_of_name(tokens);
  Recipe recipe{.name = join(std::span(tokens).first(size), "", [](const clang::Token& token) { return token.text; }),
                .text = std::move(new_text)};
  for (const clang::Token& token : std::span(tokens).subspan(size)) recipe.pattern.emplace_back(token.text);
  return recipe;
}

Recipe read_recipe(const yaml::Reader& entry) {
  Recipe recipe = recipe_for(entry.key(), "");
  if (recipe.name.empty())
    entry.fail_at_key("a recipe must start with a name", "Write the whole name, as in lib::f($a).");
  const bool has_fields = entry.node().is_map();
  if (has_fields) {
    entry.allow({"write", "include", "operand", "unless"});
    if (const std::optional<yaml::Reader> unless = entry.optional("unless")) recipe.unless = unless->string();
    if (const std::optional<yaml::Reader> header = entry.optional("include")) recipe.header = header_in(*header);
    if (const std::optional<yaml::Reader> operand = entry.optional("operand"))
      recipe.is_for_operand = operand->boolean();
  }
  const yaml::Reader text = has_fields ? entry.required("write") : entry;
  recipe.text = trim(text.string());
  const NameSet known = placeholders_of(recipe.pattern, entry);
  const std::vector<clang::Token> new_tokens = clang::tokens_of(recipe.text);
  if (new_tokens.empty() || std::ranges::any_of(recipe.text, is_control) ||
      std::ranges::any_of(new_tokens, &clang::Token::is_comment))
    text.fail("the new text must be one line of code", "Leave out comments and line breaks.");
  for (const clang::Token& token : new_tokens) {
    if (is_placeholder(token.text) && token.text != self_placeholder && !known.contains(token.text))
      text.fail(fmt::format("the old text has no {}", token.text), "Use the same names on both sides.");
  }
  if (has_loose_operator(new_tokens)) recipe.text = "(" + recipe.text + ")";
  return recipe;
}

Recipes::Recipes() { add(resource("config/recipes.yaml")); }

void Recipes::add(const TextFile& file) {
  const yaml::Node root = yaml::parse(file);
  const yaml::Reader reader(file, root);
  reader.require_version(1);
  reader.allow({"version", "guard", "headers", "names"});
  const auto members_of = [&](std::string_view field) {
    const std::optional<yaml::Reader> section = reader.optional(field);
    return section ? section->members() : std::vector<yaml::Reader>();
  };
  for (const yaml::Reader& entry : members_of("headers"))
    m_headers[entry.key()] = entry.node().is_null() ? "" : header_in(entry);
  std::vector<Recipe> added;
  std::ranges::transform(members_of("names"), std::back_inserter(added), read_recipe);
  for (Recipe& recipe : added) recipe.is_the_users = !file.name.starts_with(built_in_prefix);
  m_recipes.insert(m_recipes.begin(), added.begin(), added.end());
  if (const std::optional<yaml::Reader> guard = reader.optional("guard")) {
    guard->allow({"if", "include"});
    m_condition = one_line(guard->required("if").string());
    m_version_header = header_in(guard->required("include"));
  }
}

std::optional<std::string> Recipes::successor_of(const std::string& header) const {
  return m_headers.contains(header) ? std::optional(m_headers.at(header)) : std::nullopt;
}

std::string Recipes::condition_from(const Version& release) const {
  const auto [major, minor] = release.minor();
  return replace_all(m_condition, "$release", fmt::format("{}{:02}", major, minor));
}

}  // namespace tora::fix

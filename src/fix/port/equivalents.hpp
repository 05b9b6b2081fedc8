#pragma once

#include "../patterns.hpp"

namespace tora::fix {

/// What config/stable.yaml says.
class Equivalents {
 public:
  /// They are read once.
  static const Equivalents& built_in();

  /// Those for a whole name, in the order in which they are tried.
  std::vector<Recipe> recipes_for(const std::string& name) const;

  /// How the stable headers name something that they define in another namespace. Empty for any other name.
  std::string header_only_name(const std::string& name) const;
  bool is_header_only_name(std::string_view name) const { return name.starts_with(m_home + "::"); }

  /// Whether its functions and methods are ATen's operators.
  bool has_operators(const std::string& scope) const { return m_operator_scopes.contains(normal(scope + "::")); }

  /// Whether an enumerator that a macro takes as a bare word means the same to the stable macro.
  bool is_macro_word(std::string_view word) const { return m_macro_words.contains(word); }

  /// Whether it could matter if this code ran before or after other code.
  bool may_have_an_effect(std::string_view code) const;

  /// Whether code seems to name something of libtorch's, by its words alone.
  bool names_libtorch(std::string_view code) const;

  bool is_plain_operand(std::string_view type) const { return m_plain_operands.contains(type); }

  /// The call of a wrapper, with `$left` and `$right`, for `operator*(Tensor, Tensor)` and the like. Or nothing.
  std::optional<std::string> call_for(const std::string& signature) const;

  /// What to tell the user about a whole name, given with the types of any parameters. Empty if there is no advice.
  std::string advice_on(const std::string& subject) const;

 private:
  Equivalents();

  std::string normal(std::string name) const;
  std::vector<Recipe> dispatch_recipes_for(const std::string& macro) const;

  std::string m_origin;
  std::string m_home;
  std::vector<std::pair<std::string, std::string>> m_scopes;
  NameSet m_operator_scopes;
  std::multimap<std::string, Recipe> m_recipes;
  std::string m_dispatch;
  std::map<std::string, std::string> m_dispatched_types;
  NameSet m_macro_words;
  std::string m_effects;
  std::string m_own_words;
  NameSet m_plain_operands;
  std::map<std::string, std::string> m_calls;
  std::vector<std::pair<std::string, std::string>> m_advice;
};

}  // namespace tora::fix

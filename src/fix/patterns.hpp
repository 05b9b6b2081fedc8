#pragma once

#include "source_text.hpp"
#include "tora/fix/recipes.hpp"
#include "tora/support/yaml.hpp"

namespace tora::fix {

inline constexpr std::string_view self_placeholder = "$self";
inline bool is_placeholder(std::string_view token) { return token.starts_with('$'); }

/// 1 for a bracket that opens, and -1 for one that closes.
int nesting_of(std::string_view word);

bool is_named_as_a_macro(std::string_view word);

/// How many of the first tokens are one name with its scopes.
std::size_t size_of_name(std::span<const clang::Token> tokens);

/// `entry` is a member of a section `names`.
Recipe read_recipe(const yaml::Reader& entry);

/// Takes the two sides as a file has them, and checks nothing.
Recipe recipe_for(const std::string& old_text, std::string new_text);

/// The first name in a recipe's new text, by which advice can call it.
std::string name_written_by(const Recipe& recipe);

/// Where the user wrote the name of a recipe.
struct NameInText {
  std::size_t leaf = 0;               ///< Its last token.
  std::optional<std::size_t> object;  ///< The first token of a method's object, if that is known.
};

/// Why a recipe does not apply where its name is written. A later one means that more of the recipe did fit.
enum class Misfit : std::uint8_t {
  Object,   ///< The recipe is for a method and the code has no object, or the other way round.
  Pattern,  ///< Other tokens follow the name.
  Effect,   ///< It would drop or repeat an argument that may have an effect.
  Unless,   ///< The code has the text of `Recipe::unless`.
  Comment,  ///< It would lose one.
};

/// As the end of a sentence about the recipe.
std::string_view reason_for(Misfit misfit);

struct Rewriting {
  std::vector<Edit> edits;  ///< None with a misfit, or if the text already is as the recipe says.
  std::optional<Misfit> misfit;
};

/// The smallest edits that make the text what the recipe says. An argument that moves takes along those of the edits
/// `within` that are in it, which must be in order.
Rewriting rewrite_by(const Recipe& recipe, const NameInText& name, const SourceText& source,
                     std::span<const Edit> within = {});

}  // namespace tora::fix

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tora/support/text_file.hpp"
#include "tora/support/version.hpp"

// The edits that two releases do not show, from config/recipes.yaml and the user's own files of that kind.
namespace tora::fix {

/// In both parts, `$a` stands for one argument and `$a...` for all the rest. `$self` is the object of a method.
struct Recipe {
  std::string name;                  ///< The whole name that the user's code resolves to.
  std::vector<std::string> pattern;  ///< The tokens that must follow it.
  std::string text;                  ///< What takes the place of both.
  std::string header;                ///< One that `text` needs, if any.
  bool is_for_operand = false;       ///< It fits only a call whose result a macro of libtorch's is given.
  std::string unless;                ///< It does not fit code that has this text.
  bool is_the_users = false;         ///< Then `text` may call the user's own function.
};

class Recipes {
 public:
  /// Those that are built in.
  Recipes();

  /// They come before all earlier ones. Throws for a fault in the file.
  void add(const TextFile& file);

  /// In the order in which they are tried.
  const std::vector<Recipe>& all() const { return m_recipes; }

  /// What to include in place of a header. It is empty for one that is simply dropped.
  std::optional<std::string> successor_of(const std::string& header) const;

  /// For `#if`, to be true from this release on. It needs `version_header`.
  std::string condition_from(const Version& release) const;
  const std::string& version_header() const { return m_version_header; }

 private:
  std::vector<Recipe> m_recipes;
  std::map<std::string, std::string> m_headers;
  std::string m_condition;
  std::string m_version_header;
};

}  // namespace tora::fix

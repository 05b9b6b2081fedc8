#include "depfile.hpp"

#include <fmt/format.h>

#include <set>

#include "tora/support/files.hpp"
#include "tora/support/text.hpp"

namespace tora::engine {
namespace {

/// A path as a word of a depfile. Only space, `#`, `:` and `$` have an escape that both Make and Ninja know.
std::string make_word(const Path& path) {
  const std::string text = path.generic_string();
  std::string word;
  for (const char c : text) {
    const bool misread = is_control(c) || contains("=;'\"&%*?[]|<>^`\\", {&c, 1});
    if (misread || text.starts_with('~') || text.ends_with(')') || text.ends_with(':')) {
      throw input_error({text},
                        fmt::format("Make or Ninja would misread the '{}' of this path in a depfile",
                                    misread                 ? c
                                    : text.starts_with('~') ? '~'
                                                            : text.back()),
                        "Rename it, or leave out --depfile. Nothing was written.");
    }
    if (contains(" #:", {&c, 1})) word += '\\';
    word.append(c == '$' ? 2 : 1, c);
  }
  return word;
}

}  // namespace

std::string depfile_text(const std::string& depfile, const std::vector<std::string>& inputs) {
  // The build knows its target by the name that it gave. An absolute one suggests that it runs in another folder.
  const Path target = without_suffix(depfile, ".d");
  std::set<std::string> words;
  for (const std::string& input : inputs) {
    if (!is_file(input) && !is_folder(input)) continue;
    // Build tools drop ".." without following links.
    const Path path = contains(input, "/../") ? real_path(input) : Path(input);
    words.insert(make_word(target.is_absolute() ? std::filesystem::absolute(path) : path));
  }
  // With an empty rule of its own, an input that is gone makes the target out of date and does not stop Make.
  return make_word(target) + ":" + join(words, "", [](const std::string& word) { return " \\\n  " + word; }) + "\n\n" +
         join(words, "", [](const std::string& word) { return word + ":\n"; });
}

}  // namespace tora::engine

#include "depfile.hpp"

#include "tora/support/files.hpp"
#include "tora/support/text.hpp"

namespace tora::engine {
namespace {

std::string make_word(const Path& path) {
  const std::string text = std::filesystem::absolute(path).generic_string();
  return replace_all(replace_all(replace_all(text, " ", "\\ "), "#", "\\#"), "$", "$$");
}

}  // namespace

std::string depfile_text(const std::string& target, const std::vector<std::string>& inputs) {
  std::string text = make_word(target) + ":";
  for (const std::string& input : inputs) {
    // Build tools drop ".." without following links.
    if (is_file(input))
      text += " \\\n  " + make_word(contains(input, "/../") ? std::filesystem::canonical(input) : Path(input));
  }
  return text + "\n";
}

}  // namespace tora::engine

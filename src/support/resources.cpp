#include "tora/support/resources.hpp"

#include <algorithm>

namespace tora {

TextFile resource(std::string_view path) {
  const auto all = resources();
  const auto found = std::ranges::find(all, path, &Resource::path);
  if (found == all.end()) throw std::logic_error("no built-in file " + std::string(path));
  return {"built-in " + std::string(path), std::string(found->text)};
}

TextFile read_config(const std::string& named, std::string_view usual_path) {
  if (!named.empty()) return read_text(named);
  return is_file(usual_path) ? read_text(usual_path) : resource(usual_path);
}

}  // namespace tora

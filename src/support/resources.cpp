#include "tora/support/resources.hpp"

#include <algorithm>

namespace tora {

TextFile resource(std::string_view path) {
  const auto all = resources();
  const auto found = std::ranges::find(all, path, &Resource::path);
  if (found == all.end()) throw std::logic_error("no built-in file " + std::string(path));
  return {"built-in " + std::string(path), std::string(found->text)};
}

std::string config_path(const std::string& named, std::string_view usual_path) {
  return named.empty() && is_file(usual_path) ? std::string(usual_path) : named;
}

TextFile read_config(const std::string& named, std::string_view usual_path) {
  const std::string path = config_path(named, usual_path);
  return path.empty() ? resource(usual_path) : read_text(path);
}

}  // namespace tora

#include "tora/support/resources.hpp"

#include <algorithm>

namespace tora {

TextFile resource(std::string_view path) {
  const auto all = resources();
  const auto found = std::ranges::find(all, path, &Resource::path);
  if (found == all.end()) throw std::logic_error("no built-in file " + std::string(path));
  return {"built-in " + std::string(path), std::string(found->text)};
}

}  // namespace tora

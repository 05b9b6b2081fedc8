#include "tora/api/runtime.hpp"

#include <algorithm>

namespace tora::api {

bool Runtime::loads(std::string_view file) const {
  return files.contains(file) ||
         std::ranges::any_of(needs, [&](const auto& library) { return library.second.contains(file); });
}

std::string_view pybind11_name_in(std::string_view text) {
  const std::size_t start = text.find(pybind11_mark);
  const std::size_t end = start == std::string_view::npos ? start : text.find("__", start + pybind11_mark.size());
  return end == std::string_view::npos ? "" : text.substr(start, end + 2 - start);
}

}  // namespace tora::api

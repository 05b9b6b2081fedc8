#include "tora/api/runtime.hpp"

#include <algorithm>

namespace tora::api {

bool Runtime::loads(std::string_view file) const {
  return files.contains(file) ||
         std::ranges::any_of(needs, [&](const auto& library) { return library.second.contains(file); });
}

Schemas schemas_in(const std::vector<std::string>& strings) {
  const auto is_of_a_name = [](char c) { return is_word(c) || c == ':' || c == '.'; };
  Schemas schemas;
  for (const std::string& text : strings) {
    const std::string name = text.substr(0, text.find('('));
    const bool is_printable = std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; });
    if (name.empty() || name == text || !is_printable || !std::ranges::all_of(name, is_of_a_name)) continue;
    // The order of a library's strings is the linker's, and must not show.
    std::string& schema = schemas.try_emplace(name, text).first->second;
    schema = std::min(schema, text);
  }
  return schemas;
}

std::string_view pybind11_name_in(std::string_view text) {
  const std::size_t start = text.find(pybind11_mark);
  const std::size_t end = start == std::string_view::npos ? start : text.find("__", start + pybind11_mark.size());
  return end == std::string_view::npos ? "" : text.substr(start, end + 2 - start);
}

}  // namespace tora::api

#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <unordered_map>
#include <vector>

namespace tora::host {

using Json = nlohmann::ordered_json;

/// The keys and indices that lead to a value.
using JsonPath = std::vector<std::string>;

inline constexpr std::size_t deepest_nesting = 64;

/// A JSON file that knows the lines of its upper levels.
class Document {
 public:
  /// Throws with the place if the file is no JSON, has a key twice or is past a limit.
  explicit Document(const std::filesystem::path& file);

  const Json& root() const { return m_root; }

  /// The line of that value, or of the nearest around it whose line is known.
  std::size_t line(JsonPath path) const;
  std::string place(const JsonPath& path) const { return m_name + ":" + std::to_string(line(path)); }

 private:
  std::string m_name;
  Json m_root;
  std::unordered_map<std::string, std::size_t> m_lines;
};

/// Throws with the name and the reason unless it is a regular file.
std::uintmax_t size_of_file(const std::filesystem::path& file);

}  // namespace tora::host

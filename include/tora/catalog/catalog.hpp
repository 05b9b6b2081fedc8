#pragma once

#include <map>
#include <string>
#include <string_view>

#include "tora/catalog/splits.hpp"
#include "tora/support/yaml.hpp"

namespace tora::catalog {

inline constexpr std::string_view usual_path = "config/operations.yaml";
inline constexpr std::string_view uncategorized = "PyTorch::Uncategorized";

/// What the catalog says of one operation. An empty string is an absent field.
struct Entry {
  bool enabled = true;
  std::string category;  ///< The field `namespace`.
  std::string display_name;
  std::string description;
  std::string reason;
  Splits splits;  ///< The field `arguments`.

  bool operator==(const Entry&) const = default;
};

using Entries = std::map<std::string, Entry, std::less<>>;

/// An operations.yaml.
struct Catalog {
  std::string file;
  std::string default_category{uncategorized};
  Entries entries;
  std::map<std::string, std::size_t, std::less<>> lines;

  bool is_built_in() const { return file.starts_with(built_in_prefix); }
  const Entry* find(std::string_view name) const;
  std::string category_of(std::string_view name) const;
  bool is_categorized(std::string_view name) const;
};

/// Throws unless the field is identifiers joined by `::`.
std::string read_namespace(const yaml::Reader& field);

/// `base` or `base.overload`, after a namespace if that is not `aten`.
bool is_operation_name(std::string_view text);

/// Strict: an unknown field, a bad value or a repeated key throws.
Catalog parse_catalog(const TextFile& file);

}  // namespace tora::catalog

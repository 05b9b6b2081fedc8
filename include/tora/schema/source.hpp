#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "tora/schema/schema.hpp"
#include "tora/support/text.hpp"
#include "tora/support/text_file.hpp"

namespace tora::schema {

/// The keys of an entry besides `func:` that Tora uses.
struct Traits {
  bool function = true;         ///< `variants`
  bool method = false;          ///< `variants`
  bool manual_binding = false;  ///< `manual_cpp_binding`
  bool const_mutables = false;  ///< `use_const_ref_for_mutable_tensors`
  bool structured = false;      ///< `structured` or `structured_delegate`
  std::vector<std::string> autogen;

  bool operator==(const Traits&) const = default;
};

struct Operator {
  Schema schema;
  Traits traits;

  bool is_method_only() const { return !traits.function; }
  bool operator==(const Operator&) const = default;
};

/// One entry of a source. `op` is null exactly when `problem` says why the entry is invalid.
struct Entry {
  std::string name;
  std::string text;
  std::size_t line = 0;
  std::shared_ptr<const Operator> op;
  std::string problem;
};

/// By their names, such as `add.Tensor`.
using Entries = std::map<std::string, Entry, std::less<>>;

/// Where operations come from: a native_functions.yaml, or the schemas that the headers record.
struct Source {
  std::string label;  ///< For the manifest, so it has no path that the user did not type.
  std::vector<Entry> entries;

  std::vector<std::string_view> names() const;

  /// The operators that PyTorch derives from its entries with `autogen`, and that have no entry of their own.
  NameSet autogen_names() const;
};

Entry make_entry(std::string text, Traits traits, std::size_t line = 0);

/// Reads a native_functions.yaml. A bad entry becomes an invalid one; only a file that is no schema at all throws.
Source parse_source(const TextFile& file);

}  // namespace tora::schema

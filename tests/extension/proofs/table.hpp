#pragma once

#include <string>
#include <vector>

// The text files beside the proofs, which say something about operators by name.
namespace proofs {

/// `HEADS: TEXT`, which indented lines continue. A line that starts with `#` is a comment.
struct TableEntry {
  std::vector<std::string> heads;
  std::string text;

  bool covers(const std::string& operation) const;
};

std::vector<TableEntry> read_table(const std::string& name);

/// A pattern is that of a shell, but `abs.*` also matches `abs`.
bool matches_operation(const std::string& pattern, const std::string& operation);

}  // namespace proofs

#pragma once

#include <string>
#include <utility>
#include <vector>

#include "tora/support/files.hpp"

namespace tora::emit {

/// Changes to a folder that are taken back unless they are committed: new files wait in a staging folder within it, and
/// old ones move there. A `name` is within that staging folder, and a `path` within the folder itself.
class Transaction {
 public:
  explicit Transaction(const Path& folder);
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  ~Transaction();

  /// Removes what a killed run left.
  static void clean_up(const Path& folder);

  Path staged(const std::string& name) const { return m_staging / name; }

  void install(const std::string& name, const std::string& path);
  void remove(const std::string& path);
  void commit() { m_moves.clear(); }

  /// In one step and for good, so that a kill never finds the folder without this file.
  void overwrite(const std::string& name, const std::string& path) const;

 private:
  void rename(const Path& from, const Path& to, const std::string& path) const;
  void move(Path from, Path to, const std::string& path);

  Path m_folder;
  Path m_staging;
  std::vector<std::pair<Path, Path>> m_moves;
};

}  // namespace tora::emit

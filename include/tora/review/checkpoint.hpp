#pragma once

#include "tora/review/review.hpp"
#include "tora/support/update.hpp"

namespace tora::review {

/// What a review writes into its folder.
std::vector<std::string> files_in(const Path& folder);

/// What to do with a folder that has no review.
enum class IfAbsent : std::uint8_t { Fail, Create };

/// The folder that keeps a review between commands, held against other Tora processes while this lives.
class Checkpoint {
 public:
  explicit Checkpoint(const Path& folder, IfAbsent if_absent = IfAbsent::Fail);

  Review load() const;

  /// Saves in one step, so that an interruption leaves the earlier checkpoint.
  void save(const Review& review) const;

  /// Saves a new review. If the old one has answers that no catalog got, returns where its checkpoint is kept.
  std::optional<Path> restart(const Review& review) const;

  /// Saves a copy of the catalog, replaces it and writes the summary. After an interruption, it can be run again.
  Outcome finish(Review& review) const;

 private:
  bool has_unwritten_answers() const;

  Path m_folder;
  FileLock m_lock;
};

}  // namespace tora::review

#pragma once

#include "tora/api/usage.hpp"
#include "tora/support/edits.hpp"
#include "tora/support/hash.hpp"

namespace tora::check {

/// Names for places in the user's files, such as `ops.cpp#3fa9c1d2`. One stays the same when its line moves.
class Fingerprints {
 public:
  /// `edited` stands for what is on the disk.
  explicit Fingerprints(const Texts* edited = nullptr) : m_edited(edited) {}

  /// `key` has what else the name is to depend on.
  std::string of(const api::Site& site, KeyBuilder key);

 private:
  const Texts* m_edited;
  std::map<std::string, std::vector<std::string>> m_lines;  ///< By file, each without its spaces.
};

}  // namespace tora::check

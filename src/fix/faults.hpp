#pragma once

#include "attempt.hpp"

namespace tora::fix {

/// Something that speaks against an attempt.
struct Fault {
  std::string release;
  api::Site line;  ///< In the original files.
  std::string text;
  std::vector<MendKey> suspects;  ///< Never empty.
  bool blames_each = false;       ///< Otherwise one of the suspects is to blame, and it is not known which.

  bool is_like(const Fault& other) const { return release == other.release && line == other.line; }
};

/// `start` is the attempt without any edit.
std::vector<Fault> faults_of(const Attempt& attempt, const Attempt& start);

}  // namespace tora::fix

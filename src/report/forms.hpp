#pragma once

#include <string>
#include <vector>

namespace tora::report {

/// A part of a signature or a schema, with the punctuation that follows it.
struct Piece {
  std::string text;
  std::string separator;
  bool differs = false;
};

using Pieces = std::vector<Piece>;

/// Splits two forms into name, arguments and results, and marks the parts that they do not share.
std::pair<Pieces, Pieces> mark_differences(std::string_view old_form, std::string_view new_form);

}  // namespace tora::report

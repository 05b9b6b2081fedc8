#pragma once

#include <string>
#include <vector>

#include "tora/rules/change.hpp"

namespace tora::report {

/// A part of a signature or a schema, with the punctuation that follows it.
struct Piece {
  std::string text;
  std::string separator;
  std::string default_text;  ///< Of a C++ parameter, at the end of `text`.
  bool differs = false;
};

using Pieces = std::vector<Piece>;

/// Splits two forms into name, arguments and results, and marks the parts that they do not share.
std::pair<Pieces, Pieces> mark_differences(const rules::Form& old_form, const rules::Form& new_form);

}  // namespace tora::report

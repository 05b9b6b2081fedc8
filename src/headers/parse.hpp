#pragma once

#include <optional>
#include <set>
#include <vector>

#include "request.hpp"
#include "tora/headers/snapshot.hpp"

namespace tora::headers {

/// What one parse found, in the order of the headers.
struct Parsed {
  std::vector<Declaration> declarations;
  std::vector<RecordedOperator> operators;
  std::vector<HeaderFile> files;
  std::set<std::string> declaring_more;  ///< The paths of the files that declare anything but operators.
};

/// Parses the request in one piece, taking each of the files in `hidden` as empty. Throws on any error from clang.
Parsed parse(const Request& request, const std::vector<std::string>& hidden = {});

/// The same result from two parses on two cores. Nothing if there is any doubt of that, or any error: `parse` has the
/// last word.
std::optional<Parsed> parse_in_halves(const Request& request);

}  // namespace tora::headers

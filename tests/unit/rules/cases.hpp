#pragma once

#include <map>
#include <string>

struct RuleCase {
  std::string fires;
  std::string quiet;
  std::string audiences;  ///< Whom it breaks, in a diff.
};

/// For the rules on the user's own files.
std::map<std::string_view, RuleCase> check_cases();

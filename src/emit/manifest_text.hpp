#pragma once

#include <string>
#include <vector>

#include "tora/emit/templates.hpp"
#include "tora/verify/audit.hpp"

namespace tora::emit {

struct ManifestLine {
  std::string name;  ///< A class or a C symbol.
  std::string schema;
};

/// manifest.txt. `kind` is the word for what was generated.
std::string manifest_text(const verify::Audit& audit, const std::string& kind, const std::vector<ManifestLine>& lines,
                          const Templates& templates);

}  // namespace tora::emit

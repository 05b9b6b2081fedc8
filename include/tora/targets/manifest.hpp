#pragma once

#include <functional>
#include <string>

#include "tora/support/json.hpp"
#include "tora/targets/target.hpp"

namespace tora::targets {

/// A target's own keys in manifest.json.
struct ManifestExtras {
  std::function<Json(const verify::Operation&, bool emitted)> of_operation;  ///< Called on several threads.
  Json at_the_end = Json::object();
};

/// manifest.json, which is also `audit --format json`.
std::string manifest_json(const verify::Audit& audit, const Choice& choice, std::string_view target,
                          const ManifestExtras& extras = {});

struct ManifestLine {
  std::string name;  ///< A class or a C symbol.
  std::string schema;
};

/// manifest.txt. `kind` is the word for what was generated.
std::string manifest_text(const verify::Audit& audit, const std::string& kind, const std::vector<ManifestLine>& lines,
                          const Templates& templates);

/// A default as a graph has it, with a member of an enumeration by its name.
Json default_json(const schema::Default& value);

// The parts that other JSON reports share with the manifest.
Json finding_json(const rules::Finding& finding);
Json remarks_json(const std::vector<rules::Remark>& remarks);
Json build_json(const std::optional<api::Build>& build);

}  // namespace tora::targets

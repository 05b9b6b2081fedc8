#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "tora/emit/c_plan.hpp"
#include "tora/verify/audit.hpp"

namespace tora::emit {

/// manifest.json, which is also `audit --format json`. With a plan, it is that of the C target.
std::string manifest_json(const verify::Audit& audit, const CPlan* plan = nullptr);

// The parts that other JSON reports share with it.
nlohmann::ordered_json finding_json(const verify::Finding& finding);
nlohmann::ordered_json remarks_json(const std::vector<verify::Remark>& remarks);
nlohmann::ordered_json build_json(const std::optional<api::Build>& build);

}  // namespace tora::emit

#pragma once

#include <string>

#include "tora/targets/target.hpp"
#include "tora/verify/audit.hpp"

namespace tora::report {

std::string explain_rule(const rules::Rule& rule);

/// All rules as a Markdown table: the one in docs/rules.md.
std::string rules_table();

/// One operation from its schema to its `bindings`. `release` is null where nothing was verified.
std::string explain_operation(const verify::Operation& operation, const api::Release* release,
                              const targets::Lines& bindings);

}  // namespace tora::report

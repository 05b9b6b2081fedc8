#pragma once

#include <string>

#include "model.hpp"

namespace tora::report {

// Each is defined in the file of its name. JSON has more than the model holds.
std::string to_text(const Model& model, const Style& style);
std::string to_markdown(const Model& model);
std::string to_junit(const Model& model);
std::string to_sarif(const Model& model);
std::string to_html(const Model& model);
std::string to_json(const drift::Diff& diff);
std::string to_json(const drift::History& history);

}  // namespace tora::report

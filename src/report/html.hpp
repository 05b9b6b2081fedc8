#pragma once

#include "model.hpp"
#include "tora/support/json.hpp"

namespace tora::report {

/// One file, from `page.*` and `NAME.*` in templates/report. The page builds itself from `data` through text nodes
/// only, so no text can become markup.
std::string page_of(std::string_view name, const Json& data);

Json pieces_json(const Pieces& pieces);

}  // namespace tora::report

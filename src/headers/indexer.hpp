#pragma once

#include "tora/headers/index.hpp"
#include "translation_unit.hpp"

namespace tora::headers {

/// Copies out of the AST what Tora needs. Throws if the headers record no operator, or one that cannot be read.
HeaderIndex build_index(const TranslationUnit& unit, const Request& request);

}  // namespace tora::headers

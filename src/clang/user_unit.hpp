#pragma once

#include "tora/api/usage.hpp"
#include "translation_unit.hpp"

namespace tora::clang {

/// The errors and the uses of libtorch in the user's own files. Those are all but the system's and those in `include`.
api::Usage usage_in(const TranslationUnit& unit, const Path& include);

}  // namespace tora::clang

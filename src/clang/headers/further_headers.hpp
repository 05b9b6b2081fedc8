#pragma once

#include "translation_unit.hpp"

namespace tora::clang {

struct WideParse {
  std::unique_ptr<const TranslationUnit> unit;  ///< It has no error.
  NameSet lacking;                              ///< The headers that need a file which is not there.
  std::vector<InputFile> tried;                 ///< The files that decided which headers it has.
};

/// A parse with every header that a user may include, as far as they compile together on this machine.
WideParse parse_every_header(const Request& request);

}  // namespace tora::clang

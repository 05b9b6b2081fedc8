#pragma once

#include <cstdint>
#include <string_view>

#include "tora/project/command.hpp"

namespace tora::project {

/// What a file's name says that it is.
struct Ending {
  enum class Role : std::uint8_t { Source, Header, OtherDialect, NoSource };

  Role role = Role::NoSource;
  Language language = Language::Cxx;
  std::string_view dialect;  ///< The name of another one, which may use libtorch and which Tora does not parse.
};

Ending ending_for(const Path& file);

}  // namespace tora::project

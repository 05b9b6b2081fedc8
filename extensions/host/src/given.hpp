#pragma once

#include "values.hpp"

namespace tora::host {

/// One `--input NAME=VALUE`. The value is JSON, a bare word, `@FILE` or `@FILE:PART`.
struct Given {
  std::string name;
  std::string text;

  /// Throws if there is no equals sign.
  static Given of(const std::string& assignment);

  /// The FILE and the PART of `@FILE:PART`. Each is empty if the value has none.
  std::filesystem::path file() const;
  std::string part() const;

  /// The value as that port takes it, also from results as they were printed or saved. Throws a `Data::PortError`.
  Data::Variant value_for(const Data::Port& port, const ValueReader& reader) const;
};

}  // namespace tora::host

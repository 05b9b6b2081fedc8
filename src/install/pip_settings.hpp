#pragma once

#include <map>
#include <string>
#include <vector>

#include "tora/support/files.hpp"

namespace tora::install {

/// What pip's files and variables say to `pip install`. They are read as pip reads them, so it need not be installed.
class PipSettings {
 public:
  /// Throws for a file that cannot be read.
  PipSettings();

  // By the name of pip's option, such as `index-url`. They are empty if it is not set.
  std::string text(const std::string& name) const;
  std::vector<std::string> list(const std::string& name) const;
  bool is_on(const std::string& name) const;

 private:
  void read(const Path& file);

  std::map<std::string, std::string> m_values;  ///< By section and name: `global.index-url`.
};

}  // namespace tora::install

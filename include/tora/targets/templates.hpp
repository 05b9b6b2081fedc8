#pragma once

#include <map>
#include <string>

#include "tora/support/text_file.hpp"

namespace tora::targets {

/// The Mustache templates, by file name.
class Templates {
 public:
  /// The built-in ones, replaced file by file with those in `folder` unless that is empty. Throws for a bad one.
  explicit Templates(const Path& folder = {});

  const TextFile& get(const std::string& name) const { return m_files.at(name); }
  const std::map<std::string, TextFile>& files() const { return m_files; }

 private:
  std::map<std::string, TextFile> m_files;
};

}  // namespace tora::targets

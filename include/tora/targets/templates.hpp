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

  /// Those in the folder's `extra`, by the path of the file that each is rendered to.
  const std::map<std::string, TextFile>& extras() const { return m_extras; }

 private:
  void read_extras(const Path& folder);

  std::map<std::string, TextFile> m_files;
  std::map<std::string, TextFile> m_extras;
};

}  // namespace tora::targets

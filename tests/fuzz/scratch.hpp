#pragma once

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

/// For a reader that takes only a file. The folder is this process's own, and goes away with it.
class Scratch {
 public:
  Scratch() { std::filesystem::create_directories(m_folder); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(m_folder, ignored);
  }

  const std::filesystem::path& folder() const { return m_folder; }

  std::filesystem::path write(const std::string& name, std::string_view bytes) const {
    std::ofstream(m_folder / name, std::ios::binary) << bytes;
    return m_folder / name;
  }

 private:
  std::filesystem::path m_folder = std::filesystem::temp_directory_path() / ("tora-fuzz-" + std::to_string(getpid()));
};

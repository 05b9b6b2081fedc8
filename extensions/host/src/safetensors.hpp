#pragma once

#include <Registry.hpp>
#include <filesystem>
#include <map>

// The safetensors format: 8 bytes with the size of a JSON header, that header, and then the elements.
namespace tora::host {

/// Only the header is read at first.
class TensorFile {
 public:
  /// Throws with the file's name if it is damaged.
  explicit TensorFile(std::filesystem::path file);

  std::vector<std::string> names() const;

  /// Throws unless `read` can give this tensor.
  void require(const std::string& name) const;

  Data::TensorHandle read(const std::string& name, const Backend& backend, const std::string& device) const;

 private:
  struct Entry {
    std::string code;  ///< `F32`
    std::vector<std::int64_t> shape;
    std::uint64_t begin = 0;  ///< From the start of the file.
    std::uint64_t size = 0;
  };

  void read_header();

  std::filesystem::path m_file;
  std::map<std::string, Entry> m_entries;
};

/// Replaces the file in one step.
void write_tensors(const std::filesystem::path& file, const std::map<std::string, Data::TensorHandle>& tensors,
                   const Backend& backend);

}  // namespace tora::host

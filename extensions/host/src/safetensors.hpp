#pragma once

#include <Registry.hpp>
#include <filesystem>
#include <map>

#include "safetensors_layout.hpp"

// Moves tensors between the extension and safetensors files.
namespace tora::host {

/// A safetensors file to read from. Only its header is read at first.
class TensorFile {
 public:
  /// Throws with the file's name if it is damaged, or past a limit.
  explicit TensorFile(std::filesystem::path file);

  std::vector<std::string> names() const;

  /// Throws unless the file has this tensor, in a form that the host can hold.
  void require(const std::string& name) const;

  Data::TensorHandle read(const std::string& name, const Backend& backend, const std::string& device) const;

 private:
  std::filesystem::path m_file;
  TensorLayout m_entries;
};

/// Replaces the file in one step.
void write_tensors(const std::filesystem::path& file, const std::map<std::string, Data::TensorHandle>& tensors,
                   const Backend& backend);

}  // namespace tora::host

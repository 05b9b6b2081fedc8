#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "tora/support/files.hpp"

namespace tora::targets {

struct File {
  std::string path;  ///< Within the output folder, with forward slashes.
  std::string text;
};

using Files = std::vector<File>;

/// Whether a file can have this path, and be known as Tora's by it later.
bool is_output_path(std::string_view path);

/// How a folder differs from a set of files.
struct Delta {
  std::vector<std::string> written;  ///< New or changed.
  std::vector<std::string> removed;

  bool empty() const { return written.empty() && removed.empty(); }
};

/// What `write_output` would do. It writes nothing.
Delta check_output(const Path& folder, const Files& files);

/// What becomes of a file that is in the way, and that Tora did not write.
enum class ForeignFiles : std::uint8_t { Refuse, Overwrite };

/// Makes `folder` hold `files`. It leaves an unchanged file alone and deletes only what it wrote before. If it throws,
/// the folder is as it was; if it is killed, the next call repairs the folder. Before any change, `approve` gets
/// the paths that are at stake, and may throw.
Delta write_output(const Path& folder, const Files& files, ForeignFiles foreign = ForeignFiles::Refuse,
                   const std::function<void(const std::vector<std::string>&)>& approve = {});

}  // namespace tora::targets

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tora/support/files.hpp"

namespace tora::install {

/// Where torchgen keeps the schema, within a folder of Python packages.
inline constexpr std::string_view packaged_schema = "torchgen/packaged/ATen/native/native_functions.yaml";

/// A libtorch on disk. Its paths have no links, but for those in `named`.
struct Install {
  Path include;
  std::optional<Path> library;      ///< libtorch_cpu.so, where it has ELF libraries.
  std::optional<Path> schema_file;  ///< The native_functions.yaml that torchgen packages beside it.
  std::string version;              ///< "unknown" where the headers do not say.
  bool cuda = false;
  std::optional<int> cxx_standard;    ///< The oldest that its headers accept, such as 17.
  std::optional<int> cmake_standard;  ///< The one that TorchConfig.cmake asks for, which may be newer.
  std::vector<Path> named;            ///< Its main files, by way of the user's own links.
};

/// A place to look for a libtorch, and what suggested it.
struct Location {
  Path path;
  std::string found_by;
};

/// Where the user's libtorch or snapshot is: `named` if not empty, else the first of LIBTORCH, Torch_DIR,
/// CONDA_PREFIX, the active Python's torch, the install of scripts/get-libtorch and the system. Throws if there is
/// none.
Location locate(const std::string& named);

/// Takes an unzipped archive, a conda or system prefix, a wheel's `torch` folder, an `include` folder or Torch_DIR.
Install inspect(const Location& location);

}  // namespace tora::install

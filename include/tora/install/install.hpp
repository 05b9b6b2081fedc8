#pragma once

#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tora/support/files.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora::install {

/// Where torchgen keeps the schema, within a folder of Python packages.
inline constexpr std::string_view packaged_schema = "torchgen/packaged/ATen/native/native_functions.yaml";

/// The header by which an include folder is known for a libtorch's.
inline constexpr std::string_view landmark = "ATen/Functions.h";

inline constexpr std::string_view cuda_landmark = "ATen/cuda/CUDAConfig.h";

inline constexpr std::string_view schema_in_checkout = "aten/src/ATen/native/native_functions.yaml";

/// The files beside `include` that say which build it is: that of a wheel, and those of a zip.
inline constexpr std::array<std::string_view, 3> version_files{"version.py", "build-version", "build-hash"};

/// Which build a libtorch is, by its version files. A part that they do not say is empty.
struct Identity {
  std::string full_version;  ///< `2.17.0.dev20261229+cpu`
  std::string commit;
  std::string cuda_version;
};

/// `text_of` gives the text of one of the version files, or an empty string.
Identity identity_in(const std::function<std::string(std::string_view file)>& text_of);
Identity identity_of_files_in(const Path& folder);

/// That of the libtorch with this include folder. For a fetched one, the wheel's name counts too.
Identity identity_at(const Path& include);

/// A checkout of PyTorch that is not built, and so has only a schema.
struct Checkout {
  Path schema_file;
  std::string version;  ///< As its build would have it: `2.17.0a0+git1a2b3c4`.
};

std::optional<Checkout> unbuilt_checkout(const Path& folder);

/// How much of a library a question needs: its symbols and the libraries that it loads, or its strings too.
enum class Extent : std::uint8_t { Symbols, Whole };

inline constexpr std::string_view cmake_config = "share/cmake/Torch/TorchConfig.cmake";

/// A libtorch on disk. Its paths have no links, but for those in `named`.
struct Install {
  Path include;
  std::optional<Path> library;      ///< libtorch_cpu.so or its like, where it has libraries.
  std::optional<Path> schema_file;  ///< The native_functions.yaml that torchgen packages beside it.
  std::string version;              ///< Whole for a pre-release, else its numbers, or "unknown".
  bool cuda = false;
  std::optional<int> cxx_standard;                 ///< The oldest that its headers accept, such as 17.
  std::optional<int> cmake_standard;               ///< The one that TorchConfig.cmake asks for, which may be newer.
  Path library_pattern;                            ///< `library` with a link's name kept, to derive the others' names.
  std::vector<Path> named;                         ///< Its main files, by way of the user's own links.
  std::shared_ptr<const CacheFolder> unpacked_in;  ///< Keeps the files of an unpacked archive alive.
  Identity identity;
  NameSet remote_libraries;  ///< For a release that is fetched in parts, its libraries' file names, on disk or not.
  std::function<void(const Path& library, Extent extent)> summarise;  ///< Fetches a summary of one of those.
};

/// A place to look for a libtorch, and what suggested it.
struct Location {
  Path path;
  std::string found_by;
};

/// Where the user's libtorch or snapshot is: `named` if not empty, else the first of LIBTORCH, Torch_DIR,
/// CONDA_PREFIX, the active Python's torch, a release of `tora get` and the system. Throws if there is
/// none.
Location locate(const std::string& named);

/// The same search, for a command that can do without.
std::optional<Location> find_default();

/// Takes an unzipped archive, a conda or system prefix, a wheel's `torch` folder, an `include` folder or
/// Torch_DIR.
Install inspect(const Location& location);

/// Where Python's packages may be in a prefix.
std::vector<Path> package_folders(const Path& prefix);

/// The folder that has ATen/Functions.h, in any of the layouts that `inspect` takes.
std::optional<Path> find_include(const Path& folder);

/// Where the C++ front end's headers are within `include`. An #include names them from there.
inline constexpr std::string_view front_end = "torch/csrc/api/include/";

/// The folders of libtorch's own headers within `include`.
inline constexpr std::array<std::string_view, 4> own_folders{"ATen/", "c10/", "caffe2/", "torch/"};

/// The name of one of libtorch's own headers, from its path within `include`. Empty for any other file.
std::string_view header_name(std::string_view path);

/// A path within some libtorch's include folder.
struct InTree {
  Path include;
  std::string rest;  ///< Empty for that folder itself.
};

/// Nothing unless the path belongs to a libtorch. A prefix such as conda's also has other packages in that folder.
std::optional<InTree> tree_around(const Path& path);

/// Whether an include folder has nothing but what came with its libtorch, as that of a wheel or a zip does.
bool is_libtorchs_alone(const Path& include);

NameSet headers_of(const Install& install);

// A library is named as the linker's -l names it: `c10`, `torch_cpu`.

/// Whether it is one of those that export libtorch's API, in any of its builds.
bool is_api_library(std::string_view name);

/// Whether it is one of those, or another that only libtorch has.
bool is_own_library(std::string_view name);

/// Whether a library that lies beside torch_cpu is taken for a part of libtorch.
bool may_be_own_library(std::string_view name);

/// Whether a path from a libtorch's top folder is that of such a library.
bool is_own_library_at(const Path& path);

/// Where a summary of a library is kept.
Path summary_path(const Path& library, Extent extent);

/// The library itself, or a summary that has enough of it. Empty if neither is on disk.
Path stand_in_for(const Path& library, Extent extent);

/// A file that the functions of `binary` can read for `library`: `stand_in_for` it, with a summary fetched if need be.
Path readable(const Install& install, const Path& library, Extent extent);

/// The libraries of the API that it has, by their names. Read them through `readable`.
std::map<std::string, Path> libraries_of(const Install& install);

/// The names of the files of all its own libraries.
NameSet library_files_of(const Install& install);

/// The words of the C headers that declare the stable ABI.
NameSet stable_words_of(const Install& install);

/// The folders of CUDA's headers: in CUDA_HOME, CUDA_PATH, the install's own prefix or wheels, or /usr/local/cuda.
std::vector<Path> cuda_folders_for(const Install& install);

/// The folders of headers of the CUDA toolkit in `prefix`. None if there is no toolkit.
std::vector<Path> cuda_folders_in(const Path& prefix);

/// The major and the minor version of the toolkit that has these folders. Empty if they do not say.
std::vector<int> cuda_version_in(const std::vector<Path>& folders);

}  // namespace tora::install

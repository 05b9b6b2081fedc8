#pragma once

#include "open_wheel.hpp"

namespace tora::install {

inline constexpr const char* other_build_remedy =
    "Name the version alone, or name PyTorch's own index of that build with --index-url.";

/// The libtorch in PyTorch's wheel or zip. It is unpacked as the wheel has it, with links to `include`, `lib` and
/// `share`.
class ReleaseWheel {
 public:
  /// Throws if it holds none.
  explicit ReleaseWheel(OpenWheel& wheel);

  /// Which build it is, by its contents. Throws if those are of another version than its name says.
  Flavour flavour() const;
  Origin origin() const;

  /// Unpacks the headers, the schema, CMake's files and the version files.
  void unpack_headers(const Path& folder);
  void unpack_libraries(const Path& folder, Level level);

  // These leave a summary in place of a library. `torch` is the folder that has `lib`.
  void summarise(const Path& torch, const std::string& library, Extent extent);
  void summarise_all(const Path& torch);

 private:
  /// The name of its file if a member is one of libtorch's own libraries, else an empty string.
  std::string own_library_of(std::string_view member) const;

  OpenWheel& m_wheel;
  std::string m_root;  ///< `torch/` or `libtorch/`
};

}  // namespace tora::install

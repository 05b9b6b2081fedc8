#pragma once

#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/DenseMap.h>

#include "file_system.hpp"

namespace tora::clang {

namespace cc = ::clang;

/// Whose a header is.
enum class Owner : std::uint8_t {
  User,     ///< That includes the packages that the user's flags name, since they may use libtorch too.
  Release,  ///< One of libtorch's own.
  Library,  ///< The toolchain's, CUDA's, or one that comes with the release.
};

struct OwnedFile {
  Owner owner = Owner::Library;
  std::string name;  ///< The path, or for the release's, what an #include says.
};

/// Tells, for each place in one parse, whose code it is.
class Owners {
 public:
  /// `folders` is the search path.
  Owners(const cc::SourceManager& sources, ParseFileSystem& disk, const Setup& setup,
         const std::vector<std::string>& folders);

  OwnedFile file_at(const Path& path) const;
  const OwnedFile& file_of(cc::FileID file);

  /// Where the code ends up: for a macro's body, that is where the macro is used.
  Owner owner_of(cc::SourceLocation place) { return file_of(m_sources.getFileID(m_sources.getFileLoc(place))).owner; }
  bool is_spelled_by_user(cc::SourceLocation place);

  api::Site site_of(cc::SourceLocation place);
  api::Site spelling_of(cc::SourceLocation place) { return site_of(m_sources.getSpellingLoc(place)); }

  enum class Side : std::uint8_t { Before, After };

  /// How far from `anchor` another token of its expression stands, in the text that spells `anchor`. A token that a
  /// macro or a macro's parameter gave stands where that is named. 0 if it is not in that text, or on the wrong side.
  std::size_t bytes_from(cc::SourceLocation anchor, cc::SourceLocation other, Side side) const;

  api::Location location_of(cc::SourceLocation place);

  const cc::SourceManager& sources() const { return m_sources; }

 private:
  const cc::SourceManager& m_sources;
  ParseFileSystem& m_disk;
  std::map<std::string, Owner> m_folders;  ///< Each ends in a slash.
  std::map<cc::FileID, OwnedFile> m_files;
};

}  // namespace tora::clang

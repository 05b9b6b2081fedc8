#pragma once

#include <string>
#include <vector>

#include "tora/binary/imports.hpp"
#include "tora/project/command.hpp"
#include "tora/project/own_files.hpp"

// From the paths that the user names to the things that are there. Each file under a folder is in one of the lists.
namespace tora::project {

/// What could not be checked, so that no verdict is `holds`.
struct Unchecked {
  std::string file;
  std::string reason;
  std::string remedy;
};

/// What was left out because it cannot matter.
struct Ignored {
  std::string file;
  std::string reason;

  auto operator<=>(const Ignored&) const = default;
};

/// A wheel, or what is installed of one.
struct Package {
  std::string name;
  std::string version;
  std::vector<std::string> torch_specifiers;  ///< What its `Requires-Dist` asks of torch, for each marker.
  NameSet binaries;                           ///< With the members that could not be read.
};

struct Project {
  std::vector<Command> sources;
  /// A folder's headers, and the source that its database lacks. One needs a parse only if no source includes it.
  std::vector<Command> unlisted;
  std::vector<binary::Binary> binaries;  ///< Those in wheels and other archives too.
  std::vector<Path> lists;
  std::vector<Path> files;  ///< The databases, binaries and archives that were read.
  std::vector<Unchecked> unchecked;
  std::vector<Ignored> ignored;
  NameSet limits;  ///< Sentences on the databases that are not used.
  std::vector<Package> packages;
  std::vector<Path> environments;  ///< Those of installed packages.
  OwnFiles own_files;
};

/// `excluded` are files and folders to leave out. Throws for a path that holds nothing to check.
Project read_project(const std::vector<std::string>& paths, const std::vector<std::string>& excluded);

/// Whether it needs one of libtorch's libraries, or imports what looks like libtorch's.
bool uses_libtorch(const binary::Linkage& code);

/// Whether it is one of libtorch's own libraries, under any name.
bool is_copy_of_libtorch(const binary::Binary& binary);

}  // namespace tora::project

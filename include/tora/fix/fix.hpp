#pragma once

#include "tora/check/check.hpp"
#include "tora/fix/recipes.hpp"

// Finds the edits for a check's findings, proves them and writes them.
namespace tora::fix {

/// What a mend is made with: the recipes, and which files may be edited.
struct Means {
  const Recipes& recipes;
  const project::OwnFiles& own_files;
};

/// Adds to each finding the edits for its uses. They are not proven.
check::Check with_mends(check::Check found, const Means& means);

/// A file, and all the edits to it that are proven.
struct MendedFile {
  std::string path;
  std::string original;
  std::vector<Edit> edits;
  bool is_new = false;
};

/// The checks before and after the proven edits, and those edits. In both checks, a mend that failed says why.
struct Proof {
  check::Check before;
  check::Check after;
  std::vector<MendedFile> files;
  check::Repair repair;
};

/// Checks the inputs, with these texts in place of those on the disk.
using Checker = std::function<check::Check(const Texts&)>;

/// An edit is proven if its lines compile, and nothing fails or is at risk that did not or was not before.
Proof prove(const Checker& check, const Means& means);

/// Throws, before it writes any, if one of the files is no longer its original.
void write(const std::vector<MendedFile>& files);

/// With paths from the current folder.
std::string patch_of(const std::vector<MendedFile>& files);

}  // namespace tora::fix

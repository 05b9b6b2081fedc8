#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tora {

/// The bytes of some files, by their real paths.
using Texts = std::map<std::string, std::string>;

/// Bytes of a file, and the text that takes their place.
struct Edit {
  std::string file;
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string text;

  std::size_t end() const { return offset + length; }

  auto operator<=>(const Edit&) const = default;
};

/// Whole lines of a file, and those that take their place. Each has its line end, if it has one in the file.
struct LineChange {
  std::string file;
  std::size_t line = 0;  ///< The number of the first that is removed, or of the one that the new ones come before.
  std::vector<std::string> removed;
  std::vector<std::string> added;

  auto operator<=>(const LineChange&) const = default;
};

// These take the edits of one file, in order. No two may overlap.

std::string with_edits(std::string_view text, std::span<const Edit> edits);
std::vector<LineChange> line_changes(std::string_view text, std::span<const Edit> edits);

/// A unified diff, which `git apply` and `patch -p1` take for the file of this name.
std::string patch_for(const std::string& name, std::string_view text, std::span<const Edit> edits);

/// The same for a file that does not exist yet.
std::string patch_that_creates(const std::string& name, std::string_view text);

}  // namespace tora

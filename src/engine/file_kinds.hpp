#pragma once

#include <cstdint>
#include <string_view>

#include "tora/support/text_file.hpp"

// A reader knows its own format and no other. When it fails, this says whether it was given another kind of file.
namespace tora::engine {

enum class FileKind : std::uint8_t {
  // Tora reads none of these.
  Archive,
  WebPage,
  Declarations,
  PipeList,
  // An option wants each of these.
  Snapshot,
  Schema,
  Waivers,
  Catalog,
  Ports,
  ExcludeList,
  Recipes,
  Answers,
};

/// "a catalog (--allowlist)"
std::string role_of(FileKind kind);

bool is_snapshot(std::string_view text);

/// Whether the first bytes of a file are those of an archive or of a snapshot.
bool holds_a_release(const Path& file);

/// The text of a file or of a download. It goes through `refuse_foreign` first.
TextFile text_of(FileKind wanted, std::string name, std::string bytes);

/// Throws for an archive, a web page or a Declarations.yaml, which no reader should spend time on.
void refuse_foreign(FileKind wanted, const std::string& name, std::string_view bytes);

/// Throws if the text is of a kind that Tora knows, and does not look like the one that is wanted.
void refuse_other_kind(FileKind wanted, const TextFile& file);

/// `read(file)`, with the better error where the file is of another kind.
template <class Read>
auto read_as(FileKind wanted, const TextFile& file, Read read) {
  try {
    return read(file);
  } catch (const Error&) {
    refuse_other_kind(wanted, file);
    throw;
  }
}

}  // namespace tora::engine

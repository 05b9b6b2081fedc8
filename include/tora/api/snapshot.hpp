#pragma once

#include <optional>
#include <string>

#include "tora/api/release.hpp"
#include "tora/schema/source.hpp"
#include "tora/support/json.hpp"

namespace tora::api {

/// A release with its schema: what `tora snapshot` saves, and what the cache holds.
struct Snapshot {
  Release release;
  std::optional<schema::Source> source;  ///< The native_functions.yaml that was packaged with the release.
};

std::string write_snapshot(const Snapshot& snapshot);

/// Throws for a file that is damaged, edited or of a newer format. Only with `whole` does it read the public API.
Snapshot read_snapshot(TextFile file, bool whole = false);

// The same without the checksum, for a file that holds more. A part of the wrong shape is a Json::exception or a
// std::out_of_range.
Json encode_snapshot(const Snapshot& snapshot);
Snapshot decode_snapshot(const ParsedJson& document);
Json encode_corpus(const Corpus& corpus);
std::shared_ptr<const Corpus> decode_corpus(const ParsedJson& document);

}  // namespace tora::api

#pragma once

#include "tora/check/stable.hpp"
#include "tora/engine/libtorch.hpp"

// What `--stable` means to `gen` and `check`.
namespace tora::engine {

/// Throws unless the word names a minor version from `least` on.
check::StableTarget stable_target(const std::string& word, const Version& least, const ParserOptions& parser);

/// Whether a release of this version has the headers for the target. One that does not say is taken to have them.
bool has_headers_for(const check::StableTarget& target, const std::string& version);

void require_headers_for(const check::StableTarget& target, const std::string& version, std::string_view option);

}  // namespace tora::engine

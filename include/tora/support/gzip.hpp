#pragma once

#include <string>
#include <string_view>

#include "tora/support/files.hpp"

namespace tora {

inline bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

/// The same bytes give the same result at any time.
std::string gzip(std::string_view bytes);

/// At most the first `size` bytes of what a gzip file holds. Throws if it is damaged before then.
std::string gunzip(const Path& path, std::size_t size);

}  // namespace tora

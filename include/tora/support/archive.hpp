#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "tora/support/files.hpp"

namespace tora {

inline bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1F\x8B"); }

/// The same bytes give the same result at any time.
std::string gzip(std::string_view bytes);

/// At most the first `size` bytes of what a gzip file holds. Throws if it is damaged before then.
std::string gunzip(const Path& path, std::size_t size);

/// Calls `visit` with the name and the bytes of each file in a zip that is `wanted`. Throws if the zip is damaged, or
/// if one of those is over `limit`.
void for_each_in_zip(const Path& path, std::size_t limit, bool (*wanted)(std::string_view name),
                     const std::function<void(const std::string& name, const std::string& bytes)>& visit);

}  // namespace tora

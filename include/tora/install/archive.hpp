#pragma once

#include <functional>

#include "tora/install/install.hpp"

namespace tora::install {

/// Whether a file is a zip or a wheel, by its name or its first bytes, so that a damaged one still counts.
bool is_archive(const Path& file);

/// The install in a libtorch .zip or a torch .whl. Its headers, own libraries and schema are unpacked into the cache,
/// once; `announce` is called before that. With an empty `cache` they last as long as the result and its copies.
Install unpack(const Path& archive, const Path& cache, const std::function<void()>& announce);

}  // namespace tora::install

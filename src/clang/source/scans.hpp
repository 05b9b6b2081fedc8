#pragma once

#include "store.hpp"

namespace tora::clang {

/// The scan of each parse's file, from the cache or from a worker. Nothing where the worker failed.
std::vector<std::optional<Scan>> scan_all(const std::vector<const Task*>& parses, Store& store, const Ask& ask,
                                          std::size_t jobs);

}  // namespace tora::clang

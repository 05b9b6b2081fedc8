#pragma once

#include "package_index.hpp"

// What a program needs beside libtorch, to run with a wheel of it.
namespace tora::install {

/// Throws if this machine's glibc is too old for the wheel.
void check_glibc_for(const Wheel& wheel);

/// Unpacks NVIDIA's wheels that a METADATA requires, and those that they require, into a folder of packages.
void fetch_gpu_libraries(const std::string& metadata, Fetcher& fetcher, const Path& packages);

}  // namespace tora::install

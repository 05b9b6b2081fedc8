#include "tora/headers/release.hpp"

#include <fmt/core.h>

namespace tora::headers {

std::string Build::describe() const {
  const char* abi = cxx11_abi == true ? "C++11 ABI" : "pre-C++11 ABI";
  return fmt::format("{} ({}, {})", version, cuda ? "CUDA" : "CPU", cxx11_abi ? abi : "symbols not checked");
}

}  // namespace tora::headers

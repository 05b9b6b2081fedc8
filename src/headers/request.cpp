#include "request.hpp"

#include <fmt/core.h>

namespace tora::headers {

Request request_for(const Path& include, const LoadOptions& options) {
  Request request{include,
                  {"ATen/Functions.h"},
                  {"-xc++", "-std=c++20", "-w", "-fno-spell-checking", "-ferror-limit=5", "-I" + include.string()},
                  options.kernels && is_file(include / "ATen/CPUFunctions.h"),
                  !options.clang_arguments.empty()};
  request.arguments.insert(request.arguments.end(), options.clang_arguments.begin(), options.clang_arguments.end());
  for (const char* key : {"CPU", "CUDA", "CompositeExplicitAutograd", "CompositeExplicitAutogradNonFunctional",
                          "CompositeImplicitAutograd"}) {
    const std::string header = fmt::format("ATen/{}Functions.h", key);
    if (request.kernels && is_file(include / header)) request.headers.push_back(header);
  }
  return request;
}

}  // namespace tora::headers

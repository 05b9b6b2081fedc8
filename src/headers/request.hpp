#pragma once

#include <string>
#include <vector>

#include "tora/headers/loader.hpp"

namespace tora::headers {

/// All that is handed to libclang.
struct Request {
  Path include;
  std::vector<std::string> headers;  ///< To be included in this order, by their names within `include`.
  std::vector<std::string> arguments;
  bool kernels = false;
  bool has_extra_arguments = false;
};

Request request_for(const Path& include, const LoadOptions& options);

}  // namespace tora::headers

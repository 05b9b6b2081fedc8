#pragma once

#include <string>
#include <vector>

#include "tora/support/json.hpp"

// Runs a user's setup.py for the commands that it would compile with. The work is done in src/capture/tora_capture.
namespace tora::capture {

struct Request {
  std::string folder;
  std::vector<std::string> arguments;  ///< For the script.
  bool is_without_cuda = false;
  std::string torch_version = "2.16.0";
  std::size_t seconds = 120;
  std::vector<std::string> removed_headers;  ///< Those that this torch lacks. One may end in `*`.
};

struct Capture {
  Json commands;  ///< A compile database.
  std::vector<std::string> notes;
  std::vector<std::string> warnings;
};

/// Source that the script generates is kept in `cache`. Throws if the script fails, hangs or compiles nothing.
Capture run_setup(const Request& request, const Path& cache);

}  // namespace tora::capture

#pragma once

#include "options.hpp"

namespace tora::cli {

/// The libtorch and the schemas that a command works on.
struct Inputs {
  std::optional<engine::Libtorch> libtorch;  ///< Nothing if the command can do without.
  std::optional<api::Release> release;       ///< Nothing unless the headers were read.
  schema::Source source;
};

struct Needs {
  bool headers = true;
  bool kernels = false;
};

/// Loads what is needed. Other cores meanwhile read a named source, and call `read_own_files`.
Inputs load_inputs(const InputOptions& options, Needs needs, const std::function<void()>& read_own_files = {});

}  // namespace tora::cli

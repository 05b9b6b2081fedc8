#pragma once

#include "run.hpp"
#include "tora/targets/target.hpp"
#include "tora/verify/audit.hpp"

// The stages that several commands start with.
namespace tora::engine {

/// Whether the user names a release by its schema alone.
bool is_schema_location(const std::string& location);

/// A native_functions.yaml, from a file or an http(s) URL.
schema::Source read_source(Run& run, const std::string& location);

catalog::Catalog read_catalog(Run& run, const NarrowingOptions& options);

/// With the exclude list read.
catalog::Criteria read_criteria(Run& run, const NarrowingOptions& options);

/// `ports` is the file of `--ports`, if any.
targets::Targets make_targets(Run& run, const std::string& ports);

/// The libtorch and the schemas that a command works on.
struct Inputs {
  std::optional<Libtorch> libtorch;  ///< Nothing if the command can do without.
  schema::Source source;
};

struct Needs {
  bool headers = true;
  bool kernels = false;
  bool autogen = false;     ///< Add the `autogen:` variants to the source, if there are headers to take them from.
  bool cuda = false;        ///< Of the builds that a version stands for, one for CUDA.
  bool public_api = false;  ///< With a warning, not an error, where it cannot be had.
};

/// Another core meanwhile reads a named source. `check` may throw for a fault in the user's other files: that is the
/// one to report, and it must not wait for a parse, which nothing can stop.
Inputs load_inputs(Run& run, const InputOptions& options, Needs needs, const std::function<void()>& check = [] {});

/// What `gen`, `audit` and `explain` verify.
struct Selected {
  Inputs inputs;
  catalog::Selector selector;
  std::optional<api::Release> verified_against;  ///< Nothing under --no-verify-headers.

  const api::Release* release() const { return verified_against ? &*verified_against : nullptr; }
};

Selected load_selected(Run& run, const SelectionOptions& options, Needs needs);

/// Warns of each `--include` that matches none of `names`. If nothing at all is selected, a command that would say
/// "passed" has checked nothing, so for a gate that is an error.
void check_selection(Run& run, const catalog::Selector& selector, const std::vector<std::string_view>& names,
                     bool any_selected, bool is_gate);

}  // namespace tora::engine

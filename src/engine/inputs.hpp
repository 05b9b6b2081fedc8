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

/// The catalog whose split ports saved graphs have: the one that is named, or else the project's own, if it has one.
catalog::Catalog read_own_catalog(Run& run, const std::string& named);

/// `ports` is the file of `--ports`, if any.
targets::Targets make_targets(Run& run, const std::string& ports);

/// Warns of each split port in the catalog that has the label of another port, which `gen` would refuse. It is no
/// error, since the other labels are those of the default ports file, and `gen` may be given another.
void warn_of_label_clashes(Run& run, const catalog::Catalog& catalog, const schema::Source& source);

/// The libtorch and the schemas that a command works on.
struct Inputs {
  std::optional<Libtorch> libtorch;  ///< Nothing if the command can do without.
  schema::Source source;
};

/// What a command needs of its libtorch.
struct Needs {
  bool headers = true;
  bool kernels = false;
  bool autogen = false;     ///< Add the `autogen:` variants to the source, if there are headers to take them from.
  bool cuda = false;        ///< Of the builds that a version stands for, one for CUDA.
  bool public_api = false;  ///< With a warning, not an error, where it cannot be had.
};

/// Opens the libtorch, while another thread reads `--source`. `check` throws for a fault in the user's other files. It
/// is called before a parse, which cannot be stopped, and its error comes before any of the libtorch's.
Inputs load_inputs(Run& run, const InputOptions& options, Needs needs, const std::function<void()>& check = [] {});

}  // namespace tora::engine

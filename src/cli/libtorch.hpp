#pragma once

#include <optional>

#include "options.hpp"
#include "tora/headers/loader.hpp"
#include "tora/headers/snapshot.hpp"

namespace tora::cli {

/// An install or a snapshot, behind one face. Opening an install reads no header yet.
class Libtorch {
 public:
  Libtorch(install::Location location, const ParserOptions& parser);

  Libtorch(Libtorch&&) = default;
  Libtorch& operator=(Libtorch&&) = delete;
  ~Libtorch();

  const install::Location& location() const { return m_location; }
  const std::optional<install::Install>& install() const { return m_install; }
  bool from_cache() const { return m_loaded.from_cache; }

  /// Indexes the headers on the first call.
  const headers::Release& release(bool kernels);

  /// Waits until the index is saved, and warns if it could not be.
  void await_cache();

  /// What it was read from.
  std::vector<std::string> files() const;

  static bool is_archive(const Path& file);

  bool has_packaged_source() const;

  /// The native_functions.yaml that came with it. It is quicker after `release`, which caches it.
  std::optional<schema::Source> packaged_source() const;

 private:
  install::Location m_location;
  std::optional<install::Install> m_install;

  headers::LoadOptions m_options;
  headers::LoadedRelease m_loaded;
};

/// The libtorch and the schemas that a command works on.
struct Inputs {
  std::optional<Libtorch> libtorch;           ///< Nothing if the command can do without.
  const headers::Release* release = nullptr;  ///< Null unless the headers were read.
  schema::Source source;
};

struct Needs {
  bool headers = true;
  bool kernels = false;
};

/// Reads the headers, and meanwhile the schemas and whatever `meanwhile` does. `inputs` must stay where it is.
void load_inputs(Inputs& inputs, const InputOptions& options, Needs needs, const std::function<void()>& meanwhile = {});

}  // namespace tora::cli

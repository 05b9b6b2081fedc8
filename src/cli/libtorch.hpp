#pragma once

#include <functional>
#include <optional>

#include "options.hpp"
#include "tora/headers/loader.hpp"

namespace tora::cli {

/// An install or a snapshot, behind one face. Opening an install reads no header yet.
class Libtorch {
 public:
  Libtorch(install::Location location, const ParserOptions& parser);
  Libtorch(Libtorch&&) = default;
  Libtorch& operator=(Libtorch&&) = delete;
  ~Libtorch() { await_cache(); }

  const install::Location& location() const { return m_location; }
  const std::optional<install::Install>& install() const { return m_install; }
  bool from_cache() const { return m_loaded.from_cache; }

  /// Indexes the headers on the first call. If that takes a parse, `before_parse` gets a chance to throw.
  const headers::Release& release(bool kernels, const std::function<void()>& before_parse = {});

  /// Waits until the index is saved, and warns if it could not be.
  void await_cache();

  /// What it was read from.
  std::vector<std::string> files() const;

  bool has_packaged_source() const;

  /// The native_functions.yaml that came with it. It is quicker after `release`, which caches it.
  std::optional<schema::Source> packaged_source() const;

 private:
  install::Location m_location;
  std::optional<install::Install> m_install;
  headers::LoadOptions m_options;
  headers::LoadedRelease m_loaded;
};

}  // namespace tora::cli

#pragma once

#include "tora/check/sources.hpp"

namespace tora::check {

/// What can be read of a release without a parse, each part when it is first asked for.
class ReleaseFacts {
 public:
  /// The release must be an install, and outlive this.
  explicit ReleaseFacts(const SourceRelease& release) : m_release(release) {}

  const SourceRelease& release() const { return m_release; }
  const install::Install& install() const { return *m_release.install; }
  const std::string& label() const { return m_release.label; }

  /// The headers of other packages that its parses are given.
  install::Supplies supplies;

  clang::Headers for_parse() const;

  /// "13.2", or an empty string if it was given no CUDA.
  std::string cuda_version() const;

  const NameSet& headers();

  /// ATen's operators by their names, such as `add.Tensor`. None if the release does not list them.
  const schema::Entries& operators();

  /// Those that have this base name.
  std::vector<const schema::Entry*> overloads_of(std::string_view base);

  /// The other operators whose schemas the main library holds, such as `quantized::add.out`. It must have that library.
  const api::Schemas& registered();

  /// For each of the symbols that it exports, the library that does.
  std::map<std::string, std::string> exporters_of(const NameSet& symbols) const;

  /// A header beside the function's own that has an inline body for it. Empty if none seems to.
  std::string header_with_body_of(const api::Entity& function);

  /// The functions that the headers of an operator's kernels declare for `cpu` or `cuda`, composite ones included.
  std::vector<std::string> kernels_of(const std::string& base, std::string_view device) const;

 private:
  const SourceRelease& m_release;
  std::optional<NameSet> m_headers;
  std::optional<schema::Entries> m_operators;
  std::optional<api::Schemas> m_registered;
};

}  // namespace tora::check

#include "libtorch.hpp"

#include "console.hpp"

namespace tora::cli {
namespace {

headers::Snapshot read_named_snapshot(const Path& path) {
  if (is_archive(path)) {
    throw input_error({path.string()}, "this is a zip or another archive, not a libtorch folder",
                      "Unzip it, and name the folder that has include/ and lib/.");
  }
  if (!headers::is_snapshot(path)) {
    throw input_error({path.string()}, "this file is neither a libtorch folder nor a snapshot",
                      path.extension() == ".yaml"
                          ? "A native_functions.yaml goes in --source, and a catalog in --allowlist."
                          : "Name the folder that has include/ and lib/, or a file from 'tora snapshot'.");
  }
  return headers::read_snapshot(read_text(path));
}

}  // namespace

Libtorch::Libtorch(install::Location location, const ParserOptions& parser)
    : m_location(std::move(location)),
      m_options{parser.clang_arguments, false, parser.no_cache ? Path() : headers::default_cache_folder()} {
  if (is_file(m_location.path)) {
    m_loaded.snapshot = read_named_snapshot(m_location.path);
  } else {
    m_install = install::inspect(m_location);
  }
}

const headers::Release& Libtorch::release(bool kernels, const std::function<void()>& before_parse) {
  if (m_install && !m_loaded.snapshot.release.index) {
    headers::LoadOptions options = m_options;
    options.kernels = kernels;
    options.before_parse = [&] {
      if (before_parse) before_parse();
      progress("reading the headers in " + m_location.path.string());
    };
    m_loaded = headers::load_release(*m_install, options);
  }
  return m_loaded.snapshot.release;
}

void Libtorch::await_cache() {
  if (const std::string warning = m_loaded.saving.valid() ? m_loaded.saving.get() : ""; !warning.empty()) warn(warning);
}

std::vector<std::string> Libtorch::files() const {
  if (!m_install) return {m_location.path.string()};
  std::vector<std::string> paths;
  paths.reserve(m_loaded.snapshot.files.size() + 2);
  for (const headers::HeaderFile& file : m_loaded.snapshot.files) paths.push_back(file.path);
  if (m_install->schema_file && !m_loaded.snapshot.source) paths.push_back(m_install->schema_file->string());
  if (m_install->library) paths.push_back(m_install->library->string());
  return paths;
}

bool Libtorch::has_packaged_source() const { return m_loaded.snapshot.source || (m_install && m_install->schema_file); }

std::optional<schema::Source> Libtorch::packaged_source() const {
  if (m_loaded.snapshot.source || !has_packaged_source()) return m_loaded.snapshot.source;
  return headers::parse_packaged_source(read_text(m_install->schema_file.value()));
}

}  // namespace tora::cli

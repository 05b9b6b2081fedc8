#include "libtorch.hpp"

#include "console.hpp"
#include "tora/support/parallel.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/recorded.hpp"

namespace tora::cli {
namespace {

headers::Snapshot read_named_snapshot(const Path& path) {
  if (Libtorch::is_archive(path)) {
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
    headers::Snapshot snapshot = read_named_snapshot(m_location.path);
    m_loaded.release = std::move(snapshot.release);
    m_loaded.packaged_source = std::move(snapshot.source);
  } else {
    m_install = install::inspect(m_location);
  }
}

bool Libtorch::is_archive(const Path& file) {
  const std::string start = read_start(file, 4);
  return start == "PK\x03\x04" || start.starts_with("\x1F\x8B") || start.starts_with("BZh") ||
         file.extension() == ".zip";
}

std::vector<std::string> Libtorch::files() const {
  if (!m_install) return {m_location.path.string()};
  std::vector<std::string> paths = m_loaded.files;
  if (m_install->schema_file && !m_loaded.packaged_source) paths.push_back(m_install->schema_file->string());
  if (m_install->library) paths.push_back(m_install->library->string());
  return paths;
}

Libtorch::~Libtorch() { await_cache(); }

void Libtorch::await_cache() {
  if (const std::string warning = m_loaded.saving.valid() ? m_loaded.saving.get() : ""; !warning.empty()) warn(warning);
}

const headers::Release& Libtorch::release(bool kernels) {
  if (m_install && !m_loaded.release.index) {
    m_options.kernels = kernels;
    m_options.before_parse = [this] { progress("reading the headers in " + m_location.path.string()); };
    m_loaded = headers::load_release(*m_install, m_options);
  }
  return m_loaded.release;
}

bool Libtorch::has_packaged_source() const { return m_loaded.packaged_source || (m_install && m_install->schema_file); }

std::optional<schema::Source> Libtorch::packaged_source() const {
  if (m_loaded.packaged_source || !m_install || !m_install->schema_file) return m_loaded.packaged_source;
  schema::Source source = schema::parse_source(read_text(*m_install->schema_file));
  source.label = headers::packaged_source_label;
  return source;
}

void load_inputs(Inputs& inputs, const InputOptions& options, Needs needs, const std::function<void()>& meanwhile) {
  const bool named_source = !options.source.empty() && options.source != verify::recorded_label;
  const auto read_libtorch = [&] {
    if (!needs.headers && named_source) return;
    Libtorch& libtorch = inputs.libtorch.emplace(install::locate(options.libtorch), options.parser);
    const bool from_headers = !named_source && (!options.source.empty() || !libtorch.has_packaged_source());
    if (needs.headers || from_headers) inputs.release = &libtorch.release(needs.kernels);
    if (named_source) return;
    inputs.source = from_headers ? verify::recorded_source(*inputs.release->index) : libtorch.packaged_source().value();
  };
  // In this order, so that a fault in the user's own files is the one reported.
  parallel_for(3, [&](std::size_t job) {
    if (job == 0 && meanwhile) meanwhile();
    if (job == 1 && named_source) inputs.source = schema::load_source(options.source);
    if (job == 2) read_libtorch();
  });
}

}  // namespace tora::cli

#include "tora/headers/loader.hpp"

#include <unordered_set>

#include "cache.hpp"
#include "parse.hpp"
#include "tora/binary/symbols.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"

namespace tora::headers {
namespace {

struct Exports {
  std::unordered_set<std::string> operators;  ///< The mangled names in `at::_ops`.
  bool cxx11_abi = false;
};

// Every build defines the operators' entry points in libtorch_cpu; libtorch_cuda only registers kernels behind them.
std::optional<Exports> read_exports(const install::Install& install) {
  if (!install.library) return std::nullopt;
  Exports exports;
  binary::for_each_export(*install.library, [&](std::string_view name) {
    if (name.starts_with("_ZN2at4_ops")) exports.operators.emplace(name);
    exports.cxx11_abi = exports.cxx11_abi || contains(name, "__cxx1112basic_string");
  });
  return exports;
}

/// A schema that cannot be read is left out, so that only a command that needs it reports the fault.
Snapshot packaged_part(const install::Install& install) {
  if (!install.schema_file) return {};
  try {
    const TextFile file = read_text(*install.schema_file);
    return {.source = parse_packaged_source(file), .files = {{file.name, "", sha256_hex(file.encode())}}};
  } catch (const Error&) {
    return {};
  }
}

Snapshot index_install(const install::Install& install, const Request& request, const LoadOptions& options) {
  auto reading = std::async(std::launch::async, packaged_part, install);
  if (options.before_parse) options.before_parse();
  Parsed parsed = parse(request);
  if (parsed.operators.empty()) {
    throw environment_error(
        {(request.include / request.headers.front()).string()}, "the headers declare no operator in at::_ops",
        "Install this libtorch again, and check any --clang-arg. Tora needs a release from 2.1 on.");
  }
  Snapshot snapshot = reading.get();
  snapshot.release.index =
      std::make_shared<const HeaderIndex>(std::move(parsed.declarations), std::move(parsed.operators), request.kernels);
  std::ranges::move(parsed.files, std::back_inserter(snapshot.files));
  return snapshot;
}

}  // namespace

Path default_cache_folder() { return environment("TORA_CACHE_DIR").value_or(user_cache_folder().string()); }

schema::Source parse_packaged_source(const TextFile& file) {
  schema::Source source = schema::parse_source(file);
  source.label = install::packaged_schema;
  return source;
}

LoadedRelease load_release(const install::Install& install, const LoadOptions& options) {
  // The libraries are read on every run: they can change while the headers stay.
  auto reading = std::async(std::launch::async, read_exports, install);

  const Request request = request_for(install.include, options);
  const Cache cache(options.cache_folder, request, install.schema_file.value_or(Path()));
  std::optional<Snapshot> cached = cache.find();
  LoadedRelease loaded{cached ? std::move(*cached) : index_install(install, request, options), cached.has_value()};
  if (!cached) loaded.saving = std::async(std::launch::async, &Cache::store, cache, loaded.snapshot);

  Release& release = loaded.snapshot.release;
  release.build = {install.version, install.cuda};
  if (const std::optional<Exports> exports = reading.get()) {
    release.build.cxx11_abi = exports->cxx11_abi;
    for (const RecordedOperator& op : release.index->operators()) {
      if (!exports->operators.contains(op.symbol)) release.unexported.emplace(op.name());
    }
  }
  return loaded;
}

}  // namespace tora::headers

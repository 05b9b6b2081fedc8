#include "tora/headers/loader.hpp"

#include "cache.hpp"
#include "indexer.hpp"
#include "tora/install/symbols.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/platform.hpp"

namespace tora::headers {
namespace {

/// A schema that cannot be read is left out, so that only a command that needs it reports the fault.
Snapshot packaged_part(const install::Install& install) {
  if (!install.schema_file) return {};
  try {
    const TextFile file = read_text(*install.schema_file);
    Snapshot part{.source = schema::parse_source(file), .files = {{file.name, "", sha256_hex(file.encode())}}};
    part.source->label = packaged_source_label;
    return part;
  } catch (const Error&) {
    return {};
  }
}

void take_from(Snapshot cached, LoadedRelease& loaded) {
  loaded.release.index = std::move(cached.release.index);
  loaded.packaged_source = std::move(cached.source);
  for (HeaderFile& file : cached.files) loaded.files.push_back(std::move(file.path));
}

void parse_and_save(const install::Install& install, const Request& request, const Cache& cache,
                    LoadedRelease& loaded) {
  auto reading = std::async(std::launch::async, packaged_part, install);
  const std::time_t started = std::time(nullptr);
  TranslationUnit unit(request);
  auto index = std::make_shared<const HeaderIndex>(build_index(unit, request));
  Snapshot parsed = reading.get();
  parsed.release.index = std::move(index);
  take_from(parsed, loaded);
  for (auto& [path, handle] : unit.files()) loaded.files.push_back(std::move(path));

  std::promise<std::string> saved;
  loaded.saving = saved.get_future();
  loaded.cleanup = std::async(std::launch::async, [cache, started, done = std::move(saved),
                                                   snapshot = std::move(parsed), ast = std::move(unit)]() mutable {
    const TranslationUnit last_use = std::move(ast);
    done.set_value(cache.store(std::move(snapshot), last_use, started));
  });
}

}  // namespace

Path default_cache_folder() { return environment("TORA_CACHE_DIR").value_or(user_cache_folder().string()); }

LoadedRelease load_release(const install::Install& install, const LoadOptions& options) {
  // The libraries are read on every run: they can change while the headers stay.
  auto reading = std::async(std::launch::async, install::read_exports, install);

  const Request request = request_for(install.include, options);
  const Cache cache(options.cache_folder, request, install.schema_file.value_or(Path()));
  LoadedRelease loaded{{{install.version, install.cuda}}};
  if (std::optional<Snapshot> cached = cache.find()) {
    loaded.from_cache = true;
    take_from(std::move(*cached), loaded);
  } else {
    if (options.before_parse) options.before_parse();
    parse_and_save(install, request, cache, loaded);
  }

  Release& release = loaded.release;
  if (const std::optional<install::Exports> exports = reading.get()) {
    release.build.cxx11_abi = exports->cxx11_abi;
    for (const RecordedOperator& op : release.index->operators()) {
      if (!exports->operators.contains(op.symbol)) release.unexported.emplace(op.name());
    }
  }
  return loaded;
}

}  // namespace tora::headers

#include "tora/headers/loader.hpp"

#include "cache.hpp"
#include "indexer.hpp"
#include "tora/install/symbols.hpp"
#include "tora/support/platform.hpp"

namespace tora::headers {

Path default_cache_folder() { return environment("TORA_CACHE_DIR").value_or(user_cache_folder().string()); }

LoadedRelease load_release(const install::Install& install, const LoadOptions& options) {
  // The libraries are read on every run: they can change while the headers stay.
  auto reading = std::async(std::launch::async, [&] { return install::read_exports(install); });

  const Request request = request_for(install.include, options);
  const Cache cache(options.cache_folder, request);
  LoadedRelease loaded{{{install.version, install.cuda}}};
  Release& release = loaded.release;
  if (std::optional<Snapshot> cached = cache.find()) {
    loaded.from_cache = true;
    release.index = std::move(cached->release.index);
    for (HeaderFile& file : cached->files) loaded.files.push_back(std::move(file.path));
  } else {
    if (options.before_parse) options.before_parse();
    const std::time_t started = std::time(nullptr);
    TranslationUnit unit(request);
    for (auto& [path, contents] : unit.files()) loaded.files.push_back(std::move(path));
    release.index = std::make_shared<const HeaderIndex>(build_index(unit, request));
    loaded.saving =
        std::async(std::launch::async, [cache, started, index = release.index, parsed = std::move(unit)]() mutable {
          const TranslationUnit last_use = std::move(parsed);
          return cache.store(index, last_use, started);
        });
  }

  if (const std::optional<install::Exports> exports = reading.get()) {
    release.build.cxx11_abi = exports->cxx11_abi;
    for (const RecordedOperator& op : release.index->operators()) {
      if (!exports->operators.contains(op.symbol)) release.unexported.emplace(op.name());
    }
  }
  return loaded;
}

}  // namespace tora::headers

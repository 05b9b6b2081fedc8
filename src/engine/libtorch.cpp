#include "tora/engine/libtorch.hpp"

#include <algorithm>

#include "exports.hpp"
#include "file_kinds.hpp"
#include "tora/clang/indexer.hpp"
#include "tora/install/archive.hpp"
#include "tora/install/dependencies.hpp"
#include "tora/support/archive.hpp"
#include "tora/support/cache.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/text.hpp"

namespace tora::engine {
namespace {

/// A release's own native_functions.yaml. Its label is not its path, so that output is the same on every machine.
schema::Source parse_packaged_source(const TextFile& file) {
  schema::Source source = schema::parse_source(file);
  source.label = install::packaged_schema;
  return source;
}

/// The part of a cache entry that holds the install's own schema. One that cannot be read is left out, so that only a
/// command that needs it reports the fault.
clang::CacheEntry packaged_part(const install::Install& install) {
  if (!install.schema_file) return {};
  try {
    const TextFile file = read_text(*install.schema_file);
    return {{.source = parse_packaged_source(file)}, {{file.name, "", sha256_hex(file.encode())}}};
  } catch (const Error&) {
    return {};
  }
}

clang::CacheEntry parse_install(const install::Install& install, const clang::Request& request,
                                std::optional<clang::Parse> parsed) {
  auto reading = std::async(std::launch::async, packaged_part, install);
  clang::Parse parse = parsed ? std::move(*parsed) : clang::index_operators(request);
  clang::CacheEntry entry = reading.get();
  entry.snapshot.release.index = std::make_shared<const api::Index>(std::move(parse.index));
  std::ranges::move(parse.files, std::back_inserter(entry.files));
  return entry;
}

api::Snapshot read_named_snapshot(const Path& path, SnapshotPart part) {
  const bool whole = part == SnapshotPart::WholeApi;
  // By its start alone, since an archive is far over the limit on a file's size.
  const std::string start = read_start(path, 4096);
  if (is_gzip(start) && is_snapshot(gunzip(path, 4096))) {
    std::string bytes = gunzip(path, limits::snapshot_size + 1);
    if (bytes.size() > limits::snapshot_size) throw too_large(path, limits::snapshot_size);
    return api::read_snapshot(decode_text(path.string(), std::move(bytes)), whole);
  }
  refuse_foreign(FileKind::Snapshot, path.string(), start);
  if (!holds_a_release(path)) {
    refuse_other_kind(FileKind::Snapshot, {path.string(), start});
    throw input_error({path.string()}, "this file is neither a libtorch nor a snapshot",
                      "Name a version, a libtorch zip, a torch wheel, the folder that has include/ and lib/, or a file "
                      "from 'tora snapshot'. A schema goes in --source.");
  }
  return api::read_snapshot(decode_text(path.string(), read_file(path, limits::snapshot_size)), whole);
}

clang::Cache cache_for(const ParserOptions& options, const clang::Request& request, const Path& schema_file) {
  return {cache_folder_of(options), request, schema_file};
}

void add_file(Libtorch& libtorch, const std::string& path) {
  const install::Install& install = *libtorch.install;
  // An archive stands for all that came out of it.
  if (install.unpacked_in && path.starts_with(install.include.parent_path().generic_string())) return;
  // Of the folders, a build should watch only libtorch's own: another may be one that the build itself writes to.
  if (path.starts_with(install.include.generic_string()) || !is_folder(path)) libtorch.files.push_back(path);
}

/// With the index of its operators: from the cache, or else from `parsed`, or else from a new parse.
Libtorch with_operators(Libtorch libtorch, const ParserOptions& options, Kernels kernels, Depth depth,
                        std::optional<clang::Parse> parsed) {
  const install::Install& install = *libtorch.install;
  // The libraries are read on every run: they can change while the headers stay.
  auto exports = std::async(std::launch::async, read_exports, install, depth);

  const clang::Request request{install.include, options.clang_arguments,
                               kernels == Kernels::Read ? clang::Reach::Kernels : clang::Reach::Operators};
  const clang::Cache cache = cache_for(options, request, install.schema_file.value_or(Path()));
  std::optional<clang::CacheEntry> entry = cache.find();
  libtorch.from_cache = entry.has_value();
  if (!entry) {
    if (options.progress && !parsed) options.progress("reading the headers in " + libtorch.location.path.string());
    entry = parse_install(install, request, std::move(parsed));
    libtorch.saving.emplace_back(
        std::async(std::launch::async, [cache, saved = *entry] { return cache.store(saved); }));
  }
  libtorch.snapshot = {release_of(install, entry->snapshot.release.index, exports.get()),
                       std::move(entry->snapshot.source)};
  for (const clang::InputFile& file : entry->files) add_file(libtorch, file.path);
  return libtorch;
}

Libtorch without_index(Libtorch libtorch, Depth depth) {
  if (!libtorch.install) return libtorch;
  const auto no_index = std::make_shared<const api::Index>(std::vector<api::Entity>(),
                                                           std::vector<api::RecordedOperator>(), /*has_kernels=*/false);
  libtorch.snapshot.release = release_of(*libtorch.install, no_index, read_exports(*libtorch.install, depth));
  return libtorch;
}

bool has_warnings_at_hand(const Libtorch& libtorch) {
  const std::optional<Path> library = libtorch.install ? libtorch.install->library : std::nullopt;
  return library && !install::stand_in_for(*library, install::Extent::Whole).empty();
}

Libtorch with_api(Libtorch libtorch, const ParserOptions& options, clang::Reach reach) {
  if (libtorch.release().whole) return libtorch;
  if (!libtorch.install) {
    throw input_error(
        {libtorch.location.path.string()}, "this snapshot has only the operators, and not the whole API",
        fmt::format("Save it again: tora snapshot --libtorch {} -o FILE", libtorch.release().build.version));
  }
  const install::Install install = *libtorch.install;
  const bool is_wide = reach == clang::Reach::EveryHeader;
  install::Dependencies dependencies(cache_folder_of(options), options.fetcher);
  clang::Request request{install.include, options.clang_arguments, reach};
  if (is_wide) {
    install::Supplies supplies = dependencies.supply(install, {install::packages_behind(install)});
    request.package_folders = std::move(supplies.other_folders);
    if (install.cuda) std::ranges::move(supplies.cuda_folders, std::back_inserter(request.package_folders));
  } else if (install.cuda) {
    request.package_folders = install::cuda_folders_for(install);
  }
  const clang::Cache cache = cache_for(options, request, {});
  std::optional<clang::ApiParse> parse = cache.find_api();
  std::optional<clang::Parse> operators;
  if (!parse) {
    if (options.progress) options.progress("reading the whole API in " + libtorch.location.path.string());
    auto [of_api, index] = clang::index_api(request);
    parse = std::move(of_api);
    operators = {std::move(index), parse->files};
    libtorch.saving.emplace_back(
        std::async(std::launch::async, [cache, saved = *parse] { return cache.store(saved); }));
  }
  const Depth depth = is_wide || has_warnings_at_hand(libtorch) ? Depth::Warnings : Depth::Operators;
  libtorch = with_operators(std::move(libtorch), options, Kernels::Read, depth, std::move(operators));
  api::PublicApi whole = listed_part(install);
  whole.corpus = parse->corpus;
  whole.headers = install::headers_of(install);
  libtorch.snapshot.release.whole = std::make_shared<const api::PublicApi>(std::move(whole));
  for (const clang::InputFile& file : parse->files) add_file(libtorch, file.path);
  for (const auto& [name, file] : install::libraries_of(install)) add_file(libtorch, file.generic_string());
  return libtorch;
}

}  // namespace

std::optional<schema::Source> Libtorch::packaged_source() const {
  if (snapshot.source || !has_packaged_source()) return snapshot.source;
  return parse_packaged_source(read_text(install->schema_file.value()));
}

Libtorch open_libtorch(const install::Location& location, const ParserOptions& options, SnapshotPart part) {
  const bool is_packed = install::is_archive(location.path);
  if (is_file(location.path) && !is_packed)
    return {location, std::nullopt, read_named_snapshot(location.path, part), {location.path.string()}};
  const auto announce = [&] {
    if (options.progress) options.progress("unpacking " + location.path.string());
  };
  Libtorch libtorch{options.fetcher->resolved(location)};
  libtorch.install = is_packed ? install::unpack(location.path, cache_folder_of(options), announce)
                               : options.fetcher->open(libtorch.location);
  for (const Path& file : libtorch.install->named) libtorch.files.push_back(file.string());
  return libtorch;
}

Libtorch with_headers(Libtorch libtorch, const ParserOptions& options, Kernels kernels) {
  if (!libtorch.install) return libtorch;
  return with_operators(std::move(libtorch), options, kernels,
                        kernels == Kernels::Read ? Depth::Warnings : Depth::Operators, std::nullopt);
}

Libtorch with_kernels(Libtorch libtorch, const ParserOptions& options) {
  if (!libtorch.install) return libtorch;
  const Depth depth = has_warnings_at_hand(libtorch) ? Depth::Warnings : Depth::Operators;
  return with_operators(std::move(libtorch), options, Kernels::Read, depth, std::nullopt);
}

Path cache_folder_of(const ParserOptions& options) {
  if (options.no_cache) return {};
  return options.cache_folder.empty() ? default_cache_folder() : options.cache_folder;
}

Libtorch with_build(Libtorch libtorch) {
  const Depth depth = has_warnings_at_hand(libtorch) ? Depth::Warnings : Depth::Build;
  return without_index(std::move(libtorch), depth);
}

Libtorch with_symbols(Libtorch libtorch) {
  if (!libtorch.install) return with_public_api(std::move(libtorch), {});
  auto listed = std::async(std::launch::async, listed_part, *libtorch.install);
  if (!libtorch.release().index) libtorch = without_index(std::move(libtorch), Depth::Build);
  libtorch.snapshot.release.whole = std::make_shared<const api::PublicApi>(listed.get());
  return libtorch;
}

Libtorch with_runtime(Libtorch libtorch, RuntimeParts parts) {
  if (libtorch.install)
    libtorch.snapshot.release.runtime = runtime_of(*libtorch.install, *libtorch.release().index, parts);
  return libtorch;
}

Libtorch with_public_api(Libtorch libtorch, const ParserOptions& options) {
  return with_api(std::move(libtorch), options, clang::Reach::EveryHeader);
}

Libtorch with_main_api(Libtorch libtorch, const ParserOptions& options) {
  return with_api(std::move(libtorch), options, clang::Reach::PublicApi);
}

}  // namespace tora::engine

// Fetching a release's headers first, and the rest when it is needed.
#include <fmt/format.h>

#include <algorithm>

#include "release_wheel.hpp"
#include "runtime.hpp"
#include "tora/support/cache.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/update.hpp"
#include "zips.hpp"

namespace tora::install {
namespace {

/// The link for a new release. It has the usual name if that is free, or has only an earlier install of this build
/// that cannot be completed. Otherwise, and for a candidate or a fork, a part of the fingerprint follows the name.
Path folder_for(const Flavour& flavour, const Origin& origin, Level level) {
  Path usual = usual_folder_for(flavour);
  const std::optional<Stored> there = stored_at(usual);
  const bool is_outgrown =
      there && there->is_own && !there->origin && there->level < level && there->flavour.device == flavour.device;
  const bool is_same = there && there->origin && there->origin->fingerprint == origin.fingerprint;
  const bool is_candidate = is_candidates_address(origin.url);
  if (!is_candidate && !flavour.is_of_a_fork() && (!is_folder(usual) || is_outgrown || is_same)) return usual;
  return fmt::format("{}-{}{}", usual.string(), is_candidate ? "candidate-" : "", origin.fingerprint.substr(0, 8));
}

}  // namespace

Stored Fetcher::store(const ReleaseName& name, const Wheel& wheel, Level level) {
  const auto opened = std::make_shared<OpenWheel>(wheel, options.progress);
  ReleaseWheel release(*opened);
  const Flavour flavour = release.flavour();
  if (!name.admits(flavour)) {
    throw OtherBuildOnly(
        environment_error({opened->file().name},
                          fmt::format("this is a {} build, {}, and the index has no other",
                                      flavour.device == "cuda" ? "CUDA" : "CPU", flavour.version.whole_text()),
                          other_build_remedy));
  }
  Origin origin = release.origin();
  origin.is_of_named_index = !options.index_urls.empty();
  const Path folder = folder_for(flavour, origin, level);
  const Path contents =
      contents_folder() /
      cache_entry_name("libtorch", KeyBuilder().add(folder.filename().string(), origin.fingerprint).digest());
  if (!is_folder(contents)) {
    make_whole_folder(contents, [&](const Path& draft) {
      release.unpack_headers(draft);
      save_origin(origin, draft / torch_in_store);
      if (level == Level::Headers && opened->is_downloaded()) release.summarise_all(draft / torch_in_store);
    });
  }
  // The wheel stays open for its libraries, unless it takes room as a whole download and only headers are wanted.
  if (!opened->is_downloaded() || level != Level::Headers) {
    const std::scoped_lock lock(m_mutex);
    m_open[origin.fingerprint] = opened;
  }
  // An install that this one replaces stays until this one can do all that it could.
  if (level != Level::Headers) complete({contents, flavour, Level::Headers, origin}, level);
  mark_as_used(contents);  // It may be left from long ago, and must not be evicted now.
  publish(folder, contents);
  trim_store();
  return stored_at(folder).value();
}

std::shared_ptr<OpenWheel> Fetcher::reopen(const Path& torch, const std::string& need) {
  const Origin origin = origin_of(torch).value();
  if (const std::scoped_lock lock(m_mutex); m_open.contains(origin.fingerprint)) return m_open.at(origin.fingerprint);
  if (is_offline()) {
    throw environment_error({origin.version},
                            fmt::format("Tora is offline, and has not fetched {} of this release", need),
                            "Leave out --offline and TORA_OFFLINE. 'tora get' fetches all that a question may need.");
  }
  // The saved URL has no password, so the index's own link is taken where it still lists the file.
  Wheel wheel{
      origin.file, {Version::parse(origin.version).value_or(Version{{0}}), origin.platform}, origin.url, origin.sha256};
  if (origin.file.ends_with(".zip")) {
    wheel.url = with_password_of_zips(origin.url);
  } else {
    for (const Wheel& listed : index().wheels_of("torch")) {
      const bool is_same =
          listed.sha256.empty() ? shown_place(listed.url) == origin.url : listed.sha256 == origin.sha256;
      if (listed.file == origin.file && is_same) wheel = listed;
    }
  }
  auto opened = std::make_shared<OpenWheel>(std::move(wheel), options.progress);
  if (opened->fingerprint() != origin.fingerprint) {
    throw environment_error({opened->file().name}, "this is no longer the file that the stored headers came from",
                            fmt::format("Run 'tora cache clear {}', and Tora fetches the release anew.",
                                        split(origin.version, "+").front()));
  }
  const std::scoped_lock lock(m_mutex);
  return m_open[origin.fingerprint] = std::move(opened);
}

void Fetcher::complete(const Stored& stored, Level level) {
  const Path contents = real_path(stored.folder);
  const Path torch = contents / torch_in_store;
  const FileLock turn(torch / "lock");
  if (const std::optional<Stored> now = stored_at(stored.folder); now && now->level >= level) return;
  const std::shared_ptr<OpenWheel> opened = reopen(torch, level == Level::Runtime ? "the runtime" : "the libraries");
  if (level == Level::Runtime) check_glibc_for(opened->wheel());
  ReleaseWheel(*opened).unpack_libraries(contents, level);
  if (level == Level::Runtime) fetch_gpu_libraries(opened->metadata(), *this, torch.parent_path());
  set_level(contents, level);
}

void Fetcher::summarise(const Path& torch, const std::string& library, Extent extent) {
  const FileLock turn(torch / "lock");
  if (!stand_in_for(torch / "lib" / library, extent).empty()) return;
  const std::shared_ptr<OpenWheel> opened = reopen(torch, library);
  ReleaseWheel release(*opened);
  opened->is_downloaded() ? release.summarise_all(torch) : release.summarise(torch, library, extent);
}

Install Fetcher::open(const Location& location) {
  Install install = inspect(location);
  const Path torch = install.include.parent_path();
  if (const std::optional<Origin> origin = origin_of(torch)) {
    if (!install.schema_file) install.schema_file = fetch_schema_of_zip(*origin, torch.parent_path(), *this);
    install.summarise = [self = shared_from_this(), torch](const Path& library, Extent extent) {
      self->summarise(torch, library.filename().string(), extent);
    };
  }
  return install;
}

}  // namespace tora::install

#include <fmt/format.h>

#include <algorithm>

#include "run.hpp"
#include "tora/support/cache.hpp"

namespace tora::engine {
namespace {

using install::Level;

/// The version and the build may be one word or two, in either order.
install::ReleaseName name_in(const std::vector<std::string>& words) {
  std::string release;
  std::string build;
  for (const std::string& word : words) {
    const bool is_build = install::ReleaseName::parse("latest-" + word).has_value();
    if (!is_build && !install::ReleaseName::parse(word)) {
      throw input_error({}, fmt::format("'{}' is not a version or a build", word),
                        "Name one such as 2.14.1, 2.14, latest or nightly, and perhaps cpu, cuda, windows, macos, "
                        "linux-x86_64 or linux-aarch64.");
    }
    std::string& part = is_build ? build : release;
    if (!part.empty()) {
      throw input_error(
          {}, fmt::format("'{}' names two {}", join(words, " "), is_build ? "builds" : "versions"),
          is_build ? "Name one. It may have a platform and a device, as in windows-cpu." : "Get one at a time.");
    }
    part = is_build ? "-" + word : word;
  }
  if (release.empty()) release = install::pinned_version;
  if (const std::optional<install::ReleaseName> name = install::ReleaseName::parse(release + build)) return *name;
  throw input_error({}, fmt::format("'{}' names two builds", join(words, " ")), "Name one.");
}

std::string_view parts_of(const install::Stored& stored) {
  return stored.level == Level::Runtime     ? "headers, libraries, runtime"
         : stored.level == Level::Libraries ? "headers, libraries"
                                            : "headers";
}

std::uintmax_t bytes_in_all(const std::vector<Path>& paths) {
  std::uintmax_t total = 0;
  for (const Path& path : paths) total += bytes_in(real_path(path));
  return total;
}

/// The stored releases that a word means: the folder of that name, or else every build of that version.
std::vector<Path> folders_named(const std::string& word) {
  std::vector<Path> folders = install::release_folders();
  if (const Path exact = install::store_home() / word; std::ranges::count(folders, exact) != 0) return {exact};
  const std::optional<install::ReleaseName> name = install::ReleaseName::parse(word);
  if (!name || name->kind == install::ReleaseName::Kind::Latest)
    throw input_error({word}, "this is no version, and no stored release has this name",
                      "Name one as 'tora cache list' does. Nothing was removed.");
  std::erase_if(folders, [&](const Path& folder) {
    const std::optional<install::Stored> stored = install::stored_at(folder);
    return !stored || !name->admits(stored->flavour);
  });
  if (folders.empty())
    throw input_error({word}, "Tora has stored no such release",
                      "'tora cache list' shows those that it has. Nothing was removed.");
  return folders;
}

}  // namespace

Result get(const GetOptions& options) {
  install::ReleaseName name = name_in(options.words);
  if (options.runtime && !this_platform().starts_with(name.asked.platform))
    throw input_error({}, "--runtime is for this machine's builds, cpu and cuda",
                      "Leave out --runtime, or the platform.");
  Run run;
  install::Fetcher& fetcher = *options.parser.fetcher;
  const Level level = options.runtime ? Level::Runtime : Level::Libraries;
  // A CUDA build does all that a CPU build does, and the folder's name says which it is.
  const bool takes_cuda = name.asked.device == "cpu" && !contains(join(options.words, " "), "+");
  const auto is_it = [&](const install::Stored& each) { return name.admits(each.flavour); };
  if (takes_cuda && fetcher.is_offline() && std::ranges::none_of(install::stored_releases(), is_it))
    name.asked.device = "cuda";
  std::optional<install::Stored> stored;
  try {
    stored = fetcher.get(name, {}, level);
  } catch (const install::OtherBuildOnly&) {
    if (!takes_cuda) throw;
    name.asked.device = "cuda";
    stored = fetcher.get(name, {}, level);
  }
  if (takes_cuda && stored->flavour.device != "cpu")
    run.warn("there is no CPU build to be had, so this is the CUDA build. It needs no GPU.");
  const Path& folder = stored->folder;
  fetcher.open({folder, "tora get"});
  run.write(folder.string() + "\n");
  return run.finish();
}

Result cache_list(const CacheOptions& /*options*/) {
  Run run;
  const std::vector<install::Stored> releases = install::stored_releases();
  run.print(fmt::format("{} in {}\n", count_of(releases.size(), "release"), install::store_home().string()));
  std::vector<std::uintmax_t> sizes(releases.size());
  parallel_for(releases.size(), [&](std::size_t i) { sizes[i] = bytes_in(real_path(releases[i].folder)); });
  std::size_t width = 0;
  for (const install::Stored& stored : releases) width = std::max(width, stored.folder.filename().string().size());
  for (std::size_t i = 0; i < releases.size(); ++i) {
    const install::Stored& stored = releases[i];
    run.print(fmt::format("  {:<{}}  {:>8}  {}{}\n", stored.folder.filename().string(), width, size_text(sizes[i]),
                          parts_of(stored), stored.origin ? "; from " + stored.origin->file : ""));
  }
  run.print(fmt::format("{} of parses, archives and other packages' headers in {}\n",
                        size_text(bytes_in_all(cache_entries(default_cache_folder()))),
                        default_cache_folder().string()));
  return run.finish();
}

Result cache_clear(const CacheOptions& options) {
  std::vector<Path> folders = options.releases.empty() ? install::release_folders() : std::vector<Path>();
  for (const std::string& word : options.releases) {
    for (const Path& folder : folders_named(word)) {
      if (std::ranges::count(folders, folder) == 0) folders.push_back(folder);
    }
  }
  const std::vector<Path> entries =
      options.releases.empty() ? cache_entries(default_cache_folder()) : std::vector<Path>();
  const std::uintmax_t bytes = bytes_in_all(folders) + bytes_in_all(entries);
  std::ranges::for_each(folders, install::remove_release);
  std::ranges::for_each(entries, remove_entry);
  if (options.releases.empty()) install::remove_all_releases();
  Run run;
  run.print(fmt::format("removed {}{}: {}\n", count_of(folders.size(), "release"),
                        options.releases.empty() ? " and the cache" : "", size_text(bytes)));
  return run.finish();
}

}  // namespace tora::engine

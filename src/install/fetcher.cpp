// Which build a name stands for, and where that comes from.
#include "tora/install/fetcher.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "other_sources.hpp"
#include "package_index.hpp"
#include "release_wheel.hpp"
#include "tora/support/cache.hpp"
#include "tora/support/update.hpp"

namespace tora::install {
namespace {

using Kind = ReleaseName::Kind;

ReleaseName on_platform(ReleaseName name, const Wish& wish) {
  std::string& platform = name.asked.platform;
  if (wish.platform.starts_with(platform)) platform = std::max(platform, wish.platform);
  if (platform.empty()) platform = this_platform();
  return name;
}

/// Without what goes without saying.
std::string shown(ReleaseName name) {
  if (name.asked.platform == this_platform()) name.asked.platform.clear();
  return name.text();
}

std::string usual_device(const ReleaseName& name, const Wish& wish) {
  if (!name.asked.device.empty()) return name.asked.device;
  return wish.cuda || name.asked.version.text() == pinned_version ? "cuda" : "cpu";
}

/// The greater is the better.
auto rank_of(const Flavour& flavour, const ReleaseName& name, const Wish& wish) {
  const std::string& local = flavour.version.local;
  const bool is_open = flavour.device.empty();
  return std::tuple(flavour.platform != "windows-aarch64" && flavour.platform != "macos-x86_64",
                    !name.asked.version.local.empty() && local == name.asked.version.local,
                    (wish.cuda || !name.asked.device.empty()) && flavour.device == usual_device(name, wish) &&
                        local.starts_with("cu" + wish.cuda_major) == (flavour.device == "cuda"),
                    is_open, flavour.device == usual_device(name, wish),
                    flavour.device == "cuda" || flavour.device == "cpu");
}

bool is_for_python_of(const Wish& wish, const std::string& file) {
  // The wheels for macOS name no ABI.
  const std::string python(split(wish.python_tag, "-").front());
  return wish.python_tag.empty() || contains(file, "-" + wish.python_tag + "-") ||
         (!wish.python_tag.ends_with('t') && contains(file, "-" + python + "-none-"));
}

bool grants(const Stored& stored, const ReleaseName& name, const Wish& wish) {
  return (!wish.cuda || !name.asked.device.empty() || stored.flavour.device == "cuda") &&
         (!wish.python || stored.has_python) && (!stored.origin || is_for_python_of(wish, stored.origin->file));
}

enum class Candidates : std::uint8_t { LeftOut, Admitted };

std::optional<Stored> best_stored(const ReleaseName& name, const Wish& wish, Level level, Candidates candidates) {
  std::vector<Stored> all = stored_releases();
  std::erase_if(all, [&](const Stored& stored) {
    return !name.admits(stored.flavour) || (!stored.origin && stored.level < level) ||
           (stored.origin && stored.origin->is_candidate() && candidates == Candidates::LeftOut);
  });
  if (all.empty()) return std::nullopt;
  return std::ranges::max(all, {}, [&](const Stored& stored) {
    return std::tuple(wish.cuda && stored.flavour.device == "cuda", grants(stored, name, wish), stored.level >= level,
                      rank_of(stored.flavour, name, wish), stored.folder == usual_folder_for(stored.flavour));
  });
}

/// The one that came from any of these wheels that is the same build as the first.
std::optional<Stored> stored_from(const std::vector<Wheel>& wheels, const ReleaseName& name) {
  for (Stored& stored : stored_releases()) {
    const auto is_its_origin = [&](const Wheel& wheel) {
      return wheel.file == stored.origin->file && wheel.flavour.version.local == wheels[0].flavour.version.local &&
             (wheel.sha256.empty() ? shown_place(wheel.url) == stored.origin->url && !stored.origin->is_candidate()
                                   : wheel.sha256 == stored.origin->sha256);
    };
    if (stored.origin && name.admits(stored.flavour) && std::ranges::any_of(wheels, is_its_origin)) return stored;
  }
  return std::nullopt;
}

}  // namespace

Fetcher::Fetcher() = default;
Fetcher::~Fetcher() = default;

bool Fetcher::is_offline() const {
  return options.is_offline ||
         !contains(" 0 no false off ", " " + lower(environment("TORA_OFFLINE").value_or("0")) + " ");
}

PackageIndex& Fetcher::index() {
  if (is_offline()) throw environment_error({}, "Tora is offline", "");
  const std::scoped_lock lock(m_mutex);
  if (!m_index) m_index = std::make_unique<PackageIndex>(options);
  return *m_index;
}

std::vector<Version> Fetcher::versions_of(const ReleaseName& name) {
  std::vector<Version> versions;
  if (is_offline()) {
    for (const Stored& stored : stored_releases()) {
      if (name.admits(stored.flavour) &&
          !(stored.origin && stored.origin->is_candidate() && options.index_urls.empty()))
        versions.push_back(stored.flavour.version);
    }
    return versions;
  }
  for (const Wheel& wheel : index().wheels_of("torch")) {
    if (name.admits(wheel.flavour) && !wheel.is_yanked) versions.push_back(wheel.flavour.version);
  }
  return versions;
}

Version Fetcher::newest_of(const ReleaseName& name) {
  const std::vector<Version> versions = versions_of(name);
  if (versions.empty()) fail_to_find(name);
  return versions.back();
}

std::vector<Version> Fetcher::versions_in(const ReleaseRange& range, const Wish& wish) {
  const ReleaseName first = on_platform(range.first, wish);
  const ReleaseName finals{Kind::Latest, first.asked};
  const Version last = newest_of(range.last ? on_platform(*range.last, wish) : finals);
  const std::vector<Version> known = versions_of(finals);
  std::vector<Version> versions{newest_of(first)};
  while (versions.back() < last) {
    const auto [major, minor] = versions.back().minor();
    const auto next = std::ranges::upper_bound(known, std::pair(major, minor), {}, &Version::minor);
    // A minor version that is missing is an error, and no gap.
    ReleaseName following{Kind::Minor, first.asked};
    following.asked.version.numbers =
        next != known.end() && next->minor().first > major ? std::vector{major + 1, 0} : std::vector{major, minor + 1};
    versions.push_back(following.asked.version.minor() >= last.minor() ? last : newest_of(following));
  }
  return versions;
}

std::vector<std::string> Fetcher::expanded(const std::vector<std::string>& words, const Wish& wish) {
  std::vector<std::string> all;
  const auto add = [&](const std::string& word) {
    if (std::ranges::count(all, word) == 0) all.push_back(word);
  };
  for (const std::string& word : words) {
    const std::optional<ReleaseRange> range = is_absent(word) ? ReleaseRange::parse(word) : std::nullopt;
    const std::optional<ReleaseName> name = is_absent(word) ? ReleaseName::parse(word) : std::nullopt;
    if (range && range->last && range->last->asked.version.minor() < range->first.asked.version.minor())
      throw input_error({word}, "this range ends before it starts", "Write the older release first.");
    for (const Version& version : range ? versions_in(*range, wish) : std::vector<Version>())
      add(range->first.at(version).text());
    if (!range) add(name && name->kind != Kind::Exact ? name->at(newest_of(on_platform(*name, wish))).text() : word);
  }
  return all;
}

Location Fetcher::resolved(Location location, const Wish& wish) {
  const std::string word = location.path.string();
  if (!is_absent(location.path)) return location;
  if (const std::optional<ReleaseName> name = ReleaseName::parse(word)) {
    location.path = get(*name, wish, Level::Headers).folder;
  } else if (ReleaseRange::parse(word)) {
    throw input_error({word}, "this is a range, and one release is needed here",
                      "A range works in 'check --to', 'history' and 'explain'.");
  } else if (!contains(word, "/") && stored_at(store_home() / word)) {
    location.path = store_home() / word;
  }
  return location;
}

Stored Fetcher::get(ReleaseName name, const Wish& wish, Level level) {
  name = on_platform(std::move(name), wish);
  if (name.kind != Kind::Exact) name = name.at(newest_of(name));
  const bool has_own_index = !options.index_urls.empty();
  const auto at_hand = [&] {
    return best_stored(name, wish, level, is_offline() && has_own_index ? Candidates::Admitted : Candidates::LeftOut);
  };
  // An index that the user names may have another build under the same version, so it is always asked.
  const auto will_do = [&](const std::optional<Stored>& stored) {
    return stored && !has_own_index && grants(*stored, name, wish) &&
           (stored->level >= level || conda_client().empty());
  };
  std::optional<Stored> stored = at_hand();
  if (!is_offline() && !will_do(stored)) {
    make_folders(store_home() / ".store");
    const FileLock turn(store_home() / ".store" / (name.asked.version.text() + ".lock"));
    stored = at_hand();
    if (!will_do(stored)) {
      if (std::optional<Stored> fetched = fetch(name, wish, level)) stored = std::move(fetched);
    }
  }
  if (!stored) fail_to_find(name);
  if (stored->level < level) complete(*stored, level);
  mark_as_used(stored->folder);
  return stored_at(stored->folder).value_or(*stored);
}

std::vector<Wheel> Fetcher::wheels_for(const ReleaseName& name, const Wish& wish) {
  std::vector<Wheel> wheels;
  std::ranges::copy_if(index().wheels_of("torch"), std::back_inserter(wheels),
                       [&](const Wheel& wheel) { return name.admits(wheel.flavour); });
  // But for pybind11, the C++ part is the same for every Python that has the GIL.
  std::ranges::stable_sort(wheels, std::greater(), [&](const Wheel& wheel) {
    return std::tuple(!wheel.is_yanked, rank_of(wheel.flavour, name, wish), wheel.flavour.version.local,
                      is_for_python_of(wish, wheel.file), !contains(wheel.file, "t-"), contains(wheel.file, "-cp31"),
                      wheel.file);
  });
  if (!wheels.empty() && is_for_python_of(wish, wheels.front().file))
    std::erase_if(wheels, [&](const Wheel& wheel) { return !is_for_python_of(wish, wheel.file); });
  return wheels;
}

std::optional<Stored> Fetcher::fetch(const ReleaseName& name, const Wish& wish, Level level) {
  const Flavour usual{name.asked.version, name.asked.platform, usual_device(name, wish)};
  const bool is_plain = options.index_urls.empty() && usual.version.is_final() && usual.version.local.empty() &&
                        usual.platform == this_platform() && !wish.python;
  if (is_plain && !conda_client().empty()) {
    if (std::optional<Stored> stored = install_from_conda(usual, level, options.progress)) return stored;
  }
  const std::optional<Wheel> zip = is_plain ? zip_of(usual) : std::nullopt;
  const std::vector<Wheel> wheels = zip ? std::vector{*zip} : wheels_for(name, wish);
  if (wheels.empty()) return std::nullopt;
  if (std::optional<Stored> stored = stored_from(wheels, name)) return stored;
  return store(name, wheels.front(), level);
}

void Fetcher::fail_to_find(const ReleaseName& name) {
  if (is_offline()) {
    throw environment_error({shown(name)},
                            fmt::format("Tora is offline, and this release is not stored in {}", store_home().string()),
                            "Leave out --offline and TORA_OFFLINE, or first run: tora get " + shown(name));
  }
  const auto error = [&](const std::string& what, const std::string& remedy) {
    return environment_error({shown(name)}, fmt::format("{} has {}", index().name(), what), remedy);
  };
  NameSet builds;
  NameSet platforms;
  const ReleaseName any_build{name.kind, {name.asked.version}};
  for (const Wheel& wheel : index().wheels_of("torch")) {
    if (!any_build.admits({wheel.flavour.version})) continue;
    platforms.insert(wheel.flavour.platform);
    if (wheel.flavour.platform.starts_with(name.asked.platform)) builds.insert(wheel.flavour.version.whole_text());
  }
  if (!builds.empty()) throw OtherBuildOnly(error("only other builds: " + join(builds, ", "), other_build_remedy));
  if (!platforms.empty())
    throw error(fmt::format("it for {}, and not for {}", join(platforms, ", "), name.asked.platform),
                "Name one of those after the version, as in 2.14.1-windows.");
  if (name.kind == Kind::Nightly || !name.asked.version.is_final())
    throw error("no such pre-release of torch", "Name PyTorch's index of nightlies or of candidates with --index-url.");
  const std::vector<Version> finals = versions_of({Kind::Latest, {{}, name.asked.platform}});
  throw error("no such release of torch", finals.empty() ? "Check the index's URL."
                                                         : fmt::format("Its releases go from {} to {}.",
                                                                       finals.front().text(), finals.back().text()));
}

}  // namespace tora::install

// Which build a name stands for, and where that comes from.
#include "tora/install/fetcher.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "conda.hpp"
#include "fit.hpp"
#include "package_index.hpp"
#include "release_wheel.hpp"
#include "tora/support/cache.hpp"
#include "tora/support/update.hpp"
#include "zips.hpp"

namespace tora::install {
namespace {

using Kind = ReleaseName::Kind;

/// `name` with a platform: the wished one where the name allows that, else its own, else this machine's.
ReleaseName on_platform(ReleaseName name, const Wish& wish) {
  std::string& platform = name.asked.platform;
  if (wish.platform.starts_with(platform)) platform = std::max(platform, wish.platform);
  if (platform.empty()) platform = this_platform();
  return name;
}

/// A name for messages, without the platform if that is this machine's.
std::string shown(ReleaseName name) {
  if (name.asked.platform == this_platform()) name.asked.platform.clear();
  return name.text();
}

}  // namespace

Fetcher::Fetcher() = default;
Fetcher::~Fetcher() = default;

bool Fetcher::is_offline() const {
  return options.is_offline || !is_among(lower(environment("TORA_OFFLINE").value_or("0")), "0 no false off");
}

PackageIndex& Fetcher::index() {
  if (is_offline()) throw environment_error({}, "Tora is offline", "Leave out --offline and TORA_OFFLINE.");
  const std::scoped_lock lock(m_mutex);
  if (!m_index) m_index = std::make_unique<PackageIndex>(options);
  return *m_index;
}

std::vector<Version> Fetcher::versions_of(const ReleaseName& name) {
  const bool has_own_index = !options.index_urls.empty();
  std::vector<Version> versions;
  if (is_offline()) {
    for (const Stored& stored : stored_releases()) {
      if (name.admits(stored.flavour) && (has_own_index || !is_set_apart(stored, name)))
        versions.push_back(stored.flavour.version);
    }
    return versions;
  }
  for (const Wheel& wheel : index().wheels_of("torch")) {
    if (name.admits(wheel.flavour) && !wheel.is_yanked && (has_own_index || !is_candidates_address(wheel.url)))
      versions.push_back(wheel.flavour.version);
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
  std::vector<Version> versions{std::min(newest_of(first), last)};
  while (versions.back() < last) {
    const auto [major, minor] = versions.back().minor();
    const auto next = std::ranges::upper_bound(known, std::pair(major, minor), {}, &Version::minor);
    // Each minor version is asked for by its number, so that one which is missing is an error and is not skipped.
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
                      "Name one version. A range works in 'check --to', 'history' and 'explain'.");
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
    return best_stored(name, wish, level, is_offline() && has_own_index ? SetApart::Admitted : SetApart::LeftOut);
  };
  // Whether a stored release serves without asking the index. --index-url may have another build under the same
  // version, so the index is always asked if that option is given now, or was when the release was fetched.
  const auto will_do = [&](const std::optional<Stored>& stored) {
    return stored && !has_own_index && !stored->is_of_named_index() && fit_of(*stored, name, wish).grants_wish() &&
           (stored->level >= level || conda_client().empty());
  };
  std::optional<Stored> stored = at_hand();
  if (!is_offline() && !will_do(stored)) {
    make_folders(contents_folder());
    const FileLock turn(contents_folder() / (name.asked.version.text() + ".lock"));
    stored = at_hand();
    if (!will_do(stored)) {
      std::optional<Stored> fetched;
      std::string why;
      try {
        fetched = fetch(name, wish, level);
      } catch (const Error& error) {
        if (has_own_index || !stored || !stored->is_of_named_index()) throw;
        why = fmt::format(" ({})", error.what());
      }
      if (!fetched && stored && (has_own_index || stored->is_of_named_index()) && options.progress)
        options.progress(
            fmt::format("the index gave no {}{}, so {} stands in", shown(name), why, stored->folder.string()));
      if (fetched) stored = std::move(fetched);
    }
  }
  if (!stored) fail_to_find(name);
  if (stored->level < level) complete(*stored, level);
  mark_as_used(stored->folder);
  return stored_at(stored->folder).value_or(*stored);
}

std::optional<Stored> Fetcher::fetch(const ReleaseName& name, const Wish& wish, Level level) {
  const Flavour usual{name.asked.version, name.asked.platform, usual_device(name, wish)};
  const bool is_plain = options.index_urls.empty() && usual.version.is_final() && usual.version.local.empty() &&
                        usual.platform == this_platform() && !wish.python && (wish.gpu.empty() || wish.gpu == "cuda");
  if (is_plain && !conda_client().empty()) {
    if (std::optional<Stored> stored = install_from_conda(usual, level, options.progress)) return stored;
  }
  const std::optional<Wheel> zip = is_plain ? zip_of(usual) : std::nullopt;
  const std::vector<Wheel> wheels = zip ? std::vector{*zip} : fitting_wheels(index().wheels_of("torch"), name, wish);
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
  if (const auto near = versions_of({Kind::Minor, {name.asked.version, name.asked.platform}});
      name.kind == Kind::Exact && !near.empty())
    throw error("no such release of torch", fmt::format("did you mean {}?", near.back().text()));
  const std::vector<Version> finals = versions_of({Kind::Latest, {{}, name.asked.platform}});
  throw error("no such release of torch", finals.empty() ? "Check the index's URL."
                                                         : fmt::format("Its releases go from {} to {}. Name one.",
                                                                       finals.front().text(), finals.back().text()));
}

}  // namespace tora::install

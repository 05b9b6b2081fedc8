#include "check_releases.hpp"

#include <algorithm>

#include "sides.hpp"
#include "stable.hpp"

namespace tora::engine {
namespace {

std::optional<install::ReleaseName> name_of(const install::Location& location) {
  if (!is_absent(location.path)) return std::nullopt;
  const std::optional<install::ReleaseRange> range = install::ReleaseRange::parse(location.path.string());
  return range ? range->first : install::ReleaseName::parse(location.path.string());
}

std::optional<install::Location> named_old_location(const CheckOptions& options, const CheckInputs& inputs) {
  if (!options.from.empty()) return install::Location{options.from, "--from"};
  for (const check::Source& source : inputs.sources) {
    if (!source.flags.libtorch.empty()) return install::Location{source.flags.libtorch, "the compile flags"};
  }
  return std::nullopt;
}

install::Location torch_of_environment(const std::vector<Path>& environments) {
  if (environments.size() > 1)
    throw input_error({environments[1].string()}, "each environment has a torch of its own",
                      "Check one at a time, or name a release with --to.");
  if (install::find_include(environments.front())) return {environments.front(), "the environment"};
  throw input_error({environments.front().string()}, "this environment has no torch to check its packages against",
                    "Install torch there, or name a release with --to.");
}

std::vector<std::string> words_of(const std::vector<install::Location>& locations) {
  std::vector<std::string> words;
  words.reserve(locations.size());
  for (const install::Location& location : locations) words.push_back(location.path.string());
  return words;
}

bool is_for_gpu(const install::Install& install, const std::string& gpu) {
  return gpu.empty() ||
         (gpu == "cuda" ? install.cuda
                        : install::libraries_of(install).contains(gpu == "rocm" ? "torch_hip" : "torch_" + gpu));
}

Libtorch with_what_is_needed(Libtorch libtorch, const CheckInputs& inputs, bool has_from, const ParserOptions& parser) {
  const bool has_binaries = !inputs.binaries.empty();
  if (!has_binaries && inputs.lists.empty()) return with_build(std::move(libtorch));
  const bool has_lists = !inputs.lists.empty();
  const RuntimeParts parts{.schemas = has_lists || std::ranges::any_of(inputs.binaries, check::names_operators),
                           .pybind11 = std::ranges::any_of(inputs.binaries, check::uses_pybind11)};
  // Fetch the whole library first if it is needed, or the steps below would fetch parts of it on top.
  if (const auto& install = libtorch.install; parts.schemas && install && install->library)
    readable(*install, *install->library, install::Extent::Whole);
  if (has_binaries && has_from) return with_runtime(with_main_api(std::move(libtorch), parser), parts);
  if (has_lists || std::ranges::any_of(inputs.binaries, check::names_aten))
    libtorch = with_headers(std::move(libtorch), parser, Kernels::Read);
  return with_runtime(has_binaries ? with_symbols(std::move(libtorch)) : std::move(libtorch), parts);
}

}  // namespace

bool CheckLocations::is_platform_open() const {
  return std::ranges::any_of(to, [](const install::Location& location) {
    const std::optional<install::ReleaseName> name = name_of(location);
    return name && name->asked.platform.empty();
  });
}

CheckLocations locations_of(const CheckOptions& options, const CheckInputs& inputs) {
  CheckLocations locations{named_old_location(options, inputs)};
  locations.is_from_guessed = !locations.from;
  if (!locations.from && !inputs.sources.empty()) locations.from = install::find_default();
  for (const std::string& to : options.to) locations.to.push_back({to, "--to"});
  if (options.to.empty())
    locations.to.push_back(inputs.environments.empty() ? install::locate("")
                                                       : torch_of_environment(inputs.environments));
  return locations;
}

CheckLocations locations_for(const check::StableTarget& target, const CheckOptions& options,
                             const CheckInputs& inputs) {
  CheckLocations locations{named_old_location(options, inputs)};
  for (const std::string& to : options.to) locations.to.push_back({to, "--to"});
  if (!locations.to.empty()) return locations;
  std::optional<install::Location> own = std::exchange(locations.from, std::nullopt);
  if (!own) own = inputs.environments.empty() ? install::find_default() : torch_of_environment(inputs.environments);
  const auto version_of = [&](const install::Location& location) {
    const std::optional<install::ReleaseName> name = name_of(location);
    if (name && !name->asked.version.numbers.empty()) return name->asked.version.text();
    return !name && is_folder(location.path) && install::find_include(location.path)
               ? install::inspect(location).version
               : "";
  };
  locations.to = {
      own && has_headers_for(target, version_of(*own)) ? *own : install::Location{target.version().text(), "--stable"}};
  return locations;
}

CheckLocations expanded(CheckLocations locations, const CheckInputs& inputs, install::Fetcher& fetcher) {
  const std::vector<std::string> words = words_of(locations.to);
  const std::string found_by = std::exchange(locations.to, {}).front().found_by;
  for (const std::string& word : fetcher.expanded(words, check::wish_of(inputs.binaries)))
    locations.to.push_back({word, found_by});
  return locations;
}

CheckReleases load_releases(Run& run, const CheckLocations& locations, const CheckInputs& inputs,
                            const CheckOptions& options) {
  std::vector<install::Location> all = locations.to;
  if (locations.from) all.insert(all.begin(), *locations.from);
  targets::Setup setup;
  if (!inputs.lists.empty()) setup = {make_targets(run, options.ports), read_own_catalog(run, options.catalog)};
  const install::Wish wish = check::wish_of(inputs.binaries);
  ParserOptions parser = options.parser;
  parser.clang_arguments.clear();
  CheckReleases releases{std::vector<CheckRelease>(all.size()), locations.from.has_value(), locations.is_from_guessed};
  std::vector<drift::Side> sides(all.size());
  parallel_for(all.size(), [&](std::size_t i) {
    if (install::unbuilt_checkout(all[i].path)) {
      sides[i] = drift::side_of(read_source(run, all[i].path.string()), setup);
      return;
    }
    Libtorch libtorch = open_libtorch(parser.fetcher->resolved(all[i], wish), parser,
                                      inputs.binaries.empty() ? SnapshotPart::Operators : SnapshotPart::WholeApi);
    libtorch = with_what_is_needed(std::move(libtorch), inputs, releases.has_from, parser);
    run.use(libtorch);
    const auto indexed = [&run, libtorch, parser] {
      const Libtorch whole = with_kernels(libtorch, parser);
      run.use(whole);
      return whole.release();
    };
    const std::optional<install::ReleaseName> name = name_of(all[i]);
    releases.all[i] = {
        .for_source = {"", libtorch.install, libtorch.release(), indexed},
        .is_stand_in = name && !name->names_a_build() && libtorch.install && !is_for_gpu(*libtorch.install, wish.gpu)};
    sides[i] = drift::side_of(libtorch.release(), nullptr, setup);
  });
  const std::vector<std::string> words = words_of(locations.to);
  tell_apart(std::span(sides).last(words.size()), words);
  for (std::size_t i = 0; i < all.size(); ++i) {
    releases.all[i].for_source.label = sides[i].label;
    releases.all[i].side = std::move(sides[i]);
  }
  return releases;
}

}  // namespace tora::engine

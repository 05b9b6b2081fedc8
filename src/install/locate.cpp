// Finding the libtorch of this machine, where the user names none.
#include <fmt/format.h>

#include <algorithm>

#include "tora/install/install.hpp"
#include "tora/install/store.hpp"

namespace tora::install {
namespace {

/// Asks where torch is without importing it, which takes seconds.
std::optional<Path> python_torch() {
  for (const char* python : {"python3", "python"}) {
    const auto output = command_output(
        fmt::format(R"py({} -c "import sys; sys.path = [p for p in sys.path if p]; import importlib.util as u; )py"
                    R"py(s = u.find_spec('torch'); print(s.submodule_search_locations[0] if s else '')")py",
                    python));
    if (output) return trim(*output).empty() ? std::nullopt : std::optional<Path>(trim(*output));
  }
  return std::nullopt;
}

/// Of those that `tora get` has fetched for this machine, the pinned one, else the newest that is no pre-release.
std::optional<Path> stored_default() {
  std::vector<Stored> releases = stored_releases();
  std::erase_if(releases, [](const Stored& stored) {
    return stored.level == Level::Headers || stored.flavour.platform != this_platform() ||
           !stored.flavour.version.is_final() || stored.is_candidate() || stored.flavour.is_of_a_fork();
  });
  const auto rank = [](const Stored& stored) {
    return std::tuple(stored.folder.filename() == fmt::format("{}-cuda", pinned_version), stored.flavour.version);
  };
  return releases.empty() ? std::nullopt : std::optional(std::ranges::max(releases, {}, rank).folder);
}

}  // namespace

std::optional<Location> find_default() {
  // These two name a libtorch on purpose, so a wrong one is an error and not a reason to look further.
  for (const char* variable : {"LIBTORCH", "Torch_DIR"}) {
    if (const auto value = environment(variable)) return Location{*value, variable};
  }
  if (const auto prefix = environment("CONDA_PREFIX"); prefix && find_include(*prefix))
    return Location{*prefix, "CONDA_PREFIX"};
  if (const auto torch = python_torch(); torch && find_include(*torch)) return Location{*torch, "the active Python"};
  if (const auto folder = stored_default(); folder) return Location{*folder, "tora get"};
  for (const char* prefix : {"/usr/local", "/opt/libtorch", "/opt/homebrew", "/usr"}) {
    if (find_include(prefix)) return Location{prefix, "the system"};
  }
  return std::nullopt;
}

Location locate(const std::string& named) {
  if (!named.empty()) return {named, "--libtorch"};
  if (std::optional<Location> found = find_default()) return std::move(*found);
  throw environment_error(
      {}, "no libtorch found in LIBTORCH, Torch_DIR, CONDA_PREFIX, the active Python, Tora's cache or the system",
      "Name one, as in --libtorch latest or --to latest, and Tora fetches it. 'tora get' fetches a default.");
}

}  // namespace tora::install

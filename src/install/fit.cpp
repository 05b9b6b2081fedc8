#include "fit.hpp"

#include <algorithm>

#include "package_index.hpp"

namespace tora::install {
namespace {

bool is_for_python_of(const Wish& wish, const std::string& file) {
  // The wheels for macOS name no ABI.
  const std::string python(split(wish.python_tag, "-").front());
  return wish.python_tag.empty() || contains(file, "-" + wish.python_tag + "-") ||
         (!wish.python_tag.ends_with('t') && contains(file, "-" + python + "-none-"));
}

Fit fit_of_flavour(const Flavour& flavour, const ReleaseName& name, const Wish& wish) {
  const std::string& local = flavour.version.local;
  const bool is_left_open = !name.names_a_build();
  return {.is_for_usual_processor = flavour.platform != "windows-aarch64" && flavour.platform != "macos-x86_64",
          .is_asked_build = is_left_open || !flavour.device.empty() || local == name.asked.version.local,
          .has_wished_gpu = !is_left_open || flavour.device.starts_with(wish.gpu),
          .has_wished_cuda = !name.asked.version.local.empty() || !local.starts_with("cu") ||
                             local.starts_with("cu" + wish.cuda_major),
          .is_unlabelled = local.empty() && flavour.device.empty(),
          .is_from_pip = true,
          .is_for_wished_python = true,
          .has_usual_device = flavour.device == usual_device(name, wish),
          .has_common_device = flavour.device == "cuda" || flavour.device == "cpu"};
}

}  // namespace

std::string usual_device(const ReleaseName& name, const Wish& wish) {
  if (!name.asked.device.empty()) return name.asked.device;
  return wish.gpu == "cuda" || name.asked.version.text() == pinned_version ? "cuda" : "cpu";
}

Fit fit_of(const Wheel& wheel, const ReleaseName& name, const Wish& wish) {
  Fit fit = fit_of_flavour(wheel.flavour, name, wish);
  fit.is_for_wished_python = is_for_python_of(wish, wheel.file);
  return fit;
}

Fit fit_of(const Stored& stored, const ReleaseName& name, const Wish& wish) {
  Fit fit = fit_of_flavour(stored.flavour, name, wish);
  fit.is_from_pip = !wish.python || stored.has_python;
  fit.is_for_wished_python = !stored.origin || is_for_python_of(wish, stored.origin->file);
  return fit;
}

std::vector<Wheel> fitting_wheels(const std::vector<Wheel>& all, const ReleaseName& name, const Wish& wish) {
  std::vector<Wheel> wheels;
  std::ranges::copy_if(all, std::back_inserter(wheels), [&](const Wheel& wheel) { return name.admits(wheel.flavour); });
  // But for pybind11, the C++ part is the same for every Python that has the GIL.
  std::ranges::stable_sort(wheels, std::greater(), [&](const Wheel& wheel) {
    const bool is_a_release = !wheel.is_yanked && !is_candidates_address(wheel.url);
    const bool has_the_gil = !contains(wheel.file, "t-");
    const std::vector<int> python = version_numbers(replace_all(split(wheel.file, "-cp").back(), "-", " "));
    return std::tuple(is_a_release, fit_of(wheel, name, wish), wheel.flavour.version.local, has_the_gil, python);
  });
  if (!wheels.empty() && is_for_python_of(wish, wheels.front().file))
    std::erase_if(wheels, [&](const Wheel& wheel) { return !is_for_python_of(wish, wheel.file); });
  return wheels;
}

bool is_set_apart(const Stored& stored, const ReleaseName& name) {
  return stored.is_candidate() || (stored.flavour.is_of_a_fork() && name.asked.version.local.empty());
}

std::optional<Stored> best_stored(const ReleaseName& name, const Wish& wish, Level level, SetApart set_apart) {
  std::vector<Stored> all = stored_releases();
  std::erase_if(all, [&](const Stored& stored) {
    return !name.admits(stored.flavour) || (!stored.origin && stored.level < level) ||
           (set_apart == SetApart::LeftOut && is_set_apart(stored, name));
  });
  if (all.empty()) return std::nullopt;
  return std::ranges::max(all, {}, [&](const Stored& stored) {
    const Fit fit = fit_of(stored, name, wish);
    const bool is_ready = fit.grants_wish() && stored.level >= level;
    return std::tuple(is_ready, !stored.is_of_named_index(), fit, stored.folder == usual_folder_for(stored.flavour));
  });
}

std::optional<Stored> stored_from(const std::vector<Wheel>& wheels, const ReleaseName& name) {
  for (Stored& stored : stored_releases()) {
    const auto is_its_origin = [&](const Wheel& wheel) {
      return wheel.file == stored.origin->file && wheel.flavour.version.local == wheels[0].flavour.version.local &&
             is_candidates_address(wheel.url) == is_candidates_address(wheels[0].url) &&
             is_candidates_address(wheel.url) == stored.is_candidate() &&
             (wheel.sha256.empty() ? shown_place(wheel.url) == stored.origin->url && !stored.is_candidate()
                                   : wheel.sha256 == stored.origin->sha256);
    };
    if (stored.origin && name.admits(stored.flavour) && std::ranges::any_of(wheels, is_its_origin)) return stored;
  }
  return std::nullopt;
}

}  // namespace tora::install

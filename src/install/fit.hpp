#pragma once

#include "tora/install/fetcher.hpp"

namespace tora::install {

/// How well a build that a name admits fits that name and a wish. The greater is the better, and an earlier part
/// counts more. What is not asked for is true.
struct Fit {
  bool is_for_usual_processor = false;
  bool is_asked_build = false;  ///< Its name shows that it is the build asked for, and does not leave that open.
  bool has_wished_gpu = false;
  bool has_wished_cuda = false;
  bool is_unlabelled = false;  ///< It is the index's usual build, whose name tells no device.
  bool is_from_pip = false;
  bool is_for_wished_python = false;
  bool has_usual_device = false;
  bool has_common_device = false;

  bool grants_wish() const { return has_wished_gpu && has_wished_cuda && is_from_pip && is_for_wished_python; }
  auto operator<=>(const Fit&) const = default;
};

Fit fit_of(const Wheel& wheel, const ReleaseName& name, const Wish& wish);
Fit fit_of(const Stored& stored, const ReleaseName& name, const Wish& wish);

/// The device to take where the name and the index leave a choice.
std::string usual_device(const ReleaseName& name, const Wish& wish);

/// The wheels that the name admits, the best first.
std::vector<Wheel> fitting_wheels(const std::vector<Wheel>& all, const ReleaseName& name, const Wish& wish);

/// Whether a stored release is a candidate or a fork that `name` does not ask for. Such a one has the version of a
/// release without being that release.
bool is_set_apart(const Stored& stored, const ReleaseName& name);

enum class SetApart : std::uint8_t { LeftOut, Admitted };

/// The stored release that fits best, among those that have `level` or can gain it.
std::optional<Stored> best_stored(const ReleaseName& name, const Wish& wish, Level level, SetApart set_apart);

/// A stored release that came from the first of these wheels, or from another of them that is the same build.
std::optional<Stored> stored_from(const std::vector<Wheel>& wheels, const ReleaseName& name);

}  // namespace tora::install

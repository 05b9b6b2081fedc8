#pragma once

#include "tora/install/fetcher.hpp"

namespace tora::install {

/// How well a build that a name admits fits that name and a wish. The greater is the better, and an earlier part
/// counts more. What is not asked for is true.
struct Fit {
  bool is_for_usual_processor = false;
  bool is_asked_build = false;  ///< By its own name, and not only perhaps.
  bool has_wished_gpu = false;
  bool has_wished_cuda = false;
  bool is_unlabelled = false;  ///< The index's usual build, which only its contents tell.
  bool is_from_pip = false;
  bool is_for_wished_python = false;
  bool has_usual_device = false;
  bool has_common_device = false;

  bool grants_wish() const { return has_wished_gpu && has_wished_cuda && is_from_pip && is_for_wished_python; }
  auto operator<=>(const Fit&) const = default;
};

Fit fit_of(const Wheel& wheel, const ReleaseName& name, const Wish& wish);
Fit fit_of(const Stored& stored, const ReleaseName& name, const Wish& wish);

/// The one to take where the name and the index leave a choice.
std::string usual_device(const ReleaseName& name, const Wish& wish);

/// Those that the name admits, the best first.
std::vector<Wheel> fitting_wheels(const std::vector<Wheel>& all, const ReleaseName& name, const Wish& wish);

/// A candidate or a fork has the version of a release without being that. So a name alone does not stand for it.
bool is_set_apart(const Stored& stored, const ReleaseName& name);

enum class SetApart : std::uint8_t { LeftOut, Admitted };

/// Of those that have `level` or can gain it.
std::optional<Stored> best_stored(const ReleaseName& name, const Wish& wish, Level level, SetApart set_apart);

/// The one that came from any of these wheels that is the same build as the first.
std::optional<Stored> stored_from(const std::vector<Wheel>& wheels, const ReleaseName& name);

}  // namespace tora::install

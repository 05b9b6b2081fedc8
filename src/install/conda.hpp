#pragma once

#include "tora/install/fetcher.hpp"

// conda-forge's builds, for one who names a client.
namespace tora::install {

/// The program that TORA_CONDA names. Empty if it is unset or `none`.
std::string conda_client();

/// conda-forge's build. Nothing if that channel answers, and lacks it.
std::optional<Stored> install_from_conda(const Flavour& flavour, Level level, const Progress& progress);

}  // namespace tora::install

#pragma once

#include "tora/install/fetcher.hpp"

// conda-forge's builds, which are used only if TORA_CONDA names a client.
namespace tora::install {

/// The program that TORA_CONDA names. Empty if it is unset or `none`.
std::string conda_client();

/// Installs conda-forge's build into the store. Nothing if the channel lacks it, or a release that must stay has its
/// name. Throws if the channel does not answer.
std::optional<Stored> install_from_conda(const Flavour& flavour, Level level, const Progress& progress);

}  // namespace tora::install

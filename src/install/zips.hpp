#pragma once

#include "package_index.hpp"

// PyTorch's zip archives, which are used only if TORA_LIBTORCH_URL names a server of them.
namespace tora::install {

/// PyTorch's zip under TORA_LIBTORCH_URL. Nothing if that is unset, or there are no zips for the platform.
std::optional<Wheel> zip_of(const Flavour& flavour);

/// The saved address of a zip, with the user name and password that TORA_LIBTORCH_URL has for it.
std::string with_password_of_zips(const std::string& url);

/// Fetches the schema, which a zip lacks, from TORA_SCHEMA_URL into `packages`. Returns its path if that succeeds.
std::optional<Path> fetch_schema_of_zip(const Origin& origin, const Path& packages, const Fetcher& fetcher);

}  // namespace tora::install

#pragma once

#include <optional>

#include "tora/api/usage.hpp"
#include "tora/rules/check_change.hpp"

// What config/history.yaml knows libtorch to have lost.
namespace tora::check {

/// The removal that an error on this version of libtorch comes from, if there is one.
std::optional<rules::KnownRemoval> removal_behind(const api::Diagnostic& error, std::string_view version);

bool is_removed_header(std::string_view header);

/// A name that ends in `*` stands for all that start like it.
std::vector<std::string> headers_removed_by(std::string_view version);

}  // namespace tora::check

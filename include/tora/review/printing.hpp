#pragma once

#include <string>

#include "tora/review/review.hpp"

namespace tora::review {

/// The pending batch, one item a line with its ID first.
std::string batch_text(const Review& review);

std::string item_text(const Item& item, std::size_t id);
std::string status_text(const Review& review);

}  // namespace tora::review

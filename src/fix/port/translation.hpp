#pragma once

#include "../source_text.hpp"
#include "tora/check/stable.hpp"
#include "tora/rules/check_change.hpp"

namespace tora::fix {

/// What takes the place of one departure.
struct Translation {
  rules::UnstableUse use;
  std::vector<Edit> edits;       ///< None are needed where the stable ABI has the same spelling.
  std::string wrapper;           ///< The base name of the operators that the edits may call.
  std::size_t tokens_after = 0;  ///< Those after the name that it also stands for, as `type().is_cuda()` is one use.
};

/// For any departure but a header. `later` are the edits for the places that follow it in the file, in order.
Translation translate(const check::Departure& departure, const SourceText& source, std::span<const Edit> later,
                      check::StableTarget& target);

}  // namespace tora::fix

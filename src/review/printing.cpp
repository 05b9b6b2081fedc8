#include "tora/review/printing.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "tora/support/text.hpp"

namespace tora::review {

std::string batch_text(const Review& review) {
  return join(review.pending, "", [&](std::size_t id) {
    const Item& item = review.items[id];
    const std::string current = item.current.empty() ? "" : "  [" + item.current + "]";
    if (review.mode == Mode::Labels) return fmt::format("{} {}{}\n", id, one_line(item.overloads[0].schema), current);
    const auto eligible =
        std::ranges::count_if(item.overloads, [](const Overload& overload) { return overload.objection.empty(); });
    return fmt::format("{} {}  ({} of {} eligible){}\n", id, item.name, eligible, item.overloads.size(), current);
  });
}

std::string item_text(const Item& item, std::size_t id) {
  std::string text = fmt::format("{} {}{}\n", id, item.name, item.current.empty() ? "" : "  [" + item.current + "]");
  for (const Overload& overload : item.overloads) {
    text += fmt::format("  {}\n    {}{}\n", one_line(overload.schema),
                        overload.status.empty() ? "" : overload.status + "; ",
                        overload.objection.empty() ? "eligible" : "not eligible: " + one_line(overload.objection));
  }
  if (const auto& answer = item.answer) {
    for (const auto& [label, value] :
         {std::pair("namespace", &answer->category), std::pair("reason", &answer->reason),
          std::pair("displayName", &answer->display_name), std::pair("description", &answer->description)}) {
      if (!value->empty()) text += fmt::format("  answered {}: {}\n", label, one_line(*value));
    }
  }
  return text;
}

std::string status_text(const Review& review) {
  const std::size_t left = review.items.size() - review.done() - review.pending.size();
  return fmt::format("{} review of {}: {} done, {} pending, {} left{}\n",
                     review.mode == Mode::Labels ? "labels" : "categories", count_of(review.items.size(), "item"),
                     review.done(), review.pending.size(), left, review.finished ? "; finished" : "");
}

}  // namespace tora::review

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "tora/review/review.hpp"
#include "tora/support/text.hpp"
#include "tora/support/yaml.hpp"

// Handing out items, and taking in their answers.
namespace tora::review {
namespace {

/// An answer may leave out a label that its item keeps.
Answer read_answer(const yaml::Reader& group, Mode mode, const Answer& kept) {
  if (mode == Mode::Labels) {
    const auto label = [&](std::string_view key, const std::string& own) {
      return own.empty() || group.optional(key) ? group.required(key).string() : "";
    };
    return {.display_name = label("displayName", kept.display_name),
            .description = label("description", kept.description)};
  }
  const yaml::Reader category = group.required("namespace");
  const auto reason = group.optional("reason");
  return {catalog::read_namespace(category), reason && !reason->node().is_null() ? reason->string() : ""};
}

std::size_t read_id(const yaml::Reader& item) {
  const std::string& text = item.node().text;
  const std::optional<std::size_t> id = parse_integer<std::size_t>(text);
  if (!item.node().plain || !id) {
    item.fail(fmt::format("'{:.40}' is not an ID", one_line(text)),
              "write the number that starts the item's line, without quotes");
  }
  return *id;
}

void check_coverage(const Review& review, const std::map<std::size_t, std::size_t>& mentions, const std::string& file) {
  std::map<std::string_view, std::vector<std::size_t>> wrong;
  for (const std::size_t id : review.pending) {
    if (!mentions.contains(id)) wrong["missing"].push_back(id);
  }
  for (const auto& [id, count] : mentions) {
    if (!std::ranges::binary_search(review.pending, id)) wrong["unknown"].push_back(id);
    if (count > 1) wrong["repeated"].push_back(id);
  }
  if (wrong.empty()) return;
  const std::string message = join(wrong, "; ", [](const auto& kind) {
    return fmt::format("{} IDs: {}", kind.first,
                       join(kind.second, ", ", [](std::size_t id) { return std::to_string(id); }));
  });
  throw input_error(
      {file}, message,
      "Name each ID of the pending batch exactly once; 'tora review next' prints it again. Nothing was saved.");
}

std::string kept_text(const Item& item) {
  if (!item.kept.display_name.empty()) return "  keeps displayName: " + one_line(item.kept.display_name);
  return item.kept.description.empty() ? "" : "  keeps description: " + one_line(item.kept.description);
}

}  // namespace

std::size_t Review::done() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(items, [](const Item& each) { return each.answer.has_value(); }));
}

const Item& Review::item(std::size_t id) const {
  if (id < items.size()) return items[id];
  throw input_error({}, fmt::format("the review has no item {}", id),
                    items.empty() ? "It has no items. Start another with 'tora review init'."
                                  : fmt::format("Its IDs run from 0 to {}.", items.size() - 1));
}

void open_batch(Review& review, std::size_t size) {
  if (!review.pending.empty()) return;
  for (std::size_t id = 0; id < review.items.size() && review.pending.size() < size; ++id) {
    if (!review.items[id].answer) review.pending.push_back(id);
  }
}

void apply(Review& review, const TextFile& answers) {
  if (review.pending.empty()) throw input_error({}, "no batch is pending", "Run 'tora review next' first.");
  const yaml::Node document = yaml::parse(answers);
  if (!document.is_sequence()) {
    throw input_error({answers.name}, "the answers are not a list",
                      review.mode == Mode::Labels
                          ? R"(Write [{"ids": [0], "displayName": "...", "description": "..."}].)"
                          : R"(Write [{"namespace": "PyTorch::Activation", "ids": [0, 1]}].)");
  }
  std::map<std::size_t, Answer> given;
  std::map<std::size_t, std::size_t> mentions;
  for (const yaml::Reader& group : yaml::Reader(answers, document).items()) {
    if (review.mode == Mode::Labels) {
      group.allow({"ids", "displayName", "description"});
    } else {
      group.allow({"namespace", "ids", "reason"});
    }
    for (const yaml::Reader& item : group.required("ids").items()) {
      const std::size_t id = read_id(item);
      if (id < review.items.size()) given[id] = read_answer(group, review.mode, review.items[id].kept);
      ++mentions[id];
    }
  }
  check_coverage(review, mentions, answers.name);
  for (auto& [id, answer] : given) review.items[id].answer = std::move(answer);
  review.pending.clear();
}

void revisit(Review& review, std::size_t id) {
  if (!review.item(id).answer)
    throw input_error({}, fmt::format("item {} is not answered yet", id), "'tora review next' will bring it up.");
  review.items[id].answer.reset();
  review.finished = false;
}

std::string batch_text(const Review& review) {
  return join(review.pending, "", [&](std::size_t id) {
    const Item& item = review.items[id];
    const std::string current = item.current.empty() ? "" : "  [" + item.current + "]";
    if (review.mode == Mode::Labels)
      return fmt::format("{} {}{}{}\n", id, one_line(item.overloads[0].schema), current, kept_text(item));
    const auto eligible =
        std::ranges::count_if(item.overloads, [](const Overload& overload) { return overload.objection.empty(); });
    return fmt::format("{} {}  ({} of {} eligible){}\n", id, item.name, eligible, item.overloads.size(), current);
  });
}

std::string item_text(const Item& item, std::size_t id) {
  std::string text = fmt::format("{} {}{}{}\n", id, item.name, item.current.empty() ? "" : "  [" + item.current + "]",
                                 kept_text(item));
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

#include "release_notes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "tora/support/text.hpp"

namespace tora::report {
namespace {

constexpr std::size_t notes_width = 116;

/// The parts of libtorch, the best known first, and how their headers start. The longest start that fits counts.
constexpr auto areas = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Operators", "ATen/ops/"},
    {"Tensor", "ATen/core/Tensor"},
    {"Stable ABI", "torch/csrc/stable/"},
    {"Stable ABI", "torch/csrc/inductor/aoti_torch/c/"},
    {"Stable ABI", "torch/csrc/inductor/aoti_torch/generated/"},
    {"c10", "c10/"},
    {"Header-only types", "torch/headeronly/"},
    {"ATen", "ATen/"},
    {"C++ front end", "torch/"},
    {"Autograd", "torch/csrc/autograd/"},
    {"CUDA", "ATen/cuda/"},
    {"CUDA", "c10/cuda/"},
    {"CUDA", "torch/csrc/cuda/"},
    {"TorchScript", "torch/csrc/jit/"},
    {"Distributed", "torch/csrc/distributed/"},
    {"Inductor", "torch/csrc/inductor/"},
    {"Other", "torch/csrc/"},
    {"Other", ""},
});

/// Its position in `areas`.
std::size_t area_of(const Item& item) {
  std::string_view header = item.finding->change.at.file;
  if (item.row->kind == "operation" || item.row->name.starts_with("c10::aten::") || header == api::factories_header)
    return 0;
  // A symbol that no header declares is public only if it is in the stable ABI.
  if (item.row->kind == "symbol" && !item.row->is_folded) header = "torch/csrc/stable/";
  const auto fit = [&](const auto& area) { return header.starts_with(area.second) ? std::ssize(area.second) : -1; };
  return static_cast<std::size_t>(std::ranges::max_element(areas, {}, fit) - areas.begin());
}

constexpr auto headings = std::to_array<std::string_view>({"Removed", "Changed", "Deprecated", "Added"});

/// Its position in `headings`.
std::size_t heading_of(const Row& row) {
  const std::string_view status = is_only_deprecated(row) ? "deprecated" : std::string_view(row.status);
  return static_cast<std::size_t>(std::ranges::find(headings, status, lower) - headings.begin());
}

/// A row, by the gravest of its findings.
Item item_of(const Row& row) {
  Section whole;
  for (const rules::Finding& finding : row.findings) whole.items.emplace_back(row, finding);
  return whole.gravest();
}

/// An operator's own row belongs with the declarations that were generated for it.
std::string cause_of(const Item& item) {
  if (item.row->kind != "operation" || !item.finding->cause.empty()) return item.finding->cause;
  using enum rules::Cause::Kind;
  return to_string(rules::Cause{item.finding->change.is<rules::OperatorRemoved>() ? OperatorRemoved : OperatorChanged,
                                std::string(schema::base_name(item.row->name))});
}

/// "116 operations, 12 headers; breaks source, binary"
std::string tally_of_items(const std::vector<Item>& items) {
  std::map<std::string_view, std::size_t> counts;
  for (const auto& [row, finding, rank] : items)
    ++counts[row->kind == "operation" || row->kind == "header" || row->kind == "symbol" ? row->kind : "declaration"];
  std::vector<std::string> parts;
  for (const char* kind : {"operation", "declaration", "header", "symbol"}) {
    if (counts[kind] != 0) parts.push_back(count_of(counts[kind], kind));
  }
  rules::Audiences broken = drift::all_audiences();
  std::erase_if(broken, [&](std::string_view name) {
    return std::ranges::none_of(items, [&](const Item& item) { return rules::any_breaks(item.row->findings, name); });
  });
  return join(parts, ", ") + (broken.empty() ? "" : "; breaks " + join(broken, ", "));
}

std::string_view first_sentence(std::string_view text) {
  const std::size_t end = text.find(". ");
  return end == std::string_view::npos ? text : text.substr(0, end + 1);
}

/// PyTorch's own note on a name that it deprecates, or that it removed after a deprecation with no sure replacement.
std::string_view deprecation_of(const rules::Change& change) {
  if (const auto* mark = std::get_if<rules::Deprecated>(&change.what)) return mark->note;
  const auto* removed = std::get_if<rules::EntityRemoved>(&change.what);
  const auto* entity = std::get_if<api::Entity>(&change.before);
  if (removed == nullptr || entity == nullptr || !entity->deprecation ||
      !(removed->moved_to + removed->synonym + removed->replacement).empty())
    return {};
  return *entity->deprecation;
}

/// What takes the place of something that is gone: "use X" if that is sure, "try X" for a guess, and else nothing.
std::string successor_of(const Item& item) {
  const auto& what = item.finding->change.what;
  if (const auto* header = std::get_if<rules::HeaderRemoved>(&what); header != nullptr && !header->moved_to.empty())
    return "use " + header->moved_to;
  if (const auto* op = std::get_if<rules::OperatorRemoved>(&what); op != nullptr && !op->loss.nearest.empty())
    return "try " + op->loss.nearest;
  const auto* entity = std::get_if<rules::EntityRemoved>(&what);
  if (entity == nullptr) return "";
  if (const std::string& sure = entity->moved_to.empty() ? entity->synonym : entity->moved_to; !sure.empty())
    return "use " + sure;
  const std::string_view guess = split(entity->replacement, "(").front();
  return guess.empty() ? "" : guess == item.row->name ? "try another overload" : fmt::format("try {}", guess);
}

/// What stands beside a name. `has_cause` is whether the title already says what happened.
std::string note_on(const Item& item, bool has_cause) {
  const rules::Finding& finding = *item.finding;
  if (item.rank.gravity >= Gravity::Note) return "";
  if (const std::string_view advice = trim(deprecation_of(finding.change)); !advice.empty()) return std::string(advice);
  if (item.row->status == "removed" || has_cause || finding.change.is<rules::Deprecated>())
    return std::string(first_sentence(finding.remedy));
  return fmt::format("{} {}", first_sentence(finding.gist), first_sentence(finding.remedy));
}

/// As many of them as fit the width, and at least one: "a, b and 3 more".
std::string names_within(const std::vector<std::string_view>& names, std::size_t width) {
  std::string text(names.front());
  std::size_t shown = 1;
  for (; shown < names.size() && text.size() + names[shown].size() + 2 <= width; ++shown)
    text += fmt::format(", {}", names[shown]);
  return shown == names.size() ? text : fmt::format("{} and {} more", text, with_commas(names.size() - shown));
}

/// Whether it is gone, and its rule had nothing better to say than its usual remedy.
bool lacks_a_replacement(const Item& item) {
  const rules::Finding& finding = *item.finding;
  return item.rank.gravity < Gravity::Note && item.row->status == "removed" && finding.remedy == finding.rule->remedy;
}

/// The names, on at most `most` lines.
std::vector<std::string> wrapped(const std::vector<std::string>& names, std::size_t most) {
  std::vector<std::string> lines;
  for (auto next = names.begin(); next != names.end();) {
    if (lines.size() + 1 >= most) {
      lines.push_back(names_within({next, names.end()}, notes_width - 14));
      break;
    }
    std::string line = *next++;
    while (next != names.end() && line.size() + next->size() + 3 <= notes_width) line += ", " + *next++;
    lines.push_back(next == names.end() ? line : line + ",");
  }
  return lines;
}

/// The names that have a successor come first, each with it, and those that have no replacement last. Between them is a
/// line for each note that names share. `most` limits the lines of successors, and those of notes.
std::vector<std::string> lines_for(const std::vector<Item>& items, bool has_cause, std::size_t most) {
  std::vector<std::string> replaced;
  std::vector<std::pair<std::string, std::vector<std::string_view>>> groups;
  std::vector<std::string_view> lost;
  std::map<std::string, std::size_t> positions;
  NameSet seen;
  for (const Item& item : items) {
    if (!seen.insert(item.row->name).second) continue;
    if (const std::string successor = successor_of(item); !successor.empty()) {
      replaced.push_back(fmt::format("{} ({})", item.row->name, successor));
    } else if (lacks_a_replacement(item)) {
      lost.push_back(item.row->name);
    } else {
      const auto [position, added] = positions.try_emplace(note_on(item, has_cause), groups.size());
      if (added) groups.emplace_back().first = position->first;
      groups[position->second].second.push_back(item.row->name);
    }
  }
  std::vector<std::string> lines = wrapped(replaced, most);
  const auto add_line = [&](const std::vector<std::string_view>& names, const std::string& note) {
    lines.push_back(names_within(names, notes_width - std::min(note.size() + 12, notes_width / 2)) + ": " + note);
  };
  std::vector<std::string_view> left;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const auto& [note, names] = groups[i];
    if (note.empty() || (i + 1 >= most && groups.size() > most)) {
      left.insert(left.end(), names.begin(), names.end());
    } else {
      add_line(names, note);
    }
  }
  if (!left.empty()) lines.push_back((lines.empty() ? "" : "Also ") + names_within(left, notes_width - 20));
  if (!lost.empty()) add_line(lost, "Tora knows no replacement.");
  return lines;
}

struct Draft {
  std::string title;
  std::vector<Item> items;
  bool has_cause = false;
};

/// The largest causes that three or more public names share, and the rest by area. What needs no step comes last.
std::vector<Draft> drafts_of(const std::vector<Item>& items, std::size_t most_causes) {
  const auto needs_a_step = [](const Item& item) { return item.rank.gravity < Gravity::Deprecation; };
  std::map<std::string, NameSet> sharers;
  for (const Item& item : items) {
    if (needs_a_step(item) && !item.row->is_folded) sharers[cause_of(item)].insert(item.row->name);
  }
  std::vector<std::string> causes;
  for (const auto& [cause, names] : sharers) {
    if (!cause.empty() && names.size() > 2) causes.push_back(cause);
  }
  std::ranges::stable_sort(causes, std::greater(), [&](const std::string& cause) { return sharers[cause].size(); });
  causes.resize(std::min(causes.size(), most_causes));

  std::map<std::string, Draft> by_title;
  for (const Item& item : items) {
    const bool has_cause = needs_a_step(item) && std::ranges::count(causes, cause_of(item)) != 0;
    std::string title =
        has_cause ? cause_of(item) : std::string(item.row->is_folded ? "Internal" : areas.at(area_of(item)).first);
    if (item.rank.gravity == Gravity::Warning && !has_cause) title = "To look at";
    if (item.rank.gravity == Gravity::Note && item.row->status != "added") title = "Compatible";
    if (item.rank.gravity == Gravity::Waived) title = "Accepted";
    by_title.try_emplace(title, Draft{title, {}, has_cause}).first->second.items.push_back(item);
  }
  std::vector<Draft> drafts;
  for (auto& [title, draft] : by_title) {
    std::ranges::stable_sort(draft.items, {}, &Item::rank);
    drafts.push_back(std::move(draft));
  }
  std::ranges::stable_sort(drafts, {}, [](const Draft& draft) {
    const Item& first = draft.items.front();
    return std::tuple(first.rank.gravity, first.rank.is_internal, first.rank.reach == Rank::Reach::OnlyBinaries,
                      area_of(first), -std::ssize(draft.items));
  });
  return drafts;
}

Topic topic_of(const Draft& draft, std::size_t most_lines) {
  const std::string tally = tally_of_items(draft.items);
  Topic topic{draft.items.front().finding, draft.has_cause ? draft.title : draft.title + ": " + tally,
              lines_for(draft.items, draft.has_cause, most_lines)};
  if (draft.has_cause) topic.lines.insert(topic.lines.begin(), tally);
  return topic;
}

/// What was added needs no step, so each area has only a line.
Topic additions_of(const std::vector<Draft>& drafts) {
  Topic topic{drafts.front().items.front().finding, "Nothing needs to change for these."};
  for (const Draft& draft : drafts) {
    std::vector<std::string_view> names;
    for (const Item& item : draft.items) {
      if (names.empty() || names.back() != item.row->name) names.emplace_back(item.row->name);
    }
    topic.lines.push_back(draft.title + ": " + names_within(names, notes_width - 30));
  }
  return topic;
}

using DraftsByHeading = std::array<std::vector<Draft>, headings.size()>;

std::vector<Topics> topics_of(const DraftsByHeading& drafts, std::size_t most_lines) {
  std::vector<Topics> kinds;
  for (std::size_t i = 0; i < headings.size(); ++i) {
    std::size_t count = 0;
    for (const Draft& draft : drafts.at(i)) count += draft.items.size();
    if (count == 0) continue;
    Topics& kind = kinds.emplace_back(Topics{fmt::format("{} ({})", headings.at(i), with_commas(count))});
    if (headings.at(i) == "Added") {
      kind.topics.push_back(additions_of(drafts.at(i)));
    } else {
      for (const Draft& draft : drafts.at(i)) kind.topics.push_back(topic_of(draft, most_lines));
    }
  }
  return kinds;
}

std::size_t height_of(const std::vector<Topics>& kinds) {
  std::size_t lines = 2 * kinds.size();
  for (const Topics& kind : kinds) {
    for (const Topic& topic : kind.topics) lines += 1 + topic.lines.size();
  }
  return lines;
}

}  // namespace

std::vector<Topics> release_notes_of(const Model& model, std::size_t height) {
  Topics remarks;
  std::array<std::vector<Item>, headings.size()> items;
  for (const Row& row : model.rows) {
    const Item item = item_of(row);
    if (const rules::Finding& finding = *item.finding; !row.position) {
      remarks.topics.push_back({&finding,
                                row.leads ? finding.message : row.name + ": " + finding.message,
                                {finding.waiver ? "Waived: " + *finding.waiver : finding.remedy}});
    } else {
      items.at(heading_of(row)).push_back(item);
    }
  }
  // Topics get shorter first, and then fewer causes have one of their own.
  for (std::size_t most_causes = height / 25;; --most_causes) {
    DraftsByHeading drafts;
    std::ranges::transform(items, drafts.begin(),
                           [&](const std::vector<Item>& some) { return drafts_of(some, most_causes); });
    for (std::size_t most_lines = 12; most_lines != 0; most_lines = most_lines * 2 / 3) {
      std::vector<Topics> kinds = topics_of(drafts, most_lines);
      if (!remarks.topics.empty()) kinds.insert(kinds.begin(), remarks);
      if (height_of(kinds) <= height || (most_causes == 0 && most_lines == 1)) return kinds;
    }
  }
}

}  // namespace tora::report

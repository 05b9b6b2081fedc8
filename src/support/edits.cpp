#include "tora/support/edits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/support/text.hpp"

namespace tora {
namespace {

/// The lines of `text`, each with its end. As for git, only a line feed ends a line.
std::vector<std::string> lines_with_ends(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::size_t size = std::min(text.find('\n'), text.size() - 1) + 1;
    lines.emplace_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return lines;
}

void drop_unchanged_ends(LineChange& change) {
  std::vector<std::string>& removed = change.removed;
  std::vector<std::string>& added = change.added;
  while (!removed.empty() && !added.empty() && removed.back() == added.back()) {
    removed.pop_back();
    added.pop_back();
  }
  const auto [in_removed, in_added] = std::ranges::mismatch(removed, added);
  change.line += static_cast<std::size_t>(in_removed - removed.begin());
  removed.erase(removed.begin(), in_removed);
  added.erase(added.begin(), in_added);
}

/// A file's name for the header of a patch: in C's quotes if it has special characters, and before a tab for a space.
std::string name_in_patch(const std::string& name) {
  const auto is_special = [](char c) { return is_control(c) || c == '"' || c == '\\'; };
  if (std::ranges::none_of(name, is_special)) return contains(name, " ") ? name + "\t" : name;
  std::string quoted = "\"";
  for (const char c : name) quoted += is_special(c) ? fmt::format("\\{:03o}", static_cast<int>(c)) : std::string(1, c);
  return quoted + "\"";
}

std::string marked_lines(char mark, std::span<const std::string> lines) {
  return join(lines, "", [&](const std::string& line) {
    return mark + line + (line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
  });
}

}  // namespace

std::string with_edits(std::string_view text, std::span<const Edit> edits) {
  std::string result;
  std::size_t done = 0;
  for (const Edit& edit : edits) {
    result.append(text.substr(done, edit.offset - done)).append(edit.text);
    done = edit.end();
  }
  return result.append(text.substr(done));
}

std::vector<LineChange> line_changes(std::string_view text, std::span<const Edit> edits) {
  const auto end_of_line = [&](std::size_t offset) { return std::min(text.find('\n', offset), text.size() - 1) + 1; };
  std::vector<LineChange> changes;
  for (auto edit = edits.begin(); edit != edits.end();) {
    const std::string_view before = text.substr(0, text.substr(0, edit->offset).rfind('\n') + 1);
    std::size_t end = 0;
    std::vector<Edit> of_these_lines;
    for (; edit != edits.end() && (of_these_lines.empty() || edit->offset < end); ++edit) {
      end = end_of_line(edit->end());
      of_these_lines.emplace_back(*edit).offset -= before.size();
    }
    const std::string_view lines = text.substr(before.size(), end - before.size());
    drop_unchanged_ends(changes.emplace_back(
        LineChange{of_these_lines.front().file, static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
                   lines_with_ends(lines), lines_with_ends(with_edits(lines, of_these_lines))}));
  }
  return changes;
}

std::string patch_that_creates(const std::string& name, std::string_view text) {
  const std::vector<std::string> lines = lines_with_ends(text);
  return fmt::format("--- /dev/null\n+++ {}\n@@ -0,0 +1,{} @@\n{}", name_in_patch("b/" + name), lines.size(),
                     marked_lines('+', lines));
}

std::string patch_for(const std::string& name, std::string_view text, std::span<const Edit> edits) {
  constexpr std::size_t context = 3;
  const std::vector<std::string> lines = lines_with_ends(text);
  const auto unchanged = [&](std::size_t from, std::size_t to) {
    return marked_lines(' ', std::span(lines).subspan(from, to - from));
  };
  const std::vector<LineChange> changes = line_changes(text, edits);
  std::string patch = fmt::format("--- {}\n+++ {}\n", name_in_patch("a/" + name), name_in_patch("b/" + name));
  std::size_t added = 0;
  std::size_t removed = 0;
  for (auto change = changes.begin(); change != changes.end();) {
    const std::size_t first = change->line - 1 - std::min(change->line - 1, context);
    const std::size_t new_first = first + added - removed;
    std::string hunk;
    std::size_t next = first;
    for (; change != changes.end() && change->line - 1 <= next + 2 * context; ++change) {
      hunk += unchanged(next, change->line - 1) + marked_lines('-', change->removed) + marked_lines('+', change->added);
      next = change->line - 1 + change->removed.size();
      added += change->added.size();
      removed += change->removed.size();
    }
    const std::size_t end = std::min(next + context, lines.size());
    const std::size_t new_count = end + added - removed - new_first;
    patch += fmt::format("@@ -{},{} +{},{} @@\n{}{}", first + 1, end - first, new_first + (new_count != 0 ? 1 : 0),
                         new_count, hunk, unchanged(next, end));
  }
  return patch;
}

}  // namespace tora

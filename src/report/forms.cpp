#include "forms.hpp"

#include <algorithm>

namespace tora::report {
namespace {

Pieces pieces_of(std::string_view form) {
  Pieces pieces;
  int depth = 0;
  std::size_t start = 0;
  bool in_results = false;
  for (std::size_t i = 0; i < form.size() && !in_results; ++i) {
    const std::string_view rest = form.substr(i);
    std::string_view separator;
    if (depth == 0 && rest.starts_with("(")) separator = "(";
    if (depth == 1 && rest.starts_with(", ")) separator = ", ";
    if (depth == 1 && rest.starts_with(") -> ")) separator = ") -> ";
    if (std::string_view("(<[{").find(form[i]) != std::string_view::npos) ++depth;
    if (std::string_view(")>]}").find(form[i]) != std::string_view::npos && (i == 0 || form[i - 1] != '-')) --depth;
    if (separator.empty()) continue;
    pieces.push_back({std::string(form.substr(start, i - start)), std::string(separator)});
    start = i + separator.size();
    in_results = separator == ") -> ";
  }
  if (start < form.size()) pieces.push_back({std::string(form.substr(start)), ""});
  return pieces;
}

/// ATen leaves defaults off some declarations, so one that only one side shows is no difference.
bool same_piece(const Piece& a, const Piece& b) {
  const std::size_t a_end = a.text.find(" = ");
  const std::size_t b_end = b.text.find(" = ");
  const bool both_have_defaults = a_end != std::string::npos && b_end != std::string::npos;
  const auto value = [](std::string_view text) { return text == " = nullopt" ? " = {}" : text; };
  return a.text.substr(0, a_end) == b.text.substr(0, b_end) &&
         (!both_have_defaults ||
          value(std::string_view(a.text).substr(a_end)) == value(std::string_view(b.text).substr(b_end)));
}

}  // namespace

std::pair<Pieces, Pieces> mark_differences(std::string_view old_form, std::string_view new_form) {
  Pieces before = pieces_of(old_form);
  Pieces after = pieces_of(new_form);
  if (before.empty() || after.empty()) return {before, after};

  // All that is outside a longest common subsequence differs.
  std::vector common(before.size() + 1, std::vector<std::size_t>(after.size() + 1));
  for (std::size_t i = before.size(); i-- > 0;) {
    for (std::size_t j = after.size(); j-- > 0;) {
      common[i][j] =
          same_piece(before[i], after[j]) ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);
    }
  }
  for (std::size_t i = 0, j = 0; i < before.size() || j < after.size();) {
    if (i < before.size() && j < after.size() && same_piece(before[i], after[j])) {
      ++i;
      ++j;
    } else if (j == after.size() || (i < before.size() && common[i + 1][j] >= common[i][j + 1])) {
      before[i++].differs = true;
    } else {
      after[j++].differs = true;
    }
  }
  return {before, after};
}

}  // namespace tora::report

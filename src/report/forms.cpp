#include <algorithm>
#include <utility>

#include "model.hpp"
#include "tora/support/text.hpp"

// The parts in which two signatures or schemas differ.
namespace tora::report {
namespace {

/// `head(items…`, with `closer` after the last.
Pieces call_pieces(std::string head, Pieces items, const char* closer) {
  if (items.empty()) items.emplace_back();
  for (Piece& item : items) item.separator = ", ";
  items.back().separator = closer;
  items.insert(items.begin(), {std::move(head), "("});
  return items;
}

Pieces pieces_of(const std::string& text) { return text.empty() ? Pieces() : Pieces{{text}}; }

Pieces pieces_of(const schema::Entry& entry) {
  if (!entry.op) return pieces_of(entry.text);
  Pieces items;
  bool starred = false;
  for (const schema::Argument& argument : entry.op->schema.arguments) {
    if (argument.keyword_only && !std::exchange(starred, true)) items.push_back({"*"});
    items.push_back({to_string(argument)});
  }
  Pieces pieces = call_pieces(entry.name, std::move(items), ") -> ");
  pieces.push_back({results_to_string(entry.op->schema)});
  return pieces;
}

Pieces pieces_of(const api::Entity& entity) {
  if (!entity.is_callable()) return pieces_of(to_string(entity));
  Pieces items;
  for (const api::Parameter& parameter : entity.parameters) {
    const std::string text = to_string(parameter);
    items.push_back(
        {.text = text, .default_text = text.substr(to_string(api::Parameter{parameter.type, parameter.name}).size())});
  }
  const std::string tail = after_parameters(entity);
  const bool is_plain = tail.starts_with(" -> ");
  Pieces pieces = call_pieces(entity.name.text(), std::move(items), is_plain ? ") -> " : ")");
  pieces.push_back({is_plain ? tail.substr(4) : tail});
  return pieces;
}

Pieces pieces_of(const rules::Prototype& prototype) {
  if (prototype.result.empty()) return pieces_of(prototype.name);
  Pieces items;
  for (const std::string& parameter : prototype.parameters) items.push_back({parameter});
  return call_pieces(prototype.name + " " + prototype.result, std::move(items), ")");
}

/// ATen leaves defaults off some declarations, so one that only one side shows is no difference.
bool same_piece(const Piece& a, const Piece& b) {
  const auto value = [](std::string_view text) { return text == " = nullopt" ? " = {}" : text; };
  return without_suffix(a.text, a.default_text) == without_suffix(b.text, b.default_text) &&
         (a.default_text.empty() || b.default_text.empty() || value(a.default_text) == value(b.default_text));
}

}  // namespace

std::pair<Pieces, Pieces> mark_differences(const rules::Form& old_form, const rules::Form& new_form) {
  const auto split_up = [](const auto& form) { return pieces_of(form); };
  Pieces before = std::visit(split_up, old_form);
  Pieces after = std::visit(split_up, new_form);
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

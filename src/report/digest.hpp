#pragma once

#include <span>

#include "model.hpp"

// What matters most, and what is to be read as one. Every format takes its order and its groups from here.
namespace tora::report {

enum class Gravity : std::uint8_t { Error, Warning, Deprecation, Note, Waived };
Gravity gravity_of(const rules::Finding& finding);

/// Its cause, or one for the findings that come in bulk and need no reading one by one. Otherwise empty.
std::string_view shared_cause_of(const rules::Finding& finding);

/// The severity, or `waived`.
std::string_view level_of(const rules::Finding& finding);

/// The lower comes first.
struct Rank {
  enum class Reach : std::uint8_t { Source, Others, OnlyBinaries };

  bool follows = true;  ///< It is not about a whole release.
  Gravity gravity = Gravity::Error;
  bool passes = true;
  bool is_internal = false;
  Reach reach = Reach::Source;
  bool stays = true;  ///< It was not removed.
  int obscurity = 0;  ///< Lower for a name that more programs use.

  auto operator<=>(const Rank&) const = default;
};

struct Item {
  Item(const Row& of, const rules::Finding& found);

  const Row* row;
  const rules::Finding* finding;
  Rank rank;
};

/// Each once, in the order of the items: "argument-added, result-changed".
std::string rule_ids_of(std::span<const Item> items);

/// Some findings of one row. Or a group: many rows, each by a finding with the same cause.
struct Section {
  std::vector<Item> items;
  bool is_group = false;

  const Item& gravest() const;
  std::string headline() const;  ///< The name, or "116 operations".
  std::string status() const;
  std::string breaks() const;  ///< "schema, source (112 of them)"

  // Of a group.
  std::string explanation() const;  ///< The cause and the remedy.
  std::string waiver() const;
};

enum class Detail : std::uint8_t {
  Brief,    ///< With groups, and without the folded rows.
  Grouped,  ///< With groups.
  Each,
};

/// The findings of the selected rows, by rank. Among equals the larger comes first.
std::vector<Section> sections_of(const Model& model, Detail detail);

/// With its rows in the order of their sections, and then those that are in none.
Model in_order(Model model);

/// A history has a table of `rows`, between the groups that break something and the others.
struct Grid {
  std::vector<Section> before;
  std::vector<const Row*> rows;
  std::vector<Section> after;
  std::string omitted;  ///< A sentence, if some rows have no line.
};

Grid grid_of(const Model& model, bool verbose);

/// "12 errors on internal names (argument-added, symbol-changed); 184 notes (operator-added)"
std::string tally_of_cut(std::vector<Item> items);

/// Whether a change is nothing but a new deprecation.
bool is_only_deprecated(const Row& row);

}  // namespace tora::report

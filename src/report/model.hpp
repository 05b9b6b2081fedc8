#pragma once

#include <string>
#include <vector>

#include "tora/report/report.hpp"

// An audit, a diff and a history in one shape, so that each format is written once.
namespace tora::report {

using Facts = std::vector<std::pair<std::string, std::string>>;

struct Row {
  std::string name;
  std::string status;
  std::string category;
  std::string schema;
  std::string description;
  bool selected = true;  ///< Otherwise only the HTML page shows it.
  rules::Findings findings;
  Facts facts;
  std::vector<std::string> states;  ///< In a history, one for each release.
};

struct Model {
  std::string command;
  std::string title;
  Facts facts;
  std::string old_heading;
  std::string new_heading;
  std::vector<std::pair<std::string, std::size_t>> counts;
  std::vector<std::string> releases;  ///< Of a history.
  std::vector<Row> rows;
  std::vector<std::pair<std::string, std::vector<std::string>>> lists;  ///< Appendices: a heading and its lines.
  Facts conclusions;

  std::string summary() const;  ///< "3 verified, 1 missing"
};

Model model_of(const verify::Audit& audit);
Model model_of(const drift::Diff& diff, const catalog::Catalog& catalog);
Model model_of(const drift::History& history, const catalog::Catalog& catalog);

/// The C wrappers that came, went or got another name or prototype.
std::vector<targets::BindingChange> c_symbol_changes(const drift::OperatorChange& change);

/// The old node ID and the new, if they differ.
std::optional<std::pair<std::string, std::string>> id_migration(const drift::OperatorChange& change);

inline constexpr std::string_view grid_legend = "+ added   ~ changed   x removed   . unchanged";
std::string_view state_mark(std::string_view state);

}  // namespace tora::report

#pragma once

#include <string>
#include <vector>

#include "tora/report/report.hpp"
#include "tora/rules/change.hpp"

// An audit, a diff, a history and a check in one shape, so that each format is written once.
namespace tora::report {

using Facts = std::vector<std::pair<std::string, std::string>>;

/// A line of the user's.
struct Use {
  api::Site at;
  std::string text;

  std::string place() const;  ///< "ops.cpp:41:10"
};

struct Row {
  std::string name;
  std::string status;
  std::string category;
  std::string schema;
  std::string description;
  bool selected = true;  ///< Otherwise only the HTML page shows it.
  rules::Findings findings;
  Facts facts;
  std::vector<std::string> states;      ///< In a history, one for each release.
  bool leads = false;                   ///< It is about a whole release, so it comes first.
  std::string_view kind = "operation";  ///< Or that of an entity, `header` or `symbol`.
  bool is_internal = false;
  bool is_folded = false;               ///< An internal name of the API. In text, only `--verbose` gives it a line.
  std::optional<std::size_t> position;  ///< Among the operators or the API's names of the comparison.
  api::Location listed_at;              ///< In the user's own catalog.
  std::vector<Use> uses;
  std::vector<std::vector<check::Mend>> mends;  ///< In a check, those of each finding, in the order of their uses.

  /// The symbol by which a binary of the user's imports it, which tells overloads apart. Otherwise empty.
  std::string imported_symbol() const;
};

struct Appendix {
  std::string heading;
  std::vector<std::string> lines;
  std::string in_brief;        ///< If there is any, it stands for the lines in text that is not `--verbose`.
  rules::Audiences audiences;  ///< Whom it is for.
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
  std::vector<Appendix> lists;
  Facts conclusions;
  bool has_api = false;

  bool is_history() const { return command == "history"; }
  Facts facts_and_conclusions() const;
  std::string summary() const;  ///< "3 verified, 1 missing"
};

/// Whether `--audience` lets it through.
bool is_shown(const rules::Finding& finding, const Style& style);

/// Lists the C symbols and Rust functions that go or change, with those of tch-rs apart from Tora's additions.
void add_wrappers(Model& model, const drift::Diff& diff);

/// The functions for an audience that came, went or got another name or prototype.
std::vector<targets::BindingChange> prototype_changes(const drift::OperatorChange& change, std::string_view audience);
std::string prototype_changes_text(const drift::OperatorChange& change, std::string_view audience);

struct NodeMigration {
  std::string old_id;
  std::string new_id;
  std::vector<targets::KeyChange> ports;

  std::string ports_text() const;  ///< "'Grad' -> 'Grad Output', 'Gqa' is new"
};

/// Nothing unless its node has another ID or other labels.
std::optional<NodeMigration> id_migration(const drift::OperatorChange& change);

inline constexpr std::string_view grid_legend = "+ added   ~ changed   x removed   . unchanged";
std::string_view state_mark(std::string_view state);

/// A part of a signature or a schema, with the punctuation that follows it.
struct Piece {
  std::string text;
  std::string separator;
  std::string default_text;  ///< Of a C++ parameter, at the end of `text`.
  bool differs = false;
};

using Pieces = std::vector<Piece>;

/// Splits two forms into name, arguments and results, and marks the parts that they do not share.
std::pair<Pieces, Pieces> mark_differences(const rules::Form& old_form, const rules::Form& new_form);

/// In any format but JSON.
std::string render_model(const Model& model, const Project& project, const Style& style);

// Each is defined in the file of its name. JSON has more than the model holds, and takes its order from it.
std::string to_text(const Model& model, const Style& style);
std::string to_markdown(const Model& model);
std::string to_junit(const Model& model);
std::string to_sarif(const Model& model, const Project& project);
std::string to_html(const Model& model);
std::string to_json(const drift::Diff& diff, const Model& model, const Style& style);
std::string to_json(const drift::History& history, const Model& model, const Style& style);

}  // namespace tora::report

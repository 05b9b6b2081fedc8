#pragma once

#include <string>
#include <vector>

#include "tora/report/report.hpp"
#include "tora/rules/change.hpp"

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
  std::vector<std::string> states;      ///< In a history, one for each release.
  bool leads = false;                   ///< It is about a whole release, so it comes first.
  std::string_view kind = "operation";  ///< Or that of an entity, `header` or `symbol`.
  bool is_internal = false;             ///< Of the public API. Only `--verbose` gives it a line.
};

struct Appendix {
  std::string heading;
  std::vector<std::string> lines;
  std::string in_brief;  ///< If there is any, it stands for the lines in text that is not `--verbose`.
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

  std::string summary() const;  ///< "3 verified, 1 missing"
};

Model model_of(const verify::Audit& audit);
Model model_of(const drift::Diff& diff, const catalog::Catalog& catalog);
Model model_of(const drift::History& history, const catalog::Catalog& catalog);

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
/// A history of at most this many operations has a line for each.
inline constexpr std::size_t short_history = 100;
std::string_view state_mark(std::string_view state);

/// Findings that a reader should take as one.
struct Group {
  const rules::Finding* sample;
  std::vector<const Row*> rows;
  std::string headline() const;  ///< "116 operations"
};

/// The selected rows' findings, the most severe first: those with a shared cause in groups, and the rest by row.
struct Digest {
  std::vector<std::pair<const Row*, std::vector<const rules::Finding*>>> singles;
  std::vector<Group> groups;
};

Digest digest_of(const Model& model, bool grouped);

/// A comparison of two public APIs in a page: its thousands of findings as a few dozen topics, the gravest first.
struct Topic {
  const rules::Finding* sample;
  std::string title;
  std::string tally;               ///< "116 operators, 12 headers; breaks source, binary"
  std::vector<std::string> lines;  ///< Who is concerned, the best known first.
};

struct Overview {
  std::vector<Topic> topics;
  std::vector<std::string> folded;  ///< What has no line of its own, in sentences.
};

/// In no more than `height` lines, with a blank one and two of heading for each topic.
Overview overview_of(const Model& model, std::size_t height);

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
std::string render_model(const Model& model, const Style& style);

// Each is defined in the file of its name. JSON has more than the model holds.
std::string to_text(const Model& model, const Style& style);
std::string to_markdown(const Model& model);
std::string to_junit(const Model& model);
std::string to_sarif(const Model& model);
std::string to_html(const Model& model);
std::string to_json(const drift::Diff& diff);
std::string to_json(const drift::History& history);

}  // namespace tora::report

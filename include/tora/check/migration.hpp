#pragma once

#include <unordered_map>

#include "tora/check/graph.hpp"
#include "tora/drift/diff.hpp"
#include "tora/targets/counterparts.hpp"

// Taking the nodes of a saved graph to another release.
namespace tora::check {

/// What becomes of one node. With an obstacle, it stays as it is.
struct NodePlan {
  GraphNode node;
  std::string operation;  ///< Empty if neither release has the node.
  std::string new_id;
  bool is_gone = false;
  std::vector<std::pair<Label, std::string>> renamed;
  std::vector<std::pair<std::string, std::string>> pinned;  ///< An input's new label, and its old default as JSON.
  std::vector<std::string> obstacles;                       ///< Sentences that say what to do.
  std::vector<std::string> reminders;                       ///< The same, for what the user must do afterwards.

  bool changes() const;
  bool needs_a_hand() const { return !obstacles.empty() || !reminders.empty(); }

  /// What changes, or would without the obstacles, in sentences.
  std::string steps() const;
};

class Migrator {
 public:
  /// All three must outlive it.
  Migrator(const drift::Side& from, const drift::Side& to, const drift::Diff& diff);

  /// Takes the user's word, `OPERATION:OLD=NEW`, that a port keeps its meaning. Throws unless both releases have it.
  void accept_rename(const std::string& decision);

  NodePlan plan(const GraphNode& node) const;

  /// A sentence on a port that the graph names, and that its node has in neither release. Empty if there is none.
  std::string unknown_port_of(const GraphNode& node) const;

 private:
  NodePlan plan_upgrade(const GraphNode& node) const;
  std::string loss_of(const std::string& operation) const;

  const drift::Diff& m_diff;
  std::unordered_map<std::string, targets::Binding> m_old_by_id;
  std::unordered_map<std::string, targets::Binding> m_new_by_id;
  std::unordered_map<std::string, targets::Binding> m_new_by_name;
  std::unordered_map<std::string, targets::Renames> m_decided;  ///< By operation.
};

/// The remedy for `Migrator::unknown_port_of`.
inline constexpr const char* mend_the_label =
    "Correct the label, or name the files that the nodes are generated with as --ports and --catalog.";

struct Migration {
  std::string file;
  std::vector<NodePlan> plans;  ///< For each of its nodes.
  bool is_written = false;
};

/// `file` with the plans carried out, and every other byte as it was.
TextFile migrated(TextFile file, const std::vector<NodePlan>& plans);

}  // namespace tora::check

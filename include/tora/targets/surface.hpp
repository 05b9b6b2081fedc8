#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "tora/schema/source.hpp"

// What the users of a target depend on. A release breaks them exactly if its surface lacks something that the last had.
namespace tora::targets {

/// One way to reach an operator: a node, or a C function.
struct Binding {
  std::string name;    ///< A node ID or a symbol.
  std::string result;  ///< With `parameters`, the types of its prototype, if it has one.
  std::vector<std::string> parameters;
  std::shared_ptr<const schema::Operator> op;
  bool in_tch = false;  ///< Whether tch-rs has it too.

  // What users know each of the schema's arguments and results by, such as a label or a position. An argument that
  // they cannot pass has empty text.
  std::vector<std::string> inputs;
  std::vector<std::string> outputs;

  std::string prototype() const;  ///< `void(tensor*, tensor)`
};

/// The bindings of each operator, the main one first.
using Surface = std::map<std::string, std::vector<Binding>, std::less<>>;

struct BindingChange {
  enum class Kind : std::uint8_t {
    Added,
    Removed,
    Renamed,
    Changed,  ///< In its prototype.
    Rewired,  ///< It looks the same, but an input or an output is elsewhere, or no longer takes what it did.
  };

  Kind kind = Kind::Changed;
  Binding before;  ///< Without a name if it was added.
  Binding after;   ///< Without a name if it was removed.
};

std::string_view name_of(BindingChange::Kind kind);

/// The key of an input or an output, before and after. It is empty where there is no such one.
using KeyChange = std::pair<std::string, std::string>;

/// The keys that came, went or changed, those of the inputs first. Both bindings must exist.
std::vector<KeyChange> key_changes(const Binding& before, const Binding& after);

/// Compares the bindings of one operator in two releases.
std::vector<BindingChange> compare_bindings(const std::vector<Binding>& before, const std::vector<Binding>& after);

}  // namespace tora::targets

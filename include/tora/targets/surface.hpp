#pragma once

#include <map>
#include <memory>
#include <string>
#include <typeindex>
#include <unordered_map>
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

  /// The keys of the elements of each split argument, by its index. `inputs` has them joined by ", ".
  std::map<std::size_t, std::vector<std::string>> parts;

  /// The keys by which users pass this argument: one, or one for each element.
  std::vector<std::string> keys_of(std::size_t argument) const;

  std::string prototype() const;  ///< `void(tensor*, tensor)`
};

/// One release's schemas, with the plans that targets derive from them. The surfaces of all targets share it.
class Basis {
 public:
  explicit Basis(schema::Source source);
  Basis(const Basis&) = delete;
  Basis& operator=(const Basis&) = delete;

  const schema::Source& source() const { return m_source; }

  /// Null unless the source has a valid entry of this name.
  const schema::Entry* find(std::string_view name) const;

  /// `make(source())`, made only for the first target that asks. One thread may ask at a time.
  template <class Plan>
  const Plan& plan(Plan (*make)(const schema::Source&)) {
    std::shared_ptr<const void>& made = m_plans[typeid(Plan)];
    if (!made) made = std::make_shared<const Plan>(make(m_source));
    return *static_cast<const Plan*>(made.get());
  }

 private:
  schema::Source m_source;
  std::unordered_map<std::string_view, const schema::Entry*> m_entries;
  std::map<std::type_index, std::shared_ptr<const void>> m_plans;
};

/// The bindings that the operators of one source have where they verify. Each is made when it is asked for, since a
/// release leaves nearly all as they were.
class Surface {
 public:
  explicit Surface(std::shared_ptr<const Basis> basis) : m_basis(std::move(basis)) {}
  virtual ~Surface() = default;

  /// An operation's bindings, the main one first.
  std::vector<Binding> bindings_of(std::string_view operation) const;

  /// Whether the operation surely has the same ones in `other`, which the same target made.
  bool agrees_with(const Surface& other, std::string_view operation) const;

 private:
  virtual std::vector<Binding> bind(const schema::Entry& entry) const = 0;

  /// The names of its bindings, if those depend on other operators. All else must follow from its schema.
  virtual std::vector<std::string_view> contested_names(const schema::Entry& /*entry*/) const { return {}; }

  std::shared_ptr<const Basis> m_basis;
};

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

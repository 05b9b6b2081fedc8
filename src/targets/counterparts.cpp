#include "tora/targets/counterparts.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/support/text_file.hpp"
#include "tora/support/yaml.hpp"

namespace tora::targets {
namespace {

using PortNames = std::vector<std::string>;

std::map<std::string, Renames> read_known_renames() {
  const TextFile file = resource("config/renames.yaml");
  const yaml::Node document = yaml::parse(file);
  const yaml::Reader root(file, document);
  root.require_version(1);
  std::map<std::string, Renames> known;
  for (const yaml::Reader& operation : root.required("operations").members()) {
    for (const yaml::Reader& port : operation.members()) {
      known[operation.key()][port.key()] = port.string();
      known[operation.key()][port.string()] = port.key();
    }
  }
  return known;
}

Renames known_renames(const std::string& operation) {
  static const std::map<std::string, Renames> known = read_known_renames();
  const auto found = known.find(operation);
  return found != known.end() ? found->second : Renames();
}

PortNames argument_names(const schema::Schema& schema) {
  PortNames names(schema.arguments.size());
  std::ranges::transform(schema.arguments, names.begin(), &schema::Argument::name);
  return names;
}

PortNames result_names(const schema::Schema& schema) {
  PortNames names;
  names.reserve(schema.results.size());
  for (std::size_t i = 0; i < schema.results.size(); ++i) names.push_back(result_name(schema, i));
  return names;
}

/// The argument that a result is, since both have the mark `(a!)`.
std::optional<std::size_t> returned_argument(const schema::Schema& schema, std::size_t result) {
  const schema::Type& type = schema.results[result].type;
  for (std::size_t i = 0; type.writes() && i < schema.arguments.size(); ++i) {
    if (schema.arguments[i].type.alias == type.alias) return i;
  }
  return std::nullopt;
}

/// Pairs the old ports of one side of a node with the new ones. Of two claims on a port, the first wins.
class PortPairing {
 public:
  PortPairing(PortNames before, PortNames after)
      : m_before(std::move(before)), m_after(std::move(after)), m_found(m_before.size()) {}

  void pair(std::size_t was, std::size_t is) {
    if (is_free(was, is)) m_found[was].same = is;
  }

  void pair_names(const std::string& was, const std::string& is) {
    pair(static_cast<std::size_t>(std::ranges::find(m_before, was) - m_before.begin()),
         static_cast<std::size_t>(std::ranges::find(m_after, is) - m_after.begin()));
  }

  /// `items` are the old arguments or results. The name that Tora makes up for one proves nothing.
  template <class Item>
  void pair_by_name(const std::vector<Item>& items, const Renames& decided, const Renames& known) {
    for (const auto& [was, is] : decided) pair_names(was, is);
    for (const Item& item : items) pair_names(item.name, item.name);
    for (const auto& [was, is] : known) pair_names(was, is);
  }

  bool keeps_its_order() const {
    for (std::size_t i = 0; i < m_found.size(); ++i) {
      if (m_found[i].same.value_or(i) != i) return false;
    }
    return m_before.size() == m_after.size();
  }

  std::vector<Counterpart> result() const {
    std::vector<Counterpart> found = m_found;
    for (std::size_t i = 0; i < found.size(); ++i) {
      if (is_free(i, i)) found[i].maybe = i;
    }
    return found;
  }

 private:
  bool is_free(std::size_t was, std::size_t is) const {
    return was < m_before.size() && is < m_after.size() && !m_found[was].same &&
           std::ranges::count(m_found, std::optional(is), &Counterpart::same) == 0;
  }

  PortNames m_before;
  PortNames m_after;
  std::vector<Counterpart> m_found;
};

}  // namespace

std::string result_name(const schema::Schema& schema, std::size_t index) {
  if (!schema.results[index].name.empty()) return schema.results[index].name;
  std::string name = fmt::format("output_{}", index);
  while (std::ranges::find(schema.results, name, &schema::Result::name) != schema.results.end()) name += '_';
  return name;
}

std::optional<std::int64_t> default_of_element(const schema::Argument& argument, std::size_t element) {
  const auto* list =
      argument.default_value ? std::get_if<std::vector<std::int64_t>>(&argument.default_value->value) : nullptr;
  if (list == nullptr || (list->size() != argument.type.list_size() && list->size() != 1)) return std::nullopt;
  return list->size() == 1 ? list->front() : list->at(element);
}

Counterparts counterparts(const schema::Schema& before, const schema::Schema& after, const Renames& decided) {
  const Renames known = known_renames(before.name());
  PortPairing inputs(argument_names(before), argument_names(after));
  inputs.pair_by_name(before.arguments, decided, known);
  const std::vector<Counterpart> arguments = inputs.result();

  PortPairing outputs(result_names(before), result_names(after));
  outputs.pair_by_name(before.results, decided, known);
  for (std::size_t was = 0; was < before.results.size(); ++was) {
    const std::optional<std::size_t> returned = returned_argument(before, was);
    if (!returned || !arguments[*returned].same) continue;
    for (std::size_t is = 0; is < after.results.size(); ++is) {
      if (returned_argument(after, is) == arguments[*returned].same) outputs.pair(was, is);
    }
  }
  if (outputs.keeps_its_order()) {
    for (std::size_t i = 0; i < before.results.size(); ++i) {
      const bool are_other_arguments = returned_argument(before, i) && returned_argument(after, i);
      if (before.results[i].name.empty() && after.results[i].name.empty() && !are_other_arguments) outputs.pair(i, i);
    }
  }
  return {arguments, outputs.result()};
}

}  // namespace tora::targets

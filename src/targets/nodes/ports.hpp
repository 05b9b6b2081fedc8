#pragma once

#include <map>
#include <string>
#include <vector>

#include "tora/catalog/splits.hpp"
#include "tora/schema/source.hpp"
#include "tora/support/json.hpp"
#include "tora/support/text_file.hpp"

namespace tora::targets::nodes {

struct Port {
  std::string name;   ///< The argument's or the result's, `output_N`, or `stride_0` for an element.
  std::string label;  ///< Its key in saved graphs.
  std::string type;   ///< `Tensor` for `Data::TensorProperty`.
  std::string help;   ///< `alpha: Scalar = 1`

  std::size_t carried = 0;             ///< The index of its argument or result.
  std::optional<std::size_t> element;  ///< Its place in a split argument.
};

struct NodePorts {
  std::vector<Port> inputs;   ///< In the order of the arguments: one for each, or one for each element.
  std::vector<Port> outputs;  ///< One for each result, in order.
};

enum class Carries : std::uint8_t { One, List };

/// The port types that the bridge can convert to and from a schema type, the usual one first.
std::vector<std::string_view> port_types_for(schema::BaseType base, Carries carries);

/// The words of a label, unless the ports file has others.
std::string usual_words(const std::string& name);

/// " (optional,list)": what follows the words of a label.
std::string marks_of(const schema::Type& type, bool keyword_only);

/// A ports.yaml.
class PortRules {
 public:
  /// Strict, like the catalog's reader.
  explicit PortRules(const TextFile& file);

  const std::string& file() const { return m_file; }

  /// The operations that have labels of their own.
  std::vector<std::string> operations() const;

  /// The members that registry.json is to have beside Tora's own.
  const Json& for_registry() const { return m_for_registry; }

  /// `splits` are the catalog's, which beat this file's labels. Throws if either names a port that this node lacks, or
  /// gives two of its ports one label.
  NodePorts ports_of(const schema::Schema& schema, const catalog::Splits& splits = {}) const;

  /// The same, but it passes over what does not fit the node: the files may be written for another release.
  NodePorts ports_in_any_release(const schema::Schema& schema, const catalog::Splits& splits = {}) const;

  /// The error for the first element of a split that has the label of another input.
  std::optional<Error> label_clash_in(const schema::Schema& schema, const catalog::Splits& splits) const;

  /// A warning for each key under `labels:` or `registry:` that has no effect on the nodes of `source`.
  std::vector<std::string> unused_keys(const schema::Source& source) const;

 private:
  using Names = std::map<std::string, std::string, std::less<>>;
  struct Overrides {
    Names inputs;
    Names outputs;
    Place place;
    catalog::Splits splits;
  };

  static Overrides read_overrides(const yaml::Reader& node);
  catalog::Splits splits_of(const schema::Schema& schema, catalog::Splits of_catalog) const;
  Port port(const std::string& name, const schema::Type& type, bool keyword_only) const;
  void settle_labels(const schema::Schema& schema, std::vector<Port>& ports, Names Overrides::* side) const;

  std::string m_file;
  Names m_labels;
  Names m_types;
  std::map<std::string, Overrides, std::less<>> m_operations;
  Json m_for_registry = Json::object();
};

}  // namespace tora::targets::nodes

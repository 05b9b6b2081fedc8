#pragma once

#include <map>
#include <string>
#include <vector>

#include "tora/schema/schema.hpp"
#include "tora/support/text_file.hpp"

namespace tora::targets::nodes {

struct Port {
  std::string name;   ///< The argument's or the result's, or `output_N`.
  std::string label;  ///< Its key in saved graphs.
  std::string type;   ///< `Tensor` for `Data::TensorProperty`.
  std::string help;   ///< `alpha: Scalar = 1`
};

struct NodePorts {
  std::vector<Port> inputs;   ///< One for each argument, in order.
  std::vector<Port> outputs;  ///< One for each result, in order.
};

/// A ports.yaml.
class PortRules {
 public:
  /// Strict, like the catalog's reader.
  explicit PortRules(const TextFile& file);

  const std::string& file() const { return m_file; }

  /// The operations that have labels of their own.
  std::vector<std::string> operations() const;

  /// Throws if the file names a port that this node lacks, or gives two of its ports one label.
  NodePorts ports_of(const schema::Schema& schema) const;

  /// The same, but it passes over a port that the node lacks: the file may be written for another release.
  NodePorts ports_in_any_release(const schema::Schema& schema) const;

 private:
  using Names = std::map<std::string, std::string, std::less<>>;
  struct Overrides {
    Names inputs;
    Names outputs;
    Place place;
  };

  Port port(const std::string& name, const schema::Type& type, bool keyword_only) const;
  void settle_labels(const schema::Schema& schema, std::vector<Port>& ports, Names Overrides::* side) const;

  std::string m_file;
  Names m_labels;
  Names m_types;
  std::map<std::string, Overrides, std::less<>> m_operations;
};

}  // namespace tora::targets::nodes

#pragma once

#include <Helpers.hpp>
#include <map>

namespace tora::host {

using Processor = GF::Interfaces::Ext::IDataProcessor;

/// A run that failed. The message names the node, and the port at fault or else the values on all its ports.
class NodeError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct NodeType {
  Core::Uuid id;
  std::string_view name;
  std::string_view description;
  std::string_view operation;
  std::string_view schema;
  std::shared_ptr<Core::Object> (*create_instance)();
  Data::Properties (*create_metadata)();

  std::shared_ptr<Processor> create() const { return std::dynamic_pointer_cast<Processor>(create_instance()); }

  /// Runs a new instance and returns its outputs in the order of its ports. Throws a `NodeError`.
  std::vector<Data::Variant> run(const Data::Properties& inputs) const {
    const std::shared_ptr<Processor> node = create();
    const Data::Properties outputs;
    process(*node, inputs, outputs);
    std::vector<Data::Variant> results;
    for (const Data::Port& port : node->output_ports()) results.push_back(outputs.get(port));
    return results;
  }

  /// Runs an instance of this type. Throws a `NodeError`.
  void process(Processor& node, const Data::Properties& inputs, const Data::Properties& outputs) const {
    const auto subject = [&] { return "node " + std::string(operation) + ": "; };
    try {
      node.process(inputs, outputs);
    } catch (const Data::PortError& error) {
      throw NodeError(subject() + error.what());
    } catch (const std::exception& error) {
      const std::string_view what = error.what();  // libtorch appends a backtrace.
      std::string message = subject() + std::string(what.substr(0, what.find("\nException raised from")));
      for (const Processor::Input& input : node.input_ports()) {
        const Data::Variant* value = inputs.find(input.port.label);
        if (value != nullptr) message += "\n  port '" + std::string(input.port.label) + "' had " + value->describe();
      }
      throw NodeError(message);
    }
  }
};

/// A tensor spelled out, in row-major order.
struct Elements {
  /// As a dtype: a Python number, which is exact, and yields to the dtype of the tensors that it meets.
  static constexpr std::string_view scalar = "scalar";

  std::string dtype;
  std::vector<std::int64_t> shape;
  std::vector<Data::Variant> values;
};

/// What a host needs of an extension's tensor library, to put values in and read results out.
struct Backend {
  void (*check_device)(const std::string& device) = nullptr;  ///< Throws with the reason if it cannot be used.
  Data::TensorHandle (*make_tensor)(const Elements& elements, const std::string& device) = nullptr;
  Elements (*read_tensor)(const Data::TensorHandle& tensor) = nullptr;
};

/// The nodes of the loaded extensions, by ID.
class Registry {
 public:
  Backend backend;

  template <class Node>
  void add() {
    add(Node::implementation_id(), Node::name(), Node::description(), Node::operation(), Node::schema(),
        Node::create_instance, Node::create_metadata);
  }

  const std::map<Core::Uuid, NodeType>& nodes() const { return m_nodes; }

  /// By the operation's name or the ID; null if there is none.
  const NodeType* find(std::string_view key) const {
    for (const auto& [id, node] : m_nodes) {
      if (node.operation == key || (key.size() == 36 && id.to_string() == key)) return &node;
    }
    return nullptr;
  }

 private:
  TORA_SHARED_CODE void add(const Core::Uuid& id, std::string_view name, std::string_view description,
                            std::string_view operation, std::string_view schema,
                            std::shared_ptr<Core::Object> (*create_instance)(), Data::Properties (*create_metadata)()) {
    if (!m_nodes.try_emplace(id, NodeType{id, name, description, operation, schema, create_instance, create_metadata})
             .second) {
      throw std::logic_error("two nodes have the ID " + id.to_string());
    }
  }

  std::map<Core::Uuid, NodeType> m_nodes;
};

/// The one function that an extension exports, with C linkage.
using EntryPoint = void(Registry& registry);
inline constexpr const char* entry_point_name = "tora_register_extension";

}  // namespace tora::host

#pragma once

#include <optional>

#include "properties.hpp"

namespace GF::Interfaces::Ext {

/// A node, as the host sees it.
class IDataProcessor : public Core::Object {
 public:
  /// This host's own. The proprietary SDK has another.
  static constexpr Core::Uuid id{0x746f7261, 0x686f, 0x4374, {0x81, 0x70, 0x72, 0x6f, 0x63, 0x65, 0x73, 0x73}};

  struct Input {
    Data::Port port;
    bool optional = false;
    std::optional<Data::Variant> default_value;
  };

  TORA_SHARED_CODE IDataProcessor() = default;
  IDataProcessor(const IDataProcessor&) = delete;
  IDataProcessor& operator=(const IDataProcessor&) = delete;
  TORA_SHARED_CODE ~IDataProcessor() override = default;

  const std::vector<Input>& input_ports() const { return m_inputs; }
  const std::vector<Data::Port>& output_ports() const { return m_outputs; }
  virtual void process(const Data::Properties& inputs, const Data::Properties& outputs) = 0;

 protected:
  template <class P>
  void RegisterInput() {
    add_input(P::port, false, nullptr);
  }

  template <class P>
  void RegisterInput(const Data::Variant& default_value) {
    add_input(P::port, false, &default_value);
  }

  template <class P>
  void RegisterOptionalInput() {
    add_input(P::port, true, nullptr);
  }

  template <class P>
  void RegisterOutput() {
    add_output(P::port);
  }

  template <Data::Text Namespace>
  static void AddNamespace(Data::Properties& metadata) {
    metadata.set("namespace", Data::Variant(static_cast<const char*>(Namespace.characters)));
  }

 private:
  TORA_SHARED_CODE void add_input(const Data::Port& port, bool optional, const Data::Variant* default_value) {
    m_inputs.push_back({port, optional, default_value != nullptr ? std::optional(*default_value) : std::nullopt});
  }

  TORA_SHARED_CODE void add_output(const Data::Port& port) { m_outputs.push_back(port); }

  std::vector<Input> m_inputs;
  std::vector<Data::Port> m_outputs;
};

}  // namespace GF::Interfaces::Ext

namespace GF::Extensions::impl {

template <class Node>
class DataProcessorBridgeImpl : public Interfaces::Ext::IDataProcessor {
 public:
  void process(const Data::Properties& inputs, const Data::Properties& outputs) final {
    static_cast<Node*>(this)->Process(inputs, outputs);
  }
};

}  // namespace GF::Extensions::impl

#include "harness.hpp"

#include <algorithm>

#include "GeneratedProcessorsManifest.hpp"  // of the swapped nodes
#include "loader.hpp"

namespace proofs {
namespace {

using c10::IValue;
using Kind = c10::TypeKind;

template <class Enum>
Data::Variant member_name(const Members<Enum>& members, const IValue& code) {
  for (const auto& [member, name] : members) {
    if (static_cast<std::int64_t>(member) == code.toInt()) return Data::Variant(name);
  }
  throw std::logic_error("the test has no name for " + std::to_string(code.toInt()));
}

}  // namespace

const Registry& all_nodes() {
  static const Registry registry = tora::host::load_extension(ALL_NODES);
  return registry;
}

const Registry& swapped_nodes() {
  static const Registry registry = [] {
    Registry filled;
    GFExtensionsPyTorchGenerated::ForEachProcessor([&]<class Node>() { filled.add<Node>(); });
    return filled;
  }();
  return registry;
}

const NodeType& node_named(std::string_view operation) {
  const NodeType* node = all_nodes().find(operation);
  if (node == nullptr) throw std::logic_error("there is no node " + std::string(operation));
  return *node;
}

bool is_hand_written(std::string_view operation) {
  static const std::set<std::string_view> names{"_backward",
                                                "set_data",
                                                "data",
                                                "is_leaf",
                                                "output_nr",
                                                "_version",
                                                "requires_grad_",
                                                "retain_grad",
                                                "retains_grad",
                                                "conj",
                                                "contiguous",
                                                "is_floating_point",
                                                "is_complex",
                                                "is_conj",
                                                "_is_zerotensor",
                                                "is_neg",
                                                "is_signed",
                                                "is_inference",
                                                "size.int",
                                                "stride.int",
                                                "numel",
                                                "dim",
                                                "get_device",
                                                "storage_offset",
                                                "is_contiguous.memory_format"};  // The last five came after 2.10.
  return names.contains(operation);
}

Data::Variant port_value(const IValue& value, const c10::TypePtr& type) {
  using Data::Variant;
  if (value.isNone()) return {};
  switch (required_type(type)->kind()) {
    case Kind::ScalarTypeType: return member_name(dtypes, value);
    case Kind::LayoutType: return member_name(layouts, value);
    case Kind::MemoryFormatType: return member_name(formats, value);
    case Kind::QSchemeType: return Variant(c10::toString(value.toQScheme()));
    case Kind::FloatType: return Variant(value.toScalar().toDouble());
    default: break;
  }
  if (value.isList()) {
    Variant::List items;
    for (const IValue& item : value.toListRef())
      items.push_back(port_value(item, required_type(type)->containedType(0)));
    return Variant(items);
  }
  if (value.isTensor()) return value.toTensor().defined() ? Variant(tora::bridge::share(value.toTensor())) : Variant();
  if (value.isBool()) return Variant(value.toBool());
  if (value.isInt()) return Variant(value.toInt());
  if (value.isDouble()) return Variant(value.toDouble());
  if (value.isComplexDouble()) return Variant(static_cast<std::complex<double>>(value.toComplexDouble()));
  if (value.isString()) {
    // The dispatcher takes a Dimname as a qualified symbol, and a port as the bare name.
    const std::string_view qualifier = "dimname::";
    return Variant(value.toStringRef().substr(value.toStringRef().starts_with(qualifier) ? qualifier.size() : 0));
  }
  if (value.isDevice()) return Variant(value.toDevice().str());
  if (value.isGenerator()) return Variant(Data::Opaque{value.toGenerator()});
  return value.isStorage() ? Variant(Data::Opaque{value.toStorage()}) : Variant(Data::Opaque{value.toStream()});
}

Data::Properties inputs_for(const NodeType& node, const c10::FunctionSchema& schema,
                            const std::vector<std::optional<IValue>>& values) {
  const auto instance = node.create();
  if (instance->input_ports().size() != values.size() || instance->output_ports().size() != schema.returns().size()) {
    throw std::logic_error(std::string(node.operation) + " has the wrong number of ports");
  }
  Data::Properties inputs;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (const auto& value = values[i])
      inputs.set(instance->input_ports()[i].port.label, port_value(*value, schema.arguments()[i].real_type()));
  }
  return inputs;
}

bool same_values(const Data::Variant& a, const Data::Variant& b) {
  using Data::Variant;
  if (const auto* list = a.get_if<Variant::List>())
    return b.get_if<Variant::List>() != nullptr && std::ranges::equal(*list, *b.get_if<Variant::List>(), same_values);
  if (const auto* tensor = a.get_if<Data::TensorHandle>()) {
    return b.get_if<Data::TensorHandle>() != nullptr &&
           same_elements(tora::bridge::share(*tensor), tora::bridge::share(*b.get_if<Data::TensorHandle>()));
  }
  if (const auto* real = a.get_if<double>())
    return b.get_if<double>() != nullptr &&
           (*real == *b.get_if<double>() || (std::isnan(*real) && std::isnan(*b.get_if<double>())));
  if (const auto* number = a.get_if<std::complex<double>>())
    return b.get_if<std::complex<double>>() != nullptr && *number == *b.get_if<std::complex<double>>();
  return b.get_if<double>() == nullptr && a.describe() == b.describe();
}

}  // namespace proofs

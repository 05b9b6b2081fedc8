#pragma once

#include <Registry.hpp>
#include <bridge/tensors.hpp>
#include <set>

#include "oracle.hpp"

// The nodes, as the proofs load and call them.
namespace proofs {

using tora::host::NodeType;
using tora::host::Registry;

const Registry& all_nodes();

/// Nodes from a template that swaps `self` and `other`.
const Registry& swapped_nodes();

const NodeType& node_named(std::string_view operation);

/// Whether libtorch binds the operator by hand, so that its C++ function need not go through the dispatcher.
bool is_hand_written(std::string_view operation);

/// What a host would put on the port for this value.
Data::Variant port_value(const c10::IValue& value, const c10::TypePtr& type);

/// The node's inputs, in the order of its ports. One without a value stays unset.
Data::Properties inputs_for(const NodeType& node, const c10::FunctionSchema& schema,
                            const std::vector<std::optional<c10::IValue>>& values);

/// Tensors are compared as `same_elements` does.
bool same_values(const Data::Variant& a, const Data::Variant& b);

}  // namespace proofs

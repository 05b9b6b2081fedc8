#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

#include <Registry.hpp>
#include <bridge/tensors.hpp>
#include <functional>
#include <set>

// What the proofs share. All that they expect comes from libtorch's dispatcher, and none of it from Tora's IR.
namespace proofs {

using tora::host::NodeType;
using tora::host::Registry;

const Registry& all_nodes();

/// Nodes from a template that swaps `self` and `other`.
const Registry& swapped_nodes();

const NodeType& node_named(std::string_view operation);
c10::OperatorHandle operator_named(std::string_view operation);

/// Whether libtorch binds the operator by hand, so that its C++ function need not go through the dispatcher.
bool is_hand_written(std::string_view operation);

/// The type without its optional.
c10::TypePtr required_type(const c10::TypePtr& type);

/// A value that differs from that of every other position. Booleans cannot, so they spell out the position's bits
/// over `rounds` rounds.
c10::IValue distinct_value(const c10::Argument& argument, std::size_t position, std::size_t round);
inline constexpr std::size_t rounds = 6;

/// What a host would put on the port for this value.
Data::Variant port_value(const c10::IValue& value, const c10::TypePtr& type);

/// The node's inputs, in the order of its ports. One without a value stays unset.
Data::Properties inputs_for(const NodeType& node, const c10::FunctionSchema& schema,
                            const std::vector<std::optional<c10::IValue>>& values);

/// What a call asked of the dispatcher.
struct Dispatch {
  c10::OperatorName name;
  torch::jit::Stack arguments;
  bool below_autograd = false;
};

using Answer = std::function<torch::jit::Stack(const c10::FunctionSchema&)>;

/// Runs `call` with every kernel out of reach. An operator gives the results of `answer`, or throws if there is none.
std::vector<Dispatch> dispatches_of(const std::function<void()>& call, const Answer& answer = {});

/// What sets `dispatch` apart from that call of `op`, or an empty string.
std::string difference(const c10::OperatorHandle& op, const torch::jit::Stack& expected, const Dispatch& dispatch);

/// Runs `call` with every kernel out of reach, and says what is wrong unless it asks the dispatcher for exactly this
/// operator with exactly these arguments.
std::string check_dispatch(const c10::OperatorHandle& op, const torch::jit::Stack& expected,
                           const std::function<void()>& call);

/// Tensors are compared by type, shape and elements.
bool same_values(const Data::Variant& a, const Data::Variant& b);

/// Up to twenty of them, one a line.
std::string listed(const std::vector<std::string>& problems);

}  // namespace proofs

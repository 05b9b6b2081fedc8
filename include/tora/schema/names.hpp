#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tora/schema/schema.hpp"

// What an operator is known by: its name, the names near it, and the ID of its node.
namespace tora::schema {

/// `relu` for `aten::relu`, `at::relu` or `torch.ops.aten.relu.default`.
std::string_view plain_name(std::string_view spelling);

/// Whether PyTorch keeps the operator of this name for itself, as `_foreach_add`, `relu_backward` or
/// `mkl::_mkl_linear`.
bool is_internal(std::string_view name);

/// The name in `names` that a user who wrote `name` probably meant: a sibling overload or a near spelling.
std::string nearest_name(std::string_view name, const std::vector<std::string_view>& names);

/// A warning for each of the `names` in a user's `file` that is not `known`: it would otherwise do nothing, in silence.
std::vector<std::string> unknown_names(const std::string& file, const std::vector<std::string>& names,
                                       const std::vector<std::string_view>& known);

/// Whether PyTorch itself registers operators in this namespace, as in `aten` and `quantized`.
bool is_pytorchs_namespace(std::string_view name);

/// Why a release lacks an operator, and where its callers might go.
struct Loss {
  std::optional<BaseType> dropped_type;  ///< It went with a whole type, as the named-tensor ones did with `Dimname`.
  std::string nearest;
  std::string difference;  ///< How a call of `nearest` differs, as a sentence.
};

/// A `Loss` for each of the `lost` operators, judged by those that the release still has.
std::vector<Loss> explain_losses(const std::vector<const Schema*>& lost, const std::vector<const Schema*>& remaining);

/// What saved graphs know a node by. It must never change for a given schema: docs/nodes.md has the definition.
struct NodeId {
  std::array<std::uint8_t, 16> bytes{};

  std::string uuid() const;
  bool operator==(const NodeId&) const = default;
};

inline constexpr std::size_t node_id_length = 36;

/// Whether `text` has the shape of a node's ID, in lower case.
bool is_node_id(std::string_view text);

/// The text that is hashed: the schema without defaults, `*` or spaces between arguments.
std::string canonical_signature(const Schema& schema);

NodeId node_id(const Schema& schema);
std::string class_name(const Schema& schema, const NodeId& id);

}  // namespace tora::schema

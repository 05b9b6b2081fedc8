// The ID and the class name of an operator's node. Saved graphs hold these, so they must never change.
#include <algorithm>

#include "tora/schema/names.hpp"
#include "tora/support/hash.hpp"
#include "tora/support/text.hpp"

namespace tora::schema {

std::string NodeId::uuid() const {
  std::string text = to_hex(bytes);
  for (const std::size_t dash : {20U, 16U, 12U, 8U}) text.insert(dash, "-");
  return text;
}

bool is_node_id(std::string_view text) {
  const std::string_view shape = "00000000-0000-5000-0000-000000000000";
  return std::ranges::equal(text, shape, [](char c, char wanted) {
    return wanted == '0' ? contains("0123456789abcdef", {&c, 1}) : c == wanted;
  });
}

std::string canonical_signature(const Schema& schema) {
  const auto declaration = [](const Argument& argument) { return to_string(argument.type) + " " + argument.name; };
  return schema.name() + "(" + join(schema.arguments, ",", declaration) + ") -> " + results_to_string(schema);
}

NodeId node_id(const Schema& schema) {
  NodeId id;
  std::copy_n(sha1(canonical_signature(schema)).begin(), id.bytes.size(), id.bytes.begin());
  id.bytes[6] = static_cast<std::uint8_t>((id.bytes[6] & 0x0FU) | 0x50U);  // UUID version 5
  id.bytes[8] = static_cast<std::uint8_t>((id.bytes[8] & 0x3FU) | 0x80U);  // RFC 4122 variant
  return id;
}

std::string class_name(const Schema& schema, const NodeId& id) {
  return title_case(schema.name(), "") + "Processor_" + to_hex(id.bytes);
}

}  // namespace tora::schema

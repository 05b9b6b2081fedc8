#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>

// Values as MessagePack, for Tora's own workers and cache. A struct is the list of what `parts_of` ties together.
namespace tora::clang {

template <class Value>
concept HasParts = requires(Value& value) { parts_of(value); };

template <class Value>
std::string pack(const Value& value) {
  std::string bytes;
  nlohmann::json::to_msgpack(nlohmann::json(value), bytes);
  return bytes;
}

/// Throws unless `pack` of this very build wrote the bytes.
template <class Value>
Value unpack(std::string_view bytes) {
  return nlohmann::json::from_msgpack(bytes.begin(), bytes.end()).get<Value>();
}

}  // namespace tora::clang

template <tora::clang::HasParts Value>
struct nlohmann::adl_serializer<Value> {
  static void to_json(json& row, const Value& value) {
    row = json::array();
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): the parts are only read
    std::apply([&](const auto&... parts) { (row.emplace_back(parts), ...); }, parts_of(const_cast<Value&>(value)));
  }
  static void from_json(const json& row, Value& value) {
    std::size_t next = 0;
    std::apply([&](auto&... parts) { (row.at(next++).get_to(parts), ...); }, parts_of(value));
  }
};

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(json& item, const std::optional<Value>& value) { item = value ? json(*value) : json(); }
  static void from_json(const json& item, std::optional<Value>& value) {
    value = item.is_null() ? std::nullopt : std::optional(item.get<Value>());
  }
};

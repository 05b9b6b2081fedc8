#pragma once

#include <algorithm>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "variant.hpp"

namespace Data {

enum class PortType : std::uint8_t {
  Tensor,
  Numeric,
  Integral,
  Boolean,
  String,
  Enum,
  TensorList,
  NumericList,
  IntegralList,
  BooleanList,
  StringList,
  Device,
  Generator,
  Storage,
  Stream,
};

constexpr std::string_view name_of(PortType type) {
  constexpr auto names = std::to_array<std::string_view>({"Tensor", "Numeric", "Integral", "Boolean", "String", "Enum",
                                                          "TensorList", "NumericList", "IntegralList", "BooleanList",
                                                          "StringList", "Device", "Generator", "Storage", "Stream"});
  return names.at(static_cast<std::size_t>(type));
}

/// Whether a port of this type can hold the value. Any port can hold `None`; the node decides whether that will do.
inline bool holds(PortType type, const Variant& value) {
  const auto list_of = [&](PortType element) {
    const auto* list = value.get_if<Variant::List>();
    return list != nullptr && std::ranges::all_of(*list, [&](const Variant& item) { return holds(element, item); });
  };
  if (value.is_none()) return true;
  switch (type) {
    case PortType::Tensor: return value.get_if<TensorHandle>() != nullptr;
    case PortType::Integral: return value.get_if<std::int64_t>() != nullptr;
    case PortType::Boolean: return value.get_if<bool>() != nullptr;
    case PortType::Numeric:
      return value.get_if<std::int64_t>() != nullptr || value.get_if<double>() != nullptr ||
             value.get_if<bool>() != nullptr || value.get_if<std::complex<double>>() != nullptr;
    case PortType::String:
    case PortType::Enum:
    case PortType::Device: return value.get_if<std::string>() != nullptr;
    case PortType::TensorList: return list_of(PortType::Tensor);
    case PortType::NumericList: return list_of(PortType::Numeric);
    case PortType::IntegralList: return list_of(PortType::Integral);
    case PortType::BooleanList: return list_of(PortType::Boolean);
    case PortType::StringList: return list_of(PortType::String);
    default: return true;  // Only the extension knows what makes a generator, a storage or a stream.
  }
}

struct Port {
  PortType type;
  std::string_view label;  ///< Its key, in a `Properties` and in saved graphs.
  std::string_view help;
};

/// A value that is missing or will not do. Running a node adds that node's name.
class PortError : public std::runtime_error {
 public:
  PortError(const Port& port, const std::string& problem)
      : std::runtime_error("port '" + std::string(port.label) + "' (" + std::string(port.help) + ") " + problem) {}
};

/// A string literal as a template argument.
template <std::size_t Size>
struct Text {
  char characters[Size]{};  // NOLINT(*-avoid-c-arrays): far cheaper to compile than std::array, thousands of times over

  constexpr Text(const char (&literal)[Size]) {  // NOLINT(*-avoid-c-arrays,*-explicit-*)
    for (std::size_t i = 0; i < Size; ++i) characters[i] = literal[i];
  }
};

template <PortType Type, Text Label, Text Help>
struct Property {
  static constexpr Port port{
      Type, {Label.characters, sizeof Label.characters - 1}, {Help.characters, sizeof Help.characters - 1}};
};

template <Text Label, Text Help>
using TensorProperty = Property<PortType::Tensor, Label, Help>;
template <Text Label, Text Help>
using NumericProperty = Property<PortType::Numeric, Label, Help>;
template <Text Label, Text Help>
using IntegralProperty = Property<PortType::Integral, Label, Help>;
template <Text Label, Text Help>
using BooleanProperty = Property<PortType::Boolean, Label, Help>;
template <Text Label, Text Help>
using StringProperty = Property<PortType::String, Label, Help>;
template <Text Label, Text Help>
using EnumProperty = Property<PortType::Enum, Label, Help>;

/// Values by label. It is a shared handle: copies see the same values.
class Properties {
 public:
  TORA_SHARED_CODE Properties() : m_values(std::make_shared<Values>()) {}
  TORA_SHARED_CODE Properties(const Properties&) = default;
  Properties(Properties&&) noexcept = default;
  Properties& operator=(const Properties&) = default;
  Properties& operator=(Properties&&) noexcept = default;
  TORA_SHARED_CODE ~Properties() = default;

  template <class P>
  bool ContainsValue() const {
    return find(P::port.label) != nullptr;
  }

  /// Throws a `PortError` if the value is missing or of another type.
  template <class P>
  const Variant& Get() const {
    return get(P::port);
  }

  template <class P>
  void Set(Variant&& value) {
    set(P::port.label, std::move(value));
  }

  template <class P, class Value>
  void Set(const Value& value) {
    set(P::port.label, Variant(value));
  }

  TORA_SHARED_CODE const Variant* find(std::string_view label) const {
    for (const auto& [key, value] : *m_values) {
      if (key == label) return &value;
    }
    return nullptr;
  }

  TORA_SHARED_CODE const Variant& get(const Port& port) const {
    const Variant* value = find(port.label);
    if (value == nullptr) throw PortError(port, "has no value");
    if (!holds(port.type, *value))
      throw PortError(port, "is of type " + std::string(name_of(port.type)) + ", and cannot take " + value->describe());
    return *value;
  }

  TORA_SHARED_CODE void set(std::string_view label, Variant&& value) {
    for (auto& [key, held] : *m_values) {
      if (key != label) continue;
      held = std::move(value);
      return;
    }
    m_values->emplace_back(label, std::move(value));
  }

  void clear() { m_values->clear(); }

 private:
  // A node has a handful of ports, so a search is quicker than a hash.
  using Values = std::vector<std::pair<std::string, Variant>>;
  std::shared_ptr<Values> m_values;
};

}  // namespace Data

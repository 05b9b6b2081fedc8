#pragma once

#include <ATen/core/Generator.h>

#include <initializer_list>

#include "tensors.hpp"

// From libtorch's values to the host's.
namespace tora::bridge {

// These go by shape, since releases differ: an optional was once c10's own, and 2.13 has no Dimname.
template <class T>
concept OptionalLike = requires(const T& value) { value.has_value(); };
template <class T>
concept NameLike = requires(const T& value) { value.symbol(); };
template <class T>
concept TextLike = std::is_same_v<typename T::value_type, char>;

/// An undefined tensor is `None`.
template <class T>
TORA_SHARED_CODE Data::Variant to_variant(const T& value) {
  if constexpr (std::is_base_of_v<at::TensorBase, T>) {
    return value.defined() ? Data::Variant(share(value)) : Data::Variant();
  } else if constexpr (std::is_arithmetic_v<T>) {
    return Data::Variant(value);
  } else if constexpr (std::is_enum_v<T>) {
    return Data::Variant(name_of(value));
  } else if constexpr (std::is_same_v<T, at::Scalar>) {
    if (value.isBoolean()) return Data::Variant(value.toBool());
    if (value.isComplex()) return Data::Variant(static_cast<std::complex<double>>(value.toComplexDouble()));
    return value.isFloatingPoint() ? Data::Variant(value.toDouble()) : Data::Variant(value.toLong());
  } else if constexpr (std::is_same_v<T, c10::SymInt>) {
    return Data::Variant(value.guard_int(__FILE__, __LINE__));
  } else if constexpr (std::is_same_v<T, c10::SymBool>) {
    return Data::Variant(value.guard_bool(__FILE__, __LINE__));
  } else if constexpr (std::is_same_v<T, at::Device>) {
    return Data::Variant(value.str());
  } else if constexpr (std::is_same_v<T, at::Generator> || std::is_same_v<T, at::Storage> ||
                       std::is_same_v<T, at::Stream>) {
    return Data::Variant(Data::Opaque{value});
  } else if constexpr (OptionalLike<T>) {
    return value.has_value() ? to_variant(*value) : Data::Variant();
  } else if constexpr (NameLike<T>) {
    return Data::Variant(value.symbol().toUnqualString());
  } else if constexpr (TextLike<T>) {
    return Data::Variant(std::string(value.data(), value.size()));
  } else {
    Data::Variant::List items;
    items.reserve(value.size());
    for (const auto& item : value) items.push_back(to_variant<typename T::value_type>(item));
    return Data::Variant(std::move(items));
  }
}

/// The default of a list.
TORA_SHARED_CODE inline Data::Variant integers(std::initializer_list<std::int64_t> values) {
  return to_variant(values);
}

}  // namespace tora::bridge

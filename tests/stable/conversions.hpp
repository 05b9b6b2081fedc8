#pragma once

#include "calls.hpp"
#include "stable_ops.h"

// From the prover's values to those of the wrappers, and back.
using stable_ops::Device;
using stable_ops::Layout;
using stable_ops::MemoryFormat;
using stable_ops::ScalarType;
using stable_ops::Tensor;

template <class T>
struct From {
  static T plain(const Plain& value) {
    if constexpr (std::is_same_v<T, Tensor>) {
      AtenTensorHandle own = nullptr;
      aoti_torch_new_tensor_handle(static_cast<AtenTensorHandle>(value.tensor), &own);
      return Tensor(own);
    } else if constexpr (std::is_same_v<T, Device>) {
      return {static_cast<stable_ops::DeviceType>(value.integer), static_cast<int32_t>(value.real)};
    } else if constexpr (std::is_same_v<T, std::string>) {
      return value.text;
    } else if constexpr (std::is_same_v<T, double>) {
      return value.real;
    } else {
      return static_cast<T>(value.integer);
    }
  }
};

template <class T>
struct From<std::optional<T>> {
  static std::optional<T> plain(const Plain& value) {
    return value.kind == Plain::Kind::None ? std::nullopt : std::optional(From<T>::plain(value));
  }
};

template <class T>
struct From<std::vector<T>> {
  static std::vector<T> plain(const Plain& value) {
    std::vector<T> items;
    for (const Plain& item : value.items) items.push_back(From<T>::plain(item));
    return items;
  }
};

template <size_t N>
struct From<std::array<bool, N>> {
  static std::array<bool, N> plain(const Plain& value) {
    std::array<bool, N> items{};
    for (size_t i = 0; i < N; ++i) items[i] = value.items.at(i).integer != 0;
    return items;
  }
};

inline Plain plain(bool value) { return {Plain::Kind::Flag, value}; }
inline Plain plain(int64_t value) { return {Plain::Kind::Integer, value}; }
inline Plain plain(ScalarType value) { return plain(static_cast<int64_t>(value)); }
inline Plain plain(double value) { return {Plain::Kind::Real, 0, value}; }

inline Plain plain(const Tensor& value) {
  AtenTensorHandle own = nullptr;
  aoti_torch_new_tensor_handle(value.get(), &own);
  return {Plain::Kind::Tensor, 0, 0, "", own};
}

template <class T>
Plain plain(const std::vector<T>& items) {
  Plain list{Plain::Kind::List};
  for (const T& item : items) list.items.push_back(plain(item));
  return list;
}

template <class T>
std::vector<Plain> results(const T& value) {
  return {plain(value)};
}

template <class... T>
std::vector<Plain> results(const std::tuple<T...>& values) {
  return std::apply([](const T&... each) { return std::vector<Plain>{plain(each)...}; }, values);
}

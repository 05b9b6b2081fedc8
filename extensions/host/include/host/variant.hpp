#pragma once

#include <any>
#include <complex>
#include <concepts>
#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core.hpp"

namespace Data {

/// Where a tensor's elements are.
struct TensorView {
  void* data = nullptr;
  std::string dtype;  ///< `float32`
  std::vector<std::int64_t> shape;
  std::vector<std::int64_t> strides;  ///< In elements.
  std::string device = "cpu";
};

/// Owns a tensor's memory. The host and each extension derive their own, so a tensor crosses between them uncopied.
class TensorSource : public Core::Object {
 public:
  /// Throws for a tensor that is not one strided block.
  virtual TensorView view() const = 0;

  /// `float32[2, 3]`
  virtual std::string describe() const = 0;
};

using TensorHandle = std::shared_ptr<const TensorSource>;

/// A value that only an extension understands, such as a random generator.
struct Opaque {
  std::any value;
};

/// A value on a port. The empty one is `None`.
class Variant {
 public:
  using List = std::vector<Variant>;

  Variant() = default;
  TORA_SHARED_CODE explicit Variant(bool value) : m_value(value) {}
  template <std::integral Integer>
  TORA_SHARED_CODE explicit Variant(Integer value) : m_value(static_cast<std::int64_t>(value)) {}
  TORA_SHARED_CODE explicit Variant(double value) : m_value(value) {}
  explicit Variant(std::complex<double> value) : m_value(value) {}
  TORA_SHARED_CODE explicit Variant(const char* value) : m_value(std::string(value)) {}
  explicit Variant(std::string value) : m_value(std::move(value)) {}
  explicit Variant(TensorHandle value) : m_value(std::move(value)) {}
  explicit Variant(Opaque value) : m_value(std::move(value)) {}
  explicit Variant(List value) : m_value(std::move(value)) {}

  TORA_SHARED_CODE Variant(const Variant&) = default;
  Variant(Variant&&) noexcept = default;
  Variant& operator=(const Variant&) = default;
  Variant& operator=(Variant&&) noexcept = default;
  TORA_SHARED_CODE ~Variant() = default;

  bool is_none() const { return m_value.index() == 0; }

  /// Null unless it holds a `T`.
  template <class T>
  const T* get_if() const {
    return std::get_if<T>(&m_value);
  }

  /// For messages: `3`, `"tanh"`, `float32[2, 3]`.
  std::string describe() const {
    if (const auto* truth = get_if<bool>()) return *truth ? "true" : "false";
    if (const auto* integer = get_if<std::int64_t>()) return std::to_string(*integer);
    if (const auto* text = get_if<std::string>()) return '"' + *text + '"';
    if (const auto* tensor = get_if<TensorHandle>()) return *tensor ? (*tensor)->describe() : "a null tensor";
    if (const auto* real = get_if<double>()) {
      std::array<char, 32> digits{};
      std::snprintf(digits.data(), digits.size(), "%g", *real);
      return digits.data();
    }
    if (const auto* list = get_if<List>()) {
      std::string text;
      for (const Variant& item : *list) text += (text.empty() ? "" : ", ") + item.describe();
      return "[" + text + "]";
    }
    if (get_if<Opaque>() != nullptr) return "an opaque value";
    return is_none() ? "None" : "a complex number";
  }

 private:
  std::variant<std::monostate, bool, std::int64_t, double, std::complex<double>, std::string, TensorHandle, Opaque,
               List>
      m_value;
};

}  // namespace Data

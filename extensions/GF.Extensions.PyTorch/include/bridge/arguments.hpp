#pragma once

#include <ATen/Context.h>
#include <ATen/core/IListRef.h>
#include <ATen/core/List.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "results.hpp"

// From the host's values to libtorch's.
namespace tora::bridge {

template <class T>
const T& expect(const Data::Variant& value, const char* what) {
  const T* held = value.get_if<T>();
  if (held == nullptr) throw std::invalid_argument(std::string("expected ") + what);
  return *held;
}

template <class T>
const T* opaque_if(const Data::Variant& value) {
  const auto* opaque = value.get_if<Data::Opaque>();
  return opaque != nullptr ? std::any_cast<T>(&opaque->value) : nullptr;
}

inline at::Tensor tensor_from(const Data::Variant& value) {
  const auto& tensor = expect<Data::TensorHandle>(value, "a tensor");
  if (!tensor) throw std::invalid_argument("expected a tensor");
  return share(tensor);
}

inline at::Scalar scalar_from(const Data::Variant& value) {
  if (const auto* integer = value.get_if<std::int64_t>()) return *integer;
  if (const auto* truth = value.get_if<bool>()) return *truth;
  if (const auto* number = value.get_if<std::complex<double>>()) return c10::complex<double>(*number);
  return expect<double>(value, "a number");
}

/// A Numeric port may carry an integer as a whole double. Nothing is rounded or cut.
template <class Integer>
Integer integer_from(const Data::Variant& value) {
  const auto* real = value.get_if<double>();
  const bool whole = real != nullptr && std::trunc(*real) == *real && std::abs(*real) < 0x1p63;
  const std::int64_t integer = whole ? static_cast<std::int64_t>(*real) : expect<std::int64_t>(value, "a whole number");
  if (!std::in_range<Integer>(integer)) throw std::invalid_argument("the number is out of range");
  return static_cast<Integer>(integer);
}

/// A generator, a seed for a new one on the CPU, or a list of a device and a seed.
inline at::Generator generator_from(const Data::Variant& value) {
  if (const auto* generator = opaque_if<at::Generator>(value)) return *generator;
  const auto* pair = value.get_if<Data::Variant::List>();
  const bool placed = pair != nullptr && pair->size() == 2;
  const auto seed =
      static_cast<std::uint64_t>(expect<std::int64_t>(placed ? (*pair)[1] : value, "a generator or a seed"));
  at::Generator generator =
      at::globalContext()
          .defaultGenerator(at::Device(placed ? expect<std::string>((*pair)[0], "a device") : "cpu"))
          .clone();
  generator.set_current_seed(seed);
  return generator;
}

template <class T>
T value_from(const Data::Variant& value) {
  if constexpr (std::is_base_of_v<at::TensorBase, T>) {
    return tensor_from(value);
  } else if constexpr (std::is_same_v<T, at::Scalar>) {
    return scalar_from(value);
  } else if constexpr (std::is_same_v<T, bool>) {
    return expect<bool>(value, "true or false");
  } else if constexpr (std::is_integral_v<T>) {
    return integer_from<T>(value);
  } else if constexpr (std::is_same_v<T, double>) {
    return value.get_if<std::int64_t>() != nullptr ? static_cast<double>(*value.get_if<std::int64_t>())
                                                   : expect<double>(value, "a real number");
  } else if constexpr (std::is_enum_v<T>) {
    return member_named<T>(expect<std::string>(value, "a name"));
  } else if constexpr (std::is_same_v<T, at::Device>) {
    return at::Device(expect<std::string>(value, "a device such as cpu or cuda:0"));
  } else if constexpr (std::is_same_v<T, at::Generator>) {
    return generator_from(value);
  } else if constexpr (std::is_same_v<T, at::Storage>) {
    return opaque_if<T>(value) != nullptr ? *opaque_if<T>(value) : tensor_from(value).storage();
  } else if constexpr (std::is_same_v<T, at::Stream>) {
    return opaque_if<T>(value) != nullptr ? *opaque_if<T>(value)
                                          : at::Stream(at::Stream::DEFAULT, value_from<at::Device>(value));
  } else if constexpr (NameLike<T>) {
    using Symbol = decltype(std::declval<T>().symbol());
    const auto& name = expect<std::string>(value, "a dimension's name");
    return name == "*" ? T::wildcard() : T::fromSymbol(Symbol::dimname(name));
  } else {
    return T(integer_from<std::int64_t>(value));  // SymInt
  }
}

/// Owns what a `T` needs for the length of a call, and gives the `T`.
template <class T>
struct Holder {
  T held;

  explicit Holder(const Data::Variant& value) : held(value_from<T>(value)) {}
  T& get() { return held; }
};

template <TextLike T>
struct Holder<T> {
  std::string held;

  explicit Holder(const Data::Variant& value) : held(expect<std::string>(value, "text")) {}
  T get() const { return T(held.data(), held.size()); }
};

template <OptionalLike T>
struct Holder<T> {
  std::optional<Holder<std::remove_cvref_t<decltype(*std::declval<T&>())>>> inner;
  T held;

  explicit Holder(const Data::Variant& value) {
    if (!value.is_none()) held = T(inner.emplace(value).get());
  }
  T& get() { return held; }
};

template <class Element>
struct Holder<c10::ArrayRef<Element>> {
  std::vector<Element> held;

  explicit Holder(const Data::Variant& value) {
    const auto& items = expect<Data::Variant::List>(value, "a list");
    held.reserve(items.size());
    for (const Data::Variant& item : items) held.push_back(value_from<Element>(item));
  }
  c10::ArrayRef<Element> get() const { return held; }
};

template <class Element>
struct Holder<c10::IListRef<Element>> {
  Holder<c10::ArrayRef<Element>> elements;
  c10::IListRef<Element> held;

  explicit Holder(const Data::Variant& value) : elements(value), held(elements.get()) {}
  c10::IListRef<Element>& get() { return held; }
};

template <class Element>
struct Holder<c10::List<Element>> {
  c10::List<Element> held;

  explicit Holder(const Data::Variant& value) {
    for (const Data::Variant& item : expect<Data::Variant::List>(value, "a list"))
      held.push_back(Holder<Element>(item).get());
  }
  c10::List<Element>& get() { return held; }
};

template <std::size_t Size>
struct Holder<std::array<bool, Size>> {
  std::array<bool, Size> held{};

  explicit Holder(const Data::Variant& value) {
    const auto& items = expect<Data::Variant::List>(value, "a list");
    if (items.size() != Size) throw std::invalid_argument("expected " + std::to_string(Size) + " values");
    std::ranges::transform(items, held.begin(), value_from<bool>);
  }
  std::array<bool, Size>& get() { return held; }
};

/// The value for an argument, and the port to blame for it.
struct Input {
  const Data::Port& port;
  const Data::Variant& value;
};

template <class P>
Input input(const Data::Properties& inputs) {
  return {P::port, inputs.Get<P>()};
}

template <class P>
Input input(const Data::Properties& inputs, const Data::Variant& default_value) {
  return {P::port, inputs.ContainsValue<P>() ? inputs.Get<P>() : default_value};
}

inline const Data::Variant none;

template <class P>
Input optional_input(const Data::Properties& inputs) {
  return input<P>(inputs, none);
}

/// One argument of a call. `*argument` has exactly the type `Declared`, so the call can reach no other overload.
template <class Declared>
class Argument {
 public:
  TORA_SHARED_CODE explicit Argument(Input given) try : m_holder(given.value) {
  } catch (const std::exception& error) {
    const std::string problem = error.what();
    throw Data::PortError(given.port,
                          "cannot take " + given.value.describe() + ": " + problem.substr(0, problem.find('\n')));
  }
  Argument(const Argument&) = delete;
  Argument& operator=(const Argument&) = delete;
  TORA_SHARED_CODE ~Argument() = default;

  Declared operator*() { return m_holder.get(); }

 private:
  Holder<std::remove_cvref_t<Declared>> m_holder;
};

}  // namespace tora::bridge

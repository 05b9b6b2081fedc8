#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>

// Keeps a function that every node calls out of each of them, which is most of what makes thousands of nodes build
// fast.
#ifdef _MSC_VER
#define TORA_SHARED_CODE __declspec(noinline)
#else
#define TORA_SHARED_CODE __attribute__((noinline))
#endif

namespace Core {

class Uuid {
 public:
  constexpr Uuid(std::uint32_t low, std::uint16_t middle, std::uint16_t high, std::array<std::uint8_t, 8> rest)
      : m_low(low), m_middle(middle), m_high(high), m_rest(rest) {}

  std::string to_string() const {
    std::array<char, 37> text{};
    std::snprintf(text.data(), text.size(), "%08x-%04x-%04x-%02x%02x-%02x%02x%02x%02x%02x%02x", m_low, m_middle, m_high,
                  m_rest[0], m_rest[1], m_rest[2], m_rest[3], m_rest[4], m_rest[5], m_rest[6], m_rest[7]);
    return text.data();
  }

  auto operator<=>(const Uuid&) const = default;

 private:
  std::uint32_t m_low;
  std::uint16_t m_middle;
  std::uint16_t m_high;
  std::array<std::uint8_t, 8> m_rest;
};

class Object {
 public:
  Object() = default;
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  virtual ~Object() = default;
};

/// A shared owner of an object.
class ObjectHandle {
 public:
  TORA_SHARED_CODE explicit ObjectHandle(Object* object) : m_object(object) {}
  ObjectHandle(const ObjectHandle&) = default;
  ObjectHandle& operator=(const ObjectHandle&) = default;
  TORA_SHARED_CODE ~ObjectHandle() = default;

  /// Null if the object is no `Interface`.
  template <class Interface>
  TORA_SHARED_CODE std::shared_ptr<Interface> as() const {
    return std::dynamic_pointer_cast<Interface>(m_object);
  }

 private:
  std::shared_ptr<Object> m_object;
};

template <class Class>
ObjectHandle make_base_obj() {
  return ObjectHandle(new Class);
}

namespace interfaces {

template <class Interface>
struct interface_id_storage {
  static constexpr Uuid value = Interface::id;
};

}  // namespace interfaces
}  // namespace Core

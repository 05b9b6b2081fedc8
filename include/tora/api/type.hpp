#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tora::api {

/// A canonical C++ type as a tree. What has no such form, like a function pointer, is one leaf with its spelling.
struct CppType {
  enum class Reference : std::uint8_t { None, Lvalue, Rvalue };

  std::string name;
  std::vector<CppType> arguments;  ///< Of a template. A number is a leaf.
  bool is_const = false;
  Reference reference = Reference::None;

  /// The name without libtorch's or the standard library's namespace.
  std::string_view short_name() const;
  CppType decayed() const { return {name, arguments}; }
  bool is_mutable_reference() const { return reference == Reference::Lvalue && !is_const; }

  bool operator==(const CppType&) const = default;
};

/// Reads clang's spelling of a canonical type, or that of `to_string`.
CppType parse_cpp_type(std::string_view spelling);

/// A spelling that compiles.
std::string to_string(const CppType& type);

/// A spelling to read, with no namespaces: `const optional<Tensor>&`.
std::string to_short_string(const CppType& type);

/// Equality across releases, which move types between `c10`, `std` and `torch::headeronly`.
bool equivalent(const CppType& a, const CppType& b);

}  // namespace tora::api

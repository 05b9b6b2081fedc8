#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tora::api {

/// A canonical C++ type as a tree. Integers are named by their width on the release's platform, such as `int64_t`.
struct Type {
  enum class Kind : std::uint8_t {
    Named,      ///< `arguments` are those of a template. A number among them is named by its digits.
    Pointer,    ///< To `arguments[0]`.
    Array,      ///< Of `arguments[0]`. `name` is the length, if there is one.
    Function,   ///< `arguments` are the result, then the parameters.
    Dependent,  ///< In a template: a parameter, as `T0` for the first and `U0` for a member's first, or what has one.
  };
  enum class Reference : std::uint8_t { None, Lvalue, Rvalue };

  std::string name;
  std::vector<Type> arguments;
  Kind kind = Kind::Named;
  bool is_const = false;
  bool is_volatile = false;
  Reference reference = Reference::None;

  /// The name without libtorch's or the standard library's namespace.
  std::string_view short_name() const;
  Type decayed() const { return {name, arguments, kind}; }
  bool is_dependent() const;  ///< In any part.
  bool is_mutable_reference() const { return reference == Reference::Lvalue && !is_const; }

  bool operator==(const Type&) const = default;
};

/// An instance of a template as people write it: without the allocator and other arguments that nobody gives.
Type instance_of(std::string name, std::vector<Type> arguments);
Type derived_from(Type inner, Type::Kind kind);

/// A spelling that compiles.
std::string to_string(const Type& type);

/// A spelling to read, with no namespaces: `const optional<Tensor>&`.
std::string to_short_string(const Type& type);

/// The reverse of `to_string`, for the types in a snapshot or in a demangled symbol. Text that it cannot read becomes
/// one name.
Type read_type(std::string_view spelling);

/// Equality across releases, which move types between `c10`, `std` and `torch::headeronly`.
bool equivalent(const Type& a, const Type& b);

}  // namespace tora::api

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tora/api/type.hpp"

namespace tora::api {

struct QualifiedName {
  std::string scope;  ///< `at::Tensor`; empty for the global one.
  std::string leaf;   ///< `add`

  static QualifiedName of(std::string_view text);
  std::string text() const { return scope.empty() ? leaf : scope + "::" + leaf; }
  bool operator==(const QualifiedName&) const = default;
};

struct Location {
  std::string file;      ///< A header as an #include names it, or a file as the user did.
  std::size_t line = 0;  ///< 0 if it is not known.

  std::string text() const { return line == 0 ? file : file + ":" + std::to_string(line); }
  bool operator==(const Location&) const = default;
};

struct Parameter {
  Type type;
  std::string name;
  std::string default_text;  ///< As the header has it; empty for none.

  bool operator==(const Parameter&) const = default;
};

enum class Access : std::uint8_t { Public, Protected, Private };

/// A set of what a declaration says besides its types. Snapshots hold these numbers.
using Qualifiers = unsigned;
namespace qualifier {
inline constexpr Qualifiers member = 1U << 0U;  ///< Of a class.
inline constexpr Qualifiers constructor = 1U << 1U;
inline constexpr Qualifiers converts = 1U << 2U;   ///< A constructor or a conversion that is not explicit.
inline constexpr Qualifiers on_const = 1U << 3U;   ///< A `const` method.
inline constexpr Qualifiers on_rvalue = 1U << 4U;  ///< A method with `&&`.
inline constexpr Qualifiers new_slot = 1U << 5U;   ///< A virtual function that overrides none.
inline constexpr Qualifiers pure = 1U << 6U;
inline constexpr Qualifiers final = 1U << 7U;
inline constexpr Qualifiers deleted = 1U << 8U;
inline constexpr Qualifiers defined = 1U << 9U;  ///< In the headers, so that no binary imports it.
inline constexpr Qualifiers variadic = 1U << 10U;
inline constexpr Qualifiers generic = 1U << 11U;     ///< A template, or a macro with parameters.
inline constexpr Qualifiers unscoped = 1U << 12U;    ///< An enumeration whose names are also its scope's.
inline constexpr Qualifiers borrowed = 1U << 13U;    ///< An alias that is a using-declaration.
inline constexpr Qualifiers incomplete = 1U << 14U;  ///< A class that is only declared.
}  // namespace qualifier

/// Something that the headers declare, or that a schema implies. The index of operators has only functions and
/// methods, and none of the members after `deprecation`.
struct Entity {
  /// A static member or a constructor is a function: a call of it has no receiver. Snapshots hold these numbers.
  enum class Kind : std::uint8_t {
    Function,
    Method,
    Class,
    Field,
    Enum,
    Enumerator,
    Alias,
    Variable,
    Macro,
    Namespace
  };

  QualifiedName name;  ///< Without template arguments or inline namespaces.
  Kind kind = Kind::Function;
  Type result;  ///< Or the type of a field or a variable, what an alias names, or what underlies an enumeration.
  std::vector<Parameter> parameters;  ///< Without a method's receiver. Those of a macro, class or alias have no types.
  Location at;
  std::optional<std::string> deprecation;

  Access access = Access::Public;
  Qualifiers qualifiers = 0;
  std::vector<Type> bases;  ///< Those of a class that are not private, or the namespaces that a namespace uses.
  std::optional<std::int64_t> number;  ///< A type's size in bytes, a field's offset in bits, an enumerator's value.
  std::string body;                    ///< Of a macro with parameters.

  bool is_method() const { return kind == Kind::Method; }
  bool is_callable() const { return kind == Kind::Function || kind == Kind::Method; }
  bool is_type() const { return kind == Kind::Class || kind == Kind::Enum; }
  bool has(Qualifiers any) const { return (qualifiers & any) != 0; }
  std::size_t required_parameters() const;
  bool operator==(const Entity&) const = default;
};

/// `function`, `method`, `class`, `field`, `enum`, `enumerator`, `alias`, `variable` or `macro`
std::string_view kind_of(const Entity& entity);

/// `at::relu(const Tensor& self) -> Tensor`, `class at::Tensor`, `c10::DispatchKey::CPU = 49`
std::string to_string(const Entity& entity);
std::string to_string(const Parameter& parameter);

/// What follows the parameters of a function in `to_string`: ` const -> Tensor`.
std::string after_parameters(const Entity& function);

}  // namespace tora::api

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// The typed form of a `func:` line. It names no C++ type.
namespace tora::schema {

enum class BaseType : std::uint8_t {
  Tensor,
  Scalar,
  Int,
  SymInt,
  Float,
  Bool,
  SymBool,
  Str,
  ScalarType,
  Layout,
  MemoryFormat,
  QScheme,
  Device,
  DeviceIndex,
  Generator,
  Storage,
  Stream,
  Dimname,
  DimVector,
  GraphModule,
  Class,  ///< One that is registered with TorchScript.
  Other,  ///< One that only the dispatcher has, and that is known by its text: `Any`, `Dict(str, t)`, `Tensor[](a!)`.
};

std::string_view name_of(BaseType type);
std::optional<BaseType> base_type_named(std::string_view name);

/// The mark in `Tensor(a!)` or `Tensor(a -> *)`.
struct Alias {
  std::string set;
  bool writes = false;
  std::string set_after;

  bool operator==(const Alias&) const = default;
};

/// A base type, wrapped from the inside out: `Tensor?[]` is a list of optional tensors.
struct Type {
  struct Wrapper {
    enum class Kind : std::uint8_t { Optional, List };
    Kind kind = Kind::Optional;
    unsigned size = 0;  ///< Of a list with a fixed length.

    bool operator==(const Wrapper&) const = default;
  };

  BaseType base = BaseType::Tensor;
  std::optional<Alias> alias;
  std::vector<Wrapper> wrappers;
  std::string spelling;  ///< Of a `Class`, as in `__torch__.torch.classes.ns.Name`, or of an `Other`.

  bool is(BaseType type) const { return base == type && wrappers.empty(); }
  bool is_optional() const { return !wrappers.empty() && wrappers.back().kind == Wrapper::Kind::Optional; }
  bool is_list() const;        ///< Optional or not.
  unsigned list_size() const;  ///< 0 unless it is fixed.
  bool writes() const { return alias && alias->writes; }

  Type inner() const;  ///< Without the outermost wrapper.
  Type required() const { return is_optional() ? inner() : *this; }
  Type shape() const;  ///< Without the alias mark and the list length.

  bool operator==(const Type&) const = default;
};

/// Whether every value of `narrow` is one of `wide`. Alias marks and list lengths do not count, nor does `Sym`.
bool is_subtype(const Type& narrow, const Type& wide);

/// A member of an enumeration, such as `contiguous_format`.
struct Constant {
  std::string name;

  bool operator==(const Constant&) const = default;
};

struct Default;

/// A list of anything but plain integers.
struct Items {
  std::vector<Default> items;

  bool operator==(const Items& other) const;
};

/// `std::monostate` is `None`.
using Value =
    std::variant<std::monostate, bool, std::int64_t, double, std::string, Constant, std::vector<std::int64_t>, Items>;

struct Default {
  Value value;  ///< As the dispatcher has it: `int[2] x=1` gives [1, 1], and `float p=2` gives 2.0.
  std::string text;

  bool is_none() const { return std::holds_alternative<std::monostate>(value); }
  bool operator==(const Default&) const = default;
};

struct Argument {
  Type type;
  std::string name;
  std::optional<Default> default_value;
  bool keyword_only = false;

  bool is_out() const { return keyword_only && type.writes(); }
  bool operator==(const Argument&) const = default;
};

struct Result {
  Type type;
  std::string name;  ///< May be empty.

  bool operator==(const Result&) const = default;
};

struct Schema {
  std::string base;      ///< `add_` in `add_.Tensor`.
  std::string overload;  ///< May be empty.
  std::vector<Argument> arguments;
  std::vector<Result> results;
  bool parenthesized = false;  ///< Whether the results are written in parentheses.

  std::string space;  ///< `myops` in `myops::add`. Empty for ATen.

  std::string name() const {
    return (space.empty() ? base : space + "::" + base) + (overload.empty() ? "" : "." + overload);
  }

  /// The base name shared with the in-place counterpart: `add` for `add_`, `__and__` for `__iand__`.
  std::string family() const;

  bool is_in_place() const { return family() != base; }
  bool is_out() const;
  bool is_backward() const;
  bool is_internal() const { return base.starts_with('_') || is_backward(); }
  bool writes() const;

  /// The index of the argument `Tensor self`, which is the receiver of a method.
  std::optional<std::size_t> self() const;

  bool operator==(const Schema&) const = default;
};

/// The index of `dtype` where the four tensor options stand in a row.
std::optional<std::size_t> options_start(const std::vector<Argument>& arguments);

/// The part of a full name before the overload.
std::string_view base_name(std::string_view name);

std::string to_string(const Alias& alias);
std::string to_string(const Type& type);
std::string to_string(const Argument& argument);
std::string to_string(const Result& result);
std::string results_to_string(const Schema& schema);
std::string to_string(const Schema& schema);

struct ParseFailure {
  std::size_t column = 0;  ///< From 1, within the schema's text.
  std::string message;
};

/// Parses the text of a `func:`. It takes all of torchgen's grammar, and for a schema that names its namespace, that
/// of the dispatcher.
std::variant<Schema, ParseFailure> parse_schema(std::string_view text);

}  // namespace tora::schema

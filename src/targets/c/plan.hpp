#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tora/schema/source.hpp"

// The symbols and prototypes of the C target. They follow from the schemas alone, so a selection never changes them.
namespace tora::targets::c {

struct Parameter {
  enum class Role : std::uint8_t {
    Value,    ///< A whole argument, or the number in an optional one.
    Data,     ///< The elements of a list, or the bytes of a text.
    Length,   ///< How many of those there are.
    Null,     ///< Whether an optional number is absent.
    Tensors,  ///< `out__`
    Result,   ///< Where another result goes.
  };

  std::string type;  ///< `int64_t*`
  std::string name;
  Role role = Role::Value;
  std::size_t carried = 0;  ///< The index of the argument, or of the result if the role is `Result`.

  /// Whether the wrapper writes results through it. Such parameters come first.
  bool takes_results() const { return role == Role::Tensors || role == Role::Result; }
};

struct Wrapper {
  /// How one of the schema's arguments arrives.
  struct Argument {
    enum class Way : std::uint8_t { Own, LeftOut, OptionsKind, OptionsDevice };
    Way way = Way::Own;
    std::size_t parameter = 0;  ///< The first of those that carry it.
  };

  std::string symbol;
  std::string result = "void";
  std::vector<Parameter> parameters;
  std::vector<Argument> arguments;    ///< In the schema's order.
  std::vector<std::size_t> left_out;  ///< Indices of the arguments that get their default.
  std::size_t tensor_slots = 0;       ///< The length of `out__`.
  std::vector<std::string> slots;     ///< Where each result goes, unless it is returned.
  bool is_classic = false;            ///< It keeps to the forms that tch-rs has.
  bool in_tch = false;                ///< tch-rs has it, or would for this release. The others are Tora's additions.

  std::string declaration() const;  ///< `void atg_relu(tensor* out__, tensor self)`
};

struct Planned {
  std::vector<Wrapper> wrappers;  ///< The main one, then its `_ex` twin if it leaves an argument out.
  std::string problem;            ///< Why there is none.
};

/// One of tch-rs's wrappers for a `Tensor` method that is no operator.
struct Method {
  Wrapper wrapper;
  schema::Schema schema;
  std::string method;
  std::string takes;  ///< The C++ type of the method's first parameter, if it has one.
};

struct Plan {
  std::map<std::string, Planned, std::less<>> operations;
  std::vector<Method> methods;
};

/// `source` should have the `autogen:` variants, since they take part in the naming.
Plan plan_for(const schema::Source& source);

/// What a wrapper may leave out of its prototype.
struct Omissions {
  bool scalars = false;  ///< A `Scalar` with a default.
  bool options = false;  ///< All four tensor options, rather than only the layout and the pinning.
};

/// The wrapper that tch-rs would have, without its symbol, if tch-rs's conventions cover the schema.
std::optional<Wrapper> classic_wrapper(const schema::Schema& schema, Omissions omissions);

/// The wrapper that takes every argument. The schema must have no `c_problem`.
Wrapper full_wrapper(const schema::Schema& schema);

/// Why C cannot express the schema at all, or an empty string.
std::string c_problem(const schema::Schema& schema);

}  // namespace tora::targets::c

#pragma once

#include <unordered_map>

#include "../c/plan.hpp"

// The functions of `Tensor` that call the C wrappers. Like those, they follow from the schemas alone.
namespace tora::targets::rust {

struct Parameter {
  std::string name;
  std::string type;
  std::size_t argument = 0;  ///< Its index in the schema.
};

/// One function of `Tensor`, with its twin that panics.
struct Function {
  std::string problem;  ///< Why there is none.

  std::string name;  ///< `f_relu`
  std::string panicking_name;
  std::string generics;               ///< With their brackets.
  std::optional<Parameter> receiver;  ///< Its type is `&self` or `&mut self`.
  std::vector<Parameter> parameters;
  std::string result;  ///< Without the `Result` around it.

  std::vector<std::string> before;     ///< Statements.
  std::vector<std::string> arguments;  ///< Of the C wrapper.
  std::vector<std::string> after;      ///< Statements, which find what the wrapper returned in `result__`.
  std::string value;

  std::string parameter_list() const;
};

/// For each wrapper of a C plan.
using Plan = std::unordered_map<const c::Wrapper*, Function>;

/// A comparison of two releases needs only the names and the types, which take a fraction of the time.
enum class Detail : std::uint8_t { Types, Whole };

Plan plan_for(const c::Plan& wrappers, const schema::Source& source, Detail detail = Detail::Whole);

/// The function without its names. `mutates` is whether its receiver is `&mut self`.
Function function_for(const c::Wrapper& wrapper, const schema::Schema& schema, bool mutates, Detail detail);

/// `atg_relu(out__: *mut *mut C_tensor, self_: *mut C_tensor)`
std::string foreign_declaration(const c::Wrapper& wrapper);

std::string snake_case(std::string_view name);  ///< In lower case, and without two underscores in a row.
bool is_keyword(std::string_view word);

}  // namespace tora::targets::rust

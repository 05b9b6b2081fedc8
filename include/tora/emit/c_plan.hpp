#pragma once

#include <map>
#include <string>
#include <vector>

#include "tora/schema/source.hpp"

// The symbols and prototypes of the C target. They follow from the schemas alone, so a selection never changes them.
namespace tora::emit {

struct CParameter {
  std::string type;  ///< `int64_t*`
  std::string name;
};

struct CWrapper {
  /// How one of the schema's arguments arrives.
  struct Argument {
    enum class Way : std::uint8_t { Own, LeftOut, OptionsKind, OptionsDevice };
    Way way = Way::Own;
    std::size_t parameter = 0;  ///< The first of those that carry it.
  };

  std::string symbol;
  std::string result = "void";
  std::vector<CParameter> parameters;
  std::vector<Argument> arguments;    ///< In the schema's order.
  std::vector<std::size_t> left_out;  ///< Indices of the arguments that get their default.
  std::size_t tensor_slots = 0;       ///< The length of `out__`.
  std::vector<std::string> slots;     ///< Where each result goes, unless it is returned.

  std::string declaration() const;  ///< `void atg_relu(tensor* out__, tensor self)`
  std::string prototype() const;    ///< `void(tensor*, tensor)`
};

struct COperation {
  std::vector<CWrapper> wrappers;  ///< The main one, then its `_ex` twin if it leaves an argument out.
  std::string problem;             ///< Why there is none.
};

/// One of tch-rs's wrappers for a `Tensor` method that is no operator.
struct CMethod {
  CWrapper wrapper;
  schema::Schema schema;
  std::string method;
  std::string takes;     ///< The C++ type of the method's first parameter, if it has one.
  std::string left_out;  ///< Why it is not emitted; empty exactly when it is.
};

struct CPlan {
  std::map<std::string, COperation, std::less<>> operations;
  std::vector<CMethod> methods;
};

/// `source` should have the `autogen:` variants, since they take part in the naming.
CPlan plan_c(const schema::Source& source);

}  // namespace tora::emit

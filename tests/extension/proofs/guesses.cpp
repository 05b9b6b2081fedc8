#include "guesses.hpp"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/empty.h>

#include <algorithm>

namespace proofs {
namespace {

struct Recipe {
  std::size_t rank = 0;
  bool integral = false;
  std::int64_t integer = 0;
  std::size_t list_length = 0;
  bool tuned = false;  ///< Indices, masks and outs get their own kind of tensor.
  at::Device device;
};

bool name_has(const c10::Argument& argument, std::initializer_list<const char*> parts) {
  return std::ranges::any_of(parts, [&](const char* part) { return argument.name().find(part) != std::string::npos; });
}

at::Tensor guess_tensor(const c10::Argument& argument, std::size_t position, const Recipe& recipe) {
  const bool index = recipe.tuned && name_has(argument, {"ind", "offsets", "pivots"});
  const bool mask = recipe.tuned && name_has(argument, {"mask", "condition"});
  const auto options = at::TensorOptions(recipe.integral || index ? at::kLong : at::kFloat).device(recipe.device);
  if (recipe.tuned && argument.is_out()) return at::empty({0}, options);
  // The values differ by position, so that a swap shows in the result.
  const at::Tensor counting =
      at::arange(std::int64_t{1} << recipe.rank, at::kLong).view(std::vector<std::int64_t>(recipe.rank, 2));
  if (index || mask) return counting.remainder(2).to(mask ? options.dtype(at::kBool) : options, false, true);
  const at::Tensor values = counting.mul(3).add(static_cast<std::int64_t>(position) * 2).remainder(7).add(1);
  return (recipe.integral ? values : values.div(8)).to(options, false, true);
}

c10::IValue guess_value(const c10::Argument& argument, const c10::TypePtr& type, std::size_t position,
                        const Recipe& recipe) {
  using Kind = c10::TypeKind;
  switch (type->kind()) {
    case Kind::OptionalType:
      return type->containedType(0)->kind() == Kind::TensorType ? guess_tensor(argument, position, recipe)
                                                                : c10::IValue();
    case Kind::TensorType: return guess_tensor(argument, position, recipe);
    case Kind::NumberType: return static_cast<std::int64_t>(position) + 1;
    case Kind::IntType:
    case Kind::SymIntType:
      return recipe.tuned && name_has(argument, {"dim", "padding"}) ? std::int64_t{0} : recipe.integer;
    case Kind::FloatType: return 0.5;
    case Kind::BoolType: return false;
    case Kind::StringType: return "sum";
    case Kind::ScalarTypeType: return at::kFloat;
    case Kind::LayoutType: return at::kStrided;
    case Kind::MemoryFormatType: return at::MemoryFormat::Contiguous;
    case Kind::DeviceObjType: return recipe.device;
    case Kind::StorageType: return guess_tensor(argument, position, recipe).storage();
    case Kind::ListType: {
      const c10::TypePtr element = type->containedType(0);
      const bool integers = element->kind() == Kind::IntType || element->kind() == Kind::SymIntType;
      c10::impl::GenericList list(integers ? c10::IntType::get() : element);
      const std::size_t length = argument.N() ? static_cast<std::size_t>(*argument.N()) : recipe.list_length;
      for (std::size_t i = 0; i < length; ++i) list.push_back(guess_value(argument, element, position + i, recipe));
      return list;
    }
    default: throw std::invalid_argument("no guess for " + type->str());
  }
}

}  // namespace

torch::jit::Stack guess_arguments(const c10::FunctionSchema& schema, std::size_t guess, at::Device device) {
  const std::size_t rank = std::array<std::size_t, 4>{2, 1, 3, 4}.at(guess % 4);
  const Recipe recipe{rank,
                      guess / 4 % 2 == 1,
                      guess / 8 % 2 == 0 ? 1 : 2,
                      std::array<std::size_t, 3>{1, 2, rank}.at(guess / 16 % 3),
                      guess < guesses / 2,
                      device};
  torch::jit::Stack stack;
  for (const c10::Argument& argument : schema.arguments()) {
    if (required_type(argument.real_type())->kind() == c10::TypeKind::DeviceObjType) {
      stack.emplace_back(device);
    } else if (const auto& value = argument.default_value()) {
      const bool real = required_type(argument.real_type())->kind() == c10::TypeKind::FloatType && value->isInt();
      stack.push_back(real ? c10::IValue(static_cast<double>(value->toInt())) : *value);
    } else {
      stack.push_back(guess_value(argument, argument.real_type(), stack.size(), recipe));
    }
  }
  return stack;
}

}  // namespace proofs

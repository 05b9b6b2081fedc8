#include "evaluation.hpp"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/rand.h>
#include <ATen/ops/scalar_tensor.h>
#include <ATen/ops/stack.h>

#include "guesses.hpp"

namespace proofs {
namespace {

/// Lists are untyped until they are passed.
c10::IValue untyped_list(const torch::jit::Stack& items) {
  c10::impl::GenericList list(c10::AnyType::get());
  for (const c10::IValue& item : items) list.push_back(item);
  return list;
}

/// One value stands for a list of `length` of it.
c10::IValue passed_as(const c10::TypePtr& declared, const c10::IValue& value, std::size_t length) {
  if (value.isNone()) return value;
  const c10::TypePtr type = required_type(declared);
  if (type->kind() == c10::TypeKind::FloatType) return value.toScalar().toDouble();
  if (type->kind() != c10::TypeKind::ListType) return value;
  const c10::TypePtr element = type->containedType(0);
  c10::impl::GenericList list(element->kind() == c10::TypeKind::SymIntType ? c10::IntType::get() : element);
  for (const c10::IValue& item : value.isList() ? value.toListRef().vec() : torch::jit::Stack(length, value))
    list.push_back(passed_as(element, item, 1));
  return list;
}

at::Tensor as_tensor(const c10::IValue& value) {
  if (value.isTensor()) return value.toTensor();
  if (!value.isList()) return at::scalar_tensor(value.toScalar(), at::kDouble);
  std::vector<at::Tensor> rows;
  for (const c10::IValue& item : value.toListRef()) rows.push_back(as_tensor(item));
  return at::stack(rows);
}

template <class Enum>
std::optional<Enum> member_called(const Members<Enum>& members, const std::string& word) {
  for (const auto& [member, name] : members) {
    if (word == name) return member;
  }
  return std::nullopt;
}

class Evaluation {
 public:
  Evaluation(const Definitions& definitions, Values& kept, at::Device device)
      : definitions_(definitions), kept_(kept), device_(device) {}

  /// `values` are the first arguments. The others are looked up only if `by_name` is set.
  torch::jit::Stack completed(const c10::FunctionSchema& schema, torch::jit::Stack values, bool by_name) {
    for (std::size_t i = 0; i < schema.arguments().size(); ++i) {
      const c10::Argument& argument = schema.arguments()[i];
      if (i == values.size()) {
        values.push_back(by_name && definitions_.contains(argument.name()) ? defined(argument.name())
                                                                           : left_out(schema, i));
      }
      values[i] = passed_as(argument.real_type(), values[i], static_cast<std::size_t>(argument.N().value_or(1)));
    }
    return values;
  }

 private:
  c10::IValue left_out(const c10::FunctionSchema& schema, std::size_t position) const {
    const c10::Argument& argument = schema.arguments()[position];
    if (required_type(argument.real_type())->kind() == c10::TypeKind::DeviceObjType) return device_;
    if (argument.default_value()) return *argument.default_value();
    if (argument.real_type()->kind() == c10::TypeKind::OptionalType) return {};
    return guess_arguments(schema, 0, device_)[position];
  }

  c10::IValue defined(const std::string& name) {
    if (!values_.contains(name)) values_.emplace(name, value_of(definitions_.at(name)));
    return values_.at(name);
  }

  c10::IValue value_of(const Expression& expression) {
    switch (expression.form) {
      case Expression::Form::Word: return value_of_word(expression.word);
      case Expression::Form::Text: return expression.word;
      case Expression::Form::List: return untyped_list(values_of(expression.parts));
      case Expression::Form::Call: return result_of(expression.word, expression.parts);
      case Expression::Form::Item: return value_of(expression.parts[0]).toList().get(std::stoul(expression.word));
    }
    throw std::logic_error("an expression has no form");
  }

  torch::jit::Stack values_of(c10::ArrayRef<Expression> expressions) {
    torch::jit::Stack values;
    for (const Expression& expression : expressions) values.push_back(value_of(expression));
    return values;
  }

  c10::IValue value_of_word(const std::string& word) {
    if (definitions_.contains(word)) return defined(word);
    if (word == "none") return {};
    if (word == "true" || word == "false") return word == "true";
    if (const auto dtype = member_called(dtypes, word)) return *dtype;
    if (const auto layout = member_called(layouts, word)) return *layout;
    if (word.find_first_not_of("-.0123456789") != std::string::npos) throw std::runtime_error(word + " is not defined");
    if (word.find('.') != std::string::npos) return std::stod(word);
    return static_cast<std::int64_t>(std::stoll(word));
  }

  c10::IValue result_of(const std::string& callee, c10::ArrayRef<Expression> parts) {
    if (callee == "once") {
      const std::string& name = parts.at(0).word;
      // It is made each time all the same, so that the values after it do not depend on whether one was kept.
      return kept_.try_emplace(name, defined(name)).first->second;
    }
    const bool by_name = !parts.empty() && parts.back().word == "...";
    torch::jit::Stack stack = values_of(parts.slice(0, parts.size() - (by_name ? 1 : 0)));
    if (callee == "f") {
      std::vector<std::int64_t> sizes;
      for (const c10::IValue& size : stack) sizes.push_back(size.toInt());
      return at::rand(sizes, generator_).to(device_);
    }
    if (const auto dtype = member_called(dtypes, callee)) return as_tensor(stack.at(0)).to(device_, *dtype);
    const c10::OperatorHandle op = operator_named(callee);
    stack = completed(op.schema(), std::move(stack), by_name);
    op.callBoxed(stack);
    return stack.size() == 1 ? stack[0] : untyped_list(stack);
  }

  const Definitions& definitions_;
  Values& kept_;
  at::Device device_;
  at::Generator generator_ = at::detail::createCPUGenerator(1);
  Values values_;
};

}  // namespace

torch::jit::Stack evaluate_arguments(const c10::FunctionSchema& schema, const Definitions& definitions, Values& kept,
                                     at::Device device) {
  return Evaluation(definitions, kept, device).completed(schema, {}, true);
}

}  // namespace proofs

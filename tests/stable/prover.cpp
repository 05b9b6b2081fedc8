// prover [OPERATION]...: holds each call of a wrapper against the dispatcher, but for those of these operations.
#include <algorithm>
#include <iostream>
#include <list>
#include <set>

#include "calls.hpp"
#include "guesses.hpp"
#include "search.hpp"

namespace proofs {
namespace {

using c10::IValue;
using torch::jit::Stack;
using Watched = std::vector<c10::weak_intrusive_ptr<c10::TensorImpl, c10::UndefinedTensorImpl>>;

/// A handle of the stable ABI is the address of a tensor.
Plain lent(const IValue& value, std::list<at::Tensor>& handles) {
  using enum Plain::Kind;
  if (value.isTensor()) return {Tensor, 0, 0, "", &handles.emplace_back(value.toTensor())};
  if (value.isBool()) return {Flag, value.toBool() ? 1 : 0};
  if (value.isInt()) return {Integer, value.toInt()};
  if (value.isDouble()) return {Real, 0, value.toDouble()};
  if (value.isString()) return {Text, 0, 0, value.toStringRef()};
  if (value.isDevice())
    return {Device, static_cast<std::int64_t>(value.toDevice().type()), static_cast<double>(value.toDevice().index())};
  Plain list{value.isList() ? List : None};
  for (const IValue& item : value.isList() ? value.toListRef() : c10::ArrayRef<IValue>())
    list.items.push_back(lent(item, handles));
  return list;
}

IValue taken(const Plain& value) {
  if (value.kind == Plain::Kind::Tensor) return *std::unique_ptr<at::Tensor>(static_cast<at::Tensor*>(value.tensor));
  if (value.kind == Plain::Kind::Flag) return value.integer != 0;
  if (value.kind == Plain::Kind::Real) return value.real;
  if (value.kind == Plain::Kind::Integer) return value.integer;
  c10::impl::GenericList list(c10::AnyType::get());
  for (const Plain& item : value.items) list.push_back(taken(item));
  return list;
}

Stack through_wrapper(const Call& call, const Stack& arguments) {
  std::list<at::Tensor> handles;
  std::vector<Plain> plain;
  for (const IValue& argument : arguments) plain.push_back(lent(argument, handles));
  Stack results;
  for (const Plain& result : call.run(plain)) results.push_back(taken(result));
  return results;
}

/// With None or the default where the call gives no value. A later schema may have more arguments than it knows.
Stack as_given(const Call& call, const c10::FunctionSchema& schema, Stack values) {
  const std::string_view given = call.given;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (i >= given.size() || given[i] == 'd') values[i] = schema.arguments()[i].default_value().value();
    if (i < given.size() && given[i] == 'n') values[i] = IValue();
  }
  return values;
}

void watch(c10::ArrayRef<IValue> values, Watched& watched) {
  for (const IValue& value : values) {
    if (value.isTensor() && value.toTensor().defined()) watched.emplace_back(value.toTensor().getIntrusivePtr());
    if (value.isList()) watch(value.toListRef(), watched);
  }
}

std::ptrdiff_t alive_among(const Watched& watched) {
  return std::ranges::count_if(watched, [](const auto& tensor) { return !tensor.expired(); });
}

/// The interception throws, so this is the path of an error too.
std::string dispatch_problem(const Call& call, std::size_t round) {
  const c10::OperatorHandle op = operator_named(call.operation);
  Stack expected;
  for (const c10::Argument& argument : op.schema().arguments()) {
    const bool is_value = expected.size() < std::strlen(call.given) && call.given[expected.size()] == 'v';
    IValue& value = expected.emplace_back(is_value ? distinct_value(argument, expected.size(), round) : IValue());
    const bool is_dtype = required_type(argument.real_type())->kind() == c10::TypeKind::ScalarTypeType;
    if (is_value && is_dtype && c10::isQIntType(value.toScalarType()))
      value = at::kUInt16;  // The ABI has no such types.
    if (round == rounds && argument.real_type()->kind() == c10::TypeKind::OptionalType) value = IValue();
  }
  expected = as_given(call, op.schema(), std::move(expected));
  const std::string problem = check_dispatch(op, expected, [&] { through_wrapper(call, expected); });
  Watched watched;
  watch(std::exchange(expected, {}), watched);
  return problem.empty() && alive_among(watched) != 0 ? "leaks an argument when it fails" : problem;
}

bool same(const IValue& a, const IValue& b) {
  if (a.isList()) return b.isList() && std::ranges::equal(a.toListRef(), b.toListRef(), same);
  if (a.isTensor() && b.isTensor())
    return a.toTensor().defined() ? b.toTensor().defined() && same_elements(a.toTensor(), b.toTensor())
                                  : !b.toTensor().defined();
  return a.tagKind() == b.tagKind() &&
         (a == b || (a.isDouble() && std::isnan(a.toDouble()) && std::isnan(b.toDouble())));
}

/// The results, then the arguments as the call left them.
Stack observed(const Call& call, std::size_t guess, bool is_wrapped, Watched& watched) {
  const c10::OperatorHandle op = operator_named(call.operation);
  const Stack arguments = as_given(call, op.schema(), guess_arguments(op.schema(), guess, at::kCPU));
  Stack stack = arguments;
  reseed();
  is_wrapped ? void(stack = through_wrapper(call, arguments)) : op.callBoxed(stack);
  stack.insert(stack.end(), arguments.begin(), arguments.end());
  watch(stack, watched);
  return stack;
}

Outcome try_guess(const Call& call, std::size_t guess) {
  Watched of_boxed;
  Watched of_wrapper;
  Watched others;
  Stack expected;
  const auto agrees = [&](bool is_wrapped, Watched& watched) {
    return std::ranges::equal(expected, observed(call, guess, is_wrapped, watched), same);
  };
  try {
    // A kernel that reads out of bounds does not even agree with itself.
    expected = observed(call, guess, false, others);
    if (!agrees(false, of_boxed)) return Outcome::NotRun;
  } catch (const std::exception&) {
    return Outcome::NotRun;
  }
  try {
    if (!agrees(true, of_wrapper)) return agrees(false, others) ? Outcome::Different : Outcome::NotRun;
    return alive_among(of_wrapper) <= alive_among(of_boxed) ? Outcome::Equal : Outcome::Different;
  } catch (const std::exception&) {
    return Outcome::Different;
  }
}

}  // namespace
}  // namespace proofs

int main(int count, char** words) {
  using namespace proofs;
  // Each failure would have its trace worked out.
  c10::SetStackTraceFetcher(std::function<std::string()>([] { return ""; }));
  const std::set<std::string> left_out(words + 1, words + count);
  std::vector<const Call*> chosen;
  std::vector<const Call*> first_of_each;
  std::vector<std::string> names;
  for (const Call* call = calls; call->operation != nullptr; ++call) {
    if (left_out.contains(call->operation)) continue;
    chosen.push_back(call);
    if (names.empty() || names.back() != call->operation)
      names.emplace_back(first_of_each.emplace_back(call)->operation);
  }
  const Tally tally =
      search(names, guesses, [&](std::size_t i, std::size_t guess) { return try_guess(*first_of_each[i], guess); });
  for (const std::string& difference : tally.different) std::cout << "problem\t" << difference << "\n";
  for (const Call* call : chosen) {
    std::string problem;
    for (std::size_t round = 0; round <= rounds && problem.empty(); ++round) problem = dispatch_problem(*call, round);
    std::ranges::replace(problem, '\n', ' ');
    if (!problem.empty()) std::cout << "problem\t" << call->operation << " " << call->given << " " << problem << "\n";
  }
  std::cout << "operations\t" << names.size() << "\ncalls\t" << chosen.size() << "\nequal\t" << tally.equal << "\n";
}

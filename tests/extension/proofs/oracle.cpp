#include "oracle.hpp"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/full.h>
#include <ATen/ops/isclose.h>
#include <torch/library.h>

#include <algorithm>
#include <cstring>

namespace proofs {
namespace {

using c10::IValue;
using Kind = c10::TypeKind;

IValue distinct(const c10::TypePtr& type, std::size_t length, std::size_t number, bool truth) {
  const auto integer = static_cast<std::int64_t>(number);
  switch (type->kind()) {
    case Kind::OptionalType: return distinct(required_type(type), length, number, truth);
    case Kind::TensorType: return at::full({2}, integer);
    case Kind::NumberType: return number % 2 == 0 ? IValue(integer + 2) : IValue(static_cast<double>(number) + 0.25);
    case Kind::IntType:
    case Kind::SymIntType: return integer + 2;
    case Kind::FloatType: return static_cast<double>(number) + 0.5;
    case Kind::BoolType: return truth;
    case Kind::StringType: return "text" + std::to_string(number);
    case Kind::ScalarTypeType: return dtypes[number % dtypes.size()].first;
    case Kind::LayoutType: return layouts[number % layouts.size()].first;
    case Kind::MemoryFormatType: return formats[number % formats.size()].first;
    case Kind::DeviceObjType: return at::Device(at::kCUDA, static_cast<at::DeviceIndex>(number));
    case Kind::GeneratorType: return at::detail::createCPUGenerator(number);
    case Kind::StorageType: return at::full({2}, integer).storage();
    case Kind::StreamObjType:
      return at::Stream(at::Stream::DEFAULT, at::Device(at::kCUDA, static_cast<at::DeviceIndex>(number)));
    case Kind::ListType: {
      c10::impl::GenericList list(type->containedType(0));
      for (std::size_t i = 0; i < length; ++i)
        list.push_back(distinct(type->containedType(0), 0, 100 * (number + 1) + i, truth == (i == 0)));
      if (type->containedType(0)->kind() == Kind::OptionalType) list.push_back(IValue());
      return list;
    }
    default: throw std::logic_error("the test has no value of type " + type->str());
  }
}

bool same_argument(const IValue& expected, const IValue& actual, const c10::TypePtr& type) {
  if (expected.isNone() || actual.isNone()) return expected.isNone() && actual.isNone();
  if (expected.isList()) {
    const auto same_item = [&](const IValue& a, const IValue& b) {
      return same_argument(a, b, required_type(type)->containedType(0));
    };
    return actual.isList() && std::ranges::equal(expected.toListRef(), actual.toListRef(), same_item);
  }
  // The dispatcher's schema types a Dimname as a string, and keeps the default in `float p=2` as an integer.
  if (expected.isString())
    return actual.isString() && (actual == expected || actual.toStringRef() == "dimname::" + expected.toStringRef());
  if (required_type(type)->kind() == Kind::FloatType)
    return actual.isDouble() && actual.toDouble() == expected.toScalar().toDouble();
  if (expected.tagKind() != actual.tagKind()) return false;
  if (expected.isTensor()) return expected.toTensor().is_same(actual.toTensor());
  if (expected.isStorage()) return expected.toStorage().is_alias_of(actual.toStorage());
  return expected.isGenerator() ? expected.toGenerator() == actual.toGenerator() : expected == actual;
}

/// A template, since later releases have no named tensors.
template <class Tensor>
bool same_names(const Tensor& a, const Tensor& b) {
  if constexpr (requires { a.names(); }) return a.names() == b.names();
  return true;
}

std::vector<Dispatch> intercepted;
Answer answer_to_give;
std::string last_failure;

void intercept(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  intercepted.push_back(
      {op.operator_name(), *stack, c10::impl::tls_is_dispatch_key_excluded(c10::DispatchKey::AutogradFunctionality)});
  if (!answer_to_give) throw std::runtime_error("intercepted");
  const c10::impl::ExcludeDispatchKeyGuard guard(c10::DispatchKey::TESTING_ONLY_GenericMode);
  *stack = answer_to_give(op.schema());
}

}  // namespace

bool same_elements(at::Tensor a, at::Tensor b) {
  if (a.scalar_type() != b.scalar_type() || a.layout() != b.layout() || a.device() != b.device() ||
      a.is_nested() != b.is_nested())
    return false;
  if (a.is_nested()) return std::ranges::equal(a.unbind(), b.unbind(), same_elements);
  if (a.sizes() != b.sizes() || !same_names(a, b)) return false;
  if (a.requires_grad() != b.requires_grad() || a.retains_grad() != b.retains_grad()) return false;
  if (a.is_sparse() && a.is_coalesced() != b.is_coalesced()) return false;
  // A GPU may add in another order from one run to the next.
  const bool tolerant = a.is_cuda() && (a.is_floating_point() || a.is_complex());
  for (at::Tensor* tensor : {&a, &b}) {
    if (tensor->_is_zerotensor()) *tensor = tensor->clone();  // It has no memory.
    if (tensor->is_quantized()) *tensor = tensor->dequantize();
    if (tensor->layout() != at::kStrided) *tensor = tensor->to_dense();
    *tensor = tensor->detach().cpu().resolve_conj().resolve_neg().contiguous();
  }
  if (tolerant) return at::isclose(a, b, 1e-4, 1e-5, true).all().item<bool>();
  return a.numel() == 0 || std::memcmp(a.const_data_ptr(), b.const_data_ptr(), a.nbytes()) == 0;
}

c10::OperatorHandle operator_named(std::string_view operation) {
  const std::size_t dot = std::min(operation.find('.'), operation.size());
  const std::string overload(operation.substr(std::min(dot + 1, operation.size())));
  return c10::Dispatcher::singleton().findSchemaOrThrow(("aten::" + std::string(operation.substr(0, dot))).c_str(),
                                                        overload.c_str());
}

c10::TypePtr required_type(const c10::TypePtr& type) {
  return type->kind() == Kind::OptionalType ? type->containedType(0) : type;
}

IValue distinct_value(const c10::Argument& argument, std::size_t position, std::size_t round) {
  const auto length = static_cast<std::size_t>(argument.N().value_or(3));
  return distinct(argument.real_type(), length, position + round, ((position + 1) >> round) % 2 == 1);
}

std::vector<Dispatch> dispatches_of(const std::function<void()>& call, const Answer& answer) {
  static const torch::Library fallback = [] {
    torch::Library library(torch::Library::IMPL, "_", c10::DispatchKey::TESTING_ONLY_GenericMode, __FILE__, __LINE__);
    library.fallback(torch::CppFunction::makeFromBoxedFunction<intercept>());
    return library;
  }();
  last_failure.clear();
  answer_to_give = answer;
  try {
    const c10::impl::IncludeDispatchKeyGuard guard(c10::DispatchKey::TESTING_ONLY_GenericMode);
    call();
  } catch (const std::exception& error) {
    last_failure = error.what();
  }
  return std::exchange(intercepted, {});
}

std::string difference(const c10::OperatorHandle& op, const torch::jit::Stack& expected, const Dispatch& dispatch) {
  const auto& [name, actual, below_autograd] = dispatch;
  if (name != op.operator_name() || actual.size() != expected.size()) return "reached " + c10::toString(name);
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const c10::Argument& argument = op.schema().arguments()[i];
    if (!same_argument(expected[i], actual[i], argument.real_type()))
      return c10::str("passed ", actual[i], " for '", argument.name(), "', not ", expected[i]);
  }
  return "";
}

std::string check_dispatch(const c10::OperatorHandle& op, const torch::jit::Stack& expected,
                           const std::function<void()>& call) {
  const std::vector<Dispatch> found = dispatches_of(call);
  return found.size() != 1 ? "did not reach the dispatcher once: " + last_failure : difference(op, expected, found[0]);
}

std::string listed(const std::vector<std::string>& problems) {
  std::string text;
  for (std::size_t i = 0; i < std::min<std::size_t>(problems.size(), 20); ++i) text += problems[i] + "\n";
  return text;
}

}  // namespace proofs

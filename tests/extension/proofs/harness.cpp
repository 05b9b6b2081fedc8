#include "harness.hpp"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/ops/full.h>
#include <ATen/ops/isclose.h>
#include <torch/library.h>

#include <algorithm>
#include <cstring>

#include "GeneratedProcessorsManifest.hpp"  // of the swapped nodes
#include "loader.hpp"

namespace proofs {
namespace {

using c10::IValue;
using Kind = c10::TypeKind;

template <class Enum>
using Members = std::vector<std::pair<Enum, const char*>>;

// Spelled out here, so that the bridge's own tables are put to the test.
const Members<at::ScalarType> dtypes{
    {at::kDouble, "float64"},         {at::kInt, "int32"},     {at::kHalf, "float16"}, {at::kByte, "uint8"},
    {at::kBFloat16, "bfloat16"},      {at::kShort, "int16"},   {at::kChar, "int8"},    {at::kBool, "bool"},
    {at::kComplexFloat, "complex64"}, {at::kFloat, "float32"}, {at::kLong, "int64"},   {at::kQUInt8, "quint8"}};
const Members<at::Layout> layouts{{at::kSparse, "sparse_coo"},
                                  {at::kSparseCsr, "sparse_csr"},
                                  {at::kSparseBsc, "sparse_bsc"},
                                  {at::kStrided, "strided"}};
const Members<at::MemoryFormat> formats{{at::MemoryFormat::ChannelsLast, "channels_last"},
                                        {at::MemoryFormat::Preserve, "preserve_format"},
                                        {at::MemoryFormat::ChannelsLast3d, "channels_last_3d"},
                                        {at::MemoryFormat::Contiguous, "contiguous_format"}};

template <class Enum>
Data::Variant member_name(const Members<Enum>& members, const IValue& code) {
  for (const auto& [member, name] : members) {
    if (static_cast<std::int64_t>(member) == code.toInt()) return Data::Variant(name);
  }
  throw std::logic_error("the test has no name for " + std::to_string(code.toInt()));
}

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

bool same_elements(at::Tensor a, at::Tensor b) {
  if (a.scalar_type() != b.scalar_type() || a.layout() != b.layout() || a.device() != b.device() ||
      a.is_nested() != b.is_nested())
    return false;
  if (a.is_nested()) return std::ranges::equal(a.unbind(), b.unbind(), same_elements);
  if (a.sizes() != b.sizes()) return false;
  // A GPU may add in another order from one run to the next.
  const bool tolerant = a.is_cuda() && (a.is_floating_point() || a.is_complex());
  for (at::Tensor* tensor : {&a, &b}) {
    if (tensor->is_quantized()) *tensor = tensor->dequantize();
    if (tensor->layout() != at::kStrided) *tensor = tensor->to_dense();
    *tensor = tensor->detach().cpu().resolve_conj().resolve_neg().contiguous();
  }
  if (tolerant) return at::isclose(a, b, 1e-4, 1e-5, true).all().item<bool>();
  return a.numel() == 0 || std::memcmp(a.const_data_ptr(), b.const_data_ptr(), a.nbytes()) == 0;
}

}  // namespace

const Registry& all_nodes() {
  static const Registry registry = tora::host::load_extension(ALL_NODES);
  return registry;
}

const Registry& swapped_nodes() {
  static const Registry registry = [] {
    Registry filled;
    GFExtensionsPyTorchGenerated::ForEachProcessor([&]<class Node>() { filled.add<Node>(); });
    return filled;
  }();
  return registry;
}

const NodeType& node_named(std::string_view operation) {
  const NodeType* node = all_nodes().find(operation);
  if (node == nullptr) throw std::logic_error("there is no node " + std::string(operation));
  return *node;
}

c10::OperatorHandle operator_named(std::string_view operation) {
  const std::size_t dot = std::min(operation.find('.'), operation.size());
  const std::string overload(operation.substr(std::min(dot + 1, operation.size())));
  return c10::Dispatcher::singleton().findSchemaOrThrow(("aten::" + std::string(operation.substr(0, dot))).c_str(),
                                                        overload.c_str());
}

bool is_hand_written(std::string_view operation) {
  static const std::set<std::string_view> names{"_backward",
                                                "set_data",
                                                "data",
                                                "is_leaf",
                                                "output_nr",
                                                "_version",
                                                "requires_grad_",
                                                "retain_grad",
                                                "retains_grad",
                                                "conj",
                                                "contiguous",
                                                "is_floating_point",
                                                "is_complex",
                                                "is_conj",
                                                "_is_zerotensor",
                                                "is_neg",
                                                "is_signed",
                                                "is_inference",
                                                "size.int",
                                                "stride.int",
                                                "numel",
                                                "dim",
                                                "get_device",
                                                "storage_offset",
                                                "is_contiguous.memory_format"};  // The last five came after 2.10.
  return names.contains(operation);
}

c10::TypePtr required_type(const c10::TypePtr& type) {
  return type->kind() == Kind::OptionalType ? type->containedType(0) : type;
}

IValue distinct_value(const c10::Argument& argument, std::size_t position, std::size_t round) {
  const auto length = static_cast<std::size_t>(argument.N().value_or(3));
  return distinct(argument.real_type(), length, position + round, ((position + 1) >> round) % 2 == 1);
}

Data::Variant port_value(const IValue& value, const c10::TypePtr& type) {
  using Data::Variant;
  if (value.isNone()) return {};
  switch (required_type(type)->kind()) {
    case Kind::ScalarTypeType: return member_name(dtypes, value);
    case Kind::LayoutType: return member_name(layouts, value);
    case Kind::MemoryFormatType: return member_name(formats, value);
    case Kind::QSchemeType: return Variant(c10::toString(value.toQScheme()));
    case Kind::FloatType: return Variant(value.toScalar().toDouble());
    default: break;
  }
  if (value.isList()) {
    Variant::List items;
    for (const IValue& item : value.toListRef())
      items.push_back(port_value(item, required_type(type)->containedType(0)));
    return Variant(items);
  }
  if (value.isTensor()) return value.toTensor().defined() ? Variant(tora::bridge::share(value.toTensor())) : Variant();
  if (value.isBool()) return Variant(value.toBool());
  if (value.isInt()) return Variant(value.toInt());
  if (value.isDouble()) return Variant(value.toDouble());
  if (value.isComplexDouble()) return Variant(static_cast<std::complex<double>>(value.toComplexDouble()));
  if (value.isString()) return Variant(value.toStringRef());
  if (value.isDevice()) return Variant(value.toDevice().str());
  if (value.isGenerator()) return Variant(Data::Opaque{value.toGenerator()});
  return value.isStorage() ? Variant(Data::Opaque{value.toStorage()}) : Variant(Data::Opaque{value.toStream()});
}

Data::Properties inputs_for(const NodeType& node, const c10::FunctionSchema& schema,
                            const std::vector<std::optional<IValue>>& values) {
  const auto instance = node.create();
  if (instance->input_ports().size() != values.size() || instance->output_ports().size() != schema.returns().size()) {
    throw std::logic_error(std::string(node.operation) + " has the wrong number of ports");
  }
  Data::Properties inputs;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (const auto& value = values[i])
      inputs.set(instance->input_ports()[i].port.label, port_value(*value, schema.arguments()[i].real_type()));
  }
  return inputs;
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

bool same_values(const Data::Variant& a, const Data::Variant& b) {
  using Data::Variant;
  if (const auto* list = a.get_if<Variant::List>())
    return b.get_if<Variant::List>() != nullptr && std::ranges::equal(*list, *b.get_if<Variant::List>(), same_values);
  if (const auto* tensor = a.get_if<Data::TensorHandle>()) {
    return b.get_if<Data::TensorHandle>() != nullptr &&
           same_elements(tora::bridge::share(*tensor), tora::bridge::share(*b.get_if<Data::TensorHandle>()));
  }
  if (const auto* real = a.get_if<double>())
    return b.get_if<double>() != nullptr &&
           (*real == *b.get_if<double>() || (std::isnan(*real) && std::isnan(*b.get_if<double>())));
  if (const auto* number = a.get_if<std::complex<double>>())
    return b.get_if<std::complex<double>>() != nullptr && *number == *b.get_if<std::complex<double>>();
  return b.get_if<double>() == nullptr && a.describe() == b.describe();
}

std::string listed(const std::vector<std::string>& problems) {
  std::string text;
  for (std::size_t i = 0; i < std::min<std::size_t>(problems.size(), 20); ++i) text += problems[i] + "\n";
  return text;
}

}  // namespace proofs

#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

#include <functional>

// What the proofs share. All that they expect comes from libtorch's dispatcher, and none of it from Tora's IR.
namespace proofs {

template <class Enum>
using Members = std::vector<std::pair<Enum, const char*>>;

// Spelled out here, so that the bridge's own tables are put to the test.
inline const Members<at::ScalarType> dtypes{
    {at::kDouble, "float64"},         {at::kInt, "int32"},     {at::kHalf, "float16"}, {at::kByte, "uint8"},
    {at::kBFloat16, "bfloat16"},      {at::kShort, "int16"},   {at::kChar, "int8"},    {at::kBool, "bool"},
    {at::kComplexFloat, "complex64"}, {at::kFloat, "float32"}, {at::kLong, "int64"},   {at::kQUInt8, "quint8"}};
inline const Members<at::Layout> layouts{{at::kSparse, "sparse_coo"},
                                         {at::kSparseCsr, "sparse_csr"},
                                         {at::kSparseBsc, "sparse_bsc"},
                                         {at::kStrided, "strided"}};
inline const Members<at::MemoryFormat> formats{{at::MemoryFormat::ChannelsLast, "channels_last"},
                                               {at::MemoryFormat::Preserve, "preserve_format"},
                                               {at::MemoryFormat::ChannelsLast3d, "channels_last_3d"},
                                               {at::MemoryFormat::Contiguous, "contiguous_format"}};

c10::OperatorHandle operator_named(std::string_view operation);

/// The type without its optional.
c10::TypePtr required_type(const c10::TypePtr& type);

/// A value that differs from that of every other position. Booleans cannot, so they spell out the position's bits
/// over `rounds` rounds.
c10::IValue distinct_value(const c10::Argument& argument, std::size_t position, std::size_t round);
inline constexpr std::size_t rounds = 6;

/// What a call asked of the dispatcher.
struct Dispatch {
  c10::OperatorName name;
  torch::jit::Stack arguments;
  bool below_autograd = false;
};

using Answer = std::function<torch::jit::Stack(const c10::FunctionSchema&)>;

/// Runs `call` with every kernel out of reach. An operator gives the results of `answer`, or throws if there is none.
std::vector<Dispatch> dispatches_of(const std::function<void()>& call, const Answer& answer = {});

/// What sets `dispatch` apart from that call of `op`, or an empty string.
std::string difference(const c10::OperatorHandle& op, const torch::jit::Stack& expected, const Dispatch& dispatch);

/// Runs `call` with every kernel out of reach, and says what is wrong unless it asks the dispatcher for exactly this
/// operator with exactly these arguments.
std::string check_dispatch(const c10::OperatorHandle& op, const torch::jit::Stack& expected,
                           const std::function<void()>& call);

/// By type, shape, names, elements, and the flags of autograd and of coalescing.
bool same_elements(at::Tensor a, at::Tensor b);

/// Up to twenty of them, one a line.
std::string listed(const std::vector<std::string>& problems);

}  // namespace proofs

# What `tora check --stable --fix` writes in place of ATen's names. It is model-labelled.
# Operators are not here, since they come from the schemas. Neither is since when a name is stable, or whether a release
# has it at all: its headers say that. Whatever is in stable_ops and is no operator is in templates/stable-helpers.h.mustache.
version: 1

# The namespace in which the stable headers promise what is defined in the first.
header_only: {from: c10, to: torch::headeronly}

# Scopes that mean the same here.
scopes: {torch: at, c10: at, at::TensorBase: at::Tensor, at::cuda::impl: at::cuda}

# Those whose functions and methods are operators.
operator_scopes: [at, at::Tensor]

# In the format of config/recipes.yaml. The first that fits counts. `unless` is about the types of the arguments.
names:
  # Types
  at::Tensor: torch::stable::Tensor
  at::TensorBase: torch::stable::Tensor
  at::Device: torch::stable::Device
  at::DeviceIndex: torch::stable::DeviceIndex
  at::Generator: torch::stable::Generator
  at::InferenceMode: torch::stable::InferenceMode
  at::TensorOptions: stable_ops::TensorOptions
  at::IntArrayRef: stable_ops::IntArrayRef
  at::IntList: stable_ops::IntArrayRef
  at::TensorList: stable_ops::TensorList
  at::ArrayRef: stable_ops::List
  at::Dtype: torch::headeronly::ScalarType
  caffe2::TypeMeta: torch::headeronly::ScalarType
  at::string_view: std::string_view
  at::TensorAccessor: stable_ops::TensorAccessor
  at::PackedTensorAccessor32: stable_ops::PackedTensorAccessor32
  at::PackedTensorAccessor64: stable_ops::PackedTensorAccessor64

  # Tensors
  at::Tensor::data_ptr<const: torch::stable::Tensor::const_data_ptr<
  at::Tensor::data_ptr<: torch::stable::Tensor::mutable_data_ptr<
  at::Tensor::data_ptr(): torch::stable::Tensor::mutable_data_ptr()
  at::Tensor::data<: torch::stable::Tensor::mutable_data_ptr<
  at::Tensor::is_contiguous(): torch::stable::Tensor::is_contiguous()
  at::Tensor::dtype: torch::stable::Tensor::scalar_type
  at::Tensor::ndimension: torch::stable::Tensor::dim
  at::Tensor::get_device: torch::stable::Tensor::get_device_index
  at::Tensor::type().is_cuda(): stable_ops::is_cuda($self)
  at::Tensor::type().scalarType(): torch::stable::Tensor::scalar_type()
  at::Tensor::is_cuda(): stable_ops::is_cuda($self)
  at::Tensor::is_cpu(): stable_ops::is_cpu($self)
  at::Tensor::defined(): stable_ops::defined($self)
  at::Tensor::nbytes(): stable_ops::nbytes($self)
  at::Tensor::options(): stable_ops::options($self)
  at::Tensor::layout(): stable_ops::layout($self)
  at::Tensor::element_size(): stable_ops::element_size($self)
  at::Tensor::itemsize(): stable_ops::element_size($self)
  at::Tensor::item<$type>(): stable_ops::item<$type>($self)
  at::Tensor::accessor<$types>(): stable_ops::accessor<$types>($self)
  at::Tensor::packed_accessor32<$types>(): stable_ops::packed_accessor32<$types>($self)
  at::Tensor::packed_accessor64<$types>(): stable_ops::packed_accessor64<$types>($self)
  at::Tensor::toType($type): stable_ops::to($self, $type)
  at::Tensor::cpu(): stable_ops::to($self, torch::headeronly::DeviceType::CPU)
  at::Tensor::cuda(): stable_ops::to($self, torch::headeronly::DeviceType::CUDA)
  at::Tensor::fill_($value): {write: "stable_ops::fill_($self, $value)", unless: complex}
  at::full: {write: stable_ops::full, unless: complex}
  at::full_like: {write: stable_ops::full_like, unless: complex}
  at::Tensor::new_full($rest...): {write: "stable_ops::new_full($self, $rest)", unless: complex}
  at::from_blob: {write: stable_ops::from_blob, unless: 'lambda|function|\('}
  at::Tensor::std($dim): {write: "stable_ops::std($self, $dim, true)", unless: bool}
  at::Tensor::var($dim): {write: "stable_ops::var($self, $dim, true)", unless: bool}
  at::std($x, $dim): {write: "stable_ops::std($x, $dim, true)", unless: bool}
  at::var($x, $dim): {write: "stable_ops::var($x, $dim, true)", unless: bool}
  at::NoGradGuard: stable_ops::NoGradGuard
  at::device_of: stable_ops::device_of

  # Options
  at::TensorOptions::dtype($type): stable_ops::TensorOptions::dtype($type)
  at::TensorOptions::device($device...): stable_ops::TensorOptions::device($device)
  at::TensorOptions::layout($layout): stable_ops::TensorOptions::layout($layout)
  at::TensorOptions::pinned_memory($flag): stable_ops::TensorOptions::pinned_memory($flag)
  at::TensorOptions::requires_grad(false): $self
  at::dtype($type): stable_ops::TensorOptions().dtype($type)
  at::device($device): stable_ops::TensorOptions().device($device)

  # Checks
  TORCH_CHECK: STD_TORCH_CHECK
  TORCH_INTERNAL_ASSERT: STD_TORCH_CHECK
  AT_ASSERT: STD_TORCH_CHECK
  AT_ASSERTM: STD_TORCH_CHECK
  AT_ERROR($message...): STD_TORCH_CHECK(false, $message)
  TORCH_CHECK_EQ($a, $b): STD_TORCH_CHECK($a == $b)
  TORCH_CHECK_NE($a, $b): STD_TORCH_CHECK($a != $b)
  TORCH_CHECK_LT($a, $b): STD_TORCH_CHECK($a < $b)
  TORCH_CHECK_LE($a, $b): STD_TORCH_CHECK($a <= $b)
  TORCH_CHECK_GT($a, $b): STD_TORCH_CHECK($a > $b)
  TORCH_CHECK_GE($a, $b): STD_TORCH_CHECK($a >= $b)
  TORCH_WARN: STABLE_TORCH_WARN
  TORCH_WARN_ONCE: STABLE_TORCH_WARN_ONCE
  C10_CUDA_CHECK: STD_CUDA_CHECK
  AT_CUDA_CHECK: STD_CUDA_CHECK
  C10_CUDA_KERNEL_LAUNCH_CHECK: STD_CUDA_KERNEL_LAUNCH_CHECK

  # Loops
  at::parallel_for: torch::stable::parallel_for
  at::get_num_threads: stable_ops::get_num_threads
  at::internal::GRAIN_SIZE: stable_ops::GRAIN_SIZE
  at::irange: stable_ops::irange
  AT_DISPATCH_V2: THO_DISPATCH_V2
  AT_DISPATCH_SWITCH: THO_DISPATCH_SWITCH
  AT_DISPATCH_CASE: THO_DISPATCH_CASE

  # Devices
  at::DeviceGuard: stable_ops::DeviceGuard
  at::OptionalDeviceGuard: stable_ops::DeviceGuard
  at::cuda::CUDAGuard: stable_ops::DeviceGuard
  at::cuda::OptionalCUDAGuard: stable_ops::DeviceGuard
  at::cuda::CUDAStream: stable_ops::CUDAStream
  at::cuda::CUDAStream::stream(): $self
  at::cuda::getCurrentCUDAStream: stable_ops::getCurrentCUDAStream
  at::cuda::current_device: torch::stable::accelerator::getCurrentDeviceIndex

  # Registration. TORCH_BOX takes no lambda, and reads an optional view of a string as junk.
  TORCH_LIBRARY: STABLE_TORCH_LIBRARY
  TORCH_LIBRARY_IMPL: STABLE_TORCH_LIBRARY_IMPL
  TORCH_LIBRARY_FRAGMENT: STABLE_TORCH_LIBRARY_FRAGMENT
  TORCH_FN($function): $function
  TORCH_SELECTIVE_NAME($name): $name
  TORCH_SELECTIVE_SCHEMA($schema): $schema
  torch::Library: torch::stable::detail::StableLibrary
  torch::Library::def($schema): torch::stable::detail::StableLibrary::def($schema)
  torch::Library::def($name, $function):
    write: stable_ops::def<$function>($self, $name)
    unless: lambda|\bTag\b|CppFunction|optional<(basic_)?string_view
  torch::Library::impl($name, $function):
    write: torch::stable::detail::StableLibrary::impl($name, TORCH_BOX($function))
    unless: lambda|CppFunction|optional<(basic_)?string_view

# What TORCH_LIBRARY_IMPL may name. The stable macro hands the word over as text, and libtorch reads no alias of a key.
macro_words: [CPU, CUDA, HIP, XLA, XPU, MPS, Meta, PrivateUse1, SparseCPU, SparseCUDA, QuantizedCPU, QuantizedCUDA,
              Autograd, AutogradCPU, AutogradCUDA, AutocastCPU, AutocastCUDA, ADInplaceOrView, BackendSelect,
              CompositeExplicitAutograd, CompositeImplicitAutograd]

# Calls that write or draw, so that their order counts. The last choice is a function of the user's.
effects: '\+\+|--|(\w_|_outf?|rand\w*|normal|bernoulli|multinomial|poisson|dropout|rrelu)\s*\(|(^|[^\w.:>])[A-Za-z]\w*\('

# What gives libtorch away in code that no parse has seen.
own_words: '\b(at|c10|torch)::|\b(TORCH|AT|C10)_(CHECK|ERROR|ASSERT|INTERNAL|DISPATCH|LIBRARY|CUDA)|[<"](ATen|c10|torch)/'

# Methods that keep their names.
kept:
  at::Tensor:
    as: torch::stable::Tensor
    methods: [dim, numel, size, sizes, stride, strides, storage_offset, scalar_type, device,
              const_data_ptr, mutable_data_ptr, has_storage]
  at::Device: {as: torch::stable::Device, methods: [type, index, has_index, is_cuda, is_cpu, set_index]}
  at::ArrayRef: {as: torch::headeronly::HeaderOnlyArrayRef, methods: [at, back, equals, front, slice, vec]}

# Each also stands for its forms that end in _AND, _AND1, _AND2 and so on, which take more types first.
dispatch:
  write: THO_DISPATCH_V2($type, $name, ($body), $types)
  types:
    AT_DISPATCH_FLOATING_TYPES: AT_EXPAND(AT_FLOATING_TYPES)
    AT_DISPATCH_FLOATING_TYPES_AND_HALF: AT_EXPAND(AT_FLOATING_TYPES), torch::headeronly::ScalarType::Half
    AT_DISPATCH_REDUCED_FLOATING_TYPES: torch::headeronly::ScalarType::Half, torch::headeronly::ScalarType::BFloat16
    AT_DISPATCH_COMPLEX_TYPES: AT_EXPAND(AT_COMPLEX_TYPES)
    AT_DISPATCH_FLOATING_AND_COMPLEX_TYPES: AT_EXPAND(AT_FLOATING_TYPES), AT_EXPAND(AT_COMPLEX_TYPES)
    AT_DISPATCH_INTEGRAL_TYPES: AT_EXPAND(AT_INTEGRAL_TYPES)
    AT_DISPATCH_ALL_TYPES: AT_EXPAND(AT_ALL_TYPES)
    AT_DISPATCH_ALL_TYPES_AND_COMPLEX: AT_EXPAND(AT_ALL_TYPES), AT_EXPAND(AT_COMPLEX_TYPES)

# An operator stays as it is if it has only these operands.
plain_operands: [ArrayRef, vector, Device, ScalarType, caffe2::TypeMeta, basic_ostream]

operators:
  operator*(Tensor, Tensor): mul($left, $right)
  operator/(Tensor, Tensor): div($left, $right)
  operator%(Tensor, Tensor): remainder($left, $right)
  operator&(Tensor, Tensor): bitwise_and($left, $right)
  operator|(Tensor, Tensor): bitwise_or($left, $right)
  operator^(Tensor, Tensor): bitwise_xor($left, $right)
  operator==(Tensor, Tensor): eq($left, $right)
  operator!=(Tensor, Tensor): ne($left, $right)
  operator<(Tensor, Tensor): lt($left, $right)
  operator<=(Tensor, Tensor): le($left, $right)
  operator>(Tensor, Tensor): gt($left, $right)
  operator>=(Tensor, Tensor): ge($left, $right)
  operator*=(Tensor, Tensor): mul_($left, $right)
  operator/=(Tensor, Tensor): div_($left, $right)
  operator&=(Tensor, Tensor): bitwise_and_($left, $right)
  operator|=(Tensor, Tensor): bitwise_or_($left, $right)
  operator^=(Tensor, Tensor): bitwise_xor_($left, $right)
  operator-(Tensor): neg($right)
  operator~(Tensor): bitwise_not($right)
  operator[](Tensor, int64_t): select($left, 0, $right)
  # These two are those on a temporary, such as x[0], which write into it.
  operator=(Tensor, Tensor): copy_($left, $right)
  operator=(Tensor, Scalar): fill_($left, $right)

# What a person can do. The first whose pattern is found in the name or in the types of the parameters counts.
advice:
  ^operator[-+]=?\(Tensor, Tensor\):
    ATen's add and sub take a Scalar, which the stable ABI cannot pass. For floating-point tensors,
    torch::stable::subtract(a, b) is a - b, and with an alpha of -1 it is a + b.
  \bScalar\b:
    The stable ABI cannot pass a Scalar. Take an int64_t or a double, or use the form with a tensor, and check that the
    result has the same type.
  ^operator<<\(basic_ostream, caffe2: Print scalar_type(), if Float in place of float will do.
  "^at::DispatchKey::": In TORCH_LIBRARY_IMPL, name the key itself and no alias, such as AutocastCUDA for Autocast.
  "^std::": This overload for PyTorch's own number types is header-only in later releases. Check and build with the newest.
  ^pybind11:
    Register each function in a TORCH_LIBRARY block, as m.def("f", &f), and call it from Python through torch.ops.
    --fix ports such a block.
  ^at::autograd: Register the forward and the backward as two operators, and join them in Python with torch.library.register_autograd.
  ^at::RegisterOperators: Register it in a TORCH_LIBRARY block, as m.def("f", &f). --fix ports such a block.
  ^at::Library::(def|impl): Give it a named function, and put each dispatch key into a TORCH_LIBRARY_IMPL block of its own.
  ^TORCH_CHECK_(VALUE|INDEX|TYPE|NOT_IMPLEMENTED): Use TORCH_CHECK, if a RuntimeError in Python will do.
  ^at::Error: Catch std::runtime_error, which is what the stable ABI throws.
  ^at::indexing|^at::Tensor::index(_put_)?\(: Use slice, select and index_select, which --fix ports.
  ^at::cuda::getCurrentCUDABlasHandle: Use torch_get_current_cuda_blas_handle.
  ^at::cuda::get(Current)?DeviceProperties: Use cudaGetDeviceProperties, and keep the result.

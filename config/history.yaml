# What libtorch has lost, for code that builds on no release at hand. Where a named release still has a name, Tora
# reads all this from the headers instead. The releases are from PyTorch's wheels. The remedies are model-labelled.
version: 1

# Each has the first release without it. `use` is what took its place, and `advice` is for all else.
# A name that ends in * stands for all that start like it. The first entry that fits counts.
headers:
  THC/THCBlas.h: {removed: "1.8", advice: "Call at::addmm or at::bmm, or cuBLAS with at::cuda::getCurrentCUDABlasHandle()."}
  THC/THCTensorRandom.h: {removed: "1.9", use: ATen/cuda/CUDAGeneratorImpl.h}
  THC/THCApply.cuh: {removed: "1.10", use: ATen/cuda/CUDAApplyUtils.cuh}
  THC/THCThrustAllocator.cuh: {removed: "1.11", use: ATen/cuda/ThrustAllocator.h}
  THC/THCNumerics.cuh: {removed: "1.11", advice: "Include <ATen/cuda/NumericLimits.cuh> for the limits, and use C++'s operators."}
  THC/THC.h: {removed: "1.11", advice: "Drop the #include. For streams and checks, include <ATen/cuda/CUDAContext.h>."}
  TH/TH.h: {removed: "1.11", advice: "Drop the #include, and use at::Tensor."}
  THC/*: {removed: "1.11 or before", advice: "Drop the #include. What is left of THC is in ATen/cuda and c10/cuda."}
  TH/*: {removed: "1.11 or before", advice: "Drop the #include, and use at::Tensor."}
  ATen/Type.h: {removed: "1.2", advice: "Drop the #include, and use at::TensorOptions."}
  ATen/CPUGenerator.h: {removed: "1.6", use: ATen/CPUGeneratorImpl.h}
  ATen/CUDAGenerator.h: {removed: "1.6", use: ATen/cuda/CUDAGeneratorImpl.h}
  ATen/CUDAGeneratorImpl.h: {removed: "1.11", use: ATen/cuda/CUDAGeneratorImpl.h}
  ATen/LegacyTHFunctions*: {removed: "1.10", advice: "Drop the #include, and call the functions in at::."}
  torch/csrc/jit/custom_operator.h: {removed: "1.5", use: torch/library.h}
  torch/csrc/autograd/record_function.h: {removed: "1.6", use: ATen/record_function.h}
  c10/util/variant.h: {removed: "2.2", advice: "Include <variant>, and use std::variant."}
  c10/util/either.h: {removed: "2.3", advice: "Include <variant>, and use std::variant."}
  torch/linalg.h: {removed: "2.6", advice: "Drop the #include, and write torch::linalg::f as torch::linalg_f."}
  ATen/Dimname.h: {removed: "2.13", advice: "Named tensors are gone. Drop the #include, and name dimensions by number."}
  ATen/NamedTensorUtils.h: {removed: "2.13", advice: "Named tensors are gone. Drop the #include and the calls."}

# A name in at:: also stands for that in torch::, and for the method of Tensor.
names:
  AT_CHECK: {removed: "1.5", use: TORCH_CHECK}
  AT_WARN: {removed: "1.5", use: TORCH_WARN}
  AT_INDEX_ERROR: {removed: "1.6", advice: "Use TORCH_CHECK_INDEX(false, ...)."}
  AT_PRIVATE_CASE_TYPE: {removed: "1.13", use: AT_DISPATCH_CASE}
  AT_DISPATCH_ALL_TYPES_AND_HALF: {removed: "2.6", advice: "Use AT_DISPATCH_ALL_TYPES_AND(at::kHalf, ...)."}
  AT_DISPATCH_ALL_TYPES_AND_HALF_AND_COMPLEX: {removed: "2.6", advice: "Use AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND(at::kHalf, ...)."}
  CAFFE2_API: {removed: "1.8", use: TORCH_API}
  TORCH_CUDA_API: {removed: "1.8", use: TORCH_CUDA_CPP_API}
  C10_NORETURN: {removed: "1.5", advice: "Write [[noreturn]]."}
  C10_FALLTHROUGH: {removed: "2.3", advice: "Write [[fallthrough]]."}

  THArgCheck: {removed: "1.11", advice: "Use TORCH_CHECK, without the number of the argument. It joins its arguments, and takes no format."}
  THAssert: {removed: "1.11", use: TORCH_INTERNAL_ASSERT}
  THAssertMsg: {removed: "1.11", advice: "Use TORCH_INTERNAL_ASSERT. It joins its arguments, and takes no format."}
  THError: {removed: "1.11", advice: "Use TORCH_CHECK(false, ...). It joins its arguments, and takes no format."}
  THCudaCheck: {removed: "1.11", use: C10_CUDA_CHECK}
  THCudaCheckWarn: {removed: "1.11", use: C10_CUDA_CHECK_WARN}
  THCublasCheck: {removed: "1.11", use: TORCH_CUDABLAS_CHECK}
  THCusparseCheck: {removed: "1.11", use: TORCH_CUDASPARSE_CHECK}
  THCCeilDiv: {removed: "1.11", advice: "Use at::ceil_div, from <ATen/ceil_div.h>."}
  THCRoundUp: {removed: "1.11", advice: "Use at::round_up, from <ATen/ceil_div.h>."}
  THCAssertSameGPU: {removed: "1.11", advice: "Use at::checkAllSameGPU, from <ATen/TensorUtils.h>."}
  THCState_getCurrentStream: {removed: "1.5", advice: "Use at::cuda::getCurrentCUDAStream()."}
  THCState_getCurrentBlasHandle: {removed: "1.4", advice: "Use at::cuda::getCurrentCUDABlasHandle()."}
  THCState_getCurrentSparseHandle: {removed: "1.4", advice: "Use at::cuda::getCurrentCUDASparseHandle()."}
  THCState: {removed: "1.11", advice: "Drop the variable. The functions that took the place of THC's need no state."}
  THCudaMalloc: {removed: "1.11", advice: "Use c10::cuda::CUDACachingAllocator::raw_alloc, or a tensor from at::empty."}
  THCudaFree: {removed: "1.11", advice: "Use c10::cuda::CUDACachingAllocator::raw_delete."}
  THCudaBlas_*: {removed: "1.8 or before", advice: "Call at::addmm or at::bmm, or cuBLAS with at::cuda::getCurrentCUDABlasHandle()."}
  THCNumerics: {removed: "1.11", advice: "Use C++'s operators, and at::numeric_limits for the bounds."}
  THCThrustAllocator: {removed: "1.11", use: "at::cuda::ThrustAllocator"}
  THCDeviceTensor: {removed: "1.11", advice: "Use at::PackedTensorAccessor32."}
  THCuda*: &to_aten {removed: "1.11 or before", advice: "Use at::Tensor and the functions in at::."}
  THCState_*: *to_aten
  THCTensor*: *to_aten
  THCStorage*: *to_aten
  THTensor*: *to_aten
  THStorage*: *to_aten
  THFloat*: *to_aten
  THDouble*: *to_aten
  THHalf*: *to_aten
  THLong*: *to_aten
  THInt*: *to_aten
  THByte*: *to_aten
  THBlas*: *to_aten

  at::Context::getTHCState: {removed: "1.11", advice: "Drop the call. The functions that took the place of THC's need no state."}
  at::CPUGenerator: {removed: "1.6", use: "at::CPUGeneratorImpl"}
  at::CUDAGenerator: {removed: "1.6", use: "at::CUDAGeneratorImpl"}
  at::rfft: {removed: "1.8", advice: "Use at::fft_rfft or at::fft_fftn, which take complex tensors."}
  at::irfft: {removed: "1.8", advice: "Use at::fft_irfft or at::fft_ifftn, which take complex tensors."}
  at::eig: {removed: "1.13", advice: "Use at::linalg_eig, whose results are complex."}
  at::lstsq: {removed: "1.13", advice: "Use at::linalg_lstsq, which takes A before B."}
  at::solve: {removed: "1.12", advice: "Use at::linalg_solve, which takes A before B."}
  at::matrix_rank: {removed: "1.13", use: "at::linalg_matrix_rank"}
  at::symeig: {removed: "2.0", advice: "Use at::linalg_eigh, which takes the lower triangle by default."}
  at::cholesky: {removed: "2.14", use: "at::linalg_cholesky"}
  at::qr: {removed: "2.14", advice: "Use at::linalg_qr, whose mode is a string."}
  at::has_names: {removed: "2.13", advice: "Named tensors are gone, so no tensor has names."}
  at::is_variable: {removed: "2.14", advice: "Drop the test: every tensor is a variable."}
  torch::linalg: {removed: "2.6", advice: "Write torch::linalg::f as torch::linalg_f."}
  c10::string_view: {removed: "2.16", use: "std::string_view"}

# By the two types, without their namespaces.
conversions:
  DeprecatedTypeProperties to ScalarType:
    name: The dispatch on Tensor::type()
    removed: "2.6"
    advice: Pass x.scalar_type() in place of x.type().

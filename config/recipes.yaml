# The edits of `tora check --fix` that two releases do not show. docs/fixing.md has the format. They are model-labelled.
# Each keeps what the code does. tests/projects/test_recipes.py runs both sides of those that swap an operator.
version: 1

guard:
  if: TORCH_VERSION_MAJOR * 100 + TORCH_VERSION_MINOR >= $release
  include: torch/version.h

# Any other header that a release lacks is dropped, or gives way to the one that config/history.yaml names.
headers:
  THC/THC.h: ATen/cuda/CUDAContext.h
  THC/THCGeneral.h: ATen/cuda/CUDAContext.h
  ATen/BatchedFallback.h: ATen/LegacyBatchedFallback.h
  ATen/BatchedTensorImpl.h: ATen/LegacyBatchedTensorImpl.h
  ATen/VmapMode.h: ATen/LegacyVmapMode.h
  ATen/VmapTransforms.h: ATen/LegacyVmapTransforms.h
  ATen/SparseTensorUtils.h: ATen/native/SparseTensorUtils.h
  ATen/ops/cholesky.h: ATen/ops/linalg_cholesky.h
  ATen/ops/qr.h: ATen/ops/linalg_qr.h
  ATen/ops/symeig.h: ATen/ops/linalg_eigh.h
  torch/linalg.h: torch/types.h
  c10/util/complex_math.h: c10/util/complex.h
  c10/util/complex_utils.h: c10/util/complex.h
  c10/util/in_place.h: utility
  c10/util/math_compat.h: cmath
  c10/util/reverse_iterator.h: iterator
  c10/util/variant.h: variant

# The first that fits counts.
names:
  # Tensor::type(). Where its result is taken for options, Tensor::options() may name another device.
  at::Tensor::type(): {write: $self.scalar_type(), operand: true}
  at::Tensor::type().scalarType(): $self.scalar_type()
  at::Tensor::type().is_cuda(): $self.is_cuda()
  at::Tensor::type().layout(): $self.layout()
  at::Tensor::type().device_type(): $self.device().type()

  # Macros
  AT_CHECK: TORCH_CHECK
  AT_WARN: TORCH_WARN
  AT_INDEX_ERROR($message...): TORCH_CHECK_INDEX(false, $message)
  AT_DISPATCH_ALL_TYPES_AND_HALF($rest...): AT_DISPATCH_ALL_TYPES_AND(at::kHalf, $rest)
  AT_DISPATCH_ALL_TYPES_AND_HALF_AND_COMPLEX($rest...): AT_DISPATCH_ALL_TYPES_AND_COMPLEX_AND(at::kHalf, $rest)
  CAFFE2_API: TORCH_API
  TORCH_CUDA_API: TORCH_CUDA_CPP_API
  C10_NORETURN: "[[noreturn]]"
  C10_FALLTHROUGH: "[[fallthrough]]"

  # TH and THC. Their messages are formats of printf, so only one without a % carries over.
  THArgCheck($condition, $number, $message): {write: "TORCH_CHECK($condition, $message)", unless: "%"}
  THAssert: TORCH_INTERNAL_ASSERT
  THAssertMsg($condition, $message): {write: "TORCH_INTERNAL_ASSERT($condition, $message)", unless: "%"}
  THError($message): {write: "TORCH_CHECK(false, $message)", unless: "%"}
  THCudaCheck: {write: C10_CUDA_CHECK, include: c10/cuda/CUDAException.h}
  THCudaCheckWarn: {write: C10_CUDA_CHECK_WARN, include: c10/cuda/CUDAException.h}
  THCublasCheck: {write: TORCH_CUDABLAS_CHECK, include: ATen/cuda/Exceptions.h}
  THCusparseCheck: {write: TORCH_CUDASPARSE_CHECK, include: ATen/cuda/Exceptions.h}
  THCCeilDiv: {write: "at::ceil_div", include: ATen/ceil_div.h}
  THCRoundUp: {write: "at::round_up", include: ATen/ceil_div.h}
  THCState_getCurrentStream($state): {write: "at::cuda::getCurrentCUDAStream().stream()", include: ATen/cuda/CUDAContext.h}
  THCState_getCurrentBlasHandle($state): {write: "at::cuda::getCurrentCUDABlasHandle()", include: ATen/cuda/CUDAContext.h}
  THCState_getCurrentSparseHandle($state): {write: "at::cuda::getCurrentCUDASparseHandle()", include: ATen/cuda/CUDAContext.h}
  at::CPUGenerator: {write: "at::CPUGeneratorImpl", include: ATen/CPUGeneratorImpl.h}
  at::CUDAGenerator: {write: "at::CUDAGeneratorImpl", include: ATen/cuda/CUDAGeneratorImpl.h}
  c10::IntList: c10::IntArrayRef

  # What the standard library has now
  c10::string_view: std::string_view
  c10::optional: std::optional
  c10::nullopt: std::nullopt
  c10::nullopt_t: std::nullopt_t
  c10::make_optional: std::make_optional
  c10::bad_optional_access: std::bad_optional_access
  c10::in_place: std::in_place
  c10::in_place_t: std::in_place_t
  c10::variant: {write: "std::variant", include: variant}
  c10::monostate: {write: "std::monostate", include: variant}
  c10::visit: {write: "std::visit", include: variant}
  c10::holds_alternative: {write: "std::holds_alternative", include: variant}
  c10::get_if: {write: "std::get_if", include: variant}
  c10::get: std::get
  c10::invoke_result_t: std::invoke_result_t
  c10::guts::to_string: std::to_string
  c10::guts::void_t: std::void_t
  c10::guts::bool_constant: std::bool_constant
  c10::guts::conjunction: std::conjunction
  c10::guts::disjunction: std::disjunction
  c10::guts::negation: std::negation
  c10::guts::make_unique: std::make_unique

  # Functions that now take another argument
  c10::isIntegralType($type): c10::isIntegralType($type, false)
  c10::Scalar::isIntegral(): $self.isIntegral(false)
  at::autocast::is_enabled(): at::autocast::is_autocast_enabled(at::kCUDA)
  at::autocast::is_cpu_enabled(): at::autocast::is_autocast_enabled(at::kCPU)
  at::autocast::set_enabled($on): at::autocast::set_autocast_enabled(at::kCUDA, $on)
  at::autocast::set_cpu_enabled($on): at::autocast::set_autocast_enabled(at::kCPU, $on)
  at::autocast::get_autocast_gpu_dtype(): at::autocast::get_autocast_dtype(at::kCUDA)
  at::autocast::get_autocast_cpu_dtype(): at::autocast::get_autocast_dtype(at::kCPU)
  at::autocast::set_autocast_gpu_dtype($type): at::autocast::set_autocast_dtype(at::kCUDA, $type)
  at::autocast::set_autocast_cpu_dtype($type): at::autocast::set_autocast_dtype(at::kCPU, $type)
  at::cuda::getCachingHostAllocator(): at::getHostAllocator(at::kCUDA)

  # Operators
  at::cholesky: {write: "at::linalg_cholesky", include: &cholesky ATen/ops/linalg_cholesky.h}
  at::cholesky_out: {write: "at::linalg_cholesky_out", include: *cholesky}
  at::Tensor::cholesky(): {write: "at::linalg_cholesky($self)", include: *cholesky}
  at::Tensor::cholesky($upper): {write: "at::linalg_cholesky($self, $upper)", include: *cholesky}
  at::qr($a): {write: "at::linalg_qr($a)", include: &qr ATen/ops/linalg_qr.h}
  at::qr($a, true): {write: 'at::linalg_qr($a, "reduced")', include: *qr}
  at::qr($a, false): {write: 'at::linalg_qr($a, "complete")', include: *qr}
  at::qr($a, $some): {write: 'at::linalg_qr($a, $some ? "reduced" : "complete")', include: *qr}
  at::qr_out($q, $r, $a): {write: "at::linalg_qr_out($q, $r, $a)", include: *qr}
  at::qr_out($q, $r, $a, true): {write: 'at::linalg_qr_out($q, $r, $a, "reduced")', include: *qr}
  at::qr_out($q, $r, $a, false): {write: 'at::linalg_qr_out($q, $r, $a, "complete")', include: *qr}
  at::qr_out($q, $r, $a, $some): {write: 'at::linalg_qr_out($q, $r, $a, $some ? "reduced" : "complete")', include: *qr}
  at::Tensor::qr(): {write: "at::linalg_qr($self)", include: *qr}
  at::Tensor::qr(true): {write: 'at::linalg_qr($self, "reduced")', include: *qr}
  at::Tensor::qr(false): {write: 'at::linalg_qr($self, "complete")', include: *qr}
  at::Tensor::qr($some): {write: 'at::linalg_qr($self, $some ? "reduced" : "complete")', include: *qr}
  # Without eigenvectors, symeig gave an empty second result, which no operator does now.
  at::symeig($a, true): {write: 'at::linalg_eigh($a, "U")', include: &eigh ATen/ops/linalg_eigh.h}
  at::symeig($a, true, true): {write: 'at::linalg_eigh($a, "U")', include: *eigh}
  at::symeig($a, true, false): {write: 'at::linalg_eigh($a, "L")', include: *eigh}
  at::symeig($a, true, $upper): {write: 'at::linalg_eigh($a, $upper ? "U" : "L")', include: *eigh}
  at::Tensor::symeig(true): {write: 'at::linalg_eigh($self, "U")', include: *eigh}
  at::Tensor::symeig(true, true): {write: 'at::linalg_eigh($self, "U")', include: *eigh}
  at::Tensor::symeig(true, false): {write: 'at::linalg_eigh($self, "L")', include: *eigh}
  at::Tensor::symeig(true, $upper): {write: 'at::linalg_eigh($self, $upper ? "U" : "L")', include: *eigh}

  # torch::linalg. These have another default, or take their result last.
  torch::linalg::pinv($a): torch::linalg_pinv($a, 1e-15)
  torch::linalg::pinv($a, $rest...): torch::linalg_pinv($a, $rest)
  torch::linalg::pinv_out($out, $a): torch::linalg_pinv_out($out, $a, 1e-15)
  torch::linalg::pinv_out($out, $a, $rest...): torch::linalg_pinv_out($out, $a, $rest)
  torch::linalg::matrix_power_out($a, $n, $out): torch::linalg_matrix_power_out($out, $a, $n)
  torch::linalg::multi_dot_out($all, $out): torch::linalg_multi_dot_out($out, $all)
  torch::linalg::matrix_norm_out($a, $order, $dim, $keep, $type, $out):
    torch::linalg_matrix_norm_out($out, $a, $order, $dim, $keep, $type)
  # The others only change their names.
  torch::linalg::linalg_det: torch::linalg_det
  torch::linalg::linalg_norm: torch::linalg_norm
  torch::linalg::linalg_norm_out: torch::linalg_norm_out
  torch::linalg::cholesky: torch::linalg_cholesky
  torch::linalg::cholesky_out: torch::linalg_cholesky_out
  torch::linalg::det: torch::linalg_det
  torch::linalg::eig: torch::linalg_eig
  torch::linalg::eig_out: torch::linalg_eig_out
  torch::linalg::eigh: torch::linalg_eigh
  torch::linalg::eigh_out: torch::linalg_eigh_out
  torch::linalg::eigvals: torch::linalg_eigvals
  torch::linalg::eigvals_out: torch::linalg_eigvals_out
  torch::linalg::eigvalsh: torch::linalg_eigvalsh
  torch::linalg::eigvalsh_out: torch::linalg_eigvalsh_out
  torch::linalg::householder_product: torch::linalg_householder_product
  torch::linalg::householder_product_out: torch::linalg_householder_product_out
  torch::linalg::inv: torch::linalg_inv
  torch::linalg::inv_out: torch::linalg_inv_out
  torch::linalg::ldl_factor_ex: torch::linalg_ldl_factor_ex
  torch::linalg::ldl_factor_ex_out: torch::linalg_ldl_factor_ex_out
  torch::linalg::ldl_solve: torch::linalg_ldl_solve
  torch::linalg::ldl_solve_out: torch::linalg_ldl_solve_out
  torch::linalg::lstsq: torch::linalg_lstsq
  torch::linalg::lu: torch::linalg_lu
  torch::linalg::lu_factor: torch::linalg_lu_factor
  torch::linalg::lu_factor_out: torch::linalg_lu_factor_out
  torch::linalg::lu_out: torch::linalg_lu_out
  torch::linalg::matrix_exp: torch::linalg_matrix_exp
  torch::linalg::matrix_norm: torch::linalg_matrix_norm
  torch::linalg::matrix_power: torch::linalg_matrix_power
  torch::linalg::matrix_rank: torch::linalg_matrix_rank
  torch::linalg::matrix_rank_out: torch::linalg_matrix_rank_out
  torch::linalg::multi_dot: torch::linalg_multi_dot
  torch::linalg::norm: torch::linalg_norm
  torch::linalg::norm_out: torch::linalg_norm_out
  torch::linalg::qr: torch::linalg_qr
  torch::linalg::qr_out: torch::linalg_qr_out
  torch::linalg::slogdet: torch::linalg_slogdet
  torch::linalg::slogdet_out: torch::linalg_slogdet_out
  torch::linalg::solve: torch::linalg_solve
  torch::linalg::solve_ex: torch::linalg_solve_ex
  torch::linalg::solve_ex_out: torch::linalg_solve_ex_out
  torch::linalg::solve_out: torch::linalg_solve_out
  torch::linalg::solve_triangular: torch::linalg_solve_triangular
  torch::linalg::solve_triangular_out: torch::linalg_solve_triangular_out
  torch::linalg::svd: torch::linalg_svd
  torch::linalg::svd_out: torch::linalg_svd_out
  torch::linalg::svdvals: torch::linalg_svdvals
  torch::linalg::svdvals_out: torch::linalg_svdvals_out
  torch::linalg::tensorinv: torch::linalg_tensorinv
  torch::linalg::tensorinv_out: torch::linalg_tensorinv_out
  torch::linalg::tensorsolve: torch::linalg_tensorsolve
  torch::linalg::tensorsolve_out: torch::linalg_tensorsolve_out
  torch::linalg::vector_norm: torch::linalg_vector_norm
  torch::linalg::vector_norm_out: torch::linalg_vector_norm_out

# The operations that Tora offers as nodes. docs/generating.md describes the format.
#
# The categories, display names and descriptions are model-labelled: a language model wrote them, and ran the
# operations that it was unsure of. The names of the operations are PyTorch's.
#
# It lists every operation of libtorch 2.10.0, 2.12.1, 2.14.1 and 2.15.0. Only what they all have is enabled.
# What only one vendor's back end runs is disabled.
# In-place and internal operations are enabled where torch.export gives them, or their siblings, for common networks.
version: 1
defaults:
  namespace: PyTorch::Uncategorized
operations:
  _cast_Byte:
    namespace: PyTorch::Tensor::Conversion
    enabled: false
    reason: It is internal.
  _cast_Char:
    namespace: PyTorch::Tensor::Conversion
    enabled: false
    reason: It is internal.
  _cast_Double:
    namespace: PyTorch::Tensor::Conversion
    enabled: false
    reason: It is internal.
  _cast_Float:
    namespace: PyTorch::Tensor::Conversion
    enabled: false
    reason: It is internal.
  _cast_Int:
    namespace: PyTorch::Tensor::Conversion
    enabled: false
    reason: It is internal.
  _cast_Long:
    namespace: PyTorch::Tensor::Conversion
    enabled: false
    reason: It is internal.
  _cast_Short:
    namespace: PyTorch::Tensor::Conversion
    enabled: false
    reason: It is internal.
  _cast_Half:
    namespace: PyTorch::Tensor::Conversion
    enabled: false
    reason: It is internal.
  _backward:
    namespace: PyTorch::Training::Autograd
    enabled: false
    reason: It is a backward kernel.
  set_data:
    namespace: PyTorch::Training::Autograd
    enabled: false
    reason: It writes to an argument.
  data:
    namespace: PyTorch::Training::Autograd
    enabled: false
    reason: It is only a method.
  is_leaf:
    namespace: PyTorch::Training::Autograd
    enabled: false
    reason: It is only a method.
  output_nr:
    namespace: PyTorch::Internal::AutogradAndTracing
    enabled: false
    reason: It is only a method.
  _version:
    namespace: PyTorch::Internal::AutogradAndTracing
    enabled: false
    reason: It is internal.
  requires_grad_:
    namespace: PyTorch::Training::Autograd
    enabled: false
    reason: It works in place.
  retain_grad:
    namespace: PyTorch::Training::Autograd
    enabled: false
    reason: It writes to an argument.
  retains_grad:
    namespace: PyTorch::Training::Autograd
    enabled: false
    reason: It is only a method.
  _fw_primal:
    namespace: PyTorch::Internal::AutogradAndTracing
    enabled: false
    reason: It is internal.
  _make_dual:
    namespace: PyTorch::Internal::AutogradAndTracing
    enabled: false
    reason: It is internal.
  _unpack_dual:
    namespace: PyTorch::Internal::AutogradAndTracing
    enabled: false
    reason: It is internal.
  _new_zeros_with_same_feature_meta:
    namespace: PyTorch::Internal::AutogradAndTracing
    enabled: false
    reason: It is internal.
  _has_same_storage_numel:
    namespace: PyTorch::Tensor::Properties
    enabled: false
    reason: It is internal.
  rename_:
    namespace: PyTorch::Tensor::NamedDimensions
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  rename:
    namespace: PyTorch::Tensor::NamedDimensions
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  align_to:
    namespace: PyTorch::Tensor::NamedDimensions
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  align_to.ellipsis_idx:
    namespace: PyTorch::Tensor::NamedDimensions
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  align_as:
    namespace: PyTorch::Tensor::NamedDimensions
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  align_tensors:
    namespace: PyTorch::Tensor::NamedDimensions
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  _assert_async:
    namespace: PyTorch::Internal::AssertionsAndChecks
    displayName: Assert Tensor
    description: "Fail unless a tensor of one element is nonzero, without making the CPU wait for a GPU."
  _assert_async.msg:
    namespace: PyTorch::Internal::AssertionsAndChecks
    displayName: Assert Tensor (Message)
    description: "Fail with assert_msg unless a tensor of one element is nonzero, without making the CPU wait for a GPU."
  _assert_scalar:
    namespace: PyTorch::Internal::AssertionsAndChecks
    displayName: Assert Scalar
    description: Fail with assert_msg unless the given number or boolean is nonzero.
  _functional_assert_scalar:
    namespace: PyTorch::Internal::AssertionsAndChecks
    enabled: false
    reason: It is internal.
  _functional_assert_async.msg:
    namespace: PyTorch::Internal::AssertionsAndChecks
    enabled: false
    reason: It is internal.
  _assert_tensor_metadata:
    namespace: PyTorch::Internal::AssertionsAndChecks
    displayName: Assert Tensor Metadata
    description: Fail unless a tensor has the given size, strides, dtype, device and layout; those left unset are not checked.
  _print:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  sym_constrain_range:
    namespace: PyTorch::Internal::AssertionsAndChecks
    displayName: Assert Range
    description: Fail unless an integer lies between min and max inclusive; a bound left unset is not checked.
  sym_constrain_range_for_size:
    namespace: PyTorch::Internal::AssertionsAndChecks
    displayName: Assert Size Range
    description: "Fail unless an integer that serves as a size lies between min, which is 0 if left unset, and max, which must exceed 2 if set."
  _functional_sym_constrain_range:
    namespace: PyTorch::Internal::AssertionsAndChecks
    enabled: false
    reason: It is internal.
  _functional_sym_constrain_range_for_size:
    namespace: PyTorch::Internal::AssertionsAndChecks
    enabled: false
    reason: It is internal.
  _make_dep_token:
    namespace: PyTorch::Internal::AutogradAndTracing
    enabled: false
    reason: It is internal.
  refine_names:
    namespace: PyTorch::Tensor::NamedDimensions
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  _use_cudnn_ctc_loss:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  _use_cudnn_ctc_loss.Tensor:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  _cudnn_ctc_loss:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  _cudnn_ctc_loss.Tensor:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  _use_cudnn_rnn_flatten_weight:
    namespace: PyTorch::Internal::AssertionsAndChecks
    enabled: false
    reason: It is internal.
  _cudnn_rnn_flatten_weight:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  _cudnn_rnn:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  _cudnn_rnn_backward:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  _cudnn_init_dropout_state:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  _debug_has_internal_overlap:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  _fused_dropout:
    namespace: PyTorch::Dropout
    enabled: false
    reason: It is internal.
  _masked_scale:
    namespace: PyTorch::Dropout
    enabled: false
    reason: It is internal.
  native_dropout:
    namespace: PyTorch::Dropout
    displayName: Dropout (Native)
    description: "Zero elements with probability p and scale the rest by 1 / (1 - p), also returning a boolean mask of those kept; nothing is dropped or scaled when train is false."
  native_dropout_backward:
    namespace: PyTorch::Dropout
    enabled: false
    reason: It is a backward kernel.
  _sobol_engine_draw:
    namespace: PyTorch::Random::Engines
    enabled: false
    reason: It is internal.
  _sobol_engine_ff_:
    namespace: PyTorch::Random::Engines
    enabled: false
    reason: It is internal.
  _sobol_engine_scramble_:
    namespace: PyTorch::Random::Engines
    enabled: false
    reason: It is internal.
  _sobol_engine_initialize_state_:
    namespace: PyTorch::Random::Engines
    enabled: false
    reason: It is internal.
  _reshape_from_tensor:
    namespace: PyTorch::Shape::Reshaping
    enabled: false
    reason: It is internal.
  _shape_as_tensor:
    namespace: PyTorch::Tensor::Properties
    enabled: false
    reason: It is internal.
  dropout:
    namespace: PyTorch::Dropout
    displayName: Dropout
    description: "When train is set, zero each element with probability p and scale the survivors by 1 / (1 - p); otherwise pass the input through."
  dropout_:
    namespace: PyTorch::Dropout
    displayName: Dropout (In Place)
    description: "When train is set, zero each element in place with probability p and scale the survivors by 1 / (1 - p); otherwise leave the input unchanged."
  feature_dropout:
    namespace: PyTorch::Dropout
    displayName: Feature Dropout
    description: "When train is set, zero whole channels (dimension 1) of each sample with probability p and scale the remaining ones by 1 / (1 - p)."
  feature_dropout_:
    namespace: PyTorch::Dropout
    displayName: Feature Dropout (In Place)
    description: "When train is set, zero whole channels of each sample in place with probability p and scale the remaining ones by 1 / (1 - p)."
  alpha_dropout:
    namespace: PyTorch::Dropout
    displayName: Alpha Dropout
    description: "When train is set, replace elements with SELU's negative saturation value with probability p, then scale and shift so that standardized input keeps its mean and variance."
  alpha_dropout_:
    namespace: PyTorch::Dropout
    displayName: Alpha Dropout (In Place)
    description: "When train is set, overwrite elements with SELU's negative saturation value with probability p, then scale and shift in place to preserve zero mean and unit variance."
  feature_alpha_dropout:
    namespace: PyTorch::Dropout
    displayName: Feature Alpha Dropout
    description: "When train is set, replace whole channels of each sample with SELU's negative saturation value with probability p, then scale and shift to preserve zero mean and unit variance."
  feature_alpha_dropout_:
    namespace: PyTorch::Dropout
    displayName: Feature Alpha Dropout (In Place)
    description: "When train is set, overwrite whole channels with SELU's negative saturation value with probability p, then scale and shift in place to preserve zero mean and unit variance."
  abs:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Abs
    description: "Take the absolute value of each element, which for complex input is its real-valued magnitude."
  abs_:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Abs (In Place)
    description: Replace each element of a real tensor in place with its absolute value.
  abs.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  absolute:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Absolute
    description: "Take the magnitude of each element, discarding its sign or complex phase; an alias of abs."
  absolute_:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It works in place.
  absolute.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  angle:
    namespace: PyTorch::Math::Complex
    displayName: Angle
    description: Compute the phase of each complex element in radians; a real element gives pi if negative and 0 if zero or positive.
  angle.out:
    namespace: PyTorch::Math::Complex
    enabled: false
    reason: It writes to an argument.
  view_as_real:
    namespace: PyTorch::Math::Complex
    displayName: View as Real
    description: Expose a complex tensor as a real view with an extra last dimension of size 2 holding the real and imaginary parts.
  view_as_complex:
    namespace: PyTorch::Math::Complex
    displayName: View as Complex
    description: "Reinterpret a floating-point tensor whose last dimension has size 2 and stride 1 as complex numbers, reading each pair as real and imaginary parts without copying."
  sgn:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Sgn
    description: "Divide each complex element by its magnitude, leaving zero as zero; real elements give -1, 0 or 1, as with sign."
  sgn_:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It works in place.
  sgn.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  chalf:
    namespace: PyTorch::Tensor::Conversion
    enabled: false
    reason: It is only a method.
  real:
    namespace: PyTorch::Math::Complex
    displayName: Real Part
    description: "View the real components of a complex tensor, or return the input unchanged if it is already real."
  imag:
    namespace: PyTorch::Math::Complex
    displayName: Imaginary Part
    description: Return a real-valued view of the imaginary components of a complex tensor; input that is not complex raises an error.
  _conj:
    namespace: PyTorch::Math::Complex
    displayName: Conjugate View
    description: "View a complex tensor as its conjugate without copying, which is what conj does for complex input."
  conj:
    namespace: PyTorch::Math::Complex
    displayName: Conjugate
    description: "Return a view of a complex tensor flagged as conjugated, without computing anything yet; real tensors pass through unchanged."
  _conj_physical:
    namespace: PyTorch::Math::Complex
    enabled: false
    reason: It is internal.
  conj_physical:
    namespace: PyTorch::Math::Complex
    displayName: Conjugate (Physical)
    description: "Negate the imaginary part of each element and store the result, instead of setting a lazy flag as conj does; real tensors pass through unchanged."
  conj_physical.out:
    namespace: PyTorch::Math::Complex
    enabled: false
    reason: It writes to an argument.
  conj_physical_:
    namespace: PyTorch::Math::Complex
    enabled: false
    reason: It works in place.
  resolve_conj:
    namespace: PyTorch::Math::Complex
    displayName: Resolve Conjugation
    description: "Turn a lazily conjugated view into a tensor that stores the conjugated values, passing any other tensor through unchanged."
  resolve_neg:
    namespace: PyTorch::Math::Complex
    displayName: Resolve Negation
    description: "Turn a lazily negated view into a tensor that stores the negated values, passing any other tensor through unchanged."
  _neg_view:
    namespace: PyTorch::Math::Complex
    displayName: Negated View
    description: "View a tensor as its negation without copying, as taking the imaginary part of a conjugate view does."
  acos:
    namespace: PyTorch::Math::Trigonometry
    displayName: Acos
    description: "Find the angle in radians, from 0 to pi, whose cosine is each element; real inputs outside [-1, 1] give NaN."
  acos_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  acos.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  arccos:
    namespace: PyTorch::Math::Trigonometry
    displayName: Arccos
    description: "Compute the inverse cosine of each element, in radians; an alias of acos."
  arccos_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  arccos.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  avg_pool1d:
    namespace: PyTorch::Pooling
    displayName: Average Pool 1D
    description: "Average a window sliding along the last dimension; stride defaults to kernel_size, and padded zeros count toward the mean unless count_include_pad is false."
  adaptive_avg_pool1d:
    namespace: PyTorch::Pooling
    displayName: Adaptive Average Pool 1D
    description: "Resize the last dimension of a (C, L) or (N, C, L) signal to output_size by averaging windows whose bounds are chosen automatically."
  adaptive_max_pool1d:
    namespace: PyTorch::Pooling
    displayName: Adaptive Max Pool 1D
    description: "Cover the last dimension with output_size automatically sized windows, and return the maximum of each window and its position in the input signal."
  add.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Add
    description: "Add two tensors element by element as self + alpha * other, broadcasting them to a common shape."
  add_.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Add (In Place)
    description: "Add alpha * other to the input in place, broadcasting other to the input's shape."
  add.out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  add.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: Add (Scalar)
    description: "Add the number other, multiplied by alpha, to every element of a tensor."
  add_.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: "Add (Scalar, In Place)"
    description: "Add the number other, multiplied by alpha, to every element in place."
  _add_relu.Tensor:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is internal.
  _add_relu_.Tensor:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is internal.
  _add_relu.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is internal.
  _add_relu.Scalar:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is internal.
  _add_relu_.Scalar:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is internal.
  addmv:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Add Matrix-Vector Product
    description: "Multiply the matrix mat by the vector vec, scale the product by alpha and add beta * self."
  addmv_:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It works in place.
  addmv.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  addr:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Add Outer Product
    description: "Form the outer product of vec1 and vec2, scale it by alpha and add beta * self, giving one row per element of vec1."
  addr_:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It works in place.
  addr.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  affine_grid_generator:
    namespace: PyTorch::Interpolation
    displayName: Affine Grid
    description: Turn a batch of 2x3 or 3x4 affine matrices into the normalized sampling coordinates that grid sampling needs to produce an output of the given size.
  affine_grid_generator_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  _is_all_true:
    namespace: PyTorch::Reduction
    displayName: Is All True
    description: Reduce a boolean tensor to a single boolean element that tells whether every element is true.
  _is_any_true:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It is internal.
  _test_check_tensor:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  _test_functorch_fallback:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  all.dim:
    namespace: PyTorch::Reduction
    displayName: All (Dim)
    description: "Test, for each slice along one dimension, whether all of its elements are nonzero, dropping that dimension unless keepdim is set."
  all.dims:
    namespace: PyTorch::Reduction
    displayName: All (Dims)
    description: "Test whether all elements are nonzero across several dimensions at once; omitting dim reduces every dimension, while an empty list reduces none."
  all.out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  all.dims_out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  all.dimname:
    namespace: PyTorch::Reduction
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  all.dimname_out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  all:
    namespace: PyTorch::Reduction
    displayName: All
    description: "Test whether every element of the whole tensor is nonzero, giving a single-value tensor that is true for empty input."
  all.all_out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  allclose:
    namespace: PyTorch::Comparison
    displayName: All Close
    description: "Return one boolean telling whether abs(self - other) <= atol + rtol * abs(other) holds everywhere; an infinity matches only the same infinity, and NaNs match each other only with equal_nan."
  any.dim:
    namespace: PyTorch::Reduction
    displayName: Any (Dim)
    description: "Test, for each slice along one dimension, whether it contains a nonzero element, dropping that dimension unless keepdim is set."
  any.dims:
    namespace: PyTorch::Reduction
    displayName: Any (Dims)
    description: "Look for a nonzero element across several dimensions at once; omitting dim reduces every dimension, while an empty list reduces none."
  any.out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  any.dims_out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  any.dimname:
    namespace: PyTorch::Reduction
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  any.dimname_out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  any:
    namespace: PyTorch::Reduction
    displayName: Any
    description: "Test whether the tensor holds at least one nonzero element, giving a single-value tensor that is false for empty input."
  any.all_out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  arange:
    namespace: PyTorch::Tensor::Creation
    displayName: Arange
    description: "Create the vector 0, 1, 2 and so on, stopping before it reaches end."
  arange.start:
    namespace: PyTorch::Tensor::Creation
    displayName: Arange (Start)
    description: Create a vector that counts up from start in steps of 1 and stops before end.
  arange.start_step:
    namespace: PyTorch::Tensor::Creation
    displayName: "Arange (Start, Step)"
    description: "Create a vector that runs from start toward end, which is excluded, in increments of step that may be fractional or negative."
  arange.out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  arange.start_out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  _dim_arange:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It is internal.
  argmax:
    namespace: PyTorch::Reduction
    displayName: Argmax
    description: "Find the index of the largest value along dim, or in the flattened tensor when dim is omitted, taking the first on ties."
  argmax.out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  argmin:
    namespace: PyTorch::Reduction
    displayName: Argmin
    description: "Locate the first occurrence of the smallest value along dim, giving an index into the flattened tensor when dim is omitted."
  argmin.out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  acosh:
    namespace: PyTorch::Math::Trigonometry
    displayName: Acosh
    description: Compute the inverse hyperbolic cosine of each element; real inputs below 1 give NaN.
  acosh_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  acosh.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  arccosh:
    namespace: PyTorch::Math::Trigonometry
    displayName: Arccosh
    description: "Find the value whose hyperbolic cosine is each element, taking the non-negative one for real input; an alias of acosh."
  arccosh_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  arccosh.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  asinh:
    namespace: PyTorch::Math::Trigonometry
    displayName: Asinh
    description: "Compute the inverse hyperbolic sine of each element, which for real x is log(x + sqrt(x^2 + 1))."
  asinh_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  asinh.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  arcsinh:
    namespace: PyTorch::Math::Trigonometry
    displayName: Arcsinh
    description: Find the value whose hyperbolic sine is each element; an alias of asinh.
  arcsinh_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  arcsinh.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  atanh:
    namespace: PyTorch::Math::Trigonometry
    displayName: Atanh
    description: "Compute the inverse hyperbolic tangent of each element; real inputs of -1 and 1 give infinities, and those beyond give NaN."
  atanh_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  atanh.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  arctanh:
    namespace: PyTorch::Math::Trigonometry
    displayName: Arctanh
    description: Find the value whose hyperbolic tangent is each element; an alias of atanh.
  arctanh_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  arctanh.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  as_strided:
    namespace: PyTorch::Shape::Reshaping
    displayName: As Strided
    description: "View the tensor's underlying storage with an explicit size, stride and storage offset, keeping the input's own offset when none is given."
  as_strided_:
    namespace: PyTorch::Shape::Reshaping
    enabled: false
    reason: It works in place.
  asin:
    namespace: PyTorch::Math::Trigonometry
    displayName: Asin
    description: "Find the angle in radians, from -pi/2 to pi/2, whose sine is each element; real inputs outside [-1, 1] give NaN."
  asin_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  asin.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  arcsin:
    namespace: PyTorch::Math::Trigonometry
    displayName: Arcsin
    description: "Compute the inverse sine of each element, in radians; an alias of asin."
  arcsin_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  arcsin.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  atan:
    namespace: PyTorch::Math::Trigonometry
    displayName: Atan
    description: "Find the angle in radians whose tangent is each element, between -pi/2 and pi/2 for real input."
  atan_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  atan.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  arctan:
    namespace: PyTorch::Math::Trigonometry
    displayName: Arctan
    description: "Compute the inverse tangent of each element, in radians; an alias of atan."
  arctan_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  arctan.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  atleast_1d:
    namespace: PyTorch::Shape::Reshaping
    displayName: At Least 1D
    description: "Turn a zero-dimensional tensor into a one-element vector, and pass any other tensor through unchanged."
  atleast_1d.Sequence:
    namespace: PyTorch::Shape::Reshaping
    displayName: At Least 1D (List)
    description: "Go through a list of tensors, making each zero-dimensional one a one-element vector and leaving the rest as they are."
  atleast_2d:
    namespace: PyTorch::Shape::Reshaping
    displayName: At Least 2D
    description: "Add leading dimensions of size 1 until the tensor has at least two, so that a vector becomes a single row."
  atleast_2d.Sequence:
    namespace: PyTorch::Shape::Reshaping
    displayName: At Least 2D (List)
    description: "Give every tensor in a list at least two dimensions, turning scalars into 1x1 matrices and vectors into single rows."
  atleast_3d:
    namespace: PyTorch::Shape::Reshaping
    displayName: At Least 3D
    description: "Reshape a scalar to (1, 1, 1), a vector to (1, N, 1) or a matrix to (M, N, 1), leaving higher-rank tensors unchanged."
  atleast_3d.Sequence:
    namespace: PyTorch::Shape::Reshaping
    displayName: At Least 3D (List)
    description: "Give every tensor in a list at least three dimensions, so that vectors become (1, N, 1) and matrices become (M, N, 1)."
  baddbmm:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Add Batch Matrix Product
    description: "Compute beta * self + alpha * (batch1 @ batch2) for two 3D batches of matrices, keeping one result matrix per batch entry."
  baddbmm_:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Add Batch Matrix Product (In Place)
    description: Overwrite the input batch of matrices with beta * self + alpha * (batch1 @ batch2).
  baddbmm.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  baddbmm.dtype:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Add Batch Matrix Product (Output Dtype)
    description: "Compute beta * self + alpha * (batch1 @ batch2) per batch entry in out_dtype, such as float32 from half-precision batches; runs on CUDA but not on CPU."
  baddbmm.dtype_out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  bartlett_window:
    namespace: PyTorch::Signal::Windows
    displayName: Bartlett Window
    description: "Create a triangular window of window_length points that starts at zero, in the periodic form used for spectral analysis; a window of length one is just 1."
  bartlett_window.periodic:
    namespace: PyTorch::Signal::Windows
    displayName: Bartlett Window (Periodic Flag)
    description: "Create a triangular window that is symmetric when periodic is false, and otherwise is a symmetric window one point longer with its last point dropped."
  batch_norm:
    namespace: PyTorch::Normalization
    displayName: Batch Norm
    description: "Normalize each channel and apply weight and bias, using batch statistics and updating any running ones in place when training, and using the running statistics otherwise."
  quantized_batch_norm:
    namespace: PyTorch::Quantization::Kernels
    displayName: Quantized Batch Norm
    description: "Normalize each channel of a quantized tensor with the given mean and variance, apply weight and bias (both required), and requantize with the output scale and zero point."
  _batch_norm_impl_index:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is internal.
  _batch_norm_impl_index_backward:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is a backward kernel.
  bernoulli:
    namespace: PyTorch::Random::Distributions
    displayName: Bernoulli
    description: "Draw a random 0 or 1 for each element, treating the element's value as the probability of a 1."
  bernoulli.out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  bernoulli_.Tensor:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It works in place.
  bernoulli_.float:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It works in place.
  bernoulli.p:
    namespace: PyTorch::Random::Distributions
    displayName: Bernoulli (Scalar Probability)
    description: "Draw a tensor of zeros and ones shaped like the input, each being 1 with the same probability p; the input's values are ignored."
  bilinear:
    namespace: PyTorch::LinearLayers
    displayName: Bilinear
    description: "Compute x1^T W x2 plus an optional bias for each output feature, where x1 and x2 lie along the inputs' last dimensions and weight has shape (out, in1, in2)."
  binary_cross_entropy:
    namespace: PyTorch::Loss
    displayName: Binary Cross Entropy
    description: "Score predicted probabilities p against targets t with the loss -(t * log(p) + (1 - t) * log(1 - p)), optionally weighted and by default averaged."
  binary_cross_entropy.out:
    namespace: PyTorch::Loss
    enabled: false
    reason: It writes to an argument.
  binary_cross_entropy_backward:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  binary_cross_entropy_backward.grad_input:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  binary_cross_entropy_with_logits:
    namespace: PyTorch::Loss
    displayName: Binary Cross Entropy With Logits
    description: "Compute the binary cross entropy between sigmoid(self) and target in one numerically stable step, with pos_weight scaling the positive term, averaged by default."
  bincount:
    namespace: PyTorch::Statistics
    displayName: Bin Count
    description: "Count how often each value from 0 upward occurs in a vector of non-negative integers, or sum the matching weights, giving at least minlength bins."
  bitwise_not:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Bitwise Not
    description: "Flip every bit of each integer element, or swap true and false in a boolean tensor."
  bitwise_not_:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Bitwise Not (In Place)
    description: "Flip every bit of each integer element in place, or swap true and false in a boolean tensor."
  bitwise_not.out:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It writes to an argument.
  copysign.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  copysign.Tensor:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Copy Sign
    description: "Combine the magnitude of each element of self with the sign of the matching element of other, giving a floating-point result."
  copysign_.Tensor:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It works in place.
  copysign.Scalar:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Copy Sign (Scalar)
    description: "Give every element the sign of one number while keeping its magnitude, with floating-point negative zero counting as negative."
  copysign_.Scalar:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It works in place.
  copysign.Scalar_out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  _lazy_clone:
    namespace: PyTorch::Tensor::CopyAndStorage
    enabled: false
    reason: It is internal.
  logical_not:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Logical Not
    description: "Return a boolean tensor that is true where the input is zero or false, and false everywhere else."
  logical_not_:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Logical Not (In Place)
    description: "Overwrite each element with whether it is zero, keeping the input's dtype."
  logical_not.out:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It writes to an argument.
  logical_xor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Logical Xor
    description: Return a boolean tensor that is true where exactly one of the two matching elements is nonzero.
  logical_xor_:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Logical Xor (In Place)
    description: "Overwrite each element with whether exactly one of it and the matching element of other is nonzero, keeping the input's dtype."
  logical_xor.out:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It writes to an argument.
  logical_and:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Logical And
    description: Return a boolean tensor that is true where the matching elements of both inputs are nonzero.
  logical_and_:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Logical And (In Place)
    description: "Overwrite each element with whether both it and the matching element of other are nonzero, keeping the input's dtype."
  logical_and.out:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It writes to an argument.
  logical_or:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Logical Or
    description: Return a boolean tensor that is true where at least one of the two matching elements is nonzero.
  logical_or_:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Logical Or (In Place)
    description: "Overwrite each element with whether it or the matching element of other is nonzero, keeping the input's dtype."
  logical_or.out:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It writes to an argument.
  blackman_window:
    namespace: PyTorch::Signal::Windows
    displayName: Blackman Window
    description: "Create a periodic Blackman window with values 0.42 - 0.5*cos(2*pi*n/N) + 0.08*cos(4*pi*n/N), where N is window_length; a window of length one is just 1."
  blackman_window.periodic:
    namespace: PyTorch::Signal::Windows
    displayName: Blackman Window (Periodic Flag)
    description: "Create a three-term cosine Blackman taper, in the periodic form for spectral analysis when periodic is true and in the symmetric form for filter design otherwise."
  bmm:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Batch Matrix Multiply
    description: "Multiply a (B, N, M) batch of matrices by a (B, M, P) batch pair by pair, without broadcasting, to get (B, N, P)."
  bmm.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  bmm.dtype:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Batch Matrix Multiply (Output Dtype)
    description: "Multiply two batches of matrices pair by pair with the result in out_dtype, such as float32 from half-precision inputs; runs on CUDA but not on CPU."
  bmm.dtype_out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  broadcast_tensors:
    namespace: PyTorch::Shape::BroadcastAndRepeat
    displayName: Broadcast Tensors
    description: "Expand all the tensors in a list to their common broadcast shape, returning views that copy no data."
  broadcast_to:
    namespace: PyTorch::Shape::BroadcastAndRepeat
    displayName: Broadcast To
    description: "View a tensor at a larger shape by repeating it along size-1 and new leading dimensions, without copying; equivalent to expand."
  _sparse_broadcast_to:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is internal.
  cat:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Cat
    description: "Join tensors end to end along an existing dimension, with their sizes matching in all the other dimensions."
  cat.out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It writes to an argument.
  cat.names:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  cat.names_out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  concat:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Concat
    description: Join a list of tensors along the existing dimension dim; an alias of cat.
  concat.out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It writes to an argument.
  concat.names:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  concat.names_out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  concatenate:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Concatenate
    description: Append tensors to one another along a dimension they already have; the NumPy-style alias of cat.
  concatenate.out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It writes to an argument.
  concatenate.names:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  concatenate.names_out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  block_diag:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Block Diagonal
    description: "Lay matrices corner to corner along the diagonal of a larger zero matrix, treating vectors as single rows and scalars as 1x1 blocks."
  ceil:
    namespace: PyTorch::Math::RoundingAndDivisors
    displayName: Ceil
    description: "Round each element up to the nearest whole number, keeping the input's dtype."
  ceil_:
    namespace: PyTorch::Math::RoundingAndDivisors
    displayName: Ceil (In Place)
    description: Round each element up to a whole number in place.
  ceil.out:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It writes to an argument.
  chain_matmul:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Chain Matrix Multiply
    description: "Multiply a list of 2D matrices in sequence, grouping the products to minimize arithmetic; deprecated in favor of linalg_multi_dot."
  chain_matmul.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  unsafe_chunk:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Unsafe Chunk
    description: "Divide the tensor along dim into at most chunks pieces that share its memory but are not tracked as views, so in-place edits can silently corrupt gradients."
  chunk:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Chunk
    description: "Split a tensor along dim into equally sized views, of which the last may be shorter, sometimes producing fewer pieces than chunks asks for."
  tensor_split.sections:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Tensor Split (Sections)
    description: "Divide the tensor along dim into exactly sections views, making the first ones an element longer when the length does not divide evenly."
  tensor_split.indices:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Tensor Split (Indices)
    description: "Cut the tensor along dim just before each listed position, giving one more view than there are indices."
  tensor_split.tensor_indices_or_sections:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Tensor Split (Tensor)
    description: "Split the tensor into views along dim as directed by an int64 CPU tensor, read as a section count if 0-D or as cut positions if 1-D."
  clamp:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Clamp
    description: "Limit each element to the range between the numbers min and max, at least one of which must be given; max wins if the bounds cross."
  clamp.Tensor:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Clamp (Tensor)
    description: "Limit each element between its own bounds, taken from the broadcast tensors min and max, at least one of which must be given."
  clamp_:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Clamp (In Place)
    description: "Limit each element in place to the range between the numbers min and max, at least one of which must be given."
  clamp_.Tensor:
    namespace: PyTorch::Math::SignAndClamping
    displayName: "Clamp (Tensor, In Place)"
    description: "Limit each element in place between its own bounds, taken from the broadcast tensors min and max, at least one of which must be given."
  clamp.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  clamp.Tensor_out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  clamp_max:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Clamp Max
    description: "Cap the elements at the number max, leaving smaller values as they are."
  clamp_max.Tensor:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Clamp Max (Tensor)
    description: "Cap each element at its own upper bound, taken from the tensor max with broadcasting."
  clamp_max_:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Clamp Max (In Place)
    description: "Cap the elements at the number max, in place."
  clamp_max_.Tensor:
    namespace: PyTorch::Math::SignAndClamping
    displayName: "Clamp Max (Tensor, In Place)"
    description: "Cap each element in place at its own upper bound, taken from the broadcast tensor max."
  clamp_max.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  clamp_max.Tensor_out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  clamp_min:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Clamp Min
    description: "Raise every element below the number min up to it, leaving larger values as they are."
  clamp_min.Tensor:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Clamp Min (Tensor)
    description: "Raise each element to at least its own lower bound, taken from the tensor min with broadcasting."
  clamp_min_:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Clamp Min (In Place)
    description: "Raise every element below the number min up to it, in place."
  clamp_min_.Tensor:
    namespace: PyTorch::Math::SignAndClamping
    displayName: "Clamp Min (Tensor, In Place)"
    description: "Raise each element in place to at least its own lower bound, taken from the broadcast tensor min."
  clamp_min.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  clamp_min.Tensor_out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  clip:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Clip
    description: "Confine the elements to a numeric lower bound, upper bound or both; an alias of clamp."
  clip.Tensor:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Clip (Tensor)
    description: Confine the elements to per-element lower or upper bounds given as tensors; an alias of clamp with tensor bounds.
  clip_:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Clip (In Place)
    description: "Confine the elements in place to a numeric lower bound, upper bound or both; an alias of clamp_."
  clip_.Tensor:
    namespace: PyTorch::Math::SignAndClamping
    displayName: "Clip (Tensor, In Place)"
    description: Confine the elements in place to bounds given as tensors; an alias of clamp_ with tensor bounds.
  clip.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  clip.Tensor_out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  cudnn_is_acceptable:
    namespace: PyTorch::Internal::AssertionsAndChecks
    enabled: false
    reason: It concerns only NVIDIA's cuDNN back end.
  complex:
    namespace: PyTorch::Math::Complex
    displayName: Complex
    description: Build a complex tensor from real and imaginary parts given as two floating-point tensors of the same dtype.
  complex.out:
    namespace: PyTorch::Math::Complex
    enabled: false
    reason: It writes to an argument.
  polar:
    namespace: PyTorch::Math::Complex
    displayName: Polar to Complex
    description: Build complex numbers from a tensor of magnitudes and a tensor of angles in radians.
  polar.out:
    namespace: PyTorch::Math::Complex
    enabled: false
    reason: It writes to an argument.
  constant_pad_nd:
    namespace: PyTorch::Shape::Padding
    displayName: Constant Pad
    description: "Pad a tensor with a constant value, reading pad as (before, after) pairs that start from the last dimension; negative amounts crop."
  contiguous:
    namespace: PyTorch::Tensor::CopyAndStorage
    displayName: Contiguous
    description: "Return the tensor laid out densely in the requested memory format, copying only if it is not already stored that way."
  convolution:
    namespace: PyTorch::Convolution
    displayName: Convolution
    description: "Run a 1D, 2D or 3D convolution according to the rank of weight, switching to a transposed convolution when transposed is true."
  convolution_backward:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It is a backward kernel.
  convolution_overrideable:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It is a stub for out-of-tree back ends and always throws on CPU and CUDA.
  convolution_backward_overrideable:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It is a backward kernel.
  _convolution:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It is internal.
  _convolution.deprecated:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It is internal.
  _convolution_mode:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It is internal.
  _convolution_double_backward:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It is a backward kernel.
  conv1d:
    namespace: PyTorch::Convolution
    displayName: Convolution 1D
    description: "Cross-correlate a multichannel signal with filters of shape (out_channels, in_channels / groups, width) and add an optional bias, with zero padding given as a number."
  conv1d.padding:
    namespace: PyTorch::Convolution
    displayName: Convolution 1D (Named Padding)
    description: "Slide filters along a multichannel signal with padding chosen by name: valid adds none, while same preserves the length and requires a stride of 1."
  conv2d:
    namespace: PyTorch::Convolution
    displayName: Convolution 2D
    description: "Cross-correlate images with filters of shape (out_channels, in_channels / groups, height, width) and add an optional bias, with zero padding given as pixel counts."
  conv2d.padding:
    namespace: PyTorch::Convolution
    displayName: Convolution 2D (Named Padding)
    description: "Slide filters over images with padding chosen by name: valid adds none, while same preserves height and width and requires a stride of 1."
  conv3d:
    namespace: PyTorch::Convolution
    displayName: Convolution 3D
    description: "Cross-correlate multichannel volumes with filters spanning depth, height and width and add an optional bias, with zero padding given as a count per axis."
  conv3d.padding:
    namespace: PyTorch::Convolution
    displayName: Convolution 3D (Named Padding)
    description: "Slide filters through volumes with padding chosen by name: valid adds none, while same preserves all three spatial sizes and requires a stride of 1."
  conv_tbc:
    namespace: PyTorch::Convolution
    displayName: "Convolution (Time, Batch, Channel)"
    description: "Run a 1D convolution over a (time, batch, channels) sequence with weight shaped (width, in_channels, out_channels), adding pad zero steps at both ends."
  conv_tbc_backward:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It is a backward kernel.
  conv_transpose1d:
    namespace: PyTorch::Convolution
    displayName: Transposed Convolution 1D
    description: "Spread each sample of a signal over the output through filters shaped (in_channels, out_channels / groups, width), summing overlaps, so that a stride above 1 upsamples."
  conv_transpose2d.input:
    namespace: PyTorch::Convolution
    displayName: Transposed Convolution 2D
    description: "Spread each pixel over the output through filters shaped (in_channels, out_channels / groups, height, width), summing overlaps, as in learned image upsampling."
  conv_transpose3d.input:
    namespace: PyTorch::Convolution
    displayName: Transposed Convolution 3D
    description: "Spread each voxel over the output volume through 3D filters and sum the overlaps, with padding trimming the borders and output_padding extending one side."
  copy:
    namespace: PyTorch::Tensor::CopyAndStorage
    displayName: Copy
    description: "Return a new tensor with the shape, dtype and device of self holding the broadcast values of src, leaving self unmodified."
  copy_:
    namespace: PyTorch::Tensor::CopyAndStorage
    displayName: Copy (In Place)
    description: "Overwrite the input with the broadcast values of src, converted to the input's dtype and device, as assigning to a slice does."
  _copy_from:
    namespace: PyTorch::Tensor::CopyAndStorage
    enabled: false
    reason: It is internal.
  _copy_from_and_resize:
    namespace: PyTorch::Tensor::CopyAndStorage
    enabled: false
    reason: It is internal.
  cos:
    namespace: PyTorch::Math::Trigonometry
    displayName: Cos
    description: "Compute the cosine of each element, read as an angle in radians."
  cos_:
    namespace: PyTorch::Math::Trigonometry
    displayName: Cos (In Place)
    description: "Replace each element, read as an angle in radians, in place with its cosine."
  cos.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  cosh:
    namespace: PyTorch::Math::Trigonometry
    displayName: Cosh
    description: "Compute the hyperbolic cosine, (exp(x) + exp(-x)) / 2, of each element."
  cosh_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  cosh.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  cosine_embedding_loss:
    namespace: PyTorch::Loss
    displayName: Cosine Embedding Loss
    description: "Penalize pairs of vectors by 1 - c where target is 1 and by max(0, c - margin) where it is -1, c being their cosine similarity, averaged by default."
  count_nonzero.dim_IntList:
    namespace: PyTorch::Reduction
    displayName: Count Nonzero (Dims)
    description: "Count the elements that are not zero across a list of dimensions, where an empty list means the whole tensor."
  count_nonzero:
    namespace: PyTorch::Reduction
    displayName: Count Nonzero
    description: "Count the elements that are not zero along a single dimension, or in the whole tensor when dim is omitted."
  cov:
    namespace: PyTorch::Statistics
    displayName: Covariance
    description: "Estimate the covariance matrix of variables in rows from observations in columns, with Bessel's correction by default and optional frequency and reliability weights."
  corrcoef:
    namespace: PyTorch::Statistics
    displayName: Correlation Coefficients
    description: "Compute the matrix of Pearson correlations between variables, where each input row is a variable and each column an observation."
  cudnn_affine_grid_generator:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  cudnn_affine_grid_generator_backward:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  cudnn_batch_norm:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  cudnn_batch_norm.out:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  cudnn_batch_norm_backward:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  cudnn_convolution:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  cudnn_convolution.out:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  cudnn_convolution_transpose:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  _mps_convolution_transpose:
    namespace: PyTorch::Backends::MPS
    enabled: false
    reason: Only Apple's MPS back end runs it.
  mps_convolution_transpose_backward:
    namespace: PyTorch::Backends::MPS
    enabled: false
    reason: Only Apple's MPS back end runs it.
  cudnn_convolution_relu:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  cudnn_convolution_add_relu:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  cudnn_grid_sampler:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  cudnn_grid_sampler_backward:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  cummax:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Cumulative Max
    description: "Track the running maximum along dim, returning its values and the index at which each was most recently seen."
  cummax.out:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: It writes to an argument.
  cummax.dimname:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  cummax.dimname_out:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  _cummax_helper:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: It is internal.
  cummin:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Cumulative Min
    description: "Return the smallest value so far at each position along dim, together with the index of its latest occurrence."
  cummin.out:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: It writes to an argument.
  cummin.dimname:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  cummin.dimname_out:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  _cummin_helper:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: It is internal.
  cummaxmin_backward:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: It is a backward kernel.
  cumprod:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Cumulative Product
    description: "Replace each element with the product of itself and all earlier elements along dim, casting to dtype first if one is given."
  cumprod_:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: It works in place.
  cumprod.out:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: It writes to an argument.
  cumprod.dimname:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  cumprod_.dimname:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  cumprod.dimname_out:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  cumprod_backward:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: It is a backward kernel.
  cumsum:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Cumulative Sum
    description: Compute running totals along dim that include the current element; integer and boolean inputs give int64 unless dtype is set.
  cumsum_:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Cumulative Sum (In Place)
    description: Overwrite the input with its running totals along dim.
  cumsum.out:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: It writes to an argument.
  cumsum.dimname:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  cumsum_.dimname:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  cumsum.dimname_out:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  cumulative_trapezoid.x:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Cumulative Trapezoid (Sample Points)
    description: "Compute the running trapezoid-rule integral of y sampled at the coordinates in x, giving one value per interval along dim."
  cumulative_trapezoid.dx:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Cumulative Trapezoid (Uniform Spacing)
    description: "Compute the running trapezoid-rule integral of samples spaced dx apart, giving one value fewer than y has along dim."
  ctc_loss.IntList:
    namespace: PyTorch::Loss
    displayName: CTC Loss
    description: "Compute the connectionist temporal classification loss of unaligned target sequences from (time, batch, classes) log-probabilities, with the sequence lengths given as integer lists."
  ctc_loss.Tensor:
    namespace: PyTorch::Loss
    displayName: CTC Loss (Tensor Lengths)
    description: "Compute the connectionist temporal classification loss with sequence lengths given as tensors: each target's negative log-probability over all alignments, by default divided by its length and averaged over the batch."
  _ctc_loss:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is internal.
  _ctc_loss.Tensor:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is internal.
  _ctc_loss_backward:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  _ctc_loss_backward.Tensor:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  diag_embed:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Diagonal Embed
    description: "Turn each vector along the last dimension into a square matrix spanning dim1 and dim2, with the vector on the diagonal at offset and zeros elsewhere."
  diagflat:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Diagonal From Flattened
    description: Flatten the input and place its elements on the diagonal at offset of a square matrix that is otherwise zero.
  diagonal:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Diagonal
    description: "View the diagonal at offset across dim1 and dim2, removing those two dimensions and appending the diagonal as the last one."
  diagonal.Dimname:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  linalg_diagonal:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Diagonal (linalg)
    description: "Return a view of the main or an offset diagonal, as diagonal does, but taken from the last two dimensions by default."
  diagonal_backward:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    enabled: false
    reason: It is a backward kernel.
  fill_diagonal_:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Fill Diagonal (In Place)
    description: "Overwrite the main diagonal with one number, with wrap restarting the diagonal further down a tall matrix."
  diff:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Difference
    description: "Subtract each element from the next along dim and do so n times in all, after attaching any prepend and append values."
  diff.out:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: It writes to an argument.
  gradient.scalarint:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Gradient
    description: "Estimate derivatives by finite differences along dim, or every dimension if omitted, using one sample spacing (1 by default), and return a list with one tensor per dimension."
  gradient.scalararray:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: "Gradient (Spacing, Dims)"
    description: "Estimate derivatives by finite differences along each listed dimension, with a single sample spacing shared by all, and return one tensor per dimension."
  gradient.array:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Gradient (Dims)
    description: "Estimate derivatives by finite differences along each listed dimension, assuming samples one unit apart, and return one tensor per dimension."
  gradient.scalarrayint:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Gradient (Spacing List)
    description: "Estimate finite-difference derivatives along a single dim, or all dimensions if omitted, taking one constant step from the spacing list for each tensor returned."
  gradient.scalarrayarray:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: "Gradient (Spacing List, Dims)"
    description: "Estimate derivatives by finite differences along the listed dimensions, pairing each with its own constant step from spacing, and return one tensor per dimension."
  gradient.tensorarrayint:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Gradient (Coordinates)
    description: "Estimate derivatives on a possibly uneven grid along a single dim, or all dimensions if omitted, reading one 1D coordinate tensor from spacing for each tensor returned."
  gradient.tensorarray:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: "Gradient (Coordinates, Dims)"
    description: "Estimate derivatives on a possibly uneven grid along the listed dimensions, where spacing holds a 1D tensor of sample coordinates for each, and return one tensor per dimension."
  div.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Div
    description: "Divide self by other element by element with broadcasting, giving floating-point quotients even when both hold integers."
  div_.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Div (In Place)
    description: "Divide a floating-point or complex input in place by other, element by element, broadcasting other to the input's shape."
  div.out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  div.Tensor_mode:
    namespace: PyTorch::BasicOperators
    displayName: Div (Rounding Mode)
    description: "Divide self by the tensor other element by element, with rounding_mode choosing trunc (toward zero), floor (downward) or None (true division)."
  div_.Tensor_mode:
    namespace: PyTorch::BasicOperators
    displayName: "Div (Rounding Mode, In Place)"
    description: "Divide the input in place by the tensor other, with rounding_mode choosing trunc (toward zero), floor (downward) or None (true division)."
  div.out_mode:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  div.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: Div (Scalar)
    description: "Divide every element by one number without rounding to an integer, so integer input gives a floating-point result."
  div_.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: "Div (Scalar, In Place)"
    description: Divide every element of a floating-point or complex input in place by one number.
  div.Scalar_mode:
    namespace: PyTorch::BasicOperators
    displayName: "Div (Scalar, Rounding Mode)"
    description: "Divide every element by one number, rounding toward zero if rounding_mode is trunc, downward if it is floor, and not at all if it is None."
  div_.Scalar_mode:
    namespace: PyTorch::BasicOperators
    displayName: "Div (Scalar, Rounding Mode, In Place)"
    description: "Divide every element in place by one number, with rounding_mode choosing trunc (toward zero), floor (downward) or None (true division)."
  divide.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Divide
    description: Compute the true elementwise quotient self / other of two broadcast tensors; an alias of div.
  divide_.Tensor:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It works in place.
  divide.out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  divide.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: Divide (Scalar)
    description: Compute the true quotient of each element and a single number; an alias of div with a scalar divisor.
  divide_.Scalar:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It works in place.
  divide.Tensor_mode:
    namespace: PyTorch::BasicOperators
    displayName: Divide (Rounding Mode)
    description: "Divide one tensor by another elementwise, optionally truncating or flooring the quotients; an alias of div with a rounding mode."
  divide_.Tensor_mode:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It works in place.
  divide.out_mode:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  divide.Scalar_mode:
    namespace: PyTorch::BasicOperators
    displayName: "Divide (Scalar, Rounding Mode)"
    description: "Divide a tensor by a number, optionally truncating or flooring the quotients; an alias of div with a scalar divisor and rounding mode."
  divide_.Scalar_mode:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It works in place.
  true_divide.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: True Divide
    description: "Divide self by the tensor other elementwise with broadcasting, promoting integers to floating point instead of rounding the quotient; an alias of div.Tensor."
  true_divide_.Tensor:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It works in place.
  true_divide.out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  true_divide.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: True Divide (Scalar)
    description: "Divide every element by the number other, giving floating-point results even for integer inputs; an alias of div.Scalar."
  true_divide_.Scalar:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It works in place.
  dot:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Dot Product
    description: "Sum the products of matching elements of two equally long 1D tensors, without conjugating complex values."
  dot.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  vdot:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Vdot
    description: "Take the dot product of two 1-D tensors after conjugating the first, which matches dot for real inputs."
  vdot.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  einsum:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Einsum
    description: "Multiply tensors and sum over indices as spelled out by an Einstein-notation equation such as ij,jk->ik, with path optionally fixing the order of contractions."
  embedding:
    namespace: PyTorch::Embedding
    displayName: Embedding
    description: "Look up the row of weight for each index; padding_idx, scale_grad_by_freq and sparse change only the gradient, not the rows returned."
  embedding_backward:
    namespace: PyTorch::Embedding
    enabled: false
    reason: It is a backward kernel.
  embedding_dense_backward:
    namespace: PyTorch::Embedding
    enabled: false
    reason: It is a backward kernel.
  embedding_renorm_:
    namespace: PyTorch::Embedding
    enabled: false
    reason: It works in place.
  embedding_sparse_backward:
    namespace: PyTorch::Embedding
    enabled: false
    reason: It is a backward kernel.
  _embedding_bag_forward_only:
    namespace: PyTorch::Embedding
    enabled: false
    reason: It is internal.
  _rowwise_prune:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  row_stack:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Row Stack
    description: "Join tensors along the first dimension, treating 1D tensors as single rows; an alias of vstack."
  row_stack.out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It writes to an argument.
  embedding_bag:
    namespace: PyTorch::Embedding
    displayName: Embedding Bag
    description: "Pool the weight rows of each bag of indices starting at offsets by sum (mode 0), mean (1) or max (2), returning the result and three bookkeeping tensors for the backward pass."
  embedding_bag.padding_idx:
    namespace: PyTorch::Embedding
    displayName: Embedding Bag (Padding Index)
    description: "Pool bags of weight rows by sum, mean or max while skipping indices equal to padding_idx, returning the result and three bookkeeping tensors for the backward pass."
  _embedding_bag:
    namespace: PyTorch::Embedding
    enabled: false
    reason: It is internal.
  _embedding_bag_backward:
    namespace: PyTorch::Embedding
    enabled: false
    reason: It is a backward kernel.
  _embedding_bag_sparse_backward:
    namespace: PyTorch::Embedding
    enabled: false
    reason: It is a backward kernel.
  _embedding_bag_dense_backward:
    namespace: PyTorch::Embedding
    enabled: false
    reason: It is a backward kernel.
  _embedding_bag_per_sample_weights_backward:
    namespace: PyTorch::Embedding
    enabled: false
    reason: It is a backward kernel.
  empty.names:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  empty.memory_format:
    namespace: PyTorch::Tensor::Creation
    displayName: Empty
    description: "Allocate a tensor of the given size without initializing it, so its values are arbitrary until written."
  empty.out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  empty_permuted:
    namespace: PyTorch::Tensor::Creation
    displayName: Empty Permuted
    description: "Allocate an uninitialized dense tensor of the given size whose dimensions are ordered in memory as physical_layout lists them, outermost first."
  new_empty:
    namespace: PyTorch::Tensor::Creation
    displayName: New Empty
    description: "Allocate an uninitialized tensor of the given size, taking the dtype and device from the input unless they are set."
  new_empty_strided:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It is only a method.
  new_full:
    namespace: PyTorch::Tensor::Creation
    displayName: New Full
    description: "Create a tensor of the given size filled with fill_value, taking its dtype and device from the input unless overridden."
  new_zeros:
    namespace: PyTorch::Tensor::Creation
    displayName: New Zeros
    description: "Create a tensor of zeros with the given size, borrowing the input's dtype and device unless overridden."
  new_ones:
    namespace: PyTorch::Tensor::Creation
    displayName: New Ones
    description: "Create a tensor of ones with the given size, borrowing the input's dtype and device unless overridden."
  _empty_affine_quantized:
    namespace: PyTorch::Quantization::QuantizedTensors
    enabled: false
    reason: It is internal.
  _empty_per_channel_affine_quantized:
    namespace: PyTorch::Quantization::QuantizedTensors
    enabled: false
    reason: It is internal.
  resize_:
    namespace: PyTorch::Tensor::CopyAndStorage
    enabled: false
    reason: It works in place.
  _resize_output_:
    namespace: PyTorch::Tensor::CopyAndStorage
    enabled: false
    reason: It is internal.
  empty_quantized:
    namespace: PyTorch::Quantization::QuantizedTensors
    displayName: Empty Quantized
    description: "Allocate an uninitialized quantized tensor of the given size that takes its quantization scheme, scale and zero point from qtensor."
  empty_like:
    namespace: PyTorch::Tensor::Creation
    displayName: Empty Like
    description: "Allocate an uninitialized tensor with the input's shape, inheriting its dtype, layout and device unless they are overridden."
  empty_strided:
    namespace: PyTorch::Tensor::Creation
    displayName: Empty Strided
    description: "Allocate an uninitialized tensor with exactly the given size and strides, the strides being counted in elements."
  erf:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Erf
    description: "Evaluate the Gauss error function at each element, an S-shaped curve that runs from -1 to 1."
  erf_:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It works in place.
  erf.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  erfc:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Erfc
    description: "Evaluate the complementary error function, 1 - erf(x), at each element, staying accurate for large x where the subtraction would not."
  erfc_:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It works in place.
  erfc.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  exp:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Exp
    description: "Raise e, the base of natural logarithms, to the power of each element."
  exp_:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Exp (In Place)
    description: Replace each element x in place with e to the power of x.
  exp.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  exp2:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Exp2
    description: "Raise 2 to the power of each element, giving a floating-point result for integer input too."
  exp2_:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It works in place.
  exp2.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  expm1:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Expm1
    description: Compute exp(x) - 1 for each element in a way that keeps its precision when x is near zero.
  expm1_:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It works in place.
  expm1.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  expand:
    namespace: PyTorch::Shape::BroadcastAndRepeat
    displayName: Expand
    description: View a tensor at a larger size by repeating it along size-1 and new leading dimensions without copying; -1 keeps an existing dimension's size.
  expand_as:
    namespace: PyTorch::Shape::BroadcastAndRepeat
    displayName: Expand As
    description: View self broadcast to the shape of other without copying data; the values of other are not used.
  eye:
    namespace: PyTorch::Tensor::Creation
    displayName: Identity Matrix
    description: Create a square n by n matrix with ones on the main diagonal and zeros everywhere else.
  eye.m:
    namespace: PyTorch::Tensor::Creation
    displayName: Identity Matrix (Rectangular)
    description: Create a matrix of n rows and m columns with ones on the main diagonal and zeros everywhere else.
  eye.out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  eye.m_out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  flatten.using_ints:
    namespace: PyTorch::Shape::Reshaping
    displayName: Flatten
    description: "Merge the dimensions from start_dim through end_dim into one, by default giving a 1D tensor, and copy the data only when a view is impossible."
  flatten.named_out_dim:
    namespace: PyTorch::Shape::Reshaping
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  flatten.using_names:
    namespace: PyTorch::Shape::Reshaping
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  flatten.DimnameList:
    namespace: PyTorch::Shape::Reshaping
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  unflatten.int:
    namespace: PyTorch::Shape::Reshaping
    displayName: Unflatten
    description: "Return a view that expands dimension dim into several with the given sizes, one of which may be -1 to have it inferred."
  unflatten.Dimname:
    namespace: PyTorch::Shape::Reshaping
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  fill.Scalar:
    namespace: PyTorch::Tensor::Creation
    displayName: Fill (Scalar)
    description: Return a new tensor with the shape and dtype of the input in which every element is the given number.
  fill.Tensor:
    namespace: PyTorch::Tensor::Creation
    displayName: Fill (Tensor)
    description: "Return a new tensor with the shape and dtype of the input, taking the value for every element from a zero-dimensional tensor."
  fill_.Scalar:
    namespace: PyTorch::Tensor::Creation
    displayName: "Fill (Scalar, In Place)"
    description: Overwrite every element with the given number.
  fill_.Tensor:
    namespace: PyTorch::Tensor::Creation
    displayName: "Fill (Tensor, In Place)"
    description: Overwrite every element with the value held in a zero-dimensional tensor.
  floor:
    namespace: PyTorch::Math::RoundingAndDivisors
    displayName: Floor
    description: "Round each element down to the nearest whole number, keeping the dtype of the input."
  floor_:
    namespace: PyTorch::Math::RoundingAndDivisors
    displayName: Floor (In Place)
    description: Round each element down to a whole number in place.
  floor.out:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It writes to an argument.
  floor_divide:
    namespace: PyTorch::BasicOperators
    displayName: Floor Divide
    description: Divide one tensor by another element by element and round each quotient toward negative infinity.
  floor_divide_.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Floor Divide (In Place)
    description: "Divide the input in place by other, element by element, rounding each quotient toward negative infinity."
  floor_divide.out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  floor_divide.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: Floor Divide (Scalar)
    description: Divide every element by a single number and round each quotient toward negative infinity.
  floor_divide_.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: "Floor Divide (Scalar, In Place)"
    description: "Divide every element in place by one number, rounding each quotient toward negative infinity."
  frac:
    namespace: PyTorch::Math::RoundingAndDivisors
    displayName: Fractional Part
    description: "Keep only the part of each element after the decimal point, with its sign, so -1.5 becomes -0.5."
  frac_:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It works in place.
  frac.out:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It writes to an argument.
  full.names:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  full:
    namespace: PyTorch::Tensor::Creation
    displayName: Full
    description: "Create a tensor of the given size with fill_value everywhere, inferring the dtype from that value unless one is specified."
  full.out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  full_like:
    namespace: PyTorch::Tensor::Creation
    displayName: Full Like
    description: "Create a tensor with fill_value everywhere that takes its shape from the input, along with its dtype and device unless overridden."
  from_file:
    namespace: PyTorch::Tensor::Creation
    displayName: From File
    description: Memory-map a raw binary file as a 1D CPU tensor of size elements (none by default); writes to the tensor reach the file only when shared is true.
  gcd.out:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It writes to an argument.
  gcd:
    namespace: PyTorch::Math::RoundingAndDivisors
    displayName: Greatest Common Divisor
    description: "Find the greatest common divisor of each pair of elements in two integer tensors, giving 0 where both are 0."
  gcd_:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It works in place.
  lcm.out:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It writes to an argument.
  lcm:
    namespace: PyTorch::Math::RoundingAndDivisors
    displayName: Least Common Multiple
    description: "Find the least common multiple of each pair of elements in two integer tensors, giving 0 where either is 0."
  lcm_:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It works in place.
  grid_sampler:
    namespace: PyTorch::Interpolation
    displayName: Grid Sample
    description: "Sample images or volumes at grid coordinates scaled to [-1, 1], with interpolation_mode 0 linear, 1 nearest or 2 bicubic (images only), and padding_mode 0 zeros, 1 border or 2 reflection."
  grid_sampler_2d:
    namespace: PyTorch::Interpolation
    displayName: Grid Sample 2D
    description: "Sample an (N, C, H, W) batch at (x, y) grid points scaled to [-1, 1], with interpolation_mode 0 bilinear, 1 nearest or 2 bicubic, and padding_mode 0 zeros, 1 border or 2 reflection."
  grid_sampler_2d_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  _grid_sampler_2d_cpu_fallback:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is internal.
  _grid_sampler_2d_cpu_fallback_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  grid_sampler_3d:
    namespace: PyTorch::Interpolation
    displayName: Grid Sample 3D
    description: "Sample an (N, C, D, H, W) batch at (x, y, z) grid points scaled to [-1, 1], with interpolation_mode 0 trilinear or 1 nearest, and padding_mode 0 zeros, 1 border or 2 reflection."
  grid_sampler_3d_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  hann_window:
    namespace: PyTorch::Signal::Windows
    displayName: Hann Window
    description: "Create a periodic Hann window, the raised cosine 0.5 - 0.5*cos(2*pi*n/N) where N is window_length; a window of length one is just 1."
  hann_window.periodic:
    namespace: PyTorch::Signal::Windows
    displayName: Hann Window (Periodic Flag)
    description: "Create a raised-cosine Hann window, in periodic form for spectral analysis if the flag is true and symmetric form otherwise."
  hamming_window:
    namespace: PyTorch::Signal::Windows
    displayName: Hamming Window
    description: "Create a periodic Hamming window with values 0.54 - 0.46*cos(2*pi*n/N), where N is window_length; a window of length one is just 1."
  hamming_window.periodic:
    namespace: PyTorch::Signal::Windows
    displayName: Hamming Window (Periodic Flag)
    description: "Create a Hamming window with the usual coefficients 0.54 and 0.46, in periodic form if the flag is true and symmetric form otherwise."
  hamming_window.periodic_alpha:
    namespace: PyTorch::Signal::Windows
    displayName: Hamming Window (Alpha)
    description: "Create a periodic or symmetric Hamming window whose constant term is alpha, while the cosine coefficient stays at 0.46."
  hamming_window.periodic_alpha_beta:
    namespace: PyTorch::Signal::Windows
    displayName: "Hamming Window (Alpha, Beta)"
    description: "Create a generalized Hamming window alpha - beta*cos(2*pi*n/N), where N is window_length if periodic and one less if symmetric."
  kaiser_window:
    namespace: PyTorch::Signal::Windows
    displayName: Kaiser Window
    description: "Create a periodic Kaiser window of window_length points, a Bessel-function taper with its shape parameter beta fixed at 12."
  kaiser_window.periodic:
    namespace: PyTorch::Signal::Windows
    displayName: Kaiser Window (Periodic Flag)
    description: "Create a Kaiser window with beta fixed at 12, in periodic form if the flag is true and symmetric form otherwise."
  kaiser_window.beta:
    namespace: PyTorch::Signal::Windows
    displayName: Kaiser Window (Beta)
    description: "Create a periodic or symmetric Kaiser window with a chosen shape parameter beta, where 0 is flat and larger values taper more sharply."
  hinge_embedding_loss:
    namespace: PyTorch::Loss
    displayName: Hinge Embedding Loss
    description: "Charge the input value x where target is 1 and max(0, margin - x) where target is -1, averaging the losses by default."
  group_norm:
    namespace: PyTorch::Normalization
    displayName: Group Norm
    description: "Divide each sample's channels into num_groups groups, normalize every group by its own mean and variance, then apply an optional per-channel weight and bias."
  native_group_norm:
    namespace: PyTorch::Normalization
    displayName: Group Norm (Native)
    description: "Normalize each sample's channel groups, given batch size N, channel count C and spatial size HxW, returning the output and each group's mean and inverse standard deviation."
  native_group_norm_backward:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is a backward kernel.
  _fft_r2c:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It is internal.
  _fft_r2c.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It is internal.
  _fft_c2r:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It is internal.
  _fft_c2r.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It is internal.
  _fft_c2c:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It is internal.
  _fft_c2c.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It is internal.
  _validate_compressed_sparse_indices:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _cufft_get_plan_cache_size:
    namespace: PyTorch::Backends::CUDALibraries
    enabled: false
    reason: Only the cuFFT back end has this plan cache.
  _cufft_get_plan_cache_max_size:
    namespace: PyTorch::Backends::CUDALibraries
    enabled: false
    reason: Only the cuFFT back end has this plan cache.
  _cufft_set_plan_cache_max_size:
    namespace: PyTorch::Backends::CUDALibraries
    enabled: false
    reason: Only the cuFFT back end has this plan cache.
  _cufft_clear_plan_cache:
    namespace: PyTorch::Backends::CUDALibraries
    enabled: false
    reason: Only the cuFFT back end has this plan cache.
  index.Tensor:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Index
    description: "Select elements by advanced indexing with a list of integer tensors or boolean masks for successive dimensions, where a None entry keeps its dimension whole."
  index.Tensor_out:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It writes to an argument.
  _unsafe_index.Tensor:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It is internal.
  _unsafe_masked_index:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It is internal.
  _unsafe_masked_index_put_accumulate:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It is internal.
  index_copy.out:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It writes to an argument.
  index_copy_:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Index Copy (In Place)
    description: Overwrite slice index[i] of the input along dim with slice i of source.
  index_copy:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Index Copy
    description: "Return a copy of the input in which slice index[i] along dim is replaced by slice i of source."
  index_copy_.dimname:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  index_copy.dimname:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  index_put_:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Index Put (In Place)
    description: "Write values into the input itself at positions chosen by advanced indexing, or add them to what is there when accumulate is true."
  index_put:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Index Put
    description: "Write values into a copy of the input at positions chosen by advanced indexing, or add them to what is there when accumulate is true."
  _unsafe_index_put:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It is internal.
  _index_put_impl_:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It is internal.
  instance_norm:
    namespace: PyTorch::Normalization
    displayName: Instance Norm
    description: "Normalize each channel of each sample by its own mean and variance, updating any running statistics given, or by those statistics if use_input_stats is false, then apply optional weight and bias."
  isclose:
    namespace: PyTorch::Comparison
    displayName: Is Close
    description: "Test elementwise whether abs(self - other) is at most atol + rtol*abs(other); an infinity is close only to the same infinity, and two NaNs are close only when equal_nan is true."
  isin.Tensor_Tensor_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  isin.Tensor_Tensor:
    namespace: PyTorch::Comparison
    displayName: Is In
    description: "Mark the entries of elements that occur anywhere in the tensor test_elements, or those that are absent from it when invert is true."
  isin.Tensor_Scalar_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  isin.Tensor_Scalar:
    namespace: PyTorch::Comparison
    displayName: Is In (Scalar Test Element)
    description: "Mark the entries of elements that equal the single number test_element, or those that differ from it when invert is true."
  isin.Scalar_Tensor_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  isin.Scalar_Tensor:
    namespace: PyTorch::Comparison
    displayName: Is In (Scalar Element)
    description: "Check whether one number occurs anywhere in test_elements, returning a zero-dimensional boolean tensor that is negated when invert is true."
  isnan:
    namespace: PyTorch::Comparison
    displayName: Is NaN
    description: "Mark the elements that are NaN, counting a complex value if either of its parts is NaN."
  is_distributed:
    namespace: PyTorch::Tensor::Properties
    displayName: Is Distributed
    description: "Report whether the tensor is distributed, a legacy query that answers false for every ordinary tensor."
  is_floating_point:
    namespace: PyTorch::Tensor::Properties
    displayName: Is Floating Point
    description: "Report with a single boolean whether the dtype is a real floating-point type, giving false for integer, boolean and complex tensors."
  is_complex:
    namespace: PyTorch::Tensor::Properties
    displayName: Is Complex
    description: "Report with a single boolean whether the tensor's dtype is complex, whatever values it holds."
  is_conj:
    namespace: PyTorch::Tensor::Properties
    displayName: Is Conjugate View
    description: "Report whether the tensor carries the lazy conjugation flag, meaning its stored values are conjugated when read."
  _is_zerotensor:
    namespace: PyTorch::Tensor::Properties
    enabled: false
    reason: It is internal.
  is_neg:
    namespace: PyTorch::Tensor::Properties
    displayName: Is Negated View
    description: "Report whether the tensor carries the lazy negation flag, which says nothing about whether its values are below zero."
  isreal:
    namespace: PyTorch::Comparison
    displayName: Is Real
    description: "Mark the elements whose imaginary part is zero, which means all of them if the dtype is not complex."
  is_nonzero:
    namespace: PyTorch::Tensor::Properties
    displayName: Is Nonzero
    description: "Report whether the only element of a tensor differs from zero, raising an error if it has none or several."
  is_same_size:
    namespace: PyTorch::Tensor::Properties
    displayName: Is Same Size
    description: "Report with a single boolean whether two tensors have exactly the same shape, regardless of their values and dtypes."
  is_signed:
    namespace: PyTorch::Tensor::Properties
    displayName: Is Signed
    description: "Report whether the tensor's dtype can represent negative numbers, giving false for boolean and unsigned integer types."
  is_inference:
    namespace: PyTorch::Tensor::Properties
    displayName: Is Inference Tensor
    description: "Report whether this is an inference tensor, meaning one allocated in inference mode or a view of one."
  kl_div:
    namespace: PyTorch::Loss
    displayName: KL Divergence
    description: "Compute the Kullback-Leibler terms target*(log(target) - self) for log-probabilities self, by default averaging over all elements rather than the batch; log_target means target also holds logarithms."
  kron:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Kronecker Product
    description: Build a block tensor in which each element of self is replaced by that element times the whole of other.
  kron.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  kthvalue:
    namespace: PyTorch::SortingAndSearching
    displayName: Kth Smallest Value
    description: "Find the k-th smallest element along dim, counting from 1, and return both its value and its index."
  kthvalue.values:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: It writes to an argument.
  kthvalue.dimname:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  kthvalue.dimname_out:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  layer_norm:
    namespace: PyTorch::Normalization
    displayName: Layer Norm
    description: "Normalize the input by its mean and variance over the trailing dimensions given by normalized_shape, then apply an optional elementwise weight and bias."
  native_layer_norm:
    namespace: PyTorch::Normalization
    displayName: Layer Norm (Native)
    description: "Normalize over the trailing dimensions in normalized_shape with optional weight and bias, returning the output, the mean and the inverse standard deviation."
  native_layer_norm_backward:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is a backward kernel.
  rms_norm:
    namespace: PyTorch::Normalization
    displayName: RMS Norm
    description: "Divide the input by sqrt(mean(x^2) + eps), with the mean taken over the trailing dimensions in normalized_shape, then multiply by an optional weight."
  _fused_rms_norm:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is internal.
  _fused_rms_norm_backward:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is a backward kernel.
  nan_to_num:
    namespace: PyTorch::Math::SignAndClamping
    displayName: NaN to Number
    description: "Replace NaN, positive infinity and negative infinity with given numbers, by default zero and the highest and lowest finite values of the dtype."
  nan_to_num_:
    namespace: PyTorch::Math::SignAndClamping
    displayName: NaN to Number (In Place)
    description: "Replace NaN and the infinities in place with given numbers, by default zero and the highest and lowest finite values of the dtype."
  nan_to_num.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  linear:
    namespace: PyTorch::LinearLayers
    displayName: Linear
    description: Apply a fully connected layer to the last dimension by multiplying the input by the transpose of weight and adding the optional bias.
  linear.out:
    namespace: PyTorch::LinearLayers
    enabled: false
    reason: It writes to an argument.
  linear_backward:
    namespace: PyTorch::LinearLayers
    enabled: false
    reason: It is a backward kernel.
  mkldnn_linear:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  mkldnn_linear_backward_input:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  mkldnn_linear_backward_weights:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  mkldnn_linear_backward:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  _cslt_compress:
    namespace: PyTorch::Backends::CUDALibraries
    enabled: false
    reason: Only the cuSPARSELt back end runs it.
  _cslt_sparse_mm:
    namespace: PyTorch::Backends::CUDALibraries
    enabled: false
    reason: Only the cuSPARSELt back end runs it.
  _cslt_sparse_mm_search:
    namespace: PyTorch::Backends::CUDALibraries
    enabled: false
    reason: Only the cuSPARSELt back end runs it.
  _sparse_semi_structured_tile:
    namespace: PyTorch::Backends::CUDALibraries
    enabled: false
    reason: Only NVIDIA's CUTLASS back end runs it.
  _sparse_semi_structured_apply:
    namespace: PyTorch::Backends::CUDALibraries
    enabled: false
    reason: Only NVIDIA's CUTLASS back end runs it.
  _sparse_semi_structured_apply_dense:
    namespace: PyTorch::Backends::CUDALibraries
    enabled: false
    reason: Only NVIDIA's CUTLASS back end runs it.
  _sparse_semi_structured_linear:
    namespace: PyTorch::Backends::CUDALibraries
    enabled: false
    reason: Only NVIDIA's CUTLASS back end runs it.
  _sparse_semi_structured_mm:
    namespace: PyTorch::Backends::CUDALibraries
    enabled: false
    reason: Only NVIDIA's CUTLASS back end runs it.
  _sparse_semi_structured_addmm:
    namespace: PyTorch::Backends::CUDALibraries
    enabled: false
    reason: Only NVIDIA's CUTLASS back end runs it.
  _mixed_dtypes_linear:
    namespace: PyTorch::Backends::CUDALibraries
    enabled: false
    reason: Only NVIDIA's CUTLASS back end runs it.
  fbgemm_linear_int8_weight_fp32_activation:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  fbgemm_linear_int8_weight:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  fbgemm_linear_quantize_weight:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  fbgemm_pack_gemm_matrix_fp16:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  _wrapped_linear_prepack:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  _wrapped_quantized_linear_prepacked:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  fbgemm_linear_fp16_weight_fp32_activation:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  fbgemm_linear_fp16_weight_fp32_activation.out:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  fbgemm_linear_fp16_weight:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  fbgemm_linear_fp16_weight.out:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  fbgemm_pack_quantized_matrix:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  fbgemm_pack_quantized_matrix.KN:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  ldexp.Tensor:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Ldexp
    description: "Scale each element of self by 2 raised to the matching element of other, which reassembles the mantissa and exponent from frexp."
  ldexp_:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It works in place.
  ldexp.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  linspace:
    namespace: PyTorch::Tensor::Creation
    displayName: Linspace
    description: "Create a 1D tensor of steps evenly spaced values running from the number start to the number end, both included."
  linspace.Tensor_Tensor:
    namespace: PyTorch::Tensor::Creation
    displayName: Linspace (Tensor Start and End)
    description: "Create steps evenly spaced values between two included endpoints, each of which is supplied as a zero-dimensional tensor."
  linspace.Tensor_Scalar:
    namespace: PyTorch::Tensor::Creation
    displayName: Linspace (Tensor Start)
    description: Create steps evenly spaced values from a start held in a zero-dimensional tensor up to and including the number end.
  linspace.Scalar_Tensor:
    namespace: PyTorch::Tensor::Creation
    displayName: Linspace (Tensor End)
    description: Create steps evenly spaced values from the number start up to and including an end held in a zero-dimensional tensor.
  linspace.out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  linspace.Tensor_Tensor_out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  linspace.Tensor_Scalar_out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  linspace.Scalar_Tensor_out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  log:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Log
    description: "Take the natural logarithm of each element, giving -inf for zero and NaN for negative real values."
  log_:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Log (In Place)
    description: Replace each element in place with its natural logarithm.
  log.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  log10:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Log10
    description: "Take the base-10 logarithm of each element, so 1000 becomes 3 and negative real values become NaN."
  log10_:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Log10 (In Place)
    description: Replace each element in place with its base-10 logarithm.
  log10.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  log1p:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Log1p
    description: "Compute the natural logarithm of 1 + x for each element, staying accurate when x is very close to zero."
  log1p_:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Log1p (In Place)
    description: "Replace each element x in place with the natural logarithm of 1 + x, staying accurate near zero."
  log1p.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  log2:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Log2
    description: "Take the base-2 logarithm of each element, so 8 becomes 3 and negative real values become NaN."
  log2_:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Log2 (In Place)
    description: Replace each element in place with its base-2 logarithm.
  log2.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  logaddexp.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  logaddexp:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Log Add Exp
    description: "Compute log(exp(self) + exp(other)) element by element without overflow, which adds quantities stored as natural logarithms."
  logaddexp2.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  logaddexp2:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Log Add Exp (Base 2)
    description: "Compute log2(2^self + 2^other) element by element without overflow, which adds quantities stored as base-2 logarithms."
  xlogy.Tensor:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Xlogy
    description: "Compute self * log(other) over two broadcast tensors, defining the result as 0 wherever self is zero and other is not NaN."
  xlogy.Scalar_Self:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Xlogy (Scalar Self)
    description: "Multiply the natural log of each element of other by the number self, giving 0 for a zero self except where other is NaN."
  xlogy.Scalar_Other:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Xlogy (Scalar Other)
    description: "Multiply each element of self by the natural log of the number other, leaving zeros as zero unless other is NaN."
  xlogy_.Tensor:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It works in place.
  xlogy_.Scalar_Other:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It works in place.
  xlogy.OutTensor:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  xlogy.OutScalar_Self:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  xlogy.OutScalar_Other:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  logspace:
    namespace: PyTorch::Tensor::Creation
    displayName: Logspace
    description: "Create a 1D tensor of steps powers of base whose exponents run evenly from the number start to the number end, both included."
  logspace.Tensor_Tensor:
    namespace: PyTorch::Tensor::Creation
    displayName: Logspace (Tensor Start and End)
    description: "Create steps values in geometric progression from base^start to base^end, reading both of those exponents from zero-dimensional tensors."
  logspace.Tensor_Scalar:
    namespace: PyTorch::Tensor::Creation
    displayName: Logspace (Tensor Start)
    description: "Create steps values in geometric progression from base^start to base^end, where start is a zero-dimensional tensor and end is a number."
  logspace.Scalar_Tensor:
    namespace: PyTorch::Tensor::Creation
    displayName: Logspace (Tensor End)
    description: "Create steps values in geometric progression from base^start to base^end, where start is a number and end is a zero-dimensional tensor."
  logspace.out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  logspace.Tensor_Tensor_out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  logspace.Tensor_Scalar_out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  logspace.Scalar_Tensor_out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  log_softmax.int:
    namespace: PyTorch::Activation
    displayName: Log Softmax
    description: "Turn scores into log-probabilities along dim by subtracting their log-sum-exp, first casting the input to dtype if one is given."
  log_softmax.int_out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  log_softmax.Dimname:
    namespace: PyTorch::Activation
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  _log_softmax:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is internal.
  _log_softmax.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is internal.
  _log_softmax_backward_data:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  _log_softmax_backward_data.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  _logcumsumexp:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: It is internal.
  _logcumsumexp.out:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: It is internal.
  logcumsumexp:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Log Cumulative Sum Exp
    description: Compute the logarithm of the running total of exponentiated elements along dim in a numerically stable way.
  logcumsumexp.out:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: It writes to an argument.
  logcumsumexp.dimname:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  logcumsumexp.dimname_out:
    namespace: PyTorch::Math::CumulativeAndCalculus
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  logsumexp:
    namespace: PyTorch::Reduction
    displayName: Log Sum Exp
    description: "Reduce the given dimensions to the logarithm of the sum of their exponentiated elements, computed so that large values do not overflow."
  logsumexp.out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  logsumexp.names:
    namespace: PyTorch::Reduction
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  logsumexp.names_out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  margin_ranking_loss:
    namespace: PyTorch::Loss
    displayName: Margin Ranking Loss
    description: "Compute max(0, margin - target * (input1 - input2)), averaged by default, where a target of 1 means input1 should rank higher and -1 means input2 should."
  matmul:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Matrix Multiply
    description: "Multiply two tensors as matrices, treating 1D operands as vectors and broadcasting any leading batch dimensions."
  matmul.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  matmul_backward:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It is a backward kernel.
  matrix_power:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: Matrix Power
    description: "Raise each square matrix to the integer power n, giving the identity for zero and inverting for negative n; an alias of linalg_matrix_power."
  matrix_power.out:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It writes to an argument.
  matrix_exp:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: Matrix Exp
    description: "Compute the matrix exponential, not the elementwise one, of each square matrix in the input; an alias of linalg_matrix_exp."
  matrix_exp_backward:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It is a backward kernel.
  _aminmax:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It is internal.
  _aminmax.dim:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It is internal.
  aminmax:
    namespace: PyTorch::Reduction
    displayName: Aminmax
    description: "Return both the minimum and the maximum, in that order, along one dimension or over the whole tensor when dim is omitted."
  aminmax.out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  _compute_linear_combination:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It is internal.
  _compute_linear_combination.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It is internal.
  max.dim:
    namespace: PyTorch::Reduction
    displayName: Max (Dim)
    description: "Find the largest values along one dimension and return them with their indices, taking the first position in a tie."
  max.dim_max:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  max.names_dim:
    namespace: PyTorch::Reduction
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  max.names_dim_max:
    namespace: PyTorch::Reduction
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  max:
    namespace: PyTorch::Reduction
    displayName: Max
    description: "Find the largest element of the whole tensor, giving NaN if any element is NaN."
  max.other:
    namespace: PyTorch::Reduction
    displayName: Max (Elementwise)
    description: "Take the larger of each pair of elements from two broadcast tensors, propagating NaN; an alias of maximum."
  max.out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  max.unary_out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  value_selecting_reduction_backward:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It is a backward kernel.
  amax:
    namespace: PyTorch::Reduction
    displayName: Amax
    description: "Find the largest values over the listed dimensions, or over the whole tensor when the list is empty, without returning their indices."
  amax.out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  max_pool1d_with_indices:
    namespace: PyTorch::Pooling
    displayName: Max Pool 1D (With Indices)
    description: "Take the maximum of each sliding window along the last dimension, and also return where along that dimension each maximum was found."
  max_pool1d:
    namespace: PyTorch::Pooling
    displayName: Max Pool 1D
    description: "Slide a window along the last dimension and keep the largest value in each position, with the stride defaulting to the kernel size."
  max_pool2d:
    namespace: PyTorch::Pooling
    displayName: Max Pool 2D
    description: "Keep the largest value of each window sliding over the height and width of every channel, with the stride defaulting to the kernel size."
  max_pool2d_backward:
    namespace: PyTorch::Backends::MPS
    enabled: false
    reason: Only Apple's MPS back end runs it.
  mkldnn_max_pool2d:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  mkldnn_max_pool2d_backward:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  mkldnn_max_pool3d:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  mkldnn_max_pool3d_backward:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  quantized_max_pool1d:
    namespace: PyTorch::Quantization::Kernels
    displayName: Quantized Max Pool 1D
    description: "Take the maximum of each window sliding along the last dimension of a quantized tensor, keeping its scale and zero point."
  quantized_max_pool2d:
    namespace: PyTorch::Quantization::Kernels
    displayName: Quantized Max Pool 2D
    description: "Take the maximum of each window sliding over the height and width of a quantized tensor, keeping its scale and zero point."
  quantized_max_pool3d:
    namespace: PyTorch::Quantization::Kernels
    displayName: Quantized Max Pool 3D
    description: "Take the maximum of each box sliding through the depth, height and width of a quantized tensor, keeping its scale and zero point."
  max_pool3d:
    namespace: PyTorch::Pooling
    displayName: Max Pool 3D
    description: "Keep the largest value of each box sliding through the depth, height and width of every channel, with the stride defaulting to the kernel size."
  mean:
    namespace: PyTorch::Statistics
    displayName: Mean
    description: Average all elements into a single value; integer input needs a floating-point or complex dtype to be given.
  mean.dtype_out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  mean.dim:
    namespace: PyTorch::Statistics
    displayName: Mean (Dims)
    description: "Average over the listed dimensions, or over all of them if none are listed, optionally keeping them with size one."
  mean.out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  mean.names_dim:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  mean.names_out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  nanmean:
    namespace: PyTorch::Statistics
    displayName: NaN Mean
    description: "Average the values that are not NaN over the given dimensions, or the whole tensor by default, giving NaN where none remain."
  nanmean.out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  median:
    namespace: PyTorch::Statistics
    displayName: Median
    description: "Find the middle value of all elements, taking the lower of the two middle values for an even count and giving NaN if any is NaN."
  median.dim:
    namespace: PyTorch::Statistics
    displayName: Median (Dim)
    description: "Find the middle values along one dimension and their indices, taking the lower of the two middle values when the length is even."
  median.dim_values:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  median.names_dim:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  median.names_dim_values:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  nanmedian:
    namespace: PyTorch::Statistics
    displayName: NaN Median
    description: "Find the median of all elements that are not NaN, taking the lower middle value for an even count and giving NaN if none remain."
  nanmedian.dim:
    namespace: PyTorch::Statistics
    displayName: NaN Median (Dim)
    description: "Find the medians along one dimension and their indices while skipping NaN, taking the lower middle value for an even count."
  nanmedian.dim_values:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  nanmedian.names_dim:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  nanmedian.names_dim_values:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  min.dim:
    namespace: PyTorch::Reduction
    displayName: Min (Dim)
    description: "Find the smallest values along one dimension and return them with their indices, taking the first position in a tie."
  min.dim_min:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  min.names_dim:
    namespace: PyTorch::Reduction
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  min.names_dim_min:
    namespace: PyTorch::Reduction
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  min:
    namespace: PyTorch::Reduction
    displayName: Min
    description: "Find the smallest element of the whole tensor, giving NaN if any element is NaN."
  min.unary_out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  min.out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  min.other:
    namespace: PyTorch::Reduction
    displayName: Min (Elementwise)
    description: "Take the smaller of each pair of elements from two broadcast tensors, propagating NaN; an alias of minimum."
  amin:
    namespace: PyTorch::Reduction
    displayName: Amin
    description: "Reduce the listed dimensions to their smallest values, returning no indices; the default empty list reduces the whole tensor."
  amin.out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  _mps_convolution:
    namespace: PyTorch::Backends::MPS
    enabled: false
    reason: Only Apple's MPS back end runs it.
  mps_convolution_backward:
    namespace: PyTorch::Backends::MPS
    enabled: false
    reason: Only Apple's MPS back end runs it.
  mkldnn_convolution:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  mkldnn_rnn_layer:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  mkldnn_rnn_layer_backward:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  miopen_batch_norm:
    namespace: PyTorch::Backends::MIOpen
    enabled: false
    reason: Only AMD's MIOpen back end runs it.
  miopen_batch_norm_backward:
    namespace: PyTorch::Backends::MIOpen
    enabled: false
    reason: Only AMD's MIOpen back end runs it.
  miopen_convolution:
    namespace: PyTorch::Backends::MIOpen
    enabled: false
    reason: Only AMD's MIOpen back end runs it.
  miopen_convolution_transpose:
    namespace: PyTorch::Backends::MIOpen
    enabled: false
    reason: Only AMD's MIOpen back end runs it.
  miopen_depthwise_convolution:
    namespace: PyTorch::Backends::MIOpen
    enabled: false
    reason: Only AMD's MIOpen back end runs it.
  miopen_convolution_relu:
    namespace: PyTorch::Backends::MIOpen
    enabled: false
    reason: Only AMD's MIOpen back end runs it.
  miopen_convolution_add_relu:
    namespace: PyTorch::Backends::MIOpen
    enabled: false
    reason: Only AMD's MIOpen back end runs it.
  miopen_rnn:
    namespace: PyTorch::Backends::MIOpen
    enabled: false
    reason: Only AMD's MIOpen back end runs it.
  miopen_rnn_backward:
    namespace: PyTorch::Backends::MIOpen
    enabled: false
    reason: Only AMD's MIOpen back end runs it.
  mm:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Matrix Multiply 2D
    description: "Multiply an n by m matrix by an m by p matrix, with no batch dimensions or broadcasting."
  mm.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  mm.dtype:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Matrix Multiply 2D (Output Dtype)
    description: "Multiply two 2D matrices into a result of type out_dtype, such as float32 from half-precision inputs; it runs on CUDA but has no CPU kernel."
  mm.dtype_out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  _int_mm:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  _int_mm.out:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  _convert_weight_to_int4pack:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  _weight_int4pack_mm:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  _weight_int4pack_mm_with_scales_and_zeros:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only Intel's XPU back end runs it.
  _convert_weight_to_int4pack_for_cpu:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  _weight_int4pack_mm_for_cpu:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  _dyn_quant_pack_4bit_weight:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  _dyn_quant_matmul_4bit:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  _weight_int8pack_mm:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  _sparse_mm:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  _sparse_mm.reduce:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  _sparse_sparse_matmul:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  mode:
    namespace: PyTorch::Statistics
    displayName: Mode
    description: "Find the most frequent value along a dimension, the last by default, together with an index at which that value occurs."
  mode.values:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  mode.dimname:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  mode.dimname_out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  mul.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Mul
    description: "Multiply two tensors element by element, broadcasting their shapes and promoting their types."
  mul_.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Mul (In Place)
    description: "Multiply the input in place by other, element by element, broadcasting other to the input's shape."
  mul.out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  mul.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: Mul (Scalar)
    description: Multiply every element of the input tensor by the same given number.
  mul_.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: "Mul (Scalar, In Place)"
    description: Multiply every element in place by the same number.
  multiply.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Multiply
    description: Form the elementwise product of two broadcast tensors; an alias of mul.
  multiply_.Tensor:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It works in place.
  multiply.out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  multiply.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: Multiply (Scalar)
    description: Scale every element of a tensor by one number; an alias of mul with a scalar.
  multiply_.Scalar:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It works in place.
  mv:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Matrix-Vector Multiply
    description: "Multiply an n by m matrix by a vector of length m, giving a vector of length n."
  mv.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  mvlgamma.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  mvlgamma:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Multivariate Log Gamma
    description: "Compute the logarithm of the p-dimensional multivariate gamma function of each element, defined for values greater than (p - 1) / 2."
  mvlgamma_:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It works in place.
  narrow_copy:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Narrow (Copy)
    description: "Copy length consecutive entries along one dimension, beginning at start, into a new tensor that shares no memory with the input."
  narrow_copy.out:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It writes to an argument.
  narrow:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Narrow
    description: "View length consecutive entries along one dimension beginning at start, which counts from the end when negative."
  narrow.Tensor:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Narrow (Tensor Start)
    description: "View length consecutive entries along one dimension, reading the start position from a zero-dimensional integer tensor."
  native_batch_norm:
    namespace: PyTorch::Normalization
    displayName: Batch Norm (Native)
    description: "Normalize each channel, returning the output plus the batch mean and inverse standard deviation when training, which also updates any running statistics in place; otherwise normalize with the running statistics."
  native_batch_norm.out:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It writes to an argument.
  _native_batch_norm_legit:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is internal.
  _native_batch_norm_legit.out:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is internal.
  _native_batch_norm_legit.no_stats:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is internal.
  _native_batch_norm_legit.no_stats_out:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is internal.
  _native_batch_norm_legit_no_training:
    namespace: PyTorch::Normalization
    displayName: Batch Norm (Inference)
    description: "Normalize each channel with the given running mean and variance, then apply the optional weight and bias; only the first result is of use in inference."
  batch_norm_stats:
    namespace: PyTorch::Normalization
    displayName: Batch Norm Stats
    description: "Return each channel's mean and its inverse standard deviation, 1 / sqrt(biased variance + eps); runs on CUDA but not on CPU."
  batch_norm_elemt:
    namespace: PyTorch::Normalization
    displayName: Batch Norm (Apply Stats)
    description: "Compute (input - mean) * invstd * weight + bias per channel from statistics you supply, ignoring eps; runs on CUDA but not on CPU."
  batch_norm_elemt.out:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It writes to an argument.
  batch_norm_gather_stats:
    namespace: PyTorch::Normalization
    displayName: Batch Norm Gather Stats
    description: "Merge the means and inverse standard deviations of replicas that each saw count values into one per-channel pair, updating any running statistics in place; runs on CUDA but not on CPU."
  batch_norm_gather_stats_with_counts:
    namespace: PyTorch::Normalization
    displayName: Batch Norm Gather Stats (Counts)
    description: "Merge per-replica means and inverse standard deviations, weighted by each replica's entry in counts, into one per-channel pair, updating any running statistics in place; runs on CUDA but not on CPU."
  native_batch_norm_backward:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is a backward kernel.
  batch_norm_backward_reduce:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is a backward kernel.
  batch_norm_backward_elemt:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is a backward kernel.
  batch_norm_update_stats:
    namespace: PyTorch::Normalization
    displayName: Batch Norm Update Stats
    description: "Return each channel's batch mean and biased variance, and use momentum to blend the mean and unbiased variance into any running statistics in place."
  is_vulkan_available:
    namespace: PyTorch::Internal::AssertionsAndChecks
    displayName: Is Vulkan Available
    description: Report whether the Vulkan back end can be used in this PyTorch build on this machine.
  _nnpack_available:
    namespace: PyTorch::Internal::AssertionsAndChecks
    enabled: false
    reason: It is internal.
  _nnpack_spatial_convolution:
    namespace: PyTorch::Backends::NNPACK
    enabled: false
    reason: Only the NNPACK back end runs it.
  ones.names:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  ones:
    namespace: PyTorch::Tensor::Creation
    displayName: Ones
    description: Create a tensor of the given size in which every element is 1.
  ones.out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  ones_like:
    namespace: PyTorch::Tensor::Creation
    displayName: Ones Like
    description: "Create a tensor of ones with the input's shape and, unless overridden, its dtype and device."
  pairwise_distance:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Pairwise Distance
    description: Measure the distance between corresponding vectors as the p-norm of x1 - x2 + eps along the last dimension.
  cdist:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Cross Distances
    description: "Compute the p-norm distance from every row of x1 to every row of x2, batch by batch; compute_mode controls whether Euclidean distances use matrix multiplication."
  _euclidean_dist:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It is internal.
  _cdist_forward:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It is internal.
  _cdist_backward:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It is a backward kernel.
  pdist:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Row Pair Distances
    description: "Compute the p-norm distance between every pair of rows of a matrix, listing each pair once in a flat vector in upper-triangle order."
  _pdist_forward:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It is internal.
  _pdist_backward:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It is a backward kernel.
  cosine_similarity:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Cosine Similarity
    description: "Compute the cosine of the angle between matching vectors of x1 and x2 along dim, raising each norm to at least eps to avoid dividing by zero."
  permute:
    namespace: PyTorch::Shape::Reordering
    displayName: Permute
    description: "View the tensor with its dimensions reordered, so that output dimension i is input dimension dims[i]."
  movedim.intlist:
    namespace: PyTorch::Shape::Reordering
    displayName: Move Dim (List)
    description: "Move each dimension listed in source to the matching position in destination, returning a view in which the other dimensions keep their order."
  movedim.int:
    namespace: PyTorch::Shape::Reordering
    displayName: Move Dim
    description: "Move a single dimension from position source to position destination, returning a view in which the other dimensions keep their order."
  moveaxis.intlist:
    namespace: PyTorch::Shape::Reordering
    displayName: Move Axis (List)
    description: View the tensor with several dimensions moved to their listed destinations and the others kept in order; an alias of movedim with lists.
  moveaxis.int:
    namespace: PyTorch::Shape::Reordering
    displayName: Move Axis
    description: View the tensor with one dimension moved from source to destination and the others kept in order; an alias of movedim.
  numpy_T:
    namespace: PyTorch::Shape::Reordering
    displayName: Reverse Dimensions
    description: "View a tensor with the order of its dimensions reversed, as Python's x.T does, which transposes a matrix."
  matrix_H:
    namespace: PyTorch::Shape::Reordering
    displayName: Conjugate Transpose 2D
    description: "View a matrix with rows and columns exchanged and complex values conjugated, as Python's x.H does."
  mT:
    namespace: PyTorch::Shape::Reordering
    displayName: Matrix Transpose
    description: "View a matrix or batch of matrices with the last two dimensions swapped, without conjugating complex values."
  mH:
    namespace: PyTorch::Shape::Reordering
    displayName: Matrix Conjugate Transpose
    description: "View a matrix or batch of matrices with the last two dimensions swapped and complex values conjugated, as adjoint does."
  adjoint:
    namespace: PyTorch::Shape::Reordering
    displayName: Adjoint
    description: "View a matrix or batch of matrices as its conjugate transpose, swapping the last two dimensions and conjugating any complex values."
  pixel_shuffle:
    namespace: PyTorch::Shape::Reordering
    displayName: Pixel Shuffle
    description: "Trade channels for resolution by rearranging (..., C * r * r, H, W) into (..., C, H * r, W * r), where r is upscale_factor."
  pixel_unshuffle:
    namespace: PyTorch::Shape::Reordering
    displayName: Pixel Unshuffle
    description: "Fold each r by r block of pixels into channels, turning (..., C, H * r, W * r) into (..., C * r * r, H, W), where r is downscale_factor."
  channel_shuffle:
    namespace: PyTorch::Shape::Reordering
    displayName: Channel Shuffle
    description: "Split the channels in dimension 1 into equal groups and interleave them, taking one channel from each group in turn."
  native_channel_shuffle:
    namespace: PyTorch::Shape::Reordering
    displayName: Channel Shuffle (Native)
    description: "Split the channels into equal groups and interleave them, giving the same result as channel_shuffle through PyTorch's own kernel."
  is_pinned:
    namespace: PyTorch::Tensor::Properties
    enabled: false
    reason: It is only a method.
  pin_memory:
    namespace: PyTorch::Tensor::CopyAndStorage
    enabled: false
    reason: It is only a method.
  _pin_memory:
    namespace: PyTorch::Tensor::CopyAndStorage
    enabled: false
    reason: It is internal.
  pinverse:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: Pseudoinverse
    description: "Compute the Moore-Penrose pseudoinverse of each matrix, treating singular values at or below rcond times the largest as zero, as linalg_pinv does."
  poisson_nll_loss:
    namespace: PyTorch::Loss
    displayName: Poisson NLL Loss
    description: "Compute the loss exp(input) - target * input when log_input is set, or else input - target * log(input + eps), adding a Stirling term for targets above 1 when full is set."
  rad2deg:
    namespace: PyTorch::Math::Trigonometry
    displayName: Radians to Degrees
    description: Convert each angle from radians to degrees by multiplying it by 180 / pi.
  rad2deg_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  rad2deg.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  deg2rad:
    namespace: PyTorch::Math::Trigonometry
    displayName: Degrees To Radians
    description: Convert each angle from degrees to radians by multiplying it by pi / 180.
  deg2rad_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  deg2rad.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  scalar_tensor:
    namespace: PyTorch::Tensor::Creation
    displayName: Scalar to Tensor
    description: "Wrap one number in a zero-dimensional tensor, using the default floating-point dtype even for an integer unless dtype is given."
  rand.names:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  rand.generator_with_names:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  rand:
    namespace: PyTorch::Random::Distributions
    displayName: Random Uniform
    description: Create a tensor of the given size with values drawn uniformly from 0 up to but excluding 1.
  rand.generator:
    namespace: PyTorch::Random::Distributions
    displayName: Random Uniform (Generator)
    description: "Create a tensor of the given size with uniform samples from [0, 1), drawn from a supplied random generator."
  rand.out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  rand.generator_out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  rand_like:
    namespace: PyTorch::Random::Distributions
    displayName: Random Uniform Like
    description: "Create a tensor of uniform samples from [0, 1) with the input's shape and, unless overridden, its dtype and device."
  rand_like.generator:
    namespace: PyTorch::Random::Distributions
    displayName: Random Uniform Like (Generator)
    description: "Create a tensor shaped like the input with uniform samples from [0, 1), drawn from a supplied random generator."
  randint:
    namespace: PyTorch::Random::Distributions
    displayName: Random Integer
    description: "Create a tensor of the given size with integers drawn uniformly from 0 to high - 1, as int64 by default."
  randint.generator:
    namespace: PyTorch::Random::Distributions
    displayName: Random Integer (Generator)
    description: Use a supplied random generator to create a tensor of the given size with uniform integers from 0 to high - 1.
  randint.low:
    namespace: PyTorch::Random::Distributions
    displayName: "Random Integer (Low, High)"
    description: "Create a tensor of the given size with integers drawn uniformly between a chosen lower bound low, included, and high, excluded."
  randint.low_generator:
    namespace: PyTorch::Random::Distributions
    displayName: "Random Integer (Low, High, Generator)"
    description: Use a supplied random generator to create a tensor of the given size with uniform integers from low to high - 1.
  randint.out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  randint.generator_out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  randint.low_out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  randint.low_generator_out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  randint_like:
    namespace: PyTorch::Random::Distributions
    displayName: Random Integer Like
    description: "Draw whole numbers uniformly from 0 to high - 1 into a new tensor with the input's shape and, by default, its dtype."
  randint_like.generator:
    namespace: PyTorch::Random::Distributions
    displayName: Random Integer Like (Generator)
    description: Use a supplied random generator to draw uniform whole numbers from 0 to high - 1 into a new tensor shaped like the input.
  randint_like.Tensor:
    namespace: PyTorch::Random::Distributions
    displayName: Random Integer Like (Tensor High)
    description: "Draw whole numbers uniformly from 0 to high - 1 in the input's shape, reading high from a zero-dimensional CPU tensor."
  randint_like.Tensor_generator:
    namespace: PyTorch::Random::Distributions
    displayName: "Random Integer Like (Tensor High, Generator)"
    description: "Use a supplied random generator to draw whole numbers from 0 to high - 1 in the input's shape, reading high from a zero-dimensional CPU tensor."
  randint_like.low_dtype:
    namespace: PyTorch::Random::Distributions
    displayName: "Random Integer Like (Low, High)"
    description: "Draw whole numbers uniformly between low, included, and high, excluded, into a new tensor with the input's shape and, by default, its dtype."
  randint_like.low_generator_dtype:
    namespace: PyTorch::Random::Distributions
    displayName: "Random Integer Like (Low, High, Generator)"
    description: Use a supplied random generator to draw uniform whole numbers from low to high - 1 into a new tensor shaped like the input.
  randn:
    namespace: PyTorch::Random::Distributions
    displayName: Random Normal
    description: Create a tensor of the given size holding Gaussian samples with mean 0 and variance 1.
  randn.generator:
    namespace: PyTorch::Random::Distributions
    displayName: Random Normal (Generator)
    description: Create a tensor of the given size holding standard normal samples drawn from a supplied random generator.
  randn.names:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  randn.generator_with_names:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  randn.out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  randn.generator_out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  randn_like:
    namespace: PyTorch::Random::Distributions
    displayName: Random Normal Like
    description: "Create a tensor of standard normal samples with the input's shape and, unless overridden, its dtype and device."
  randn_like.generator:
    namespace: PyTorch::Random::Distributions
    displayName: Random Normal Like (Generator)
    description: Create a tensor shaped like the input holding standard normal samples drawn from a supplied random generator.
  randperm:
    namespace: PyTorch::Random::Distributions
    displayName: Random Permutation
    description: "Shuffle the integers 0 through n - 1 into a 1D tensor, as int64 by default."
  randperm.generator:
    namespace: PyTorch::Random::Distributions
    displayName: Random Permutation (Generator)
    description: "Shuffle the integers 0 through n - 1 into a 1D tensor, using a supplied random generator to pick the order."
  randperm.out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  randperm.generator_out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  range.step:
    namespace: PyTorch::Tensor::Creation
    displayName: Range Inclusive (Step)
    description: "Count from start to end in increments of step into a 1D tensor, floating point by default, including end if a step lands on it, unlike arange."
  range:
    namespace: PyTorch::Tensor::Creation
    displayName: Range Inclusive
    description: "Count from start to end in steps of 1 into a 1D tensor, floating point by default, including end if a step lands on it, unlike arange."
  range.out_:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  range.out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  ravel:
    namespace: PyTorch::Shape::Reshaping
    displayName: Ravel
    description: "Flatten the tensor into a contiguous 1D tensor in row-major order, copying only when the input is not contiguous."
  reciprocal:
    namespace: PyTorch::BasicOperators
    displayName: Reciprocal
    description: "Compute 1 / x for every element, giving floating-point results for integer input."
  reciprocal_:
    namespace: PyTorch::BasicOperators
    displayName: Reciprocal (In Place)
    description: Replace each element x in place with 1 / x.
  reciprocal.out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  neg:
    namespace: PyTorch::BasicOperators
    displayName: Neg
    description: "Flip the sign of every element, turning x into -x; boolean tensors are not accepted."
  neg_:
    namespace: PyTorch::BasicOperators
    displayName: Neg (In Place)
    description: Flip the sign of every element in place.
  neg.out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  negative:
    namespace: PyTorch::BasicOperators
    displayName: Negative
    description: Turn each element x of the input into -x; an alias of neg.
  negative_:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It works in place.
  negative.out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  repeat:
    namespace: PyTorch::Shape::BroadcastAndRepeat
    displayName: Repeat
    description: "Tile the whole tensor the given number of times along each dimension, adding leading dimensions if more counts than dimensions are given."
  repeat_interleave.Tensor:
    namespace: PyTorch::Shape::BroadcastAndRepeat
    displayName: Repeat Interleave (Indices)
    description: "Build a 1D index tensor in which each position i appears repeats[i] times, so that [2, 0, 1] gives [0, 0, 2]."
  repeat_interleave.self_Tensor:
    namespace: PyTorch::Shape::BroadcastAndRepeat
    displayName: Repeat Interleave (Tensor Counts)
    description: "Repeat each entry along dim consecutively by its own count from the repeats tensor, flattening the input first when dim is unset."
  repeat_interleave.self_int:
    namespace: PyTorch::Shape::BroadcastAndRepeat
    displayName: Repeat Interleave
    description: "Repeat every entry along dim consecutively the same number of times, flattening the input first when dim is unset."
  reshape:
    namespace: PyTorch::Shape::Reshaping
    displayName: Reshape
    description: "Give the same elements a new shape, in which one size may be -1 to be inferred, returning a view when possible and a copy otherwise."
  _reshape_copy:
    namespace: PyTorch::Shape::Reshaping
    enabled: false
    reason: It is internal.
  _reshape_alias:
    namespace: PyTorch::Shape::Reshaping
    enabled: false
    reason: It is internal.
  _mkldnn_reshape:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  reshape_as:
    namespace: PyTorch::Shape::Reshaping
    displayName: Reshape As
    description: "Give the input the shape of another tensor with the same number of elements, returning a view when possible and a copy otherwise."
  round:
    namespace: PyTorch::Math::RoundingAndDivisors
    displayName: Round
    description: "Round every element to the nearest whole number, sending exact halves to the even neighbor."
  round_:
    namespace: PyTorch::Math::RoundingAndDivisors
    displayName: Round (In Place)
    description: "Round each element to the nearest whole number in place, sending exact halves to the even neighbor."
  round.out:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It writes to an argument.
  round.decimals:
    namespace: PyTorch::Math::RoundingAndDivisors
    displayName: Round (Decimals)
    description: "Round every element to the given number of decimal places with ties going to even, where negative counts round to tens, hundreds and so on."
  round_.decimals:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It works in place.
  round.decimals_out:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It writes to an argument.
  rrelu:
    namespace: PyTorch::Activation
    displayName: Randomized Leaky ReLU
    description: "Multiply negative elements by slopes drawn uniformly between lower and upper when training, or by the midpoint of those bounds otherwise, leaving positive elements unchanged."
  rrelu_:
    namespace: PyTorch::Activation
    displayName: Randomized Leaky ReLU (In Place)
    description: "Multiply negative elements in place by slopes drawn uniformly between lower and upper when training, or by the midpoint of those bounds otherwise."
  relu:
    namespace: PyTorch::Activation
    displayName: ReLU
    description: "Replace negative elements with zero and leave the rest unchanged, computing max(0, x)."
  relu_:
    namespace: PyTorch::Activation
    displayName: ReLU (In Place)
    description: Replace negative elements with zero in place.
  relu6:
    namespace: PyTorch::Activation
    displayName: ReLU6
    description: "Clamp every element to the range 0 to 6, which is a ReLU with its output capped."
  relu6_:
    namespace: PyTorch::Activation
    displayName: ReLU6 (In Place)
    description: Clamp every element in place to the range 0 to 6.
  prelu:
    namespace: PyTorch::Activation
    displayName: PReLU
    description: "Pass positive elements through and multiply negative ones by weight, which holds either one shared slope or one per channel along dimension 1."
  _prelu_kernel:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is internal.
  _prelu_kernel_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  gelu.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  gelu_:
    namespace: PyTorch::Activation
    displayName: GELU (In Place)
    description: "Multiply each element in place by the standard normal cumulative probability at that value, or by a tanh-based estimate of it when approximate is 'tanh'."
  gelu:
    namespace: PyTorch::Activation
    displayName: GELU
    description: "Multiply each element by the standard normal cumulative probability at that value, or by a tanh-based estimate of it when approximate is 'tanh'."
  gelu_backward.grad_input:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  gelu_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  infinitely_differentiable_gelu_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  hardshrink.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  hardshrink:
    namespace: PyTorch::Activation
    displayName: Hard Shrink
    description: Zero every element whose magnitude is at most lambd and pass the others through unchanged.
  hardshrink_backward.grad_input:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  hardshrink_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  rsqrt:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Reciprocal Square Root
    description: "Compute 1 / sqrt(x) for every element, giving infinity for zero and NaN for negative real values."
  rsqrt_:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Reciprocal Square Root (In Place)
    description: Replace each element x in place with 1 / sqrt(x).
  rsqrt.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  select.Dimname:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  select.int:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Select
    description: "View the slice at one index along a dimension, removing that dimension from the result."
  select_backward:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It is a backward kernel.
  _nested_select_backward:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is a backward kernel.
  selu:
    namespace: PyTorch::Activation
    displayName: SELU
    description: "Apply the self-normalizing activation, about 1.0507 * x for positive x and 1.0507 * 1.6733 * (exp(x) - 1) otherwise."
  selu_:
    namespace: PyTorch::Activation
    displayName: SELU (In Place)
    description: "Apply the self-normalizing activation in place, about 1.0507 * x for positive x and 1.0507 * 1.6733 * (exp(x) - 1) otherwise."
  celu:
    namespace: PyTorch::Activation
    displayName: CELU
    description: "Keep positive elements and map the rest to alpha * (exp(x / alpha) - 1), an ELU variant whose slope is continuous at zero."
  celu_:
    namespace: PyTorch::Activation
    displayName: CELU (In Place)
    description: "Replace negative elements in place with alpha * (exp(x / alpha) - 1), keeping the rest."
  silu:
    namespace: PyTorch::Activation
    displayName: SiLU
    description: "Multiply every element by its own sigmoid, the activation also known as swish."
  silu_:
    namespace: PyTorch::Activation
    displayName: SiLU (In Place)
    description: "Multiply every element in place by its own sigmoid, the activation also known as swish."
  silu.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  silu_backward.grad_input:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  silu_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  mish:
    namespace: PyTorch::Activation
    displayName: Mish
    description: "Apply the smooth, non-monotonic activation x * tanh(softplus(x)) to every element of the input."
  mish_:
    namespace: PyTorch::Activation
    displayName: Mish (In Place)
    description: Replace each element x in place with x * tanh(softplus(x)).
  mish.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  mish_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  sigmoid:
    namespace: PyTorch::Activation
    displayName: Sigmoid
    description: Squash every element into the range 0 to 1 with the logistic function 1 / (1 + exp(-x)).
  sigmoid_:
    namespace: PyTorch::Activation
    displayName: Sigmoid (In Place)
    description: Replace each element x in place with the logistic function 1 / (1 + exp(-x)).
  sigmoid.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  logit:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Logit
    description: "Convert probabilities to log-odds as log(p/(1-p)), clamping to [eps, 1-eps] first if eps is given and otherwise yielding NaN outside [0, 1]."
  logit_:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It works in place.
  logit.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  sin:
    namespace: PyTorch::Math::Trigonometry
    displayName: Sin
    description: "Compute the sine of every element, reading the input as angles in radians."
  sin_:
    namespace: PyTorch::Math::Trigonometry
    displayName: Sin (In Place)
    description: "Replace each element, read as an angle in radians, in place with its sine."
  sin.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  sinc:
    namespace: PyTorch::Math::Trigonometry
    displayName: Sinc
    description: "Compute sin(pi * x) / (pi * x) for every element, giving 1 where x is zero."
  sinc_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  sinc.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  sinh:
    namespace: PyTorch::Math::Trigonometry
    displayName: Sinh
    description: "Compute the hyperbolic sine, (exp(x) - exp(-x)) / 2, of every element."
  sinh_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  sinh.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  detach:
    namespace: PyTorch::Training::Autograd
    displayName: Detach
    description: "Return a tensor that shares the input's memory but is cut off from autograd, so no gradient flows back through it."
  detach_:
    namespace: PyTorch::Training::Autograd
    displayName: Detach (In Place)
    description: "Cut the input itself off from autograd, so that no gradient flows back through it; a view cannot be detached in place."
  size.int:
    namespace: PyTorch::Tensor::Properties
    displayName: Size (Dim)
    description: "Read the length of one dimension as an integer, counting from the last dimension when dim is negative."
  size.Dimname:
    namespace: PyTorch::Tensor::Properties
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  sym_size.int:
    namespace: PyTorch::Tensor::Properties
    enabled: false
    reason: It does not verify on libtorch 2.14.1 (mismatch).
  sym_is_contiguous:
    namespace: PyTorch::Tensor::Properties
    enabled: false
    reason: It does not verify on libtorch 2.14.1 (mismatch).
  sym_numel:
    namespace: PyTorch::Tensor::Properties
    enabled: false
    reason: It does not verify on libtorch 2.14.1 (mismatch).
  sym_storage_offset:
    namespace: PyTorch::Tensor::Properties
    enabled: false
    reason: It does not verify on libtorch 2.14.1 (mismatch).
  slice.Tensor:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Slice
    description: "View the entries along one dimension from start up to but excluding end, at a positive step, clamping bounds that are out of range."
  slice_backward:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It is a backward kernel.
  slice_inverse:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Slice Inverse
    description: "Undo a slice by viewing the input's underlying storage, which must be large enough, with the sizes, strides and offset of src; dim, start, end and step do not affect the result."
  slice_scatter:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Slice Scatter
    description: "Copy the input and replace the entries from start up to but excluding end, at the given step along one dimension, with src."
  select_scatter:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Select Scatter
    description: Copy the input and replace its slice at one index along a dimension with src.
  diagonal_scatter:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Diagonal Scatter
    description: Return a copy of self whose diagonal at offset across dim1 and dim2 is replaced by src.
  as_strided_scatter:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: As Strided Scatter
    description: "Return a copy of self in which the elements addressed by size, stride and storage_offset are overwritten with src."
  smm:
    namespace: PyTorch::Sparse::Math
    displayName: Sparse Matrix Multiply (Sparse Result)
    description: Multiply the sparse COO matrix self by the dense matrix mat2 and return the product as a sparse COO matrix.
  softmax.int:
    namespace: PyTorch::Activation
    displayName: Softmax
    description: "Exponentiate the elements and normalize them to sum to 1 along dim, first casting the input to dtype if one is given."
  softmax.int_out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  softmax.Dimname:
    namespace: PyTorch::Activation
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  _softmax:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is internal.
  _softmax.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is internal.
  _softmax_backward_data:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  _softmax_backward_data.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  unsafe_split.Tensor:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Unsafe Split
    description: "Cut the tensor along dim into memory-sharing pieces of length split_size, the last possibly shorter, without the view tracking that lets autograd catch in-place edits."
  split.Tensor:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Split
    description: "Cut the tensor along dim into views of length split_size, the last one shorter if the length does not divide evenly."
  split.sizes:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Split (Sizes)
    description: Cut the tensor along dim into one view per length listed in split_size; an alias of split_with_sizes.
  unsafe_split_with_sizes:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Unsafe Split With Sizes
    description: "Cut the tensor along dim into pieces of the listed lengths, which share its memory although autograd does not treat them as views."
  split_with_sizes:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Split With Sizes
    description: "Cut the tensor along dim into consecutive views with the listed lengths, which must add up to the size of that dimension."
  hsplit.int:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Horizontal Split (Sections)
    description: "Cut a tensor into a given number of equal views along dimension 1 (dimension 0 if it is 1D), whose size must divide evenly."
  hsplit.array:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Horizontal Split (Indices)
    description: "Cut a tensor into views at the listed positions along dimension 1, or along dimension 0 if it is 1D."
  vsplit.int:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Vertical Split (Sections)
    description: "Divide a tensor of two or more dimensions into sections equal views along its first dimension, whose size must divide evenly."
  vsplit.array:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Vertical Split (Indices)
    description: "Cut a tensor of two or more dimensions into views along its first dimension, starting a new piece at each listed row."
  dsplit.int:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Depth Split (Sections)
    description: Cut a tensor along dimension 2 into the given number of equal views; that number must divide the dimension's size exactly.
  dsplit.array:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Depth Split (Indices)
    description: Cut a tensor of three or more dimensions into views along dimension 2 at the listed indices.
  squeeze:
    namespace: PyTorch::Shape::Reshaping
    displayName: Squeeze
    description: Return a view of the tensor with every dimension of size 1 removed.
  squeeze.dim:
    namespace: PyTorch::Shape::Reshaping
    displayName: Squeeze (Dim)
    description: "Return a view without dimension dim if its size is 1, leaving the shape unchanged otherwise."
  squeeze.dimname:
    namespace: PyTorch::Shape::Reshaping
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  squeeze.dims:
    namespace: PyTorch::Shape::Reshaping
    displayName: Squeeze (Dims)
    description: Return a view that drops those listed dimensions whose size is 1 and keeps all the others.
  squeeze_:
    namespace: PyTorch::Shape::Reshaping
    displayName: Squeeze (In Place)
    description: "Remove every dimension of size 1 from the input's own shape."
  squeeze_.dim:
    namespace: PyTorch::Shape::Reshaping
    displayName: "Squeeze (Dim, In Place)"
    description: "Remove dimension dim from the input's own shape if its size is 1."
  squeeze_.dims:
    namespace: PyTorch::Shape::Reshaping
    displayName: "Squeeze (Dims, In Place)"
    description: "Remove from the input's own shape those listed dimensions whose size is 1."
  squeeze_.dimname:
    namespace: PyTorch::Shape::Reshaping
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  sspaddmm:
    namespace: PyTorch::Sparse::Math
    displayName: Sparse Addmm (Sparse Result)
    description: "Compute beta * self + alpha * (mat1 @ mat2) on the CPU for sparse COO self and mat1 and dense mat2, returning a sparse matrix."
  sspaddmm.out:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It writes to an argument.
  _chunk_cat:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It is internal.
  _chunk_cat.out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It is internal.
  stack:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Stack
    description: Join tensors of identical shape along a new dimension inserted at position dim.
  stack.out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It writes to an argument.
  _stack:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It is internal.
  _stack.out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It is internal.
  hstack:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Horizontal Stack
    description: "Join tensors side by side along dimension 1, or end to end if they are scalars or vectors."
  hstack.out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It writes to an argument.
  vstack:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Vertical Stack
    description: "Concatenate tensors along the first dimension, first turning any 0-D or 1-D input into a single row."
  vstack.out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It writes to an argument.
  dstack:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Depth Stack
    description: "Join tensors along dimension 2, first reshaping vectors to (1, N, 1) and matrices to (M, N, 1)."
  dstack.out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It writes to an argument.
  stft:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: STFT
    description: "Compute the short-time Fourier transform of an unpadded signal, giving frequencies by frames of n_fft samples taken hop_length apart; real input requires an explicit true or false for return_complex."
  stft.center:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: STFT (Center)
    description: "Compute the short-time Fourier transform, by default reflect-padding both ends by n_fft // 2 so frames are centered on their time steps; real input requires an explicit true or false for return_complex."
  istft:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Inverse STFT
    description: "Rebuild a time signal from a complex short-time Fourier spectrogram by inverting each frame, overlap-adding the windowed frames and dividing by the summed squared window."
  stride.int:
    namespace: PyTorch::Tensor::Properties
    displayName: Stride
    description: "Return how many storage elements one step along dimension dim moves, as an integer."
  stride.Dimname:
    namespace: PyTorch::Tensor::Properties
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  sym_stride.int:
    namespace: PyTorch::Tensor::Properties
    enabled: false
    reason: It does not verify on libtorch 2.14.1 (mismatch).
  sum:
    namespace: PyTorch::Reduction
    displayName: Sum
    description: "Add all elements into a zero-dimensional tensor, promoting integer and boolean inputs to int64 unless dtype says otherwise."
  sum.dim_IntList:
    namespace: PyTorch::Reduction
    displayName: Sum (Dims)
    description: "Add up the elements over the listed dimensions, or over all if dim is None or empty, keeping reduced dimensions at size 1 when keepdim is true."
  sum.dim_DimnameList:
    namespace: PyTorch::Reduction
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  sum.IntList_out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  sum.DimnameList_out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  _nested_sum_backward:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is a backward kernel.
  nansum:
    namespace: PyTorch::Reduction
    displayName: NaN Sum
    description: "Add up elements over the given dimensions, or the whole tensor by default, counting each NaN as zero."
  nansum.out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  hash_tensor:
    namespace: PyTorch::Reduction
    displayName: Hash Tensor
    description: "Reduce the given dimensions, all by default, to uint64 hashes by XOR-ing the elements' 64-bit representations, so reordering the elements does not change the hash."
  hash_tensor.out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  sum_to_size:
    namespace: PyTorch::Reduction
    displayName: Sum to Size
    description: "Undo a broadcast by summing the tensor down to the given size, which must be expandable to the tensor's shape."
  sqrt:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Square Root
    description: "Take the square root of each element, giving NaN for negative real inputs."
  sqrt_:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Square Root (In Place)
    description: "Replace each element in place with its square root, which is NaN for negative real values."
  sqrt.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  square:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Square
    description: "Multiply each element by itself, which is the same as raising it to the power 2."
  square_:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Square (In Place)
    description: Multiply each element by itself in place.
  square.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  std:
    namespace: PyTorch::Statistics
    displayName: Standard Deviation
    description: "Compute the standard deviation of all N elements, using the divisor N - 1 when unbiased is true, the default, and N otherwise."
  std.dim:
    namespace: PyTorch::Statistics
    displayName: Standard Deviation (Dim)
    description: "Compute the standard deviation over the given dimensions, with the unbiased flag choosing between the sample estimate, the default, and the population one."
  std.correction:
    namespace: PyTorch::Statistics
    displayName: Standard Deviation (Correction)
    description: "Compute the standard deviation over the given dimensions, or all if none are given, using the divisor N - correction for N samples, with correction defaulting to 1."
  std.out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  std.correction_out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  std.names_dim:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  std.names_out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  std.correction_names:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  std.correction_names_out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  std_mean:
    namespace: PyTorch::Statistics
    displayName: Standard Deviation and Mean
    description: "Return the standard deviation and then the mean of all elements, applying Bessel's correction to the former unless unbiased is false."
  std_mean.dim:
    namespace: PyTorch::Statistics
    displayName: Standard Deviation and Mean (Dim)
    description: "Reduce the given dimensions to a standard deviation and a mean, in that order, with the unbiased flag selecting the divisor N - 1 instead of N for the deviation."
  std_mean.correction:
    namespace: PyTorch::Statistics
    displayName: Standard Deviation and Mean (Correction)
    description: "Return the standard deviation and then the mean over the given dimensions, or all by default, subtracting correction (1 if unset) from the sample count in the deviation's divisor."
  std_mean.names_dim:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  std_mean.correction_names:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  prod:
    namespace: PyTorch::Reduction
    displayName: Product
    description: "Multiply all elements of the tensor together into a single value, optionally casting to dtype first."
  prod.dim_int:
    namespace: PyTorch::Reduction
    displayName: Product (Dim)
    description: "Multiply the elements together along one dimension, optionally keeping that dimension with size one."
  prod.int_out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  prod.dim_Dimname:
    namespace: PyTorch::Reduction
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  prod.Dimname_out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  t:
    namespace: PyTorch::Shape::Reordering
    displayName: Transpose 2D
    description: "Return a view of a matrix with rows and columns exchanged, leaving 0-D and 1-D tensors as they are and rejecting higher ranks."
  t_:
    namespace: PyTorch::Shape::Reordering
    displayName: Transpose 2D (In Place)
    description: "Swap the rows and columns of the input matrix itself, without moving its data."
  tan:
    namespace: PyTorch::Math::Trigonometry
    displayName: Tan
    description: "Compute the tangent of each element, reading it as an angle in radians."
  tan_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  tan.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  tanh:
    namespace: PyTorch::Activation
    displayName: Tanh
    description: "Compute the hyperbolic tangent of each element, squashing real values to between -1 and 1."
  tanh_:
    namespace: PyTorch::Activation
    displayName: Tanh (In Place)
    description: Replace each element in place with its hyperbolic tangent.
  tanh.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  tensordot:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Tensordot
    description: "Multiply two tensors and sum over the dimensions paired by dims_self and dims_other, leaving the remaining dimensions of self followed by those of other."
  tensordot.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  threshold:
    namespace: PyTorch::Activation
    displayName: Threshold
    description: "Replace each element that is less than or equal to threshold with value, keeping the rest unchanged."
  threshold_:
    namespace: PyTorch::Activation
    displayName: Threshold (In Place)
    description: Overwrite each element that is less than or equal to threshold with value.
  threshold.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  threshold_backward.grad_input:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  threshold_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  tile:
    namespace: PyTorch::Shape::BroadcastAndRepeat
    displayName: Tile
    description: "Repeat the whole tensor along each dimension by the counts in dims, padding the counts or the shape with leading ones when their lengths differ."
  transpose.int:
    namespace: PyTorch::Shape::Reordering
    displayName: Transpose
    description: Return a view of the tensor in which dimensions dim0 and dim1 have traded places.
  transpose.Dimname:
    namespace: PyTorch::Shape::Reordering
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  transpose_:
    namespace: PyTorch::Shape::Reordering
    displayName: Transpose (In Place)
    description: "Swap the dimensions dim0 and dim1 of the input itself, without moving its data."
  _mkldnn_transpose:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  _mkldnn_transpose_:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  one_hot:
    namespace: PyTorch::Embedding
    displayName: One-Hot
    description: "Encode int64 class indices along a new last dimension that is 1 at the index and 0 elsewhere, with num_classes defaulting to the largest index plus one."
  flip:
    namespace: PyTorch::Shape::Reordering
    displayName: Flip
    description: Return a copy of the tensor whose elements run in reverse order along each of the listed dimensions.
  fliplr:
    namespace: PyTorch::Shape::Reordering
    displayName: Flip Left-Right
    description: "Mirror a tensor of at least two dimensions along dimension 1, giving a copy with the columns in reverse order."
  flipud:
    namespace: PyTorch::Shape::Reordering
    displayName: Flip Up-Down
    description: "Mirror a tensor along dimension 0, giving a copy with the rows in reverse order."
  roll:
    namespace: PyTorch::Shape::Reordering
    displayName: Roll
    description: "Shift elements circularly along the given dimensions, or through the flattened tensor when none are given, keeping the original shape."
  rot90:
    namespace: PyTorch::Shape::Reordering
    displayName: Rotate 90
    description: "Rotate the tensor by k quarter turns in the plane of two dimensions, counterclockwise for a matrix with the default dims and positive k."
  trapezoid.x:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Trapezoid (Coordinates)
    description: "Integrate y along dim by the trapezoid rule, with the tensor x giving the possibly uneven positions of the samples."
  trapezoid.dx:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Trapezoid (Spacing)
    description: "Integrate y along dim by the trapezoid rule, taking the samples to be a constant distance dx apart."
  trapz.x:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Trapz (Coordinates)
    description: "Estimate the area under samples y taken at positions x along dim, joining them with straight lines; an alias of trapezoid.x."
  trapz.dx:
    namespace: PyTorch::Math::CumulativeAndCalculus
    displayName: Trapz (Spacing)
    description: "Estimate the area under samples y spaced evenly by dx along dim, joining them with straight lines; an alias of trapezoid.dx."
  _transform_bias_rescale_qkv:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is internal.
  _nested_tensor_from_mask:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_tensor_from_mask_left_aligned:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_from_padded:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_tensor_size:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_tensor_strides:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_tensor_storage_offsets:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_from_padded_and_nested_example:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_view_from_buffer:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_view_from_buffer_copy:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_view_from_jagged:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_view_from_jagged_copy:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_get_values:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_get_values_copy:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_get_offsets:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_get_lengths:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_get_ragged_idx:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_get_min_seqlen:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_get_max_seqlen:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_get_jagged_dummy:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_compute_contiguous_strides_offsets:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _trilinear:
    namespace: PyTorch::LinearLayers
    enabled: false
    reason: It is internal.
  triplet_margin_loss:
    namespace: PyTorch::Loss
    displayName: Triplet Margin Loss
    description: "Compute max(0, d(anchor, positive) - d(anchor, negative) + margin) with p-norm distance d, averaged by default; swap uses d(positive, negative) as the negative distance when that is smaller."
  trunc:
    namespace: PyTorch::Math::RoundingAndDivisors
    displayName: Trunc
    description: "Drop the fractional part of each element, rounding toward zero and keeping the dtype."
  trunc_:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It works in place.
  trunc.out:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It writes to an argument.
  fix:
    namespace: PyTorch::Math::RoundingAndDivisors
    displayName: Fix
    description: Round each element toward zero by dropping its fractional part; this is an alias of trunc.
  fix_:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It works in place.
  fix.out:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It writes to an argument.
  type_as:
    namespace: PyTorch::Tensor::Conversion
    displayName: Type As
    description: "Convert the tensor to the dtype and device of other, returning it unchanged if it already matches."
  _has_compatible_shallow_copy_type:
    namespace: PyTorch::Tensor::Properties
    enabled: false
    reason: It is internal.
  _unique:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: It is internal.
  unique_dim:
    namespace: PyTorch::SortingAndSearching
    displayName: Unique (Dim)
    description: "Find the distinct slices along dim and return them in sorted order, followed by inverse indices and counts, which are only guaranteed when requested."
  unique_consecutive:
    namespace: PyTorch::SortingAndSearching
    displayName: Unique Consecutive
    description: "Collapse runs of equal neighbors in the flattened tensor, or of equal slices if dim is given, returning the survivors and, on request, inverse indices and run lengths."
  unique_dim_consecutive:
    namespace: PyTorch::SortingAndSearching
    displayName: Unique Consecutive (Dim)
    description: "Keep one slice from each run of equal adjacent slices along the required dim, followed by inverse indices and run lengths, which are only guaranteed when requested."
  _unique2:
    namespace: PyTorch::SortingAndSearching
    displayName: Unique
    description: "Return the distinct values of the flattened input, and on request the index of each element among them and how often each occurs."
  _unsafe_view:
    namespace: PyTorch::Shape::Reshaping
    displayName: Unsafe View
    description: "Give a tensor a new shape that shares its memory, like view, but without autograd tracking the result as a view."
  unsqueeze:
    namespace: PyTorch::Shape::Reshaping
    displayName: Unsqueeze
    description: Return a view with a new dimension of size 1 inserted at position dim.
  unsqueeze_:
    namespace: PyTorch::Shape::Reshaping
    displayName: Unsqueeze (In Place)
    description: "Insert a dimension of size 1 into the input's own shape at position dim."
  vander:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Vandermonde
    description: "Build a matrix whose N columns are powers of the vector x, from N - 1 down to 0 unless increasing is true, with N defaulting to the vector's length."
  var:
    namespace: PyTorch::Statistics
    displayName: Variance
    description: "Compute the variance of all N elements, dividing the summed squared deviations by N - 1, or by N if unbiased is false."
  var.dim:
    namespace: PyTorch::Statistics
    displayName: Variance (Dim)
    description: "Compute the variance over the given dimensions, with Bessel's correction switched by the unbiased flag and on by default."
  var.correction:
    namespace: PyTorch::Statistics
    displayName: Variance (Correction)
    description: "Compute the variance over the given dimensions, or all by default, dividing by the sample count minus correction, which is 1 if unset."
  var.out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  var.correction_out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  var.names_dim:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  var.names_out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  var.correction_names:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  var.correction_names_out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  var_mean:
    namespace: PyTorch::Statistics
    displayName: Variance and Mean
    description: "Return the variance and then the mean of the whole tensor, using the sample variance unless unbiased is false."
  var_mean.dim:
    namespace: PyTorch::Statistics
    displayName: Variance and Mean (Dim)
    description: "Reduce the given dimensions to a variance and a mean, in that order, with the unbiased flag choosing sample or population variance."
  var_mean.correction:
    namespace: PyTorch::Statistics
    displayName: Variance and Mean (Correction)
    description: "Return the variance and then the mean over the given dimensions, or all by default, with variance divisor N - correction for N samples and correction defaulting to 1."
  var_mean.names_dim:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  var_mean.correction_names:
    namespace: PyTorch::Statistics
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  view_as:
    namespace: PyTorch::Shape::Reshaping
    displayName: View As
    description: "Return a view of the tensor with the shape of other, failing if the element counts differ or the strides do not allow it."
  where.self:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Where
    description: "Choose each element from self where condition is true and from other where it is false, broadcasting all three tensors."
  where.self_out:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It writes to an argument.
  where.ScalarSelf:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Where (Scalar Self)
    description: Put the number self wherever condition is true and take the remaining elements from the tensor other.
  where.ScalarOther:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Where (Scalar Other)
    description: Keep the elements of the tensor self where condition is true and put the number other everywhere else.
  where.Scalar:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Where (Scalars)
    description: Build a tensor shaped like condition that holds the number self where it is true and the number other where it is false.
  where:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Where (Indices)
    description: "Locate the true or nonzero elements of condition, returning their coordinates as one index tensor per dimension."
  norm_except_dim:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Norm Except Dim
    description: "Compute the norm of order pow over every dimension except dim, keeping reduced dimensions with size one; a dim of -1 instead reduces the whole tensor to a scalar."
  _weight_norm:
    namespace: PyTorch::Normalization
    displayName: Weight Norm
    description: "Compute a weight as g * v / norm(v), taking the norm over every dimension except dim."
  _weight_norm_interface:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is internal.
  _weight_norm_interface_backward:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is a backward kernel.
  _weight_norm_differentiable_backward:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is a backward kernel.
  zeros.names:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  zeros:
    namespace: PyTorch::Tensor::Creation
    displayName: Zeros
    description: "Create a tensor of the given size filled with zeros, in the default floating-point type unless dtype is set."
  zeros.out:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It writes to an argument.
  _efficientzerotensor:
    namespace: PyTorch::Tensor::Creation
    enabled: false
    reason: It is internal.
  zeros_like:
    namespace: PyTorch::Tensor::Creation
    displayName: Zeros Like
    description: "Create a tensor of zeros shaped like the input, inheriting its dtype, layout and device unless they are overridden."
  _standard_gamma_grad:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It is internal.
  _standard_gamma:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It is internal.
  _dirichlet_grad:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It is internal.
  _sample_dirichlet:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It is internal.
  poisson:
    namespace: PyTorch::Random::Distributions
    displayName: Poisson
    description: "Draw a Poisson-distributed count for each element, using that element as the non-negative rate and keeping the input's dtype."
  binomial:
    namespace: PyTorch::Random::Distributions
    displayName: Binomial
    description: "Draw, for each element, the random number of successes in count trials that each succeed with probability prob, using floating-point tensors throughout."
  native_norm:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Sparse Norm
    description: "Compute the p-norm, Euclidean by default, over only the stored values of a sparse COO tensor, ignoring its implicit zeros; dense tensors are not accepted."
  native_norm.ScalarOpt_dim_dtype:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: "Sparse Norm (Dims, Dtype)"
    description: "Compute the p-norm of all stored values of a sparse COO tensor, where dim must be empty or list every dimension, keepdim must be false and dtype must be unset."
  _batch_norm_with_update:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is internal.
  _batch_norm_with_update.out:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is internal.
  _batch_norm_no_update:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is internal.
  batch_norm_backward:
    namespace: PyTorch::Normalization
    enabled: false
    reason: It is a backward kernel.
  _sparse_sum:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  _sparse_sum.dtype:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  _sparse_sum.dim:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  _sparse_sum.dim_dtype:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  _sparse_sum_backward:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is a backward kernel.
  _sparse_csr_sum.dim_dtype:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  _sparse_csr_prod.dim_dtype:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  _sparse_softmax.int:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  _sparse_softmax.Dimname:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  _sparse_softmax:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  _sparse_softmax_backward_data:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is a backward kernel.
  _sparse_log_softmax.int:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  _sparse_log_softmax.Dimname:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  _sparse_log_softmax:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  _sparse_log_softmax_backward_data:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is a backward kernel.
  _spdiags:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  norm.ScalarOpt_dtype:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Norm (Dtype)
    description: "Compute the p-norm of all elements as one vector in the requested dtype, using the Euclidean norm when p is unset."
  norm.Scalar:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Norm
    description: "Compute the p-norm of all elements treated as one vector, with the Euclidean norm as the default."
  norm.ScalarOpt_dim_dtype:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: "Norm (Dims, Dtype)"
    description: "Compute the vector p-norm over the listed dimensions, doing the arithmetic and returning the result in the requested dtype."
  norm.ScalarOpt_dim:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Norm (Dims)
    description: "Compute the vector p-norm over the listed dimensions, using the Euclidean norm when p is unset."
  norm.dtype_out:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It writes to an argument.
  norm.out:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It writes to an argument.
  norm.names_ScalarOpt_dim_dtype:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  norm.names_ScalarOpt_dim:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  norm.names_dtype_out:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  norm.names_out:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  frexp.Tensor:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Frexp
    description: "Split each element into a mantissa and an int32 exponent so that it equals mantissa * 2^exponent, with mantissa magnitude in [0.5, 1) for finite nonzero values."
  frexp.Tensor_out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  frobenius_norm.dim:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Frobenius Norm
    description: Take the square root of the summed squared magnitudes over one or two given dimensions; deprecated in favor of linalg_vector_norm.
  frobenius_norm.out:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It writes to an argument.
  nuclear_norm:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Nuclear Norm
    description: Add up the singular values of a matrix; deprecated in favor of linalg_matrix_norm with the order nuc.
  nuclear_norm.out:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It writes to an argument.
  nuclear_norm.dim:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Nuclear Norm (Dims)
    description: Add up the singular values of each matrix spanned by the two chosen dimensions; deprecated in favor of linalg_matrix_norm.
  nuclear_norm.dim_out:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It writes to an argument.
  clone:
    namespace: PyTorch::Tensor::CopyAndStorage
    displayName: Clone
    description: "Copy a tensor into new memory, optionally in another memory format, while letting gradients flow back to the original."
  positive:
    namespace: PyTorch::BasicOperators
    displayName: Positive
    description: "Apply unary plus, which hands back the input tensor unchanged; boolean tensors are not accepted."
  resize_as_:
    namespace: PyTorch::Tensor::CopyAndStorage
    enabled: false
    reason: It works in place.
  resize_as_sparse_:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It works in place.
  zero_:
    namespace: PyTorch::Tensor::Creation
    displayName: Zero (In Place)
    description: Overwrite every element with zero.
  sub.out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  sub.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Sub
    description: "Compute self - alpha * other elementwise, broadcasting the two tensors to a common shape."
  sub_.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Sub (In Place)
    description: "Subtract alpha * other from the input in place, broadcasting other to the input's shape."
  sub.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: Sub (Scalar)
    description: "Subtract the number other, multiplied by alpha, from every element of the tensor."
  sub_.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: "Sub (Scalar, In Place)"
    description: "Subtract the number other, multiplied by alpha, from every element in place."
  subtract.out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  subtract.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Subtract
    description: "Subtract the tensor other, scaled by alpha, from self with broadcasting; an alias of sub.Tensor."
  subtract_.Tensor:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It works in place.
  subtract.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: Subtract (Scalar)
    description: Take alpha times the number other away from each element of self; an alias of sub.Scalar.
  subtract_.Scalar:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It works in place.
  rsub.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Reverse Subtract
    description: "Subtract the input, scaled by alpha, from a second tensor, computing other - alpha * self with broadcasting."
  rsub.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: Reverse Subtract (Scalar)
    description: "Subtract the input tensor, scaled by alpha, from a given number, computing other - alpha * self."
  heaviside.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  heaviside:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Heaviside Step
    description: "Map negative elements to 0 and positive ones to 1, taking the result from values wherever the input is exactly zero."
  heaviside_:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It works in place.
  _sparse_addmm:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  sparse_sampled_addmm.out:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It writes to an argument.
  sparse_sampled_addmm:
    namespace: PyTorch::Sparse::Math
    displayName: Sparse Sampled Addmm
    description: "Compute beta * self + alpha * (mat1 @ mat2) only at the positions stored in the sparse CSR tensor self, taking dense factors and returning a CSR result."
  _sparse_mm_reduce_impl:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  _sparse_mm_reduce_impl_backward:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is a backward kernel.
  addmm.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  addmm:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Add Matrix Product
    description: "Compute beta * self + alpha * (mat1 @ mat2) for two matrices, with self broadcast to the shape of their product."
  addmm.dtype:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Add Matrix Product (Output Dtype)
    description: "Compute beta * self + alpha * (mat1 @ mat2) with the result in out_dtype, such as float32 from half-precision matrices; runs on CUDA but not on CPU."
  addmm.dtype_out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  addmm_:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Add Matrix Product (In Place)
    description: Overwrite the input matrix with beta * self + alpha * (mat1 @ mat2).
  _addmm_activation.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It is internal.
  _addmm_activation:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It is internal.
  _scaled_mm:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  _scaled_mm.out:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  _scaled_mm_v2:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  _scaled_mm_v2.out:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  _scaled_grouped_mm:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  _scaled_grouped_mm_v2:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  _grouped_mm:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It is internal.
  _sparse_compressed_tensor_with_dims:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  sparse_compressed_tensor.comp_plain_value_size:
    namespace: PyTorch::Sparse::CreationAndConversion
    displayName: Sparse Compressed Tensor
    description: "Build a sparse tensor of the given size from compressed offsets, plain indices and values, where layout must be set to CSR, CSC, BSR or BSC."
  sparse_compressed_tensor.comp_plain_value:
    namespace: PyTorch::Sparse::CreationAndConversion
    displayName: Sparse Compressed Tensor (Inferred Size)
    description: "Build a CSR, CSC, BSR or BSC tensor, as chosen by the required layout, from compressed offsets, plain indices and values, inferring its shape from them."
  sparse_csr_tensor.crow_col_value_size:
    namespace: PyTorch::Sparse::CreationAndConversion
    displayName: Sparse CSR Tensor
    description: "Build a compressed sparse row tensor of the given size, with crow_indices marking where each row starts in col_indices and values."
  sparse_csr_tensor.crow_col_value:
    namespace: PyTorch::Sparse::CreationAndConversion
    displayName: Sparse CSR Tensor (Inferred Size)
    description: "Build a compressed sparse row tensor from row offsets, column indices and values, taking the row count from the offsets and the column count from the largest column index."
  sparse_csc_tensor.ccol_row_value_size:
    namespace: PyTorch::Sparse::CreationAndConversion
    displayName: Sparse CSC Tensor
    description: "Build a compressed sparse column tensor of the given size, with ccol_indices marking where each column starts in row_indices and values."
  sparse_csc_tensor.ccol_row_value:
    namespace: PyTorch::Sparse::CreationAndConversion
    displayName: Sparse CSC Tensor (Inferred Size)
    description: "Build a compressed sparse column tensor from column offsets, row indices and values, taking the column count from the offsets and the row count from the largest row index."
  sparse_bsr_tensor.crow_col_value_size:
    namespace: PyTorch::Sparse::CreationAndConversion
    displayName: Sparse BSR Tensor
    description: "Build a block sparse row tensor of the given size, with crow_indices marking where each row of blocks starts in col_indices and values."
  sparse_bsr_tensor.crow_col_value:
    namespace: PyTorch::Sparse::CreationAndConversion
    displayName: Sparse BSR Tensor (Inferred Size)
    description: "Build a block sparse row tensor from compressed block-row offsets, block-column indices and dense value blocks, just large enough to hold what they describe."
  sparse_bsc_tensor.ccol_row_value_size:
    namespace: PyTorch::Sparse::CreationAndConversion
    displayName: Sparse BSC Tensor
    description: "Build a block sparse column tensor of the given size from compressed block-column offsets, block-row indices and dense value blocks."
  sparse_bsc_tensor.ccol_row_value:
    namespace: PyTorch::Sparse::CreationAndConversion
    displayName: Sparse BSC Tensor (Inferred Size)
    description: "Build a block sparse column tensor from compressed block-column offsets, block-row indices and dense value blocks, inferring its shape from the indices and block size."
  _sparse_compressed_tensor_unsafe:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _sparse_csr_tensor_unsafe:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _sparse_csc_tensor_unsafe:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _sparse_bsr_tensor_unsafe:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _sparse_bsc_tensor_unsafe:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  sparse_coo_tensor.size:
    namespace: PyTorch::Sparse::CreationAndConversion
    displayName: Sparse COO Tensor (Empty)
    description: "Create a sparse COO tensor of the given size with no stored entries, so every element reads as zero."
  sparse_coo_tensor.indices:
    namespace: PyTorch::Sparse::CreationAndConversion
    displayName: Sparse COO Tensor (Inferred Size)
    description: "Build a sparse COO tensor from values and a matrix with one column of coordinates per entry, sizing each sparse dimension to its largest index plus one."
  sparse_coo_tensor.indices_size:
    namespace: PyTorch::Sparse::CreationAndConversion
    displayName: Sparse COO Tensor
    description: "Build a sparse COO tensor of the given size from values and a matrix with one column of coordinates per entry, where repeated coordinates add up."
  _sparse_coo_tensor_unsafe:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _validate_sparse_coo_tensor_args:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _validate_sparse_compressed_tensor_args:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _validate_sparse_csr_tensor_args:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _validate_sparse_csc_tensor_args:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _validate_sparse_bsr_tensor_args:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _validate_sparse_bsc_tensor_args:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _sparse_coo_tensor_with_dims:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _sparse_coo_tensor_with_dims_and_tensors:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  sparse_resize_:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It works in place.
  sparse_resize_and_clear_:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It works in place.
  sparse_mask:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is only a method.
  _sparse_mask_projection:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is internal.
  _to_cpu:
    namespace: PyTorch::Tensor::Conversion
    enabled: false
    reason: It is internal.
  to_dense:
    namespace: PyTorch::Sparse::CreationAndConversion
    displayName: To Dense
    description: "Convert a sparse or MKL-DNN tensor to an ordinary strided one, with zeros where a sparse input stores nothing; sparse inputs do not accept dtype."
  _to_dense:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  to_dense_backward:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is a backward kernel.
  sparse_dim:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is only a method.
  _dimI:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is internal.
  dense_dim:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is only a method.
  _dimV:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is internal.
  _nnz:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is internal.
  coalesce:
    namespace: PyTorch::Sparse::Structure
    displayName: Coalesce
    description: "Sort the indices of a sparse COO tensor and sum the values at duplicate ones, returning the input itself if it is already coalesced."
  _coalesce:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is internal.
  is_coalesced:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is only a method.
  _indices:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is internal.
  _values:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is internal.
  _coalesced_:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is internal.
  indices:
    namespace: PyTorch::Sparse::Structure
    displayName: Sparse Indices
    description: "Return a view of the coordinates stored in a coalesced sparse COO tensor, with one row per sparse dimension and one column per entry."
  values:
    namespace: PyTorch::Sparse::Structure
    displayName: Sparse Values
    description: "Return a dense view of the entries stored in a sparse tensor, which must be coalesced first if its layout is COO."
  crow_indices:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is only a method.
  col_indices:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is only a method.
  ccol_indices:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is only a method.
  row_indices:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is only a method.
  hspmm.out:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It writes to an argument.
  hspmm:
    namespace: PyTorch::Sparse::Math
    displayName: Hybrid Sparse Matrix Multiply
    description: "Multiply the sparse COO matrix mat1 by the dense matrix mat2, giving a hybrid COO matrix that stores a sparse set of dense rows."
  copy_sparse_to_sparse_:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It works in place.
  unbind.int:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Unbind
    description: "Take the tensor apart along dim into one view per index, each lacking that dimension."
  unbind.Dimname:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  to_sparse.sparse_dim:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is only a method.
  to_sparse:
    namespace: PyTorch::Sparse::CreationAndConversion
    displayName: To Sparse
    description: "Convert a tensor to a sparse layout, COO by default, with blocksize shaping the blocks of BSR or BSC and dense_dim counting trailing dimensions that stay dense."
  _to_sparse.sparse_dim:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _to_sparse:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  to_sparse_csr:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is only a method.
  _to_sparse_csr:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  to_sparse_csc:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is only a method.
  _to_sparse_csc:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  to_sparse_bsr:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is only a method.
  _to_sparse_bsr:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  to_sparse_bsc:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is only a method.
  _to_sparse_bsc:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _to_sparse_semi_structured:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  to_mkldnn:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  mkldnn_reorder_conv2d_weight:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  mkldnn_reorder_conv3d_weight:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  to_mkldnn_backward:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  quantize_per_tensor_dynamic:
    namespace: PyTorch::Quantization::QuantizedTensors
    displayName: Quantize Per Tensor (Dynamic)
    description: "Quantize a float tensor with a scale and zero point derived from its own value range widened to include zero, using half of the integer range when reduce_range is set."
  quantize_per_tensor:
    namespace: PyTorch::Quantization::QuantizedTensors
    displayName: Quantize Per Tensor
    description: "Convert a float tensor to a quantized one that stores round(x / scale) + zero_point, clamped to the range of dtype."
  quantize_per_tensor.tensor_qparams:
    namespace: PyTorch::Quantization::QuantizedTensors
    displayName: Quantize Per Tensor (Tensor Parameters)
    description: "Convert a float tensor to a quantized dtype using one scale and one zero point, each supplied as a single-element tensor."
  quantize_per_tensor.tensors:
    namespace: PyTorch::Quantization::QuantizedTensors
    displayName: Quantize Per Tensor (List)
    description: "Quantize each float tensor in a list with its own scale and zero point, taken from the matching entries of two 1D tensors."
  quantize_per_channel:
    namespace: PyTorch::Quantization::QuantizedTensors
    displayName: Quantize Per Channel
    description: Convert a float tensor to a quantized dtype using a separate scale and zero point for each slice along axis.
  dequantize.self:
    namespace: PyTorch::Quantization::QuantizedTensors
    displayName: Dequantize
    description: Convert a quantized tensor to float32 by subtracting its zero point from the stored integers and multiplying by its scale.
  dequantize.tensors:
    namespace: PyTorch::Quantization::QuantizedTensors
    displayName: Dequantize (List)
    description: "Convert every quantized tensor in a list to float32, each with its own scale and zero point."
  q_scale:
    namespace: PyTorch::Quantization::QuantizedTensors
    displayName: Quantization Scale
    description: "Read the scale of a per-tensor quantized tensor, which is the real distance between adjacent integer levels."
  q_zero_point:
    namespace: PyTorch::Quantization::QuantizedTensors
    displayName: Quantization Zero Point
    description: "Read the zero point of a per-tensor quantized tensor, which is the stored integer that stands for real zero."
  q_per_channel_scales:
    namespace: PyTorch::Quantization::QuantizedTensors
    displayName: Quantization Channel Scales
    description: Read the scales of a per-channel quantized tensor as a 1D tensor with one entry per channel.
  q_per_channel_zero_points:
    namespace: PyTorch::Quantization::QuantizedTensors
    displayName: Quantization Channel Zero Points
    description: Read the zero points of a per-channel quantized tensor as a 1D tensor with one entry per channel.
  q_per_channel_axis:
    namespace: PyTorch::Quantization::QuantizedTensors
    displayName: Quantization Channel Axis
    description: Read which dimension of a per-channel quantized tensor its scales and zero points run along.
  int_repr:
    namespace: PyTorch::Quantization::QuantizedTensors
    displayName: Integer Representation
    description: "Return the raw integers stored in a quantized tensor as an ordinary tensor, without applying the scale or zero point."
  _make_per_tensor_quantized_tensor:
    namespace: PyTorch::Quantization::QuantizedTensors
    enabled: false
    reason: It is internal.
  _make_per_channel_quantized_tensor:
    namespace: PyTorch::Quantization::QuantizedTensors
    enabled: false
    reason: It is internal.
  qscheme:
    namespace: PyTorch::Quantization::QuantizedTensors
    enabled: false
    reason: It is only a method.
  fake_quantize_per_tensor_affine:
    namespace: PyTorch::Quantization::FakeQuantization
    displayName: Fake Quantize Per Tensor
    description: "Simulate quantization by rounding to integer levels, clamping to [quant_min, quant_max] and mapping back to floats, with one scale and zero point given as numbers."
  fake_quantize_per_tensor_affine.tensor_qparams:
    namespace: PyTorch::Quantization::FakeQuantization
    displayName: Fake Quantize Per Tensor (Tensor Parameters)
    description: "Quantize and immediately dequantize a tensor to simulate rounding and clamping error, reading the single scale and zero point from one-element tensors."
  fake_quantize_per_tensor_affine_cachemask:
    namespace: PyTorch::Quantization::FakeQuantization
    displayName: Fake Quantize Per Tensor (With Mask)
    description: "Quantize and dequantize with a single scale and zero point, also returning a boolean mask that is true where the quantized value fell within [quant_min, quant_max]."
  _fake_quantize_per_tensor_affine_cachemask_tensor_qparams:
    namespace: PyTorch::Quantization::FakeQuantization
    enabled: false
    reason: It is internal.
  fake_quantize_per_tensor_affine_cachemask_backward:
    namespace: PyTorch::Quantization::FakeQuantization
    enabled: false
    reason: It is a backward kernel.
  _fake_quantize_learnable_per_tensor_affine:
    namespace: PyTorch::Quantization::FakeQuantization
    enabled: false
    reason: It is internal.
  _fake_quantize_learnable_per_tensor_affine_backward:
    namespace: PyTorch::Quantization::FakeQuantization
    enabled: false
    reason: It is a backward kernel.
  fake_quantize_per_channel_affine:
    namespace: PyTorch::Quantization::FakeQuantization
    displayName: Fake Quantize Per Channel
    description: "Simulate quantization by rounding to integer levels, clamping to [quant_min, quant_max] and mapping back to floats, with a separate scale and zero point for each slice along axis."
  fake_quantize_per_channel_affine_cachemask:
    namespace: PyTorch::Quantization::FakeQuantization
    displayName: Fake Quantize Per Channel (With Mask)
    description: "Quantize and dequantize with a scale and zero point for each slice along axis, also returning a boolean mask that is true where no clamping was needed."
  fake_quantize_per_channel_affine_cachemask_backward:
    namespace: PyTorch::Quantization::FakeQuantization
    enabled: false
    reason: It is a backward kernel.
  _fake_quantize_learnable_per_channel_affine:
    namespace: PyTorch::Quantization::FakeQuantization
    enabled: false
    reason: It is internal.
  _fake_quantize_learnable_per_channel_affine_backward:
    namespace: PyTorch::Quantization::FakeQuantization
    enabled: false
    reason: It is a backward kernel.
  fused_moving_avg_obs_fake_quant:
    namespace: PyTorch::Quantization::FakeQuantization
    enabled: false
    reason: It writes to an argument.
  _fused_moving_avg_obs_fq_helper:
    namespace: PyTorch::Quantization::FakeQuantization
    enabled: false
    reason: It is internal.
  _choose_qparams_per_tensor:
    namespace: PyTorch::Quantization::QuantizedTensors
    enabled: false
    reason: It is internal.
  _saturate_weight_to_fp16:
    namespace: PyTorch::Quantization::Kernels
    enabled: false
    reason: It is internal.
  choose_qparams_optimized:
    namespace: PyTorch::Quantization::QuantizedTensors
    displayName: Choose Optimized Quantization Range
    description: "Search greedily for a clipping range that lowers the error of quantizing the first numel values to bit_width bits, returning its maximum and then its minimum."
  _autocast_to_reduced_precision:
    namespace: PyTorch::Tensor::Conversion
    enabled: false
    reason: It is internal.
  _autocast_to_full_precision:
    namespace: PyTorch::Tensor::Conversion
    enabled: false
    reason: It is internal.
  _to_copy:
    namespace: PyTorch::Tensor::Conversion
    displayName: To Copy
    description: "Copy a tensor, changing its dtype, layout, device or memory format where those are set."
  to.dtype_layout:
    namespace: PyTorch::Tensor::Conversion
    displayName: To (Options)
    description: "Convert the tensor to whichever of dtype, layout and device are set, returning the input itself if nothing needs to change and copy is false."
  to.device:
    namespace: PyTorch::Tensor::Conversion
    displayName: To (Device)
    description: "Convert the tensor to the given device and dtype, returning the input itself if nothing needs to change and copy is false."
  to.dtype:
    namespace: PyTorch::Tensor::Conversion
    displayName: To (Dtype)
    description: "Cast the tensor to dtype on its current device, skipping the copy when nothing needs to change unless copy is true."
  to.other:
    namespace: PyTorch::Tensor::Conversion
    displayName: To (Other)
    description: "Convert the tensor to the dtype and device of other, copying only when something must change or copy is true."
  meshgrid:
    namespace: PyTorch::Tensor::Creation
    displayName: Meshgrid
    description: "Expand N scalar or 1D tensors into N coordinate grids in matrix (ij) order, so that input k varies along dimension k."
  meshgrid.indexing:
    namespace: PyTorch::Tensor::Creation
    displayName: Meshgrid (Indexing)
    description: "Expand scalar or 1D tensors into coordinate grids with a chosen convention: ij keeps dimensions in input order, while xy swaps the first two."
  cartesian_prod:
    namespace: PyTorch::Tensor::Creation
    displayName: Cartesian Product
    description: "List every way of picking one element from each of several vectors, one pick per row; a lone vector is returned unchanged."
  combinations:
    namespace: PyTorch::Tensor::Creation
    displayName: Combinations
    description: "List every unordered selection of r positions from a vector as a row of their values, letting a position repeat when with_replacement is set."
  item:
    namespace: PyTorch::Tensor::Conversion
    displayName: Item
    description: Extract the value of a tensor that has exactly one element as a plain number or boolean.
  result_type.Tensor:
    namespace: PyTorch::Tensor::Conversion
    displayName: Result Type
    description: Work out the dtype that two tensors are promoted to when combined in an operation such as addition.
  result_type.Scalar:
    namespace: PyTorch::Tensor::Conversion
    displayName: "Result Type (Tensor, Scalar)"
    description: Work out the dtype that type promotion gives when a tensor is combined with a plain number.
  result_type.Scalar_Tensor:
    namespace: PyTorch::Tensor::Conversion
    displayName: "Result Type (Scalar, Tensor)"
    description: Work out the promoted dtype for an operation whose first operand is a plain number and whose second is a tensor.
  result_type.Scalar_Scalar:
    namespace: PyTorch::Tensor::Conversion
    displayName: "Result Type (Scalar, Scalar)"
    description: "Work out the dtype that type promotion gives for two plain numbers, with no tensor involved."
  can_cast:
    namespace: PyTorch::Tensor::Conversion
    displayName: Can Cast
    description: "Tell whether the casting rules allow converting one dtype to another; narrowing is allowed, but not complex to real, floating point to integer, or non-boolean to boolean."
  promote_types:
    namespace: PyTorch::Tensor::Conversion
    displayName: Promote Types
    description: Find the common dtype that two dtypes are converted to under PyTorch's type promotion rules.
  _local_scalar_dense:
    namespace: PyTorch::Tensor::Conversion
    displayName: Item (Dense)
    description: "Read the value of a dense tensor of one element as a number, which is the kernel behind item."
  _lstm_mps:
    namespace: PyTorch::Backends::MPS
    enabled: false
    reason: Only Apple's MPS back end runs it.
  lstm_mps_backward:
    namespace: PyTorch::Backends::MPS
    enabled: false
    reason: Only Apple's MPS back end runs it.
  _thnn_fused_lstm_cell:
    namespace: PyTorch::Recurrent
    enabled: false
    reason: It is internal.
  _thnn_fused_lstm_cell_backward_impl:
    namespace: PyTorch::Recurrent
    enabled: false
    reason: It is a backward kernel.
  _thnn_fused_lstm_cell_backward:
    namespace: PyTorch::Recurrent
    enabled: false
    reason: It is a backward kernel.
  _thnn_differentiable_lstm_cell_backward:
    namespace: PyTorch::Recurrent
    enabled: false
    reason: It is a backward kernel.
  _thnn_fused_gru_cell:
    namespace: PyTorch::Recurrent
    enabled: false
    reason: It is internal.
  _thnn_fused_gru_cell_backward:
    namespace: PyTorch::Recurrent
    enabled: false
    reason: It is a backward kernel.
  _thnn_differentiable_gru_cell_backward:
    namespace: PyTorch::Recurrent
    enabled: false
    reason: It is a backward kernel.
  lstm.input:
    namespace: PyTorch::Recurrent
    displayName: LSTM
    description: "Run a multi-layer LSTM over equal-length sequences from the hidden and cell states in hx, returning the top layer's output at every step, the final hidden states and the final cell states."
  lstm.data:
    namespace: PyTorch::Recurrent
    displayName: LSTM (Packed Sequence)
    description: "Run a multi-layer LSTM over packed variable-length sequences given as data and batch_sizes, returning the packed output data, the final hidden states and the final cell states."
  gru.input:
    namespace: PyTorch::Recurrent
    displayName: GRU
    description: "Run a multi-layer gated recurrent network over a batch of equal-length sequences, returning the top layer's output at every step and the final hidden state of each layer and direction."
  gru.data:
    namespace: PyTorch::Recurrent
    displayName: GRU (Packed Sequence)
    description: "Run a multi-layer gated recurrent network over packed variable-length sequences given as data and batch_sizes, returning the packed output data and the final hidden states."
  rnn_tanh.input:
    namespace: PyTorch::Recurrent
    displayName: RNN Tanh
    description: "Run a multi-layer tanh recurrent network over a batch of equal-length sequences, returning the last layer's output at every step and each layer's final hidden state."
  rnn_tanh.data:
    namespace: PyTorch::Recurrent
    displayName: RNN Tanh (Packed)
    description: "Run a multi-layer tanh recurrent network over a packed sequence given as data and batch_sizes, returning the packed outputs and the final hidden states."
  rnn_relu.input:
    namespace: PyTorch::Recurrent
    displayName: RNN ReLU
    description: "Run a multi-layer ReLU recurrent network over a batch of equal-length sequences, returning the last layer's output at every step and each layer's final hidden state."
  rnn_relu.data:
    namespace: PyTorch::Recurrent
    displayName: RNN ReLU (Packed)
    description: "Run a multi-layer ReLU recurrent network over a packed sequence given as data and batch_sizes, returning the packed outputs and the final hidden states."
  lstm_cell:
    namespace: PyTorch::Recurrent
    displayName: LSTM Cell
    description: "Advance an LSTM by one time step from the hidden and cell states listed in hx, returning the new hidden state and the new cell state."
  gru_cell:
    namespace: PyTorch::Recurrent
    displayName: GRU Cell
    description: "Advance a gated recurrent unit by one time step, returning the new hidden state from the input and the previous state hx."
  rnn_tanh_cell:
    namespace: PyTorch::Recurrent
    displayName: RNN Tanh Cell
    description: "Compute one recurrent step by adding linear transforms of the input and the previous hidden state, then applying tanh."
  rnn_relu_cell:
    namespace: PyTorch::Recurrent
    displayName: RNN ReLU Cell
    description: "Compute one recurrent step by adding linear transforms of the input and the previous hidden state, then applying ReLU."
  quantized_lstm_cell:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  quantized_gru_cell:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  quantized_rnn_relu_cell:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  quantized_rnn_tanh_cell:
    namespace: PyTorch::Backends::FBGEMM
    enabled: false
    reason: Only Meta's FBGEMM back end runs it.
  _pack_padded_sequence:
    namespace: PyTorch::Recurrent
    enabled: false
    reason: It is internal.
  _pack_padded_sequence_backward:
    namespace: PyTorch::Recurrent
    enabled: false
    reason: It is a backward kernel.
  _pad_packed_sequence:
    namespace: PyTorch::Recurrent
    enabled: false
    reason: It is internal.
  set_.source_Storage:
    namespace: PyTorch::Tensor::CopyAndStorage
    enabled: false
    reason: It works in place.
  set_.source_Storage_storage_offset:
    namespace: PyTorch::Tensor::CopyAndStorage
    enabled: false
    reason: It works in place.
  set_.source_Tensor_storage_offset:
    namespace: PyTorch::Tensor::CopyAndStorage
    enabled: false
    reason: It works in place.
  set_.source_Tensor:
    namespace: PyTorch::Tensor::CopyAndStorage
    enabled: false
    reason: It works in place.
  set_:
    namespace: PyTorch::Tensor::CopyAndStorage
    enabled: false
    reason: It works in place.
  lift:
    namespace: PyTorch::Internal::AutogradAndTracing
    displayName: Lift
    description: "Pass a tensor through unchanged in ordinary execution, serving as the hook where transforms such as functionalization wrap a plain tensor."
  lift_fresh:
    namespace: PyTorch::Internal::AutogradAndTracing
    displayName: Lift Fresh
    description: "Return the input itself without copying, marking it for tracing systems as a newly created constant that nothing else aliases."
  lift_fresh_copy:
    namespace: PyTorch::Internal::AutogradAndTracing
    displayName: Lift Fresh (Copy)
    description: "Copy a tensor into new memory, as the non-aliasing form of lift_fresh that traced graphs use for constants."
  is_set_to:
    namespace: PyTorch::Tensor::Properties
    enabled: false
    reason: It is only a method.
  masked_fill_.Scalar:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: "Masked Fill (Scalar, In Place)"
    description: Overwrite the input with one number wherever the broadcast boolean mask is true.
  masked_fill.Scalar:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Masked Fill (Scalar)
    description: Copy the input and write one given number wherever the broadcast boolean mask is true.
  masked_fill_.Tensor:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: "Masked Fill (Tensor, In Place)"
    description: Overwrite the input with the value held in a zero-dimensional tensor wherever the broadcast boolean mask is true.
  masked_fill.Tensor:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Masked Fill (Tensor)
    description: "Copy the input and, wherever the broadcast boolean mask is true, write a value supplied as a zero-dimensional tensor."
  masked_scatter_:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Masked Scatter (In Place)
    description: "Overwrite the positions where the mask is true with consecutive elements of source, which must hold at least that many."
  masked_scatter:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Masked Scatter
    description: "Copy the input and fill the positions where the mask is true with consecutive elements of source, which must hold at least that many."
  masked_scatter_backward:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It is a backward kernel.
  _masked_softmax:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is internal.
  _masked_softmax_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  view:
    namespace: PyTorch::Shape::Reshaping
    displayName: View
    description: "Give the same memory a new shape, inferring one size given as -1, and fail if the strides would make a copy necessary."
  view.dtype:
    namespace: PyTorch::Shape::Reshaping
    displayName: View (Dtype)
    description: "Reinterpret the tensor's bytes as another dtype without copying, scaling the last dimension if the element sizes differ."
  put_:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It works in place.
  put:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Put
    description: "Copy the input and write source values at indices that address it as if flattened, adding instead of overwriting when accumulate is set."
  index_add.out:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It writes to an argument.
  index_add_:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Index Add (In Place)
    description: "Add alpha times each slice of source in place at the position along dim that index names, accumulating over repeated indices."
  index_add:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Index Add
    description: "Add alpha times each slice of source to a copy of the input at the position along dim that index names, accumulating over repeated indices."
  index_add.dimname:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  index_reduce.out:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It writes to an argument.
  index_reduce_:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It works in place.
  index_reduce:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Index Reduce
    description: "Combine slices of source into a copy of the input at positions index along dim using 'prod', 'mean', 'amax' or 'amin', counting the original values unless include_self is false."
  index_fill_.int_Scalar:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: "Index Fill (Scalar, In Place)"
    description: Overwrite the slices that index selects along dim with one number.
  index_fill.int_Scalar:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Index Fill (Scalar)
    description: Return a copy of the input with the slices that index selects along dim set to one number.
  index_fill_.int_Tensor:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: "Index Fill (Tensor, In Place)"
    description: Overwrite the slices that index selects along dim with the value held in a zero-dimensional tensor.
  index_fill.int_Tensor:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Index Fill (Tensor)
    description: Return a copy of the input with the slices that index selects along dim set to the value held in a zero-dimensional tensor.
  index_fill_.Dimname_Scalar:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  index_fill_.Dimname_Tensor:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  index_fill.Dimname_Scalar:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  index_fill.Dimname_Tensor:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  scatter.src:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Scatter
    description: "Copy the input and write elements of src at the positions that index gives along dim, with no guarantee of which wins when positions repeat."
  scatter_.src:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Scatter (In Place)
    description: "Write elements of src into the input itself at the positions that index gives along dim, with no guarantee of which wins when positions repeat."
  scatter.src_out:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It writes to an argument.
  scatter.value:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Scatter (Scalar)
    description: Copy the input and write the same number at every position that index gives along dim.
  scatter_.value:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: "Scatter (Scalar, In Place)"
    description: Write the same number into the input itself at every position that index gives along dim.
  scatter.value_out:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It writes to an argument.
  scatter.reduce:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Scatter (Add or Multiply)
    description: "Copy the input and combine src values into the positions that index gives along dim, with reduce set to add or multiply; deprecated in favor of scatter_reduce."
  scatter_.reduce:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It works in place.
  scatter.reduce_out:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It writes to an argument.
  scatter.value_reduce:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: "Scatter (Scalar, Add or Multiply)"
    description: "Copy the input and, as reduce selects, add one number to or multiply it into each position that index gives along dim."
  scatter_.value_reduce:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It works in place.
  scatter.value_reduce_out:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It writes to an argument.
  scatter.dimname_src:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  scatter.dimname_value:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  scatter_add:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Scatter Add
    description: "Copy the input and add elements of src at the positions that index gives along dim, accumulating where positions repeat."
  scatter_add_:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Scatter Add (In Place)
    description: "Add elements of src in place at the positions that index gives along dim, accumulating where positions repeat."
  scatter_add.out:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It writes to an argument.
  scatter_add.dimname:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  scatter_reduce.two:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Scatter Reduce
    description: "Merge src into a copy of the input at the positions index gives along dim by sum, prod, mean, amax or amin, counting the existing values unless include_self is false."
  scatter_reduce_.two:
    namespace: PyTorch::Indexing::ScatterAndFill
    displayName: Scatter Reduce (In Place)
    description: "Merge src into the input itself at the positions index gives along dim by sum, prod, mean, amax or amin, counting the existing values unless include_self is false."
  scatter_reduce.two_out:
    namespace: PyTorch::Indexing::ScatterAndFill
    enabled: false
    reason: It writes to an argument.
  eq_.Scalar:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  eq_.Tensor:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  eq.Scalar_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  eq.Scalar:
    namespace: PyTorch::Comparison
    displayName: Equal (Scalar)
    description: "Compare every element with one number, giving a boolean tensor that is true where they are equal."
  eq.Tensor_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  eq.Tensor:
    namespace: PyTorch::Comparison
    displayName: Equal
    description: "Compare two tensors element by element with broadcasting, giving a boolean tensor that is true where they are equal."
  bitwise_and.Tensor_out:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It writes to an argument.
  bitwise_and.Scalar_out:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It writes to an argument.
  bitwise_and.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Bitwise And (Scalar)
    description: "Mask each integer or boolean element with one number, keeping only the bits that are set in both."
  bitwise_and.Scalar_Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: "Bitwise And (Scalar, Tensor)"
    description: "Compute the bitwise AND of a number, given first, with each element of an integer or boolean tensor."
  bitwise_and.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Bitwise And
    description: "Keep the bits set in both of two integer or boolean tensors, element by element with broadcasting."
  bitwise_and_.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: "Bitwise And (Scalar, In Place)"
    description: "Clear in place, in each integer or boolean element, the bits that are not set in one given number."
  bitwise_and_.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Bitwise And (In Place)
    description: "Clear in place, in each integer or boolean element, the bits that are not set in the matching element of other."
  __and__.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: And Operator (Scalar)
    description: "Compute the bitwise and of each integer or boolean element and one number, as Python's & does."
  __and__.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: And Operator
    description: "Compute the bitwise and of each integer or boolean element and the matching element of other, as Python's & does."
  __iand__.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: "And Operator (Scalar, In Place)"
    description: "Overwrite each integer or boolean element with its bitwise and with one number, as Python's &= does."
  __iand__.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: And Operator (In Place)
    description: "Overwrite each integer or boolean element with its bitwise and with the matching element of other, as Python's &= does."
  bitwise_or.Tensor_out:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It writes to an argument.
  bitwise_or.Scalar_out:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It writes to an argument.
  bitwise_or.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Bitwise Or (Scalar)
    description: "Turn on, in each integer or boolean element, all the bits that are set in one given number."
  bitwise_or.Scalar_Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: "Bitwise Or (Scalar, Tensor)"
    description: "Compute the bitwise OR of a number, given first, with each element of an integer or boolean tensor."
  bitwise_or.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Bitwise Or
    description: "Keep the bits set in either of two integer or boolean tensors, element by element with broadcasting."
  bitwise_or_.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: "Bitwise Or (Scalar, In Place)"
    description: "Turn on in place, in each integer or boolean element, the bits that are set in one given number."
  bitwise_or_.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Bitwise Or (In Place)
    description: "Turn on in place, in each integer or boolean element, the bits that are set in the matching element of other."
  __or__.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Or Operator (Scalar)
    description: "Compute the bitwise or of each integer or boolean element and one number, as Python's | does."
  __or__.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Or Operator
    description: "Compute the bitwise or of each integer or boolean element and the matching element of other, as Python's | does."
  __ior__.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: "Or Operator (Scalar, In Place)"
    description: "Overwrite each integer or boolean element with its bitwise or with one number, as Python's |= does."
  __ior__.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Or Operator (In Place)
    description: "Overwrite each integer or boolean element with its bitwise or with the matching element of other, as Python's |= does."
  bitwise_xor.Tensor_out:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It writes to an argument.
  bitwise_xor.Scalar_out:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It writes to an argument.
  bitwise_xor.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Bitwise Xor (Scalar)
    description: "Toggle, in each integer or boolean element, the bits that are set in one given number."
  bitwise_xor.Scalar_Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: "Bitwise Xor (Scalar, Tensor)"
    description: "Compute the bitwise exclusive OR of a number, given first, with each element of an integer or boolean tensor."
  bitwise_xor.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Bitwise Xor
    description: "Set the bits in which two integer or boolean tensors differ, element by element with broadcasting."
  bitwise_xor_.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: "Bitwise Xor (Scalar, In Place)"
    description: "Toggle in place, in each integer or boolean element, the bits that are set in one given number."
  bitwise_xor_.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Bitwise Xor (In Place)
    description: "Toggle in place, in each integer or boolean element, the bits that are set in the matching element of other."
  __xor__.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Xor Operator (Scalar)
    description: "Compute the bitwise exclusive or of each integer or boolean element and one number, as Python's ^ does."
  __xor__.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Xor Operator
    description: "Compute the bitwise exclusive or of each integer or boolean element and the matching element of other, as Python's ^ does."
  __ixor__.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: "Xor Operator (Scalar, In Place)"
    description: "Overwrite each integer or boolean element with its bitwise exclusive or with one number, as Python's ^= does."
  __ixor__.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Xor Operator (In Place)
    description: "Overwrite each integer or boolean element with its bitwise exclusive or with the matching element of other, as Python's ^= does."
  __lshift__.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Left Shift Operator (Scalar)
    description: "Shift each integer element left by the same number of bits, as Python's << does."
  __lshift__.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Left Shift Operator
    description: "Shift each integer element left by the number of bits in the matching element of other, as Python's << does."
  __ilshift__.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: "Left Shift Operator (Scalar, In Place)"
    description: "Shift each integer element left in place by the same number of bits, as Python's <<= does."
  __ilshift__.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Left Shift Operator (In Place)
    description: "Shift each integer element left in place by the number of bits in the matching element of other, as Python's <<= does."
  bitwise_left_shift.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Bitwise Left Shift
    description: "Shift each integer in self left by the number of bits in the matching element of other, filling with zeros."
  bitwise_left_shift_.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It works in place.
  bitwise_left_shift.Tensor_out:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It writes to an argument.
  bitwise_left_shift.Tensor_Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Bitwise Left Shift (Scalar)
    description: "Shift every element of an integer tensor left by the same number of bits, discarding those that overflow."
  bitwise_left_shift_.Tensor_Scalar:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It works in place.
  bitwise_left_shift.Tensor_Scalar_out:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It writes to an argument.
  bitwise_left_shift.Scalar_Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: "Bitwise Left Shift (Scalar, Tensor)"
    description: "Shift one integer left by each of the bit counts in the tensor other, giving a result of that tensor's shape."
  __rshift__.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Right Shift Operator (Scalar)
    description: "Shift each integer element right by the same number of bits, as Python's >> does."
  __rshift__.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Right Shift Operator
    description: "Shift each integer element right by the number of bits in the matching element of other, as Python's >> does."
  __irshift__.Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: "Right Shift Operator (Scalar, In Place)"
    description: "Shift each integer element right in place by the same number of bits, as Python's >>= does."
  __irshift__.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Right Shift Operator (In Place)
    description: "Shift each integer element right in place by the number of bits in the matching element of other, as Python's >>= does."
  bitwise_right_shift.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Bitwise Right Shift
    description: "Shift each integer in self right by the number of bits in the matching element of other, extending the sign bit of signed types."
  bitwise_right_shift_.Tensor:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It works in place.
  bitwise_right_shift.Tensor_out:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It writes to an argument.
  bitwise_right_shift.Tensor_Scalar:
    namespace: PyTorch::LogicalAndBitwise
    displayName: Bitwise Right Shift (Scalar)
    description: "Shift every element of an integer tensor right by the same number of bits, which divides by a power of two and rounds down."
  bitwise_right_shift_.Tensor_Scalar:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It works in place.
  bitwise_right_shift.Tensor_Scalar_out:
    namespace: PyTorch::LogicalAndBitwise
    enabled: false
    reason: It writes to an argument.
  bitwise_right_shift.Scalar_Tensor:
    namespace: PyTorch::LogicalAndBitwise
    displayName: "Bitwise Right Shift (Scalar, Tensor)"
    description: "Shift one integer right by each of the bit counts in the tensor other, so that a negative number stays negative in signed types."
  tril_:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Lower Triangle (In Place)
    description: "Zero in place the entries of each matrix above the chosen diagonal, where 0 is the main diagonal and positive values keep more."
  tril.out:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    enabled: false
    reason: It writes to an argument.
  tril:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Lower Triangle
    description: "Zero the entries of each matrix above the chosen diagonal, where 0 is the main diagonal and positive values keep more."
  triu_:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Upper Triangle (In Place)
    description: "Zero in place the entries of each matrix below the chosen diagonal, where 0 is the main diagonal and positive values keep fewer."
  triu.out:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    enabled: false
    reason: It writes to an argument.
  triu:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Upper Triangle
    description: "Keep the entries of each matrix on and above the chosen diagonal and zero the rest, where 0 is the main diagonal and positive values keep fewer."
  digamma_:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It works in place.
  digamma.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  digamma:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Digamma
    description: Evaluate the derivative of the logarithm of the gamma function at each element; negative integers give NaN.
  lerp_.Scalar:
    namespace: PyTorch::Interpolation
    displayName: "Lerp (Scalar Weight, In Place)"
    description: "Overwrite the input with self + weight * (end - self), using one weight for all elements."
  lerp_.Tensor:
    namespace: PyTorch::Interpolation
    displayName: Lerp (In Place)
    description: "Overwrite the input with self + weight * (end - self), using a broadcast tensor of weights."
  lerp.Scalar_out:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It writes to an argument.
  lerp.Tensor_out:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It writes to an argument.
  lerp.Scalar:
    namespace: PyTorch::Interpolation
    displayName: Lerp (Scalar Weight)
    description: "Interpolate linearly as self + weight*(end - self) with one weight for all elements, extrapolating if it lies outside [0, 1]."
  lerp.Tensor:
    namespace: PyTorch::Interpolation
    displayName: Lerp
    description: "Interpolate linearly as self + weight*(end - self), with a broadcast weight tensor that lets each element blend by a different amount."
  addbmm_:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It works in place.
  addbmm.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  addbmm:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Add Summed Batch Matrix Products
    description: "Multiply the matrices of batch1 and batch2 pairwise, sum the products into one matrix, and return alpha times that sum plus beta * self."
  random_.from:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It works in place.
  random_.to:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It works in place.
  random_:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It works in place.
  uniform_:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It works in place.
  cauchy_:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It works in place.
  log_normal_:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It works in place.
  exponential_:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It works in place.
  geometric_:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It works in place.
  diag.out:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    enabled: false
    reason: It writes to an argument.
  diag:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Diag
    description: "Build a square matrix with a vector on the chosen diagonal, or extract that diagonal when given a matrix; positive offsets lie above the main one."
  cross.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  cross:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Cross Product
    description: "Compute the cross product of 3-element vectors along dim, falling back to the first dimension of size 3 when dim is omitted."
  tril_indices:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Lower Triangle Indices
    description: "List the positions on and below diagonal offset of a row by col matrix, as a 2 by N tensor with row indices first and column indices second."
  triu_indices:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Upper Triangle Indices
    description: "Return a 2 by N tensor of the row and column coordinates on and above diagonal offset of a row by col matrix, ordered row by row."
  trace:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: Trace
    description: "Add up the main diagonal of a single 2-D matrix, which need not be square."
  trace_backward:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It is a backward kernel.
  ne.Scalar_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  ne.Scalar:
    namespace: PyTorch::Comparison
    displayName: Ne (Scalar)
    description: "Test each element for being unequal to a given number, producing a boolean tensor."
  ne.Tensor_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  ne.Tensor:
    namespace: PyTorch::Comparison
    displayName: Ne
    description: "Test two broadcast tensors for inequality element by element, producing a boolean tensor in which NaN differs even from itself."
  ne_.Scalar:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  ne_.Tensor:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  not_equal.Scalar_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  not_equal.Scalar:
    namespace: PyTorch::Comparison
    displayName: Not Equal (Scalar)
    description: Mark with true the elements that differ from a given number; an alias of ne with a scalar.
  not_equal.Tensor_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  not_equal.Tensor:
    namespace: PyTorch::Comparison
    displayName: Not Equal
    description: Mark with true the positions at which two broadcast tensors differ; an alias of ne.
  not_equal_.Scalar:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  not_equal_.Tensor:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  ge.Scalar_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  ge.Scalar:
    namespace: PyTorch::Comparison
    displayName: Greater Than or Equal (Scalar)
    description: Return a boolean tensor that is true wherever an element is at least the given number.
  ge.Tensor_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  ge.Tensor:
    namespace: PyTorch::Comparison
    displayName: Greater Than or Equal
    description: "Compare two tensors with broadcasting, giving true wherever the element of self is at least that of other."
  ge_.Scalar:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  ge_.Tensor:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  greater_equal.Scalar_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  greater_equal.Scalar:
    namespace: PyTorch::Comparison
    displayName: Greater Equal (Scalar)
    description: Mark the elements that reach or exceed a given number in a boolean tensor; this is an alias of ge.Scalar.
  greater_equal.Tensor_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  greater_equal.Tensor:
    namespace: PyTorch::Comparison
    displayName: Greater Equal
    description: "Mark where self reaches or exceeds the matching element of the tensor other, with broadcasting; this is an alias of ge.Tensor."
  greater_equal_.Scalar:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  greater_equal_.Tensor:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  le.Scalar_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  le.Scalar:
    namespace: PyTorch::Comparison
    displayName: Less Than or Equal (Scalar)
    description: Return a boolean tensor that is true wherever an element is at most the given number.
  le.Tensor_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  le.Tensor:
    namespace: PyTorch::Comparison
    displayName: Less Than or Equal
    description: "Compare two tensors with broadcasting, giving true wherever the element of self is at most that of other."
  le_.Scalar:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  le_.Tensor:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  less_equal.Scalar_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  less_equal.Scalar:
    namespace: PyTorch::Comparison
    displayName: Less Equal (Scalar)
    description: Mark the elements that equal or fall below a given number in a boolean tensor; this is an alias of le.Scalar.
  less_equal.Tensor_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  less_equal.Tensor:
    namespace: PyTorch::Comparison
    displayName: Less Equal
    description: "Mark where self equals or falls below the matching element of the tensor other, with broadcasting; this is an alias of le.Tensor."
  less_equal_.Scalar:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  less_equal_.Tensor:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  gt.Scalar_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  gt.Scalar:
    namespace: PyTorch::Comparison
    displayName: Greater Than (Scalar)
    description: Return a boolean tensor that is true wherever an element is strictly above the given number.
  gt.Tensor_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  gt.Tensor:
    namespace: PyTorch::Comparison
    displayName: Greater Than
    description: "Compare two tensors with broadcasting, giving true wherever the element of self is strictly above that of other."
  gt_.Scalar:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  gt_.Tensor:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  greater.Scalar_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  greater.Scalar:
    namespace: PyTorch::Comparison
    displayName: Greater (Scalar)
    description: Mark the elements that exceed a given number in a boolean tensor; this is an alias of gt.Scalar.
  greater.Tensor_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  greater.Tensor:
    namespace: PyTorch::Comparison
    displayName: Greater
    description: "Mark where self exceeds the matching element of the tensor other, with broadcasting; this is an alias of gt.Tensor."
  greater_.Scalar:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  greater_.Tensor:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  lt.Scalar_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  lt.Scalar:
    namespace: PyTorch::Comparison
    displayName: Less Than (Scalar)
    description: Return a boolean tensor that is true wherever an element is strictly below the given number.
  lt.Tensor_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  lt.Tensor:
    namespace: PyTorch::Comparison
    displayName: Less Than
    description: "Compare two tensors with broadcasting, giving true wherever the element of self is strictly below that of other."
  lt_.Scalar:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  lt_.Tensor:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  less.Scalar_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  less.Scalar:
    namespace: PyTorch::Comparison
    displayName: Less (Scalar)
    description: Mark the elements that fall below a given number in a boolean tensor; this is an alias of lt.Scalar.
  less.Tensor_out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  less.Tensor:
    namespace: PyTorch::Comparison
    displayName: Less
    description: "Mark where self falls below the matching element of the tensor other, with broadcasting; this is an alias of lt.Tensor."
  less_.Scalar:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  less_.Tensor:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It works in place.
  take.out:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It writes to an argument.
  take:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Take
    description: "Pick elements by their positions in the row-major flattened input, returning a tensor shaped like index."
  take_along_dim.out:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It writes to an argument.
  take_along_dim:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Take Along Dim
    description: "Gather values along dim at the given indices, such as those from argsort, broadcasting the other dimensions, or flatten both tensors first if dim is None."
  index_select.out:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It writes to an argument.
  index_select:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Index Select
    description: "Build a new tensor from the slices along dim that a 1D index lists, in that order and with repeats allowed."
  index_select.dimname_out:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  index_select.dimname:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  index_select_backward:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It is a backward kernel.
  masked_select.out:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It writes to an argument.
  masked_select:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Masked Select
    description: "Collect the elements at which the boolean mask is true into a new 1D tensor, broadcasting the input and mask together first."
  masked_select_backward:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It is a backward kernel.
  nonzero.out:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: It writes to an argument.
  nonzero:
    namespace: PyTorch::SortingAndSearching
    displayName: Nonzero
    description: List the coordinates of all nonzero elements as a 2D integer tensor with one row per element and one column per input dimension.
  nonzero_static.out:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: It writes to an argument.
  nonzero_static:
    namespace: PyTorch::SortingAndSearching
    displayName: Nonzero (Fixed Size)
    description: "List the coordinates of nonzero elements in exactly size rows, dropping any surplus and padding any shortfall with fill_value."
  nonzero_numpy:
    namespace: PyTorch::SortingAndSearching
    displayName: Nonzero (Per Dim)
    description: "Locate the nonzero elements and return their coordinates NumPy style, as one 1D index tensor for each input dimension."
  argwhere:
    namespace: PyTorch::SortingAndSearching
    displayName: Argwhere
    description: List the coordinates of the nonzero elements as a matrix with one row per element found and one column per input dimension.
  gather.out:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It writes to an argument.
  gather:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Gather
    description: "Read one input element for each entry of index, using that entry as the coordinate along dim and its own position for the rest; the result is shaped like index."
  gather.dimname_out:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  gather.dimname:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  gather_backward:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It is a backward kernel.
  _gather_sparse_backward:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It is a backward kernel.
  addcmul.out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  addcmul:
    namespace: PyTorch::BasicOperators
    displayName: Add Elementwise Product
    description: "Compute self + value * tensor1 * tensor2 element by element, broadcasting the three tensors together."
  addcmul_:
    namespace: PyTorch::BasicOperators
    displayName: Add Elementwise Product (In Place)
    description: "Add value * tensor1 * tensor2 to the input in place, element by element."
  addcdiv.out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  addcdiv:
    namespace: PyTorch::BasicOperators
    displayName: Add Elementwise Quotient
    description: Compute self + value * tensor1 / tensor2 element by element with broadcasting; tensor1 and tensor2 cannot both be integer tensors.
  addcdiv_:
    namespace: PyTorch::BasicOperators
    displayName: Add Elementwise Quotient (In Place)
    description: "Add value * tensor1 / tensor2 to the input in place, element by element."
  cross_entropy_loss:
    namespace: PyTorch::Loss
    displayName: Cross Entropy Loss
    description: "Compute the cross entropy between raw logits and targets given as class indices or class probabilities, with optional class weights and label smoothing, averaged by default."
  triangular_solve.X:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  triangular_solve:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: Triangular Solve
    description: "Solve A @ X = self for X, reading only the upper triangle of A by default, and return X and a copy of A; deprecated in favor of linalg_solve_triangular."
  _linalg_check_errors:
    namespace: PyTorch::Internal::AssertionsAndChecks
    enabled: false
    reason: It is internal.
  linalg_solve_triangular.out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  linalg_solve_triangular:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: Solve Triangular (linalg)
    description: "Solve self @ X = B, or X @ self = B when left is false, reading only the triangle that upper selects and assuming a diagonal of ones if unitriangular is true."
  linalg_vander:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Vandermonde Matrix (linalg)
    description: "Build a matrix whose columns are the increasing powers 0 through N-1 of the vector x, or of each vector in a batch, with N defaulting to the vector length."
  svd.U:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  svd:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: SVD
    description: "Factor each matrix into U, descending singular values S and V, reduced by default, returning V itself where linalg_svd returns its conjugate transpose; U and V are zeros if compute_uv is false."
  swapaxes:
    namespace: PyTorch::Shape::Reordering
    displayName: Swap Axes
    description: Return a view with dimensions axis0 and axis1 exchanged; an alias of transpose under its NumPy name.
  swapaxes_:
    namespace: PyTorch::Shape::Reordering
    enabled: false
    reason: It works in place.
  swapdims:
    namespace: PyTorch::Shape::Reordering
    displayName: Swap Dims
    description: Exchange dimensions dim0 and dim1 without copying any data; an alias of transpose.
  swapdims_:
    namespace: PyTorch::Shape::Reordering
    enabled: false
    reason: It works in place.
  cholesky.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  cholesky:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  cholesky_solve.out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  cholesky_solve:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: Cholesky Solve
    description: "Solve A X = self for X, where input2 is the Cholesky factor of A, lower triangular unless upper is set."
  _cholesky_solve_helper:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It is internal.
  cholesky_inverse:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: Cholesky Inverse
    description: "Compute the inverse of a positive-definite matrix given its Cholesky factor, which is read as lower triangular unless upper is set."
  cholesky_inverse.out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  qr.Q:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  qr:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  geqrf.a:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  geqrf:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: QR Reflectors (geqrf)
    description: "Compute a QR factorization in packed form, returning a matrix with R in its upper triangle and Householder vectors below the diagonal, plus their scale factors tau."
  orgqr:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: Orgqr
    description: Build the orthonormal columns of Q from the Householder reflectors (self) and their coefficients (input2) that geqrf returns; an alias of linalg_householder_product.
  orgqr.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  ormqr.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  ormqr:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: Ormqr
    description: "Multiply input3 on the left or right by Q, or by its conjugate transpose, where Q is encoded by the Householder reflectors (self) and coefficients (input2) from geqrf."
  _lu_with_info:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It is internal.
  lu_solve.out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  lu_solve:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: LU Solve
    description: "Solve A @ X = self given the packed LU factors and pivots of A; this deprecated form of linalg_lu_solve takes the right-hand side first."
  lu_unpack:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: LU Unpack
    description: "Expand packed LU factors and pivots into a permutation matrix P and triangular L and U, leaving P empty if unpack_pivots is false and the factors empty if unpack_data is false."
  lu_unpack.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  multinomial.out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  multinomial:
    namespace: PyTorch::Random::Distributions
    displayName: Multinomial
    description: "Draw num_samples category indices from each row of non-negative weights, which need not sum to one, without replacement by default."
  lgamma.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  lgamma_:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It works in place.
  lgamma:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Log Gamma
    description: Evaluate the gamma function at each element and return the natural logarithm of its magnitude.
  polygamma.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  polygamma:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Polygamma
    description: "Evaluate the nth derivative of the digamma function at each element, where n = 0 gives digamma itself."
  polygamma_:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It works in place.
  erfinv:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Erfinv
    description: "Invert the error function for each element; -1 and 1 give infinities, and values beyond them give NaN."
  erfinv_:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It works in place.
  erfinv.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  i0:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Bessel I0
    description: "Evaluate I0, the modified Bessel function of the first kind and order zero, at every element."
  i0_:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It works in place.
  i0.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  sign:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Sign
    description: "Map each real element to -1 if it is negative, 1 if it is positive and 0 if it is zero."
  sign_:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It works in place.
  sign.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  signbit:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Sign Bit
    description: "Test whether the sign bit of each element is set, which is true for negative numbers and for negative zero."
  signbit.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  dist:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Distance
    description: "Measure how far apart two tensors are as the p-norm of their whole broadcast difference, a single value that is Euclidean by default."
  atan2.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  atan2_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  atan2:
    namespace: PyTorch::Math::Trigonometry
    displayName: Atan2
    description: "Compute the angle in radians, from -pi to pi, of each point whose y coordinate is self and whose x coordinate is other."
  arctan2:
    namespace: PyTorch::Math::Trigonometry
    displayName: Arctan2
    description: "Compute the inverse tangent of self / other in radians, using both signs to pick the quadrant; an alias of atan2."
  arctan2.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  arctan2_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  histc.out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  histc:
    namespace: PyTorch::Statistics
    displayName: Histogram Counts
    description: "Count elements in equal-width bins from min to max, skipping those outside, and return only the counts; if min equals max, the data's own range is used."
  histogram.bins_tensor_out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  histogram.bins_tensor:
    namespace: PyTorch::Statistics
    displayName: Histogram (Bin Edges)
    description: "Tally the flattened input into bins bounded by a 1D tensor of increasing edges, ignoring values outside them, and return the optionally weighted counts or densities along with those edges."
  histogram.bin_ct_out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  histogram.bin_ct:
    namespace: PyTorch::Statistics
    displayName: Histogram
    description: "Tally the flattened input into equal-width bins over range (the data's extent if omitted), ignoring values outside it, and return the optionally weighted counts or densities and the bin edges."
  _histogramdd_bin_edges:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It is internal.
  _histogramdd_from_bin_cts:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It is internal.
  _histogramdd_from_bin_tensors:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It is internal.
  histogramdd:
    namespace: PyTorch::Statistics
    displayName: Histogram ND
    description: "Bin points whose coordinates lie along the last dimension, with a separate number of equal-width bins for each axis, returning the histogram and a list of edges per axis."
  histogramdd.int_bins:
    namespace: PyTorch::Statistics
    displayName: Histogram ND (Shared Bin Count)
    description: "Bin points whose coordinates lie along the last dimension, with the same number of equal-width bins on every axis, returning the histogram and a list of edges per axis."
  histogramdd.TensorList_bins:
    namespace: PyTorch::Statistics
    displayName: Histogram ND (Bin Edges)
    description: "Bin points whose coordinates lie along the last dimension, using one tensor of increasing edges for each axis, returning the histogram and the list of edges."
  fmod.Scalar_out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  fmod.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: Fmod (Scalar)
    description: "Compute what remains of each element after truncating division by a single number, so the result takes the sign of the dividend."
  fmod_.Scalar:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It works in place.
  fmod.Tensor_out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  fmod.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Fmod
    description: "Compute the elementwise remainder of self divided by the tensor other, truncating the quotient so that the result takes the sign of self."
  fmod_.Tensor:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It works in place.
  hypot.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  hypot:
    namespace: PyTorch::Math::Trigonometry
    displayName: Hypotenuse
    description: "Compute sqrt(self^2 + other^2) element by element, the length of a right triangle's longest side given the other two."
  hypot_:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It works in place.
  igamma.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  igamma:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Lower Incomplete Gamma
    description: "Evaluate the regularized lower incomplete gamma function P(a, x) elementwise, with self as the shape a and other as the upper integration limit x."
  igamma_:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It works in place.
  igammac.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  igammac:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Upper Incomplete Gamma
    description: "Evaluate the regularized upper incomplete gamma function Q(a, x) = 1 - P(a, x) elementwise, with self as the shape a and other as x."
  igammac_:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It works in place.
  nextafter.out:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It writes to an argument.
  nextafter:
    namespace: PyTorch::Math::RoundingAndDivisors
    displayName: Next After
    description: Step each element to the adjacent representable floating-point value in the direction of the matching element of other.
  nextafter_:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It works in place.
  remainder.Scalar_out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  remainder.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: Remainder (Scalar)
    description: "Compute each element modulo a given number as Python does, so that nonzero results take the sign of the divisor."
  remainder_.Scalar:
    namespace: PyTorch::BasicOperators
    displayName: "Remainder (Scalar, In Place)"
    description: "Replace each element in place with its remainder modulo one number, which takes the sign of the divisor."
  remainder.Tensor_out:
    namespace: PyTorch::BasicOperators
    enabled: false
    reason: It writes to an argument.
  remainder.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Remainder
    description: "Compute the input modulo another tensor element by element, with nonzero results taking the sign of the divisor, unlike fmod."
  remainder_.Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Remainder (In Place)
    description: "Replace each element in place with its remainder modulo the matching element of other, which takes the sign of the divisor."
  remainder.Scalar_Tensor:
    namespace: PyTorch::BasicOperators
    displayName: Remainder (Scalar Dividend)
    description: "Compute one given number modulo each element of a tensor, with nonzero results taking the sign of that element."
  fmin:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Fmin
    description: "Pick the smaller of each pair of elements from two tensors, ignoring a NaN unless both elements are NaN."
  fmin.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  fmax:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Fmax
    description: "Pick the larger of each pair of elements from two tensors, ignoring a NaN unless both elements are NaN."
  fmax.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  maximum:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Maximum
    description: "Compare two broadcast tensors element by element and keep the larger value, giving NaN where either is NaN."
  maximum.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  minimum:
    namespace: PyTorch::Math::SignAndClamping
    displayName: Minimum
    description: "Compare two broadcast tensors element by element and keep the smaller value, giving NaN where either is NaN."
  minimum.out:
    namespace: PyTorch::Math::SignAndClamping
    enabled: false
    reason: It writes to an argument.
  quantile:
    namespace: PyTorch::Statistics
    displayName: Quantile
    description: "Compute the quantiles held in tensor q, each from 0 to 1, along one dimension or over the flattened input, interpolating linearly by default."
  quantile.out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  quantile.scalar:
    namespace: PyTorch::Statistics
    displayName: Quantile (Scalar)
    description: "Compute one quantile, given as a number from 0 to 1, along one dimension or over the flattened input, interpolating linearly by default."
  quantile.scalar_out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  nanquantile:
    namespace: PyTorch::Statistics
    displayName: NaN Quantile
    description: "Compute the quantiles held in tensor q, each from 0 to 1, while skipping NaN, along one dimension or over the flattened input by default."
  nanquantile.out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  nanquantile.scalar:
    namespace: PyTorch::Statistics
    displayName: NaN Quantile (Scalar)
    description: "Compute one quantile, given as a number from 0 to 1, while skipping NaN, along one dimension or over the flattened input by default."
  nanquantile.scalar_out:
    namespace: PyTorch::Statistics
    enabled: false
    reason: It writes to an argument.
  sort.values:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: It writes to an argument.
  sort.values_stable:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: It writes to an argument.
  sort:
    namespace: PyTorch::SortingAndSearching
    displayName: Sort
    description: "Order the elements along dim, ascending by default, and return the sorted values and their original indices, with no promise about the order of ties."
  sort.stable:
    namespace: PyTorch::SortingAndSearching
    displayName: Sort (Stable)
    description: "Order the elements along dim and return the values and their original indices, keeping equal elements in their input order when stable is true."
  sort.dimname_values:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  sort.dimname_values_stable:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  sort.dimname:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  sort.dimname_stable:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  msort.out:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: It writes to an argument.
  msort:
    namespace: PyTorch::SortingAndSearching
    displayName: Sort First Dim
    description: "Sort values in ascending order along the first dimension, returning only the values and no indices."
  argsort:
    namespace: PyTorch::SortingAndSearching
    displayName: Argsort
    description: "Return the indices that would sort the tensor along dim, ascending by default, with no guarantee about the order of equal elements."
  argsort.stable:
    namespace: PyTorch::SortingAndSearching
    displayName: Argsort (Stable)
    description: "Return the indices that would sort the tensor along dim, keeping equal elements in their original order when stable is true."
  argsort.stable_out:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: It writes to an argument.
  argsort.dimname:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: libtorch 2.14.1 does not have it.
  topk.values:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: It writes to an argument.
  topk:
    namespace: PyTorch::SortingAndSearching
    displayName: Top K
    description: "Return the k largest elements along dim, or the k smallest if largest is false, and their indices, in sorted order by default."
  renorm.out:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It writes to an argument.
  renorm:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Renorm
    description: "Scale down each slice indexed along dim whose p-norm exceeds maxnorm so that its norm becomes maxnorm, leaving the other slices unchanged."
  renorm_:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It works in place.
  unfold:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Unfold (Sliding Windows)
    description: "Return a view of all full windows of length size, taken step apart along dimension, with each window's elements in a new last dimension."
  unfold_backward:
    namespace: PyTorch::Indexing::SelectAndGather
    enabled: false
    reason: It is a backward kernel.
  equal:
    namespace: PyTorch::Comparison
    displayName: Tensors Equal
    description: Return one boolean telling whether two tensors have the same shape and the same values throughout; any NaN makes it false.
  pow.Tensor_Tensor_out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  pow.Tensor_Tensor:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Power
    description: "Raise each element of the input to the matching element of an exponent tensor, with broadcasting."
  pow.Scalar_out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  pow.Scalar:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Power (Scalar Base)
    description: Raise one given number to the power of each element in a tensor of exponents.
  pow.Tensor_Scalar_out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  pow.Tensor_Scalar:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Power (Scalar Exponent)
    description: "Raise every element of a tensor to the same power, given as a number."
  pow_.Scalar:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: "Power (Scalar Exponent, In Place)"
    description: Raise every element in place to the same power.
  pow_.Tensor:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Power (In Place)
    description: Raise each element in place to the power given by the matching element of exponent.
  float_power.Tensor_Tensor_out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  float_power.Tensor_Tensor:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Float Power
    description: "Raise each element to the matching element of an exponent tensor, with broadcasting, returning float64, or complex128 if either operand is complex."
  float_power.Scalar_out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  float_power.Scalar:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Float Power (Scalar Base)
    description: "Raise one number to each power in the exponent tensor, working in float64, or complex128 if either operand is complex."
  float_power.Tensor_Scalar_out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  float_power.Tensor_Scalar:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Float Power (Scalar Exponent)
    description: "Raise every element to one fixed exponent in double precision, returning float64, or complex128 if either operand is complex."
  float_power_.Scalar:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It works in place.
  float_power_.Tensor:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It works in place.
  normal_:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It works in place.
  normal.Tensor_float_out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  normal.Tensor_float:
    namespace: PyTorch::Random::Distributions
    displayName: Normal (Scalar Std)
    description: "Draw one Gaussian sample around each element of the mean tensor, all sharing a single standard deviation that defaults to 1."
  normal.float_Tensor_out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  normal.float_Tensor:
    namespace: PyTorch::Random::Distributions
    displayName: Normal (Scalar Mean)
    description: "Draw one Gaussian sample for each element of a tensor of standard deviations, all sharing a single mean."
  normal.Tensor_Tensor_out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  normal.Tensor_Tensor:
    namespace: PyTorch::Random::Distributions
    displayName: Normal
    description: Draw Gaussian samples whose means and standard deviations are both given element by element as tensors.
  normal.float_float:
    namespace: PyTorch::Random::Distributions
    displayName: "Normal (Scalars, Size)"
    description: Create a tensor of the given size holding Gaussian samples that all share one mean and one standard deviation.
  normal.float_float_out:
    namespace: PyTorch::Random::Distributions
    enabled: false
    reason: It writes to an argument.
  normal_functional:
    namespace: PyTorch::Random::Distributions
    displayName: Normal Like
    description: "Create a tensor shaped like the input, ignoring its values, of Gaussian samples with the given mean and standard deviation."
  alias:
    namespace: PyTorch::Tensor::CopyAndStorage
    displayName: Alias
    description: "Return a new view with the same storage, shape and strides as the input, through which gradients still flow."
  _amp_foreach_non_finite_check_and_unscale_:
    namespace: PyTorch::Training::Optimizers
    enabled: false
    reason: It is internal.
  _amp_update_scale_:
    namespace: PyTorch::Training::Optimizers
    enabled: false
    reason: It is internal.
  _foreach_add.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_add_.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_add.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_add_.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_add.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_add_.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_add.Tensor:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_add_.Tensor:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sub.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sub_.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sub.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sub_.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sub.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sub_.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_mul.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_mul_.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_mul.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_mul_.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_mul.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_mul_.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_mul.Tensor:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_mul_.Tensor:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_div.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_div_.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_div.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_div_.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_div.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_div_.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_div.Tensor:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_div_.Tensor:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_clamp_max.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_clamp_max_.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_clamp_max.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_clamp_max_.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_clamp_max.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_clamp_max_.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_clamp_min.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_clamp_min_.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_clamp_min.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_clamp_min_.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_clamp_min.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_clamp_min_.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_maximum.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_maximum_.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_maximum.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_maximum_.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_maximum.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_maximum_.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_minimum.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_minimum_.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_minimum.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_minimum_.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_minimum.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_minimum_.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_addcdiv.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_addcdiv.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_addcdiv.Tensor:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_addcdiv_.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_addcdiv_.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_addcdiv_.Tensor:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_addcmul.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_addcmul.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_addcmul.Tensor:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_addcmul_.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_addcmul_.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_addcmul_.Tensor:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_abs:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_abs_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_acos:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_acos_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_asin:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_asin_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_atan:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_atan_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_ceil:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_ceil_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_cos:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_cos_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_cosh:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_cosh_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_erf:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_erf_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_erfc:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_erfc_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_exp:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_exp_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_expm1:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_expm1_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_floor:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_floor_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_frac:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_frac_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_lerp.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_lerp_.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_lerp.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_lerp_.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_lerp.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_lerp_.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_lgamma:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_lgamma_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_log:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_log_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_log10:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_log10_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_log1p:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_log1p_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_log2:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_log2_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_max:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_neg:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_neg_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_norm.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_pow.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_pow.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_pow.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_pow.ScalarAndTensor:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_pow_.List:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_pow_.Scalar:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_pow_.ScalarList:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_reciprocal:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_reciprocal_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_round:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_round_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_rsqrt:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_rsqrt_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sigmoid:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sigmoid_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sign:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sign_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sin:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sin_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sinh:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sinh_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sqrt:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_sqrt_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_tan:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_tan_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_tanh:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_tanh_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_trunc:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_trunc_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_zero_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_copy_:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  _foreach_copy:
    namespace: PyTorch::TensorLists
    enabled: false
    reason: It is internal.
  bucketize.Tensor:
    namespace: PyTorch::SortingAndSearching
    displayName: Bucketize
    description: "Give each element its bucket index, the count of sorted 1D boundaries below it, including those equal to it when right is true."
  bucketize.Tensor_out:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: It writes to an argument.
  bucketize.Scalar:
    namespace: PyTorch::SortingAndSearching
    displayName: Bucketize (Scalar)
    description: "Find the bucket of a single number by counting the sorted boundaries below it, including those equal to it when right is true."
  searchsorted.Tensor:
    namespace: PyTorch::SortingAndSearching
    displayName: Search Sorted
    description: "Find the index at which each input value would be inserted along the last dimension of sorted_sequence to keep it in order, before equal entries by default."
  searchsorted.Tensor_out:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: It writes to an argument.
  searchsorted.Scalar:
    namespace: PyTorch::SortingAndSearching
    displayName: Search Sorted (Scalar)
    description: "Find the index at which one number would be inserted to keep a 1D sorted sequence in order, before equal entries by default."
  searchsorted.Scalar_out:
    namespace: PyTorch::SortingAndSearching
    enabled: false
    reason: It writes to an argument.
  _convert_indices_from_coo_to_csr:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _convert_indices_from_coo_to_csr.out:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _convert_indices_from_csr_to_coo:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  _convert_indices_from_csr_to_coo.out:
    namespace: PyTorch::Sparse::CreationAndConversion
    enabled: false
    reason: It is internal.
  mse_loss.out:
    namespace: PyTorch::Loss
    enabled: false
    reason: It writes to an argument.
  mse_loss:
    namespace: PyTorch::Loss
    displayName: MSE Loss
    description: "Square the differences between input and target, then average them (the default), sum them or leave them unreduced."
  mse_loss_backward.grad_input:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  mse_loss_backward:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  l1_loss:
    namespace: PyTorch::Loss
    displayName: L1 Loss
    description: "Measure the absolute difference between input and target, averaged over all elements by default, or summed or left elementwise according to reduction."
  multi_margin_loss.out:
    namespace: PyTorch::Loss
    enabled: false
    reason: It writes to an argument.
  multi_margin_loss:
    namespace: PyTorch::Loss
    displayName: Multi-Class Margin Loss
    description: "For each sample, sum max(0, margin - target score + other score)^p over the wrong classes and divide by the class count, then average over samples by default."
  multi_margin_loss_backward.grad_input:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  multi_margin_loss_backward:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  multilabel_margin_loss.out:
    namespace: PyTorch::Loss
    enabled: false
    reason: It writes to an argument.
  multilabel_margin_loss:
    namespace: PyTorch::Loss
    displayName: Multi-Label Margin Loss
    description: "Compute a hinge loss that pushes every target class to outscore every non-target class by 1, where each target row lists class indices up to its first -1."
  multilabel_margin_loss_forward.output:
    namespace: PyTorch::Loss
    enabled: false
    reason: It writes to an argument.
  multilabel_margin_loss_forward:
    namespace: PyTorch::Loss
    displayName: Multi-Label Margin Loss (Forward)
    description: "Compute the multi-label hinge loss, and also return a tensor of zeros and ones marking which classes are targets for each sample."
  multilabel_margin_loss_backward.grad_input:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  multilabel_margin_loss_backward:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  nll_loss.out:
    namespace: PyTorch::Loss
    enabled: false
    reason: It writes to an argument.
  nll_loss:
    namespace: PyTorch::Loss
    displayName: NLL Loss
    description: "Negate the log-probability of each sample's target class in a (C) or (N, C) input, skipping ignore_index and by default taking the mean weighted by any class weights."
  nll_loss_nd:
    namespace: PyTorch::Loss
    displayName: NLL Loss ND
    description: "Compute the negative log-likelihood loss from class indices and log-probabilities shaped (C), (N, C) or (N, C, ...) with any number of extra dimensions, averaged by default."
  nll_loss_forward.output:
    namespace: PyTorch::Loss
    enabled: false
    reason: It writes to an argument.
  nll_loss_forward:
    namespace: PyTorch::Loss
    displayName: NLL Loss (Forward)
    description: "Compute the negative log-likelihood loss of (C) or (N, C) log-probabilities, also returning the total weight of the targets counted when reducing by mean or sum."
  nll_loss_backward.grad_input:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  nll_loss_backward:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  nll_loss2d.out:
    namespace: PyTorch::Loss
    enabled: false
    reason: It writes to an argument.
  nll_loss2d:
    namespace: PyTorch::Loss
    displayName: NLL Loss 2D
    description: "Compute the per-pixel negative log-likelihood from (N, C, H, W) log-probabilities and (N, H, W) class indices, averaged by default."
  nll_loss2d_forward.output:
    namespace: PyTorch::Loss
    enabled: false
    reason: It writes to an argument.
  nll_loss2d_forward:
    namespace: PyTorch::Loss
    displayName: NLL Loss 2D (Forward)
    description: "Compute the per-pixel negative log-likelihood loss of (N, C, H, W) log-probabilities, also returning the total weight of the targets counted when reducing by mean or sum."
  nll_loss2d_backward.grad_input:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  nll_loss2d_backward:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  smooth_l1_loss.out:
    namespace: PyTorch::Loss
    enabled: false
    reason: It writes to an argument.
  smooth_l1_loss:
    namespace: PyTorch::Loss
    displayName: Smooth L1 Loss
    description: "Penalize each absolute difference d between self and target by 0.5 * d^2 / beta when below beta and d - 0.5 * beta otherwise, averaging by default."
  smooth_l1_loss_backward.grad_input:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  smooth_l1_loss_backward:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  huber_loss.out:
    namespace: PyTorch::Loss
    enabled: false
    reason: It writes to an argument.
  huber_loss:
    namespace: PyTorch::Loss
    displayName: Huber Loss
    description: "Penalize each difference d between input and target by d^2/2 while its magnitude is below delta and by delta*(abs(d) - delta/2) beyond that, averaging by default."
  huber_loss_backward.out:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  huber_loss_backward:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  soft_margin_loss.out:
    namespace: PyTorch::Loss
    enabled: false
    reason: It writes to an argument.
  soft_margin_loss:
    namespace: PyTorch::Loss
    displayName: Soft Margin Loss
    description: "Compute the logistic loss log(1 + exp(-target * self)) for labels of 1 or -1, averaged over all elements by default."
  soft_margin_loss_backward.grad_input:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  soft_margin_loss_backward:
    namespace: PyTorch::Loss
    enabled: false
    reason: It is a backward kernel.
  elu.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  elu:
    namespace: PyTorch::Activation
    displayName: ELU
    description: "Map positive elements to scale * x and the rest to scale * alpha * (exp(input_scale * x) - 1), the exponential linear unit."
  elu_:
    namespace: PyTorch::Activation
    displayName: ELU (In Place)
    description: Replace positive elements in place with scale * x and the rest with scale * alpha * (exp(input_scale * x) - 1).
  elu_backward.grad_input:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  elu_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  glu.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  glu:
    namespace: PyTorch::Activation
    displayName: GLU
    description: Cut the input into two equal halves along dim and multiply the first half by the sigmoid of the second.
  glu_backward.grad_input:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  glu_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  glu_jvp:
    namespace: PyTorch::Activation
    displayName: GLU Jacobian-Vector Product
    description: "Compute the forward-mode derivative of a gated linear unit from its output glu, its input x and the input tangent dx, split along dim."
  glu_backward_jvp:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  hardsigmoid.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  hardsigmoid:
    namespace: PyTorch::Activation
    displayName: Hard Sigmoid
    description: "Approximate the sigmoid with straight segments by computing x/6 + 1/2 and clamping the result to [0, 1]."
  hardsigmoid_:
    namespace: PyTorch::Activation
    displayName: Hard Sigmoid (In Place)
    description: "Replace each element x in place with x/6 + 1/2 clamped to [0, 1]."
  hardsigmoid_backward.grad_input:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  hardsigmoid_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  hardtanh.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  hardtanh:
    namespace: PyTorch::Activation
    displayName: Hard Tanh
    description: "Clamp each element between min_val and max_val, which with the defaults of -1 and 1 is a piecewise linear stand-in for tanh."
  hardtanh_:
    namespace: PyTorch::Activation
    displayName: Hard Tanh (In Place)
    description: "Clamp each element in place between min_val and max_val, which are -1 and 1 by default."
  hardtanh_backward.grad_input:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  hardtanh_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  hardswish.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  hardswish:
    namespace: PyTorch::Activation
    displayName: Hard Swish
    description: "Multiply each element by its hard sigmoid, giving 0 below -3, x above 3 and x*(x+3)/6 in between."
  hardswish_:
    namespace: PyTorch::Activation
    displayName: Hard Swish (In Place)
    description: "Multiply each element in place by its hard sigmoid, giving 0 below -3, x above 3 and x*(x+3)/6 in between."
  hardswish_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  leaky_relu.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  leaky_relu:
    namespace: PyTorch::Activation
    displayName: Leaky ReLU
    description: "Pass positive elements through unchanged and multiply negative ones by negative_slope, which is 0.01 by default."
  leaky_relu_:
    namespace: PyTorch::Activation
    displayName: Leaky ReLU (In Place)
    description: "Multiply negative elements in place by negative_slope, which is 0.01 by default."
  leaky_relu_backward.grad_input:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  leaky_relu_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  log_sigmoid.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  log_sigmoid:
    namespace: PyTorch::Activation
    displayName: Log Sigmoid
    description: "Compute the logarithm of each element's sigmoid, -log(1 + exp(-x)), in a form that avoids overflow."
  log_sigmoid_forward.output:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  log_sigmoid_forward:
    namespace: PyTorch::Activation
    displayName: Log Sigmoid (With Buffer)
    description: "Compute the logarithm of each element's sigmoid and also return a helper buffer for the backward pass, which holds exp(-abs(x)) on CPU and is empty on CUDA."
  log_sigmoid_backward.grad_input:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  log_sigmoid_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  rrelu_with_noise.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  rrelu_with_noise:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  rrelu_with_noise_:
    namespace: PyTorch::Activation
    enabled: false
    reason: It works in place.
  rrelu_with_noise_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  softplus.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  softplus:
    namespace: PyTorch::Activation
    displayName: Softplus
    description: "Compute log(1 + exp(beta * x)) / beta for each element x, a smooth ReLU that returns x itself once beta * x exceeds threshold."
  softplus_backward.grad_input:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  softplus_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  softshrink.out:
    namespace: PyTorch::Activation
    enabled: false
    reason: It writes to an argument.
  softshrink:
    namespace: PyTorch::Activation
    displayName: Softshrink
    description: "Move each element toward zero by lambd, setting to zero those whose magnitude is at most lambd."
  softshrink_backward.grad_input:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  softshrink_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  adaptive_avg_pool2d.out:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It writes to an argument.
  adaptive_avg_pool2d:
    namespace: PyTorch::Pooling
    displayName: Adaptive Average Pool 2D
    description: "Average each image channel over automatically sized windows so that the result has the height and width in output_size, whatever the input size."
  mkldnn_adaptive_avg_pool2d:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  mkldnn_adaptive_avg_pool2d.out:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  mkldnn_adaptive_avg_pool2d_backward:
    namespace: PyTorch::Backends::oneDNN
    enabled: false
    reason: Only the oneDNN (MKL-DNN) back end runs it.
  _adaptive_avg_pool2d:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is internal.
  _adaptive_avg_pool2d_backward:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  adaptive_avg_pool3d.out:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It writes to an argument.
  adaptive_avg_pool3d:
    namespace: PyTorch::Pooling
    displayName: Adaptive Average Pool 3D
    description: "Bring each channel of a volume to the depth, height and width in output_size by averaging boxes sized to cover the input."
  _adaptive_avg_pool3d:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is internal.
  adaptive_avg_pool3d_backward.grad_input:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  _adaptive_avg_pool3d_backward:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  adaptive_max_pool2d.out:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It writes to an argument.
  adaptive_max_pool2d:
    namespace: PyTorch::Pooling
    displayName: Adaptive Max Pool 2D
    description: "Pool each image channel to the height and width in output_size, returning the window maxima and their flat indices within the input plane."
  adaptive_max_pool2d_backward.grad_input:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  adaptive_max_pool2d_backward:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  adaptive_max_pool3d.out:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It writes to an argument.
  adaptive_max_pool3d:
    namespace: PyTorch::Pooling
    displayName: Adaptive Max Pool 3D
    description: "Pool each channel of a volume to the three extents in output_size, returning the maximum of every box and its flat index within that channel."
  adaptive_max_pool3d_backward.grad_input:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  adaptive_max_pool3d_backward:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  avg_pool2d.out:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It writes to an argument.
  avg_pool2d:
    namespace: PyTorch::Pooling
    displayName: Average Pool 2D
    description: "Average each image channel over a sliding rectangle, stepping by kernel_size unless stride is given; divisor_override replaces the element count as the divisor."
  avg_pool2d_backward.grad_input:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  avg_pool2d_backward:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  avg_pool3d.out:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It writes to an argument.
  avg_pool3d:
    namespace: PyTorch::Pooling
    displayName: Average Pool 3D
    description: "Average each channel of a volume over a box sliding through depth, height and width, stepping by kernel_size unless stride is given."
  avg_pool3d_backward.grad_input:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  avg_pool3d_backward:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  fractional_max_pool2d.output:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It writes to an argument.
  fractional_max_pool2d:
    namespace: PyTorch::Pooling
    displayName: Fractional Max Pool 2D
    description: "Max-pool images down to output_size with unevenly spaced windows whose placement comes from random_samples, returning the maxima and their flat indices within each plane."
  fractional_max_pool2d_backward.grad_input:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  fractional_max_pool2d_backward:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  fractional_max_pool3d.output:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It writes to an argument.
  fractional_max_pool3d:
    namespace: PyTorch::Pooling
    displayName: Fractional Max Pool 3D
    description: "Max-pool volumes down to output_size with unevenly spaced windows whose placement comes from random_samples, returning the maxima and their flat indices within each volume."
  fractional_max_pool3d_backward.grad_input:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  fractional_max_pool3d_backward:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  max_pool2d_with_indices.out:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It writes to an argument.
  max_pool2d_with_indices:
    namespace: PyTorch::Pooling
    displayName: Max Pool 2D (With Indices)
    description: "Take the maximum of each sliding 2D window, and also return the flat position of each maximum within its channel's input plane."
  max_pool2d_with_indices_backward.grad_input:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  max_pool2d_with_indices_backward:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  max_pool3d_with_indices.out:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It writes to an argument.
  max_pool3d_with_indices:
    namespace: PyTorch::Pooling
    displayName: Max Pool 3D (With Indices)
    description: "Take the maximum of each sliding 3D window, and also return the flat position of each maximum within its channel's input volume."
  max_pool3d_with_indices_backward.grad_input:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  max_pool3d_with_indices_backward:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It is a backward kernel.
  max_unpool2d.out:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It writes to an argument.
  max_unpool2d:
    namespace: PyTorch::Pooling
    displayName: Max Unpool 2D
    description: "Put pooled values back at the flat positions recorded by 2D max pooling, in planes of size output_size that are zero everywhere else."
  max_unpool3d.out:
    namespace: PyTorch::Pooling
    enabled: false
    reason: It writes to an argument.
  max_unpool3d:
    namespace: PyTorch::Pooling
    displayName: Max Unpool 3D
    description: "Put pooled values back at the flat positions recorded by 3D max pooling, in volumes of size output_size that are zero everywhere else."
  reflection_pad1d.out:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It writes to an argument.
  reflection_pad1d:
    namespace: PyTorch::Shape::Padding
    displayName: Reflection Pad 1D
    description: "Pad the last dimension by (left, right) amounts with a mirror image of the data that does not repeat the edge value."
  reflection_pad1d_backward.grad_input:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It is a backward kernel.
  reflection_pad1d_backward:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It is a backward kernel.
  reflection_pad2d.out:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It writes to an argument.
  reflection_pad2d:
    namespace: PyTorch::Shape::Padding
    displayName: Reflection Pad 2D
    description: "Pad the last two dimensions by (left, right, top, bottom) amounts, mirroring the image about its border pixels without repeating them."
  reflection_pad2d_backward.grad_input:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It is a backward kernel.
  reflection_pad2d_backward:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It is a backward kernel.
  reflection_pad3d.out:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It writes to an argument.
  reflection_pad3d:
    namespace: PyTorch::Shape::Padding
    displayName: Reflection Pad 3D
    description: "Pad the last three dimensions by (left, right, top, bottom, front, back) amounts, mirroring the volume about its faces without repeating them."
  reflection_pad3d_backward.grad_input:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It is a backward kernel.
  reflection_pad3d_backward:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It is a backward kernel.
  replication_pad1d.out:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It writes to an argument.
  replication_pad1d:
    namespace: PyTorch::Shape::Padding
    displayName: Replication Pad 1D
    description: "Pad the last dimension by (left, right) amounts with copies of its first and last values."
  replication_pad1d_backward.grad_input:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It is a backward kernel.
  replication_pad1d_backward:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It is a backward kernel.
  replication_pad2d.out:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It writes to an argument.
  replication_pad2d:
    namespace: PyTorch::Shape::Padding
    displayName: Replication Pad 2D
    description: "Pad the last two dimensions by (left, right, top, bottom) amounts with copies of the nearest border pixel."
  replication_pad2d_backward.grad_input:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It is a backward kernel.
  replication_pad2d_backward:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It is a backward kernel.
  replication_pad3d.out:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It writes to an argument.
  replication_pad3d:
    namespace: PyTorch::Shape::Padding
    displayName: Replication Pad 3D
    description: "Pad the last three dimensions by (left, right, top, bottom, front, back) amounts with copies of the nearest boundary value."
  replication_pad3d_backward.grad_input:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It is a backward kernel.
  replication_pad3d_backward:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It is a backward kernel.
  _pad_circular:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It is internal.
  _pad_enum:
    namespace: PyTorch::Shape::Padding
    enabled: false
    reason: It is internal.
  pad:
    namespace: PyTorch::Shape::Padding
    displayName: Pad
    description: "Extend a tensor by before and after amounts listed from the last dimension backward, in constant (zero by default), reflect, replicate or circular mode."
  upsample_linear1d.vec:
    namespace: PyTorch::Interpolation
    displayName: Upsample Linear 1D (Size or Scale)
    description: "Resample a batch of multichannel sequences by linear interpolation, taking the new length from exactly one of output_size and scale_factors."
  upsample_linear1d.out:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It writes to an argument.
  upsample_linear1d:
    namespace: PyTorch::Interpolation
    displayName: Upsample Linear 1D
    description: "Resample the last dimension of a (batch, channels, length) tensor to output_size by interpolating linearly between neighboring samples."
  upsample_bilinear2d.vec:
    namespace: PyTorch::Interpolation
    displayName: Upsample Bilinear 2D (Size or Scale)
    description: "Resize a batch of images by bilinear interpolation, either to output_size or by the height and width multipliers in scale_factors, but not both."
  upsample_bilinear2d.out:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It writes to an argument.
  upsample_bilinear2d:
    namespace: PyTorch::Interpolation
    displayName: Upsample Bilinear 2D
    description: "Resize a batch of images to output_size by blending the four surrounding pixels, with align_corners making the corner pixel centers of input and output coincide."
  _upsample_bilinear2d_aa.vec:
    namespace: PyTorch::Interpolation
    displayName: Upsample Bilinear 2D Antialiased (Size or Scale)
    description: "Resize a batch of images by bilinear interpolation with a filter that widens when shrinking, either to output_size or by the multipliers in scale_factors, but not both."
  _upsample_bilinear2d_aa.out:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is internal.
  _upsample_bilinear2d_aa:
    namespace: PyTorch::Interpolation
    displayName: Upsample Bilinear 2D Antialiased
    description: "Resize a batch of images to output_size by bilinear interpolation, widening the filter when shrinking to avoid aliasing."
  upsample_trilinear3d.vec:
    namespace: PyTorch::Interpolation
    displayName: Upsample Trilinear 3D (Size or Scale)
    description: "Resize a batch of volumes by trilinear interpolation, deriving the new depth, height and width from exactly one of output_size and scale_factors."
  upsample_trilinear3d.out:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It writes to an argument.
  upsample_trilinear3d:
    namespace: PyTorch::Interpolation
    displayName: Upsample Trilinear 3D
    description: "Resize a batch of volumes to output_size, computing each output voxel as a linear blend of the eight input voxels around it."
  upsample_bicubic2d.vec:
    namespace: PyTorch::Interpolation
    displayName: Upsample Bicubic 2D (Size or Scale)
    description: "Resize a batch of images by bicubic interpolation, setting the new height and width from exactly one of output_size and scale_factors."
  upsample_bicubic2d.out:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It writes to an argument.
  upsample_bicubic2d:
    namespace: PyTorch::Interpolation
    displayName: Upsample Bicubic 2D
    description: "Resize a batch of images to output_size by cubic interpolation over 4 by 4 neighborhoods, which can overshoot the range of the input values."
  _upsample_bicubic2d_aa.vec:
    namespace: PyTorch::Interpolation
    displayName: Upsample Bicubic 2D Antialiased (Size or Scale)
    description: "Resize a batch of images by bicubic interpolation with a filter that widens when shrinking, either to output_size or by the multipliers in scale_factors, but not both."
  _upsample_bicubic2d_aa.out:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is internal.
  _upsample_bicubic2d_aa:
    namespace: PyTorch::Interpolation
    displayName: Upsample Bicubic 2D Antialiased
    description: "Resize a batch of images to output_size by bicubic interpolation, widening the filter when shrinking to avoid aliasing."
  upsample_nearest1d.vec:
    namespace: PyTorch::Interpolation
    displayName: Upsample Nearest 1D (Size or Scale)
    description: "Stretch or shrink a batch of multichannel sequences by nearest-neighbor sampling, given either a target length in output_size or a multiplier in scale_factors."
  upsample_nearest1d.out:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It writes to an argument.
  upsample_nearest1d:
    namespace: PyTorch::Interpolation
    displayName: Upsample Nearest 1D
    description: "Resample a (batch, channels, length) tensor to output_size by repeating or skipping samples, rounding each source position down."
  _upsample_nearest_exact1d.vec:
    namespace: PyTorch::Interpolation
    displayName: Upsample Nearest Exact 1D (Size or Scale)
    description: "Resize a batch of sequences by taking the source element whose center is nearest, either to output_size or by scale_factors, but not both."
  _upsample_nearest_exact1d.out:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is internal.
  _upsample_nearest_exact1d:
    namespace: PyTorch::Interpolation
    displayName: Upsample Nearest Exact 1D
    description: "Resize a batch of sequences to output_size by taking the source element whose center is nearest, rather than rounding positions down."
  upsample_nearest2d.vec:
    namespace: PyTorch::Interpolation
    displayName: Upsample Nearest 2D (Size or Scale)
    description: "Resize a batch of images by repeating or dropping pixels, with exactly one of output_size and scale_factors deciding the new height and width."
  upsample_nearest2d.out:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It writes to an argument.
  upsample_nearest2d:
    namespace: PyTorch::Interpolation
    displayName: Upsample Nearest 2D
    description: "Resize a batch of images to output_size without blending, copying each output pixel from the source position rounded down."
  _upsample_nearest_exact2d.vec:
    namespace: PyTorch::Interpolation
    displayName: Upsample Nearest Exact 2D (Size or Scale)
    description: "Resize a batch of images by taking the source element whose center is nearest, either to output_size or by scale_factors, but not both."
  _upsample_nearest_exact2d.out:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is internal.
  _upsample_nearest_exact2d:
    namespace: PyTorch::Interpolation
    displayName: Upsample Nearest Exact 2D
    description: "Resize a batch of images to output_size by taking the source element whose center is nearest, rather than rounding positions down."
  upsample_nearest3d.vec:
    namespace: PyTorch::Interpolation
    displayName: Upsample Nearest 3D (Size or Scale)
    description: "Resize a batch of volumes by nearest-neighbor sampling, either to output_size or by three per-axis scale_factors, but not both."
  upsample_nearest3d.out:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It writes to an argument.
  upsample_nearest3d:
    namespace: PyTorch::Interpolation
    displayName: Upsample Nearest 3D
    description: "Resize a batch of volumes to the depth, height and width in output_size, copying each voxel from the source position rounded down."
  _upsample_nearest_exact3d.vec:
    namespace: PyTorch::Interpolation
    displayName: Upsample Nearest Exact 3D (Size or Scale)
    description: "Resize a batch of volumes by taking the source element whose center is nearest, either to output_size or by scale_factors, but not both."
  _upsample_nearest_exact3d.out:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is internal.
  _upsample_nearest_exact3d:
    namespace: PyTorch::Interpolation
    displayName: Upsample Nearest Exact 3D
    description: "Resize a batch of volumes to output_size by taking the source element whose center is nearest, rather than rounding positions down."
  upsample_linear1d_backward.grad_input:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  upsample_linear1d_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  upsample_bilinear2d_backward.grad_input:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  upsample_bilinear2d_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  _upsample_bilinear2d_aa_backward.grad_input:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  _upsample_bilinear2d_aa_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  upsample_bicubic2d_backward.grad_input:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  upsample_bicubic2d_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  _upsample_bicubic2d_aa_backward.grad_input:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  _upsample_bicubic2d_aa_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  upsample_trilinear3d_backward.grad_input:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  upsample_trilinear3d_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  upsample_nearest1d_backward.grad_input:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  upsample_nearest1d_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  _upsample_nearest_exact1d_backward.grad_input:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  _upsample_nearest_exact1d_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  upsample_nearest2d_backward.grad_input:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  upsample_nearest2d_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  _upsample_nearest_exact2d_backward.grad_input:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  _upsample_nearest_exact2d_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  upsample_nearest3d_backward.grad_input:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  upsample_nearest3d_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  _upsample_nearest_exact3d_backward.grad_input:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  _upsample_nearest_exact3d_backward:
    namespace: PyTorch::Interpolation
    enabled: false
    reason: It is a backward kernel.
  sigmoid_backward.grad_input:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  sigmoid_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  logit_backward.grad_input:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It is a backward kernel.
  logit_backward:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It is a backward kernel.
  tanh_backward.grad_input:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  tanh_backward:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is a backward kernel.
  slow_conv_transpose2d.out:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It writes to an argument.
  slow_conv_transpose2d:
    namespace: PyTorch::Convolution
    displayName: Slow Transposed Convolution 2D
    description: "Apply a transposed convolution to images with PyTorch's fallback kernel, where weight lists input channels first and output_padding enlarges one side of each spatial dimension."
  slow_conv_transpose3d.out:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It writes to an argument.
  slow_conv_transpose3d:
    namespace: PyTorch::Convolution
    displayName: Slow Transposed Convolution 3D
    description: "Apply a transposed convolution to volumes with PyTorch's fallback kernel, taking weight shaped as input channels, output channels, depth, height and width."
  thnn_conv2d.out:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It writes to an argument.
  thnn_conv2d:
    namespace: PyTorch::Convolution
    displayName: THNN Convolution 2D
    description: "Convolve a batch of images with weight and add an optional bias, using the fallback that unfolds patches and multiplies matrices, with no dilation."
  _slow_conv2d_forward.output:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It is internal.
  _slow_conv2d_forward:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It is internal.
  _slow_conv2d_backward.grad_input:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It is a backward kernel.
  _slow_conv2d_backward.output_mask:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It is a backward kernel.
  _conv_depthwise2d.out:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It is internal.
  _conv_depthwise2d:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It is internal.
  conv_depthwise3d:
    namespace: PyTorch::Convolution
    displayName: Depthwise Convolution 3D
    description: "Convolve each channel of a volume with its own filters, never mixing input channels; runs on CUDA but not on CPU."
  slow_conv3d.out:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It writes to an argument.
  slow_conv3d:
    namespace: PyTorch::Convolution
    displayName: Slow Convolution 3D
    description: "Convolve a batch of volumes with weight and add an optional bias, using the CPU fallback that unfolds patches and multiplies matrices, with no dilation."
  slow_conv3d_forward.output:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It writes to an argument.
  slow_conv3d_forward:
    namespace: PyTorch::Convolution
    displayName: Slow Convolution 3D (Forward)
    description: "Run the CPU kernel behind slow_conv3d, an undilated 3D convolution, with no defaults for bias, stride or padding."
  slow_conv_dilated2d:
    namespace: PyTorch::Convolution
    displayName: Slow Dilated Convolution 2D
    description: "Convolve images with a kernel whose taps lie dilation pixels apart, using PyTorch's own fallback implementation instead of a vendor convolution library."
  slow_conv_dilated3d:
    namespace: PyTorch::Convolution
    displayName: Slow Dilated Convolution 3D
    description: "Convolve volumes with a kernel spread out by dilation along depth, height and width, using PyTorch's own fallback implementation."
  col2im.out:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It writes to an argument.
  col2im:
    namespace: PyTorch::Convolution
    displayName: Column To Image (Fold)
    description: "Reassemble columns of flattened sliding patches into images of height and width output_size, summing the values where patches overlap."
  column_stack:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Column Stack
    description: "Join tensors side by side along dimension 1, first turning each scalar or vector into a single column."
  column_stack.out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It writes to an argument.
  im2col.out:
    namespace: PyTorch::Convolution
    enabled: false
    reason: It writes to an argument.
  im2col:
    namespace: PyTorch::Convolution
    displayName: Image to Columns
    description: "Copy every sliding patch of an image into its own column, turning (N, C, H, W) into (N, C times kernel area, number of patches)."
  isfinite:
    namespace: PyTorch::Comparison
    displayName: Is Finite
    description: "Mark the elements that are neither infinite nor NaN, requiring both parts of a complex value to be finite."
  isinf:
    namespace: PyTorch::Comparison
    displayName: Is Infinite
    description: "Mark the elements that are infinite with either sign, counting a complex value if either of its parts is infinite."
  record_stream:
    namespace: PyTorch::Tensor::CopyAndStorage
    enabled: false
    reason: It writes to an argument.
  isposinf:
    namespace: PyTorch::Comparison
    displayName: Is Positive Infinity
    description: Return a boolean tensor that is true only where a real-valued input holds positive infinity.
  isposinf.out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  isneginf:
    namespace: PyTorch::Comparison
    displayName: Is Negative Infinity
    description: Return a boolean tensor that is true only where a real-valued input holds negative infinity.
  isneginf.out:
    namespace: PyTorch::Comparison
    enabled: false
    reason: It writes to an argument.
  _add_batch_dim:
    namespace: PyTorch::Internal::AutogradAndTracing
    enabled: false
    reason: It is internal.
  _remove_batch_dim:
    namespace: PyTorch::Internal::AutogradAndTracing
    enabled: false
    reason: It is internal.
  special_entr:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Entropy Term
    description: "Compute -x * log(x) for each element x, giving 0 at zero and -inf for negative inputs."
  special_entr.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_ndtri:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Inverse Normal CDF
    description: "Map each probability to its standard normal quantile, giving -inf at 0, inf at 1 and NaN outside that range."
  special_ndtri.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_log_ndtr:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Log Normal CDF
    description: "Compute the natural log of the standard normal cumulative probability at each element, staying accurate far into the negative tail."
  special_log_ndtr.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_expm1:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Expm1 (special)
    description: Compute exp(x) - 1 for each element without losing precision near zero; an alias of expm1.
  special_expm1.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  special_exp2:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Exp2 (special)
    description: Raise 2 to the power of each element of the input; an alias of exp2.
  special_exp2.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  special_psi:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Psi (special)
    description: "Evaluate the psi function, the derivative of gamma divided by gamma, at each element; an alias of digamma."
  special_psi.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_digamma:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Digamma (special)
    description: Compute the derivative of the log of the gamma function at each element; an alias of digamma.
  special_digamma.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_gammaln:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Gammaln (special)
    description: "Compute log(abs(gamma(x))) for each element x, giving inf at zero and the negative integers; an alias of lgamma."
  special_gammaln.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_erf:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Erf (special)
    description: "Evaluate the Gauss error function, which rises from -1 to 1, at each element; an alias of erf."
  special_erf.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_erfc:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Erfc (special)
    description: "Compute the complementary error function 1 - erf(x) for each element, staying accurate for large x; an alias of erfc."
  special_erfc.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_erfcx:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Erfcx
    description: "Compute exp(x^2) * erfc(x) for each element, a scaled complementary error function that avoids underflow for large positive x."
  special_erfcx.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_erfinv:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Erfinv (special)
    description: "Invert the error function at each element, giving infinities at -1 and 1 and NaN beyond them; an alias of erfinv."
  special_erfinv.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_ndtr:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Normal CDF
    description: "Compute, for each element, the probability that a standard normal variable is no greater than it."
  special_ndtr.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_xlog1py:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Xlog1py
    description: "Compute self * log(1 + other) over two broadcast tensors, giving 0 wherever self is zero unless other is NaN."
  special_xlog1py.self_scalar:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Xlog1py (Scalar Self)
    description: "Multiply log(1 + other) for each element of other by the number self, where a zero self gives 0 except at NaN elements."
  special_xlog1py.other_scalar:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Xlog1py (Scalar Other)
    description: "Multiply each element of self by log(1 + other) for a scalar other, leaving zeros as zero unless other is NaN."
  special_xlog1py.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  special_xlog1py.self_scalar_out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  special_xlog1py.other_scalar_out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  special_xlogy:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Xlogy (special)
    description: "Compute self * log(other) over two tensors, giving 0 wherever self is zero unless other is NaN; an alias of xlogy.Tensor."
  special_xlogy.self_scalar:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: "Xlogy (special, Scalar Self)"
    description: "Scale the log of each element of other by the number self, where a zero self gives 0 except at NaN elements; an alias of xlogy.Scalar_Self."
  special_xlogy.other_scalar:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: "Xlogy (special, Scalar Other)"
    description: "Scale the tensor self by the log of the number other, keeping zeros at zero unless other is NaN; an alias of xlogy.Scalar_Other."
  special_xlogy.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  special_xlogy.self_scalar_out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  special_xlogy.other_scalar_out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  special_zeta:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Hurwitz Zeta
    description: "Compute the Hurwitz zeta function, the sum of (k + other)^(-self) over integers k from 0 upward, elementwise for two broadcast tensors."
  special_zeta.self_scalar:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Hurwitz Zeta (Scalar Self)
    description: "Evaluate the Hurwitz zeta function with one scalar exponent self at each offset in the tensor other, giving NaN for an exponent below 1."
  special_zeta.other_scalar:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Hurwitz Zeta (Scalar Other)
    description: "Evaluate the Hurwitz zeta function for a tensor of exponents self and one scalar offset other, where an offset of 1 gives Riemann zeta for exponents above 1."
  special_zeta.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_zeta.self_scalar_out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_zeta.other_scalar_out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_i0:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: I0 (special)
    description: Evaluate the order-zero modified Bessel function of the first kind at each element; an alias of i0.
  special_i0.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_i0e:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Scaled Bessel I0
    description: "Compute exp(-abs(x)) * I0(x) for each element, scaling the order-zero modified Bessel function of the first kind so that large inputs do not overflow."
  special_i0e.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_i1:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: I1 (special)
    description: "Evaluate the order-one modified Bessel function of the first kind at each element, with support for gradients, unlike special_modified_bessel_i1."
  special_i1.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_i1e:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Scaled Bessel I1
    description: "Compute exp(-abs(x)) * I1(x) for each element, the order-one modified Bessel function of the first kind with its exponential growth removed."
  special_i1e.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_logit:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Logit (special)
    description: "Compute the log-odds log(x / (1 - x)) of each element, first clamping x to [eps, 1 - eps] if eps is given; an alias of logit."
  special_logit.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_polygamma:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Polygamma (special)
    description: "Evaluate the n-th derivative of digamma at each element, where n = 0 gives digamma itself; an alias of polygamma."
  special_polygamma.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_logsumexp:
    namespace: PyTorch::Reduction
    displayName: Logsumexp (special)
    description: "Reduce the listed dimensions to the log of the sum of their exponentials, in a way that avoids overflow; an alias of logsumexp."
  special_logsumexp.out:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It writes to an argument.
  special_expit:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Expit
    description: Squash each element x to between 0 and 1 with the logistic function 1 / (1 + exp(-x)); an alias of sigmoid.
  special_expit.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_sinc:
    namespace: PyTorch::Math::Trigonometry
    displayName: Sinc (special)
    description: "Compute sin(pi * x) / (pi * x) for each element, taking the value 1 at zero; an alias of sinc."
  special_sinc.out:
    namespace: PyTorch::Math::Trigonometry
    enabled: false
    reason: It writes to an argument.
  special_round:
    namespace: PyTorch::Math::RoundingAndDivisors
    displayName: Round (special)
    description: "Round each element to the given number of decimal places, none by default, sending ties to the even neighbor; an alias of round."
  special_round.out:
    namespace: PyTorch::Math::RoundingAndDivisors
    enabled: false
    reason: It writes to an argument.
  special_log1p:
    namespace: PyTorch::Math::PowersAndLogarithms
    displayName: Log1p (special)
    description: "Compute log(1 + x) for each element, keeping precision when x is tiny; an alias of log1p."
  special_log1p.out:
    namespace: PyTorch::Math::PowersAndLogarithms
    enabled: false
    reason: It writes to an argument.
  special_log_softmax:
    namespace: PyTorch::Activation
    displayName: Log Softmax (special)
    description: "Turn scores into log-probabilities along dim by subtracting their log-sum-exp, optionally casting to dtype first; an alias of log_softmax."
  special_gammainc.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_gammainc:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Gammainc (special)
    description: "Evaluate the regularized lower incomplete gamma function elementwise, with self as the shape parameter and other as the upper integration limit; an alias of igamma."
  special_gammaincc.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_gammaincc:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Gammaincc (special)
    description: "Evaluate the regularized upper incomplete gamma function elementwise, with self as the shape parameter and other as the lower integration limit; an alias of igammac."
  special_multigammaln:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Multigammaln (special)
    description: "Compute the log of the p-dimensional multivariate gamma function at each element, defined for inputs above (p - 1) / 2; an alias of mvlgamma."
  special_multigammaln.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_softmax:
    namespace: PyTorch::Activation
    displayName: Softmax (special)
    description: "Turn scores into probabilities along dim by dividing their exponentials by the total, optionally casting to dtype first; an alias of softmax."
  fft_fft:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: FFT
    description: "Compute the full complex discrete Fourier transform along one dimension, unscaled by default, after trimming or zero-padding the signal to length n if given."
  fft_fft.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_ifft:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Inverse FFT
    description: "Turn a spectrum back into a complex signal along one dimension with the inverse discrete Fourier transform, dividing by the length unless norm says otherwise."
  fft_ifft.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_rfft:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Real FFT
    description: "Compute the discrete Fourier transform of a real signal along dim, returning just the n//2+1 complex bins of non-negative frequency."
  fft_rfft.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_irfft:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Inverse Real FFT
    description: "Rebuild a real signal from its one-sided spectrum along dim; m bins yield 2*(m-1) samples by default, so set n to recover an odd length."
  fft_irfft.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_hfft:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Hermitian FFT
    description: Compute the real spectrum of a Hermitian-symmetric signal given by its first half along dim; m input values yield 2*(m-1) outputs unless n is set.
  fft_hfft.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_ihfft:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Inverse Hermitian FFT
    description: "Take the inverse Fourier transform of a real spectrum along dim, keeping only the first n//2+1 complex values of the Hermitian-symmetric result."
  fft_ihfft.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_fft2:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: FFT 2D
    description: "Compute the complex discrete Fourier transform over two dimensions, the last two by default, after trimming or zero-padding them to the sizes in s if given."
  fft_fft2.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_ifft2:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Inverse FFT 2D
    description: "Recover a complex signal from its 2D spectrum with the inverse discrete Fourier transform, taken over the last two dimensions by default."
  fft_ifft2.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_rfft2:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Real FFT 2D
    description: "Compute the 2D Fourier transform of real input, over the last two dimensions by default, dropping the redundant negative frequencies of the final one."
  fft_rfft2.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_irfft2:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Inverse Real FFT 2D
    description: Rebuild a real 2D signal from the one-sided spectrum that fft_rfft2 produces; the last transformed dimension comes out with even length unless s says otherwise.
  fft_irfft2.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_hfft2:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Hermitian FFT 2D
    description: "Compute the real 2D spectrum of a Hermitian-symmetric signal, by default over the last two dimensions, where the final transformed dimension holds only half of the signal."
  fft_hfft2.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_ihfft2:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Inverse Hermitian FFT 2D
    description: "Take the inverse Fourier transform of a real spectrum over two dimensions, the last two by default, keeping only the non-redundant half of the final one."
  fft_ihfft2.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_fftn:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: FFT ND
    description: "Compute the complex discrete Fourier transform over the listed dimensions, defaulting to all of them, or to the last len(s) when only the sizes s are given."
  fft_fftn.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_ifftn:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Inverse FFT ND
    description: "Apply the inverse discrete Fourier transform over several dimensions, all of them if neither dim nor s is given, producing a complex result."
  fft_ifftn.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_rfftn:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Real FFT ND
    description: "Compute the Fourier transform of real input over several dimensions, all by default, keeping only non-negative frequencies in the last one transformed."
  fft_rfftn.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_irfftn:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Inverse Real FFT ND
    description: "Rebuild a real signal from a spectrum over several dimensions, all by default, the last of which is one-sided; s sets the output sizes."
  fft_irfftn.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_hfftn:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Hermitian FFT ND
    description: "Compute the real spectrum of a Hermitian-symmetric signal over any number of dimensions, all by default, with the last of them supplied in one-sided form."
  fft_hfftn.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_ihfftn:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Inverse Hermitian FFT ND
    description: "Take the inverse Fourier transform of a real spectrum over any number of dimensions, all by default, returning a complex result that is one-sided in the last of them."
  fft_ihfftn.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_fftfreq:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: FFT Frequencies
    description: "List the frequency of each bin of an n-point FFT with sample spacing d, in cycles per unit: zero first, then the positive ones, then the negative ones."
  fft_fftfreq.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_rfftfreq:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Real FFT Frequencies
    description: List the n//2+1 non-negative frequencies k/(n*d) that belong to the bins of a real FFT of n samples spaced d apart.
  fft_rfftfreq.out:
    namespace: PyTorch::Signal::FourierTransforms
    enabled: false
    reason: It writes to an argument.
  fft_fftshift:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: FFT Shift
    description: "Roll a spectrum by half its length along the listed dimensions, all by default, so that the zero-frequency bin moves to the center."
  fft_ifftshift:
    namespace: PyTorch::Signal::FourierTransforms
    displayName: Inverse FFT Shift
    description: "Roll a centered spectrum so that its zero-frequency entry returns to index 0 along the chosen dimensions (all by default), undoing fft_fftshift."
  linalg_cholesky_ex:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: Cholesky (With Info)
    description: "Compute a Cholesky factor plus an info code, 0 on success or else the order of the first leading minor that is not positive definite, raising on that only if check_errors is true."
  linalg_cholesky_ex.L:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  linalg_cholesky:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: Cholesky (linalg)
    description: "Factor a symmetric or Hermitian positive-definite matrix as L @ L^H and return the lower-triangular L, or its conjugate transpose when upper is true."
  linalg_cholesky.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  linalg_cross:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Cross Product (linalg)
    description: "Compute the cross product of three-component vectors lying along dim, the last dimension by default, broadcasting over the other dimensions."
  linalg_cross.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  linalg_lu_factor:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: LU Factor
    description: "Compute an LU factorization with both triangular factors packed into one matrix, plus 1-based row-swap pivots, raising an error if U has a zero on its diagonal."
  linalg_lu_factor.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  linalg_lu_factor_ex:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: LU Factor (With Info)
    description: "Compute packed LU factors and 1-based pivots, plus an info code that is nonzero if U has a zero on its diagonal, raising on that only when check_errors is true."
  linalg_lu_factor_ex.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  linalg_lu:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: LU Decomposition
    description: "Factor a matrix as P @ L @ U, returning the permutation matrix and the unit lower and upper triangular factors separately; the CPU requires pivot to be true."
  linalg_lu.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  linalg_lu_solve:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: LU Solve (linalg)
    description: "Solve A @ X = B from the packed LU factors and pivots of A, or X @ A = B if left is false; adjoint substitutes the conjugate transpose of A."
  linalg_lu_solve.out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  _linalg_det:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It is internal.
  _linalg_det.result:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It is internal.
  linalg_det:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: Determinant (linalg)
    description: "Compute the determinant of a square matrix, or of each matrix in a batch; det is an alias of this operator."
  linalg_det.out:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It writes to an argument.
  det:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: Determinant
    description: "Compute the determinant of a square matrix, or of each one in a batch; an alias of linalg_det."
  linalg_ldl_factor_ex:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: LDL Factor (With Info)
    description: "Compute the packed LDL factors and pivots of a symmetric or Hermitian matrix, plus an info code that is nonzero if D is singular, raising on that only when check_errors is true."
  linalg_ldl_factor_ex.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  linalg_ldl_factor:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: LDL Factor
    description: "Compute the pivoted LDL factorization of a possibly indefinite symmetric matrix, or a Hermitian one if hermitian is true, returning the packed factors and the pivots."
  linalg_ldl_factor.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  linalg_ldl_solve:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: LDL Solve
    description: "Solve A @ X = B for a symmetric or Hermitian A, given the packed factors LD and the pivots of its LDL factorization."
  linalg_ldl_solve.out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  linalg_lstsq:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: Least Squares
    description: "Find the X that minimizes the norm of self @ X - b, also returning summed squared residuals, rank and singular values, each possibly empty depending on the driver and the matrix."
  linalg_lstsq.out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  linalg_matmul:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Matmul (linalg)
    description: "Multiply vectors, matrices or batches of matrices, broadcasting the batch dimensions; this is an alias of matmul."
  linalg_matmul.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  linalg_vecdot:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Vector Dot (linalg)
    description: "Sum the products of conjugated x and y along dim, the last by default, giving a dot product for every pair of vectors after broadcasting."
  linalg_vecdot.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  linalg_matrix_exp:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: Matrix Exponential (linalg)
    description: "Compute the exponential of each square matrix, the sum of the series I + A + A^2/2! and so on, rather than exponentiating its elements."
  _linalg_slogdet:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It is internal.
  _linalg_slogdet.sign:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It is internal.
  linalg_slogdet:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: Sign and Log Determinant (linalg)
    description: "Return the sign of a square matrix's determinant (its unit phase if complex) and the natural log of its magnitude, giving 0 and -inf for a singular matrix."
  linalg_slogdet.out:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It writes to an argument.
  slogdet:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: Slogdet
    description: "Return the sign of each square matrix's determinant and the natural log of its absolute value, 0 and -inf when the determinant is zero; an alias of linalg_slogdet."
  slogdet.out:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It writes to an argument.
  logdet:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: Log Determinant
    description: "Take the natural logarithm of a square matrix's determinant, giving -inf if it is zero and NaN if a real matrix's determinant is negative."
  linalg_eig:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: Eigendecomposition
    description: "Compute the eigenvalues and unit-length right eigenvectors (as columns) of a general square matrix, always with complex dtype and in no guaranteed order."
  linalg_eig.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  _linalg_eigvals:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It is internal.
  linalg_eigvals:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: Eigenvalues
    description: "Compute just the eigenvalues of a general square matrix, always with complex dtype and in no guaranteed order."
  linalg_eigvals.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  _linalg_eigh:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It is internal.
  _linalg_eigh.eigenvalues:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It is internal.
  linalg_eigh:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: Eigendecomposition (Hermitian)
    description: "Compute the ascending real eigenvalues and orthonormal eigenvectors (as columns) of a symmetric or Hermitian matrix, reading only the triangle that UPLO names."
  linalg_eigh.eigvals:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  linalg_eigvalsh:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: Eigenvalues (Hermitian)
    description: "Compute just the real eigenvalues of a symmetric or Hermitian matrix in ascending order, reading only the triangle that UPLO names."
  linalg_eigvalsh.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  linalg_householder_product:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: Householder Product
    description: "Multiply out the Householder reflectors stored below the diagonal of input with scale factors tau, as geqrf packs them, into a matrix Q with orthonormal columns."
  linalg_householder_product.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  linalg_inv_ex:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: Matrix Inverse (With Info)
    description: "Invert a square matrix and also return an info code that is nonzero if it is singular, which raises an error only when check_errors is true."
  linalg_inv_ex.inverse:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  linalg_inv:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: Matrix Inverse (linalg)
    description: "Compute the inverse of a square matrix or of every matrix in a batch, raising an error if one is singular."
  linalg_inv.out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  inverse:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: Matrix Inverse
    description: "Invert a square matrix or each one in a batch, raising an error if any is singular; this is an alias of linalg_inv."
  inverse.out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  inner:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Inner Product
    description: "Sum products over the last dimension of both tensors, without conjugation, for every combination of their leading indices; a zero-dimensional operand simply multiplies the other."
  inner.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  outer:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Outer Product
    description: "Form the matrix whose entry (i, j) is element i of the first vector times element j of the second."
  outer.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  ger:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Ger
    description: "Form the matrix of all pairwise products of two vectors, with one row for each element of self; this is an alias of outer."
  ger.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  linalg_norm:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Norm (linalg)
    description: "Compute a vector norm over one dimension or a matrix norm over two, of numeric order ord; with neither ord nor dim, take the 2-norm of all elements."
  linalg_norm.ord_str:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: "Norm (linalg, Named Order)"
    description: "Compute the Frobenius ('fro') or nuclear ('nuc') matrix norm over the two dimensions in dim, which may be omitted for a 2D input."
  linalg_norm.out:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It writes to an argument.
  linalg_norm.ord_str_out:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It writes to an argument.
  linalg_vector_norm:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Vector Norm
    description: "Compute the vector norm of order ord, Euclidean by default, treating the chosen dimensions, or the whole tensor if none are given, as one flat vector."
  linalg_vector_norm.out:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It writes to an argument.
  linalg_matrix_norm:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Matrix Norm (Numeric Order)
    description: "Compute a matrix norm over two dimensions: the largest absolute column sum for ord 1, row sum for inf or singular value for 2, and the smallest for their negatives."
  linalg_matrix_norm.out:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It writes to an argument.
  linalg_matrix_norm.str_ord:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    displayName: Matrix Norm (Named Order)
    description: "Compute the Frobenius norm ('fro', the default) or the sum of singular values ('nuc') of the matrices spanned by two dimensions."
  linalg_matrix_norm.str_ord_out:
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
    enabled: false
    reason: It writes to an argument.
  _linalg_svd:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It is internal.
  _linalg_svd.U:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It is internal.
  linalg_svd:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: SVD (linalg)
    description: "Decompose a matrix into left singular vectors U, descending singular values S and conjugate-transposed right singular vectors Vh, with U and Vh square unless full_matrices is false."
  linalg_svd.U:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  linalg_svdvals:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: Singular Values
    description: "Compute only the singular values of a matrix or batch of matrices, ordered from largest to smallest."
  linalg_svdvals.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  linalg_cond:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: Condition Number
    description: "Compute a matrix's condition number in the norm of numeric order p, by default the ratio of its largest singular value to its smallest."
  linalg_cond.out:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It writes to an argument.
  linalg_cond.p_str:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: Condition Number (Named Norm)
    description: "Multiply the norm of a square matrix by the norm of its inverse, using the Frobenius norm for 'fro' or the nuclear norm for 'nuc'."
  linalg_cond.p_str_out:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It writes to an argument.
  linalg_pinv.atol_rtol_tensor:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: "Pseudoinverse (linalg, Tensor Atol, Rtol)"
    description: "Compute the Moore-Penrose pseudoinverse, keeping only singular values above both atol and rtol times the largest one, with optional tensor tolerances that can vary across a batch."
  linalg_pinv.atol_rtol_tensor_out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  linalg_pinv.atol_rtol_float:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: Pseudoinverse (linalg)
    description: "Compute the Moore-Penrose pseudoinverse, keeping only singular values above both atol and rtol times the largest one, with the tolerances given as optional numbers."
  linalg_pinv.atol_rtol_float_out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  linalg_pinv:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: "Pseudoinverse (linalg, Rcond)"
    description: "Compute the Moore-Penrose pseudoinverse, treating singular values no greater than the number rcond times the largest one as zero."
  linalg_pinv.rcond_tensor:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: "Pseudoinverse (linalg, Tensor Rcond)"
    description: "Compute the Moore-Penrose pseudoinverse, dropping singular values no greater than rcond times the largest one, where rcond is a tensor that can vary across a batch."
  linalg_pinv.out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  linalg_pinv.out_rcond_tensor:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  _linalg_solve_ex:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It is internal.
  _linalg_solve_ex.result:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It is internal.
  linalg_solve_ex:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: Solve Linear System (With Info)
    description: "Solve a square linear system and also return an info code that is nonzero if A is singular, which raises an error only when check_errors is true."
  linalg_solve_ex.out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  linalg_solve:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: Solve Linear System
    description: "Solve A @ X = B for an invertible square matrix A, or X @ A = B when left is false, raising an error if A is singular."
  linalg_solve.out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  _spsolve:
    namespace: PyTorch::Sparse::Math
    enabled: false
    reason: It is internal.
  linalg_tensorinv:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: Tensor Inverse
    description: "Invert a tensor viewed as a square matrix whose rows span its first ind dimensions and whose columns span the rest, returning a shape with those two groups swapped."
  linalg_tensorinv.out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  linalg_tensorsolve:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    displayName: Tensor Solve
    description: "Find the tensor X whose full contraction with the trailing dimensions of self equals other, first moving any dimensions of self listed in dims to the end."
  linalg_tensorsolve.out:
    namespace: PyTorch::LinearAlgebra::SolversAndInverses
    enabled: false
    reason: It writes to an argument.
  linalg_qr:
    namespace: PyTorch::LinearAlgebra::Decompositions
    displayName: QR Decomposition (linalg)
    description: "Factor a matrix into Q with orthonormal columns and upper-triangular R; mode 'reduced' gives thin factors, 'complete' a square Q, and 'r' leaves Q empty."
  linalg_qr.out:
    namespace: PyTorch::LinearAlgebra::Decompositions
    enabled: false
    reason: It writes to an argument.
  linalg_matrix_power:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: Matrix Power (linalg)
    description: "Raise a square matrix to the integer power n by matrix multiplication, giving the identity for 0 and powers of the inverse for negative n."
  linalg_matrix_power.out:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It writes to an argument.
  linalg_matrix_rank.atol_rtol_tensor:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: "Matrix Rank (Tensor Atol, Rtol)"
    description: "Count the singular values above both atol and rtol times the largest one, with optional tensor tolerances that can differ for each matrix in a batch."
  linalg_matrix_rank.atol_rtol_tensor_out:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It writes to an argument.
  linalg_matrix_rank.atol_rtol_float:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: Matrix Rank
    description: "Count the singular values above both atol and rtol times the largest one, with tolerances as numbers; if neither is given, rtol is machine epsilon times the longer side."
  linalg_matrix_rank.atol_rtol_float_out:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It writes to an argument.
  linalg_matrix_rank:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: Matrix Rank (Tol)
    description: "Count the singular values of a matrix that exceed the absolute threshold tol, using eigenvalue magnitudes instead when hermitian is true."
  linalg_matrix_rank.out:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It writes to an argument.
  linalg_matrix_rank.tol_tensor:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    displayName: Matrix Rank (Tensor Tol)
    description: "Count the singular values that exceed an absolute threshold given as the tensor tol, which can differ for each matrix in a batch."
  linalg_matrix_rank.out_tol_tensor:
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
    enabled: false
    reason: It writes to an argument.
  linalg_multi_dot:
    namespace: PyTorch::LinearAlgebra::Products
    displayName: Multi Dot
    description: "Multiply a chain of two or more matrices using the cheapest grouping of products, allowing the first and last to be vectors."
  linalg_multi_dot.out:
    namespace: PyTorch::LinearAlgebra::Products
    enabled: false
    reason: It writes to an argument.
  nested_to_padded_tensor:
    namespace: PyTorch::NestedTensors
    displayName: Nested to Padded Tensor
    description: "Convert a nested tensor to a regular one by filling out its shorter components with the padding value, optionally to a larger output_size."
  _test_serialization_subcmul:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  _test_parallel_materialize:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  _test_optional_intlist:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  _test_optional_filled_intlist:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  _test_optional_floatlist:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  _test_string_default:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  _test_ambiguous_defaults.a:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  _test_ambiguous_defaults.b:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  _test_warn_in_autograd:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  _test_autograd_multiple_dispatch.fullcoverage:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  _test_autograd_multiple_dispatch.ntonly:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  _test_autograd_multiple_dispatch_view:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  _test_autograd_multiple_dispatch_view_copy:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  segment_reduce:
    namespace: PyTorch::Reduction
    displayName: Segment Reduce
    description: "Reduce consecutive runs along axis by sum, mean, max, min or prod, with the runs defined by lengths or offsets; the indices argument is not supported."
  _segment_reduce_backward:
    namespace: PyTorch::Reduction
    enabled: false
    reason: It is a backward kernel.
  pad_sequence:
    namespace: PyTorch::Recurrent
    displayName: Pad Sequence
    description: "Pad tensors along their first dimension to the longest length, on the right by default, and stack them as (time, batch, ...) or, with batch_first, (batch, time, ...)."
  flatten_dense_tensors:
    namespace: PyTorch::Shape::Reshaping
    displayName: Flatten Dense Tensors
    description: Flatten every dense tensor in a list and join them end to end in a single 1D tensor.
  unflatten_dense_tensors:
    namespace: PyTorch::Shape::Reshaping
    displayName: Unflatten Dense Tensors
    description: "Cut the 1-D tensor flat into consecutive pieces shaped like the given tensors, reversing flatten_dense_tensors without copying data."
  _nested_tensor_from_tensor_list:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _fw_primal_copy:
    namespace: PyTorch::Internal::AutogradAndTracing
    enabled: false
    reason: It is internal.
  _make_dual_copy:
    namespace: PyTorch::Internal::AutogradAndTracing
    enabled: false
    reason: It is internal.
  view_as_real_copy:
    namespace: PyTorch::Math::Complex
    displayName: View as Real Copy
    description: "Copy a complex tensor into a new real one, storing each real and imaginary part side by side in an added last dimension."
  view_as_complex_copy:
    namespace: PyTorch::Math::Complex
    displayName: View as Complex Copy
    description: "Copy (real, imaginary) pairs from a last dimension of size 2 and stride 1 into a new complex tensor without that dimension."
  _conj_copy:
    namespace: PyTorch::Math::Complex
    enabled: false
    reason: It is internal.
  _neg_view_copy:
    namespace: PyTorch::Math::Complex
    enabled: false
    reason: It is internal.
  as_strided_copy:
    namespace: PyTorch::Shape::Reshaping
    displayName: As Strided (Copy)
    description: "Read the elements that size, stride and storage_offset address in the tensor's storage into a new tensor instead of a view."
  _sparse_broadcast_to_copy:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is internal.
  diagonal_copy:
    namespace: PyTorch::LinearAlgebra::StructuredMatrices
    displayName: Diagonal (Copy)
    description: Extract the diagonal at offset across dim1 and dim2 into the last dimension of a new tensor instead of a view.
  expand_copy:
    namespace: PyTorch::Shape::BroadcastAndRepeat
    displayName: Expand (Copy)
    description: "Broadcast a tensor to the given size and write the repeated values into new memory, where expand would return a view."
  permute_copy:
    namespace: PyTorch::Shape::Reordering
    displayName: Permute (Copy)
    description: "Reorder the dimensions as listed in dims, returning a new tensor instead of a view of the input."
  _reshape_alias_copy:
    namespace: PyTorch::Shape::Reshaping
    enabled: false
    reason: It is internal.
  select_copy.int:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Select (Copy)
    description: Copy the slice at one index along a dimension into a new tensor that lacks that dimension.
  detach_copy:
    namespace: PyTorch::Training::Autograd
    displayName: Detach (Copy)
    description: "Copy the input's values into fresh storage; unlike with detach, the result still requires gradients if the input does, and backpropagating through it raises an error."
  slice_copy.Tensor:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Slice (Copy)
    description: "Copy the entries along one dimension from start up to but excluding end, at a positive step, into a new tensor instead of a view."
  split_copy.Tensor:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Split Copy
    description: "Cut the tensor along dim into pieces of length split_size, the last possibly shorter, and return copies instead of views."
  split_copy.Tensor_out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It writes to an argument.
  split_with_sizes_copy:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Split With Sizes Copy
    description: "Cut the tensor along dim into consecutive pieces with the listed lengths, each copied into memory of its own."
  split_with_sizes_copy.out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It writes to an argument.
  squeeze_copy:
    namespace: PyTorch::Shape::Reshaping
    displayName: Squeeze Copy
    description: Copy the tensor into new memory with all of its size-1 dimensions removed.
  squeeze_copy.dim:
    namespace: PyTorch::Shape::Reshaping
    displayName: Squeeze Copy (Dim)
    description: "Copy the tensor into new memory, dropping the one dimension dim if it has size 1."
  squeeze_copy.dims:
    namespace: PyTorch::Shape::Reshaping
    displayName: Squeeze Copy (Dims)
    description: "Copy the tensor into new memory, dropping each of the listed dimensions that has size 1."
  t_copy:
    namespace: PyTorch::Shape::Reordering
    displayName: Transpose 2D Copy
    description: "Copy a matrix into new memory with rows and columns exchanged, or copy a 0-D or 1-D tensor unchanged."
  transpose_copy.int:
    namespace: PyTorch::Shape::Reordering
    displayName: Transpose Copy
    description: Exchange dimensions dim0 and dim1 and return the result in new memory instead of as a view.
  unsqueeze_copy:
    namespace: PyTorch::Shape::Reshaping
    displayName: Unsqueeze Copy
    description: Copy the tensor into new memory with an extra dimension of size 1 at position dim.
  _indices_copy:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is internal.
  _values_copy:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: It is internal.
  indices_copy:
    namespace: PyTorch::Sparse::Structure
    enabled: false
    reason: "It has no kernel for sparse tensors on CPU or CUDA and rejects dense ones, so a direct call always throws."
  values_copy:
    namespace: PyTorch::Sparse::Structure
    displayName: Sparse Values Copy
    description: "Copy the stored entries of a compressed sparse tensor, such as CSR, into a new dense tensor; COO input is not supported."
  crow_indices_copy:
    namespace: PyTorch::Sparse::Structure
    displayName: Compressed Row Indices (Copy)
    description: "Copy out the compressed row indices of a sparse CSR or BSR tensor, the offsets that delimit each row's stored entries."
  col_indices_copy:
    namespace: PyTorch::Sparse::Structure
    displayName: Column Indices (Copy)
    description: "Copy out the column index of each stored element of a sparse CSR tensor, or of each stored block of a BSR tensor."
  ccol_indices_copy:
    namespace: PyTorch::Sparse::Structure
    displayName: Compressed Column Indices (Copy)
    description: "Copy out the compressed column indices of a sparse CSC or BSC tensor, the offsets at which each column's stored entries start and end."
  row_indices_copy:
    namespace: PyTorch::Sparse::Structure
    displayName: Row Indices (Copy)
    description: Copy out the row index of each stored element or block of a sparse CSC or BSC tensor.
  unbind_copy.int:
    namespace: PyTorch::Shape::JoinAndSplit
    displayName: Unbind Copy
    description: "Return a separate copy of every slice along dim, with that dimension removed from each."
  unbind_copy.int_out:
    namespace: PyTorch::Shape::JoinAndSplit
    enabled: false
    reason: It writes to an argument.
  view_copy:
    namespace: PyTorch::Shape::Reshaping
    displayName: View Copy
    description: "Copy the elements in row-major order into a new tensor of the given size, even when the strides would rule out a view."
  view_copy.dtype:
    namespace: PyTorch::Shape::Reshaping
    displayName: View Copy (Dtype)
    description: "Copy the tensor's raw bytes and read them as dtype without converting values, resizing the last dimension when the element sizes differ."
  unfold_copy:
    namespace: PyTorch::Indexing::SelectAndGather
    displayName: Unfold Copy
    description: "Copy sliding windows of length size, taken step apart along dimension, into a new tensor whose added last dimension runs through each window."
  alias_copy:
    namespace: PyTorch::Tensor::CopyAndStorage
    displayName: Alias (Copy)
    description: "Return the input's values unchanged in fresh storage, where alias would return a view of the same memory."
  to_padded_tensor:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is only a method.
  _jagged_to_padded_dense_forward:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _padded_dense_to_jagged_forward:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_from_padded_tensor:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _nested_tensor_softmax_with_shape:
    namespace: PyTorch::NestedTensors
    enabled: false
    reason: It is internal.
  _safe_softmax:
    namespace: PyTorch::Activation
    enabled: false
    reason: It is internal.
  _transformer_encoder_layer_fwd:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is internal.
  _native_multi_head_attention:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is internal.
  scaled_dot_product_attention:
    namespace: PyTorch::Attention
    displayName: Scaled Dot-Product Attention
    description: "Weight the values by the softmax of scaled query-key dot products, with optional masking, causality and dropout; the scale defaults to one over the square root of the query's last size."
  _fused_sdp_choice:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is internal.
  _scaled_dot_product_attention_math:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is internal.
  _scaled_dot_product_attention_math_for_mps:
    namespace: PyTorch::Backends::MPS
    enabled: false
    reason: Only Apple's MPS back end runs it.
  _scaled_dot_product_flash_attention:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is internal.
  _scaled_dot_product_flash_attention_for_cpu:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is internal.
  _scaled_dot_product_fused_attention_overrideable:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is internal.
  _scaled_dot_product_flash_attention_backward:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is a backward kernel.
  _scaled_dot_product_flash_attention_for_cpu_backward:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is a backward kernel.
  _scaled_dot_product_fused_attention_overrideable_backward:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is a backward kernel.
  _scaled_dot_product_efficient_attention:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is internal.
  _scaled_dot_product_efficient_attention_backward:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is a backward kernel.
  _scaled_dot_product_cudnn_attention:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  _scaled_dot_product_cudnn_attention_backward:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  _flash_attention_forward:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is internal.
  _flash_attention_backward:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is a backward kernel.
  _efficient_attention_forward:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is internal.
  _efficient_attention_backward:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is a backward kernel.
  _cudnn_attention_forward:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  _cudnn_attention_backward:
    namespace: PyTorch::Backends::cuDNN
    enabled: false
    reason: Only NVIDIA's cuDNN back end runs it.
  _triton_scaled_dot_attention:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is internal.
  _fill_mem_eff_dropout_mask_:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is internal.
  _triton_multi_head_attention:
    namespace: PyTorch::Attention
    enabled: false
    reason: It is internal.
  special_airy_ai:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Airy Ai
    description: "Evaluate Ai, the Airy function of the first kind, which oscillates for negative inputs and decays for positive ones, at each element."
  special_airy_ai.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_bessel_j0:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Bessel J0
    description: "Evaluate J0, the order-zero Bessel function of the first kind, at each element of the input."
  special_bessel_j0.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_bessel_j1:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Bessel J1
    description: "Evaluate J1, the order-one Bessel function of the first kind, an odd function that vanishes at zero, at each element."
  special_bessel_j1.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_bessel_y0:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Bessel Y0
    description: "Evaluate Y0, the order-zero Bessel function of the second kind, at each element, giving -inf at zero and NaN for negative inputs."
  special_bessel_y0.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_bessel_y1:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Bessel Y1
    description: "Evaluate Y1, the order-one Bessel function of the second kind, at each element; it falls to -inf at zero and is NaN below it."
  special_bessel_y1.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_chebyshev_polynomial_t:
    namespace: PyTorch::Math::Polynomials
    displayName: Chebyshev Polynomial T
    description: "Evaluate the first-kind Chebyshev polynomial T_n(x), equal to cos(n * acos(x)) on [-1, 1], broadcasting a tensor of points x against a tensor of degrees n."
  special_chebyshev_polynomial_t.x_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Chebyshev Polynomial T (Scalar X)
    description: "Evaluate first-kind Chebyshev polynomials at the single point x, one for each degree in the tensor n."
  special_chebyshev_polynomial_t.n_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Chebyshev Polynomial T (Scalar N)
    description: "Evaluate one first-kind Chebyshev polynomial, whose degree is the number n, at every element of x."
  special_chebyshev_polynomial_t.out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_chebyshev_polynomial_t.x_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_chebyshev_polynomial_t.n_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_chebyshev_polynomial_u:
    namespace: PyTorch::Math::Polynomials
    displayName: Chebyshev Polynomial U
    description: "Evaluate the second-kind Chebyshev polynomial U_n(x), from the family that starts with 1 and 2x, pairing points and degrees from two broadcast tensors."
  special_chebyshev_polynomial_u.x_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Chebyshev Polynomial U (Scalar X)
    description: "Compute the second-kind Chebyshev value U_n(x) for each degree in the tensor n, holding the number x fixed."
  special_chebyshev_polynomial_u.n_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Chebyshev Polynomial U (Scalar N)
    description: "Pass each element of x through the second-kind Chebyshev polynomial of one fixed degree n, giving zeros for a degree of -1 or lower."
  special_chebyshev_polynomial_u.out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_chebyshev_polynomial_u.x_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_chebyshev_polynomial_u.n_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_chebyshev_polynomial_v:
    namespace: PyTorch::Math::Polynomials
    displayName: Chebyshev Polynomial V
    description: "Evaluate the third-kind Chebyshev polynomial V_n(x), whose degree-one member is 2x - 1, with both the points and the degrees given as tensors."
  special_chebyshev_polynomial_v.x_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Chebyshev Polynomial V (Scalar X)
    description: "Tabulate third-kind Chebyshev polynomials at one scalar point x, returning a tensor shaped like the degrees n."
  special_chebyshev_polynomial_v.n_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Chebyshev Polynomial V (Scalar N)
    description: "Evaluate the third-kind Chebyshev polynomial across the tensor x, using the same scalar degree n for every element."
  special_chebyshev_polynomial_v.out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_chebyshev_polynomial_v.x_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_chebyshev_polynomial_v.n_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_chebyshev_polynomial_w:
    namespace: PyTorch::Math::Polynomials
    displayName: Chebyshev Polynomial W
    description: "Evaluate the fourth-kind Chebyshev polynomial W_n(x), whose degree-one member is 2x + 1, elementwise over broadcast tensors of points and degrees."
  special_chebyshev_polynomial_w.x_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Chebyshev Polynomial W (Scalar X)
    description: Compute the fourth-kind Chebyshev value W_n(x) at a single number x for every degree listed in the tensor n.
  special_chebyshev_polynomial_w.n_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Chebyshev Polynomial W (Scalar N)
    description: "Apply the fourth-kind Chebyshev polynomial of scalar degree n to each element of x, dropping any fractional part of the degree."
  special_chebyshev_polynomial_w.out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_chebyshev_polynomial_w.x_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_chebyshev_polynomial_w.n_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_hermite_polynomial_h:
    namespace: PyTorch::Math::Polynomials
    displayName: Hermite Polynomial H
    description: "Evaluate the physicists' Hermite polynomial H_n(x), from the family 1, 2x, 4x^2 - 2 and so on, over broadcast tensors of points and degrees."
  special_hermite_polynomial_h.x_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Hermite Polynomial H (Scalar X)
    description: Compute the physicists' Hermite value H_n(x) at one number x for each degree held in the tensor n.
  special_hermite_polynomial_h.n_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Hermite Polynomial H (Scalar N)
    description: "Apply a single physicists' Hermite polynomial, chosen by the scalar degree n, to every element of x."
  special_hermite_polynomial_h.out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_hermite_polynomial_h.x_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_hermite_polynomial_h.n_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_hermite_polynomial_he:
    namespace: PyTorch::Math::Polynomials
    displayName: Hermite Polynomial He
    description: "Evaluate the probabilists' Hermite polynomial He_n(x), from the family 1, x, x^2 - 1 and so on, taking points and degrees as tensors that broadcast together."
  special_hermite_polynomial_he.x_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Hermite Polynomial He (Scalar X)
    description: "Tabulate probabilists' Hermite polynomials at the scalar point x, with one result per degree in the tensor n."
  special_hermite_polynomial_he.n_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Hermite Polynomial He (Scalar N)
    description: Evaluate the probabilists' Hermite polynomial of one fixed degree n at all the points in the tensor x.
  special_hermite_polynomial_he.out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_hermite_polynomial_he.x_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_hermite_polynomial_he.n_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_laguerre_polynomial_l:
    namespace: PyTorch::Math::Polynomials
    displayName: Laguerre Polynomial L
    description: "Evaluate the Laguerre polynomial L_n(x), from the family that starts with 1 and 1 - x, broadcasting a tensor of points against a tensor of degrees."
  special_laguerre_polynomial_l.x_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Laguerre Polynomial L (Scalar X)
    description: "Evaluate Laguerre polynomials at a fixed number x, taking the degree of each result from the tensor n."
  special_laguerre_polynomial_l.n_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Laguerre Polynomial L (Scalar N)
    description: Pass every element of x through the one Laguerre polynomial whose degree is the number n.
  special_laguerre_polynomial_l.out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_laguerre_polynomial_l.x_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_laguerre_polynomial_l.n_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_legendre_polynomial_p:
    namespace: PyTorch::Math::Polynomials
    displayName: Legendre Polynomial P
    description: "Evaluate the Legendre polynomial P_n(x), from the family orthogonal on [-1, 1] with unit weight, elementwise over tensors of points x and degrees n."
  special_legendre_polynomial_p.x_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Legendre Polynomial P (Scalar X)
    description: "Compute the Legendre value P_n(x) for every degree in the tensor n, all at the same scalar point x."
  special_legendre_polynomial_p.n_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Legendre Polynomial P (Scalar N)
    description: Evaluate the Legendre polynomial of a single scalar degree n at each point in the tensor x.
  special_legendre_polynomial_p.out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_legendre_polynomial_p.x_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_legendre_polynomial_p.n_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_modified_bessel_i0:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Modified Bessel I0
    description: "Evaluate I0, the order-zero modified Bessel function of the first kind, at each element, using a separate kernel from i0 that has no gradient."
  special_modified_bessel_i0.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_modified_bessel_i1:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Modified Bessel I1
    description: "Evaluate I1, the order-one modified Bessel function of the first kind, at each element, matching special_i1 in value but without a gradient."
  special_modified_bessel_i1.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_modified_bessel_k0:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Modified Bessel K0
    description: "Evaluate K0, the order-zero modified Bessel function of the second kind, at each element, giving inf at zero and NaN for negative inputs."
  special_modified_bessel_k0.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_modified_bessel_k1:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Modified Bessel K1
    description: "Evaluate K1, the order-one modified Bessel function of the second kind, at each element; it diverges at zero and is NaN below it."
  special_modified_bessel_k1.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_scaled_modified_bessel_k0:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Scaled Modified Bessel K0
    description: "Compute exp(x) * K0(x) for each element, scaling the order-zero modified Bessel function of the second kind so that large inputs do not underflow."
  special_scaled_modified_bessel_k0.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_scaled_modified_bessel_k1:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Scaled Modified Bessel K1
    description: "Compute exp(x) * K1(x) for each element, the order-one modified Bessel function of the second kind with its exponential decay removed."
  special_scaled_modified_bessel_k1.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  special_shifted_chebyshev_polynomial_t:
    namespace: PyTorch::Math::Polynomials
    displayName: Shifted Chebyshev Polynomial T
    description: "Evaluate T_n(2x - 1), the first-kind Chebyshev polynomial moved onto [0, 1], over broadcast tensors of points x and degrees n."
  special_shifted_chebyshev_polynomial_t.x_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Shifted Chebyshev Polynomial T (Scalar X)
    description: Compute the shifted first-kind Chebyshev value T_n(2x - 1) at one number x for each degree in the tensor n.
  special_shifted_chebyshev_polynomial_t.n_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Shifted Chebyshev Polynomial T (Scalar N)
    description: Map each element of x to 2x - 1 and apply the first-kind Chebyshev polynomial of scalar degree n.
  special_shifted_chebyshev_polynomial_t.out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_shifted_chebyshev_polynomial_t.x_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_shifted_chebyshev_polynomial_t.n_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_shifted_chebyshev_polynomial_u:
    namespace: PyTorch::Math::Polynomials
    displayName: Shifted Chebyshev Polynomial U
    description: "Evaluate U_n(2x - 1), the second-kind Chebyshev polynomial rescaled to the unit interval, with both x and the degree n given as tensors."
  special_shifted_chebyshev_polynomial_u.x_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Shifted Chebyshev Polynomial U (Scalar X)
    description: "Tabulate second-kind Chebyshev polynomials at the single point 2x - 1, taking their degrees from the tensor n."
  special_shifted_chebyshev_polynomial_u.n_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Shifted Chebyshev Polynomial U (Scalar N)
    description: "Apply the shifted second-kind Chebyshev polynomial U_n(2x - 1) to the whole tensor x, using one fixed degree n."
  special_shifted_chebyshev_polynomial_u.out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_shifted_chebyshev_polynomial_u.x_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_shifted_chebyshev_polynomial_u.n_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_shifted_chebyshev_polynomial_v:
    namespace: PyTorch::Math::Polynomials
    displayName: Shifted Chebyshev Polynomial V
    description: "Evaluate V_n(2x - 1), the shifted third-kind Chebyshev polynomial whose degree-one member is 4x - 3, pairing points and degrees from two broadcast tensors."
  special_shifted_chebyshev_polynomial_v.x_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Shifted Chebyshev Polynomial V (Scalar X)
    description: Hold the number x fixed and compute the shifted third-kind Chebyshev value V_n(2x - 1) for each degree in the tensor n.
  special_shifted_chebyshev_polynomial_v.n_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Shifted Chebyshev Polynomial V (Scalar N)
    description: "Evaluate one third-kind Chebyshev polynomial, of scalar degree n, at 2x - 1 for every element of x."
  special_shifted_chebyshev_polynomial_v.out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_shifted_chebyshev_polynomial_v.x_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_shifted_chebyshev_polynomial_v.n_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_shifted_chebyshev_polynomial_w:
    namespace: PyTorch::Math::Polynomials
    displayName: Shifted Chebyshev Polynomial W
    description: "Evaluate W_n(2x - 1), the shifted fourth-kind Chebyshev polynomial whose degree-one member is 4x - 1, elementwise over tensors of points and degrees."
  special_shifted_chebyshev_polynomial_w.x_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Shifted Chebyshev Polynomial W (Scalar X)
    description: "Evaluate fourth-kind Chebyshev polynomials at 2x - 1 for a scalar x, returning a tensor shaped like the degrees n."
  special_shifted_chebyshev_polynomial_w.n_scalar:
    namespace: PyTorch::Math::Polynomials
    displayName: Shifted Chebyshev Polynomial W (Scalar N)
    description: "Pass each element of x through the shifted fourth-kind Chebyshev polynomial W_n(2x - 1), with the degree n given as one number."
  special_shifted_chebyshev_polynomial_w.out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_shifted_chebyshev_polynomial_w.x_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_shifted_chebyshev_polynomial_w.n_scalar_out:
    namespace: PyTorch::Math::Polynomials
    enabled: false
    reason: It writes to an argument.
  special_spherical_bessel_j0:
    namespace: PyTorch::Math::SpecialFunctions
    displayName: Spherical Bessel J0
    description: "Compute sin(x) / x for each element, the order-zero spherical Bessel function of the first kind, which equals 1 at zero."
  special_spherical_bessel_j0.out:
    namespace: PyTorch::Math::SpecialFunctions
    enabled: false
    reason: It writes to an argument.
  _foobar:
    namespace: PyTorch::Internal::TestsAndDebugging
    enabled: false
    reason: It is internal.
  _fused_adam_:
    namespace: PyTorch::Training::Optimizers
    enabled: false
    reason: It is internal.
  _fused_adam_.tensor_lr:
    namespace: PyTorch::Training::Optimizers
    enabled: false
    reason: It is internal.
  _fused_adamw_:
    namespace: PyTorch::Training::Optimizers
    enabled: false
    reason: It is internal.
  _fused_adamw_.tensor_lr:
    namespace: PyTorch::Training::Optimizers
    enabled: false
    reason: It is internal.
  _fused_sgd_:
    namespace: PyTorch::Training::Optimizers
    enabled: false
    reason: It is internal.
  _fused_sgd_.tensor_lr:
    namespace: PyTorch::Training::Optimizers
    enabled: false
    reason: It is internal.
  _fused_adagrad_:
    namespace: PyTorch::Training::Optimizers
    enabled: false
    reason: It is internal.
  _fused_adagrad_.tensor_lr:
    namespace: PyTorch::Training::Optimizers
    enabled: false
    reason: It is internal.
  _propagate_xla_data:
    namespace: PyTorch::Internal::AutogradAndTracing
    enabled: false
    reason: It is internal.
  numel:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Tensor::Properties
  dim:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Tensor::Properties
  get_device:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Tensor::Properties
  storage_offset:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Tensor::Properties
  is_contiguous:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Tensor::Properties
  is_contiguous.memory_format:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Tensor::Properties
  _use_miopen_ctc_loss:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Backends::MIOpen
  _use_miopen_ctc_loss.Tensor:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Backends::MIOpen
  miopen_ctc_loss:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Backends::MIOpen
  miopen_ctc_loss.Tensor:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Backends::MIOpen
  _philox_key_split:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Random::Engines
  _philox_key_fold_in:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Random::Engines
  _philox_normal_:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Random::Engines
  _philox_uniform_:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Random::Engines
  _foreach_powsum.Scalar:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::TensorLists
  _foreach_clone:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::TensorLists
  _upsample_lanczos2d_aa.vec:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Interpolation
  _upsample_lanczos2d_aa.out:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Interpolation
  _upsample_lanczos2d_aa:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Interpolation
  _upsample_lanczos2d_aa_backward.grad_input:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Interpolation
  _upsample_lanczos2d_aa_backward:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Interpolation
  linalg__powsum:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::LinearAlgebra::NormsAndDistances
  _scaled_dot_product_flash_attention.quantized:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Attention
  _flash_attention_forward_no_dropout_inplace:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Attention
  _flash_attention_forward.quantized:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Attention
  _philox_key_fold_in.Tensor:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Random::Engines
  _scaled_grouped_mm_v2.out:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::Quantization::Kernels
  _foreach_mm:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::TensorLists
  linalg_matrix_sqrth:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::LinearAlgebra::MatrixFunctions
  linalg_polar:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::LinearAlgebra::Decompositions
  linalg_polar.out:
    enabled: false
    reason: libtorch 2.10.0 does not have it.
    namespace: PyTorch::LinearAlgebra::Decompositions
  _philox_randint_:
    enabled: false
    reason: libtorch 2.10.0 and 2.14.1 do not have it.
    namespace: PyTorch::Random::Engines
  _scaled_addmm:
    enabled: false
    reason: libtorch 2.10.0 and 2.14.1 do not have it.
    namespace: PyTorch::Quantization::Kernels
  _scaled_addmm_:
    enabled: false
    reason: libtorch 2.10.0 and 2.14.1 do not have it.
    namespace: PyTorch::Quantization::Kernels
  _scaled_addmm.out:
    enabled: false
    reason: libtorch 2.10.0 and 2.14.1 do not have it.
    namespace: PyTorch::Quantization::Kernels
  _cudnn_attention_forward_no_dropout_inplace:
    enabled: false
    reason: libtorch 2.10.0 and 2.14.1 do not have it.
    namespace: PyTorch::Backends::cuDNN

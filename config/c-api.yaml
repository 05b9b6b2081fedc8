# Where tch-rs's C interface departs from the rules in docs/c-api.md. Tora follows it, so that its callers link.
version: 1

# These keep a Scalar that has a default, except in their out variants.
keep_scalars: [arange, baddbmm]

# These take their dtype, layout, device and pinning from the input.
drop_options: [zeros_like, ones_like, empty_like, full_like, rand_like, randn_like, randint_like]

# Groups under another name, since the overload scatter.reduce takes theirs.
groups:
  scatter_reduce: _scatter_reduce
  scatter_reduce_: _scatter_reduce_

# Operations with a fixed symbol.
symbols:
  clone.out: atg_clone
  clone: atg_clone_default
  to.dtype_layout: atg_to_dtype_layout

# Operations that tch-rs leaves out, though its conventions cover them. Tora wraps them, as additions. A base name stands
# for all its overloads, and with a dot for the unnamed one alone. A star stands for any text.
excluded: [
  "*_forward", "_amp_foreach_*", "_foreach_*", "_fused_ada*", "_fused_sgd*", "_nested_tensor_*", "_thnn_*", "fbgemm_*",
  "sym_*", "thnn_*", _assert_async, _backward, _cummax_helper, _cummin_helper, _sparse_semi_structured_addmm,
  _validate_sparse_coo_tensor_args, arange.out, arange.start_out, bernoulli.out, bernoulli.Tensor_out,
  bernoulli.float_out, clone., copy, copy_, gradient, linalg_matrix_norm, linalg_vector_norm, multi_margin_loss, normal,
  retain_grad, size, stride]

# Methods of at::Tensor that are no operators. `takes` is the type of the first parameter in the headers.
methods:
  atg_to:
    schema: to(Tensor self, Device device) -> Tensor
    takes: TensorOptions
  atg_grad:
    schema: grad(Tensor self) -> Tensor
  atg_set_requires_grad:
    schema: set_requires_grad(Tensor self, bool r) -> Tensor
    takes: bool
  atg_totype:
    schema: toType(Tensor self, ScalarType scalar_type) -> Tensor
    takes: ScalarType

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

# Where tch-rs's Rust functions depart from the rules in docs/c-api.md. Tora follows it, so that its users can compile.
version: 1

# Functions under another name than that of their C wrapper.
renamed:
  t: tr
  to_device: to_device_
  view: view_
  where: where_

# These take `&mut self`, though they are not in place by their name.
mutating: [set_data]

# Of these, the function that panics starts with `g_`.
prefixed: [
  add, add_, add_scalar, add_scalar_, div, div_, div_scalar, div_scalar_, div_scalar_mode, div_scalar_mode_,
  div_tensor_mode, div_tensor_mode_, mul, mul_, mul_scalar, mul_scalar_, sub, sub_, sub_scalar, sub_scalar_]

# The methods that `Tensor` has by hand or from a trait. No generated function gets one of these names.
taken: [
  accuracy_for_logits, apply, apply_opt, apply_opt_t, apply_t, as_mut_ptr, as_ptr, as_ref, avg_pool2d_default, backward,
  borrow, clone_from_ptr, copy, copy_, copy_data, copy_data_u8, cross_entropy_for_logits, data_ptr, default, defined,
  device, dim, double_value, drop, f_backward, f_copy_, f_copy_data, f_copy_data_u8, f_double_value, f_from_blob,
  f_from_data_size, f_from_slice, f_get, f_i, f_indexer, f_int64_value, f_internal_amp_non_finite_check_and_unscale,
  f_kind, f_run_backward, f_to_device, f_to_kind, f_view, f_zero_pad1d, f_zero_pad2d, flat_view, fmt, from, from_blob,
  from_data_size, from_ptr, from_slice, from_slice2, get, i, init, int64_value,
  internal_amp_non_finite_check_and_unscale, into, is_contiguous, is_mkldnn, is_sparse, iter, kind, load,
  load_from_stream, load_multi, load_multi_from_stream, load_multi_from_stream_with_device, load_multi_with_device,
  loadz_multi, loadz_multi_with_device, max_pool2d_default, new, nll_loss, numel, onehot, print, pyobject_unpack,
  pyobject_wrap, random_batch, random_batch2, read_npy, read_npz, read_safetensors, requires_grad, run_backward, save,
  save_multi, save_multi_to_stream, save_to_stream, shallow_clone, size, size1, size2, size3, size4, size5, size6,
  stride, stride1, stride2, stride3, stride4, stride5, stride6, swish, to_device, to_kind, to_mkldnn, to_string,
  try_from, try_into, view, write, write_npy, write_npz, write_safetensors, zero_grad, zero_pad1d, zero_pad2d]

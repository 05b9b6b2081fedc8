# The operators that a release registers beside those of native_functions.yaml. Tora reads their schemas from the strings
# of libtorch_cpu, and this says what the strings do not. Each value is an RE2 pattern for the start of a schema.
#
# These cannot be known without running libtorch:
# - those that Python registers, such as prims::, and cuda::, which are not in that library;
# - mkldnn::_is_mkldnn_*_supported, _native_aot::, _test::get_first, and c10d:: up to 1.13, which are inferred from a
#   C++ function;
# - TorchScript's that take and return anything, which are made up at run time;
# - _c10d_functional_autograd::, which shares its strings with _c10d_functional::.
# `diff` omits those under `unsure`, and TorchScript's own in aten, such as len.t. `explain` and `check` know those.
version: 1

# The library holds these namespaces apart from their schemas. The first that matches wins.
namespaces:
  c10d: \w+\(.*c10d\.ProcessGroup |check_for_nan\(
  _c10d_functional: (all_gather_into|all_reduce|all_to_all_single|batch_p2p|broadcast|gather|irecv|isend|reduce\(|reduce_scatter_tensor|scatter).* group_name|wait_tensors?\(
  symm_mem: (multimem|nccl|nvshmem|one_shot|two_shot)_|(_async_input_mm|_barrier|_rendezvous|all_to_all_vdev\w*|memcpy_to_multicast_|memset32_|(multi_root_)?tile_reduce|reduce_scatter_out|stream_write_value32_)\(
  _dtensor: shard_dim_alltoall\(
  fsdp: (_all_gather_copy_out_|chunk_cat_mixed_dtype)\(
  inductor: (_alloc_from_pool|_mm_plus_mm|_reinterpret_tensor|accumulate_grad_|resize_storage_bytes_)\(
  inductor_prims: inductor_reserve_rng_state\(
  profiler: _record_function_
  quantization: _(Bfloat16QuantizedToFloat|FloatToBfloat16Quantized)\(
  aten: get_gradients\(

# Strings that TorchScript matches graphs against, and that no one registers.
unregistered: fb::|prim::isinstance\(

# These are passed as a std::string, which a compiler may copy in pieces. So a library that lacks the string may still
# have the operator.
unsure: inductor(_prims)?::|profiler::|quantization::|static_runtime::|prim::MMTreeReduce\b

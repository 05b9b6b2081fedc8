/* The hand-written part of the C interface: errors, and making, reading and freeing handles.
 * Where tch-rs has a function of the same name, it has the same prototype. */
#ifndef TORCH_API_H
#define TORCH_API_H

/* NOLINTBEGIN(modernize-*,performance-enum-size): this is C */
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#include <ATen/core/List.h>
#include <ATen/core/Tensor.h>

#include <vector>

typedef at::Tensor* tensor;
typedef at::Scalar* scalar;

/* A `Tensor?[]`, read off a method that takes one: up to release 2.1 its optional is c10's own, and later std's. */
template <class Element>
c10::List<Element> torch_list_parameter(at::Tensor (at::Tensor::*)(const c10::List<Element>&) const);
using OptionalTensors = decltype(torch_list_parameter(&at::Tensor::index));

extern thread_local char* torch_last_err;

/* Makes the exception in flight this thread's last error. */
void torch_record_exception() noexcept;

#define PROTECT(...)          \
  try {                       \
    __VA_ARGS__               \
  } catch (...) {             \
    torch_record_exception(); \
  }

std::vector<at::Tensor> of_carray_tensor(tensor* tensors, int length);
OptionalTensors of_carray_tensor_opt(tensor* tensors, int length);

/* -1 is the CPU, -2 MPS, -3 Vulkan, and any other the CUDA device of that index. */
at::Device device_of_int(int device);

extern "C" {
#else
typedef struct torch_tensor* tensor;
typedef struct torch_scalar* scalar;
#endif

#ifndef TORCH_API_HAS_GENERATOR
#define TORCH_API_HAS_GENERATOR
typedef struct torch_generator* generator;
#endif

/* Some values of a ScalarType, and the CPU as a Device. */
enum {
  TORCH_UINT8 = 0,
  TORCH_INT8 = 1,
  TORCH_INT16 = 2,
  TORCH_INT32 = 3,
  TORCH_INT64 = 4,
  TORCH_FLOAT16 = 5,
  TORCH_FLOAT32 = 6,
  TORCH_FLOAT64 = 7,
  TORCH_BOOL = 11,
  TORCH_CPU = -1
};

/* The message of this thread's last error, or null. The caller frees it with free(). */
char* get_and_reset_last_err(void);

/* A new CPU tensor with a copy of the row-major `data`. */
tensor at_tensor_of_data(const void* data, const int64_t* shape, size_t dimensions, size_t element_size,
                         int scalar_type);

/* Copies the elements out in row-major order. `count` and `element_size` must be the tensor's own. */
void at_copy_data(tensor source, void* data, size_t count, size_t element_size);

/* Some operators return an undefined tensor for a result that they were not asked for. */
int at_defined(tensor handle);
size_t at_dim(tensor handle);
void at_shape(tensor handle, int64_t* shape);
int at_scalar_type(tensor handle);
int at_device(tensor handle);
void at_manual_seed(int64_t seed);

/* Like the other two that free a handle, it ignores null. */
void at_free(tensor handle);

scalar ats_int(int64_t value);
scalar ats_float(double value);
int64_t ats_to_int(scalar handle);
double ats_to_float(scalar handle);
void ats_free(scalar handle);

generator at_generator_new(uint64_t seed, int device);
void at_generator_free(generator handle);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*,performance-enum-size) */

#endif

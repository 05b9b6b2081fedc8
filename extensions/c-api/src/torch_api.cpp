#include "torch_api.h"

#include <ATen/Context.h>
#include <ATen/ops/empty.h>

#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <utility>

thread_local char* torch_last_err = nullptr;

namespace {

/// Frees a message that its thread never asked for.
struct LastErrorOwner {
  LastErrorOwner() = default;
  LastErrorOwner(const LastErrorOwner&) = delete;
  LastErrorOwner& operator=(const LastErrorOwner&) = delete;
  ~LastErrorOwner() { std::free(std::exchange(torch_last_err, nullptr)); }
};

void set_last_error(const char* message) {
  thread_local const LastErrorOwner owner;
  std::free(std::exchange(torch_last_err, strdup(message)));
}

template <class T>
T& dereference(T* pointer) {
  if (pointer == nullptr) throw std::invalid_argument("a required pointer is null");
  return *pointer;
}

void check_buffer(const at::Tensor& values, const void* data, std::size_t element_size) {
  TORCH_CHECK(static_cast<std::size_t>(values.element_size()) == element_size, "the elements have ",
              values.element_size(), " bytes, not ", element_size);
  TORCH_CHECK(data != nullptr || values.numel() == 0, "the data pointer is null");
}

}  // namespace

void torch_record_exception() noexcept {
  try {
    throw;
  } catch (const c10::Error& error) {
    set_last_error(error.what_without_backtrace());
  } catch (const std::exception& error) {
    set_last_error(error.what());
  } catch (...) {
    set_last_error("unknown exception");
  }
}

std::vector<at::Tensor> of_carray_tensor(tensor* tensors, int length) {
  std::vector<at::Tensor> list;
  list.reserve(static_cast<std::size_t>(length));
  for (int i = 0; i < length; ++i) list.push_back(dereference(tensors[i]));
  return list;
}

OptionalTensors of_carray_tensor_opt(tensor* tensors, int length) {
  OptionalTensors list;
  for (int i = 0; i < length; ++i)
    list.push_back(tensors[i] != nullptr ? OptionalTensors::value_type(*tensors[i]) : OptionalTensors::value_type());
  return list;
}

at::Device device_of_int(int device) {
  if (device == -2) return at::kMPS;
  if (device == -3) return at::kVulkan;
  return device < 0 ? at::Device(at::kCPU) : at::Device(at::kCUDA, static_cast<at::DeviceIndex>(device));
}

char* get_and_reset_last_err() { return std::exchange(torch_last_err, nullptr); }

tensor at_tensor_of_data(const void* data, const int64_t* shape, size_t dimensions, size_t element_size,
                         int scalar_type) {
  PROTECT({
    TORCH_CHECK(scalar_type >= 0 && scalar_type < static_cast<int>(at::ScalarType::Undefined), scalar_type,
                " is not a scalar type");
    TORCH_CHECK(shape != nullptr || dimensions == 0, "the shape pointer is null");
    const at::Tensor made = at::empty(at::IntArrayRef(shape, dimensions), static_cast<at::ScalarType>(scalar_type));
    check_buffer(made, data, element_size);
    if (made.numel() != 0) std::memcpy(made.data_ptr(), data, made.nbytes());
    return new at::Tensor(made);
  })
  return nullptr;
}

void at_copy_data(tensor source, void* data, size_t count, size_t element_size) {
  PROTECT({
    const at::Tensor plain = dereference(source).cpu().resolve_conj().resolve_neg().contiguous();
    check_buffer(plain, data, element_size);
    TORCH_CHECK(static_cast<std::size_t>(plain.numel()) == count, "the tensor has ", plain.numel(), " elements, not ",
                count);
    if (count != 0) std::memcpy(data, plain.data_ptr(), plain.nbytes());
  })
}

int at_defined(tensor handle) {
  PROTECT(return dereference(handle).defined() ? 1 : 0;)
  return -1;
}

size_t at_dim(tensor handle) {
  PROTECT(return static_cast<size_t>(dereference(handle).dim());)
  return 0;
}

void at_shape(tensor handle, int64_t* shape) {
  PROTECT(for (const int64_t size : dereference(handle).sizes()) dereference(shape++) = size;)
}

int at_scalar_type(tensor handle) {
  PROTECT(return static_cast<int>(dereference(handle).scalar_type());)
  return -1;
}

int at_device(tensor handle) {
  PROTECT({
    const at::Device device = dereference(handle).device();
    if (device.is_cuda()) return device.index();
    for (const int code : {-1, -2, -3}) {
      if (device_of_int(code).type() == device.type()) return code;
    }
    TORCH_CHECK(false, "the device ", device, " has no number");
  })
  return -1;
}

void at_manual_seed(int64_t seed) { PROTECT(at::manual_seed(static_cast<uint64_t>(seed));) }

void at_free(tensor handle) { delete handle; }

scalar ats_int(int64_t value) {
  PROTECT(return new at::Scalar(value);)
  return nullptr;
}

scalar ats_float(double value) {
  PROTECT(return new at::Scalar(value);)
  return nullptr;
}

int64_t ats_to_int(scalar handle) {
  PROTECT(return dereference(handle).toLong();)
  return 0;
}

double ats_to_float(scalar handle) {
  PROTECT(return dereference(handle).toDouble();)
  return 0;
}

void ats_free(scalar handle) { delete handle; }

generator at_generator_new(uint64_t seed, int device) {
  PROTECT({
    at::Generator made = at::globalContext().defaultGenerator(device_of_int(device)).clone();
    made.set_current_seed(seed);
    return reinterpret_cast<generator>(new at::Generator(made));
  })
  return nullptr;
}

void at_generator_free(generator handle) { delete reinterpret_cast<at::Generator*>(handle); }

#pragma once

#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>

#include <Helpers.hpp>
#include <typeinfo>

#include "names.hpp"

// Tensors cross in both directions without a copy.
namespace tora::bridge {

/// A libtorch tensor on a host's port.
class TorchTensor final : public Data::TensorSource {
 public:
  explicit TorchTensor(at::Tensor tensor) : m_tensor(std::move(tensor)) {}

  const at::Tensor& tensor() const { return m_tensor; }

  Data::TensorView view() const override {
    if (m_tensor.layout() != at::kStrided || m_tensor.is_nested() || m_tensor.is_conj() || m_tensor.is_neg()) {
      throw std::logic_error("the elements of this " + describe() + " are not laid out in memory as they read");
    }
    return {m_tensor.data_ptr(), name_of(m_tensor.scalar_type()), m_tensor.sizes().vec(), m_tensor.strides().vec(),
            m_tensor.device().str()};
  }

  std::string describe() const override {
    return name_of(m_tensor.scalar_type()) + (m_tensor.is_nested() ? "[nested]" : c10::str(m_tensor.sizes())) +
           (m_tensor.layout() == at::kStrided ? "" : " " + name_of(m_tensor.layout())) +
           (m_tensor.is_cpu() ? "" : " on " + m_tensor.device().str());
  }

 private:
  at::Tensor m_tensor;
};

inline Data::TensorHandle share(const at::Tensor& tensor) { return std::make_shared<const TorchTensor>(tensor); }

/// One of libtorch's own comes back as it is. A host's is wrapped, and lives as long as the wrapper.
inline at::Tensor share(const Data::TensorHandle& tensor) {
  const Data::TensorSource& source = *tensor;
  if (typeid(source) == typeid(TorchTensor)) return static_cast<const TorchTensor&>(source).tensor();
  const Data::TensorView view = source.view();
  const auto options = at::TensorOptions(member_named<at::ScalarType>(view.dtype)).device(at::Device(view.device));
  return at::from_blob(view.data, view.shape, view.strides, [tensor](void* /*data*/) {}, options);
}

}  // namespace tora::bridge

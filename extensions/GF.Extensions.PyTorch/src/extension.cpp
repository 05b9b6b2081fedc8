// The extension's entry point, and the services that a host needs to feed its nodes.
#include <ATen/ScalarOps.h>
#include <ATen/ops/empty.h>

#include <Registry.hpp>
#include <TorchBridge.hpp>

#include <algorithm>

#ifdef _WIN32
#define TORA_EXPORT __declspec(dllexport)
#else
#define TORA_EXPORT __attribute__((visibility("default")))
#endif

namespace GFExtensionsPyTorchGenerated {
void RegisterAll(tora::host::Registry& registry);
}

namespace tora::bridge {
namespace {

void check_device(const std::string& name) {
  const bool numbered = name.starts_with("cuda:") && name.size() > 5 && name.size() < 8 &&
                        name.find_first_not_of("0123456789", 5) == std::string::npos;
  if (name != "cpu" && name != "cuda" && !numbered)
    throw std::invalid_argument("--device takes cpu, cuda or cuda:N, not '" + name + "'");
  if (name == "cpu") return;
  if (!at::hasCUDA()) {
    throw std::runtime_error("--device " + name +
                             ": there is no GPU that this libtorch can use\n  It needs a CUDA build, an NVIDIA GPU and "
                             "its driver. Leave out --device to run on the CPU.");
  }
  if (numbered && std::stoul(name.substr(5)) >= at::getNumGPUs()) {
    throw std::runtime_error("--device " + name + ": there is no GPU with that number; this machine has " +
                             std::to_string(at::getNumGPUs()));
  }
}

/// The widest type of a dtype's kind, in which elements are read and written one by one.
template <class Visit>
void with_wide_type(at::ScalarType dtype, Visit visit) {
  if (at::isComplexType(dtype)) {
    visit(c10::complex<double>(), at::kComplexDouble);
  } else if (at::isIntegralType(dtype, false)) {
    visit(std::int64_t{}, at::kLong);
  } else if (dtype == at::kBool) {
    visit(false, at::kBool);
  } else {
    visit(0.0, at::kDouble);
  }
}

Data::TensorHandle make_tensor(const host::Elements& elements, const std::string& device) {
  if (elements.dtype == host::Elements::scalar)
    return share(at::native::wrapped_scalar_tensor(scalar_from(elements.values.at(0))));
  const auto dtype = member_named<at::ScalarType>(elements.dtype);
  at::Tensor flat;
  with_wide_type(dtype, [&]<class Wide>(Wide, at::ScalarType wide) {
    flat = at::empty({std::ssize(elements.values)}, wide);
    std::ranges::transform(elements.values, flat.data_ptr<Wide>(),
                           [](const Data::Variant& value) { return scalar_from(value).to<Wide>(); });
  });
  // A copy is no view, so an out variant may resize it.
  return share(flat.view(elements.shape).to(at::Device(device), dtype, false, true));
}

host::Elements read_tensor(const Data::TensorHandle& shared) {
  at::Tensor tensor = share(shared).detach();
  const at::ScalarType dtype = tensor.scalar_type();
  if (tensor.is_nested()) tensor = tensor.to_padded_tensor(0);
  if (tensor.is_quantized()) tensor = tensor.dequantize();
  if (tensor.layout() != at::kStrided) tensor = tensor.to_dense();
  host::Elements elements{name_of(dtype), tensor.sizes().vec(), {}};
  with_wide_type(tensor.scalar_type(), [&]<class Wide>(Wide, at::ScalarType wide) {
    const at::Tensor plain =
        tensor.to(at::Device(at::kCPU), wide, false, true, at::MemoryFormat::Contiguous).resolve_conj().resolve_neg();
    for (const Wide& value : c10::ArrayRef<Wide>(plain.data_ptr<Wide>(), static_cast<std::size_t>(plain.numel()))) {
      elements.values.push_back(to_variant(at::Scalar(value)));
    }
  });
  return elements;
}

}  // namespace
}  // namespace tora::bridge

extern "C" TORA_EXPORT void tora_register_extension(tora::host::Registry& registry) {
  registry.backend = {tora::bridge::check_device, tora::bridge::make_tensor, tora::bridge::read_tensor};
  GFExtensionsPyTorchGenerated::RegisterAll(registry);
}

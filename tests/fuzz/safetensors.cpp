// Any safetensors file is refused, or each byte after its header belongs to one tensor. The tensors that the host can
// hold are the same after saving, and aligned. An input is tried as a file, and as a line of header before the
// elements.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <sstream>

#include "safetensors_layout.hpp"

using namespace tora::host;

namespace {

void demand(bool condition) {
  if (!condition) std::abort();
}

TensorLayout layout_of(const std::string& content) {
  std::istringstream file(content);
  return read_layout(file, content.size());
}

void check_coverage(const std::string& content, const TensorLayout& layout) {
  std::array<char, 8> prefix{};
  content.copy(prefix.data(), prefix.size());
  std::vector<int> owners(content.size());
  const auto claim = [&](std::uint64_t begin, std::uint64_t size) {
    demand(begin <= owners.size() && size <= owners.size() - begin);
    for (std::uint64_t i = 0; i < size; ++i) ++owners[begin + i];
  };
  claim(0, prefix.size() + std::bit_cast<std::uint64_t>(prefix));
  for (const auto& [name, tensor] : layout) claim(tensor.begin, tensor.size);
  demand(std::ranges::count(owners, 1) == std::ssize(owners));
}

/// From the number in a name such as `bfloat16`, so that it shares nothing with the host's table.
std::uint64_t element_size(std::string_view dtype) {
  const std::size_t digits = dtype.find_first_of("123456789");
  return digits == std::string_view::npos ? 1 : (std::stoull(std::string(dtype.substr(digits))) + 7) / 8;
}

/// The tensors that the host can hold, as it would save them.
TensorLayout held(const TensorLayout& layout) {
  TensorLayout tensors;
  for (const auto& [name, tensor] : layout) {
    TorchForm form;
    try {
      form = torch_form(name, tensor);
    } catch (const std::invalid_argument&) {
      continue;
    }
    std::uint64_t size = element_size(form.dtype);
    for (const std::int64_t length : form.shape)
      demand(length >= 0 && !__builtin_mul_overflow(size, static_cast<std::uint64_t>(length), &size));
    const StoredTensor& stored = tensors[name] = stored_form(name, form.dtype, form.shape);
    demand(size == tensor.size && stored == StoredTensor{tensor.code, tensor.shape, 0, size});
  }
  return tensors;
}

void check_file(const std::string& content) {
  TensorLayout layout;
  try {
    layout = layout_of(content);
  } catch (const std::invalid_argument&) {
    return;
  }
  check_coverage(content, layout);

  TensorLayout tensors = held(layout);
  const FilePlan plan = plan_file(tensors);
  std::string saved = plan.start;
  for (const std::string& name : plan.order) {
    StoredTensor& tensor = tensors.at(name);
    tensor.begin = saved.size();
    demand(tensor.begin % element_size(torch_form(name, tensor).dtype) == 0);
    saved.append(tensor.size, '\0');
  }
  demand(layout_of(saved) == tensors);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  std::string text(data, size);
  check_file(text);
  const std::uint64_t length = std::min(text.find('\n'), size);
  const auto prefix = std::bit_cast<std::array<char, 8>>(length);
  check_file(std::string(prefix.begin(), prefix.end()) + text.erase(length, 1));
  return 0;
}

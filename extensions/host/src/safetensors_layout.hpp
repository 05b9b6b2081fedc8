#pragma once

#include <cstdint>
#include <istream>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// Where the tensors lie in a safetensors file: 8 bytes with the size of a JSON header, that header, and the elements.
// All errors are `std::invalid_argument`, on one line, for the caller to put the file's name in front.
namespace tora::host {

/// A tensor as the file describes it.
struct StoredTensor {
  std::string code;  ///< `F32`
  std::vector<std::int64_t> shape;
  std::uint64_t begin = 0;  ///< From the start of the file.
  std::uint64_t size = 0;

  bool operator==(const StoredTensor&) const = default;
};

/// The same tensor as PyTorch describes it. The shapes differ for float4, of which PyTorch takes two as one element.
struct TorchForm {
  std::string_view dtype;  ///< `float32`
  std::vector<std::int64_t> shape;
};

using TensorLayout = std::map<std::string, StoredTensor>;

/// Reads the header of a file of `size` bytes. A tensor of an unknown type is listed too, so that the others can be
/// read.
TensorLayout read_layout(std::istream& file, std::uint64_t size);

/// Throws if the host cannot hold this tensor.
TorchForm torch_form(const std::string& name, const StoredTensor& tensor);

/// How a tensor is stored, without its `begin`. Throws if the format cannot hold this tensor.
StoredTensor stored_form(const std::string& name, std::string_view dtype, const std::vector<std::int64_t>& shape);

/// What to write to a new file.
struct FilePlan {
  std::string start;               ///< All before the elements.
  std::vector<std::string> order;  ///< The names, as their elements follow.
};

/// `tensors` are from `stored_form`. Each begins at a multiple of the size of its elements, so that a reader can map it
/// into memory.
FilePlan plan_file(const TensorLayout& tensors);

}  // namespace tora::host

#include "safetensors_layout.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <utility>

namespace tora::host {
namespace {

static_assert(std::endian::native == std::endian::little,
              "safetensors files are little-endian, and no bytes are swapped");

using Prefix = std::array<char, sizeof(std::uint64_t)>;

constexpr std::uint64_t largest_valid_header = 100'000'000;  ///< The format's own limit.
constexpr std::uint64_t largest_header_read = std::uint64_t{16} << 20U;
constexpr std::size_t most_dimensions = 64;

struct ElementType {
  std::string_view code;
  std::string_view dtype;  ///< Empty if PyTorch has none.
  std::uint64_t bits;
};

constexpr auto element_types = std::to_array<ElementType>({{"F64", "float64", 64},
                                                           {"F32", "float32", 32},
                                                           {"F16", "float16", 16},
                                                           {"BF16", "bfloat16", 16},
                                                           {"I64", "int64", 64},
                                                           {"I32", "int32", 32},
                                                           {"I16", "int16", 16},
                                                           {"I8", "int8", 8},
                                                           {"U64", "uint64", 64},
                                                           {"U32", "uint32", 32},
                                                           {"U16", "uint16", 16},
                                                           {"U8", "uint8", 8},
                                                           {"BOOL", "bool", 8},
                                                           {"C64", "complex64", 64},
                                                           {"F8_E4M3", "float8_e4m3fn", 8},
                                                           {"F8_E4M3FNUZ", "float8_e4m3fnuz", 8},
                                                           {"F8_E5M2", "float8_e5m2", 8},
                                                           {"F8_E5M2FNUZ", "float8_e5m2fnuz", 8},
                                                           {"F8_E8M0", "float8_e8m0fnu", 8},
                                                           {"F6_E2M3", "", 6},
                                                           {"F6_E3M2", "", 6},
                                                           {"F4", "float4_e2m1fn_x2", 4}});

const ElementType* element_type(std::string_view ElementType::* key, std::string_view value) {
  const auto* found = std::ranges::find(element_types, value, key);
  return found != element_types.end() ? found : nullptr;
}

/// Nothing if the elements do not fill whole bytes, or if no memory could hold the shape without its lengths of 0.
std::optional<std::uint64_t> byte_count(const std::vector<std::int64_t>& shape, std::uint64_t element_bits) {
  std::uint64_t bits = element_bits;
  for (const std::int64_t length : shape) {
    const auto factor = static_cast<std::uint64_t>(length == 0 ? 1 : length);
    if (factor > std::numeric_limits<std::uint64_t>::max() / bits) return std::nullopt;
    bits *= factor;
  }
  if (std::ranges::count(shape, 0) != 0) return 0;
  return bits % 8 == 0 ? std::optional(bits / 8) : std::nullopt;
}

std::invalid_argument damaged(const std::string& cause) {
  return std::invalid_argument("this is no whole safetensors file: " + cause + ". Copy or save it again.");
}

std::string read_header(std::istream& file, std::uint64_t size) {
  Prefix prefix{};
  if (size < prefix.size() || !file.read(prefix.data(), std::ssize(prefix))) throw damaged("it has under 8 bytes");
  if (std::string_view(prefix.data(), prefix.size()) == "version ")
    throw std::invalid_argument("this is a pointer of Git LFS, not the tensors. Run 'git lfs pull'.");
  const auto length = std::bit_cast<std::uint64_t>(prefix);
  if (length > largest_valid_header) throw damaged("it does not start with the size of a header");
  if (length > size - prefix.size()) throw damaged("it ends within its header");
  if (length > largest_header_read) {
    throw std::invalid_argument(
        "its header has " + std::to_string(length) +
        " bytes, over the host's limit of 16 MiB. Save it with fewer tensors or less metadata.");
  }
  std::string text(length, '\0');
  if (!file.read(text.data(), std::ssize(text))) throw damaged("it ends within its header");
  return text;
}

/// The elements of all tensors lie between `start` and `size`.
StoredTensor read_entry(const std::string& name, const nlohmann::json& item, std::uint64_t start, std::uint64_t size) {
  const auto numbers = [&](const char* key) {
    return item.contains(key) && item[key].is_array() &&
           std::ranges::all_of(item[key], &nlohmann::json::is_number_unsigned);
  };
  if (!numbers("shape") || !numbers("data_offsets") || item["data_offsets"].size() != 2 || !item.contains("dtype") ||
      !item["dtype"].is_string())
    throw damaged("the tensor '" + name + "' lacks a valid dtype, shape or data_offsets");
  const std::uint64_t begin = item["data_offsets"][0];
  const std::uint64_t end = item["data_offsets"][1];
  if (begin > end || end > size - start) throw damaged("the tensor '" + name + "' does not lie within the file");
  StoredTensor tensor{item["dtype"], item["shape"], start + begin, end - begin};
  const ElementType* type = element_type(&ElementType::code, tensor.code);
  if (type != nullptr && byte_count(tensor.shape, type->bits) != tensor.size)
    throw damaged("the shape of the tensor '" + name + "' does not fit its bytes");
  return tensor;
}

}  // namespace

TensorLayout read_layout(std::istream& file, std::uint64_t size) {
  const std::string text = read_header(file, size);
  const nlohmann::json header = nlohmann::json::parse(text, nullptr, false);
  if (!header.is_object()) throw damaged("its header is no JSON object");

  const std::uint64_t start = sizeof(Prefix) + text.size();
  TensorLayout layout;
  std::vector<std::pair<std::uint64_t, std::uint64_t>> ranges{{size, size}};
  for (const auto& [name, item] : header.items()) {
    if (name == "__metadata__") continue;
    const StoredTensor& tensor = layout[name] = read_entry(name, item, start, size);
    ranges.emplace_back(tensor.begin, tensor.begin + tensor.size);
  }
  std::ranges::sort(ranges);
  std::uint64_t reached = start;
  for (const auto& [begin, end] : ranges) {
    if (begin != std::exchange(reached, end)) throw damaged("its tensors overlap, or leave bytes over");
  }
  return layout;
}

TorchForm torch_form(const std::string& name, const StoredTensor& tensor) {
  const auto unreadable = [&](const std::string& why) {
    return std::invalid_argument("the host cannot read '" + name + "', of type " + tensor.code + why);
  };
  const ElementType* type = element_type(&ElementType::code, tensor.code);
  if (type == nullptr || type->dtype.empty()) throw unreadable(". Save it in another type.");
  if (tensor.shape.size() > most_dimensions) throw unreadable(": it has over 64 dimensions. Save it with fewer.");
  TorchForm form{type->dtype, tensor.shape};
  if (type->bits == 4) {
    if (form.shape.empty() || form.shape.back() % 2 != 0)
      throw unreadable(": PyTorch holds float4 in pairs. Save it with an even last dimension.");
    form.shape.back() /= 2;
  }
  return form;
}

StoredTensor stored_form(const std::string& name, std::string_view dtype, const std::vector<std::int64_t>& shape) {
  const ElementType* type = element_type(&ElementType::dtype, dtype);
  if (type == nullptr)
    throw std::invalid_argument("safetensors has no type for '" + name + "', a " + std::string(dtype) + "; print it");
  StoredTensor tensor{std::string(type->code), shape};
  // Where it is not doubled, it fills no byte or is too large, which `byte_count` finds.
  if (type->bits == 4 && !shape.empty() && shape.back() <= std::numeric_limits<std::int64_t>::max() / 2)
    tensor.shape.back() *= 2;
  const std::optional<std::uint64_t> size = byte_count(tensor.shape, type->bits);
  if (!size) throw std::invalid_argument("safetensors cannot hold the shape of '" + name + "'; reshape it");
  tensor.size = *size;
  return tensor;
}

FilePlan plan_file(const TensorLayout& tensors) {
  FilePlan plan;
  for (const auto& [name, tensor] : tensors) plan.order.push_back(name);
  // The format allows no padding between tensors, so the widest elements go first.
  const auto bits = [&](const std::string& name) {
    return element_type(&ElementType::code, tensors.at(name).code)->bits;
  };
  std::ranges::sort(plan.order, [&](const std::string& a, const std::string& b) {
    return bits(a) != bits(b) ? bits(a) > bits(b) : a < b;
  });
  nlohmann::json header = nlohmann::json::object();
  std::uint64_t end = 0;
  for (const std::string& name : plan.order) {
    const StoredTensor& tensor = tensors.at(name);
    const std::uint64_t begin = std::exchange(end, end + tensor.size);
    header[name] = {{"dtype", tensor.code}, {"shape", tensor.shape}, {"data_offsets", {begin, end}}};
  }
  std::string text = header.dump();
  text.append((sizeof(Prefix) - text.size() % sizeof(Prefix)) % sizeof(Prefix), ' ');
  if (text.size() > largest_valid_header)
    throw std::invalid_argument("its header would be over the 100 MB that safetensors allows; save fewer tensors");
  const auto prefix = std::bit_cast<Prefix>(std::uint64_t{text.size()});
  plan.start = std::string(prefix.begin(), prefix.end()) + text;
  return plan;
}

}  // namespace tora::host

#include "safetensors.hpp"

#include <algorithm>
#include <bit>
#include <fstream>
#include <limits>
#include <random>

#include "document.hpp"
#include "loader.hpp"

namespace tora::host {
namespace {

static_assert(std::endian::native == std::endian::little, "so are the numbers in a safetensors file");

constexpr std::uint64_t largest_header = std::uint64_t{16} << 20U;
constexpr std::uint64_t prefix_size = sizeof(std::uint64_t);

struct ElementType {
  std::string_view code;
  std::string_view dtype;
  std::size_t size;
};

constexpr auto element_types = std::to_array<ElementType>({{"F64", "float64", 8},
                                                           {"F32", "float32", 4},
                                                           {"F16", "float16", 2},
                                                           {"BF16", "bfloat16", 2},
                                                           {"I64", "int64", 8},
                                                           {"I32", "int32", 4},
                                                           {"I16", "int16", 2},
                                                           {"I8", "int8", 1},
                                                           {"U64", "uint64", 8},
                                                           {"U32", "uint32", 4},
                                                           {"U16", "uint16", 2},
                                                           {"U8", "uint8", 1},
                                                           {"BOOL", "bool", 1},
                                                           {"C64", "complex64", 8},
                                                           {"F8_E4M3", "float8_e4m3fn", 1},
                                                           {"F8_E5M2", "float8_e5m2", 1}});

const ElementType* element_type(std::string_view ElementType::* key, std::string_view value) {
  const auto* found = std::ranges::find(element_types, value, key);
  return found != element_types.end() ? found : nullptr;
}

std::vector<std::int64_t> dense_strides(const std::vector<std::int64_t>& shape) {
  std::vector<std::int64_t> strides(shape.size(), 1);
  for (std::size_t i = shape.size(); i > 1; --i)
    strides[i - 2] = strides[i - 1] * std::max<std::int64_t>(shape[i - 1], 1);
  return strides;
}

/// The largest number for a shape that no memory could hold, even if another of its lengths is 0.
std::uint64_t byte_count(const std::vector<std::int64_t>& shape, std::uint64_t element_size) {
  constexpr std::uint64_t too_many = std::numeric_limits<std::uint64_t>::max();
  std::uint64_t count = element_size;
  for (const std::int64_t length : shape) {
    const auto factor = static_cast<std::uint64_t>(length == 0 ? 1 : length);
    if (factor > too_many / 2 / count) return too_many;
    count *= factor;
  }
  return std::ranges::count(shape, 0) != 0 ? 0 : count;
}

/// The extension takes it without a copy.
class FileTensor final : public Data::TensorSource {
 public:
  FileTensor(std::string_view dtype, const std::vector<std::int64_t>& shape, std::size_t size)
      : m_blocks((size / sizeof(Block)) + 1),
        m_view{m_blocks.data(), std::string(dtype), shape, dense_strides(shape)} {}

  Data::TensorView view() const override { return m_view; }

  std::string describe() const override {
    Data::Variant::List lengths(m_view.shape.begin(), m_view.shape.end());
    return m_view.dtype + Data::Variant(std::move(lengths)).describe();
  }

 private:
  /// Aligned as libtorch's own memory is, since some kernels round in another order otherwise.
  struct alignas(64) Block {
    std::array<char, 64> bytes;
  };

  std::vector<Block> m_blocks;
  Data::TensorView m_view;
};

/// The tensor itself, or else a dense copy on the CPU.
Data::TensorHandle in_plain_memory(const Data::TensorHandle& tensor, const Backend& backend) {
  try {
    if (tensor->view().device == "cpu") return tensor;
  } catch (const std::logic_error&) {  // NOLINT(bugprone-empty-catch): it is sparse, or the like
  }
  return backend.make_tensor(backend.read_tensor(tensor), "cpu");
}

void write_elements(std::ostream& file, const Data::TensorView& view, std::int64_t size, std::size_t dimension,
                    const char* first) {
  if (dimension == view.shape.size()) {
    file.write(first, size);
  } else if (dimension + 1 == view.shape.size() && view.strides.back() == 1) {
    file.write(first, size * view.shape.back());
  } else {
    for (std::int64_t i = 0; i < view.shape[dimension]; ++i)
      write_elements(file, view, size, dimension + 1, first + (i * view.strides[dimension] * size));
  }
}

}  // namespace

TensorFile::TensorFile(std::filesystem::path file) : m_file(std::move(file)) {
  size_of_file(m_file);
  try {
    read_header();
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(m_file.string() + ": this is no whole safetensors file: " + error.what() +
                                ". Copy or save it again.");
  }
}

void TensorFile::read_header() {
  const std::uint64_t size = size_of_file(m_file);
  std::ifstream file(m_file, std::ios::binary);
  std::uint64_t length = 0;
  if (!file.read(reinterpret_cast<char*>(&length), prefix_size)) throw std::invalid_argument("it has under 8 bytes");
  if (length > largest_header) throw std::invalid_argument("its header would be over the limit of 16 MiB");
  std::string text(length, '\0');
  if (!file.read(text.data(), std::ssize(text))) throw std::invalid_argument("it ends within its header");
  const nlohmann::json header = nlohmann::json::parse(text, nullptr, false);
  if (!header.is_object()) throw std::invalid_argument("its header is no JSON object");

  const std::uint64_t start = prefix_size + length;
  std::vector<std::pair<std::uint64_t, std::uint64_t>> ranges;
  for (const auto& [name, item] : header.items()) {
    if (name == "__metadata__") continue;
    const auto numbers = [&fields = item](const char* key) {
      return fields.contains(key) && fields[key].is_array() &&
             std::ranges::all_of(fields[key], &nlohmann::json::is_number_unsigned);
    };
    if (!numbers("shape") || item["shape"].size() > deepest_nesting || !numbers("data_offsets") ||
        item["data_offsets"].size() != 2 || !item.contains("dtype") || !item["dtype"].is_string())
      throw std::invalid_argument("the tensor '" + name + "' lacks a valid dtype, shape or data_offsets");
    const auto [begin, end] = ranges.emplace_back(item["data_offsets"][0], item["data_offsets"][1]);
    if (begin > end || end > size - start)
      throw std::invalid_argument("the tensor '" + name + "' does not lie within the file");
    const Entry& entry = m_entries[name] = {item["dtype"], item["shape"], start + begin, end - begin};
    const ElementType* type = element_type(&ElementType::code, entry.code);
    if (type != nullptr && byte_count(entry.shape, type->size) != entry.size)
      throw std::invalid_argument("the shape of the tensor '" + name + "' does not fit its bytes");
  }
  std::ranges::sort(ranges);
  ranges.emplace_back(size - start, 0);
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    if (ranges[i].first != (i == 0 ? 0 : ranges[i - 1].second))
      throw std::invalid_argument("its tensors overlap, or leave bytes over");
  }
}

std::vector<std::string> TensorFile::names() const {
  std::vector<std::string> all;
  all.reserve(m_entries.size());
  for (const auto& [name, entry] : m_entries) all.push_back(name);
  return all;
}

void TensorFile::require(const std::string& name) const {
  const auto found = m_entries.find(name);
  if (found == m_entries.end()) {
    std::string some;
    for (auto entry = m_entries.begin(); entry != m_entries.end() && some.size() < 200; ++entry)
      some += " " + entry->first + (std::next(entry) != m_entries.end() ? "," : "");
    throw std::invalid_argument(m_file.string() + " has no tensor '" + name + "'; it has" +
                                (some.empty() ? " none" : some) + (some.ends_with(',') ? " ..." : ""));
  }
  if (element_type(&ElementType::code, found->second.code) == nullptr)
    throw std::invalid_argument(m_file.string() + ": the host cannot read '" + name + "', of type " +
                                found->second.code);
}

Data::TensorHandle TensorFile::read(const std::string& name, const Backend& backend, const std::string& device) const {
  require(name);
  const Entry& entry = m_entries.at(name);
  const Data::TensorHandle tensor =
      std::make_shared<FileTensor>(element_type(&ElementType::code, entry.code)->dtype, entry.shape, entry.size);
  std::ifstream file(m_file, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(entry.begin));
  if (!file.read(static_cast<char*>(tensor->view().data), static_cast<std::streamsize>(entry.size)))
    throw EnvironmentError(m_file.string() + " changed while it was read");
  return device == "cpu" ? tensor : backend.make_tensor(backend.read_tensor(tensor), device);
}

void write_tensors(const std::filesystem::path& file, const std::map<std::string, Data::TensorHandle>& tensors,
                   const Backend& backend) {
  nlohmann::json header = nlohmann::json::object();
  std::vector<std::pair<Data::TensorHandle, std::size_t>> parts;
  std::uint64_t end = 0;
  for (const auto& [name, tensor] : tensors) {
    const Data::TensorHandle plain = in_plain_memory(tensor, backend);
    const Data::TensorView view = plain->view();
    const ElementType* type = element_type(&ElementType::dtype, view.dtype);
    if (type == nullptr)
      throw std::invalid_argument("safetensors has no type for '" + name + "', a " + plain->describe() + "; print it");
    const std::uint64_t begin = std::exchange(end, end + byte_count(view.shape, type->size));
    header[name] = {{"dtype", type->code}, {"shape", view.shape}, {"data_offsets", {begin, end}}};
    parts.emplace_back(plain, type->size);
  }
  std::string text = header.dump();
  text.append((prefix_size - text.size() % prefix_size) % prefix_size, ' ');

  const std::filesystem::path target = std::filesystem::weakly_canonical(file);
  const std::filesystem::path draft = target.string() + "." + std::to_string(std::random_device()()) + ".part";
  std::ofstream stream(draft, std::ios::binary);
  const std::uint64_t length = text.size();
  stream.write(reinterpret_cast<const char*>(&length), prefix_size) << text;
  for (const auto& [tensor, size] : parts) {
    const Data::TensorView view = tensor->view();
    write_elements(stream, view, static_cast<std::int64_t>(size), 0, static_cast<const char*>(view.data));
  }
  stream.close();
  std::error_code failure(stream ? 0 : errno, std::generic_category());
  if (stream) std::filesystem::rename(draft, target, failure);
  if (stream && !failure) return;
  const std::string reason = failure.message();
  std::filesystem::remove(draft, failure);
  throw EnvironmentError("cannot write " + file.string() + ": " + reason);
}

}  // namespace tora::host

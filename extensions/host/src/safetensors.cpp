#include "safetensors.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <numeric>
#include <random>

#include "document.hpp"
#include "loader.hpp"

namespace tora::host {
namespace {

/// Puts the file's name in front of what `work` finds wrong.
template <class Work>
auto about_file(const std::filesystem::path& file, Work work) {
  try {
    return work();
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(file.string() + ": " + error.what());
  }
}

std::vector<std::int64_t> dense_strides(const std::vector<std::int64_t>& shape) {
  std::vector<std::int64_t> strides(shape.size(), 1);
  for (std::size_t i = shape.size(); i > 1; --i)
    strides[i - 2] = strides[i - 1] * std::max<std::int64_t>(shape[i - 1], 1);
  return strides;
}

/// The memory of a tensor that was read from a file. The extension takes it without a copy.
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

/// Whether the extension's libtorch knows this name. Releases add types.
bool has_dtype(const Backend& backend, std::string_view dtype) {
  try {
    backend.make_tensor({std::string(dtype), {0}, {}}, "cpu");
    return true;
  } catch (const std::invalid_argument&) {
    return false;
  }
}

/// The tensor itself, or else a dense copy on the CPU.
Data::TensorHandle in_plain_memory(const Data::TensorHandle& tensor, const Backend& backend) {
  try {
    const Data::TensorView view = tensor->view();
    // libtorch has tensors of zeros that take no memory.
    if (view.device == "cpu" && (view.data != nullptr || std::ranges::count(view.shape, 0) != 0)) return tensor;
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
  const std::uint64_t size = size_of_file(m_file);
  std::ifstream stream(m_file, std::ios::binary);
  m_entries = about_file(m_file, [&] { return read_layout(stream, size); });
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
  about_file(m_file, [&] { return torch_form(name, found->second); });
}

Data::TensorHandle TensorFile::read(const std::string& name, const Backend& backend, const std::string& device) const {
  require(name);
  const StoredTensor& entry = m_entries.at(name);
  const TorchForm form = torch_form(name, entry);
  if (!has_dtype(backend, form.dtype)) {
    throw std::invalid_argument(m_file.string() + ": '" + name + "' is a " + std::string(form.dtype) +
                                ", which this libtorch lacks. Use a newer release, or save it in another type.");
  }
  const Data::TensorHandle tensor = std::make_shared<FileTensor>(form.dtype, form.shape, entry.size);
  std::ifstream file(m_file, std::ios::binary);
  file.seekg(static_cast<std::streamoff>(entry.begin));
  if (!file.read(static_cast<char*>(tensor->view().data), static_cast<std::streamsize>(entry.size)))
    throw EnvironmentError(m_file.string() + " changed while it was read; run this again");
  return device == "cpu" ? tensor : backend.make_tensor(backend.read_tensor(tensor), device);
}

void write_tensors(const std::filesystem::path& file, const std::map<std::string, Data::TensorHandle>& tensors,
                   const Backend& backend) {
  std::map<std::string, Data::TensorHandle> plain;
  TensorLayout layout;
  const FilePlan plan = about_file(file, [&] {
    for (const auto& [name, tensor] : tensors) {
      const Data::TensorView view = (plain[name] = in_plain_memory(tensor, backend))->view();
      layout[name] = stored_form(name, view.dtype, view.shape);
    }
    return plan_file(layout);
  });

  const std::filesystem::path target = std::filesystem::weakly_canonical(file);
  const std::filesystem::path draft = target.string() + "." + std::to_string(std::random_device()()) + ".part";
  std::ofstream stream(draft, std::ios::binary);
  stream << plan.start;
  for (const std::string& name : plan.order) {
    const std::uint64_t size = layout.at(name).size;
    if (size == 0) continue;
    const Data::TensorView view = plain.at(name)->view();
    const std::int64_t count = std::reduce(view.shape.begin(), view.shape.end(), std::int64_t{1}, std::multiplies());
    write_elements(stream, view, static_cast<std::int64_t>(size) / count, 0, static_cast<const char*>(view.data));
  }
  stream.close();
  std::error_code failure(stream ? 0 : errno, std::generic_category());
  if (stream) std::filesystem::rename(draft, target, failure);
  if (stream && !failure) return;
  const std::string reason = failure.message();
  std::filesystem::remove(draft, failure);
  throw EnvironmentError("cannot write " + file.string() + ": " + reason +
                         "\n  Check the folder, its permissions and its free space.");
}

}  // namespace tora::host

#include "document.hpp"

#include <fstream>
#include <optional>

namespace tora::host {
namespace {

constexpr std::uintmax_t largest_document = std::uintmax_t{64} << 20U;
constexpr std::size_t deepest_place = 4;

std::string key_of(const JsonPath& path) {
  std::string key;
  for (const std::string& step : path) key.append(step).push_back('\0');
  return key;
}

/// Counts the lines that the parser has read, which is the only way to learn where it is.
struct LineCounter {
  // NOLINTBEGIN(readability-identifier-naming): the standard's names
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;
  // NOLINTEND(readability-identifier-naming)

  const char* at;
  std::size_t* line;

  reference operator*() const { return *at; }
  bool operator==(const LineCounter&) const = default;
  LineCounter& operator++() {
    if (at[0] == '\n' || (at[0] == '\r' && at[1] != '\n')) ++*line;
    ++at;
    return *this;
  }
};

/// Takes the parser's events, and throws `std::invalid_argument` with `line` at the fault.
class LineFinder {
 public:
  std::size_t line = 1;
  std::unordered_map<std::string, std::size_t> lines;

  bool null() { return value(); }
  bool boolean(bool /*value*/) { return value(); }
  bool number_integer(std::int64_t /*value*/) { return value(); }
  bool number_unsigned(std::uint64_t /*value*/) { return value(); }
  bool number_float(double /*value*/, const std::string& /*text*/) { return value(); }
  bool string(const std::string& /*value*/) { return value(); }
  bool binary(const Json::binary_t& /*value*/) { return value(); }
  bool start_object(std::size_t /*size*/) { return open(std::nullopt); }
  bool start_array(std::size_t /*size*/) { return open(0); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(const std::string& name) {
    m_path.back() = name;
    if (m_path.size() <= deepest_place && !lines.try_emplace(key_of(m_path), line).second)
      throw std::invalid_argument("the key \"" + name + "\" stands twice; remove one");
    return true;
  }

  static bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const std::exception& error) {
    const std::string_view what = error.what();
    throw std::invalid_argument("this is not valid JSON: " + std::string(what.substr(what.find(' ') + 1, 200)));
  }

 private:
  bool value() {
    if (!m_counts.empty()) {
      if (std::optional<std::size_t>& count = m_counts.back()) m_path.back() = std::to_string((*count)++);
    }
    return true;
  }

  bool open(std::optional<std::size_t> count) {
    value();
    if (m_path.size() == deepest_nesting) throw std::invalid_argument("this nests deeper than 64 levels");
    if (!count && m_path.size() <= deepest_place) lines.try_emplace(key_of(m_path), line);
    m_path.emplace_back();
    m_counts.push_back(count);
    return true;
  }

  bool close() {
    m_path.pop_back();
    m_counts.pop_back();
    return true;
  }

  JsonPath m_path;
  std::vector<std::optional<std::size_t>> m_counts;  ///< Of the items so far, in each open array.
};

}  // namespace

std::uintmax_t size_of_file(const std::filesystem::path& file) {
  std::error_code failure;
  const std::uintmax_t size = std::filesystem::file_size(file, failure);
  if (!failure && !std::ifstream(file)) failure = {errno, std::generic_category()};
  if (failure) throw std::invalid_argument(file.string() + ": cannot read it: " + failure.message());
  return size;
}

Document::Document(const std::filesystem::path& file) : m_name(file.string()) {
  const std::uintmax_t size = size_of_file(file);
  if (size > largest_document)
    throw std::invalid_argument(m_name + ": it has over 64 MiB; keep large tensors in a .safetensors file");
  std::string text(size, '\0');
  std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text));
  if (text.find('\0') != std::string::npos) {
    throw std::invalid_argument(
        m_name +
        ": this is not UTF-8 text. If it is JSON in UTF-16, save it as UTF-8; if it has tensors, end its name "
        "in .safetensors");
  }
  LineFinder finder;
  try {
    Json::sax_parse(LineCounter{text.data(), &finder.line}, LineCounter{text.data() + size, &finder.line}, &finder);
  } catch (const std::invalid_argument& error) {
    throw std::invalid_argument(m_name + ":" + std::to_string(finder.line) + ": " + error.what());
  }
  m_lines = std::move(finder.lines);
  m_root = Json::parse(text);
}

std::size_t Document::line(JsonPath path) const {
  for (; !path.empty(); path.pop_back()) {
    if (const auto found = m_lines.find(key_of(path)); found != m_lines.end()) return found->second;
  }
  return 1;
}

}  // namespace tora::host

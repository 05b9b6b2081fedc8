#include "given.hpp"

#include <algorithm>

#include "safetensors.hpp"

namespace tora::host {
namespace {

using Data::PortType;
using Data::Variant;

Json json_or_word(const std::string& text) {
  const auto shallow = [](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
    if (std::cmp_greater(depth, deepest_nesting)) throw std::invalid_argument("it nests deeper than 64 levels");
    return true;
  };
  Json value = Json::parse(text, shallow, false);
  if (!value.is_discarded()) return value;
  // The shell eats quotes, so a bare word is a string.
  if (text.find_first_of("[]{}\"") != std::string::npos) throw std::invalid_argument("it is not valid JSON");
  return text;
}

/// What `--output` prints in place of a tensor.
bool is_saved_tensor(const Json& value) {
  return value.is_string() && value.get_ref<const std::string&>().starts_with('@');
}

bool is_spelled_tensor(const Json& value) {
  return (value.contains("values") && value.contains("dtype")) || is_saved_tensor(value);
}

/// Whether `value` is a node's list of results, whose only one is for a port of this type.
bool is_sole_result(PortType type, const Json& value) {
  if (!value.is_array() || value.size() != 1) return false;
  switch (type) {
    case PortType::Tensor:
    case PortType::Storage: return is_spelled_tensor(value[0]) || value[0].is_null();
    case PortType::TensorList: return value[0].is_array() && std::ranges::all_of(value[0], is_spelled_tensor);
    case PortType::NumericList:
    case PortType::IntegralList:
    case PortType::BooleanList:
    case PortType::StringList: return value[0].is_array();
    default: return true;
  }
}

/// A node prints a list of its results, and a graph an object.
Json result_in(const Json& value, PortType type, const std::string& name, const std::string& part) {
  if (!part.empty()) {
    for (const auto& item : value.items()) {
      if (item.key() == part) return item.value();
    }
    throw std::invalid_argument("the file has no result '" + part + "'; pick one with @FILE:NAME or @FILE:INDEX");
  }
  if (is_sole_result(type, value)) return value[0];
  const bool has_several =
      value.is_array() && type == PortType::Tensor && !value.empty() && is_spelled_tensor(value[0]);
  const bool is_of_graph = value.is_object() && !value.contains("real") && !value.contains("scalar") &&
                           (!value.contains("values") || is_spelled_tensor(value["values"]));
  if (is_of_graph && (value.contains(name) || value.size() == 1))
    return value.contains(name) ? value[name] : value.front();
  if (has_several || is_of_graph)
    throw std::invalid_argument("it is no single value; pick one of several results with @FILE:NAME or @FILE:INDEX");
  return value;
}

/// A list is saved as `NAME.0`, `NAME.1` and so on.
Variant tensors_in(const TensorFile& file, PortType type, const std::string& name, std::string part,
                   const ValueReader& reader) {
  const bool is_list = type == PortType::TensorList;
  const std::vector<std::string> names = file.names();
  if (part.empty()) {
    const auto stem = [&](const std::string& key) { return is_list ? key.substr(0, key.rfind('.')) : key; };
    const bool is_only_one = !names.empty() && stem(names.front()) == stem(names.back());
    part = is_only_one ? stem(names.front()) : name;
  }
  const auto read = [&](const std::string& key) { return Variant(file.read(key, reader.backend(), reader.device())); };
  if (!is_list) return read(part);
  Variant::List items{read(part + ".0")};
  while (std::ranges::binary_search(names, part + "." + std::to_string(items.size())))
    items.push_back(read(part + "." + std::to_string(items.size())));
  return Variant(std::move(items));
}

Variant read_result(const Json& value, PortType type, const ValueReader& reader) {
  if (type == PortType::TensorList && value.is_array()) {
    Variant::List items;
    for (const Json& item : value) items.push_back(read_result(item, PortType::Tensor, reader));
    return Variant(std::move(items));
  }
  if (type != PortType::Tensor || !value.is_string()) return reader.read(type, value);
  const Given saved{"", value};
  if (is_saved_tensor(value)) return tensors_in(TensorFile(saved.file()), type, "", saved.part(), reader);
  if (saved.text.find('.') != std::string::npos) throw std::invalid_argument("to read a file, write @" + saved.text);
  return reader.read(type, value);
}

}  // namespace

Given Given::of(const std::string& assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string::npos)
    throw std::invalid_argument("--input takes NAME=JSON or NAME=@FILE, not '" + assignment + "'");
  return {assignment.substr(0, equals), assignment.substr(equals + 1)};
}

std::filesystem::path Given::file() const {
  if (!text.starts_with('@')) return {};
  std::error_code unknown;
  const std::size_t colon = std::filesystem::exists(text.substr(1), unknown) ? std::string::npos : text.rfind(':');
  return text.substr(1, colon == std::string::npos ? colon : colon - 1);
}

std::string Given::part() const { return text.substr(std::min(file().string().size() + 2, text.size())); }

Variant Given::value_for(const Data::Port& port, const ValueReader& reader) const {
  try {
    const std::filesystem::path path = file();
    if (!text.starts_with('@'))
      return read_result(result_in(json_or_word(text), port.type, name, ""), port.type, reader);
    if (path.extension() == ".safetensors") return tensors_in(TensorFile(path), port.type, name, part(), reader);
    return read_result(result_in(Document(path).root(), port.type, name, part()), port.type, reader);
  } catch (const std::exception& error) {
    const std::string what = error.what();
    throw Data::PortError(port, "cannot take this value: " + what.substr(0, what.find('\n')));
  }
}

}  // namespace tora::host

#include "values.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <span>

namespace tora::host {
namespace {

using Data::PortType;
using Data::Variant;

/// JSON has no NaN, infinity or complex number, so those are "nan", "inf", "-inf" and {"real", "imag"}.
Variant number_from(const Json& value) {
  if (value.is_boolean()) return Variant(value.get<bool>());
  if (value.is_number_unsigned() && value.get<std::uint64_t>() > std::numeric_limits<std::int64_t>::max()) {
    throw std::invalid_argument(value.dump() + " does not fit in 64 bits");
  }
  if (value.is_number_integer()) return Variant(value.get<std::int64_t>());
  if (value.is_number()) return Variant(value.get<double>());
  if (value == "nan" || value == "inf" || value == "-inf")
    return Variant(std::strtod(value.get<std::string>().c_str(), nullptr));
  const auto is_part = [&](const char* key) {
    return value.contains(key) && (value[key].is_number() || value[key].is_string());
  };
  if (value.size() == 2 && is_part("real") && is_part("imag")) {
    const auto part = [&](const char* key) {
      return value[key].is_string() ? *number_from(value[key]).get_if<double>() : value[key].get<double>();
    };
    return Variant(std::complex(part("real"), part("imag")));
  }
  throw std::invalid_argument(value.dump().substr(0, 40) + " is not a number");
}

void flatten(const Json& value, std::size_t depth, Elements& elements) {
  const bool is_leaf = depth == elements.shape.size();
  if (is_leaf == value.is_array() || (!is_leaf && std::ssize(value) != elements.shape[depth])) {
    throw std::invalid_argument("the nested arrays differ in length");
  }
  if (is_leaf) {
    elements.values.push_back(number_from(value));
    return;
  }
  for (const Json& item : value) flatten(item, depth + 1, elements);
}

/// As torch.tensor infers it.
std::string inferred_dtype(const std::vector<Variant>& values) {
  const auto any = [&]<class T>(T) {
    return std::ranges::any_of(values, [](const Variant& value) { return value.get_if<T>() != nullptr; });
  };
  if (any(std::complex<double>())) return "complex64";
  if (any(0.0) || values.empty()) return "float32";
  return any(std::int64_t{}) ? "int64" : "bool";
}

Elements elements_from(const Json& value) {
  if (value.size() == 1 && value.contains("scalar"))
    return {std::string(Elements::scalar), {}, {number_from(value["scalar"])}};
  const bool spelled_out = value.is_object() && value.contains("values");
  const Json& values = spelled_out ? value["values"] : value;
  Elements elements;
  for (const Json* level = &values; level != nullptr && level->is_array();
       level = level->empty() ? nullptr : &level->front()) {
    elements.shape.push_back(std::ssize(*level));
  }
  flatten(values, 0, elements);
  elements.dtype = inferred_dtype(elements.values);
  if (!spelled_out) return elements;
  for (const auto& [key, member] : value.items()) {
    if (key == "dtype" && member.is_string()) {
      elements.dtype = member.get<std::string>();
    } else if (key == "shape" && member.is_array() && std::ranges::all_of(member, &Json::is_number_unsigned)) {
      elements.shape = member.get<std::vector<std::int64_t>>();
    } else if (key != "values") {
      throw std::invalid_argument(
          R"(a tensor has "values", and may have a "dtype" string and a "shape" list; check ")" + key + '"');
    }
  }
  return elements;
}

/// A narrow float prints with the fewest digits that give it back: 0.1, not 0.10000000149011612.
Json real_json(double value, bool narrow) {
  if (std::isnan(value)) return "nan";
  if (std::isinf(value)) return value > 0 ? "inf" : "-inf";
  for (int digits = 1; narrow && digits <= std::numeric_limits<float>::max_digits10; ++digits) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.*g", digits, value);
    if (std::strtof(text.data(), nullptr) == static_cast<float>(value)) return std::strtod(text.data(), nullptr);
  }
  return value;
}

Json nested(std::span<const std::int64_t> shape, const Variant*& next, const Backend& backend, bool narrow) {
  if (shape.empty()) return value_json(*next++, backend, narrow);
  Json items = Json::array();
  for (std::int64_t i = 0; i < shape[0]; ++i) items.push_back(nested(shape.subspan(1), next, backend, narrow));
  return items;
}

}  // namespace

Variant ValueReader::read(PortType type, const Json& value) const {
  if (value.is_null()) return {};
  switch (type) {
    case PortType::Tensor:
    case PortType::Storage: return Variant(m_backend.make_tensor(elements_from(value), m_device));
    case PortType::TensorList: return list(PortType::Tensor, value);
    case PortType::NumericList: return list(PortType::Numeric, value);
    case PortType::IntegralList: return list(PortType::Integral, value.is_array() ? value : Json::array({value}));
    case PortType::BooleanList: return list(PortType::Boolean, value);
    case PortType::StringList: return list(PortType::String, value);
    case PortType::Generator: return Variant(Variant::List{Variant(m_device), number_from(value)});
    case PortType::Numeric:
    case PortType::Integral:
    case PortType::Boolean: return number_from(value);
    default:
      if (!value.is_string()) throw std::invalid_argument(value.dump().substr(0, 40) + " is not a string");
      return Variant(value.get<std::string>());
  }
}

Variant ValueReader::list(PortType element, const Json& value) const {
  if (!value.is_array()) throw std::invalid_argument(value.dump().substr(0, 40) + " is not a list");
  Variant::List items;
  for (const Json& item : value) items.push_back(read(element, item));
  return Variant(std::move(items));
}

Json value_json(const Variant& value, const Backend& backend, bool narrow) {
  if (const auto* truth = value.get_if<bool>()) return *truth;
  if (const auto* integer = value.get_if<std::int64_t>()) return *integer;
  if (const auto* real = value.get_if<double>()) return real_json(*real, narrow);
  if (const auto* text = value.get_if<std::string>()) return *text;
  if (const auto* number = value.get_if<std::complex<double>>())
    return {{"real", real_json(number->real(), narrow)}, {"imag", real_json(number->imag(), narrow)}};
  if (const auto* tensor = value.get_if<Data::TensorHandle>()) {
    if (const std::string kind = (*tensor)->describe(); kind.starts_with("float4_"))
      throw std::invalid_argument("libtorch cannot turn a " + kind + " into numbers; save it with -o FILE.safetensors");
    const Elements elements = backend.read_tensor(*tensor);
    const Variant* next = elements.values.data();
    return {{"dtype", elements.dtype},
            {"shape", elements.shape},
            {"values",
             nested(elements.shape, next, backend, elements.dtype != "float64" && elements.dtype != "complex128")}};
  }
  if (const auto* list = value.get_if<Variant::List>()) {
    Json items = Json::array();
    for (const Variant& item : *list) items.push_back(value_json(item, backend));
    return items;
  }
  return value.is_none() ? Json() : Json(value.describe());
}

}  // namespace tora::host

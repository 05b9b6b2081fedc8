#include "c_call.hpp"

#include <ffi.h>

#include <algorithm>
#include <fstream>
#include <sstream>

namespace proofs {
namespace {

ffi_type* ffi_type_of(const std::string& type) {
  static const std::map<std::string, ffi_type*> plain{{"void", &ffi_type_void},      {"int", &ffi_type_sint},
                                                      {"int8_t", &ffi_type_sint8},   {"uint8_t", &ffi_type_uint8},
                                                      {"int64_t", &ffi_type_sint64}, {"double", &ffi_type_double}};
  return plain.contains(type) ? plain.at(type) : &ffi_type_pointer;
}

}  // namespace

std::map<std::string, CPrototype> read_prototypes(const std::string& header) {
  std::map<std::string, CPrototype> prototypes;
  std::ifstream file(header);
  for (std::string line; std::getline(file, line);) {
    if (!line.ends_with(");")) continue;
    std::ranges::replace_if(line, [](char c) { return c == '(' || c == ')' || c == ',' || c == ';'; }, ' ');
    std::istringstream words(line);
    std::string result;
    std::string symbol;
    words >> result >> symbol;
    CPrototype& prototype = prototypes[symbol] = {result, {}};
    for (std::string type, name; words >> type >> name;) prototype.parameters.emplace_back(type, name);
  }
  return prototypes;
}

CCall::CCall(const CPrototype& prototype)
    : m_prototype(prototype), m_words(prototype.parameters.size()), m_filled(m_words.size()) {
  for (const auto& [type, name] : prototype.parameters) {
    if (name.starts_with("out_") && name.ends_with("__")) put_pointer(name, keep(std::array<void*, 16>{}));
  }
}

CCall::Word* CCall::slot(const std::string& name) {
  for (std::size_t i = 0; i < m_words.size(); ++i) {
    // A name that C has taken, such as `scalar`, ends in an underscore.
    const std::string& declared = m_prototype.parameters[i].second;
    if (m_filled[i] || (declared != name && declared != name + "_")) continue;
    m_filled[i] = true;
    return &m_words[i];
  }
  return nullptr;
}

bool CCall::put_integer(const std::string& name, std::int64_t value) {
  Word* word = slot(name);
  if (word == nullptr) return false;
  const std::size_t size =
      ffi_type_of(m_prototype.parameters[static_cast<std::size_t>(word - m_words.data())].first)->size;
  if (size == 1) word->narrow = static_cast<std::int8_t>(value);
  if (size == sizeof(int)) word->plain = static_cast<int>(value);
  if (size == sizeof(std::int64_t)) word->wide = value;
  return true;
}

bool CCall::put_pointer(const std::string& name, void* value) {
  Word* word = slot(name);
  if (word != nullptr) word->pointer = value;
  return word != nullptr;
}

void* CCall::handle(const c10::IValue& value, const c10::TypePtr& type) {
  if (value.isNone()) return nullptr;
  if (value.isTensor()) return keep(value.toTensor());
  if (value.isGenerator()) return keep(value.toGenerator());
  if (value.isStorage()) return keep(at::empty({0}, at::kLong).set_(value.toStorage()));
  if (type->kind() == c10::TypeKind::NumberType) return keep(value.toScalar());
  return keep(value.toStringRef())->data();
}

bool CCall::pass_list(const std::string& name, const c10::TypePtr& element, const c10::IValue& value) {
  const c10::ArrayRef<c10::IValue> items = value.isNone() ? c10::ArrayRef<c10::IValue>() : value.toListRef();
  const auto array_of = [&](auto convert) -> void* {
    auto* array = keep(std::vector<decltype(convert(value))>());
    std::ranges::transform(items, std::back_inserter(*array), convert);
    return value.isNone() ? nullptr : static_cast<void*>(array->data());
  };
  void* data = nullptr;
  switch (element->kind()) {
    case c10::TypeKind::IntType:
    case c10::TypeKind::SymIntType: data = array_of([](const c10::IValue& item) { return item.toInt(); }); break;
    case c10::TypeKind::FloatType: data = array_of([](const c10::IValue& item) { return item.toDouble(); }); break;
    case c10::TypeKind::BoolType: data = array_of([](const c10::IValue& item) { return item.toBool() ? 1 : 0; }); break;
    default: data = array_of([&](const c10::IValue& item) { return handle(item, element); });
  }
  return put_pointer(name + "_data", data) && put_integer(name + "_len", std::ssize(items));
}

bool CCall::pass(const c10::Argument& argument, const c10::IValue& value) {
  using Kind = c10::TypeKind;
  const std::string& name = argument.name();
  const c10::TypePtr type = required_type(argument.real_type());
  const bool flagged = type != argument.real_type();
  switch (type->kind()) {
    case Kind::ListType: return pass_list(name, type->containedType(0), value);
    case Kind::StringType:
      return put_pointer(name + "_ptr", handle(value, type)) &&
             put_integer(name + "_len", value.isNone() ? 0 : std::ssize(value.toStringRef()));
    case Kind::BoolType: return put_integer(name, value.isNone() ? -1 : static_cast<int>(value.toBool()));
    case Kind::DeviceObjType:
      return put_integer(name, value.toDevice().index()) || put_integer("options_device", value.toDevice().index());
    case Kind::ScalarTypeType:
    case Kind::LayoutType:
    case Kind::MemoryFormatType: {
      const std::int64_t code = value.isNone() ? -1 : value.toInt();
      return put_integer(name, code) || (name == "dtype" && put_integer("options_kind", code));
    }
    case Kind::IntType:
    case Kind::SymIntType:
      return put_integer(flagged ? name + "_v" : name, value.isNone() ? 99 : value.toInt()) &&
             (!flagged || put_integer(name + "_null", value.isNone() ? 1 : 0));
    case Kind::FloatType: {
      Word* word = slot(flagged ? name + "_v" : name);
      if (word != nullptr) word->real = value.isNone() ? 99 : value.toDouble();
      return word != nullptr && (!flagged || put_integer(name + "_null", value.isNone() ? 1 : 0));
    }
    default: return put_pointer(name, handle(value, type));
  }
}

void CCall::call(void* function) {
  std::vector<ffi_type*> types;
  std::vector<void*> values;
  for (std::size_t i = 0; i < m_words.size(); ++i) {
    if (!m_filled[i])
      throw std::logic_error("no argument of the schema fills the parameter " + m_prototype.parameters[i].second);
    types.push_back(ffi_type_of(m_prototype.parameters[i].first));
    values.push_back(&m_words[i]);
  }
  ffi_cif interface{};  // NOLINT(bugprone-invalid-enum-default-initialization): libffi fills it in
  if (ffi_prep_cif(&interface, FFI_DEFAULT_ABI, static_cast<unsigned>(types.size()), ffi_type_of(m_prototype.result),
                   types.data()) != FFI_OK) {
    throw std::logic_error("libffi refuses the prototype");
  }
  ffi_call(&interface, reinterpret_cast<void (*)()>(function), &m_result, values.data());
}

std::vector<at::Tensor> CCall::take_tensors() {
  const bool has_slots = !m_words.empty() && m_prototype.parameters[0].second == "out__";
  void* list = has_slots ? m_words[0].pointer : m_prototype.result == "tensor*" ? m_result.pointer : nullptr;
  std::vector<at::Tensor> tensors;
  for (auto** handle = static_cast<at::Tensor**>(list); handle != nullptr && *handle != nullptr; ++handle)
    tensors.push_back(*std::unique_ptr<at::Tensor>(std::exchange(*handle, nullptr)));
  if (!has_slots) std::free(list);
  return tensors;
}

}  // namespace proofs

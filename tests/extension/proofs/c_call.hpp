#pragma once

#include <deque>
#include <map>

#include "harness.hpp"

namespace proofs {

/// A prototype, as the generated header has it.
struct CPrototype {
  std::string result;
  std::vector<std::pair<std::string, std::string>> parameters;  ///< Type and name.
};

std::map<std::string, CPrototype> read_prototypes(const std::string& header);

/// One call of a wrapper through libffi. It encodes values by the documented conventions, and finds each
/// parameter by its name.
class CCall {
 public:
  explicit CCall(const CPrototype& prototype);

  /// False if the prototype leaves this argument out.
  bool pass(const c10::Argument& argument, const c10::IValue& value);

  /// Throws if a parameter has no value.
  void call(void* function);

  /// Takes over the tensors that the last call gave, in `out__` or as a list.
  std::vector<at::Tensor> take_tensors();

 private:
  union Word {
    void* pointer;
    std::int64_t wide;
    int plain;
    std::int8_t narrow;
    double real;
  };

  Word* slot(const std::string& name);
  bool put_integer(const std::string& name, std::int64_t value);
  bool put_pointer(const std::string& name, void* value);
  bool pass_list(const std::string& name, const c10::TypePtr& element, const c10::IValue& value);
  void* handle(const c10::IValue& value, const c10::TypePtr& type);

  template <class T>
  T* keep(T value) {
    return std::any_cast<T>(&m_kept.emplace_back(std::move(value)));
  }

  const CPrototype& m_prototype;
  std::vector<Word> m_words;
  Word m_result{};
  std::vector<bool> m_filled;
  std::deque<std::any> m_kept;
};

}  // namespace proofs

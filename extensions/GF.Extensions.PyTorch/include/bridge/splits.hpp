#pragma once

#include "arguments.hpp"

namespace tora::bridge {

/// The list that the ports of a split argument make up.
class Joined {
 public:
  /// `if_all_unset` is a default that has no share for each port, such as `[]`.
  Joined(std::initializer_list<Input> elements, const Data::Variant& if_all_unset = none)
      : m_port(elements.begin()->port), m_list(if_all_unset) {
    const auto is_unset = [](const Input& element) { return element.value.is_none(); };
    if (!m_list.is_none() && std::ranges::all_of(elements, is_unset)) return;
    Data::Variant::List values;
    for (const Input& element : elements) {
      if (is_unset(element))
        throw Data::PortError(element.port,
                              m_list.is_none() ? "has no value" : "has no value; set all ports of this list, or none");
      values.push_back(element.value);
    }
    m_list = Data::Variant(std::move(values));
  }

  Input input() const { return {m_port, m_list}; }

 private:
  const Data::Port& m_port;
  Data::Variant m_list;
};

}  // namespace tora::bridge

#pragma once

#include <Registry.hpp>
#include <string>
#include <vector>

#include "document.hpp"

// Values on the command line, in a graph and in the output, as JSON.
namespace tora::host {

/// Reads values as the kind that a port takes. Throws `std::exception` for one that is not.
class ValueReader {
 public:
  /// Tensors go to `device`.
  ValueReader(const Backend& backend, std::string device) : m_backend(backend), m_device(std::move(device)) {}

  const Backend& backend() const { return m_backend; }
  const std::string& device() const { return m_device; }

  Data::Variant read(Data::PortType type, const Json& value) const;

 private:
  Data::Variant list(Data::PortType element, const Json& value) const;

  const Backend& m_backend;
  std::string m_device;
};

/// A value as JSON. With `narrow`, a real number is printed with the fewest digits that give back its float32.
Json value_json(const Data::Variant& value, const Backend& backend, bool narrow = false);

}  // namespace tora::host

#pragma once

#include <Registry.hpp>
#include <string>
#include <vector>

// Values on the command line and in the output, as JSON.
namespace tora::host {

/// Reads `text` as the kind of value that `port` takes, with tensors on `device`. Throws a `Data::PortError`.
Data::Variant parse_value(const Data::Port& port, const std::string& text, const Backend& backend,
                          const std::string& device);

std::string results_json(const std::vector<Data::Variant>& results, const Backend& backend);

}  // namespace tora::host

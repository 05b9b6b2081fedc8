#include "sealed_rows.hpp"

#include "tora/support/hash.hpp"
#include "tora/support/text.hpp"

namespace tora::headers {
namespace {

constexpr std::string_view seal_start = ",\n \"sha256\": \"";

std::string seal_for(std::string_view body) { return std::string(seal_start) + sha256_hex(body) + "\"\n}\n"; }

}  // namespace

std::string seal(const Json& document) {
  const std::string body(without_suffix(dump_json(document), "\n}\n"));
  return body + seal_for(body);
}

bool is_sealed(std::string_view text) {
  const std::size_t end = text.rfind(seal_start);
  return end != std::string_view::npos && text.substr(end) == seal_for(text.substr(0, end));
}

SealedRows::SealedRows(std::string_view text) {
  Member* current = nullptr;
  for (const std::string_view whole_line : split(text, "\n")) {
    const std::string_view line = without_suffix(whole_line, ",");
    if (line.starts_with("  ") && current != nullptr) {
      current->rows.push_back(line);
    } else if (const std::size_t colon = line.find("\": ", 2);
               line.starts_with(" \"") && colon != std::string_view::npos) {
      current = &(m_members[line.substr(2, colon - 2)] = {line.substr(colon + 3)});
    }
  }
}

}  // namespace tora::headers

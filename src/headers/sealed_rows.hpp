#pragma once

#include <map>
#include <string>
#include <vector>

#include "tora/support/json.hpp"

namespace tora::headers {

/// `document` in the layout of `dump_json`, with a last key `sha256` that has the hash of all before it.
std::string seal(const Json& document);
bool is_sealed(std::string_view text);

/// The members of a sealed text, which must outlive this. Its layout is known, so the rows of an array can be parsed
/// one by one and on all cores: a tree of the whole would take most of a warm run. A missing key is std::out_of_range.
class SealedRows {
 public:
  explicit SealedRows(std::string_view text);

  bool has(std::string_view key) const { return m_members.contains(key); }
  Json value(std::string_view key) const { return Json::parse(m_members.at(key).value); }
  const std::vector<std::string_view>& rows(std::string_view key) const { return m_members.at(key).rows; }

 private:
  struct Member {
    std::string_view value;
    std::vector<std::string_view> rows;
  };

  std::map<std::string_view, Member> m_members;
};

}  // namespace tora::headers

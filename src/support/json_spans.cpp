#include <algorithm>

#include "tora/support/json.hpp"

namespace tora {
namespace {

/// Finds where each value stands, which nlohmann's parser does not tell. The text is valid, so it checks nothing.
class SpanReader {
 public:
  explicit SpanReader(std::string_view json) : m_json(json) {}

  JsonSpan value() {
    JsonSpan span{.begin = next_token()};
    const char first = m_json[m_at];
    if (first == '"') {
      span.text = string();
    } else if (first == '{' || first == '[') {
      for (++m_at; m_json[next_token()] != '}' && m_json[m_at] != ']';)
        span.children.push_back(first == '{' ? member() : value());
      ++m_at;
    } else {
      m_at = std::min(m_json.find_first_of(" \t\r\n,]}", m_at), m_json.size());
    }
    span.end = m_at;
    return span;
  }

 private:
  std::size_t next_token() { return m_at = m_json.find_first_not_of(" \t\r\n,:", m_at); }

  std::string string() {
    const std::size_t begin = m_at++;
    while (m_json[m_at] != '"') m_at += m_json[m_at] == '\\' ? 2 : 1;
    return ParsedJson::parse(m_json.substr(begin, ++m_at - begin)).get<std::string>();
  }

  JsonSpan member() {
    const JsonSpan key = value();
    JsonSpan span = value();
    span.key = key.text.value_or("");
    span.key_begin = key.begin;
    span.key_end = key.end;
    return span;
  }

  std::string_view m_json;
  std::size_t m_at = 0;
};

}  // namespace

const JsonSpan* JsonSpan::find(std::string_view member) const {
  const auto found = std::ranges::find(children, member, &JsonSpan::key);
  return found != children.end() ? &*found : nullptr;
}

JsonSpan spans_of(std::string_view json) { return SpanReader(json).value(); }

}  // namespace tora

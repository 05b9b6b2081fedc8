#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "tora/support/text.hpp"
#include "tora/support/yaml.hpp"

namespace tora::yaml {
namespace {

std::string describe(const Node& node) {
  if (node.is_scalar()) return fmt::format("'{:.60}'", one_line(node.text));
  if (node.is_null()) return "nothing";
  return node.is_map() ? "a map" : "a list";
}

bool is_number(const Node& node) {
  const auto numeric = [](char c) { return is_digit(c) || c == '.'; };
  const std::string_view digits = without_prefix(node.text, "-");
  return node.plain && std::ranges::any_of(digits, is_digit) && std::ranges::all_of(digits, numeric) &&
         std::ranges::count(digits, '.') <= 1;
}

}  // namespace

Reader Reader::child(const Node& key, const Node& value, const std::string& step) const {
  Reader reader(*m_file, value);
  reader.m_key = &key;
  reader.m_path = m_path.empty() || step.starts_with('[') ? m_path + step : m_path + "." + step;
  return reader;
}

std::vector<Reader> Reader::members() const {
  if (!m_node->is_map() && !m_node->is_null()) {
    fail("expected a map, found " + describe(*m_node), "write 'name: value' pairs here, or {} for none");
  }
  std::vector<Reader> readers;
  readers.reserve(m_node->pairs.size());
  std::unordered_map<std::string_view, std::size_t> lines;
  for (const Pair& pair : m_node->pairs) {
    if (pair.key.text.empty()) fail_at(pair.key, "expected a name, found " + describe(pair.key), "write 'name: value'");
    if (const auto [first, added] = lines.emplace(pair.key.text, pair.key.line); !added) {
      fail_at(pair.key, fmt::format("duplicate key '{}'", pair.key.text),
              fmt::format("it is on line {} too; keep one", first->second));
    }
    readers.push_back(child(pair.key, pair.value, pair.key.text));
  }
  return readers;
}

std::vector<Reader> Reader::items() const {
  if (!m_node->is_sequence() && !m_node->is_null()) {
    fail("expected a list, found " + describe(*m_node), "start each item with '- '");
  }
  std::vector<Reader> readers;
  readers.reserve(m_node->items.size());
  for (const Node& item : m_node->items) readers.push_back(child(item, item, fmt::format("[{}]", readers.size())));
  return readers;
}

void Reader::allow(std::initializer_list<std::string_view> fields) const {
  for (const Reader& member : members()) {
    if (std::ranges::find(fields, member.key()) != fields.end()) continue;
    fail_at(*member.m_key, fmt::format("unknown field '{}'", one_line(member.key())),
            did_you_mean(member.key(), fields,
                         m_node->flow && member.node().is_null() ? "within braces, quote text that has a comma"
                                                                 : "the fields are " + join(fields, ", ")));
  }
}

std::optional<Reader> Reader::optional(std::string_view field) const {
  const Pair* pair = m_node->find_pair(field);
  if (pair == nullptr) return std::nullopt;
  return child(pair->key, pair->value, pair->key.text);
}

Reader Reader::required(std::string_view field) const {
  std::optional<Reader> reader = optional(field);
  if (!reader) fail_at_key(fmt::format("the field '{}' is missing", field), fmt::format("add '{}:'", field));
  return *reader;
}

void Reader::require_version(int newest) const {
  const std::optional<Reader> field = optional("version");
  if (!field) fail("the field 'version' is missing", fmt::format("start the file with 'version: {}'", newest));
  const int version = parse_integer<int>(field->node().text).value_or(0);
  if (version < 1) {
    field->fail("expected a version number, found " + describe(field->node()),
                fmt::format("write 'version: {}'", newest));
  }
  if (version > newest) {
    field->fail(fmt::format("version {} is newer than this Tora reads ({})", version, newest), "upgrade Tora");
  }
}

std::string Reader::string() const {
  if (!m_node->is_scalar() || trim(m_node->text).empty()) {
    fail("expected non-empty text, found " + describe(*m_node), "write some text, or remove the field");
  }
  const std::string word = m_node->plain ? lower(m_node->text) : "";
  if (is_number(*m_node) || word == "true" || word == "false") {
    fail("expected text, found the value " + m_node->text, "put it in quotes if it is meant as text");
  }
  return m_node->text;
}

bool Reader::boolean() const {
  const std::optional<bool> value = m_node->as_bool();
  if (!value) fail("expected true or false, found " + describe(*m_node), "write true or false, without quotes");
  return *value;
}

// An empty value has the position of whatever follows it, so its key is the better place.
void Reader::fail(const std::string& message, std::string remedy) const {
  fail_at(m_node->is_null() ? *m_key : *m_node, message, std::move(remedy));
}

void Reader::fail_at_key(const std::string& message, std::string remedy) const {
  fail_at(*m_key, message, std::move(remedy));
}

void Reader::fail_at(const Node& node, const std::string& message, std::string remedy) const {
  throw input_error(m_file->place(node.offset), m_path.empty() ? message : one_line(m_path) + ": " + message,
                    std::move(remedy));
}

}  // namespace tora::yaml

#include "tora/support/yaml.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <set>
#include <sstream>

#include "tora/support/limits.hpp"
#include "tora/support/text.hpp"

namespace tora::yaml {
namespace {

Error too_deep(const TextFile& file, std::size_t offset) {
  return input_error(file.place(offset), fmt::format("nesting is over the limit of {} levels", limits::nesting),
                     "No file that Tora reads nests so deep. Check that this is the one you meant.");
}

TooLarge too_many(const TextFile& file) {
  return TooLarge(input_error({file.name},
                              fmt::format("the file is over the limit of {} values", with_commas(limits::values)),
                              "No file that Tora reads is nearly that large. Check that this is the one you meant."));
}

/// yaml-cpp reads all of a bracketed value before it reports its start, at over 100 bytes of memory a token. This
/// refuses a flood of them first. Those in text count too, hence the margins; `TreeBuilder` has the exact checks.
void refuse_bracket_flood(const TextFile& file) {
  std::size_t depth = 0;
  std::size_t separators = 0;
  std::size_t marks = 0;
  for (std::size_t i = 0; i < file.text.size(); ++i) {
    const char c = file.text[i];
    if ((c == ']' || c == '}') && depth > 0) --depth;
    if ((c == '[' || c == '{') && ++depth > 200 * limits::nesting) throw too_deep(file, i);
    if (depth == 0 || is_word(c) || is_space(c)) continue;
    const bool separates =
        c == ',' || c == '[' || c == '{' || (c == ':' && file.text[i - 1] != ':' && file.text[i + 1] != ':');
    if (separates && ++separators > limits::values) throw too_many(file);
    if (contains("\"'&*!?", {&c, 1}) && ++marks > 2 * limits::values) throw too_many(file);
  }
}

/// JSON writes a character past U+FFFF as two `\u` escapes, which yaml-cpp refuses. This writes each such pair as one
/// `\U` escape and a `\0`, which is as long, so that every offset holds. `TreeBuilder` drops the NUL.
void join_surrogates(std::string& text) {
  const auto unit_at = [&](std::size_t i) {
    unsigned unit = 0;
    if (i + 6 <= text.size() && text.compare(i, 2, "\\u") == 0) std::from_chars(&text[i + 2], &text[i + 6], unit, 16);
    return unit;
  };
  for (std::size_t i = text.find('\\'); i != std::string::npos; i = text.find('\\', i + 2)) {
    if (unit_at(i) >> 10U != 0x36 || unit_at(i + 6) >> 10U != 0x37) continue;
    text.replace(i, 12,
                 fmt::format("\\U{:08X}\\0", 0x10000 + ((unit_at(i) & 0x3FFU) << 10U | (unit_at(i + 6) & 0x3FFU))));
  }
}

/// Replaces `<<: *base` with the pairs of `base` that the map lacks.
void expand_merges(Node& map) {
  const auto is_merge = [](const Pair& pair) { return pair.key.plain && pair.key.text == "<<"; };
  const auto merge = std::ranges::find_if(map.pairs, is_merge);
  if (merge == map.pairs.end()) return;
  std::vector<Node> bases = merge->value.is_sequence() ? merge->value.items : std::vector{merge->value};
  if (!std::ranges::all_of(bases, &Node::is_map)) return;
  map.pairs.erase(merge);
  std::set<std::string> keys;
  for (const Pair& pair : map.pairs) keys.insert(pair.key.text);
  for (Node& base : bases) {
    for (Pair& pair : base.pairs) {
      if (keys.insert(pair.key.text).second) map.pairs.push_back({std::move(pair.key), std::move(pair.value), true});
    }
  }
}

/// Builds a `Node` from yaml-cpp's events. yaml-cpp's own tree is slower to build, and has no limits.
class TreeBuilder final : public YAML::EventHandler {
 public:
  explicit TreeBuilder(const TextFile& file) : m_file(file) {}
  Node take_root() { return std::move(m_root); }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // yaml-cpp answers some stray characters with empty documents for ever.
    if (mark.pos == m_document_start) throw YAML::ParserException(mark, "unexpected character");
    m_document_start = mark.pos;
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override { finish(start(Node::Kind::Null, mark), anchor); }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    Node node = start(Node::Kind::Scalar, mark);
    node.plain = tag == "?" || tag.ends_with(":bool") || tag.ends_with(":int");
    node.text = value;
    if (find_invalid_utf8(value) != std::string::npos) node.text = repair_escapes(value);
    std::erase(node.text, '\0');
    finish(std::move(node), anchor);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = m_anchors.find(anchor);
    if (found == m_anchors.end()) throw YAML::ParserException(mark, "an alias refers to a value that contains it");
    Node node = start(found->second.kind, mark);
    charge(found->second, m_open.size(), node.offset);
    Node copy = found->second;
    copy.alias = true;
    copy.line = node.line;
    copy.offset = node.offset;
    finish(std::move(copy), YAML::NullAnchor);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Node::Kind::Sequence, mark, anchor, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Node::Kind::Map, mark, anchor, style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    Node node;
    YAML::anchor_t anchor;
    bool awaits_value = false;
  };

  /// yaml-cpp writes the escapes `\_` and `\N` as single Latin-1 bytes.
  static std::string repair_escapes(std::string_view value) {
    std::string text;
    for (std::size_t bad = find_invalid_utf8(value); bad != std::string::npos; bad = find_invalid_utf8(value)) {
      text.append(value.substr(0, bad)).append(value[bad] == '\x85' ? "\xC2\x85" : "\xC2\xA0");
      value.remove_prefix(bad + 1);
    }
    return text.append(value);
  }

  static Node start(Node::Kind kind, const YAML::Mark& mark) {
    return {
        .kind = kind, .line = static_cast<std::uint32_t>(mark.line + 1), .offset = static_cast<std::size_t>(mark.pos)};
  }

  /// Counts a copy of `node` against the limits before it is made.
  void charge(const Node& node, std::size_t depth, std::size_t offset) {
    m_copied += 1 + node.text.size() / sizeof(Node);
    if (depth > limits::nesting) throw too_deep(m_file, offset);
    if (m_copied > limits::alias_expansion) {
      throw input_error(m_file.place(offset),
                        fmt::format("aliases expand past the limit of {} values", with_commas(limits::alias_expansion)),
                        "Write the values out in place of aliases of aliases.");
    }
    for (const Node& item : node.items) charge(item, depth + 1, offset);
    for (const Pair& pair : node.pairs) {
      charge(pair.key, depth + 1, offset);
      charge(pair.value, depth + 1, offset);
    }
  }

  void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
    Node node = start(kind, mark);
    if (m_open.size() == limits::nesting) throw too_deep(m_file, node.offset);
    node.flow = style == YAML::EmitterStyle::Flow;
    if (kind == Node::Kind::Map) node.pairs.reserve(4);
    m_open.push_back({std::move(node), anchor});
  }

  void close() {
    Open closed = std::move(m_open.back());
    m_open.pop_back();
    expand_merges(closed.node);
    finish(std::move(closed.node), closed.anchor);
  }

  void finish(Node node, YAML::anchor_t anchor) {
    if (++m_values > limits::values) throw too_many(m_file);
    if (anchor != YAML::NullAnchor) {
      charge(node, m_open.size(), node.offset);
      m_anchors[anchor] = node;
    }
    if (m_open.empty()) {
      if (node.is_null()) return;
      // A mistyped first key makes its line a document of plain text, which a comment then ends.
      if (m_root.kind == Node::Kind::Scalar) {
        YAML::Mark mark;
        mark.pos = static_cast<int>(m_root.offset);
        throw YAML::ParserException(mark, "this is plain text, not 'key: value'");
      }
      if (!m_root.is_null()) {
        throw input_error(m_file.place(node.offset), "a second YAML document starts here",
                          "Join the two, or remove one.");
      }
      m_root = std::move(node);
    } else if (Open& parent = m_open.back(); parent.node.is_sequence()) {
      parent.node.items.push_back(std::move(node));
    } else {
      if (!parent.awaits_value) parent.node.pairs.emplace_back();
      (parent.awaits_value ? parent.node.pairs.back().value : parent.node.pairs.back().key) = std::move(node);
      parent.awaits_value = !parent.awaits_value;
    }
  }

  const TextFile& m_file;
  Node m_root;
  std::vector<Open> m_open;
  std::map<YAML::anchor_t, Node> m_anchors;
  std::size_t m_values = 0;
  std::size_t m_copied = 0;
  int m_document_start = -1;
};

/// A guess at what is wrong, from the whole file: the fault that yaml-cpp reports is often well after its cause.
std::string syntax_remedy(const TextFile& file, const Place& place) {
  if (contains(place.excerpt, "\t")) return "indent with spaces, not tabs";
  const auto line_of = [&](std::string_view part) { return file.place(file.text.find(part) + 1).line; };
  if (trim(file.text).starts_with("```")) return "remove the Markdown fence around the text";
  if (contains(file.text, "\xC2\xA0"))
    return fmt::format("line {} has a no-break space; type a plain one", line_of("\xC2\xA0"));
  const auto is_slashed = [](std::string_view line) { return trim(line).starts_with("//"); };
  if (std::ranges::any_of(split(file.text, "\n"), is_slashed)) return "a comment starts with '#', not '//'";
  return "check the indentation, and quote text that has ': ' or ' #'";
}

Node build_tree(const TextFile& file, const std::string& text) {
  std::istringstream stream(text);
  YAML::Parser parser(stream);
  TreeBuilder builder(file);
  while (parser.HandleNextDocument(builder)) {
  }
  return builder.take_root();
}

}  // namespace

const Pair* Node::find_pair(std::string_view key) const {
  const auto found = std::ranges::find_if(pairs, [&](const Pair& pair) { return pair.key.text == key; });
  return found == pairs.end() ? nullptr : &*found;
}

const Node* Node::find(std::string_view key) const {
  const Pair* pair = find_pair(key);
  return pair == nullptr ? nullptr : &pair->value;
}

std::optional<bool> Node::as_bool() const {
  const std::string word = plain ? lower(text) : "";
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  return std::nullopt;
}

Node parse(const TextFile& file) {
  refuse_bracket_flood(file);
  // yaml-cpp does not take a lone CR for a line end. This keeps every offset.
  std::string text = file.text;
  for (std::size_t i = text.find('\r'); i != std::string::npos; i = text.find('\r', i + 1)) {
    if (text[i + 1] != '\n') text[i] = '\n';
  }
  try {
    try {
      return build_tree(file, text);
    } catch (const YAML::ParserException& error) {
      // Only on demand, since outside double quotes the same characters are plain text.
      if (!error.msg.starts_with(YAML::ErrorMsg::INVALID_UNICODE)) throw;
      join_surrogates(text);
      return build_tree(file, text);
    }
  } catch (const YAML::Exception& error) {
    const Place place = error.mark.is_null() ? Place{file.name} : file.place(static_cast<std::size_t>(error.mark.pos));
    throw SyntaxError(input_error(place, "not valid YAML: " + one_line(error.msg), syntax_remedy(file, place)));
  }
}

}  // namespace tora::yaml

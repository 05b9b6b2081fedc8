#include "tora/support/yaml_editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "yaml_spans.hpp"

namespace tora::yaml {
namespace {

std::string double_quoted(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') result += '\\';
    result += is_control(c) ? fmt::format("\\u{:04x}", static_cast<int>(c)) : std::string(1, c);
  }
  return result + '"';
}

/// The last pair that is written in the map itself and is not about to be removed.
const Pair* last_kept(const Node& map, const Fields& edits = {}) {
  const auto kept = [&](const Pair& pair) {
    const auto edit = std::ranges::find(edits, pair.key.text, &Field::key);
    return !pair.merged && (edit == edits.end() || edit->value);
  };
  const auto found = std::find_if(map.pairs.rbegin(), map.pairs.rend(), kept);
  return found == map.pairs.rend() ? nullptr : &*found;
}

/// Collects changes to the value of one top-level key, as splices into the text.
class Splicer {
 public:
  /// `outer` is the pair of `root` whose value holds the maps.
  Splicer(const TextFile& file, const Node& root, const Pair& outer)
      : m_file(file),
        m_spans(file.text),
        m_outer(outer),
        m_root_is_flow(root.flow),
        m_in_flow(root.flow || outer.value.flow),
        m_json(root.flow && m_spans.at(outer.key.offset) == '"'),
        m_step(2) {
    if (const Pair* entry = last_kept(outer.value); entry != nullptr && !m_in_flow) {
      m_step = std::max(m_spans.column(entry->key), m_spans.column(outer.key) + 1) - m_spans.column(outer.key);
    }
  }

  /// Applies `edits` to the map in `pair`. Where that is an alias or empty, `whole` is written in its place.
  void edit_fields(const Pair& pair, const Fields& edits, const Fields& whole) {
    const Node& map = pair.value;
    if (map.is_null() && !m_in_flow && m_spans.end(pair) == m_spans.after_colon(pair)) {
      insert_lines(m_spans.end(pair), block_text(whole, m_spans.column(pair.key) + m_step));
      return;
    }
    if (map.is_null() || map.alias) {
      replace_empty(pair, "{" + flow_text(whole) + "}");
      return;
    }

    const Pair* last = last_kept(map, edits);
    Fields added;
    for (const Field& edit : edits) {
      const Pair* field = map.find_pair(edit.key);
      if (field == nullptr || field->merged) {
        if (edit.value) added.push_back(edit);
      } else if (edit.value) {
        replace_value(field->value, edit);
      } else {
        erase(*field, map.flow);
      }
    }

    if (map.flow) {
      if (!added.empty()) insert_in_flow(map, last, " " + flow_text(added));
      // Removing the final field would leave the comma before it, which JSON forbids.
      if (last != nullptr && last != last_kept(map)) erase_comma_after(*last);
    } else if (!added.empty()) {
      const Pair* sibling = last_kept(map);
      const std::size_t first = sibling != nullptr ? sibling->key.offset : m_spans.content_start(map);
      insert_lines(last != nullptr ? m_spans.end(*last) : m_spans.after_colon(pair),
                   block_text(added, first - m_spans.line_start(first)));
    }
  }

  void append_pairs(const std::vector<MapEdit>& maps) {
    if (maps.empty()) return;
    const Node& outer = m_outer.value;
    const Pair* last = last_kept(outer);
    const std::size_t parent = m_spans.column(m_outer.key);
    const std::size_t indent =
        last != nullptr && last->key.line != m_outer.key.line ? m_spans.column(last->key) : parent + m_step;
    const bool flow = m_in_flow || (outer.is_null() && m_spans.end(m_outer) != m_spans.after_colon(m_outer));

    const std::string text = join(maps, flow ? "," : "", [&](const MapEdit& map) {
      const std::string head = new_line(indent) + word(map.key) + ":";
      return flow || map.whole.empty() ? head + " {" + flow_text(map.whole) + "}"
                                       : head + block_text(map.whole, indent + m_step);
    });
    if (!flow) {
      insert_lines(m_spans.end(m_outer), text);
    } else if (outer.is_null()) {
      replace_empty(m_outer, "{" + text + "}");
    } else {
      insert_in_flow(outer, last, text);
    }
  }

  void append_items(const std::vector<Fields>& maps) {
    if (maps.empty()) return;
    const Node& list = m_outer.value;
    const std::size_t start = m_spans.content_start(list);
    if (m_root_is_flow || (list.flow && !list.items.empty())) {
      const std::string text = join(maps, ", ", [&](const Fields& map) { return "{" + flow_text(map) + "}"; });
      if (list.is_null()) {
        replace_empty(m_outer, "[" + text + "]");
      } else if (list.items.empty()) {
        splice(start + 1, start + 1, text);
      } else {
        splice(m_spans.end(list.items.back()), m_spans.end(list.items.back()), ", " + text);
      }
      return;
    }
    if (list.items.empty()) erase_but_comments(m_spans.after_colon(m_outer), m_spans.end(m_outer));  // `[]` or `~`
    const std::size_t indent =
        list.items.empty() ? m_spans.column(m_outer.key) + m_step : start - m_spans.line_start(start);
    insert_lines(m_spans.end(m_outer), join(maps, "", [&](const Fields& map) {
                   return new_line(indent) + "- " + std::string(trim(block_text(map, indent + 2)));
                 }));
  }

  TextFile result() {
    std::ranges::stable_sort(m_splices, {}, [](const Splice& change) { return std::pair(change.from, change.to); });
    std::string text;
    std::size_t copied = 0;
    for (const Splice& change : m_splices) {
      // Splices overlap only where anchors share text. The caller's comparison then refuses the result.
      if (change.from > copied) text.append(m_file.text, std::min(copied, m_file.text.size()), change.from - copied);
      text += change.text;
      copied = std::max(copied, change.to);
    }
    text.append(m_file.text, std::min(copied, m_file.text.size()));
    return {m_file.name, std::move(text), m_file.encoding, m_file.byte_order_mark};
  }

 private:
  struct Splice {
    std::size_t from;
    std::size_t to;
    std::string text;
  };

  std::string word(const std::string& text) const { return m_json ? double_quoted(text) : scalar(text); }

  std::string field_text(const Field& field) const {
    const std::string value = field.value.value_or("");
    return word(field.key) + ": " + (field.literal ? value : word(value));
  }

  std::string flow_text(const Fields& fields) const {
    return join(fields, ", ", [&](const Field& field) { return field_text(field); });
  }

  std::string block_text(const Fields& fields, std::size_t indent) const {
    return join(fields, "", [&](const Field& field) { return new_line(indent) + field_text(field); });
  }

  std::string new_line(std::size_t indent) const { return std::string(m_file.newline()) + std::string(indent, ' '); }

  void splice(std::size_t from, std::size_t to, std::string text) { m_splices.push_back({from, to, std::move(text)}); }

  void replace_value(const Node& node, const Field& field) {
    const std::size_t start = m_spans.content_start(node);
    const std::string value = field.value.value_or("");
    const char opener = m_spans.at(start);
    std::string text = field.literal ? value : word(value);
    if (opener == '"') text = double_quoted(value);
    if (opener == '\'' && std::ranges::none_of(value, is_control)) text = "'" + replace_all(value, "'", "''") + "'";
    if (const std::string_view comment = m_spans.header_comment(node); !comment.empty())
      text.append(" ").append(comment);
    splice(start, m_spans.end(node), text);
  }

  /// For a value that is null or an alias.
  void replace_empty(const Pair& pair, const std::string& text) {
    const std::size_t colon = m_spans.after_colon(pair);
    const std::size_t end = m_spans.end(pair);
    if (end != colon) {
      splice(m_spans.skip_blank(colon), end, text);
    } else {
      splice(colon, colon, (m_spans.at(colon - 1) == ':' ? " " : ": ") + text);
    }
  }

  /// The stretch must hold no scalar with a `#` in it.
  void erase_but_comments(std::size_t from, std::size_t to) {
    while (from < to) {
      const std::size_t hash = m_file.text.find('#', from);
      if (hash >= to) return splice(from, to, "");
      const std::size_t blank = m_file.text.find_last_not_of(" \t\r\n", hash - 1) + 1;
      splice(from, std::max(from, blank), blank == hash ? " " : "");
      from = m_spans.line_end(hash);
    }
  }

  void erase(const Pair& pair, bool flow) {
    std::size_t start = pair.key.offset;
    const std::size_t colon = m_spans.after_colon(pair);
    if (const std::size_t value = m_spans.skip_blank(colon);
        value < m_spans.end(pair) && m_file.text.find('#', colon) < value) {
      // A comment between the key and its value stays where it is.
      splice(start, colon, "");
      start = value;
    }
    const std::size_t end = m_spans.end(pair);
    std::size_t next = end;
    while (m_spans.at(next) == ' ' || m_spans.at(next) == '\t') ++next;
    if (!flow) {
      const std::size_t line = m_spans.line_start(start);
      const std::string_view comment = m_spans.header_comment(pair.value);
      if (m_spans.at(next) == '#' || !comment.empty() || line == 0) {
        splice(start, next, std::string(comment));  // The user's comment keeps its line.
      } else {
        splice(line - (line > 1 && m_file.text.compare(line - 2, 2, "\r\n") == 0 ? 2 : 1), next, "");
      }
      return;
    }
    splice(start, end, "");
    erase_comma_after(pair);
  }

  void erase_comma_after(const Pair& pair) {
    const std::size_t comma = m_spans.skip_blank(m_spans.end(pair));
    if (m_spans.at(comma) == ',')
      splice(comma, comma + (m_spans.at(comma + 1) == ' ' && m_spans.at(comma + 2) != '#' ? 2 : 1), "");
  }

  void insert_in_flow(const Node& map, const Pair* after, const std::string& text) {
    if (after != nullptr) {
      splice(m_spans.end(*after), m_spans.end(*after), "," + text);
      return;
    }
    const std::size_t start = m_spans.content_start(map) + 1;
    const bool merges = std::ranges::any_of(map.pairs, &Pair::merged);
    splice(start, start, std::string(without_prefix(text, " ")) + (merges ? ", " : ""));
  }

  void insert_lines(std::size_t after, const std::string& lines) {
    splice(m_spans.line_end(after), m_spans.line_end(after), lines);
  }

  const TextFile& m_file;
  Spans m_spans;
  const Pair& m_outer;
  bool m_root_is_flow;
  bool m_in_flow;      ///< The maps stand within braces, where block style is not allowed.
  bool m_json;         ///< The file is JSON, and stays so.
  std::size_t m_step;  ///< Of indentation.
  std::vector<Splice> m_splices;
};

}  // namespace

TextFile edit_maps(const TextFile& file, std::string_view outer, const std::vector<MapEdit>& edits) {
  const Node root = parse(file);
  const Pair& maps = *root.find_pair(outer);
  std::unordered_map<std::string_view, const Pair*> written;
  for (const Pair& pair : maps.value.pairs) written.emplace(pair.key.text, &pair);

  Splicer splicer(file, root, maps);
  std::vector<MapEdit> additions;
  for (const MapEdit& edit : edits) {
    if (const auto found = written.find(edit.key); found == written.end()) {
      additions.push_back(edit);
    } else if (!edit.changed.empty()) {
      splicer.edit_fields(*found->second, edit.changed, edit.whole);
    }
  }
  splicer.append_pairs(additions);
  return splicer.result();
}

TextFile append_maps(const TextFile& file, std::string_view outer, const std::vector<Fields>& maps) {
  const Node root = parse(file);
  Splicer splicer(file, root, *root.find_pair(outer));
  splicer.append_items(maps);
  return splicer.result();
}

std::string scalar(std::string_view text) {
  const auto is_safe = [](char c) { return is_word(c) || contains(" .:-+*/^=<>()';", {&c, 1}); };
  const Node as_plain{.plain = true, .text = std::string(text)};
  const bool plain = !text.empty() && (is_letter(text[0]) || text[0] == '_') && std::ranges::all_of(text, is_safe) &&
                     !contains(text, ": ") && !text.ends_with(':') && !text.ends_with(' ') &&
                     !as_plain.as_bool().has_value() && lower(text) != "null";
  return plain ? std::string(text) : double_quoted(text);
}

}  // namespace tora::yaml

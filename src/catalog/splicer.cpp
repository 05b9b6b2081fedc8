#include "splicer.hpp"

#include <algorithm>

#include "tora/support/text.hpp"

namespace tora::catalog {
namespace {

/// The last pair that is written in the map itself and is not about to be removed.
const yaml::Pair* last_kept(const yaml::Node& map, const std::vector<FieldEdit>& edits = {}) {
  const auto kept = [&](const yaml::Pair& pair) {
    const auto edit = std::ranges::find(edits, pair.key.text, &FieldEdit::key);
    return !pair.merged && (edit == edits.end() || edit->value);
  };
  const auto found = std::find_if(map.pairs.rbegin(), map.pairs.rend(), kept);
  return found == map.pairs.rend() ? nullptr : &*found;
}

}  // namespace

Splicer::Splicer(const TextFile& file, const yaml::Node& root, const yaml::Pair& outer)
    : m_file(file),
      m_spans(file.text),
      m_outer(outer),
      m_in_flow(root.flow || outer.value.flow),
      m_json(root.flow && m_spans.at(outer.key.offset) == '"'),
      m_step(2) {
  if (const yaml::Pair* entry = last_kept(outer.value); entry != nullptr && !m_in_flow) {
    m_step = std::max(m_spans.column(entry->key), m_spans.column(outer.key) + 1) - m_spans.column(outer.key);
  }
}

std::string Splicer::word(const std::string& text) const { return m_json ? yaml::quoted(text) : yaml::scalar(text); }

std::string Splicer::field_text(const FieldEdit& field) const {
  const std::string value = field.value.value_or("");
  return word(field.key) + ": " + (field.literal ? value : word(value));
}

std::string Splicer::flow_text(const std::vector<FieldEdit>& fields) const {
  return join(fields, ", ", [&](const FieldEdit& field) { return field_text(field); });
}

std::string Splicer::new_line(std::size_t indent) const {
  return std::string(m_file.newline()) + std::string(indent, ' ');
}

std::string Splicer::block_text(const std::vector<FieldEdit>& fields, std::size_t indent) const {
  return join(fields, "", [&](const FieldEdit& field) { return new_line(indent) + field_text(field); });
}

void Splicer::splice(std::size_t from, std::size_t to, std::string text) {
  m_splices.push_back({from, to, std::move(text)});
}

void Splicer::replace_value(const yaml::Node& node, const FieldEdit& field) {
  const std::size_t start = m_spans.content_start(node);
  const std::string value = field.value.value_or("");
  const char opener = m_spans.at(start);
  std::string text = field.literal ? value : word(value);
  if (opener == '"') text = yaml::quoted(value);
  if (opener == '\'' && std::ranges::none_of(value, is_control)) text = "'" + replace_all(value, "'", "''") + "'";
  if (const std::string_view comment = m_spans.header_comment(node); !comment.empty()) text.append(" ").append(comment);
  splice(start, m_spans.end(node), text);
}

void Splicer::replace_with_flow(const yaml::Pair& pair, const std::string& text) {
  const std::size_t colon = m_spans.after_colon(pair);
  const std::size_t end = m_spans.end(pair);
  if (end != colon) {
    splice(m_spans.skip_blank(colon), end, "{" + text + "}");
  } else {
    splice(colon, colon, (m_spans.at(colon - 1) == ':' ? " {" : ": {") + text + "}");
  }
}

void Splicer::erase(const yaml::Pair& pair, bool flow) {
  const std::size_t start = pair.key.offset;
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

void Splicer::erase_comma_after(const yaml::Pair& pair) {
  const std::size_t comma = m_spans.skip_blank(m_spans.end(pair));
  if (m_spans.at(comma) == ',')
    splice(comma, comma + (m_spans.at(comma + 1) == ' ' && m_spans.at(comma + 2) != '#' ? 2 : 1), "");
}

void Splicer::insert_in_flow(const yaml::Node& map, const yaml::Pair* after, const std::string& text) {
  if (after != nullptr) {
    splice(m_spans.end(*after), m_spans.end(*after), "," + text);
    return;
  }
  const std::size_t start = m_spans.content_start(map) + 1;
  const bool merges = std::ranges::any_of(map.pairs, &yaml::Pair::merged);
  splice(start, start, std::string(without_prefix(text, " ")) + (merges ? ", " : ""));
}

void Splicer::insert_lines(std::size_t after, const std::string& lines) {
  splice(m_spans.line_end(after), m_spans.line_end(after), lines);
}

void Splicer::edit_fields(const yaml::Pair& pair, const std::vector<FieldEdit>& edits,
                          const std::vector<FieldEdit>& whole) {
  const yaml::Node& map = pair.value;
  if (map.is_null() && !m_in_flow && m_spans.end(pair) == m_spans.after_colon(pair)) {
    insert_lines(m_spans.end(pair), block_text(whole, m_spans.column(pair.key) + m_step));
    return;
  }
  if (map.is_null() || map.alias) {
    replace_with_flow(pair, flow_text(whole));
    return;
  }

  const yaml::Pair* last = last_kept(map, edits);
  std::vector<FieldEdit> added;
  for (const FieldEdit& edit : edits) {
    const yaml::Pair* field = map.find_pair(edit.key);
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
    const yaml::Pair* sibling = last_kept(map);
    const std::size_t first = sibling != nullptr ? sibling->key.offset : m_spans.content_start(map);
    insert_lines(last != nullptr ? m_spans.end(*last) : m_spans.after_colon(pair),
                 block_text(added, first - m_spans.line_start(first)));
  }
}

void Splicer::append(const std::vector<NewMap>& maps) {
  if (maps.empty()) return;
  const yaml::Node& outer = m_outer.value;
  const yaml::Pair* last = last_kept(outer);
  const std::size_t parent = m_spans.column(m_outer.key);
  const std::size_t indent =
      last != nullptr && last->key.line != m_outer.key.line ? m_spans.column(last->key) : parent + m_step;
  const bool flow = m_in_flow || (outer.is_null() && m_spans.end(m_outer) != m_spans.after_colon(m_outer));

  const std::string text = join(maps, flow ? "," : "", [&](const NewMap& map) {
    const std::string head = new_line(indent) + word(map.key) + ":";
    return flow || map.fields.empty() ? head + " {" + flow_text(map.fields) + "}"
                                      : head + block_text(map.fields, indent + m_step);
  });
  if (!flow) {
    insert_lines(m_spans.end(m_outer), text);
  } else if (outer.is_null()) {
    replace_with_flow(m_outer, text);
  } else {
    insert_in_flow(outer, last, text);
  }
}

std::string Splicer::result() {
  std::ranges::stable_sort(m_splices, {}, [](const Splice& change) { return std::pair(change.from, change.to); });
  std::string text;
  std::size_t copied = 0;
  for (const Splice& change : m_splices) {
    // Splices overlap only where anchors share text. The caller's comparison then refuses the result.
    if (change.from > copied) text.append(m_file.text, std::min(copied, m_file.text.size()), change.from - copied);
    text += change.text;
    copied = std::max(copied, change.to);
  }
  return text.append(m_file.text, std::min(copied, m_file.text.size()));
}

}  // namespace tora::catalog

// Finding the entries of a list, in the shapes in which people write one.
#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "judges.hpp"
#include "tora/support/yaml.hpp"

namespace tora::check {
namespace {

using Standing = List::Entry::Standing;

/// The lists of torchgen's file for a back end.
bool is_of_a_back_end(std::string_view key) {
  return key == "supported" || key == "autograd" || key == "full_codegen" || key == "symint" || key == "ir_gen";
}

/// The pieces between its commas, but for those within a schema.
std::vector<std::string_view> pieces_of(std::string_view text) {
  std::vector<std::string_view> pieces = contains(text, "->") ? std::vector{text} : split(text, ",");
  std::erase_if(pieces, [](std::string_view piece) { return trim(piece).empty(); });
  return pieces;
}

void add_entries(List& list, std::size_t line, std::string_view text, Standing standing, const std::string& key) {
  for (const std::string_view piece : pieces_of(text))
    list.entries.push_back({line, std::string(trim(piece)), read_spelling(piece), standing, key});
}

class YamlList {
 public:
  explicit YamlList(List& list) : m_list(list) {}

  void read(const yaml::Node& node, const std::string& key) {
    if (node.is_scalar())
      return add(node, is_of_a_back_end(key) || suggests_operators(key) ? in_list(key) : Standing::Loose, key);
    for (const yaml::Node& item : node.items) read_item(item, key);
    if (!node.is_map() || read_declared(node)) return;
    if (key == "operations") return read_catalog(node);
    for (const yaml::Pair& pair : node.pairs) {
      // Under a key such as `ops`, one that has a list is the name of a group.
      const bool is_entry = ((is_of_a_back_end(key) || suggests_operators(key)) && !pair.value.is_sequence()) ||
                            (key.empty() && pair.value.as_bool().has_value());
      add(pair.key, is_entry ? Standing::Listed : Standing::Loose, key);
      read(pair.value, pair.key.text);
    }
  }

 private:
  static Standing in_list(std::string_view key) {
    return is_of_a_back_end(key) ? Standing::Operator : Standing::Listed;
  }

  void add(const yaml::Node& node, Standing standing, const std::string& key) {
    add_entries(m_list, node.line, node.text, standing, key);
  }

  /// A map with `op`, or with a schema as `func`. Its other members name kernels and tags, but may name operators too.
  bool read_declared(const yaml::Node& node) {
    const auto declares = [](const yaml::Pair& pair) {
      return pair.value.is_scalar() &&
             (pair.key.text == "op" || (pair.key.text == "func" && contains(pair.value.text, "(")));
    };
    if (std::ranges::none_of(node.pairs, declares)) return false;
    List others;
    for (const yaml::Pair& pair : node.pairs)
      declares(pair) ? add(pair.value, Standing::Operator, "") : YamlList(others).read(pair.value, pair.key.text);
    for (List::Entry& entry : others.entries) {
      entry.standing = Standing::Loose;
      if (entry.spelling.form == Spelling::Form::Qualified) m_list.entries.push_back(std::move(entry));
    }
    return true;
  }

  void read_item(const yaml::Node& item, const std::string& key) {
    if (item.is_scalar()) return add(item, in_list(key), key);
    if (!item.is_map()) return read(item, key);
    if (read_declared(item)) return;
    auto name = item.pairs.end();
    for (const char* word : {"func", "schema", "operator", "name"}) {
      const auto found = std::ranges::find_if(
          item.pairs, [&](const yaml::Pair& pair) { return pair.key.text == word && pair.value.is_scalar(); });
      if (found != item.pairs.end()) name = found;
    }
    if (const yaml::Node* emitted = item.find("emitted"); emitted != nullptr && name != item.pairs.end())
      return add_if(emitted->as_bool() != false, name->value);
    if (name != item.pairs.end()) {
      add(name->value, in_list(key), key);
    } else if (item.pairs.size() == 1 && !item.pairs.front().value.is_sequence()) {
      add(item.pairs.front().key, in_list(key), key);
    } else {
      m_list.entries.push_back({item.line, "{...}", {}, in_list(key), key});
    }
    for (auto pair = item.pairs.begin(); pair != item.pairs.end(); ++pair) {
      if (pair != name) read(pair->value, pair->key.text);
    }
  }

  void read_catalog(const yaml::Node& operations) {
    for (const yaml::Pair& pair : operations.pairs) {
      const yaml::Node* enabled = pair.value.find("enabled");
      if (pair.value.is_sequence()) {
        add(pair.key, Standing::Loose, "");
        read(pair.value, pair.key.text);
      } else {
        add_if(enabled == nullptr || enabled->as_bool() != false, pair.key);
      }
    }
  }

  void add_if(bool is_enabled, const yaml::Node& name) {
    is_enabled ? add(name, Standing::Operator, "") : void(++m_list.disabled);
  }

  List& m_list;
};

bool is_understood(const List::Entry& entry) { return entry.spelling.form != Spelling::Form::Unknown; }

bool is_explicit(const List::Entry& entry) {
  return is_understood(entry) && entry.spelling.form != Spelling::Form::Bare;
}

/// Names between commas and line ends. It has no entries unless half of the text reads as such, or some names ATen.
List plain_list(const TextFile& file) {
  List list{file.name};
  const std::string text = file.with_unix_newlines();
  std::size_t number = 0;
  for (const std::string_view line : split(text, "\n")) {
    const std::string_view code = trim(split(split(line, "#").front(), "//").front());
    add_entries(list, ++number, without_prefix(without_prefix(code, "- "), "* "), Standing::Listed, "");
    if (list.entries.size() > limits::values) return {file.name};
  }
  const auto is_in_aten = [](const List::Entry& entry) {
    return entry.text.starts_with("aten::") || entry.text.starts_with("torch.ops.aten.");
  };
  if (2 * std::ranges::count_if(list.entries, is_understood) < std::ssize(list.entries) &&
      std::ranges::none_of(list.entries, is_in_aten))
    list.entries.clear();
  return list;
}

/// Whether text that did not parse has a list under a key such as `ops`.
bool seems_to_list_operators(const TextFile& file) {
  static const RE2 key_of_a_list(R"((\w+)["']?\s*:\s*(?:\[\s*[^{\s]|-\s))", RE2::Latin1);
  re2::StringPiece rest(file.text);
  for (std::string key; RE2::FindAndConsume(&rest, key_of_a_list, &key);) {
    if (is_of_a_back_end(key) || suggests_operators(key)) return true;
  }
  return false;
}

/// `has_nodes` says that the file has a use even if it is no list.
List entries_in(const TextFile& file, bool has_nodes) {
  try {
    const yaml::Node root = yaml::parse(file);
    if (root.is_scalar()) return plain_list(file);
    List list{file.name};
    // What else a manifest holds is about operators that it may not have emitted.
    const bool is_manifest =
        root.find("operations") != nullptr && root.find("format") != nullptr && root.find("counts") != nullptr;
    YamlList(list).read(is_manifest ? *root.find("operations") : root, is_manifest ? "operations" : "");
    return list;
  } catch (const Error&) {
    const std::string ending = ending_of(file.name);
    List list = plain_list(file);
    const bool is_meant_as_yaml = ending == ".yaml" || ending == ".yml" || ending == ".json";
    const bool is_plain = !list.entries.empty() && std::ranges::all_of(list.entries, is_understood);
    if (is_meant_as_yaml && !is_plain && (!has_nodes || seems_to_list_operators(file))) throw;
    return list;
  }
}

Error of_no_known_kind(Place place, std::string_view why) {
  return input_error(
      std::move(place),
      fmt::format("this is none of the kinds of file that Tora checks. It has neither the ending of C++ or "
                  "CUDA nor the start of a binary, so it was taken for a list or a saved graph, but {}",
                  why),
      "Name source, a compile_commands.json, a binary, a wheel, a folder, a list of operators or a graph.");
}

}  // namespace

List parse_list(const TextFile& file) {
  if (trim(file.text).empty())
    throw input_error({file.name}, "this file is empty", "Name a list of operators or a saved graph.");
  std::vector<GraphNode> nodes = nodes_in(file);
  std::erase_if(nodes, [](const GraphNode& node) { return !node.may_be_generated(); });
  if (!nodes.empty() && nodes.front().wiring) return {.file = file.name, .nodes = std::move(nodes)};
  List list = entries_in(file, !nodes.empty());
  const auto is_of_a_manifest = [&](const List::Entry& entry) { return entry.standing == Standing::Operator; };
  if (!nodes.empty() && !(contains(file.text, "emitted") && std::ranges::any_of(list.entries, is_of_a_manifest))) {
    // The words in another's graph may be of anything.
    NameSet operator_keys;
    for (const List::Entry& entry : list.entries) {
      if (is_of_a_back_end(entry.key) ||
          (entry.standing == Standing::Listed &&
           (is_explicit(entry) || suggests_operators(entry.key) || (entry.key.empty() && is_understood(entry)))))
        operator_keys.insert(entry.key);
    }
    std::erase_if(list.entries, [](const List::Entry& entry) {
      return entry.standing != Standing::Listed && !is_explicit(entry) && !is_of_a_back_end(entry.key);
    });
    for (List::Entry& entry : list.entries) {
      if (!operator_keys.contains(entry.key) || !is_understood(entry)) entry.standing = Standing::Loose;
    }
    list.nodes = std::move(nodes);
    return list;
  }
  const auto may_be_an_operator = [](const List::Entry& entry) {
    return entry.standing == Standing::Operator || is_explicit(entry) ||
           (entry.standing == Standing::Listed && (is_understood(entry) || contains(entry.text, "aten::")));
  };
  if (list.disabled != 0 || std::ranges::any_of(list.entries, may_be_an_operator)) return list;
  throw of_no_known_kind(
      {file.name}, "it is no YAML or JSON with a list of names, has no name on each line, and has no ID of a node");
}

List read_list(const Path& file) {
  std::string bytes = read_file(file);
  // Text in a code page has no zero, and UTF-16 has no two characters of zero together.
  if (contains(bytes, std::string_view("\0\0\0\0", 4))) throw of_no_known_kind({file.string()}, "it is not text");
  return parse_list(decode_text(file.string(), std::move(bytes)));
}

}  // namespace tora::check

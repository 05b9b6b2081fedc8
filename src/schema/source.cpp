#include "tora/schema/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "tora/schema/schema.hpp"
#include "tora/support/text.hpp"
#include "tora/support/yaml.hpp"

namespace tora::schema {
namespace {

/// The name of an entry that may not parse.
std::string name_in(std::string_view text, std::size_t line) {
  const auto end = std::ranges::find_if_not(text, [](char c) { return is_word(c) || c == '.' || c == ':'; });
  return end == text.begin() ? fmt::format("(line {})", line) : std::string(text.begin(), end);
}

Entry invalid_entry(std::string_view text, std::size_t line, std::string problem) {
  return {name_in(text, line), one_line(text), line, nullptr, std::move(problem)};
}

/// The words of `a, b` or of `[a, b]`.
std::vector<std::string> words_of(const yaml::Node& node) {
  std::vector<std::string> words;
  for (const std::string_view word : split(node.text, ",")) {
    if (!trim(word).empty()) words.emplace_back(trim(word));
  }
  for (const yaml::Node& item : node.items) words.push_back(item.text);
  return words;
}

Entry read_entry(const yaml::Node& node, std::size_t first_line) {
  const yaml::Pair* func = node.find_pair("func");
  if (func == nullptr || !func->value.is_scalar()) {
    return invalid_entry("", first_line + node.line, "the entry has no 'func:' with a schema");
  }
  const std::string_view text = trim(func->value.text);
  const std::size_t line = first_line + func->key.line;
  Traits traits;
  for (const yaml::Pair& pair : node.pairs) {
    const std::string& key = pair.key.text;
    const auto flag = [&](std::string_view name, bool& target) {
      if (key == name) target = target || pair.value.as_bool().value_or(false);
      return key != name || pair.value.as_bool().has_value();
    };
    if (!flag("manual_cpp_binding", traits.manual_binding) || !flag("structured", traits.structured) ||
        !flag("use_const_ref_for_mutable_tensors", traits.const_mutables)) {
      return invalid_entry(text, line, fmt::format("'{}' must be True or False", key));
    }
    if (key == "func" && &pair != func)
      return invalid_entry(text, line, "the entry has 'func:' twice; is a '- ' missing?");
    if (key == "structured_delegate") traits.structured = true;
    if (key == "autogen") traits.autogen = words_of(pair.value);
    if (key == "variants") {
      const std::vector<std::string> variants = words_of(pair.value);
      traits.function = std::ranges::count(variants, "function") != 0;
      traits.method = std::ranges::count(variants, "method") != 0;
      if (!traits.function && !traits.method)
        return invalid_entry(text, line, "'variants' has neither function nor method");
    }
  }
  return make_entry(std::string(text), std::move(traits), line);
}

/// For a file that is not valid YAML as a whole: parses each top-level item alone, so that a bad one harms no other.
std::vector<Entry> salvage_entries(const TextFile& file) {
  std::vector<Entry> entries;
  const std::string text = "\n" + file.with_unix_newlines();
  const std::vector<std::string_view> items = split(text, "\n- ");
  auto lines_before = static_cast<std::size_t>(std::ranges::count(items[0], '\n'));
  for (const std::string_view item : std::span(items).subspan(1)) {
    try {
      const yaml::Node list = yaml::parse({file.name, "- " + std::string(item)});
      for (const yaml::Node& node : list.items) entries.push_back(read_entry(node, lines_before));
    } catch (const yaml::SyntaxError& error) {
      const std::string_view first_line = trim(without_prefix(item.substr(0, item.find('\n')), "func:"));
      entries.push_back(invalid_entry(first_line, lines_before + 1, error.what()));
    }
    lines_before += static_cast<std::size_t>(std::ranges::count(item, '\n')) + 1;
  }
  return entries;
}

void invalidate_repeats(std::vector<Entry>& entries) {
  std::unordered_map<std::string, std::size_t> lines;
  for (Entry& entry : entries) {
    if (!entry.op) continue;
    if (const auto [first, added] = lines.emplace(entry.name, entry.line); !added) {
      entry.op = nullptr;
      entry.problem = fmt::format("'{}' is already defined on line {}", entry.name, first->second);
    }
  }
}

}  // namespace

std::vector<std::string_view> Source::names() const {
  std::vector<std::string_view> all;
  all.reserve(entries.size());
  for (const Entry& entry : entries) all.emplace_back(entry.name);
  return all;
}

NameSet Source::autogen_names() const {
  NameSet derived;
  for (const Entry& entry : entries) {
    if (entry.op) derived.insert(entry.op->traits.autogen.begin(), entry.op->traits.autogen.end());
  }
  for (const Entry& entry : entries) derived.erase(entry.name);
  return derived;
}

Entry make_entry(std::string text, Traits traits, std::size_t line) {
  auto parsed = parse_schema(text);
  if (const auto* failure = std::get_if<ParseFailure>(&parsed)) {
    const char* hint = contains(text, "\xC2\xA0") ? ", which has a no-break space" : "";
    return invalid_entry(text, line,
                         fmt::format("{} at character {} of the schema{}", failure->message, failure->column, hint));
  }
  auto& schema = std::get<Schema>(parsed);
  if (!traits.function && !schema.self()) return invalid_entry(text, line, "a method needs an argument 'Tensor self'");
  std::ranges::replace_if(text, is_control, ' ');
  std::string name = schema.name();
  return {std::move(name), std::move(text), line,
          std::make_shared<const Operator>(Operator{std::move(schema), std::move(traits)})};
}

Source parse_source(const TextFile& file) {
  if (trim(file.text).starts_with("```"))
    throw input_error({file.name, 1}, "the schema is inside a Markdown fence", "Remove the lines with ```.");
  Source source{file.name};
  try {
    const yaml::Node root = yaml::parse(file);
    const auto has_func = [](const yaml::Node& node) { return node.find("func") != nullptr; };
    if (std::ranges::none_of(root.items, has_func)) {
      throw input_error({file.name}, root.is_null() ? "the file is empty" : "this is not a native_functions.yaml",
                        "A schema file is a YAML list of entries such as '- func: relu(Tensor self) -> Tensor'.");
    }
    source.entries.reserve(root.items.size());
    for (const yaml::Node& node : root.items) source.entries.push_back(read_entry(node, 0));
  } catch (const yaml::SyntaxError&) {
    source.entries = salvage_entries(file);
    // Unless the fault lies within entries, there is no telling what else it hides.
    const auto valid = [](const Entry& entry) { return entry.op != nullptr; };
    if (std::ranges::none_of(source.entries, valid) || std::ranges::all_of(source.entries, valid)) throw;
  }
  invalidate_repeats(source.entries);
  return source;
}

}  // namespace tora::schema

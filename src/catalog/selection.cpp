#include "tora/catalog/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "tora/schema/names.hpp"
#include "tora/support/text.hpp"

namespace tora::catalog {
namespace {

schema::NamePattern pattern_of(const std::string& text, std::string_view option) {
  schema::NamePattern pattern(text);
  if (!pattern.fault().empty()) {
    throw input_error({}, fmt::format("{} '{}' is not a regular expression: {}", option, text, pattern.fault()),
                      "Use RE2 syntax, such as '^(add|mul)$'. It has no lookaround: combine --include with --exclude.");
  }
  return pattern;
}

/// The --include-… flags that select an operation which the catalog disables.
struct ClassFlags {
  std::vector<std::string_view> needed;
  bool are_given = false;  ///< Whether it needs some, and the user gave them all.
};

ClassFlags class_flags(const schema::Operator& op, const Criteria& criteria) {
  std::vector<std::string_view> needed;
  bool given = true;
  const auto consider = [&](bool in_class, bool flag, std::string_view name) {
    if (in_class) needed.push_back(name);
    given = given && (flag || !in_class);
  };
  consider(op.schema.is_internal(), criteria.internal, "--include-internal");
  consider(op.schema.is_in_place(), criteria.in_place, "--include-inplace");
  consider(op.schema.is_out(), criteria.out, "--include-out");
  consider(op.is_method_only(), criteria.methods, "--include-methods");
  return {needed, given && !needed.empty()};
}

/// A pattern for each word of `add|mul`, or of the first group in `^(?:add|mul)(\.|$)`. None if those are not plain.
std::vector<std::string> alternatives_of(std::string_view pattern) {
  const std::size_t open = pattern.find('(');
  const std::size_t close = pattern.find(')');
  const bool is_grouped = open < close && close != std::string_view::npos;
  const std::string_view before = is_grouped ? pattern.substr(0, open) : "";
  const std::string_view after = is_grouped ? pattern.substr(close + 1) : "";
  const std::string_view words =
      is_grouped ? without_prefix(pattern.substr(open + 1, close - open - 1), "?:") : pattern;
  const auto is_plain = [](char c) { return is_word(c) || contains("|.:\\^$", {&c, 1}); };
  std::vector<std::string> patterns;
  if (!contains(words, "|") || !std::ranges::all_of(words, is_plain) || contains(before, "|") ||
      after.find_first_of("?*+{|") == 0)
    return patterns;
  for (const std::string_view word : split(words, "|")) patterns.push_back(fmt::format("{}{}{}", before, word, after));
  return patterns;
}

/// How the warning for a pattern that matches nothing ends, as in "; did you mean 'relu'?".
std::string guess_for(std::string_view pattern, const std::vector<std::string_view>& names) {
  std::string word(split(split(replace_all(pattern, "(?:", ""), "|").front(), "(\\").front());
  std::erase_if(word, [](char c) { return !is_word(c) && c != '.' && c != ':'; });
  const std::string guess = schema::nearest_name(word, names);
  return guess.empty() ? "; correct it, or leave it out." : "; did you mean '" + guess + "'?";
}

}  // namespace

Selector::Selector(Catalog catalog, Criteria criteria)
    : Selector(std::make_shared<const Catalog>(std::move(catalog)), std::move(criteria)) {}

Selector::Selector(std::shared_ptr<const Catalog> catalog, Criteria criteria)
    : m_catalog(std::move(catalog)), m_criteria(std::move(criteria)) {
  for (const std::string& pattern : m_criteria.include) m_include.push_back(pattern_of(pattern, "--include"));
  for (const std::string& pattern : m_criteria.exclude) m_exclude.push_back(pattern_of(pattern, "--exclude"));
}

std::optional<std::string> Selector::filter(std::string_view name) const {
  const auto matches = [&](const schema::NamePattern& pattern) { return pattern.matches(name); };
  if (m_criteria.excluded_names.contains(name)) return "the exclude list names it";
  if (std::ranges::any_of(m_exclude, matches)) return "--exclude matches it";
  if (!m_include.empty() && !m_criteria.added.contains(name) && std::ranges::none_of(m_include, matches))
    return "--include does not match it";
  return std::nullopt;
}

std::vector<std::string> Selector::vain_patterns(const std::vector<std::string_view>& names) const {
  const auto is_vain = [&](const schema::NamePattern& pattern) {
    return std::ranges::none_of(names, [&](std::string_view name) { return pattern.matches(name); });
  };
  std::vector<std::string> warnings;
  for (const auto& [option, patterns] : {std::pair("--include", &m_include), std::pair("--exclude", &m_exclude)}) {
    for (const schema::NamePattern& pattern : *patterns) {
      const std::string& text = pattern.text();
      if (is_vain(pattern)) {
        warnings.push_back(fmt::format("{} '{}' matches no operation{}", option, text, guess_for(text, names)));
        continue;
      }
      for (const std::string& part : alternatives_of(text)) {
        if (const schema::NamePattern alone(part); alone.fault().empty() && is_vain(alone))
          warnings.push_back(fmt::format("'{}' in {} matches no operation{}", part, option, guess_for(part, names)));
      }
    }
  }
  return warnings;
}

Selection Selector::select(std::string_view name, const schema::Operator* op) const {
  if (auto dropped = filter(name)) return {false, std::move(*dropped)};
  if (m_criteria.added.contains(name)) return {true, "--add names it"};
  if (const auto& used = m_criteria.in_graphs)
    return used->contains(name) ? Selection{true, "a graph uses it"} : Selection{false, "no graph uses it"};
  if (m_criteria.all) return {true, "all operations are selected"};
  const Entry* entry = m_catalog->find(name);
  if (entry == nullptr) return {false, "the catalog does not list it"};
  if (entry->enabled) return {true, "the catalog enables it"};
  std::string why = "the catalog disables it";
  if (op != nullptr) {
    const auto [flags, given] = class_flags(*op, m_criteria);
    if (given) return {true, "its class is selected by " + join(flags, " and ")};
    if (!flags.empty()) why += " (" + join(flags, " with ") + " would select it)";
  }
  return {false, entry->reason.empty() ? why : why + ": " + entry->reason};
}

NameSet parse_exclude_list(const TextFile& file) {
  NameSet names;
  for (const std::string_view line : lines_of(file.text)) {
    const std::string_view name = trim(line.substr(0, line.find('#')));
    if (is_operation_name(name)) {
      names.emplace(name);
    } else if (!name.empty()) {
      throw input_error(file.place_of(name), fmt::format("'{:.60}' is not an operation's name", one_line(name)),
                        "write one exact name a line, such as add.Tensor; patterns go in --exclude");
    }
  }
  return names;
}

}  // namespace tora::catalog

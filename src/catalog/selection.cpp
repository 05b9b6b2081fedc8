#include "tora/catalog/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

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

/// The --include-… flags that an operation needs, and whether all of them are given.
std::pair<std::vector<std::string_view>, bool> class_flags(const schema::Operator& op, const Criteria& criteria) {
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

}  // namespace

Selector::Selector(Catalog catalog, Criteria criteria)
    : m_catalog(std::make_shared<const Catalog>(std::move(catalog))), m_criteria(std::move(criteria)) {
  for (const std::string& pattern : m_criteria.include) m_include.push_back(pattern_of(pattern, "--include"));
  for (const std::string& pattern : m_criteria.exclude) m_exclude.push_back(pattern_of(pattern, "--exclude"));
}

std::optional<std::string> Selector::filter(std::string_view name) const {
  const auto matches = [&](const schema::NamePattern& pattern) { return pattern.matches(name); };
  if (m_criteria.excluded_names.contains(name)) return "the exclude list names it";
  if (std::ranges::any_of(m_exclude, matches)) return "--exclude matches it";
  if (!m_include.empty() && std::ranges::none_of(m_include, matches)) return "--include does not match it";
  return std::nullopt;
}

std::vector<std::string> Selector::vain_patterns(const std::vector<std::string_view>& names) const {
  std::vector<std::string> patterns;
  for (const schema::NamePattern& pattern : m_include) {
    if (std::ranges::none_of(names, [&](std::string_view name) { return pattern.matches(name); }))
      patterns.push_back(pattern.text());
  }
  return patterns;
}

Selection Selector::select(std::string_view name, const schema::Operator* op) const {
  if (auto dropped = filter(name)) return {false, std::move(*dropped)};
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

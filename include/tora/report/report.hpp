#pragma once

#include <string>
#include <string_view>

#include "tora/catalog/catalog.hpp"
#include "tora/check/check.hpp"
#include "tora/check/migration.hpp"
#include "tora/drift/diff.hpp"
#include "tora/drift/trace.hpp"
#include "tora/targets/target.hpp"
#include "tora/verify/audit.hpp"

namespace tora::report {

enum class Format : std::uint8_t { Text, Json, Markdown, JUnit, Sarif, Html };

/// In the order of `Format`.
inline constexpr std::array<std::string_view, 6> format_names{"text", "json", "markdown", "junit", "sarif", "html"};

struct Style {
  Format format = Format::Text;
  bool colour = false;
  bool verbose = false;  ///< Text lists each finding of a group, and a history each operation.
};

/// JSON is the manifest that `gen --max` would write.
std::string render(const verify::Audit& audit, std::size_t max, const Style& style);

// The catalog gives the namespaces and descriptions.
std::string render(const drift::Diff& diff, const catalog::Catalog& catalog, const Style& style);
std::string render(const drift::History& history, const catalog::Catalog& catalog, const Style& style);

/// Text quotes the user's lines, which `line_at` gives. SARIF names files from `root`, that of their repository.
std::string render(const check::Check& check, const Style& style, const Path& root,
                   const std::function<std::string(const api::Site&)>& line_at);

/// As text or JSON.
std::string render(const std::vector<check::Migration>& migrations, const Style& style);

std::string explain_rule(const rules::Rule& rule);

/// All rules as a Markdown table: the one in docs/rules.md.
std::string rules_table();

/// One operation from its schema to its `bindings`. `release` is null where nothing was verified.
std::string explain_operation(const verify::Operation& operation, const api::Release* release,
                              const targets::Lines& bindings);

/// One name, release by release.
std::string explain_trace(const drift::Trace& trace);

}  // namespace tora::report

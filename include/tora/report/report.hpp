#pragma once

#include <functional>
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
  bool verbose = false;                ///< Text lists each finding of a group, and a history each operation.
  std::vector<std::string> audiences;  ///< If there are any, a comparison shows only what breaks one of them.
};

/// A file of the user's repository, or something within one.
struct RepositoryFile {
  std::string path;    ///< From the root. Empty for what is not in the repository.
  std::string member;  ///< What follows the name of a wheel or an archive: `/pkg/_C.so`, `(a.o)`.
};

/// The user's own files, as far as a report points into them.
struct Project {
  const catalog::Catalog& catalog;  ///< It gives namespaces and descriptions, and lines unless it is the built-in one.
  std::function<RepositoryFile(const std::string&)> in_repository;
  std::string main_file;  ///< A path from the root, for what concerns no file of theirs. Empty if there is none.
  std::function<std::string(const api::Site&)> line_at;
  std::function<std::size_t(const api::Site&)>
      utf16_column;  ///< A site's own column counts bytes, as a compiler's does.
  std::function<api::Site(const std::string& file, std::size_t offset)> site_at;
};

/// JSON is the manifest that `gen --max` would write.
std::string render(const verify::Audit& audit, std::size_t max, const Project& project, const Style& style);

std::string render(const drift::Diff& diff, const Project& project, const Style& style);
std::string render(const drift::History& history, const Project& project, const Style& style);
std::string render(const check::Check& check, const Project& project, const Style& style);

/// As text or JSON.
std::string render(const std::vector<check::Migration>& migrations, const Style& style);

std::string explain_rule(const rules::Rule& rule);

/// All rules as a Markdown table, for `tora explain --rules`.
std::string rules_table();

/// One operation from its schema to its `bindings`. `release` is null where nothing was verified.
std::string explain_operation(const verify::Operation& operation, const api::Release* release,
                              const targets::Lines& bindings);

/// One name, release by release.
std::string explain_trace(const drift::Trace& trace);

}  // namespace tora::report

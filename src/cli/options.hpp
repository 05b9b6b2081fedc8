#pragma once

#include <optional>
#include <string>
#include <vector>

#include "commands.hpp"
#include "tora/catalog/selection.hpp"
#include "tora/drift/gate.hpp"
#include "tora/report/report.hpp"

// The groups of options that several commands share.
namespace tora::cli {

struct ParserOptions {
  std::vector<std::string> clang_arguments;
  bool no_cache = false;

  void add_to(CLI::App& command);
};

/// Which libtorch, and which schemas.
struct InputOptions {
  std::string libtorch;
  std::string source;
  ParserOptions parser;

  void add_to(CLI::App& command);
};

/// The catalog, the patterns and the exclude list.
struct NarrowingOptions {
  std::string allowlist;
  std::string exclude_list;
  catalog::Criteria criteria;

  void add_to(CLI::App& command, const std::string& allowlist_help);
  catalog::Catalog read_catalog() const;

  /// `criteria` with the exclude list read.
  catalog::Criteria read_criteria() const;
};

/// What `gen`, `audit` and `explain` need to select and verify.
struct SelectionOptions {
  InputOptions input;
  NarrowingOptions narrowing;
  bool verify_headers = true;
  bool require_cuda = false;

  void add_to(CLI::App& command);
};

struct ReportOptions {
  std::string format;
  std::string output;
  bool verbose = false;

  void add_to(CLI::App& command);
  report::Style style() const;
};

/// `--fail-on` and the waivers.
struct GateOptions {
  std::string waivers;
  std::vector<std::string> write_waivers;  ///< Empty text where the option has no value.
  std::vector<std::string> fail_on;

  void add_to(CLI::App& command, const std::vector<std::string>& levels, const std::string& default_level);

  /// Applies the waivers, adds remarks on them, and says whether a finding fails.
  bool fails(const std::vector<drift::Subject>& subjects, std::vector<verify::Remark>& remarks) const;
};

/// A misspelt name in a user's file would otherwise do nothing, in silence.
void warn_of_unknown_names(const std::string& file, const std::vector<std::string>& names,
                           const std::vector<std::string_view>& known);

/// An option that takes a path, and refuses an empty one: a script with an unset variable must not get the default.
CLI::Option* add_path(CLI::App& command, const std::string& name, std::string& target, const std::string& kind,
                      const std::string& help);

/// An option that takes a whole number in a range.
CLI::Option* add_number(CLI::App& command, const std::string& name, std::size_t& target, std::size_t least,
                        std::size_t most, const std::string& help);

}  // namespace tora::cli

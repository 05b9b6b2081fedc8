#pragma once

#include <string>
#include <vector>

#include "commands.hpp"
#include "tora/catalog/selection.hpp"
#include "tora/engine/libtorch.hpp"
#include "tora/report/report.hpp"

// The groups of options that several commands share.
namespace tora::cli {

struct ParserOptions : engine::ParserOptions {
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

}  // namespace tora::cli

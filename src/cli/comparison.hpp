#pragma once

#include "options.hpp"
#include "tora/drift/diff.hpp"

namespace tora::cli {

/// What `diff` and `history` share.
struct ComparisonOptions {
  ParserOptions parser;
  NarrowingOptions narrowing;
  ReportOptions report;

  void add_to(CLI::App& command);
};

/// Some releases, read side by side, and the user's part of them.
class Comparison {
 public:
  /// Each location is an install, a snapshot, or a schema file or its URL.
  Comparison(const std::vector<std::string>& locations, const ComparisonOptions& options);
  Comparison(const Comparison&) = delete;
  Comparison& operator=(const Comparison&) = delete;
  ~Comparison() = default;

  const std::vector<drift::Side>& sides() const { return m_sides; }
  const catalog::Catalog& catalog() const { return m_catalog; }
  drift::Filter filter() const;

 private:
  catalog::Catalog m_catalog;
  catalog::Selector m_selector;
  std::vector<drift::Side> m_sides;
};

}  // namespace tora::cli

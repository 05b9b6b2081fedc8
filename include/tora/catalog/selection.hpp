#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tora/catalog/catalog.hpp"
#include "tora/schema/name_pattern.hpp"
#include "tora/schema/source.hpp"
#include "tora/support/text.hpp"

namespace tora::catalog {

/// The options that choose operations.
struct Criteria {
  bool all = false;
  bool internal = false;
  bool in_place = false;
  bool out = false;
  bool methods = false;
  std::vector<std::string> include;
  std::vector<std::string> exclude;
  NameSet excluded_names;
  NameSet added;                     ///< Selected whatever the catalog and `include` say.
  std::optional<NameSet> in_graphs;  ///< If there are graphs, their operations are selected in place of the catalog's.

  bool follows_the_catalog() const { return !all && !in_graphs; }
};

struct Selection {
  bool selected = false;
  std::string why;  ///< Completes "selected, since…" or "not selected, since…".
};

class Selector {
 public:
  /// Throws for a bad pattern.
  Selector(Catalog catalog, Criteria criteria);

  const Catalog& catalog() const { return *m_catalog; }
  const Criteria& criteria() const { return m_criteria; }

  /// With the same catalog.
  Selector with(Criteria criteria) const { return {m_catalog, std::move(criteria)}; }

  /// `op` is null for an entry that is invalid or that the source lacks.
  Selection select(std::string_view name, const schema::Operator* op) const;

  /// Why the patterns or the exclude list drop this name, if they do.
  std::optional<std::string> filter(std::string_view name) const;

  /// A warning for each pattern that matches none of these names, and for each such word in one like `^(add|mul)$`.
  std::vector<std::string> vain_patterns(const std::vector<std::string_view>& names) const;

 private:
  Selector(std::shared_ptr<const Catalog> catalog, Criteria criteria);

  std::shared_ptr<const Catalog> m_catalog;
  Criteria m_criteria;
  std::vector<schema::NamePattern> m_include;
  std::vector<schema::NamePattern> m_exclude;
};

/// One exact name a line, with `#` comments.
NameSet parse_exclude_list(const TextFile& file);

}  // namespace tora::catalog

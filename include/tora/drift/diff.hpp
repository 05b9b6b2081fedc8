#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "tora/drift/side.hpp"
#include "tora/verify/audit.hpp"

namespace tora::drift {

/// An empty name stands for "none": the symbol was added or removed.
struct CSymbolChange {
  CSymbol before;
  CSymbol after;

  std::string_view kind() const;  ///< `added`, `removed`, `renamed` or `changed`
};

struct Change {
  enum class Kind : std::uint8_t { Added, Removed, Changed };

  std::string name;
  Kind kind = Kind::Changed;
  std::string old_schema;
  std::string new_schema;
  verify::Findings findings;
  std::vector<CSymbolChange> c_symbols;
  std::optional<std::pair<std::string, std::string>> id_migration;  ///< The old node ID and the new.

  verify::Audiences breaks() const;
};

std::string_view name_of(Change::Kind kind);

struct Diff {
  std::string old_label;
  std::string new_label;
  std::optional<api::Build> old_build;
  std::optional<api::Build> new_build;
  std::vector<Change> changes;  ///< By name.
  std::vector<verify::Remark> remarks;

  std::size_t count(Change::Kind kind) const;
};

/// Whether the user cares about an operator.
using Filter = std::function<bool(std::string_view name)>;

Diff diff(const Side& before, const Side& after, const Filter& wanted);

}  // namespace tora::drift

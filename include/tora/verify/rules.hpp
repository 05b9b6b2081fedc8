#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace tora::verify {

enum class Severity : std::uint8_t { Note, Warning, Error };
std::string_view name_of(Severity severity);

/// A set of those whom a change can break.
using Audiences = unsigned;

namespace audience {
inline constexpr Audiences nobody = 0;
inline constexpr Audiences schema = 1U << 0U;  ///< Callers through the dispatcher: Python, exported models.
inline constexpr Audiences source = 1U << 1U;  ///< C++ that is compiled again.
inline constexpr Audiences binary = 1U << 2U;  ///< C++ that is not.
inline constexpr Audiences c = 1U << 3U;       ///< Callers of the `atg_*` wrappers.
inline constexpr Audiences graphs = 1U << 4U;  ///< Saved graphs, which hold node IDs.
inline constexpr Audiences everyone = schema | source | binary | c | graphs;

std::vector<std::string_view> names(Audiences audiences);
}  // namespace audience

enum class Rule : std::uint8_t {
  SchemaInvalid,
  OperationNotInSource,
  OperatorMissing,
  DeclarationMissing,
  CallAmbiguous,
  SymbolMissing,
  OperatorAdded,
  OperatorRemoved,
  ArgumentAdded,
  RequiredArgumentAdded,
  ArgumentRemoved,
  ArgumentMoved,
  ArgumentRenamed,
  ArgumentTypeChanged,
  ArgumentTypeWidened,
  SymIntChanged,
  ListLengthChanged,
  AliasChanged,
  MadeKeywordOnly,
  MadePositional,
  DefaultAdded,
  DefaultChanged,
  DefaultRemoved,
  ResultChanged,
  ResultNarrowed,
  ResultMoved,
  ResultRenamed,
  CppTypeChanged,
  ConstnessChanged,
  SymbolChanged,
  CSymbolChanged,
  AbiChanged,
  Deprecated,
  KernelLost,
  NoCudaKernel,
  NotInSource,
  NotInCatalog,
  WaiverExpired,
  WaiverUnused,
};

struct RuleInfo {
  Rule rule;
  std::string_view id;  ///< Stable: waivers and CI scripts hold it.
  Severity severity;    ///< The usual one. A status or a verdict can raise or lower it.
  Audiences always_breaks;
  Audiences may_break;  ///< Depending on what the declarations, symbols and IDs really did.
  std::string_view summary;
  std::string_view remedy;
};

/// The one table of rules. `tora explain` and docs/rules.md both come from it.
std::span<const RuleInfo> rules();
const RuleInfo& info(Rule rule);
const RuleInfo* find_rule(std::string_view id);
std::vector<std::string_view> rule_ids();

}  // namespace tora::verify

#include "change.hpp"

#include <fmt/core.h>

#include "tora/schema/node_id.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/compare.hpp"

namespace tora::drift {
namespace {

using api::Entity;
using verify::Finding;
using verify::Findings;
using verify::Rule;
namespace audience = verify::audience;

Finding& add_finding(Findings& findings, Rule rule, std::string message, std::string old_form, std::string new_form) {
  Finding& finding = findings.emplace_back(rule, std::move(message));
  finding.old_form = std::move(old_form);
  finding.new_form = std::move(new_form);
  return finding;
}

std::vector<CSymbolChange> c_symbol_changes(const Side& old_side, const Side& new_side, const std::string& name) {
  const auto symbols_in = [&](const Side& side) {
    const auto found = side.c_symbols.find(name);
    return found == side.c_symbols.end() ? std::vector<CSymbol>() : found->second;
  };
  std::vector<CSymbol> before = symbols_in(old_side);
  std::vector<CSymbol> after = symbols_in(new_side);
  before.resize(std::max(before.size(), after.size()));
  after.resize(before.size());
  std::vector<CSymbolChange> changes;
  for (std::size_t i = 0; i < before.size(); ++i) {
    if (before[i] != after[i]) changes.push_back({before[i], after[i]});
  }
  return changes;
}

bool same_types(const Entity& a, const Entity& b) {
  return equivalent(a.result, b.result) &&
         std::ranges::equal(a.parameters, b.parameters, api::equivalent, &api::Parameter::type, &api::Parameter::type);
}

/// The public declaration, which is what source code calls.
Findings source_findings(const Known& before, const Known& after, bool both_parsed) {
  if (!before.declaration) return {};
  const Entity& old_form = *before.declaration;
  Findings findings;
  const bool method_lost = before.entry.op->traits.method && !after.entry.op->traits.method;
  if (!after.declaration || after.declaration->is_method() != old_form.is_method() || method_lost) {
    if (after.declaration && old_form.is_method() && !method_lost)
      return {};  // It gained a function beside its method.
    const bool function_stays = after.declaration && after.declaration->is_method() == old_form.is_method();
    const std::string lost = function_stays ? "at::Tensor::" + old_form.name.leaf : old_form.name.text();
    const std::optional<Entity>& instead = after.declaration ? after.declaration : after.nearest;
    add_finding(findings, Rule::DeclarationMissing,
                fmt::format("{} is no longer declared with the signature of its schema.", lost), to_string(old_form),
                instead ? to_string(*instead) : "")
        .breaks = audience::source;
    return findings;
  }
  const Entity& new_form = *after.declaration;
  findings = verify::compare_signatures(old_form, new_form);
  if (both_parsed && findings.empty() && before.entry.text == after.entry.text) {
    for (std::size_t i = 0; i < old_form.parameters.size(); ++i) {
      if (old_form.parameters[i].default_text.empty() || !new_form.parameters[i].default_text.empty()) continue;
      const std::string& name = new_form.parameters[i].name;
      findings.emplace_back(Rule::DefaultRemoved, fmt::format("'{}' lost its C++ default.", name), name).breaks =
          audience::source;
    }
  }

  for (Finding& finding : findings) {
    finding.old_form = to_string(old_form);
    finding.new_form = to_string(new_form);
  }
  if (both_parsed && new_form.deprecation && !old_form.deprecation) {
    add_finding(findings, Rule::Deprecated, std::string(trim("It is now deprecated. " + *new_form.deprecation)),
                to_string(old_form), "[[deprecated]] " + to_string(new_form));
  }
  return findings;
}

void add_library_findings(const Known& before, const Known& after, Findings& findings) {
  if (before.exported && !after.exported) {
    add_finding(findings, Rule::SymbolMissing, "The new libraries do not export it.", before.symbol, "").breaks =
        audience::binary | audience::source;
  }
  if (!before.kernels || !after.kernels) return;
  if (after.kernels->composite) return;  // If it forwards to a sibling that lost a kernel, that one has the finding.
  std::vector<std::string_view> lost;
  if (before.devices.cpu && !after.devices.cpu) lost.emplace_back("CPU");
  if (before.devices.cuda && !after.devices.cuda) lost.emplace_back("CUDA");
  if (lost.empty()) return;
  add_finding(findings, Rule::KernelLost, fmt::format("It no longer has a kernel for {}.", join(lost, " or ")),
              "kernels: " + before.kernels->describe(), "kernels: " + after.kernels->describe())
      .breaks = audience::everyone;
}

/// Lays each break that really happened at the findings that can cause it. Returns the breaks that none explains.
verify::Audiences attribute(verify::Audiences happened, Findings& findings) {
  verify::Audiences unexplained = happened;
  for (Finding& finding : findings) {
    finding.breaks |= happened & info(finding.rule).may_break;
    unexplained &= ~finding.breaks;
  }
  return unexplained;
}

void compare_both(const Known& before, const Known& after, bool both_parsed, bool wrapped, Change& change) {
  Findings& findings = change.findings;
  const schema::Schema& old_schema = before.entry.op->schema;
  const schema::Schema& new_schema = after.entry.op->schema;
  findings = verify::compare_schemas(old_schema, new_schema);
  for (Finding& finding : findings) {
    finding.breaks = info(finding.rule).always_breaks;
    finding.old_form = before.entry.text;
    finding.new_form = after.entry.text;
  }
  // A schema file cannot tell how a hand-written binding is declared, or whether it is at all.
  if (both_parsed || (!before.entry.op->traits.manual_binding && !after.entry.op->traits.manual_binding)) {
    verify::merge_findings(findings, source_findings(before, after, both_parsed));
  } else {
    change.c_symbols.clear();
  }

  if (old_schema != new_schema) {
    const std::string old_id = schema::node_id(old_schema).uuid();
    const std::string new_id = schema::node_id(new_schema).uuid();
    if (old_id != new_id) change.id_migration = {old_id, new_id};
  }
  // A result's type is no part of a mangled name, so the symbol alone would miss it.
  const bool call_changed = !same_types(before.call, after.call);
  const bool symbol_changed = both_parsed && before.symbol != after.symbol;
  const auto broken_symbol =
      std::ranges::find_if(change.c_symbols, [](const CSymbolChange& symbol) { return symbol.kind() != "added"; });
  const verify::Audiences unexplained =
      attribute((call_changed || symbol_changed ? audience::binary : 0) | (change.id_migration ? audience::graphs : 0) |
                    (broken_symbol != change.c_symbols.end() ? audience::c : 0),
                findings);

  if ((unexplained & audience::binary) != 0) {
    Finding& finding =
        call_changed
            ? add_finding(findings, Rule::CppTypeChanged, "The operator's entry point has other C++ types.",
                          to_string(before.call), to_string(after.call))
            : add_finding(findings, Rule::SymbolChanged, "The signature is the same, but its mangled name is not.",
                          before.symbol, after.symbol);
    finding.breaks = audience::binary;
    if (!call_changed)
      finding.cause = "A type in the signature moved to another namespace, which changes the mangled name.";
  }
  if ((unexplained & audience::c) != 0) {
    const auto form = [](const CSymbol& symbol) { return std::string(trim(symbol.name + " " + symbol.prototype)); };
    add_finding(findings, Rule::CSymbolChanged,
                fmt::format("Its C wrapper {} was {}.", broken_symbol->before.name, broken_symbol->kind()),
                form(broken_symbol->before), form(broken_symbol->after))
        .breaks = audience::c;
  }
  // Many types are one `int` or one handle in C, so these break its callers even under the same prototype.
  for (Finding& finding : findings) {
    if (wrapped && (finding.rule == Rule::ArgumentTypeChanged || finding.rule == Rule::ResultChanged))
      finding.breaks |= audience::c;
  }
  add_library_findings(before, after, findings);
}

}  // namespace

std::optional<Change> compare_operator(const Side& old_side, const Known* before, const Side& new_side,
                                       const Known* after) {
  const Known& latest = after != nullptr ? *after : *before;
  Change change{.name = latest.entry.name,
                .old_schema = before != nullptr ? before->entry.text : "",
                .new_schema = after != nullptr ? after->entry.text : ""};
  change.c_symbols = c_symbol_changes(old_side, new_side, change.name);
  Findings& findings = change.findings;
  if (before == nullptr) {
    change.kind = Change::Kind::Added;
    add_finding(findings, Rule::OperatorAdded, "It is new.", "", change.new_schema);
  } else if (after == nullptr) {
    change.kind = Change::Kind::Removed;
    add_finding(findings, Rule::OperatorRemoved, "It is gone.", change.old_schema, "").breaks =
        info(Rule::OperatorRemoved).always_breaks;
    attribute((before->declaration ? audience::source : 0) | (change.c_symbols.empty() ? 0 : audience::c), findings);
  } else if (before->entry.op && after->entry.op) {
    compare_both(*before, *after, old_side.build && new_side.build, old_side.c_symbols.contains(change.name), change);
  } else if (change.old_schema != change.new_schema || before->entry.problem != after->entry.problem) {
    // With no way to tell whom it breaks, the safe answer is everyone.
    const schema::Entry& invalid = after->entry.op ? before->entry : after->entry;
    add_finding(findings, Rule::SchemaInvalid, fmt::format("It changed, and cannot be compared: {}.", invalid.problem),
                change.old_schema, change.new_schema)
        .breaks = audience::everyone;
  }
  if (findings.empty()) return std::nullopt;

  const Known& shown = before != nullptr && !before->entry.op && latest.entry.op ? *before : latest;
  const Entity& place = shown.declaration && shown.declaration->at.line != 0 ? *shown.declaration : shown.call;
  for (Finding& finding : findings) {
    finding.file = place.at.file;
    finding.line = place.at.line;
    finding.severity = finding.breaks != audience::nobody ? verify::Severity::Error
                                                          : std::min(finding.severity, verify::Severity::Warning);
  }
  return change;
}

}  // namespace tora::drift

#include "tora/verify/audit.hpp"

#include <fmt/core.h>

#include <iterator>
#include <unordered_set>

#include "tora/schema/names.hpp"
#include "tora/schema/parser.hpp"
#include "tora/support/parallel.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/causes.hpp"

namespace tora::verify {
namespace {

Verdict invalid_verdict(const schema::Entry& entry, const std::string& source) {
  const std::string subject = entry.line == 0 ? "The entry" : fmt::format("The entry on line {}", entry.line);
  Finding finding(Rule::SchemaInvalid, fmt::format("{} is invalid: {}.", subject, entry.problem));
  finding.old_form = entry.text;
  finding.file = source;
  finding.line = entry.line;
  return {Status::Invalid, std::nullopt, {std::move(finding)}};
}

Operation decide(schema::Entry entry, Verdict verdict, const catalog::Selector& selector) {
  Operation operation{std::move(entry), std::move(verdict)};
  const std::string& name = operation.entry.name;
  operation.selection = selector.select(name, operation.entry.op.get());
  if (const catalog::Entry* listed = selector.catalog().find(name)) operation.listing = *listed;
  operation.listing.category = selector.catalog().category_of(name);
  return operation;
}

void add_enabled_in_vain(Audit& audit, const schema::Source& source, const catalog::Selector& selector) {
  const std::vector<std::string_view> names = source.names();
  const std::unordered_set<std::string_view> known(names.begin(), names.end());
  const catalog::Catalog& catalog = selector.catalog();
  std::vector<std::pair<std::size_t, std::string>> lacking;
  for (const auto& [name, listed] : catalog.entries) {
    if (listed.enabled && !known.contains(name) && !selector.filter(name))
      lacking.emplace_back(catalog.lines.at(name), name);
  }
  std::ranges::sort(lacking);
  const std::size_t first = audit.operations.size();
  audit.operations.resize(first + lacking.size());
  parallel_for(lacking.size(), [&](std::size_t i) {
    const auto& [line, name] = lacking[i];
    constexpr std::size_t most_searches = 2000;  // Each reads every name.
    const std::string nearest = i < most_searches ? schema::nearest_name(name, names) : "";
    Finding finding(Rule::OperationNotInSource,
                    "The catalog enables it, but the source has no such operation." +
                        (nearest.empty() ? "" : fmt::format(" The nearest name is '{}'.", nearest)));
    const auto generates = [&](const schema::Entry& entry) {
      return entry.op && std::ranges::count(entry.op->traits.autogen, lacking[i].second) != 0;
    };
    if (i < most_searches && std::ranges::any_of(source.entries, generates))
      finding.remedy = "It is an autogen: variant, which --source headers has.";
    finding.old_form = name;
    finding.new_form = nearest;
    finding.file = catalog.file;
    finding.line = line;
    audit.operations[first + i] =
        decide({.name = name}, {Status::Missing, std::nullopt, {std::move(finding)}}, selector);
  });
}

void explain_missing(Audit& audit, const api::Index& index) {
  std::vector<Loss> losses;
  for (Operation& operation : audit.operations) {
    if (operation.verdict.status != Status::Missing) continue;
    Finding& finding = operation.verdict.findings.front();
    finding.file = audit.source;  // The headers have no place to point to.
    finding.line = operation.entry.line;
    losses.emplace_back(&operation.entry.op->schema, &finding);
  }
  if (losses.empty()) return;
  std::vector<schema::Schema> recorded;
  recorded.reserve(index.operators().size());
  std::vector<const schema::Schema*> remaining;
  for (const api::RecordedOperator& op : index.operators()) {
    auto parsed = schema::parse_schema(op.schema);
    if (auto* valid = std::get_if<schema::Schema>(&parsed))
      remaining.push_back(&recorded.emplace_back(std::move(*valid)));
  }
  explain_losses(losses, remaining);
}

}  // namespace

std::string Operation::display_name() const {
  return listing.display_name.empty() ? title_case(entry.name) : listing.display_name;
}

std::size_t Audit::count(Status status) const {
  return static_cast<std::size_t>(
      std::ranges::count(operations, status, [](const Operation& operation) { return operation.verdict.status; }));
}

std::size_t Audit::selected() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(operations, &catalog::Selection::selected, &Operation::selection));
}

Audit audit(const schema::Source& source, const api::Release* release, const catalog::Selector& selector) {
  Audit result{.source = source.label, .operations = std::vector<Operation>(source.entries.size())};
  parallel_for(source.entries.size(), [&](std::size_t i) {
    const schema::Entry& entry = source.entries[i];
    const auto judge = [&] { return release != nullptr ? verify(*entry.op, *release) : trust(*entry.op); };
    result.operations[i] = decide(entry, entry.op ? judge() : invalid_verdict(entry, source.label), selector);
  });
  if (release != nullptr) {
    result.build = release->build;
    explain_missing(result, *release->index);
  }
  if (!selector.criteria().all) add_enabled_in_vain(result, source, selector);
  return result;
}

void add_coverage(Audit& audit, const api::Index& index, const catalog::Selector& selector) {
  std::unordered_set<std::string_view> listed;
  std::unordered_set<std::string_view> generated;
  for (const Operation& operation : audit.operations) {
    if (!operation.entry.text.empty()) listed.insert(operation.entry.name);
    if (operation.entry.op)
      generated.insert(operation.entry.op->traits.autogen.begin(), operation.entry.op->traits.autogen.end());
  }
  for (const api::RecordedOperator& op : index.operators()) {
    const bool in_source = listed.contains(op.name());
    if ((!in_source && generated.contains(op.name())) || selector.filter(op.name())) continue;
    const auto remark = [&](Rule rule, const char* message) {
      Finding finding(rule, message);
      finding.cause = message;
      finding.new_form = op.schema;
      finding.file = op.call.at.file;
      finding.line = op.call.at.line;
      audit.remarks.push_back({std::string(op.name()), std::move(finding)});
    };
    if (!in_source) {
      remark(Rule::NotInSource, "The headers have it, and the source does not.");
    } else if (selector.catalog().find(op.name()) == nullptr) {
      remark(Rule::NotInCatalog, "This libtorch has it, and the catalog does not list it.");
    }
  }
  std::ranges::copy_if(index.declarations(), std::back_inserter(audit.deprecated),
                       [](const api::Entity& declaration) { return declaration.deprecation.has_value(); });
}

}  // namespace tora::verify

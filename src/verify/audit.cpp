#include "tora/verify/audit.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <unordered_set>

#include "tora/schema/names.hpp"
#include "tora/support/platform.hpp"
#include "tora/support/text.hpp"
#include "tora/verify/recorded.hpp"

namespace tora::verify {
namespace {

using rules::Change;
using rules::judge_for_audit;

Operation operation_of(schema::Entry entry, Verdict verdict, const catalog::Selector& selector) {
  Operation operation{std::move(entry), std::move(verdict)};
  const std::string& name = operation.entry.name;
  operation.verdict.findings = about(std::move(operation.verdict.findings), name);
  operation.selection = selector.select(name, operation.entry.op.get());
  if (const catalog::Entry* listed = selector.catalog().find(name)) operation.listing = *listed;
  operation.listing.category = selector.catalog().category_of(name);
  return operation;
}

using Losses = std::map<const schema::Schema*, schema::Loss>;

/// The source's schemas that the headers lack.
Losses losses_of(const schema::Source& source, const api::Index& index) {
  std::vector<const schema::Schema*> lost;
  for (const schema::Entry& entry : source.entries) {
    if (entry.op && entry.op->schema.space.empty() && index.find_operator(entry.name) == nullptr)
      lost.push_back(&entry.op->schema);
  }
  if (lost.empty()) return {};
  std::vector<schema::Entry> recorded;
  std::vector<const schema::Schema*> remaining;
  for (const api::RecordedOperator& op : index.operators()) {
    if (recorded.emplace_back(schema::make_entry(op.schema, {})).op) remaining.push_back(&recorded.back().op->schema);
  }
  Losses losses;
  for (schema::Loss& loss : schema::explain_losses(lost, remaining))
    losses.emplace(lost[losses.size()], std::move(loss));
  return losses;
}

Verdict verdict_on(const schema::Entry& entry, const std::string& source, const api::Release* release,
                   const Losses& losses) {
  if (!entry.op) {
    const Change invalid{.what = rules::EntryInvalid{entry.problem}, .before = entry, .at = {source, entry.line}};
    return {Status::Invalid, std::nullopt, judge_for_audit({invalid})};
  }
  if (const std::string& space = entry.op->schema.space; !space.empty()) {
    const Change outside{.what = rules::OutsideAten{space}, .before = entry, .at = {source, entry.line}};
    return {Status::Missing, std::nullopt, judge_for_audit({outside})};
  }
  if (release == nullptr) return trust(*entry.op);
  const auto loss = losses.find(&entry.op->schema);
  return loss == losses.end() ? verify(*entry.op, *release)
                              : missing(*entry.op, *release, loss->second, {source, entry.line});
}

/// With its kernels, and with a finding if it has none for CUDA. `devices` is empty unless CUDA is required.
Operation with_kernels(Operation operation, const api::Index& index, const std::vector<Devices>& devices) {
  const api::RecordedOperator* recorded = operation.entry.op ? index.find_operator(operation.entry.name) : nullptr;
  if (recorded == nullptr) return operation;
  const api::Kernels& kernels = operation.kernels.emplace(recorded->kernels);
  const auto position = static_cast<std::size_t>(recorded - index.operators().data());
  if (devices.empty() || !operation.selection.selected || devices[position].cuda) return operation;
  const Change change{.what = rules::NoCudaKernel{kernels.composite},
                      .before = kernels.composite ? "kernels: cuda" : "kernels: cuda or composite",
                      .after = "kernels: " + kernels.describe(),
                      .at = recorded->call.at};
  std::ranges::move(about(judge_for_audit({change}), operation.entry.name),
                    std::back_inserter(operation.verdict.findings));
  return operation;
}

Operation with_warning(Operation operation, const api::Release& release) {
  const std::optional<api::Entity>& declared = operation.verdict.declaration;
  if (!declared || declared->deprecation) return operation;
  if (const auto note = release.deprecation_of(operation.entry.op->schema.base)) {
    const Change change{.what = rules::Deprecated{*note}, .before = operation.entry, .at = declared->at};
    std::ranges::move(about(judge_for_audit({change}), operation.entry.name),
                      std::back_inserter(operation.verdict.findings));
  }
  return operation;
}

/// What the catalog enables and the source lacks, in the catalog's order.
std::vector<Operation> enabled_in_vain(const schema::Source& source, const catalog::Selector& selector) {
  const std::vector<std::string_view> names = source.names();
  const std::unordered_set<std::string_view> known(names.begin(), names.end());
  const catalog::Catalog& catalog = selector.catalog();
  std::vector<std::pair<std::size_t, std::string>> lacking;
  for (const auto& [name, listed] : catalog.entries) {
    if (listed.enabled && !known.contains(name) && !selector.filter(name))
      lacking.emplace_back(catalog.lines.at(name), name);
  }
  std::ranges::sort(lacking);
  const NameSet generated = source.autogen_names();
  std::vector<Operation> operations(lacking.size());
  parallel_for(lacking.size(), [&](std::size_t i) {
    const auto& [line, name] = lacking[i];
    constexpr std::size_t most_comparisons = 6'400'000;  // Bounds the time, since each search reads every name.
    const std::string nearest = i * names.size() < most_comparisons ? schema::nearest_name(name, names) : "";
    const Change change{.what = rules::EnabledInVain{nearest, generated.contains(name), catalog.is_built_in()},
                        .before = name,
                        .after = nearest,
                        .at = {catalog.file, line}};
    operations[i] = operation_of({.name = name}, {Status::Missing, std::nullopt, judge_for_audit({change})}, selector);
  });
  return operations;
}

std::vector<rules::Remark> coverage_of(const schema::Source& source, const api::Index& index,
                                       const catalog::Selector& selector) {
  std::unordered_set<std::string_view> listed;
  for (const schema::Entry& entry : source.entries) {
    if (!entry.text.empty()) listed.insert(entry.name);
  }
  const NameSet generated = source.autogen_names();
  std::vector<rules::Remark> remarks;
  for (const api::RecordedOperator& op : index.operators()) {
    const bool in_source = listed.contains(op.name());
    const bool accounted_for =
        in_source ? selector.catalog().find(op.name()) != nullptr : generated.contains(op.name());
    if (accounted_for || selector.filter(op.name())) continue;
    Change change{.what = rules::NotInSource{}, .after = schema::make_entry(op.schema, {}), .at = op.call.at};
    if (in_source) change.what = rules::NotInCatalog{selector.catalog().is_built_in()};
    for (rules::Finding& finding : judge_for_audit({change}))
      remarks.push_back({std::string(op.name()), std::move(finding)});
  }
  return remarks;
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

Audit audit(const schema::Source& source, const api::Release* release, const catalog::Selector& selector, Scope scope) {
  const api::Index* index = release != nullptr ? release->index.get() : nullptr;
  const Losses losses = index != nullptr ? losses_of(source, *index) : Losses();
  const bool kernels = (scope.kernels || scope.require_cuda) && index != nullptr && index->has_kernels();
  const std::vector<Devices> devices =
      kernels && scope.require_cuda ? devices_of(*index, recorded_source(*index)) : std::vector<Devices>();

  Audit result{.source = source.label, .operations = std::vector<Operation>(source.entries.size())};
  parallel_for(source.entries.size(), [&](std::size_t i) {
    const schema::Entry& entry = source.entries[i];
    Operation operation = operation_of(entry, verdict_on(entry, source.label, release, losses), selector);
    if (scope.warnings && release != nullptr) operation = with_warning(std::move(operation), *release);
    result.operations[i] = kernels ? with_kernels(std::move(operation), *index, devices) : std::move(operation);
  });
  if (selector.criteria().follows_the_catalog())
    std::ranges::move(enabled_in_vain(source, selector), std::back_inserter(result.operations));
  if (release == nullptr) return result;

  result.build = release->build;
  if (scope.coverage) {
    result.remarks = coverage_of(source, *index, selector);
    std::ranges::copy_if(index->declarations(), std::back_inserter(result.deprecated),
                         [](const api::Entity& declaration) { return declaration.deprecation.has_value(); });
  }
  return result;
}

rules::Subjects subjects_of(const Audit& audit) {
  rules::Subjects subjects;
  for (const Operation& operation : audit.operations) {
    if (!operation.selection.selected) continue;
    for (const rules::Finding& finding : operation.verdict.findings)
      subjects.push_back({operation.entry.name, &finding});
  }
  return subjects;
}

Audit through(const rules::Gate& gate, Audit audit) {
  for (Operation& operation : audit.operations) {
    if (!operation.selection.selected) continue;
    for (rules::Finding& finding : operation.verdict.findings)
      finding = gate.pass(operation.entry.name, std::move(finding));
  }
  std::ranges::move(gate.remarks(subjects_of(audit)), std::back_inserter(audit.remarks));
  return audit;
}

}  // namespace tora::verify

// The part of a check of a binary that `--stable` adds.
#include <fmt/format.h>

#include "tora/check/binaries.hpp"

namespace tora::check {

Outcome with_stability(Outcome outcome, const DependentBinary& binary, const StableAbi& abi, StableTarget& target) {
  const Input& input = binary.input;
  const std::string version = target.version().text();
  std::erase_if(outcome.problems, [](const Problem& problem) {
    return problem.finding.change.is<rules::LeavesStableAbi>() || problem.finding.change.is<rules::LayoutsUnknown>();
  });
  for (const std::string& name : input.unstable_imports) {
    const rules::UnstableUse use{
        .name = name, .kind = "import", .advice = "Check the source with --stable, and build it again."};
    rules::Finding finding = rules::judge_for_audit({{use}}).at(0);
    finding.cause = "The binary imports from libtorch's C++ interface, which is outside the stable ABI.";
    finding.remedy = use.advice;
    outcome.add(name, std::move(finding), {input.path}, rules::Effect::Fails);
  }
  for (const Dependent& part : binary.parts) {
    for (const binary::Import& import : part.linkage.imports) {
      const std::optional<Version> since = contains(import.symbol, "torch_") ? abi.since(import.symbol) : std::nullopt;
      if (!since) continue;
      outcome.oldest_abi = std::max(outcome.oldest_abi, *since);
      const bool is_later = *since > target.version();
      if (is_later || !target.oldest_beside(abi).since(import.symbol))
        outcome.add(import.symbol, {rules::StableLater{import.symbol, is_later ? since->text() : "", version}},
                    {input.path});
    }
    for (const std::string& name : part.linkage.names) {
      const auto has_it = [&](const StableAbi& release) {
        return !overloads_in(release.operators(), without_prefix(name, "aten::")).empty();
      };
      if (name.starts_with("aten::") && has_it(abi) && !has_it(target.oldest_beside(abi)))
        outcome.add(name, {rules::StableLater{name, "", version}}, {input.path});
    }
    if (input.unstable_imports.empty() && (!part.doubtful.empty() || !part.linkage.exports.empty())) {
      outcome.unchecked.push_back(
          {input.path,
           part.doubtful.empty() ? "It exports functions that pass libtorch's classes, whose layouts are not stable."
                                 : fmt::format("Tora cannot tell whether {} is libtorch's.", *part.doubtful.begin()),
           "Check its source with --stable."});
    }
  }
  return outcome;
}

}  // namespace tora::check

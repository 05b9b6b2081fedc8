#include "reasons.hpp"

#include <algorithm>

#include "oracle.hpp"

namespace proofs {
namespace {

/// Empty if the dispatcher shows none.
std::string derived_reason(const c10::OperatorHandle& op) {
  using enum c10::DispatchKey;
  const auto has_any = [&](std::initializer_list<c10::DispatchKey> keys) {
    return std::ranges::any_of(keys, [&](c10::DispatchKey key) { return op.hasKernelForDispatchKey(key); });
  };
  if (!has_any({CPU, SparseCPU, SparseCsrCPU, QuantizedCPU, MkldnnCPU, NestedTensorCPU, CompositeImplicitAutograd,
                CompositeImplicitAutogradNestedTensor, CompositeExplicitAutograd,
                CompositeExplicitAutogradNonFunctional})) {
    return has_any({CUDA, SparseCUDA, SparseCsrCUDA, QuantizedCUDA, NestedTensorCUDA})
               ? "The dispatcher has a kernel for CUDA, and none for the CPU."
               : "The dispatcher of this build has no kernel for the CPU or for CUDA.";
  }
  if (op.schema().returns().empty() && !op.schema().is_mutable())
    return "By its schema it returns nothing and writes to no argument, so there is nothing to compare.";
  return "";
}

}  // namespace

Reasons find_reasons(const std::vector<std::string>& not_run, const std::vector<TableEntry>& table) {
  Reasons reasons;
  std::map<std::string, std::string> written;
  for (const TableEntry& entry : table) {
    const bool may_run = entry.heads.at(0) == "maybe";
    for (const std::string& name : c10::ArrayRef(entry.heads).slice(may_run ? 1 : 0)) {
      written.emplace(name, entry.text);
      if (!may_run && std::ranges::find(not_run, name) == not_run.end()) reasons.stale.push_back(name);
    }
  }
  for (const std::string& name : not_run) {
    const std::string reason = written.contains(name) ? written.at(name) : derived_reason(operator_named(name));
    (reason.empty() ? reasons.unexplained : reasons.explained[reason]).push_back(name);
  }
  return reasons;
}

}  // namespace proofs

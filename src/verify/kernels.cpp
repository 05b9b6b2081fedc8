#include "tora/verify/kernels.hpp"

#include <map>

#include "tora/verify/recorded.hpp"

namespace tora::verify {

std::vector<Devices> devices_of(const api::Index& index, const schema::Source& recorded) {
  std::vector<Devices> devices;
  std::map<std::string, Devices> families;
  for (const api::RecordedOperator& op : index.operators()) {
    const schema::Entry& entry = recorded.entries[devices.size()];
    devices.push_back({op.kernels.cpu || op.kernels.composite, op.kernels.cuda || op.kernels.composite});
    if (!entry.op || entry.op->schema.is_out()) continue;
    Devices& family = families[entry.op->schema.family()];
    family = {family.cpu || devices.back().cpu, family.cuda || devices.back().cuda};
  }
  // A composite out variant only forwards to its siblings and copies, so it runs only where one of them does.
  for (std::size_t i = 0; i < devices.size(); ++i) {
    const api::Kernels& kernels = index.operators()[i].kernels;
    const schema::Entry& entry = recorded.entries[i];
    if (!kernels.composite || !entry.op || !entry.op->schema.is_out()) continue;
    if (const auto family = families.find(entry.op->schema.family()); family != families.end())
      devices[i] = {kernels.cpu || family->second.cpu, kernels.cuda || family->second.cuda};
  }
  return devices;
}

void add_kernels(Audit& audit, const api::Index& index, bool require_cuda) {
  if (!index.has_kernels()) return;
  const std::vector<Devices> devices =
      require_cuda ? devices_of(index, recorded_source(index)) : std::vector<Devices>();
  for (Operation& operation : audit.operations) {
    const api::RecordedOperator* recorded = operation.entry.op ? index.find_operator(operation.entry.name) : nullptr;
    if (recorded == nullptr) continue;
    operation.kernels = recorded->kernels;
    const auto position = static_cast<std::size_t>(recorded - index.operators().data());
    if (!require_cuda || !operation.selection.selected || devices[position].cuda) continue;
    Finding& finding = operation.verdict.findings.emplace_back(
        Rule::NoCudaKernel, recorded->kernels.composite
                                ? "It forwards to an operation with no kernel for dense CUDA tensors."
                                : "It has no kernel for dense CUDA tensors.");
    finding.cause = finding.message;
    finding.old_form = recorded->kernels.composite ? "kernels: cuda" : "kernels: cuda or composite";
    finding.new_form = "kernels: " + recorded->kernels.describe();
    finding.file = recorded->call.at.file;
    finding.line = recorded->call.at.line;
  }
}

}  // namespace tora::verify

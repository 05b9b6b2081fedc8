#include "tora/verify/recorded.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "tora/support/platform.hpp"
#include "tora/verify/lowering.hpp"
#include "tora/verify/verdict.hpp"

namespace tora::verify {
namespace {

struct Variants {
  bool function = false;
  bool method = false;
};

/// Which of the operator's declarations the headers have, with `prefix` before its name.
Variants variants_declared(const schema::Operator& op, std::string_view prefix, const api::Index& index) {
  const auto is_declared = [&](api::Entity expected) {
    expected.name.leaf.insert(0, prefix);
    return find_declaration(expected, index) != nullptr;
  };
  return {.function = is_declared(lower(op)), .method = op.schema.self() && is_declared(lower_method(op))};
}

}  // namespace

schema::Entry recorded_entry(const api::RecordedOperator& recorded, const api::Index& index) {
  schema::Entry entry = schema::make_entry(recorded.schema, {});
  if (!entry.op) return entry;
  schema::Operator op = *entry.op;
  const std::vector<api::Parameter>& parameters = recorded.call.parameters;
  for (std::size_t i = 0; i < std::min(parameters.size(), op.schema.arguments.size()); ++i) {
    const schema::Type& type = op.schema.arguments[i].type;
    op.traits.const_mutables =
        op.traits.const_mutables || (type.writes() && !type.is_list() && parameters[i].type.is_const);
    op.traits.structured = op.traits.structured || parameters[i].type.short_name() == "IListRef";
  }

  // Where a binding is hand-written, torchgen declares its own under a prefix, and only that one shows the variants.
  Variants declared = variants_declared(op, "__dispatch_", index);
  const bool is_manual = declared.function || declared.method;
  if (!is_manual) declared = variants_declared(op, "", index);
  op.traits.manual_binding = is_manual;
  op.traits.method = declared.method;
  op.traits.function = declared.function || !declared.method;
  entry.op = std::make_shared<const schema::Operator>(std::move(op));
  return entry;
}

schema::Source recorded_source(const api::Index& index) {
  schema::Source source{std::string(recorded_label), std::vector<schema::Entry>(index.operators().size())};
  parallel_for(source.entries.size(),
               [&](std::size_t i) { source.entries[i] = recorded_entry(index.operators()[i], index); });
  return source;
}

schema::Source with_autogen(const schema::Source& source, const api::Index& index) {
  const std::vector<std::string_view> names = source.names();
  std::unordered_set<std::string_view> known(names.begin(), names.end());
  schema::Source extended{source.label};
  for (const schema::Entry& entry : source.entries) {
    extended.entries.push_back(entry);
    if (!entry.op) continue;
    // PyTorch names some variants twice, and some that it never makes.
    for (const std::string& name : entry.op->traits.autogen) {
      const api::RecordedOperator* recorded = index.find_operator(name);
      if (recorded != nullptr && known.insert(name).second)
        extended.entries.push_back(recorded_entry(*recorded, index));
    }
  }
  return extended;
}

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

}  // namespace tora::verify

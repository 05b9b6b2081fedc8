#include "tora/drift/side.hpp"

#include "tora/verify/lowering.hpp"
#include "tora/verify/verdict.hpp"

namespace tora::drift {
namespace {

std::set<std::string, std::less<>> autogen_names(const schema::Source& source) {
  std::set<std::string, std::less<>> names;
  for (const schema::Entry& entry : source.entries) {
    if (entry.op) names.insert(entry.op->traits.autogen.begin(), entry.op->traits.autogen.end());
  }
  for (const schema::Entry& entry : source.entries) names.erase(entry.name);
  return names;
}

/// A composite out variant only forwards to its siblings and copies, so it runs only where one of them does.
void settle_devices(std::vector<Known>& operators) {
  std::map<std::string, headers::Kernels> siblings;
  for (const Known& known : operators) {
    if (!known.kernels || !known.entry.op || known.entry.op->schema.is_out()) continue;
    headers::Kernels& family = siblings[known.entry.op->schema.family()];
    family.cpu = family.cpu || known.kernels->runs_on_cpu();
    family.cuda = family.cuda || known.kernels->runs_on_cuda();
  }
  for (Known& known : operators) {
    if (!known.kernels || !known.entry.op) continue;
    const schema::Schema& schema = known.entry.op->schema;
    const auto family = schema.is_out() ? siblings.find(schema.family()) : siblings.end();
    known.runs_on_cpu =
        known.kernels->cpu || (known.kernels->composite && (family == siblings.end() || family->second.cpu));
    known.runs_on_cuda =
        known.kernels->cuda || (known.kernels->composite && (family == siblings.end() || family->second.cuda));
  }
}

}  // namespace

Side side_of(std::string label, const headers::Release& release, const schema::Source& recorded,
             const schema::Source* packaged) {
  const headers::HeaderIndex& index = *release.index;
  Side side{std::move(label), release.build};
  if (packaged != nullptr) side.autogen = autogen_names(*packaged);
  side.operators.reserve(recorded.entries.size());
  for (std::size_t i = 0; i < recorded.entries.size(); ++i) {
    const headers::RecordedOperator& op = index.operators()[i];
    Known& known =
        side.operators.emplace_back(Known{.entry = recorded.entries[i], .call = op.call, .symbol = op.symbol});
    known.exported = !release.unexported.contains(op.name());
    if (index.has_kernels()) known.kernels = op.kernels;
    if (!known.entry.op) continue;
    const headers::Declaration expected = verify::lower(*known.entry.op);
    if (const headers::Declaration* declared = verify::find_declaration(expected, index)) {
      known.declaration = *declared;
    } else if (const headers::Declaration* nearest = verify::nearest_declaration(expected, index)) {
      known.nearest = *nearest;
    }
  }
  settle_devices(side.operators);
  return side;
}

Side side_of(const schema::Source& file) {
  Side side{.label = file.label, .autogen = autogen_names(file)};
  std::set<std::string_view> seen;
  for (const schema::Entry& entry : file.entries) {
    if (!seen.insert(entry.name).second) continue;
    Known& known = side.operators.emplace_back(Known{entry});
    if (entry.op) {
      known.declaration = verify::lower(*entry.op);
      known.call = verify::lower_call(*entry.op);
    }
    known.call.file = file.label;
    known.call.line = static_cast<unsigned>(entry.line);
  }
  return side;
}

}  // namespace tora::drift

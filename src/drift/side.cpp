#include <algorithm>

#include "tora/drift/diff.hpp"
#include "tora/verify/lowering.hpp"
#include "tora/verify/verdict.hpp"

namespace tora::drift {

const api::Schemas& Side::registered() const {
  static const api::Schemas none;
  return runtime ? runtime->schemas : none;
}

bool is_silent_on(const Side& side, const Side& other, std::string_view name) {
  const auto is_named = [&](const Known& known) { return known.entry.name == name; };
  return !side.build && (side.autogen.contains(name) || other.autogen.contains(name)) &&
         std::ranges::none_of(side.operators, is_named);
}

Side side_of(const api::Release& release, const schema::Source* packaged, const targets::Setup& setup) {
  const api::Index& index = *release.index;
  const auto basis = std::make_shared<targets::Basis>(verify::recorded_source(index));
  const schema::Source& recorded = basis->source();
  Side side{release.build.version, release.build};
  side.whole = release.whole;
  side.runtime = release.runtime;
  side.knows_warnings = release.deprecations.has_value();
  if (packaged != nullptr) side.autogen = packaged->autogen_names();
  // The `autogen:` variants can take part in the naming, so against a schema file both sides go without them.
  const auto without_autogen = packaged != nullptr ? std::make_shared<targets::Basis>(*packaged) : basis;
  for (const auto& [description, target] : setup.targets)
    side.surfaces[description] = target->surface(description->wraps_all ? without_autogen : basis, setup.catalog);
  const std::vector<verify::Devices> devices = verify::devices_of(index, recorded);
  side.operators.reserve(recorded.entries.size());
  for (std::size_t i = 0; i < recorded.entries.size(); ++i) {
    const api::RecordedOperator& op = index.operators()[i];
    Known& known = side.operators.emplace_back(
        Known{.entry = recorded.entries[i], .call = op.call, .symbol = release.symbol_of(op), .devices = devices[i]});
    known.exported = !release.unexported.contains(op.name());
    if (index.has_kernels()) known.kernels = op.kernels;
    if (!known.entry.op) continue;
    known.warning = release.deprecation_of(known.entry.op->schema.base);
    known.declaration = verify::verify(*known.entry.op, release).declaration;
    known.holds = known.declaration.has_value();
    if (known.holds) continue;
    const api::Entity expected = verify::lower(*known.entry.op);
    if (const api::Entity* declared = verify::find_declaration(expected, index)) {
      known.declaration = *declared;
    } else if (const api::Entity* nearest = verify::nearest_declaration(expected, index)) {
      known.nearest = *nearest;
    }
  }
  return side;
}

Side side_of(const schema::Source& file, const targets::Setup& setup) {
  Side side{.label = file.label, .autogen = file.autogen_names()};
  const auto basis = std::make_shared<targets::Basis>(file);
  for (const auto& [description, target] : setup.targets)
    side.surfaces[description] = target->surface(basis, setup.catalog);
  std::set<std::string_view> seen;
  for (const schema::Entry& entry : file.entries) {
    if (!seen.insert(entry.name).second) continue;
    Known& known = side.operators.emplace_back(Known{entry});
    if (entry.op) {
      known.holds = true;
      known.declaration = verify::lower(*entry.op);
      known.call = verify::lower_call(*entry.op);
    }
    known.call.at = {file.label, entry.line};
  }
  return side;
}

}  // namespace tora::drift

#include <algorithm>
#include <iterator>

#include "tora/drift/diff.hpp"
#include "tora/verify/compare.hpp"

// All that differs between two releases in one operator. The order of the changes is that of cause and effect.
namespace tora::drift {
namespace {

using api::Entity;
using rules::Changes;
using targets::BindingChange;

void append(Changes& changes, Changes more) { std::ranges::move(more, std::back_inserter(changes)); }

bool same_types(const Entity& a, const Entity& b) {
  return equivalent(a.result, b.result) &&
         std::ranges::equal(a.parameters, b.parameters, api::equivalent, &api::Parameter::type, &api::Parameter::type);
}

/// Whether both declarations are known. A schema file cannot tell how, or whether, a hand-written binding is declared.
bool declarations_are_known(Version before, Version after) {
  const auto by_hand = [](const Known* known) { return known->entry.op && known->entry.op->traits.manual_binding; };
  return before.known == nullptr || after.known == nullptr || (before.side.build && after.side.build) ||
         (!by_hand(before.known) && !by_hand(after.known));
}

/// The public declaration, which is what source code calls.
Changes declaration_changes(const Known& before, const Known& after, bool both_parsed) {
  if (!before.declaration) return {};
  const Entity& was = *before.declaration;
  const bool method_lost = before.entry.op->traits.method && !after.entry.op->traits.method;
  if (!after.declaration || after.declaration->kind != was.kind || method_lost) {
    if (after.declaration && was.is_method() && !method_lost) return {};  // It gained a function beside its method.
    const bool function_stays = after.declaration && after.declaration->kind == was.kind;
    const std::optional<Entity>& instead = after.declaration ? after.declaration : after.nearest;
    return {{.what = rules::DeclarationLost{function_stays ? "at::Tensor::" + was.name.leaf : was.name.text()},
             .before = was,
             .after = instead ? rules::Form(*instead) : rules::Form()}};
  }
  const Entity& is = *after.declaration;
  Changes changes = verify::compare_signatures(was, is);
  if (both_parsed && changes.empty() && before.entry.text == after.entry.text) {
    for (std::size_t i = 0; i < was.parameters.size(); ++i) {
      if (!was.parameters[i].default_text.empty() && is.parameters[i].default_text.empty())
        changes.push_back({.what = rules::DefaultChanged{was.parameters[i].default_text, ""},
                           .argument = is.parameters[i].name,
                           .in_cpp = true});
    }
  }
  if (!changes.empty()) changes = described(std::move(changes), was, is);
  if (both_parsed && is.deprecation && !was.deprecation)
    changes.push_back(
        {.what = rules::Deprecated{*is.deprecation, true}, .before = was, .after = "[[deprecated]] " + to_string(is)});
  return changes;
}

/// Its symbol, or where that is not known the types that a symbol would name.
std::string symbol_text(const Known& known) {
  const auto spelled = [](const api::Parameter& parameter) { return to_string(parameter.type); };
  return !known.symbol.empty() ? known.symbol
                               : known.call.name.text() + "(" + join(known.call.parameters, ", ", spelled) + ")";
}

Changes entry_point_changes(const Known& before, const Known& after, bool both_parsed) {
  Changes changes;
  // By their types, since a symbol's spelling depends on the platform and leaves out the result.
  if (!same_types(before.call, after.call)) {
    changes.push_back({.what = rules::EntryPointChanged{true}, .before = before.call, .after = after.call});
  } else if (both_parsed && !std::ranges::equal(before.call.parameters, after.call.parameters, {},
                                                &api::Parameter::type, &api::Parameter::type)) {
    changes.push_back(
        {.what = rules::EntryPointChanged{false}, .before = symbol_text(before), .after = symbol_text(after)});
  }
  if (before.exported && !after.exported)
    changes.push_back({.what = rules::SymbolLost{}, .before = symbol_text(before)});
  return changes;
}

Changes kernel_changes(const Known& before, const Known& after) {
  // If it forwards to a sibling that lost a kernel, that one has the finding.
  if (!before.kernels || !after.kernels || after.kernels->composite) return {};
  rules::KernelsLost lost;
  if (before.devices.cpu && !after.devices.cpu) lost.devices.emplace_back("CPU");
  if (before.devices.cuda && !after.devices.cuda) lost.devices.emplace_back("CUDA");
  if (lost.devices.empty()) return {};
  return {{.what = lost,
           .before = "kernels: " + before.kernels->describe(),
           .after = "kernels: " + after.kernels->describe()}};
}

/// What happened to the operator itself.
Changes own_changes(Version old_version, Version new_version, const schema::Loss& loss) {
  if (old_version.known == nullptr) return {{.what = rules::OperatorAdded{}, .after = new_version.known->entry}};
  const Known& before = *old_version.known;
  if (new_version.known == nullptr)
    return {{.what = rules::OperatorRemoved{before.declaration.has_value(), loss}, .before = before.entry}};
  const Known& after = *new_version.known;
  if (!before.entry.op || !after.entry.op) {
    if (before.entry.text == after.entry.text && before.entry.problem == after.entry.problem) return {};
    const schema::Entry& invalid = after.entry.op ? before.entry : after.entry;
    return {{.what = rules::Incomparable{invalid.problem}, .before = before.entry, .after = after.entry}};
  }
  const bool both_parsed = old_version.side.build && new_version.side.build;
  Changes changes = verify::compare_schemas(before.entry.op->schema, after.entry.op->schema);
  if (!changes.empty()) changes = described(std::move(changes), before.entry, after.entry);
  if (declarations_are_known(old_version, new_version))
    append(changes, declaration_changes(before, after, both_parsed));
  append(changes, entry_point_changes(before, after, both_parsed));
  if (old_version.side.knows_warnings && !before.warning && after.warning)
    changes.push_back({.what = rules::Deprecated{*after.warning, true}, .after = after.entry});
  return changes;
}

std::vector<BindingChange> surface_changes(const targets::Description& target, Version before, Version after) {
  const bool on_trust = !declarations_are_known(before, after);
  const auto surface_in = [&](Version version) -> const targets::Surface* {
    const auto found = version.side.surfaces.find(&target);
    const bool is_bound = version.known != nullptr && (version.known->holds || on_trust);
    return is_bound && found != version.side.surfaces.end() ? found->second.get() : nullptr;
  };
  const targets::Surface* was = surface_in(before);
  const targets::Surface* is = surface_in(after);
  if (was != nullptr && is != nullptr && was->agrees_with(*is, after.known->entry.name)) return {};
  const auto bindings_in = [](const targets::Surface* surface, Version version) {
    return surface != nullptr ? surface->bindings_of(version.known->entry.name) : std::vector<targets::Binding>();
  };
  return compare_bindings(bindings_in(was, before), bindings_in(is, after));
}

rules::Change broken_binding(const targets::Description& target, const BindingChange& change) {
  const auto& [kind, before, after] = change;
  rules::BindingBroken broken{target.audience, target.depends_on, target.noun, before.name, name_of(kind)};
  if (kind == BindingChange::Kind::Rewired && target.on_new_key != nullptr) {
    for (std::size_t i = 0; i < std::min(before.inputs.size(), after.inputs.size()); ++i) {
      if (before.inputs[i] != after.inputs[i])
        broken.notes.emplace_back(after.op->schema.arguments[i].name,
                                  target.on_new_key(before.inputs[i], after.inputs[i]));
    }
  }
  return {.what = std::move(broken),
          .before = rules::Prototype{before.name, before.result, before.parameters},
          .after = rules::Prototype{after.name, after.result, after.parameters}};
}

/// The new declaration if there is one. For an entry that was invalid, its old place.
const api::Location& place_of(const Known* before, const Known* after) {
  const bool was_invalid = before != nullptr && !before->entry.op;
  const Known& shown = after == nullptr || (was_invalid && after->entry.op) ? *before : *after;
  return shown.declaration && shown.declaration->at.line != 0 ? shown.declaration->at : shown.call.at;
}

}  // namespace

std::optional<OperatorChange> compare_operator(Version before, Version after, const schema::Loss& loss) {
  OperatorChange result{.name = (after.known != nullptr ? after : before).known->entry.name};
  if (before.known == nullptr) result.kind = OperatorChange::Kind::Added;
  if (after.known == nullptr) result.kind = OperatorChange::Kind::Removed;

  Changes changes = own_changes(before, after, loss);
  const bool comparable = changes.empty() || !changes.front().is<rules::Incomparable>();
  static const std::vector<const targets::Description*> all_targets = targets::by_audience();
  for (const targets::Description* target : all_targets) {
    const std::vector<BindingChange>& found = result.bindings[target->audience] =
        surface_changes(*target, before, after);
    const auto broken = std::ranges::find_if(
        found, [](const BindingChange& change) { return change.kind != BindingChange::Kind::Added; });
    if (comparable && broken != found.end()) changes.push_back(broken_binding(*target, *broken));
  }
  if (before.known != nullptr && after.known != nullptr && comparable)
    append(changes, kernel_changes(*before.known, *after.known));
  if (changes.empty()) return std::nullopt;

  for (rules::Change& change : changes) change.at = place_of(before.known, after.known);
  result.findings = about(rules::judge_for_diff(changes, targets::audiences()), result.name, after.side.label);
  if (before.known != nullptr) result.old_schema = before.known->entry.text;
  if (after.known != nullptr) result.new_schema = after.known->entry.text;
  return result.findings.empty() ? std::nullopt : std::optional(std::move(result));
}

}  // namespace tora::drift

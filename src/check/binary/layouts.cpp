#include <algorithm>

#include "judges.hpp"
#include "tora/drift/exports.hpp"

namespace tora::check {
namespace {

/// The classes that a handle such as a Tensor points to. Its inline methods read their fields.
void add_pointees(const api::Entity& type, const api::Corpus& corpus, std::vector<std::string>& names) {
  for (const api::Entity& member : corpus.members(type.name.text())) {
    if (!member.is_callable() && member.result.short_name() == "intrusive_ptr" && !member.result.arguments.empty())
      names.push_back(member.result.arguments.front().name);
  }
}

/// The types that its imports and its exports pass, and all that those hold.
NameSet types_passed_by(const binary::Linkage& code, const api::Corpus& corpus) {
  std::vector<std::string> open;
  std::vector<std::string> symbols = code.exports;
  for (const binary::Import& import : code.imports) symbols.push_back(import.symbol);
  for (const std::string& symbol : symbols) {
    const binary::Demangled parts = binary::demangle(symbol);
    std::string name;
    for (const char c : parts.text + " ") {
      if (is_word(c) || c == ':') {
        name += c;
      } else if (!name.empty()) {
        open.push_back(std::exchange(name, ""));
      }
    }
    open.push_back(parts.scope);
    // A result is no part of a mangled name.
    if (const api::Entity* declared = drift::declaration_of(parts, corpus))
      open.push_back(
          (declared->result.kind == api::Type::Kind::Pointer ? declared->result.arguments[0] : declared->result).name);
  }
  NameSet types;
  while (!open.empty()) {
    const api::Entity* type = corpus.type_named(open.back());
    open.pop_back();
    if (type == nullptr || !types.insert(type->name.text()).second) continue;
    std::ranges::move(drift::held_by_value(*type, corpus), std::back_inserter(open));
    add_pointees(*type, corpus, open);
  }
  return types;
}

}  // namespace

void judge_layouts(const binary::Linkage& code, const Upgrade& upgrade, Outcome& outcome) {
  const api::Corpus& corpus = *upgrade.from->whole->corpus;
  NameSet types = types_passed_by(code, corpus);
  std::set<const api::Entity*> imported;
  for (const binary::Import& import : code.imports)
    imported.insert(drift::declaration_of(binary::demangle(import.symbol), corpus));
  for (const drift::ApiChange& change : upgrade.diff->api.value().changes) {
    const auto* was = std::get_if<api::Entity>(&change.before);
    for (const rules::Finding& finding : change.findings) {
      if (was == nullptr || !finding.breaks_for("binary")) continue;
      const bool is_imported = finding.change.is<rules::TypeReplaced>() && change.symbols.empty() &&
                               std::ranges::any_of(corpus.named(was->name), [&](const api::Entity* entity) {
                                 return imported.contains(entity) && *entity == *was;
                               });
      if (is_imported || (finding.rule->silent && was->is_type() && types.contains(change.name)))
        outcome.add(change.name, finding, {code.file}, rules::Effect::Runs);
      // One enumerator stands for its enumeration.
      if (finding.change.is<rules::Renumbered>() && types.erase(was->name.scope) != 0)
        outcome.add(was->name.scope, finding, {code.file}, rules::Effect::Runs);
    }
  }
}

}  // namespace tora::check

#include "tora/drift/trace.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "registered.hpp"
#include "tora/drift/exports.hpp"

namespace tora::drift {
namespace {

/// What a release has of a subject, and the names under which a comparison would report on that.
struct Presence {
  std::vector<std::string> forms;
  NameSet names;
  const targets::Description* target = nullptr;  ///< Of a binding.
};

Presence declarations_in(const api::PublicApi& whole, const std::string& text) {
  const api::QualifiedName name = api::QualifiedName::of(text);
  const auto declared = whole.corpus->named(name);
  const api::Meaning meaning = whole.corpus->look_up(name);
  api::Entities entities(declared.begin(), declared.end());
  std::ranges::copy_if(meaning.entities, std::back_inserter(entities),
                       [&](const api::Entity* entity) { return entity->name != name; });
  Presence presence{.names = {text}};
  for (const api::Entity* entity : entities) {
    std::string marks = entity->access == api::Access::Public    ? ""
                        : entity->access == api::Access::Private ? ", private"
                                                                 : ", protected";
    if (entity->is_type() && entity->number) marks += fmt::format(", {} bytes", *entity->number);
    if (entity->deprecation) marks += ", deprecated";
    presence.forms.push_back(fmt::format("{}  ({}{})", to_string(*entity), entity->at.file, marks));
    presence.names.insert(entity->name.text());
  }
  if (entities.empty() && !meaning.foreign.empty())
    presence.forms.push_back(fmt::format("left to {}, which Tora does not read", meaning.foreign));
  return presence;
}

/// What the libraries register under a name that native_functions.yaml does not have.
Presence registrations_in(const Side& side, const std::string& name) {
  const std::string wanted = contains(name, "::") ? name : "aten::" + name;
  Presence presence;
  for (const auto& [own, text] : side.registered()) {
    if (own != wanted && schema::base_name(own) != wanted) continue;
    presence.forms.push_back(text);
    presence.names.insert(own);
  }
  if (presence.forms.empty() && contains(name, "::") && side.registered().empty())
    presence.forms.emplace_back("not checked: only a release's libraries show such an operator");
  return presence;
}

Presence presence_in(const Side& side, const Subject& subject) {
  const std::string& name = subject.name;
  Presence presence;
  if (subject.kind == Subject::Kind::Declaration) presence = declarations_in(*side.whole, name);
  if (subject.kind == Subject::Kind::Header && side.whole->headers.contains(name))
    presence = {{side.whole->corpus->headers().contains(name) ? "present; the main headers include it" : "present"},
                {name}};
  if (const api::Library* library = subject.needs_api() ? side.whole->exporter_of(name) : nullptr)
    presence.forms.push_back(
        fmt::format("exported by {}{}", library->name, side.whole->stable.contains(name) ? ", in the stable ABI" : ""));
  if (subject.kind == Subject::Kind::Symbol && side.whole->libraries.empty())
    presence.forms.emplace_back("not checked: it has no libraries");
  if (subject.kind == Subject::Kind::Symbol && presence.forms.empty() && !side.build.value().cuda &&
      contains(lower(name), "cuda"))
    presence.forms.emplace_back("not checked: it may be CUDA's, and this is a CPU build");
  for (const Known& known : side.operators) {
    const std::string& own = known.entry.name;
    if (subject.kind == Subject::Kind::Operator && (own == name || schema::base_name(own) == name)) {
      presence.forms.push_back(known.entry.text);
      presence.names.insert(own);
    }
    for (const auto& [target, surface] : side.surfaces) {
      if (subject.kind != Subject::Kind::Binding || !known.holds) continue;
      for (const targets::Binding& binding : surface->bindings_of(own)) {
        if (binding.name != name) continue;
        presence.forms = {fmt::format("the {} of {}", target->noun, known.entry.text)};
        if (!binding.result.empty()) presence.forms.push_back(binding.prototype());
        presence.names.insert(own);
        presence.target = target;
      }
    }
  }
  return subject.kind == Subject::Kind::Operator && presence.forms.empty() ? registrations_in(side, name) : presence;
}

/// The main binding that a target has for any of these operators.
std::string binding_for(const Side& side, const targets::Description& target, const NameSet& names) {
  for (const Known& known : side.operators) {
    if (!known.holds || !names.contains(known.entry.name)) continue;
    const std::vector<targets::Binding> bindings = side.surfaces.at(&target)->bindings_of(known.entry.name);
    if (!bindings.empty()) return bindings.front().name;
  }
  return "";
}

rules::Findings findings_between(const Side& before, const Side& after, const Subject& subject, const NameSet& names) {
  rules::Findings findings;
  const auto keep = [&](const rules::Findings& more) {
    for (const rules::Finding& finding : more) {
      const bool is_new = std::ranges::count(findings, finding.message, &rules::Finding::message) == 0;
      if (is_new && !finding.change.is<rules::EntityAdded>() && !finding.change.is<rules::OperatorAdded>())
        findings.push_back(finding);
    }
  };
  const Diff found = diff(before, after,
                          {[&](std::string_view name) { return !subject.needs_api() && names.contains(name); },
                           [](std::string_view) { return true; }});
  for (const OperatorChange& change : found.changes) keep(change.findings);
  for (const ApiChange& change :
       subject.needs_api() ? std::span(found.api.value().changes) : std::span<const ApiChange>()) {
    if (names.contains(change.name) || std::ranges::count(change.symbols, subject.name) != 0) keep(change.findings);
  }
  return findings;
}

/// The export that a linker spells this way, in any of the releases. If there is none, the spelling stands for it.
std::string mangled(const std::string& spelling, const std::vector<Side>& sides) {
  if (binary::is_mangled(spelling) || is_identifier(spelling)) return spelling;
  const auto plain = [](std::string text) {
    std::erase(text, ' ');
    return text;
  };
  const std::string name = bare_name(split(split(spelling, "(").front(), " for ").back());
  // Without the result, which a template has in front.
  const std::vector<std::string_view> words = words_in(split(split(name, "operator").front(), " ").back());
  for (const Side& side : sides) {
    for (const api::Library& library : side.whole->libraries) {
      for (const std::string& symbol : library.symbols) {
        const auto is_in_it = [&](std::string_view word) { return contains(symbol, word) || word == "std"; };
        if (std::ranges::all_of(words, is_in_it) && plain(binary::demangle(symbol).text) == plain(spelling))
          return symbol;
      }
    }
  }
  return spelling;
}

std::string abi_remark(const std::string& symbol, const Side& side) {
  const std::optional<bool> own = binary::string_abi_of(symbol);
  const std::optional<bool> of_release = side.build.value().cxx11_abi;
  if (!own || !of_release || own == of_release) return "";
  return fmt::format("it has the other std::string ABI; build with -D_GLIBCXX_USE_CXX11_ABI={:d}", *of_release);
}

/// The export in place of a symbol that is absent. For one that is not mangled, it is the first of that name.
std::string successor_in(const Side& side, const binary::Demangled& symbol) {
  if (symbol.parameters || !contains(symbol.text, "(")) return successor_of(symbol, *side.whole);
  const api::QualifiedName name = api::QualifiedName::of(bare_name(symbol.text));
  return successor_of({symbol.text, name.scope, name.leaf, std::vector<std::string>()}, *side.whole);
}

}  // namespace

Trace trace(Subject subject, const std::vector<Side>& sides) {
  if (subject.kind == Subject::Kind::Symbol) subject.name = mangled(subject.name, sides);
  const binary::Demangled symbol = binary::demangle(subject.name);
  Trace result{symbol.text};
  NameSet names;
  const targets::Description* target = nullptr;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    Presence presence = presence_in(sides[i], subject);
    names.merge(presence.names);
    Trace::Step step{sides[i].label, std::move(presence.forms)};
    const bool can_compare = i > 0 && (!subject.needs_api() || (sides[i - 1].whole->corpus && sides[i].whole->corpus));
    if (can_compare && !result.steps.back().forms.empty())
      step.findings = findings_between(sides[i - 1], sides[i], subject, names);
    if (subject.kind == Subject::Kind::Symbol && step.forms.empty()) step.successor = successor_in(sides[i], symbol);
    if (!step.successor.empty()) step.successor = binary::demangle(step.successor).text + "  " + step.successor;
    if (subject.kind == Subject::Kind::Symbol && step.forms.empty()) step.remark = abi_remark(subject.name, sides[i]);
    if (subject.kind == Subject::Kind::Operator && step.forms.empty() && api::may_be_unseen(subject.name))
      step.remark = "it may still be there: not every build holds this schema as one string";
    if (subject.kind == Subject::Kind::Operator && contains(subject.name, "::") && step.forms.empty() && i > 0 &&
        !sides[i].registered().empty() && !sides[i - 1].registered().empty() &&
        !can_compare_registered(sides[i - 1], sides[i]))
      step.remark = fmt::format("this build is for {}, which may never have had it", sides[i].build.value().platform);
    if (target != nullptr && step.forms.empty()) step.successor = binding_for(sides[i], *target, names);
    if (presence.target != nullptr) target = presence.target;
    result.steps.push_back(std::move(step));
  }
  return result;
}

}  // namespace tora::drift

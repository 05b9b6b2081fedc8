#include "tora/drift/trace.hpp"

#include <fmt/format.h>

#include <algorithm>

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
  if (entities.empty() && !meaning.foreign.empty()) presence.forms.push_back("stands for " + meaning.foreign);
  return presence;
}

Presence presence_in(const Side& side, const Subject& subject) {
  const std::string& name = subject.name;
  Presence presence;
  if (subject.kind == Subject::Kind::Declaration) presence = declarations_in(*side.whole, name);
  if (subject.kind == Subject::Kind::Header && side.whole->headers.contains(name))
    presence = {{side.whole->corpus->headers().contains(name) ? "present; the public headers include it" : "present"},
                {name}};
  if (const api::Library* library = subject.needs_api() ? side.whole->exporter_of(name) : nullptr)
    presence.forms.push_back(
        fmt::format("exported by {}{}", library->name, side.whole->stable.contains(name) ? ", in the stable ABI" : ""));
  if (subject.kind == Subject::Kind::Symbol && side.whole->libraries.empty())
    presence.forms.emplace_back("not checked: it has no libraries");
  for (const Known& known : side.operators) {
    const std::string& own = known.entry.name;
    if (subject.kind == Subject::Kind::Operator && (own == name || schema::base_name(own) == name)) {
      presence.forms.push_back(known.entry.text);
      presence.names.insert(own);
    }
    for (const auto& [target, surface] : side.surfaces) {
      const auto bindings = surface.find(own);
      if (subject.kind != Subject::Kind::Binding || !known.holds || bindings == surface.end()) continue;
      for (const targets::Binding& binding : bindings->second) {
        if (binding.name != name) continue;
        presence.forms = {fmt::format("the {} of {}", target->noun, known.entry.text)};
        if (!binding.result.empty()) presence.forms.push_back(binding.prototype());
        presence.names.insert(own);
        presence.target = target;
      }
    }
  }
  return presence;
}

/// The main binding that a target has for any of these operators.
std::string binding_for(const Side& side, const targets::Description& target, const NameSet& names) {
  const targets::Surface& surface = side.surfaces.at(&target);
  for (const Known& known : side.operators) {
    const auto bindings = surface.find(known.entry.name);
    if (known.holds && names.contains(known.entry.name) && bindings != surface.end()) return bindings->second[0].name;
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

/// `c10::ArrayRef::size` for `c10::ArrayRef<long>::size() const`.
std::string bare_name(std::string_view text) {
  const std::size_t sign = text.find("operator");
  std::string name;
  int depth = 0;
  for (const char c : text.substr(0, sign)) {
    if (c == '(' && depth == 0) return name;
    depth += c == '<' ? 1 : 0;
    if (depth == 0) name += c;
    depth -= c == '>' ? 1 : 0;
  }
  const std::string_view rest = sign == std::string_view::npos ? "" : text.substr(sign);
  return name.append(rest.starts_with("operator()") ? "operator()" : rest.substr(0, rest.find('(')));
}

}  // namespace

Subject subject_of(std::string_view text) {
  if (const std::size_t start = text.find('?'); start != std::string_view::npos && contains(text, "@@"))
    return {Subject::Kind::Symbol, std::string(text.substr(start, text.find_first_of(" )\"'", start) - start))};
  for (const std::string_view word : words_in(text)) {
    // macOS puts one more underscore in front.
    if (word.starts_with("_Z") || word.starts_with("__Z"))
      return {Subject::Kind::Symbol, std::string(word.substr(word.find('Z') - 1))};
  }
  for (const char* before : {"undefined reference to", "undefined symbol:", "#include"})
    text = trim(split(text, before).back());
  while (!text.empty() && contains("`'\"<", text.substr(0, 1)))
    text = text.substr(1, text.size() - (is_word(text.back()) ? 1 : 2));
  if (contains(text, "/") && !contains(text, "operator/"))
    return {Subject::Kind::Header, std::string(split(text, "include/").back())};
  if (text.starts_with("atg_") || text.starts_with("f_") || contains(text.substr(0, 9), "-"))
    return {Subject::Kind::Binding, contains(text, "-") ? lower(text) : std::string(text)};
  text = without_prefix(text, "aten::");
  const bool is_cpp =
      contains(text, "::") || contains(text, "torch_") || (!text.empty() && text[0] >= 'A' && text[0] <= 'Z');
  if (!is_cpp) return {Subject::Kind::Operator, std::string(text)};
  return {Subject::Kind::Declaration, bare_name(replace_all(without_prefix(text, "::"), "[abi:cxx11]", ""))};
}

Trace trace(const Subject& subject, const std::vector<Side>& sides) {
  const binary::Demangled symbol = binary::demangle(subject.name);
  Trace result{symbol.text};
  NameSet names;
  const targets::Description* target = nullptr;
  for (std::size_t i = 0; i < sides.size(); ++i) {
    Presence presence = presence_in(sides[i], subject);
    names.merge(presence.names);
    Trace::Step step{sides[i].label, std::move(presence.forms)};
    if (i > 0 && !result.steps.back().forms.empty())
      step.findings = findings_between(sides[i - 1], sides[i], subject, names);
    if (subject.kind == Subject::Kind::Symbol && step.forms.empty())
      step.successor = successor_of(symbol, *sides[i].whole);
    if (!step.successor.empty()) step.successor = binary::demangle(step.successor).text + "  " + step.successor;
    if (target != nullptr && step.forms.empty()) step.successor = binding_for(sides[i], *target, names);
    if (presence.target != nullptr) target = presence.target;
    result.steps.push_back(std::move(step));
  }
  return result;
}

}  // namespace tora::drift

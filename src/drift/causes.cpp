#include "causes.hpp"

#include <algorithm>

namespace tora::drift {
namespace {

using CauseKind = rules::Cause::Kind;

template <class Predicate>
const api::Type* find_part(const api::Type& type, Predicate is_wanted) {
  if (is_wanted(type)) return &type;
  for (const api::Type& part : type.arguments) {
    if (const api::Type* found = find_part(part, is_wanted)) return found;
  }
  return nullptr;
}

template <class Predicate>
const api::Type* find_mention(const api::Entity& entity, Predicate is_wanted) {
  const api::Type* found = find_part(entity.result, is_wanted);
  for (const api::Parameter& parameter : entity.parameters)
    found = found != nullptr ? found : find_part(parameter.type, is_wanted);
  for (const api::Type& base : entity.bases) found = found != nullptr ? found : find_part(base, is_wanted);
  return found;
}

/// `has_names` and `NamedTensorMeta` in lower-case words.
NameSet words_of_name(std::string_view leaf) {
  std::string spaced;
  for (const char c : leaf) spaced += c == '_' ? " " : c >= 'A' && c <= 'Z' ? std::string{' ', c} : std::string{c};
  spaced = lower(spaced);
  const std::vector<std::string_view> words = words_in(spaced);
  return {words.begin(), words.end()};
}

/// The smallest parts in which two types differ.
std::pair<api::Type, api::Type> difference_of(const api::Type& was, const api::Type& is, const Calls& calls) {
  if (was.kind == is.kind && was.short_name() == is.short_name() && was.arguments.size() == is.arguments.size()) {
    for (std::size_t i = 0; i < was.arguments.size(); ++i) {
      if (calls.same(was.arguments[i], is.arguments[i])) continue;
      if (is_digit(to_string(was.arguments[i]).front())) break;
      return difference_of(was.arguments[i], is.arguments[i], calls);
    }
  }
  return {was.decayed(), is.decayed()};
}

}  // namespace

Causes::Causes(const Side& before, const Side& after, const api::Entities& gone)
    : m_before(*before.whole), m_after(*after.whole) {
  find_operators(before, after);
  for (const api::Entity* entity : gone) {
    if (entity->is_type() || entity->kind == api::Entity::Kind::Namespace) m_scopes[entity->name.text()];
  }
  for (const std::string& type : m_dropped_types) find_feature(type, gone);
  // The outer scopes come first, and the inner take their cause.
  for (const api::Entity* entity : gone) {
    const auto scope = m_scopes.find(entity->name.text());
    if (scope == m_scopes.end() || scope->second || entity->is_callable()) continue;
    const rules::Cause outer =
        entity->kind == api::Entity::Kind::Namespace ? of_scope(entity->name.scope) : of_removed(*entity);
    scope->second = outer ? outer : rules::Cause{CauseKind::EntityRemoved, scope->first};
  }
}

void Causes::find_operators(const Side& before, const Side& after) {
  std::map<std::string_view, std::string_view> schemas;
  std::vector<const schema::Schema*> remaining;
  NameSet bases;
  for (const Known& known : after.operators) {
    schemas[known.entry.name] = known.entry.text;
    bases.emplace(schema::base_name(known.entry.name));
    if (known.entry.op) remaining.push_back(&known.entry.op->schema);
  }
  std::vector<const schema::Schema*> lost;
  for (const Known& known : before.operators) {
    const std::string base(schema::base_name(known.entry.name));
    const auto now = schemas.find(known.entry.name);
    rules::Cause& cause = m_operators[base];
    if (now != schemas.end() && now->second != known.entry.text) cause = {CauseKind::OperatorChanged, base};
    if (now == schemas.end() && known.entry.op) lost.push_back(&known.entry.op->schema);
  }
  const std::vector<schema::Loss> losses = schema::explain_losses(lost, remaining);
  for (std::size_t i = 0; i < lost.size(); ++i) {
    const std::string& base = lost[i]->base;
    if (!losses[i].nearest.empty() && !bases.contains(base))
      m_replacements.try_emplace(base, schema::base_name(losses[i].nearest));
    if (const auto type = losses[i].dropped_type) {
      m_dropped_types.emplace(name_of(*type));
      if (!bases.contains(base)) m_operators[base] = {CauseKind::TypeDropped, std::string(name_of(*type))};
    } else if (m_operators[base].kind != CauseKind::TypeDropped) {
      m_operators[base] = {bases.contains(base) ? CauseKind::OperatorChanged : CauseKind::OperatorRemoved, base};
    }
  }
}

/// Finds what went with a dropped type: the types that mention it, the headers that held those, their other types in
/// turn, and the words that mark the names in those headers.
void Causes::find_feature(const std::string& type, const api::Entities& gone) {
  const rules::Cause cause{CauseKind::TypeDropped, type};
  NameSet types;
  for (const api::Entity* entity : gone) {
    if (entity->is_type() && entity->name.leaf == type) types.insert(entity->name.text());
  }
  for (std::size_t known = 0; known != types.size() + m_features.size();) {
    known = types.size() + m_features.size();
    for (const api::Entity* entity : gone) {
      const bool belongs =
          types.contains(entity->name.text()) || m_features.contains(entity->at.file) ||
          find_mention(*entity, [&](const api::Type& part) { return types.contains(part.name); }) != nullptr;
      if (belongs && entity->is_type()) types.insert(entity->name.text());
      if (belongs && !m_after.headers.contains(entity->at.file) && operator_of_header(entity->at.file).empty())
        m_features[entity->at.file] = cause;
    }
  }
  for (const std::string& name : types) m_scopes[name] = cause;
  NameSet leaves;
  for (const api::Entity* entity : gone) {
    if (m_features.contains(entity->at.file)) leaves.insert(entity->name.leaf);
  }
  // Those of its words that share a stem with the type: `names` and `named` for Dimname.
  for (const std::string& leaf : leaves) {
    for (const std::string& word : words_of_name(leaf)) {
      if (word.size() > 4 && contains(lower(type), word.substr(0, 4))) m_words[word] = cause;
    }
  }
}

std::string Causes::operator_of_header(std::string_view header) const {
  if (!header.starts_with("ATen/ops/")) return "";
  // ATen/ops/relu.h, relu_ops.h, relu_cpu_dispatch.h
  for (std::string name(without_suffix(without_prefix(header, "ATen/ops/"), ".h")); !name.empty();
       name.resize(name.rfind('_') == std::string::npos ? 0 : name.rfind('_'))) {
    for (const std::string& base : {name, name + "_", "__" + name + "__"}) {
      if (m_operators.contains(base)) return base;
    }
  }
  return "";
}

std::string Causes::operator_of(const api::Entity& entity) const {
  const std::string& scope = entity.name.scope;
  if (scope == "at::Tensor" || scope == "c10::aten" || scope == "c10::_keys" ||
      entity.at.file == api::factories_header) {
    const std::string_view base = without_prefix(without_suffix(entity.name.leaf, "_symint"), "aten_");
    return m_operators.contains(base) ? std::string(base) : "";
  }
  return operator_of_header(entity.at.file);
}

std::optional<std::string> Causes::lost_type_in(const api::Entity& entity) const {
  const api::Type* lost = find_mention(entity, [&](const api::Type& part) {
    const auto found = m_scopes.find(part.name);
    return found != m_scopes.end() && found->second;
  });
  return lost != nullptr ? std::optional(lost->name) : std::nullopt;
}

rules::Cause Causes::of_scope(std::string scope) const {
  for (; !scope.empty(); scope = api::QualifiedName::of(scope).scope) {
    if (const auto found = m_scopes.find(scope); found != m_scopes.end() && found->second) return found->second;
  }
  return {};
}

rules::Cause Causes::of_words(std::string_view name) const {
  for (const std::string& word : words_of_name(name)) {
    if (const auto found = m_words.find(word); found != m_words.end()) return found->second;
  }
  return {};
}

rules::Cause Causes::of_header(const std::string& header) const {
  if (const auto feature = m_features.find(header); feature != m_features.end()) return feature->second;
  if (const std::string base = operator_of_header(header); !base.empty() && m_operators.at(base))
    return m_operators.at(base);
  if (!m_after.headers.contains(header))
    return of_words(header) ? of_words(header) : rules::Cause{CauseKind::HeaderRemoved, header};
  return m_after.corpus->has_read(header) || !m_before.corpus->headers().contains(header)
             ? rules::Cause()
             : rules::Cause{CauseKind::HeaderUnreached, header};
}

rules::Cause Causes::of_removed(const api::Entity& was) const {
  // An operator's struct is known by what its function takes.
  const auto call =
      was.is_type() ? m_before.corpus->named({was.name.text(), "call"}) : std::span<const api::Entity* const>();
  const std::optional<std::string> lost = lost_type_in(call.empty() ? was : *call.front());
  if (lost && m_scopes.at(*lost).kind == CauseKind::TypeDropped) return m_scopes.at(*lost);
  if (const auto feature = m_features.find(was.at.file); feature != m_features.end()) return feature->second;
  if (rules::Cause feature = of_words(was.name.leaf)) return feature;
  if (rules::Cause own = of_scope(was.is_callable() ? was.name.scope : was.name.text())) return own;
  if (const std::string base = operator_of(was); !base.empty() && m_operators.at(base)) return m_operators.at(base);
  if (rules::Cause header = of_header(was.at.file)) return header;
  if (lost) return m_scopes.at(*lost);
  return {};
}

std::string Causes::replacement_for(const api::Entity& was) const {
  if (const auto other = m_replacements.find(operator_of(was)); other != m_replacements.end() && was.is_callable())
    return "at::" + other->second;
  // A namespace of wrappers may go, as torch::linalg did, and leave the operators that they called.
  const std::string flat = api::QualifiedName::of(was.name.scope).leaf + "_" + was.name.leaf;
  if (was.is_callable() && !m_after.corpus->named({"at", flat}).empty()) return "at::" + flat;
  const api::Entity* best = nullptr;
  std::ptrdiff_t most = was.parameters.size() > 1 ? 0 : -1;  // With no parameter in common, it is another function.
  for (const api::Entity* is : m_after.corpus->look_up(was.name).entities) {
    if (!is->is_callable() || is->has(api::qualifier::deleted) || is->name.leaf.starts_with("operator")) continue;
    const auto has_twin = [&](const api::Parameter& parameter) {
      return std::ranges::count(was.parameters, parameter.name, &api::Parameter::name) != 0;
    };
    if (const auto shared = std::ranges::count_if(is->parameters, has_twin); shared > most)
      std::tie(best, most) = std::pair(is, shared);
  }
  return best != nullptr ? to_string(*best) : "";
}

rules::Cause Causes::of_changed(const api::Entity& was, const api::Entity& is, const Calls& calls) const {
  if (const std::optional<std::string> lost = lost_type_in(was);
      lost && m_scopes.at(*lost).kind == CauseKind::TypeDropped)
    return m_scopes.at(*lost);
  if (const std::string base = operator_of(was);
      !base.empty() && m_operators.at(base).kind == CauseKind::OperatorChanged)
    return m_operators.at(base);
  std::vector<std::pair<const api::Type*, const api::Type*>> pairs{{&was.result, &is.result}};
  for (std::size_t i = 0; was.parameters.size() == is.parameters.size() && i < was.parameters.size(); ++i)
    pairs.emplace_back(&was.parameters[i].type, &is.parameters[i].type);
  for (const auto& [a, b] : pairs) {
    if (calls.same(a->decayed(), b->decayed()) || a->is_dependent() || b->is_dependent()) continue;
    const auto [old_part, new_part] = difference_of(*a, *b, calls);
    return {CauseKind::TypeReplaced, to_short_string(old_part), to_short_string(new_part)};
  }
  return {};
}

}  // namespace tora::drift

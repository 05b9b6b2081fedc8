#include "tora/drift/exports.hpp"

#include <algorithm>

namespace tora::drift {

const api::Entity* declaration_of(const binary::Demangled& symbol, const api::Corpus& corpus) {
  if (symbol.is_companion) return nullptr;
  const api::Entity* best = nullptr;
  std::size_t most = 0;
  for (const api::Entity* entity : corpus.named(name_in(symbol))) {
    if (!entity->is_callable() && entity->kind != api::Entity::Kind::Variable) continue;
    std::size_t score = 1;
    if (const auto& parameters = symbol.parameters) {
      if (parameters->size() != entity->parameters.size() + (entity->has(api::qualifier::variadic) ? 1 : 0) ||
          symbol.on_const != entity->has(api::qualifier::on_const))
        continue;
      for (std::size_t i = 0; i < entity->parameters.size(); ++i) {
        const api::Type spelled = api::read_type((*parameters)[i]);
        const api::Type& declared = entity->parameters[i].type;
        // Not every spelling can be read, as one of a nested type cannot.
        const bool is_readable = !contains(spelled.name, "<") && !declared.is_dependent();
        if (equivalent(spelled, declared)) {
          score += 2;
        } else if (is_readable && spelled.short_name() != declared.short_name()) {
          score = 0;
          break;
        }
      }
    }
    if (score > most) std::tie(best, most) = std::pair(entity, score);
  }
  return best != nullptr && !best->has(api::qualifier::defined) ? best : nullptr;
}

std::string successor_of(const binary::Demangled& symbol, const api::PublicApi& whole) {
  if (!symbol.parameters) return "";
  // A mangled name has each word as it is: after its length, or before an at sign.
  const std::string word = is_identifier(symbol.leaf) ? symbol.leaf : api::QualifiedName::of(symbol.scope).leaf;
  const std::string outer = api::QualifiedName::of(symbol.scope).leaf;
  const std::string part = std::to_string(word.size()) + word;
  std::string best;
  std::size_t most = 0;
  for (const api::Library& library : whole.libraries) {
    for (const std::string& name : library.symbols) {
      if (!contains(name, name.starts_with('?') ? word : part) || (outer != "std" && !contains(name, outer))) continue;
      const binary::Demangled other = binary::demangle(name);
      if (!other.parameters || name_in(other) != name_in(symbol)) continue;
      std::size_t score =
          2 * symbol.parameters->size() + 1 + (other.parameters->size() == symbol.parameters->size() ? 1 : 0);
      for (const std::string& parameter : *symbol.parameters)
        score += std::ranges::count(*other.parameters, parameter) != 0 ? 2 : 0;
      if (score > most) std::tie(best, most) = std::pair(name, score);
    }
  }
  return best;
}

}  // namespace tora::drift

#include "tora/api/public_api.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "tora/support/limits.hpp"

namespace tora::api {
namespace {

std::string_view scope_of(const Entity& entity) { return entity.name.scope; }

std::pair<std::string_view, std::string_view> key_of(const Entity* entity) {
  return {entity->name.scope, entity->name.leaf};
}

/// libclang, and so each snapshot, gives 255 in an enumeration of `uint8_t` as -1.
std::optional<std::int64_t> value_of(const Entity& enumerator, const Entity* type) {
  if (!enumerator.number || type == nullptr || !type->result.name.starts_with("uint")) return enumerator.number;
  const std::int64_t bytes = type->number.value_or(0);
  return bytes > 0 && bytes < 8 ? *enumerator.number & ((std::int64_t{1} << (8 * bytes)) - 1) : *enumerator.number;
}

}  // namespace

/// One look-up. Namespaces use each other in circles, so it asks no question again while that is still open.
class Corpus::Search {
 public:
  explicit Search(const Corpus& corpus) : m_corpus(corpus) {}

  Meaning find(const QualifiedName& name) {
    if (m_open.size() == limits::nesting || ++m_steps > 64 * limits::nesting || std::ranges::count(m_open, name) != 0)
      return {};
    m_open.push_back(name);
    Meaning meaning = declared(name);
    if (meaning.empty() && !name.scope.empty()) meaning = by_way_of_scope(name);
    m_open.pop_back();
    return meaning;
  }

 private:
  static void merge(Meaning& meaning, Meaning more) {
    for (const Entity* entity : more.entities) {
      if (std::ranges::count(meaning.entities, entity) == 0) meaning.entities.push_back(entity);
    }
    if (meaning.foreign.empty()) meaning.foreign = std::move(more.foreign);
  }

  /// What a using-declaration names is certain to exist, in libtorch or elsewhere.
  Meaning follow(const Entity& alias) {
    Meaning meaning = find(QualifiedName::of(alias.result.name));
    const bool in_own_class = m_corpus.type_named(QualifiedName::of(alias.result.name).scope) != nullptr;
    if (meaning.empty() && !(in_own_class && alias.has(qualifier::member))) meaning.foreign = alias.result.name;
    return meaning;
  }

  Meaning declared(const QualifiedName& name) {
    Meaning meaning;
    for (const Entity* entity : m_corpus.named(name))
      merge(meaning, entity->has(qualifier::borrowed) ? follow(*entity) : Meaning{{entity}});
    for (const Entity* type : m_corpus.m_unscoped_enums) {
      if (meaning.empty() && type->name.scope == name.scope) meaning = declared({type->name.text(), name.leaf});
    }
    return meaning;
  }

  Meaning by_way_of_scope(const QualifiedName& name) {
    const QualifiedName scope_name = QualifiedName::of(name.scope);
    // A constructor has its class's name, whatever that is.
    const auto within = [&](const std::string& scope) {
      return QualifiedName{scope, name.leaf == scope_name.leaf ? QualifiedName::of(scope).leaf : name.leaf};
    };
    const Meaning scopes = find(scope_name);
    Meaning meaning{.foreign = scopes.foreign.empty() ? "" : within(scopes.foreign).text()};
    for (const Entity* scope : scopes.entities) {
      if (scope->kind == Entity::Kind::Alias) {
        merge(meaning, find(within(scope->result.name)));
        if (scope->result.name.starts_with("std::")) meaning.foreign = within(scope->result.name).text();
      } else if (scope->name != scope_name) {
        merge(meaning, find(within(scope->name.text())));
      } else if (name.leaf != scope_name.leaf) {
        for (const Type& base : scope->bases) merge(meaning, find({base.name, name.leaf}));
      }
    }
    return meaning;
  }

  const Corpus& m_corpus;
  std::vector<QualifiedName> m_open;
  std::size_t m_steps = 0;
};

Corpus::Corpus(std::vector<Entity> entities, NameSet headers, NameSet cuda_headers, std::string layout_model,
               Further further)
    : m_entities(std::move(entities)),
      m_headers(std::move(headers)),
      m_cuda_headers(std::move(cuda_headers)),
      m_layout_model(std::move(layout_model)),
      m_further(std::move(further)) {
  if (!std::ranges::is_sorted(m_entities, {}, scope_of)) std::ranges::stable_sort(m_entities, {}, scope_of);
  for (const Entity& entity : m_entities) {
    m_by_name.push_back(&entity);
    if (entity.has(qualifier::unscoped)) m_unscoped_enums.push_back(&entity);
  }
  std::ranges::stable_sort(m_by_name, {}, key_of);
  for (Entity& entity : m_entities) {
    if (entity.kind == Entity::Kind::Enumerator) entity.number = value_of(entity, type_named(entity.name.scope));
  }
}

std::span<const Entity> Corpus::members(std::string_view scope) const {
  return std::ranges::equal_range(m_entities, scope, {}, scope_of);
}

std::span<const Entity* const> Corpus::named(const QualifiedName& name) const {
  return std::ranges::equal_range(m_by_name, std::pair<std::string_view, std::string_view>(name.scope, name.leaf), {},
                                  key_of);
}

const Entity* Corpus::type_named(std::string_view name) const {
  const auto all = named(QualifiedName::of(name));
  const auto found = std::ranges::find_if(all, &Entity::is_type);
  return found == all.end() ? nullptr : *found;
}

Meaning Corpus::look_up(const QualifiedName& name) const { return Search(*this).find(name); }

const Library* PublicApi::exporter_of(std::string_view symbol) const {
  const auto found = std::ranges::find_if(libraries, [&](const Library& library) {
    return std::binary_search(library.symbols.begin(), library.symbols.end(), symbol);
  });
  return found == libraries.end() ? nullptr : &*found;
}

bool is_internal(std::string_view name) {
  constexpr auto marks =
      std::to_array<std::string_view>({"detail", "details", "detail_", "impl", "internal", "guts", "native", "meta"});
  if (name.ends_with("_dispatch.h") || name.ends_with("_native.h") || name.ends_with("_meta.h")) return true;
  if (name.starts_with("ATen/ops/") && name.ends_with("_ops.h")) return true;
  return std::ranges::any_of(words_in(name), [&](std::string_view word) {
    return word.starts_with('_') || std::ranges::count(marks, word) != 0;
  });
}

}  // namespace tora::api

// Whether the user's patterns match anything that a diff of the API looks at. If not, it would pass unseen.
#include "coverage.hpp"
#include "tora/drift/exports.hpp"

namespace tora::drift {
namespace {

constexpr const char* check_instead = "Run 'tora check' on the code that uses it.";

/// Goes through the wanted names of one release until it meets one that is compared with the other.
class UnseenSearch {
 public:
  UnseenSearch(const Side& own, const Side& other, const Filter& wanted)
      : m_own(*own.whole), m_coverage(own, other), m_wanted(wanted) {}

  /// Whether any wanted name is compared. Otherwise `first` gets one that is not, unless it has one.
  bool meets_a_compared_name(std::optional<Unseen>& first) const {
    const auto is_seen = [&](std::optional<Unseen> unseen) {
      if (!unseen) return true;
      if (!first) first = std::move(unseen);
      return false;
    };
    for (const std::string& header : m_own.headers) {
      if (m_wanted.api(header) && is_seen(as_internal(header, {header}))) return true;
    }
    for (const api::Entity& entity : m_own.corpus->entities()) {
      if (m_wanted.api(entity.name.text()) && is_seen(of_entity(entity))) return true;
    }
    for (const api::Library& library : m_own.libraries) {
      for (const std::string& symbol : library.symbols) {
        if (m_wanted.api(symbol) && is_seen(of_symbol(symbol))) return true;
      }
    }
    return false;
  }

 private:
  std::optional<Unseen> unless_asked_for(const std::string& name) const {
    if (m_wanted.internal_api) return std::nullopt;
    return Unseen{name, "it is internal", "Pass --include-internal to compare it."};
  }

  std::optional<Unseen> as_internal(const std::string& name, const api::Location& at) const {
    return is_internal(name, at) ? unless_asked_for(name) : std::nullopt;
  }

  std::optional<Unseen> of_entity(const api::Entity& entity) const {
    const std::string name = entity.name.text();
    if (const std::string_view gap = m_coverage.gap_in(entity.at.file); !gap.empty())
      return Unseen{name, "it is in " + entity.at.file + ", and the diff omits " + std::string(gap), check_instead};
    if (is_usable(entity)) return as_internal(name, entity.at);
    return entity.is_type() ? unless_asked_for(name) : Unseen{name, "it is private or deleted", check_instead};
  }

  std::optional<Unseen> of_symbol(const std::string& symbol) const {
    const api::Entity* declared = declaration_of(binary::demangle(symbol), *m_own.corpus);
    if (declared == nullptr || !m_coverage.gap_in(declared->at.file).empty())
      return m_own.stable.contains(symbol) ? std::nullopt : unless_asked_for(symbol);
    const std::string name = declared->name.text();
    if (m_wanted.api(name)) return as_internal(name, declared->at);
    return Unseen{symbol, "it is compared under the name that its header gives it", "Match " + name + " instead."};
  }

  const api::PublicApi& m_own;
  Coverage m_coverage;
  const Filter& m_wanted;
};

}  // namespace

std::optional<Unseen> only_unseen(const std::vector<Side>& sides, const Filter& wanted) {
  std::optional<Unseen> first;
  for (std::size_t i = 1; i < sides.size() && sides[i].whole; ++i) {
    if (UnseenSearch(sides[i - 1], sides[i], wanted).meets_a_compared_name(first) ||
        UnseenSearch(sides[i], sides[i - 1], wanted).meets_a_compared_name(first))
      return std::nullopt;
  }
  return first;
}

}  // namespace tora::drift

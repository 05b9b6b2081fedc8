// Whose is each import: libtorch's, another input's, or some other library's?
#include <algorithm>
#include <unordered_map>

#include "names.hpp"
#include "tora/binary/symbols.hpp"
#include "tora/check/binaries.hpp"
#include "tora/drift/exports.hpp"
#include "tora/install/install.hpp"

namespace tora::check {
namespace {

using binary::Linkage;
using Group = std::set<const Linkage*>;

std::string file_name_of(const std::string& path) { return Path(path).filename().string(); }

/// What the inputs give each other. A copy of libtorch gives nothing: it must not answer for the release.
class Neighbours {
 public:
  explicit Neighbours(const std::vector<binary::Binary>& binaries) {
    std::vector<const Linkage*> givers;
    for (const binary::Binary& binary : binaries) {
      const bool is_copy = project::is_copy_of_libtorch(binary);
      for (const Linkage& part : binary.parts) {
        for (const binary::Import& import : part.imports) m_definers[import.symbol];
        m_loaded[&part];
        if (!is_copy) givers.push_back(&part);
      }
    }
    for (const Linkage* part : givers) {
      for (const std::string& symbol : part->exports) {
        if (const auto wanted = m_definers.find(symbol); wanted != m_definers.end()) wanted->second.push_back(part);
      }
      if (part->stage == binary::Stage::Object) continue;
      // Windows and macOS find a file in any case.
      for (const std::string& name : {part->own_name, file_name_of(part->file)})
        m_libraries[{part->platform, lower(name)}].insert(part);
    }
    for (auto& [part, group] : m_loaded) load(*part, group);
    for (const auto& [root, group] : m_loaded) {
      for (const Linkage* part : group) m_together[part].insert(group.begin(), group.end());
    }
  }

  /// Whether any input for its platform defines the symbol, though it may have nothing to do with `user`.
  bool defined_anywhere(const std::string& symbol, const Linkage& user) const {
    return std::ranges::count(m_definers.at(symbol), user.platform, &Linkage::platform) != 0;
  }

  /// Whether an input that is loaded with `user` defines it. Objects are taken to be linked with each other.
  bool defined_alongside(const std::string& symbol, const Linkage& user) const {
    return std::ranges::any_of(m_definers.at(symbol), [&](const Linkage* definer) {
      if (definer == &user || definer->platform != user.platform) return false;
      return user.stage == binary::Stage::Object ? definer->stage == user.stage
                                                 : m_together.at(&user).contains(definer);
    });
  }

  NameSet needed_from_outside(const Linkage& user) const {
    NameSet files;
    for (const Linkage* part : m_loaded.at(&user)) {
      for (const std::string& file : part->libraries) {
        if (!m_libraries.contains({user.platform, lower(file)})) files.insert(file);
      }
    }
    return files;
  }

 private:
  void load(const Linkage& part, Group& group) const {
    if (!group.insert(&part).second) return;
    for (const std::string& file : part.libraries) {
      const auto found = m_libraries.find({part.platform, lower(file)});
      if (found == m_libraries.end()) continue;
      for (const Linkage* library : found->second) load(*library, group);
    }
  }

  std::unordered_map<std::string_view, std::vector<const Linkage*>> m_definers;  ///< Of each symbol that one imports.
  std::map<std::pair<std::string, std::string>, Group> m_libraries;              ///< By platform and name.
  std::map<const Linkage*, Group> m_loaded;                                      ///< Each with all that it loads.
  std::map<const Linkage*, Group> m_together;  ///< Each with all that an input which loads it loads.
};

enum class Owner : std::uint8_t {
  Libtorch,
  Unsure,
  Indirect,  ///< Its host, or a library that libtorch loads.
  Another,
};

/// Sorts the imports of one piece of code.
class Owners {
 public:
  Owners(const Linkage& code, const Neighbours& neighbours, const std::vector<const drift::Side*>& releases,
         const drift::Side* from)
      : m_code(code), m_neighbours(neighbours), m_releases(releases), m_outside(neighbours.needed_from_outside(code)) {
    m_knows_old = from != nullptr && !from->whole->libraries.empty() && from->build->runs(code.platform);
    m_has_other_source = code.stage == binary::Stage::Object || std::ranges::any_of(m_outside, may_stand_in);
    m_needs_libtorch = std::ranges::any_of(m_outside, [&](const std::string& file) { return is_libtorchs(file); });
    m_uses_libtorch =
        m_needs_libtorch || std::ranges::any_of(code.imports, [&](const binary::Import& each) {
          return has_libtorchs_name(each.symbol) || (each.symbol.starts_with("torch_") && is_exported(each.symbol));
        });
  }

  Dependent dependent() const {
    Dependent part{{.file = m_code.file,
                    .platform = m_code.platform,
                    .stage = m_code.stage,
                    .libraries = m_code.libraries,
                    .names = m_code.names,
                    .endings = m_code.endings,
                    .has_names_in_code = m_code.has_names_in_code,
                    .hides_names = m_code.hides_names},
                   {},
                   m_outside};
    for (const binary::Import& import : m_code.imports) {
      const Owner owner = owner_of(import);
      if (owner == Owner::Indirect) part.indirect.insert(import.symbol);
      part.opens_symbols = part.opens_symbols || import.symbol == "dlsym" || import.symbol == "GetProcAddress";
      if (owner == Owner::Libtorch || owner == Owner::Unsure) part.linkage.imports.push_back(import);
      if (owner == Owner::Unsure) part.doubtful.insert(import.symbol);
    }
    std::ranges::copy_if(m_code.exports, std::back_inserter(part.linkage.exports), passes_classes);
    return part;
  }

 private:
  bool is_libtorchs(const std::string& file) const {
    return install::is_own_library(binary::library_name(file)) ||
           std::ranges::any_of(m_releases, [&](const drift::Side* release) {
             return release->runtime && release->runtime->files.contains(file);
           });
  }

  Owner owner_of(const binary::Import& import) const {
    const std::string& symbol = import.symbol;
    if (!import.library.empty()) return is_libtorchs(import.library) ? Owner::Libtorch : Owner::Another;
    if (m_neighbours.defined_alongside(symbol, m_code)) return Owner::Another;
    return is_exported(symbol) ? owner_of_exported(symbol) : owner_of_unknown(symbol);
  }

  bool is_exported(const std::string& symbol) const {
    return std::ranges::any_of(
        m_releases, [&](const drift::Side* release) { return release->whole->exporter_of(symbol) != nullptr; });
  }

  /// Whether a release exports the same function with other parameters.
  bool has_namesake(const std::string& symbol) const {
    return std::ranges::any_of(m_releases, [&](const drift::Side* release) {
      return !drift::successor_of(binary::demangle(symbol), *release->whole).empty();
    });
  }

  /// For a symbol that a release exports. libtorch also exports what it was built with, such as BLAS and instances of
  /// the standard library's templates.
  Owner owner_of_exported(const std::string& symbol) const {
    const bool is_object = m_code.stage == binary::Stage::Object;
    const bool may_be_linked_to_definer = is_object && m_neighbours.defined_anywhere(symbol, m_code);
    if (may_have_libtorchs_name(symbol)) return may_be_linked_to_definer ? Owner::Unsure : Owner::Libtorch;
    if (has_runtimes_name(symbol) || may_be_linked_to_definer) return Owner::Another;
    if (!m_has_other_source) return Owner::Libtorch;
    return m_uses_libtorch || is_object ? Owner::Unsure : Owner::Another;
  }

  /// No release at hand exports it. It may be from another release, or from a library that these installs lack.
  Owner owner_of_unknown(const std::string& symbol) const {
    const bool is_named = has_libtorchs_name(symbol);
    const bool is_in_every_build = likely_home_of(symbol) == "torch_cpu";
    const bool old_would_have_it = m_knows_old && is_in_every_build;
    if (m_neighbours.defined_anywhere(symbol, m_code))
      return is_named && !old_would_have_it ? Owner::Unsure : Owner::Another;
    if (is_named) {
      const bool may_be_anothers = old_would_have_it && m_code.stage != binary::Stage::Object && m_has_other_source;
      return may_be_anothers && !has_namesake(symbol) ? Owner::Unsure : Owner::Libtorch;
    }
    const bool has_only_libtorch = m_needs_libtorch && !m_has_other_source;
    if (!symbol.starts_with("torch_"))
      return has_only_libtorch && !has_runtimes_name(symbol) ? Owner::Indirect : Owner::Another;
    // The stable ABI has this prefix, but so have FTorch and other bindings.
    if (has_only_libtorch || (m_uses_libtorch && !is_in_every_build)) return Owner::Libtorch;
    const bool names_another = m_code.stage != binary::Stage::Object && m_has_other_source;
    return old_would_have_it && (names_another || !m_uses_libtorch) ? Owner::Another : Owner::Unsure;
  }

  const Linkage& m_code;
  const Neighbours& m_neighbours;
  const std::vector<const drift::Side*>& m_releases;
  NameSet m_outside;
  bool m_knows_old = false;         ///< The release that it works with is at hand, with its symbols.
  bool m_has_other_source = false;  ///< It is linked, or will be, with a library that Tora has not read.
  bool m_needs_libtorch = false;    ///< It names one of its libraries.
  bool m_uses_libtorch = false;     ///< The same, or it imports one of its names.
};

bool is_stable(const std::string& symbol, const std::vector<const drift::Side*>& releases) {
  bool is_known = false;
  for (const drift::Side* release : releases) {
    if (release->whole->stable.contains(symbol)) return true;
    is_known = is_known || release->whole->exporter_of(symbol) != nullptr;
  }
  return !is_known && (symbol.starts_with("aoti_torch_") || symbol.starts_with("torch_"));
}

Input input_of(const DependentBinary& binary, std::string path, const std::vector<const drift::Side*>& releases) {
  Input input{std::move(path), "binary"};
  NameSet unstable;
  bool is_sure = binary.unread.empty();
  for (const Dependent& part : binary.parts) {
    is_sure = is_sure && part.doubtful.empty() && part.linkage.exports.empty();
    for (const binary::Import& import : part.linkage.imports) {
      if (part.doubtful.contains(import.symbol)) continue;
      input.imports_libtorch = true;
      if (!is_stable(import.symbol, releases)) unstable.insert(binary::demangle(import.symbol).text);
    }
  }
  input.stable_abi = is_sure && input.imports_libtorch && unstable.empty();
  input.unstable_imports.assign(unstable.begin(), unstable.end());
  return input;
}

}  // namespace

std::vector<DependentBinary> dependents_of(const std::vector<binary::Binary>& binaries,
                                           const std::vector<const drift::Side*>& releases, const drift::Side* from) {
  const Neighbours neighbours(binaries);
  std::vector<DependentBinary> dependents;
  for (const binary::Binary& binary : binaries) {
    DependentBinary& dependent = dependents.emplace_back(DependentBinary{.unread = binary.unread});
    for (const Linkage& part : binary.parts)
      dependent.parts.push_back(Owners(part, neighbours, releases, from).dependent());
    dependent.input = input_of(dependent, binary.file, releases);
  }
  return dependents;
}

}  // namespace tora::check

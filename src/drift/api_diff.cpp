// Joins the fates of the entities with the headers and the symbols that went.
#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "causes.hpp"
#include "coverage.hpp"
#include "tora/drift/exports.hpp"
#include "tora/support/platform.hpp"

namespace tora::drift {
namespace {

using ChangeKind = OperatorChange::Kind;

bool is_removal(const Fate& fate) { return !fate.changes.empty() && fate.changes.front().is<rules::EntityRemoved>(); }

class ApiComparer {
 public:
  ApiComparer(const Side& before, const Side& after)
      : m_old_side(before),
        m_new_side(after),
        m_before(*before.whole),
        m_after(*after.whole),
        m_comparer(*m_before.corpus, *m_after.corpus),
        m_old_coverage(before, after),
        m_new_coverage(after, before) {}

  ApiDiff compare() {
    note_caveats();
    find_fates();
    api::Entities gone;
    for (const auto& [was, fate] : m_fates) {
      if (is_removal(fate)) gone.push_back(was);
    }
    const Causes causes(m_old_side, m_new_side, gone);
    find_additions();
    compare_symbols(causes);
    for (auto& [was, fate] : m_fates) add_entity(*was, std::move(fate), causes);
    compare_headers(causes);
    count_headers();
    std::ranges::stable_sort(m_result.changes, {}, &ApiChange::name);
    return std::move(m_result);
  }

 private:
  bool builds_differ() const { return m_old_side.build->cuda != m_new_side.build->cuda; }
  bool has_libraries() const { return !m_before.libraries.empty() && !m_after.libraries.empty(); }
  bool has_symbols() const { return has_libraries() && m_old_side.build->runs(m_new_side.build->platform); }

  /// Whether it is left out of the comparison. `coverage` is that of the release which declares it.
  bool is_out_of_reach(const api::Entity& entity, const Coverage& coverage) const {
    // A build's configuration is in macros such as CAFFE2_USE_CUDNN.
    if (builds_differ() && entity.kind == api::Entity::Kind::Macro && is_about_cuda(entity.name.leaf)) return true;
    return !coverage.gap_in(entity.at.file).empty();
  }

  /// Whether the main headers gave it, and now only a further one does.
  bool is_left_behind(const api::Entity& was, const Fate& fate) const {
    if (fate.successor == nullptr || was.kind == api::Entity::Kind::Namespace ||
        was.kind == api::Entity::Kind::Enumerator || was.has(api::qualifier::member | api::qualifier::incomplete) ||
        !m_before.corpus->headers().contains(was.at.file))
      return false;
    // Only the main headers for CUDA gave it, and the new release has none to compare.
    if (m_before.corpus->cuda_headers().contains(was.at.file) && m_after.corpus->cuda_headers().empty()) return false;
    const auto is_further = [&](const api::Entity* is) { return m_after.corpus->further().read.contains(is->at.file); };
    const auto declared = m_after.corpus->named(was.name);
    return is_further(fate.successor) && (was.is_callable() || std::ranges::all_of(declared, is_further));
  }

  bool still_exists(const api::Type& type) const {
    const bool is_own = contains(type.name, "::") && !type.name.starts_with("std::");
    return (!is_own || !m_after.corpus->look_up(api::QualifiedName::of(type.name)).empty()) &&
           std::ranges::all_of(type.arguments, [&](const api::Type& part) { return still_exists(part); });
  }

  /// The type that an alias stood for, if the new release has it. Or the standard class that a namesake extended.
  std::string synonym_of(const api::Entity& was) const {
    if (was.is_type() && was.bases.size() == 1 && was.bases[0].name == "std::" + was.name.leaf)
      return was.bases[0].name;
    if (was.kind != api::Entity::Kind::Alias || was.has(api::qualifier::generic | api::qualifier::member) ||
        was.result.is_dependent() || !still_exists(was.result))
      return "";
    return replace_all(to_string(was.result), "std::basic_string_view<char>", "std::string_view");
  }

  void note_caveats() {
    using enum rules::BuildsDiffer::In;
    const bool lacks_cuda_headers = m_before.corpus->cuda_headers().empty() || m_after.corpus->cuda_headers().empty();
    if (builds_differ() || (m_old_side.build->cuda && lacks_cuda_headers))
      m_result.caveats.push_back({rules::BuildsDiffer{builds_differ() ? Cuda : CudaHeaders}});
    if (!has_libraries()) m_result.caveats.push_back({rules::BuildsDiffer{Libraries}});
    if (!m_comparer.compares_sizes()) m_result.caveats.push_back({rules::BuildsDiffer{LayoutModel}});
  }

  void find_fates() {
    const std::vector<api::Entity>& entities = m_before.corpus->entities();
    std::vector<Fate> fates(entities.size());
    const auto is_compared = [&](const api::Entity& was) {
      return (is_usable(was) || was.is_type()) && !is_out_of_reach(was, m_old_coverage);
    };
    constexpr std::size_t batch = 512;
    parallel_for(entities.size() / batch + 1, [&](std::size_t part) {
      for (std::size_t i = part * batch; i < std::min(entities.size(), (part + 1) * batch); ++i) {
        if (is_compared(entities[i])) fates[i] = m_comparer.fate_of(entities[i]);
      }
    });
    for (std::size_t i = 0; i < entities.size(); ++i) {
      m_result.entities += is_compared(entities[i]) ? 1 : 0;
      m_successors.insert(fates[i].successor);
      // Of a private type, only its bytes can matter.
      if (!is_usable(entities[i]))
        std::erase_if(fates[i].changes, [](const rules::Change& change) { return !change.is<rules::LayoutChanged>(); });
      if (is_usable(entities[i]) && is_left_behind(entities[i], fates[i])) {
        const std::string& header = fates[i].successor->at.file;
        fates[i].changes.push_back(
            {.what = rules::LeftBehind{header}, .cause = {rules::Cause::Kind::HeaderUnreached, header}});
      }
      if (!fates[i].changes.empty()) m_fates.emplace(&entities[i], std::move(fates[i]));
    }
  }

  void find_additions() {
    for (const api::Entity& is : m_after.corpus->entities()) {
      if (m_successors.contains(&is) || !is_usable(is) || is.kind == api::Entity::Kind::Namespace ||
          is_out_of_reach(is, m_new_coverage))
        continue;
      const api::Entities earlier = m_before.corpus->look_up(is.name).entities;
      if (is.is_callable()
              ? std::ranges::any_of(
                    earlier, [&](const api::Entity* was) { return m_comparer.calls().same_parameters(*was, is); })
              : !earlier.empty() || !m_before.corpus->named(is.name).empty())
        continue;
      m_added.emplace(is.name.leaf, &is);
      // A new type stands for its members.
      if (m_after.corpus->type_named(is.name.scope) != nullptr &&
          m_before.corpus->look_up(api::QualifiedName::of(is.name.scope)).empty())
        continue;
      add({.name = is.name.text(), .kind = kind_of(is), .change = ChangeKind::Added, .after = is},
          {{rules::EntityAdded{}}}, is.at);
    }
  }

  /// The one new declaration that is like `was` in all but its scope. Null if there is none, or several.
  const api::Entity* moved_to(const api::Entity& was) const {
    api::Entities found;
    for (auto [next, end] = m_added.equal_range(was.name.leaf); next != end; ++next) {
      const api::Entity& is = *next->second;
      const bool is_alike = is.kind == was.kind && is.name != was.name && !is.has(api::qualifier::incomplete) &&
                            m_comparer.calls().same_parameters(was, is);
      if (is_alike && (is.has(api::qualifier::member) == was.has(api::qualifier::member)) &&
          was.kind != api::Entity::Kind::Enumerator)
        found.push_back(&is);
    }
    const bool is_plain_member = was.has(api::qualifier::member) && !was.is_type();
    return found.size() == 1 && !is_plain_member ? found[0] : nullptr;
  }

  /// The public macro that expands to a use of an internal entity, which makes that one public too.
  std::string macro_with(const api::Entity& entity) const {
    if (!api::is_internal(entity.name.scope)) return "";
    const std::string use = api::QualifiedName::of(entity.name.scope).leaf + "::" + entity.name.leaf + "(";
    for (const api::Entity& macro : m_before.corpus->members("")) {
      if (contains(macro.body, use) && !api::is_internal(macro.name.leaf) && !contains(macro.name.leaf, "PRIVATE") &&
          !contains(macro.name.leaf, "INTERNAL"))
        return macro.name.leaf;
    }
    return "";
  }

  void add(ApiChange change, rules::Changes changes, const api::Location& at) {
    change.findings = about(rules::judge_for_diff(described(std::move(changes), change.before, change.after, at), {}),
                            change.kind == "symbol" ? rules::to_string(change.before) : change.name, m_new_side.label);
    change.is_internal = change.is_internal || (change.kind != "symbol" && is_internal(change.name, at));
    m_result.changes.push_back(std::move(change));
  }

  void add_entity(const api::Entity& was, Fate fate, const Causes& causes) {
    ApiChange change{.name = was.name.text(), .kind = kind_of(was), .before = was, .is_internal = !is_usable(was)};
    if (!is_usable(was) && fate.successor == nullptr) change.change = ChangeKind::Removed;
    const std::string macro = was.is_callable() ? macro_with(was) : "";
    if (is_removal(fate)) {
      if (was.kind == api::Entity::Kind::Namespace) return;
      change.change = ChangeKind::Removed;
      fate.successor = moved_to(was);
      fate.changes[0].what = rules::EntityRemoved{fate.successor != nullptr ? fate.successor->name.text() : "",
                                                  causes.replacement_for(was), macro, synonym_of(was)};
      fate.changes[0].cause = causes.of_removed(was);
    }
    if (fate.successor != nullptr) change.after = *fate.successor;
    const bool loses_its_symbol =
        is_removal(fate) || std::ranges::any_of(fate.changes, &rules::Change::is<rules::ParametersChanged>);
    if (!has_symbols() && loses_its_symbol && was.is_callable() &&
        !was.has(api::qualifier::defined | api::qualifier::pure | api::qualifier::generic))
      fate.changes.push_back({rules::ExportLost{}});
    for (rules::Change& part : fate.changes) {
      if (const auto* lost = std::get_if<rules::ExportLost>(&part.what); lost != nullptr && !lost->symbol.empty())
        change.symbols.push_back(lost->symbol);
      const bool is_of_types = part.is<rules::ParametersChanged>() || part.is<rules::TypeReplaced>() || part.in_cpp;
      if (is_of_types && fate.successor != nullptr)
        part.cause = causes.of_changed(was, *fate.successor, m_comparer.calls());
    }
    add(std::move(change), std::move(fate.changes), fate.successor != nullptr ? fate.successor->at : was.at);
    if (!macro.empty()) m_result.changes.back().is_internal = false;
  }

  /// By name, the symbols that only the new release has.
  std::map<std::string, std::string> new_symbols() const {
    std::map<std::string, std::string> found;
    for (const api::Library& library : m_after.libraries) {
      if (library.is_for_cuda() && builds_differ()) continue;
      for (const std::string& symbol : only_in(library, m_before))
        found.try_emplace(name_in(binary::demangle(symbol)).text(), symbol);
    }
    return found;
  }

  static std::vector<std::string> only_in(const api::Library& library, const api::PublicApi& other) {
    std::vector<std::string> symbols;
    const auto twin = std::ranges::find(other.libraries, library.name, &api::Library::name);
    std::ranges::set_difference(
        library.symbols, twin != other.libraries.end() ? std::span(twin->symbols) : std::span<const std::string>(),
        std::back_inserter(symbols));
    std::erase_if(symbols, [&](const std::string& symbol) { return other.exporter_of(symbol) != nullptr; });
    return symbols;
  }

  static bool is_tagged_now(const std::string& symbol, const std::map<std::string, std::string>& successors) {
    const auto successor = successors.find(name_in(binary::demangle(symbol)).text());
    return successor != successors.end() && binary::without_abi_tag(successor->second) == symbol;
  }

  void compare_symbols(const Causes& causes) {
    if (!has_symbols()) return;
    const std::map<std::string, std::string> successors = new_symbols();
    NameSet gone;
    for (const api::Library& library : m_before.libraries) {
      if (library.is_for_cuda() && builds_differ()) continue;
      if (std::ranges::count(m_after.libraries, library.name, &api::Library::name) == 0) {
        m_result.caveats.push_back({rules::BuildsDiffer{rules::BuildsDiffer::In::Library, library.name}});
        continue;
      }
      m_result.symbols += library.symbols.size();
      std::ranges::move(only_in(library, m_after), std::inserter(gone, gone.end()));
    }
    for (const std::string& symbol : gone) {
      // A CUDA build has some of its own even in the libraries for the CPU.
      if (builds_differ() && (is_about_cuda(symbol) || m_old_side.build->version == m_new_side.build->version))
        continue;
      // The switch of the string ABI is one finding already.
      if (m_old_side.build->cxx11_abi != m_new_side.build->cxx11_abi &&
          (binary::string_abi_of(symbol) || is_tagged_now(symbol, successors)))
        continue;
      const binary::Demangled parts = binary::demangle(symbol);
      const auto successor = successors.find(name_in(parts).text());
      rules::ExportLost lost{symbol, successor != successors.end() ? successor->second : ""};
      const api::Entity* was = declaration_of(parts, *m_before.corpus);
      if (was != nullptr && !is_out_of_reach(*was, m_old_coverage)) {
        add_lost_export(*was, std::move(lost));
        continue;
      }
      const rules::Form after = lost.successor.empty() ? "" : binary::demangle(lost.successor).text;
      add({.name = symbol,
           .kind = "symbol",
           .change = ChangeKind::Removed,
           .before = parts.text,
           .after = after,
           .symbols = {symbol},
           .is_internal = !m_before.stable.contains(symbol)},
          {{.what = std::move(lost), .cause = causes.of_scope(name_in(parts).text())}}, {});
    }
  }

  void add_lost_export(const api::Entity& was, rules::ExportLost lost) {
    const auto [found, added] = m_fates.try_emplace(&was);
    Fate& fate = found->second;
    if (added) fate = m_comparer.fate_of(was);
    // No source can name a private function, but an inline one may call it.
    if (!is_usable(was)) {
      std::erase_if(fate.changes, [](const rules::Change& change) { return !change.is<rules::ExportLost>(); });
      return fate.changes.push_back({std::move(lost)});
    }
    const bool is_the_same = std::ranges::none_of(fate.changes, [](const rules::Change& change) {
      return change.is<rules::EntityRemoved>() || change.is<rules::ParametersChanged>() ||
             change.is<rules::QualifierChanged>();
    });
    // Under another name, or defined in a header, it needs no such symbol.
    lost.still_declared =
        is_the_same && fate.successor != nullptr && fate.successor->name == was.name &&
        !fate.successor->has(api::qualifier::defined | api::qualifier::generic | api::qualifier::pure);
    fate.changes.push_back({std::move(lost)});
  }

  void compare_headers(const Causes& causes) {
    const auto file_name = [](const std::string& header) { return header.substr(header.rfind('/') + 1); };
    const auto is_compared = [&](const std::string& header) {
      return !builds_differ() || !is_about_cuda(header) || header.starts_with("ATen/ops/");
    };
    std::multimap<std::string, std::string> added;
    for (const std::string& header : m_after.headers) {
      if (m_before.headers.contains(header) || !is_compared(header)) continue;
      added.emplace(file_name(header), header);
      add({.name = header, .kind = "header", .change = ChangeKind::Added, .after = header}, {{rules::EntityAdded{}}},
          {header});
    }
    for (const std::string& header : m_before.headers) {
      if (m_after.headers.contains(header) || !is_compared(header)) continue;
      const std::string name = file_name(header);
      // So common a name as utils.h says nothing.
      const bool moved = added.count(name) == 1 && std::ranges::count(m_before.headers, name, file_name) == 1;
      const std::string now = moved ? added.find(name)->second : "";
      add({.name = header, .kind = "header", .change = ChangeKind::Removed, .before = header, .after = now},
          {{.what = rules::HeaderRemoved{now}, .cause = causes.of_header(header)}}, {header});
    }
  }

  void count_headers() {
    for (const auto& [gap, headers] : m_old_coverage.headers_by_gap()) {
      m_result.headers += headers.size();
      if (gap.empty()) m_result.headers_read = headers.size();
    }
  }

  const Side& m_old_side;
  const Side& m_new_side;
  const api::PublicApi& m_before;
  const api::PublicApi& m_after;
  EntityComparer m_comparer;
  Coverage m_old_coverage;
  Coverage m_new_coverage;
  std::map<const api::Entity*, Fate> m_fates;  ///< Of those that changed, in the order of the corpus.
  std::unordered_set<const api::Entity*> m_successors;
  std::multimap<std::string_view, const api::Entity*> m_added;  ///< By leaf.
  ApiDiff m_result;
};

}  // namespace

ApiDiff compare_apis(const Side& before, const Side& after) { return ApiComparer(before, after).compare(); }

}  // namespace tora::drift

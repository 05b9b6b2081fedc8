// Follows a binary as the loader would: its libraries first, then each of its imports.
#include <fmt/format.h>

#include <algorithm>

#include "judges.hpp"
#include "names.hpp"
#include "tora/drift/exports.hpp"
#include "tora/install/install.hpp"

namespace tora::check {
namespace {

bool has_library(const drift::Side& release, std::string_view name) {
  return std::ranges::count(release.whole->libraries, name, &api::Library::name) != 0;
}

/// The names of the release's libraries that the loader takes for these files.
NameSet loaded_with(const NameSet& files, const api::Runtime& runtime) {
  NameSet loaded;
  std::vector<std::string> open(files.begin(), files.end());
  while (!open.empty()) {
    const auto library = runtime.needs.find(binary::library_name(open.back()));
    open.pop_back();
    if (library != runtime.needs.end() && loaded.insert(library->first).second)
      open.insert(open.end(), library->second.begin(), library->second.end());
  }
  return loaded;
}

/// The names of the release's libraries that export it.
NameSet exporters_of(const std::string& symbol, const drift::Side& release) {
  NameSet names;
  for (const api::Library& library : release.whole->libraries) {
    if (std::ranges::binary_search(library.symbols, symbol)) names.insert(library.name);
  }
  return names;
}

bool meet(const NameSet& some, const NameSet& others) {
  return std::ranges::any_of(some, [&](const std::string& name) { return others.contains(name); });
}

std::string first_few(const NameSet& names) {
  constexpr std::size_t most = 3;
  const std::vector<std::string> all(names.begin(), names.end());
  const std::string text = join(std::span(all).first(std::min(most, all.size())), ", ");
  return all.size() > most ? fmt::format("{} and {} more", text, all.size() - most) : text;
}

class LoadingJudge {
 public:
  LoadingJudge(const Dependent& part, const Upgrade& upgrade, Outcome& outcome)
      : m_part(part),
        m_code(part.linkage),
        m_from(upgrade.from),
        m_to(upgrade.to),
        m_diff(upgrade.diff),
        m_outcome(outcome) {
    if (m_to.runtime) m_loaded = loaded_with(part.outside, *m_to.runtime);
    if (m_from != nullptr && m_from->runtime) m_loaded_before = loaded_with(part.outside, *m_from->runtime);
  }

  void judge() {
    for (const std::string& file : m_code.libraries) {
      if (m_part.outside.contains(file)) judge_library(file);
    }
    for (const binary::Import& import : m_code.imports) judge_import(import);
    judge_indirect();
    judge_opened();
    report();
  }

 private:
  bool needs(std::string_view name) const {
    return std::ranges::count(m_part.outside, name, binary::library_name) != 0;
  }

  void judge_library(const std::string& file) {
    const std::string name = binary::library_name(file);
    const api::Runtime* before = m_from != nullptr ? m_from->runtime.get() : nullptr;
    const bool is_own = install::is_own_library(name) || (name == "shm" && !m_loaded.empty()) ||
                        (before != nullptr && before->files.contains(file));
    // The release takes the place of a copy that was renamed.
    const bool is_known_by_name = !m_to.runtime || (is_own && binary::is_renamed_copy(file));
    if (!is_own && may_stand_in(file) && !(m_to.runtime && m_to.runtime->loads(file)))
      m_outcome.limits.insert(
          "A library that a binary needs is checked only if it is an input, or lies beside one and uses libtorch");
    if (is_known_by_name ? has_library(m_to, name) : m_to.runtime->loads(file)) return;
    if (is_own) {
      add_lacking(name, file);
    } else if (m_to.runtime && before != nullptr && before->loads(file) && !is_system_library(file)) {
      m_left_to_machine.insert(file);
    }
  }

  void add_lacking(const std::string& name, const std::string& shown) {
    if (contains(name, "cuda") && !m_to.build->cuda) {
      m_lacks_cuda = true;
    } else if (name == "torch_python" && !has_library(m_to, name)) {
      m_lacks_python = true;
    } else {
      m_lacking.try_emplace(name, shown);
    }
  }

  bool is_resolved(const binary::Import& import) const {
    const NameSet exporters = exporters_of(import.symbol, m_to);
    if (!import.library.empty()) return exporters.contains(binary::library_name(import.library));
    if (exporters.empty()) return false;
    if (m_loaded.empty() || meet(exporters, m_loaded)) return true;
    // It is in a library that this file does not load. Its host may, if it relied on that before.
    return m_code.stage != binary::Stage::Program &&
           (m_from == nullptr || !meet(exporters_of(import.symbol, *m_from), m_loaded_before));
  }

  /// The library that an import is from: as the file or the old release says, and else by its looks.
  std::string home_of(const binary::Import& import) const {
    if (!import.library.empty()) return binary::library_name(import.library);
    if (const api::Library* known = m_from != nullptr ? m_from->whole->exporter_of(import.symbol) : nullptr)
      return known->name;
    const std::string_view likely = likely_home_of(import.symbol);
    // A ROCm build has names of CUDA's too.
    if (likely == "torch_cuda" && (needs("torch_hip") || needs("c10_hip"))) return "torch_hip";
    const std::string scope = binary::demangle(import.symbol).scope;
    const std::string_view root = split(scope, "::").front();
    const bool may_be_pythons = root != "at" && root != "c10" && needs("torch_python") && likely == "torch_cpu";
    return std::string(may_be_pythons ? "torch_python" : likely);
  }

  bool has_other_abi(const std::string& symbol) const {
    const std::optional<bool> own = binary::string_abi_of(symbol);
    if (own) return own != m_to.build->cxx11_abi;
    return m_to.build->cxx11_abi == true &&
           binary::without_abi_tag(drift::successor_of(binary::demangle(symbol), *m_to.whole)) == symbol;
  }

  /// The libraries that Tora has not read, and that may have a symbol which is not libtorch's by its name.
  NameSet stand_ins() const {
    NameSet files;
    std::ranges::copy_if(m_part.outside, std::inserter(files, files.end()), may_stand_in);
    if (!m_to.runtime) return files;
    for (const auto& [name, needed] : m_to.runtime->needs) {
      if (m_loaded.empty() ? name == "torch_cpu" : m_loaded.contains(name))
        std::ranges::copy_if(needed, std::inserter(files, files.end()), may_stand_in);
    }
    return files;
  }

  void judge_import(const binary::Import& import) {
    const std::string& symbol = import.symbol;
    if (!symbol.empty() && is_resolved(import)) return;
    const std::string home = home_of(import);
    const bool is_borrowed = import.library.empty() && !may_have_libtorchs_name(symbol);
    // A library that Tora has not read may load the one that has it now.
    const bool may_be_loaded = import.library.empty() && m_to.whole->exporter_of(symbol) != nullptr &&
                               std::ranges::any_of(m_part.outside, may_stand_in);
    if (symbol.empty() || !install::is_api_library(home)) {
      m_unread.insert(import.library);
    } else if (m_part.doubtful.contains(symbol) || may_be_loaded ||
               (is_borrowed && has_library(m_to, home) && (!m_to.runtime || !stand_ins().empty()))) {
      m_doubtful.insert(binary::demangle(symbol).text);
    } else if (!has_library(m_to, home) && (!contains(home, "cuda") || !m_to.build->cuda)) {
      add_lacking(home, home);
    } else if (has_other_abi(symbol)) {
      m_has_other_abi = true;
    } else {
      add_unresolved(import, home, rules::Effect::Fails);
    }
  }

  void judge_indirect() {
    if (m_part.indirect.empty()) return;
    NameSet names;
    for (const std::string& symbol : m_part.indirect) names.insert(binary::demangle(symbol).text);
    const std::string fact = fmt::format("It imports {}, and names no library that has that.", first_few(names));
    if (m_from == nullptr) return give_up(fact, "Name the old release with --from, or link it to that library.");
    NameSet dropped;
    for (const std::string& library : m_to.runtime ? m_loaded_before : NameSet()) {
      std::ranges::copy_if(
          m_from->runtime->needs.at(library), std::inserter(dropped, dropped.end()),
          [&](const std::string& file) { return !is_system_library(file) && !m_to.runtime->loads(file); });
    }
    if (!dropped.empty())
      give_up(fmt::format("{} Only the old release loads {}.", fact, first_few(dropped)),
              "Link it to the library that has it.");
  }

  /// The symbols that it may look up by a string when it runs.
  void judge_opened() {
    if (!m_part.opens_symbols || m_from == nullptr) return;
    for (const std::string& name : m_code.names) {
      if (m_from->whole->exporter_of(name) != nullptr && m_to.whole->exporter_of(name) == nullptr &&
          may_have_libtorchs_name(name))
        add_unresolved({name}, "", rules::Effect::Runs);
    }
  }

  void add_unresolved(const binary::Import& import, const std::string& home, rules::Effect effect) {
    const std::string& symbol = import.symbol;
    const binary::Demangled parts = binary::demangle(symbol);
    const std::string successor = drift::successor_of(parts, *m_to.whole);
    const rules::ImportUnresolved unresolved{parts.text, successor.empty() ? "" : binary::demangle(successor).text,
                                             m_to.whole->exporter_of(symbol) != nullptr ? home : ""};
    Problem& problem = m_outcome.add(drift::name_in(parts).text(), {unresolved}, {m_code.file}, effect);
    problem.symbol = symbol;
    if (m_diff == nullptr) return;
    for (const drift::ApiChange& change : m_diff->api.value().changes) {
      if (std::ranges::count(change.symbols, symbol) != 0) problem.finding.cause = change.findings.front().cause;
    }
  }

  void give_up(std::string reason, std::string remedy) {
    m_outcome.unchecked.push_back({m_code.file, std::move(reason), std::move(remedy)});
  }

  void report_libraries() {
    if (m_lacks_cuda) m_outcome.add("libtorch", {rules::NeedsCuda{}}, {m_code.file});
    for (const auto& [name, file] : m_lacking) {
      if (m_to.runtime) {
        m_outcome.add(name, {rules::LibraryMissing{file}}, {m_code.file});
      } else {
        give_up(fmt::format("It needs {}, and this snapshot does not say whether the release has that.", file),
                save_the_snapshot_again);
      }
    }
    if (m_lacks_python) m_outcome.unchecked.push_back(lacks_python(m_code.file));
    if (m_lacks_cuda || !m_lacking.empty()) return;
    for (const std::string& file : m_left_to_machine) {
      m_outcome.add(binary::library_name(file), {rules::LibraryMissing{.file = file, .was_loaded = true}},
                    {m_code.file}, binary::is_renamed_copy(file) ? rules::Effect::Fails : rules::Effect::Runs);
    }
  }

  void report() {
    report_libraries();
    if (m_has_other_abi)
      m_outcome.add("libtorch", {rules::AbiChanged{}}, {m_code.file})
          .restate("The binary was built for the other std::string ABI.");
    for (const std::string& file : m_unread) {
      if (!m_lacking.contains(binary::library_name(file)))
        give_up(fmt::format("Tora cannot look up what it imports from {}.", file),
                "Load it with the release once, and accept this with --allow-unchecked.");
    }
    if (m_doubtful.empty()) return;
    const NameSet others = stand_ins();
    give_up(fmt::format("None of the release's libraries that it loads exports {}, which may come from {}.",
                        first_few(m_doubtful), others.empty() ? "another library" : "one of " + first_few(others)),
            m_from != nullptr ? "Name the library that has it as an input too. If none has, the binary does not load."
                              : "Name the library that has it as an input too, or the old release with --from.");
  }

  const Dependent& m_part;
  const binary::Linkage& m_code;
  const drift::Side* m_from;
  const drift::Side& m_to;
  const drift::Diff* m_diff;
  Outcome& m_outcome;
  NameSet m_loaded;  ///< Empty if the file names none of libtorch's libraries, or the release does not say.
  NameSet m_loaded_before;

  bool m_lacks_cuda = false;
  bool m_lacks_python = false;
  bool m_has_other_abi = false;
  std::map<std::string, std::string> m_lacking;  ///< libtorch's other libraries, each as the file names it.
  NameSet m_left_to_machine;                     ///< The files that the old release loaded for it.
  NameSet m_unread;                              ///< The files from which it imports what Tora has no name or list of.
  NameSet m_doubtful;
};

}  // namespace

void judge_loading(const Dependent& part, const Upgrade& upgrade, Outcome& outcome) {
  LoadingJudge(part, upgrade, outcome).judge();
}

}  // namespace tora::check

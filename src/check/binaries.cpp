#include "tora/check/binaries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "tora/drift/exports.hpp"
#include "tora/install/install.hpp"

namespace tora::check {
namespace {

bool is_in_libtorchs_namespace(const std::string& symbol) {
  if (!binary::is_mangled(symbol))
    return symbol.starts_with("aoti_torch_") || symbol.starts_with("torch_") || symbol.starts_with("THP");
  const binary::Demangled parts = binary::demangle(symbol);
  const std::string_view root = split(parts.scope, "::").front();
  return root == "at" || root == "c10" || root == "c10d" || root == "torch" || root == "caffe2" ||
         (root == "pybind11" && (contains(parts.text, "at::") || contains(parts.text, "c10::")));
}

bool is_libtorchs(std::string_view library) { return std::ranges::count(install::library_names, library) != 0; }

bool needs(const binary::Linkage& binary, std::string_view library) {
  return std::ranges::count(binary.libraries, library) != 0;
}

bool is_resolved(const binary::Import& import, const api::PublicApi& whole) {
  return std::ranges::any_of(whole.libraries, [&](const api::Library& library) {
    return (import.library.empty() || import.library == library.name) &&
           std::ranges::binary_search(library.symbols, import.symbol);
  });
}

/// The library that an import is from: as the binary or the old release says, and else by its looks.
std::string home_of(const binary::Import& import, const binary::Linkage& binary, const Upgrade& upgrade) {
  if (!import.library.empty()) return import.library;
  if (const api::Library* known = upgrade.from != nullptr ? upgrade.from->whole->exporter_of(import.symbol) : nullptr)
    return known->name;
  if (contains(lower(import.symbol), "cuda")) return "torch_cuda";
  const std::string scope = binary::demangle(import.symbol).scope;
  const std::string_view root = split(scope, "::").front();
  const bool may_be_pythons = needs(binary, "torch_python") || root == "pybind11" || import.symbol.starts_with("THP");
  return root != "at" && root != "c10" && may_be_pythons ? "torch_python" : "torch_cpu";
}

bool has_library(const api::PublicApi& whole, std::string_view name) {
  return std::ranges::count(whole.libraries, name, &api::Library::name) != 0;
}

/// The types that its imports pass, and all that those hold by value.
NameSet types_passed_by(const binary::Linkage& binary, const api::Corpus& corpus) {
  std::vector<std::string> open;
  for (const binary::Import& import : binary.imports) {
    const binary::Demangled parts = binary::demangle(import.symbol);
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
    if (type != nullptr && types.insert(type->name.text()).second)
      std::ranges::move(drift::held_by_value(*type, corpus), std::back_inserter(open));
  }
  return types;
}

void judge_layouts(const binary::Linkage& binary, const Upgrade& upgrade, Outcome& outcome) {
  const api::Corpus& corpus = *upgrade.from->whole->corpus;
  NameSet types = types_passed_by(binary, corpus);
  std::set<const api::Entity*> imported;
  for (const binary::Import& import : binary.imports)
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
        outcome.add(change.name, finding, {binary.file}, rules::Effect::Runs);
      // One enumerator stands for its enumeration.
      if (finding.change.is<rules::Renumbered>() && types.erase(was->name.scope) != 0)
        outcome.add(was->name.scope, finding, {binary.file}, rules::Effect::Runs);
    }
  }
}

void add_unresolved(const binary::Linkage& binary, const binary::Import& import, const Upgrade& upgrade,
                    Outcome& outcome) {
  const std::string& symbol = import.symbol;
  const binary::Demangled parts = binary::demangle(symbol);
  const std::string successor = drift::successor_of(parts, *upgrade.to.whole);
  Problem& problem =
      outcome.add(drift::name_in(parts).text(),
                  {rules::ImportUnresolved{parts.text, successor.empty() ? "" : binary::demangle(successor).text,
                                           upgrade.to.whole->exporter_of(symbol) != nullptr ? import.library : ""}},
                  {binary.file});
  problem.symbol = symbol;
  for (const drift::ApiChange& change :
       upgrade.diff != nullptr ? std::span(upgrade.diff->api.value().changes) : std::span<const drift::ApiChange>()) {
    if (std::ranges::count(change.symbols, symbol) != 0) problem.finding.cause = change.findings.front().cause;
  }
}

}  // namespace

std::vector<binary::Linkage> libtorch_imports(std::vector<binary::Linkage> binaries,
                                              const std::vector<const api::PublicApi*>& releases) {
  std::unordered_set<std::string> defined;
  for (binary::Linkage& binary : binaries) {
    // A copy of libtorch that lies beside them must not answer for the release.
    if (!is_libtorchs(binary::library_name(binary.file))) defined.insert(binary.exports.begin(), binary.exports.end());
    binary.exports.clear();
  }
  for (binary::Linkage& binary : binaries) {
    std::erase_if(binary.imports, [&](const binary::Import& import) {
      const std::string& symbol = import.symbol;
      if (is_libtorchs(import.library)) return false;
      if (defined.contains(symbol)) return true;
      // libtorch also exports instances of the standard library's templates, which that library has too.
      const bool is_exported =
          import.library.empty() && binary::is_mangled(symbol) && !binary::demangle(symbol).scope.starts_with("std") &&
          std::ranges::any_of(releases,
                              [&](const api::PublicApi* whole) { return whole->exporter_of(symbol) != nullptr; });
      return !is_in_libtorchs_namespace(symbol) && !is_exported;
    });
  }
  return binaries;
}

Input input_of(const binary::Linkage& binary, const std::vector<const api::PublicApi*>& releases) {
  Input input{binary.file, "binary"};
  for (const binary::Import& import : binary.imports) {
    const std::string& symbol = import.symbol;
    // One that no release at hand has is known by its name.
    const bool is_known = std::ranges::any_of(
        releases, [&](const api::PublicApi* whole) { return whole->exporter_of(symbol) != nullptr; });
    const bool is_stable =
        is_known
            ? std::ranges::any_of(releases, [&](const api::PublicApi* whole) { return whole->stable.contains(symbol); })
            : symbol.starts_with("aoti_torch_") || symbol.starts_with("torch_");
    if (!is_stable) input.unstable_imports.push_back(binary::demangle(symbol).text);
  }
  std::ranges::sort(input.unstable_imports);
  if (!binary.platform.empty()) input.stable_abi = input.unstable_imports.empty();
  return input;
}

Outcome judge_binary(const binary::Linkage& binary, const Input& input, const Upgrade& upgrade) {
  const api::PublicApi& whole = *upgrade.to.whole;
  const api::Build& build = upgrade.to.build.value();
  const auto given_up = [&](std::string reason, std::string remedy) {
    return Outcome{.unchecked = {{binary.file, std::move(reason), std::move(remedy)}}};
  };
  if (binary.platform.empty())
    return given_up("Tora reads no static library and no bitcode.",
                    "Name the object files, or what is linked from them.");
  if (whole.libraries.empty())
    return given_up("The release has no libraries to look its imports up in.", "Name an install that has them.");
  if (!build.runs(binary.platform)) {
    return given_up(fmt::format("It is for {}, and the release for {}.", binary.platform, build.platform),
                    "Name a release for its platform.");
  }

  Outcome outcome;
  bool lacks_cuda = !build.cuda && (needs(binary, "c10_cuda") || needs(binary, "torch_cuda"));
  bool has_other_abi = false;
  std::size_t unknown = 0;
  for (const binary::Import& import : binary.imports) {
    if (is_resolved(import, whole)) continue;
    const std::string home = home_of(import, binary, upgrade);
    const std::optional<bool> abi = binary::string_abi_of(import.symbol);
    const bool lacks_mark = build.cxx11_abi == true && binary::without_abi_tag(drift::successor_of(
                                                           binary::demangle(import.symbol), whole)) == import.symbol;
    if (!build.cuda && contains(home, "cuda")) {
      lacks_cuda = true;
    } else if ((abi && abi != build.cxx11_abi) || lacks_mark) {
      has_other_abi = true;
    } else if (home == "torch_python" && !has_library(whole, home)) {
      ++unknown;
    } else {
      add_unresolved(binary, import, upgrade, outcome);
    }
  }
  if (lacks_cuda) outcome.add("libtorch", {rules::NeedsCuda{}}, {binary.file});
  if (has_other_abi)
    outcome.add("libtorch", {rules::AbiChanged{}}, {binary.file}).finding.message =
        "It was built for the other std::string ABI.";
  if (unknown != 0) {
    outcome.unchecked.push_back({binary.file,
                                 count_of(unknown, "import") + " may be from torch_python, which this install lacks.",
                                 "Name a wheel."});
  }
  if (input.unstable_imports.empty()) return outcome;
  outcome.add("libtorch", {rules::LeavesStableAbi{input.unstable_imports}}, {binary.file});
  if (upgrade.diff != nullptr) {
    judge_layouts(binary, upgrade, outcome);
  } else {
    outcome.add("libtorch", {rules::LayoutsUnknown{}}, {binary.file});
  }
  return outcome;
}

}  // namespace tora::check

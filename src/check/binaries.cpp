#include "tora/check/binaries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "tora/drift/exports.hpp"

namespace tora::check {
namespace {

bool is_in_libtorchs_namespace(const std::string& symbol) {
  if (!symbol.starts_with("_Z"))
    return symbol.starts_with("aoti_torch_") || symbol.starts_with("torch_") || symbol.starts_with("THP");
  const binary::Demangled parts = binary::demangle(symbol);
  const std::string_view root = split(parts.scope, "::").front();
  return root == "at" || root == "c10" || root == "c10d" || root == "torch" || root == "caffe2" ||
         (root == "pybind11" && (contains(parts.text, "at::") || contains(parts.text, "c10::")));
}

/// Whether it has the new std::string, or the old, or no string at all.
std::optional<bool> string_abi_of(const std::string& symbol) {
  if (contains(symbol, "cxx11")) return true;
  return contains(binary::demangle(symbol).text, "std::string") ? std::optional(false) : std::nullopt;
}

bool needs(const binary::Linkage& binary, std::string_view library) {
  return std::ranges::any_of(binary.libraries, [&](const std::string& name) { return name.starts_with(library); });
}

bool has_library(const api::PublicApi& whole, std::string_view name) {
  return std::ranges::count(whole.libraries, name, &api::Library::name) != 0;
}

/// The types that its imports pass, and all that those hold by value.
NameSet types_passed_by(const binary::Linkage& binary, const api::Corpus& corpus) {
  std::vector<std::string> open;
  for (const std::string& symbol : binary.imports) {
    const binary::Demangled parts = binary::demangle(symbol);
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
  for (const std::string& symbol : binary.imports)
    imported.insert(drift::declaration_of(binary::demangle(symbol), corpus));
  for (const drift::ApiChange& change : upgrade.diff->api.value().changes) {
    const auto* was = std::get_if<api::Entity>(&change.before);
    for (const rules::Finding& finding : change.findings) {
      if (was == nullptr || std::ranges::count(finding.breaks, "binary") == 0) continue;
      const bool is_imported = finding.change.is<rules::TypeReplaced>() && change.symbols.empty() &&
                               std::ranges::any_of(corpus.named(was->name), [&](const api::Entity* entity) {
                                 return imported.contains(entity) && *entity == *was;
                               });
      if (is_imported || (finding.rule->silent && was->is_type() && types.contains(change.name)))
        outcome.add(change.name, finding, {binary.file}, false);
      // One enumerator stands for its enumeration.
      if (finding.change.is<rules::Renumbered>() && types.erase(was->name.scope) != 0)
        outcome.add(was->name.scope, finding, {binary.file}, false);
    }
  }
}

void add_unresolved(const binary::Linkage& binary, const std::string& symbol, const Upgrade& upgrade,
                    Outcome& outcome) {
  const binary::Demangled parts = binary::demangle(symbol);
  const std::string successor = drift::successor_of(parts, *upgrade.to.whole);
  Problem& problem = outcome.add(
      drift::name_in(parts).text(),
      {rules::ImportUnresolved{parts.text, successor.empty() ? "" : binary::demangle(successor).text}}, {binary.file});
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
    const std::string name = Path(binary.file).filename().string();
    if (!name.starts_with("libc10") && !name.starts_with("libtorch_") && !name.starts_with("libtorch."))
      defined.insert(binary.exports.begin(), binary.exports.end());
    binary.exports.clear();
  }
  for (binary::Linkage& binary : binaries) {
    std::erase_if(binary.imports, [&](const std::string& symbol) {
      if (defined.contains(symbol)) return true;
      // libtorch also exports instances of the standard library's templates, which that library has too.
      const bool is_exported = !binary::demangle(symbol).scope.starts_with("std") && symbol.starts_with("_Z") &&
                               std::ranges::any_of(releases, [&](const api::PublicApi* whole) {
                                 return whole->exporter_of(symbol) != nullptr;
                               });
      return !is_in_libtorchs_namespace(symbol) && !is_exported;
    });
  }
  return binaries;
}

Input input_of(const binary::Linkage& binary, const std::vector<const api::PublicApi*>& releases) {
  Input input{binary.file, "binary"};
  for (const std::string& symbol : binary.imports) {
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
  if (binary.is_elf) input.stable_abi = input.unstable_imports.empty();
  return input;
}

void judge_binary(const binary::Linkage& binary, const Input& input, const Upgrade& upgrade, Outcome& outcome) {
  const api::PublicApi& whole = *upgrade.to.whole;
  const api::Build& build = upgrade.to.build.value();
  if (!binary.is_elf)
    return outcome.unchecked.push_back(
        {binary.file, "Tora reads ELF libraries, executables and object files, and this is none of them."});
  if (whole.libraries.empty())
    return outcome.unchecked.push_back({binary.file, "The release has no libraries to look its imports up in."});

  bool lacks_cuda = !build.cuda && (needs(binary, "libc10_cuda") || needs(binary, "libtorch_cuda"));
  bool has_other_abi = false;
  std::size_t unknown = 0;
  for (const std::string& symbol : binary.imports) {
    if (whole.exporter_of(symbol) != nullptr) continue;
    const api::Library* home = upgrade.from != nullptr ? upgrade.from->whole->exporter_of(symbol) : nullptr;
    const std::optional<bool> abi = string_abi_of(symbol);
    const bool may_be_pythons = home != nullptr ? home->name == "torch_python"
                                                : !contains(symbol, "_ZN2at") && !contains(symbol, "_ZN3c10") &&
                                                      !contains(symbol, "_ZNK2at") && !contains(symbol, "_ZNK3c10") &&
                                                      (needs(binary, "libtorch_python") ||
                                                       contains(symbol, "pybind11") || symbol.starts_with("THP"));
    if (!build.cuda && (home != nullptr ? home->is_for_cuda() : contains(lower(symbol), "cuda"))) {
      lacks_cuda = true;
    } else if (abi && abi != build.cxx11_abi) {
      has_other_abi = true;
    } else if (may_be_pythons && !has_library(whole, "torch_python")) {
      ++unknown;
    } else {
      add_unresolved(binary, symbol, upgrade, outcome);
    }
  }
  if (lacks_cuda) outcome.add("libtorch", {rules::NeedsCuda{}}, {binary.file});
  if (has_other_abi)
    outcome.add("libtorch", {rules::AbiChanged{}}, {binary.file}).finding.message =
        "It was built for the other std::string ABI.";
  if (unknown != 0) {
    outcome.unchecked.push_back(
        {binary.file,
         fmt::format("{} may be from libtorch_python, which this install lacks. Name a wheel's torch folder.",
                     count_of(unknown, "import"))});
  }
  if (input.unstable_imports.empty()) return;
  outcome.add("libtorch", {rules::LeavesStableAbi{input.unstable_imports}}, {binary.file});
  if (upgrade.diff != nullptr) {
    judge_layouts(binary, upgrade, outcome);
  } else {
    outcome.add("libtorch", {rules::LayoutsUnknown{}}, {binary.file});
  }
}

}  // namespace tora::check

#include "exports.hpp"

#include <algorithm>

#include "tora/binary/symbols.hpp"

namespace tora::engine {
namespace {

using install::Extent;

/// Whether the symbol looks like a `call` in `at::_ops`. To demangle every symbol would take too long.
bool may_be_entry_point(std::string_view symbol) {
  return symbol.starts_with("_ZN2at4_ops") ? contains(symbol, "4callE") : symbol.starts_with("?call@");
}

/// Whether the symbol is libtorch's own and uses the C++11 `std::string`. Those of libstdc++ prove nothing: a library
/// for the old ABI exports some with the new one.
bool is_own_with_new_strings(std::string_view symbol) {
  const std::string_view name = without_prefix(without_prefix(symbol, "_ZN"), "K");
  return (name.starts_with("2at") || name.starts_with("3c10") || name.starts_with("5torch") ||
          name.starts_with("6caffe2")) &&
         contains(name, "cxx11");
}

}  // namespace

// Every build defines the operators' entry points in torch_cpu; torch_cuda only registers kernels behind them.
std::optional<Exports> read_exports(const install::Install& install, Depth depth) {
  if (!install.library) return std::nullopt;
  Exports exports;
  bool has_new_strings = false;
  std::unordered_map<std::string, api::Type> types;  // A hundred spellings serve thousands of parameters.
  const Path library = readable(install, *install.library, depth == Depth::Warnings ? Extent::Whole : Extent::Symbols);
  exports.platform = binary::for_each_export(library, [&](std::string_view symbol) {
    has_new_strings = has_new_strings || is_own_with_new_strings(symbol);
    if (depth == Depth::Build || !may_be_entry_point(symbol)) return;
    Exports::EntryPoint entry{std::string(symbol)};
    binary::Demangled parts = binary::demangle(entry.symbol);
    if (parts.leaf != "call" || !parts.parameters) return;
    for (const std::string& spelling : *parts.parameters) {
      const auto [type, added] = types.try_emplace(spelling);
      if (added) type->second = api::read_type(spelling);
      entry.parameters.push_back(type->second);
    }
    exports.entry_points.emplace(std::move(parts.scope), std::move(entry));
  });
  if (exports.platform.starts_with("linux")) exports.cxx11_abi = has_new_strings;
  if (depth == Depth::Warnings)
    exports.deprecations = api::deprecations_in(binary::strings_with(library, api::deprecation_mark));
  return exports;
}

api::Release release_of(const install::Install& install, std::shared_ptr<const api::Index> index,
                        const std::optional<Exports>& exports) {
  api::Release release{{install.version, install.cuda, std::nullopt, install.cxx_standard}, std::move(index)};
  release.build.full_version = install.identity.full_version;
  release.build.commit = install.identity.commit;
  if (!exports) return release;
  release.build.platform = exports->platform;
  release.build.cxx11_abi = exports->cxx11_abi;
  release.deprecations = exports->deprecations;
  for (const api::RecordedOperator& op : release.index->operators()) {
    const auto [first, end] = exports->entry_points.equal_range(op.call.name.scope);
    const auto found = std::find_if(first, end, [&](const auto& entry) {
      return std::ranges::equal(entry.second.parameters, op.call.parameters, {}, {}, &api::Parameter::type);
    });
    release.symbols.push_back(found != end ? found->second.symbol : "");
    if (found == end) release.unexported.emplace(op.name());
  }
  return release;
}

api::PublicApi listed_part(const install::Install& install) {
  api::PublicApi whole;
  for (const auto& [name, file] : install::libraries_of(install))
    whole.libraries.push_back({name, binary::sorted_exports_of(readable(install, file, Extent::Symbols))});
  for (const std::string& word : install::stable_words_of(install)) {
    if (contains(word.substr(0, 11), "torch_") && whole.exporter_of(word) != nullptr) whole.stable.insert(word);
  }
  return whole;
}

std::shared_ptr<const api::Runtime> runtime_of(const install::Install& install, const api::Index& index,
                                               RuntimeParts parts) {
  if (!install.library) return nullptr;
  api::Runtime runtime{.files = install::library_files_of(install)};
  if (parts.schemas)
    runtime.schemas =
        api::schemas_in(binary::strings_with(readable(install, *install.library, Extent::Whole), api::schema_mark),
                        [&](std::string_view name) { return index.find_operator(name) != nullptr; });
  for (const auto& [name, file] : install::libraries_of(install)) {
    if (name == "torch_python" && parts.pybind11) {
      for (const std::string& text : binary::strings_with(readable(install, file, Extent::Whole), api::pybind11_mark))
        runtime.pybind11.emplace(api::pybind11_name_in(text));
      runtime.pybind11.erase("");
    }
    if (!parts.needs) continue;
    const std::vector<std::string> needed = binary::needs_of(readable(install, file, Extent::Symbols));
    runtime.needs[name].insert(needed.begin(), needed.end());
  }
  return std::make_shared<const api::Runtime>(std::move(runtime));
}

}  // namespace tora::engine

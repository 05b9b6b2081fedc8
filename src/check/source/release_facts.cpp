#include "release_facts.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "tora/binary/symbols.hpp"

namespace tora::check {

clang::Headers ReleaseFacts::for_parse() const {
  return {install().include, supplies.cuda_folders, supplies.other_folders, m_release.known.build.cxx11_abi};
}

std::string ReleaseFacts::cuda_version() const {
  return join(install::cuda_version_in(supplies.cuda_folders), ".", [](int part) { return std::to_string(part); });
}

const NameSet& ReleaseFacts::headers() {
  if (!m_headers) m_headers = install::headers_of(install());
  return *m_headers;
}

const schema::Entries& ReleaseFacts::operators() {
  if (!m_operators) m_operators = listed_operators(install());
  return *m_operators;
}

std::vector<const schema::Entry*> ReleaseFacts::overloads_of(std::string_view base) {
  std::vector<const schema::Entry*> found;
  for (const auto& [name, entry] : overloads_in(operators(), base)) found.push_back(&entry);
  return found;
}

const api::Schemas& ReleaseFacts::registered() {
  if (m_registered) return *m_registered;
  m_registered = api::schemas_in(
      binary::strings_with(readable(install(), install().library.value(), install::Extent::Whole), api::schema_mark),
      [&](std::string_view name) { return operators().contains(name); });
  return *m_registered;
}

std::map<std::string, std::string> ReleaseFacts::exporters_of(const NameSet& symbols) const {
  std::map<std::string, std::string> exporters;
  const std::map<std::string, Path> libraries = install::libraries_of(install());
  // The likeliest first, since a library may have to be fetched.
  std::vector<std::pair<std::string, Path>> in_turn(libraries.begin(), libraries.end());
  std::ranges::stable_partition(in_turn,
                                [](const auto& each) { return each.first == "c10" || each.first == "torch_cpu"; });
  std::ranges::stable_partition(in_turn, [](const auto& each) { return each.first != "torch_cuda"; });
  for (const auto& library : in_turn) {
    if (exporters.size() == symbols.size()) break;
    binary::for_each_export(readable(install(), library.second, install::Extent::Symbols),
                            [&](std::string_view symbol) {
                              if (symbols.contains(symbol)) exporters.emplace(symbol, library.first);
                            });
  }
  return exporters;
}

std::string ReleaseFacts::header_with_body_of(const api::Entity& function) {
  const std::string owner =
      function.has(api::qualifier::member) ? api::QualifiedName::of(function.name.scope).leaf + "::" : "";
  const std::string name = owner + function.name.leaf;
  const RE2 body(fmt::format(R"(\binline\b[^;{{}}()]*\b{}\()", RE2::QuoteMeta(name)), RE2::Latin1);
  const Path folder = Path(function.at.file).parent_path();
  for (const std::string& header : headers()) {
    if (header != function.at.file && Path(header).parent_path() == folder &&
        RE2::PartialMatch(try_read_file(install().include / header).value_or(""), body))
      return header;
  }
  return "";
}

std::vector<std::string> ReleaseFacts::kernels_of(const std::string& base, std::string_view device) const {
  // add_ is in the headers of add, and __and__ in those of and.
  const std::string_view root =
      base.starts_with("__") ? without_suffix(without_prefix(base, "__"), "__") : without_suffix(base, "_");
  std::vector<std::string> declarations;
  for (const std::string_view key :
       std::initializer_list<std::string_view>{device, "compositeimplicitautograd", "compositeexplicitautograd",
                                               "compositeexplicitautogradnonfunctional"}) {
    const auto text = try_read_file(install().include / fmt::format("ATen/ops/{}_{}_dispatch.h", root, key));
    for (const std::string_view line : text ? lines_of(*text) : std::vector<std::string_view>()) {
      if (line.starts_with("TORCH_") && line.ends_with(");")) declarations.emplace_back(line);
    }
  }
  return declarations;
}

}  // namespace tora::check

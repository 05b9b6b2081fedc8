// Whose header it is that a file could not include.
#include <fmt/format.h>

#include <algorithm>

#include "comparison.hpp"
#include "tora/check/history.hpp"
#include "tora/clang/indexer.hpp"

namespace tora::check {
namespace {

/// Why a header of another package is missing, and how to get it. `command` writes the real flags, and may be empty.
Unchecked for_missing_header(const api::Diagnostic& error, const std::string& file, const ReleaseFacts& release,
                             const std::string& command) {
  const std::string& name = error.name.leaf;
  const auto leads_into_one = [&](std::string_view folder) { return contains(name, "include/" + std::string(folder)); };
  if (std::ranges::any_of(install::own_folders, leads_into_one)) {
    return {file, fmt::format("It includes '{}', a header of one libtorch, by its path.", name),
            "Name the header from libtorch's include folder, as in <ATen/ATen.h>."};
  }
  if (const install::Shortfall* lack = release.supplies.shortfall_in(install::packages_for(name)))
    return {file, lack->reason, lack->remedy};
  if (clang::is_standard_header(name) && !error.origin.file.empty())
    return {file, "The standard headers that libtorch includes were not found.", clang::get_standard_headers};
  return {file, fmt::format("The header '{}' was not found.", name),
          command.empty() ? "Name its folder, as in --clang-arg=-I<folder>. If the build writes it, build first."
                          : "Install its package, or learn the real flags: " + command};
}

}  // namespace

std::string libtorchs_header_in(const api::Diagnostic& error, const ParsePair& parses, const ReleasePair& releases) {
  const std::string& name = error.name.leaf;
  if (error.kind != api::DiagnosticKind::MissingHeader || error.arose_in_libtorch) return "";
  const auto is_for = [&](std::string_view device) { return contains(name, device); };
  // Only the builds for these devices have their headers.
  if (std::ranges::any_of(std::array{"/hip/", "/xpu/", "/mps/"}, is_for) && !releases.from.headers().contains(name))
    return "";
  if (!install::header_name(name).empty() || is_removed_header(name)) return name;
  // The flags may name a folder within libtorch's.
  for (const std::string& header : releases.from.headers()) {
    if (header.ends_with("/" + name) && parses.old_reading.has_read(header) && !releases.to.headers().contains(header))
      return header;
  }
  return "";
}

std::vector<Unchecked> other_missing_headers(const ParsePair& parses, const ReleasePair& releases) {
  std::vector<Unchecked> all;
  const auto add_those_of = [&](const api::Usage& usage, const ReleaseFacts& release) {
    for (const api::Diagnostic& error : usage.errors) {
      if (error.kind == api::DiagnosticKind::MissingHeader && libtorchs_header_in(error, parses, releases).empty())
        all.push_back(for_missing_header(error, parses.source.flags.file.string(), release,
                                         releases.hints.command_for(parses.source)));
    }
  };
  add_those_of(parses.after, releases.to);
  if (releases.baseline == Baseline::Named) add_those_of(parses.before, releases.from);
  // Without the standard headers, the others that are missing are the system's too.
  const auto of_standard = std::ranges::find(all, clang::get_standard_headers, &Unchecked::remedy);
  return of_standard != all.end() ? std::vector{*of_standard} : all;
}

}  // namespace tora::check

#include "tora/check/history.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tora/support/version.hpp"
#include "tora/support/yaml.hpp"

namespace tora::check {
namespace {

struct HistoryEntry {
  std::string pattern;
  rules::KnownRemoval removal;
};

using History = std::map<std::string, std::vector<HistoryEntry>>;  ///< By section.

History read_history() {
  const TextFile file = resource("config/history.yaml");
  const yaml::Node root = yaml::parse(file);
  History history;
  for (const char* section : {"headers", "names", "conversions"}) {
    const bool is_header = section == std::string_view("headers");
    for (const yaml::Reader& entry : yaml::Reader(file, root).required(section).members()) {
      entry.allow({"name", "removed", "use", "advice"});
      const std::optional<yaml::Reader> name = entry.optional("name");
      const std::optional<yaml::Reader> use = entry.optional("use");
      const std::string remedy = !use        ? entry.required("advice").string()
                                 : is_header ? fmt::format("Include <{}>.", use->string())
                                             : fmt::format("Use {}.", use->string());
      history[section].push_back({entry.key(),
                                  {name ? name->string() : "", is_header, entry.required("removed").string(), remedy,
                                   is_header && use ? use->string() : ""}});
    }
  }
  return history;
}

const History& history() {
  static const History all = read_history();
  return all;
}

bool has_happened(const rules::KnownRemoval& removal, std::string_view version) {
  const std::optional<Version> known = Version::parse(version);
  return !known || version_numbers(split(removal.release, " ").front()) <= known->numbers;
}

std::optional<rules::KnownRemoval> look_up(const char* section, std::string_view key, const std::string& name) {
  for (const auto& [pattern, removal] : history().at(section)) {
    if (pattern.ends_with('*') ? !key.starts_with(without_suffix(pattern, "*")) : key != pattern) continue;
    rules::KnownRemoval found = removal;
    if (found.name.empty()) found.name = name;
    return found;
  }
  return std::nullopt;
}

std::optional<rules::KnownRemoval> removal_of(const api::QualifiedName& name) {
  std::optional<rules::KnownRemoval> found = look_up("names", name.text(), name.text());
  const bool mirrors_aten = name.scope == "torch" || name.scope == "at::Tensor";
  return found || !mirrors_aten ? found : look_up("names", "at::" + name.leaf, name.text());
}

}  // namespace

std::optional<rules::KnownRemoval> removal_behind(const api::Diagnostic& error, std::string_view version) {
  std::optional<rules::KnownRemoval> found;
  if (error.kind == api::DiagnosticKind::MissingHeader) {
    found = look_up("headers", error.name.leaf, error.name.leaf);
  } else if (error.kind == api::DiagnosticKind::UnknownName) {
    found = removal_of(error.name);
  } else if (error.kind == api::DiagnosticKind::NoConversion && error.is_in_libtorchs_macro) {
    found = look_up("conversions",
                    join(error.types, " to ", [](std::string_view type) { return split(type, "::").back(); }), "");
  }
  return found && has_happened(*found, version) ? found : std::nullopt;
}

std::vector<std::string> headers_removed_by(std::string_view version) {
  std::vector<std::string> patterns;
  for (const auto& [pattern, removal] : history().at("headers")) {
    if (has_happened(removal, version)) patterns.push_back(pattern);
  }
  return patterns;
}

bool is_removed_header(std::string_view header) { return look_up("headers", header, "").has_value(); }

}  // namespace tora::check

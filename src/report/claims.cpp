#include "claims.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "stability.hpp"

#include "tora/targets/manifest.hpp"

namespace tora::report {
namespace {

std::optional<check::Claim> claim_among_several(const check::Check& found) {
  return found.releases.size() > 1 ? check::claim_of(found) : std::nullopt;
}

std::string requirement_of(const project::Package& package) {
  return join(package.torch_specifiers, " or ", [](const std::string& specifier) { return "torch" + specifier; });
}

check::Verdict worst_of(const project::Package& package, const check::Check& found) {
  check::Verdict worst = check::Verdict::Holds;
  for (const std::string& release : found.releases) worst = std::max(worst, verdict_of(package, found, release));
  return worst;
}

/// Two wheels of one package are named by their files.
std::string title_of(const project::Package& package, const check::Check& found) {
  const std::string& file = *package.binaries.begin();
  if (std::ranges::count(found.packages, package.name, &project::Package::name) > 1 && contains(file, ".whl/"))
    return Path(split(file, ".whl/").front()).filename().string() + ".whl";
  return std::string(trim(package.name + " " + package.version));
}

std::string package_text(const project::Package& package, const check::Check& found) {
  const check::Verdict worst = worst_of(package, found);
  std::vector<std::string> releases = found.releases;
  std::erase_if(releases, [&](const std::string& release) { return verdict_of(package, found, release) != worst; });
  constexpr auto verbs = std::to_array<std::string_view>({"holds", "is at risk", "is unchecked", "breaks"});
  std::string text = fmt::format("{} {} on {}", title_of(package, found), verbs.at(static_cast<std::size_t>(worst)),
                                 join(releases, ", "));
  const std::vector<std::string> broken = broken_promises_of(package, found);
  const auto is_excluded = [&](const std::string& release) {
    const std::optional<Version> version = found.version_of(release);
    return version && !check::admits(package, *version);
  };
  if (package.torch_specifiers.empty())
    return broken.empty() || package.version.empty()
               ? text
               : text + ". Its Requires-Dist has no torch, so pip installs it with any";
  if (!broken.empty())
    return fmt::format("{}. Its Requires-Dist, {}, promises too much: it admits {}", text, requirement_of(package),
                       join(broken, ", "));
  return std::ranges::all_of(releases, is_excluded)
             ? fmt::format("{}. Its Requires-Dist, {}, does not admit that", text, requirement_of(package))
             : text;
}

}  // namespace

Facts claim_facts(const check::Check& found) {
  Facts facts = stable_facts(found);
  if (const std::optional<check::Claim> claim = claim_among_several(found)) {
    facts.emplace_back("requirement", claim->requirement + (claim->is_at_risk ? ", at risk" : ""));
  } else if (found.releases.size() > 1) {
    facts.emplace_back("requirement", "none, since no final release here is known to work");
  }
  std::vector<project::Package> packages = found.packages;
  std::ranges::stable_sort(packages, std::greater(),
                           [&](const project::Package& package) { return worst_of(package, found); });
  for (const project::Package& package : packages) facts.emplace_back("package", package_text(package, found));
  return facts;
}

Facts build_facts(const check::Check& found) {
  Facts facts;
  for (const auto& [label, build] : found.builds) {
    const std::pair<std::string, std::string> fact("release",
                                                   (label == build.version ? "" : label + ": ") + build.describe());
    if (build.has_origin() && std::ranges::count(facts, fact) == 0) facts.push_back(fact);
  }
  return facts;
}

void add_claims(const check::Check& found, Json& document) {
  const std::optional<check::Claim> claim = claim_among_several(found);
  document["requirement"] = claim ? Json(claim->requirement) : Json();
  document["requirement_at_risk"] = claim && claim->is_at_risk;
  document["builds"] = Json::array();
  for (const auto& [label, build] : found.builds) {
    Json& item = document["builds"].emplace_back(Json{{"label", label}, {"platform", build.platform}});
    item.update(targets::build_json(build));
  }
  document["packages"] = Json::array();
  for (const project::Package& package : found.packages) {
    Json verdicts = Json::array();
    for (const std::string& release : found.releases) verdicts.push_back(name_of(verdict_of(package, found, release)));
    document["packages"].push_back(
        {{"name", package.name},
         {"version", package.version},
         {"binaries", package.binaries},
         {"verdicts", std::move(verdicts)},
         {"requires", package.torch_specifiers.empty() ? Json() : Json(requirement_of(package))},
         {"admits_breaking", broken_promises_of(package, found)}});
  }
}

}  // namespace tora::report

#include <fmt/format.h>

#include <algorithm>

#include "judges.hpp"
#include "names.hpp"
#include "tora/install/install.hpp"

namespace tora::check {
namespace {

bool takes_from_libtorch(const Dependent& part) {
  return !part.linkage.imports.empty() || !part.linkage.exports.empty() ||
         std::ranges::any_of(
             part.outside, [](const std::string& file) { return install::is_own_library(binary::library_name(file)); });
}

/// Whether it may know how libtorch lays out its classes.
bool uses_classes(const Dependent& part) {
  return !part.linkage.exports.empty() || std::ranges::any_of(part.linkage.imports, [](const binary::Import& import) {
    return has_libtorchs_name(import.symbol) && !import.symbol.starts_with("aoti_torch_");
  });
}

}  // namespace

Outcome judge_binary(const DependentBinary& binary, const Upgrade& upgrade) {
  const std::string& file = binary.input.path;
  const api::Build& build = upgrade.to.build.value();
  Outcome outcome;
  for (const binary::UnreadPart& part : binary.unread)
    outcome.unchecked.push_back({part.file, part.reason, part.remedy});
  if (upgrade.to.whole->libraries.empty()) {
    outcome.unchecked.push_back({file, "The release has no libraries to look its imports up in.",
                                 "Name it by its version, or by a folder that has its lib/ too."});
    return outcome;
  }

  const auto fits = [&](const Dependent& part) { return build.runs(part.linkage.platform); };
  const bool has_fitting_part = std::ranges::any_of(binary.parts, fits);
  std::vector<const binary::Linkage*> fitting;
  for (const Dependent& part : binary.parts) {
    const std::string& platform = part.linkage.platform;
    if (fits(part)) {
      fitting.push_back(&part.linkage);
      judge_loading(part, upgrade, outcome);
      if (upgrade.diff != nullptr && uses_classes(part)) judge_layouts(part.linkage, upgrade, outcome);
    } else if (has_fitting_part) {
      outcome.ignored.push_back(
          {file, fmt::format("A release for {} does not load its part for {}.", build.platform, platform)});
    } else if (takes_from_libtorch(part)) {
      outcome.unchecked.push_back({file, fmt::format("It is for {}, and the release for {}.", platform, build.platform),
                                   "Name a release for its platform."});
    }
  }
  if (std::ranges::any_of(binary.parts, takes_from_libtorch)) judge_names(fitting, upgrade, outcome);
  if (!has_fitting_part) return outcome;
  if (!binary.input.unstable_imports.empty())
    outcome.add("libtorch", {rules::LeavesStableAbi{binary.input.unstable_imports}}, {file});
  if (upgrade.diff == nullptr && std::ranges::any_of(binary.parts, uses_classes))
    outcome.add("libtorch", {rules::LayoutsUnknown{}}, {file});
  return outcome;
}

}  // namespace tora::check

#include "tora/check/claims.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tora::check {
namespace {

/// The worst of each final version, since two builds may have the same.
using Verdicts = std::map<Version, Verdict>;

std::string minor_text(std::pair<int, int> minor) { return fmt::format("{}.{}", minor.first, minor.second); }

struct Span {
  Verdicts::const_iterator first;
  Verdicts::const_iterator end;
};

/// A release stands for its minor version, unless another of that one has failed.
std::string specifier_of(const Span& run, const Verdicts& all) {
  const Version& first = run.first->first;
  const Version& last = std::prev(run.end)->first;
  const bool starts_within = run.first != all.begin() && std::prev(run.first)->first.minor() == first.minor();
  const bool ends_within = run.end != all.end() && run.end->first.minor() == last.minor();
  std::string text =
      fmt::format(">={},{}", starts_within ? first.text() : minor_text(first.minor()),
                  ends_within ? "<=" + last.text() : "<" + minor_text({last.minor().first, last.minor().second + 1}));
  for (auto each = run.first; std::next(each) != run.end; ++each) {
    auto [major, minor] = each->first.minor();
    const std::pair<int, int> next = std::next(each)->first.minor();
    constexpr int last_of_first_major = 13;
    for (++minor; major == 1 && major < next.first && minor <= last_of_first_major; ++minor)
      text += fmt::format(",!=1.{}.*", minor);
    for (minor = major < next.first ? 0 : minor; minor < next.second; ++minor)
      text += fmt::format(",!={}.{}.*", next.first, minor);
  }
  return text;
}

}  // namespace

std::optional<Claim> claim_of(const Check& check) {
  Verdicts verdicts;
  for (const std::string& release : check.releases) {
    if (const std::optional<Version> version = check.version_of(release); version && version->is_final())
      verdicts[*version] = std::max(verdicts[*version], check.verdict_on(release));
  }
  const auto passes = [](const auto& each) { return each.second <= Verdict::AtRisk; };
  const std::optional<Version> from = check.version_of(check.from);
  const auto rank_of = [&](const Span& run) {
    return std::pair(from && from->satisfies(specifier_of(run, verdicts)), std::distance(run.first, run.end));
  };
  std::optional<Span> best;
  for (Span run{verdicts.begin(), verdicts.begin()};
       (run.first = std::find_if(run.end, verdicts.cend(), passes)) != verdicts.end();) {
    run.end = std::find_if_not(run.first, verdicts.cend(), passes);
    if (!best || rank_of(run) >= rank_of(*best)) best = run;
  }
  if (!best) return std::nullopt;
  return Claim{"torch" + specifier_of(*best, verdicts),
               std::any_of(best->first, best->end, [](const auto& each) { return each.second == Verdict::AtRisk; })};
}

Verdict verdict_of(const project::Package& package, const Check& check, const std::string& release) {
  // A member of a static library is named as `libops.a(ops.o)`.
  const auto is_its = [&](const auto& place) {
    return package.binaries.contains(place.file) ||
           package.binaries.contains(place.file.substr(0, place.file.rfind('(')));
  };
  Verdict worst = Verdict::Holds;
  for (const Unchecked& part : check.outcome.unchecked) {
    if (part.release == release && is_its(part)) worst = Verdict::Unknown;
  }
  for (const Problem& problem : check.outcome.problems) {
    if (problem.release == release && std::ranges::any_of(problem.uses, is_its))
      worst = std::max(worst, problem.verdict());
  }
  return worst;
}

bool admits(const project::Package& package, const Version& torch) {
  return package.torch_specifiers.empty() ||
         std::ranges::any_of(package.torch_specifiers, std::bind_front(&Version::satisfies, torch));
}

bool is_built_for(const project::Package& package, const std::string& version) {
  const std::optional<Version> torch = Version::parse(version);
  return torch && package.torch_specifiers.size() == 1 && package.torch_specifiers[0].starts_with("==") &&
         Version::parse(package.torch_specifiers[0].substr(2)) == torch;
}

std::vector<std::string> broken_promises_of(const project::Package& package, const Check& check) {
  std::vector<std::string> releases;
  std::ranges::copy_if(check.releases, std::back_inserter(releases), [&](const std::string& release) {
    const std::optional<Version> version = check.version_of(release);
    return version && admits(package, *version) && verdict_of(package, check, release) == Verdict::Breaks;
  });
  return releases;
}

}  // namespace tora::check

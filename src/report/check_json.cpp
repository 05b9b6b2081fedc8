#include "check.hpp"
#include "claims.hpp"
#include "mends.hpp"
#include "stability.hpp"
#include "tora/targets/manifest.hpp"

namespace tora::report {
namespace {

void add_verdicts(const check::Check& found, Json& document) {
  document["releases"] = Json::array();
  for (const std::string& release : found.releases)
    document["releases"].push_back({{"version", release}, {"verdict", name_of(found.verdict_on(release))}});
  add_claims(found, document);
  add_stable_summary(found, document);
}

/// What no verdict covers.
void add_gaps(const check::Check& found, Json& document) {
  for (const char* key : {"unchecked", "ignored", "inactive"}) document[key] = Json::array();
  for (const check::Unchecked& input : found.outcome.unchecked)
    document["unchecked"].push_back(
        {{"file", input.file}, {"reason", input.reason}, {"remedy", input.remedy}, {"release", input.release}});
  for (const project::Ignored& input : found.outcome.ignored)
    document["ignored"].push_back({{"file", input.file}, {"reason", input.reason}});
  for (const api::Branch& branch : found.inactive)
    document["inactive"].push_back(
        {{"file", branch.at.file}, {"line", branch.at.line}, {"condition", branch.condition}});
}

Json problem_json(const check::Problem& problem) {
  Json item{{"release", problem.release}, {"entity", problem.entity}, {"verdict", name_of(problem.verdict())}};
  item.update(targets::finding_json(problem.finding));
  if (problem.finding.cause.empty()) item["cause"] = problem.finding.fact;
  if (!problem.since.empty()) item["since"] = problem.since;
  if (!problem.symbol.empty()) item["symbol"] = problem.symbol;
  for (const api::Site& use : problem.uses)
    item["uses"].push_back({{"file", use.file},
                            {"line", use.line != 0 ? Json(use.line) : Json()},
                            {"column", use.column != 0 ? Json(use.column) : Json()}});
  add_equivalent(problem, item);
  add_mends(problem, item);
  return item;
}

}  // namespace

Json check_summary(const check::Check& found) {
  Json summary = json_object(12);
  add_verdicts(found, summary);
  add_gaps(found, summary);
  add_repair(found, summary);
  summary["limits"] = found.outcome.limits;
  return summary;
}

std::string check_json(const check::Check& found) {
  Json document = json_object(18);
  document["format"] = 1;
  document["from"] = found.from.empty() ? Json() : Json(found.from);
  for (const char* key : {"releases", "inputs", "findings", "unchecked", "ignored", "inactive"})
    document[key] = Json::array();
  add_verdicts(found, document);
  for (const check::Input& input : found.inputs) {
    Json& item = document["inputs"].emplace_back(Json{{"path", input.path}, {"kind", input.kind}});
    if (input.stable_abi)
      item.update({{"stable_abi", *input.stable_abi}, {"unstable_imports", input.unstable_imports}});
  }
  for (const check::Problem& problem : found.outcome.problems) document["findings"].push_back(problem_json(problem));
  add_gaps(found, document);
  const check::Configuration& configuration = found.outcome.configuration;
  document["configuration"] = {
      {"databases", configuration.databases},     {"captured_for", configuration.captured_for},
      {"assumed_flags", configuration.assumed},   {"assumed_cuda_flags", configuration.assumed_for_cuda},
      {"for_real_flags", configuration.to_learn}, {"toolkits", configuration.toolkits}};
  add_repair(found, document);
  document["limits"] = found.outcome.limits;
  document["remarks"] = targets::remarks_json(found.remarks);
  return dump_json(document);
}

}  // namespace tora::report

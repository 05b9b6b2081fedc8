#include "stability.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "tora/binary/symbols.hpp"
#include "tora/targets/stable.hpp"

namespace tora::check {
namespace {

const api::Site& spelling_of(const api::Use& use) { return use.spelled_at.file.empty() ? use.at : use.spelled_at; }

/// Whether the user wrote the name of something of libtorch's here. Only such uses are judged, since a conversion or a
/// constructor comes with a type or a function that is named.
bool is_named(const api::Use& use, const api::Declaration& target) {
  const api::Entity& entity = target.entity;
  const bool is_plain_assignment = entity.name.leaf == "operator=" && !entity.has(api::qualifier::on_rvalue);
  // libtorch declares PyObject too, so that it can do without Python.h.
  const bool is_pythons = entity.name.scope.empty() && entity.name.leaf.starts_with("Py");
  return use.is_written && target.is_libtorchs() && !is_pythons && !is_plain_assignment &&
         entity.kind != api::Entity::Kind::Namespace &&
         (use.kind == api::UseKind::Call || use.kind == api::UseKind::Name || use.kind == api::UseKind::Candidate);
}

/// Whether it is a function of the C shim. The target's release may lack its symbol, though no condition guards it.
bool is_c_function(const api::Entity& entity) {
  return entity.is_callable() && entity.name.scope.empty() && contains(entity.at.file, "aoti_torch/");
}

constexpr std::string_view target_flag = "-DTORCH_TARGET_VERSION=";

/// Reads a value of TORCH_TARGET_VERSION: a hexadecimal number, a TORCH_VERSION_x_y, or the shifts of PyTorch's docs.
std::optional<Version> target_in(const std::string& value) {
  static const RE2 number("(?i)0x0?([0-9a-f])([0-9a-f]{2})[0-9a-f]{12}");
  static const RE2 named(R"(TORCH_VERSION_(\d+)_(\d+))");
  static const RE2 shifted(R"((\d+)[uUlL)\s]*<<\s*56\b.*?(\d+)[uUlL)\s]*<<\s*48\b)");
  int major = 0;
  int minor = 0;
  const bool is_read = RE2::PartialMatch(value, number, RE2::Hex(&major), RE2::Hex(&minor)) ||
                       RE2::PartialMatch(value, named, &major, &minor) ||
                       RE2::PartialMatch(value, shifted, &major, &minor);
  return is_read ? std::optional(Version{{major, minor}}) : std::nullopt;
}

}  // namespace

Source with_target(Source source, const std::optional<Version>& target) {
  std::erase_if(source.flags.macros, [](const std::string& macro) {
    return macro.starts_with("-DTORCH_TARGET_VERSION") || macro.starts_with("-DTORCH_STABLE_ONLY");
  });
  if (target) source.flags.macros.push_back(std::string(target_flag) + targets::stable::target_number(*target));
  return source;
}

bool is_unported(const Pass& pass, const StableAbi& abi) {
  return std::ranges::any_of(pass.inclusions, [&](const api::Inclusion& each) { return !abi.allows(each.header); });
}

void StabilityJudge::judge(const Pass& pass, const api::Usage& usage) {
  for (const api::Inclusion& inclusion : pass.inclusions) {
    if (!m_abi.allows(inclusion.header)) depart(Departure::Kind::Header, inclusion.at, {{{"", inclusion.header}}});
  }
  const bool lacks_a_target = is_unported(pass, m_abi);
  for (const api::Use& use : usage.uses) {
    if (is_named(use, usage.target_of(use))) judge_use(use, usage.target_of(use), lacks_a_target);
  }
  for (Departure& departure : m_outcome.departures) {
    const auto aliased = usage.alias_uses.find({departure.at.file, departure.at.line});
    if (departure.kind != Departure::Kind::Use) continue;
    if (departure.use.at != departure.at) departure.echoes.insert(departure.use.at);
    if (aliased != usage.alias_uses.end()) departure.echoes.insert(aliased->second.begin(), aliased->second.end());
  }
  for (const api::Site& place : usage.python_bindings) depart(Departure::Kind::Binding, place);
  if (!usage.python_bindings.empty() || (lacks_a_target && !m_abi.allows("pybind11/pybind11.h"))) {
    for (const api::Site& place : usage.python_modules) depart(Departure::Kind::Binding, place);
  }
  for (const api::Literal& literal : usage.literals) {
    if (literal.role == api::Literal::Role::LookUp) judge_look_up(literal);
  }
}

void StabilityJudge::judge_use(const api::Use& use, const api::Declaration& target, bool is_unported) {
  const api::Entity& entity = target.entity;
  if (!m_abi.allows(entity.at.file)) return depart(Departure::Kind::Use, spelling_of(use), target, use);
  if (is_unported && !entity.has(api::qualifier::member) && entity.kind != api::Entity::Kind::Macro)
    depart(Departure::Kind::Spelling, spelling_of(use), target, use);
  // Without a target, a parse takes the newest of a function's definitions.
  if (use.kind != api::UseKind::Candidate)
    judge_stable_use(
        spelling_of(use), entity,
        is_unported ? m_abi.since(entity.name.leaf).value_or(StableAbi::earliest()) : m_abi.since(entity.at));
}

void StabilityJudge::judge_stable_use(const api::Site& place, const api::Entity& entity, const Version& since) {
  const std::string name = entity.name.text();
  const std::string target = m_target.version().text();
  m_outcome.oldest_abi = std::max(m_outcome.oldest_abi, since);
  if (since > m_target.version()) {
    m_outcome.add(name, {rules::StableLater{name, since.text(), target}}, place);
  } else if (is_c_function(entity) && !m_target.oldest_beside(m_abi).since(entity.name.leaf)) {
    m_outcome.add(name, {rules::StableLater{name, "", target}}, place);
  }
}

void StabilityJudge::judge_look_up(const api::Literal& literal) {
  const std::string name(without_prefix(literal.text, "aten::"));
  if (m_abi.operators().contains(name) && !m_target.oldest_beside(m_abi).operators().contains(name))
    m_outcome.add(name, {rules::StableLater{literal.text, "", m_target.version().text()}}, literal.at);
}

void StabilityJudge::judge_targets(const Pass& pass, const Source& built) {
  std::map<api::Site, std::string> values = pass.targets;
  for (const std::string& macro : built.flags.macros) {
    if (macro.starts_with(target_flag)) values[{built.flags.file.string()}] = macro.substr(target_flag.size());
  }
  const Version& wanted = m_target.version();
  const std::string flag = std::string(target_flag) + targets::stable::target_number(wanted);
  if (values.empty())
    m_outcome.limits.insert(
        fmt::format("The verdict is for a build with {}, or against {} itself", flag, wanted.text()));
  for (const auto& [place, value] : values) {
    const std::optional<Version> target = target_in(value);
    if (!target) {
      m_outcome.unchecked.push_back(
          {place.file, fmt::format("Tora cannot read its TORCH_TARGET_VERSION, {}.", value), "Write it as in " + flag});
    } else if (*target > wanted) {
      m_outcome.add("TORCH_TARGET_VERSION", {rules::StableLater{"The build", target->text(), wanted.text()}}, place)
          .finding.remedy = "Build it with " + flag;
    }
  }
}

void StabilityJudge::judge_declarations(const api::Usage& usage, const ReleaseFacts& release) {
  NameSet symbols;
  for (const auto& [place, symbol] : usage.own_imports) {
    if (const std::optional<Version> since = m_abi.since(symbol)) {
      judge_stable_use(place, {.name = {"", symbol}}, *since);
    } else {
      symbols.insert(symbol);
    }
  }
  const std::map<std::string, std::string> exporters =
      symbols.empty() ? decltype(exporters)() : release.exporters_of(symbols);
  for (const auto& [place, symbol] : usage.own_imports) {
    const std::string name = binary::demangle(symbol).text;
    if (exporters.contains(symbol))
      m_outcome.add(name,
                    {rules::UnstableUse{
                        .name = name, .kind = "function", .advice = "Your own declaration of it leads to libtorch's."}},
                    place);
  }
}

void StabilityJudge::explain_errors(const api::Usage& targeted, const api::Usage& untargeted) {
  const auto is_on_line_of = [](const api::Use& use, const api::Site& place) {
    return place.file == use.at.file && use.at.line <= place.line && place.line <= use.end_line;
  };
  for (const api::Use& use : untargeted.uses) {
    const api::Declaration& target = untargeted.target_of(use);
    if (!is_named(use, target) || !m_abi.allows(target.entity.at.file) || use.kind == api::UseKind::Candidate) continue;
    const Version since = m_abi.since(target.entity.at);
    const auto is_its_error = [&](const api::Diagnostic& error) { return is_on_line_of(use, error.at); };
    if (since <= m_target.version() || std::ranges::none_of(targeted.errors, is_its_error)) continue;
    std::erase_if(m_outcome.problems, [&](const Problem& problem) {
      return !problem.finding.change.is<rules::StableLater>() && is_on_line_of(use, problem.uses.front());
    });
    judge_stable_use(spelling_of(use), target.entity, since);
  }
}

void StabilityJudge::depart(Departure::Kind kind, api::Site place, api::Declaration target, api::Use use) {
  m_outcome.departures.push_back({kind, std::move(place), &m_abi, std::move(use), std::move(target)});
}

}  // namespace tora::check

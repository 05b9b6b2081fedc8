#include "tora/rules/finding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "tora/support/text.hpp"

namespace tora::rules {
namespace {

/// A finding before it is known which command it is for.
struct Judgement {
  const Rule* rule;
  const Change* change;
  Impact impact;
  Severity in_an_audit;
  Callers breaks;
  Audiences broken_bindings;
};

bool is_about_types(const Rule& rule) { return (rule.may_break & caller::binary) != 0; }

/// Whether `earlier` accounts for `later`.
bool explains(const Judgement& earlier, const Judgement& later) {
  const Change& effect = *later.change;
  if (const auto* binding = std::get_if<BindingBroken>(&effect.what))
    return !earlier.change->is<BindingBroken>() && (earlier.rule->touches & binding->depends_on) != 0;
  if (effect.is<EntryPointChanged>() || effect.is<ExportLost>())
    return ((earlier.rule->breaks | earlier.rule->may_break) & caller::binary) != 0;
  if (!effect.in_cpp || earlier.change->in_cpp) return false;
  if (effect.is<ArgumentsMoved>()) return earlier.rule == later.rule;
  return earlier.change->argument == effect.argument &&
         (earlier.rule == later.rule || (is_about_types(*earlier.rule) && is_about_types(*later.rule)));
}

/// Merges what `effect` breaks into the judgement that explains it.
void absorb(Judgement& cause, const Judgement& effect) {
  cause.breaks |= effect.breaks;
  cause.in_an_audit = std::max(cause.in_an_audit, effect.in_an_audit);
  const auto* binding = std::get_if<BindingBroken>(&effect.change->what);
  if (binding == nullptr) return;
  cause.broken_bindings.push_back(binding->audience);
  for (const auto& [argument, note] : binding->notes) {
    if (argument == cause.change->argument) cause.impact.message += " " + note;
  }
}

Judgement judgement_of(const Rule& rule, const Change& change, Impact impact) {
  if (impact.cause.empty()) impact.cause = to_string(change.cause);
  const Severity severity = impact.in_an_audit.value_or(rule.severity);
  if (const auto* binding = std::get_if<BindingBroken>(&change.what))
    return {&rule, &change, std::move(impact), severity, caller::nobody, {binding->audience}};
  const Callers breaks = impact.breaks | (change.in_cpp ? caller::nobody : rule.breaks);
  return {&rule, &change, std::move(impact), severity, breaks};
}

void add(std::vector<Judgement>& judgements, Judgement added) {
  bool explained = false;
  for (Judgement& earlier : judgements) {
    if (!explains(earlier, added)) continue;
    absorb(earlier, added);
    explained = true;
    if (added.change->in_cpp) break;  // A C++ change mirrors one of the schema. Others can have several causes.
  }
  if (!explained) judgements.push_back(std::move(added));
}

std::vector<Judgement> judge_all(const Changes& changes) {
  std::vector<Judgement> judgements;
  for (const Change& change : changes) {
    for (const Rule& rule : all_rules()) {
      for (const Judge judge : rule.judges) {
        if (std::optional<Impact> impact = judge(change))
          add(judgements, judgement_of(rule, change, std::move(*impact)));
      }
    }
  }
  return judgements;
}

Finding finding_of(Judgement& judgement, Severity severity, Audiences breaks) {
  Impact& impact = judgement.impact;
  return {judgement.rule,
          *judgement.change,
          severity,
          impact.message + impact.guess,
          impact.message,
          impact.message,
          impact.remedy.empty() ? std::string(judgement.rule->remedy) : std::move(impact.remedy),
          std::move(impact.cause),
          std::move(breaks),
          std::nullopt,
          false,
          std::move(impact.rewrite)};
}

/// A gist with its subject and release: "In 2.14.1, qr is gone." or "qr in 2.14.1: There is one more argument."
std::string stated(const std::string& gist, std::string_view subject, std::string_view release) {
  std::string text = gist;
  if (gist.starts_with("It ")) text.replace(0, 2, subject);
  if (gist.starts_with("Its ")) text.replace(0, 3, fmt::format("{}'s", subject));
  if (release.empty()) return text;
  return text != gist ? fmt::format("In {}, {}", release, text) : fmt::format("{} in {}: {}", subject, release, text);
}

}  // namespace

std::string to_string(const Form& form) {
  if (const auto* entry = std::get_if<schema::Entry>(&form)) return entry->text;
  if (const auto* entity = std::get_if<api::Entity>(&form)) return to_string(*entity);
  const auto* prototype = std::get_if<Prototype>(&form);
  if (prototype == nullptr) return std::get<std::string>(form);
  if (prototype->result.empty()) return prototype->name;
  return prototype->name + " " + prototype->result + "(" + join(prototype->parameters, ", ") + ")";
}

Changes described(Changes changes, const Form& before, const Form& after, const api::Location& at) {
  for (Change& change : changes) {
    change.before = before;
    change.after = after;
    change.at = at;
  }
  return changes;
}

std::string_view name_of(Severity severity) {
  return std::to_array<std::string_view>({"note", "warning", "error"}).at(static_cast<std::size_t>(severity));
}

Audiences audiences_of(Callers callers, const Audiences& of_targets) {
  Audiences names;
  if ((callers & caller::schema) != 0) names.emplace_back("schema");
  if ((callers & caller::source) != 0) names.emplace_back("source");
  if ((callers & caller::binary) != 0) names.emplace_back("binary");
  if ((callers & caller::bindings) != 0) names.insert(names.end(), of_targets.begin(), of_targets.end());
  return names;
}

Findings judge_for_audit(const Changes& changes) {
  Findings findings;
  for (Judgement& judgement : judge_all(changes)) findings.push_back(finding_of(judgement, judgement.in_an_audit, {}));
  return findings;
}

Findings judge_for_diff(const Changes& changes, const Audiences& of_targets) {
  Findings findings;
  for (Judgement& judgement : judge_all(changes)) {
    Audiences broken = of_targets;
    if ((judgement.breaks & caller::bindings) == 0)
      std::erase_if(broken,
                    [&](std::string_view name) { return std::ranges::count(judgement.broken_bindings, name) == 0; });
    broken = audiences_of(judgement.breaks | caller::bindings, broken);
    const Severity severity = broken.empty() ? std::min(judgement.rule->severity, Severity::Warning) : Severity::Error;
    findings.push_back(finding_of(judgement, severity, std::move(broken)));
  }
  return findings;
}

Finding about(Finding finding, std::string_view subject, std::string_view release) {
  if (!finding.message.starts_with(finding.fact)) return finding;
  std::string fact = stated(finding.gist, subject, release);
  finding.message.replace(0, finding.fact.size(), fact);
  finding.fact = std::move(fact);
  return finding;
}

Findings about(Findings findings, std::string_view subject, std::string_view release) {
  for (Finding& finding : findings) finding = about(std::move(finding), subject, release);
  return findings;
}

std::string message_without_label(const Finding& finding) {
  const bool has_a_label = finding.fact.ends_with(": " + finding.gist) && finding.message.starts_with(finding.fact);
  return has_a_label ? finding.message.substr(finding.fact.size() - finding.gist.size()) : finding.message;
}

Finding with_effect(Finding finding, Effect effect) {
  const bool is_harmless = finding.rule->severity == Severity::Note && finding.rule->may_break == caller::nobody;
  finding.severity = effect == Effect::Fails ? Severity::Error : is_harmless ? Severity::Note : Severity::Warning;
  finding.breaks.clear();
  return finding;
}

Finding seen_going_back(Finding finding, const std::string& entity, const std::string& newer) {
  const Change& change = finding.change;
  const auto* name = std::get_if<NameLost>(&change.what);
  const auto* header = std::get_if<HeaderRemoved>(&change.what);
  if ((name != nullptr && name->how == NameLost::How::Removed) || (header != nullptr && header->moved_to.empty()) ||
      change.is<OperatorRemoved>() || change.is<EntityRemoved>() || change.is<OperatorMentioned>()) {
    return with_effect(judge_for_audit({{NotYetAdded{name != nullptr ? name->name : entity, newer}}}).at(0),
                       finding.severity == Severity::Error ? Effect::Fails : Effect::Runs);
  }
  using Kind = Cause::Kind;
  constexpr std::array removals{Kind::TypeDropped, Kind::OperatorRemoved, Kind::EntityRemoved, Kind::HeaderRemoved};
  if (std::ranges::count(removals, change.cause.kind) != 0)
    finding.cause = to_string(Cause{Kind::AddedLater, change.cause.name});
  return finding;
}

Finding with_successor(Finding finding, const std::string& name) {
  const bool has_advice = finding.change.is<KnownRemoval>() || finding.change.is<ParametersChanged>();
  if (finding.severity == Severity::Error && !has_advice && !name.empty()) finding.remedy = "Use " + name + ".";
  return finding;
}

bool is_a_risk(const Finding& finding) {
  return finding.severity == Severity::Warning && !finding.change.is<Deprecated>();
}

bool any_breaks(const Findings& findings, std::string_view audience) {
  return std::ranges::any_of(findings, [&](const Finding& finding) { return finding.breaks_for(audience); });
}

bool has_error(const Findings& findings) {
  return std::ranges::find(findings, Severity::Error, &Finding::severity) != findings.end();
}

}  // namespace tora::rules

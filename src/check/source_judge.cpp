#include <fmt/format.h>

#include <algorithm>

#include "tora/check/sources.hpp"
#include "tora/install/install.hpp"

namespace tora::check {
namespace {

/// The operator that a function of ATen calls, by its base name.
std::string_view base_called_by(std::string_view entity) {
  for (const std::string_view scope : {"at::Tensor::", "at::", "torch::"}) entity = without_prefix(entity, scope);
  for (const std::string_view ending : {"_outf", "_out", "_symint"}) entity = without_suffix(entity, ending);
  return entity;
}

/// The names that a message of clang's has in quotes. That of a member comes with its scope first.
std::vector<std::string> names_in(const std::string& message) {
  std::vector<std::string> quoted;
  const std::vector<std::string_view> pieces = split(message, "'");
  for (std::size_t i = 1; i < pieces.size(); i += 2) quoted.emplace_back(pieces[i]);
  if (quoted.size() > 1 && message.starts_with("no ") && contains(message, " named '"))
    return {quoted[1] + "::" + quoted[0], quoted[0]};
  return quoted;
}

const rules::Finding* finding_for_source(const drift::ApiChange& change) {
  const auto found = std::ranges::find_if(change.findings, [](const rules::Finding& finding) {
    return finding.breaks_for("source") && !finding.change.is<rules::ArgumentsMoved>() &&
           finding.rule->id != "default-changed";
  });
  return found == change.findings.end() ? nullptr : &*found;
}

const api::Entity* overload_in(const api::Corpus& corpus, const api::Use& use) {
  for (const api::Entity* entity : corpus.look_up(api::QualifiedName::of(use.entity)).entities) {
    if (parameters_of(*entity) == use.parameters) return entity;
  }
  return nullptr;
}

std::string text_of(const api::CompileError& error) {
  return error.at.line == 0
             ? error.message
             : fmt::format("{}:{}: {}", Path(error.at.file).filename().string(), error.at.line, error.message);
}

/// Why a parse says nothing about libtorch: a header from elsewhere is missing, or clang did not get to the file.
std::optional<std::string> obstacle_in(const api::Usage& usage) {
  for (const api::CompileError& error : usage.errors) {
    if (error.at.file.empty()) return error.message;
    const std::string header = error.missing_header();
    if (header.empty() || !install::header_name(header).empty()) continue;
    const bool is_cudas = header.starts_with("cu") || header.starts_with("crt/") || header.starts_with("nv");
    return text_of(error) + (is_cudas ? ". Set CUDA_HOME to a toolkit that has it."
                                      : ". Name its folder with -I, as in --clang-arg=-I<folder>.");
  }
  return std::nullopt;
}

}  // namespace

SourceJudge::SourceJudge(const Upgrade& upgrade) : m_upgrade(upgrade) {
  for (const drift::ApiChange& change : upgrade.diff->api.value().changes) {
    if (change.change == drift::OperatorChange::Kind::Added || change.kind == "symbol") continue;
    const api::QualifiedName name = api::QualifiedName::of(change.name);
    m_by_name.emplace(change.name, &change);
    m_by_leaf.emplace(name.leaf, &change);
    if (change.findings.at(0).change.is<rules::Renumbered>()) m_renumbered.try_emplace(name.scope, &change);
  }
  for (const drift::OperatorChange& change : upgrade.diff->changes) {
    for (const rules::Finding& finding : change.findings) {
      if (finding.change.is<rules::KernelsLost>()) m_kernels.emplace(schema::base_name(change.name), &finding);
    }
  }
  for (const drift::Known& known : upgrade.to.operators) {
    if (known.warning) m_warnings.emplace(schema::base_name(known.entry.name), *known.warning);
  }
}

std::vector<const drift::ApiChange*> SourceJudge::changes_of(const api::Use& use) const {
  std::vector<const drift::ApiChange*> changes;
  for (auto [next, end] = m_by_name.equal_range(use.entity); next != end; ++next) {
    const auto* was = std::get_if<api::Entity>(&next->second->before);
    const bool is_generic =
        was != nullptr && (was->has(api::qualifier::generic) ||
                           std::ranges::any_of(was->parameters, &api::Type::is_dependent, &api::Parameter::type));
    if (was != nullptr && (is_generic || parameters_of(*was) == use.parameters)) changes.push_back(next->second);
  }
  return changes;
}

std::optional<SourceJudge::Explanation> SourceJudge::explain(const api::CompileError& error,
                                                             const std::vector<const api::Use*>& nearby) const {
  const std::vector<std::string> names = names_in(error.message);
  const auto is_named = [&](const std::string& entity) {
    return std::ranges::count(names, api::QualifiedName::of(entity).leaf) != 0;
  };
  // What the old line used, and the message names; then what the message alone names; then the rest of the line.
  std::optional<Explanation> on_the_line;
  std::pair<bool, bool> best;
  for (const api::Use* use : nearby) {
    for (const drift::ApiChange* change : changes_of(*use)) {
      const rules::Finding* finding = finding_for_source(*change);
      if (finding == nullptr) continue;
      // That a class changed within explains less than the change of a function that is called.
      const bool is_direct = change->kind != "class" || change->change == drift::OperatorChange::Kind::Removed;
      if (is_direct && is_named(use->entity)) return Explanation(change, finding);
      const std::pair rank(is_direct, use->at.column <= error.at.column);
      if (!on_the_line || rank >= best) std::tie(on_the_line, best) = std::pair(Explanation(change, finding), rank);
    }
  }
  for (const std::string& name : names) {
    for (auto [next, end] = m_by_name.equal_range(name); next != end; ++next) {
      const drift::ApiChange& change = *next->second;
      if (on_the_line && change.change != drift::OperatorChange::Kind::Removed) continue;
      if (const rules::Finding* finding = finding_for_source(change)) return Explanation(&change, finding);
      if (error.message.starts_with("no ") && change.findings.back().change.is<rules::Deprecated>())
        return Explanation(&change, &change.findings.back());
    }
  }
  if (on_the_line || names.empty() || !(error.message.starts_with("no ") || contains(error.message, "undeclared")))
    return on_the_line;
  // Within a template, the old line's call was not resolved.
  for (auto [next, end] = m_by_leaf.equal_range(names.back()); next != end; ++next) {
    const rules::Finding* finding = finding_for_source(*next->second);
    if (finding != nullptr && !next->second->is_internal) return Explanation(next->second, finding);
  }
  return std::nullopt;
}

void SourceJudge::judge_errors(const api::Usage& before, const api::Usage& after, Outcome& outcome) const {
  using Line = std::pair<std::string, std::size_t>;
  std::map<Line, std::vector<const api::Use*>> uses;
  for (const api::Use& use : before.uses) uses[{use.at.file, use.at.line}].push_back(&use);
  std::set<Line> reported;
  std::vector<const api::CompileError*> unexplained;
  for (const api::CompileError& error : after.errors) {
    const std::optional<Explanation> explanation = explain(error, uses[{error.at.file, error.at.line}]);
    if (!explanation) {
      unexplained.push_back(&error);
      continue;
    }
    const auto& [change, finding] = *explanation;
    reported.emplace(error.at.file, error.at.line);
    if (!finding->change.is<rules::Deprecated>()) {
      outcome.add(change->name, *finding, error.at, true);
      continue;
    }
    // The user's own flags leave it out.
    outcome
        .add(change->name,
             {.what = rules::DoesNotCompile{error.message}, .before = change->before, .at = finding->change.at},
             error.at)
        .finding.cause = change->name + ": " + finding->message;
  }
  // Further errors on a line follow from its first.
  for (const api::CompileError* error : unexplained) {
    if (!reported.emplace(error->at.file, error->at.line).second) continue;
    const std::vector<std::string> names = names_in(error->message);
    outcome.add(names.empty() ? "libtorch" : replace_all(names.front(), "*", ""),
                {rules::DoesNotCompile{error->message}}, error->at);
  }
}

void SourceJudge::judge_old_use(const api::Use& use, Outcome& outcome) const {
  if (const auto renumbered = m_renumbered.find(use.entity); use.as_number && renumbered != m_renumbered.end())
    outcome.add(use.entity, renumbered->second->findings.front(), use.at, false);
  if (const auto kernel = m_kernels.find(base_called_by(use.entity));
      kernel != m_kernels.end() && !use.parameters.empty())
    outcome.add(use.entity, *kernel->second, use.at, false);
  for (const drift::ApiChange* change : changes_of(use)) {
    const std::vector<api::Parameter>& parameters =
        std::get<api::Entity>(change->after.index() == change->before.index() ? change->after : change->before)
            .parameters;
    for (const rules::Finding& finding : change->findings) {
      const auto position = static_cast<std::size_t>(
          std::ranges::find(parameters, finding.change.argument, &api::Parameter::name) - parameters.begin());
      const bool relies_on_default =
          finding.rule->id == "default-changed" && use.arguments && *use.arguments <= position;
      if (relies_on_default || finding.change.is<rules::ArgumentsMoved>())
        outcome.add(use.entity, finding, use.at, false);
      // It compiles, and does not link.
      if (finding.change.is<rules::ExportLost>() && finding.breaks_for("source"))
        outcome.add(use.entity, finding, use.at, true);
    }
  }
}

void SourceJudge::judge_new_use(const api::Use& use, const api::Use* earlier, Outcome& outcome) const {
  if (use.deprecation) {
    outcome.add(use.entity, {rules::Deprecated{*use.deprecation}}, use.at);
  } else if (const auto warning = m_warnings.find(base_called_by(use.entity));
             warning != m_warnings.end() && !use.parameters.empty()) {
    outcome.add(use.entity, {rules::Deprecated{warning->second}}, use.at);
  }
  if (earlier == nullptr || use.parameters.empty() || earlier->parameters == use.parameters) return;
  // A function that was only given other parameters is the same function.
  const api::Corpus& before = *m_upgrade.from->whole->corpus;
  const api::Corpus& after = *m_upgrade.to.whole->corpus;
  if (overload_in(after, *earlier) == nullptr && overload_in(before, use) == nullptr) return;
  const api::Entity* is = overload_in(after, use);
  const auto values_of = [](const std::string& parameters) {
    return replace_all(replace_all(replace_all(parameters, "const ", ""), " const", ""), "&", "");
  };
  if (values_of(earlier->parameters) == values_of(use.parameters)) return;  // It only copies less.
  outcome.add(use.entity,
              {.what = rules::OverloadChanged{},
               .before = earlier->entity + earlier->parameters,
               .after = use.entity + use.parameters,
               .at = is != nullptr ? is->at : api::Location()},
              use.at);
}

void SourceJudge::judge(const Compilation& compilation, const api::Usage& before, const api::Usage& after,
                        Outcome& outcome) const {
  const std::string file = compilation.file.string();
  std::optional<std::string> obstacle = obstacle_in(before);
  if (!obstacle && !before.errors.empty())
    obstacle = fmt::format("It does not compile on {}: {}", m_upgrade.from->label, text_of(before.errors.front()));
  if (!obstacle) obstacle = obstacle_in(after);
  if (obstacle) return outcome.unchecked.push_back({file, *obstacle});

  const std::optional<int> needed = m_upgrade.to.build->cxx_standard;
  if (needed > compilation.standard && (!before.uses.empty() || !after.uses.empty()))
    outcome.add("libtorch", {rules::StandardRefused{compilation.standard, *needed}}, {file, 1});
  judge_errors(before, after, outcome);
  std::map<std::pair<api::Site, std::string>, const api::Use*> earlier;
  std::set<std::pair<api::Site, std::string>> repeated;
  for (const api::Use& use : before.uses) {
    judge_old_use(use, outcome);
    const std::pair key(use.at, api::QualifiedName::of(use.entity).leaf);
    // One place has several calls where it is a macro's.
    if (const auto [first, added] = earlier.try_emplace(key, &use);
        !added && first->second->parameters != use.parameters)
      repeated.insert(key);
  }
  for (const api::Use& use : after.uses) {
    const std::pair key(use.at, api::QualifiedName::of(use.entity).leaf);
    const auto found = earlier.find(key);
    // On a line with an error, the callee is only clang's guess.
    const bool is_sure = std::ranges::none_of(after.errors, [&](const api::CompileError& error) {
      return error.at.line == use.at.line && error.at.file == use.at.file;
    });
    judge_new_use(use, found != earlier.end() && is_sure && !repeated.contains(key) ? found->second : nullptr, outcome);
  }
}

}  // namespace tora::check

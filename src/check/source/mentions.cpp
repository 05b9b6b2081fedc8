// What an edit needs to know of a parse: where a name is written, and what would show the edit to be wrong.
#include <algorithm>

#include "comparison.hpp"

namespace tora::check {
namespace {

using api::DiagnosticKind;

Mention mention_at(Mention::Kind kind, const api::Site& use, const api::Site& spelled_at, const ParsePair& parses) {
  const auto has_included = [before = clang::Reading{.files = parses.old_reading.files},
                             after = clang::Reading{.files = parses.new_reading.files}](std::string_view header) {
    return before.has_read(header) && after.has_read(header);
  };
  return {
      .kind = kind, .use = use, .spelled_at = spelled_at.line != 0 ? spelled_at : use, .has_included = has_included};
}

/// Adds the name, and each that it may be an alias of: torch:: has all of at::, and at:: all of c10::.
void add_with_origins(std::string name, std::vector<std::string>& names) {
  names.push_back(name);
  if (name.starts_with("torch::")) names.push_back(name.replace(0, name.find(':'), "at"));
  if (name.starts_with("at::")) names.push_back(name.replace(0, name.find(':'), "c10"));
}

Mention mention_of(const api::Use& use, const api::Usage& usage, Mention::Kind kind, const ParsePair& parses) {
  Mention mention = mention_at(kind, use.at, use.spelled_at, parses);
  mention.names = {usage.target_of(use).entity.name.text()};
  mention.object_bytes = use.object_bytes;
  return mention;
}

/// The calls whose results are given to this use of a macro of libtorch's, and have one of `types`.
std::vector<Mention> operands_of(const api::Site& macro, const std::vector<std::string>& types,
                                 const ParsePair& parses) {
  std::vector<Mention> mentions;
  // An instance of a template that has an error has no uses.
  for (const api::Usage* usage : {&parses.after, &parses.before}) {
    for (const api::Use& use : usage->uses) {
      if (use.operand_of == macro && use.is_spelled &&
          std::ranges::count(types, to_short_string(usage->target_of(use).entity.result.decayed())) != 0)
        mentions.emplace_back(mention_of(use, *usage, Mention::Kind::Operand, parses)).use = macro;
    }
  }
  return mentions;
}

/// The functions on the line of an error that a call does not fit.
std::vector<Mention> callees_at(const api::Diagnostic& error, const ParsePair& parses) {
  std::vector<Mention> mentions;
  for (const api::Use& use : uses_at(parses.after, {error.at.file, error.at.line})) {
    if (use.kind != api::UseKind::Call && use.is_spelled && parses.after.target_of(use).entity.is_callable())
      mentions.emplace_back(mention_of(use, parses.after, Mention::Kind::Name, parses)).use = error.at;
  }
  return mentions;
}

std::map<api::Site, std::set<std::size_t>> calls_by_line(const api::Usage& usage) {
  std::map<api::Site, std::set<std::size_t>> calls;
  for (const api::Use& use : usage.uses) {
    const api::Declaration& target = usage.target_of(use);
    if (use.kind == api::UseKind::Call && use.is_spelled)
      calls[{use.at.file, use.at.line}].insert(
          std::hash<std::string>()(target.entity.name.text() + target.signature + target.entity.at.text()));
  }
  return calls;
}

}  // namespace

const api::Use* deprecated_use_of(const api::Diagnostic& warning, const ParsePair& parses) {
  if (warning.kind != DiagnosticKind::Deprecated) return nullptr;
  for (const api::Use& use : uses_at(parses.after, warning.at)) {
    if (use.kind != api::UseKind::Candidate && parses.after.target_of(use).entity.name == warning.name) return &use;
  }
  return nullptr;
}

std::vector<Mention> mentions_of(const api::Use& use, const ParsePair& parses) {
  if (use.is_spelled) return {mention_of(use, parses.after, Mention::Kind::Name, parses)};
  return operands_of(use.at, use.arguments, parses);
}

std::vector<Mention> mentions_of(const api::Diagnostic& error, const ParsePair& parses, const ReleasePair& releases) {
  if (!error.origin.file.empty()) return {};
  if (const api::Use* use = deprecated_use_of(error, parses)) {
    std::vector<Mention> mentions = mentions_of(*use, parses);
    for (Mention& mention : mentions) mention.use = error.at;
    return mentions;
  }
  if (error.is_in_libtorchs_macro) return operands_of(error.at, error.types, parses);
  if (error.kind == DiagnosticKind::ArgumentCount || error.kind == DiagnosticKind::NoMatchingCall)
    return callees_at(error, parses);
  Mention mention = mention_at(Mention::Kind::Name, error.at, error.spelled_at, parses);
  mention.object_bytes = error.object_bytes;
  if (error.kind == DiagnosticKind::MissingHeader) {
    mention.kind = Mention::Kind::Header;
    mention.names = {libtorchs_header_in(error, parses, releases)};
  } else if (const api::Entity* lost = lost_entity(error, parses)) {
    // The error may be at the name of its namespace.
    mention.names = {lost->name.text(), lost->name.scope};
  }
  if (error.kind == DiagnosticKind::UnknownName) add_with_origins(error.name.text(), mention.names);
  return {mention};
}

Evidence evidence_of(const ParsePair& parses, const ReleasePair& releases) {
  const auto files = std::make_shared<const NameSet>(parses.pass.all_own_files());
  Evidence evidence;
  const auto add = [&](const api::Usage& usage, const std::string& release) {
    evidence.own_functions[release] = usage.own_functions;
    for (const auto* errors : {&usage.errors, &usage.postponed}) {
      for (const api::Diagnostic& error : *errors) {
        const bool is_of_a_name = error.kind == DiagnosticKind::UnknownName;
        evidence.errors.push_back(
            {release, error.at, error.spelled_at, (is_of_a_name ? "" : error.id) + error.name.leaf,
             error.text.empty() ? "'" + error.name.leaf + "' is not declared" : error.text, files});
      }
    }
  };
  add(parses.after, releases.to.label());
  if (releases.baseline == Baseline::Named && &releases.from != &releases.to) {
    add(parses.old_with_bodies != nullptr ? *parses.old_with_bodies : parses.before, releases.from.label());
    if (parses.old_with_bodies != nullptr) evidence.old_calls = calls_by_line(*parses.old_with_bodies);
  }
  if (!other_missing_headers(parses, releases).empty()) evidence.unparsed = *files;
  for (const api::Usage* usage : {&parses.before, &parses.after}) {
    evidence.add({.meanings = usage->meanings});
    for (const api::Use& use : usage->uses) {
      if (use.kind == api::UseKind::Call && use.spelled_at.line != 0 && use.operand_of.line == 0)
        evidence.plain_calls.insert(use.spelled_at);
    }
  }
  return evidence;
}

}  // namespace tora::check

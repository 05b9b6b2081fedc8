// From a finding and the place where the user wrote its subject, to edits: by a recipe, or else by the finding's rule.
#include "mends.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "directives.hpp"
#include "patterns.hpp"

namespace tora::fix {
namespace {

using check::Mend;
using check::Mention;

class Mender {
 public:
  Mender(const check::Evidence& evidence, const Means& means, const Draft& draft)
      : m_evidence(evidence), m_means(means), m_draft(draft) {}

  void add_mend(const Mention& mention, check::Problem& problem) {
    const SourceText& source = m_draft.text_of(mention.spelled_at.file);
    Mend mend = mention.kind == Mention::Kind::Header ? mend_of_header(mention, problem.finding.rewrite, source)
                                                      : mend_of_name(mention, problem.finding, source);
    if (mend.edits.empty() && mend.includes.empty()) return;
    mend.diff = line_changes(source.text(), mend.all_edits());
    mend.withheld = objection_to(mention, mend, source.file());
    problem.mends.push_back(std::move(mend));
  }

 private:
  Mend mend_of_header(const Mention& mention, const rules::Rewrite& rewrite, const SourceText& source) const {
    std::optional<std::string> successor = m_means.recipes.successor_of(mention.names.front());
    if (!successor && rewrite.drops_header) successor = rewrite.header;
    if (successor && mention.has_included(*successor)) successor = "";
    const std::optional<Edit> edit =
        successor ? replace_include(source.offset_of(mention.spelled_at), *successor, source) : std::nullopt;
    return edit ? Mend{.use = mention.use, .edits = {*edit}, .header = edit->text, .is_of_a_header = true} : Mend();
  }

  /// A recipe that fits also gives the finding its advice. If none fits, the advice says why the user's own did not.
  Mend mend_of_name(const Mention& mention, rules::Finding& finding, const SourceText& source) const {
    const rules::Rewrite& rewrite = finding.rewrite;
    // A name that is only out of reach needs no other.
    if (rewrite.name.empty() && !rewrite.header.empty())
      return with_include({mention.use}, {.header = rewrite.header}, mention, source);
    for (const Recipe& recipe : m_means.recipes.all()) {
      Mend mend = mend_by(recipe, mention, source);
      if (mend.edits.empty()) continue;
      finding = with_successor(std::move(finding), name_written_by(recipe));
      return mend;
    }
    explain_misfit(mention, source, finding.remedy);
    if (rewrite.name.empty() || mention.names.empty()) return {};
    return mend_by({.name = mention.names.front(), .text = rewrite.name, .header = rewrite.header}, mention, source);
  }

  /// Adds a sentence on the recipe of the user's that came nearest to fitting, if they have one for this name.
  void explain_misfit(const Mention& mention, const SourceText& source, std::string& remedy) const {
    std::optional<Misfit> nearest;
    std::string name;
    for (const Recipe& recipe : m_means.recipes.all()) {
      if (!recipe.is_the_users) continue;
      const std::optional<Misfit> misfit = rewriting_at(mention, recipe, source).misfit;
      if (misfit > nearest) std::tie(nearest, name) = std::tie(misfit, recipe.name);
    }
    if (!nearest) return;
    const std::string sentence = fmt::format("Your recipe for {} does not apply: {}.", name, reason_for(*nearest));
    if (!contains(remedy, sentence)) remedy += (remedy.empty() ? "" : " ") + sentence;
  }

  static Mend mend_by(const Recipe& recipe, const Mention& mention, const SourceText& source) {
    Mend mend{mention.use, rewriting_at(mention, recipe, source).edits};
    if (mend.edits.empty()) return mend;
    if (!recipe.is_the_users) mend.callee = api::QualifiedName::of(name_written_by(recipe)).leaf;
    return with_include(std::move(mend), recipe, mention, source);
  }

  static Mend with_include(Mend mend, const Recipe& recipe, const Mention& mention, const SourceText& source) {
    const std::string& header = recipe.header;
    const Delimiters delimiters = recipe.is_the_users ? Delimiters::Quotes : Delimiters::Angles;
    if (header.empty() || mention.has_included(header)) return mend;
    if (std::optional<Edit> include = include_for(header, delimiters, source.offset_of(mention.spelled_at), source))
      mend.includes = {std::move(*include)};
    mend.header = header;
    return mend;
  }

  /// Whether the spelling means something else in another expansion of its macro or instance of its template.
  bool varies(const Mention& mention) const {
    const auto is_another = [&](const std::string& name) {
      return name.empty() || std::ranges::count(mention.names, name) == 0;
    };
    const auto meanings = m_evidence.meanings.find(mention.spelled_at);
    return (meanings != m_evidence.meanings.end() &&
            (meanings->second.size() > 1 || std::ranges::any_of(meanings->second, is_another))) ||
           (mention.kind == Mention::Kind::Operand && m_evidence.plain_calls.contains(mention.spelled_at));
  }

  /// It has neither edits nor a misfit if the recipe is for something else.
  static Rewriting rewriting_at(const Mention& mention, const Recipe& recipe, const SourceText& source) {
    if (recipe.is_for_operand != (mention.kind == Mention::Kind::Operand)) return {};
    const std::size_t offset = source.offset_of(mention.spelled_at);
    for (const std::string& name : mention.names) {
      const std::optional<std::size_t> token = recipe.name.starts_with(name) ? source.token_at(offset) : std::nullopt;
      if (!token || source.word(*token) != api::QualifiedName::of(name).leaf) continue;
      // The mention may be of the namespace that the recipe's name is in.
      NameInText written{*token};
      std::string whole = name;
      for (; whole != recipe.name && source.word(written.leaf + 1) == "::"; written.leaf += 2)
        whole.append("::").append(source.word(written.leaf + 2));
      if (mention.object_bytes != 0) written.object = source.token_at(offset - mention.object_bytes);
      if (whole == recipe.name) return rewrite_by(recipe, written, source);
    }
    return {};
  }

  std::string objection_to(const Mention& mention, const Mend& mend, const std::string& file) {
    const auto [known, added] = m_reasons.try_emplace(file);
    if (added) known->second = m_means.own_files.reason_to_leave(file);
    if (!known->second.empty()) return known->second;
    if (m_evidence.unparsed.contains(file))
      return "A source that has this line is unchecked, so nothing proves the edit. Follow the remedy for that source "
             "first.";
    return !mend.edits.empty() && varies(mention) ? "It is not right for every use of this macro or template." : "";
  }

  const check::Evidence& m_evidence;
  const Means& m_means;
  const Draft& m_draft;
  std::map<std::string, std::string> m_reasons;  ///< To leave each file alone.
};

}  // namespace

check::Check with_mends(check::Check found, const Means& means, const Draft& draft) {
  Mender mender(found.outcome.evidence, means, draft);
  for (check::Problem& problem : found.outcome.problems) {
    for (const Mention& mention : std::exchange(problem.mentions, {})) mender.add_mend(mention, problem);
  }
  return found;
}

check::Check with_mends(check::Check found, const Means& means) {
  Originals originals;
  return with_mends(std::move(found), means, Draft(originals));
}

}  // namespace tora::fix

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
    const std::size_t offset = source.offset_of(mention.spelled_at);
    Mend mend{mention.use};
    if (mention.kind == Mention::Kind::Header) {
      mend_header(mention, problem.finding.rewrite, source, mend);
    } else if (const std::string header = mend_name(mention, problem.finding, source, mend);
               !header.empty() && !mention.has_included(header)) {
      if (std::optional<Edit> include = include_for(header, offset, source)) mend.includes = {std::move(*include)};
    }
    if (mend.edits.empty() && mend.includes.empty()) return;
    mend.diff = line_changes(source.text(), mend.all_edits());
    mend.withheld = objection_to(mention, mend, source.file());
    problem.mends.push_back(std::move(mend));
  }

 private:
  void mend_header(const Mention& mention, const rules::Rewrite& rewrite, const SourceText& source, Mend& mend) const {
    std::optional<std::string> successor = m_means.recipes.successor_of(mention.names.front());
    if (!successor && rewrite.drops_header) successor = rewrite.header;
    if (!successor) return;
    if (std::optional<Edit> edit = replace_include(source.offset_of(mention.spelled_at), *successor, source))
      mend.edits = {std::move(*edit)};
  }

  /// Returns the header that the code then needs, if any.
  std::string mend_name(const Mention& mention, rules::Finding& finding, const SourceText& source, Mend& mend) const {
    const rules::Rewrite& rewrite = finding.rewrite;
    // A name that is only out of reach needs no other.
    if (rewrite.name.empty() && !rewrite.header.empty()) return rewrite.header;
    for (const Recipe& recipe : m_means.recipes.all()) {
      mend.edits = edits_at(mention, recipe, source);
      if (mend.edits.empty()) continue;
      if (finding.severity == rules::Severity::Error && !finding.change.is<rules::KnownRemoval>())
        finding.remedy = fmt::format("Use {}.", name_written_by(recipe));
      return recipe.header;
    }
    if (!rewrite.name.empty() && !mention.names.empty())
      mend.edits = edits_at(mention, {.name = mention.names.front(), .text = rewrite.name}, source);
    return mend.edits.empty() ? "" : rewrite.header;
  }

  static std::vector<Edit> edits_at(const Mention& mention, const Recipe& recipe, const SourceText& source) {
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
      if (whole == recipe.name) return edits_by(recipe, written, source);
    }
    return {};
  }

  std::string objection_to(const Mention& mention, const Mend& mend, const std::string& file) {
    const auto [known, added] = m_reasons.try_emplace(file);
    if (added) known->second = m_means.own_files.reason_to_leave(file);
    if (!known->second.empty()) return known->second;
    if (m_evidence.unparsed.contains(file))
      return "A source that has this line is unchecked, so nothing proves the edit.";
    const bool varies = m_evidence.own_names.contains(mention.spelled_at) ||
                        (mention.kind == Mention::Kind::Operand && m_evidence.plain_calls.contains(mention.spelled_at));
    return varies && !mend.edits.empty() ? "It is not right for every use of this macro or template." : "";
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

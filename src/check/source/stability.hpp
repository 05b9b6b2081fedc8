#pragma once

#include "survey.hpp"

// The part of a check of source that `--stable` adds.
namespace tora::check {

/// The source as it is compiled for this target, or for none.
Source with_target(Source source, const std::optional<Version>& target);

/// Whether it includes a header that refuses a target. A parse under one would then show nothing but that refusal.
bool is_unported(const Pass& pass, const StableAbi& abi);

/// Judges one pass on one release.
class StabilityJudge {
 public:
  StabilityJudge(StableTarget& target, const StableAbi& abi, Outcome& outcome)
      : m_target(target), m_abi(abi), m_outcome(outcome) {}

  /// `usage` is from a parse without a target if the pass is unported, and else from one under the target.
  void judge(const Pass& pass, const api::Usage& usage);

  /// Reports a build that sets a later target, under which PyTorch's inline functions call later ones. `built` is the
  /// source with the user's own flags.
  void judge_targets(const Pass& pass, const Source& built);

  /// For the functions of libtorch's that the file declares itself.
  void judge_declarations(const api::Usage& usage, const ReleaseFacts& release);

  /// Finds what the target hides in a parse without one, and puts that in place of the errors that it causes.
  void explain_errors(const api::Usage& targeted, const api::Usage& untargeted);

 private:
  void judge_use(const api::Use& use, const api::Declaration& target, bool is_unported);
  void judge_stable_use(const api::Site& place, const api::Entity& entity, const Version& since);
  void judge_look_up(const api::Literal& literal);
  void depart(Departure::Kind kind, api::Site place, api::Declaration target = {}, api::Use use = {});

  StableTarget& m_target;
  const StableAbi& m_abi;
  Outcome& m_outcome;
};

}  // namespace tora::check

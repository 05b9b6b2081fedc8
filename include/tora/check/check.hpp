#pragma once

#include "tora/api/usage.hpp"
#include "tora/drift/diff.hpp"

// What an upgrade does to the user's own files.
namespace tora::check {

/// From best to worst.
enum class Verdict : std::uint8_t { Holds, AtRisk, Unknown, Breaks };
std::string_view name_of(Verdict verdict);

/// A finding on one release, with the places that it concerns.
struct Problem {
  std::string release;
  std::string entity;  ///< What a waiver names.
  rules::Finding finding;
  std::vector<api::Site> uses;
  std::string symbol;  ///< Of a binary.
  std::string since;   ///< The first of the releases checked that has it.

  Verdict verdict() const;
};

struct Unchecked {
  std::string file;
  std::string reason;
  std::string release;
};

struct Outcome {
  std::vector<Problem> problems;
  std::vector<Unchecked> unchecked;

  /// The finding with the severity that it has here: an error if it `breaks`. Returns the problem, for its other parts.
  Problem& add(std::string entity, rules::Finding finding, api::Site use, bool breaks);

  /// The same for a change that is still to be judged, and whose rule says whether it breaks.
  Problem& add(std::string entity, const rules::Change& change, api::Site use);

  /// Takes over what was found on a release. Problems that differ only in their places become one.
  void merge(const std::string& release, Outcome other);
};

/// One release, and how it differs from the one that the input works with today.
struct Upgrade {
  const drift::Side* from;  ///< Null if that is not known. Then there is no diff.
  const drift::Side& to;
  const drift::Diff* diff;
};

struct Input {
  std::string path;
  std::string_view kind;           ///< `source`, `binary`, `list` or `graph`
  std::optional<bool> stable_abi;  ///< Of a binary.
  std::vector<std::string> unstable_imports;
};

struct Check {
  std::string from;                   ///< Empty if it is not known.
  std::vector<std::string> releases;  ///< As they were given.
  std::vector<Input> inputs;
  Outcome outcome;
  std::vector<rules::Remark> remarks;  ///< On the waivers.
  bool fails_unchecked = true;

  Verdict verdict_on(const std::string& release) const;
};

/// Gives each problem its `since`, and puts the gravest first.
Check in_order(Check check);

rules::Subjects subjects_of(const Check& check);

/// With its findings waived or failing, and the remarks on the waivers.
Check through(const rules::Gate& gate, Check check);

}  // namespace tora::check

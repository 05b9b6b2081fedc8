#pragma once

#include "tora/api/outline.hpp"
#include "tora/check/mends.hpp"
#include "tora/check/stable.hpp"
#include "tora/drift/diff.hpp"
#include "tora/project/project.hpp"
#include "tora/support/version.hpp"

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
  std::string symbol;   ///< Of a binary.
  std::string since;    ///< The first of the releases checked that has it.
  bool is_old = false;  ///< The old release has it too, so there is no `since`.
  std::vector<Mention> mentions;
  std::vector<Mend> mends;

  Verdict verdict() const;

  /// Puts a sentence in place of the rule's, in each form that a report may show.
  void restate(const std::string& sentence) { finding.message = finding.fact = finding.gist = sentence; }
};

struct Unchecked {
  std::string file;
  std::string reason;
  std::string remedy;
  std::string release;

  auto operator<=>(const Unchecked&) const = default;
};

/// How source was parsed. A verdict is for that alone.
struct Configuration {
  NameSet databases;  ///< Those that gave flags.
  NameSet assumed;    ///< The flags that Tora made up for C and C++.
  NameSet assumed_for_cuda;
  NameSet captured_for;  ///< The versions of torch that `capture` showed to the scripts.
  NameSet to_learn;      ///< Commands that write the real flags into a database.
  NameSet toolkits;      ///< "CUDA 13.2 on 2.16.0"
};

/// The branches of the user's files by their places. One is taken if any parse took it.
class Branches {
 public:
  void add(const api::Branch& branch);
  void add(const Branches& others);

  /// Those that every parse skipped, in order.
  std::vector<api::Branch> inactive() const;
  bool is_taken(const api::Site& place) const;

 private:
  std::map<api::Site, api::Branch> m_all;
};

/// What became of one input on one release. Each part of it is checked, unless it is unchecked or ignored.
struct Outcome {
  std::vector<Problem> problems;
  std::vector<Unchecked> unchecked;
  std::vector<project::Ignored> ignored;
  NameSet limits;  ///< What a release cannot show, in sentences.
  Configuration configuration;
  Branches branches;
  Evidence evidence;
  std::vector<Departure> departures;  ///< From the stable ABI. No release holds until `fix` has made problems of them.
  Version oldest_abi = StableAbi::earliest();  ///< The first that has all the stable things that are used.

  // These return the problem, for its other parts.
  Problem& add(std::string entity, rules::Finding finding, api::Site use, rules::Effect effect);
  Problem& add(std::string entity, const rules::Change& change, api::Site use, rules::Effect effect);

  /// For a change whose rule says whether the file fails.
  Problem& add(std::string entity, const rules::Change& change, api::Site use);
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
  bool imports_libtorch = false;
  NameSet judged_on;  ///< The releases for which it has an outcome.
};

struct Check {
  std::string from;                   ///< Empty if it is not known.
  std::vector<std::string> releases;  ///< As they were given.
  std::vector<Input> inputs;
  Outcome outcome;                     ///< Those of all inputs on all releases.
  std::vector<rules::Remark> remarks;  ///< On the waivers.
  bool fails_unchecked = true;
  std::vector<api::Branch> inactive;                       ///< `in_order` takes them from the outcome.
  std::vector<std::pair<std::string, api::Build>> builds;  ///< By label. The old release's is first, if it is known.
  std::vector<project::Package> packages;
  std::optional<Repair> repair;
  std::optional<Version> stable;  ///< The ABI of `--stable`.

  /// Nothing if the release has none that can be read.
  std::optional<Version> version_of(const std::string& release) const;

  /// `input` is null for what concerns none of them, such as a file that is not even read.
  void record(const std::string& release, Input* input, Outcome more);

  /// It is `Holds` only if every input has an outcome on the release.
  Verdict verdict_on(const std::string& release) const;
};

/// Joins the problems that differ only in their places, gives each its `since`, and puts the gravest first. Files are
/// named from the current folder if they are under it.
Check in_order(Check check);

rules::Subjects subjects_of(const Check& check);

/// The check with each finding marked as waived or as failing the run, and with the remarks on the waivers.
Check through(const rules::Gate& gate, Check check);

}  // namespace tora::check

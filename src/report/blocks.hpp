#pragma once

#include "model.hpp"

// What a check has to say, in the blocks that a reader takes one at a time. Each has one cause, and all its places.
namespace tora::report {

/// What a block is about, in the order of a report.
enum class Standing : std::uint8_t {
  Breaks,
  Unportable,  ///< It is outside the stable ABI, and needs a person.
  Portable,    ///< It is outside the stable ABI, and `--fix` can port it.
  Unchecked,
  AtRisk,
  Inactive,
  Fixed,
  Warning,
  Note,
  Waived,
  Limit,
  Ignored,
};

/// The lines that one edit changes.
struct Proposal {
  std::set<LineChange> diff;
  std::string withheld;  ///< As in `check::Mend`.
};

struct Place {
  Use use;
  std::vector<std::string> releases;  ///< Empty if it is the same on all.
  std::vector<std::string> notes;     ///< What holds for this place, and not for its whole block.
  std::vector<Proposal> proposals;

  /// Whether a diff removes the user's line, so that it needs no quoting beside that.
  bool is_in_a_diff() const;
};

struct Block {
  Standing standing = Standing::Note;
  std::string title;
  std::string_view rule;
  std::vector<const check::Problem*> problems;  ///< Those that it tells of, the gravest first.
  std::vector<const check::Problem*> names;     ///< The first of them for each name that shares the cause.
  std::vector<std::string> releases;            ///< Those that have it.
  /// For each release of the check a verdict, `deprecated`, `waived`, `skipped`, `other` where another block has the
  /// name, or `absent` where this one says nothing. Empty if it has no bearing on a verdict.
  std::vector<std::string_view> states;
  std::vector<std::string> details;
  const rules::Change* change = nullptr;  ///< If it has one name, and that has a form before or after.
  std::vector<std::string> advice;
  std::vector<Place> places;

  std::string extent() const;  ///< "3 places in 2 files". Empty without places.
};

/// The blocks of one standing.
struct Chapter {
  Standing standing = Standing::Note;
  std::string_view key;  ///< "at-risk"
  std::string_view heading;
  std::string_view lead;  ///< What holds for all of them, in sentences.
  std::vector<Block> blocks;

  /// Of places, where a block without any counts as one.
  std::size_t count() const;
};

// These point into `found`.

/// Those of the findings alone, the gravest and the most used first.
std::vector<Block> finding_blocks(const check::Check& found, const Project& project);

/// One for each reason, with the files that it concerns.
std::vector<Block> unchecked_blocks(const check::Check& found);

/// All blocks. No chapter is empty.
std::vector<Chapter> chapters_of(const check::Check& found, const Project& project);

/// If it has more characters, it is cut and ends in "...".
std::string cut_to(std::size_t longest, const std::string& text);

/// With the user's line. A very long one is cut.
Use use_at(const api::Site& site, const Project& project);

/// With the problem's entity in front, unless that says nothing more.
std::string titled(const check::Problem& problem, const std::string& text);

}  // namespace tora::report

#pragma once

#include "tora/drift/diff.hpp"

// One name, followed through some releases.
namespace tora::drift {

struct Subject {
  enum class Kind : std::uint8_t {
    Operator,
    Binding,  ///< Of a target: a C wrapper, or a node by its ID.
    Declaration,
    Header,
    Symbol,  ///< Mangled, or as a linker spells it out.
  };

  Kind kind = Kind::Operator;
  std::string name;
  std::string platform;  ///< That of the loader or the linker that printed it, if it shows and is not Linux.

  bool needs_api() const { return kind != Kind::Operator && kind != Kind::Binding; }
};

/// What a user means, by its looks. It may be a whole line from a compiler, a linker or a loader. Throws for an error
/// line that names nothing.
Subject subject_of(std::string_view text);

/// `c10::ArrayRef::size` for `c10::ArrayRef<long>::size() const`.
std::string bare_name(std::string_view text);

struct Trace {
  struct Step {
    std::string release;
    std::vector<std::string> forms;  ///< What it is there. None if it is absent.
    rules::Findings findings;        ///< What happened to it since the release before.
    std::string successor;           ///< Of a symbol or a binding that is absent.
    std::string remark;
  };

  std::string title;
  std::vector<Step> steps;
};

/// A side needs only its symbols for a symbol. What happened to that shows between two sides that have their whole API.
Trace trace(Subject subject, const std::vector<Side>& sides);

}  // namespace tora::drift

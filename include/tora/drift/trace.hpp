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
    Symbol,
  };

  Kind kind = Kind::Operator;
  std::string name;

  bool needs_api() const { return kind != Kind::Operator && kind != Kind::Binding; }
};

/// What a user means, by its looks. It may be a whole line from a compiler, a linker or a loader.
Subject subject_of(std::string_view text);

struct Trace {
  struct Step {
    std::string release;
    std::vector<std::string> forms;  ///< What it is there. None if it is absent.
    rules::Findings findings;        ///< What happened to it since the release before.
    std::string successor;           ///< Of a symbol or a binding that is absent.
  };

  std::string title;
  std::vector<Step> steps;
};

Trace trace(const Subject& subject, const std::vector<Side>& sides);

}  // namespace tora::drift

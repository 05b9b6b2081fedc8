#pragma once

#include "../renderer.hpp"
#include "plan.hpp"
#include "tora/targets/manifest.hpp"

// The C files, which the Rust target writes too.
namespace tora::targets::c {

struct Emitted {
  const Wrapper* wrapper;
  const schema::Schema* schema;
  const verify::Operation* operation = nullptr;  ///< Null for a method that is no operator.
};

/// The part of a plan that a job asks for. It points into both.
struct Chosen {
  Choice choice;
  std::vector<Emitted> wrappers;
  ManifestExtras extras;
};

Chosen choose_wrappers(const Plan& plan, const Job& job);

/// All the values that a template can have of each.
std::vector<Context> wrapper_contexts(const Chosen& chosen, const Job& job);

/// Without the manifests.
Output emit_wrappers(const Chosen& chosen, const Job& job);

}  // namespace tora::targets::c

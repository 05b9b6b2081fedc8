#pragma once

#include <array>
#include <optional>

#include "tora/api/release.hpp"
#include "tora/rules/finding.hpp"
#include "tora/schema/source.hpp"

namespace tora::verify {

enum class Status : std::uint8_t { Verified, Drifted, Mismatch, Missing, Invalid, Unverified };

inline constexpr std::array all_statuses{Status::Verified, Status::Drifted, Status::Mismatch,
                                         Status::Missing,  Status::Invalid, Status::Unverified};
std::string_view name_of(Status status);

/// What the headers say about one schema. `declaration` is set exactly when code may be emitted for it.
struct Verdict {
  Status status = Status::Missing;
  std::optional<api::Entity> declaration;
  rules::Findings findings;

  /// A `Tensor` method that does the same, where the function is declared only in all of ATen/Functions.h. Calling
  /// it spares generated code that header.
  std::optional<api::Entity> shortcut;
};

Verdict verify(const schema::Operator& op, const api::Release& release);

/// The verdict on an operator that the headers lack. They have no place to point to, so `at` is its entry.
Verdict missing(const schema::Operator& op, const api::Release& release, schema::Loss loss = {}, api::Location at = {});

/// The verdict of `--no-verify-headers`: the declaration is the one that the schema implies.
Verdict trust(const schema::Operator& op);

/// The overload that differs least from `expected`, or null if there is none of that name.
const api::Entity* nearest_declaration(const api::Entity& expected, const api::Index& index);

/// The same, if it has the expected signature.
const api::Entity* find_declaration(const api::Entity& expected, const api::Index& index);

/// An overload that a call with exactly `chosen`'s arguments would fit as well, or null.
const api::Entity* rival_of(const api::Entity& chosen, const api::Index& index);

}  // namespace tora::verify

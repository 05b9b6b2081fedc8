#pragma once

#include "tora/api/release.hpp"
#include "tora/schema/schema.hpp"
#include "tora/verify/finding.hpp"

namespace tora::verify {

/// How `after` differs from `before`, by PyTorch's own rules for schemas.
Findings compare_schemas(const schema::Schema& before, const schema::Schema& after);

/// How `after` differs from `before` in C++. A finding is an error if the two are not the same signature, and breaks
/// `audience::source` if a call written for `before` would not compile or would mean something else.
/// A default that only one of them has is no difference here: ATen leaves them off its schema-order functions.
Findings compare_signatures(const api::Entity& before, const api::Entity& after);

/// Adds the C++ findings that the schema's findings do not already explain, so that one cause is reported once.
void merge_findings(Findings& of_schema, Findings of_cpp);

}  // namespace tora::verify

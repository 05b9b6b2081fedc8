#pragma once

#include "model.hpp"
#include "tora/check/claims.hpp"
#include "tora/support/json.hpp"

// The part of a check's report that is about releases and packages, and not about lines.
namespace tora::report {

/// The requirement to write, and how each package fares.
Facts claim_facts(const check::Check& found);

/// The whole version and the commit of each build that tells them.
Facts build_facts(const check::Check& found);

void add_claims(const check::Check& found, Json& document);

}  // namespace tora::report

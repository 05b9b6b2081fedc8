#pragma once

#include "model.hpp"
#include "tora/support/json.hpp"

// The part of a check's report that `--stable` adds.
namespace tora::report {

/// How far the code is from the target, the oldest version that it could have, and what blocks it.
Facts stable_facts(const check::Check& found);

/// Whether the code leaves the stable ABI there, as opposed to failing without `--stable` too.
bool is_about_the_abi(const check::Problem& problem);

/// Whether `--fix` can port it, so that it needs no advice.
bool is_left_to_the_port(const check::Problem& problem);

/// Of such a problem: "at::Tensor -> torch::stable::Tensor, since 2.9".
std::string port_of(const check::Problem& problem);

/// One block for all that `--fix` can port, with a line for each name.
std::string portable_text(const check::Check& found, const Style& style);

void add_stable_summary(const check::Check& found, Json& document);
void add_equivalent(const check::Problem& problem, Json& finding);

}  // namespace tora::report

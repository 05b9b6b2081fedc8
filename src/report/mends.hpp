#pragma once

#include "model.hpp"
#include "tora/support/json.hpp"

// The edits in the report of a check.
namespace tora::report {

/// The edits of one cause, as small diffs. One that several uses call for stands once.
std::string mends_text(const std::vector<const check::Problem*>& problems, std::size_t most, const Style& style);

/// What `--fix` has written.
std::string repair_text(const check::Check& found, const Style& style);

/// The line that counts the edits, if there are any or they were asked for.
Facts mend_facts(const check::Check& found);

void add_mends(const check::Problem& problem, Json& finding);
void add_repair(const check::Check& found, Json& document);

}  // namespace tora::report

#pragma once

#include <span>

#include "model.hpp"
#include "tora/support/json.hpp"

// The edits in the report of a check.
namespace tora::report {

/// A line of the user's without its indentation.
std::string shown_line(std::string_view line);

/// Those for the uses on the line of `use`. `mends` are in the order of their uses.
std::span<const check::Mend> mends_on_line(const std::vector<check::Mend>& mends, const api::Site& use);

/// "- old\n+ new\n"
std::string diff_lines(const LineChange& change);

/// The edits of some mends as small diffs without colour. Each that is withheld has its reason.
std::string mends_text(std::span<const check::Mend> mends);

/// The edits of one cause, as small diffs. One that several uses call for stands once.
std::string mends_text(const std::vector<const check::Problem*>& problems, std::size_t most, const Style& style);

/// What `--fix` has written.
std::string repair_text(const check::Check& found, const Style& style);

/// The line that counts the edits, if there are any or they were asked for.
Facts mend_facts(const check::Check& found);

void add_mends(const check::Problem& problem, Json& finding);
void add_repair(const check::Check& found, Json& document);

}  // namespace tora::report

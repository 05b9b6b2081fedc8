#pragma once

#include "blocks.hpp"
#include "tora/support/json.hpp"

// The formats of a check's report.
namespace tora::report {

// What several of them say. check.cpp has these.

std::string check_title(const check::Check& found);

/// A waiver keeps a run from failing, but does not make anything hold: "breaks (waived)".
std::string verdict_text(const check::Check& found, const std::string& release);

/// What was covered, and with which releases and flags.
Facts setting_facts(const check::Check& found);

/// Those, with a line for each condition that hid code and for each limit.
Facts closing_facts(const check::Check& found, const Style& style);

// Each is defined in the file of its name.
std::string check_text(const check::Check& found, const Style& style, const Project& project);
std::string check_json(const check::Check& found);
std::string check_markdown(const check::Check& found, const Project& project);
std::string check_html(const check::Check& found, const Project& project);

/// A row for each name and its places, by which SARIF and JUnit follow a finding from run to run.
Model check_model(const check::Check& found, const Project& project);

/// The keys of the JSON report that have the verdicts, and what those do not cover.
Json check_summary(const check::Check& found);

// Beside the rows of `check_model`, these have the chapters that are no findings.
std::string to_junit(const Model& model, const std::vector<Chapter>& chapters);
std::string to_sarif(const Model& model, const Project& project, const std::vector<Chapter>& chapters, Json summary);

}  // namespace tora::report

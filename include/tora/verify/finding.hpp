#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "tora/verify/rules.hpp"

namespace tora::verify {

/// Something to know about one operation. The run goes on.
struct Finding {
  Finding(Rule broken, std::string text, std::string about = "")
      : rule(broken),
        severity(info(broken).severity),
        message(std::move(text)),
        argument(std::move(about)),
        remedy(info(broken).remedy) {}

  Rule rule;
  Severity severity;
  std::string message;
  std::string argument;  ///< The one that differs, or `the_results`.
  std::string remedy;
  std::string old_form;  ///< In an audit, what the schema implies.
  std::string new_form;  ///< In an audit, what the headers have.
  std::string file;
  std::size_t line = 0;
  std::string cause;  ///< Shared by findings that a reader should take as one.
  Audiences breaks = audience::nobody;
  std::optional<std::string> waiver;  ///< The reason of the waiver that covers it.
  bool fails = false;                 ///< Whether it makes the command exit 1.

  /// The cause, unless the message already says it.
  std::string further_cause() const { return cause == message ? "" : cause; }
  std::string location() const { return line == 0 ? file : file + ":" + std::to_string(line); }
};

using Findings = std::vector<Finding>;

inline constexpr const char* the_results = "(results)";

inline bool has_error(const Findings& findings) {
  return std::ranges::find(findings, Severity::Error, &Finding::severity) != findings.end();
}

}  // namespace tora::verify

#include "../helpers.hpp"
#include "tora/drift/gate.hpp"

using namespace tora;

TEST_CASE("a waiver covers exactly its operation and rule") {
  verify::Finding removed(verify::Rule::OperatorRemoved, "It is gone.");
  verify::Finding other = removed;
  verify::Finding moved(verify::Rule::ArgumentMoved, "");
  const std::vector<drift::Subject> subjects{{"qr", &removed}, {"qr.Q", &other}, {"qr", &moved}};
  const auto waivers = drift::parse_waivers(
      test::file_of("version: 1\nwaivers:\n- {operation: qr, rule: operator-removed, reason: We use linalg_qr}\n"));
  CHECK(drift::apply_waivers(waivers, subjects, std::chrono::year(2030) / 1 / 1).empty());
  CHECK(drift::mark_failures(subjects, {verify::Severity::Error}));
  CHECK((removed.waiver == "We use linalg_qr" && !removed.fails && other.fails && moved.fails));
  CHECK_FALSE(drift::mark_failures(subjects, {}));
}

TEST_CASE("a baseline is appended to what the user wrote") {
  verify::Finding removed(verify::Rule::OperatorRemoved, "It is gone.");
  verify::Finding added(verify::Rule::OperatorAdded, "It is new.");
  const std::string mine =
      "version: 1\r\nwaivers:\r\n- operation: a # mine\r\n  rule: operator-removed\r\n  reason: Mine\r\n";
  CHECK(drift::with_baseline(test::file_of(mine), {{"a", &removed}, {"b", &removed}, {"c", &added}}).text ==
        mine + "- operation: b\r\n  rule: operator-removed\r\n  reason: Baseline. It is gone.\r\n");
}

TEST_CASE("a bad waiver is an error with its place") {
  const auto error = [](const std::string& fields) {
    return test::error_of([&] { drift::parse_waivers(test::file_of("version: 1\nwaivers:\n- {" + fields + "}\n")); });
  };
  CHECK_HAS(error("operation: a, rule: operator-remove, reason: r"), "did you mean 'operator-removed'?");
  CHECK_HAS(error("operation: a, rule: deprecated"), "f.yaml:3:3: error: waivers[0]: the field 'reason' is missing");
  CHECK_HAS(error("operation: a, rule: deprecated, reason: r, expires: 2030-02-30"), "is not a date");
  CHECK_HAS(error("operation: a, rule: deprecated, reason: r, expires: 01/02/2030"), "year-month-day");
  CHECK_HAS(error("operation: 'a*', rule: deprecated, reason: r"), "no pattern");
}

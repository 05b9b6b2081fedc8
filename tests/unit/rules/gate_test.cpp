#include "tora/rules/gate.hpp"
#include "../helpers.hpp"

using namespace tora;

namespace {

rules::Finding finding_for(const rules::Change& change) { return rules::judge_for_diff({change}, {}).at(0); }

}  // namespace

TEST_CASE("a waiver covers exactly its operation and rule") {
  const rules::Finding removed = finding_for({rules::OperatorRemoved{}});
  const rules::Finding moved = finding_for({rules::ArgumentsMoved{}});
  const auto waivers = rules::parse_waivers(
      test::file_of("version: 1\nwaivers:\n- {operation: qr, rule: operator-removed, reason: We use linalg_qr}\n"));
  const rules::Gate gate({"breaking"}, waivers, std::chrono::year(2030) / 1 / 1);
  CHECK(gate.remarks({{"qr", &removed}, {"qr.Q", &removed}, {"qr", &moved}}).empty());
  const rules::Finding waived = gate.pass("qr", removed);
  const rules::Finding other = gate.pass("qr.Q", removed);
  CHECK(rules::any_fails({{"qr", &waived}, {"qr.Q", &other}}));
  CHECK((waived.waiver == "We use linalg_qr" && !waived.fails && other.fails && gate.pass("qr", moved).fails));
  CHECK_FALSE(rules::Gate({"never"}, waivers, {}).pass("qr", moved).fails);
}

TEST_CASE("a waiver holds on its last day, and no longer") {
  const rules::Finding removed = finding_for({rules::OperatorRemoved{}});
  const auto waivers = rules::parse_waivers(
      test::file_of("version: 1\nwaivers: [{operation: qr, rule: operator-removed, reason: r, expires: 2030-06-15}]"));
  const rules::Gate last_day({"any"}, waivers, std::chrono::year(2030) / 6 / 15);
  CHECK((!last_day.pass("qr", removed).fails && last_day.remarks({{"qr", &removed}}).empty()));
  const rules::Gate next_day({"any"}, waivers, std::chrono::year(2030) / 6 / 16);
  CHECK((next_day.pass("qr", removed).fails &&
         next_day.remarks({{"qr", &removed}}).at(0).finding.rule->id == "waiver-expired"));
}

TEST_CASE("a baseline is appended to what the user wrote") {
  const rules::Finding removed = finding_for({rules::OperatorRemoved{}});
  const rules::Finding added = finding_for({rules::OperatorAdded{}});
  const std::string mine =
      "version: 1\r\nwaivers:\r\n- operation: a # mine\r\n  rule: operator-removed\r\n  reason: Mine\r\n";
  CHECK(rules::with_baseline(test::file_of(mine), {{"a", &removed}, {"b", &removed}, {"c", &added}}).text ==
        mine + "- operation: b\r\n  rule: operator-removed\r\n  reason: Baseline. It is gone.\r\n");
}

TEST_CASE("a baseline keeps the comments in an empty list of waivers") {
  const rules::Finding removed = finding_for({rules::OperatorRemoved{}});
  for (const std::string list : {"[\n  # mine\n]", "# mine\n  []", "[# mine\n]", "\n  # mine\n  ~"}) {
    const TextFile file = rules::with_baseline(test::file_of("version: 1\nwaivers: " + list + "\n"), {{"b", &removed}});
    CHECK_HAS(file.text, " # mine\n  - operation: b\n");
  }
  CHECK_HAS(rules::with_baseline(test::file_of("{version: 1, waivers: # mine\n ~}"), {{"b", &removed}}).text,
            "# mine\n");
}

TEST_CASE("a bad waiver is an error with its place") {
  const auto error = [](const std::string& fields) {
    return test::error_of([&] { rules::parse_waivers(test::file_of("version: 1\nwaivers:\n- {" + fields + "}\n")); });
  };
  CHECK_HAS(error("operation: a, rule: operator-remove, reason: r"), "did you mean 'operator-removed'?");
  CHECK_HAS(error("operation: a, rule: deprecated"), "f.yaml:3:3: error: waivers[0]: the field 'reason' is missing");
  CHECK_HAS(error("operation: a, rule: deprecated, reason: r, expires: 2030-02-30"), "is not a date");
  CHECK_HAS(error("operation: a, rule: deprecated, reason: r, expires: 01/02/2030"), "year-month-day");
  CHECK_HAS(error("operation: 'a*', rule: deprecated, reason: r"), "no pattern");
}

TEST_CASE("one waiver covers a cause or a pattern") {
  const rules::Finding named = finding_for({rules::OperatorRemoved{.loss = {schema::BaseType::Dimname}}});
  const rules::Finding removed = finding_for({rules::OperatorRemoved{}});
  const rules::Finding moved = finding_for({rules::ArgumentsMoved{}});
  const auto gate_of = [](const std::string& waivers) {
    return rules::Gate({"breaking"}, rules::parse_waivers(test::file_of("version: 2\nwaivers: [" + waivers + "]")),
                       std::chrono::year(2030) / 1 / 1);
  };

  const rules::Gate by_cause = gate_of("{cause: Named-Tensors, reason: r}");
  CHECK((!by_cause.pass("max.names_dim", named).fails && by_cause.pass("qr", removed).fails));
  CHECK(by_cause.remarks({{"qr", &removed}}).at(0).finding.message == "The waiver matches no finding.");
  CHECK(gate_of("{cause: named tensor, reason: r}").pass("max.names_dim", named).fails);
  CHECK(gate_of("{cause: named tensors, operation: rename, reason: r}").pass("max.names_dim", named).fails);

  const rules::Gate by_pattern = gate_of("{pattern: ^qr$, rule: operator-removed, reason: r}");
  CHECK_FALSE(by_pattern.pass("qr.Q", removed).fails);
  CHECK((by_pattern.pass("linalg_qr", removed).fails && by_pattern.pass("qr", moved).fails));

  const rules::Gate several = gate_of(
      "{pattern: q, reason: Old, expires: 2020-01-01}, {pattern: r, reason: Broad},"
      "{operation: qr, rule: operator-removed, reason: Exact}");
  CHECK((several.pass("qr", removed).waiver == "Exact" && several.pass("qr", moved).waiver == "Broad"));
  CHECK(several.remarks({{"qr", &removed}}).size() == 1);

  const std::string mine = "version: 2\nwaivers:\n- {cause: named tensors, reason: r}\n";
  CHECK(rules::with_baseline(test::file_of(mine), {{"rename", &named}}).text == mine);
}

TEST_CASE("a bad broad waiver is an error with its place") {
  const auto error = [](const std::string& fields, int version = 2, int copies = 1) {
    std::string text = "version: " + std::to_string(version) + "\nwaivers:\n";
    for (int i = 0; i < copies; ++i) text += "- {reason: r, " + fields + "}\n";
    return test::error_of([&] { rules::parse_waivers(test::file_of(text)); });
  };
  CHECK_HAS(error("cause: named tensors", 1), "'version: 2'");
  CHECK_HAS(error("pattern: '*a'"), "f.yaml:3:24: error: waivers[0].pattern: this is not a regular expression");
  CHECK_HAS(error("pattern: a, operation: a"), "both an operation and a pattern");
  CHECK_HAS(error("cause: '.*'"), "no word");
  CHECK_HAS(error("rule: deprecated"), "'operation' is missing");
  CHECK_HAS(error("pattern: a", 2, 1001), "more than 1,000");
}

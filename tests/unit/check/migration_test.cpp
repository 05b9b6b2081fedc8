#include "../helpers.hpp"
#include "tora/schema/names.hpp"

using namespace tora;

namespace {

/// Two releases, each with one operator `f`. In a graph's text, OLD and NEW stand for its IDs.
class GraphUpgrade : public test::Workplace {
 public:
  GraphUpgrade(const std::string& before, const std::string& after) : m_old(id_of(before)), m_new(id_of(after)) {
    write("old.yaml", test::schema_file({before}));
    write("new.yaml", test::schema_file({after}));
  }

  std::string with_ids(const std::string& text) const {
    return replace_all(replace_all(text, "OLD", m_old), "NEW", m_new);
  }

  /// For `--rename`, from now on.
  void decide(std::vector<std::string> renames) { m_renames = std::move(renames); }

  engine::Result run(bool check = false) const {
    return engine::migrate(
        {.files = {"g"}, .from = "old.yaml", .to = "new.yaml", .check = check, .renames = m_renames});
  }

  /// The result of migrating `before`, which must give `after` and then stay so.
  engine::Result expect(const std::string& before, const std::string& after) const {
    write("g", with_ids(before));
    const bool would_fail = run(true).failed;
    CHECK(read_file("g") == with_ids(before));
    engine::Result result = run();
    CHECK(would_fail == (result.failed || before != after));
    CHECK(read_file("g") == with_ids(after));
    run();
    CHECK(read_file("g") == with_ids(after));
    return result;
  }

  /// What is left to do by hand for a text that must not change.
  std::string refusal(const std::string& text) const {
    const engine::Result result = expect(text, text);
    CHECK(result.failed);
    return result.output;
  }

 private:
  static std::string id_of(const std::string& schema) { return schema::node_id(test::schema_of(schema)).uuid(); }

  std::string m_old;
  std::string m_new;
  std::vector<std::string> m_renames;
};

std::string own_graph(const std::string& node, const std::string& port = "") {
  return R"({"tora_graph": 1, "nodes": [)"
         "\n"
         R"({"name": "\ud83d\ude00\"", )" +
         node + R"(}], "outputs": {"y": {"node": "\ud83d\ude00\"")" + port + "}}}";
}

}  // namespace

TEST_CASE("migrate replaces IDs in any text, and keeps their case, the encoding and every other byte") {
  const GraphUpgrade upgrade("f(int n) -> Tensor", "f(SymInt n) -> Tensor");
  const auto text = [&](const std::string& id) {
    std::string upper = upgrade.with_ids(id);
    std::ranges::transform(upper, upper.begin(), [](unsigned char c) { return static_cast<char>(std::toupper(c)); });
    return upgrade.with_ids("\xC3\xA9 " + id + "\r\n{" + upper + "}\r\n00000000-0000-5000-8000-000000000000");
  };
  const engine::Result result = upgrade.expect(text("OLD"), text("NEW"));
  CHECK(!result.failed);
  CHECK_HAS(result.output, upgrade.with_ids("g:2: migrated: f: Its ID is now NEW.\n"));
  CHECK_HAS(result.output, "g: 2 nodes, 2 migrated, 0 by hand; 1 other ID of neither release\n");
  upgrade.expect(TextFile{"", text("OLD"), Encoding::Utf16Big, true}.encode(),
                 TextFile{"", text("NEW"), Encoding::Utf16Big, true}.encode());
  CHECK_HAS(upgrade.expect("nothing", "nothing").messages.at(0).text, "g has no node of old.yaml or new.yaml");
}

TEST_CASE("migrate renames ports only in Tora's own format") {
  GraphUpgrade upgrade("f(int a) -> (Tensor x, Tensor y)", "f(int? b) -> (Tensor x, Tensor z)");
  CHECK_HAS(upgrade.refusal("OLD"),
            "'B (optional)', which may be another value. Find out whether it is, and reconnect");
  upgrade.decide({"f:a=b", "f:y=z"});
  CHECK(!upgrade
             .expect(own_graph(R"("id": "OLD", "inputs": {"A": 1})", R"(, "port": "Y")"),
                     own_graph(R"x("id": "NEW", "inputs": {"B (optional)": 1})x", R"(, "port": "Z")"))
             .failed);
  CHECK_HAS(upgrade.refusal("\nOLD"), "g:2: by hand: f: Its port 'A' is now 'B (optional)': reconnect it");
}

TEST_CASE("a port in the place of another is left to a person, if the graph depends on it") {
  const GraphUpgrade upgrade("f(int a=0) -> (Tensor x, Tensor y)", "f(int b=0) -> (Tensor x, Tensor z)");
  CHECK_HAS(upgrade.refusal(own_graph(R"("id": "OLD", "inputs": {"A": 1})")),
            "In place of its input 'A' is 'B', which may be another value. If it means the same, run 'tora migrate' "
            "with --rename f:a=b. If not, set the new input instead.");
  CHECK_HAS(upgrade.refusal(own_graph(R"("id": "OLD")", R"(, "port": "Y")")), "--rename f:y=z.");
  upgrade.expect(own_graph(R"("id": "OLD")"), own_graph(R"("id": "NEW")"));
  // The person has edited the graph.
  upgrade.expect(own_graph(R"("id": "OLD", "inputs": {"B": 5})", R"(, "port": "Z")"),
                 own_graph(R"("id": "NEW", "inputs": {"B": 5})", R"(, "port": "Z")"));
}

TEST_CASE("an old default goes to a new input only on the user's word") {
  GraphUpgrade upgrade("f(int a=1) -> Tensor", "f(int b=2) -> Tensor");
  CHECK_HAS(upgrade.refusal(own_graph(R"("id": "OLD")")), "--rename f:a=b.");
  upgrade.expect(own_graph(R"("id": "OLD", "inputs": {"B": 2})"), own_graph(R"("id": "NEW", "inputs": {"B": 2})"));
  upgrade.decide({"f:a=b"});
  upgrade.expect(own_graph(R"("id": "OLD")"), own_graph(R"("id": "NEW", "inputs": {"B": 1})"));
  CHECK_HAS(upgrade.refusal(own_graph(R"("id": "OLD", "inputs": {"A": 1, "B": 2})")), "sets both");
}

TEST_CASE("a label that stays proves nothing, and a name that stays does") {
  const std::string input = R"(, "inputs": {"Input": 1})";
  {
    GraphUpgrade upgrade("f(Tensor self) -> Tensor", "f(Tensor input) -> Tensor");
    CHECK_HAS(upgrade.refusal(own_graph(R"("id": "OLD")" + input)), "Its input 'Input' may now be another value.");
    upgrade.decide({"f:self=input"});
    upgrade.expect(own_graph(R"("id": "OLD")" + input), own_graph(R"("id": "NEW")" + input));
  }
  const GraphUpgrade swapped("f(int self=0, int input=0) -> Tensor", "f(int input=0, int self=0) -> Tensor");
  swapped.expect(own_graph(R"("id": "OLD")" + input), own_graph(R"("id": "NEW", "inputs": {"Input 2": 1})"));
}

TEST_CASE("an unnamed result is known by the argument that it returns, or by a position that nothing disturbs") {
  const auto graph = [](const std::string& id, const std::string& port) {
    return own_graph(R"("id": ")" + id + '"', R"(, "port": ")" + port + '"');
  };
  for (const char* after : {"f() -> Tensor", "f() -> (Tensor, Tensor, Tensor)", "f() -> (Tensor a, Tensor b)"})
    CHECK_HAS(GraphUpgrade("f() -> (Tensor, Tensor)", after).refusal(graph("OLD", "Output 0")), "be another value");
  GraphUpgrade("f() -> (Tensor, Tensor)", "f(int n=0) -> (Tensor, Tensor)")
      .expect(graph("OLD", "Output 1"), graph("NEW", "Output 1"));
  GraphUpgrade("f(Tensor(a!)? x=None, Tensor(b!)? y=None) -> (Tensor(a!), Tensor(b!))",
               "f(Tensor(a!)? y=None, Tensor(b!)? x=None) -> (Tensor(a!), Tensor(b!))")
      .expect(graph("OLD", "Output 0"), graph("NEW", "Output 1"));

  GraphUpgrade grown("f() -> Tensor", "f() -> (Tensor, Tensor)");
  CHECK_HAS(grown.refusal(own_graph(R"("id": "OLD")")), "--rename f:output_0=output_0.");
  CHECK_HAS(engine::diff({"old.yaml", "new.yaml"}).output, "'Output 0' may be another value, 'Output 1' is new");
  grown.decide({"f:output_0=output_1"});
  grown.expect(graph("OLD", "Output 0"), graph("NEW", "Output 1"));
}

TEST_CASE("a rename that does not fit the releases is an error") {
  GraphUpgrade upgrade("f(int a, int b) -> Tensor", "f(int c, int d) -> Tensor");
  upgrade.write("g", upgrade.with_ids("OLD"));
  const auto error = [&](std::vector<std::string> renames) {
    upgrade.decide(std::move(renames));
    return test::error_of([&] { upgrade.run(); });
  };
  CHECK_HAS(error({"a=c"}), "--rename 'a=c': this is not OPERATION:OLD=NEW");
  CHECK_HAS(error({"g:a=c"}), "not a node of both releases");
  CHECK_HAS(error({"f:a=output_0"}), "The old ports are (a, b) -> (output_0), and the new ones (c, d) -> (output_0).");
  CHECK_HAS(error({"f:a=c", "f:b=c"}), "it contradicts a=c");
}

TEST_CASE("a node with labels from a ports file is migrated only with that file") {
  const GraphUpgrade upgrade("f(int a=1) -> Tensor", "f(SymInt a=2) -> Tensor");
  const std::string node = R"(, "inputs": {"Mine": 5})";
  CHECK_HAS(upgrade.refusal(own_graph(R"("id": "OLD")" + node)), "It has no port 'Mine' in either release: name the");
  upgrade.write("config/ports.yaml", "version: 1\nlabels: {a: Mine}\n");
  upgrade.expect(own_graph(R"("id": "OLD")" + node), own_graph(R"("id": "NEW")" + node));
}

TEST_CASE("a node whose labels alone change is migrated, and listed with equal IDs") {
  const GraphUpgrade upgrade("f(int a) -> ()", "f(*, int a) -> ()");
  upgrade.expect(own_graph(R"("id": "OLD", "inputs": {"A": 1})"),
                 own_graph(R"x("id": "OLD", "inputs": {"A (kw_only)": 1})x"));
  const engine::Result diff = engine::diff({"old.yaml", "new.yaml", {.report = {{report::Format::Json}}}});
  CHECK(Json::parse(diff.output)["id_migrations"] ==
        Json::parse(upgrade.with_ids(
            R"x([{"name": "f", "old": "OLD", "new": "OLD", "ports": [{"old": "A", "new": "A (kw_only)"}]}])x")));
}

TEST_CASE("a changed default is pinned where the format allows, and else listed") {
  const GraphUpgrade upgrade("f(int a, int? b=None, str c='x') -> ()", "f(SymInt a, int? b=2, str c='y') -> ()");
  upgrade.expect(own_graph(R"("id": "OLD")"),
                 own_graph(R"x("id": "NEW", "inputs": {"B (optional)": null, "C": "x"})x"));
  upgrade.expect(own_graph("\"inputs\": {\n  \"C\": \"z\"}, \"id\": \"OLD\""),
                 own_graph("\"inputs\": {\n  \"B (optional)\": null,\n  \"C\": \"z\"}, \"id\": \"NEW\""));
  const engine::Result foreign = upgrade.expect("OLD", "NEW");
  CHECK(foreign.failed);
  CHECK_HAS(foreign.output, R"(The default of 'C' is now "y": if that input is unset, set it to "x".)");
}

TEST_CASE("a node that cannot be migrated safely stays, and is listed with what to do") {
  const std::string node = own_graph(R"("id": "OLD", "inputs": {"A": 1})");
  const auto refusal = [&](const std::string& after) {
    const GraphUpgrade upgrade("f(int a=0) -> Tensor x", after);
    upgrade.refusal("OLD");
    return upgrade.refusal(node);
  };
  CHECK_HAS(refusal("g(int a=0) -> Tensor x"), "g:2: by hand: f: In new.yaml, f is gone.");
  CHECK_HAS(refusal("f(int b, int a=0) -> Tensor x"), "a new required input, 'B'");
  CHECK_HAS(refusal("f() -> Tensor x"), "Its input 'A' is gone");
  CHECK_HAS(refusal("f(bool a=False) -> Tensor x"), "'A' now takes bool in place of int");
  CHECK_HAS(refusal("f(int a=0) -> int x"), "'X' now gives int in place of Tensor");
  CHECK_HAS(refusal("f(int a=0) -> ()"), "Its output 'X' is gone");

  const GraphUpgrade moved("f(int a=0) -> Tensor x", "f() -> (Tensor w, Tensor x)");
  CHECK_HAS(moved.refusal(own_graph(R"("id": "OLD")")), "no longer the first");
  moved.expect(own_graph(R"("id": "OLD")", R"(, "port": "X")"), own_graph(R"("id": "NEW")", R"(, "port": "X")"));
  CHECK_HAS(moved.refusal(own_graph(R"("id": "00000000-0000-5000-8000-000000000000")")), "Neither release has");
}

TEST_CASE("migrate changes no file if any of them is damaged") {
  const GraphUpgrade upgrade("f(int n) -> ()", "f(SymInt n) -> ()");
  upgrade.write("good", upgrade.with_ids("OLD"));
  const auto error = [&](const std::string& text) {
    upgrade.write("bad", text);
    return test::error_of([] { engine::migrate({.files = {"good", "bad"}, .from = "old.yaml", .to = "new.yaml"}); });
  };
  CHECK_HAS(error("{\"tora_graph\": 1,\n]"), "bad:2");
  CHECK_HAS(error(R"({"tora_graph": 2})"), "only graphs of format 1");
  CHECK_HAS(error(own_graph(R"("id": 3)")), "this is no valid node");
  CHECK_HAS(error(R"({"tora_graph": "1"})"), R"(Write "tora_graph": 1.)");
  CHECK_HAS(error("// Mine\n" + own_graph(R"("id": 3)")), "without comments");
  CHECK_HAS(error("\n"), "this file is empty");
  CHECK(read_file("good") == upgrade.with_ids("OLD"));
}

TEST_CASE("check gives a node one finding, and none once it is migrated") {
  const auto header = [](const std::string& schema, const std::string& parameters) {
    return test::operator_with_function(schema, "at::Tensor", parameters);
  };
  GraphUpgrade upgrade("f(int a, int b=1) -> Tensor", "f(int c, int b=2) -> Tensor");
  const test::Folder before;
  const test::Folder after;
  test::write_headers(before, header("f(int a, int b=1) -> Tensor", "int64_t a, int64_t b"));
  test::write_headers(after, header("f(int c, int b=2) -> Tensor", "int64_t c, int64_t b"));
  const auto check = [&] {
    return Json::parse(engine::check({.inputs = {"g"},
                                      .from = before.path().string(),
                                      .to = {after.path().string()},
                                      .parser = {.no_cache = true},
                                      .report = {{report::Format::Json}}})
                           .output);
  };
  upgrade.write("g", upgrade.with_ids(own_graph(R"("id": "OLD", "inputs": {"A": 1})")));
  const Json found = check();
  CHECK(test::summary_of(found) == "breaks argument-renamed:2");
  CHECK_HAS(found["findings"][0]["message"].get<std::string>(), upgrade.with_ids("Its ID is now NEW."));
  CHECK_HAS(found["findings"][0]["remedy"].get<std::string>(), "--rename f:a=c.");
  upgrade.decide({"f:a=c"});
  upgrade.run();
  CHECK(check()["releases"][0]["verdict"] == "holds");
  upgrade.write("g", own_graph(R"("id": "00000000-0000-5000-8000-000000000000")"));
  CHECK(test::summary_of(check()) == "breaks operator-missing:2");
}

TEST_CASE("split ports keep their labels, and each gets its share of an old default") {
  const std::string catalog = "version: 1\noperations: {f: {arguments: {s: {ports: [{name: A}, {name: B}]}}}}";
  {
    const GraphUpgrade upgrade("f(int[2] s=[1,2]) -> Tensor", "f(SymInt[2] s=[3,2]) -> Tensor");
    upgrade.write("config/operations.yaml", catalog);
    upgrade.expect(own_graph(R"("id": "OLD", "inputs": {"B": 5})"),
                   own_graph(R"("id": "NEW", "inputs": {"A": 1, "B": 5})"));
    upgrade.expect(own_graph(R"("id": "OLD", "inputs": {"A": 5})"), own_graph(R"("id": "NEW", "inputs": {"A": 5})"));
  }
  {
    const GraphUpgrade upgrade("f(int[2] s=[]) -> Tensor", "f(int[] s=[]) -> Tensor");
    upgrade.write("config/operations.yaml", catalog);
    CHECK_HAS(upgrade.refusal(own_graph(R"("id": "OLD", "inputs": {"A": 1, "B": 5})")),
              "Its input 'A, B' is now 'S (list)'");
    upgrade.expect(own_graph(R"("id": "OLD")"), own_graph(R"("id": "NEW")"));
  }
}

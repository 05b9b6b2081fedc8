#include "../helpers.hpp"
#include "tora/catalog/editor.hpp"

using namespace tora;

namespace {

std::string catalog_error(const std::string& text) {
  return test::error_of([&] { catalog::parse_catalog(test::file_of(text)); });
}

std::string selected_by(catalog::Criteria criteria) {
  const verify::Audit audit = test::audit_of(
      test::source_of({"on() -> ()", "_on() -> ()", "off() -> ()", "absent() -> ()", "_hidden() -> ()",
                       "add_.T(Tensor(a!) self) -> ()", "add.out(*, Tensor(a!) out) -> ()",
                       "fill_(Tensor(a!) self) -> ()\nvariants: method", "_unlisted() -> ()"}),
      nullptr,
      "'on': {}, _on: {}, 'off': &off {enabled: false}, _hidden: *off, add_.T: *off, add.out: *off, fill_: *off",
      std::move(criteria));
  return std::string(trim(join(audit.operations, "", [](const verify::Operation& operation) {
    return operation.selection.selected ? operation.entry.name + " " : "";
  })));
}

}  // namespace

TEST_CASE("a catalog's fields and defaults") {
  const catalog::Catalog read = catalog::parse_catalog(
      test::file_of("version: 1\ndefaults: {namespace: Mine}\noperations:\n  relu:\n    namespace: A::B\n    "
                    "displayName: ReLU\n  tanh: {}\n  sin:\n  cos: {enabled: false, reason: No}\n"));
  CHECK(read.category_of("relu") == "A::B");
  CHECK(read.category_of("tanh") == "Mine");
  CHECK((read.find("sin")->enabled && !read.find("cos")->enabled));
  CHECK(read.find("cos")->reason == "No");
  CHECK(catalog::parse_catalog(test::file_of("version: 1\noperations: {}")).category_of("x") ==
        "PyTorch::Uncategorized");
}

TEST_CASE("a catalog's errors have the file, line, column and path") {
  const std::string head = "version: 1\noperations:\n  relu:\n";
  CHECK(catalog_error(head + "    displayname: ReLU\n") ==
        "f.yaml:4:5: error: operations.relu: unknown field 'displayname'\n    4 |     displayname: ReLU\n      |     ^ "
        "did you mean 'displayName'?\n");
  CHECK_HAS(catalog_error(head + "  relu: {}\n"), "f.yaml:4:3: error: operations: duplicate key 'relu'");
  CHECK_HAS(catalog_error(head + "    reason: a\n    reason: b\n"),
            "f.yaml:5:5: error: operations.relu: duplicate key 'reason'");
  CHECK_HAS(catalog_error(head + "    enabled: 'false'\n"),
            "f.yaml:4:14: error: operations.relu.enabled: expected true or false");
  CHECK_HAS(catalog_error(head + "    namespace: A::1\n"), "is not a namespace");
  CHECK_HAS(catalog_error(head + "    description:\n"),
            "f.yaml:4:5: error: operations.relu.description: expected non-empty text");
  CHECK_HAS(catalog_error(head + "    displayName: 3\n"), "put it in quotes");
  CHECK_HAS(catalog_error(head + "  add.*: {}\n"), "not an operation's name");
  CHECK_HAS(catalog_error("version: 2\nnovel: 1\n"), "newer than this Tora reads");
  CHECK_HAS(catalog_error("operations: {}\n"), "'version' is missing");
}

TEST_CASE("selection follows the catalog, the classes and the filters") {
  CHECK(selected_by({}) == "on _on");
  CHECK(selected_by({.internal = true}) == "on _on _hidden");
  CHECK(selected_by({.in_place = true, .out = true}) == "on _on add_.T add.out");
  CHECK(selected_by({.methods = true}) == "on _on");
  CHECK(selected_by({.in_place = true, .methods = true}) == "on _on add_.T fill_");
  CHECK(selected_by({.all = true, .include = {"^(add|off)$"}}) == "off add.out");
  CHECK(selected_by({.all = true, .include = {"on", "off"}, .exclude = {"^_"}, .excluded_names = {"off"}}) == "on");
  CHECK_HAS(test::error_of([] { selected_by({.include = {"("}}); }), "--include '(' is not a regular expression");
}

TEST_CASE("an exclude list has one name a line") {
  CHECK((catalog::parse_exclude_list(test::file_of("# why\r\n  add.Tensor  # too\r\n\r\nrelu")) ==
         NameSet{"add.Tensor", "relu"}));
  CHECK_HAS(test::error_of([] { catalog::parse_exclude_list(test::file_of("relu\n add, mul\n")); }),
            "f.yaml:2:2: error: 'add, mul' is not");
}

TEST_CASE("a sync adds what is new, disabled, and only lists what vanished") {
  const catalog::Sync sync =
      catalog::plan_sync(catalog::parse_catalog(test::file_of("version: 1\noperations: {a: {}, gone: {}}")),
                         test::source_of({"a() -> ()", "b() -> ()"}));
  REQUIRE(sync.added.size() == 1);
  CHECK((sync.added[0].first == "b" && !sync.added[0].second.enabled));
  CHECK(sync.vanished == std::vector<std::string>{"gone"});
}

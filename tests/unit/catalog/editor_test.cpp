#include "tora/catalog/editor.hpp"

#include "../helpers.hpp"

using namespace tora;

namespace {

std::string edited(const std::string& operations, const catalog::Edits& edits) {
  const std::string head = "version: 1\noperations:";
  return catalog::edit_catalog(test::file_of(head + operations), edits).text.substr(head.size());
}

/// A catalog in mixed styles, as blocks of whole lines: one for each entry, with the comments before it.
std::vector<std::string> random_blocks(std::mt19937& random, const std::string& newline) {
  const std::vector<std::string> forms{
      "%: {} # note@",
      "%:",
      "%: ~ # none@",
      "%:\n>namespace: A::B # kept@\n>displayName: 'It''s'",
      "'%': {displayName: \"Q \\\" }\", enabled: false , reason: r}",
      "%: # why@\n>description: |  # block@\n>  two\n>  lines\n\n>enabled: no\n># inner@\n>reason: old # last@",
      "%:\n>description: folded\n>  plain \xC3\xA9  ",
      "\"%\": {\n>reason: x, # first@\n>enabled: false,\n>}",
      "%:\n>description: >-\n>  a # no comment\n>displayName: !!str N",
      "%: &a% {displayName: A}"};
  const std::string indent(1 + random() % 4, ' ');
  std::vector<std::string> blocks;
  for (unsigned i = 0, count = 1 + random() % 6; i < count; ++i) {
    std::string block = (random() % 3 == 0 ? "\n# about@\n" : "") + indent + forms[random() % forms.size()] + "\n";
    block = replace_all(replace_all(replace_all(block, "\n>", "\n" + indent + indent), "%", fmt::format("op{}", i)),
                        "@", std::to_string(i));
    blocks.push_back(replace_all(block, "\n", newline));
  }
  return blocks;
}

catalog::Entry random_change(std::mt19937& random, catalog::Entry entry) {
  const std::vector<std::string> texts{"",           "word",     "a: b # c",     "it's \"so\"",
                                       "two\nlines", "{x}, [y]", "\xE2\x82\xAC", "true"};
  for (std::string* field : {&entry.display_name, &entry.description, &entry.reason}) {
    if (random() % 3 == 0) *field = texts[random() % texts.size()];
  }
  if (random() % 3 == 0) entry.category = random() % 2 == 0 ? "X::Y" : "";
  if (random() % 3 == 0) entry.enabled = !entry.enabled;
  return entry;
}

}  // namespace

TEST_CASE("an edit follows the style that the entry has") {
  const catalog::Entry named{.category = "A::B"};
  CHECK(edited("\n  tanh: {} # note\n", {{"tanh", named}}) == "\n  tanh: {namespace: A::B} # note\n");
  CHECK(edited("\n    tanh: # note\n    sin: {}", {{"tanh", named}}) ==
        "\n    tanh: # note\n        namespace: A::B\n    sin: {}");
  CHECK(edited("\n  tanh:\n     namespace: 'C'  # old\n", {{"tanh", named}}) ==
        "\n  tanh:\n     namespace: 'A::B'  # old\n");
  CHECK(edited("\n  tanh:\n    enabled: false\n    reason: x\n  sin: {}\n", {{"tanh", {}}}) ==
        "\n  tanh:\n    enabled: true\n  sin: {}\n");
  CHECK(edited("\n  a: {} # last\n# end\n", {{"b", named}, {"c", {}}}) ==
        "\n  a: {} # last\n  b:\n    namespace: A::B\n  c: {}\n# end\n");
  CHECK(edited(" {}\n", {{"b", named}}) == " {\n  b: {namespace: A::B}}\n");
}

TEST_CASE("a comment between a key and its value outlasts the field") {
  CHECK(edited("\n  a:\n    reason: # mine\n      r\n    namespace: N\n", {{"a", {.category = "N"}}}) ==
        "\n  a:\n     # mine\n    namespace: N\n");
  CHECK_HAS(edited("\n  a: {namespace: N, reason: # mine\n    r}\n", {{"a", {.category = "N"}}}), "# mine\n");
}

TEST_CASE("a catalog in JSON stays JSON") {
  const TextFile file = test::file_of(R"({"version": 1, "operations": {"a": {"enabled": false, "reason": "r"}}})");
  CHECK(catalog::edit_catalog(file, {{"a", {.category = "N"}}, {"b", {}}}).text ==
        "{\"version\": 1, \"operations\": {\"a\": {\"enabled\": true, \"namespace\": \"N\"},\n                 \"b\": "
        "{}}}");
}

TEST_CASE("an edit to an alias or an anchor changes the meaning of no other entry") {
  const std::string shared = "\n  a: &base {namespace: N}\n  b: *base\n  c:\n    <<: *base\n";
  CHECK(edited(shared, {{"b", {.category = "M"}}, {"c", {.category = "M"}}}) ==
        "\n  a: &base {namespace: N}\n  b: {namespace: M}\n  c:\n    namespace: M\n    <<: *base\n");
  CHECK(edited(shared, {{"a", {.category = "M"}}}) ==
        "\n  a: &base {namespace: M}\n  b: {namespace: N}\n  c:\n    namespace: N\n    <<: *base\n");
  // Nothing can take away a field that a merge brings in.
  CHECK_HAS(test::error_of([&] { edited(shared, {{"c", {}}}); }), "f.yaml:5: error: cannot edit safely: operations.c");
}

TEST_CASE("random edits keep every comment and every untouched byte") {
  std::mt19937 random(2);
  for (int round = 0; round < 400; ++round) {
    const std::string newline = round % 2 == 0 ? "\n" : "\r\n";
    const std::string head = replace_all("# top\nversion: 1\noperations:\n", "\n", newline);
    const std::string tail = replace_all("# bottom\ndefaults: {namespace: D}\n", "\n", newline);
    const std::vector<std::string> blocks = random_blocks(random, newline);
    const TextFile before = test::file_of(head + join(blocks, "") + tail);
    catalog::Entries wanted = catalog::parse_catalog(before).entries;
    catalog::Edits edits;
    std::vector<std::string> kept{head};
    for (std::size_t i = 0; i <= blocks.size(); ++i) {
      const std::string name = fmt::format("op{}", i);
      if (random() % 2 == 0) {
        edits.emplace_back(name, wanted[name] = random_change(random, wanted[name]));
      } else if (i < blocks.size()) {
        kept.push_back(blocks[i]);
      }
    }
    kept.push_back(tail);
    INFO(before.text);
    const TextFile after = catalog::edit_catalog(before, edits);
    INFO(after.text);
    REQUIRE((catalog::parse_catalog(after).entries == wanted));
    std::size_t position = 0;
    for (const std::string& block : kept) {
      position = after.text.find(block, position);
      REQUIRE(position != std::string::npos);
      position += block.size();
    }
    for (const std::string_view line : split(before.text, newline)) {
      if (contains(line, "# ") && is_digit(line.back())) REQUIRE(contains(after.text, line.substr(line.find('#'))));
    }
    REQUIRE(split(after.text, "\n").size() == split(after.text, newline).size());
  }
}

#include "../helpers.hpp"
#include "tora/support/update.hpp"

using namespace tora;

namespace {

/// The node of `f`, from a user's template of this name, in the current folder.
std::string node_from(const std::string& text, const std::string& name = "node.hpp.mustache") {
  std::filesystem::remove_all("mine");
  replace_file("mine/" + name, text);
  write_file("s.yaml", "- func: f(Tensor self, int n=2) -> Tensor");
  engine::gen(
      {.selection = {.input = {.source = "s.yaml"}, .narrowing = {.criteria = {.all = true}}, .verify_headers = false},
       .out = "out",
       .templates = "mine"});
  return read_file(std::filesystem::directory_iterator("out/nodes")->path());
}

}  // namespace

TEST_CASE("a user's template replaces the built-in one") {
  const test::Workplace here;
  CHECK(node_from("{{function}}:{{#inputs}} {{name}}{{#default}}={{default}}{{/default}}{{/inputs}}") ==
        "at::f: self n=Data::Variant(2)");
  CHECK(node_from("{{operation}} <{{function}}>\r\n") == "\"f\" <at::f>\n");
  CHECK_HAS(read_file("out/GeneratedProcessorsManifest.hpp"), "ForEachProcessor");
}

TEST_CASE("a fault in a user's template is an error, never an empty text") {
  const test::Workplace here;
  const auto error_for = [](const std::string& text, const std::string& name = "node.hpp.mustache") {
    return test::error_of([&] { node_from(text, name); });
  };
  CHECK_HAS(error_for("// a clas\nstruct {{ clas }};"),
            "node.hpp.mustache:2:11: error: this template has no value 'clas'");
  CHECK_HAS(error_for("{{#input}}x{{/input}}"), ":1:4: error: this template has no value 'input'");
  CHECK_HAS(error_for("{{label}}"), "no value 'label'");
  CHECK_HAS(error_for("{{> header}}"), "a template cannot include another");
  CHECK_HAS(error_for("{{#inputs}}"), "node.hpp.mustache: error: not a valid Mustache template");
  CHECK_HAS(error_for("", "nodes.hpp.mustache"), "did you mean 'node.hpp.mustache'?");
}

#include "../helpers.hpp"
#include "tora/emit/nodes.hpp"

using namespace tora;

namespace {

/// The node of `f`, from a user's template of this name.
std::string node_from(const std::string& text, const std::string& name = "node.hpp.mustache") {
  const test::Folder folder;
  folder.write(name, text);
  const verify::Audit audit = test::audit_of(test::source_of({"f(Tensor self, int n=2) -> Tensor"}), nullptr);
  return emit::emit_nodes(audit, emit::PortRules(test::file_of("version: 1")), emit::Templates(folder.path()))[0].text;
}

}  // namespace

TEST_CASE("a user's template replaces the built-in one") {
  CHECK(node_from("{{function}}:{{#inputs}} {{name}}{{#default}}={{default}}{{/default}}{{/inputs}}") ==
        "at::f: self n=Data::Variant(2)");
}

TEST_CASE("a fault in a user's template is an error, never an empty text") {
  const auto error_for = [](const std::string& text, const std::string& name = "node.hpp.mustache") {
    return test::error_of([&] { node_from(text, name); });
  };
  CHECK_HAS(error_for("// a clas\nstruct {{ clas }};"),
            "node.hpp.mustache:2:11: error: this template has no value 'clas'");
  CHECK_HAS(error_for("{{#input}}x{{/input}}"), ":1:4: error: this template has no value 'input'");
  CHECK_HAS(error_for("{{label}}"), "no value 'label'");
  CHECK_HAS(error_for("{{> header}}"), "a template cannot include another");
  CHECK_HAS(error_for("{{#inputs}}"), "not a valid Mustache template");
  CHECK_HAS(error_for("", "nodes.hpp.mustache"), "did you mean 'node.hpp.mustache'?");
}

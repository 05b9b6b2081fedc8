#include "../helpers.hpp"

using namespace tora;

namespace {

/// The error for `text` as the file of an option, where all other input is good.
std::string error_with(const std::string& option, const std::string& text) {
  const test::Workplace here;
  here.write("s.yaml", "- func: f() -> ()");
  here.write("f.yaml", text);
  engine::GenOptions options{.selection = {.input = {.source = "s.yaml"}, .verify_headers = option == "libtorch"}};
  if (option == "source") options.selection.input.source = "f.yaml";
  if (option == "libtorch") options.selection.input.libtorch = "f.yaml";
  if (option == "allowlist") options.selection.narrowing.allowlist = "f.yaml";
  if (option == "ports") options.ports = "f.yaml";
  if (option == "waivers") options.gate.waivers = "f.yaml";
  return test::error_of([&] { engine::gen(options); });
}

}  // namespace

TEST_CASE("the wrong kind of file is named") {
  CHECK_HAS(error_with("source", "\n<!DOCTYPE html><p>a: b: c"), "HTML page");
  CHECK_HAS(error_with("source", "- name: abs\n  operator_name: abs\n  overload_name: ''\n"), "Declarations.yaml");
  CHECK_HAS(error_with("source", "version: 1\noperations: {}\n"), "this is a catalog");
  CHECK_HAS(error_with("source", "# nothing\n"), "empty");
  CHECK_HAS(error_with("source", R"({"tora_snapshot": 1, "types": []})"), "Pass it as --libtorch");
  CHECK_HAS(error_with("source", "{\n\"format\": 1,\n\"operations\": [{\"namespace\": \"A\"}]}"),
            "error: this is not a native_functions.yaml");
  CHECK_HAS(error_with("allowlist", "# old\nadd.Tensor | PyTorch::Basic\n"),
            "f.yaml:2:1: error: this is a pipe-separated allowlist");
  CHECK_HAS(error_with("allowlist", "- func: f() -> ()\n"), "Pass it as --source");
  CHECK_HAS(error_with("allowlist", "version: 1\nwaivers: []\n"), "Pass it as --waivers");
  CHECK_HAS(error_with("allowlist", "version: 1\nlabels: {a: A}\n"), "Pass it as --ports");
  CHECK_HAS(error_with("ports", "PK\x03\x04"), "archive");
  CHECK_HAS(error_with("libtorch", "version: 1\noperations: {}\n"), "this is a catalog, not a libtorch");
}

TEST_CASE("a fault in the right kind of file keeps its own error") {
  CHECK_HAS(error_with("allowlist", "version: 1\n# waivers: none\noperations: {f: {enable: true}}\n"),
            "did you mean 'enabled'?");
  CHECK_HAS(error_with("ports", "version: 1\noperations: {f: {input: {}}}\n"), "did you mean 'inputs'?");
  CHECK_HAS(error_with("waivers", "version: 1\nwaivers: [{operations: f}]\n"), "did you mean 'operation'?");
}

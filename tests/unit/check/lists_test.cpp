// Every entry of a list ends as checked, unchecked or ignored.
#include "../helpers.hpp"

using namespace tora;

namespace {

/// The new release has lost `qr`, `linalg_lu` and one overload of `add`.
class ListUpgrade : public test::Upgrade {
 public:
  ListUpgrade() : Upgrade("", "") {
    const auto declare = [&](const std::string& release, const std::vector<std::string>& names) {
      write(release + "/include/ATen/ops/all.h", "namespace at {\n" + join(names, "", [](const std::string& name) {
                                                   return test::operator_struct(name + "() -> ()", "void", "");
                                                 }) + "}");
    };
    declare("old", {"relu", "qr", "linalg_lu", "add.Tensor", "add.names", "mul.Tensor"});
    declare("new", {"relu", "add.Tensor", "mul.Tensor"});
  }

  std::string on(const std::string& text, const std::string& name = "list.yaml", bool has_from = true) const {
    write(name, text);
    return test::summary_of(check(name, {.from = has_from ? "old" : "", .to = {"new"}}));
  }

  std::string reason_for(const std::string& text) const {
    write("list.yaml", text);
    return check("list.yaml").at("unchecked").at(0).at("reason");
  }

  void hold_schemas(const std::string& release, const std::vector<std::string>& schemas) const {
    write("library.c", "const char* all[] = {" +
                           join(schemas, ", ", [](const std::string& each) { return json_text(each); }) + "};");
    make_folders(release + "/lib");
    REQUIRE(command_output("cc -shared -fPIC library.c -o " + release + "/lib/libtorch_cpu.so"));
  }
};

}  // namespace

TEST_CASE("an operator is read in the spellings that people type") {
  const ListUpgrade upgrade;
  for (const char* entry : {"qr",
                            "qr,",
                            "qr;",
                            "qr()",
                            "'\"qr\",'",
                            "aten::qr",
                            "aten::qr.default",
                            "aten.qr",
                            "aten.qr.default",
                            "at::qr",
                            "::at::qr",
                            "at::qr_out",
                            "at::Tensor::qr",
                            "at::native::qr",
                            "at::_ops::qr",
                            "torch::qr",
                            "torch.qr",
                            "Tensor.qr",
                            "torch.Tensor.qr",
                            "torch.ops.aten.qr",
                            "torch.ops.aten.qr.default",
                            "torch.linalg.lu",
                            "torch::linalg::lu",
                            "at::_ops::add_names",
                            "aten.add.names",
                            "relu, qr",
                            "aten::qr() -> ()",
                            "op: qr",
                            "name: qr",
                            "qr: {fast: true}"}) {
    INFO(entry);
    CHECK(upgrade.on(fmt::format("- relu\n- {}", entry)) == "breaks operator-removed:2");
  }
  for (const char* entry : {"at::mul", "mul", "aten::mul", "torch.nn.functional.relu", "F.relu", "mine::qr"}) {
    INFO(entry);
    CHECK(upgrade.on(fmt::format("- relu\n- {}", entry)) == "holds");
  }
  CHECK(upgrade.on("- at::add") == "at-risk operator-removed:1");
  CHECK(upgrade.on("supported: [mul]") == "breaks operator-missing:1");
}

TEST_CASE("a list is read in the shapes that people write") {
  const ListUpgrade upgrade;
  for (const char* text :
       {"relu\nqr\n", "relu,  # mine\nqr,\n", "\"relu\",\n\"qr\",\n", "[relu,\n qr, ]", "ops:\n  qr: true",
        "relu: true\nqr: false", "# 123e4567-e89b-52d3-a456-426614174000\nqr", "ops:\n  gone: [qr]",
        "any:\n  aten::qr: [Float]", "a: b\nfirst: at::qr", "a: b\nsupported: qr", "- op: relu\n  needs: [aten::qr]",
        "operations:\n  gone: [qr]", "- func: mine\n  name: qr",
        "id: 123e4567-e89b-52d3-a456-426614174000\nops: [relu, qr]",
        "{format: 1, operations: [relu],\n more: [aten::qr]}", "// 123e4567-e89b-42d3-a456-426614174000\nqr"}) {
    for (const char* name : {"list.yaml", "list.txt"}) {
      INFO(name << ": " << text);
      CHECK(upgrade.on(text, name) == "breaks operator-removed:2");
    }
  }
  CHECK(upgrade.on("supported: [relu]\ncolours: [red]\nname: Mine") == "holds");
  CHECK(upgrade.on("supported: [relu]\nslow: qr") == "at-risk operator-mentioned:2");
  CHECK(upgrade.on("supported: [relu]\nslow: [qr]", "list.yaml", false) == "unknown");
  CHECK(upgrade.on("version: 1\noperations: {qr: {enabled: false}, relu: {}}") == "holds");
  CHECK(upgrade.check("list.yaml").at("ignored").size() == 1);
}

TEST_CASE("an entry that is not understood is unchecked, with its line and the nearest name") {
  const ListUpgrade upgrade;
  for (const char* entry :
       {"rellu", "at::rellu", "torch.rellu", "aten:relu", "Aten::relu", "atne::relu", "the relu", "relu(x)"}) {
    const std::string list = fmt::format("- relu\n- {}", entry);
    CHECK_HAS(upgrade.reason_for(list), fmt::format("'{}' on line 2", entry));
    CHECK_HAS(upgrade.reason_for(list), "The nearest name is 'relu'");
  }
  CHECK_HAS(upgrade.reason_for("- relu\n- {a: 1, b: 2}"), "on line 2");
  CHECK_HAS(upgrade.reason_for("basic: [relu]\nmore: ['at::qr(x)']"), "on line 2");
  CHECK_HAS(upgrade.reason_for("supported: [relu]\nmore_ops: [rellu]"), "on line 2");
}

TEST_CASE("a name in one of PyTorch's namespaces is not the user's own") {
  const ListUpgrade upgrade;
  CHECK(upgrade.on("- func: aten::own() -> ()") == "breaks operator-missing:1");
  CHECK(upgrade.on("- func: own() -> ()") == "holds");
  CHECK(upgrade.on("- quantized::add") == "unknown");
  upgrade.hold_schemas("old",
                       {"quantized::add(Tensor a) -> Tensor", "quantized::cat(Tensor a) -> Tensor", "newer::f() -> ()",
                        "quantized::mul(Tensor a) -> Tensor", "send(Tensor a) -> ()", "aten::len.t(t[] a) -> int"});
  upgrade.hold_schemas("new", {"quantized::add(Tensor a) -> Tensor", "quantized::mul(Tensor a, int n) -> Tensor",
                               "aten::len.t(t[] a) -> int"});
  CHECK(upgrade.on("- quantized::add\n- torch.ops.quantized.add\n- aten::len.t") == "holds");
  for (const char* gone : {"- quantized::cat", "- c10d::send", "- newer::f"})
    CHECK(upgrade.on(gone) == "breaks operator-removed:1");
  CHECK(upgrade.on("- quantized::mul").starts_with("breaks"));
  CHECK_HAS(upgrade.reason_for("- quantized::addd"), "The nearest name is 'quantized::add'");
}

TEST_CASE("a file of an unknown kind is named as such") {
  const ListUpgrade upgrade;
  const auto error_on = [&](const std::string& name, const std::string& text) {
    return test::error_of([&] { upgrade.on(text, name); });
  };
  CHECK_HAS(error_on("setup.py", "import torch\nsetup(name='x')\n"),
            "taken for a list or a saved graph, but it is no YAML");
  CHECK_HAS(error_on("list.yaml", "\n"), "this file is empty");
  CHECK_HAS(error_on("a.sln", "Project = {123E4567-E89B-42D3-A456-426614174000}"), "none of the kinds");
  CHECK_HAS(error_on("a.png", std::string("\x89PNG\r\n\0\0\0\0", 10)), "but it is not text");
  CHECK_HAS(upgrade.reason_for("id: 123e4567-e89b-52d3-a456-426614174000"),
            "taken for a saved graph, since it has UUIDs");
  CHECK_HAS(upgrade.reason_for("apples\npears"), "taken for a list");
}

TEST_CASE("the ID of a node does not excuse a syntax error that would hide a list of operators") {
  const ListUpgrade upgrade;
  const std::string node = "id: 123e4567-e89b-52d3-a456-426614174000\n";
  CHECK_HAS(test::error_of([&] { upgrade.on(node + "ops: [qr, relu\ntitle: my graph: a draft\n"); }), "list.yaml:");
  CHECK_HAS(upgrade.reason_for(node + "title: my graph: a draft\n"), "taken for a saved graph");
}

"""What the users of the TypeScript generator need: split ports, registry.json and their own labels."""

import json
import re
from pathlib import Path

import pytest
from conftest import report, schema, tora, write_files

CATALOG = """version: 1
operations:
  relu: {}
  conv2d:
    description: "A text that goes on: over
      two lines."
    arguments:
      stride:
        ports: [{name: Step Down}, {name: Step "Across"}]
  max_pool2d:
    arguments:
      kernel_size: {ports: [{name: Height}, {name: Width}]}
      stride: {ports: [{name: Down}, {name: Across}]}
"""


def operations_in(file):
    items = json.loads(Path(file).read_text())["operations"]
    return {item.get("operator", item["name"]): item for item in items}


def test_the_manifest_has_a_port_for_each_element():
    Path("c.yaml").write_text(CATALOG)
    tora("gen", "--allowlist", "c.yaml", "--out", "out")

    def elements(name):
        ports = operations_in("out/manifest.json")[name]["ports"]["inputs"]
        return [
            (p["label"], p["argument"], p["split"]["index"], p["required"], p["default"]) for p in ports if "split" in p
        ]

    assert elements("conv2d") == [("Step Down", "stride", 0, False, 1), ('Step "Across"', "stride", 1, False, 1)]
    assert elements("max_pool2d") == [
        ("Height", "kernel_size", 0, True, None),
        ("Width", "kernel_size", 1, True, None),
        ("Down", "stride", 0, False, None),
        ("Across", "stride", 1, False, None),
    ]
    assert re.search(
        r"Step Down +Integral +stride\[0\]: SymInt = 1", tora("explain", "conv2d", "--allowlist", "c.yaml").stdout
    )


@pytest.mark.parametrize(
    "operation, argument, labels, message",
    [
        ("conv2d", "stride", "A", "'stride' of conv2d is SymInt[2], but has 1 port\n  Name exactly 2."),
        ("conv2d", "groups", "A", "'groups' of conv2d is SymInt, and only an int[N]"),
        ("reshape", "shape", "A", "nothing to split"),
        ("sum.dim_IntList", "dim", "A", "is int[1]?, and only"),
        (
            "conv2d",
            "strid",
            "AB",
            "no argument 'strid' to split\n  Remove these ports, or give them to one of: SymInt[2] stride",
        ),
        ("conv2d", "stride", "AA", "two ports have the label 'A'"),
        ("conv2d", "stride", "", "it has no ports"),
    ],
)
def test_a_split_that_does_not_fit_is_an_error(operation, argument, labels, message):
    ports = json.dumps([{"name": label} for label in labels])
    Path("c.yaml").write_text(
        f"version: 1\noperations:\n  {operation}:\n    arguments:\n      {argument}: {{ports: {ports}}}\n"
    )
    for command in ("gen", "audit"):
        error = tora(command, "--allowlist", "c.yaml", code=2).stderr
        assert error.startswith("c.yaml:5") and message in error


def test_an_element_cannot_have_the_label_of_another_port():
    Path("c.yaml").write_text(CATALOG.replace("Step Down", "Groups"))
    assert "two ports of conv2d have the label 'Groups'" in tora("gen", "--allowlist", "c.yaml", code=2).stderr
    for command in (["audit"], ["catalog", "sync", "--check"]):
        warnings = tora(*command, "--allowlist", "c.yaml", code=(0, 1)).stderr
        assert "two ports of conv2d have the label 'Groups', which gen refuses" in warnings


def test_a_key_of_the_ports_file_that_has_no_effect_is_reported():
    write_files(
        {
            "s.yaml": "- func: f(Tensor self, int groups) -> Tensor",
            "p.yaml": "version: 1\nlabels: {self: A, grups: B, output_0: C, eps: D}\nregistry: {version: 3, mine: 1}\n",
        }
    )
    result = tora("gen", "--source", "s.yaml", "--no-verify-headers", "--all", "--ports", "p.yaml", "--out", "out")
    label, member = [line for line in result.stderr.splitlines() if "has no effect" in line]
    assert "p.yaml: labels.grups" in label and "did you mean 'groups'?" in label
    assert "p.yaml: registry.version" in member


def test_a_template_that_knows_no_split_ports_is_refused():
    write_files({"c.yaml": CATALOG, "t/node.hpp.mustache": "{{class}}"})
    assert "does not put them together" in tora("gen", "--allowlist", "c.yaml", "--templates", "t", code=2).stderr


def test_sync_and_diff_follow_a_split_to_a_new_release():
    write_files(
        {
            "config/operations.yaml": "version: 1\noperations:\n  f:\n    arguments:\n      s: {ports: [{name: A}, {name: B}]}\n",
            "old.yaml": "- func: f(int[2] s) -> Tensor\n- func: g() -> Tensor",
            "wide.yaml": "- func: f(SymInt[2] s) -> Tensor",
            "long.yaml": "- func: f(int[3] s) -> Tensor",
        }
    )
    before = Path("config/operations.yaml").read_text()
    tora("catalog", "sync", "--source", "old.yaml")
    assert Path("config/operations.yaml").read_text().startswith(before + "  g:")
    tora("catalog", "sync", "--source", "wide.yaml", "--check")
    assert (
        "misfit    config/operations.yaml:5: 's' of f is int[3]"
        in tora("catalog", "sync", "--source", "long.yaml", "--check", code=1).stdout
    )
    assert "ports  'A, B' -> 'S (list)'" in tora("diff", "old.yaml", "long.yaml", code=1).stdout
    assert "ports  '" not in tora("diff", "old.yaml", "wide.yaml", code=1).stdout
    assert report("diff", "old.yaml", "old.yaml")["changes"] == []


EDITOR_TYPES = {"Tensor": 17, "Numeric": 13, "Integral": 5, "Boolean": 15, "String": 19, "Enum": 17}


def test_the_registry_has_what_the_graph_tools_require():
    Path("c.yaml").write_text(CATALOG)
    tora("gen", "--allowlist", "c.yaml", "--all", "--out", "out")
    root = json.loads(Path("out/registry.json").read_text())
    assert (root["version"], root["editorProfile"]) == (2, "gemmafusionsuite-msvc-v1")
    nodes = [item for item in operations_in("out/manifest.json").values() if item["emitted"]]
    for entry, node in zip(root["operations"], nodes, strict=True):
        assert (entry["implementationId"], entry["className"], entry["schema"]) == (
            node["id"],
            node["class"],
            node["schema"],
        )
        assert entry["operator"] == "aten." + node["name"] + ("" if "." in node["name"] else ".default")
        assert [port["index"] for port in entry["outputs"]] == list(range(len(entry["outputs"])))
        for side in ("inputs", "outputs"):
            assert [port["key"] for port in entry[side]] == [port["label"] for port in node["ports"][side]]
            for port in entry[side]:
                known_as = re.match(r"Data::(\w+)Property<", port["cppPropertyType"])[1]
                assert port["editorType"]["ValueType"] == EDITOR_TYPES[known_as]
                assert (port["optional"], port["list"]) == ("?" in port["type"], "[" in port["type"])

    entries = operations_in("out/registry.json")
    assert (
        entries["aten.add.Tensor"]["schemaSignature"] == "add.Tensor(Tensor self,Tensor other,Scalar alpha) -> Tensor"
    )
    assert entries["aten.add.Tensor"]["inputs"][2]["keywordOnly"] is True
    assert entries["aten.sort.default"]["outputs"][1]["returnName"] == "indices"
    assert entries["aten.conv2d.default"]["description"] == "A text that goes on: over two lines."
    assert entries["aten.conv2d.default"]["inputs"][4] == {
        "argument": "stride",
        "key": 'Step "Across"',
        "type": "int",
        "kind": "Int",
        "optional": False,
        "list": False,
        "split": {"index": 1, "length": 2},
        "keywordOnly": False,
        "defaultExpression": "1",
        "cppPropertyType": r'Data::IntegralProperty<"Step \"Across\"", "stride[1]: SymInt = 1">',
        "editorType": {"ValueType": 5, "ClassType": "__int64", "InterfaceType": "__int64"},
    }


def labels_in(folder):
    entries = operations_in(f"{folder}/registry.json")
    return {name: [port["key"] for port in entry["inputs"] + entry["outputs"]] for name, entry in entries.items()}


@pytest.mark.parametrize("path", ["theirs", "theirs/registry.json", "older"])
def test_import_keeps_every_label(path):
    ports = """version: 1
labels: {dim: "Dimension: 1", self: "yes", eps: Eps, output_0: "#1"}
types: {Device: Enum}
operations: {relu: {inputs: {self: Light (list)}}, sort: {outputs: {values: Indices, indices: Values}}}
registry: {tensorLoader: {name: "7", inputs: [{ValueType: 19}]}}
"""
    write_files({"c.yaml": CATALOG, "p.yaml": ports})
    for folder in ("theirs", "older"):
        tora("gen", "--all", "--allowlist", "c.yaml", "--ports", "p.yaml", "--out", folder)
    Path("older/registry.json").unlink()
    assert "in 2,661 nodes" in tora("ports", "import", path, "-o", "ports.yaml").stdout
    assert len(Path("ports.yaml").read_text().splitlines()) < 60
    tora("gen", "--all", "--ports", "ports.yaml", "--out", "ours")
    assert labels_in("ours") == labels_in("theirs")
    assert operations_in("ours/manifest.json")["zeros"]["ports"]["inputs"][3]["type"] == "Enum"
    loader = json.loads(Path("ours/registry.json").read_text()).get("tensorLoader")
    assert loader == (None if path == "older" else {"name": "7", "inputs": [{"ValueType": 19}]})


def test_import_reads_headers_in_which_two_ports_have_one_label():
    header = """struct LerpProcessor {
    using In_self = Data::TensorProperty<"Input", "">;
    using In_input = Data::TensorProperty<"Input", "">;
    using In_p = Data::NumericProperty<"Probability (optional)", "">;
    using Out_output_0 = Data::TensorProperty<"Output 0", "">;
"""
    listing = (
        "# Generated Node Manifest\r\ncount: 1\r\n\r\nFProcessor: f(Tensor self, Tensor input, float? p) -> Tensor"
    )
    write_files({"old/manifest.txt": listing, "old/nodes/FProcessor.hpp": header})
    result = tora("ports", "import", "old")
    assert result.stdout.endswith('version: 1\nlabels:\n  "p": "Probability"\n')
    assert "two ports of f had the label 'Input'" in result.stderr


@pytest.mark.parametrize(
    "text, message",
    [
        ("", "not valid JSON"),
        ('{"tora_graph": 1}', "this is not a registry.json"),
        ('{"version": 3, "operations": []}', "Tora reads 1 and 2"),
        ('{"version": 2, "operations": []}', "it lists no node"),
        ('{"version": 2, "operations": [{"schema": "f() -> ()"}]}', "operations[0]: key 'inputs' not found"),
    ],
)
def test_import_refuses_what_is_no_registry(text, message):
    write_files({"r.json": text, "ports.yaml": "mine"})
    assert message in tora("ports", "import", "r.json", "-o", "ports.yaml", code=2).stderr
    assert Path("ports.yaml").read_text() == "mine"


def test_import_replaces_no_file_that_has_other_labels():
    tora("gen", "--include", "^relu$", "--out", "theirs")
    for _ in range(2):
        tora("ports", "import", "theirs", "-o", "ports.yaml")
    Path("ports.yaml").write_text("mine")
    assert "would replace" in tora("ports", "import", "theirs", "-o", "ports.yaml", code=2).stderr
    assert Path("ports.yaml").read_text() == "mine"


def test_a_split_that_fits_no_release_of_a_diff_is_an_error():
    write_files({"c.yaml": CATALOG.replace("  stride:\n", "  strid:\n")})
    assert "no argument 'strid'" in tora("diff", schema(), schema(), "--catalog", "c.yaml", code=2).stderr

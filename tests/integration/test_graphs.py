"""Saved graphs in tora-host. The unit tests have the cases of `migrate`."""

import functools
import json
import os
import random
import re
import struct
import subprocess
from pathlib import Path

import pytest
from conftest import HOST, ROOT, node_ids, report, run, tora

ids = functools.cache(node_ids)


def node(name, operation, inputs):
    return {"name": name, "id": ids()[operation], "inputs": inputs}


def write_graph(nodes, outputs, **more):
    """With each node on a line of its own, the first on line 2."""
    head = json.dumps({"tora_graph": 1, **more, "outputs": outputs})[:-1]
    Path("g.json").write_text(head + ', "nodes": [\n' + ",\n".join(map(json.dumps, nodes)) + "]}\n")


def run_graph(*options, file="g.json", code=0):
    result = run(*HOST, "run", file, *options, code=code)
    return json.loads(result.stdout) if code == 0 else result.stderr


def tensor_file(header, data=b""):
    text = json.dumps(header).encode()
    return struct.pack("<Q", len(text)) + text + data


def floats(shape, begin, end):
    return {"dtype": "F32", "shape": shape, "data_offsets": [begin, end]}


def test_the_example_of_the_manual():
    file = ROOT / "extensions/host/examples/graph.json"
    manual = (ROOT / "docs/guides/nodes.md").read_text()
    assert file.read_text() in manual
    assert run(*HOST, "run", file, "--input", "x=[-1, 2]").stdout in manual


def test_a_graph_of_the_first_format_runs():
    file = ROOT / "tests/compatibility/2/graph.json"
    assert run_graph("--input", "x=[3.0, -1.0]", file=file)["y"]["values"] == [0.5, 0, 1.5]


def test_connections_take_any_port_an_item_or_a_list_and_may_lead_forward():
    write_graph(
        [
            node("joined", "cat", {"Tensors (list)": [{"node": "parts", "item": 1}, [9], {"input": "x"}]}),
            node(
                "parts", "split.Tensor", {"Input": {"node": "sorted", "port": "Indices"}, "Split Size": {"input": "n"}}
            ),
            node("sorted", "sort", {"Input": {"input": "x"}}),
            node("length", "size.int", {"Input": {"node": "joined"}, "Dim": 0}),
            node("zeros", "zeros", {"Size (list)": [{"node": "length"}, 0]}),
        ],
        {"joined": {"node": "joined"}, "length": {"node": "length"}, "zeros": {"node": "zeros"}},
        inputs=["x", "n"],
    )
    results = run_graph("--input", "x=[3, 1, 2]", "--input", "n=2")
    assert (results["joined"]["values"], results["length"], results["zeros"]["shape"]) == ([0, 9, 3, 1, 2], 5, [5, 0])
    Path("last.json").write_text(json.dumps(results))
    assert run_graph("--input", "x=@last.json:joined", "--input", "n=@last.json:length", code=2).startswith(
        "tora-host: error: g.json:2: 'joined': there is no item 1 in [int64[5]]"
    )


def test_every_problem_is_reported_with_its_line_before_anything_runs():
    relu = functools.partial(node, operation="relu")
    write_graph(
        [
            node("fails", "_assert_async.msg", {"Input": 0, "Assert Msg": "it ran"}),
            {"name": "old", "id": "82CDC9BD-0000-526e-b677-07a1867d0295", "operation": "tril"},
            relu("typo", inputs={"Input": 1, "Inptu": 1}),
            relu("bare", inputs={}),
            node("typed", "softmax.int", {"Input": {"input": "x"}, "Dim": {"node": "bare"}}),
            node("real", "softmax.int", {"Input": None, "Dim": 0.5}),
            relu("a", inputs={"Input": {"node": "b"}}),
            relu("b", inputs={"Input": {"node": "a"}}),
            relu("lost", inputs={"Input": {"node": "nobody"}}),
            relu("port", inputs={"Input": {"node": "a", "port": "Sum"}}),
            relu("a", inputs={"Input": {"tensor": "w"}}),
            relu("quiet", inputs={"Input": {"node": "old"}}),
        ],
        {"y": {"node": "gone"}},
        inputs=["x"],
    )
    head, *lines = run_graph("--input", "z=1", code=2).splitlines()
    expected = [
        (1, "--input names 'z'"),
        (1, "the input 'x' is missing"),
        (1, "the output 'y': the graph has no node 'gone'"),
        (3, f"its tril is {ids()['tril']}. If the graph is from another libtorch, run 'tora migrate g.json"),
        (4, "relu has no input port 'Inptu'; it has 'Input'"),
        (5, "port 'Input' (self: Tensor) has no value"),
        (6, "is of type Integral, but 'bare' gives the type Tensor"),
        (7, "cannot be null"),
        (7, "is of type Integral, and cannot take 0.5"),
        (8, "there is a cycle: 'a' needs 'b' needs 'a'"),
        (10, "no node 'nobody'"),
        (11, "'a' has no output port 'Sum'"),
        (12, "another is called 'a' too"),
        (12, "'w' needs a file"),
    ]
    assert head.endswith(f"has {len(expected)} problems, so nothing ran")
    for line, (number, part) in zip(lines, expected, strict=True):
        assert line.startswith(f"g.json:{number}: ") and part in line


@pytest.mark.parametrize(
    "content, message",
    [
        (b'{"tora_graph": 1,\n"nodes": [}', "g.json:2: this is not valid JSON"),
        (b'{"tora_graph": 1,\r\n"nodes": [],\r\n"nodes": []}', 'g.json:3: the key "nodes" stands twice'),
        (b'{"tora_graph": 2}', "upgrade Tora"),
        (b"[]", "this is no graph"),
        (b"[" * 100, "deeper than 64"),
        ('{"tora_graph": 1}'.encode("utf-16"), "save it as UTF-8"),
        (b'\xef\xbb\xbf{"tora_graph": 1, "nodes": [3], "output": {}}', "has 2 problems"),
    ],
)
def test_a_file_that_is_no_graph_gets_its_cause(content, message):
    Path("g.json").write_bytes(content)
    assert message in run_graph(code=2)


def test_tensors_come_from_and_go_to_files():
    weights = tensor_file({"w": floats([2, 3], 0, 24), "__metadata__": {}}, struct.pack("<6f", *range(6)))
    Path("w.safetensors").write_bytes(weights)
    nodes = [node("t", "t", {"Input": {"tensor": "w"}}), node("rows", "unbind.int", {"Input": {"node": "t"}})]
    nodes.append(node("sparse", "to_sparse", {"Input": {"node": "t"}}))
    write_graph(nodes, {name: {"node": name} for name in ("t", "rows", "sparse")}, tensors="w.safetensors")
    assert run_graph("-o", "out.safetensors")["t"] == "@out.safetensors:t"
    for name in ("t", "sparse"):
        printed = run(*HOST, "run", "clone", "--input", f"self=@out.safetensors:{name}").stdout
        assert json.loads(printed)[0]["values"] == [[0, 3], [1, 4], [2, 5]]
    assert "[0.0,3.0,1.0,4.0,2.0,5.0]" in run(*HOST, "run", "cat", "--input", "tensors=@out.safetensors:rows").stdout
    assert "[2,3]" in run(*HOST, "run", "relu", "--input", "self=@w.safetensors").stdout
    assert (
        "has no tensor 'self'; it has rows.0,"
        in run(*HOST, "run", "relu", "--input", "self=@out.safetensors", code=2).stderr
    )
    assert "would replace" in run_graph("-o", "./w.safetensors", code=2)
    assert "cannot write" in run_graph("-o", "absent/out.safetensors", code=3)
    assert Path("w.safetensors").read_bytes() == weights and len(os.listdir()) == 3


@pytest.mark.parametrize(
    "content, message",
    [
        (b"", "under 8 bytes"),
        (b"version https://git-lfs.github.com/spec/v1\n", "Run 'git lfs pull'"),
        (b"PK\x03\x04\x14\x00\x08\x08 as torch.save starts", "does not start with the size of a header"),
        (struct.pack("<Q", 17 << 20) + b"{}", "ends within its header"),
        (struct.pack("<Q", 100) + b"{}", "ends within its header"),
        (tensor_file([]), "no JSON object"),
        (tensor_file({"w": floats([2], 0, 8)}, bytes(7)), "does not lie within the file"),
        (tensor_file({"w": floats([3], 0, 8)}, bytes(8)), "does not fit its bytes"),
        (tensor_file({"w": floats([2**62, 2**62, 0], 0, 0)}), "does not fit its bytes"),
        (tensor_file({"w": floats([-1], 0, 0)}), "lacks a valid"),
        (tensor_file({"w": floats([1], 0, 4), "v": floats([1], 0, 4)}, bytes(4)), "overlap"),
        (tensor_file({"w": {**floats([3], 0, 2), "dtype": "F4"}}, bytes(2)), "does not fit its bytes"),
        (tensor_file({"w": {**floats([4], 0, 4), "dtype": "F6_E2M3"}}, bytes(4)), "does not fit its bytes"),
    ],
    ids=range(13),
)
def test_a_damaged_tensor_file_gets_its_cause(content, message):
    Path("w.safetensors").write_bytes(content)
    error = run(*HOST, "run", "relu", "--input", "self=@w.safetensors", code=2).stderr
    assert "w.safetensors" in error and message in error


@pytest.mark.parametrize(
    "entry, size, message",
    [
        ({"dtype": "F6_E3M2", "shape": [4]}, 3, "cannot read 'w', of type F6_E3M2. Save it in another type"),
        ({"dtype": "F2", "shape": [4]}, 1, "cannot read 'w', of type F2"),
        ({"dtype": "F4", "shape": [2, 3]}, 3, "with an even last dimension"),
        ({"dtype": "U8", "shape": [1] * 65}, 1, "over 64 dimensions"),
    ],
    ids=range(4),
)
def test_a_tensor_that_the_host_cannot_hold_leaves_the_others_readable(entry, size, message):
    header = {"v": floats([1], 0, 4), "w": {**entry, "data_offsets": [4, 4 + size]}}
    Path("w.safetensors").write_bytes(tensor_file(header, struct.pack("<f", 7) + bytes(size)))
    error = run(*HOST, "run", "relu", "--input", "self=@w.safetensors:w", code=2).stderr
    assert "w.safetensors: " in error and message in error and "no whole" not in error
    assert "[7.0]" in run(*HOST, "run", "relu", "--input", "self=@w.safetensors:v").stdout


def test_a_header_past_a_limit_is_not_called_damaged():
    header = {"w": floats([1], 0, 4), "__metadata__": {"notes": "x" * (16 << 20)}}
    Path("w.safetensors").write_bytes(tensor_file(header, bytes(4)))
    error = run(*HOST, "run", "relu", "--input", "self=@w.safetensors", code=2).stderr
    assert "over the host's limit of 16 MiB. Save it with fewer" in error and "no whole" not in error

    write_graph([node("rows", "unbind.int", {"Input": [0] * 100})], {"x" * 10**6: {"node": "rows"}})
    assert "over the 100 MB that safetensors allows" in run_graph("-o", "out.safetensors", code=2)
    assert not Path("out.safetensors").exists()


def test_each_saved_tensor_is_aligned_to_its_elements():
    formats = {"int8": "b", "float16": "e", "float32": "f", "float64": "d"}
    nodes = [node(dtype, "clone", {"Input": {"dtype": dtype, "values": [1, 2, 3]}}) for dtype in formats]
    write_graph(nodes, {name: {"node": dtype} for name, dtype in zip("abcd", formats, strict=True)})
    run_graph("-o", "out.safetensors")
    content = Path("out.safetensors").read_bytes()
    start = 8 + int.from_bytes(content[:8], "little")
    header = json.loads(content[8:start])
    for name, code in zip("abcd", formats.values(), strict=True):
        begin = start + header[name]["data_offsets"][0]
        assert begin % struct.calcsize(code) == 0 and struct.unpack_from(f"<3{code}", content, begin) == (1, 2, 3)


def test_tensors_without_memory_are_saved():
    run(*HOST, "run", "_efficientzerotensor", "--input", "size=[2]", "-o", "zeros.safetensors")
    assert "[0.0,0.0]" in run(*HOST, "run", "relu", "--input", "self=@zeros.safetensors").stdout
    run(*HOST, "run", "zeros", "--input", f"size=[{2**40}, 0]", "-o", "none.safetensors", timeout=60)
    assert f"[{2**40},0]".encode() in Path("none.safetensors").read_bytes()


def test_float4_is_saved_in_pairs_and_not_printed():
    empty = ["run", "empty.memory_format", "--input", "dtype=float4_e2m1fn_x2", "--input"]
    run(*HOST, *empty, "size=[2, 3]", "-o", "out.safetensors")
    assert b'{"data_offsets":[0,6],"dtype":"F4","shape":[2,6]}' in Path("out.safetensors").read_bytes()
    assert "save it with -o" in run(*HOST, *empty, "size=[2, 3]", code=2).stderr
    assert "reshape it" in run(*HOST, *empty, "size=[]", "-o", "out.safetensors", code=2).stderr


def test_tensors_pass_without_a_copy_and_are_freed_after_their_last_use():
    nodes = [node("view", "t", {"Input": {"input": "x"}}), node("zero", "zero_", {"Input": {"node": "view"}})]
    write_graph(nodes, {"x": {"input": "x"}}, inputs=["x"])
    assert run_graph("--input", "x=[[1, 2]]")["x"]["values"] == [[0, 0]]

    def megabytes_of_chain(length):
        nodes = [node("0", "ones", {"Size (list)": [10_000_000]})]
        nodes += [node(str(i), "neg", {"Input": {"node": str(i - 1)}}) for i in range(1, length)]
        write_graph(nodes, {})
        _, status, usage = os.wait4(subprocess.Popen([*HOST, "run", "g.json"], stdout=subprocess.DEVNULL).pid, 0)
        assert status == 0
        return usage.ru_maxrss / 1000

    assert megabytes_of_chain(30) < megabytes_of_chain(3) + 100  # Each result has 40.


def test_a_long_chain_in_any_order_runs():
    nodes = [node(str(i), "add.Scalar", {"Input": {"node": str(i - 1)} if i else 0, "Other": 1}) for i in range(50_000)]
    random.Random(1).shuffle(nodes)
    write_graph(nodes, {"y": {"node": "49999"}})
    assert run_graph()["y"]["values"] == 50_000


def test_the_manifest_has_the_ports_that_the_host_has():
    operations = json.loads((ROOT / "build/tests/extension/all-nodes-generated/manifest.json").read_text())[
        "operations"
    ]
    assert all(("ports" in operation) == operation["emitted"] for operation in operations)
    ports = next(operation["ports"] for operation in operations if operation["name"] == "conv2d")
    described = re.findall(r"(?m)^(?:in|out)put +(.+?)  +(\w+) +(\w+):", run(*HOST, "describe", "conv2d").stdout)
    assert [(port["label"], port["type"], port["argument"]) for port in ports["inputs"] + ports["outputs"]] == described
    assert [(port["required"], port["default"]) for port in ports["inputs"][1:4]] == [
        (True, None),
        (False, None),
        (False, [1, 1]),
    ]


def test_diff_check_and_explain_name_the_replacement_of_a_node(snapshots):
    releases = [snapshots["2.10.0"], snapshots["2.14.1"]]
    migrations = {item["name"]: item for item in report("diff", *releases, code=1)["id_migrations"]}
    renamed = migrations["_cdist_backward"]
    assert renamed["ports"] == [{"old": "Grad", "new": "Grad Output"}]
    assert {"old": None, "new": "Enable Gqa (kw_only)"} in migrations["_scaled_dot_product_attention_math_for_mps"][
        "ports"
    ]

    write_graph([node("a", "cholesky", {}), node("b", "_cdist_backward", {"Grad": 1}), node("c", "relu", {})], {})
    found = report("check", "g.json", "--from", releases[0], "--to", releases[1], code=1)["findings"]
    messages = {finding["uses"][0]["line"]: finding["message"] for finding in found if finding["severity"] == "error"}
    assert set(messages) == {2, 3} and "linalg_cholesky" in messages[2]
    assert f"Its ID is now {renamed['new']}. Its port 'Grad' is now 'Grad Output'." in messages[3]

    assert tora("explain", renamed["old"].upper(), "--libtorch", releases[0]).stdout.startswith("_cdist_backward\n")
    assert f"in its place: {renamed['new']}" in tora("explain", renamed["old"], *releases).stdout


def test_a_label_that_no_port_has_does_not_hold():
    write_graph([node("a", "relu", {"Inptu": {"value": [1]}})], {})
    for command in ("check", "migrate"):
        result = tora(command, "g.json", "--from", "2.10.0", "--to", "2.10.0", code=1)
        assert "has no input 'Inptu'; it has 'Input'" in result.stdout + result.stderr

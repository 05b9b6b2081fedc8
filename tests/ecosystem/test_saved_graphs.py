"""Graphs from real PyTorch, and from the nodes of an older libtorch."""

import json
import shlex
from pathlib import Path

from conftest import HOST, PACKAGES, ROOT, contents, libtorch, node_ids, run, tora

PYTORCH = PACKAGES / "pytorch-2.10.0/bin/python"


def export(manifest, code=0, host=HOST):
    script = [PYTORCH, Path(__file__).with_name("residual_network.py")]
    return run(*script, manifest, *host, env={"PYTHONPATH": str(ROOT / "extensions/host/examples")}, code=code)


def test_an_exported_network_gives_what_pytorch_gives():
    tora("gen", "--all", "--out", "nodes")
    export("nodes/manifest.json")
    operations = {node["operation"] for node in json.loads(Path("network.json").read_text())["nodes"]}
    assert operations >= {"conv2d", "batch_norm", "max_pool2d", "add.Tensor", "cat", "linear"}


def test_tensors_of_every_type_go_to_and_from_the_package_safetensors():
    run(PYTORCH, Path(__file__).with_name("every_dtype.py"), *HOST)


def test_the_exporter_names_what_the_selection_lacks():
    tora("gen", "--all", "--exclude", "^(conv2d|cat)$", "--out", "nodes")
    assert "The nodes lack cat, conv2d." in export("nodes/manifest.json", code=1).stderr


def export_mean(**options):
    """Of a model whose result depends on the size of its batch, and on a number."""
    script = """
import pathlib, torch, export_graph
class Mean(torch.nn.Module):
    def forward(self, x, factor):
        return x.sum() / x.shape[0] * factor
export_graph.save_graph(Mean(), (torch.zeros(2), 3), pathlib.Path("nodes/manifest.json"), pathlib.Path("mean.json"))
"""
    tora("gen", "--out", "nodes")
    python = PACKAGES / "pytorch-2.10.0/bin/python"
    return run(python, "-c", script, env={"PYTHONPATH": str(ROOT / "extensions/host/examples")}, **options)


def test_an_exported_graph_refuses_what_differs_from_its_examples():
    export_mean()
    command = [*HOST, "run", "mean.json", "--input"]
    assert json.loads(run(*command, "x=[1.0, 3.0]").stdout)["output_0"]["values"] == 6
    assert "shape of x" in run(*command, "x=[1.0, 3.0, 5.0]", code=2).stderr
    assert "factor" in run(*command, "x=[1.0, 3.0]", "--input", "factor=5", code=2).stderr


def test_the_exporter_replaces_only_weights_that_it_wrote():
    Path("mean.safetensors").write_text("mine")
    assert "not from an earlier export" in export_mean(code=1).stderr
    assert Path("mean.safetensors").read_text() == "mine"
    Path("mean.safetensors").unlink()
    export_mean()
    export_mean()


def build_nodes(release, library):
    # As one file, since each of the ten would spend its time in the same headers.
    sources = [*Path("nodes/registration").glob("*.cpp"), ROOT / "extensions/GF.Extensions.PyTorch/src/extension.cpp"]
    Path("nodes.cpp").write_text("".join(f'#include "{source}"\n' for source in sources))
    includes = [f"-I{folder}" for folder in ("nodes", release / "include", *ROOT.glob("extensions/*/include"))]
    libraries = [f"-L{release}/lib", f"-Wl,-rpath,{release}/lib", "-ltorch_cpu", "-lc10"]
    run("g++", "-std=c++20", "-shared", "-fPIC", "nodes.cpp", *includes, *libraries, "-o", library)


def test_a_network_runs_on_split_ports_with_just_the_nodes_that_the_exporter_asks_for():
    Path("c.yaml").write_text("""version: 1
operations:
  conv2d:
    arguments:
      stride: {ports: [{name: Step Down}, {name: Step Across}]}
      padding: {ports: [{name: Top}, {name: Left}]}
  max_pool2d:
    arguments:
      kernel_size: {ports: [{name: Height}, {name: Width}]}
      stride: {ports: [{name: Down}, {name: Across}]}
""")
    tora("gen", "--allowlist", "c.yaml", "--out", "nodes")
    command = shlex.split(export("nodes/manifest.json", code=1).stderr.splitlines()[-1])
    tora(*command[1:], "--allowlist", "c.yaml")
    build_nodes(libtorch(), "split.so")
    host = [HOST[0], "--extension", "split.so"]
    export("nodes/manifest.json", host=host)
    assert '"Step Across"' in Path("network.json").read_text()
    tora("gen", "--allowlist", "c.yaml", "--graph", "network.json", "--out", "exact")
    assert contents("exact/nodes") == contents("nodes/nodes")

    def pool(*inputs, code=0):
        words = [word for text in ("self=[[[1.0, 2, 3, 4], [8, 7, 6, 5]]]", *inputs) for word in ("--input", text)]
        result = run(*host, "run", "max_pool2d", *words, code=code)
        return result.stderr or json.loads(result.stdout)[0]["values"]

    assert pool("Height=1", "Width=2") == [[[2, 4], [8, 6]]]
    assert pool("Height=1", "kernel_size[1]=2", "Down=2", "Across=1") == [[[2, 3, 4]]]
    assert "port 'Width' (kernel_size[1]: int) has no value" in pool("Height=1", code=2)
    assert "'Across' (stride[1]: int) has no value; set all" in pool("Height=1", "Width=1", "Down=1", code=2)
    assert "is of type Integral, and cannot take 1.5" in pool("Height=1.5", "Width=1", code=2)


def test_a_graph_of_an_older_release_gives_the_same_result_once_it_is_migrated():
    old = libtorch("2.8.0")
    tora("gen", "--libtorch", old, "--all", "--include", "^(tril|relu)$", "--out", "nodes")
    build_nodes(old, "old.so")
    ids = node_ids("nodes/manifest.json")
    nodes = [
        {"name": "a", "id": ids["relu"], "inputs": {"Input": [[1, -2, 3], [-4, 5, 6], [7, 8, 9]]}},
        {"name": "b", "id": ids["tril"], "inputs": {"Input": {"node": "a"}, "Diagonal": -1}},
    ]
    Path("g.json").write_text(json.dumps({"tora_graph": 1, "nodes": nodes, "outputs": {"y": {"node": "b"}}}, indent=2))
    before = run(HOST[0], "--extension", "old.so", "run", "g.json").stdout
    assert json.loads(before)["y"]["values"] == [[0, 0, 0], [0, 0, 0], [7, 8, 0]]

    assert "run 'tora migrate g.json" in run(*HOST, "run", "g.json", code=2).stderr
    tora("migrate", "g.json", "--from", old, "--to", libtorch())
    assert run(*HOST, "run", "g.json").stdout == before

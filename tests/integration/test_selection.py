"""Selecting by graphs and by name, and the filters that match nothing."""

import json
from pathlib import Path

import pytest
from conftest import HOST, ROOT, node_ids, report, run, statuses, tora, write_files

EXAMPLE = ROOT / "extensions/host/examples/graph.json"


def emitted(*options):
    tora("gen", "--out", "out", *options)
    return {item["name"] for item in json.loads(Path("out/manifest.json").read_text())["operations"] if item["emitted"]}


def graph_of(*nodes):
    return json.dumps({"tora_graph": 1, "nodes": [{"name": str(i), **node} for i, node in enumerate(nodes)]}, indent=1)


def test_graphs_select_exactly_their_operations():
    own = "86e1a1e0-2ad2-4096-a707-0ed6302b9bac"
    Path("editor.xml").write_text(f'<node id="{node_ids()["erf_"].upper()}"/><node id="{own}"/>')
    assert emitted("--graph", EXAMPLE) == {"relu", "add.Tensor"}
    assert '"ReLU"' in "".join(file.read_text() for file in Path("out/nodes").iterdir())
    assert emitted("--graph", EXAMPLE, "--graph", "editor.xml", "--add", "tanh") == {
        "relu",
        "add.Tensor",
        "erf_",
        "tanh",
    }
    assert emitted("--graph", EXAMPLE, "--target", "c") == {"relu", "add.Tensor"}
    assert "relu is left out, since --exclude" in tora("gen", "--graph", EXAMPLE, "--exclude", "relu").stderr


def test_a_graph_that_cannot_select_is_an_error():
    write_files({"old.json": graph_of({"id": "1d317b01-ca4b-55a5-a636-000000000000"}), "notes.txt": "relu"})
    error = tora("gen", "--graph", "old.json", code=2).stderr
    assert "old.json:6: error: no operation of this release has the ID" in error and "tora migrate old.json" in error
    assert "notes.txt: error: this file has the ID of no node" in tora("gen", "--graph", "notes.txt", code=2).stderr
    tora("gen", "--graph", EXAMPLE, "--all", code=2)


def test_add_takes_names_and_ids_beside_any_selection():
    words = f"aten::erf_,{node_ids()['sin_']}"
    assert emitted("--include", "^relu$", "--add", words) == {"relu", "erf_", "sin_"}
    assert "did you mean 'add.Tensor'?" in tora("gen", "--add", "add.Tensr", code=2).stderr


def test_the_host_names_the_command_that_adds_a_node():
    lacking = "1d317b01-ca4b-55a5-a636-000000000000"
    Path("g.json").write_text(graph_of({"id": lacking, "operation": "shine.out"}, {"id": lacking, "operation": "$(a)"}))
    assert run(*HOST, "run", "g.json", code=2).stderr.endswith(f"\n  tora gen --add {lacking},shine.out\n")
    assert run(*HOST, "run", "shine", code=2).stderr.endswith("\n  tora gen --add shine\n")


@pytest.mark.parametrize(
    "options, warning",
    [
        (["--exclude", "^sigmod$"], "--exclude '^sigmod$' matches no operation; did you mean 'sigmoid'?"),
        (["--include", "^(relu|sigmod)$"], "'^sigmod$' in --include matches no operation; did you mean 'sigmoid'?"),
        (["--exclude-list", "drop.txt"], "there is no operation 'sigmod'; did you mean 'sigmoid'?"),
    ],
)
def test_a_filter_that_matches_nothing_is_reported(options, warning, snapshots):
    Path("drop.txt").write_text("sigmod\n")
    releases = [snapshots["2.10.0"]] * 2
    for command in (["gen", "--max", "1"], ["audit"], ["diff", *releases], ["history", *releases]):
        assert warning in tora(*command, *options).stderr


def test_a_catalog_entry_that_matches_nothing_is_reported():
    Path("c.yaml").write_text("version: 1\noperations:\n  relu: {}\n  sigmod: {enabled: false}\n  tanhh: {}\n")
    for more in ([], ["--all"]):
        warnings = tora("gen", "--allowlist", "c.yaml", "--max", "1", *more).stderr
        assert warnings.count("'sigmoid'") == warnings.count("'tanh'") == 1
    assert (
        "vanished  sigmod  nearest: sigmoid" in tora("catalog", "sync", "--catalog", "c.yaml", "--check", code=1).stdout
    )
    assert tora("gen", "--include", "^(relu|tanh)$").stderr == ""


def test_an_operation_that_is_named_and_cannot_be_bound_fails_the_run():
    audit = report("audit", "--all", "--fail-on", "never")
    name = next(name for name, status in statuses(audit).items() if status == "mismatch")
    assert f"{name} is left out" in tora("gen", "--include", "^relu$", "--add", name, code=1).stderr
    assert "outside ATen" in tora("gen", "--add", "quantized::add", code=2).stderr


@pytest.mark.parametrize("pattern", ["^(?:relu|sigmod)$", r"^(relu|sigmod)(\.|$)"])
def test_each_word_of_a_group_is_looked_for(pattern):
    assert "did you mean 'sigmoid'?" in tora("gen", "--include", pattern).stderr

"""Each port that real releases have given another name, and what becomes of a graph that uses it."""

import json
from pathlib import Path

import pytest
from conftest import report, schema, tora

FLASH = "_scaled_dot_product_flash_attention"


def save_graph(old, new, operation, inputs=(), port=None):
    """Returns what the diff says of the node."""
    migrations = report("diff", schema(old), schema(new), "--fail-on", "never")["id_migrations"]
    (migration,) = (item for item in migrations if item["name"] == operation)
    node = {"name": "n", "id": migration["old"], "inputs": dict.fromkeys(inputs, 1)}
    outputs = {"y": {"node": "n", "port": port}} if port else {}
    Path("g.json").write_text(json.dumps({"tora_graph": 1, "nodes": [node], "outputs": outputs}))
    return migration


def migrate(old, new, *options, code=0):
    return tora("migrate", "g.json", "--from", schema(old), "--to", schema(new), *options, code=code).stdout


@pytest.mark.parametrize(
    "old, new, operation, inputs, port, renamed",
    [
        ("2.1.2", "2.4.1", "can_cast", ["From"], None, "From"),
        ("2.1.2", "2.4.1", FLASH, [], "Ouput", "Output"),
        ("2.13.0", "2.14.1", "_cdist_backward", ["Grad"], None, "Grad Output"),
        ("2.13.0", "2.14.1", "_pdist_backward", ["Grad"], None, "Grad Output"),
        ("2.14.1", "2.13.0", "_pdist_backward", ["Grad Output"], None, "Grad"),
    ],
)
def test_a_port_that_only_changed_its_name_is_rewired(old, new, operation, inputs, port, renamed):
    migration = save_graph(old, new, operation, inputs, port)
    migrate(old, new)
    assert all(json.dumps(text) in Path("g.json").read_text() for text in (migration["new"], renamed))


@pytest.mark.parametrize(
    "operation, inputs, port",
    [
        (FLASH, [], "Philox Offset"),
        ("_flash_attention_forward", [], "Philox Seed"),
        ("_flash_attention_backward", ["Philox Seed", "Philox Offset"], None),
        ("_cslt_sparse_mm", ["Split K One Kernel"], None),
    ],
)
def test_a_port_that_became_another_value_is_not(operation, inputs, port):
    migration = save_graph("2.6.0", "2.8.0", operation, inputs, port)
    assert {"old": port or inputs[0], "new": None} in migration["ports"]
    before = Path("g.json").read_bytes()
    assert f"In place of its {'output' if port else 'input'}" in migrate("2.6.0", "2.8.0", code=1)
    assert Path("g.json").read_bytes() == before


def test_a_diff_for_c_does_not_vouch_for_a_new_name():
    def doubtful(old, new):
        diff = report("diff", schema(old), schema(new), "--audience", "c", "--fail-on", "never")
        return [name for item in diff["omitted"] if "renamed" in item["what"] for name in item["names"]]

    assert {FLASH, "_flash_attention_forward", "_flash_attention_backward"} <= set(doubtful("2.6.0", "2.8.0"))
    assert doubtful("2.13.0", "2.14.1") == []


def test_the_user_can_decide():
    save_graph("2.6.0", "2.8.0", FLASH, port="Philox Seed")
    migrate("2.6.0", "2.8.0", "--rename", f"{FLASH}:philox_seed=rng_state")
    assert json.loads(Path("g.json").read_text())["outputs"]["y"]["port"] == "Rng State"

"""The default selection runs what torch.export gives for common networks, and the exporter explains the rest."""

import json
from pathlib import Path

from conftest import HOST, PACKAGES, ROOT, run, tora

HERE = Path(__file__).parent


def under_pytorch(script, *arguments):
    environment = {"PYTHONPATH": str(ROOT / "extensions/host/examples"), "OMP_NUM_THREADS": "1"}
    return run(PACKAGES / "pytorch-2.10.0/bin/python", HERE / script, *arguments, env=environment).stdout


def manifest_of(folder, *options):
    tora("gen", "--out", folder, *options)
    return Path(folder, "manifest.json")


def refusals(models, *manifests):
    messages = json.loads(under_pytorch("refused_exports.py", models, *manifests))
    assert not list(Path().glob("model.*"))
    return messages


def test_common_architectures_give_what_pytorch_gives_with_the_default_selection():
    compared = under_pytorch("compare_architectures.py", manifest_of("nodes"), *HOST).split()
    assert len(compared) == 9


def test_the_default_selection_has_what_real_architectures_export():
    lines = (HERE / "exported_operations.txt").read_text().splitlines()
    exported = {name for line in lines if not line.startswith("#") for name in line.split()}
    emitted = {item["name"] for item in json.loads(manifest_of("nodes").read_text())["operations"] if item["emitted"]}
    assert len(exported) > 150
    assert exported - emitted == set()


def test_the_exporter_prints_the_command_for_missing_nodes_or_why_none_would_help():
    Path("few.yaml").write_text(
        "version: 1\noperations:\n  _assert_tensor_metadata: {}\n  relu: {}\n  cat: {enabled: false}\n"
    )
    Path("dropped.txt").write_text("sinc\n")
    addable, mixed, listed, unmatched, capped = refusals(
        "plain",
        manifest_of("my nodes", "--allowlist", "few.yaml"),
        manifest_of("mixed", "--allowlist", "few.yaml", "--exclude", "^cat$"),
        manifest_of("listed", "--exclude-list", "dropped.txt"),
        manifest_of("unmatched", "--include", "^(relu|cat|_assert.*)$"),
        manifest_of("capped", "--max", "10"),
    )
    assert addable.splitlines()[0] == mixed.splitlines()[0] == "The nodes lack cat, sinc."
    assert addable.splitlines()[-1] == "tora gen --libtorch 2.10.0 --out 'my nodes' --add cat,sinc"
    assert "--exclude matches it" in mixed and mixed.endswith("--out mixed --add sinc")
    assert "the exclude list names it" in listed
    assert unmatched.endswith("--out unmatched --add sinc")
    assert "past --max 10" in capped
    assert "tora gen" not in listed + capped


def test_the_exporter_refuses_what_no_node_can_stand_for():
    branch, autocast, custom, number, text = refusals("branch,autocast,custom,number,text", manifest_of("nodes"))
    assert "uses control flow (cond)" in branch
    assert "turns autocast on" in autocast
    assert "uses mine.twice" in custom
    assert "as a tensor" in number
    assert "returns 'label'" in text

import json
import os
import resource
import shutil
from pathlib import Path

import pytest
import yaml
from conftest import schema, tora

START = "# Ours.\r\nversion: 1\r\noperations:\r\n  tanh: {} # note\r\n  relu:\r\n    namespace: 'Mine'\r\n    displayName: ReLU\r\n  sin: {enabled: false, reason: Never}\r\n"


def catalog():
    return yaml.load(Path("c.yaml").read_bytes(), yaml.CSafeLoader)["operations"]


def batch(size):
    return [int(line.split()[0]) for line in tora("review", "next", "--size", size).stdout.splitlines()]


def apply(groups, encoding="utf-8", **options):
    Path("a.json").write_text(json.dumps(groups, ensure_ascii=False), encoding=encoding)
    return tora("review", "apply", "--answers", "a.json", **options)


def no_space():
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))


def review(answers_for, *options):
    """A whole review, in which every step fails once before it succeeds."""
    tora("review", "init", "--catalog", "c.yaml", *options)
    before = Path("c.yaml").read_bytes()
    checkpoint = Path("_build/operation-review/checkpoint.json")
    while ids := batch(500):
        saved = checkpoint.read_bytes()
        assert f"missing IDs: {ids[0]}" in apply(answers_for(ids[1:]), code=2).stderr
        apply(answers_for(ids), code=3, preexec_fn=no_space)
        tora("review", "finish", code=2)
        assert checkpoint.read_bytes() == saved and batch(1) == ids
        apply(answers_for(ids), encoding="utf-16")
    tora("review", "revisit", "--id", 1)
    assert "0 pending, 1 left" in tora("review", "status").stdout
    apply(answers_for(batch(500)))

    Path("c.yaml").write_bytes(before + "# later".encode("utf-16-le"))
    assert "has changed" in tora("review", "finish", code=2).stderr
    Path("c.yaml").write_bytes(before)
    tora("review", "finish", code=3, preexec_fn=no_space)
    assert Path("c.yaml").read_bytes() == before

    # As if killed between the catalog and the checkpoint.
    unfinished = checkpoint.read_bytes()
    tora("review", "finish")
    after = Path("c.yaml").read_bytes()
    checkpoint.write_bytes(unfinished)
    tora("review", "finish")
    assert Path("c.yaml").read_bytes() == after != before
    assert Path("_build/operation-review/operations.before.yaml").read_bytes() == before
    return json.loads(Path("_build/operation-review/summary.json").read_text())


def test_a_first_sync_starts_from_the_built_in_catalog():
    Path("s.yaml").write_text("- func: relu(Tensor self) -> Tensor\n- func: novel() -> Tensor\n")
    assert "1 operation added" in tora("catalog", "sync", "--source", "s.yaml").stdout
    assert "emitted   1 node " in tora("gen", "--source", "s.yaml", "--no-verify-headers", "--out", "out").stdout


def test_a_full_review_in_each_mode_then_a_new_release(snapshots):
    Path("c.yaml").write_bytes(START.encode("utf-16"))
    summary = review(
        lambda ids: [{"namespace": "New", "ids": ids}], "--all", "--source", schema(), "--libtorch", snapshots["2.10.0"]
    )
    categorized = catalog()
    assert summary["added"] == len(categorized) - 3 == 2663
    assert (
        Path("c.yaml")
        .read_bytes()
        .decode("utf-16")
        .startswith(START.replace("{} #", "{namespace: New} #").replace("Never}", "Never, namespace: New}"))
    )
    assert categorized["add_.Tensor"] == {"namespace": "New", "enabled": False, "reason": "It works in place."}
    assert "does not verify" in categorized["sym_numel"]["reason"]

    review(
        lambda ids: [{"ids": [i], "displayName": f"N° {i}", "description": "a: b # c"} for i in ids],
        "--source",
        schema(),
        "--mode",
        "labels",
    )
    for name, entry in catalog().items():
        assert (entry.pop("description", None) == "a: b # c") == entry.get("enabled", True)
        assert {**entry, "displayName": ""} == {**categorized[name], "displayName": ""}

    sync = ["catalog", "sync", "--catalog", "c.yaml", "--libtorch", snapshots["2.14.1"]]
    before = Path("c.yaml").read_bytes()
    assert "vanished  cholesky  (still enabled)" in tora(*sync, "--check", code=1).stdout
    assert Path("c.yaml").read_bytes() == before
    tora(*sync)
    tora(*sync, "--check")
    assert Path("c.yaml").read_bytes().startswith(before) and catalog()["linalg_polar"]["enabled"] is False

    tora("review", "init", "--catalog", "c.yaml", "--source", schema("2.14.1"), "--only-new")
    lines = tora("review", "next").stdout.splitlines()
    polar = next(line.split()[0] for line in lines if " linalg_polar " in line)
    assert len(lines) < 31
    assert "missing; not eligible" in tora("review", "inspect", "--id", polar, "--libtorch", snapshots["2.10.0"]).stdout
    assert "verified; eligible" in tora("review", "inspect", "--id", polar, "--libtorch", snapshots["2.14.1"]).stdout
    apply([{"namespace": "Newer", "ids": batch(1)}])
    tora("review", "finish")
    assert catalog()["linalg_polar"] == {"namespace": "Newer", "enabled": True}


@pytest.mark.parametrize("travel", [shutil.copytree, shutil.move])
@pytest.mark.parametrize("kind", ["in the project", "outside it", "of the first release"])
def test_a_review_travels_with_its_project(travel, kind, own_folder):
    Path("a/config").mkdir(parents=True)
    os.chdir("a")
    Path("config/operations.yaml").write_text(text := "version: 1\noperations:\n  relu: {}\n")
    Path("s.yaml").write_text("- func: relu(Tensor self) -> Tensor\n")
    Path("a.json").write_text('[{"namespace": "Mine", "ids": [0]}]')
    work = ["--work", own_folder / "work"] if kind == "outside it" else []
    for words in (["init", "--source", "s.yaml"], ["next"], ["apply", "--answers", "a.json"]):
        tora("review", *words, *work)
    checkpoint = Path(work[1] if work else "_build/operation-review", "checkpoint.json")
    saved = json.loads(checkpoint.read_text())
    assert saved["catalog"] == "config/operations.yaml"
    if kind == "of the first release":
        del saved["catalog_from_work"]
        checkpoint.write_text(json.dumps({**saved, "catalog": str(own_folder / "a/config/operations.yaml")}))

    os.chdir(own_folder)
    os.mkdir("deeper")
    travel("a", "deeper/b")
    tora("review", "finish", *work, cwd="deeper/b")
    assert "Mine" in Path("deeper/b/config/operations.yaml").read_text()
    if travel is shutil.copytree:
        assert Path("a/config/operations.yaml").read_text() == text
        if not work:
            tora("review", "finish", "--work", "../../a/_build/operation-review", cwd="deeper/b")
            assert "Mine" in Path("a/config/operations.yaml").read_text()


def test_a_short_list_is_synced_with_only_what_is_new(snapshots):
    short = "version: 1\noperations:\n  relu: {}\n"
    sync = ["catalog", "sync", "--catalog", "c.yaml", "--libtorch", snapshots["2.14.1"]]
    Path("c.yaml").write_text(short)
    warning = tora(*sync).stderr
    assert "are not new upstream" in warning and "--since RELEASE" in warning
    assert len(catalog()) > 2500 and "New upstream" not in Path("c.yaml").read_text()

    def names(version):
        return {entry["func"].split("(")[0] for entry in yaml.load(schema(version).read_text(), yaml.CSafeLoader)}

    new = names("2.14.1") - names("2.13.0")
    for older in (snapshots["2.13.0"], schema("2.13.0")):
        Path("c.yaml").write_text(short)
        assert "warning" not in tora(*sync, "--since", older).stderr
        assert set(catalog()) == new | {"relu"} and catalog()["linalg_polar"]["reason"].startswith("New upstream")
        tora(*sync, "--since", older, "--check")

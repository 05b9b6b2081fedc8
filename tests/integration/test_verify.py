import json
import re
import shutil
from collections import Counter
from pathlib import Path

import pytest
import yaml
from conftest import ROOT, has_cuda, libtorch, linked_headers, report, schema, statuses, tora

SYMBOLIC = {"sym_size.int", "sym_stride.int", "sym_numel", "sym_storage_offset", "sym_is_contiguous"}


def entries(version):
    return {e["func"].split("(")[0]: e for e in yaml.load(schema(version).read_text(), yaml.CSafeLoader)}


def with_status(found, status):
    return {name for name in found if found[name] == status}


@pytest.mark.parametrize("version", ["2.1.2", "2.8.0", "2.10.0", "2.14.1"])
def test_a_release_verifies_against_its_own_schema(version, snapshots):
    listed = entries(version)
    manifest = report("audit", "--all", "--libtorch", libtorch(version), code=1)
    found = statuses(manifest)
    assert manifest["libtorch"]["version"] == version
    assert manifest["libtorch"]["cuda"] == has_cuda(libtorch(version))
    assert manifest["libtorch"]["symbols"] == "checked"
    assert list(found) == list(listed)
    assert {found[name] for name in listed if not listed[name].get("manual_cpp_binding")} == {"verified"}
    assert with_status(found, "mismatch") - {"is_contiguous"} == SYMBOLIC & set(listed)

    # The C header's comments are printed from the parsed schemas.
    tora("gen", "--target", "c", "--libtorch", snapshots[version], "--out", "c")
    printed = {
        line.split(": ", 1)[1] for line in Path("c/manifest.txt").read_text().splitlines() if line.startswith("atg_")
    }
    unprinted = {name for name in listed if listed[name]["func"] not in printed}
    assert unprinted == with_status(found, "mismatch") | {"record_stream"}


@pytest.mark.parametrize("version", ["2.1.2", "2.10.0", "2.14.1"])
def test_gen_and_audit_see_the_same_index(version, snapshots):
    tora("info", "--libtorch", libtorch(version), env={"TORA_CACHE_DIR": "cache"})
    (cached,) = Path("cache").iterdir()
    plain, whole = json.loads(cached.read_text()), json.loads(snapshots[version].read_text())
    assert any(path.endswith("/ATen/ops/relu_ops.h") for path, *_ in plain["files"])
    for index in (plain, whole):
        for operator in index["operators"]:
            del operator[1:3]  # The symbol and the kernels, which only a snapshot has.
    assert all(plain[key] == whole[key] for key in ("operators", "declarations"))
    assert plain["types"] == whole["types"][: len(plain["types"])]  # The factories have more.


def test_the_counts_on_the_pinned_release(snapshots):
    found = statuses(report("audit", "--all", code=1))
    assert Counter(found.values()) == {"verified": 2658, "drifted": 3, "mismatch": 5}
    assert with_status(found, "drifted") == {"_backward", "set_data", "requires_grad_"}
    recorded = statuses(report("audit", "--all", "--source", "headers", code=1))
    assert len(recorded) == 3184
    assert found.items() <= recorded.items()


@pytest.mark.parametrize("old, new, lacking", [("2.10.0", "2.14.1", 112), ("2.14.1", "2.10.0", 25)])
def test_one_release_s_schema_on_another_s_headers(old, new, lacking, snapshots):
    found = statuses(report("audit", "--all", "--source", schema(old), "--libtorch", snapshots[new], code=1))
    generated = {name: found[name] for name, entry in entries(old).items() if not entry.get("manual_cpp_binding")}
    assert len(with_status(generated, "missing")) == lacking
    assert with_status(generated, "drifted") == {
        "_cdist_backward",
        "_pdist_backward",
        "_scaled_mm_v2",
        "_scaled_mm_v2.out",
        "_scaled_grouped_mm_v2",
    }
    assert with_status(generated, "mismatch") == {
        "_scaled_dot_product_attention_math_for_mps",
        "_flash_attention_forward",
        "_cudnn_attention_forward",
    }


def test_an_older_schema_drifts_and_mismatches(snapshots):
    text = tora(
        "audit",
        "--all",
        "--source",
        schema("2.1.2"),
        "--include",
        "^(stft|tril|relu)$",
        "--libtorch",
        snapshots["2.8.0"],
        code=1,
    ).stdout
    assert re.search(
        r"mismatch  stft  \[argument-added\]\n.*\n.*align_to_window.*\n +ATen/ops/stft.h:\d+\n.*\(2\.8\.0\)", text
    )
    options = ["audit", "--all", "--source", schema("2.8.0"), "--include", "^tril$"]
    assert set(statuses(report(*options)).get(name) for name in ("tril", "tril.out")) == {"drifted"}
    tora(*options, "--fail-on", "drifted", code=1)


def test_headers_of_one_release_on_the_libraries_of_another(own_folder):
    mixed = own_folder / "mixed"
    mixed.mkdir()
    (mixed / "include").symlink_to(libtorch() / "include")
    (mixed / "lib").symlink_to(libtorch("2.14.1") / "lib")
    tora(
        "gen",
        "--libtorch",
        mixed,
        "--all",
        "--include",
        "^(cholesky|relu)$",
        "--out",
        "out",
        "--fail-on",
        "mismatch",
        code=1,
    )
    assert "mismatch  cholesky  [symbol-missing]" in Path("out/manifest.txt").read_text()
    assert [path.name[:4] for path in Path("out/nodes").iterdir()] == ["Relu", "Relu"]


def test_headers_with_crlf_line_ends_and_then_an_edit(own_folder, snapshots):
    root = linked_headers("2.10.0", own_folder / "libtorch")
    for path in [
        *root.glob("include/ATen/**/*.h"),
        *root.glob("include/c10/**/*.h"),
        *root.glob("include/torch/headeronly/**/*.h"),
    ]:
        text = path.read_bytes()
        path.unlink()
        path.write_bytes(text.replace(b"\n", b"\r\n"))
    assert "symbols not checked" in tora("snapshot", "--libtorch", root, "-o", "windows.json").stdout
    assert report("diff", "windows.json", snapshots["2.10.0"])["changes"] == []

    relu = root / "include/ATen/ops/relu.h"
    relu.write_text(
        relu.read_text().replace("relu(const at::Tensor & self)", "relu(const at::Tensor & self, bool fast)")
    )
    assert (
        "mismatch  relu  [required-argument-added]"
        in tora("audit", "--libtorch", root, "--source", schema(), code=1).stdout
    )

    (root / "include/ATen/ops/relu_ops.h").unlink()
    failure = tora("gen", "--libtorch", root, "--out", "out", code=3).stderr
    assert "'ATen/ops/relu_ops.h' file not found" in failure and "Install this libtorch again" in failure
    assert not Path("out").exists()


def test_where_tora_looks_for_a_libtorch(own_folder, snapshots):
    def found_by(**env):
        return re.search(r"found by (.*)", tora("info", env={"LIBTORCH": "", **env}).stdout)[1]

    assert found_by(LIBTORCH=str(snapshots["2.8.0"]), Torch_DIR="/nowhere") == "LIBTORCH"
    assert found_by(Torch_DIR=str(libtorch() / "share/cmake/Torch"), CONDA_PREFIX="/nowhere") == "Torch_DIR"
    assert found_by(CONDA_PREFIX=str(libtorch())) == "CONDA_PREFIX"
    assert found_by(CONDA_PREFIX=str(own_folder), PATH="/nowhere") == "tora get"
    (own_folder / "site/torch").mkdir(parents=True)
    (own_folder / "site/torch/__init__.py").write_text("raise SystemExit('torch must not be imported')")
    (own_folder / "site/torch/include").symlink_to(libtorch() / "include")
    assert found_by(PYTHONPATH=str(own_folder / "site")) == "the active Python"
    assert "no libtorch here (from LIBTORCH)" in tora("info", env={"LIBTORCH": "/nowhere"}, code=3).stderr


def test_kernels_and_cuda():
    operations = {op["name"]: op for op in report("audit", "--require-cuda")["operations"]}
    assert operations["add.Tensor"]["kernels"] == ["cpu", "cuda", "composite"]
    assert operations["conv2d"]["kernels"] == ["composite"]
    assert [finding["rule"] for finding in operations["histogram.bin_ct"]["findings"]] == ["no-cuda-kernel"]
    forwarded = report(
        "audit",
        "--require-cuda",
        "--all",
        "--source",
        "headers",
        "--include",
        "^(histc|geqrf|relu|_histogramdd_bin_edges)$",
    )
    flagged = {op["name"] for op in forwarded["operations"] if op["selected"] and op["findings"]}
    assert flagged == {"_histogramdd_bin_edges", "_histogramdd_bin_edges.out"}
    for_cpu = ROOT / "tests/compatibility/1/snapshot.json"
    assert "CPU-only" in tora("audit", "--require-cuda", "--libtorch", for_cpu, code=3).stderr


@pytest.mark.parametrize("version", ["2.10.0", "2.14.1"])
def test_the_shipped_catalog_is_clean(version, snapshots):
    manifest = report("audit", "--libtorch", snapshots[version], "--fail-on", "drifted")
    assert manifest["counts"]["emitted"] == manifest["counts"]["selected"] >= 940
    assert manifest["remarks"] == []
    assert "at::Tensor::type" in str(manifest["deprecated"])
    tora("gen", "--libtorch", snapshots[version], "--out", "out")
    assert Path("out/manifest.txt").read_text().endswith("\n# Mismatches\n")


def test_the_shipped_catalog_is_complete():
    shutil.copy(ROOT / "config/operations.yaml", "catalog.yaml")
    catalog = yaml.load(Path("catalog.yaml").read_text(), yaml.CSafeLoader)["operations"]
    releases = {version: set(entries(version)) for version in ("2.10.0", "2.12.1", "2.14.1")}
    assert set(catalog) >= set.union(*releases.values())  # The ecosystem suite has the newest release too.
    enabled = {name: entry for name, entry in catalog.items() if entry.get("enabled", True)}
    assert all(
        "Uncategorized" not in entry["namespace"] and (name in enabled or entry["reason"])
        for name, entry in catalog.items()
    )
    for version in ("2.10.0", "2.14.1"):
        assert all(version in catalog[name]["reason"] for name in set(catalog) - releases[version])
    assert len({(entry["namespace"], entry["displayName"]) for entry in enabled.values()}) == len(enabled)
    assert len({entry["description"] for entry in enabled.values()}) == len(enabled)
    assert {"conv2d", "max_pool2d", "sum.dim_IntList", "zeros", "to.dtype", "expand", "repeat", "contiguous"} <= set(
        enabled
    )


@pytest.mark.parametrize("version", ["2.1.2", "2.10.0", "2.14.1"])
def test_hand_written_bindings_are_laid_to_upstream_and_waived_in_one_step(version, snapshots):
    audit = ["audit", "--all", "--libtorch", snapshots[version]]
    text = tora(*audit, code=1).stdout
    assert "upstream's" in text and "--waive hand-written" in text
    waived = report(*audit, "--waive", "hand-written", "--fail-on", "drifted")
    assert statuses(waived)["sym_numel"] == "mismatch"

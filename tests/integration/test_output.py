import json
import os
import re
import resource
import subprocess
import time
from pathlib import Path

import pytest
from conftest import ROOT, TORA, contents, libtorch, run, schema, tora

FEW = ["--all", "--include", "^(add|relu)$"]


def emitted(*options):
    tora("gen", "--out", "out", *options)
    return [op["name"] for op in json.loads(Path("out/manifest.json").read_text())["operations"] if op["emitted"]]


def test_the_same_inputs_give_the_same_bytes(own_folder, snapshots):
    summary = tora("gen", "--verify-headers").stdout
    first = contents("extensions/GF.Extensions.PyTorch/generated")
    assert "2.10.0 (CUDA" in summary and "verified" in summary and "generated/manifest.txt" in summary
    for options in (["--libtorch", libtorch() / "include"], ["--libtorch", snapshots["2.10.0"]]):
        tora("gen", "--out", "again", *options)
        assert contents("again") == first
    assert not any(str(place).encode() in text for text in first.values() for place in (libtorch(), own_folder))
    assert first["manifest.txt"].startswith(b"# Generated Node Manifest\nsource: ")
    assert "nodes/ReluProcessor_1d317b01ca4b55a5a636b2d78f894afe.hpp" in first


def test_options_that_select():
    Path("drop.txt").write_text("add.Scalar  # not ours\n")
    assert emitted("--include", "^(add|relu)$") == ["add.Tensor", "add.Scalar", "relu"]
    in_place = ["fmod_.Scalar", "fmod_.Tensor"]
    with_out = emitted("--include", "^fmod_?$", "--include-inplace", "--include-out")
    assert sorted(with_out) == ["fmod.Scalar", "fmod.Scalar_out", "fmod.Tensor", "fmod.Tensor_out"]
    assert emitted("--include", "^fmod_$", "--include-inplace", "--include-methods") == in_place
    assert emitted(*FEW, "--exclude", r"\.out", "--exclude-list", "drop.txt") == ["add.Tensor", "relu"]
    assert emitted("--all", "--max", "2") == ["_cast_Byte", "_cast_Char"]
    assert emitted(*FEW, "--no-verify-headers", "--source", schema(), "--libtorch", "/nowhere")[-1] == "relu"
    assert '"status":"unverified"' in Path("out/manifest.json").read_text()


def test_the_folder_s_own_catalog_and_an_entry_that_the_source_lacks():
    Path("config").mkdir()
    Path("config/operations.yaml").write_text("version: 1\noperations:\n  relu: {}\n  add: {}\n")
    assert emitted() == ["relu"]
    assert (
        "missing  add  [operation-not-in-source]\n           config/operations.yaml:4\n"
        in Path("out/manifest.txt").read_text()
    )
    assert "The nearest name is 'add.Tensor'" in tora("audit", code=1).stdout


def test_check_writes_nothing():
    tora("gen", *FEW, "--out", "out", "--check", code=1)
    assert not Path("out").exists()
    tora("gen", *FEW, "--out", "out")
    tora("gen", *FEW, "--out", "out", "--check")
    node = next(Path("out/nodes").iterdir())
    node.write_text("edited")
    assert node.name in tora("gen", *FEW, "--out", "out", "--check", code=1).stderr
    assert node.read_text() == "edited"


def test_a_change_to_one_node_touches_one_shard():
    for name in ("One", "Two"):
        Path("c.yaml").write_text(
            f"version: 1\noperations: {{relu: {{displayName: {name}}}, tanh: {{}}, sin: {{}}, cos: {{}}}}"
        )
        for path in Path().glob("out/**/*.*"):
            os.utime(path, (1, 1))
        tora("gen", "--allowlist", "c.yaml", "--out", "out")
    touched = sorted(
        path.name[:6]
        for path in Path("out").rglob("*")
        if path.is_file() and path.stat().st_mtime != 1 and path.name[0] != "."
    )
    assert touched == ["Genera", "ReluPr", "regist", "shard_"]


def test_a_full_disk_leaves_the_output_as_it_was():
    tora("gen", *FEW, "--out", "out")
    before = contents("out")
    failure = tora(
        "gen",
        "--all",
        "--out",
        "out",
        code=3,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000)),
    )
    assert "cannot write" in failure.stderr and "free space" in failure.stderr
    assert contents("out") == before


@pytest.mark.parametrize("sign", [".tora-staging/new/nodes/CastByte*", "nodes/CastByte*"])
def test_the_run_after_a_killed_one_repairs_the_folder(sign):
    tora("gen", *FEW, "--out", "out")
    Path("out/nodes/mine.hpp").write_text("mine")
    before = contents("out")
    process = subprocess.Popen([TORA, "gen", "--all", "--out", "out"], stdout=subprocess.DEVNULL)
    while process.poll() is None and not any(Path("out").glob(sign)):
        time.sleep(0.001)
    process.kill()
    process.wait()
    tora("gen", *FEW, "--out", "out")
    assert contents("out") == before


def test_runs_at_once_leave_one_whole_output():
    selections = [["--all"], [], ["--all", "--exclude", "^a"]]
    wholes = []
    for index, selection in enumerate(selections):
        tora("gen", *selection, "--out", index)
        wholes.append(contents(str(index)))
    processes = [
        subprocess.Popen([TORA, "gen", *selection, "--out", "out"], stdout=subprocess.DEVNULL)
        for selection in selections
    ]
    assert [process.wait() for process in processes] == [0, 0, 0]
    assert contents("out") in wholes


def test_the_c_target_wraps_nearly_everything_and_gives_a_reason_for_the_rest():
    tora("gen", "--target", "c")
    folder = Path("extensions/c-api/generated")
    operations = {op["name"]: op for op in json.loads((folder / "manifest.json").read_text())["operations"]}
    assert len(operations) == 3184
    assert sum(bool(op["symbols"]) for op in operations.values()) == 3178
    assert all(op["symbols"] or op["reason"] for op in operations.values())
    assert (operations["add.Tensor"]["symbols"], operations["add.Tensor"]["left_out"]) == (
        ["atg_add", "atg_add_ex"],
        ["alpha"],
    )
    header = (folder / "torch_api_generated.h").read_text()
    for prototype in (
        "void atg_clone(tensor* out__, tensor out, tensor self);",
        "void atg_zeros_like(tensor* out__, tensor self);",
        "void atg_to(tensor* out__, tensor self, int device);",
        "void atg_baddbmm(tensor* out__, tensor self, tensor batch1, tensor batch2, scalar beta, scalar alpha);",
        "void atg_baddbmm_out(tensor* out__, tensor out, tensor self, tensor batch1, tensor batch2);",
        "tensor* atg_split(tensor self, int64_t split_size, int64_t dim);",
    ):
        assert prototype in header
    assert [path.name for path in folder.glob("*.cpp")] == ["torch_api_generated.cpp"]

    tora("gen", "--target", "c", "--shards", "3", "--source", "headers", "--include", r"^add\.Scalar$")
    assert len(list(folder.glob("*.cpp"))) == 3
    assert "void atg_add_scalar(" in (folder / "torch_api_generated.h").read_text()


@pytest.mark.parametrize("version", ["2.1.2", "2.10.0", "2.14.1"])
def test_the_headers_tell_which_wrappers_call_a_torch_factory(version, snapshots):
    assert not tora("gen", "--target", "c", "--libtorch", snapshots[version], "--out", "out").stderr
    called = set(re.findall(r"\btorch::(\w+)\(", Path("out/torch_api_generated.cpp").read_text()))
    header = (libtorch(version) / "include/torch/csrc/autograd/generated/variable_factories.h").read_text()
    declared = set(re.findall(r"make_variable\(at::(\w+?)(?:_symint)?\(", header))
    assert called == declared and "_to_copy" in called


@pytest.mark.parametrize("target", ["nodes", "c"])
def test_a_valid_schema_that_cannot_be_bound_is_left_out_with_its_reason(target):
    schemas = ["mine::relu(Tensor self)", "a(str[] s)", "b(DimVector d)", "c(bool[2] m=[True,False], float[] x=[1])"]
    Path("s.yaml").write_text("".join(f"- func: {text} -> Tensor\n" for text in schemas))
    options = ["--all", "--no-verify-headers", "--source", "s.yaml"]
    assert emitted("--target", target, *options) == ["c"]
    operations = json.loads(Path("out/manifest.json").read_text())["operations"]
    assert [op.get("reason") for op in operations[:2]] == [
        "missing: It is in the namespace mine, outside ATen.",
        "generated code has no form for the argument 'str[] s'",
    ]
    assert all("node       none" in tora("explain", op["name"], *options).stdout for op in operations[:3])

    Path("ATen/ops").mkdir(parents=True)
    Path("ATen/ops/c.h").write_text(
        "#include <ATen/core/Tensor.h>\nnamespace at { Tensor c(std::array<bool, 2>, ArrayRef<double>); }"
    )
    folders = [".", "out", *ROOT.glob("extensions/*/include")]
    source = "out/torch_api_generated.cpp" if target == "c" else next(Path("out/nodes").iterdir())
    run("g++", "-std=c++20", "-fsyntax-only", "-xc++", source, *(f"-I{f}" for f in folders), f"-I{libtorch()}/include")


def test_the_rust_target_takes_the_options_of_c_and_spares_the_rest_of_a_checkout():
    Path("tch/src/wrappers").mkdir(parents=True)
    for name in ("tensor.rs", "tensor_generated.rs"):
        Path("tch/src/wrappers", name).write_text("theirs")
    Path("mine").mkdir()
    Path("mine/rust-panicking.rs.mustache").write_text("{{#functions}}{{panicking_name}} {{/functions}}")
    options = ["--include", r"^add\.Scalar$", "--shards", "2", "--templates", "mine"]
    assert "--overwrite" in tora("gen", "--target", "rust", "--out", "tch", *options, code=(2, 3)).stderr
    assert set(contents("tch").values()) == {b"theirs"}

    assert "must list" in tora("gen", "--target", "rust", "--out", "tch", *options, "--overwrite").stderr
    tora("gen", "--target", "c", "--out", "c", *options)
    wrappers = {name: text for name, text in contents("c").items() if name.startswith("torch_api")}
    assert contents("tch/torch-sys/libtch") == wrappers and len(wrappers) == 3
    assert Path("tch/src/wrappers/tensor_generated.rs").read_text() == "g_add_scalar add_scalar_ex "
    assert Path("tch/src/wrappers/tensor.rs").read_text() == "theirs"
    tora("gen", "--target", "rust", "--out", "tch", *options, "--check")
    tora("gen", "--target", "rust", "--out", "tch", *options[:2], "--check", code=1)

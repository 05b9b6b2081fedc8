"""The operators outside native_functions.yaml, against the running dispatcher."""

import json
import re
from pathlib import Path

import pytest
from conftest import TORA, libtorch, report, run, statuses, tora

# No string of libtorch_cpu has these schemas.
UNKNOWABLE = {
    "inferred from a C++ function": r"_test::get_first|mkldnn::_is_mkldnn_\w+_supported|profiler::_record_function_exit.*",
    "copied in pieces by the compiler": r"quantization::.*|inductor::.*|static_runtime::dict_unpack",
    "joined to such pieces, in PyTorch's own wheel": r"static_runtime::reshape_copy",
    "the twin of another, whose string it shares": r"_c10d_functional_autograd::.*",
    "registered by libtorch_cuda": r"cuda::.*",
}


def name_of(schema):
    return schema.partition("(")[0]


@pytest.fixture(scope="module")
def running():
    """The schemas by their names, of the dispatcher and of TorchScript."""
    native = {
        "aten::" + name for name in statuses(report("audit", "--source", "headers", "--all", "--fail-on", "never"))
    }
    found = {"dispatcher": {}, "script": {}}
    for line in run(TORA.parent / "registered-schemas").stdout.splitlines():
        owner, _, schema = line.partition(" ")
        if name_of(schema) not in native:
            found[owner][name_of(schema)] = schema
    return found


def write_source(file, schemas):
    Path(file).write_text(json.dumps([{"func": schema} for schema in schemas]))


def test_every_schema_of_the_dispatcher_and_of_torchscript_parses(running):
    for owner, least in (("dispatcher", 340), ("script", 700)):
        write_source("all.yaml", running[owner].values())
        audit = report("audit", "--no-verify-headers", "--source", "all.yaml", "--all", "--fail-on", "never")
        assert len(audit["operations"]) >= least
        assert [item["reason"] for item in audit["operations"] if item["status"] == "invalid"] == []


def test_what_tora_reads_is_what_libtorch_registers(running, snapshots):
    read = {name_of(text): text for text in json.loads(snapshots["2.10.0"].read_text())["runtime_schemas"]}
    everything = {**running["script"], **running["dispatcher"]}
    # TorchScript makes up the schema of one that takes anything.
    wanted = {
        name for name, text in everything.items() if not text.endswith("(...) -> ...") or name in running["dispatcher"]
    }
    unread = [name for name in wanted - set(read) if not re.fullmatch("|".join(UNKNOWABLE.values()), name)]
    assert unread == []
    outside_aten = [name for name in read if not name.startswith("aten::")]
    assert [name for name in outside_aten if name not in everything] == [] and len(outside_aten) > 440

    pairs = "".join(f"{everything[name]}\n{read[name]}\n{read[name]}\n{everything[name]}\n" for name in outside_aten)
    assert set(run(TORA.parent / "schema-oracle", input=pairs).stdout.split()) == {"compatible"}


def test_explain(snapshots):
    assert "quantized::add(Tensor qa, Tensor qb, float scale" in tora("explain", "quantized::add").stdout
    assert "ProcessGroup process_group" in tora("explain", "torch.ops.c10d.broadcast_").stdout
    assert "str group_name" in tora("explain", "_c10d_functional::broadcast_").stdout
    assert "aten::len.t(t[] a) -> int" in tora("explain", "len.t").stdout
    assert "did you mean 'quantized::mul'?" in tora("explain", "quantized::mull", code=2).stderr
    assert re.search(r"2.4.1 +gone", tora("explain", "prim::is_ort", snapshots["2.1.2"], snapshots["2.4.1"]).stdout)


def test_diff_and_history(snapshots):
    changes = report("diff", libtorch(), snapshots["2.14.1"], "--include", "::", code=1)["changes"]
    rules = {change["name"]: change["findings"][0]["rule"] for change in changes}
    assert rules["prepacked::linear_clamp_run"] == "operator-removed"
    assert rules["_c10d_functional::all_reduce"] == "argument-type-widened"
    assert rules["c10d::gather_into_tensor_"] == "operator-added"
    assert {name.partition("::")[0] for name, rule in rules.items() if rule == "operator-removed"} == {"prepacked"}

    (timeline,) = report("history", *snapshots.values(), "--include", "^prim::is_ort$")["operations"]
    assert timeline["states"][:3] == ["present", "removed", "absent"]


def test_a_schema_that_a_compiler_hid_is_not_taken_for_a_removal(snapshots):
    releases = [snapshots["2.6.0"], snapshots["2.8.0"]]
    assert "inductor::" not in json.dumps(report("diff", *releases, "--fail-on", "never")["changes"])
    Path("list.yaml").write_text("- inductor::accumulate_grad_")
    assert (
        "operator-removed"
        not in tora("check", "list.yaml", "--from", releases[0], "--to", releases[1], code=(0, 3)).stdout
    )


def test_check_compares_schemas_with_the_types_of_the_dispatcher(snapshots):
    Path("list.yaml").write_text("- _c10d_functional::all_reduce\n- quantized::mul_relu")
    tora("check", "list.yaml", "--from", snapshots["2.10.0"], "--to", snapshots["2.14.1"])
    assert (
        "from Any to str"
        in tora("check", "list.yaml", "--from", snapshots["2.14.1"], "--to", snapshots["2.10.0"], code=1).stdout
    )

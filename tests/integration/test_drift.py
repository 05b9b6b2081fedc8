import os
import re
from pathlib import Path

import pytest
from conftest import libtorch, report, schema, tora


@pytest.mark.parametrize(
    "old, new, removed, added, changed, migrated",
    [("2.8.0", "2.10.0", 0, 20, 8, 8), ("2.12.1", "2.13.0", 116, 1, 0, 0), ("2.13.0", "2.14.1", 4, 6, 8, 5)],
)
def test_the_drift_between_releases(old, new, removed, added, changed, migrated, snapshots):
    diff = report("diff", libtorch(old), snapshots[new], "--exclude", "::", code=1)
    assert diff["counts"] == {"added": added, "removed": removed, "changed": changed}
    assert len(diff["id_migrations"]) == migrated
    assert all(
        finding["remedy"] and (finding["old"] or finding["new"])
        for change in diff["changes"]
        for finding in change["findings"]
    )


def test_a_release_equals_itself_its_snapshot_and_its_schema(snapshots):
    for other in (libtorch(), snapshots["2.10.0"], schema()):
        assert report("diff", libtorch(), other, "--fail-on", "any")["changes"] == []
    assert report("diff", schema(), snapshots["2.10.0"], "--fail-on", "any")["changes"] == []
    tora("snapshot", "-o", "again.json")
    assert Path("again.json").read_bytes() == snapshots["2.10.0"].read_bytes()
    assert Path("again.json").read_text().index('"api_headers"') < 3_000_000  # All that gen has to read.


def test_each_audience_has_its_own_verdict(snapshots):
    def broken(old, new, name):
        (change,) = report(
            "diff", old, new, "--include", f"^{re.escape(name)}$", "--exclude", r"\.", "--fail-on", "never"
        )["changes"]
        return [audience for audience, verdict in change["verdicts"].items() if verdict == "breaking"]

    assert broken(snapshots["2.8.0"], snapshots["2.10.0"], "tril") == ["binary", "graphs"]
    assert broken(schema("2.8.0"), schema("2.10.0"), "tril") == ["binary", "graphs"]
    assert broken(snapshots["2.13.0"], snapshots["2.14.1"], "_scaled_mm_v2") == ["binary"]
    assert broken(snapshots["2.13.0"], snapshots["2.14.1"], "_cdist_backward") == ["schema", "graphs"]
    assert broken(snapshots["2.1.2"], snapshots["2.8.0"], "stft") == ["binary", "c", "graphs", "rust"]
    assert broken(snapshots["2.1.2"], snapshots["2.8.0"], "gelu") == ["binary"]

    tril = ["diff", snapshots["2.8.0"], snapshots["2.10.0"], "--include", "^tril$"]
    tora(*tril, "--fail-on", "schema,source,c")
    assert "-> 82cdc9bd-ce06-526e-b677-07a1867d0295  tril\n" in tora(*tril, "--fail-on", "graphs", code=1).stdout


def test_a_new_overload_can_rename_a_c_symbol():
    Path("old.yaml").write_text("- func: f.long(int a, int b) -> ()\n")
    Path("new.yaml").write_text("- func: f.long(int a, int b) -> ()\n- func: f.short(int a) -> ()\n")
    renamed, added = report("diff", "old.yaml", "new.yaml", code=1)["changes"]
    assert [(s["change"], s["old"], s["new"]) for s in renamed["c_symbols"] + added["c_symbols"]] == [
        ("renamed", "atg_f", "atg_f_long"),
        ("added", None, "atg_f"),
    ]
    assert renamed["verdicts"]["c"] == "breaking"


def test_a_c_parameter_can_change_its_meaning_and_keep_its_type():
    Path("old.yaml").write_text("- func: f(ScalarType a) -> ()\n")
    Path("new.yaml").write_text("- func: f(Device a) -> ()\n")
    Path("mine.yaml").write_text("version: 1\noperations: {f: {}, ff: {}}\n")
    result = tora("diff", "old.yaml", "new.yaml", "--fail-on", "c", "--allowlist", "mine.yaml", code=1)
    assert "mine.yaml: there is no operation 'ff'; did you mean 'f'?" in result.stderr


def test_one_cause_reads_as_one_group(snapshots):
    text = tora("diff", snapshots["2.12.1"], snapshots["2.13.0"], code=1).stdout
    assert "removed  116 operations" in text and "named tensors" in text and len(text.splitlines()) < 55
    assert text.count("All operators of prepacked were removed.") == 1
    text = tora("diff", snapshots["2.10.0"], snapshots["2.14.1"], code=1).stdout
    assert "removed  cholesky  " in text and "'linalg_cholesky'" in text


def test_waivers_from_a_baseline_to_their_expiry(snapshots):
    Path("mine.yaml").write_text("version: 1\noperations: {qr: {}, relu: {}, cholesky: {enabled: false}}\n")
    diff = ["diff", snapshots["2.10.0"], snapshots["2.14.1"], "--allowlist", "mine.yaml"]
    assert [change["name"] for change in report(*diff, code=1)["changes"]] == ["qr"]
    tora(*diff, "--write-waivers", "w.yaml")
    assert "waived   Baseline." in tora(*diff, "--waivers", "w.yaml").stdout
    assert "waiver-unused" in tora(*diff, "--waivers", "w.yaml", "--exclude", "qr").stdout
    Path("w.yaml").write_text(Path("w.yaml").read_text().replace("    reason:", "    expires: 2020-01-01\n    reason:"))
    assert "waiver-expired" in tora(*diff, "--waivers", "w.yaml", code=1).stdout

    audit = ["audit", "--allowlist", "mine.yaml", "--libtorch", snapshots["2.14.1"], "--waivers", "a.yaml"]
    tora(*audit, "--write-waivers")
    assert "passed, with 1 waived" in tora(*audit).stdout


def test_one_waiver_says_that_we_use_no_named_tensors(snapshots):
    diff = ["diff", snapshots["2.12.1"], snapshots["2.13.0"], "--exclude", "::"]
    Path("w.yaml").write_text("version: 2\nwaivers: [{cause: named tensors, reason: We use none.}]\n")
    text = tora(*diff, "--waivers", "w.yaml").stdout
    assert "waived  116 operations" in text and text.endswith("passed, with 116 waived\n")
    assert "\nbreaking" not in text and "Keep the names" not in text
    assert "**error**" not in tora(*diff, "--waivers", "w.yaml", "--format", "markdown").stdout
    assert "no such  [waiver-unused]" in tora(*diff, "--waive", "no such", code=1).stdout
    assert "has no word" in tora(*diff, "--waive", "", code=2).stderr


def test_a_baseline_keeps_an_edit_made_during_the_run(server, snapshots):
    Path("w.yaml").write_text("version: 1\nwaivers:\n")

    def edit_and_answer(request):
        Path("w.yaml").write_text("# Mine.\nversion: 1\nwaivers:\n")
        schema = b"- func: absent(Tensor self) -> Tensor\n"
        request.answer(schema, len(schema))

    server.pages["/schema.yaml"] = edit_and_answer
    source = ["--source", server.url + "/schema.yaml", "--libtorch", snapshots["2.10.0"]]
    tora("audit", "--all", *source, "--write-waivers", "w.yaml")
    assert Path("w.yaml").read_text().startswith("# Mine.\n")
    assert "absent" in Path("w.yaml").read_text()


def test_history(snapshots):
    snapshots = {version: file for version, file in snapshots.items() if version not in ("2.4.1", "2.6.0")}
    history = report("history", *snapshots.values())
    states = {operation["name"]: operation["states"] for operation in history["operations"]}
    assert history["releases"] == list(snapshots)
    assert states["tril"] == ["present", "present", "changed", "present", "present", "present"]
    assert states["cholesky"][-1] == states["rename"][-2] == "removed"
    assert states["hash_tensor"][:3] == ["absent", "absent", "added"]
    assert re.search(r"~.*tril  \[symint-changed\]", tora("history", *snapshots.values(), "--include", "^tril$").stdout)


def test_explain(snapshots):
    text = tora("explain", "add.Tensor").stdout
    for part in (
        "Scalar alpha=1",
        "at::add(",
        "ATen/ops/add.h:",
        "_ZN2at4_ops10add_Tensor4call",
        "(exported)",
        "cpu, cuda",
        "verified",
        "catalog enables it",
        "Alpha (kw_only)",
        "atg_add_ex",
    ):
        assert part in text
    assert tora("explain", "3c332d2e-90ac-535d-9218-1e959e0608ba").stdout == text
    assert "It works in place" in tora("explain", "erf_").stdout
    assert "did you mean 'softmax.int'?" in tora("explain", "sofmax.int", code=2).stderr
    assert "add.Scalar" in tora("explain", "add", code=2).stderr
    assert "Generate and build again" in tora("explain", "argument-added").stdout
    assert "did you mean 'argument-added'?" in tora("explain", "argument-aded", code=2).stderr


def test_a_gate_that_checks_nothing_does_not_pass(snapshots):
    pair = [snapshots["2.10.0"], snapshots["2.14.1"]]
    misspelt = ["--include", "^choleski$"]
    for words in (["audit", "--all"], ["diff", *pair], ["gen", "--fail-on", "mismatch"]):
        failure = tora(*words, *misspelt, code=2)
        assert "nothing was checked" in failure.stderr and "did you mean 'cholesky'?" in failure.stderr
        assert not failure.stdout and not os.listdir()
    Path("c.yaml").write_text("version: 1\noperations: {choleski: {}}")
    assert "did you mean 'cholesky'?" in tora("diff", *pair, "--allowlist", "c.yaml", code=2).stderr
    assert "tora explain" in tora("audit", "--exclude", ".", code=2).stderr
    # Only the headers have this variant, so there is nothing to compare it with.
    tora("diff", pair[0], schema(), "--include", r"^relu\.out$", code=2)

    for words in (["gen"], ["history", *pair], ["audit", "--include", "^relu$"]):
        assert "did you mean 'cholesky'?" in tora(*words, *misspelt).stderr
    warning = tora("gen", "--allowlist", "c.yaml").stderr
    assert "c.yaml:2: choleski is missing." in warning and "The nearest name is 'cholesky'" in warning


@pytest.mark.parametrize("kind, row", [("text", r"(?m)^ .*\bf\d+$"), ("markdown", r"(?m)^\| `f\d+`")])
def test_a_history_has_no_empty_table(kind, row):
    def history(count):
        Path("s.yaml").write_text("".join(f"- func: f{i}() -> ()\n" for i in range(count)))
        return tora("history", *["s.yaml"] * 8, "--format", kind).stdout

    assert len(re.findall(row, history(66))) == 66
    assert "No line is shown for 300 operations" in history(300) and "+ added" not in history(300)


def test_a_newer_standard_is_found_in_the_release_and_shown_in_every_format(snapshots):
    assert "standard   C++17 or later\n" in tora("info").stdout
    assert "C++17 or later; TorchConfig.cmake asks for C++20" in tora("info", "--libtorch", libtorch("2.13.0")).stdout
    assert "C++20 or later" in tora("info", "--libtorch", snapshots["2.14.1"]).stdout
    pair = [snapshots["2.13.0"], snapshots["2.14.1"], "--include", "^relu$"]
    for form in ("text", "json", "markdown", "junit", "sarif", "html"):
        assert "needs C++20, where C++17 was enough" in tora("diff", *pair, "--format", form).stdout
    assert report("diff", snapshots["2.10.0"], snapshots["2.13.0"], "--include", "^relu$")["remarks"] == []


def test_an_audit_warns_of_operators_before_they_go(snapshots):
    for release in (libtorch(), snapshots["2.10.0"]):
        audit = report("audit", "--libtorch", release, "--all", "--fail-on", "never")
        warned = {
            o["name"]: f["message"] for o in audit["operations"] for f in o["findings"] if f["rule"] == "deprecated"
        }
        bases = {name.split(".")[0] for name in warned}
        assert bases == {"cholesky", "qr", "lu_solve", "triangular_solve", "ger", "chain_matmul"}
        assert warned["cholesky"].endswith("Use linalg_cholesky.") and warned["qr.Q"].endswith("Use linalg_qr.")
        assert warned["ger"].endswith("Use outer.")
    for level, code in (("drifted", 0), ("deprecated", 1)):
        tora("audit", "--libtorch", snapshots["2.10.0"], "--include", "^ger$", "--fail-on", level, code=code)


def test_a_removed_operator_gets_a_replacement_by_its_signature(snapshots):
    changes = report("diff", snapshots["2.10.0"], snapshots["2.14.1"], code=1)["changes"]
    messages = {change["name"]: change["findings"][0]["message"] for change in changes}
    for gone, words in {
        "max.names_dim": "'max.dim'. It takes 'int dim' in place of 'Dimname dim'.",
        "max.names_dim_max": "'max.dim_max'.",
        "qr.Q": "'linalg_qr.out'. It takes 'Tensor A', 'str mode=",
        "cholesky.out": "'linalg_cholesky.out'. It takes the same arguments.",
        "sum.dim_DimnameList": "'sum.dim_IntList'.",
        "zeros.names": "'zeros'.",
    }.items():
        assert words in messages[gone]


@pytest.mark.parametrize("form", ["text", "markdown"])
def test_a_diff_names_the_functions_that_tch_must_deal_with(snapshots, form):
    text = tora("diff", snapshots["2.10.0"], snapshots["2.14.1"], "--format", form, code=1).stdout
    own, added = text.split("that tch-rs has")[1].split("that only Tora has")
    removed = ["align_as", "align_tensors", "cholesky", "cholesky_out", "qr", "qr_q"]
    assert re.findall(r"removed +(.*)", own) == [f"atg_{name}, f_{name}" for name in removed]
    assert re.findall(r"changed +(\w+)", own) == ["atg__scaled_dot_product_attention_math_for_mps"]
    assert ("atg_all_dimname" if form == "markdown" else "C symbols: 114 removed, 2 changed") in added
    assert "C symbols: 6 removed, 1 changed; Rust functions: 6 removed, 1 changed" in text

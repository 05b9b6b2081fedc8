"""What GitHub's code scanning asks of SARIF. The suite `formats` checks it against the standard's schema."""

import json
import shutil
import zipfile
from pathlib import Path
from urllib.parse import unquote

import pytest
from conftest import ROOT, libtorch, report, run, tora
from tiny_project import EDIT, HEAD, write_project


@pytest.fixture(autouse=True)
def repository(own_folder):
    run("git", "init", "--quiet")
    shutil.copytree(ROOT / "docs/example", "my config")
    Path("CMakeLists.txt").touch()


def sarif(*arguments, code=1, **options):
    (found,) = json.loads(tora(*arguments, "--format", "sarif", code=code, **options).stdout)["runs"]
    rules = found["tool"]["driver"]["rules"]
    assert all(0 < len(rule["fullDescription"]["text"]) < 1024 for rule in rules)
    for result in found["results"]:
        assert rules[result["ruleIndex"]]["id"] == result["ruleId"] and "suppressions" not in result
        assert Path(unquote(place(result)[0])).is_file() and not place(result)[0].startswith("/")
        # upload-sarif hashes the line of a result, and warns if the result brings another hash.
        assert ("primaryLocationLineHash" in result["partialFingerprints"]) == (place(result)[1] is None)
    assert len({alert(result) for result in found["results"]}) == len(found["results"])
    return found


def alert(result):
    """What GitHub tells alerts apart by."""
    return result["ruleId"], result["partialFingerprints"].get("primaryLocationLineHash") or place(result)


def place(result, kind="locations"):
    physical = result[kind][0]["physicalLocation"]
    return physical["artifactLocation"]["uri"], physical.get("region", {}).get("startLine")


def test_an_audit_of_four_operations_sits_on_their_lines(snapshots):
    audit = ["audit", "--libtorch", snapshots["2.14.1"], "--allowlist", "operations.yaml"]
    results = sarif(*audit, cwd="my config")["results"]
    assert [(result["level"], *place(result)) for result in results] == [
        (level, "my%20config/operations.yaml", line) for level, line in (("error", 5), ("error", 6), ("note", None))
    ]


def test_a_diff_links_the_header_and_leaves_out_what_is_waived(snapshots):
    diff = ["diff", snapshots["2.10.0"], snapshots["2.14.1"], "--allowlist", "my config/operations.yaml"]
    found = sarif(*diff, "--waive", "named tensors")
    (removed,) = (result for result in found["results"] if result["ruleId"] == "operator-removed")
    assert place(removed)[1] == 5 and place(removed, "relatedLocations")[0] == "ATen/ops/cholesky.h"
    assert "](1)" in removed["message"]["text"]
    assert [waived["name"] for waived in found["properties"]["waived"]] == ["max.names_dim"]


def test_without_a_catalog_a_cause_is_one_result_and_each_has_its_own_fingerprint(snapshots):
    results = sarif("diff", "--api", snapshots["2.10.0"], snapshots["2.14.1"])["results"]
    assert {place(result) for result in results} == {("CMakeLists.txt", None)}
    assert len({result["partialFingerprints"]["primaryLocationLineHash"] for result in results}) == len(results)
    assert sum("named tensors" in result["message"]["text"] for result in results) < 10
    assert sum(result["ruleId"] == "symbol-removed" for result in results) < 100, "internal symbols are one group"


def test_past_what_github_shows_the_least_important_go():
    names = [f"_f{i}" for i in range(5001)] + ["g"]
    Path("old.yaml").write_text("".join(f"- func: {name}(int a) -> ()\n" for name in names))
    Path("new.yaml").write_text("".join(f"- func: {name}(int[] b) -> ()\n" for name in names))
    found = sarif("diff", "old.yaml", "new.yaml")
    assert len(found["results"]) == 5000 and found["results"][0]["message"]["text"].startswith("g in new.yaml: ")
    assert "errors on internal names" in found["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]


def test_a_schema_from_a_url_is_named_and_is_no_location(server):
    server.pages.update({"/old.yaml": b"- func: f(int a) -> ()\n", "/new.yaml": b"- func: f(int a -> ()\n"})
    for command in (
        ["diff", f"{server.url}/old.yaml", f"{server.url}/new.yaml"],
        ["audit", "--all", "--source", f"{server.url}/new.yaml"],
    ):
        results = sarif(*command)["results"]
        assert any(f"See {server.url}/new.yaml:1." in result["message"]["text"] for result in results)
        assert '"uri": "http' not in json.dumps(results)


def test_a_related_file_of_the_repository_has_its_path_from_the_root():
    Path("my config/new.yaml").write_text("- func: cholesky(int a -> ()\n")
    results = sarif("audit", "--source", "new.yaml", "--allowlist", "operations.yaml", cwd="my config")["results"]
    related = {place(result, "relatedLocations") for result in results if "relatedLocations" in result}
    assert ("my%20config/new.yaml", 1) in related


def test_findings_of_one_rule_on_one_line_are_one_result():
    names = [f"f{i:03}" for i in range(101)]
    Path("old.yaml").write_text("".join(f"- func: {name}(int a) -> ()\n" for name in [*names, "kept"]))
    Path("new.yaml").write_text("- func: kept(int a) -> ()\n")
    Path("c.yaml").write_text(json.dumps({"version": 1, "operations": {name: {} for name in names}}))
    (result,) = sarif("diff", "old.yaml", "new.yaml", "--allowlist", "c.yaml")["results"]
    assert [line.split()[2] for line in result["message"]["text"].splitlines()] == names
    assert [name["name"] for name in result["locations"][0]["logicalLocations"]] == names
    assert len(result["relatedLocations"]) == 100


def build(name, *functions):
    Path("x.c").write_text("".join(f"int {f}(); int use_{f}() {{ return {f}(); }}\n" for f in functions))
    run("gcc", "-shared", "-fPIC", "x.c", "-o", name)


def test_findings_in_binaries_sit_on_the_whole_file_and_keep_their_fingerprints():
    def alerts(*functions, cwd):
        build("x.so", *functions)
        with zipfile.ZipFile("x (1).whl", "w") as wheel:
            for member in ("pkg/_C.so", "pkg/_D.so"):
                wheel.write("x.so", member)
        inputs = [Path(name).resolve() for name in ("x (1).whl", "x.so")]
        results = sarif("check", *inputs, cwd=cwd)["results"]
        return {alert(r): (place(r), r["message"]["text"]) for r in results if r["level"] == "error"}

    before = alerts("_ZN2at4goneEi", "_ZN2at4goneEd", cwd=".")
    for file, ending in (("x%20%281%29.whl", ".whl/pkg/_C.so."), ("x%20%281%29.whl", ".whl/pkg/_D.so."), ("x.so", "")):
        assert sum(at == (file, None) and text.endswith(ending) for at, text in before.values()) == 2
    after = alerts("_ZN2at4goneEd", "_ZN2at4goneEb", "_ZN2at4goneEi", cwd="my config")
    assert before.items() < after.items()


def test_a_finding_in_a_static_library_names_the_member():
    Path("a.c").write_text("void _ZN2at4goneEi(void); void f(void) { _ZN2at4goneEi(); }")
    run("gcc", "-c", "a.c")
    run("ar", "rc", "libx.a", "a.o")
    (result,) = (r for r in sarif("check", "libx.a")["results"] if r["level"] == "error")
    assert place(result) == ("libx.a", None) and result["message"]["text"].endswith("libx.a(a.o).")


def test_a_fact_that_comes_twice_is_one_property():
    for name in ("a.so", "b.so"):
        build(name, "aoti_torch_dtype_float32")
    stable = sarif("check", "a.so", "b.so", code=0)["properties"]["stable"]
    assert [line.split()[0] for line in stable.splitlines()] == ["a.so", "b.so"]


def test_columns_count_utf16_units():
    starts = {"mark.cpp": ("/* é€😀 */ ", "utf-8-sig"), "latin.cpp": ("/* é é */ ", "latin-1")}
    for name, (start, encoding) in starts.items():
        Path(name).write_text(f'{start}auto x = "aten::qr";\r{start}auto y = "aten::qr";\r\n', encoding=encoding)
    found = sarif("check", *starts, "--from", libtorch(), "--to", libtorch("2.14.1"), code=0)
    assert found["columnKind"] == "utf16CodeUnits"
    regions = {place(r): r["locations"][0]["physicalLocation"]["region"]["startColumn"] for r in found["results"]}
    assert regions == {
        (name, line): len(f"{start}auto x = ".encode("utf-16-le")) // 2 + 1
        for name, (start, _) in starts.items()
        for line in (1, 2)
    }


def test_a_result_has_the_users_line_and_its_edit():
    results = sarif(*write_project())["results"]
    (result,) = (each for each in results if each["level"] == "error" and place(each) == ("mine/a.cpp", 2))
    assert result["locations"][0]["physicalLocation"]["contextRegion"]["snippet"]["text"] == EDIT[0]
    message = result["message"]["text"].replace("{{", "{").replace("}}", "}")
    assert f"- {EDIT[0]}\n" in message and message.endswith(f"+ {EDIT[1]}") and len(result["fixes"]) == 1


def test_an_edit_is_a_fix_only_of_the_finding_that_it_mends():
    Path("a.cpp").write_text(HEAD + "float* f(at::Tensor x) { return x.packed_accessor<float, 1>().data(); }\n")
    results = sarif("check", "a.cpp", "--from", libtorch(), "--stable", "2.10")["results"]
    assert {each["ruleId"] for each in results if "fixes" in each} == {"deprecated"}


def test_a_withheld_edit_is_told_and_is_no_fix():
    Path("recipes.yaml").write_text("version: 1\nnames:\n  at::gone: at::absent\n")
    results = sarif(*write_project(), "--recipes", "recipes.yaml", "--diff")["results"]
    (result,) = (each for each in results if place(each)[1] == 4)
    assert "+ int c() {{ return at::absent(" in result["message"]["text"] and "fixes" not in result


def test_the_run_has_the_verdicts_and_what_they_do_not_cover():
    words = write_project(kernel="")
    found, whole = sarif(*words), report(*words, code=1)
    summary = found["properties"]["check"]
    assert summary.items() <= whole.items() and {"releases", "requirement", "unchecked", "inactive"} < summary.keys()
    notices = {each["descriptor"]["id"]: each for each in found["invocations"][0]["toolExecutionNotifications"]}
    assert {name: place(notice) for name, notice in notices.items()} == {
        "unchecked": ("mine/kernel.hip", None),
        "inactive": ("mine/a.cpp", 6),
        "ignored": ("mine/notes.txt", None),
    }
    assert "defined(WITH_EXTRAS)" in notices["inactive"]["message"]["text"]
    assert {place(result)[1] for result in found["results"]} == {2, 3, 4, 5, None}, "hidden code is no alert"

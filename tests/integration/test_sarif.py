"""What GitHub's code scanning asks of SARIF. The suite `formats` checks it against the standard's schema."""

import json
import shutil
from pathlib import Path

import pytest
from conftest import ROOT, run, tora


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
        assert Path(place(result)[0].replace("%20", " ")).is_file() and not place(result)[0].startswith("/")
    return found


def place(result, kind="locations"):
    physical = result[kind][0]["physicalLocation"]
    return physical["artifactLocation"]["uri"], physical["region"]["startLine"]


def test_an_audit_of_four_operations_sits_on_their_lines(snapshots):
    audit = ["audit", "--libtorch", snapshots["2.14.1"], "--allowlist", "operations.yaml"]
    results = sarif(*audit, cwd="my config")["results"]
    assert [(result["level"], *place(result)) for result in results] == [
        (level, "my%20config/operations.yaml", line) for level, line in (("error", 5), ("error", 6), ("note", 1))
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
    assert {place(result) for result in results} == {("CMakeLists.txt", 1)}
    assert len({result["partialFingerprints"]["primaryLocationLineHash"] for result in results}) == len(results)
    assert sum("named tensors" in result["message"]["text"] for result in results) < 10
    assert sum(result["ruleId"] == "symbol-removed" for result in results) < 100, "internal symbols are one group"


def test_past_what_github_shows_the_least_important_go():
    names = [f"_f{i}" for i in range(5001)] + ["g"]
    Path("old.yaml").write_text("".join(f"- func: {name}(int a) -> ()\n" for name in names))
    Path("new.yaml").write_text("".join(f"- func: {name}(int[] b) -> ()\n" for name in names))
    found = sarif("diff", "old.yaml", "new.yaml")
    assert len(found["results"]) == 5000 and found["results"][0]["message"]["text"].startswith("g: ")
    assert "errors on internal names" in found["invocations"][0]["toolExecutionNotifications"][0]["message"]["text"]

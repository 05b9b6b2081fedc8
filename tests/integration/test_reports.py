"""What the formats share: their order, their groups, their cuts, and advice that fits the reader."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import libtorch, report, run, schema, tora
from tiny_project import EDIT, HEAD, HOSTILE, write_crowd, write_project


def is_internal(name):
    return name.startswith("_") or "backward" in name


def names_in(form, text):
    """The operations that have a place of their own, in order."""
    if form == "json":
        return [change["name"] for change in json.loads(text)["changes"]]
    if form == "junit":
        return [case.get("name") for case in ElementTree.fromstring(text).iter("testcase")]
    if form == "sarif":
        places = [result["locations"][0] for result in json.loads(text)["runs"][0]["results"]]
        return [place["logicalLocations"][0]["name"] for place in places if "logicalLocations" in place]
    if form == "html":
        return [row["name"] for row in json.loads(re.search(r'application/json">(.*)</script>', text)[1])["rows"]]
    return re.findall(r"(?m)^### `(.*)`" if form == "markdown" else r"(?m)^\w+  (\S+)  \[", text)


@pytest.mark.parametrize("form", ["text", "json", "markdown", "junit", "sarif", "html"])
def test_breaking_comes_before_compatible_and_public_before_internal(form):
    changes = {  # In the order of the alphabet, which is the wrong one.
        "_gone": ("(int a) -> ()", None),
        "a_default": ("(int a) -> ()", "(int a=1) -> ()"),
        "b_backward": ("(int a) -> ()", "(int a, int b) -> ()"),
        "c_renamed": ("(int a) -> ()", "(int b) -> ()"),
        "d_changed": ("(int a) -> ()", "(int a, int b) -> ()"),
        "e_gone": ("(int a) -> ()", None),
    }
    for side, file in enumerate(("old.yaml", "new.yaml")):
        Path(file).write_text("".join(f"- func: {name}{pair[side]}\n" for name, pair in changes.items() if pair[side]))
    order = ["e_gone", "d_changed", "c_renamed", "_gone", "b_backward", "a_default"]
    diff = ["diff", "old.yaml", "new.yaml", "--format", form]
    assert names_in(form, tora(*diff, code=1).stdout) == order
    assert names_in(form, tora(*diff, "--audience", "source", code=1).stdout) == order[:2] + order[3:5]
    Path("w.yaml").write_text("version: 2\nwaivers: [{pattern: ^e_, reason: r}]")
    waived = names_in(form, tora(*diff, "--waivers", "w.yaml", code=1).stdout)
    assert waived == order[1:] + ([] if form == "sarif" else ["e_gone"])


def test_a_long_comment_has_every_removal(snapshots):
    diff = ["diff", snapshots["2.1.2"], snapshots["2.14.1"], "--exclude", "::"]
    text = tora(*diff, "--format", "markdown", code=1).stdout
    removed = [change["name"] for change in report(*diff, code=1)["changes"] if change["change"] == "removed"]
    assert len(removed) == 120 and all(f"`{name}`" in text[:12_000] for name in removed)
    assert len(text) < 65_536 and "### Node ID migrations" in text
    internal = [is_internal(name) for name in names_in("markdown", text.split("### C symbols")[0])]
    assert internal == sorted(internal)


def test_a_cut_drops_the_least_important_and_says_what():
    names = [f"{start}{i}" for start in ("_f", "g") for i in range(150)]
    Path("old.yaml").write_text("".join(f"- func: {name}(int a) -> ()\n" for name in names))
    Path("new.yaml").write_text("".join(f"- func: {name}(int a, int b) -> ()\n" for name in [*names, "fresh"]))
    text = tora("diff", "old.yaml", "new.yaml", "--format", "markdown", code=1).stdout
    shown, notice = names_in("markdown", text), text.split("### Left out")[1]
    assert len(text) < 65_536 and set(shown[:150]) == set(names[150:])
    assert f"- {300 - len(shown)} errors on internal names (required-argument-added)" in notice
    assert "- 1 note (operator-added)" in notice and "- Node ID migrations" in notice


def test_an_audience_sees_and_fails_on_only_what_breaks_it(snapshots):
    diff = ["diff", snapshots["2.1.2"], snapshots["2.14.1"]]
    whole = report(*diff, code=1)["changes"]
    for audience in whole[0]["verdicts"]:
        assert {change["name"] for change in report(*diff, "--audience", audience, code=1)["changes"]} == {
            change["name"] for change in whole if change["verdicts"][audience] == "breaking"
        }
    text = tora(*diff, "--audience", "source", code=1).stdout
    assert len(text.splitlines()) < 200 and "needs C++20" in text and "Node ID" not in text

    tril = [snapshots["2.8.0"], snapshots["2.10.0"], "--include", "^tril$", "--exclude", "out", "--audience"]
    assert "only what breaks source or c: 0 of 1 change" in tora("diff", *tril, "source,c").stdout
    assert "counts 1 finding not shown" in tora("diff", *tril, "source", "--fail-on", "breaking", code=1).stdout
    assert "Node ID migrations" in tora("diff", *tril, "graphs", code=1).stdout
    assert [len(report("history", *tril, audience)["operations"]) for audience in ("source", "binary")] == [0, 1]


def test_advice_is_about_what_the_reader_has(snapshots):
    diff = ["diff", snapshots["2.10.0"], snapshots["2.14.1"], "--fail-on", "never"]
    assert "catalog" not in tora(*diff, "--verbose").stdout
    Path("c.yaml").write_text("version: 1\noperations: {qr: {}}")
    assert "disable it in your catalog" in tora(*diff, "--allowlist", "c.yaml").stdout
    older = ["audit", "--libtorch", snapshots["2.1.2"]]
    assert "disable" not in tora(*older, code=1).stdout
    tora(*older, "--waive", "built-in catalog")


def test_what_a_catalog_lacks_starts_with_public_names():
    Path("c.yaml").write_text("version: 1\noperations: {relu: {}}")
    assert "[not-in-catalog]\n  abs, " in tora("audit", "--allowlist", "c.yaml").stdout


def suite_of(*arguments, **options):
    suite = ElementTree.fromstring(tora(*arguments, "--format", "junit", **options).stdout).find("testsuite")
    keys = [f"{case.get('classname')}_{case.get('name')}" for case in suite.iter("testcase")]
    assert len(set(keys)) == len(keys), "GitLab shows one case for each"
    return suite


def test_junit_skips_what_is_waived(snapshots):
    Path("w.yaml").write_text('version: 1\nwaivers: [{operation: qr, rule: operator-missing, reason: "<b>&\\x01]]>"}]')
    release = ["--source", schema(), "--libtorch", snapshots["2.14.1"]]
    selection = ["--all", "--include", "^(qr|cholesky|relu)$", "--exclude", r"\."]
    suite = suite_of("audit", *release, *selection, "--waivers", "w.yaml", code=1)
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["3", "1", "1"]
    assert suite.find("testcase[@name='qr']/skipped").get("message") == "Waived: <b>& ]]>"
    assert suite.find("testcase[@name='qr']/system-out").text.startswith("waived ")
    assert suite.find("testcase[@name='qr']/skipped").text.startswith("waived ")


def test_junit_skips_what_does_not_fail_and_is_no_pass(snapshots):
    Path("old.yaml").write_text("- func: gone(int a) -> ()\n")
    Path("new.yaml").write_text("- func: added(int a) -> ()\n")
    suite = suite_of("diff", "old.yaml", "new.yaml", "--fail-on", "never")
    assert [suite.get(key) for key in ("tests", "failures", "errors", "skipped")] == ["2", "0", "0", "1"]
    assert suite.find("testcase[@name='gone']/skipped").text.startswith("error [operator-removed]")

    Path("list.yaml").write_text("- func: own() -> ()\n")
    suite = suite_of("check", "list.yaml", "--to", snapshots["2.14.1"], "--allow-unchecked")
    assert "[unchecked]" in suite.find("testcase/skipped").text

    Path("risk.cpp").write_text('const char* name = "aten::qr";\n')
    check = ["check", "risk.cpp", "--from", libtorch(), "--to", libtorch("2.14.1")]
    suite = suite_of(*check)
    assert suite.get("failures") == "0" and "used at risk.cpp:1" in suite.find("testcase/skipped").text
    assert [suite_of(*check, "--fail-on", "at-risk", code=1).get(key) for key in ("failures", "skipped")] == ["1", "0"]


def test_junit_tells_overloads_apart(snapshots):
    releases = [snapshots["2.10.0"], snapshots["2.14.1"]]
    names = [case.get("name") for case in suite_of("diff", "--api", *releases, code=1).iter("testcase")]
    assert sum(name.startswith("at::Tensor::flatten(") for name in names) == 3
    suite_of("history", "--api", *releases)

    Path("x.c").write_text(
        "int _ZN2at4goneEi(), _ZN2at4goneEd();\nint f() { return _ZN2at4goneEi() + _ZN2at4goneEd(); }"
    )
    run("gcc", "-shared", "-fPIC", "x.c", "-o", "x.so")
    failed = suite_of("check", "x.so", code=1).findall("testcase[failure]")
    assert sorted(case.get("name") for case in failed) == [f"at::gone _ZN2at4goneE{type} in x.so" for type in "di"]


def test_junit_numbers_the_cases_that_nothing_else_tells_apart():
    Path("s.yaml").write_text("- func: b_c(int a) -> ()\n- func: c(int a) -> ()\n")
    Path("c.yaml").write_text("version: 1\noperations: {b_c: {namespace: a}, c: {namespace: a_b}}")
    cases = suite_of("audit", "--source", "s.yaml", "--allowlist", "c.yaml", code=1).findall("*[failure]")
    assert {(case.get("classname"), case.get("name")) for case in cases} == {
        ("a", "b_c(int a) -> ()"),
        ("a_b", "c(int a) -> () (2)"),
    }


def test_junit_always_has_a_case_and_one_for_all_that_a_catalog_lacks():
    Path("c.yaml").write_text("version: 1\noperations: {relu: {}}")
    for command in (["diff", schema(), schema()], ["check", "c.yaml"]):
        assert [suite_of(*command).get(key) for key in ("tests", "failures")] == ["1", "0"]
    assert [case.get("name") for case in suite_of("audit", "--allowlist", "c.yaml").iter("testcase")] == [
        "relu",
        "not-in-catalog",
    ]


def test_junit_keeps_the_later_changes_of_operations_that_came_together():
    for name, numbers in (("a", "0"), ("b", "012345"), ("c", "02345")):
        Path(f"{name}.yaml").write_text("".join(f"- func: f{i}(int a) -> ()\n" for i in numbers))
    suite = suite_of("history", "a.yaml", "b.yaml", "c.yaml")
    assert "[operator-removed] In c.yaml, f1 is gone." in suite.find("testcase[@name='f1']/skipped").text


def test_junit_has_a_checks_edits_verdicts_and_hidden_code():
    suite = suite_of(*write_project(), code=1)
    assert [suite.get(key) for key in ("failures", "skipped")] == ["2", "2"]
    assert f"+ {EDIT[1]}\n" in suite.find("testcase[@name='at::then']/failure").text
    assert HOSTILE in suite.find("testcase[@name='at::gone']/failure").text
    assert "mine/a.cpp:6" in suite.find("testcase[@name='#if defined(WITH_EXTRAS)']/skipped").text
    properties = {each.get("name"): each.get("value") for each in suite.iter("property")}
    assert [properties[f"9.{minor}.0"] for minor in (1, 2, 3)] == ["holds", "at-risk", "breaks"]
    assert properties["requirement"] in suite.find("testcase[@name='summary']/system-out").text


def test_markdown_has_a_checks_matrix_and_each_cause_once_with_its_edits():
    text = tora(*write_project(), "--format", "markdown", code=1).stdout
    lead, breaks = text.split("\n### ")[:2]
    assert "| **holds** | **at-risk** | **breaks** |" in lead and "| holds | holds | breaks |" in lead
    assert "torch&#62;=9.1,&#60;9.3" in lead
    assert breaks.count("\n#### ") == 2 and f"@@ mine/a.cpp:2:22 @@\n- {EDIT[0]}\n+ {EDIT[1]}\n" in breaks
    assert HOSTILE in re.search(r"(?s)\n````diff\n(.*?)\n````\n", breaks)[1]
    assert "@@ mine/a.cpp:6 @@" in text and "mine/notes.txt" in text


def test_markdown_keeps_a_users_file_name_and_condition_as_text():
    words = write_project(**{"<b>|@me": ""})
    Path("mine/<i>.cpp").write_text(
        HEAD + "#if 1 <A || 1> 2\n#else\nint n;\n#endif\n#if B <0 || B> 1\nint m;\n#endif\n"
    )
    text = tora(*words, "--format", "markdown", code=1).stdout
    prose = re.sub(r"(?ms)^(```+)\w+\n.*?^\1$", "", text)
    assert "<b>|@me" in text and "&#60;" in prose and not re.search(r"[<>@]|\|\|", prose)


def test_no_number_of_breaks_cuts_what_is_unchecked_from_a_comment():
    text = tora(*write_crowd(600, 1), "--format", "markdown", code=1).stdout
    assert len(text) < 65_536 and "mine/kernel.hip" in text and "@@ mine/a.cpp:6 @@" in text
    breaks = text.split("\n### ")[1]
    assert re.search(rf"Left out.* {602 - breaks.count('#### ')} causes", breaks)


def test_a_line_that_fails_on_the_old_release_too_has_that_release_named():
    write_project()
    Path("a.cpp").write_text(HEAD + "int n = at::never();\n")
    assert "on 9.1.0 too" in tora("check", "a.cpp", "--to", "r3", env={"LIBTORCH": "r1"}, code=1).stdout

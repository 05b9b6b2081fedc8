"""Runs the commands that the manual shows. docs/testing.md has the conventions."""

import json
import os
import re
import shlex
import shutil
from pathlib import Path

import pytest
import yaml
from conftest import HOME, HOST, ROOT, TORA, run

BLOCK = re.compile(r'^(<!-- not run: .* -->\n)?```(\w+)(?: title="(.*)")?\n((?s:.*?))^```$', re.M)
PROGRAMS = {"tora": [TORA], "scripts/run": [TORA], "tora-host": HOST, "scripts/host": HOST}


def steps_of(text):
    """Each command, with the output that the page shows for it, or None."""
    for not_run, language, title, body in BLOCK.findall(text):
        if not_run:
            continue
        if title:
            yield f"printf %s {shlex.quote(body)} | install -D -m 644 /dev/stdin {shlex.quote(title)}", None
        elif language == "console":
            yield from re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", body, re.M)
        elif language == "sh":
            commands = body.replace("\\\n", "").splitlines()
            yield from ((command, None) for command in commands if command.split(" ")[0] in PROGRAMS)


def transcript_of(commands):
    """One shell runs them all, so `cd`, variables and `$?` carry over."""
    shutil.copytree(ROOT / "docs/example", ".", dirs_exist_ok=True)
    for folder in ("docs/example", "extensions/host/examples"):
        shutil.copytree(ROOT / folder, folder)
    Path("scripts").mkdir()
    for name, command in PROGRAMS.items():
        stand_in = Path("scripts", Path(name).name)
        stand_in.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, command))} "$@"\n')
        stand_in.chmod(0o755)
    shutil.copytree("scripts", "third_party/tora/scripts")
    separator = '\nstatus=$?; printf "\\0%s\\0" $status; (exit $status)\n'
    script = "exec 2>&1\n" + "".join(command + separator for command in commands) + "exit 0"
    output = run("bash", "-c", script, env={"PATH": f"{Path('scripts').resolve()}:{os.environ['PATH']}"}).stdout
    parts = output.replace(str(HOME), "~/.cache/tora/libtorch").split("\0")
    return list(zip(parts[::2], map(int, parts[1::2]), strict=False))


def fits(shown, printed):
    # Without a conda client every release is a CUDA build.
    shown, printed = (text.replace("(CPU,", "(CUDA,").replace("-cpu", "-cuda") for text in (shown, printed))
    printed = re.sub(r"(?m)^release .*\n|, built as \S+ from commit \w+", "", printed)
    lines = [
        r"(?:.*\n)*?" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + "\n"
        for line in shown.splitlines()
    ]
    return re.fullmatch("".join(lines), printed) is not None


def test_a_stale_transcript_does_not_fit():
    assert fits("a ... c\n...\nz\n", "a b c\nx\ny\nz\n")
    assert not any(fits("a ... c\nz\n", printed) for printed in ("a b d\nz\n", "a b c\ny\nz\n", "a b c\nz\nmore\n"))


PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def name_of(page):
    return str(page.relative_to(ROOT))


@pytest.mark.parametrize("page", [page for page in PAGES if any(steps_of(page.read_text()))], ids=name_of)
def test_the_commands_print_what_the_page_shows(page):
    steps = list(steps_of(page.read_text()))
    transcript = transcript_of(command for command, _ in steps)
    stale = []
    for (command, shown), (printed, status) in zip(steps, transcript, strict=True):
        if (status > 1 and "error" not in (shown or "")) or (shown is not None and not fits(shown, printed)):
            stale.append(f"$ {command}\n{printed[:6000]}(exit code {status})\n")
    assert not stale, f"{page.name} no longer shows what these print:\n" + "\n".join(stale)


def test_the_ci_jobs_pass_on_the_baseline_and_fail_without_it():
    transcript_of(command for command, _ in steps_of((ROOT / "docs/guides/ci.md").read_text()))
    github = yaml.safe_load(Path(".github/workflows/libtorch.yml").read_text())["jobs"]["audit"]
    gitlab = yaml.safe_load(Path(".gitlab-ci.yml").read_text())["libtorch-audit"]

    def run_jobs(code):
        steps = [step["run"] for step in github["steps"] if "$TORA" in step.get("run", "")]
        run("sh", "-ec", "".join(steps), env={**github["env"], "GITHUB_STEP_SUMMARY": "summary.md"}, code=code)
        run("sh", "-ec", "\n".join(gitlab["script"]), env=gitlab["variables"], code=code)
        results = json.loads(Path(github["steps"][-1]["with"]["sarif_file"]).read_text())["runs"][0]["results"]
        cases = Path(gitlab["artifacts"]["reports"]["junit"]).read_text()
        return [result["level"] for result in results].count("error"), cases.count("<failure ")

    assert run_jobs(0) == (0, 0)
    assert all("cholesky" in Path(file).read_text() for file in ("summary.md", *gitlab["artifacts"]["paths"]))
    Path("waivers.yaml").write_text("version: 2\nwaivers: []")
    assert run_jobs(1) == (2, 2)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_each_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", page.read_text())):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", BLOCK.sub("", target.read_text()))
            assert anchor in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings], path

"""`--help` of every command."""

import json
import re
import shlex
import shutil
from pathlib import Path

from conftest import ROOT, libtorch, tora


def helps(*command):
    text = tora(*command, "--help").stdout
    yield " ".join(command), text
    for below in re.findall(r"(?m)^  (\w+)  ", text.partition("Subcommands:")[2]):
        yield from helps(*command, below)


def test_every_option_is_in_a_group():
    for command, text in helps():
        ungrouped = re.findall(r"--[\w-]+", text.split("\nOptions:\n")[1].split("\n\n")[0])
        assert ungrouped == (["--help"] if command else ["--help", "--version"])
    assert re.search(r"What fails the run:\n  --fail-on .*\n  --waivers ", tora("audit", "--help").stdout)


def test_every_help_ends_with_an_example_that_runs():
    examples = {command: re.search(r"\nExample:\n  tora (.*)\n+\Z", text)[1] for command, text in helps()}
    assert len(examples) == 27 and all(example.startswith(command) for command, example in examples.items())
    shutil.copytree(ROOT / "docs/example", ".", dirs_exist_ok=True)
    shutil.copy(ROOT / "tests/compatibility/2/graph.json", ".")
    Path("setup.py").write_text("import setuptools as s\ns.setup(ext_modules=[s.Extension('x', ['ops.cpp'])])\n")

    def run_examples(*commands):
        return [tora(*shlex.split(examples.pop(command)), code=(0, 1)).stdout for command in commands]

    def answer(count):
        labels = [{"ids": [i], "displayName": "Name", "description": "Do it."} for i in range(count)]
        Path("answers.json").write_text(json.dumps(labels))

    tora("gen", "--include", "^relu$", "--out", "generated")
    run_examples("review", "review init", "review next", "review inspect")
    answer(4)
    run_examples("review apply", "review finish", "review revisit", "review status")
    Path("home/.store/2.14.1-cpu-headers").mkdir(parents=True)
    Path("home/2.14.1-cpu").symlink_to(".store/2.14.1-cpu-headers")
    Path("home/2.14.1-cpu/include").symlink_to(libtorch("2.14.1") / "include")
    tora(*shlex.split(examples.pop("cache clear")), env={"TORA_LIBTORCH_HOME": "home"})
    run_examples(*list(examples))

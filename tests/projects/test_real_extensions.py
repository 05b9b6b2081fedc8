"""Extensions as their users have them. Each gets its answer from two commands, and g++ and nvcc are the oracle."""

import json
import os
import shutil
from pathlib import Path

import pytest
from builders_oracle import RELEASE, refused_lines, refuses_the_standard
from conftest import PACKAGES, TORA, in_parallel, report, run


@pytest.mark.parametrize(
    ("name", "builder", "breaks"),
    [
        ("causal-conv1d-1.7.0", "setup.py", False),
        ("torch-scatter-2.1.2", "setup.py", False),
        ("torch-spline-conv-1.2.2", "CMakeLists.txt", True),
        ("inplace-abn-1.1.0", "setup.py", False),
        ("neural-renderer-pytorch-1.1.3", "setup.py", True),
        ("dcnv2-0.4", "setup.py", True),
    ],
)
def test_the_lines_are_those_of_gcc_and_nvcc(name, builder, breaks, own_folder, monkeypatch):
    monkeypatch.setenv("PATH", f"{TORA.parent}:/usr/bin:{os.environ['PATH']}")
    monkeypatch.setenv("LIBTORCH", str(RELEASE))
    folder = shutil.copytree(PACKAGES / name, own_folder.resolve().parent / name)
    if builder == "setup.py":
        run("tora", "capture", folder)
    else:
        (folder / "setup.py").unlink()
        (command,) = report("check", folder, "--to", RELEASE, code=(0, 1, 3))["configuration"]["for_real_flags"]
        run("sh", "-c", command)
    found = report("check", folder, "--to", RELEASE, code=int(breaks))
    assert found["unchecked"] == []

    entries = json.loads(next(folder.rglob("compile_commands.json")).read_text())
    findings = [finding for finding in found["findings"] if finding["verdict"] == "breaks"]
    of_lines = [finding for finding in findings if finding["rule"] != "standard-refused"]
    assert any(map(refuses_the_standard, entries)) == (of_lines != findings)
    flags = ["-std=c++20"] if of_lines != findings else []
    refused = set().union(*in_parallel(lambda entry: refused_lines(entry, folder, *flags), entries))
    uses = [use for finding in of_lines for use in finding["uses"]]
    reported = {(Path(use["file"]).resolve(), use["line"]) for use in uses}
    assert (sorted(refused - reported), sorted(reported - refused)) == ([], [])

"""Extensions as their users have them. Each gets its answer from two commands, and g++ and nvcc are the oracle."""

import json
import os
import re
import shutil
import sysconfig
import tempfile
from pathlib import Path

import pytest
from conftest import PACKAGES, TORA, in_parallel, libtorch, report, run

RELEASE = libtorch("2.16.0")
NVCC = PACKAGES / "nvcc/bin/nvcc"
INCLUDES = [RELEASE / "include", RELEASE / "include/torch/csrc/api/include", sysconfig.get_path("include")]

GCC_MESSAGE = re.compile(r"(.+?):(\d+):\d+: (fatal error|error|note): (.*)")
NVCC_MESSAGE = re.compile(r"(.+?)\((\d+)\): (?:catastrophic )?error")


def places_in(messages):
    """An error within a macro counts where the outermost macro is used."""
    places = []
    for line in messages.splitlines():
        if found := NVCC_MESSAGE.match(line):
            places.append((Path(found[1]).resolve(), int(found[2])))
        elif found := GCC_MESSAGE.match(line):
            if found[3] != "note":
                places.append((Path(found[1]).resolve(), int(found[2])))
            elif found[4].startswith("in expansion of macro"):
                places[-1] = (Path(found[1]).resolve(), int(found[2]))
    return set(places)


def command_of(entry):
    words = entry.get("arguments") or entry["command"].split()
    flags = ["-w", *(f"-I{each}" for each in (*INCLUDES, NVCC.parents[1] / "targets/x86_64-linux/include"))]
    if words[0] != "nvcc":
        return ["g++", *words[1:], *flags, "-fsyntax-only"]
    own = [word for word in words[1:] if word not in ("-gencode", "-c") and not word.startswith("arch=")]
    return [NVCC, *own, *flags, "-arch=sm_80", "-fdevice-syntax-only", "-ptx", "-o", os.devnull]


def refuses_the_standard(entry):
    command = command_of(entry)
    if "-std=gnu++14" not in command:
        return False
    del command[command.index("-o") : command.index("-o") + 2]
    return "#error C++20" in run(*command, "-E", cwd=entry["directory"], code=(0, 1)).stderr


def refused_lines(entry, folder, *flags):
    """A compiler stops at a missing header, and tells of an unknown name only once. So it runs again with an empty
    header, and with another name at each use."""
    stand_ins = Path(tempfile.mkdtemp(dir=".")).resolve()
    names = stand_ins / "names.h"
    names.write_text("#define JOIN_(a, b) a##b\n#define JOIN(a, b) JOIN_(a, b)\n")
    places = set()
    while True:
        command = [*command_of(entry), *flags, f"-I{stand_ins}", "-include", names]
        result = run(*command, cwd=entry["directory"], code=(0, 1, 2), env={"LC_ALL": "C"})
        places |= places_in(result.stderr)
        assert bool(places_in(result.stderr)) == bool(result.returncode), result.stderr
        unknown = set(
            re.findall(r"error: (?:identifier )?['\"](\w+)['\"] (?:was not declared|is undefined)", result.stderr)
        )
        if missing := re.search(r"fatal error: (\S+): No such file", result.stderr):
            (stand_ins / missing[1]).parent.mkdir(parents=True, exist_ok=True)
            (stand_ins / missing[1]).touch()
        elif unknown and "__COUNTER__" not in names.read_text():
            names.write_text(
                names.read_text() + "".join(f"#define {name} JOIN(x{name}, __COUNTER__)\n" for name in unknown)
            )
        else:
            return {(file, line) for file, line in places if file.is_relative_to(folder)}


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

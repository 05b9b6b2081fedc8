"""The lines that g++ and nvcc refuse on the newest release."""

import os
import re
import sysconfig
import tempfile
from pathlib import Path

from conftest import PACKAGES, libtorch, run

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

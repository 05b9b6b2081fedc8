"""Programs that take the place of compilers. They answer questions, note each command, and compile nothing."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from .work import ASKED_FOR_CMAKE, SOURCE_ENDINGS, START, TOOLS, Request, record

NAME = re.compile(r"(.*-)?(cc|c\+\+|gcc|g\+\+|clang|clang\+\+|nvcc|cmake)(-?[0-9.]+)?")


def _command_for(program: str) -> list[str]:
    return [sys.executable, "-B", str(START), "tools", program]


def install() -> None:
    """Puts them first on the PATH, and in the place of those that this process names by their folders."""
    TOOLS.mkdir(parents=True, exist_ok=True)
    names = ["cc", "c++", "gcc", "g++", "cmake", *(name for name in ("clang", "clang++") if shutil.which(name))]
    for name in [*names, "nvcc"] if Request.load().has_cuda else names:
        (TOOLS / name).write_text(f'#!/bin/sh\nexec {shlex.join(_command_for(name))} "$@"\n')
        (TOOLS / name).chmod(0o755)
    os.environ["PATH"] = os.pathsep.join([str(TOOLS), os.environ.get("PATH", os.defpath)])
    start = subprocess.Popen.__init__

    def start_in_place(self: Any, args: Any, *more: Any, **options: Any) -> None:
        words = [os.fsdecode(word) for word in ([args] if isinstance(args, (str, bytes, os.PathLike)) else args)]
        if os.path.basename(words[0]) in ("ccache", "sccache") and len(words) > 1 and not words[1].startswith("-"):
            words.pop(0)
        name = os.path.basename(words[0])
        if NAME.fullmatch(name) and not options.get("shell") and (name != "nvcc" or (TOOLS / name).exists()):
            args = [*_command_for(words[0]), *words[1:]]
        start(self, args, *more, **options)

    subprocess.Popen.__init__ = start_in_place  # type: ignore[method-assign]


def _answer(program: str, arguments: list[str]) -> None:
    """For a question, such as its version."""
    cuda = Request.load().cuda
    name = os.path.basename(program)
    if name == "nvcc":
        lists = [word for word in arguments if word.startswith("--list-gpu-")]
        for number in (75, 80, 86, 89, 90) if lists else ():
            print(f"{'compute' if lists[0].endswith('arch') else 'sm'}_{number}")
        if not lists:
            print(f"nvcc: NVIDIA (R) Cuda compiler driver\nCuda compilation tools, release {cuda}, V{cuda}.0")
        return
    others = os.pathsep.join(folder for folder in os.get_exec_path() if folder != str(TOOLS))
    real = shutil.which(name if os.path.dirname(program) == str(TOOLS) else program, path=others)
    if real is None:
        sys.exit(f"{program} is not installed")
    os.execv(real, [real, *arguments])


def main(words: list[str]) -> None:
    program, *arguments = words
    name = os.path.basename(program)
    if name == "cmake" and "--version" not in arguments:
        ASKED_FOR_CMAKE.touch()
        sys.exit("tora capture does not run CMake")
    sources = [word for word in arguments if word.endswith(SOURCE_ENDINGS) and not word.startswith("-")]
    output = arguments[arguments.index("-o") + 1] if "-o" in arguments[:-1] else ""
    if "-E" in arguments or not (sources or output):
        return _answer(program, arguments)
    for source in sources:
        others = [word for word in arguments if word == source or word not in sources]
        record([name if name == "nvcc" or os.path.dirname(program) == str(TOOLS) else program, *others], source)
    if output and output != os.devnull:
        # A probe may run what it has compiled.
        Path(output).write_text("#!/bin/sh\n")
        Path(output).chmod(0o755)

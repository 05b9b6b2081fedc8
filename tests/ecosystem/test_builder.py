"""tora capture and tora check, against what PyTorch's own builder does."""

import json
import os
import re
import shlex
from pathlib import Path

from conftest import PACKAGES, libtorch, report, run, tora, write_files

PYTHON = PACKAGES / "pytorch-2.10.0/bin/python"

SETUP = """\
from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CppExtension
setup(name="x", cmdclass={"build_ext": BuildExtension}, ext_modules=[CppExtension(
    "pkg._C", ["a.cpp"], include_dirs=[__import__("os").path.abspath("include")], define_macros=[("A", 1), ("B", None)],
    undef_macros=["C"], extra_compile_args={"cxx": ["-fopenmp", "-DD=2"]})])
"""


def test_capture_has_the_builders_flags_and_check_reads_its_ninja_file(monkeypatch):
    monkeypatch.setenv("PATH", f"{PYTHON.parent}:{os.environ['PATH']}")
    # The build stops at once, and has written its file by then.
    write_files({"setup.py": SETUP, "include/x.h": "", "a.cpp": "#if A && D == 2\n#include <ATen/None.h>\n#endif\n"})
    assert "ATen/None.h" in run(PYTHON, "setup.py", "build_ext", code=1).stdout
    (ninja,) = Path("build").glob("temp.*/build.ninja")
    built = shlex.split(run("ninja", "-C", ninja.parent, "-t", "commands").stdout)
    (entry,) = json.loads(tora("capture", ".", "--torch", "2.10.0", "--cpu", "-o", "-").stdout)

    def flags(words):
        return [word for word in words if re.match(r"-(D(?!TORA_)|U|std=|f|W|O)", word)]

    assert flags(entry["arguments"]) == flags(built)
    found = report("check", ".", "--to", libtorch("2.14.1"), code=1)
    assert found["configuration"]["databases"] == [str(ninja)]
    assert [use["line"] for finding in found["findings"] for use in finding["uses"]] == [2]

"""--depfile under real Make and Ninja."""

import os
import shlex
import time
from pathlib import Path

import pytest
from conftest import ROOT, TORA, run, tora

FUNCTIONS = """#include <ATen/extra.h>
namespace at { namespace _ops { struct f { static constexpr const char* schema_str = "f() -> ()"; static void call(); }; }
void f(); }
"""


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


def builder(tool, folder):
    """Returns a function that builds, and says whether that ran Tora."""
    words = [str(TORA), "gen", "--all", "--libtorch", folder, "--allowlist", f"{folder}/c.yaml", "--out", "out"]
    write("gen.sh", shlex.join([*words, "--depfile", "stamp.d"]) + " && touch stamp\n")
    write("Makefile", "stamp:\n\tsh gen.sh\n-include stamp.d\n")
    write("build.ninja", "rule gen\n  command = sh gen.sh\n  depfile = stamp.d\nbuild stamp: gen\n")

    def build():
        output = run(tool, timeout=60).stdout
        time.sleep(0.02)  # The next change must have a later time.
        return "emitted" in output

    return build


@pytest.mark.parametrize("tool", ["make", "ninja"])
@pytest.mark.parametrize("folder", ["plain", "a b#c$d:é (1)+x"])
def test_a_build_generates_exactly_when_an_input_changes(tool, folder):
    write(f"{folder}/include/ATen/Functions.h", FUNCTIONS)
    write(f"{folder}/include/ATen/extra.h", "#include <stddef.h>\n")
    write(f"{folder}/c.yaml", "version: 1\noperations: {f: {}}\n")
    build = builder(tool, folder)
    assert (build(), build()) == (True, False)
    for touched in ("c.yaml", "include/ATen/extra.h"):
        os.utime(f"{folder}/{touched}")
        assert (build(), build()) == (True, False)

    write(f"{folder}/include/stddef.h", "// It shadows the compiler's.\n")
    assert (build(), build()) == (True, False)

    write(f"{folder}/include/ATen/Functions.h", FUNCTIONS.split("\n", 1)[1])
    os.remove(f"{folder}/include/ATen/extra.h")
    assert (build(), build()) == (True, False)


@pytest.mark.parametrize("character", "=;'&%*|\t")
def test_a_path_that_a_build_would_misread_is_refused(character):
    write(f"a{character}b.yaml", "- func: f() -> ()\n")
    options = ["--all", "--no-verify-headers", "--source", f"a{character}b.yaml", "--out", "out"]
    assert "would misread" in tora("gen", *options, "--depfile", "stamp.d", code=2).stderr
    assert os.listdir() == [f"a{character}b.yaml"]


@pytest.mark.parametrize("generator, build_folder", [("Ninja", "build"), ("Unix Makefiles", "build"), ("Ninja", "R&D")])
def test_tora_generate_follows_a_link_to_older_files(generator, build_folder, own_folder):
    for name in "fg":
        write(f"{name}/include/ATen/Functions.h", FUNCTIONS.replace(" f", f" {name}").replace('"f', f'"{name}'))
        write(f"{name}/include/ATen/extra.h", "")
        os.mkdir(f"{name}/lib")
        for library in ("torch", "torch_cpu", "c10"):
            write(f"{name}/lib/lib{library}.a", "")
    write(
        "project/CMakeLists.txt",
        f"""cmake_minimum_required(VERSION 3.22)
        project(p CXX)
        add_executable(Tora::tora IMPORTED)
        set_target_properties(Tora::tora PROPERTIES IMPORTED_LOCATION "{TORA}")
        include("{ROOT}/cmake/ToraGenerate.cmake")
        add_library(nodes MODULE)
        tora_generate(nodes LIBTORCH "{own_folder}/links/current" OPTIONS --all)""",
    )
    os.mkdir("links")
    os.symlink("../pinned", "links/current")
    os.symlink("f", "pinned")
    run("cmake", "-G", generator, "-S", "project", "-B", build_folder, timeout=60)

    def generated():
        run("cmake", "--build", build_folder, "--target", "nodes-generate", timeout=60)
        time.sleep(0.02)
        record = Path(build_folder, "nodes-libtorch.h").read_text()
        return os.listdir(f"{build_folder}/nodes-generated/nodes")[0][0], record

    first = generated()
    assert first[0] == "F" and generated() == first
    os.remove("pinned")
    os.symlink("g", "pinned")
    second = generated()
    assert second[0] == "G" and second[1] != first[1]

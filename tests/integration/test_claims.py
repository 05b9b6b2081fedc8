"""Ranges, the requirement to write, the build that fits an input, environments, and pasted errors."""

import io
import json
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
from conftest import CLANG, report, run, tora, write_files
from loopback_index import LINUX, binary, header, index, library, stored, torch_files, zipped  # noqa: F401

FADE = "_ZN2at4_ops4fade4callERKNS_6TensorE"


@pytest.fixture
def releases(index):
    """`fade` is absent from 9.2 and from 9.7, and 9.1.0 does not export it."""
    for version in ("9.0.0", "9.1.1", "9.3.0", "9.4.0", "9.5.0", "9.6.0"):
        index.add_torch(version)
    for version in ("9.2.0", "9.7.0"):
        index.add_torch(version, operators=("glow",))
    index.add_torch("9.1.0", exported=("glow",))
    index.add_torch("9.6.1", operators=("glow",), more=' data-yanked="broken"')
    index.add_torch("9.8.0rc1")
    return index


def claim(*words, code=1):
    return report("check", binary("a.so", "at::_ops::fade::call"), *words, code=code)


def test_a_range_has_the_newest_release_of_each_minor_version(releases):
    found = claim("--to", "9.0..")
    assert [each["version"] for each in found["releases"]] == ["9.0.0", "9.1.1", *(f"9.{n}.0" for n in range(2, 8))]
    assert (found["requirement"], found["requirement_at_risk"]) == ("torch>=9.3,<9.7", True)
    assert "requirement  torch>=9.3,<9.7, at risk\n" in tora("check", "a.so", "--to", "9.0..9.7", code=1).stdout
    assert report("history", "9.1..9.2", "9.7")["releases"] == ["9.1.1", "9.2.0", "9.7.0"]
    assert "gone" in tora("explain", "fade", "9.1..9.2").stdout
    assert claim("--to", "9.0..", "--offline")["requirement"] == "torch>=9.3,<9.7"
    tora("cache", "clear", "9.4")
    assert "9.4: error: Tora is offline" in tora("check", "a.so", "--to", "9.0..", "--offline", code=3).stderr
    assert "9.9: error" in tora("check", "a.so", "--to", "9.0..9.9", code=3).stderr
    assert "ends before it starts" in tora("check", "a.so", "--to", "9.3..9.1", code=2).stderr
    assert "one release is needed" in tora("diff", "9.0..9.1", "9.2", code=2).stderr


@pytest.mark.parametrize(
    ("words", "requirement"),
    [
        ("--from 9.1.1 --to 9.0..", "torch>=9.0,<9.2"),
        ("--to 9.6 --to 9.7 --to 9.3", "torch>=9.3,<9.7,!=9.4.*,!=9.5.*"),
        ("--to 9.1.0 --to 9.1.1 --to 9.2", "torch>=9.1.1,<9.2"),
        ("--to 9.6.0 --to 9.6.1", "torch>=9.6,<=9.6.0"),
        ("--to 9.2 --to 9.7 --to 9.8.0rc1", None),
        ("--to 9.7", None),
    ],
)
def test_the_requirement_admits_no_release_that_failed_or_was_left_out(releases, words, requirement):
    assert claim(*words.split())["requirement"] == requirement


@pytest.mark.parametrize(
    ("requires", "admitted"),
    [
        (["torch (>=9.1)"], ["9.2.0", "9.7.0"]),
        (["Torch>=9.3, <9.8", "torch; extra == 'test'"], ["9.7.0"]),
        (["torch>=9.3", "torch<9.7"], []),
        (["torch>=9.3", "torch<9.7; os_name == 'a'", "torch<10; os_name == 'b'"], ["9.7.0"]),
        (["torch~=9.3.0"], []),
        (["torchvision"], ["9.2.0", "9.7.0"]),
    ],
)
def test_a_wheel_is_held_to_its_requirement(releases, requires, admitted):
    files = {"ops/_C.so": Path(binary("_C.so", "at::_ops::fade::call")).read_bytes()}
    Path("ops.whl").write_bytes(zipped("my-ops", "1.2", files, requires))
    words = ["check", "ops.whl", "--to", "9.2..9.3", "--to", "9.7"]
    (package,) = report(*words, code=1)["packages"]
    assert (package["name"], package["admits_breaking"]) == ("my-ops", admitted)
    assert ("promises too much" in tora(*words, code=1).stdout) == bool(admitted and "torchvision" not in requires)


def for_windows(name, text, *libraries):
    run(CLANG, "--target=x86_64-windows-msvc", "-c", "-xc++", "-", "-o", "part.obj", input=text)
    link = CLANG.replace("clang++", "lld-link")
    run(link, "/dll", "/noentry", "/nodefaultlib", f"/out:{name}", "part.obj", *libraries)
    return Path(name).read_bytes()


def test_each_binary_meets_the_build_that_fits_it(index):
    index.add_torch("9.1.0+cpu")
    index.add_torch("9.1.0+cu130", cuda=True)
    tora("get", "9.1.0")
    binary("dist/gpu.so", "at::cuda::warp_size")
    exported = header(["fade"]).replace("static Tensor", "__declspec(dllexport) static Tensor")
    dll = for_windows("torch_cpu.dll", exported + "at::Tensor at::_ops::fade::call(const at::Tensor&) { return {}; }")
    for_windows(
        "dist/ops.pyd", header(["fade"]) + "__declspec(dllexport) auto* use = &at::_ops::fade::call;", "torch_cpu.lib"
    )
    files = {name: text for name, text in torch_files("9.1.0").items() if "/lib/" not in name}
    index.add(
        "simple", "torch", "9.1.0", zipped("torch", "9.1.0", files | {"torch/lib/torch_cpu.dll": dll}), "win_amd64"
    )
    Path("dist/ops.lib").unlink()

    found = report("check", "dist", "--to", "9.1.0")
    assert found["releases"] == [{"version": "9.1.0", "verdict": "at-risk"}] and len(found["inputs"]) == 2
    assert stored() == ["9.1.0-cpu", "9.1.0-cuda", "9.1.0-windows"]
    assert report("check", "dist/gpu.so", "--to", "9.1.0-cpu", code=1)["findings"][0]["rule"] == "cuda-needed"
    line = 'error LNK2019: unresolved external symbol "public: static" (?call@fade@_ops@at@@SA?AUTensor@3@AEBU43@@Z) referenced'
    assert "exported by torch_cpu" in tora("explain", line, "9.1").stdout

    index.add_torch("9.2.0+cpu")
    (unchecked,) = report("check", "dist/gpu.so", "--to", "9.2.0", code=3)["unchecked"]
    assert "needs a build for cuda" in unchecked["reason"]


def test_a_gpu_binary_meets_its_own_kind_and_major_version(index):
    for local in ("cpu", "cu126", "cu130"):
        index.add_torch(f"9.1.0+{local}", cuda=local != "cpu")
    for name in ("libcudart.so.13", "libcudart.so.12", "libtorch_hip.so"):
        Path(name).write_bytes(library(name))
        source = "namespace at::cuda { int warp_size(); } auto* use = at::cuda::warp_size;"
        run("g++", "-shared", "-fPIC", "-Wl,--no-as-needed", "-o", "a.so", "-xc++", "-", "-xnone", name, input=source)
        found = report("check", "a.so", "--to", "9.1.0", code=3 if "hip" in name else 0)
        assert "hip" in name or f"+cu{name[-2:]}" in found["builds"][0]["full_version"]
    assert "needs a build for rocm" in found["unchecked"][0]["reason"]


def test_a_module_meets_the_torch_for_its_python(index):
    Path("dist").mkdir()
    for python, internals in (("cp311", 4), ("cp312", 5)):
        mark = f'const char* mark = "__pybind11_internals_v{internals}__";'
        files = torch_files("9.1.0") | {"torch/lib/libtorch_python.so": library("libtorch_python.so", mark)}
        index.add("simple", "torch", "9.1.0", zipped("torch", "9.1.0", files), python=python)
        module = {"ops/_C.so": Path(binary("_C.so", "at::_ops::fade::call", text=mark)).read_bytes()}
        Path(f"dist/ops-1-{python}-{python}-{LINUX}.whl").write_bytes(zipped("ops", "1", module))
    for offline in ([], ["--offline"]):
        found = report("check", "dist", "--to", "9.1.0", *offline)
        assert len(found["inputs"]) == 2 and "pybind11-differs" not in {each["rule"] for each in found["findings"]}
    assert "pybind11-differs" in tora("check", "dist", "--to", "home/9.1.0-cpu").stdout


def install(site, name, requires, files):
    write_files({f"{site}/{name}-1.2.dist-info/METADATA": f"Name: {name}\nVersion: 1.2\nRequires-Dist: {requires}\n"})
    write_files({f"{site}/{name}-1.2.dist-info/RECORD": "".join(f'"{file}",,\r\n' for file in files)})


@pytest.mark.parametrize("named", ["venv", "venv/lib/python3.12/site-packages"])
def test_an_environment_is_checked_package_by_package(named):
    site = "venv/lib/python3.12/site-packages"
    write_files({"venv/pyvenv.cfg": "", f"{site}/broken/kernel.cpp": "#include <torch/extension.h>\n"})
    zipfile.ZipFile(io.BytesIO(zipped("torch", "9.2.0", torch_files("9.2.0", ("glow",))))).extractall(site)
    install(site, "torch", "sympy", [f"torch/lib/{path.name}" for path in Path(site, "torch/lib").iterdir()])
    for name, requires, symbol in (
        ("broken", "torch>=9", "fade"),
        ("pinned", "torch==9.0.0", "glow"),
        ("edited", "torch", ""),
    ):
        install(site, name, requires, [f"{name}/a,b.so"])
        if symbol:
            shutil.copy(
                binary("x/a.so", f"at::_ops::{symbol}::call"),
                Path(site, name).mkdir(exist_ok=True) or f"{site}/{name}/a,b.so",
            )
    origin = {"url": Path("my project").resolve().as_uri(), "dir_info": {"editable": True}}
    write_files({f"{site}/edited-1.2.dist-info/direct_url.json": json.dumps(origin)})
    binary("my project/edited/_C.so", "at::_ops::fade::call")
    binary(f"{site}/copied/_C.so", "at::_ops::fade::call")
    binary(f"{site}/numpy/_core.so")
    install(site, "exact", "torch==9.2.0", ["exact/_C.so"])
    binary(f"{site}/exact/_C.so", "at::_ops::glow::call")
    binary("developed/_C.so", "at::_ops::glow::call")
    write_files({f"{site}/developed.egg-link": f"{Path('developed').resolve()}\n."})

    found = report("check", named, code=1)
    verdicts = {package["name"]: package["verdicts"][0] for package in found["packages"]}
    assert (verdicts.pop("developed"), verdicts.pop("exact")) == ("at-risk", "holds")
    assert verdicts == {"broken": "breaks", "pinned": "at-risk", "edited": "breaks", "copied": "breaks"}
    assert found["releases"][0]["version"] == "9.2.0" and found["unchecked"] == []
    assert "torch==9.0.0, does not admit that" in tora("check", named, code=1).stdout
    shutil.rmtree("my project")
    write_files({"my project": "no folder"})
    assert [part["file"] for part in report("check", named, code=1)["unchecked"]] == ["my project"]
    shutil.rmtree(f"{site}/torch")
    assert "has no torch" in tora("check", named, code=2).stderr


def test_a_damaged_record_of_conda_is_unchecked():
    site = "env/lib/python3.12/site-packages"
    zipfile.ZipFile(io.BytesIO(zipped("torch", "9.2.0", torch_files("9.2.0", ("glow",))))).extractall(site)
    install(site, "torch", "sympy", [f"torch/lib/{path.name}" for path in Path(site, "torch/lib").iterdir()])
    binary("env/lib/libmine.so", "at::_ops::fade::call")
    record = json.dumps({"name": "mine", "files": ["lib/libmine.so"]})
    write_files({"env/conda-meta/history": "==> log <==", "env/conda-meta/mine-1-0.json": record})
    assert report("check", "env", code=1)["unchecked"] == []
    write_files({"env/conda-meta/mine-1-0.json": record[:-3]})
    assert [part["file"] for part in report("check", "env", code=3)["unchecked"]] == ["env/conda-meta/mine-1-0.json"]


def test_a_project_that_is_its_own_environment_is_a_project(releases):
    write_files({"p/pyvenv.cfg": "", "p/src/a.cpp": "#include <ATen/ATen.h>\nauto* use = at::fade;\n"})
    assert "p/src/a.cpp:2" in tora("check", "p", "--to", "9.2", code=1).stdout


def test_what_real_loaders_and_linkers_print_is_explained(releases):
    source = header(["fade"]) + "int main() { at::fade({}); }"
    lines = [run("g++", f"-fuse-ld={name}", "-xc++", "-", input=source, code=1).stderr for name in ("bfd", "gold")]
    lines.append(run(CLANG, "-fuse-ld=lld", "-xc++", "-", input=source, code=1).stderr)
    load = f"import ctypes; ctypes.CDLL('./{binary('a.so', 'at::_ops::fade::call')}')"
    lines.append(run(sys.executable, "-c", load, code=1).stderr)
    for line in lines:
        text = tora("explain", line, "9.1.0", "9.1..9.3").stdout
        assert text.startswith("at::_ops::fade::call(at::Tensor const&)\n  9.1.0      absent\n  9.1.1      exported"), (
            line
        )
        assert "9.2.0      gone" in text and "9.3.0      exported by torch_cpu" in text
    assert (
        "gone"
        in tora("explain", "AttributeError: '_OpNamespace' 'aten' object has no attribute 'fade'", "9.1..9.2").stdout
    )
    assert "this is a CPU build" in tora("explain", "_ZN2at4cuda9warp_sizeEv", "9.1").stdout
    assert "names no symbol" in tora("explain", "RuntimeError: operator a::b does not exist", code=2).stderr
    assert "names no symbol" in tora("explain", "ImportError: DLL load failed while importing _C", code=2).stderr

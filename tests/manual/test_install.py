"""The scripts, the packages and an outside project."""

import io
import json
import os
import platform
import shutil
import tarfile
import zipfile
from pathlib import Path

import pytest
from conftest import ROOT, copy_of_checkout, libtorch, run

ZIP = "/cu130/libtorch-shared-with-deps-2.10.0%2Bcu130.zip"
SCHEMA = "torchgen/packaged/ATen/native/native_functions.yaml"


def test_get_libtorch_takes_the_zip_of_a_named_server(server, own_folder):
    bytes_ = io.BytesIO()
    with zipfile.ZipFile(bytes_, "w") as archive:
        archive.writestr("libtorch/include/ATen/Functions.h", "// whole")
        archive.writestr("libtorch/include/ATen/cuda/CUDAConfig.h", "")
    whole = bytes_.getvalue()
    env = {
        "TORA_CONDA": "none",
        "TORA_OFFLINE": "0",
        "PIP_RETRIES": "0",
        "TORA_LIBTORCH_URL": server.url,
        "TORA_SCHEMA_URL": server.url,
        "TORA_LIBTORCH_HOME": "home",
    }
    folder = own_folder / "home/2.10.0-cuda"

    for page in (None, lambda request: request.answer(whole[:60], len(whole)), whole[:60]):
        server.pages[ZIP] = page
        assert "error" in run(ROOT / "scripts/get-libtorch", env=env, code=3).stderr
        assert not folder.exists()

    server.pages[ZIP] = whole
    for page, count in ((None, 0), (b"<html>Sign in</html>", 0), (b"- func: f() -> ()", 1)):
        server.pages["/v2.10.0/aten/src/ATen/native/native_functions.yaml"] = page
        assert run(ROOT / "scripts/get-libtorch", env=env).stdout == f"{folder}\n"
        assert len(list(folder.glob("site-packages/**/native_functions.*"))) == count
    assert (folder / "include/ATen/Functions.h").read_text() == "// whole"

    assert run(ROOT / "scripts/get-libtorch", "--runtime", "2.10.0", "cuda", env=env).stdout == f"{folder}\n"
    server.pages.clear()
    assert run(ROOT / "scripts/get-libtorch", "--runtime", env=env).stdout == f"{folder}\n"
    assert "not a version" in run(ROOT / "scripts/get-libtorch", "../2", env=env, code=2).stderr


def wheel(name, version, platform, files, needs=()):
    Path("wheels").mkdir(exist_ok=True)
    with zipfile.ZipFile(f"wheels/{name}-{version}-py3-none-{platform}.whl", "w") as archive:
        about = f"{name}-{version}.dist-info/"
        requirements = "".join(f"Requires-Dist: {need}\n" for need in needs)
        archive.writestr(about + "METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{requirements}")
        archive.writestr(about + "WHEEL", f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: py3-none-{platform}\n")
        archive.writestr(about + "RECORD", "")
        for file in files:
            archive.writestr(file, "- func: f() -> ()")


def from_own_wheels():
    """Has pip take only the wheels that the test made."""
    pip = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "./wheels"}
    return {"TORA_CONDA": "none", "TORA_OFFLINE": "0", "TORA_LIBTORCH_HOME": "home", **pip}


def test_get_libtorch_takes_the_wheel_of_each_platform():
    def files(*words):
        folder = Path(run(ROOT / "scripts/get-libtorch", *words, env=from_own_wheels()).stdout.strip())
        assert (folder / "include/ATen/Functions.h").exists() and (folder / "site-packages" / SCHEMA).exists()
        return folder.name, {path.name for path in folder.glob("site-packages/*/lib/*")}

    here = f"manylinux_2_28_{platform.machine()}"
    common = ["torch/include/ATen/Functions.h", SCHEMA]
    wheel("nvidia_cufft", "1.0", here, ["nvidia/lib/libcufft.so"])
    libraries = ["torch/lib/libc10.so", "torch/lib/libgomp.so"]
    wheel("torch", "9.0.1", here, common + libraries, ["sympy", 'nvidia-cufft==1.0; platform_system == "Linux"'])
    wheel("torch", "9.0.1", "win_amd64", [*common, "torch/lib/c10.dll", "torch/lib/c10.lib"])
    wheel("torch", "9.0.1", "macosx_11_0_arm64", [*common, "torch/lib/libc10.dylib"])
    assert files("9.0.1") == ("9.0.1-cpu", {"libc10.so"})
    assert files("9.0.1", "--runtime") == ("9.0.1-cpu", {"libc10.so", "libgomp.so", "libcufft.so"})
    assert files("9.0.1", "windows") == ("9.0.1-windows", {"c10.dll"})
    assert files("9.0.1-macos") == ("9.0.1-macos", {"libc10.dylib"})
    for words, message in ((["9.0.2"], "no such release of torch"), (["9.0.1", "cuda"], "is a CPU build")):
        assert message in run(ROOT / "scripts/get-libtorch", *words, env=from_own_wheels(), code=3).stderr


@pytest.mark.parametrize("channel, says", [("", "conda-forge does not answer"), ("other", "has no cpu build of 9.0.1")])
def test_only_a_channel_that_answers_can_lack_a_release(server, channel, says):
    """The real client, with conda-forge's address on loopback."""
    wheel("torch", "9.0.1", "any", ["torch/include/ATen/Functions.h", SCHEMA])
    package = {"name": "libtorch", "version": "1.0", "build": "cpu_0", "build_number": 0, "depends": []}
    for folder in ("linux-64", "noarch") if channel else ():
        server.pages[f"/conda-forge/{folder}/repodata.json"] = json.dumps({"packages": {"a.tar.bz2": package}}).encode()
    mirrors = {"channel_alias": server.url, "mirrored_channels": {"conda-forge": [f"{server.url}/conda-forge"]}}
    Path("condarc").write_text(json.dumps(mirrors))
    conda = {
        "TORA_CONDA": "",
        "CONDARC": str(Path("condarc").resolve()),
        "CONDA_PKGS_DIRS": str(Path("pkgs").resolve()),
    }
    result = run(ROOT / "scripts/get-libtorch", "9.0.1", env=from_own_wheels() | conda, code=0 if channel else 3)
    assert says in result.stderr and Path("home/9.0.1-cpu").exists() == bool(channel)


def test_a_named_libtorch_is_used_as_it_is(own_folder):
    env = {"TORA_LIBTORCH_HOME": "home", "TORA_CONDA": "false", "LIBTORCH": ""}
    assert "found by --libtorch" in run(ROOT / "scripts/run", "info", "--libtorch", libtorch(), env=env).stdout
    assert not Path("home").exists()


def compare_and_check(program, folder):
    assert "at::Tensor::cholesky" in run(program, "diff", "--api", "2.10.0", "2.14.1", cwd=folder, code=1).stdout
    assert "ops.cpp:9:33" in run(program, "check", "ops.cpp", "--to", "2.14.1", cwd=folder, code=1).stdout


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """The README's `gen` in a clone of the working tree, then its packages. The clone is gone afterwards."""
    folder = tmp_path_factory.mktemp("clone")
    run("git", "clone", copy_of_checkout(folder / "origin").as_uri(), folder / "tora")
    shutil.rmtree(folder / "origin")

    # The same flags as the build under test, so that ccache has every object.
    werror = "TORA_WERROR:BOOL=ON" in (ROOT / "build/CMakeCache.txt").read_text()
    run("cmake", "--preset", "default", f"-DTORA_WERROR={werror}", cwd=folder / "tora")
    summary = run("scripts/run", "gen", "--verify-headers", cwd=folder / "tora", env={"LIBTORCH": ""}).stdout
    assert "nodes in extensions/GF.Extensions.PyTorch/generated" in summary
    shutil.copy(folder / "tora/docs/example/ops.cpp", folder)
    compare_and_check(folder / "tora/scripts/run", folder)
    assert run("git", "status", "--porcelain", cwd=folder / "tora").stdout == ""
    run("cmake", "--build", "--preset", "default", cwd=folder / "tora")
    run("cmake", "--install", "build", "--prefix", folder / "prefix", cwd=folder / "tora")
    run("cpack", "-B", folder / "packages", cwd=folder / "tora/build")
    shutil.rmtree(folder / "tora")
    return folder


def test_each_package_generates_compares_and_checks_without_the_checkout(clone):
    (deb,) = (clone / "packages").glob("*.deb")
    depends = run("dpkg-deb", "--field", deb, "Depends").stdout
    assert all(name in depends for name in ("libclang1-", "libclang-common-", "libyaml-cpp", "libcurl", "g++"))
    run("dpkg-deb", "--extract", deb, "deb")
    with tarfile.open(next((clone / "packages").glob("*.tar.gz"))) as archive:
        archive.extractall("tar")
    for index, prefix in enumerate([clone / "prefix", Path("deb/usr"), next(Path("tar").iterdir())]):
        run(prefix / "bin/tora", "gen", "--verify-headers", "--out", index)
        assert len(os.listdir(f"{index}/nodes")) >= 940
        compare_and_check(prefix.resolve() / "bin/tora", clone)
        assert len(list(prefix.glob("share/tora/extensions/*/include/*[se].hpp"))) == 3

        version = f"9.0.{index}"
        wheel("torch", version, "any", ["torch/include/ATen/Functions.h", SCHEMA])
        words = [prefix / "bin/tora", "gen", "--all", "--no-verify-headers", "--libtorch", version, "--out", "f"]
        assert f"tora get {version}\n" in run(*words, "--offline", env=from_own_wheels(), code=3).stderr
        run(prefix / "bin/tora-get-libtorch", version, env=from_own_wheels())
        run(*words, "--offline", env=from_own_wheels())


def test_an_outside_project_regenerates_when_its_catalog_or_libtorch_changes(clone, tmp_path):
    project = Path(shutil.copytree(ROOT / "tests/manual/project", tmp_path / "project"))
    own = tmp_path / "libtorch"
    own.mkdir()
    for part in ("include", "lib"):
        (own / part).symlink_to(libtorch() / part)
    packaged = own / "site-packages/torchgen/packaged/ATen/native/native_functions.yaml"
    packaged.parent.mkdir(parents=True)
    packaged.write_text("- func: relu(Tensor self) -> Tensor\n")
    run(
        "cmake",
        "-G",
        "Ninja",
        "-S",
        project,
        "-B",
        tmp_path / "build",
        f"-DCMAKE_PREFIX_PATH={clone}/prefix",
        f"-DLIBTORCH={own}",
    )

    def build():
        return run("ninja", "-C", tmp_path / "build", "-j", os.cpu_count()).stdout

    def host(*words):
        return run(clone / "prefix/bin/tora-host", "--extension", tmp_path / "build/libmy_nodes.so", *words).stdout

    build()
    assert json.loads(host("run", "relu", "--input", "self=[-1, 2]"))[0]["values"] == [0, 2]
    assert "no work to do" in build()

    catalog = project / "operations.yaml"
    catalog.write_text(catalog.read_text().replace("Rectifier", "Renamed"))
    assert build().count("Building CXX") == 1
    assert 'Renamed "é" \\ */' in host("list")

    packaged.write_text(packaged.read_text() + "- func: tanh(Tensor self) -> Tensor\n")
    build()
    assert "tanh" in host("list")

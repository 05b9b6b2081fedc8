"""PyTorch's own wheels for Windows, macOS and the old string ABI, with LLVM's tools as oracles."""

import random
import re
import zipfile
from pathlib import Path

import pytest
import yaml
from conftest import CLANG, HOME, PACKAGES, ROOT, TORA, in_parallel, libtorch, report, run, statuses, tora

PLATFORMS = {"windows": "win_amd64", "macos": "arm64"}


def wheel(pattern):
    return max(PACKAGES.glob(pattern + ".whl"))


def llvm(tool, *words):
    return run(CLANG.replace("clang++", f"llvm-{tool}"), *words).stdout


@pytest.mark.parametrize(
    "version, pattern, description",
    [
        ("2.10.0", "win_amd64", "(CPU, windows-x86_64)"),
        ("2.10.0", "arm64", "(CPU, macos-aarch64)"),
        ("2.4.1", "aarch64", "(CPU, linux-aarch64, pre-C++11 ABI)"),
    ],
)
def test_a_wheel_has_the_statuses_of_the_linux_build(version, pattern, description):
    foreign = wheel(f"torch-{version}-*{pattern}")
    theirs, ours = in_parallel(
        lambda release: report("audit", "--all", "--source", "headers", "--libtorch", release, code=1),
        [foreign, libtorch(version)],
    )
    assert theirs["libtorch"]["symbols"] == "checked" and statuses(theirs) == statuses(ours)
    assert description in tora("audit", "--include", "^relu$", "--libtorch", foreign).stdout


def test_the_summaries_of_real_libraries_have_all_their_exports_and_needs():
    """patchelf has moved their names to their ends, and renamed the libraries that they load."""
    source = wheel("torch-2.4.1-*aarch64")
    env = {"TORA_OFFLINE": "0", "TORA_LIBTORCH_HOME": "home", "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(source)}
    assert (
        "exported by torch_python"
        in tora("explain", "undefined symbol: THPVariableClass", "2.4-linux-aarch64", env=env).stdout
    )
    summaries = list(Path("home").glob("2.4.1-linux-aarch64/site-packages/torch/summaries/*"))
    assert {"libtorch_python.so.symbols", "libtorch_cpu.so.whole"} <= {summary.name for summary in summaries}
    for summary in summaries:
        _, needs, exports = (set(part.split("\0")) for part in summary.read_text("latin1").split("\0\0")[:3])
        library = zipfile.ZipFile(source).extract(f"torch/lib/{summary.stem}")
        assert needs == set(re.findall(r"Shared library: \[(.*)]", llvm("readelf", "--dynamic", library)))
        assert exports == {
            name.split("@")[0] for name in llvm("nm", "-Dj", "--defined-only", "--extern-only", library).split()
        }


def test_headers_on_the_windows_libraries_of_another_release(own_folder):
    (own_folder / "include").symlink_to(libtorch() / "include")
    (own_folder / "lib").symlink_to(HOME / "2.15.0-windows/lib")
    found = statuses(report("audit", "--all", "--include", "^(qr|relu)$", "--libtorch", own_folder, code=1))
    assert (found["qr"], found["relu"]) == ("mismatch", "verified")


def test_tora_generate_builds_for_the_old_string_abi(own_folder):
    with zipfile.ZipFile(wheel("torch-2.4.1-*aarch64")) as archive:
        for name in ("include/ATen/Functions.h", "lib/libc10.so", "lib/libtorch.so", "lib/libtorch_cpu.so"):
            archive.extract(f"torch/{name}")
    Path("CMakeLists.txt").write_text(
        f'cmake_minimum_required(VERSION 3.22)\nproject(P NONE)\ninclude("{ROOT}/cmake/ToraGenerate.cmake")\n'
        "enable_language(CXX)\nfile(TOUCH a.cpp)\nadd_library(a MODULE a.cpp)\ntora_link_libtorch(a ${LIBTORCH})\n"
    )
    for folder, is_old in ((own_folder / "torch", True), (libtorch(), False)):
        run("cmake", "-G", "Ninja", "-B", "build", f"-DLIBTORCH={folder}")
        assert ("_GLIBCXX_USE_CXX11_ABI=0" in Path("build/build.ninja").read_text()) == is_old


def missing_by_llvm(platform, binaries, folder):
    """Each import names its library on both platforms, and that very library must export it."""
    missing = set()
    for name in ("c10", "torch_cpu", "torch_python"):
        if platform == "windows":
            exports = re.findall(r"Name: (\S+)", llvm("readobj", "--coff-exports", folder / f"lib/{name}.dll"))
            blocks = re.findall(rf"Name: {name}\.dll\n(.*?)\n}}", llvm("readobj", "--coff-imports", *binaries), re.S)
            imports = re.findall(r"Symbol: (\S+)", "".join(blocks))
        else:
            exports = re.findall(r"(?m)^_(\S+)", llvm("nm", "-gUj", folder / f"lib/lib{name}.dylib"))
            imports = re.findall(rf"\) external _(\S+) \(from lib{name}\)", llvm("nm", "-mu", *binaries))
        missing |= set(imports) - set(exports)
    return missing


@pytest.mark.parametrize("platform", PLATFORMS)
def test_torchvision_holds_on_its_release_and_misses_what_llvm_misses(platform):
    vision, own = (wheel(f"{name}-*{PLATFORMS[platform]}") for name in ("torchvision-0.25.0", "torch-2.10.0"))
    assert tora("check", vision, "--from", own, "--to", own).stdout.startswith("2.10.0 holds")

    with zipfile.ZipFile(vision) as archive:
        binaries = [archive.extract(name) for name in archive.namelist() if name.endswith((".pyd", ".so"))]
    found = report("check", vision, "--to", f"2.15.0-{platform}", code=1)
    expected = missing_by_llvm(platform, binaries, HOME / f"2.15.0-{platform}")
    assert len(expected) >= 5 and {f["symbol"] for f in found["findings"] if "symbol" in f} == expected
    assert "Name a release for its platform" in tora("check", binaries[0], "--to", libtorch(), code=3).stdout


@pytest.mark.parametrize("platform", PLATFORMS)
def test_a_damaged_binary_is_read_or_refused(platform):
    with zipfile.ZipFile(wheel(f"torchvision-0.25.0-*{PLATFORMS[platform]}")) as archive:
        whole = archive.read(next(name for name in archive.namelist() if re.search(r"/_C\.(pyd|so)$", name)))

    def failure(seed):
        """The release is missing, so a binary that was read ends with status 3."""
        chance, damaged = random.Random(seed), bytearray(whole)
        for _ in range(20):
            damaged[chance.choice([chance.randrange(4, 2000), -chance.randrange(1, 90_000)])] = chance.randrange(256)
        Path(f"{seed}.so").write_bytes(damaged if seed % 4 else whole[: chance.randrange(4, len(whole) // 2)])
        return run(TORA, "check", f"{seed}.so", "--to", "nowhere", code=(2, 3)).stderr

    messages = in_parallel(failure, range(60))
    assert all("damaged or cut short" in text for text in messages[::4])


def test_two_platforms_are_one_remark_and_the_rest_is_compared():
    windows, macos = (wheel(f"torch-2.10.0-*{tag}") for tag in PLATFORMS.values())
    found = report("diff", "--api", windows, macos)
    assert [remark["rule"] for remark in found["remarks"]] == ["builds-differ"] and found["changes"] == []
    across = report("diff", macos, "2.15.0-windows", "--include", "^(qr|relu)$", "--exclude", r"\.", code=1)
    assert [change["name"] for change in across["changes"]] == ["qr"]


def test_the_shipped_catalog_is_complete_and_clean_on_the_newest_release():
    def names(folder):
        schema = folder / "site-packages/torchgen/packaged/ATen/native/native_functions.yaml"
        return set(re.findall(r"(?m)^- func: ([\w.]+)", schema.read_text()))

    catalog = yaml.load((ROOT / "config/operations.yaml").read_text(), yaml.CSafeLoader)["operations"]
    releases = [HOME / "2.15.0-windows", *map(libtorch, ("2.10.0", "2.12.1", "2.14.1"))]
    assert set(catalog) == set.union(*map(names, releases))
    manifest = report("audit", "--libtorch", "2.15.0-windows", "--fail-on", "drifted")
    assert manifest["counts"]["emitted"] == manifest["counts"]["selected"] >= 940 and manifest["remarks"] == []


def test_the_standard_library_of_the_host_changes_nothing():
    for name in ("libstdc++", "libc++"):
        tora("snapshot", "--libtorch", libtorch(), f"--clang-arg=-stdlib={name}", "-o", f"{name}.json")
    changes = report("diff", "--api", "--include-internal", "libstdc++.json", "libc++.json")["api_changes"]
    # The headers declare these for libc++ alone.
    assert {change["name"].rsplit("::", 1)[0] for change in changes} == {"c10_complex_math::_detail"}

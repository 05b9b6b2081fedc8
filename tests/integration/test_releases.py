"""A release named by its version, or given as a zip or a wheel."""

import os
import shutil
import stat
import struct
import time
import zipfile
from pathlib import Path

import pytest
from conftest import ROOT, in_parallel, libtorch, linked_headers, report, run, tora

HEADER = """#pragma once
namespace at {
struct Tensor {};
namespace _ops {
struct glow {
  static constexpr const char* schema_str = "glow(Tensor self) -> Tensor";
  static Tensor call(const Tensor& self);
};
}
inline Tensor glow(const Tensor& self) { return _ops::glow::call(self); }
}
"""
SCHEMA = "torchgen/packaged/ATen/native/native_functions.yaml"


def pack(name, root="libtorch/", more=()):
    with zipfile.ZipFile(name, "w") as archive:
        archive.writestr(root + "include/ATen/Functions.h", HEADER)
        for header in ("Operators.h", "core/Tensor.h"):
            archive.writestr(f"{root}include/ATen/{header}", "#include <ATen/Functions.h>\n")
        archive.writestr(root + "lib/libother.so", "not needed")
        archive.writestr(SCHEMA, "- func: glow(Tensor self) -> Tensor\n")
        for entry, text in more:
            archive.writestr(entry, text)
    return Path(name)


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def unpacked():
    return sorted(Path("cache/archives").glob("*"))


def audit(archive, *words, **options):
    return tora("audit", "--all", "--libtorch", archive, *words, env={"TORA_CACHE_DIR": "cache"}, **options)


def test_a_version_is_the_install_of_the_getter(snapshots):
    assert report("diff", "2.10.0", snapshots["2.10.0"], "--fail-on", "any")["changes"] == []
    other = libtorch("2.10.0", "cpu").name
    for word, folder in {"2.10.0": "2.10.0-cuda", other: other, "2.14": libtorch("2.14.1").name}.items():
        text = tora("gen", "--libtorch", word, "--no-verify-headers", "--max", 1, "--depfile", "g.d", "--out", "out")
        assert f"/{folder}/include/" in Path("g.d").read_text(), text
    assert "first run: tora get 2.99.0\n" in tora("diff", "2.10.0", "2.99.0", code=3).stderr
    assert "a version such as" in tora("info", "--libtorch", "2", code=3).stderr
    shutil.copy(snapshots["2.8.0"], "2.14.1")
    assert "libtorch   2.8.0" in tora("info", "--libtorch", "2.14.1").stdout


def test_a_build_for_another_platform_is_never_the_default():
    Path("home").mkdir()
    Path("home/2.8.0-cpu").symlink_to(libtorch("2.8.0"))
    linked_headers("2.14.1", Path("home/2.14.1-windows"))
    env = {"TORA_LIBTORCH_HOME": "home", "LIBTORCH": "", "PATH": "/nowhere"}
    tora("gen", "--no-verify-headers", "--max", 1, "--depfile", "g.d", "--out", "out", env=env)
    assert "2.8.0-cpu" in Path("g.d").read_text()
    assert "tora get 2.14.1\n" in tora("info", "--libtorch", "2.14.1", env=env, code=3).stderr


def test_the_run_script_fetches_each_version_and_nothing_else(server):
    server.pages["/cpu/libtorch-shared-with-deps-9.0.1%2Bcpu.zip"] = pack("whole.zip").read_bytes()
    env = {"TORA_OFFLINE": "0", "TORA_LIBTORCH_URL": server.url, "TORA_LIBTORCH_HOME": "home", "LIBTORCH": ""}
    run(ROOT / "scripts/run", "audit", "--all", "--libtorch=9.0.1", "-o", "9.0.2", env=env)
    assert "1 verified" in Path("9.0.2").read_text()
    assert [path.name for path in Path("home").glob("9*")] == ["9.0.1-cpu"]


@pytest.mark.parametrize("name, root", [("l.zip", "libtorch/"), ("t.whl", "torch/"), ("bare", ""), ("w.zip", "a\\b\\")])
def test_only_what_is_needed_is_unpacked_and_only_once(name, root):
    pack(name, root)
    runs = in_parallel(lambda _: audit(name), range(3))
    assert all("1 verified" in result.stdout for result in runs)
    (folder,) = unpacked()
    files = {path: path.stat().st_ctime_ns for path in folder.rglob("*.*")}
    assert {path.name for path in files} == {"Functions.h", "Operators.h", "Tensor.h", "native_functions.yaml"}
    tora("gen", "--all", "--libtorch", name, "--out", "out", "--depfile", "g.d", env={"TORA_CACHE_DIR": "cache"})
    assert files == {path: path.stat().st_ctime_ns for path in files}
    assert name in Path("g.d").read_text() and "archives" not in Path("g.d").read_text()
    assert "would replace" in audit(name, "-o", name, code=2).stderr


def test_another_archive_of_one_name_is_read_anew_and_old_ones_go():
    for day in range(10):
        pack("l.zip", more=[("libtorch/include/torch/headeronly/version.h", version_header(day))])
        assert f"libtorch  9.0.{day} " in audit("l.zip").stdout
        for folder in unpacked():
            os.utime(folder, (time.time(), folder.stat().st_mtime - 2 * 86400))
    assert len(unpacked()) == 10
    with open(unpacked()[0] / "large", "wb") as sparse:
        sparse.truncate(9 << 30)
    os.utime(unpacked()[0], (0, 0))
    pack("l.zip", more=[("libtorch/include/torch/headeronly/version.h", version_header(10))])
    audit("l.zip")
    assert len(unpacked()) == 10 and not list(Path("cache/archives").glob("*/large"))


def version_header(patch):
    return f"#define TORCH_VERSION_MAJOR 9\n#define TORCH_VERSION_MINOR 0\n#define TORCH_VERSION_PATCH {patch}\n"


def test_without_a_cache_nothing_stays():
    Path("tmp").mkdir()
    env = {"TORA_CACHE_DIR": "cache", "TMPDIR": str(Path("tmp").resolve())}
    assert "1 verified" in tora("audit", "--all", "--no-cache", "--libtorch", pack("l.zip"), env=env).stdout
    assert not Path("cache").exists() and not os.listdir("tmp")


@pytest.mark.parametrize(
    "entry, text, words",
    [
        ("libtorch/include/../../../../../evil.h", "", "leads outside the archive"),
        ("..\\evil.h", "", "leads outside the archive"),
        ("/evil.h", "", "leads outside the archive"),
        ("C:/evil.h", "", "leads outside the archive"),
        (link("libtorch/out"), "../../cache", "leads outside the archive"),
        (link("libtorch/lib/libc10.so"), "libother.so", "is a link"),
    ],
)
def test_an_entry_that_leads_elsewhere_is_refused(entry, text, words):
    assert words in audit(pack("l.zip", more=[(entry, text)]), code=2).stderr
    assert not unpacked() and not list(Path("..").rglob("evil.h"))


def test_a_damaged_or_foreign_archive_is_refused():
    whole = pack("l.zip").read_bytes()
    for damaged in (whole[:-30], whole[: len(whole) // 2], b"", b"<html>", whole.replace(b"- func", b"- punk")):
        Path("l.zip").write_bytes(damaged)
        assert "l.zip: error: this zip file is damaged or cut short" in audit("l.zip", code=2).stderr
        assert not unpacked()
    with zipfile.ZipFile("vision.whl", "w") as archive:
        archive.writestr("vision/_C.so", "")
    assert "holds no libtorch" in audit("vision.whl", code=2).stderr


def test_an_archive_past_a_limit_is_refused():
    big = [(f"libtorch/include/{name}.h", "1234567") for name in "abc"]
    sizes = struct.pack("<II", 7, 7)
    Path("big.zip").write_bytes(pack("big.zip", more=big).read_bytes().replace(sizes, struct.pack("<II", 7, 3 << 30)))
    assert "over the limit of 8192 MiB" in audit("big.zip", code=2).stderr
    assert "limit of 100,000 files" in audit(pack("l.zip", more=((str(i), "") for i in range(100_000))), code=2).stderr
    assert not unpacked()

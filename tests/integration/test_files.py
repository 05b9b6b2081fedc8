"""Users' files: none is lost, whatever is named twice, runs at once or goes wrong."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
import yaml
from conftest import TORA, contents, linked_headers, tora

CATALOG = "version: 1\noperations:\n  relu: {}\n"
RELU = "- func: relu(Tensor self) -> Tensor\n"
ROUNDS = 8


def at_once(*commands):
    processes = [subprocess.Popen([TORA, *words], stdout=subprocess.DEVNULL) for words in commands]
    return [process.wait() for process in processes]


def listed(path):
    return yaml.safe_load(Path(path).read_text())["operations"]


@pytest.fixture
def other_user():
    """Runs tora in a folder of its own, as a user whom permissions bind. `folder` is the current one meanwhile."""
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o777)
        os.chdir(folder)
        program = shutil.copy(TORA, folder)
        user = {"user": 65534, "group": 65534, "extra_groups": []} if os.geteuid() == 0 else {}
        yield lambda *words: subprocess.run([program, *words], capture_output=True, text=True, **user)
        subprocess.run(["chmod", "-R", "u+rwx", folder], check=True)


def test_baselines_at_once_lose_no_waiver():
    for i in range(4):
        Path(f"{i}.yaml").write_text("".join(f"- func: f{i}_{k}(Novel x) -> ()\n" for k in range(50)))
    audit = ["audit", "--all", "--no-verify-headers", "--write-waivers", "w.yaml", "--source"]
    for _ in range(ROUNDS):
        Path("w.yaml").unlink(missing_ok=True)
        assert at_once(*([*audit, f"{i}.yaml"] for i in range(4))) == [0] * 4
        assert len(yaml.safe_load(Path("w.yaml").read_text())["waivers"]) == 200


@pytest.mark.parametrize("through_links", [False, True])
def test_syncs_at_once_lose_no_entry(through_links):
    names = [f"{i}/link.yaml" if through_links else "new/c.yaml" for i in range(4)]
    for i in range(4):
        Path(f"{i}.yaml").write_text("".join(f"- func: f{i}_{k}() -> ()\n" for k in range(50)))
        Path(str(i)).mkdir()
        Path(f"{i}/link.yaml").symlink_to("../new/c.yaml")
    for _ in range(ROUNDS):
        shutil.rmtree("new", ignore_errors=True)
        if through_links:
            Path("new").mkdir()
            Path("new/c.yaml").write_text("version: 1\noperations:\n")
        syncs = (["catalog", "sync", "--catalog", name, "--source", f"{i}.yaml"] for i, name in enumerate(names))
        assert at_once(*syncs) == [0] * 4
        assert len(listed("new/c.yaml")) == 200 and os.listdir("new") == ["c.yaml"]


def test_a_review_that_finishes_beside_a_sync():
    Path("old.yaml").write_text(RELU)
    Path("new.yaml").write_text(RELU + "- func: novel() -> Tensor\n")
    Path("a.json").write_text('[{"namespace": "Mine", "ids": [0]}]')
    for _ in range(ROUNDS):
        Path("c.yaml").write_text(CATALOG + "".join(f"  other{k}: {{}}\n" for k in range(2000)))
        tora("review", "init", "--catalog", "c.yaml", "--source", "old.yaml")
        tora("review", "next")
        tora("review", "apply", "--answers", "a.json")
        finish, sync = at_once(["review", "finish"], ["catalog", "sync", "--catalog", "c.yaml", "--source", "new.yaml"])
        # If the sync came first, the review says that the catalog has changed.
        assert sync == 0 and "novel" in listed("c.yaml")
        assert (finish, listed("c.yaml")["relu"]) in [(0, {"namespace": "Mine"}), (2, {})]


@pytest.mark.parametrize("name, redirection", [("/dev/stdout", ">>"), ("/dev/stderr", "2>>"), ("/dev/fd/3", "3>>")])
def test_a_report_to_an_open_log_is_appended(name, redirection):
    Path("s.yaml").write_text(RELU)
    Path("log").write_text("before\n")
    subprocess.run(["sh", "-c", f'"$0" diff s.yaml s.yaml -o {name} {redirection}log', TORA], check=True)
    assert Path("log").read_text() == "before\n" + tora("diff", "s.yaml", "s.yaml").stdout


def test_a_catalog_keeps_its_owner_and_a_read_only_one_its_text(other_user):
    sync = ["catalog", "sync", "--catalog", "c.yaml", "--source", "s.yaml"]
    Path("s.yaml").write_text("- func: novel() -> Tensor\n")
    Path("c.yaml").write_text(CATALOG)
    os.chmod("c.yaml", 0o444)
    assert "read-only" in tora(*sync, code=3).stderr
    assert Path("c.yaml").read_text() == CATALOG

    os.chmod("c.yaml", 0o666)
    assert other_user(*sync).returncode == 0
    assert "novel" in listed("c.yaml") and os.stat("c.yaml").st_uid == os.geteuid()
    owner = (12345, 54321) if os.geteuid() == 0 else (os.geteuid(), os.getegid())
    os.chown("c.yaml", *owner)
    Path("s.yaml").write_text("- func: newer() -> Tensor\n")
    tora(*sync)
    status = os.stat("c.yaml")
    assert (status.st_uid, status.st_gid, status.st_mode & 0o777) == (*owner, 0o666)


def test_the_cache_clears_up_after_a_killed_run():
    Path("cache").mkdir()
    for name in (f".index-{'0' * 32}.json.tora-draft", f".index-{'1' * 32}.json.tora-lock", ".mine.tora-draft"):
        Path("cache", name).touch()
    tora("info", env={"TORA_CACHE_DIR": "cache"})
    assert [name for name in os.listdir("cache") if name.startswith(".")] == [".mine.tora-draft"]


@pytest.mark.parametrize("name", ["operations.yaml", "ports.yaml"])
@pytest.mark.parametrize("fault", ["link", "linked folder", "folder", "closed file", "closed folder"])
def test_a_configuration_that_cannot_be_read_is_not_the_built_in_one(name, fault, other_user):
    Path("s.yaml").write_text(RELU)
    path = Path("config", name)
    if fault == "linked folder":
        path.parent.symlink_to("gone")
    else:
        path.parent.mkdir()
    if fault == "link":
        path.symlink_to("gone.yaml")
    elif fault == "folder":
        path.mkdir()
    elif fault.startswith("closed"):
        path.write_text("version: 1\noperations:\n")
        os.chmod(path if fault == "closed file" else path.parent, 0)
    result = other_user("gen", "--source", "s.yaml", "--no-verify-headers", "--out", "out")
    assert result.returncode == 2 and result.stderr.startswith("config/") and not Path("out").exists()


UNVERIFIED = ["--no-verify-headers", "--source", "s.yaml"]


@pytest.mark.parametrize(
    "words",
    [
        ["audit", *UNVERIFIED, "-o", "config/operations.yaml"],
        ["audit", *UNVERIFIED, "-o", "soft.yaml"],
        ["audit", *UNVERIFIED, "-o", "hard.yaml"],
        ["audit", "-o", "s.json"],
        ["audit", *UNVERIFIED, "--exclude-list", "empty", "--write-waivers", "empty"],
        ["audit", *UNVERIFIED, "--write-waivers", "new", "-o", "./new"],
        ["audit", *UNVERIFIED, "--waivers", "w.yaml", "--write-waivers", "new", "-o", "w.yaml"],
        ["snapshot", "-o", "s.json"],
        ["diff", "s.yaml", "s.yaml", "-o", "s.yaml"],
        ["history", "s.yaml", "s.json", "-o", "config/ports.yaml"],
        ["gen", *UNVERIFIED, "--allowlist", "hard.yaml", "--depfile", "hard.yaml"],
        ["gen", *UNVERIFIED, "--templates", "t", "--depfile", "t/shards.cpp.mustache"],
        ["gen", *UNVERIFIED, "--out", "t", "--depfile", "t/manifest.txt"],
        ["gen", *UNVERIFIED, "--out", "t", "--overwrite", "--allowlist", "t/manifest.json"],
        ["review", "init", "--source", "s.yaml", "--work", "t", "--catalog", "t/operations.before.yaml"],
    ],
    ids=" ".join,
)
def test_no_output_replaces_an_input_or_another_output(words, snapshots):
    for name, text in {
        "config/operations.yaml": CATALOG,
        "config/ports.yaml": "version: 1",
        "t/manifest.json": CATALOG,
        "t/operations.before.yaml": CATALOG,
        "t/shards.cpp.mustache": "",
        "w.yaml": "version: 1\nwaivers:\n",
        "s.yaml": RELU,
        "empty": "",
    }.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)
    shutil.copy(snapshots["2.10.0"], "s.json")
    os.symlink("config/operations.yaml", "soft.yaml")
    os.link("config/operations.yaml", "hard.yaml")
    before = contents(".")
    assert "Nothing was written" in tora(*words, code=2, env={"LIBTORCH": "s.json"}).stderr
    assert contents(".") == before


def test_no_output_replaces_a_header(own_folder):
    header = linked_headers("2.10.0", own_folder) / "include/c10/core/Scalar.h"
    text = header.read_text()
    header.unlink()
    header.write_text(text)
    assert "a part of the libtorch" in tora("snapshot", "--libtorch", ".", "-o", header, code=2).stderr
    assert header.read_text() == text


@pytest.mark.parametrize(
    "head, words",
    [
        (CATALOG, ["catalog", "sync", "--source", "s.yaml", "--catalog"]),
        ("version: 1\nwaivers:\n", ["audit", "--all", *UNVERIFIED, "--write-waivers"]),
    ],
)
def test_no_file_grows_past_what_tora_reads(head, words):
    Path("s.yaml").write_text("- func: novel(Novel n) -> Tensor\n")
    text = "#" * ((16 << 20) - len(head) - 10) + "\n" + head
    Path("big.yaml").write_text(text)
    assert "could not read it again" in tora(*words, "big.yaml", code=2).stderr
    assert Path("big.yaml").read_text() == text


def test_a_failed_gen_claims_no_file(other_user):
    Path("s.yaml").write_text(RELU + "- func: tanh(Tensor self) -> Tensor\n")
    gen = ["gen", "--all", *UNVERIFIED, "--out", "out"]
    assert other_user(*gen, "--include", "relu").returncode == 0
    before = contents("out")
    os.chmod("out/nodes", 0o555)
    assert other_user(*gen).returncode == 3
    assert contents("out") == before and sorted(os.listdir("out"))[:2] == [
        ".tora-files",
        "GeneratedProcessorsManifest.hpp",
    ]

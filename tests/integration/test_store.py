"""Fetching releases: what is taken, from where, and what is left after a fault."""

import hashlib
import io
import itertools
import json
import os
import shutil
import subprocess
import threading
import zipfile
from pathlib import Path

import pytest
from conftest import TORA, in_parallel, report, run, tora, write_files
from loopback_index import BALLAST, SCHEMA, Index, binary, index, library, stored, torch_files, zipped  # noqa: F401

SOURCE = "#include <ATen/Functions.h>\nauto use(const at::Tensor& t) { return at::fade(t); }\n"


def check(release, *words, **options):
    write_files({"a.cpp": SOURCE})
    return tora("check", "a.cpp", "--to", release, *words, **options)


def get(*words, **options):
    return Path(tora("get", *words, **options).stdout.strip())


def test_each_question_fetches_only_what_it_needs_and_only_once(index):
    index.add_torch("9.1.0", cuda=True)
    first = check("9.1.0")
    assert "fetching the headers" in first.stderr and "warn only when they run are not noted" in first.stdout
    tora("check", binary("a.so", "at::_ops::fade::call", "at::cuda::warp_size"), "--to", "9.1.0")
    assert index.sent < BALLAST / 2 and stored() == ["9.1.0-cuda"]

    write_files({"names.txt": "quantized::mix\n"})
    refused = tora("check", "names.txt", "--to", "9.1.0", "--offline", code=3).stderr
    assert "has not fetched libtorch_cpu.so" in refused
    assert "9.1.0 holds" in tora("check", "names.txt", "--to", "9.1.0").stdout
    assert BALLAST < index.sent < 1.5 * BALLAST
    assert sum(path.stat().st_size for path in Path("home/.store").rglob("*")) < BALLAST / 10

    index.requests.clear()
    assert "warn only when they run" not in check("9.1.0").stdout
    assert tora("check", "a.so", "names.txt", "--to", "home/9.1.0-cuda").stderr == ""
    assert index.requests == []


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_STORED])
def test_a_call_that_does_not_link_is_found_without_the_library(index, method):
    index.add_torch("9.0.0")
    index.add(
        "simple", "torch", "9.1.0", zipped("torch", "9.1.0", torch_files("9.1.0", exported=("glow",)), (), method)
    )
    assert "a.cpp:2" in check("9.1.0", "--from", "9.0.0", code=1).stdout
    assert index.sent < BALLAST / 2


def test_a_folder_that_links_to_fetched_headers_keeps_its_own_libraries(index):
    index.add_torch("9.0.0")
    zipfile.ZipFile(io.BytesIO(zipped("torch", "9.1.0", torch_files("9.1.0", exported=("glow",))))).extractall("own")
    Path("mixed").mkdir()
    Path("mixed/include").symlink_to(get("9.0.0").resolve() / "include")
    Path("mixed/lib").symlink_to(Path("own/torch/lib").resolve())
    tora("check", binary("a.so", "at::_ops::fade::call"), "--to", "9.0.0")
    assert "fade" in tora("check", "a.so", "--to", "mixed", code=1).stdout


def test_symbols_that_do_not_fit_their_hashes_are_not_believed(index):
    index.add("simple", "torch", "9.1.0", zipped("torch", "9.1.0", torch_files("9.1.0"), (), zipfile.ZIP_STORED))
    index.damage = lambda data: data.replace(b"_ops4fade", b"_ops4fake")
    assert "libtorch_cpu.so does not fit its checksum" in check("9.1.0", code=3).stderr
    index.mend()
    check("9.1.0")


def test_get_completes_a_release_in_its_place(index):
    requires = ["sympy", 'cuda-toolkit[fft]==13.0.*; platform_system == "Linux"', 'nvidia-x; sys_platform == "win32"']
    index.add_torch("9.1.0", cuda=True, requires=requires)
    pins = ["nvidia-cufft==1.0.*; extra == 'fft'", "nvidia-npp; extra == 'npp'"]
    index.add("simple", "cuda-toolkit", "13.0.2", zipped("cuda-toolkit", "13.0.2", {}, pins), "any")
    for project, version, needs in [("cufft", "1.0.5", ["nvidia-jit"]), ("cufft", "2.0", []), ("jit", "3", [])]:
        files = {f"nvidia/lib/lib{project}.so.{version}": ""}
        index.add("simple", f"nvidia-{project}", version, zipped(project, version, files, needs))

    def libraries(*words):
        return {path.name for path in get(*words).glob("site-packages/*/lib/*")}

    check("9.1.0")
    assert "no libtorch found" in tora("info", env={"PATH": "/nowhere"}, code=3).stderr
    own = {"libc10.so", "libtorch_cpu.so", "libtorch_cuda.so"}
    assert libraries("9.1") == own and stored() == ["9.1.0-cuda"]
    assert "found by tora get" in tora("info", env={"PATH": "/nowhere"}).stdout
    assert libraries("--runtime", "latest") == own | {"libgomp.so", "libcufft.so.1.0.5", "libjit.so.3"}
    folder = get("9.1.0", "--runtime", "--offline")
    run("g++", "-xc++", "-", f"-I{folder}/include", f"-L{folder}/lib", "-ltorch_cpu", input=SOURCE + "int main() {}")
    assert (folder / "site-packages" / SCHEMA).exists()


def cutting_at(size):
    return lambda body: body[:size]


def in_turn(*values):
    cycle = itertools.cycle(values)
    return lambda *_: next(cycle)


def first_time(fault, usual):
    """For a body that is more than the zip's directory."""
    chain = itertools.chain([fault], itertools.repeat(usual))
    return lambda data: next(chain)(data) if len(data) > BALLAST else usual(data)


def flipped(data):
    return data[:90] + bytes([data[90] ^ 1]) + data[91:]


PASSING = {
    "cuts every connection": {"cut": cutting_at(50_000)},
    "ignores ranges": {"takes_ranges": lambda: False},
    "ignores some ranges": {"takes_ranges": in_turn(True, True, False)},
    "cuts a whole file once": {"takes_ranges": lambda: False, "cut": first_time(cutting_at(9), bytes)},
    "damages a whole file once": {"takes_ranges": lambda: False, "damage": first_time(flipped, bytes)},
    "redirects": {"redirects": True},
    "is often busy": {"status": in_turn(503, None, 429, None)},
}


@pytest.mark.parametrize("fault", PASSING)
def test_a_passing_fault_changes_nothing(index, fault):
    index.add_torch("9.1.0")
    vars(index).update(PASSING[fault])
    assert "9.1.0 holds" in check("9.1.0").stdout
    assert (get("9.1.0") / "lib/libtorch_cpu.so").read_bytes() == torch_files("9.1.0")["torch/lib/libtorch_cpu.so"]


def test_a_whole_file_answers_every_later_question(index):
    index.add_torch("9.1.0")
    index.takes_ranges = lambda: False
    check("9.1.0")
    write_files({"names.txt": "quantized::mix\n"})
    tora("check", "names.txt", "--to", "9.1.0", "--offline")
    assert index.sent < 1.1 * BALLAST


@pytest.mark.parametrize(
    ("fault", "says"),
    [
        ({"damage": flipped}, "does not fit its checksum"),
        ({"damage": flipped, "takes_ranges": lambda: False}, "SHA-256 is not the one in the index"),
        ({"damage": lambda data: data[:-30]}, "no zip file"),
        ({"cut": cutting_at(0)}, "cannot download"),
        ({"status": lambda path: 503}, "HTTP 503"),
        ({"status": lambda path: path.endswith(".whl") and 404}, "HTTP 404"),
        ({"password": "other"}, "Check the user name and the password"),
    ],
)
def test_a_lasting_fault_is_named_and_leaves_nothing(index, fault, says):
    index.add_torch("9.1.0")
    vars(index).update(fault)
    url = index.url.replace("//", "//me:hunter2@") + "/simple"
    message = tora("get", "9.1.0", "--index-url", url, code=3).stderr
    assert says in message and "hunter2" not in message
    assert stored() == [] and not list(Path("home").rglob("*.h"))
    index.mend()
    check("9.1.0")


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({"torch/include/../../../../../evil.h": ""}, "leads outside"),
        ({"torch/version.py": "__version__ = '8.0.0'"}, "holds torch 8.0.0, which is not what its name says"),
    ],
)
def test_a_wheel_that_lies_is_refused(index, files, says):
    index.add("simple", "torch", "9.1.0", zipped("torch", "9.1.0", torch_files("9.1.0") | files))
    assert says in check("9.1.0", code=3).stderr
    assert stored() == [] and not list(Path("..").rglob("evil.h"))


def test_a_zip64_wheel_is_read(index, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 100)
    index.add("simple", "torch", "9.1.0", zipped("torch", "9.1.0", torch_files("9.1.0")))
    assert b"PK\x06\x06" in next(iter(index.files.values()))[-200:]
    check("9.1.0")


def test_a_killed_fetch_leaves_no_release_and_several_at_once_make_one(index):
    index.add_torch("9.1.0")
    reached, killed = threading.Event(), threading.Event()
    index.cut = lambda body: (reached.set(), killed.wait(), body)[2] if len(body) > BALLAST else body
    with subprocess.Popen([TORA, "get", "9.1.0"], stderr=subprocess.DEVNULL) as process:
        assert reached.wait(60)
        process.kill()
    killed.set()
    assert stored() == []
    index.sent = 0
    assert len(set(in_parallel(lambda _: get("9.1.0"), range(4)))) == 1
    assert index.sent < 2.2 * BALLAST and len(os.listdir("home/.store")) == 1
    assert not list(Path("home/.store").rglob("*.draft"))


def test_runs_that_fetch_the_same_releases_in_other_orders_take_turns(index):
    versions = [f"9.{minor}.0" for minor in range(4)]
    for version in versions:
        index.add_torch(version)
    user = binary("a.so", "at::_ops::fade::call")
    orders = [versions, versions[::-1]] * 2
    in_parallel(lambda order: tora("check", user, *(f"--to={each}" for each in order)), orders)
    assert stored() == [f"{version}-cpu" for version in versions] and len(os.listdir("home/.store")) == 4


def test_an_outage_of_one_index_is_no_reason_to_take_anothers_build(index):
    index.add_torch("9.1.0+cpu", "whl/cpu")
    index.status = lambda path: path.startswith("/simple") and 502
    env = {"PIP_EXTRA_INDEX_URL": index.url + "/whl/cpu"}
    assert "/simple/torch/: error: the server answered HTTP 502" in tora("get", "9.1.0", env=env, code=3).stderr
    index.status = lambda path: path.startswith("/simple") and 403
    assert "HTTP 403" in tora("get", "9.1.0", env=env, code=3).stderr
    index.mend()
    assert get("9.1.0", env=env).name == "9.1.0-cpu"


def test_a_stored_release_is_what_its_name_says(index):
    index.add_torch("9.1.0", cuda=True)
    for name in ("9.1.0-cpu", "9.1.0+cpu"):
        assert "this is a CUDA build" in check(name, code=3).stderr
    result = tora("get", "9.1.0", "cpu")
    assert result.stdout.endswith("/9.1.0-cuda\n") and "no CPU build" in result.stderr
    assert get("9.1.0", "cpu", "--offline").name == "9.1.0-cuda"

    index.add_torch("9.1.0+cpu", "whl")
    index.add_torch("9.1.0+cu126", "whl", cuda=True)
    index.add_torch("9.1.0+cu130", "whl", cuda=True)
    own = ["--index-url", index.url + "/whl"]
    for name in ("9.1.0+cpu", "9.1.0+cu126"):
        assert f"built as {name} " in check(name, *own).stdout
        assert f"built as {name} " in check(name, "--offline").stdout
    assert "built as 9.1.0+cu126 " in check("latest+cu126", *own).stdout
    assert "only other builds: 9.1.0+cpu, 9.1.0+cu126, 9.1.0+cu130" in check("9.1.0+xpu", *own, code=3).stderr
    assert stored()[:2] == ["9.1.0-cpu", "9.1.0-cuda"] and len(stored()) == 3


def test_an_error_gives_its_true_cause(index):
    index.add_torch("9.1.0", platform="manylinux_2_99_x86_64")
    index.add_torch("9.2.0", platform="win_amd64")
    assert "needs glibc 2.99" in tora("get", "9.1.0", "--runtime", code=3).stderr
    get("9.1.0", env={"PIP_REQUIRE_VIRTUALENV": "1", "PIP_USER": "1", "PATH": "/nowhere"})
    assert "has it for windows-x86_64, and not for linux-x86_64" in tora("get", "9.2.0", code=3).stderr
    assert "Its releases go from 9.1.0 to 9.1.0" in tora("get", "9.3.0", code=3).stderr
    assert "--index-url" in tora("get", "nightly", code=3).stderr
    assert "is not a version" in tora("get", "../2", code=2).stderr
    assert "names two versions" in tora("get", "9.1.0", "9.2.0", code=2).stderr
    assert "names two builds" in tora("get", "windows", "cpu", code=2).stderr
    assert "Tora is offline" in tora("get", "9.2.0-windows", env={"TORA_OFFLINE": "1"}, code=3).stderr
    assert "leave no index" in tora("get", "9.4.0", env={"PIP_NO_INDEX": "yes"}, code=3).stderr


def test_pips_files_are_read_without_pip_and_no_password_shows(index, monkeypatch):
    index.add_torch("9.1.0")
    index.password = "p@ss/word"
    monkeypatch.delenv("PIP_INDEX_URL")
    monkeypatch.delenv("PIP_CONFIG_FILE")
    env = {"HOME": os.getcwd(), "XDG_CONFIG_HOME": "", "VIRTUAL_ENV": "venv", "PATH": "/nowhere"}
    url = index.url.replace("//", "//me:p@ss%2Fword@")
    write_files({".config/pip/pip.conf": f"[global]\nindex-url = {index.url}/wrong\n[freeze]\nno-index = 1\n"})
    write_files({"venv/pip.conf": f"; mine\r\n[install]\r\nIndex_URL:\r\n    {url}/simple/\r\n"})
    results = [tora("gen", "--all", "--libtorch", "9.1.0", "--out", "g", env=env), tora("get", "9.1.0", env=env)]
    write_files({"venv/pip.conf": f"index-url = {url}\n"})
    results.append(tora("get", "9.2.0", env=env, code=2))
    assert "venv/pip.conf:1" in results[-1].stderr
    results.append(tora("get", "9.2.0", "--index-url", index.url, env={"PIP_PROXY": "x://me:p%40ss@[bad"}, code=3))
    texts = [result.stdout + result.stderr for result in results] + [tora("cache", "list").stdout]
    texts += [path.read_text() for path in Path("home/.store").rglob("*.json")]
    assert not any("p%40ss" in text or "p@ss" in text for text in texts)


def test_pips_proxy_and_certificates_are_honoured(index):
    index.add_torch("9.0.0")
    with Index() as unused:
        get("9.0.0", "--index-url", unused.url + "/simple", env={"PIP_PROXY": index.url, "no_proxy": ""})
        assert unused.requests == []
    subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", *subject, "-keyout", "own.pem", "-out", "own.pem")
    with Index("own.pem") as secure:
        for version in ("9.1.0", "9.2.0"):
            secure.add_torch(version)
        env = {"PIP_INDEX_URL": secure.url + "/simple"}
        assert "PIP_CERT" in tora("get", "9.1.0", env=env, code=3).stderr
        get("9.1.0", env=env | {"PIP_CERT": "own.pem"})
        with Index("own.pem") as other:
            other.files, secure.redirects = secure.files, other.url
            trusted = {"PIP_TRUSTED_HOST": secure.url.removeprefix("https://")}
            assert "PIP_CERT" in tora("get", "9.2.0", env=env | trusted, code=3).stderr
            get("9.2.0", env=env | {"PIP_TRUSTED_HOST": "127.0.0.1"})


def test_a_folder_of_wheels_is_an_index(index):
    index.add_torch("9.1.0")
    Path("wheels").mkdir()
    for name, data in index.files.items():
        Path("wheels", Path(name).name).write_bytes(data)
    check("latest", env={"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "./wheels /nowhere"})
    assert index.requests == []


def test_pre_releases_keep_their_whole_version_and_commit(index):
    index.add_torch("9.1.0")
    for day, operators in ((1, ("glow", "fade")), (2, ("glow",))):
        index.add_torch(f"9.2.0.dev2026120{day}+cpu", "whl/nightly/cpu", operators=operators, commit=f"{day}f" * 20)
    index.add_torch("9.2.0rc1+cpu", "whl/nightly/cpu")
    more = ["--extra-index-url", index.url + "/whl/nightly/cpu"]
    names = ["latest", "9.2.0.dev20261201", "nightly", "9.2.0rc1"]
    write_files({"a.cpp": SOURCE})
    found = report("check", "a.cpp", *(f"--to={name}" for name in names), *more, code=1)
    labels = ["9.1.0", "9.2.0.dev20261201+cpu", "9.2.0.dev20261202+cpu", "9.2.0rc1+cpu"]
    assert [each["version"] for each in found["releases"]] == labels
    assert found["findings"][0]["since"] == labels[2] and found["builds"][2]["commit"] == "2f" * 20
    assert found["requirement"] == "torch>=9.1,<9.2"

    tora("snapshot", "--libtorch", names[1], "-o", "old.json", *more)
    for form in ("text", "json", "markdown", "sarif", "junit", "html"):
        for command in (
            ["diff", "old.json", "nightly"],
            ["history", "old.json", "nightly"],
            ["audit", "--all", "--libtorch=nightly"],
        ):
            text = tora(*command, "--format", form, *more, code=(0, 1)).stdout
            assert "dev20261202" in text and "2f" * 6 in text, (command, form)
            assert command[0] == "audit" or "1f" * 6 in text, (command, form)
        assert "2f" * 6 in check("nightly", "--format", form, *more, code=1).stdout, form


def test_a_candidate_never_passes_for_the_release_or_for_the_next_candidate(index):
    own = ["--index-url", index.url + "/whl/test/cpu"]
    for commit in ("c1" * 20, "c2" * 20):
        index.add_torch("9.2.0+cpu", "whl/test/cpu", commit=commit)
        assert commit[:12] in check("9.2.0", *own).stdout
    assert "not stored" in check("9.2.0", "--offline", code=3).stderr
    index.add_torch("9.2.0", commit="f0" * 20)
    assert "f0" * 6 in check("9.2.0").stdout


def test_a_fork_or_a_candidate_is_not_taken_by_a_plain_name(index):
    index.add_torch("9.1.0", operators=("glow",))
    index.add_torch("9.1.0+corp", "fork")
    index.add_torch("9.2.0+cpu", "whl/test/cpu")
    check("9.1.0", "--index-url", index.url + "/fork")
    assert "9.1.0 breaks\n" in check("9.1..", "--extra-index-url", index.url + "/whl/test/cpu", code=1).stdout
    check("9.1.0+corp", "--offline")
    assert "stands in" in check("9.1.0", "--index-url", index.url + "/whl/test/cpu", code=1).stderr


def test_a_named_index_does_not_answer_for_pips(index):
    index.add_torch("9.1.0", operators=("glow",))
    for version in ("9.1.0", "9.2.0"):
        index.add_torch(version, "mirror")
        check(version, "--index-url", index.url + "/mirror")
    check("9.1.0", code=1)
    check("9.1.0", "--offline", code=1)
    assert "stands in" in check("9.2.0").stderr
    for words in (["--libtorch"], ["--index_url"]):
        assert "hunter2" not in tora("info", *words, index.url.replace("//", "//me:hunter2@"), code=(2, 3)).stderr


def test_a_link_of_the_users_is_not_replaced(index):
    index.add_torch("9.1.0")
    shutil.copytree(get("9.1.0"), "mine", ignore=shutil.ignore_patterns("site-packages", ".tora-keep"))
    tora("cache", "clear")
    Path("home/9.1.0-cpu").symlink_to(Path("mine").resolve())
    assert get("9.1.0", "--runtime").name.startswith("9.1.0-cpu-") and Path("home/9.1.0-cpu").samefile("mine")


def test_a_file_that_was_replaced_does_not_complete_a_release(index):
    index.add_torch("9.1.0")
    check("9.1.0")
    index.add_torch("9.1.0", operators=("glow",))
    assert "tora cache clear 9.1.0" in tora("get", "9.1.0", code=3).stderr
    tora("cache", "clear", "9.1.0")
    check("9.1.0", code=1)


def test_a_checkout_is_a_release(index):
    index.add_torch("9.1.0")
    schema = "- func: glow(Tensor self) -> Tensor\n"
    write_files({"pytorch/aten/src/ATen/native/native_functions.yaml": schema, "pytorch/version.txt": "9.2.0a0\n"})
    run("git", "init", "pytorch")
    run(
        "git", "-C", "pytorch", "-c", "user.name=t", "-c", "user.email=t@example.test", "commit", "--allow-empty", "-mt"
    )
    commit = run("git", "-C", "pytorch", "rev-parse", "HEAD").stdout.strip()
    version = f"9.2.0a0+git{commit[:7]}"
    assert f"{version} (schema only)" in tora("diff", "9.1.0", "pytorch", code=1).stdout
    assert version in tora("info", "--libtorch", "pytorch").stdout
    assert "is not built" in tora("gen", "--all", "--libtorch", "pytorch", "--out", "g", code=3).stderr
    tora("gen", "--all", "--no-verify-headers", "--libtorch", "pytorch", "--out", "g")
    write_files({"a.cpp": SOURCE, "names.txt": "aten::fade\n"})
    inputs = ["a.cpp", "names.txt", binary("a.so", "at::_ops::fade::call")]
    found = report("check", *inputs, "--from", "9.1.0", "--to", "pytorch", code=1)
    assert {each["file"] for each in found["unchecked"]} == {"a.cpp", "a.so"} and found["findings"][0][
        "entity"
    ] == "fade"
    assert any("only its native_functions.yaml" in limit for limit in found["limits"])

    files = torch_files(version, ("glow",), commit=commit)
    with zipfile.ZipFile(Path("built.zip"), "w") as archive:
        for name in files.keys() - {SCHEMA}:
            archive.writestr(name, files[name])
    shutil.unpack_archive("built.zip", "pytorch")
    text = tora("info", "--libtorch", "pytorch").stdout
    assert f"{version} (CPU" in text and commit[:12] in text and "pytorch/aten/src" in text
    assert report("check", *inputs, "--from", "9.1.0", "--to", "pytorch", code=1)["unchecked"] == []


def test_the_cache_is_listed_and_cleared_and_nothing_of_the_users_goes(index):
    for version in ("9.0.0", "9.1.0"):
        index.add_torch(version)
    check("9.1.0", "--from", "9.0.0")
    shutil.copytree(get("9.0.0"), "mine")
    Path("home/8.0.0-cpu").symlink_to(Path("mine").resolve())
    write_files({"home/notes.txt": "", "cache/notes.txt": ""})
    lines = tora("cache", "list").stdout.splitlines()
    assert "9.0.0-cpu" in lines[2] and "headers, libraries; from torch-9.0.0" in lines[2] and "headers;" in lines[3]
    assert "no such release" in tora("cache", "clear", "9.1", "7.0.0", code=2).stderr and len(stored()) == 3
    assert "removed 1 release:" in tora("cache", "clear", "9.1").stdout and len(os.listdir("home/.store")) == 1
    tora("cache", "clear")
    assert sorted(os.listdir("home")) == ["8.0.0-cpu", "notes.txt"] and Path("mine/include").exists()
    assert [path.name for path in Path("cache").rglob("*") if path.is_file()] == ["notes.txt"]


def test_only_releases_that_get_has_not_printed_are_evicted(index):
    for version in ("9.0.0", "9.1.0", "9.2.0"):
        index.add_torch(version)
    check("9.1.0")
    for folder in (get("9.0.0"), Path("home/9.1.0-cpu")):
        with open(folder / "large", "wb") as sparse:
            sparse.truncate(9 << 30)
        os.utime(folder, (0, 0))
    check("9.2.0")
    assert stored() == ["9.0.0-cpu", "9.2.0-cpu"]


def test_a_stored_record_is_that_of_format_1(index):
    index.add_torch("9.1.0")
    record = json.loads((get("9.1.0") / "site-packages/torch/tora-origin.json").read_text())
    assert record["format"] == 1 and record["sha256"] == hashlib.sha256(*index.files.values()).hexdigest()

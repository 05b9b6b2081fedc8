"""The real executable on real libtorch releases, which scripts/test installs first."""

import contextlib
import fcntl
import http.server
import json
import os
import re
import shutil
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
TORA = Path(os.environ.get("TORA_UNDER_TEST", ROOT / "build/bin/tora"))
HOME = Path(os.environ.get("TORA_LIBTORCH_HOME", Path.home() / ".cache/tora/libtorch"))

PACKAGES = Path(os.environ.get("TORA_TEST_PACKAGES", Path.home() / ".cache/tora/packages"))
HOST = [ROOT / "build/bin/tora-host", "--extension", ROOT / "build/lib/liball-nodes.so"]

CLANG = next(filter(shutil.which, (f"clang++-{version}" for version in (19, 20, 21, 22, 18, 17, 16, 15))), "clang++")


def libtorch(version="2.10.0", build=None):
    """The pinned release is for CUDA unless `build` is "cpu". Others are for the CPU, if there is such a build."""
    has_cpu_build = (version != "2.10.0" or build == "cpu") and (HOME / f"{version}-cpu").exists()
    return HOME / (version + ("-cpu" if has_cpu_build else "-cuda"))


def has_cuda(folder):
    """Without a conda client every release is PyTorch's wheel, which is for CUDA."""
    return (folder / "include/ATen/cuda/CUDAConfig.h").exists()


def schema(version="2.10.0"):
    return libtorch(version) / "site-packages/torchgen/packaged/ATen/native/native_functions.yaml"


def run(*command, code=0, env=None, **options):
    result = subprocess.run(
        [str(word) for word in command], capture_output=True, text=True, env={**os.environ, **(env or {})}, **options
    )
    assert result.returncode in (code if isinstance(code, tuple) else (code,)), (
        result.stdout[-3000:] + result.stderr[-3000:]
    )
    return result


def tora(*arguments, **options):
    return run(TORA, *arguments, **options)


def in_parallel(work, items):
    with ThreadPoolExecutor(min(os.cpu_count(), 4)) as pool:
        return list(pool.map(work, items))


def seeds_from(usual):
    """Those of TORA_SEEDS, or else the usual ones: `7` or `100-300`."""
    first, _, last = os.environ.get("TORA_SEEDS", usual).partition("-")
    return range(int(first), int(last or first) + 1)


def compile_flags(version):
    include = libtorch(version) / "include"
    return ["-std=c++20", f"-I{include}", f"-I{include}/torch/csrc/api/include"]


def report(*arguments, **options):
    return json.loads(tora(*arguments, "--format", "json", **options).stdout)


def statuses(manifest):
    return {operation["name"]: operation["status"] for operation in manifest["operations"]}


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def write_files(texts):
    for name, text in texts.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def commit_all(folder):
    for words in ("init", "add .", "-c user.name=t -c user.email=t@example.test commit -m t"):
        run("git", *words.split(), cwd=folder)


def copy_of_checkout(folder):
    """A repository that has the working tree as its one commit."""
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).stdout.split("\0")
    for name in filter(lambda name: (ROOT / name).is_file(), names):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    commit_all(folder)
    return folder


def file_in_ci_guide(title):
    return re.search(rf'(?s)title="{re.escape(title)}"\n(.*?)```', (ROOT / "docs/guides/ci.md").read_text())[1]


def linked_headers(version, folder):
    """An install with only headers, each a link to the real one."""
    shutil.copytree(libtorch(version) / "include", folder / "include", copy_function=os.symlink)
    return folder


def pytest_collection_modifyitems(items):
    """The slow files start first, so that no process of pytest-xdist is left to work alone at the end."""
    slow = {"test_api", "test_check", "test_drift", "test_extensions", "test_host", "test_verify"}
    items.sort(key=lambda item: item.path.stem not in slow)


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """One for the whole run, however many processes pytest-xdist spreads it over."""
    own = tmp_path_factory.getbasetemp()
    return own.parent if "PYTEST_XDIST_WORKER" in os.environ else own


@pytest.fixture(scope="session", autouse=True)
def environment(shared_folder):
    for name in ("Torch_DIR", "CONDA_PREFIX", "NO_COLOR", "TORA_CONDA"):
        os.environ.pop(name, None)
    os.environ.update(
        LIBTORCH=str(libtorch()),
        TORA_CACHE_DIR=os.environ.get("TORA_TEST_CACHE", str(shared_folder / "cache")),
        TORA_OFFLINE="1",
        no_proxy="127.0.0.1,localhost",
    )
    # The headers of CUDA and pybind11 that the set-up has fetched.
    cache = Path(os.environ["TORA_CACHE_DIR"])
    cache.mkdir(parents=True, exist_ok=True)
    with contextlib.suppress(FileExistsError):
        (cache / "headers").symlink_to(PACKAGES / "cache/headers")


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Each test works in a folder whose name has a space and an accent."""
    folder = tmp_path / "mes données"
    folder.mkdir()
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture(scope="session")
def snapshots(environment, shared_folder):
    versions = ("2.1.2", "2.4.1", "2.6.0", "2.8.0", "2.10.0", "2.12.1", "2.13.0", "2.14.1")
    files = {version: shared_folder / f"{version}.json" for version in versions}
    with open(shared_folder / "snapshots.lock", "w") as turn:
        fcntl.flock(turn, fcntl.LOCK_EX)
        lacking = [version for version in versions if not files[version].exists()]
        in_parallel(lambda version: tora("snapshot", "--libtorch", libtorch(version), "-o", files[version]), lacking)
    return files


@pytest.fixture
def server():
    """Serves `server.pages`, by path: bytes, or a function of the request handler."""

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            page = httpd.pages.get(self.path)
            if page is None:
                self.send_error(404)
            elif callable(page):
                page(self)
            else:
                self.answer(page, len(page))

        def answer(self, body, length):
            self.send_response(200)
            self.send_header("Content-Length", str(length))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    httpd = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    httpd.pages, httpd.url = {}, f"http://127.0.0.1:{httpd.server_port}"
    threading.Thread(target=httpd.serve_forever, args=(0.05,), daemon=True).start()
    yield httpd
    httpd.shutdown()
    httpd.server_close()


def node_ids(manifest=ROOT / "build/tests/extension/all-nodes-generated/manifest.json"):
    return {operation["name"]: operation["id"] for operation in json.loads(Path(manifest).read_text())["operations"]}

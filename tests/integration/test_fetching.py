"""Fetching headers, from a loopback index with tiny wheels, for a tiny release."""

import base64
import io
import os
import random
import re
import zipfile
from pathlib import Path

import pytest
from conftest import report, write_files

LIBRARY = random.Random(1).randbytes(2 << 20)


def wheel(project, version, files, requires=()):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in {**files, "lib/large.so": LIBRARY}.items():
            archive.writestr(name, text)
        archive.writestr(f"x-{version}.dist-info/METADATA", "".join(f"Requires-Dist: {each}\n" for each in requires))
    return project, f"{project.replace('-', '_')}-{version}-py3-none-manylinux_2_28_x86_64.whl", data.getvalue()


def torch(version, cuda):
    files = {
        "torch/version.py": f"cuda: Optional[str] = '{cuda}'\n",
        "torch/include/pybind11/pybind11.h": f'#define PYBIND11_OF "{version}"\n',
    }
    return wheel("torch", version, files)


def toolkit(major, minor):
    version = f"{major}.{minor}.7"
    headers = {
        "nvidia-cuda-runtime": {"cuda_runtime_api.h": f"#define CUDART_VERSION {major * 1000 + minor * 10}\n"},
        "nvidia-cuda-crt": {"crt/host_config.h": ""},
        "nvidia-cuda-cccl": {"cccl/cub/cub.cuh": ""},
        "nvidia-cublas": {"cublas_v2.h": f"#include <cuda_runtime_api.h>\n#define CUBLAS_OF {minor}\n"},
        "nvidia-cusparse": {"cusparse.h": ""},
    }
    yield wheel("cuda-toolkit", f"{major}.{minor}.0", {}, [f"{name}=={version}.*; extra == 'x'" for name in headers])
    for project, files in headers.items():
        yield wheel(project, version, {f"nvidia/cu{major}/include/{name}": text for name, text in files.items()})


WHEELS = [torch("2.7.0", "13.1"), torch("2.7.1", "13.1"), torch("2.8.0", "13.2"), *toolkit(13, 1), *toolkit(13, 2)]


@pytest.fixture
def index(server, monkeypatch):
    """`index.sent` has the bytes of each answer, by its file."""

    def serve(name, data):
        def answer(request):
            if request.headers["Authorization"] != "Basic " + base64.b64encode(b"me:secret").decode():
                return request.send_error(401)
            first, last = map(int, re.findall(r"\d+", request.headers["Range"]))
            body = server.damage(data)[first : last + 1] if server.takes_ranges else data
            server.sent.append((name, len(body)))
            request.send_response(206 if server.takes_ranges else 200)
            request.send_header("Content-Range", f"bytes {first}-{last}/{len(data)}")
            request.send_header("Content-Length", str(len(body)))
            request.end_headers()
            request.wfile.write(body)

        return answer

    server.sent, server.takes_ranges, server.damage = [], True, lambda data: data
    for project, name, data in WHEELS:
        page = f"/simple/{project}/"
        link = f"../../files/{name}" if project == "torch" else f"{server.url}/files/{name}"
        yanked = link.replace(".whl", ".gone.x86_64.whl")
        links = f'<a href="{link}#sha256=0">{name}</a><a href="{yanked}" data-yanked="">{name}</a>'
        server.pages[page] = server.pages.get(page, b"") + links.encode()
        server.pages[f"/files/{name}"] = serve(name, data)
    write_files({"pip.conf": f"[global]\nindex-url = {server.url.replace('//', '//me:secret@')}/simple\n"})
    for name in [name for name in os.environ if name.startswith(("PIP_", "CUDA_"))]:
        monkeypatch.delenv(name)
    monkeypatch.delenv("TORA_OFFLINE")
    monkeypatch.setenv("PIP_CONFIG_FILE", str(Path("pip.conf").resolve()))
    monkeypatch.setenv("PATH", "/usr/bin:" + os.environ["PATH"])
    monkeypatch.setenv("TORA_CACHE_DIR", str(Path("cache").resolve()))
    return server


def check(text, *arguments, version=(2, 7, 0), **options):
    parts = zip(("MAJOR", "MINOR", "PATCH"), version, strict=True)
    header = "".join(f"#define TORCH_VERSION_{part} {number}\n" for part, number in parts)
    write_files({"r/include/ATen/Functions.h": "", "r/include/torch/headeronly/version.h": header, "a.cpp": text})
    return report("check", "a.cpp", "--from", "r", "--to", "r", *arguments, **options)


def fetched(index):
    return sorted({"-".join(name.split("-")[:2]) for name, _ in index.sent})


CUBLAS = "#include <cublas_v2.h>\nstatic_assert(CUBLAS_OF == {});\n"


def test_only_the_headers_that_a_file_needs_are_fetched_and_only_once(index):
    check("int nothing;")
    assert index.sent == []
    assert check(CUBLAS.format(1))["configuration"]["toolkits"] == ["CUDA 13.1 on 2.7.0"]
    nvidia = [f"nvidia_{name}-13.1.7" for name in ("cublas", "cuda_cccl", "cuda_crt", "cuda_runtime")]
    assert fetched(index) == ["cuda_toolkit-13.1.0", *nvidia, "torch-2.7.0"]
    assert sum(size for _, size in index.sent) < len(LIBRARY) / 4
    index.sent.clear()
    check(CUBLAS.format(1) + "int more;")
    check(CUBLAS.format(1), "--offline")
    assert index.sent == []


@pytest.mark.parametrize(("version", "wheel"), [((2, 7, 0), "2.7.0"), ((2, 7, 5), "2.7.1"), ((2, 17, 0), "2.8.0")])
def test_pybind11_is_that_of_the_release_or_of_the_last_before_it(index, version, wheel):
    source = f'#include <Python.h>\n#include <pybind11/pybind11.h>\nstatic_assert(__builtin_strcmp(PYBIND11_OF, "{wheel}") == 0);'
    check(source, version=version)
    assert fetched(index) == [f"torch-{wheel}"]


def test_what_a_toolkit_lacks_is_fetched_in_its_version(index):
    write_files(
        {"cuda/include/cuda_runtime_api.h": "#define CUDART_VERSION 13020\n", "cuda/include/crt/host_config.h": ""}
    )
    check(CUBLAS.format(2), env={"CUDA_HOME": str(Path("cuda").resolve())})
    assert fetched(index) == ["cuda_toolkit-13.2.0", "nvidia_cublas-13.2.7", "nvidia_cuda_cccl-13.2.7"]


def test_a_server_may_give_only_whole_files(index):
    index.takes_ranges = False
    check(CUBLAS.format(1))
    assert len(index.sent) == len(fetched(index))


@pytest.mark.parametrize(
    ("fault", "says"),
    [
        (lambda index: setattr(index, "damage", lambda data: data[:50] + b"junk" + data[54:]), "damaged"),
        (lambda index: setattr(index, "damage", lambda data: data[:-9]), "another part than was asked for"),
        (lambda index: setattr(index, "damage", lambda data: bytes(len(data))), "no zip file"),
        (
            lambda index: index.pages.pop("/simple/nvidia-cublas/"),
            "/simple/nvidia-cublas/: the server answered HTTP 404",
        ),
    ],
)
def test_a_fetch_that_fails_leaves_the_file_unchecked_and_the_next_run_whole(index, fault, says):
    pages = dict(index.pages)
    fault(index)
    (unchecked,) = check(CUBLAS.format(1), code=3)["unchecked"]
    assert says in unchecked["reason"] and "CUDA_HOME" in unchecked["remedy"] and "secret" not in str(unchecked)
    index.pages, index.damage = pages, lambda data: data
    check(CUBLAS.format(1))


@pytest.mark.parametrize(
    ("arguments", "env"), [(["--offline"], {}), ([], {"TORA_OFFLINE": "1"}), ([], {"PIP_NO_INDEX": "1"})]
)
def test_nothing_is_fetched_offline(index, arguments, env):
    (unchecked,) = check(CUBLAS.format(1), *arguments, env=env, code=3)["unchecked"]
    assert "were not fetched" in unchecked["reason"] and index.sent == []


def test_a_pip_in_the_users_folder_is_not_run(index):
    write_files({"pip.py": "open('/dev/stdout', 'w').write('mine')", "sysconfig.py": "raise SystemExit(1)"})
    check("#include <Python.h>\n" + CUBLAS.format(1))

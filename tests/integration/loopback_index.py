"""Tiny wheels of torch with real libraries, and a server that is laid out as PyTorch's index is."""

import base64
import functools
import hashlib
import http.server
import io
import os
import random
import re
import ssl
import tempfile
import threading
import urllib.parse
import zipfile
from pathlib import Path

import pytest
from conftest import run

SCHEMA = "torchgen/packaged/ATen/native/native_functions.yaml"
LINUX = "manylinux_2_28_x86_64"
BALLAST = 6 << 20
OPERATOR = """namespace _ops {{ struct {0} {{
  static constexpr const char* schema_str = "{0}(Tensor self) -> Tensor";
  static Tensor call(const Tensor& self);
}}; }}
inline Tensor {0}(const Tensor& self) {{ return _ops::{0}::call(self); }}
"""


def header(operators):
    return "#pragma once\nnamespace at {\nstruct Tensor {};\n" + "".join(map(OPERATOR.format, operators)) + "}\n"


@functools.cache
def library(name, text="", ballast=0):
    """The ballast does not compress, so it costs what a real library's code does."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "ballast").write_bytes(random.Random(1).randbytes(ballast))
        text += '\nasm(".pushsection .text\\n.incbin \\"ballast\\"\\n.popsection");\n'
        flags = ["-shared", "-fPIC", f"-Wl,-soname,{name},--no-as-needed", "-o", name]
        run("g++", *flags, "-xc++", "-", input=text, cwd=folder)
        return Path(folder, name).read_bytes()


def torch_files(version, operators=("glow", "fade"), exported=None, cuda=False, commit="a1" * 20):
    bodies = "".join(
        f"at::Tensor at::_ops::{name}::call(const at::Tensor&) {{ return {{}}; }}\n" for name in exported or operators
    )
    strings = 'const char* text[] = {"quantized::mix(Tensor a) -> Tensor", "torch.fade is deprecated."};\n'
    numbers = zip(("MAJOR", "MINOR", "PATCH"), re.findall(r"\d+", version), strict=False)
    files = {
        "torch/include/ATen/Functions.h": header(operators),
        **{f"torch/include/ATen/{n}.h": "#include <ATen/Functions.h>\n" for n in ("ATen", "Operators", "core/Tensor")},
        "torch/include/ATen/CPUFunctions.h": "",
        "torch/include/torch/headeronly/version.h": "".join(f"#define TORCH_VERSION_{p} {n}\n" for p, n in numbers),
        "torch/lib/libc10.so": library("libc10.so"),
        "torch/lib/libgomp.so": "only for a program",
        "torch/lib/libtorch_cpu.so": library("libtorch_cpu.so", header(operators) + bodies + strings, BALLAST),
        "torch/version.py": f"__version__ = '{version}'\ngit_version = '{commit}'\n",
        SCHEMA: "".join(f"- func: {name}(Tensor self) -> Tensor\n" for name in operators),
    }
    if cuda:
        files["torch/include/ATen/cuda/CUDAConfig.h"] = ""
        gpu = "namespace at::cuda { int warp_size() { return 32; } }"
        files["torch/lib/libtorch_cuda.so"] = library("libtorch_cuda.so", gpu, BALLAST)
    return files


def zipped(project, version, files, requires=(), method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method, compresslevel=1) as archive:
        for name, text in files.items():
            archive.writestr(zipfile.ZipInfo(name), text, method, 1)
        about = f"Name: {project}\nVersion: {version}\n" + "".join(f"Requires-Dist: {each}\n" for each in requires)
        archive.writestr(zipfile.ZipInfo(f"{project.replace('-', '_')}-{version}.dist-info/METADATA"), about)
    return data.getvalue()


@functools.cache
def torch_wheel(version, requires, **options):
    return zipped("torch", version, torch_files(version, **options), requires)


class Handler(http.server.BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        index = self.server
        path = urllib.parse.unquote(urllib.parse.urlsplit(self.path).path)
        index.requests.append(path)
        secret = index.password and "Basic " + base64.b64encode(f"me:{index.password}".encode()).decode()
        if secret and self.headers["Authorization"] != secret:
            return self.send_error(401)
        if status := index.status(path):
            return self.send_error(status)
        if path.endswith("/") and path in index.pages:
            return self.answer(200, "<br/>\n".join(index.pages[path].values()).encode())
        if index.redirects and not path.startswith("/moved"):
            return self.answer(
                302, b"", Location=f"{index.redirects if index.redirects is not True else ''}/moved{self.path}"
            )
        if (data := index.files.get(path.removeprefix("/moved"))) is None:
            return self.send_error(404)
        data = index.damage(data)
        if not index.takes_ranges() or not self.headers["Range"]:
            return self.answer(200, data, index.cut)
        first, last = map(int, re.findall(r"\d+", self.headers["Range"]))
        self.answer(206, data[first : last + 1], index.cut, **{"Content-Range": f"bytes {first}-{last}/{len(data)}"})

    def answer(self, status, body, cut=lambda body: body, **headers):
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        sent = cut(body)
        self.server.sent += len(sent)
        self.close_connection = len(sent) < len(body)
        self.wfile.write(sent)

    def log_message(self, *_):
        pass


class Index(http.server.ThreadingHTTPServer):
    """Its faults are attributes, which a test replaces."""

    def __init__(self, certificate=None):
        super().__init__(("127.0.0.1", 0), Handler)
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            self.socket = context.wrap_socket(self.socket, server_side=True)
        self.url = f"http{'s' if certificate else ''}://127.0.0.1:{self.server_port}"
        self.pages, self.files, self.requests, self.sent = {}, {}, [], 0
        self.mend()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def mend(self):
        self.password, self.redirects, self.takes_ranges, self.status = "", False, lambda: True, lambda path: None
        self.damage = self.cut = lambda data: data

    def handle_error(self, *_):
        """A client may hang up."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def add(self, channel, project, version, data, platform=LINUX, more="", python="cp312"):
        """A channel's page for a project links from the root, with %2B for the plus sign and the hash after it."""
        name = f"{project.replace('-', '_')}-{version}-{python}-{python}-{platform}.whl"
        self.files[f"/{channel}/{name}"] = data
        link = f"/{channel}/{urllib.parse.quote(name)}#sha256={hashlib.sha256(data).hexdigest()}"
        anchor = f'<a href="{link}" data-requires-python=">=3.10"{more}>{name}</a>'
        self.pages.setdefault(f"/{channel}/{project}/", {})[name] = anchor

    def add_torch(self, version, channel="simple", platform=LINUX, requires=(), more="", **options):
        self.add(channel, "torch", version, torch_wheel(version, tuple(requires), **options), platform, more)


@pytest.fixture
def index(monkeypatch):
    """pip's settings name its channel `simple`, and nothing is stored yet."""
    for name in [name for name in os.environ if name.startswith(("PIP_", "TORA_")) or "CA_BUNDLE" in name]:
        monkeypatch.delenv(name)
    with Index() as made:
        monkeypatch.setenv("LIBTORCH", "")
        monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
        monkeypatch.setenv("PIP_INDEX_URL", made.url + "/simple")
        monkeypatch.setenv("PIP_RETRIES", "2")
        monkeypatch.setenv("TORA_LIBTORCH_HOME", str(Path("home").resolve()))
        monkeypatch.setenv("TORA_CACHE_DIR", str(Path("cache").resolve()))
        yield made


def stored():
    return sorted(path.name for path in Path("home").glob("[0-9]*"))


def binary(name, *symbols, text=""):
    """A library that imports these, as C++ spells them."""
    uses = "".join(f"auto* use{i} = &{symbol};\n" for i, symbol in enumerate(symbols))
    source = header(("glow", "fade")) + "namespace at::cuda { int warp_size(); }\n" + uses + text
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(library(Path(name).name, source))
    return name

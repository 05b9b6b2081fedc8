"""What a setup.py asks of torch, answered as an installed one would."""

from __future__ import annotations

import importlib
import operator
import os
import re
import sys
from collections.abc import Callable
from fnmatch import fnmatch
from types import SimpleNamespace
from typing import Any

from . import builder
from .stand_ins import GUESSES
from .work import PRETENDED, START, Request

HOME = PRETENDED / "torch"
ALWAYS_THERE = ("backends.openmp", "backends.mkl", "backends.mkldnn", "distributed")
OTHER_DEVICES = ("backends.mps", "mps", "xpu")


def _numbers(version: object) -> list[int]:
    numbers = [int(part) for part in re.findall(r"\d+", str(version).split("+")[0])]
    return (numbers + [0, 0])[:3]


def _by_numbers(compare: Callable[[Any, Any], bool]) -> Callable[[str, object], bool]:
    return lambda version, other: compare(_numbers(version), _numbers(other))


class Version(str):
    """As torch's own, it compares by its numbers, with text and with tuples."""

    __lt__, __le__, __gt__, __ge__ = map(_by_numbers, (operator.lt, operator.le, operator.gt, operator.ge))


def _always(value: object) -> Callable[..., object]:
    return lambda *arguments, **options: value


def _contents(request: Request) -> dict[str, dict[str, object]]:
    has_cuda = request.has_cuda
    has_new_abi = request.torch_minor >= (2, 7)
    gpu = SimpleNamespace(name="GPU", major=8, minor=0, total_memory=40 << 30, multi_processor_count=108)
    available: dict[str, object] = {"is_available": _always(has_cuda), "is_built": _always(has_cuda)}
    return {
        "torch": {
            "__version__": Version(request.torch),
            "__file__": str(HOME / "__init__.py"),
            "__path__": [str(HOME)],
            "has_cuda": has_cuda,
            "compiled_with_cxx11_abi": _always(has_new_abi),
        },
        "torch._C": {"_GLIBCXX_USE_CXX11_ABI": has_new_abi, "_has_cuda": has_cuda},
        "torch.__config__": {
            "parallel_info": _always("ATen parallel backend: OpenMP\n"),
            "show": _always("PyTorch built with OpenMP\n"),
        },
        "torch.version": {
            "__version__": request.torch,
            "cuda": request.cuda if has_cuda else None,
            "hip": None,
            "xpu": None,
            "debug": False,
            "git_version": "0" * 40,
        },
        "torch.torch_version": {"TorchVersion": Version},
        "torch.cuda": {
            **available,
            "_is_compiled": _always(has_cuda),
            "device_count": _always(int(has_cuda)),
            "current_device": _always(0),
            "get_arch_list": _always(["sm_75", "sm_80", "sm_86", "sm_90"] if has_cuda else []),
            "get_device_capability": _always((gpu.major, gpu.minor)),
            "get_device_name": _always(gpu.name),
            "get_device_properties": _always(gpu),
        },
        "torch.backends.cuda": available,
        "torch.backends.cudnn": {**available, "version": _always(91000 if has_cuda else None)},
        **{f"torch.{name}": {"is_available": _always(True)} for name in ALWAYS_THERE},
        **{
            f"torch.{name}": dict.fromkeys(("is_available", "is_built", "_is_compiled"), _always(False))
            for name in OTHER_DEVICES
        },
        "torch.utils": {"cmake_prefix_path": str(HOME / "share/cmake")},
        "torch.utils.cpp_extension": builder.contents(request),
    }


def _pretend_headers(request: Request) -> None:
    """Scripts tell releases and toolkits apart by their headers. Each exists, unless libtorch is known to have lost it."""
    look_at = os.stat

    def stat(path: Any, **options: Any) -> os.stat_result:
        name = "" if isinstance(path, int) else os.path.normpath(os.fsdecode(path))
        header = name.partition("/include/")[2].removeprefix("torch/csrc/api/include/")
        if not name.startswith(str(PRETENDED)) or not header:
            return look_at(path, **options)
        if header in ("THC/THCAtomics.cuh", "THC/THCDeviceUtils.cuh") or not any(
            fnmatch(header, each) for each in request.removed_headers
        ):
            GUESSES.setdefault(f"{header} exists", "setup.py")
            return look_at(START if "." in header else HOME)
        raise FileNotFoundError(name)

    os.stat = stat  # type: ignore[assignment]


def install(request: Request) -> None:
    """`torch` must be among the stand-ins, which answer for all else in it."""
    for folder in (HOME / "include", HOME / "lib", PRETENDED / "cuda/include"):
        folder.mkdir(parents=True, exist_ok=True)
    metadata = PRETENDED / f"torch-{request.torch}.dist-info"
    metadata.mkdir(exist_ok=True)
    (metadata / "METADATA").write_text(f"Metadata-Version: 2.1\nName: torch\nVersion: {request.torch}\n")
    _pretend_headers(request)
    sys.path.insert(1, str(PRETENDED))
    for name, contents in _contents(request).items():
        vars(importlib.import_module(name)).update(contents)

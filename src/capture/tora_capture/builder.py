"""torch.utils.cpp_extension, with a builder that notes the commands which PyTorch's would run."""

from __future__ import annotations

import copy
import os
import shlex
from typing import Any

import setuptools
from setuptools.command.build_ext import build_ext

from .work import PRETENDED, Request, record

STANDARD_MARK = "-DTORA_BUILDERS_STANDARD"
"""Tells `tora check` that the standard before it follows the release."""

NVCC_FLAGS = [
    *(
        f"-D__CUDA_NO_{name}__"
        for name in ("HALF_OPERATORS", "HALF_CONVERSIONS", "BFLOAT16_CONVERSIONS", "HALF2_OPERATORS")
    ),
    "--expt-relaxed-constexpr",
]


def _include_paths(*arguments: Any, **options: Any) -> list[str]:
    return [str(PRETENDED / "torch/include")]


def _library_paths(*arguments: Any, **options: Any) -> list[str]:
    return [str(PRETENDED / "torch/lib")]


def _architecture_flags(flags: list[str] | None = None) -> list[str]:
    if any("arch" in flag and not flag.startswith("-D") for flag in flags or []):
        return []
    named = os.environ.get("TORCH_CUDA_ARCH_LIST", "").replace(";", " ").replace("+PTX", "").replace(".", "").split()
    return [f"-gencode=arch=compute_{each},code=sm_{each}" for each in named if each[0].isdigit()]


def _extension(name: str, sources: list[str], *arguments: Any, **options: Any) -> setuptools.Extension:
    for key in ("dlink", "dlink_libraries"):
        options.pop(key, None)
    options["include_dirs"] = [*options.get("include_dirs", []), *_include_paths()]
    options["language"] = "c++"
    return setuptools.Extension(name, [os.fspath(source) for source in sources], *arguments, **options)


class BuildExtension(build_ext):  # type: ignore[misc]
    @classmethod
    def with_options(cls, **options: Any) -> type[BuildExtension]:
        return cls

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments)
        self.use_ninja = True
        self.no_python_abi_suffix = False

    def build_extensions(self) -> None:
        for extension in self.extensions:
            self._add_compile_flag(extension, "-DTORCH_API_INCLUDE_EXTENSION_H")
            self._add_compile_flag(extension, f"-DTORCH_EXTENSION_NAME={extension.name.split('.')[-1]}")
            if getattr(extension, "py_limited_api", False):
                self._add_compile_flag(extension, "-DPy_LIMITED_API=0x030A0000")
        self.compiler.src_extensions = [*self.compiler.src_extensions, ".cu", ".cuh", ".hip"]
        self.compiler.compile = self._note_commands
        super().build_extensions()

    def _add_compile_flag(self, extension: setuptools.Extension, flag: str) -> None:
        flags = extension.extra_compile_args = copy.deepcopy(extension.extra_compile_args)
        for each in (flags.setdefault(tool, []) for tool in ("cxx", "nvcc")) if isinstance(flags, dict) else [flags]:
            each.append(flag)

    def _note_commands(self, sources: list[str], output_dir: str = "", **options: Any) -> list[str]:
        common = []
        for name, *value in [*(options.get("macros") or []), *self.compiler.macros]:
            common.append(f"-U{name}" if not value else f"-D{name}" if value[0] is None else f"-D{name}={value[0]}")
        common += [f"-I{folder}" for folder in [*(options.get("include_dirs") or []), *self.compiler.include_dirs]]
        for source in sources:
            is_cuda = source.endswith((".cu", ".cuh"))
            own = options.get("extra_postargs") or []
            flags = [str(flag) for flag in (own["nvcc" if is_cuda else "cxx"] if isinstance(own, dict) else own)]
            if is_cuda:
                start = ["nvcc"]
                flags = [*NVCC_FLAGS, "--compiler-options", "-fPIC", *flags, *_architecture_flags(flags)]
            else:
                start = [*shlex.split(os.environ.get("CXX") or "c++"), *self.compiler.compiler_so[1:]]
                # The builder hands these to a shell as they are.
                flags = shlex.split(" ".join(flags))
            if not any(flag.startswith(("-std=", "--std")) for flag in flags):
                flags += [f"-std=c++{Request.load().standard}", STANDARD_MARK]
            record([*start, *common, "-c", source, *flags], source)
        return []


def contents(request: Request) -> dict[str, object]:
    cuda_home = str(PRETENDED / "cuda") if request.has_cuda else None
    return {
        "BuildExtension": BuildExtension,
        "CppExtension": _extension,
        "CUDAExtension": _extension,
        "include_paths": _include_paths,
        "library_paths": _library_paths,
        "CUDA_HOME": cuda_home,
        "_find_cuda_home": lambda: cuda_home,
        "_get_cuda_arch_flags": _architecture_flags,
        "get_cxx_compiler": lambda: os.environ.get("CXX", "c++"),
        "is_ninja_available": lambda: True,
        "COMMON_NVCC_FLAGS": NVCC_FLAGS,
        "TORCH_LIB_PATH": _library_paths()[0],
        "IS_LINUX": True,
        **dict.fromkeys(("CUDNN_HOME", "ROCM_HOME", "HIP_HOME", "SYCL_HOME", "ROCM_VERSION")),
        **dict.fromkeys(("IS_WINDOWS", "IS_MACOS", "IS_HIP_EXTENSION"), False),
    }

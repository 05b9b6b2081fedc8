"""Real users of libtorch, each with an upgrade to check. projects.sh fetches them and their releases."""

import json
import shutil
import sysconfig
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Project:
    name: str
    folder: str
    """Where its C++ is, within the folder of packages."""
    sources: tuple[str, ...]
    """Glob patterns, relative to `folder`."""
    flags: tuple[str, ...]
    """Those of its own build, but with a standard that both releases accept."""
    is_python_extension: bool
    old: str
    """A release on which it compiles."""
    new: str
    breaks: bool
    """Whether it fails to compile on `new`."""


MMCV = Project(
    name="mmcv",
    folder="mmcv-lite-2.2.0/mmcv/ops/csrc",
    # All CPU kernels, and those of the other files that start differently or do more than forward a call.
    sources=(
        "pytorch/cpu/*.cpp",
        "pytorch/contour_expand.cpp",
        "pytorch/correlation.cpp",
        "pytorch/deform_conv.cpp",
        "pytorch/pybind.cpp",
    ),
    flags=("-std=c++20", "-Icommon"),
    is_python_extension=True,
    old="2.4.1",
    new="2.16.0",
    breaks=False,
)
NNCF = Project(
    name="nncf",
    folder="nncf-2.8.1/nncf/torch/extensions",
    sources=("src/*/cpu/*.cpp",),
    flags=("-std=c++17", "-Iinclude"),
    is_python_extension=True,
    old="2.1.2",
    new="2.6.0",
    breaks=True,
)
TORCH_SYS = Project(
    name="torch-sys",
    folder="torch-sys-0.17.0/libtch",
    sources=("torch_api.cpp", "torch_api_generated.cpp", "fake_cuda_dependency.cpp"),
    flags=("-std=c++17",),
    is_python_extension=False,
    old="2.4.1",
    # The last that accepts C++17. In C++20, clang 19 takes a function that returns its type `module` for a module.
    new="2.13.0",
    breaks=True,
)
PROJECTS = (MMCV, NNCF, TORCH_SYS)


@dataclass(frozen=True)
class Checkout:
    """A copy of a project's C++, which its user may edit."""

    project: Project
    folder: Path
    packages: Path

    @classmethod
    def create(cls, project: Project, folder: Path, packages: Path) -> "Checkout":
        shutil.copytree(packages / project.folder, folder)
        return cls(project, folder.resolve(), packages)

    def sources(self) -> list[Path]:
        found = {pattern: sorted(self.folder.glob(pattern)) for pattern in self.project.sources}
        if unmatched := [pattern for pattern, files in found.items() if not files]:
            raise FileNotFoundError(f"{self.folder} has no {', '.join(unmatched)}")
        return [file for files in found.values() for file in files]

    def flags(self, libtorch: Path) -> list[str]:
        """The flags to compile with, from within `folder`."""
        includes = [libtorch / "include", libtorch / "include/torch/csrc/api/include"]
        flags = list(self.project.flags)
        if self.project.is_python_extension:
            # What PyTorch's builder adds. A wheel of torch has pybind11, which then comes first; a conda build has none.
            flags += ["-DTORCH_API_INCLUDE_EXTENSION_H", "-DTORCH_EXTENSION_NAME=_ext"]
            includes += [self.packages / "pybind11-2.13.6/pybind11/include", Path(sysconfig.get_path("include"))]
        return [*flags, *(f"-I{folder}" for folder in includes)]

    def write_database(self, compiler: str, libtorch: Path, sources: list[Path] | None = None) -> Path:
        """Writes the compile database of a build on `libtorch`, by default of all sources, and returns its path."""
        command = [compiler, *self.flags(libtorch), "-c"]
        entries = [
            {"directory": str(self.folder), "file": str(source), "arguments": [*command, str(source)]}
            for source in sources or self.sources()
        ]
        database = self.folder / "compile_commands.json"
        database.write_text(json.dumps(entries, indent=2))
        return database

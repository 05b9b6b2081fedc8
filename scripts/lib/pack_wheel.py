"""Makes a wheel of an installed prefix. pip puts its files under the environment's prefix, as `cmake --install` would."""

import argparse
import base64
import hashlib
import json
import platform
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
NAME = "tora-libtorch"
GLIBC = (2, 28)
OF_GLIBC = re.compile(r"lib(c|m|dl|rt|util|resolv|pthread)\.so\.\d+|ld-linux.*")
# Their code is in the executable itself.
COMPILED_IN = ("clangdev", "cli11", "nlohmann_json")


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class Bundle:
    """Copies into a prefix what its executable needs of a conda environment."""

    def __init__(self, prefix: Path, toolchain: Path) -> None:
        self.toolchain = toolchain
        self.program = prefix / "bin/tora"
        # libclang looks for its headers in ../lib/clang.
        self.folder = prefix / "lib/tora/lib"
        self.libraries: set[str] = set()

    def fill(self) -> None:
        shutil.copytree(self.toolchain / "lib/clang/19/include", self.folder / "clang/19/include")
        self.adopt(self.program, "$ORIGIN/../lib/tora/lib")

    def tool(self, name: str, *arguments: str | Path) -> str:
        return output_of(self.toolchain / "bin" / name, *arguments)

    def adopt(self, file: Path, search_path: str) -> None:
        """Each library gets a name of Tora's own, so that none on LD_LIBRARY_PATH takes its place."""
        for version in re.findall(r"\bGLIBC_(\d+)\.(\d+)", self.tool("llvm-readelf", "--version-info", file)):
            if tuple(map(int, version)) > GLIBC:
                raise SystemExit(f"{file.name} needs glibc {'.'.join(version)}, which manylinux_2_28 does not have")
        edits: list[str] = []
        for name in self.tool("patchelf", "--print-needed", file).split():
            if OF_GLIBC.fullmatch(name):
                continue
            copy = self.folder / name.replace(".so", "-tora.so")
            edits += ["--replace-needed", name, copy.name]
            if name not in self.libraries:
                self.libraries.add(name)
                self.tool("llvm-strip", "--strip-unneeded", "-o", copy, self.toolchain / "lib" / name)
                self.tool("patchelf", "--set-soname", copy.name, copy)
                self.adopt(copy, "$ORIGIN")
        self.tool("patchelf", *edits, file)
        self.tool("patchelf", "--force-rpath", "--set-rpath", search_path, file)

    def licences(self) -> dict[str, bytes]:
        """The texts that each bundled package came with, and a list of the packages."""
        texts = {
            "kainjow-mustache/mustache.hpp": (self.toolchain / "include/mustache.hpp").read_bytes().split(b"*/")[0]
        }
        listed = ["kainjow-mustache: BSL-1.0\n"]
        files = {f"lib/{(self.toolchain / 'lib' / name).resolve().name}" for name in self.libraries}
        for record in sorted((self.toolchain / "conda-meta").glob("*.json")):
            package = json.loads(record.read_text())
            if package["name"] not in COMPILED_IN and files.isdisjoint(package["files"]):
                continue
            folder = Path(package["extracted_package_dir"], "info/licenses")
            own = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
            own |= {Path(Path(f).name): self.toolchain / f for f in package["files"] if f.startswith("share/licenses/")}
            if not own:
                raise SystemExit(f"found no licence of {package['name']}. Remove {self.toolchain}, and build again.")
            texts |= {f"{package['name']}/{name}": path.read_bytes() for name, path in own.items()}
            listed.append(f"{package['name']} {package['version']} ({package['build']}): {package['license']}\n")
        heading = (
            "This wheel holds builds of these packages, most from conda-forge, whose recipes name their source.\n\n"
        )
        return {**texts, "PACKAGES.txt": (heading + "".join(listed)).encode()}


def pack(prefix: Path, out: Path, tag: str, licences: dict[str, bytes]) -> Path:
    version = output_of(prefix / "bin/tora", "--version").split()[1]
    stem = f"{NAME.replace('-', '_')}-{version}"
    about = [
        "Metadata-Version: 2.4",
        f"Name: {NAME}",
        f"Version: {version}",
        "Summary: Says what a release of libtorch breaks in your code, and generates verified bindings",
        "Description-Content-Type: text/markdown",
        *(f"License-File: {name}" for name in licences),
        "",
        (ROOT / "README.md").read_text(encoding="utf-8"),
    ]
    files = {}
    for path in sorted(filter(Path.is_file, prefix.rglob("*"))):
        place = f"scripts/{path.name}" if path.parent == prefix / "bin" else f"data/{path.relative_to(prefix)}"
        files[f"{stem}.data/{place}"] = path.read_bytes()
    files |= {f"{stem}.dist-info/licenses/{name}": text for name, text in licences.items()}
    files[f"{stem}.dist-info/METADATA"] = "\n".join(about).encode()
    files[f"{stem}.dist-info/WHEEL"] = (
        f"Wheel-Version: 1.0\nGenerator: tora\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    )
    record = f"{stem}.dist-info/RECORD"
    rows = [
        f"{name},sha256={base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip('=')},{len(data)}\n"
        for name, data in files.items()
    ]
    files[record] = ("".join(rows) + f"{record},,\n").encode()

    out.mkdir(parents=True, exist_ok=True)
    draft = prefix / f"{stem}-{tag}.whl"
    with zipfile.ZipFile(draft, "w") as wheel:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if ".data/scripts/" in name else 0o100644) << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return Path(shutil.move(draft, out / draft.name))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--toolchain", type=Path, help="the conda environment whose libraries it is to hold")
    options = parser.parse_args()
    system, licences = "linux", {}
    if options.toolchain:
        bundle = Bundle(options.prefix, options.toolchain)
        bundle.fill()
        system, licences = f"manylinux_{GLIBC[0]}_{GLIBC[1]}", bundle.licences()
    print(pack(options.prefix, options.out, f"py3-none-{system}_{platform.machine()}", licences))


if __name__ == "__main__":
    main()

"""The measurements behind scripts/bench. Cases take turns, so that other load affects them alike."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from measuring import ROOT, TORA, Command, Cost, Row, measure, medians, table


def write_copies(schema: Path, folder: Path, copies: int) -> list[str | Path]:
    """The real schema and catalog, each operation in them renamed `copies` times. Returns the options that name them."""
    entries = schema.read_text()
    head, listed = (ROOT / "config/operations.yaml").read_text().split("operations:\n")
    prefixes = [""] + [f"x{i}" for i in range(1, copies)]
    folder.mkdir()
    (folder / "schema.yaml").write_text("".join(entries.replace("- func: ", f"- func: {p}") for p in prefixes))
    body = "".join(re.sub(r"(?m)^  (?=\S)", f"  {p}", listed) for p in prefixes)
    (folder / "catalog.yaml").write_text(f"{head}operations:\n{body}")
    return ["--source", folder / "schema.yaml", "--allowlist", folder / "catalog.yaml"]


def compilers(own: str) -> list[str]:
    """The clang of Tora's libclang, then the system's default one if that is another."""
    paths = {name: os.path.realpath(path) for name in (own, "clang++") if (path := shutil.which(name))}
    return list(paths) if len(set(paths.values())) > 1 else [own]


def libclang_of_tora(libtorch: Path) -> str:
    info = subprocess.check_output([TORA, "info", "--no-cache", "--libtorch", libtorch], text=True)
    return re.findall(r"(?m)^libclang .*\((.+)\)$", info)[0]


def bench_tool(work: Path, libtorch: Path, other: Path, clang: str) -> bool:
    native = libtorch / "site-packages/torchgen/packaged/ATen/native"
    (work / "all.cpp").write_text("#include <ATen/Functions.h>\n")
    for name, release in (("old.json", libtorch), ("new.json", other)):
        measure([TORA, "snapshot", "--libtorch", release, "-o", work / name])
    sizes = {n: write_copies(native / "native_functions.yaml", work / f"times{n}", n) for n in (1, 10)}
    outputs = iter(range(1000))

    def gen(*options: str | Path, out: Path) -> Cost:
        return measure([TORA, "gen", "--all", "--out", out, *options], TORA_CACHE_DIR=str(work / "cache"))

    def cold() -> Cost:
        shutil.rmtree(work / "cache", ignore_errors=True)
        if (work / "out").exists():
            (work / "out").rename(work / f"used{next(outputs)}")
        return gen("--libtorch", libtorch, out=work / "out")

    def warm_rust() -> Cost:
        """Its index has the factories too, so it has a cache of its own."""
        command: Command = [TORA, "gen", "--target", "rust", "--libtorch", libtorch, "--out", work / "rust"]
        return measure(command, TORA_CACHE_DIR=str(work / "rust-cache"))

    def unverified(copies: int) -> Cost:
        return gen("--no-verify-headers", *sizes[copies], out=work / f"used{next(outputs)}")

    def all_missing(copies: int) -> Cost:
        catalog = work / f"times{copies}/missing.yaml"
        catalog.write_text(
            re.sub(r"(?m)^  (?=\S)", "  q", Path(sizes[copies][3]).read_text()).replace("qnamespace", "namespace")
        )
        options: Command = [*sizes[copies][:3], catalog, "--no-verify-headers", "--fail-on", "never"]
        return measure([TORA, "audit", *options])

    syntax_only: Command = ["-std=c++20", "-fsyntax-only", f"-I{libtorch}/include", work / "all.cpp"]
    bare: Command = [sys.executable, ROOT / "scripts/lib/bare_parse.py", libclang_of_tora(libtorch), work / "all.cpp"]
    torchgen = "import sys; from torchgen.gen import parse_native_yaml; parse_native_yaml(*sys.argv[1:])"
    warm_rust()
    cost = medians(
        {
            **{name: partial(measure, [name, *syntax_only]) for name in compilers(clang)},
            "bare": lambda: measure([*bare, "-std=c++20", "-w", f"-I{libtorch}/include"]),
            "cold": cold,
            "warm": lambda: gen("--libtorch", libtorch, out=work / "out"),
            "rust": warm_rust,
            "diff": lambda: measure([TORA, "diff", work / "old.json", work / "new.json", "--fail-on", "never"]),
            "once": lambda: unverified(1),
            "tenfold": lambda: unverified(10),
            "missing": lambda: all_missing(1),
            "missing tenfold": lambda: all_missing(10),
            "torchgen": lambda: measure(
                [sys.executable, "-c", torchgen, native / "native_functions.yaml", native / "tags.yaml"],
                PYTHONPATH=str(libtorch / "site-packages"),
            ),
        }
    )

    compile_time, once, missing = cost[clang].seconds, cost["once"], cost["missing"]
    rows: list[Row] = [
        *((f"`{name} -std=c++20 -fsyntax-only`", name, compile_time, None) for name in compilers(clang)),
        ("torchgen's `parse_native_yaml`", "torchgen", compile_time, None),
        ("A bare parse by libclang, without bodies", "bare", compile_time, None),
        ("Cold: no cache, empty output folder", "cold", compile_time, (0.5, 450.0)),
        ("The same; the ratio is to the bare parse", "cold", cost["bare"].seconds, (1.2, 450.0)),
        ("Warm: cached index, output up to date", "warm", compile_time, (0.03, 150.0)),
        ("Warm with `--target rust`", "rust", compile_time, (0.06, 300.0)),
        ("`diff` of two snapshots", "diff", compile_time, (0.03, 150.0)),
        ("Unverified, into an empty folder", "once", compile_time, None),
        ("Ten times that; the ratio is to the row above", "tenfold", once.seconds, (12.0, 12 * once.megabytes)),
        ("An audit in which every name of the catalog is missing", "missing", compile_time, None),
        (
            "Ten times that; the ratio is to the row above",
            "missing tenfold",
            missing.seconds,
            (12.0, 12 * missing.megabytes),
        ),
    ]
    return table(cost, rows)


def bench_api(work: Path, libtorch: Path, other: Path, clang: str) -> bool:
    (work / "torch.cpp").write_text("#include <torch/torch.h>\n")
    includes = [f"-I{libtorch}/include", f"-I{libtorch}/include/torch/csrc/api/include"]

    def warm() -> Cost:
        return measure(
            [TORA, "diff", "--api", libtorch, other, "--fail-on", "never"], TORA_CACHE_DIR=str(work / "cache")
        )

    def cold() -> Cost:
        """The fetched headers of CUDA and pybind11 stay, so that the network is not measured."""
        for index in (work / "cache").glob("*.json"):
            index.unlink()
        return warm()

    warm()
    cost = medians(
        {
            clang: partial(measure, [clang, "-std=c++20", "-fsyntax-only", *includes, work / "torch.cpp"]),
            "cold": cold,
            "warm": warm,
        },
        3,
    )
    base = cost[clang].seconds
    return table(
        cost,
        [
            (f"`{clang} -std=c++20 -fsyntax-only` of `torch/torch.h`", clang, base, None),
            ("Cold `diff --api` of two installs", "cold", base, (0.8, 1500.0)),
            ("Warm", "warm", base, (0.08, 1500.0)),
        ],
    )


def bench_binary(work: Path, libtorch: Path, _other: Path, _clang: str) -> bool:
    pip: Command = [sys.executable, "-m", "pip", "install", "--quiet", "--target", work]
    measure([*pip, "--no-deps", "torchvision==0.25.0"])
    measure([*pip, "torch-abi-audit"])
    binary = work / "torchvision/_C.so"
    cost = medians(
        {
            "peer": lambda: measure([work / "bin/torch-abi-audit", binary], PYTHONPATH=str(work)),
            "tora": lambda: measure([TORA, "check", binary, "--to", libtorch, "--allow-unchecked"]),
        }
    )
    base = cost["peer"].seconds
    return table(
        cost,
        [
            ("`torch-abi-audit` on the `_C.so` of torchvision 0.25.0", "peer", base, None),
            ("`check` of its symbols", "tora", base, (0.75, 2000.0)),
        ],
    )


def bench_rust(work: Path, libtorch: Path, _other: Path, _clang: str) -> bool:
    """One round, with the crate's flags, at the levels of cargo's two profiles."""
    theirs = Path(os.environ["TORA_PACKAGES"]) / "tch-0.23.0/torch-sys/libtch"
    measure([TORA, "gen", "--target", "c", "--libtorch", libtorch, "--out", work])
    symbols = set(re.findall(r"\batg_\w+", (theirs / "torch_api_generated.h").read_text()))
    head, *wrappers = re.split(r"\n(?=\S+ atg_\w+\()", (work / "torch_api_generated.cpp").read_text())
    same = [text for text in wrappers if re.findall(r"atg_\w+", text)[0] in symbols]
    if len(same) != len(symbols):
        sys.exit(f"found {len(same)} of the crate's {len(symbols)} wrappers")
    (work / "same.cpp").write_text("\n".join([head, *same]))
    includes: Command = [f"-I{theirs}", f"-I{libtorch}/include", f"-I{libtorch}/include/torch/csrc/api/include"]
    compiler: Command = ["g++", "-std=c++17", "-w", "-fPIC", "-ffunction-sections", *includes, "-c", "-o", work / "o"]
    sources = {"theirs": theirs / "torch_api_generated.cpp", "ours": work / "same.cpp"}
    levels = ("-O0", "-O3")
    cost = medians(
        {
            name + level: partial(measure, [*compiler, level, file])
            for level in levels
            for name, file in sources.items()
        },
        1,
    )
    rows: list[Row] = []
    for level in levels:
        base = cost["theirs" + level].seconds
        rows.append((f"tch-rs's C++ file, `g++ {level}`", "theirs" + level, base, None))
        rows.append(("Tora's, with the same wrappers", "ours" + level, base, (1.0, 4000.0)))
    return table(cost, rows)


def bench_nodes(work: Path, libtorch: Path) -> bool:
    measure([TORA, "gen", "--all", "--libtorch", libtorch, "--out", work / "nodes"])
    settings = [f"-DTORA_LIBTORCH={libtorch}", f"-DTORA_NODES_DIR={work}/nodes"]
    measure(["cmake", "-G", "Ninja", "-S", ROOT / "extensions/GF.Extensions.PyTorch", "-B", work, *settings])
    build = measure(["ninja", "-C", work, "-j", "2"], CCACHE_DISABLE="1")
    command: Command = [ROOT / "build/bin/tora-bench-process", work / "libGF.Extensions.PyTorch.so"]
    direct, node, *chains = map(float, subprocess.check_output(command, cwd=work).split())
    calls, short, long, short_loaded, long_loaded = (nanoseconds / 1e6 for nanoseconds in chains)
    print("| Case | Measured | Limit |\n| --- | --- | --- |")
    print(f"| Building all nodes with two jobs | {build.seconds:.0f} s | 180 s |")
    print(f"| The largest compiler process | {build.megabytes:.0f} MB | 1500 MB |")
    print(f"| `Process` against `at::add` | {node:.0f} ns against {direct:.0f} ns: {node / direct:.2f} | 1.5 |")
    graphs = [
        ("Running a chain of 1,000 nodes, against the direct calls", short, calls, 2),
        ("Running 10,000, against 1,000", long, short, 12),
        ("The same, with reading and checking the graph", long_loaded, short_loaded, 12),
    ]
    for title, time_taken, base, limit in graphs:
        print(f"| {title} | {time_taken:.2f} ms against {base:.2f} ms: {time_taken / base:.2f} | {limit} |")
    within = all(time_taken <= limit * base for _, time_taken, base, limit in graphs)
    return within and build.seconds < 180 and build.megabytes < 1500 and node / direct <= 1.5


def main(kind: str, libtorch: str, other: str = "", clang: str = "") -> int:
    with tempfile.TemporaryDirectory(prefix="bench-", dir=ROOT / "build") as folder:
        work = Path(folder)
        if kind == "nodes":
            passed = bench_nodes(work, Path(libtorch))
        else:
            benches = {
                "tool": bench_tool,
                "api": bench_api,
                "binary": bench_binary,
                "rust": bench_rust,
            }
            passed = benches[kind](work, Path(libtorch), Path(other), clang)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

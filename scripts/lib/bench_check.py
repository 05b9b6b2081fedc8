"""bench_check.py check|fix|stable RELEASES PACKAGES CLANG: the CPU time of `tora check` on real projects."""

import itertools
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measuring import ROOT, TORA, Command, Cost, measure_cpu, medians, table
from real_projects import MMCV, NNCF, Checkout

MEGABYTES = 1000.0
# The limits are for an upgrade of about 20 files, which only this project has.
PROJECT = MMCV
SMALL_FILE = "pytorch/cpu/bbox_overlaps_cpu.cpp"
EDITED_FILE = "pytorch/cpu/nms.cpp"


def append_declaration(source: Path, number: int) -> None:
    with source.open("a") as file:
        file.write(f"\nint added_{number}();\n")


def multiply(sources: list[Path], times: int) -> list[Path]:
    """Writes copies beside each source. No two have the same text, so that none can answer for another."""
    copies = []
    for source, number in itertools.product(sources, range(1, times)):
        copy = source.with_stem(f"{source.stem}_{number}")
        shutil.copy(source, copy)
        append_declaration(copy, number)
        copies.append(copy)
    return [*sources, *copies]


def bench_check(work: Path, releases: Path, packages: Path, clang: str) -> bool:
    old, new = (min(releases.glob(f"{version}-c*")) for version in (PROJECT.old, PROJECT.new))
    checkout = Checkout.create(PROJECT, work / PROJECT.name, packages)
    sources, small = checkout.sources(), checkout.folder / SMALL_FILE
    cache, edits = work / "cache", itertools.count()

    def compile_file(source: Path) -> Cost:
        return measure_cpu([clang, *checkout.flags(new), "-fsyntax-only", "-w", source], checkout.folder)

    def check() -> Cost:
        """An unchecked file exits 3, and so ends the benchmark."""
        database = checkout.folder / "compile_commands.json"
        command: Command = [TORA, "check", database, "--from", old, "--to", new, "--fail-on", "never"]
        return measure_cpu(command, checkout.folder, TORA_CACHE_DIR=str(cache))

    def check_cold(files: list[Path]) -> Cost:
        shutil.rmtree(cache, ignore_errors=True)
        checkout.write_database(clang, old, files)
        return check()

    def check_edited() -> Cost:
        append_declaration(checkout.folder / EDITED_FILE, next(edits))
        return check()

    cost = medians({"compile small": partial(compile_file, small), "first": partial(check_cold, [small])}, 3)
    compiled = [compile_file(source) for source in sources]
    cost["compile"] = Cost(sum(file.seconds for file in compiled), max(file.megabytes for file in compiled))
    cost["cold"] = check_cold(sources)
    cost |= medians({"warm": check, "edited": check_edited}, 3)
    cost["tenfold"] = check_cold(multiply(sources, 10))

    whole, one, cold = (cost[case].seconds for case in ("compile", "compile small", "cold"))
    print(f"CPU time on {PROJECT.name}, from {PROJECT.old} to {PROJECT.new}\n")
    return table(
        cost,
        [
            (f"`{clang} -fsyntax-only` of {len(sources)} files", "compile", whole, None),
            ("`check` of one upgrade, with an empty cache", "cold", whole, (0.15, MEGABYTES)),
            ("With nothing changed", "warm", whole, (0.003, MEGABYTES)),
            ("With one file changed", "edited", whole, (0.012, MEGABYTES)),
            ("Ten times the files; the ratio is to the empty cache", "tenfold", cold, (11.0, MEGABYTES)),
            (f"`{clang} -fsyntax-only` of one small file", "compile small", one, None),
            ("The very first `check` of that file", "first", one, (2.0, MEGABYTES)),
        ],
    )


def bench_fix(work: Path, releases: Path, packages: Path, clang: str) -> bool:
    old, new = (min(releases.glob(f"{version}-c*")) for version in (NNCF.old, NNCF.new))
    runs = itertools.count()

    def check_cold(*options: str) -> Cost:
        """Only the run that mends the project exits 0 without --fail-on."""
        folder = work / f"fix-{next(runs)}"
        checkout = Checkout.create(NNCF, folder / NNCF.name, packages)
        command: Command = [TORA, "check", checkout.write_database(clang, old), "--from", old, "--to", new, *options]
        return measure_cpu(command, checkout.folder, TORA_CACHE_DIR=str(folder / "cache"))

    cost = {"check": check_cold("--fail-on", "never"), "fix": check_cold("--fix")}
    cold = cost["check"].seconds
    print(f"\nCPU time on {NNCF.name}, from {NNCF.old} to {NNCF.new}\n")
    return table(
        cost,
        [("`check` with an empty cache", "check", cold, None), ("`check --fix`", "fix", cold, (2.0, 2 * MEGABYTES))],
    )


def bench_stable(work: Path, releases: Path, packages: Path, clang: str) -> bool:
    release = min(releases.glob("2.16.0-c*"))
    flags = ["-std=c++20", "-w", f"-I{release}/include", f"-I{release}/include/torch/csrc/api/include"]
    source = packages / "torchsort-0.1.10/torchsort/isotonic_cpu.cpp"
    python = f"-I{sysconfig.get_path('include')}"
    audit: Command = [TORA, "check", source, "--from", release, "--stable", "2.16", "--no-cache", "--fail-on", "never"]

    def compile_header(header: Path | str) -> Cost:
        return measure_cpu([clang, *flags, "-fsyntax-only", "-xc++", "-include", header, "/dev/null"], work)

    for name, selection in (("all", []), ("few", ["--max", "30"])):
        measure_cpu([TORA, "gen", "--target", "stable", "--libtorch", release, "--out", name, *selection], work)
    cases: dict[str, Callable[[], Cost]] = {
        "compile": partial(measure_cpu, [clang, *flags, python, "-fsyntax-only", source], work),
        "audit": partial(measure_cpu, audit, work),
        "own": partial(compile_header, "torch/csrc/stable/ops.h"),
        "few": partial(compile_header, work / "few/stable_ops.h"),
        "all": partial(compile_header, work / "all/stable_ops.h"),
    }
    cost = medians(cases, 3)
    parse, own = cost["compile"].seconds, cost["own"].seconds
    print("\nCPU time for the stable ABI, on 2.16.0\n")
    return table(
        cost,
        [
            (f"`{clang} -fsyntax-only` of one file", "compile", parse, None),
            ("`check --stable` of it, with no cache", "audit", parse, (1.4, 2 * MEGABYTES)),
            ("Compiling PyTorch's `stable/ops.h`", "own", own, None),
            ("`stable_ops.h` with 30 operators", "few", own, (1.2, MEGABYTES)),
            ("With all", "all", own, None),
        ],
    )


def main(kind: str, releases: str, packages: str, clang: str) -> int:
    with tempfile.TemporaryDirectory(prefix="bench-", dir=ROOT / "build") as work:
        bench = {"check": bench_check, "fix": bench_fix, "stable": bench_stable}[kind]
        return 0 if bench(Path(work), Path(releases), Path(packages), clang) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

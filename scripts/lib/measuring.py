"""What the benchmarks share: the cost of a command, and the table of costs against their limits."""

import os
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TORA = Path(os.environ.get("TORA_UNDER_TEST", ROOT / "build/bin/tora")).absolute()
ROUNDS = 7

Command = Sequence[str | Path]
Row = tuple[str, str, float, tuple[float, float] | None]  # A title, a case, what its ratio is to, and its limits.


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def run(command: Command, environment: dict[str, str], folder: Path = ROOT) -> resource.struct_rusage:
    """Runs a command that must succeed. The usage includes every descendant that was waited for."""
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env={**os.environ, **environment}, cwd=folder)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    return usage


def measure(command: Command, **environment: str) -> Cost:
    """The wall time, and the peak memory of the largest process."""
    os.sync()  # Or this case would pay for writing back the files of the one before.
    start = time.perf_counter()
    usage = run(command, environment)
    return Cost(time.perf_counter() - start, usage.ru_maxrss * 1024 / 1e6)


def measure_cpu(command: Command, folder: Path, **environment: str) -> Cost:
    """The user and system time of all processes, and the peak memory of the largest."""
    usage = run(command, environment, folder)
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6)


def medians(cases: dict[str, Callable[[], Cost]], count: int = ROUNDS) -> dict[str, Cost]:
    rounds = [{name: case() for name, case in cases.items()} for _ in range(count)]
    return {
        name: Cost(statistics.median(r[name].seconds for r in rounds), max(r[name].megabytes for r in rounds))
        for name in cases
    }


def table(cost: dict[str, Cost], rows: list[Row]) -> bool:
    print("| Case | Time | Ratio | Memory | Limits |\n| --- | --- | --- | --- | --- |")
    passed = True
    for title, key, base, limits in rows:
        ratio, memory = cost[key].seconds / base, cost[key].megabytes
        within = limits is None or (ratio <= limits[0] and memory <= limits[1])
        verdict = "" if limits is None else f"{limits[0]:g}, {limits[1]:.0f} MB" + ("" if within else ": MISSED")
        print(f"| {title} | {cost[key].seconds:.2f} s | {ratio:.3f} | {memory:.0f} MB | {verdict} |")
        passed = passed and within
    return passed

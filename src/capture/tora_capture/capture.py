"""The first process. It runs the script until that lacks no module, and writes result.json."""

from __future__ import annotations

import contextlib
import json
import os
import re
import signal
import subprocess
import sys
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from . import mirror
from .database import Database, noted_commands
from .work import ASKED_FOR_CMAKE, COMMANDS, MIRROR, OUTCOME, START, WORK, Outcome, Request

MOST_STAND_INS = 20
OUTPUT = WORK / "output"


@dataclass
class Failure(Exception):
    message: str
    remedy: str
    file: str
    line: int = 0
    is_of_machine: bool = False


def _run_script(request: Request, missing: list[str]) -> Outcome:
    mirror.make(Path(request.folder))
    for file in (COMMANDS, OUTCOME):
        file.unlink(missing_ok=True)
    with OUTPUT.open("wb") as output:
        command = [sys.executable, "-B", str(START), "script", *missing]
        script = subprocess.Popen(command, stdout=output, stderr=output, start_new_session=True)
    hangs = False
    try:
        script.wait(request.seconds)
    except subprocess.TimeoutExpired:
        hangs = True
        script.terminate()
        with contextlib.suppress(subprocess.TimeoutExpired):
            script.wait(2)
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(script.pid, signal.SIGKILL)
    outcome = (
        Outcome(**json.loads(OUTCOME.read_text()))
        if OUTCOME.exists()
        else Outcome(failure=f"it ended with status {script.wait()}")
    )
    outcome.file = outcome.file or f"{request.folder}/setup.py"
    if hangs:
        remedy = "If it waits for a download or for input, do that first. Otherwise raise --timeout."
        raise Failure(f"the script has not ended after {request.seconds} s", remedy, outcome.file, outcome.line)
    return outcome


def _last_output() -> str:
    lines = OUTPUT.read_text(errors="replace").strip().splitlines()
    return f" It last printed: {lines[-1][:300]}" if lines else ""


def _check(outcome: Outcome, request: Request, missing: list[str]) -> None:
    """Raises if the script did not get as far as its last source."""
    script = f"{request.folder}/setup.py"
    noted = {entry["file"] for entry in noted_commands()}
    lacking = [source for source in outcome.declared if source not in noted]
    if outcome.missing_module == "setuptools":
        raise Failure(
            f"{sys.executable} has no setuptools", "Install it: python3 -m pip install setuptools", script, 0, True
        )
    if ASKED_FOR_CMAKE.exists() and not noted:
        remedy = "Run CMake yourself with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON, and check the folder."
        raise Failure("the script leaves the build to CMake", remedy, script)
    if outcome.failure and (lacking or not noted):
        cause = f"Tora has only a stand-in for {', '.join(missing)}, so install that." if missing else ""
        remedy = cause or "Give it what it asks for. It saw the version of --torch, and CUDA unless you pass --cpu."
        raise Failure(f"the script failed: {outcome.failure}", remedy + _last_output(), outcome.file, outcome.line)
    if gone := [source for source in lacking if not os.path.exists(source)]:
        raise Failure(
            f"its source {mirror.real(gone[0])} does not exist",
            "Fetch the project's submodules, if it has any.",
            script,
        )
    if not noted:
        switches = re.findall(r"""["'](--\w[\w-]*)["'] in sys\.argv""", Path(script).read_text(errors="replace"))
        wanted = [*outcome.unset, *dict.fromkeys(switches)]
        variables = f" It looks for {', '.join(wanted)}." if wanted else ""
        raise Failure(
            "the script compiles nothing",
            "Set the variable, or give the argument after --, that turns its extensions on." + variables,
            script,
        )


def _capture(request: Request) -> dict[str, Any]:
    missing: list[str] = []
    while True:
        outcome = _run_script(request, missing)
        if outcome.missing_module in ("", "setuptools", *missing) or len(missing) == MOST_STAND_INS:
            break
        missing.append(outcome.missing_module)
    _check(outcome, request, missing)
    database = Database(request)
    database.fill()
    if database.needed:
        names = ", ".join(sorted(database.needed))
        raise Failure(
            f"a flag depends on {names}, for which Tora has only a stand-in",
            "Install that package. If it is torch, build once, and check the folder.",
            outcome.file,
            0,
            True,
        )
    for header in database.rewritten_headers():
        remedy = "Let it do that in your own tree once, as with 'python3 setup.py --version', and capture again."
        raise Failure("the script changes this header, and Tora leaves your files as they are", remedy, str(header))
    database.keep_generated()
    database.note_origins(outcome.read)
    noted = {entry["file"] for entry in noted_commands()}
    notes = []
    warnings = [
        f"the script does not compile {source}, so the database has no command for it; 'tora check' assumes one"
        for source in outcome.declared
        if source not in noted
    ]
    warnings += [f"{place}: Tora guessed that {guess}" for guess, place in outcome.guesses.items()]
    if outcome.guesses:
        notes.append("if a guess is wrong, build once, remove this database, and check the folder")
    if outcome.unset:
        notes.append(f"the script looks for these variables, which are not set: {', '.join(outcome.unset)}")
    if missing:
        notes.append(f"a stand-in took the place of what is not installed: {', '.join(missing)}")
    if database.generated:
        notes.append(f"the source that the script writes is kept in {request.generated}")
    if database.lost_folders:
        warnings.append(f"the include folder of {', '.join(sorted(database.lost_folders))} is left out; install that")
    if outcome.failure:
        warnings.append(f"each source has its command, but then the script failed: {outcome.failure}")
    return {"commands": database.commands, "notes": notes, "warnings": warnings, "error": None}


def main(arguments: list[str]) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        result = _capture(Request.load())
    except Failure as failure:
        result = {"error": asdict(failure)}
    text = json.dumps(result, ensure_ascii=False).replace(str(MIRROR), "")
    (WORK / "result.json").write_bytes(text.encode(errors="replace"))

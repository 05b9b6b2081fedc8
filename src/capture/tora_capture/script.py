"""The process that runs the user's setup.py. Its arguments are the modules that need a stand-in."""

from __future__ import annotations

import contextlib
import os
import runpy
import signal
import sys
import traceback
from pathlib import Path
from types import FrameType
from typing import Any

from . import mirror, stand_ins, tools
from .work import MIRROR, PRETENDED, Outcome, Request


def _note_place(outcome: Outcome, stack: traceback.StackSummary) -> None:
    for frame in stack:
        if Path(frame.filename).is_relative_to(MIRROR):
            outcome.file, outcome.line = str(mirror.real(frame.filename)), frame.lineno or 0


def _watch_environment(outcome: Outcome) -> None:
    kind: Any = type(os.environ)
    look_up = kind.__getitem__

    def watched(self: Any, name: Any) -> Any:
        try:
            return look_up(self, name)
        except KeyError:
            frame: FrameType | None = sys._getframe(1)
            while frame is not None and frame.f_globals.get("__name__") in ("os", "collections.abc"):
                frame = frame.f_back
            if frame is not None and frame.f_code.co_filename.startswith(str(MIRROR)) and name not in outcome.unset:
                outcome.unset.append(os.fsdecode(name))
            raise

    kind.__getitem__ = watched


def _watch_files(outcome: Outcome) -> None:
    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int):
            path = os.path.abspath(os.fsdecode(arguments[0]))
            if path.startswith(str(MIRROR)) and path not in outcome.read:
                outcome.read.append(path)

    sys.addaudithook(hook)


def _replace_setup(outcome: Outcome) -> None:
    """By one that builds the extensions, and neither checks nor installs anything."""
    import setuptools

    def setup(**given: Any) -> None:
        extensions = [
            each for each in given.get("ext_modules") or [] if isinstance(each, setuptools.Extension.__base__)
        ]
        outcome.declared += [os.path.abspath(source) for each in extensions for source in each.sources]
        kept: dict[str, Any] = {
            key: given[key] for key in ("name", "cmdclass", "ext_package", "options", "package_dir") if key in given
        }
        kept["ext_modules"] = extensions
        distribution = setuptools.Distribution(kept)
        distribution.script_name = "setup.py"
        command = distribution.get_command_obj("build_ext")
        command.force = True
        distribution.run_command("build_ext")

    setuptools.setup = setup
    sys.modules["distutils.core"].setup = setup  # type: ignore[attr-defined]
    # Scripts take `packaging` and `wheel` for granted, and setuptools has copies.
    sys.path.append(str(Path(setuptools.__file__).parent / "_vendor"))


def _run(request: Request, missing: list[str], outcome: Outcome) -> None:
    _replace_setup(outcome)
    from . import pretended_torch

    os.chdir(request.copy)
    sys.path[0] = os.environ["PWD"] = str(request.copy)
    sys.argv = ["setup.py", "build_ext", *request.arguments]
    for name in ("CUDA_HOME", "CUDA_PATH"):
        os.environ.pop(name, None)
    if request.has_cuda:
        os.environ["CUDA_HOME"] = str(PRETENDED / "cuda")
    stand_ins.install(["torch", *missing])
    pretended_torch.install(request)
    tools.install()
    _watch_environment(outcome)
    _watch_files(outcome)
    mirror.copy_before_writes()
    runpy.run_path(str(request.copy / "setup.py"), run_name="__main__")


def main(missing: list[str]) -> None:
    outcome = Outcome(guesses=stand_ins.GUESSES)

    def tell_place(number: int, frame: FrameType | None) -> None:
        _note_place(outcome, traceback.extract_stack(frame))
        outcome.save()
        os._exit(1)

    signal.signal(signal.SIGTERM, tell_place)
    try:
        _run(Request.load(), missing, outcome)
    except BaseException as error:
        if not isinstance(error, SystemExit) or error.code:
            outcome.failure = f"{type(error).__name__}: {error}"
            _note_place(outcome, traceback.extract_tb(error.__traceback__))
        if isinstance(error, SyntaxError) and error.filename:
            outcome.file, outcome.line = str(mirror.real(error.filename)), error.lineno or 0
        if isinstance(error, ModuleNotFoundError):
            outcome.missing_module = error.name or ""
    outcome.save()
    for stream in (sys.stdout, sys.stderr):
        with contextlib.suppress(OSError, ValueError):
            stream.flush()
    os._exit(0)  # Without waiting for the script's threads.

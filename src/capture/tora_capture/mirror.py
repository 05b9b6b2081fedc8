"""A copy of the user's project, among links to all that is around it, so that a script may read and write as it likes."""

from __future__ import annotations

import os
import re
import shutil
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

from .work import MIRROR, WORK

LARGEST_COPY = 8 << 20


def real(path: Path | str) -> Path:
    """The user's own path for one in the mirror."""
    return Path("/", Path(path).relative_to(MIRROR)) if Path(path).is_relative_to(MIRROR) else Path(path)


def _project_around(folder: Path) -> Path:
    """Its repository, or else the folder above if the script names that. Never one that holds all of a user's things."""
    looks_up = re.search(rb"""['"/ ]\.\.['"/]|parent\.parent|parents\[""", (folder / "setup.py").read_bytes())
    found = [outer for outer in (folder, *folder.parents) if (outer / ".git").exists()] + [folder.parent] * bool(
        looks_up
    )
    too_wide = [Path.home(), Path(tempfile.gettempdir())]
    return next((outer for outer in found if not any(each.is_relative_to(outer) for each in too_wide)), folder)


def make(folder: Path) -> None:
    shutil.rmtree(MIRROR, ignore_errors=True)
    folder = _project_around(folder)
    for outer in reversed(folder.parents):
        mirrored = MIRROR / outer.relative_to("/")
        mirrored.mkdir()
        _link_entries(outer, mirrored, but=folder.relative_to(outer).parts[0])
    _copy(folder, MIRROR / folder.relative_to("/"))


def _link_entries(folder: Path, mirrored: Path, but: str = "") -> None:
    for name in os.listdir(folder) if os.access(folder, os.R_OK) else []:
        if name == ".git":
            _copy(folder / name, mirrored / name)
        elif name != but:
            (mirrored / name).symlink_to(folder / name)


def _copy(original: Path, copy: Path) -> None:
    is_environment = os.path.exists(original / "pyvenv.cfg") or os.path.isdir(original / "conda-meta")
    if original.is_symlink():
        target = Path(os.readlink(original))
        copy.symlink_to(MIRROR / target.relative_to("/") if target.is_absolute() else target)
    elif original.name == ".git" and original.is_file() and b"gitdir: /" in original.read_bytes():
        # Git would follow it to the real repository. That of a worktree is copied in its place.
        own = Path(os.fsdecode(original.read_bytes().removeprefix(b"gitdir: ").strip()))
        if (own / "commondir").is_file():
            _copy((own / (own / "commondir").read_text().strip()).resolve(), copy)
            for name in {"HEAD", "index"}.intersection(os.listdir(own)):
                shutil.copy(own / name, copy / name)
    elif original.name == "objects" and ".git" in original.parts and (original / "pack").is_dir():
        (copy / "info").mkdir(parents=True)
        (copy / "info/alternates").write_bytes(os.fsencode(original) + b"\n")
    elif not os.access(original, os.R_OK) or is_environment or original == WORK:
        copy.symlink_to(original)
    elif original.is_dir():
        copy.mkdir()
        for name in os.listdir(original):
            _copy(original / name, copy / name)
    elif original.is_file() and original.stat().st_size <= LARGEST_COPY:
        shutil.copy2(original, copy)
    else:
        copy.symlink_to(original)


def _own(path: Path) -> None:
    """Replaces each link on the way to `path` that leads out of the mirror by a copy."""
    if not path.is_relative_to(MIRROR):
        return
    for step in [*reversed(path.parents), path]:
        if not step.is_relative_to(MIRROR) or not step.is_symlink():
            continue
        target = Path(os.path.normpath(step.parent.resolve() / os.readlink(step)))
        if target.is_relative_to(MIRROR):
            _own(target)
        elif target.is_dir():
            step.unlink()
            step.mkdir()
            _link_entries(target, step)
        elif target.is_file():
            step.unlink()
            shutil.copy2(target, step)


def copy_before_writes() -> None:
    """From now on, this process changes nothing of the user's through a link."""
    paths_of = {"os.rename": 2, "os.link": 2, "shutil.rmtree": 1}
    paths_of.update({f"os.{name}": 1 for name in ("remove", "rmdir", "mkdir", "chmod", "chown", "utime", "truncate")})
    state = threading.local()

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            paths = arguments[:1] if arguments[2] & (os.O_WRONLY | os.O_RDWR) else ()
        else:
            paths = arguments[1:2] if event == "os.symlink" else arguments[: paths_of.get(event, 0)]
        for path in paths:
            if not isinstance(path, int) and not getattr(state, "is_busy", False):
                state.is_busy = True
                try:
                    _own(Path(os.path.abspath(os.fsdecode(path))))
                finally:
                    state.is_busy = False

    sys.addaudithook(hook)

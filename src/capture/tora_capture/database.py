"""From the commands that were noted in the mirror to a compile database for the user's own folder."""

from __future__ import annotations

import filecmp
import json
import os
import re
import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from . import mirror
from .stand_ins import MARK
from .work import COMMANDS, MIRROR, PRETENDED, SOURCE_ENDINGS, Request

HEADER_ENDINGS = (".h", ".hpp", ".hh", ".hxx", ".cuh", ".inc", ".inl")


def noted_commands() -> list[dict[str, Any]]:
    """Without those for the files of a probe, which are elsewhere or gone."""
    entries = [json.loads(line) for line in COMMANDS.read_text().splitlines()] if COMMANDS.exists() else []
    return [entry for entry in entries if Path(entry["file"]).is_relative_to(MIRROR) and os.path.exists(entry["file"])]


@dataclass
class Database:
    request: Request
    commands: list[dict[str, Any]] = field(default_factory=list)
    generated: set[Path] = field(default_factory=set)
    """The source and the headers that the script wrote or changed, by their paths in the mirror."""
    lost_folders: set[str] = field(default_factory=set)
    """The stand-ins whose include folders were left out."""
    needed: set[str] = field(default_factory=set)
    """Those that another flag is made of."""

    def fill(self) -> None:
        for folder, _, names in os.walk(MIRROR):
            for file in (Path(folder, name) for name in names if name.endswith(SOURCE_ENDINGS + HEADER_ENDINGS)):
                original = mirror.real(file)
                if not file.is_symlink() and not (original.is_file() and filecmp.cmp(file, original)):
                    self.generated.add(file)
        for entry in noted_commands():
            command = self._translated(entry)
            if command not in self.commands:
                self.commands.append(command)

    def _kept(self, path: Path) -> Path:
        return Path(self.request.generated) / path.relative_to(MIRROR)

    def rewritten_headers(self) -> list[Path]:
        """No flag makes a compiler take the copy of one that lies beside its includer."""
        headers = (mirror.real(file) for file in self.generated if file.name.endswith(HEADER_ENDINGS))
        return sorted(header for header in headers if header.exists())

    def note_origins(self, read: list[str]) -> None:
        """`tora check` sets the database aside once one of these has changed."""
        files = [Path(self.request.folder, "setup.py")]
        if self.generated:
            files += [file for file in map(mirror.real, read) if file.is_file() and file not in files]
            files.append(self._kept(min(self.generated)))
        self.commands[0]["arguments"] += [f"-DTORA_MADE_FROM_{number}={file}" for number, file in enumerate(files)]

    def keep_generated(self) -> None:
        shutil.rmtree(self.request.generated, ignore_errors=True)
        for file in self.generated:
            self._kept(file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, self._kept(file))

    def _both_folders(self, folder: Path) -> list[Path]:
        """That of the generated files comes first."""
        has_generated = any(file.is_relative_to(folder) for file in self.generated)
        return [*([self._kept(folder)] if has_generated else []), mirror.real(folder)]

    def _translated(self, entry: dict[str, Any]) -> dict[str, Any]:
        source, directory = Path(entry["file"]), Path(entry["directory"])
        file = self._kept(source) if source in self.generated else mirror.real(source)
        arguments = []
        words = iter(entry["arguments"])
        for word in words:
            if option := re.match("-I|-isystem", word):
                folder = word[option.end() :] or next(words, "")
                self.lost_folders.update(re.findall(MARK + r"(\w+)", folder))
                if MARK not in folder and str(PRETENDED) not in folder:
                    whole = Path(os.path.normpath(directory / folder))
                    arguments += [f"{option[0]}{each}" for each in self._both_folders(whole)]
            elif Path(os.path.normpath(directory / word)) == source:
                arguments.append(str(file))
            else:
                self.needed.update(re.findall(MARK + r"(\w+)", word))
                arguments.append(word.replace(str(MIRROR), ""))
        arguments += [f"-iquote{each}" for each in self._both_folders(source.parent) if each != file.parent]
        arguments.append(f"-DTORA_CAPTURED_FOR={self.request.torch}")
        return {"directory": str(mirror.real(directory)), "file": str(file), "arguments": arguments}

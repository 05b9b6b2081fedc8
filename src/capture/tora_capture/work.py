"""The folder in which the processes of a capture meet."""

from __future__ import annotations

import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path

WORK = Path(__file__).resolve().parents[1]
START = WORK / "start.py"
MIRROR = WORK / "mirror"
"""Stands for the root folder. The copy of the user's folder has its own path below it."""
PRETENDED = WORK / "pretended"
"""Where torch and CUDA seem to be installed."""
TOOLS = PRETENDED / "cuda/bin"
COMMANDS = WORK / "commands.jsonl"
OUTCOME = WORK / "outcome.json"
ASKED_FOR_CMAKE = WORK / "cmake"

SOURCE_ENDINGS = (".c", ".cc", ".cpp", ".cxx", ".c++", ".C", ".cu", ".hip", ".sycl", ".mm")


@dataclass(frozen=True)
class Request:
    folder: str
    arguments: list[str]
    has_cuda: bool
    torch: str
    seconds: int
    removed_headers: list[str]
    generated: str
    """Where to keep the source that the script writes."""

    @classmethod
    def load(cls) -> Request:
        return cls(**json.loads((WORK / "request.json").read_bytes()))

    @property
    def copy(self) -> Path:
        return MIRROR / self.folder.lstrip("/")

    @property
    def torch_minor(self) -> tuple[int, ...]:
        return tuple(int(part) for part in self.torch.split("+")[0].split(".")[:2])

    @property
    def cuda(self) -> str:
        """That of PyTorch's own wheel."""
        first = {(2, 15): "13.2", (2, 11): "13.0", (2, 8): "12.8", (2, 7): "12.6", (2, 5): "12.4", (2, 1): "12.1"}
        return next((cuda for torch, cuda in first.items() if self.torch_minor >= torch), "11.7")

    @property
    def standard(self) -> int:
        """The one that PyTorch's builder chooses."""
        return 20 if self.torch_minor >= (2, 12) else 17 if self.torch_minor >= (2, 0) else 14


@dataclass
class Outcome:
    """How the script's own process ended."""

    declared: list[str] = field(default_factory=list)
    """The sources of its extensions."""
    unset: list[str] = field(default_factory=list)
    """The environment variables that it asked for in vain."""
    guesses: dict[str, str] = field(default_factory=dict)
    """What it was told without Tora knowing, and where it first asked."""
    read: list[str] = field(default_factory=list)
    """The files of the project that it opened."""
    failure: str = ""
    file: str = ""
    line: int = 0
    missing_module: str = ""

    def save(self) -> None:
        OUTCOME.write_text(json.dumps(asdict(self)))


def record(arguments: list[str], source: str) -> None:
    """Notes a command that would compile `source` in the current folder."""
    with COMMANDS.open("a") as log:
        log.write(
            json.dumps({"directory": os.getcwd(), "file": os.path.abspath(source), "arguments": arguments}) + "\n"
        )

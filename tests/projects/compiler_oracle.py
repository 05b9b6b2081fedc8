"""Which lines of a project clang refuses, read from its messages alone."""

import re
from dataclasses import dataclass
from pathlib import Path

from conftest import CLANG, run

OPTIONS = (
    "-fsyntax-only",
    "-w",
    "-ferror-limit=0",
    "-fno-spell-checking",
    "-fno-caret-diagnostics",
    "-ftemplate-backtrace-limit=0",
    "-fdiagnostics-show-note-include-stack",
)
INCLUDE = re.compile(r"In file included from (?P<file>.+):(?P<line>\d+):")
MESSAGE = re.compile(r"(?P<file>.+?):(?P<line>\d+):\d+: (?P<level>fatal error|error|note): (?P<text>.*)")
INSTANTIATION = re.compile(
    r"(in|while|during) .*(requested here|required here|needed here)|while (substitut|check)ing "
)


@dataclass(frozen=True, order=True)
class Place:
    file: Path
    line: int

    def __str__(self):
        return f"{self.file}:{self.line}"


@dataclass
class Error:
    place: Place
    instantiations: list[Place]
    """The innermost first."""
    includes: list[Place]
    """The innermost first."""


@dataclass(frozen=True)
class Refusal:
    places: set[Place]
    stopped_early: bool
    """Whether a fatal error, such as a missing header, left the rest of the file unread."""


def parse_errors(messages, folder):
    errors, pending, includes = [], [], {}
    for text in messages.splitlines():
        match = INCLUDE.fullmatch(text) or MESSAGE.fullmatch(text)
        if not match:
            continue
        place = Place((folder / match["file"]).resolve(), int(match["line"]))
        if match.re is INCLUDE:
            pending.insert(0, place)
            continue
        # Clang does not repeat the includes that lead to a file while its messages stay there.
        if pending:
            includes[place.file], pending = pending, []
        if match["level"] != "note":
            errors.append(Error(place, [], includes.get(place.file, [])))
        elif INSTANTIATION.match(match["text"]):
            errors[-1].instantiations.append(place)
    # Nor does it repeat the notes of an instantiation for a further error in it.
    for before, error in zip(errors, errors[1:], strict=False):
        if not error.instantiations and error.place.file == before.place.file:
            error.instantiations = before.instantiations
    return errors


def read_refusal(messages, folder):
    """Each error counts for the innermost line that leads to it within `folder`."""
    places = set()
    for error in parse_errors(messages, folder):
        chain = [error.place, *error.instantiations, *error.includes]
        own = [place for place in chain if place.file.is_relative_to(folder)]
        assert own, f"no line of the project leads to the error at {error.place}"
        places.add(own[0])
    return Refusal(places, stopped_early=": fatal error: " in messages)


def compile_file(source, flags, folder):
    result = run(CLANG, *flags, *OPTIONS, source, cwd=folder, code=(0, 1))
    refusal = read_refusal(result.stderr, folder)
    assert bool(refusal.places) == bool(result.returncode), result.stderr
    return refusal

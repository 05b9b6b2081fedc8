"""`check` against the compiler, on tiny projects that are edited at random while the cache stays warm.

TORA_SEEDS chooses the seeds, as in `7` or `100-300`.
"""

import json
import os
import random
import re
import shutil
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field

from conftest import CLANG, run, seeds_from, tora
from random_edits import CONDITIONAL_EDITS, PROJECT_EDITS, RELEASE_EDITS
from random_upgrade import PADDING, new_upgrade

DEFAULT_SEEDS = "1-4"
STEPS = 15
CLANG_OPTIONS = (
    "-ferror-limit=0",
    "-fno-spell-checking",
    "-fno-caret-diagnostics",
    "-fdiagnostics-show-note-include-stack",
)
INCLUDE = re.compile(r"In file included from (?P<file>.+):(?P<line>\d+):")
MESSAGE = re.compile(r"(?P<file>.+?):(?P<line>\d+):\d+: (?P<level>fatal error|error|warning|note): (?P<text>.*)")


@dataclass
class Message:
    """An error or a warning of Clang's. A place is a path from the case's folder, and a line."""

    is_error: bool
    place: tuple[str, int]
    instantiations: list[tuple[str, int]] = field(default_factory=list)
    includes: list[tuple[str, int]] = field(default_factory=list)
    """Those that lead to the outermost instantiation, or else to the place. Both lists start with the innermost."""


def read_messages(output, root):
    messages, pending, includes = [], [], {}
    for text in output.splitlines():
        match = INCLUDE.fullmatch(text) or MESSAGE.fullmatch(text)
        if not match:
            continue
        file = (
            match["file"] if match["file"].startswith("<") else os.path.relpath(root / "project" / match["file"], root)
        )
        place = file, int(match["line"])
        if match.re is INCLUDE:
            pending.insert(0, place)
            continue
        # Clang repeats neither the includes nor the instantiations while they stay the same.
        if pending:
            includes[file], pending = pending, []
        if match["level"] != "note":
            messages.append(Message(match["level"] != "warning", place, [], includes.get(file, [])))
        elif match["text"].endswith("requested here"):
            messages[-1].instantiations.append(place)
            messages[-1].includes = includes.get(file, [])
    for before, message in zip(messages, messages[1:], strict=False):
        if message.place == before.place and not message.instantiations:
            message.instantiations, message.includes = before.instantiations, before.includes
    return messages


def refused_lines(output, root, source):
    """The innermost line of the project that leads to each error. Line 1 stands for the command's `-include`."""
    chains = [
        [each.place, *each.instantiations, *each.includes] for each in read_messages(output, root) if each.is_error
    ]
    return {next((place for place in chain if place[0].startswith("project/")), (source, 1)) for chain in chains}


class Case:
    """An upgrade in a folder, and the two judges of it."""

    def __init__(self, root):
        self.root = root
        self.texts = {}
        self.compilations = {}

    def write(self, upgrade):
        """Touches only the files that differ. One that keeps its size keeps its modification time too."""
        texts = upgrade.texts(self.root)
        for name in self.texts.keys() - texts.keys():
            (self.root / name).unlink()
        for name, text in texts.items() - self.texts.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            before = path.stat() if name in self.texts else None
            path.write_text(text)
            if before and before.st_size == path.stat().st_size:
                os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        self.upgrade, self.texts = upgrade, texts

    def compile(self, source, release, *more_flags):
        """Runs the compiler, unless neither the command nor a file that it could read has changed."""
        upgrade = self.upgrade
        options = CLANG_OPTIONS if upgrade.compiler == CLANG else ()
        flags = (*upgrade.flags(source, self.root, release), *more_flags, *options, "-fsyntax-only")
        command = (upgrade.compiler, *flags, source.removeprefix("project/"))
        folders = (source, release, "project/include", "project/overrides")
        key = (
            command,
            upgrade.search,
            release,
            frozenset(item for item in self.texts.items() if item[0].startswith(folders)),
        )
        if key not in self.compilations:
            environment = upgrade.environment(self.root, release)
            self.compilations[key] = run(*command, cwd=self.root / "project", env=environment, code=(0, 1))
        return self.compilations[key]

    def outcome(self):
        for release, failure in (("old", "fails on the old"), ("new", "breaks")):
            if any(self.compile(source, release).returncode for source in self.upgrade.commands):
                return failure
        return "compiles"

    def check(self):
        environment = self.upgrade.environment(self.root, "old") | {"TORA_CACHE_DIR": str(self.root / "cache")}
        arguments = ("project/compile_commands.json", "--from", "old", "--to", "new", "--jobs", 1)
        result = tora("check", *arguments, "--format", "json", cwd=self.root, env=environment, code=(0, 1, 3))
        assert result.stdout, f"there is no report: {result.stderr}"
        return json.loads(result.stdout)

    def assert_agreement(self):
        found = self.check()
        verdict, outcome = found["releases"][0]["verdict"], self.outcome()
        allowed = {"compiles": ("holds", "at-risk"), "breaks": ("breaks",), "fails on the old": ("breaks", "unknown")}
        assert verdict in allowed[outcome], f"the project {outcome}, but the verdict is {verdict}: {found['unchecked']}"
        if outcome == "breaks" and self.upgrade.compiler == CLANG:
            self.assert_same_lines([finding for finding in found["findings"] if finding["verdict"] == "breaks"])

    def assert_same_lines(self, findings):
        uses = {(finding["rule"], (use["file"], use["line"])) for finding in findings for use in finding["uses"]}
        expected, partly_read = set(), set()
        for source in self.upgrade.commands:
            output = self.compile(source, "new").stderr
            if ("standard-refused", (source, 1)) in uses:
                assert "error: C++20" in output or "fatal error" in output, (
                    f"no header refuses the standard of {source}"
                )
                expected.add((source, 1))
                output = self.compile(source, "new", "-std=c++20").stderr
            expected |= refused_lines(output, self.root, source)
            # The compiler stops at a missing header, and Tora goes on.
            if "fatal error" in output:
                partly_read |= {source, *(name for name in self.texts if name.endswith(".h"))}
        reported = {place for _, place in uses}
        missed, invented = expected - reported, {place for place in reported - expected if place[0] not in partly_read}
        assert not missed | invented, f"only the compiler has {sorted(missed)}, and only Tora has {sorted(invented)}"

    def listing(self):
        """The files, without the headers that both releases have alike, and what the compiler says."""
        parts = [f"libtorch is found through {self.upgrade.search}"]
        for name, text in sorted(self.texts.items()):
            if name.startswith("old/") and f"new/{name[4:]}" not in self.texts:
                parts.append(f"--- new/{name[4:]} is gone")
            elif name.startswith("project/") or text != self.texts.get(f"old/{name[4:]}"):
                parts.append(f"--- {name}\n{text.replace(PADDING, '/* padding */')}")
        for release in ("old", "new"):
            parts += [
                f"--- {name} on {release}\n{self.compile(name, release).stderr}" for name in self.upgrade.commands
            ]
        return "\n".join(parts)


def edited(rng, upgrade, edits):
    """The name of an edit that changes something, and its result."""
    while True:
        (edit,) = rng.choices(list(edits), list(edits.values()))
        result = deepcopy(upgrade)
        edit(rng, result)
        if result != upgrade:
            return edit.__name__, result


def steps(rng, case):
    """Writes each state of an upgrade in turn, and yields the name of the edit that led to it."""
    case.write(new_upgrade(rng))
    assert case.outcome() == "compiles", case.listing()
    # Edits that break nothing yet give the later ones more to work on.
    for edits in [PROJECT_EDITS] * rng.randint(0, 8) + [CONDITIONAL_EDITS] * 3:
        before = case.upgrade
        case.write(edited(rng, before, edits)[1])
        if case.outcome() != "compiles":
            case.write(before)
    yield "start"
    compiling = usable = case.upgrade
    for _ in range(STEPS):
        if case.outcome() == "breaks" and rng.random() < 0.25:
            name, upgrade = "undo", compiling
        else:
            name, upgrade = edited(rng, usable, rng.choice([RELEASE_EDITS, PROJECT_EDITS]))
        case.write(upgrade)
        yield name
        # An edit that fails on the old release is dropped, since little can be required of any step after it.
        usable = usable if case.outcome() == "fails on the old" else upgrade
        compiling = upgrade if case.outcome() == "compiles" else compiling


def test_check_says_breaks_exactly_where_the_compiler_fails(own_folder):
    seeds = seeds_from(DEFAULT_SEEDS)
    seen, disagreements = Counter(), []
    for seed in seeds:
        case, history = Case(own_folder / f"seed-{seed}"), []
        for step, name in enumerate(steps(random.Random(seed), case)):
            history.append(name)
            try:
                case.assert_agreement()
            except AssertionError as error:
                disagreements.append(f"seed {seed}, step {step}: {str(error).splitlines()[0]}")
                print(
                    f"=== seed {seed}, step {step}, in {case.root}", ", ".join(history), error, case.listing(), sep="\n"
                )
                break
            seen[case.outcome()] += 1
        else:
            seen["seeds with a precompiled header"] += any(case.root.glob("cache/**/*.pch"))
            shutil.rmtree(case.root)
    print(dict(seen))
    assert not disagreements, "\n".join(disagreements)
    # A few seeds, as when a failure is repeated, may all go one way.
    if len(seeds) >= 4:
        assert min(seen["breaks"], seen["compiles"]) >= len(seeds) * STEPS / 5, seen
        assert seen["seeds with a precompiled header"] >= len(seeds) / 2, seen

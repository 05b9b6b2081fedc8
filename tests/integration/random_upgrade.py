"""A tiny libtorch in two releases, and a project that uses it, made from a seed.

A file is a list of pieces of text. Each declaration is one piece, so an edit needs no parser.
"""

import json
import re
import shlex
from dataclasses import dataclass, field
from itertools import count

from conftest import CLANG


@dataclass(frozen=True)
class Feature:
    """Something that libtorch declares. In each text, `$` stands for a number that makes the names unique."""

    declaration: str
    uses: list[str]
    """Statements."""
    changes: list[tuple[str, str]]
    """A part of the declaration, and what a release may put in its place."""


FEATURES = [
    Feature(
        "namespace at { int sum$(int a, int b = 1); }",
        ["at::sum$(1);", "int n = at::sum$(1, 2);", "int (*f)(int, int) = &at::sum$;", "using at::sum$;\nsum$(2);"],
        [(" = 1", ""), (" = 1", " = 2"), ("int a", "const char* a"), ("int a", "long a"), ("int sum", "void sum")]
        + [("; }", "; int sum$(int a); }"), ("; }", " = delete; }"), ("int sum", "[[deprecated]] int sum")]
        + [("int sum", "[[nodiscard]] int sum"), ("namespace at", "namespace c10")],
    ),
    Feature(
        "namespace at { class Tensor$ { public: Tensor$(int n = 0); int dim() const; int size; }; }",
        ["at::Tensor$ t;\nt.dim();", "const at::Tensor$ t = 1;\nint n = t.dim();", "at::Tensor$ t(2);\nt.size = 1;"],
        [("public", "protected"), ("int size", "private: int size"), ("int size", "const int size"), (" const;", ";")]
        + [("dim", "rank"), (" = 0", ""), ("public:", "public: explicit"), ("int dim", "[[deprecated]] int dim")],
    ),
    Feature(
        "namespace c10 { struct Hooks$ { virtual ~Hooks$(); virtual int run(int); }; }",
        ["struct Mine : c10::Hooks$ {\nint run(int) override { return 1; }\n};\nMine mine;", "c10::Hooks$ hooks;"],
        [("};", "virtual void stop() = 0; };"), ("(int)", "(long)"), ("virtual int", "int"), (" { v", " final { v")],
    ),
    Feature(
        "namespace c10 { using Index$ = long; }",
        ["c10::Index$ i = 0;", "long n = 0;\nc10::Index$* p = &n;"],
        [("long", "int"), ("long", "void"), (" =", " [[deprecated]] =")],
    ),
    Feature(
        "namespace c10 { enum Kind$ { Dense$, Sparse$ }; }",
        ["int n = c10::Sparse$;", 'static_assert(int(c10::Kind$::Sparse$) == 1, "");'],
        [("enum", "enum class"), ("Dense$, ", ""), (", Sparse$", "")],
    ),
    Feature(
        "namespace at { template <class T> T twice$(T x) { return x + x; } }",
        ["at::twice$(1);", "at::twice$<double>(1);"],
        [("x + x", "x.twice()"), ("return", 'static_assert(sizeof(T) > 4, ""); return'), ("T x", "T* x")],
    ),
    Feature(
        "namespace c10 { template <class T> struct Box$ { T item; T get() { return item; } }; }",
        ["c10::Box$<int> box{};", "c10::Box$<char> box{};\nbox.get();"],
        [("return item", "return *item"), ("T item", "typename T::type item"), ("class T", "class T, class U")],
    ),
    Feature(
        "namespace at { inline int one$() { return 1; } }",
        ["at::one$();"],
        [("return 1", "return undeclared"), ("return 1", 'return "1"'), ("return 1", "return 2")],
    ),
    Feature(
        "#define TORCH_CHECK$(x) (void)(x)",
        ["TORCH_CHECK$(1);", "#ifndef TORCH_CHECK$\n#error no check\n#endif"],
        [("(x) ", "(x, y) "), ("(void)", "::c10::fail"), ("(x) (void)(x)", "(...) (void)0")],
    ),
    Feature(
        "namespace c10 { constexpr int level$ = LEVEL; }",
        ['static_assert(c10::level$ == LEVEL, "");', 'static_assert(c10::level$ < 3, "");'],
        [("LEVEL", "1"), ("LEVEL", "LEVEL + 1"), ("constexpr int", "inline int")],
    ),
]

# Each header, and those that it includes.
HEADERS = {
    "c10/Macros.h": ["torch/headeronly/version.h"],
    "c10/Scalar.h": ["c10/Macros.h"],
    "c10/Stream.h": ["c10/Macros.h"],
    "ATen/Tensor.h": ["c10/Scalar.h"],
    "ATen/Functions.h": ["ATen/Tensor.h"],
    "ATen/ATen.h": ["ATen/Functions.h"],
    "ATen/Parallel.h": ["c10/Macros.h"],
    "torch/library.h": ["c10/Scalar.h"],
    "torch/types.h": ["ATen/ATen.h"],
    "torch/all.h": ["torch/types.h", "ATen/Parallel.h"],
    "torch/extension.h": ["torch/library.h", "torch/all.h"],
}
API_FOLDER = "include/torch/csrc/api/include"
OPERATOR = (
    'namespace at::_ops { struct f { static constexpr const char* schema_str = "f() -> ()"; static void call(); }; }'
)
FIXED_PIECES = {
    "c10/Macros.h": ["#ifndef LEVEL\n#define LEVEL 1\n#endif", "#define USES(part) USE_##part"],
    "ATen/Functions.h": [OPERATOR],
}
PADDING = "/*" + "padding " * 17000 + "*/"
"""Makes a header large enough to be precompiled on top of others."""
CODE = "// The code."
"""Divides the directives at the start of a source from the rest."""


def path_of(header, release):
    folder = API_FOLDER if header in ("torch/types.h", "torch/all.h") else "include"
    return f"{release}/{folder}/{header}"


def tag_of(header):
    """A type that only this header declares."""
    return "Has_" + re.sub(r"\W", "_", header)


def include(header):
    return f"#include <{header}>"


def reached_from(headers):
    """These headers, and all that they include in the old release."""
    return sorted(
        {each for header in headers if header in HEADERS for each in [header, *reached_from(HEADERS[header])]}
    )


@dataclass
class Command:
    standard: list[str]
    flags: list[list[str]] = field(default_factory=list)
    has_response_file: bool = False


@dataclass
class Upgrade:
    files: dict[str, list[str]]
    """By path, under `old`, `new` and `project`."""
    features: dict[int, tuple[str, Feature]]
    """By number, each with its header."""
    commands: dict[str, Command]
    """By the path of the source."""
    compiler: str
    search: str
    """The flag or the variable through which the build finds libtorch."""

    def environment(self, root, release):
        return (
            {}
            if self.search.startswith("-")
            else {self.search: f"{root / release}/include:{root / release / API_FOLDER}"}
        )

    def flags(self, source, root, release):
        command = self.commands[source]
        words = [*command.standard, "-Ioverrides", "-Iinclude", *(word for flag in command.flags for word in flag)]
        if self.search.startswith("-"):
            words += [self.search, f"{root / release}/include", self.search, f"{root / release / API_FOLDER}"]
        return words

    def texts(self, root):
        """Every file as it is on disk, with the compile database and its response files."""
        texts = {path: "".join(piece + "\n" for piece in pieces) for path, pieces in self.files.items()}
        database = []
        for source, command in self.commands.items():
            name, flags = source.removeprefix("project/"), self.flags(source, root, "old")
            if command.has_response_file:
                texts[f"{source}.rsp"], flags = shlex.join(flags) + "\n", [f"@{name}.rsp"]
            line = shlex.join([self.compiler, *flags, "-c", name])
            database.append(json.dumps({"directory": str(root / "project"), "file": name, "command": line}))
        return texts | {"project/compile_commands.json": "[" + ",\n".join(database) + "]\n"}

    def includes_of(self, path):
        """The headers of libtorch that a file of the project names, itself or through the project's headers."""
        found = []
        for name in re.findall(r'^#include [<"](.+)[>"]', "\n".join(self.files.get(path, [])), re.MULTILINE):
            found += [name] if name in HEADERS else self.includes_of(f"project/include/{name}")
        return found

    def features_in(self, path):
        """The numbers of those that a file of the project may use."""
        headers = reached_from(self.includes_of(path))
        return [number for number, (header, _) in self.features.items() if header in headers]


def new_use(rng, upgrade, path):
    """A function that uses libtorch: a plain one, a template, or one that a macro writes."""
    number = rng.choice(upgrade.features_in(path))
    use = rng.choice(upgrade.features[number][1].uses).replace("$", str(number))
    name = f"mine_{rng.randrange(10**9):09}"
    forms = [f"void {name}() {{\n{use}\n}}"] * 2
    forms.append(f"template <class T> void {name}() {{\n{use}\n}}\nvoid call_{name}() {{ {name}<int>(); }}")
    if "#" not in use:
        body = use.replace("\n", " ")
        forms.append(f"#define {name.upper()} {body}\nvoid {name}() {{\n{name.upper()}\n}}")
    return rng.choice(forms)


def new_release(rng):
    """The pieces of each header, and the features among them."""
    headers, features, numbers = {}, {}, count(10)
    for header, included in HEADERS.items():
        pieces = [*map(include, included), f"struct {tag_of(header)} {{}};"]
        pieces += FIXED_PIECES.get(header, [])
        for feature in rng.sample(FEATURES, 2):
            number = next(numbers)
            features[number] = header, feature
            pieces.append(feature.declaration.replace("$", str(number)))
        pieces += [PADDING] if rng.random() < 0.4 else []
        guard = tag_of(header).upper()
        headers[header] = rng.choice(
            [["#pragma once", *pieces, ""], [f"#ifndef {guard}\n#define {guard}", *pieces, "#endif"]]
        )
    return headers, features


def new_upgrade(rng):
    """The releases differ only in their version. The sources start with much the same headers."""
    headers, features = new_release(rng)
    files = {}
    for release, minor in (("old", 10), ("new", 11)):
        files |= {path_of(header, release): list(pieces) for header, pieces in headers.items()}
        files[path_of("torch/headeronly/version.h", release)] = [
            f"#define TORCH_VERSION_{part} {number}" for part, number in (("MAJOR", 2), ("MINOR", minor), ("PATCH", 0))
        ]
    upgrade = Upgrade(files, features, {}, rng.choice([CLANG, CLANG, "g++"]), rng.choice(["-I", "-isystem", "CPATH"]))
    standard = rng.choice(["-std=c++17", "-std=c++20"])
    common = rng.sample(list(HEADERS), 3)
    for name in "abcd"[: rng.randint(2, 4)]:
        source = f"project/src/{name}.cpp"
        own = common[: rng.randint(1, 3)] + rng.sample(list(HEADERS), rng.randint(0, 1))
        files[source] = [*map(include, own), CODE]
        files[source] += [new_use(rng, upgrade, source) for _ in range(rng.randint(2, 4))]
        upgrade.commands[source] = Command([standard])
    return upgrade

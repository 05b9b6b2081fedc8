"""The verdict for `schema`, against the dispatcher's own isBackwardCompatibleWith."""

import itertools
import re
from pathlib import Path

from conftest import TORA, report, run

TYPES = [
    "Tensor",
    "Tensor?",
    "Tensor(a)",
    "Tensor(a!)",
    "Tensor(b!)",
    "Tensor(a!)?",
    "Tensor[]",
    "Tensor(a!)[]",
    "Tensor?[]",
    "Tensor[]?",
    "Scalar",
    "Scalar?",
    "Scalar[]",
    "int",
    "int?",
    "SymInt",
    "SymInt?",
    "int[]",
    "int[]?",
    "int?[]",
    "int[][]",
    "int[1]",
    "int[2]",
    "int[1]?",
    "SymInt[]",
    "SymInt[1]",
    "SymInt[]?",
    "float",
    "float?",
    "float[]",
    "bool",
    "bool?",
    "bool[2]",
    "SymBool",
    "SymBool?",
    "str",
    "str?",
    "str[]",
    "ScalarType",
    "ScalarType?",
    "Layout",
    "MemoryFormat",
    "QScheme",
    "Device",
    "Device?",
    "DeviceIndex",
    "Generator?",
    "Storage",
    "Stream",
    "Dimname",
    "Dimname[]",
]
DEFAULTS = [
    (kind, value)
    for kinds, values in {
        "int int? SymInt": "0 1 Mean",
        "float float? Scalar Scalar?": "1 1.0 0.5",
        "int[1] SymInt[1]": "0 [0] []",
        "int[1]? SymInt[1]?": "0",
        "int[2]": "1 [1,1]",
        "int? float? Scalar? int[1]? bool?": "None",
        "bool bool? Scalar": "True",
        "str str?": "'a' \"a\"",
        "float[]": "[1] [1.0]",
        "bool[2]": "[True,False] [True,True]",
    }.items()
    for kind in kinds.split()
    for value in values.split()
]
LISTS = ["", "int a", "int b", "int a=0", "*, int a", "*, int a=0", "int a, int b", "int b, int a", "int a, int b=0"]
LISTS += ["int a, *, int b=0", "int b=0, int a=0", "int a, *, Tensor(a!) out", "int a, int b=0, *, Tensor(a!) out"]
LISTS += ["int a, *, int b, Tensor(a!) out", "int a, *, Tensor(a!) out, Tensor(b!) more", "int a, Tensor(a!) out"]
RESULTS = ["()", "Tensor", "Tensor a", "Tensor b", "(Tensor, Tensor)", "(Tensor a, Tensor b)", "(Tensor b, Tensor a)"]

# To the dispatcher each of these is an int or a str. docs/rules.md says why Tora tells them apart.
IN_DISGUISE = r"\b(ScalarType|Layout|MemoryFormat|QScheme|DeviceIndex|Dimname)\b"


def pairs():
    for forms in (
        [f"({kind} a) -> ()" for kind in TYPES],
        [f"() -> {kind}" for kind in TYPES if not re.search(r"\d", kind)],
        [f"({kind} a={value}) -> ()" for kind, value in DEFAULTS],
        [f"({arguments}) -> ()" for arguments in LISTS],
        [f"() -> {results}" for results in RESULTS],
    ):
        yield from itertools.product(forms, repeat=2)


def is_stricter_on_purpose(old, new):
    appends_out = new.count("!") > old.count("!") and "*" in new
    return appends_out or re.search(IN_DISGUISE, old + new)


def test_tora_agrees_with_the_dispatcher():
    cases = list(pairs())
    for side, name in enumerate(["old.yaml", "new.yaml"]):
        Path(name).write_text("".join(f"- func: f{i}{case[side]}\n" for i, case in enumerate(cases)))
    changes = report("diff", "old.yaml", "new.yaml", "--fail-on", "never")["changes"]
    assert not [c for c in changes if c["findings"][0]["rule"] == "schema-invalid"]
    ours = {change["name"]: change["verdicts"]["schema"] for change in changes}
    theirs = run(TORA.parent / "schema-oracle", input="".join(f"f{old}\nf{new}\n" for old, new in cases)).stdout.split()
    assert len(theirs) == len(cases) > 6000 and theirs.count("compatible") > 400

    disputed = [(verdict, *cases[i]) for i, verdict in enumerate(theirs) if verdict != ours.get(f"f{i}", "compatible")]
    wrong = [case for case in disputed if case[0] == "breaking" or not is_stricter_on_purpose(*case[1:])]
    assert not wrong, "\n".join(map(str, wrong))

"""Writes a call of each wrapper from its schema alone, as a user who knows ATen would."""

import re
from collections import defaultdict
from typing import NamedTuple

TYPES = {name: name for name in ("Tensor", "bool", "ScalarType", "Layout", "MemoryFormat", "Device")}
TYPES |= {"int": "int64_t", "SymInt": "int64_t", "DeviceIndex": "int64_t", "float": "double", "str": "std::string"}
OPTIONS = ["dtype", "layout", "device", "pin_memory"]


class Argument(NamedTuple):
    position: int
    name: str
    type: str | None  # None where only None can be passed.
    has_default: bool
    is_out: bool


def cpp_type(text):
    if text.endswith("?"):
        return (inner := cpp_type(text[:-1])) and f"std::optional<{inner}>"
    if match := re.fullmatch(r"(.*)\[(\d*)\]", text):
        inner = cpp_type(match[1])
        return inner and (f"std::array<bool, {match[2]}>" if inner == "bool" else f"std::vector<{inner}>")
    return TYPES.get(text)


def arguments_of(schema):
    plain = re.sub(r"(?<![\w.])Tensor\([^)]*?(!?)\)", r"Tensor\1", schema)
    words = re.split(r", (?![^\[]*\])", plain[plain.index("(") + 1 : plain.rindex(") ->")])
    found, is_keyword = [], False
    for word in filter(None, words):
        if word == "*":
            is_keyword = True
            continue
        kind, rest = word.split(" ", 1)
        kind, writes = kind.replace("!", ""), "!" in kind
        found.append(Argument(len(found), rest.split("=")[0], cpp_type(kind), "=" in rest, is_keyword and writes))
    return found


def required_of(arguments):
    return arguments[: max((i + 1 for i, each in enumerate(arguments) if not each.has_default), default=0)]


def forms_of(name, arguments):
    """Each function with its arguments. The first takes those of the schema, in their order."""
    base = name.split(".")[0]
    if not any(each.is_out for each in arguments):
        return [(base, arguments)]
    return [(base + "_outf", arguments), (base + "_out", sorted(arguments, key=lambda each: not each.is_out))]


def value_of(argument):
    return f"From<{argument.type}>::plain(a[{argument.position}])" if argument.type else "std::nullopt"


def with_options(arguments):
    names = [each.name for each in arguments]
    start = next((i for i in range(len(names)) if names[i : i + 4] == OPTIONS), None)
    if start is None or not all(each.type.startswith("std::optional") for each in arguments[start : start + 4]):
        return None
    values = [value_of(each) for each in arguments]
    options = "stable_ops::TensorOptions().dtype({}).layout({}).device({}).pinned_memory({})"
    return [*values[:start], options.format(*values[start : start + 4]), *values[start + 4 :]]


def row(name, schema, function, passed, values):
    given = "".join("d" if each not in passed else "v" if each.type else "n" for each in arguments_of(schema))
    call = f"stable_ops::{function}({', '.join(values)})"
    body = f"{call}; return std::vector<Plain>();" if schema.endswith("-> ()") else f"return results({call});"
    return f'{{"{name}", "{given}", [](const std::vector<Plain>& a) {{ {body} }}}},'


def source_for(schemas):
    forms = {name: forms_of(name, arguments_of(schema)) for name, schema in schemas.items()}
    overloads = defaultdict(list)
    for function, arguments in (form for each in forms.values() for form in each):
        overloads[function].append(arguments)

    def is_ambiguous(function, passed):
        types = [each.type for each in passed]
        takes_them = [
            other
            for other in overloads[function]
            if [each.type for each in other[: len(types)]] == types and len(required_of(other)) <= len(types)
        ]
        return len(takes_them) > 1

    rows, unchecked = [], []
    for name, schema in schemas.items():
        for function, arguments in forms[name]:
            rows.append(row(name, schema, function, arguments, map(value_of, arguments)))
            if (fewer := required_of(arguments)) != arguments:
                # Either of two overloads may take such a call, but it must compile.
                into = unchecked if is_ambiguous(function, fewer) else rows
                into.append(row(name, schema, function, fewer, map(value_of, fewer)))
            if len(forms[name]) == 1 and (values := with_options(arguments)):
                rows.append(row(name, schema, function, arguments, values))
    return '#include "conversions.hpp"\nconst Call calls[] = {\n' + "\n".join([*rows, "{},", *unchecked]) + "};\n"

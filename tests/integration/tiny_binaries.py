"""Releases that have a few symbols and one header, and the tools that build for each platform."""

from pathlib import Path

from conftest import CLANG, report, run


def llvm_tool(name):
    return CLANG.replace("clang++", name)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)
    return path


def write_headers(folder, operators=("relu",)):
    structs = "".join(
        f'struct {name.replace(".", "_")} {{ static constexpr const char* schema_str = "{name}() -> ()"; '
        "static void call(); };\n"
        for name in operators
    )
    write(f"{folder}/include/ATen/Functions.h", f"#pragma once\nnamespace at::_ops {{\n{structs}}}\n")
    write(f"{folder}/include/ATen/ATen.h", "#include <ATen/Functions.h>\n")
    write(f"{folder}/include/ATen/CPUFunctions.h", "")
    write(f"{folder}/include/torch/csrc/stable/c/shim.h", "int torch_stable(), torch_call_dispatcher();\n")


def is_data(symbol):
    return "datum" in symbol


def definitions(symbols):
    return "".join(f"int {name} = 1;\n" if is_data(name) else f"int {name}(void) {{ return 1; }}\n" for name in symbols)


def uses(symbols, function="use", weak=()):
    """C, in which a symbol has its mangled name."""
    declared = "".join(
        f"{'__attribute__((weak)) ' if name in weak else ''}extern int {name}{'' if is_data(name) else '(void)'};\n"
        for name in symbols
    )
    terms = "".join(f" + {name}" if is_data(name) else f" + {name}()" for name in symbols)
    return f"{declared}int {function}(void) {{ return 0{terms}; }}\n"


def strings(*texts):
    return "".join(f'const char* text{number} = "{text}";\n' for number, text in enumerate(texts))


def shared(path, text, *needs, flags=()):
    """An ELF library that needs the libraries at those paths."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    name = f"-Wl,-soname,{Path(path).name},--no-as-needed"
    run("gcc", "-shared", "-fPIC", name, *flags, "-o", path, "-xc", "-", "-xnone", *needs, input=text)
    return path


def verdict_of(found):
    return found["releases"][0]["verdict"]


def checked(*inputs, old="old", **options):
    old_release = ["--from", old] if old else []
    return report("check", *inputs, *old_release, "--to", "new", code=(0, 1, 3), **options)


def summary(*inputs, **options):
    """The verdict, and each rule that is no note."""
    found = checked(*inputs, **options)
    return " ".join([verdict_of(found), *sorted({f["rule"] for f in found["findings"] if f["severity"] != "note"})])

"""`check` against real linkers and the loader, on small libraries that are built at random, in each container.

TORA_SEEDS chooses the seeds, as in `7` or `100-300`.
"""

import os
import random
import re
import shutil
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from conftest import CLANG, run, seeds_from
from tiny_binaries import checked, definitions, is_data, llvm_tool, shared, uses, verdict_of, write, write_headers

# Each library needs the one before it, but for the last two, which need torch_cpu.
HOMES = {
    "c10": ["_ZN3c101fEv", "_ZN3c105datumE", "_ZNK3c105Error4whatEv"],
    "torch_cpu": ["_ZN2at1fEv", "_ZN2at5datumE", "_ZN5torch3jit1fEv", "aoti_torch_f", "torch_stable", "sgemm_"],
    "torch_xpu": ["_ZN2at3xpu1fEv"],
    "torch_python": ["_Z16THPVariable_Wrapv", "THPVariable_datum", "_Z10initModulev"],
}
NEEDS = {"c10": [], "torch_cpu": ["c10"], "torch_xpu": ["torch_cpu"], "torch_python": ["torch_cpu"]}
OWN = ["torch_from_blob", "_ZN5torch4mine1fEv"]
"""The user's other library has these."""


def edited(chance):
    homes = {name: list(symbols) for name, symbols in HOMES.items()}
    for _ in range(chance.randrange(1, 5)):
        source = chance.choice([name for name in homes if homes[name]])
        symbol = homes[source].pop(chance.randrange(len(homes[source])))
        if chance.random() < 0.4:
            homes[chance.choice(list(homes))].append(symbol)
    if chance.random() < 0.2:
        del homes["torch_xpu"]
    return homes


def chosen(chance, with_data=True):
    return [
        name
        for symbols in HOMES.values()
        for name in symbols
        if chance.random() < 0.3 and (with_data or not is_data(name))
    ]


def libraries_of(release):
    return sorted(str(path) for path in Path(release, "lib").iterdir())


def assert_agrees(found, fails, missing, context):
    """`missing` are the symbols that the oracle names, or None if it stopped at a library."""
    reported = {finding["symbol"] for finding in found["findings"] if "symbol" in finding}
    lacks_library = any(finding["rule"] == "library-missing" for finding in found["findings"])
    unchecked = " ".join(item["reason"] for item in found["unchecked"])
    # Another library may give a name that is not libtorch's own, so Tora may say that it does not know.
    doubted = {name for name in ("sgemm_", "_Z10initModulev") if re.sub(r"^_Z\d+|v$", "", name) in unchecked}
    assert bool(unchecked) == bool(doubted), context
    if missing is None:
        assert lacks_library, context
    else:
        assert reported | doubted == missing or (lacks_library and reported | doubted < missing), context
    assert verdict_of(found) in (
        ("breaks", "unknown") if fails and doubted else ("breaks",) if fails else ("holds",)
    ), context


def loader_on(file):
    environment = {"LD_LIBRARY_PATH": "new/lib:mine", "LD_BIND_NOW": "1"}
    command = [f"./{file}"] if "program" in file else [sys.executable, "-Sc", f"import ctypes; ctypes.CDLL('./{file}')"]
    fails = run(*command, env=environment, code=(0, 1, 127)).returncode != 0
    traced = run("ldd", "-r", f"./{file}", env=environment)
    text = traced.stdout + traced.stderr
    return fails, None if "not found" in text else set(re.findall(r"undefined symbol: (\S+)", text))


def linker_on(file, compiler):
    flags = ["-flto", "-fuse-ld=" + shutil.which(llvm_tool("ld.lld"))] if compiler == CLANG else ["-flto"]
    whole = ["-Wl,--whole-archive", file, "-Wl,--no-whole-archive"]
    link = [compiler, "-shared", *flags, "-Wl,--no-undefined,--no-demangle", *whole, "mine/libmine.so", "-o", "linked"]
    result = run(*link, *libraries_of("new"), code=(0, 1))
    return result.returncode != 0, set(re.findall(r"undefined (?:reference to `|symbol: )(\w+)", result.stderr))


def without_sections(source, target):
    image = bytearray(Path(source).read_bytes())
    image[0x28:0x30], image[0x3C:0x40] = bytes(8), bytes(4)
    Path(target).write_bytes(image)


def packed(file, chance):
    """In a folder, a wheel and a tar, under any name, and beside a copy of the old release."""
    name = chance.choice(["_C.so", "données/模块.bin", "run"])
    members = {name: file, "pkg.libs/libmine.so": "mine/libmine.so"}
    members |= {f"pkg.libs/{Path(path).name}": path for path in libraries_of("old")}
    shutil.rmtree("folder", ignore_errors=True)
    with zipfile.ZipFile("ops.whl", "w", zipfile.ZIP_DEFLATED) as wheel, tarfile.open("ops.tar.gz", "w:gz") as tar:
        for member, path in members.items():
            wheel.write(path, member)
            tar.add(path, member)
        wheel.extractall("folder")
    return chance.choice(["folder", "ops.whl", "ops.tar.gz"])


@pytest.mark.parametrize("seed", seeds_from("1-3"))
def test_elf_files_break_where_the_loader_or_the_linker_fails(seed):
    chance = random.Random(seed)
    for release, homes in (("old", HOMES), ("new", edited(chance))):
        write_headers(release)
        for name, symbols in homes.items():
            shared(
                f"{release}/lib/lib{name}.so", definitions(symbols), *(f"{release}/lib/lib{n}.so" for n in NEEDS[name])
            )
    shared("mine/libmine.so", definitions(OWN))

    def source(function="use", may_be_weak=True):
        symbols = chosen(chance) + chance.sample(OWN, chance.randrange(3))
        weak = [name for name in symbols if may_be_weak and not is_data(name) and chance.random() < 0.2]
        return uses(symbols, function, weak)

    def linked(name, *flags):
        text = source(may_be_weak=False) + "int main(void) { return 0; }\n"
        libraries = ["-Wl,--as-needed,-rpath-link,old/lib", *libraries_of("old"), "mine/libmine.so"]
        run("gcc", write("use.c", text), *flags, *libraries, "-o", name)
        return name

    def compiled(name, compiler, *flags):
        run(compiler, "-xc", "-fPIC", "-O1", *flags, "-c", write("use.c", source(name.replace(".", "_"))), "-o", name)
        return name

    without_sections(linked("sections.so", "-shared", "-fPIC", "-Wl,--hash-style=sysv"), "bare.so")
    run(
        llvm_tool("llvm-ar"),
        "rc",
        "plain.a",
        compiled("a.o", "gcc"),
        compiled("long_name_of_a_member.o", "gcc", "-flto"),
    )
    run("ar", "rcT", "thin.a", compiled("b.o", "gcc"), compiled("c.o", "gcc"))
    oracles = {
        linked("library.so", "-shared", "-fPIC"): loader_on,
        linked(
            "hidden.so",
            "-shared",
            "-fPIC",
            "-Wl,--version-script," + write("none.map", "{local: *;};"),
            "-Wl,-u,use,--no-gc-sections",
        ): loader_on,
        "bare.so": loader_on,
        linked("program", "-fPIE", "-pie"): loader_on,
        linked("fixed-program", "-fno-PIC", "-no-pie"): loader_on,
        compiled("plain.o", "gcc"): lambda file: linker_on(file, "gcc"),
        compiled("slim.o", "gcc", "-flto"): lambda file: linker_on(file, "gcc"),
        compiled("bitcode.o", CLANG, "-flto=thin"): lambda file: linker_on(file, CLANG),
        "plain.a": lambda file: linker_on(file, "gcc"),
        "thin.a": lambda file: linker_on(file, "gcc"),
    }
    for file, oracle in oracles.items():
        answer = oracle(file)
        assert_agrees(checked(file, "mine/libmine.so"), *answer, file)
        if file != "thin.a":
            container = packed(file, chance)
            assert_agrees(checked(container, env={"LC_ALL": "C"}), *answer, f"{file} in {container}")


def compile_for(target, text, name):
    run(CLANG, f"--target={target}", "-xc", "-c", write("part.c", text), "-o", name)
    return name


def link_dll(path, objects, machine, exports=(), **options):
    flags = [
        "/dll",
        "/noentry",
        "/nodefaultlib",
        "/errorlimit:0",
        "/demangle:no",
        f"/machine:{machine}",
        f"/out:{path}",
    ]
    os.makedirs(Path(path).parent, exist_ok=True)
    return run(llvm_tool("lld-link"), *flags, *(f"/export:{name}" for name in exports), *objects, **options)


def link_dylib(path, objects, machine, **options):
    flags = ["-dylib", "-arch", machine, "-platform_version", "macos", "13", "13", "--error-limit=0", "-o", path]
    os.makedirs(Path(path).parent, exist_ok=True)
    return run(llvm_tool("ld64.lld"), *flags, "-install_name", f"@rpath/{Path(path).name}", *objects, **options)


def bound_elsewhere(symbols, new):
    """A DLL or a dylib names the library of each import, so one that moved is lost to it."""
    return {name for name in symbols for home in HOMES if name in HOMES[home] and name not in new.get(home, [])}


@pytest.mark.parametrize("seed", seeds_from("1-2"))
@pytest.mark.parametrize("target, machine", [("x86_64-windows-msvc", "x64"), ("aarch64-windows-msvc", "arm64")])
def test_windows_files_break_where_the_linker_fails(seed, target, machine):
    chance = random.Random(f"{seed}{machine}")
    new = {"torch_xpu": [], **edited(chance)}
    for release, homes in (("old", HOMES), ("new", new)):
        write_headers(release)
        for name, symbols in homes.items():
            code = compile_for(target, definitions([*symbols, f"in_{name}"]), "part.obj")
            link_dll(f"{release}/lib/{name}.dll", [code], machine, [*symbols, f"in_{name}"])

    def import_libraries(release):
        return [path for path in libraries_of(release) if path.endswith(".lib")]

    # Past 65,279 sections an object has the format of /bigobj.
    many_sections = (
        "".join(f'__asm__(".section .rdata${number},\\"dr\\"");' for number in range(65300)) + '__asm__(".text");\n'
    )
    symbols = chosen(chance, with_data=False)
    compile_for(target, uses(symbols), "plain.obj")
    compile_for(target, many_sections + uses(chosen(chance, with_data=False), "big"), "big.obj")
    assert Path("big.obj").read_bytes().startswith(b"\0\0\xff\xff")
    run(llvm_tool("llvm-lib"), "/out:both.lib", "plain.obj", "big.obj")
    for file in ("plain.obj", "big.obj", "both.lib"):
        result = link_dll(
            "out/linked.dll",
            [f"/wholearchive:{file}" if "lib" in file else file, *import_libraries("new")],
            machine,
            code=(0, 1),
        )
        assert_agrees(
            checked(file), result.returncode, set(re.findall(r"undefined symbol: (\w+)", result.stderr)), file
        )

    link_dll("out/mine.dll", ["plain.obj", *import_libraries("old")], machine, ["use"])
    assert_agrees(checked("out"), bound_elsewhere(symbols, new), bound_elsewhere(symbols, new), "mine.dll")


@pytest.mark.parametrize("seed", seeds_from("1-2"))
@pytest.mark.parametrize("machine", ["arm64", "x86_64"])
def test_each_slice_of_a_universal_file_breaks_where_the_linker_fails(seed, machine):
    chance = random.Random(f"{seed}{machine}")
    new, symbols = {"torch_xpu": [], **edited(chance)}, {}
    for each in ("arm64", "x86_64"):
        for release, homes in (("old", HOMES), ("new", new)):
            folder = release if each == machine else f"other-{release}"
            write_headers(folder)
            for name, exports in homes.items():
                link_dylib(
                    f"{folder}/lib/lib{name}.dylib",
                    [compile_for(f"{each}-macos11", definitions(exports), "part.o")],
                    each,
                )
        symbols[each] = chosen(chance)
        compile_for(f"{each}-macos11", uses(symbols[each]), f"{each}.o")
        run(llvm_tool("llvm-ar"), "--format=darwin", "rc", f"{each}.a", f"{each}.o")
        old = libraries_of("old" if each == machine else "other-old")
        link_dylib(f"./{each}.dylib", [f"{each}.o", "-undefined", "dynamic_lookup", *old], each)
    for ending in ("o", "a", "dylib"):
        run(llvm_tool("llvm-lipo"), "-create", f"arm64.{ending}", f"x86_64.{ending}", "-output", f"both.{ending}")

    result = link_dylib("./linked.dylib", [f"{machine}.o", *libraries_of("new")], machine, code=(0, 1))
    for file in ("both.o", "both.a"):
        assert_agrees(
            checked(file), result.returncode, set(re.findall(r"undefined symbol: _(\w+)", result.stderr)), file
        )
    lost = bound_elsewhere(symbols[machine], new)
    assert_agrees(checked("both.dylib"), lost, lost, "both.dylib")

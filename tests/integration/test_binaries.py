"""What `check` says of binaries, on tiny releases."""

import json
import zipfile
from pathlib import Path

import pytest
from conftest import run, tora
from tiny_binaries import checked, definitions, shared, strings, summary, uses, write, write_headers

KEPT, GONE = "_ZN2at4keptEv", "_ZN2at4goneEv"
COMMON = [
    KEPT,
    "torch_stable",
    "torch_call_dispatcher",
    "torch_library_impl",
    "_ZN3c1010Dispatcher17findSchemaOrThrowEPKcS2_",
]
OLD_CPU = "old/lib/libtorch_cpu.so"


@pytest.fixture(autouse=True)
def releases(own_folder):
    write_headers("old", ["relu", "qr", "sum", "sum.names"])
    write_headers("new", ["relu", "sum"])
    shared(OLD_CPU, definitions([*COMMON, GONE, "sgemm_"]) + strings("quantized::add(Tensor a) -> Tensor"))
    shared("new/lib/libtorch_cpu.so", definitions(COMMON))


def files_in(items):
    return {item["file"] for item in items}


def test_only_a_binary_that_imports_stable_functions_and_nothing_else_is_stable():
    cases = {"none.so": [], "stable.so": ["torch_stable"], "mixed.so": ["torch_stable", KEPT]}
    found = checked(*(shared(name, uses(symbols)) for name, symbols in cases.items()))
    assert [each["stable_abi"] for each in found["inputs"]] == [False, True, False]
    assert "none.so imports nothing from libtorch" in tora("check", "none.so", "--to", "new").stdout
    run("gcc", "-c", write("a.c", uses(["torch_stable"])))
    run("ar", "rc", "partly.a", "a.o", "a.c")
    found = checked("partly.a")
    assert found["inputs"][0]["stable_abi"] is False and files_in(found["unchecked"]) == {"partly.a(a.c)"}


def test_an_import_is_libtorchs_by_what_the_releases_export():
    shared("blas.so", uses(["sgemm_"]), OLD_CPU)
    assert summary("blas.so") == "breaks import-unresolved"
    assert summary("blas.so", old=None) == "unknown"
    shared("libblas.so", definitions(["sgemm_"]))
    shared("own_blas.so", uses(["sgemm_", "torch_stable"]), OLD_CPU, "libblas.so")
    assert [summary("own_blas.so"), summary("own_blas.so", "libblas.so")] == ["unknown", "holds"]

    shared("libftorch.so", definitions(["torch_from_blob"]))
    shared("model.so", uses(["torch_from_blob"]), "libftorch.so")
    assert [summary("model.so"), summary("model.so", old=None)] == ["holds", "unknown"]
    shared("newer.so", uses(["torch_newer"]), OLD_CPU)
    assert summary("newer.so") == summary("newer.so", old=None) == "breaks import-unresolved"


def test_a_symbol_version_names_the_library():
    shared("libtheirs.so", definitions([GONE]), flags=["-Wl,--version-script," + write("v.map", "V1 { global: *; };")])
    assert summary(shared("mine.so", uses([GONE]), "libtheirs.so", OLD_CPU)) == "holds"


def test_only_an_input_that_is_loaded_with_it_answers_for_a_symbol():
    shared("libshim.so", definitions([GONE]))
    assert summary(shared("apart.so", uses([GONE]), OLD_CPU), "libshim.so") == "breaks import-unresolved"
    assert summary("apart.so", "libshim.so", old=None) == "unknown layouts-not-compared"
    assert summary(shared("linked.so", uses([GONE]), "libshim.so"), "libshim.so") == "holds"


@pytest.mark.parametrize(
    "library, expected",
    [
        ("libtorch_hip.so", "breaks library-missing"),
        ("libc10_xpu.so", "breaks library-missing"),
        ("libshm.so", "breaks library-missing"),
        ("libtorch_cpu.so.2.6", "breaks library-missing"),
        ("libc10_cuda.so", "breaks cuda-needed"),
        ("libtorch_python.so", "unknown"),
        ("libjpeg.so.8", "holds"),
    ],
)
def test_a_needed_library_must_be_in_the_release(library, expected):
    assert summary(shared("mine.so", "", shared(f"old/lib/{library}", ""))) == expected


@pytest.mark.parametrize("library, verdict", [("libcudart.so.12", "at-risk"), ("libgomp-a34b3233.so.1", "breaks")])
def test_a_library_that_only_the_old_release_loaded(library, verdict):
    shared(OLD_CPU, definitions(COMMON), shared(f"old/lib/{library}", ""))
    assert summary(shared("mine.so", "", f"old/lib/{library}")) == f"{verdict} library-missing"


def test_a_name_of_torch_python_is_unchecked_where_the_install_lacks_that():
    assert summary(shared("mine.so", uses(["_Z16THPVariable_WrapN2at10TensorBaseE"]))) == "unknown"


def test_pybind11s_internals_must_be_the_releases():
    def module(version):
        return shared("mine.so", uses(["torch_stable"]) + strings(f"__pybind11_internals_v{version}_gcc__"))

    assert summary(module(11)) == "unknown"
    shared("new/lib/libtorch_python.so", strings("__pybind11_internals_v12_gcc___call_once_storage__"))
    assert [summary(module(11)), summary(module(12))] == ["at-risk pybind11-differs", "holds"]
    tora("snapshot", "--libtorch", "new", "--source", "headers", "-o", "new.json")
    assert "pybind11-differs" in tora("check", module(11), "--to", "new.json").stdout


@pytest.mark.parametrize(
    "function, texts, with_old, without_old",
    [
        ("torch_call_dispatcher", ["aten::relu"], "holds", "holds"),
        ("torch_call_dispatcher", ["aten::qr"], "breaks operator-removed", "breaks operator-missing"),
        ("torch_call_dispatcher", ["aten::sum"], "holds", "holds"),
        ("torch_call_dispatcher", ["aten::sum", "my_names"], "at-risk operator-mentioned", "holds"),
        ("torch_call_dispatcher", ["quantized::add"], "breaks operator-removed", "unknown"),
        ("torch_call_dispatcher", ["mine::qr"], "holds", "holds"),
        ("torch_call_dispatcher", ["Aaten::qr"], "breaks operator-removed", "breaks operator-missing"),
        ("torch_call_dispatcher", ["in place of aten::qr"], "at-risk operator-mentioned", "holds"),
        ("torch_call_dispatcher", ["aten::relu", "No aten::relu."], "holds", "holds"),
        ("torch_call_dispatcher", ["aten::"], "unknown", "unknown"),
        ("torch_call_dispatcher", [], "unknown", "unknown"),
        (COMMON[-1], ["aten::qr"], "breaks operator-removed", "at-risk layouts-not-compared"),
        (KEPT, ["aten::qr"], "at-risk operator-mentioned", "at-risk layouts-not-compared"),
        ("torch_library_impl", ["aten", "qr"], "at-risk operator-mentioned", "holds"),
    ],
)
def test_an_operator_that_is_named_in_a_string(function, texts, with_old, without_old):
    shared("mine.so", uses([function]) + strings(*texts), flags=["-O2"])
    assert [summary("mine.so"), summary("mine.so", old=None)] == [with_old, without_old]


def test_a_name_that_the_compiler_put_into_instructions_is_unchecked():
    copied = 'void keep(char*); void f(void) { char name[32]; __builtin_memcpy(name, "aten::qr", 8); keep(name); }'
    shared("mine.so", uses(["torch_call_dispatcher"]) + strings("aten::relu") + copied, flags=["-O2"])
    assert b"aten::qr\0" not in Path("mine.so").read_bytes() and summary("mine.so") == "unknown"


def test_a_symbol_that_it_may_open_by_name_is_at_risk():
    assert summary(shared("mine.so", uses(["dlsym"]) + strings(GONE))) == "at-risk import-unresolved"
    assert summary(shared("mine.so", uses(["dlsym"]) + strings(KEPT))) == "holds"


def test_an_import_that_came_through_a_library_of_the_old_release():
    shared(OLD_CPU, definitions(COMMON), shared("old/lib/libabsl.so", definitions(["absl_f"])))
    assert summary(shared("mine.so", uses(["absl_f"]), OLD_CPU)) == "unknown"
    shared("new/lib/libtorch_cpu.so", definitions(COMMON), "old/lib/libabsl.so")
    assert summary("mine.so") == "holds"
    assert summary(shared("mine.so", uses(["dlopen"]), OLD_CPU, flags=["-nostdlib"]), old=None) == "holds"


def test_a_library_that_it_loads_from_beside_itself_is_checked_with_it():
    shared(
        "pkg/_C.so",
        "",
        shared("pkg.libs/libhelper.so", uses([GONE]), OLD_CPU),
        flags=["-Wl,-rpath,$ORIGIN/../pkg.libs"],
    )
    assert checked("pkg/_C.so")["findings"][0]["uses"][0]["file"] == "pkg.libs/libhelper.so"
    assert summary("pkg/_C.so", "--exclude", "pkg.libs") == "holds"


def test_one_member_of_a_static_library_may_hand_a_name_to_another():
    run("gcc", "-c", write("a.c", uses(["torch_call_dispatcher"])), write("b.c", strings("aten::qr")))
    run("ar", "rc", "both.a", "a.o", "b.o")
    assert summary("both.a") == "breaks operator-removed"


def test_a_symbol_that_moved_to_a_library_which_is_not_loaded():
    shared("new/lib/libtorch_xpu.so", definitions([GONE]))
    assert summary(shared("mine.so", uses([GONE]), OLD_CPU)) == "breaks import-unresolved"
    assert summary(shared("mine.so", uses([GONE]), OLD_CPU, shared("libjpeg.so", ""))) == "unknown"


@pytest.mark.parametrize("name", ["torch.abi3.so", ".libs/libhelper.so", ".dylibs/libhelper.so"])
def test_a_library_of_the_users_is_not_passed_over_for_its_name(name):
    shared(f"pkg/{name}", uses([GONE]))
    assert summary("pkg") == "breaks import-unresolved"


def test_names_that_gccs_lto_hides_are_unchecked():
    run("gcc", "-flto", "-c", write("a.c", uses(["torch_call_dispatcher"]) + strings("aten::qr")))
    assert summary("a.o") == "unknown"


@pytest.mark.parametrize("copy", ["pkg.libs/libtorch_cpu-1a2b3c4d.so", "pkg/.dylibs/libtorch_cpu.so"])
def test_a_copy_of_libtorch_does_not_answer_for_the_release(copy):
    shared("pkg/_C.so", uses([GONE]), shared(copy, definitions([GONE])))
    with zipfile.ZipFile("ops.whl", "w") as wheel:
        wheel.write(copy)
        wheel.write("pkg/_C.so")
    assert files_in(checked("ops.whl")["ignored"]) == {f"ops.whl/{copy}"}
    assert summary("ops.whl") == summary("pkg/_C.so", copy) == "breaks import-unresolved"


def test_what_cannot_be_read_in_a_folder_or_a_wheel_is_unchecked_and_the_rest_is_checked():
    whole = Path(shared("dist/fine.so", uses(["torch_stable"]))).read_bytes()
    members = {"cut.so": whole[:2000], "pointer.so": b"version 1\n", "pkg.conda": b"", "notes.txt": b"d\x86"}
    with zipfile.ZipFile("dist/ops.whl", "w") as wheel:
        for name, contents in members.items():
            Path("dist", name).write_bytes(contents)
            wheel.writestr(name, contents)
    write("dist/cut.whl", "PK")
    found = checked("dist")
    unread = {f"dist/{place}{name}" for place in ("", "ops.whl/") for name in list(members)[:3]} | {"dist/cut.whl"}
    assert files_in(found["unchecked"]) == unread and len(found["inputs"]) == 1
    assert summary("dist", *(f"--exclude={path}" for path in unread)) == "holds"


def test_source_in_a_wheel_is_unchecked_if_the_wheel_may_compile_it():
    with zipfile.ZipFile("ops.whl", "w") as wheel:
        wheel.write(shared("_C.so", uses(["torch_stable"])))
        wheel.writestr("csrc/ops.h", "#include <torch/extension.h>")
    assert summary("ops.whl") == "holds"
    with zipfile.ZipFile("ops.whl", "a") as wheel:
        wheel.writestr("jit.py", "from torch.utils.cpp_extension import load")
    assert files_in(checked("ops.whl")["unchecked"]) == {"ops.whl/csrc/ops.h"}


def test_a_database_excuses_only_the_binaries_that_it_makes():
    run("gcc", "-c", write("src/a.c", uses([GONE])), "-o", "src/a.o")
    write("src/a.c", "")
    write("src/compile_commands.json", json.dumps([{"directory": ".", "file": "a.c", "command": "cc -c a.c -o a.o"}]))
    assert summary("src") == "holds"
    run("ar", "rc", "src/libvendor.a", "src/a.o")
    assert checked("src")["findings"][0]["uses"][0]["file"] == "src/libvendor.a(a.o)"


def test_an_import_with_a_namesake_is_libtorchs_though_the_old_release_lacks_it():
    for release in ("old", "new"):
        write_headers(release)
        shared(f"{release}/lib/libtorch_cpu.so", definitions(["_ZN2at3logEl"]))
    other = shared("other/libcodec.so", definitions(["decode"]))
    assert (
        summary(shared("a.so", uses(["_ZN2at3logEi"]), "old/lib/libtorch_cpu.so", other)) == "breaks import-unresolved"
    )

"""tora check on real releases, with the compiler and the linker as oracles."""

import json
import re
import subprocess
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from conftest import CLANG, compile_flags, in_parallel, libtorch, report, run, tora

pytestmark = pytest.mark.usefixtures("snapshots")  # They leave the indexes in the cache.

SOURCE = """#include <ATen/core/Tensor.h>
#include <ATen/ops/qr.h>
using History = std::shared_ptr<torch::autograd::Node>;
bool is_labelled(const at::Tensor& x) { return x.has_names(); }
History history(const at::Tensor& x) { std::shared_ptr<torch::autograd::Node> node = x.grad_fn(); return node; }
auto factors(const at::Tensor& x) { return at::qr(x); }
int key() { return static_cast<int>(c10::DispatchKey::CPU); }
#if __has_include(<ATen/ops/cholesky.h>)
at::Tensor guarded(const at::Tensor& x) { return x.cholesky(); }
#endif
"""


def lines_of(found, release, verdict):
    wanted = [f for f in found["findings"] if (f["release"], f["verdict"]) == (release, verdict)]
    return {use["line"]: f["rule"] for f in wanted for use in f["uses"]}


def test_the_lines_are_the_compilers_and_each_release_has_its_verdict():
    Path("mine.cpp").write_text(SOURCE)
    command = ["g++", *compile_flags("2.12.1"), "-std=c++17", "-c", "../mine.cpp"]
    Path("build").mkdir()
    Path("build/compile_commands.json").write_text(
        json.dumps([{"directory": ".", "file": "../mine.cpp", "arguments": command}])
    )
    words = [
        "check",
        "build",
        *(word for version in ("2.12.1", "2.13.0", "2.14.1") for word in ("--to", libtorch(version))),
    ]
    found = report(*words, code=1)
    assert [release["verdict"] for release in found["releases"]] == ["holds", "breaks", "breaks"]
    assert lines_of(found, "2.12.1", "holds") == {6: "deprecated", 9: "deprecated"}
    assert lines_of(found, "2.14.1", "at-risk") == {7: "enumerator-renumbered"}
    assert lines_of(found, "2.14.1", "breaks") == {
        1: "standard-refused",
        2: "header-removed",
        4: "entity-removed",
        5: "result-changed",
        6: "entity-removed",
    }
    assert {f["since"] for f in found["findings"] if f["rule"] == "result-changed"} == {"2.13.0"}
    errors = subprocess.run(
        [CLANG, "-fsyntax-only", *compile_flags("2.13.0"), "mine.cpp"], capture_output=True, text=True
    ).stderr
    assert set(lines_of(found, "2.13.0", "breaks")) == {
        int(n) for n in re.findall(r"mine.cpp:(\d+):\d+: error", errors)
    }

    text = tora(*words, code=1).stdout
    assert (
        text.startswith("2.12.1 holds    2.13.0 breaks    2.14.1 breaks\n")
        and "mine.cpp:4:50  bool is_labelled" in text
    )
    Path(".git").mkdir()
    sarif = json.loads(tora(*words[:1], ".", *words[2:], "--format", "sarif", cwd="build", code=1).stdout)
    assert {r["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] for r in sarif["runs"][0]["results"]} == {
        "mine.cpp"
    }
    tora(*words, "--write-waivers", "w.yaml")
    Path("mine.cpp").write_text("\n" + SOURCE)
    assert "waived: " in tora(*words[:2], *words[-2:], "--waivers", "w.yaml").stdout


def build(name, text, version, *flags):
    Path("part.cpp").write_text(text)
    run("g++", *compile_flags(version), "-std=c++17", "-fPIC", "-shared", *flags, "part.cpp", "-o", name)


def test_the_missing_symbols_are_the_linkers(snapshots):
    build(
        "ops.so",
        "#include <ATen/core/Tensor.h>\nvoid* f(at::Tensor& x) { x.slice(); x.tril(); return x.qr(), x.data_ptr(); }",
        "2.8.0",
    )

    def compare(version):
        folder = libtorch(version) / "lib"
        found = report(
            "check", "ops.so", "--from", snapshots["2.8.0"], "--to", snapshots[version], "--fail-on", "never"
        )
        wanted = set(run("nm", "-D", "--undefined-only", "-j", "ops.so").stdout.split())
        offered = run(
            "nm", "-D", "--defined-only", "-j", folder / "libc10.so", folder / "libtorch_cpu.so"
        ).stdout.split()
        missing = {name for name in wanted - set(offered) if re.match(r"_ZNK?(2at|3c10)", name)}
        assert {f["symbol"] for f in found["findings"] if "symbol" in f} == missing
        return found["releases"][0]["verdict"]

    assert in_parallel(compare, ["2.8.0", "2.10.0", "2.14.1"]) == ["holds", "breaks", "breaks"]
    with zipfile.ZipFile("ops.whl", "w") as wheel:
        wheel.write("ops.so", "ops/_C.so")
    alone = report("check", "ops.whl", "--to", libtorch("2.8.0"), "--fail-on", "at-risk", code=1)
    assert alone["inputs"][0]["path"] == "ops.whl/ops/_C.so" and alone["inputs"][0]["stable_abi"] is False
    assert [f["rule"] for f in alone["findings"]] == ["layouts-not-compared", "unstable-import"]
    for name in ("ops.so", "ops.whl"):
        Path(name).write_bytes(Path(name).read_bytes()[:3000])
        assert "damaged or cut short" in tora("check", name, code=2).stderr


def test_a_binary_that_links_can_be_at_risk_and_a_stable_one_holds(snapshots):
    build(
        "string.so",
        '#include <string>\nnamespace c10 { void LogAPIUsage(const std::string&); }\nvoid f() { c10::LogAPIUsage(""); }',
        "2.8.0",
        "-D_GLIBCXX_USE_CXX11_ABI=0",
    )
    assert report("check", "string.so", code=1)["findings"][0]["rule"] == "abi-changed"
    build("impl.so", "#include <c10/core/TensorImpl.h>\nvoid f(c10::TensorImpl& x) { x.FreeMemory(); }", "2.10.0")
    found = report("check", "impl.so", "--from", snapshots["2.10.0"], "--to", snapshots["2.14.1"])
    assert found["releases"][0]["verdict"] == "at-risk" and "from 184 to 176 bytes" in json.dumps(found)
    build(
        "inline.so",
        "#include <ATen/core/TensorBase.h>\nlong f(const at::TensorBase& x) { return x.key_set().raw_repr(); }",
        "2.10.0",
        "-O2",
        "-DNDEBUG",
    )
    found = report("check", "inline.so", "--from", snapshots["2.10.0"], "--to", snapshots["2.14.1"])
    assert found["releases"][0]["verdict"] == "at-risk" and "c10::TensorImpl" in {
        f["entity"] for f in found["findings"]
    }
    build(
        "stable.so",
        'extern "C" int aoti_torch_dtype_float32(), torch_mine() __attribute__((weak));\nint f() { return aoti_torch_dtype_float32() + torch_mine(); }',
        "2.10.0",
    )
    text = tora("check", "stable.so", "--to", libtorch("2.14.1")).stdout
    assert text.startswith("2.14.1 holds") and "keeps to the stable ABI" in text


@pytest.mark.parametrize(
    "text, lines",
    [
        ("name: Mine\nsupported:\n- tanh\n- qr.Q\ncolours: [red]\nautograd: [sum.dim_DimnameList]\n", {4, 6}),
        ("- op: aten::tanh.out\n- op: qr\n  tags: [core]\n- func: mine::g(str[] a) -> ()\n- op: tanhh\n", {2, 5}),
        ("ours:\n- func: own(Tensor x) -> Tensor\ntheirs:\n- func: tanh(Tensor x) -> Tensor\n", {4}),
        ("version: 1\noperations:\n  tanh: {}\n  qr: {enabled: false}\n  cholesky:\n", {5}),
        ("node A\nnode 93BBAD60-ACEF-51B5-943A-3BC64CCC378F\n", {2}),
    ],
)
def test_lists_and_graphs_have_findings_on_their_lines(snapshots, text, lines):
    Path("list.yaml").write_text(text)
    found = report("check", "list.yaml", "--from", snapshots["2.10.0"], "--to", snapshots["2.14.1"], code=1)
    assert set(lines_of(found, "2.14.1", "breaks")) == lines


def test_every_format_says_what_could_not_be_checked(snapshots):
    Path("list.yaml").write_text("- func: own() -> ()\n")
    words = ["check", "list.yaml", "--to", snapshots["2.14.1"]]
    for form in ("text", "json", "markdown", "sarif", "html"):
        assert "to tell your own from those that are gone" in tora(*words, "--format", form, code=3).stdout
    assert ElementTree.fromstring(tora(*words, "--format", "junit", code=3).stdout).get("failures") == "1"
    assert tora(*words, "--allow-unchecked").stdout.startswith("2.14.1 unknown")


@pytest.mark.parametrize("end, encoding", [("\n", "utf-8"), ("\r\n", "utf-16"), ("\r", "utf-8-sig")])
def test_the_quoted_line_is_the_users_however_the_file_is_saved(snapshots, end, encoding):
    Path("list.yaml").write_text(end.join(["supported:", "- qr", "- tanh", ""]), encoding)
    text = tora("check", "list.yaml", "--from", snapshots["2.10.0"], "--to", snapshots["2.14.1"], code=1).stdout
    assert "list.yaml:2  - qr\n" in text


def test_the_dispatchers_names_and_signatures_are_found_in_real_headers():
    Path("mine.cpp").write_text("""#include <torch/library.h>
#include <ATen/core/dispatch/Dispatcher.h>
auto& dispatcher = c10::Dispatcher::singleton();
at::Tensor same(const at::Tensor& x);
at::Tensor pad(at::TensorList all, bool first, double value);
TORCH_LIBRARY_IMPL(mine, CPU, m) { m.impl("pad_sequence", pad); }
TORCH_LIBRARY_IMPL(aten, PrivateUse1, m) {
  m.impl("relu", &same);
  m.impl("pad_sequence", torch::CppFunction::makeFallthrough());
  m.impl("pad_sequence", &pad);
  m.impl("pad_sequence", TORCH_FN(pad));
  m.impl("pad_sequence", torch::dispatch(c10::DispatchKey::CPU, pad));
  m.impl("pad_sequence", [](at::TensorList all, bool, double) { return all[0]; });
  m.impl(TORCH_SELECTIVE_NAME("aten::cholesky"), same);
}
auto gone = dispatcher.findSchemaOrThrow("aten::qr", "Q");
auto grown = dispatcher.findSchemaOrThrow("aten::pad_sequence", "").typed<decltype(pad)>();
""")
    found = report("check", "mine.cpp", "--from", libtorch("2.4.1"), "--to", libtorch("2.14.1"), code=1)
    assert lines_of(found, "2.14.1", "breaks") == {
        **dict.fromkeys((10, 11, 12, 13, 17), "kernel-mismatch"),
        **dict.fromkeys((14, 16), "operator-removed"),
    }
    assert lines_of(found, "2.14.1", "at-risk") == {}


def test_the_forms_of_one_operator_share_a_block():
    Path("ops.txt").write_text("aten::cholesky\naten::cholesky.out\n")
    text = tora("check", "ops.txt", "--from", "2.13.0", "--to", "2.14.1", code=1).stdout
    assert text.count("[operator-removed]") == 1 and "Overloads of cholesky were removed." in text

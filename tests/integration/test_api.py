"""The whole API of real releases, with the compiler and nm as oracles."""

import functools
import gzip
import json
import random
import re
import shutil
import subprocess
import sysconfig
from collections import Counter
from pathlib import Path

import pytest
from conftest import (
    CLANG,
    PACKAGES,
    ROOT,
    compile_flags,
    has_cuda,
    in_parallel,
    libtorch,
    report,
    run,
    schema,
    tora,
)

PAIRS = [("2.1.2", "2.8.0"), ("2.10.0", "2.14.1")]


@pytest.fixture(scope="session")
def changes(snapshots):
    return functools.cache(
        lambda old, new: report("diff", "--api", "--include-internal", snapshots[old], snapshots[new], code=1)[
            "api_changes"
        ]
    )


@pytest.mark.parametrize(
    "old, new, name, rule, broken, words",
    [
        ("2.4.1", "2.6.0", "detail::scalar_type", "entity-removed", "source", "The macro AT_DISPATCH_SWITCH used it"),
        ("2.4.1", "2.6.0", "torch/linalg.h", "header-removed", "source", ""),
        ("2.4.1", "2.6.0", "torch::linalg::eigh", "entity-removed", "source", "at::linalg_eigh"),
        ("2.6.0", "2.8.0", "c10::optional", "deprecated", "", "C10_NODEPRECATED"),
        ("2.12.1", "2.13.0", "at::TensorBase::grad_fn", "result-changed", "source binary", "intrusive_ptr"),
        ("2.12.1", "2.13.0", "c10::impl::cow::materialize_cow_storage", "entity-removed", "source binary", ""),
        (
            "2.10.0",
            "2.14.1",
            "ATen/ops/cholesky_ops.h",
            "header-removed",
            "source",
            "The operator cholesky was removed",
        ),
        ("2.10.0", "2.14.1", "at::_ops::cholesky::call", "entity-removed", "source binary", "operator cholesky"),
        ("2.10.0", "2.14.1", "at::TensorBase::has_names", "entity-removed", "source", "named tensors"),
        ("2.10.0", "2.14.1", "torch::autograd::deleteNode", "entity-removed", "source binary", ""),
        ("2.10.0", "2.14.1", "c10::TensorImpl", "layout-changed", "binary", "from 184 to 176 bytes"),
        ("2.10.0", "2.14.1", "c10::DispatchKey::CPU", "enumerator-renumbered", "binary", "from 50 to 49"),
        ("2.1.2", "2.4.1", "at::_ops::conv1d::call", "parameter-changed", "source binary", "SymInt"),
        ("2.1.2", "2.4.1", "c10::SmallVectorBase::grow_pod", "parameter-changed", "binary", ""),
        ("2.1.2", "2.4.1", "torch::jit::parseSchemaOrName", "parameter-changed", "binary", ""),
        ("2.1.2", "2.4.1", "torch::Library::Library", "symbol-changed", "binary", ""),
        ("2.1.2", "2.4.1", "torch::Library::_def", "symbol-removed", "binary", ""),
        ("2.10.0", "2.8.0", "torch_library_impl", "entity-removed", "source binary", ""),
        ("2.8.0", "2.10.0", "torch::CppFunction", "layout-changed", "binary", "c10::KernelFunction"),
    ],
)
def test_it_names_the_cause_of_real_breaks(changes, old, new, name, rule, broken, words):
    found = [f for change in changes(old, new) if change["name"] == name for f in change["findings"]]
    assert any(
        f["rule"] == rule and " ".join(f.get("breaks", [])) == broken and words in json.dumps(f) for f in found
    ), found


PRELUDE = """#include <torch/torch.h>
#include <torch/script.h>
#include <torch/library.h>
#if !__has_include(<c10/util/variant.h>)
namespace c10 { using std::variant; }  // Callers know each variant by an alias, which stays.
#endif
template <class T> using Passed = std::conditional_t<std::is_reference_v<T> || !std::is_copy_constructible_v<T>, T, const T&>;
template <class T> Passed<T> arg();
template <class T> void take(std::type_identity_t<T>);
"""


def call_of(change):
    """With every argument and with only the required ones, each giving the old result. None where that takes more."""
    signature, name = change.get("signature"), change["name"]
    scope, _, leaf = name.rpartition("::")
    if not signature or {"template", "protected"} & set(signature["traits"]) or not leaf.isidentifier():
        return None
    callee = name
    if "constructor" in signature["traits"]:
        callee = f"new {scope}"
    elif change["kind"] == "method" and "static" not in signature["traits"]:
        const, reference = "const " * ("const" in signature["traits"]), "&" * (1 + ("&&" in signature["traits"]))
        callee = f"arg<{const}{scope}{reference}>().{leaf}"
    parameters = signature["parameters"]
    calls = [
        f"{callee}({', '.join('arg<' + p['type'] + '>()' for p in given)})"
        for given in (parameters, [p for p in parameters if p["default"] is None])
    ]
    return " ".join(
        f"{call};" if signature["result"] == "void" else f"take<{signature['result']}>({call});" for call in calls
    )


def failing(calls, version, headers=()):
    """The positions of the calls that the compiler refuses."""
    source = Path(f"calls-{version}.cpp")
    includes = "".join(f"#include <{header}>\n" for header in headers)
    functions = "".join(f"void f{i}() {{ {call} }}\n" for i, call in enumerate(calls))
    source.write_text(f'{PRELUDE}{includes}#line 1 "calls"\n{functions}')
    flags = ["-fsyntax-only", "-w", "-ferror-limit=0", "-fno-spell-checking", *compile_flags(version)]
    # PyTorch's wheel has pybind11, and for conda's build the set-up has fetched it.
    fetched = [folder.parent for folder in sorted(PACKAGES.glob("cache/headers/*/include/pybind11"))]
    flags += [f"-idirafter{folder}" for folder in [*fetched[:1], sysconfig.get_path("include")]]
    errors = subprocess.run([CLANG, *flags, source], capture_output=True, text=True).stderr
    assert "fatal error" not in errors, errors[-2000:]
    return {int(line) - 1 for line in re.findall(r"(?m)^calls:(\d+):", errors)}


def breaks_source(change):
    """None where the call may compile although it is reported."""
    silent = {"default-changed", "argument-moved", "change-unjudged", "symbol-removed"}
    is_clear = not any(f["rule"] in silent or "now explicit" in f["message"] for f in change["findings"])
    return change["verdicts"]["source"] == "breaking" if is_clear else None


def compiled_verdicts(judged, old, new, headers=lambda version: ()):
    """Whether each of a sample of the judged calls fails on the new release. Asserts that Tora said the same."""
    sample = []
    for verdict in (True, False):
        calls = sorted(call for call, breaks in judged.items() if call and breaks is verdict)
        sample += random.Random(1).sample(calls, min(len(calls), 700))
    on_old, on_new = in_parallel(lambda version: failing(sample, version, headers(version)), [old, new])

    # A spelling such as that of a class template without its arguments compiles nowhere, and proves nothing.
    tried = [(call, i in on_new) for i, call in enumerate(sample) if i not in on_old]
    wrong = [f"{fails}: {call}" for call, fails in tried if fails != judged[call]]
    assert not wrong, "\n".join(wrong)
    return Counter(fails for _, fails in tried)


@pytest.mark.parametrize("old, new", PAIRS)
def test_the_compiler_agrees(changes, snapshots, old, new):
    further = set(json.loads(snapshots[old].read_text())["api_headers_further"])

    def within_reach(changes):
        """The calls are compiled with the main headers alone."""
        return [c for c in changes if c["change"] != "added" and c["findings"][0].get("file") not in further]

    judged = {}
    # A way back to the oldest release names functions that this one has. Those with no finding below are compatible.
    for change in within_reach(changes(old, "2.1.2")) if old != "2.1.2" else []:
        judged[call_of(change)] = False
    for change in within_reach(changes(old, new)):
        judged[call_of(change)] = breaks_source(change)
    failed = compiled_verdicts(judged, old, new)
    assert failed[True] >= 300 and failed[False] >= 300


def test_the_compiler_agrees_beyond_the_main_headers(changes, snapshots):
    old, new = "2.4.1", "2.14.1"
    further = {version: json.loads(snapshots[version].read_text())["api_headers_further"] for version in (old, new)}
    # These parts need no package but Python and pybind11, whatever the build.
    part = re.compile(r"torch/csrc/(jit|lazy|autograd/generated)/(?!.*(?i:cuda|nvrtc))")
    headers = {version: list(filter(part.match, names)) for version, names in further.items()}
    in_both = set(headers[old]) & set(headers[new])
    judged = {
        call_of(change): breaks_source(change)
        for change in changes(old, new)
        if change["change"] != "added" and change["findings"][0].get("file") in in_both
    }
    failed = compiled_verdicts(judged, old, new, headers.get)
    assert failed[True] >= 10 and failed[False] >= 600, failed


@pytest.mark.parametrize("old, new", [("2.1.2", "2.4.1"), ("2.12.1", "2.13.0")])
def test_the_symbols_that_are_gone_are_those_that_nm_misses(changes, old, new):
    def exports(version):
        names = ("c10", "c10_cuda", "torch", "torch_cpu", "torch_cuda", "torch_python")
        files = filter(Path.exists, (libtorch(version) / f"lib/lib{name}.so" for name in names))
        return set(run("nm", "-D", "--defined-only", "--without-symbol-versions", "-j", *files).stdout.split())

    gone = {symbol: change for change in changes(old, new) for symbol in change["symbols"]}
    assert set(gone) == {name for name in exports(old) - exports(new) if not name.endswith(":")}
    assert {change["verdicts"]["binary"] for change in gone.values()} == {"breaking"}


def remarks_on_builds(found):
    """Whether CUDA's own headers are at hand depends on the machine."""
    return [remark["rule"] for remark in found["remarks"] if "CUDA's own headers" not in remark["message"]]


@pytest.mark.parametrize("version", ["2.1.2", "2.14.1"])
def test_a_release_equals_its_snapshot(snapshots, version):
    same = report("diff", "--api", libtorch(version), snapshots[version], "--fail-on", "drifted")
    assert (same["changes"], same["api_changes"], remarks_on_builds(same)) == ([], [], [])


def test_the_one_parse_gives_the_same_operators(snapshots):
    assert report("diff", "--no-cache", libtorch("2.14.1"), snapshots["2.14.1"], "--fail-on", "any")["changes"] == []


def test_a_cuda_build_against_a_cpu_build_is_one_remark(snapshots):
    other = libtorch("2.10.0", "cpu")
    found = report("diff", "--api", snapshots["2.10.0"], other)
    remarks = [] if has_cuda(other) else ["builds-differ"]
    assert (found["api_changes"], remarks_on_builds(found)) == ([], remarks)


def test_the_text_reads_as_release_notes_and_fits_a_page(snapshots):
    text = tora("diff", "--api", snapshots["2.10.0"], snapshots["2.14.1"], code=1).stdout
    assert len(text.splitlines()) <= 150
    marks = ["needs C++20", "\nRemoved (", "named tensors", "\nChanged (", "\nDeprecated (", "\nAdded (", "\nresult"]
    assert sorted(marks, key=text.index) == marks
    assert all(name in text for name in ("at::TensorBase::grad_fn", "c10::TensorImpl", "DispatchKey"))
    assert "cholesky (try linalg_cholesky)" in text
    subjects = re.sub(r"\(use [^()]*\)", "", text)  # A public name may have moved to an internal one.
    assert "c10::detail::" not in subjects and "at::native::" not in subjects
    assert len(tora("diff", "--api", snapshots["2.1.2"], snapshots["2.14.1"], code=1).stdout.splitlines()) <= 150


def test_the_numbers_add_up_and_agree_in_every_format(snapshots):
    words = ["diff", "--api", snapshots["2.13.0"], snapshots["2.14.1"]]
    found = report(*words, code=1)
    changes = found["changes"] + found["api_changes"]
    assert not any(change.get("internal") for change in changes)
    counts = Counter(change["change"] for change in changes)
    assert found["counts"] == counts
    source = sum(change["verdicts"]["source"] == "breaking" for change in changes)
    assert found["breaking"]["source"] == source > 0

    texts = [tora(*words, "--format", form, code=1).stdout for form in ("text", "markdown", "html", "junit", "sarif")]
    for text in texts:
        assert all(f"{count:,} {kind}" in text for kind, count in counts.items()) and f"{source:,} for source" in text
    for text in texts[:2]:
        headings = re.findall(r"(?m)^(?:#+ )?(Removed|Changed|Deprecated|Added) \(([\d,]+)\)", text)
        assert sum(int(count.replace(",", "")) for _, count in headings) == len(changes)


def test_no_finding_is_a_dead_end(snapshots):
    found = report("diff", "--api", snapshots["2.1.2"], snapshots["2.14.1"], code=1)
    for change in found["changes"] + found["api_changes"]:
        for finding in change["findings"]:
            assert "2.14.1" in finding["message"] and not finding["message"].startswith("It"), finding
            assert change["name"] in finding["message"] or change["kind"] == "symbol", finding
            assert finding["remedy"] and "a replacement" not in finding["remedy"], finding


def test_a_plain_report_says_that_it_covers_only_operators(snapshots):
    pair = [snapshots["2.12.1"], snapshots["2.13.0"], "--include", "^relu$"]
    for form in ("text", "markdown", "junit", "sarif", "html"):
        for words in (["diff", *pair], ["history", *pair], ["audit", "--libtorch", *pair[1:]]):
            text = tora(*words, "--format", form).stdout
            assert all(part in text for part in ("operators only", "diff --api", "tora check"))
    assert report("diff", *pair)["covered"] == "operators"
    assert "is no install or snapshot" in tora("diff", "--api", schema(), snapshots["2.13.0"], code=2).stderr


def test_a_history_follows_a_name(snapshots):
    releases = [snapshots[version] for version in ("2.12.1", "2.13.0", "2.14.1")]
    found = report("history", "--api", *releases, "--include", "^at::(TensorBase::grad_fn|cholesky)$")["api_changes"]
    assert [(change["name"], change["release"], change["states"]) for change in found] == [
        ("at::cholesky", "2.14.1", ["present", "present", "removed"]),
        ("at::TensorBase::grad_fn", "2.13.0", ["present", "changed", "present"]),
    ]


@pytest.mark.parametrize(
    "name, old, new, words",
    [
        ("at::Tensor::grad_fn", "2.12.1", "2.13.0", "The result went from const shared_ptr<"),
        ("#include <torch/linalg.h>", "2.4.1", "2.6.0", "2.6.0      gone"),
        (
            "x.so: undefined symbol: _ZN2at4_ops6conv1d4callERKNS_6TensorES4_RKN3c108optionalIS2_EENS5_8ArrayRefIlEESB_SB_l",
            "2.1.2",
            "2.4.1",
            "in its place: at::_ops::conv1d::call(",
        ),
        ("undefined reference to `at::cholesky(at::Tensor const&, bool)'", "2.13.0", "2.14.1", "at::linalg_cholesky"),
        ("atg_qr", "2.13.0", "2.14.1", "The nearest name is 'linalg_qr'"),
        ("max.names_dim", "2.12.1", "2.14.1", "'max.dim'"),
        ("torch_library_impl", "2.8.0", "2.10.0", "exported by torch_cpu, in the stable ABI"),
    ],
)
def test_explain_follows_anything_through_releases(snapshots, name, old, new, words):
    assert words in tora("explain", name, snapshots[old], snapshots[new]).stdout


def test_a_compressed_snapshot_is_small_and_the_same(snapshots):
    tora("snapshot", "--libtorch", snapshots["2.10.0"], "-o", "s.json.gz")
    packed = Path("s.json.gz").read_bytes()
    assert len(packed) <= 4_000_000 and gzip.decompress(packed) == snapshots["2.10.0"].read_bytes()
    assert "104 bytes" in tora("explain", "torch::CppFunction", "--libtorch", "s.json.gz").stdout
    Path("cut.gz").write_bytes(packed[:100_000])
    assert "damaged or cut short" in tora("info", "--libtorch", "cut.gz", code=2).stderr
    Path("bomb.gz").write_bytes(gzip.compress(b'{"tora_snapshot": 2' + b" " * (100 << 20), 1))
    assert "limit of 96 MiB" in tora("info", "--libtorch", "bomb.gz", code=2).stderr


def test_a_first_snapshot_says_how_to_get_the_rest():
    shutil.copy(ROOT / "tests/compatibility/1/snapshot.json", "old.json")
    failure = tora("diff", "--api", "old.json", "old.json", code=2).stderr
    assert "only the operators" in failure and "tora snapshot --libtorch" in failure


def test_a_template_is_found_as_a_linker_spells_it():
    line = "a.cpp: undefined reference to `float* at::TensorBase::data_ptr<float>() const'"
    assert "exported by torch_cpu" in tora("explain", line, "2.14.1").stdout

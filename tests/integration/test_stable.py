"""The stable ABI on real releases: what is generated, listed and ported. tests/stable runs the results."""

import json
import os
import re
from pathlib import Path

import pytest
from conftest import ROOT, TORA, commit_all, contents, libtorch, report, run, tora, write_files
from running import TARGET

OLD, NEW = libtorch(), libtorch("2.14.1")
ATEN = "#include <ATen/ATen.h>\n"
STABLE = "#include <torch/csrc/stable/tensor.h>\nusing torch::stable::Tensor;\n"


def check(*arguments, on=OLD, target="2.10", **options):
    return report("check", *arguments, "--from", on, "--stable", target, **options)


def breaks(found):
    return [each for each in found["findings"] if each["verdict"] == "breaks"]


def by_entity(found):
    return {each["entity"]: ([use["line"] for use in each["uses"]], each["stable"]) for each in breaks(found)}


def compile_stable(*words, release=OLD):
    run("g++", "-std=c++17", TARGET, f"-I{release}/include", *words)


def reasons_of(*options, release=OLD):
    tora("gen", "--target", "stable", "--libtorch", release, "--out", "out", *options)
    operations = json.loads(Path("out/manifest.json").read_text())["operations"]
    return {each["name"]: each.get("reason") or "" for each in operations if each["selected"]}


def test_what_gets_no_wrapper_has_a_reason():
    reasons = reasons_of()
    assert sum(not reason for reason in reasons.values()) > 2500
    assert "'alpha' is of the type Scalar" in reasons["add.Tensor"]
    assert "only from 2.13" in reasons["rand.generator"]
    assert "mixed types" in reasons["_batch_norm_impl_index"]
    tora("gen", "--target", "stable", "--libtorch", OLD, "--out", "out", "--check")
    assert "Tensor cumsum(const Tensor& self, int64_t dim" in tora("explain", "cumsum").stdout


def test_an_older_target_leaves_out_what_that_release_cannot_call():
    own, older = reasons_of(release=NEW), reasons_of("--stable", "2.10", release=NEW)
    lost = {name: reason for name, reason in older.items() if reason and not own[name]}
    assert "only from 2.13" in lost["rand.generator"]
    assert any(reason == "2.10 does not have it" for reason in lost.values())
    assert any("2.10 has another schema" in reason for reason in lost.values())


def test_a_selection_is_all_that_the_header_has():
    reasons_of("--include", r"^(cumsum|std|zeros)$")
    assert set(re.findall(r'"aten::(\w+)"', Path("out/stable_ops.h").read_text())) == {"cumsum", "std", "zeros"}
    body = "void f(stable_ops::Tensor t) { stable_ops::cumsum(stable_ops::zeros({2}), 0); stable_ops::std(t, %s); }"
    write_files(
        {name: '#include "out/stable_ops.h"\n' + body % dim for name, dim in (("a.cpp", "0, true"), ("b.cpp", "0"))}
    )
    compile_stable("-fsyntax-only", "a.cpp")
    # In ATen that is a dimension, and it must not become the flag.
    assert "deleted" in run("g++", TARGET, f"-I{OLD}/include", "-fsyntax-only", "b.cpp", code=1).stderr


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["gen", "--target", "stable", "--stable", "2.13"], "later than libtorch 2.10.0"),
        (["gen", "--target", "stable", "--stable", "2.9"], "Name 2.10 or a later one"),
        (["gen", "--target", "stable", "--libtorch", libtorch("2.8.0")], "has no stable ABI"),
        (["gen", "--stable", "2.10"], "Add --target stable"),
        (["check", "a.cpp", "--stable", "two"], "takes a version"),
        (["check", "a.cpp", "--stable", "2.10", "--to", libtorch("2.8.0")], "later than libtorch 2.8.0"),
        (["check", "a.cpp", "--stable", "2.9", "--fix"], "Name 2.10 or a later one"),
    ],
)
def test_a_target_that_cannot_be_had_is_refused(words, message):
    Path("a.cpp").write_text(STABLE)
    assert message in tora(*words, code=2).stderr
    assert os.listdir() == ["a.cpp"]


def test_a_schema_that_grows_breaks_only_if_zero_is_not_its_default():
    def audiences(extra):
        write_files(
            {"a.yaml": "- func: f(Tensor x) -> Tensor\n", "b.yaml": f"- func: f(Tensor x, {extra}) -> Tensor\n"}
        )
        return tora("diff", "a.yaml", "b.yaml", "--audience", "stable", code=(0, 1)).returncode

    assert [audiences(each) for each in ("bool b=False", "int? n=None", "bool b=True", "int[] n=[]")] == [0, 0, 1, 1]


def test_each_kind_of_use_is_listed_on_its_line():
    Path("a.cpp").write_text("""#include <torch/extension.h>
#define ON_CPU(x) TORCH_CHECK(x.is_cpu())
auto f(const torch::Tensor& x, at::Scalar by) {
  ON_CPU(x);
  auto sum = x + x;
  auto bounded = x.clamp(0, 1);
  auto drawn = at::rand({2}, at::Generator());
  return at::zeros({2}, x.options()) * sum;
}
PYBIND11_MODULE(mine, m) {
  m.def("f", &f);
}
""")
    found = check("a.cpp", code=1)
    listed = {
        name: (lines, each["kind"], each["since"], each["fixable"]) for name, (lines, each) in by_entity(found).items()
    }
    assert listed == {
        "torch/extension.h": ([1], "header", "2.10", True),
        "TORCH_CHECK": ([2, 4], "macro", "2.9", True),
        "at::TensorBase::is_cpu": ([2, 4], "method", "2.10", True),
        "torch::Tensor": ([3], "type", "2.9", True),
        "at::Scalar": ([3], "type", None, False),
        "operator+(Tensor, Tensor)": ([5], "operator", None, False),
        "at::Tensor::clamp": ([6], "method", None, False),
        "at::rand": ([7], "function", "2.13", False),
        "at::Generator": ([7], "type", None, False),
        "at::zeros": ([8], "function", "2.10", True),
        "at::TensorBase::options": ([8], "method", "2.10", True),
        "operator*(Tensor, Tensor)": ([8], "operator", "2.10", True),
        "pybind11": ([10, 11], "binding", None, False),
    }
    assert (found["stable"]["oldest"], found["stable"]["lines_for_a_person"]) == ("2.13", 6)
    assert not any("since" in each for each in found["findings"])
    assert "at::Scalar" in found["stable"]["blocked_by"]
    before = contents(".")
    assert check("a.cpp", "--fix", code=1)["fix"]["fixed"] == 0
    assert contents(".") == before


def test_a_type_is_listed_where_the_users_alias_names_it():
    Path("a.cpp").write_text(ATEN + "using at::Tensor;\ntypedef at::Device Where;\nTensor t;\nWhere* w;\n")
    lines = {name.split("::")[-1]: lines for name, (lines, _) in by_entity(check("a.cpp", code=1)).items()}
    assert (lines["Tensor"], lines["Device"]) == ([2, 4], [3, 5])


def test_ported_code_is_held_to_its_target():
    write_files(
        {
            "late.cpp": STABLE + "bool f(Tensor t) { return t.has_storage(); }\n",
            "guarded.cpp": STABLE + "#if TORCH_FEATURE_VERSION >= 0x020e000000000000\n"
            "bool f(Tensor t) { return t.has_storage(); }\n#endif\n",
            "slipped.cpp": STABLE + "#include <c10/util/Exception.h>\nvoid f() { TORCH_CHECK(true); }\n",
        }
    )
    found = check("late.cpp", on=NEW, code=1)
    assert [(each["rule"], each["stable"]["since"]) for each in breaks(found)] == [("stable-later", "2.14")]
    assert found["stable"]["oldest"] == "2.14"
    check("late.cpp", on=NEW, target="2.14")
    assert check("guarded.cpp", on=NEW)["stable"]["oldest"] == "2.9"
    assert set(by_entity(check("slipped.cpp", f"--clang-arg={TARGET}", code=1))) == {
        "c10/util/Exception.h",
        "TORCH_CHECK",
    }


def test_only_a_wrapper_that_is_called_needs_its_operator():
    reasons_of("--include", "^(cholesky|relu)$")
    for name, code in (("relu", 0), ("cholesky", 1)):
        Path("a.cpp").write_text(
            f'#include "out/stable_ops.h"\nvoid f(stable_ops::Tensor t) {{ stable_ops::{name}(t); }}'
        )
        found = check("a.cpp", "--to", NEW, code=code)
        assert [each["entity"] for each in found["findings"]] == ["cholesky"] * code
        assert found["inactive"] == []


def test_binaries():
    write_files(
        {
            "old.cpp": STABLE + "long f(Tensor t) { return t.numel(); }",
            "late.cpp": STABLE + "bool f(Tensor t) { return t.has_storage(); }",
            "aten.cpp": "namespace at { int get_num_threads(); }\nint f() { return at::get_num_threads(); }",
        }
    )
    for name in ("old", "late", "aten"):
        target = [TARGET] if name == "old" else []
        run("g++", "-std=c++20", "-shared", "-fPIC", *target, f"-I{NEW}/include", f"{name}.cpp", "-o", f"{name}.so")
    assert check("old.so", on=NEW)["stable"]["oldest"] == "2.9"
    assert by_entity(check("late.so", on=NEW, code=1))["torch_has_storage"][1]["since"] == "2.14"
    check("late.so", on=NEW, target="2.14")
    assert list(by_entity(check("aten.so", code=1))) == ["at::get_num_threads()"]


PROJECT = {
    "src/ops.h": "#pragma once\r\n#include <ATen/ATen.h>\r\nat::Tensor twice(const at::Tensor& x);\r\n",
    "src/cpu/ops.cpp": '#include "../ops.h"\n// at::Tensor, in a comment\n'
    "at::Tensor twice(const at::Tensor& x) { return x.repeat({2}); }\n",
}


def test_a_patch_is_the_port_and_a_second_run_changes_nothing():
    write_files(PROJECT)
    commit_all(".")
    tora("check", "src", "--from", OLD, "--stable", "2.10", "--diff", "-o", "../port.patch", code=1)
    assert run("git", "status", "--porcelain").stdout == ""
    run("git", "apply", "--whitespace=nowarn", "../port.patch")
    patched = contents("src")
    assert patched["ops.h"].startswith(b'#pragma once\r\n#include "stable_ops.h"\r\ntorch::stable::Tensor twice')
    assert b"// at::Tensor, in a comment" in patched["cpu/ops.cpp"]
    run(
        "git",
        "stash",
        "--include-untracked",
        env={"EMAIL": "t@example.test", "GIT_AUTHOR_NAME": "t", "GIT_COMMITTER_NAME": "t"},
    )
    for _ in range(2):
        check("src", "--fix")
        assert contents("src") == patched
    compile_stable("-fsyntax-only", "src/cpu/ops.cpp", release=NEW)


def test_a_later_port_keeps_the_wrappers_of_an_earlier_one():
    write_files({f"{name}.cpp": ATEN + f"auto f(at::Tensor x) {{ return x.{name}(); }}\n" for name in ("relu", "tanh")})
    for name in ("relu", "tanh"):
        check(f"{name}.cpp", "--fix", "--stable-header", "made/anew/ops.h")
    compile_stable("-fsyntax-only", "relu.cpp", "tanh.cpp")
    assert '#include "made/anew/ops.h"' in Path("relu.cpp").read_text()


def test_nothing_is_written_unless_all_of_the_port_holds():
    write_files(PROJECT)
    # Only a compiler tells that the stable ABI cannot print a tensor.
    Path("src/log.cpp").write_text('#include "ops.h"\n\nvoid log(at::Tensor x) { TORCH_CHECK(x.dim() == 1, x); }\n')
    before = contents(".")
    failures = [each for each in check("src", "--fix", code=1)["findings"] if each["rule"] == "port-fails"]
    assert [(use["file"], use["line"]) for each in failures for use in each["uses"]] == [("src/log.cpp", 3)]
    # Its header is not among the inputs.
    assert not by_entity(check("src/cpu/ops.cpp", "--fix", code=1))["ATen/ATen.h"][1]["fixable"]
    assert contents(".") == before


def test_a_header_of_the_users_is_not_replaced():
    write_files({"a.cpp": ATEN + "at::Tensor t;\n", "stable_ops.h": "// mine\n"})
    before = contents(".")
    assert "--stable-header" in tora("check", "a.cpp", "--from", OLD, "--stable", "2.10", "--fix", code=2).stderr
    assert contents(".") == before


def test_cmake_generates_the_header_and_sets_the_target():
    write_files(
        {
            "CMakeLists.txt": f"""cmake_minimum_required(VERSION 3.22)
project(mine CXX)
add_executable(Tora::tora IMPORTED)
set_target_properties(Tora::tora PROPERTIES IMPORTED_LOCATION "{TORA}")
include("{ROOT}/cmake/ToraGenerate.cmake")
add_executable(mine main.cpp)
tora_generate(mine KIND stable STABLE 2.10 LIBTORCH "{OLD}" OPTIONS --include ^ones)
""",
            "main.cpp": '#include "stable_ops.h"\nstatic_assert(TORCH_TARGET_VERSION == TORCH_VERSION_2_10_0);\n'
            "int main() { return stable_ops::ones({2, 3}).numel() != 6; }\n",
        }
    )
    run("cmake", "-GNinja", "-S.", "-Bbuild")
    run("ninja", "-Cbuild")
    run("build/mine")


@pytest.mark.parametrize(
    ("flag", "line", "verdict"),
    [
        ("0x020a000000000000", "", "holds"),
        ("0x020d000000000000", "", "breaks"),
        ("(((0ULL + 2) << 56) | ((0ULL + 13) << 48))", "", "breaks"),
        (
            "0x020a000000000000",
            "#undef TORCH_TARGET_VERSION\n#define TORCH_TARGET_VERSION TORCH_VERSION_2_11_0\n",
            "breaks",
        ),
        ("MINE", "", "unknown"),
    ],
)
def test_the_target_of_the_build_counts(flag, line, verdict):
    Path("a.cpp").write_text(line + STABLE)
    found = check("a.cpp", f"--clang-arg=-DTORCH_TARGET_VERSION={flag}", on=NEW, code=(0, 1, 3))
    assert found["releases"][0]["verdict"] == verdict


def test_a_declaration_of_ones_own_does_not_hide_libtorchs_function():
    Path("a.cpp").write_text(
        STABLE + "namespace at { int get_num_threads(); int mine(); }\nint n = at::get_num_threads() + at::mine();"
    )
    assert list(by_entity(check("a.cpp", code=1))) == ["at::get_num_threads()"]


def test_what_would_compile_and_behave_differently_needs_a_person():
    Path("a.cpp").write_text("""#include <ATen/ATen.h>
#include <torch/library.h>
void f(at::Tensor x, std::ostream& out) {
  x.mul_(x).div(x.clone());
  at::randn({2, 2}).mm(at::randn({2, 2}));
  out << x.dtype();
  x.clone().view({x.size(0), -1}).mul_(x.abs());
  x.zero_().sum(-1);
}
TORCH_LIBRARY_IMPL(mine, Autocast, m) {}
""")
    by_hand = [lines for lines, stable in by_entity(check("a.cpp", code=1)).values() if not stable["fixable"]]
    assert sorted(by_hand) == [[4], [5], [6], [10]]


@pytest.mark.parametrize("directive", ["ifdef", "ifndef"])
def test_no_condition_goes_the_other_way(directive):
    text = f"{ATEN}#{directive} TORCH_CHECK\nint n = 1;\n#endif\n"
    Path("a.cpp").write_text(text)
    failures = [each for each in check("a.cpp", "--fix", code=1)["findings"] if each["rule"] == "port-fails"]
    assert [each["uses"][0]["line"] for each in failures] == [2]
    assert contents(".") == {"a.cpp": text.encode()}


def test_another_configuration_is_ported_along_or_stops_the_port():
    text = (
        ATEN
        + "#ifdef WITH_GPU\nat::Tensor gpu;\n#else\nat::Tensor cpu;\n#endif\n#ifdef USE_ROCM\nat::Tensor hip;\n#endif\n"
    )
    Path("a.cpp").write_text(text)
    failures = [each for each in check("a.cpp", "--fix", code=1)["findings"] if each["rule"] == "port-fails"]
    assert [each["uses"][0]["line"] for each in failures] == [2]
    assert Path("a.cpp").read_text() == text
    commands = [
        {"directory": os.getcwd(), "file": "a.cpp", "command": f"g++ {flag} -c a.cpp"} for flag in ("", "-DWITH_GPU")
    ]
    Path("compile_commands.json").write_text(json.dumps(commands))
    assert "Inactive code is not ported" in check(".", "--fix")["limits"]
    compile_stable("-fsyntax-only", "-DWITH_GPU", "a.cpp")


def test_a_declaration_of_ones_own_does_not_hide_a_later_c_function():
    Path("a.cpp").write_text(
        STABLE + 'extern "C" int torch_has_storage(AtenTensorHandle, bool*), torch_mine();\n'
        "int n = torch_has_storage(nullptr, nullptr) + torch_mine();"
    )
    found = check("a.cpp", on=NEW, code=1)
    assert [(each["entity"], each["stable"]["since"]) for each in breaks(found)] == [("torch_has_storage", "2.14")]
    check("a.cpp", on=NEW, target="2.14")

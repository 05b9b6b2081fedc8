"""Every wrapper, built once on 2.10.0, against the dispatcher of that release and of 2.16.0."""

import json
from pathlib import Path

import pytest
from conftest import ROOT, in_parallel, libtorch, report, run, tora
from library_of_calls import source_for
from running import TARGET, build

HERE = Path(__file__).parent
PROOFS = ROOT / "tests/extension/proofs"
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Wconversion", "-Werror"]


def generate(folder, version, *options):
    tora("gen", "--target", "stable", "--libtorch", libtorch(version), "--out", folder, *options)
    operations = json.loads((Path(folder) / "manifest.json").read_text())["operations"]
    assert all(each["emitted"] or each["reason"] for each in operations)
    return {each["name"]: each["schema"] for each in operations if each["emitted"]}


def library_of(folder, version, schemas):
    (folder / "calls.cpp").write_text(source_for(schemas))
    include = libtorch(version) / "include"
    flags = ["-std=c++17", "-shared", "-fPIC", TARGET, "-isystem", include, f"-I{HERE}", f"-I{folder}"]
    run("g++", *flags, folder / "calls.cpp", "-o", folder / "libcalls.so")
    return folder / "libcalls.so"


@pytest.fixture(scope="module")
def prove(tmp_path_factory, environment):
    objects = {}

    def run_prover(version, library, *left_out):
        if version not in objects:
            folder = tmp_path_factory.mktemp("prover")
            sources = [HERE / "prover.cpp", *(PROOFS / f"{name}.cpp" for name in ("oracle", "guesses", "search"))]
            objects[version] = in_parallel(
                lambda source: build([source], version, folder / f"{source.stem}.o", "-c", f"-I{PROOFS}"), sources
            )
        lines = run(build([*objects[version], library], version, "prover"), *left_out).stdout.splitlines()
        rows = [line.split("\t") for line in lines if "\t" in line]
        counts = {key: int(value) for key, value in rows if key != "problem"}
        print(version, counts)
        return [value for key, value in rows if key == "problem"], counts

    return run_prover


@pytest.fixture(scope="module")
def built_once(tmp_path_factory, environment):
    folder = tmp_path_factory.mktemp("wrappers")
    schemas = generate(folder, "2.10.0")
    return schemas, library_of(folder, "2.10.0", schemas)


@pytest.mark.parametrize(("version", "target", "least"), [("2.10.0", "0a", 2050), ("2.16.0", "10", 2100)])
def test_all_compile_without_a_warning(version, target, least):
    schemas = generate("out", version)
    written = (libtorch(version) / "site-packages/torchgen/packaged/ATen/native/native_functions.yaml").read_text()
    count = sum(f"- func: {name}(" in written for name in schemas)
    print(version, len(schemas), "wrappers,", count, "of native_functions.yaml")
    assert count >= least
    Path("use.cpp").write_text('#include "out/stable_ops.h"\n')
    flags = [f"-DTORCH_TARGET_VERSION=0x02{target}000000000000", "-isystem", libtorch(version) / "include", *STRICT]
    in_parallel(lambda words: run(*words, "-fsyntax-only", *flags, "use.cpp"), [["g++"], ["clang++-19", "-std=c++20"]])


def test_each_reaches_its_operator_and_gives_its_results(built_once, prove):
    schemas, library = built_once
    problems, counts = prove("2.10.0", library)
    assert problems == []
    assert counts["operations"] == len(schemas)
    assert counts["equal"] >= 1700


def test_the_same_binary_passes_on_a_later_release_but_for_what_tora_names(built_once, prove):
    schemas, library = built_once
    found = report("check", library, "--from", libtorch(), "--to", libtorch("2.16.0"), "--stable", "2.10", code=1)
    named = {each["entity"] for each in found["findings"] if each["verdict"] == "breaks"} & set(schemas)
    print(len(named), "are gone or changed:", *sorted(named))
    assert len(named) < 40
    problems, counts = prove("2.16.0", library, *named)
    assert problems == []
    assert counts["equal"] >= 1700


def test_those_of_a_later_release_run_on_the_oldest_that_they_are_for(own_folder, prove):
    schemas = generate(own_folder, "2.16.0", "--stable", "2.10", "--include", "^(_[a-f]|[a-c])")
    problems, counts = prove("2.10.0", library_of(own_folder, "2.16.0", schemas))
    assert problems == []
    assert counts["operations"] > 300


def test_the_proofs_catch_swapped_arguments_and_a_leak(own_folder, prove):
    schemas = generate(own_folder, "2.10.0", "--include", "^(atan2|relu)$", "--exclude", r"\.out$")
    header = Path("stable_ops.h")
    text = header.read_text().replace("{self, other}", "{other, self}")
    header.write_text(text.replace('"aten::relu", "", {self}', '"aten::relu", "", {*new Tensor(self)}'))
    problems, counts = prove("2.10.0", library_of(own_folder, "2.10.0", schemas))
    assert counts["equal"] == 0
    assert any("for 'self'" in problem for problem in problems)
    assert any(problem.startswith("relu") and "leaks" in problem for problem in problems)


@pytest.mark.parametrize("version", ["2.10.0", "2.16.0"])
def test_errors_keep_their_message_and_leak_nothing(version):
    generate(
        "out", "2.10.0", "--include", r"^(zeros|cat|div\.Tensor_mode|index\.Tensor|sum\.dim_IntList|cholesky|to\..*)$"
    )
    flags = [TARGET, "-Iout", "-fsanitize=leak"]
    code = build([HERE / "errors.cpp"], "2.10.0", "errors.o", "-c", *flags)
    # 2.10 itself leaks a copy of each string that it is passed.
    known = (ROOT / "tests/extension/known_leaks.txt").read_text() + "leak:to_ivalue\n" * (version == "2.10.0")
    Path("leaks.txt").write_text(known)
    leaks = "suppressions=leaks.txt"
    lines = run(build([code], version, "errors", *flags), env={"LSAN_OPTIONS": leaks}).stdout.splitlines()
    if version == "2.10.0":
        assert lines[:2] == ["aten::cat failed. libtorch has logged why.", "aten::div failed. libtorch has logged why."]
    else:
        assert "Sizes of tensors must match" in lines[0] and "sideways" in lines[1]
        assert lines[3].startswith("Could not find schema for aten::cholesky")
    assert "Not yet supported ScalarType" in lines[2]
    assert lines[4:] == ["no error"]


def test_a_generator_is_passed_from_the_version_that_can():
    assert "rand.generator" not in generate("old", "2.16.0", "--stable", "2.10", "--include", "^rand")
    generate("out", "2.16.0", "--include", r"^rand\.generator$")
    Path("main.cpp").write_text("""
        #include <ATen/ATen.h>
        #include <ATen/CPUGeneratorImpl.h>
        #include "out/stable_ops.h"
        int main() {
          const at::Generator own = at::detail::createCPUGenerator(3);
          const auto handle = [&] { return stable_ops::Generator(AtenGeneratorHandle(new at::Generator(own))); };
          const stable_ops::Tensor drawn = stable_ops::rand({5}, handle());
          const at::Tensor expected = at::rand({5}, at::detail::createCPUGenerator(3));
          return !(expected.equal(*reinterpret_cast<at::Tensor*>(drawn.get())) && own.getIntrusivePtr().use_count() == 1);
        }""")
    run(build(["main.cpp"], "2.16.0", "main"))

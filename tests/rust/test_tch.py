"""tch-rs 0.23.0 from cargo's registry, with Tora's five files in a scratch copy."""

import html
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from conftest import PACKAGES, ROOT, compile_flags, libtorch, run, schema, tora

CRATE = PACKAGES / "tch-0.23.0"
HERE = Path(__file__).parent
HEADER = "torch-sys/libtch/torch_api_generated.h"
FOREIGN = "torch-sys/src/c_generated.rs"
FALLIBLE = "src/wrappers/tensor_fallible_generated.rs"
PANICKING = "src/wrappers/tensor_generated.rs"
FUNCTIONS = 2638
OWN_TESTS = 129


def copy_of_crate(folder):
    return Path(shutil.copytree(CRATE, folder / "tch"))


def generate(crate, version, *options):
    return tora("gen", "--target", "rust", "--libtorch", libtorch(version), "--out", crate, *options)


def environment_for(version):
    return {
        "LIBTORCH": str(libtorch(version)),
        "LIBTORCH_CXX11_ABI": "1",
        "LD_LIBRARY_PATH": str(libtorch(version) / "lib"),
        "CXX": "ccache g++",
        "CARGO_PROFILE_DEV_DEBUG": "0",
        "CARGO_INCREMENTAL": "0",
        "CARGO_TARGET_DIR": "target",
    }


def cargo(crate, version, *arguments):
    return run("cargo", "--offline", *arguments, cwd=crate, env=environment_for(version)).stdout


def build(crate, version, tests):
    """Cargo's messages."""
    for name in tests:
        shutil.copy(HERE / f"{name}.rs", crate / "tests")
        with open(crate / "Cargo.toml", "a") as manifest:
            manifest.write(f'\n[[test]]\nname = "{name}"\n')
    output = cargo(crate, version, "test", "--tests", "--no-run", "--message-format", "json")
    return [json.loads(line) for line in output.splitlines()]


@pytest.fixture(scope="module")
def their_object(tmp_path_factory):
    """The crate's own wrappers compile while cargo works."""
    file = tmp_path_factory.mktemp("theirs") / "wrappers.o"
    source = CRATE / "torch-sys/libtch/torch_api_generated.cpp"
    flags = [*compile_flags("2.10.0"), "-std=c++17", "-DGLOG_USE_GLOG_EXPORT", "-w", "-fPIC"]
    with ThreadPoolExecutor(1) as pool:
        yield file, pool.submit(run, "ccache", "g++", *flags, "-c", source, "-o", file)


@pytest.fixture(scope="module")
def current(environment, their_object, tmp_path_factory):
    crate = copy_of_crate(tmp_path_factory.mktemp("current"))
    assert generate(crate, "2.10.0", "--overwrite").stderr == ""
    return crate, build(crate, "2.10.0", ["additions", "leaks", "named"])


def declarations(crate, file):
    """Each function's generics, parameters and result, and its body."""
    text = re.sub(r"(?m)^\s*(//|#\[).*", "", (crate / file).read_text()).split("impl Tensor {")[-1]
    found = {}
    for name, generics, parameters, result, body in re.findall(
        r"(?s)\n    pub fn (\w+)(<[^(]*>)?\((.*?)\)\s*(?:-> (.*?)\s*)?(?:;|\{\n(.*?)\n    \})", text
    ):
        parameters = re.findall(r"(?:\([^)]*\)|[^,])+", re.sub(r"\s+", " ", parameters).strip(" ,"))
        result = re.sub(r"\s+", "", result)
        found[name] = (
            generics,
            [parameter.strip() for parameter in parameters],
            "" if result == "()" else result,
            body,
        )
    return found


def types_of(declaration):
    generics, parameters, result, _ = declaration
    return generics, [parameter.split(": ")[-1] for parameter in parameters], result


def prototypes(crate):
    def type_of(parameter):
        return re.sub(r"\s", "", re.sub(r"(?<=[ *])\w+$", "", parameter.strip()))

    found = re.findall(r"(?m)^([\w *]+?)\s*(atg_\w+)\((.*)\);", (crate / HEADER).read_text())
    return {
        name: (result.replace(" ", ""), [type_of(part) for part in parameters.split(",") if part not in ("", "void")])
        for result, name, parameters in found
    }


def test_every_c_prototype_is_the_crates(current):
    theirs, ours = prototypes(CRATE), prototypes(current[0])
    assert len(theirs) == FUNCTIONS
    assert {name: ours.get(name) for name in theirs} == theirs


@pytest.mark.parametrize("file", [FOREIGN, FALLIBLE, PANICKING])
def test_every_rust_signature_is_the_crates(current, file):
    theirs, ours = declarations(CRATE, file), declarations(current[0], file)
    assert len(theirs) == FUNCTIONS
    assert [name for name in theirs if name not in ours or types_of(ours[name]) != types_of(theirs[name])] == []


@pytest.mark.parametrize("file", [FALLIBLE, PANICKING])
def test_every_function_hands_on_its_parameters_as_the_crates_does(current, file):
    def call_of(declaration):
        _, parameters, _, body = declaration
        names = [parameter.split(":")[0].split()[-1].lstrip("&") for parameter in parameters]
        callee = re.search(r"\b(atg_\w+|f_\w+)\(", body)
        call = re.split(r"\);|\.unwrap\(\)", body[callee.end() :])[0]
        words = re.findall(r"(?<![\w.|:])(?<!\| )\w+\b(?![(:])", call)
        return callee[1], [names.index(word) for word in words if word in names]

    theirs, ours = declarations(CRATE, file), declarations(current[0], file)
    assert call_of(theirs["f_add_out" if file == FALLIBLE else "add_out"])[1] in ([1, 0, 2], [1, 2])
    assert [name for name in theirs if call_of(ours[name]) != call_of(theirs[name])] == []


def test_the_manifest_tells_the_crates_functions_from_additions_and_from_what_is_left_out(current):
    manifest = json.loads((current[0] / "manifest.json").read_text())
    functions = [function for item in manifest["operations"] + manifest["methods"] for function in item["functions"]]
    assert {function["name"] for function in functions if function["in_tch"]} == set(declarations(CRATE, FALLIBLE))
    assert {function["name"] for function in functions if function["emitted"]} == set(
        declarations(current[0], FALLIBLE)
    )
    assert {function["symbol"] for function in functions} == set(declarations(current[0], FOREIGN))
    reasons = [function["reason"] for function in functions if not function["emitted"]]
    assert {re.search(r"'(\w+)", reason)[1] for reason in reasons} == {"Generator", "MemoryFormat", "QScheme"}


def check_crate(crate, version, messages, added_tests):
    assert [message["message"]["rendered"] for message in messages if message["reason"] == "compiler-message"] == []
    results = re.findall(r"(?m)^test \S+ .*\.\.\. (\w+)$", cargo(crate, version, "test", "--tests"))
    assert results == ["ok"] * (OWN_TESTS + added_tests)


def test_the_crate_builds_without_a_warning_and_passes_its_tests(current):
    check_crate(current[0], "2.10.0", current[1], 10)


def test_so_it_does_on_a_new_release_once_the_build_script_is_as_gen_says(current, tmp_path_factory):
    crate = copy_of_crate(tmp_path_factory.mktemp("upgraded"))
    shutil.copytree(current[0] / "target", crate / "target", ignore=shutil.ignore_patterns("torch-sys-*", "tch-*"))
    warnings = generate(crate, "2.14.1", "--overwrite").stderr
    advice = re.findall(r"build\.rs:(\d+) (?:passes|expects libtorch) (\S+?)[,;] .*write (\S+) there", warnings)
    assert sorted(new for _, _, new in advice) == ["2.14.1", "c++20", "c++20"]
    lines = (crate / "torch-sys/build.rs").read_text().split("\n")
    for number, old, new in advice:
        lines[int(number) - 1] = lines[int(number) - 1].replace(old.lower(), new)
    (crate / "torch-sys/build.rs").write_text("\n".join(lines))
    assert generate(crate, "2.14.1", "--check").stderr == ""
    check_crate(crate, "2.14.1", build(crate, "2.14.1", ["additions", "leaks"]), 8)


def test_the_wrappers_differ_from_the_crates_only_as_the_manual_says(current, their_object):
    crate, (their_wrappers, compiled) = current[0], their_object
    compiled.result()
    link = ["g++", "-shared", "-Wl,-Bsymbolic", f"-L{libtorch()}/lib", f"-Wl,-rpath,{libtorch()}/lib"]
    objects = crate.glob("target/debug/build/torch-sys-*/out/**/*torch_api*.o")
    by_hand, our_wrappers = sorted(objects, key=lambda file: "generated" in file.name)
    for name, wrappers in (("theirs.so", their_wrappers), ("ours.so", our_wrappers)):
        run(*link, by_hand, wrappers, "-ltorch_cpu", "-lc10", "-o", crate / name)
    run(ROOT / "build/bin/tora-proofs", "[tch]", cwd=crate)
    outcomes = json.loads((crate / "outcomes.json").read_text())
    differing = {symbol: how for symbol, how in outcomes.items() if how not in ("same", "bound by hand")}
    table = (ROOT / "docs/c-api.md").read_text().split("| Wrappers | tch-rs | Tora |")[1].split("\n\n")[0]
    assert set(differing) == set(re.findall(r"`(atg_\w+)`", table)), differing
    assert list(outcomes.values()).count("same") > 2590


def linking_flags(current, *names):
    """What rustc needs to use these libraries of cargo's build."""
    crate, messages = current
    built = {
        message["target"]["name"]: message["filenames"][0]
        for message in messages
        if message["reason"] == "compiler-artifact" and not message["executable"]
    }
    return ["--edition=2021", f"-L{crate}/target/debug/deps", *(f"--extern={name}={built[name]}" for name in names)]


def test_rustfmt_leaves_the_files_alone(current):
    run("rustfmt", "--check", FOREIGN, FALLIBLE, PANICKING, cwd=current[0])


@pytest.mark.parametrize("source", sorted(HERE.glob("*.rs")), ids=lambda source: source.name)
def test_our_own_rust_passes_the_linters(current, source):
    run("rustfmt", "--check", source)
    run("clippy-driver", source, "--test", "--emit=metadata", "-Dwarnings", *linking_flags(current, "tch", "libc"))


def test_any_name_compiles_and_any_description_stays_text(current):
    words = "as async await box dyn fn gen impl in let loop match mod move mut ref self super type unsafe use where"
    Path("schema.yaml").write_text(
        schema().read_text()
        + f"\n- func: match(Tensor input, {', '.join('int ' + word for word in words.split())}) -> (Tensor?, ScalarType)"
        + "\n- func: odd(str Some='```', str? atg=None, Tensor[] std=[], Scalar result__=1, bool x=True) -> Tensor[]\n"
    )
    text = "    first ``` panic!() ``` [Tensor] <b> https://example.org \\ *a* _b_ &amp; ~~c~~ */ last"
    entries = {"match": {"description": text.replace(" ```", "\n```") + "\u202e\r"}, "odd": {"description": "~~~"}}
    Path("catalog.yaml").write_text(json.dumps({"version": 1, "operations": entries}))
    crate = copy_of_crate(Path.cwd())
    options = ["--no-verify-headers", "--source", "schema.yaml", "--allowlist", "catalog.yaml", "--all"]
    generate(crate, "2.10.0", "--overwrite", *options)

    library = ["--crate-type=lib", "--emit=metadata", "-Dwarnings"]
    run("rustc", crate / "torch-sys/src/lib.rs", "--crate-name=torch_sys", *library, *linking_flags(current, "libc"))
    dependencies = linking_flags(
        current, *["lazy_static", "libc", "ndarray", "rand", "thiserror", "zip", "half", "safetensors"]
    )
    tch = [crate / "src/lib.rs", "--crate-name=tch", "--extern=torch_sys=libtorch_sys.rmeta", *dependencies]
    run("rustc", *tch, *library)
    assert "generated" not in run("rustdoc", *tch, "--test", "--test-args=--list").stdout
    assert "generated" not in run("rustdoc", *tch).stderr
    page = Path("doc/tch/struct.Tensor.html").read_text()
    assert f"<p>{html.escape(text.strip())}</p>" in page


def test_a_deprecated_operator_is_marked_so(current):
    marked = re.findall(r'#\[deprecated\(note = "(.*)"\)\]\n\s*pub fn (\w+)', (current[0] / PANICKING).read_text())
    notes = {name: note for note, name in marked}
    assert "linalg_cholesky" in notes["cholesky"] and "linalg_cholesky" not in notes

"""The wheel, and the three ways in which others install it: pip, pre-commit and the GitHub Action."""

import json
import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
import yaml
from conftest import ROOT, commit_all, copy_of_checkout, file_in_ci_guide, libtorch, run


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return Path(run(ROOT / "scripts/wheel", tmp_path_factory.mktemp("dist")).stdout.strip())


def environment_with(what, folder):
    run(sys.executable, "-m", "venv", folder)
    run(folder / "bin/pip", "install", "--no-index", what)
    return folder


@pytest.fixture(scope="module")
def venv(wheel, tmp_path_factory):
    return environment_with(wheel, tmp_path_factory.mktemp("wheel") / "mon env")


@pytest.fixture(scope="module")
def repository(wheel, tmp_path_factory):
    """ccache has its objects from the wheel's build."""
    return copy_of_checkout(tmp_path_factory.mktemp("origin"))


def test_the_wheel_is_small_and_has_the_licences_of_what_it_holds(wheel):
    assert wheel.name.endswith("-py3-none-manylinux_2_28_x86_64.whl") and wheel.stat().st_size < 100e6
    names = zipfile.ZipFile(wheel).namelist()
    licensed = {name.split("/")[2] for name in names if ".dist-info/licenses/" in name}
    assert {
        "libllvm19",
        "libclang13",
        "openssl",
        "libcurl",
        "libarchive",
        "libstdcxx",
        "cli11",
        "PACKAGES.txt",
    } <= licensed


def test_it_needs_nothing_of_the_machine_but_glibc_2_28(venv):
    loaded = re.findall(r"(\S+) => (.*) \(", run("ldd", venv / "bin/tora").stdout)
    outside = {name for name, path in loaded if not path.startswith(str(venv))}
    assert len(loaded) > 20 and all(re.fullmatch(r"lib(c|m|dl|rt|resolv|pthread)\.so\.\d", name) for name in outside)
    for file in [venv / "bin/tora", *venv.glob("lib/tora/lib/*.so*")]:
        versions = re.findall(r"GLIBC_2\.(\d+)", run("objdump", "-p", file).stdout)
        assert max(map(int, versions), default=0) <= 28, file


def traced(venv, *words, **options):
    """Runs Tora in an empty environment, and requires that it looks for no LLVM or toolchain of this machine."""
    clean = ["env", "-i", f"HOME={os.getcwd()}", "PATH=/usr/bin:/bin", "TORA_OFFLINE=1"]
    result = run("strace", "-f", "-o", "trace", "-e", "trace=%file", *clean, venv / "bin/tora", *words, **options)
    paths = set(re.findall(r'\((?:AT_FDCWD, )?"(/[^"]*)"', Path("trace").read_text()))
    assert any("lib/clang/19/include/stddef.h" in path for path in paths)
    assert [path for path in paths if re.search(r"/llvm[-/]|/usr/(lib|include)/clang|/toolchain-", path)] == []
    return result


def test_it_does_the_main_job_in_a_clean_environment(venv):
    shutil.copytree(ROOT / "docs/example", ".", dirs_exist_ok=True)
    text = traced(venv, "gen", "--verify-headers", "--libtorch", libtorch(), "--out", "out").stdout
    assert "2,658 verified" in text and len(os.listdir("out/nodes")) >= 940
    releases = ["--from", libtorch(), "--to", libtorch("2.14.1")]
    assert "ops.cpp:9:33" in traced(venv, "check", "ops.cpp", *releases, code=1).stdout


def test_it_says_how_to_get_the_standard_headers(venv):
    Path("empty").mkdir()
    shutil.copy(ROOT / "docs/example/ops.cpp", ".")
    bare = ["--no-cache", f"--clang-arg=--sysroot={Path('empty').resolve()}"]
    env = {"CXX": "clang++-none"}
    for words in (["gen", "--libtorch", libtorch(), "--out", "out"], ["check", "ops.cpp", "--to", libtorch()]):
        result = run(venv / "bin/tora", *words, *bare, env=env, code=3)
        assert "apt install g++" in result.stdout + result.stderr


def test_cmake_finds_it_in_the_active_environment(venv):
    shutil.copytree(ROOT / "tests/manual/project", "project")
    env = {"PATH": f"{venv}/bin:{os.environ['PATH']}"}
    run("cmake", "-G", "Ninja", "-S", "project", "-B", "build", f"-DLIBTORCH={libtorch()}", env=env)
    assert f"Tora_DIR:PATH={venv}/share/tora/cmake" in Path("build/CMakeCache.txt").read_text()
    run("ninja", "-C", "build")
    assert "relu" in run(ROOT / "build/bin/tora-host", "--extension", "build/libmy_nodes.so", "list").stdout


def test_pip_installs_from_a_git_url_and_removes_it_all(repository):
    folder = environment_with(f"git+{repository.as_uri()}", Path("venv").resolve())
    assert "tora-libtorch" in run(folder / "bin/pip", "list").stdout
    assert str(folder) in run(folder / "bin/tora", "info").stdout.splitlines()[1]
    run(folder / "bin/pip", "uninstall", "--yes", "tora-libtorch")
    assert not [path for path in folder.rglob("*tora*") if path.is_file()]


def guide_file(title):
    return yaml.safe_load(file_in_ci_guide(title))


def test_the_hook_of_the_guide_stops_a_commit_that_breaks(repository):
    config = guide_file(".pre-commit-config.yaml")
    config["repos"][0] |= {
        "repo": str(repository),
        "rev": run("git", "rev-parse", "HEAD", cwd=repository).stdout.strip(),
    }
    Path(".pre-commit-config.yaml").write_text(yaml.dump(config))
    shutil.copy(ROOT / "docs/example/ops.cpp", ".")
    commit_all(".")
    env = {"PRE_COMMIT_HOME": str(Path("../hooks").resolve()), "PIP_NO_INDEX": "1"}
    assert "ops.cpp:9:33" in run("pre-commit", "run", "--all-files", env=env, code=1).stdout
    Path("ops.cpp").write_text("#include <ATen/core/Tensor.h>\n")
    assert "Passed" in run("pre-commit", "run", "--all-files", env=env).stdout


def run_action(wheel, inputs, code):
    """The steps of action.yml that are its own, as a runner does them. Its cache has the wheel."""
    action = yaml.safe_load((ROOT / "action.yml").read_text())
    assert inputs.keys() <= action["inputs"].keys()
    values = {name: about.get("default", "") for name, about in action["inputs"].items()} | inputs
    temporary = Path("../runner").resolve()
    (temporary / "tora-wheel").mkdir(parents=True, exist_ok=True)
    shutil.copy(wheel, temporary / "tora-wheel")
    files = {name: temporary / name for name in ("GITHUB_OUTPUT", "GITHUB_PATH", "GITHUB_STEP_SUMMARY")}
    for file in files.values():
        file.write_text("")
    for step in filter(lambda step: "run" in step, action["runs"]["steps"]):
        assert "${{" not in step["run"]
        env = {
            name: values[re.fullmatch(r"\$\{\{ inputs\.(.*) }}", text)[1]] for name, text in step.get("env", {}).items()
        }
        env |= {name: str(file) for name, file in files.items()} | {"RUNNER_TEMP": str(temporary)}
        env["GITHUB_ACTION_PATH"] = str(ROOT)
        env["PATH"] = ":".join([*files["GITHUB_PATH"].read_text().split(), "/usr/bin:/bin"])
        run("bash", "-eo", "pipefail", "-c", step["run"], env=env, code=code if step.get("id") == "check" else 0)
    return files["GITHUB_OUTPUT"].read_text(), files["GITHUB_STEP_SUMMARY"].read_text()


def test_the_nightly_job_of_the_guide_fails_only_on_what_is_new(wheel, venv):
    """A stored release stands for the nightly."""
    steps = guide_file(".github/workflows/nightly.yml")["jobs"]["nightly"]["steps"]
    inputs = next(step["with"] for step in steps if "baseline" in step.get("with", {})) | {"extra-index-url": ""}
    Path(inputs["paths"]).mkdir()
    source = Path(shutil.copy(ROOT / "docs/example/ops.cpp", f"{inputs['paths']}/my $(ops).cpp"))
    run(
        venv / "bin/tora",
        "check",
        ".",
        "--from",
        inputs["from"],
        "--to",
        "2.13.0",
        "--write-waivers",
        inputs["baseline"],
    )

    def alerts():
        results = json.loads(Path(inputs["sarif"]).read_text())["runs"][0]["results"]
        return [result["message"]["text"] for result in results if result["level"] == "error"]

    run_action(wheel, inputs | {"to": "2.13.0"}, 0)
    assert alerts() == []
    output, summary = run_action(wheel, inputs | {"to": "2.12.1 2.14.1", "paths": f"{source}\n"}, 1)
    assert len(alerts()) == 1 and "cholesky" in alerts()[0] and "cholesky" in summary
    assert "requirement=torch>=2.12,<2.13\n" in output

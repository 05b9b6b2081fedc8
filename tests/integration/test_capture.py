"""tora capture, on the things that real scripts do."""

import json
import os
import re
import shutil
import time
from pathlib import Path

import pytest
from conftest import contents, libtorch, report, run, tora, write_files

START = """\
import glob, os, subprocess, sys
import torch
from setuptools import Extension, setup
from torch.utils.cpp_extension import *
from torch.utils.cpp_extension import CUDA_HOME, BuildExtension, CppExtension, CUDAExtension, include_paths
def build(*extensions, builder=BuildExtension):
    setup(name="x", ext_modules=list(extensions), cmdclass={"build_ext": builder}, setup_requires=["no-such-package"])
"""
FIRST_LINE = START.count("\n") + 1


@pytest.fixture(autouse=True)
def project(monkeypatch):
    monkeypatch.setenv("PATH", "/usr/bin:" + os.environ["PATH"])
    write_files({"p/src/a.cpp": "", "p/src/b.cu": ""})


def capture(script, *arguments, folder="p", **options):
    """The arguments of each file, by its name."""
    write_files({f"{folder}/setup.py": START + script})
    before = contents(".")
    result = tora("capture", folder, "-o", "-", *arguments, **options)
    assert contents(".") == before
    return {Path(entry["file"]).name: entry["arguments"] for entry in json.loads(result.stdout)}


def error_of(script, *arguments, code=2):
    write_files({"p/setup.py": START + script})
    message = tora("capture", "p", *arguments, code=code).stderr
    assert not Path("p/compile_commands.json").exists()
    return message


PROBING = """\
sources, macros = glob.glob("src/*.cpp"), [("NEW", str(int(torch.__version__ >= (2, 9))))]
if torch.cuda.is_available() and CUDA_HOME:
    sources += glob.glob("src/*.cu")
    for nvcc in ("nvcc", CUDA_HOME + "/bin/nvcc", "/usr/local/cuda/bin/nvcc"):
        assert f"release {torch.version.cuda}," in subprocess.check_output([nvcc, "-V"], text=True)
    assert os.system("nvcc --version") == 0
    macros.append(("WITH_CUDA", None))
if "--extras" in sys.argv or os.getenv("EXTRAS"):
    macros.append(("EXTRAS", None))
build(CUDAExtension("pkg._C", sources, include_dirs=["include"], define_macros=macros, undef_macros=["OLD"],
                    extra_compile_args={"cxx": ["-fopenmp"], "nvcc": ["-std=c++17", "-arch=sm_80"]}))
"""


def test_a_script_is_answered_as_by_a_machine_with_cuda():
    commands = capture(PROBING)
    common = {"-DNEW=1", "-DWITH_CUDA", "-UOLD", f"-I{Path('p/include').resolve()}", "-DTORCH_EXTENSION_NAME=_C"}
    assert common | {"c++", "-fopenmp", "-std=c++20", "-DTORA_BUILDERS_STANDARD"} <= set(commands["a.cpp"])
    assert common | {"nvcc", "-arch=sm_80", "-std=c++17", "--expt-relaxed-constexpr"} <= set(commands["b.cu"])
    assert not {"-fopenmp", "-std=c++20", "-DTORA_BUILDERS_STANDARD", "-DEXTRAS"} & set(commands["b.cu"])
    assert "mirror" not in str(commands) and "pretended" not in str(commands)


def test_the_options_and_the_environment_reach_the_script():
    commands = capture(PROBING, "--cpu", "--torch", "1.13.1", "--", "--extras")
    assert list(commands) == ["a.cpp"]
    assert {"-DNEW=0", "-DEXTRAS", "-std=c++14"} <= set(commands["a.cpp"]) and "-DWITH_CUDA" not in commands["a.cpp"]
    assert "-DEXTRAS" in capture(PROBING, env={"EXTRAS": "1"})["a.cpp"]
    assert "which are not set: EXTRAS\n" in tora("capture", "p").stderr
    assert len(json.loads(Path("p/compile_commands.json").read_text())) == 2


def test_a_subclass_of_either_builder_adds_its_flags():
    subclass = """\
class Builder({base}):
    def build_extensions(self):
        self.compiler.compiler_so.append("-DOF_COMPILER")
        self.compiler.compiler_so_cxx = self.compiler.compiler_so
        for extension in self.extensions:
            extension.extra_compile_args.append("-DOF_" + self.compiler.compiler_type)
        super().build_extensions()
build(Extension("x", ["src/a.cpp"], include_dirs=include_paths()), builder=Builder)
"""
    for base in ("BuildExtension.with_options(use_ninja=False)", "build_ext"):
        script = "from setuptools.command.build_ext import build_ext\n" + subclass.format(base=base)
        assert {"-DOF_COMPILER", "-DOF_unix"} <= set(capture(script)["a.cpp"])


def test_what_a_script_writes_stays_out_of_the_tree_and_generated_source_is_kept():
    write_files({"version.py": "old", "common/c.cpp": "", "p/gone.txt": "here", "p/linked/real.txt": "old"})
    Path("p/link").symlink_to(Path("p/linked").resolve())
    run("git", "init", "--quiet", ".")
    commands = capture("""\
for name in ("../version.py", "../common/new.txt", "link/real.txt", os.environ["PWD"] + "/new.txt", "src/made.h"):
    open(name, "w").write("new")
os.remove("gone.txt")
subprocess.run("echo 'int made;' > src/made.cpp && echo new > ../common/c.txt && git add --all ..", shell=True, check=True)
build(CppExtension("x", ["src/a.cpp", "src/made.cpp", "../common/c.cpp"]))
""")
    assert str(Path("common/c.cpp").resolve()) in commands["c.cpp"]
    made = Path(commands["made.cpp"][commands["made.cpp"].index("-c") + 1])
    assert made.read_text() == "int made;\n" and (made.parent / "made.h").exists()
    assert f"-iquote{made.parent}" in commands["a.cpp"]


def test_a_package_that_is_not_installed_has_a_stand_in_unless_a_flag_is_made_of_it():
    script = "import no_such_numpy as np\nfrom no_such.deep import Base\nclass Mine(Base): pass\n"
    optional = "try:\n    import no_such_backend\n    sys.exit('found')\nexcept ImportError:\n    pass\n"
    assert "a.cpp" in capture(
        script + optional + "build(CppExtension('x', ['src/a.cpp'], include_dirs=[np.get_include()]))"
    )
    assert "the include folder of no_such_numpy is left out" in tora("capture", "p", "-o", "-").stderr
    flagged = script + "build(CppExtension('x', ['src/a.cpp'], define_macros=[('V', np.__version__)]))"
    assert "a flag depends on no_such_numpy" in error_of(flagged, code=3)


@pytest.mark.parametrize(
    ("script", "says"),
    [
        (
            "\nraise RuntimeError('no luck')",
            f"p/setup.py:{FIRST_LINE + 1}: error: the script failed: RuntimeError: no luck",
        ),
        ("print('needs a driver'); sys.exit(1)", "It last printed: needs a driver"),
        ("def broken(:", f"p/setup.py:{FIRST_LINE}: error: the script failed: SyntaxError"),
        ("input()", "EOFError"),
        ("os.abort()", "it ended with status -6"),
        ("build(CppExtension('x', ['src/a.cpp', 'none.cpp']))", "none.cpp does not exist"),
        ("build(*[CppExtension('x', ['src/a.cpp'])] * ('WITH_OPS' in os.environ))", "It looks for WITH_OPS."),
        ("subprocess.check_call(['cmake', '.'])", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"),
    ],
)
def test_a_script_that_fails_gets_its_line_and_a_remedy(script, says):
    assert says in error_of(script)


def test_a_script_that_hangs_is_ended_with_what_it_started(own_folder):
    noted = own_folder.parent / "child"
    script = (
        f"child = subprocess.Popen(['sleep', '600'])\nopen({str(noted)!r}, 'w').write(str(child.pid))\nchild.wait()"
    )
    message = error_of(script, "--timeout", "5")
    assert f"p/setup.py:{FIRST_LINE + 2}: error: the script has not ended after 5 s" in message
    status = Path("/proc", noted.read_text(), "status")
    for _ in range(100):
        if not status.exists() or "zombie" in status.read_text():
            return
        time.sleep(0.1)
    pytest.fail("the script's child still runs")


def test_a_guess_is_told():
    script = """\
has = lambda header: os.path.exists(os.path.join(torch.__path__[0], "include", header))
macros = [(name, str(int(bool(value)))) for name, value in [
    ("NEW", has("ATen/cuda/CUDAGeneratorImpl.h")), ("OLD", has("ATen/CUDAGeneratorImpl.h")), ("MUSA", hasattr(torch, "musa")),
    ("DISTRIBUTED", torch.distributed.is_available()), ("ODD", torch.odd.is_available())]]
build(CppExtension("x", ["src/a.cpp"], define_macros=macros))
"""
    assert {"-DNEW=1", "-DOLD=0", "-DMUSA=0", "-DDISTRIBUTED=1", "-DODD=0"} <= set(capture(script)["a.cpp"])
    assert re.findall("guessed that (.*)", tora("capture", "p").stderr) == [
        "ATen/cuda/CUDAGeneratorImpl.h exists",
        "torch.odd.is_available is false",
    ]


def test_git_works_in_a_worktree():
    run(
        "sh",
        "-ec",
        "git init -q r; cd r; git -c user.name=a -c user.email=a@b commit -qm a --allow-empty; git worktree add -q ../w",
    )
    write_files({"w/a.cpp": ""})
    script = "head = subprocess.check_output(['git', 'branch', '--show-current'], text=True).strip()\n"
    assert (
        "-DON=w"
        in capture(script + "build(CppExtension('x', ['a.cpp'], define_macros=[('ON', head)]))", folder="w")["a.cpp"]
    )


def test_check_takes_patched_source_and_sets_a_database_aside_that_no_longer_holds():
    def check(folder, code):
        return report("check", folder, "--from", libtorch(), "--to", libtorch(), code=code)

    script = "open('a.cpp', 'w').write(open('a.txt').read())\nbuild(CppExtension('x', ['a.cpp']))"
    write_files({"q/setup.py": START + script, "q/a.cpp": "#if MINE\nint n;\n#endif\nnonsense", "q/a.txt": "int n;"})
    tora("capture", "q")
    assert check("q", 0)["configuration"]["captured_for"] == ["2.16.0"]
    shutil.copytree("q", "copy")
    assert "captured in another folder" in str(check("copy", 3)["limits"])
    later = time.time() + 5
    os.utime("q/a.txt", (later, later))
    found = check("q", 3)
    assert "q/a.txt has changed" in str(found["limits"]) and "tora capture q" in found["unchecked"][0]["remedy"]


def test_a_changed_header_and_a_linked_database_are_refused():
    write_files({"p/src/config.h": "old"})
    script = "open('src/config.h', 'w').write('new')\nbuild(CppExtension('x', ['src/a.cpp']))"
    assert "p/src/config.h: error: the script changes this header" in error_of(script)
    Path("p/compile_commands.json").symlink_to("build.json")
    assert "this is a link" in error_of("")


def test_a_folder_without_a_script_is_told_what_to_do():
    assert "'tora check FOLDER' assumes the flags" in tora("capture", "p", code=2).stderr
    write_files({"p/python/setup.py": ""})
    assert "Run: tora capture p/python" in tora("capture", "p", code=2).stderr
    assert "only command that runs your code" in tora("capture", "--help").stdout

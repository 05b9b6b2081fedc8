"""`check --fix` and `--diff` on small hand-made releases. g++ and git are the oracles."""

import contextlib
import fcntl
import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest
from conftest import ROOT, TORA, commit_all, contents, report, run, tora, write_files

COMMON = """
namespace std { struct text {}; }
namespace at {
enum class ScalarType { Float };
struct DeprecatedTypeProperties { bool is_cuda() const { return 0; } operator int() const { return 0; } };
struct TensorBase { template <class T> T* data_ptr() const { return nullptr; } };
struct Tensor : TensorBase {
  [[deprecated]] DeprecatedTypeProperties& type() const { throw 0; }
  ScalarType scalar_type() const { return {}; }
  bool is_cuda() const { return false; }
  template <class T> [[deprecated]] T* data() const { return data_ptr<T>(); }
  Tensor t() const { return {}; }
  METHODS
};
inline Tensor linalg_qr(const Tensor& a, const char* = "reduced") { return a; }
inline Tensor zeros(int) { return {}; }
inline Tensor zeros(ScalarType) { return {}; }
inline int now(int n) { return n; }
struct Lamp { virtual int fresh() { return 1; } [[deprecated]] virtual int stale() { return fresh(); } };
struct Box { template <class T> T* data() const { return nullptr; } template <class T> T* data_ptr() const { throw 0; } };
inline int wide(long) { return 0; }
inline int wide(double) { return 0; }
inline ScalarType kind(ScalarType t) { return t; }
}
namespace torch { using namespace at; }
#define TORCH_CHECK(c, ...) (void)(c)
#define AT_DISPATCH(TYPE) [&] { const auto& the_type = TYPE; return at::kind(the_type); }()
"""
OLD = """
#include <c10/far.h>
#define AT_CHECK TORCH_CHECK
#define THArgCheck(c, n, ...) (void)(c)
namespace at {
[[deprecated]] inline ScalarType kind(const DeprecatedTypeProperties&) { return {}; }
inline Tensor qr(const Tensor& a, bool = true) { return a; }
inline Tensor linalg_rq(const Tensor& a) { return a; }
[[deprecated]] inline int then(int n) { return now(n); }
[[deprecated]] inline int twice(int n) { return now(2 * n); }
[[deprecated]] inline int narrow(long n) { return wide(n); }
[[deprecated]] inline int usual(int n = 1) { return now(n); }
inline void moves(int) {}
inline int pad(int n = 1) { return n; }
constexpr int limit = 1;
}
namespace c10 { using text = std::text; using Pointer = int*; }
"""
NEW = "namespace c10 { namespace impl { inline void moves(int) {} inline int pad(int n = 2) { return n; }\n"
NEW += "constexpr int limit = 2; } }\n"
HEAD = "#include <ATen/ATen.h>\n"
GUARD = "#if TORCH_VERSION_MAJOR * 100 + TORCH_VERSION_MINOR >= 902\n"
BOTH = ("--from", "../old", "--to", "../new")
ONLY_NEW = ("--to", "../new")


def write_release(name, minor, header, others):
    version = f"#define TORCH_VERSION_MAJOR 9\n#define TORCH_VERSION_MINOR {minor}\n#define TORCH_VERSION_PATCH 0\n"
    files = {
        "ATen/ATen.h": "#pragma once\n#include <ATen/ops/linalg_qr.h>\n" + header,
        "ATen/Functions.h": HEAD,
        "ATen/ops/linalg_qr.h": "",
        "c10/far.h": "#pragma once\nnamespace c10 { inline void far() {} }\n",
        "torch/headeronly/version.h": version,
        "torch/version.h": "#include <torch/headeronly/version.h>\n",
    }
    write_files({f"{name}/include/{path}": text for path, text in (files | others).items()})


@pytest.fixture(autouse=True)
def releases(own_folder, monkeypatch):
    part = "#pragma once\nnamespace c10 { inline void part() {} }\n"
    methods = "Tensor qr(bool = true) const { return {}; } int names() const { return 0; }"
    old_only = {"c10/part.h": part, "c10/all.h": "#include <c10/other.h>\n", "c10/empty.h": "#pragma once\n"}
    other = {"c10/other.h": "#pragma once\nnamespace c10 { inline void other() {} }\n"}
    write_release("old", 1, COMMON.replace("METHODS", methods) + OLD, old_only | other)
    write_release("new", 2, COMMON.replace("METHODS", "") + NEW, {"c10/util/part.h": part} | other)
    Path("mine").mkdir()
    monkeypatch.chdir("mine")
    monkeypatch.setenv("LIBTORCH", str(own_folder / "new"))


def compiles(release, file="a.cpp"):
    return run("g++", "-fsyntax-only", f"-I../{release}/include", file, code=(0, 1)).returncode == 0


def fixed(text, *options, code=0):
    """The text after --fix. The patch of --diff must give the same, and a second run must change nothing."""
    file = Path("a.cpp")
    before = text if isinstance(text, bytes) else (HEAD + text).encode()
    file.write_bytes(before)
    options = ("check", "a.cpp", *(options or BOTH))
    tora(*options, "--diff", "-o", "../patch", code=tora(*options, code=(0, 1, 3)).returncode)
    assert file.read_bytes() == before
    run("git", "apply", "--allow-empty", "../patch")
    patched = file.read_bytes()
    file.write_bytes(before)
    found = report(*options, "--fix", code=code)
    after = file.read_bytes()
    assert after == patched == edited(before, found["fix"]["edits"])
    again = report(*options, "--fix", code=code)
    assert file.read_bytes() == after
    assert {**found, "fix": None} == {**again, "fix": None}
    if code == 0:
        assert compiles("new")
        assert "--from" not in options or compiles("old")
    return after if isinstance(text, bytes) else after.decode().removeprefix(HEAD)


def edited(text, edits):
    for edit in reversed(edits):
        text = text[: edit["offset"]] + edit["text"].encode() + text[edit["offset"] + edit["length"] :]
    return text


def in_function(code):
    return f"int next();\nvoid f(at::Tensor x, at::Tensor* p, bool b) {{\n  {code};\n}}\n"


def reasons(*options, code=1):
    found = report("check", *options, "--diff", code=code)
    return " ".join(each["reason"] for finding in found["findings"] for each in finding.get("withheld", []))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('c10::text t; /* c10::text */ auto s = "c10::text"', 'std::text t; /* c10::text */ auto s = "c10::text"'),
        ("::c10::text t", "::std::text t"),
        ("at::then(1); torch::then(2)", "at::now(1); torch::now(2)"),
        ("using namespace at; then(1)", "using namespace at; at::now(1)"),
        ("x.data<int>(); p->data<float>()", "x.data_ptr<int>(); p->data_ptr<float>()"),
        ("AT_DISPATCH(x.t().type())", "AT_DISPATCH(x.t().scalar_type())"),
        ("AT_CHECK(p->type().is_cuda(), 1)", "TORCH_CHECK(p->is_cuda(), 1)"),
        ('THArgCheck(b, 2, "no")', 'TORCH_CHECK(b, "no")'),
        ("torch::qr(x,\n   /*some=*/false)", 'torch::linalg_qr(x,\n   /*some=*/"complete")'),
        ("at::qr(x, b || next())", 'at::linalg_qr(x, (b || next()) ? "reduced" : "complete")'),
        ("if (b) (x).t().qr(b)", 'if (b) at::linalg_qr((x).t(), b ? "reduced" : "complete")'),
        ("p->qr()", "at::linalg_qr(*p)"),
        ("x.qr().qr(true)", 'at::linalg_qr(at::linalg_qr(x), "reduced")'),
        ("at::qr(at::qr(x))", "at::linalg_qr(at::linalg_qr(x))"),
    ],
)
def test_an_edit_that_both_releases_take(old, new):
    assert fixed(in_function(old)) == in_function(new)


@pytest.mark.parametrize(
    "code",
    [
        "at::twice(1)",
        "at::narrow(2.5)",
        "at::usual()",
        "const c10::Pointer n = nullptr; *n = 1",
        "at::linalg_rq(x)",
        'THArgCheck(b, next(), "no")',
        'THArgCheck(b, 1, "%d", 2)',
        'THArgCheck(b, 2 /* second */, "no")',
        "AT_CHECK(x.names())",
        "at::pad()",
        "int n = at::limit",
        'THArgCheck(b, 1, "100%%")',
        '#define NEXT next()\n  THArgCheck(b, NEXT, "no")',
        "#define REGISTER(f) auto name = #f; auto function = f\n  REGISTER(at::then)",
    ],
)
def test_what_may_do_something_else_is_left(code):
    assert fixed(in_function(code), code=1) == in_function(code)


@pytest.mark.parametrize(
    "text",
    [
        "int f(at::Lamp& lamp) { return lamp.stale(); }\n",
        "struct D : at::Tensor { template <class T> T* data_ptr() const; };\nauto f(D d) { return d.data<int>(); }\n",
    ],
)
def test_a_deprecation_stays_where_the_new_name_would_reach_other_code(text):
    assert fixed(text) == text


def test_a_header_that_decides_something_is_not_simply_dropped():
    write_files({"../old/include/c10/fast.h": "#define FAST 1\n"})
    text = "#include <c10/fast.h>\n#if FAST\nint n = 1;\n#endif\n"
    assert fixed(text, code=1) == text
    assert "is then skipped" in reasons("a.cpp", *BOTH)
    write_files({"../old/include/c10/fast.h": "#pragma once\nnamespace at { inline int now(double) { return 0; } }\n"})
    assert "#include <c10/fast.h>\n#endif" in fixed("#include <c10/fast.h>\nint n = at::now(1.5);\n")


def test_a_declaration_is_not_edited_away_from_its_definition():
    Path("r.yaml").write_text("version: 1\nnames:\n  c10::Pointer: at::Box\n")
    write_files(
        {
            "s.h": HEAD + "int get(c10::Pointer n);\n",
            "s.cpp": '#include "s.h"\nint get(c10::Pointer n) {\n  return *n;\n}\n',
            "main.cpp": '#include "s.h"\nint main() { return get({}); }\n',
        }
    )
    found = report("check", ".", *BOTH, "--recipes", "r.yaml", "--fix", code=1)
    run("g++", "-I../old/include", "s.cpp", "main.cpp")
    (withheld,) = [each for finding in found["findings"] for each in finding.get("withheld", [])]
    assert "s.cpp:3 has a new fault" in withheld["reason"]


def test_an_alias_of_a_lost_namespace_is_libtorchs_fault():
    Path("a.cpp").write_text(HEAD + "namespace la = torch::linalg;\n")
    assert "torch::linalg was removed in 2.6" in tora("check", "a.cpp", *ONLY_NEW, code=1).stdout


def test_nested_uses_of_recipes_are_all_mended():
    Path("r.yaml").write_text("version: 1\nnames:\n  at::plus($a, $b): $a + $b\n  at::twice($n): $n + $n\n")
    new = fixed("int n = at::plus(at::plus(1, 2), at::twice(3));\n", *ONLY_NEW, "--recipes", "r.yaml")
    assert new == "int n = ((1 + 2) + (3 + 3));\n"


def test_a_recipes_operator_keeps_its_precedence():
    Path("r.yaml").write_text("version: 1\nnames:\n  at::twice($n): $n + $n\n")
    assert (
        fixed("int n = 3 * at::twice(1 - 2);\n", *BOTH, "--recipes", "r.yaml") == "int n = 3 * ((1 - 2) + (1 - 2));\n"
    )


@pytest.mark.parametrize(
    ("recipe", "call", "reason"),
    [
        ("at::gone($n): at::now($n)", "at::gone(1, 2)", "the code after the name does not match its key"),
        ("at::gone($n): $n + $n", "at::gone(at::now(1))", "it would drop or repeat an argument"),
        ("at::gone($n): {write: 'at::now($n)', unless: '7'}", "at::gone(7)", "the code has the text of its 'unless'"),
        ("at::gone($a, $b): at::now(0)", "at::gone(1, /* why */ 2)", "it would lose a comment"),
    ],
)
def test_a_recipe_that_does_not_apply_says_why(recipe, call, reason):
    write_files({"r.yaml": f"version: 1\nnames:\n  {recipe}\n", "a.cpp": HEAD + f"int n = {call};\n"})
    found = tora("check", "a.cpp", *ONLY_NEW, "--recipes", "r.yaml", code=1).stdout
    assert f"Your recipe for at::gone does not apply: {reason}" in found


def test_old_code_needs_no_old_release():
    old = in_function("AT_CHECK(b); AT_DISPATCH(x.type());\n  torch::qr(x); x.qr(false)")
    new = in_function(
        'TORCH_CHECK(b); AT_DISPATCH(x.scalar_type());\n  torch::linalg_qr(x); at::linalg_qr(x, "complete")'
    )
    assert fixed("#include <TH/TH.h>\n" + old, *ONLY_NEW) == new


def test_headers_give_way_to_those_that_are_needed():
    code = in_function("c10::far(); c10::other()")
    old = "#include <c10/empty.h> // why\n#ifdef NEVER\n#include <c10/far.h>\n#endif\n#include <c10/all.h>\n"
    new = fixed(old + code)
    assert new.startswith("// why\n#ifdef NEVER\n#include <c10/far.h>\n#endif\n")
    assert sorted(new.removesuffix(code).splitlines()[4:]) == ["#include <c10/far.h>", "#include <c10/other.h>"]


def test_a_guard_is_for_where_no_spelling_fits_both():
    version = "#include <torch/version.h>\n"
    assert fixed("void f() {\n  at::moves(1); at::moves(2); // both\n}") == (
        f"{version}void f() {{\n{GUARD}  c10::impl::moves(1); c10::impl::moves(2); // both\n"
        "#else\n  at::moves(1); at::moves(2); // both\n#endif\n}"
    )
    assert fixed('#include "c10/part.h"\nvoid f() { c10::part(); }\n').startswith(
        f'{version}{GUARD}#include "c10/util/part.h"\n#else\n#include "c10/part.h"\n#endif\n'
    )
    assert f"{GUARD}#define GO(n) \\\n  c10::impl::moves(n)\n#else\n" in fixed(
        "#define GO(n) \\\n  at::moves(n)\nvoid f() { GO(1); }\n"
    )
    assert f"{GUARD}  TORCH_CHECK(\n    (c10::impl::moves(1), 1),\n    2);\n#else\n" in fixed(
        "void f() {\n  TORCH_CHECK(\n    (at::moves(1), 1),\n    2);\n}\n"
    )


def test_a_guard_also_serves_two_new_releases():
    assert GUARD in fixed("void f() { at::moves(1); }\n", "--from", "../old", "--to", "../old", "--to", "../new")


def test_the_users_own_name_stays():
    own = "namespace mine { int then(int); int qr(int); struct T { int type(); }; }\n"
    code = "mine::then(1); mine::qr(2); mine::T().type();\n  at::{}(1)"
    assert fixed(own + in_function(code.format("then"))) == own + in_function(code.format("now"))


def test_a_macro_or_a_template_is_edited_once_where_it_is_spelled():
    text = "#define IS_GPU(t) {}(t.{}is_cuda())\ntemplate <class T> void g(T t) {{ AT_DISPATCH(t.{}()); }}\n"
    uses = in_function("IS_GPU(x);\n  IS_GPU(x.t());\n  g(x); g<const at::Tensor&>(x)")
    assert (
        fixed(text.format("AT_CHECK", "type().", "type") + uses) == text.format("TORCH_CHECK", "", "scalar_type") + uses
    )


@pytest.mark.parametrize(
    ("shared", "uses", "code"),
    [
        ("#define FIRST(t) t.data<int>()", "FIRST(x);\n  FIRST(Mine())", 0),
        ("template <class T> void g(T t) { t.template data<int>(); }", "g(x); g(Mine())", 0),
        ("template <class T> void g(T t) { t.template data<int>(); }", "g(x); g(at::Box())", 0),
        ("#define KIND(t) t.type()", "AT_DISPATCH(KIND(x));\n  at::zeros(KIND(x))", 1),
    ],
)
def test_but_only_if_that_is_right_for_every_use(shared, uses, code):
    mine = "struct Mine { template <class T> int data(); template <class T> int data_ptr(); };\n"
    text = f"{mine}{shared}\n{in_function(uses)}"
    assert fixed(text, code=code) == text
    assert "not right for every use" in reasons("a.cpp", *BOTH, code=code)


def test_an_edit_that_fails_far_away_is_dropped_and_the_others_apply():
    Path("r.yaml").write_text("version: 1\nnames:\n  at::twice: at::zeros\n")
    text = "int a = at::{0}(1);\nauto b = at::twice(1);\nint c = at::{0}(1);\nint d = at::{0}(2);\nint e = b + 1;\n"
    assert fixed(text.format("then"), *BOTH, "--recipes", "r.yaml", code=1) == text.format("now")
    assert "a.cpp:6 has a new fault" in reasons("a.cpp", *BOTH, "--recipes", "r.yaml")


def test_an_error_within_a_template_of_the_old_release_counts():
    for release, body in (("old", "t.missing();"), ("new", "")):
        with Path(f"../{release}/include/ATen/ATen.h").open("a") as header:
            header.write(f"namespace at {{ template <class T> void take(T t) {{ {body} }} }}\n")
    Path("r.yaml").write_text("version: 1\nnames:\n  at::twice($n): at::take($n)\n")
    assert GUARD in fixed("void f() { at::twice(1); }\n", *BOTH, "--recipes", "r.yaml")


def test_stored_recipes_still_work():
    old = "#include <c10/empty.h>\n#include <c10/all.h>\n" + in_function(
        "at::usual(1); at::twice(1 + b); x.names(); at::linalg_rq(x)"
    )
    new = '#include <c10/other.h>\n#include "c10/far.h"\n' + in_function(
        "at::now(1); at::now(2 * (1 + b)); at::now(x.is_cuda()); at::linalg_qr(x)"
    )
    assert fixed(old, *BOTH, "--recipes", ROOT / "tests/compatibility/4/recipes.yaml") == new


def test_recipes_that_never_end_change_nothing():
    Path("r.yaml").write_text("version: 1\nnames:\n  at::twice: at::usual\n  at::usual: at::twice\n")
    text = "int n = at::twice(1);\n"
    assert fixed(text, *BOTH, "--recipes", "r.yaml", code=1) == text


@pytest.mark.parametrize("newline", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf"])
def test_every_other_byte_stays(start, newline):
    old = b"#include <c10/empty.h>\n#include <ATen/ATen.h>\n// gr\xf6\xdfe  \nvoid f() {\n\t/* \xe9 */ at::then(1);\n\tc10::far();\n}"
    new = (
        old.replace(b"#include <c10/empty.h>\n", b"")
        .replace(b"then", b"now")
        .replace(b"n.h>\n", b"n.h>\n#include <c10/far.h>\n")
    )
    assert fixed(start + old.replace(b"\n", newline)) == start + new.replace(b"\n", newline)


BROKEN = HEAD + "inline int f() { return at::then(1); }\n"
MENDED = BROKEN.replace("then", "now")


def test_modes_and_links_stay():
    write_files({"a.cpp": BROKEN, "real/b.cpp": BROKEN})
    Path("real/b.cpp").chmod(0o750)
    os.link("a.cpp", "../twin")
    Path("link.cpp").symlink_to("real/b.cpp")
    tora("check", "a.cpp", "link.cpp", *BOTH, "--fix")
    assert contents(".") == dict.fromkeys(("a.cpp", "link.cpp", "real/b.cpp"), MENDED.encode())
    assert Path("../twin").samefile("a.cpp")
    assert Path("link.cpp").is_symlink()
    assert Path("real/b.cpp").stat().st_mode & 0o777 == 0o750


def test_a_shared_header_is_edited_once_and_its_patch_applies_in_a_subfolder():
    write_files({'in "it"/my é.h': "#pragma once\n" + BROKEN, 'in "it"/a.cpp': '#include "my é.h"\n'})
    shutil.copy('in "it"/a.cpp', 'in "it"/b.cpp')
    commit_all("..")
    result = tora("check", ".", *BOTH, "--diff", code=1)
    assert "1 place in 1 file; no broken line is left" in result.stderr
    run("git", "apply", input=result.stdout)
    assert Path('in "it"/my é.h').read_text() == "#pragma once\n" + MENDED


@pytest.mark.parametrize(
    ("header", "start", "words", "reason"),
    [
        ("../other/h.h", "", ["."], "not under the inputs"),
        ("h.h", "", ["a.cpp"], "not under the inputs"),
        ("h.h", "", [".", "--exclude", "h.h"], "--exclude"),
        ("h.h", "// Generated by make.py. Do not edit.\n", ["."], "generated"),
        ("out/h.h", "", [".", "--exclude", "out/CMakeCache.txt"], "generated"),
        (".venv/h.h", "", ["."], "hidden"),
        ("locked.h", "", ["."], "read-only"),
        ("h.h", "#include <absent/package.h>\n", ["."], "unchecked"),
    ],
)
def test_only_the_users_own_files_are_edited(header, start, words, reason):
    write_files({header: start + BROKEN, "a.cpp": f'#include "{header}"\n', "out/CMakeCache.txt": ""})
    if header == "locked.h":
        Path(header).chmod(0o444)
    assert reason in tora("check", *words, *BOTH, "--fix", code=1).stdout.partition("--fix leaves that to you.")[2]
    assert Path(header).read_text() == start + BROKEN


def test_a_database_stands_for_its_project():
    entry = {"directory": str(Path("build").resolve()), "file": "../a.cpp", "arguments": ["g++", "-c", "../a.cpp"]}
    write_files({"h.h": BROKEN, "a.cpp": '#include "h.h"\n', "build/compile_commands.json": json.dumps([entry])})
    tora("check", "build/compile_commands.json", *BOTH, "--fix")
    assert Path("h.h").read_text() == MENDED


def test_a_file_that_changes_meanwhile_is_not_overwritten():
    write_files({"a.cpp": BROKEN, "b.cpp": BROKEN})
    # Tora waits for its turn at the first file, after the proof.
    with open(".a.cpp.tora-lock", "w") as lock:
        fcntl.lockf(lock, fcntl.LOCK_EX)
        process = subprocess.Popen([TORA, "check", "a.cpp", "b.cpp", *BOTH, "--fix"], stderr=subprocess.PIPE, text=True)
        while not has_open(process, lock.name):
            assert process.poll() is None
            time.sleep(0.01)
        Path("a.cpp").write_text(BROKEN + "// mine\n")
    assert "a.cpp: error: this file changed" in process.communicate()[1]
    assert (process.returncode, contents(".")) == (
        3,
        {"b.cpp": BROKEN.encode(), "a.cpp": (BROKEN + "// mine\n").encode()},
    )


def has_open(process, name):
    with contextlib.suppress(OSError):
        return any(each.readlink().name == name for each in Path(f"/proc/{process.pid}/fd").iterdir())
    return False


def test_a_plain_check_shows_the_edits_in_each_format():
    text = HEAD + "/* é🔥 */ int n = at::then(1);\nint m = at::twice(1);\n"
    Path("a.cpp").write_text(text)
    shown = tora("check", "a.cpp", *BOTH, code=1).stdout
    assert "  edit a.cpp:2\n    - /* é🔥 */ int n = at::then(1);\n    + /* é🔥 */ int n = at::now(1);\n" in shown
    edits = {each["entity"]: each.get("edits") for each in report("check", "a.cpp", *BOTH, code=1)["findings"]}
    offset = text.encode().index(b"then")
    assert edits == {"at::then": [{"file": "a.cpp", "offset": offset, "length": 4, "text": "now"}], "at::twice": None}
    results = json.loads(tora("check", "a.cpp", *BOTH, "--format", "sarif", code=1).stdout)["runs"][0]["results"]
    ((fix,),) = [each["fixes"] for each in results if "fixes" in each]
    region = {"startLine": 2, "startColumn": 23, "endLine": 2, "endColumn": 27, "byteOffset": offset, "byteLength": 4}
    replacement = {"deletedRegion": region, "insertedContent": {"text": "now"}}
    assert fix["artifactChanges"] == [{"artifactLocation": {"uri": "a.cpp"}, "replacements": [replacement]}]
    assert Path("a.cpp").read_text() == text
    assert (
        "fixed     1 place in 1 file; 1 broken line is left\n" in tora("check", "a.cpp", *BOTH, "--fix", code=1).stdout
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("names: {}", "version"),
        ("version: 2", "version"),
        ("version: 1\nnames:\n  f($a): g($b)", "r.yaml:3:10"),
        ("version: 1\nnames:\n  f($a, $a): g($a)", "$a cannot stand here"),
        ("version: 1\nnames:\n  f($a: g($a)", "$a cannot stand here"),
        ("version: 1\nnames:\n  (f): g", "must start with a name"),
        ("version: 1\nnames:\n  f: g // why", "one line of code"),
        ("version: 1\nnames:\n  f: {write: g, include: <g.h>}", "not the name of a header"),
        ("version: 1\nwaivers: []", "waivers file"),
    ],
)
def test_a_bad_recipe_is_refused_with_its_place(text, message):
    write_files({"a.cpp": BROKEN, "r.yaml": text})
    assert message in tora("check", "a.cpp", *BOTH, "--fix", "--recipes", "r.yaml", code=2).stderr
    assert Path("a.cpp").read_text() == BROKEN

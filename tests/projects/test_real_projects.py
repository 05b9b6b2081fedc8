"""tora check on real projects from the registries, with the compiler as the oracle."""

import sys
from pathlib import Path

import pytest
from compiler_oracle import Place, Refusal, compile_file
from conftest import CLANG, PACKAGES, ROOT, in_parallel, libtorch, report

sys.path.append(str(ROOT / "scripts/lib"))
from real_projects import PROJECTS, Checkout


def compile_all(checkout, version):
    flags, sources = checkout.flags(libtorch(version)), checkout.sources()
    refusals = in_parallel(lambda source: compile_file(source, flags, checkout.folder), sources)
    return dict(zip(sources, refusals, strict=True))


def broken_places(found, version):
    findings = [f for f in found["findings"] if (f["release"], f["verdict"]) == (version, "breaks")]
    return {Place(Path(use["file"]).resolve(), use["line"]) for finding in findings for use in finding["uses"]}


@pytest.mark.parametrize("project", PROJECTS, ids=lambda project: project.name)
def test_the_lines_that_break_are_the_compilers(project, own_folder):
    checkout = Checkout.create(project, own_folder / project.name, PACKAGES)
    refusals = compile_all(checkout, project.new)
    refused = {place for refusal in refusals.values() for place in refusal.places}
    assert bool(refused) == project.breaks

    database = checkout.write_database(CLANG, libtorch(project.old))
    found = report("check", database, "--to", libtorch(project.new), code=int(project.breaks))
    assert found["unchecked"] == []
    reported = broken_places(found, project.new)
    missed = refused - reported
    # Tora goes on after a missing header, and so may find more in that file than the compiler does.
    unread = {source for source, refusal in refusals.items() if refusal.stopped_early}
    invented = {place for place in reported - refused if place.file not in unread}
    assert (sorted(map(str, missed)), sorted(map(str, invented))) == ([], [])


@pytest.mark.parametrize("project", PROJECTS, ids=lambda project: project.name)
def test_the_project_compiles_on_its_old_release(project, own_folder):
    checkout = Checkout.create(project, own_folder / project.name, PACKAGES)
    assert [source for source, refusal in compile_all(checkout, project.old).items() if refusal.places] == []


def test_the_oracle_blames_the_innermost_line_of_the_project(own_folder):
    library, folder = own_folder / "library", own_folder.resolve() / "project"
    files = {
        library / "templates.h": "template <class T> void use(T x) {\n  x.gone();\n  x.gone_too();\n}\n",
        library / "outer.h": "#include <inner.h>\n",
        library / "inner.h": "Gone a;\nGone b;\n",
        folder / "own.h": "#include <outer.h>\ntemplate <class T> void pass_on(T x) { use(x); }\n",
        folder / "a.cpp": '#include <templates.h>\n#include "own.h"\nvoid f() { pass_on(1); }\nint n = gone;\n',
        folder / "b.cpp": "#include <gone.h>\nint n = gone;\n",
    }
    for file, text in files.items():
        file.parent.mkdir(exist_ok=True)
        file.write_text(text)
    flags = [f"-I{library}"]
    assert compile_file("a.cpp", flags, folder) == Refusal(
        {Place(folder / "own.h", 1), Place(folder / "own.h", 2), Place(folder / "a.cpp", 4)}, stopped_early=False
    )
    assert compile_file("b.cpp", flags, folder) == Refusal({Place(folder / "b.cpp", 1)}, stopped_early=True)

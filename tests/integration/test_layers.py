"""The check that every build runs on each part's includes."""

from pathlib import Path

import pytest
from conftest import ROOT, run


@pytest.mark.parametrize(
    "file, line, complaint",
    [
        ("src/verify/a.cpp", '#include "tora/schema/schema.hpp"', None),
        ("src/verify/deep/a.cpp", '#include "../private.hpp"', None),
        ("src/verify/a.cpp", '#include "tora/support/text.hpp"', "does not say that verify USES support"),
        ("include/tora/verify/a.hpp", "  #  include <tora/engine/commands.hpp>", "USES engine"),
        ("src/verify/a.cpp", '#include "tora/schema/../engine/commands.hpp"', "USES engine"),
        ("src/verify/a.cpp", '#include "../schema/private.hpp"', "outside its part"),
        ("include/tora/verify/a.hpp", '#include "../engine/commands.hpp"', "outside its part"),
        ("src/verify/a.cpp", "#include <clang-c/Index.h>", "libclang stays within src/clang"),
    ],
)
def test_a_part_includes_only_what_it_names(file, line, complaint, own_folder):
    Path(file).parent.mkdir(parents=True)
    Path(file).write_text(f"#include <string>\n{line}\n")
    settings = [f"-DROOT={own_folder}", "-DPART=verify", "-DUSES=schema|api"]
    said = run("cmake", *settings, "-P", ROOT / "cmake/CheckIncludes.cmake", code=1 if complaint else 0).stderr
    assert complaint in " ".join(said.split()) if complaint else said == ""

"""Random edits of an upgrade: of the new release, and of the project's source, flags and files.

Each takes a generator of random numbers and an `Upgrade`. One that has nothing to work on changes nothing.
"""

import re

from conftest import CLANG
from random_upgrade import CODE, HEADERS, include, new_use, path_of, reached_from, tag_of

STANDARD_HEADERS = ["stddef.h", "stdint.h", "limits.h", "assert.h", "cstddef", "climits"]
MACRO_CONDITIONS = ["defined(LEAN)", "!defined(LEAN)", "LEVEL > 1", "LEVEL == 1", "defined(NDEBUG)"]
MACRO_CONDITIONS += ["!USES(CUDA)", "!defined(INT_MAX)"]
CONDITIONS = [*MACRO_CONDITIONS, "__cplusplus > 201703L", "__has_include(<c10/Probe.h>)", "!__has_include(<probe.h>)"]
# These are for the project alone, since Tora shows Clang's macros to the headers of libtorch.
COMPILER_CONDITIONS = ["defined(__clang__)", "!defined(__clang__)", "__GNUC__ > 4", "__clang_major__ >= 15"]
DIRECTIVES = [
    *("#define LEAN", "#undef LEAN", "#ifndef LEAN\n#define LEAN 1\n#endif", "#define NDEBUG 1", "#define UNRELATED 1"),
    *("#undef LEVEL\n#define LEVEL 1", "#undef LEVEL\n#define LEVEL 2", "#ifndef LEVEL\n#define LEVEL 2\n#endif"),
    "#define USE_CUDA 1",
    "#ifdef TORCH_VERSION_MAJOR\n#undef LEAN\n#define LEAN 1\n#endif",
    "#if __has_include(<probe.h>)\n#include <probe.h>\n#endif",
]
FLAGS = [
    *("-DLEAN", "-D LEAN", "-Wp,-DLEAN", "--define-macro=LEAN", "-ULEAN", "-U LEAN", "--undefine-macro LEAN"),
    *("-DLEVEL=2", "-D LEVEL=1", "-Xpreprocessor -DLEVEL=2", "-ULEVEL", "-DNDEBUG", "-DUSE_CUDA", "-DUNRELATED", "-O2"),
    *("-Werror", "-Werror", "-Werror", "-Werror=deprecated-declarations", "-Wno-deprecated-declarations"),
    *("-include stdint.h", "-include ATen/ATen.h", "-include c10/Stream.h"),
]
STANDARDS = ["", "-std=c++17", "-std=gnu++17", "-std=c++20", "--std=c++20", "-std=c++20 -std=c++17"]
STANDARD_GUARD = "#if __cplusplus < 202002L\n#error C++20 or later compatible compiler is required.\n#endif"


def any_source(rng, upgrade):
    return rng.choice(list(upgrade.commands))


def some_sources(rng, upgrade):
    """One, or all so that they go on sharing their headers."""
    return rng.choice([[any_source(rng, upgrade)], list(upgrade.commands)])


def any_header(rng, upgrade):
    """One that the project includes, directly or not."""
    return rng.choice(reached_from(upgrade.includes_of(any_source(rng, upgrade))))


def new_pieces(upgrade, header):
    """The first and the last are the guard. An edit of a header that is gone has no effect."""
    return upgrade.files.get(path_of(header, "new"), ["", ""])


def add_directive(rng, upgrade, sources, directive):
    place = rng.choice([0, 0, 1, 2, 3])
    for source in sources:
        pieces = upgrade.files[source]
        pieces.insert(min(place, pieces.index(CODE)), directive)


def rewrite_declaration(rng, upgrade, rewrite):
    """Calls `rewrite` with the text and the number of a feature, mostly one in use, and keeps the result."""
    project = "".join("".join(pieces) for path, pieces in upgrade.files.items() if path.startswith("project"))
    used = [number for number in upgrade.features if re.search(rf"[A-Za-z]{number}\b", project)]
    number = rng.choice(used * 8 + list(upgrade.features))
    pieces = new_pieces(upgrade, upgrade.features[number][0])
    for place, piece in enumerate(pieces):
        if re.search(rf"[A-Za-z]{number}\b", piece):
            pieces[place] = rewrite(piece, number)
            return


def change_declaration(rng, upgrade):
    def change(text, number):
        before, after = (part.replace("$", str(number)) for part in rng.choice(upgrade.features[number][1].changes))
        return text.replace(before, after, 1)

    rewrite_declaration(rng, upgrade, change)


def remove_declaration(rng, upgrade):
    rewrite_declaration(rng, upgrade, lambda text, number: "")


def rename_at_the_same_size(rng, upgrade):
    rewrite_declaration(rng, upgrade, lambda text, number: re.sub(rf"[A-Za-z]{number}\b", f"Z{number}", text))


def move_declaration(rng, upgrade):
    moved = []
    rewrite_declaration(rng, upgrade, lambda text, number: moved.append(text) or "")
    new_pieces(upgrade, rng.choice(list(HEADERS)))[-1:-1] = moved


def make_declaration_conditional(rng, upgrade):
    rewrite_declaration(rng, upgrade, lambda text, number: f"#if {rng.choice(CONDITIONS)}\n{text}\n#endif")


def add_error_directive(rng, upgrade):
    error = f"#if {rng.choice([*MACRO_CONDITIONS, '1'])}\n#error not supported\n#endif"
    new_pieces(upgrade, any_header(rng, upgrade)).insert(rng.choice([1, -1]), error)


def require_cxx20(rng, upgrade):
    new_pieces(upgrade, "ATen/ATen.h").insert(1, STANDARD_GUARD)


def drop_transitive_include(rng, upgrade):
    header = any_header(rng, upgrade)
    pieces, dropped = new_pieces(upgrade, header), include(rng.choice(HEADERS[header]))
    pieces[:] = [piece for piece in pieces if piece != dropped]


def need_an_earlier_header(rng, upgrade):
    needed = rng.choice([tag_of(any_header(rng, upgrade))] * 3 + ["uint8_t"])
    new_pieces(upgrade, any_header(rng, upgrade)).insert(-1, f'static_assert(sizeof({needed}) > 0, "");')


def remove_or_move_header(rng, upgrade):
    """After a move, libtorch includes the header by its new name, and the old name may lead there."""
    header = any_header(rng, upgrade)
    path, moved = path_of(header, "new"), header.replace(".h", "_moved.h")
    if header == "ATen/Functions.h" or path not in upgrade.files or path_of(moved, "new") in upgrade.files:
        return
    pieces = upgrade.files.pop(path)
    if rng.random() < 0.7:
        for other in HEADERS:
            others = new_pieces(upgrade, other)
            others[:] = [piece.replace(include(header), include(moved)) for piece in others]
        upgrade.files[path_of(moved, "new")] = pieces
        if rng.random() < 0.5:
            upgrade.files[path] = ["", include(moved), ""]


def restore_header(rng, upgrade):
    header = any_header(rng, upgrade)
    upgrade.files[path_of(header, "new")] = list(upgrade.files[path_of(header, "old")])


def add_use(rng, upgrade):
    source = any_source(rng, upgrade)
    upgrade.files[source].append(new_use(rng, upgrade, source))


def add_guarded_code(rng, upgrade):
    """The code is a use, or is wrong and hidden from the old release."""
    source = any_source(rng, upgrade)
    condition = rng.choice([rng.choice(CONDITIONS), rng.choice(COMPILER_CONDITIONS)])
    use = new_use(rng, upgrade, source)
    guarded = [
        f"#if {condition}\n{use}\n#endif",
        f"#if TORCH_VERSION_MINOR < 11\n{use}\n#endif",
        f'#if TORCH_VERSION_MINOR > 10 && {condition}\nstatic_assert(false, "");\n#endif',
    ]
    upgrade.files[source].append(rng.choices(guarded, [1, 1, 3])[0])


def add_code_that_fails_on_the_old(rng, upgrade):
    condition = rng.choice(["1", "TORCH_VERSION_MINOR < 11"])
    code = rng.choice(["int wrong = at::absent();", "int wrong = absent();", include("ATen/Absent.h")])
    upgrade.files[any_source(rng, upgrade)].append(f"#if {condition}\n{code}\n#endif")


def remove_piece_of_source(rng, upgrade):
    """A use or a directive, but not the last include of libtorch."""
    source = any_source(rng, upgrade)
    pieces = upgrade.files[source]
    place = rng.randrange(len(pieces))
    piece = pieces.pop(place)
    if piece == CODE or not upgrade.includes_of(source):
        pieces.insert(place, piece)


def reorder_includes(rng, upgrade):
    pieces = upgrade.files[any_source(rng, upgrade)]
    end = pieces.index(CODE)
    pieces[:end] = rng.sample(pieces[:end], end)


def add_include(rng, upgrade):
    header = rng.choice([*STANDARD_HEADERS, *HEADERS])
    add_directive(rng, upgrade, some_sources(rng, upgrade), include(header))


def add_macro_directive(rng, upgrade):
    add_directive(rng, upgrade, some_sources(rng, upgrade), rng.choice(DIRECTIVES))


def add_own_header(rng, upgrade):
    """With or without a guard, code and libtorch. A source includes it, or a flag does."""
    name = f"own_{rng.randrange(10**6):06}"
    path = f"project/include/{name}.h"
    choices = [rng.choice(DIRECTIVES), include(rng.choice(STANDARD_HEADERS)), f"struct {name};"]
    upgrade.files[path] = pieces = rng.sample([*choices, include(any_header(rng, upgrade))], rng.randint(1, 4))
    if upgrade.includes_of(path) and rng.random() < 0.6:
        pieces.append(new_use(rng, upgrade, path))
    guard = f"#ifndef {name.upper()}\n#define {name.upper()}"
    upgrade.files[path] = rng.choice([pieces, ["#pragma once", *pieces], [guard, *pieces, "#endif"]])
    sources = some_sources(rng, upgrade)
    if rng.random() < 0.2:
        for source in sources:
            upgrade.commands[source].flags.append(["-include", f"{name}.h"])
    else:
        add_directive(rng, upgrade, sources, rng.choice([f'#include "{name}.h"', include(f"{name}.h")]))


def edit_source_at_the_same_size(rng, upgrade):
    swaps = {"LEVEL 1": "LEVEL 2", "LEVEL 2": "LEVEL 1", "MINOR > 10": "MINOR > 11", "MINOR < 11": "MINOR < 12"}
    for path, pieces in upgrade.files.items():
        if path.startswith("project") and rng.random() < 0.7:
            pieces[:] = [re.sub("|".join(swaps), lambda found: swaps[found[0]], piece) for piece in pieces]


def add_flag(rng, upgrade):
    flag = rng.choice(FLAGS).split()
    for source in some_sources(rng, upgrade):
        upgrade.commands[source].flags.append(flag)


def remove_flag(rng, upgrade):
    if flags := upgrade.commands[any_source(rng, upgrade)].flags:
        flags.pop(rng.randrange(len(flags)))


def change_standard(rng, upgrade):
    standard = rng.choice(STANDARDS).split()
    for source in some_sources(rng, upgrade):
        upgrade.commands[source].standard = standard


def toggle_response_file(rng, upgrade):
    for source in some_sources(rng, upgrade):
        upgrade.commands[source].has_response_file ^= True


def change_search(rng, upgrade):
    upgrade.search = rng.choice(["-I", "-isystem", "CPATH", "CPLUS_INCLUDE_PATH"])


def change_compiler(rng, upgrade):
    upgrade.compiler = "g++" if upgrade.compiler == CLANG else CLANG


def toggle_file(upgrade, path, pieces):
    if upgrade.files.pop(path, None) is None:
        upgrade.files[path] = pieces


def toggle_shadow(rng, upgrade):
    """A header that is found before one of the same name: the project's, a standard one or libtorch's."""
    own = [path.removeprefix("project/include/") for path in upgrade.files if path.startswith("project/include/own")]
    # A folder with ATen/Functions.h would be a libtorch.
    name = rng.choice([*own, "stdint.h", *[any_header(rng, upgrade).replace("Functions", "ATen")] * 2])
    pieces = ["#pragma once", rng.choice(DIRECTIVES), f"#include_next <{name}>"]
    if rng.random() < 0.5:
        pieces.append('#if TORCH_VERSION_MINOR > 10\nstatic_assert(false, "");\n#endif')
    toggle_file(upgrade, f"project/overrides/{name}", pieces)


def toggle_shadow_in_release(rng, upgrade):
    toggle_file(upgrade, f"new/include/torch/{rng.choice(['types', 'all'])}.h", [include("ATen/Tensor.h")])


def toggle_probed_file(rng, upgrade):
    path = rng.choice(["new/include/c10/Probe.h", "project/include/probe.h"])
    toggle_file(upgrade, path, ["#ifndef LEAN\n#define LEAN 1\n#endif"])


# Each with how often it is chosen.
RELEASE_EDITS = {
    change_declaration: 12, remove_declaration: 1, rename_at_the_same_size: 2, move_declaration: 2,
    make_declaration_conditional: 5, add_error_directive: 2, require_cxx20: 1, drop_transitive_include: 2,
    need_an_earlier_header: 3, remove_or_move_header: 2, restore_header: 2, toggle_shadow_in_release: 1,
}  # fmt: skip
PROJECT_EDITS = {
    add_use: 2, add_guarded_code: 5, remove_piece_of_source: 2, reorder_includes: 3, add_include: 3,
    add_macro_directive: 5, add_own_header: 4, edit_source_at_the_same_size: 2, add_flag: 6, remove_flag: 1,
    change_standard: 1, toggle_response_file: 1, change_search: 1, change_compiler: 1, toggle_shadow: 2,
    toggle_probed_file: 3, add_code_that_fails_on_the_old: 2,
}  # fmt: skip
# Those of the release whose effect depends on the project's macros and on the order of its includes.
CONDITIONAL_EDITS = {make_declaration_conditional: 3, add_error_directive: 1, need_an_earlier_header: 2}

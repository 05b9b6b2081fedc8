"""Three hand-made releases, and a project that has something for each part of a check's report."""

from conftest import write_files

MARKUP = "</script><img src=x onerror=document.title=1><!-- <b>bold</b> /*DATA*/ &amp;"
HOSTILE = f'"{MARKUP} ``` ]]> {{0}} [a](1) @me"'
RANGE = ("--from", "r1", "--to", "r1", "--to", "r2", "--to", "r3")
HEAD = "#include <ATen/ATen.h>\n"

KEPT = "inline int now(int n) { return n; } inline int wide(long) { return 0; }\n"
UNTIL_9_1 = "inline int pad(int n = 1) { return n; }\n"
UNTIL_9_2 = "[[deprecated]] inline int then(int n) { return now(n); } inline int gone(const char*) { return 0; }\n"
SINCE_9_2 = "inline int pad(int n = 2) { return n; }\n"

SOURCE = f"""{HEAD}int a() {{ return at::then(1); }}
int b() {{ return at::then(2); }}
int c() {{ return at::gone({HOSTILE}); }}
int d() {{ return at::pad(); }}
#ifdef WITH_EXTRAS
int e() {{ return at::then(3); }}
#endif
"""
EDIT = ["int a() { return at::then(1); }", "int a() { return at::now(1); }"]


def write_releases(bodies=(UNTIL_9_1 + UNTIL_9_2, SINCE_9_2 + UNTIL_9_2, SINCE_9_2)):
    for minor, body in enumerate(bodies, 1):
        numbers = {"MAJOR": 9, "MINOR": minor, "PATCH": 0}
        version = "".join(f"#define TORCH_VERSION_{part} {number}\n" for part, number in numbers.items())
        headers = {
            "ATen/ATen.h": f"#pragma once\nnamespace at {{\n{KEPT}{body}}}\n",
            "ATen/Functions.h": HEAD,
            "torch/headeronly/version.h": version,
        }
        write_files({f"r{minor}/include/{name}": text for name, text in headers.items()})


def write_project(**others):
    """Returns the words that check it. `a.cpp` breaks on 9.3, is at risk from 9.2 on, and hides a use."""
    write_releases()
    files = {"a.cpp": SOURCE, "notes.txt": "Buy milk.\n"} | {f"{name}.hip": text for name, text in others.items()}
    write_files({f"mine/{name}": text for name, text in files.items()})
    return ["check", "mine", *RANGE]


def write_crowd(causes, places):
    """As `write_project`, with this many more removed functions, and this many uses of each."""
    gone = "".join(f"[[deprecated]] inline int f{i}(int n) {{ return now(n); }}\n" for i in range(causes))
    words = write_project(kernel="")
    write_releases((UNTIL_9_1 + UNTIL_9_2 + gone, SINCE_9_2 + UNTIL_9_2 + gone, SINCE_9_2))
    uses = (f"int u{i}_{j} = at::f{i}({j});\n" for i in range(causes) for j in range(places))
    write_files({"mine/crowd.cpp": HEAD + "".join(uses)})
    return words

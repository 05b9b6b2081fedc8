"""Files as users save them, the wrong file for an option, the limits, and downloads."""

import json
import os
import pty
import resource
import subprocess
import threading
from pathlib import Path

import pytest
import yaml
from conftest import TORA, contents, tora

FILES = {
    "schema.yaml": "# é\n- func: relu(Tensor self) -> Tensor\n  variants: function, method\n- func: tanh(Tensor self) -> Tensor\n- func: odd(Novel x) -> ()\n",
    "catalog.yaml": "version: 1\noperations:\n  relu:\n    description: Größe → 🔥\n  tanh: {}\n  odd: {}\n",
    "ports.yaml": "version: 1\nlabels:\n  self: Entrée\n",
    "waivers.yaml": "version: 1\nwaivers:\n  - operation: odd\n    rule: schema-invalid\n    reason: Déjà vu\n    expires: 2999-01-01\n",
    "drop.txt": "# ü\ntanh\n",
}
OPTIONS = dict(zip(FILES, ["--source", "--allowlist", "--ports", "--waivers", "--exclude-list"], strict=True))
WAYS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian": lambda text: text.encode("utf-16-be"),
    "blanks": lambda text: ("\n\n" + text.replace("\n", "  \n \n")).encode(),
    "no-final-newline": lambda text: text.rstrip().encode(),
    "flow": lambda text: restyled(text, default_flow_style=True, explicit_start=True),
    "quoted": lambda text: restyled(text, indent=6, default_style='"'),
    "json": lambda text: restyled(text),
}


def restyled(text, **style):
    if text == FILES["drop.txt"]:
        return text.encode()
    value = yaml.safe_load(text)
    return (
        yaml.safe_dump(value, sort_keys=False, width=30, **style)
        if style
        else json.dumps(value, default=str, indent="\t")
    ).encode()


def generate(way, out):
    for name, text in FILES.items():
        Path(name).write_bytes(way(text))
    tora(
        "gen",
        "--no-verify-headers",
        "--fail-on",
        "mismatch",
        "--out",
        out,
        *(word for name in FILES for word in (OPTIONS[name], name)),
    )
    return contents(f"{out}/nodes")


@pytest.mark.parametrize("way", WAYS)
def test_files_as_users_save_them(way):
    plain = generate(str.encode, "plain")
    assert len(plain) == 1 and rb"Entr\303\251e" in next(iter(plain.values()))
    assert generate(WAYS[way], "other") == plain
    assert "Waived: Déjà vu" in Path("other/manifest.txt").read_text()


@pytest.mark.parametrize(
    "option, text, message",
    [
        ("--source", FILES["catalog.yaml"], "this is a catalog"),
        ("--source", "- name: abs\n  operator_name: abs\n  overload_name: ''\n", "Declarations.yaml"),
        ("--allowlist", FILES["schema.yaml"], "Pass it as --source"),
        ("--allowlist", "relu|PyTorch::Activation\n", "pipe-separated"),
        ("--ports", FILES["catalog.yaml"].replace("{}", "{enabled: false}"), "not a ports file"),
        ("--waivers", FILES["catalog.yaml"], "not a waivers file"),
        ("--exclude-list", FILES["catalog.yaml"], "one exact name a line"),
        ("--libtorch", FILES["schema.yaml"], "goes in --source"),
        ("--libtorch", '{"tora_snapshot": 1, "operators": [', "snapshot is damaged"),
    ],
)
def test_the_wrong_file_for_an_option(option, text, message):
    Path("file.yaml").write_text(text)
    failure = tora("gen", "--out", "out", option, "file.yaml", code=2).stderr
    assert failure.startswith("file.yaml") and message in failure
    assert not Path("out").exists()


def test_a_report_never_replaces_an_input():
    Path("c.yaml").write_text(FILES["catalog.yaml"])
    assert "--allowlist" in tora("audit", "--allowlist", "c.yaml", "-o", "./c.yaml", code=2).stderr
    assert Path("c.yaml").read_text() == FILES["catalog.yaml"]


@pytest.mark.parametrize(
    "text, message",
    [
        pytest.param("#" * (17 << 20), "limit of 16 MiB", id="size"),
        pytest.param("[" * (15 << 20), "limit of 64 levels", id="brackets"),
        pytest.param("- " * (7 << 20), "limit of 64 levels", id="dashes"),
        pytest.param("[" + "a," * (7 << 20) + "]", "limit of 500,000 values", id="flat"),
        pytest.param("[" + '"a" ' * (3 << 20) + "]", "limit of 500,000 values", id="no-commas"),
        pytest.param("- a\n" * (3 << 20), "limit of 500,000 values", id="lines"),
        pytest.param(
            "a0: &a0 [x]\n" + "".join(f"a{i + 1}: &a{i + 1} [*a{i}, *a{i}, *a{i}]\n" for i in range(50)),
            "aliases expand",
            id="aliases",
        ),
    ],
)
@pytest.mark.parametrize("option", ["--source", "--allowlist", "--waivers"])
def test_limits_hold_under_a_cap_on_memory(option, text, message):
    Path("big.yaml").write_text(text)
    Path("small.yaml").write_text(FILES["schema.yaml"])
    options = {"--source": "small.yaml", option: "big.yaml"}
    words = [word for pair in options.items() for word in pair]
    failure = tora(
        "audit",
        "--no-verify-headers",
        *words,
        code=2,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (300 << 20,) * 2),
    )
    assert message in failure.stderr


@pytest.mark.parametrize("option", ["--source", "--allowlist", "--waivers", "--ports", "--exclude-list"])
def test_a_fault_in_a_file_is_reported_before_the_headers_are_parsed(option):
    Path("bad.yaml").write_text("[not: valid")
    assert "bad.yaml" in tora("gen", option, "bad.yaml", code=2, env={"TORA_CACHE_DIR": "cache"}).stderr
    assert not Path("cache").exists()


def test_a_source_from_a_url(server):
    released = threading.Event()

    def redirect(to):
        return lambda request: (request.send_response(302), request.send_header("Location", to), request.end_headers())

    server.pages.update(
        {
            "/schema.yaml": FILES["schema.yaml"].encode(),
            "/moved?token=secret": redirect("/schema.yaml"),
            "/loop": redirect("/loop"),
            "/local": redirect("file:///etc/hostname"),
            "/page": b"<!DOCTYPE html>\n<html><body>native_functions.yaml</body></html>",
            "/huge": lambda request: request.answer(b"", 1 << 30),
            "/cut": lambda request: request.answer(FILES["schema.yaml"].encode(), 9999),
            "/stalled": lambda request: released.wait(30),
        }
    )

    def gen(path, code, timeout="3"):
        return tora(
            "gen",
            "--all",
            "--no-verify-headers",
            "--out",
            "out",
            "--source",
            server.url + path,
            code=code,
            env={"TORA_TIMEOUT": timeout},
        )

    assert "2 nodes" in gen("/moved?token=secret", 0).stdout
    before = contents("out")
    assert f"source: {server.url}/moved\n".encode() in before["manifest.txt"]
    assert "TORA_TIMEOUT: error: '2s' is not a whole" in gen("/schema.yaml", 2, timeout="2s").stderr
    assert "HTTP 404" in gen("/absent", 3).stderr
    assert "HTML page" in gen("/page", 2).stderr
    assert "limit of 16 MiB" in gen("/huge", 2).stderr
    for path in ("/loop", "/local", "/cut", "/stalled"):
        assert "cannot download" in gen(path, 3).stderr
    released.set()
    assert contents("out") == before


def test_bad_usage_gets_a_suggestion():
    assert "did you mean 'audit'?" in tora("audti", code=2).stderr
    assert "did you mean '--include'?" in tora("gen", "--inculde", "x", code=2).stderr
    assert "whole number" in tora("gen", "--max", "-1", code=2).stderr
    assert "empty" in tora("gen", "--out", "", code=2).stderr


def test_colour_is_for_a_terminal_without_no_color():
    Path("s.yaml").write_text(FILES["schema.yaml"])
    command = [TORA, "audit", "--all", "--no-verify-headers", "--source", "s.yaml"]

    def on_terminal(**env):
        reader, writer = pty.openpty()
        subprocess.run(command, stdout=writer, env={**os.environ, "TERM": "xterm", **env})
        text = os.read(reader, 10_000)
        os.close(reader), os.close(writer)
        return text

    assert b"\x1b[" in on_terminal()
    assert b"\x1b[" not in on_terminal(NO_COLOR="1")
    assert "\x1b[" not in tora(*command[1:], code=1).stdout


def test_control_characters_never_reach_a_reader():
    controls = "\x9b\u202e\u2066\u2028\x1b\x7f"
    folder = os.fsdecode(b"caf\xe9" + controls.encode())
    os.mkdir(folder)
    source, catalog, waivers = (f"{folder}/{name}" for name in ("s.yaml", "c.yaml", "w.yaml"))
    Path(source).write_text(
        json.dumps([{"func": f"f(str s='{controls[:4]}') -> ()"}, {"func": f"g{controls}(Odd x) -> ()"}])
    )
    Path("old.yaml").write_text("- func: f() -> ()\n")
    Path(catalog).write_text(json.dumps({"version": 1, "operations": {"f": {"description": controls}, "gone": {}}}))
    waiver = {"operation": "gone", "rule": "operation-not-in-source", "reason": controls}
    Path(waivers).write_text(json.dumps({"version": 1, "waivers": [waiver]}))
    selection = ["--no-verify-headers", "--all", "--source", source, "--allowlist", catalog]
    commands = [
        ["gen", *selection, "--waivers", waivers, "--out", f"{folder}/out"],
        ["gen", *selection, "--target", "c", "--out", "c"],
        ["explain", "f", *selection],
        ["explain", controls, *selection],
        ["audit", "--source", f"{folder}/absent"],
        ["catalog", "sync", "--check", "--source", source, "--catalog", catalog],
        ["review", "init", "--all", "--source", source, "--catalog", catalog, "--mode", "labels"],
        ["review", "next"],
        ["review", "inspect", "--id", "0"],
    ]
    for form in ("text", "json", "markdown", "junit", "sarif", "html"):
        commands += [
            ["audit", *selection, "--waivers", waivers, "--format", form],
            ["diff", "old.yaml", source, "--format", form],
            ["history", "old.yaml", source, "--format", form],
        ]
    for words in commands:
        result = subprocess.run([TORA, *words], capture_output=True)
        text = (result.stdout + result.stderr).decode()
        assert text and result.returncode in (0, 1, 2) and not set(controls) & set(text), words
    for file in (f"{folder}/out/manifest.txt", "c/torch_api_generated.h"):
        assert not set(controls) & set(Path(file).read_text())
    assert controls[:4] in json.loads(Path(folder, "out/manifest.json").read_text())["operations"][0]["schema"]


@pytest.mark.parametrize("megabytes", range(330, 600, 60))
def test_a_parse_without_enough_memory_exits_3_with_one_line(megabytes):
    def limit():
        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20,) * 2)

    failure = tora("audit", "--no-cache", code=3, preexec_fn=limit).stderr
    assert failure.startswith("tora: error: out of memory") and failure.count("\n") == 1

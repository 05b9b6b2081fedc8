"""Templates of the user's own, and the parameters that another language's generator needs."""

import json
import re
import sys
from pathlib import Path

import pytest
from conftest import ROOT, run, tora, write_files


def test_the_binding_of_the_guide_calls_libtorch():
    tora("gen", "--target", "c", "--templates", ROOT / "docs/example/python", "--out", "out")
    script = """
from torch_ops import *
x = Tensor.of(3, -1, 2, 0)
assert atg_relu(x).floats() == [3, 0, 2, 0]
assert atg_sort(x, 0, True)[0].floats() == [3, 2, 0, -1]
assert atg_cat([x, atg_neg(x)], 0).floats() == [3, -1, 2, 0, -3, 1, -2, 0]
assert atg_slice(x, 0, 1, None, 2).floats() == [-1, 0]
assert atg_div_tensor_mode(x, Tensor.of(2), "floor").floats() == [1, -1, 1, 0]
assert atg_size(atg_reshape(x, [1, 4]), 1) == 4
atg_reshape(x, [3])
"""
    library = ROOT / "build/lib/liball-wrappers.so"
    error = run(sys.executable, "-c", script, env={"TORCH_API": str(library), "PYTHONPATH": "out"}, code=1).stderr
    assert "RuntimeError: shape '[3]' is invalid for input of size 4" in error


def test_templates_and_the_manifest_have_the_parameters_of_the_header():
    line = "{{#wrappers}}{{symbol}}{{#parameters}};{{name}}|{{c_type}}|{{schema_type}}|{{role}}{{/parameters}}\n{{/wrappers}}"
    write_files({"t/extra/deep/list.txt.mustache": line, "t/extra/notes.md": "not a template"})
    tora("gen", "--target", "c", "--templates", "t", "--out", "out")
    manifest = json.loads(Path("out/manifest.json").read_text())
    wrappers = [wrapper for operation in manifest["operations"] for wrapper in operation["wrappers"]]
    wrappers += [method for method in manifest["methods"] if method["emitted"]]
    keys = ("name", "c_type", "schema_type", "role")
    lines = [";".join([w["symbol"], *("|".join(p[key] for key in keys) for p in w["parameters"])]) for w in wrappers]
    assert Path("out/deep/list.txt").read_text().splitlines() == lines and len(lines) > 3178
    assert not Path("out/notes.md").exists()

    declared = re.findall(r"(?m)^\S+ atg_.*\)(?=;)", Path("out/torch_api_generated.h").read_text())
    assert declared == [
        f"{w['result']} {w['symbol']}({', '.join(p['c_type'] + ' ' + p['name'] for p in w['parameters']) or 'void'})"
        for w in wrappers
    ]
    assert (
        "atg_slice;out__|tensor*|Tensor|tensors;self|tensor|Tensor(a)|value;dim|int64_t|int|value;"
        "start_v|int64_t|SymInt?|value;start_null|uint8_t|SymInt?|null;end_v|int64_t|SymInt?|value;"
        "end_null|uint8_t|SymInt?|null;step|int64_t|SymInt|value"
    ) in lines
    assert any(line.startswith("atg_cat;") and "tensors_len|int|Tensor[]|length" in line for line in lines)
    assert any("out_1__|int64_t*|int|result" in line for line in lines)


@pytest.mark.parametrize(
    "target, template, text",
    [
        ("nodes", "{{#nodes}}{{operation}}{{#inputs}} {{label}}{{/inputs}};{{/nodes}}", '"relu" "Input";'),
        ("rust", "{{#functions}}{{name}};{{/functions}}{{#wrappers}}{{symbol}};{{/wrappers}}", "f_relu;atg_relu;"),
        ("stable", "{{#functions}}{{operator}};{{/functions}}", '"aten::relu", "";'),
    ],
)
def test_each_target_gives_its_lists(target, template, text):
    write_files({"t/extra/mine.txt.mustache": template})
    command = ["gen", "--target", target, "--include", "^relu$", "--exclude", "out", "--out", "out"]
    tora(*command, "--templates", "t")
    assert Path("out/mine.txt").read_text() == text
    tora(*command, "--templates", "t", "--check")
    tora(*command)
    assert not Path("out/mine.txt").exists()


@pytest.mark.parametrize(
    "name, template, message",
    [
        ("Manifest.json", "", "already writes manifest.json"),
        ("nodes", "", "already writes nodes/"),
        ("a:b", "", "cannot have a file of this name"),
        ("mine", "\n{{#nodes}}{{clas}}{{/nodes}}", "mine.mustache:2:13: error: this template has no value 'clas'"),
    ],
)
def test_a_faulty_extra_template_writes_nothing(name, template, message):
    write_files({f"t/extra/{name}.mustache": template})
    assert message in tora("gen", "--include", "^relu$", "--templates", "t", "--out", "out", code=2).stderr
    assert not Path("out").exists()


def test_a_misnamed_folder_of_extra_templates_is_an_error():
    write_files({"t/extras/a.txt.mustache": ""})
    assert "Rename it to extra." in tora("gen", "--templates", "t", code=2).stderr

import json
import re
from pathlib import Path

from conftest import HOST, ROOT, libtorch, run, tora


def node(name, *options, code=0, **inputs):
    words = [word for key, value in inputs.items() for word in ("--input", f"{key}={value}")]
    result = run(*HOST, "run", name, *words, *options, code=code)
    return json.loads(result.stdout) if code == 0 else result.stderr


def test_list_and_describe():
    assert len(run(*HOST, "list").stdout.splitlines()) == 2661
    text = run(*HOST, "describe", "1d317b01-ca4b-55a5-a636-b2d78f894afe").stdout
    assert "ReLU" in text and "PyTorch::Activation" in text and re.search(r"input +Input +Tensor", text)


def test_values_of_each_kind():
    assert node("relu", self="[[-1, 0.1]]") == [{"dtype": "float32", "shape": [1, 2], "values": [[0, 0.1]]}]
    assert [result["values"] for result in node("sort", self="[3, 1, 2]", descending="true")] == [[3, 2, 1], [0, 2, 1]]
    assert [part["values"] for part in node("split.Tensor", self="[1, 2, 3]", split_size=2)[0]] == [[1, 2], [3]]
    assert node("cat", tensors='[[1], {"dtype": "float64", "values": ["inf"]}]') == [
        {"dtype": "float64", "shape": [2], "values": [1, "inf"]}
    ]
    assert node("full", size="[1, 0]", fill_value=1, dtype="bfloat16") == [
        {"dtype": "bfloat16", "shape": [1, 0], "values": [[]]}
    ]
    assert node("mul.out", self="[2.0]", other="3", out="[]")[0]["values"] == [6]
    assert node("mul.Tensor", self='{"dtype": "float64", "values": 1}', other='{"scalar": 0.1}')[0]["values"] == 0.1
    assert node("add.Tensor", self='{"dtype": "int8", "values": 1}', other='{"scalar": 1}')[0]["dtype"] == "int8"
    assert node("item", self='{"real": 1, "imag": 2}') == [{"real": 1, "imag": 2}]
    assert node("to_sparse", self="[true, false]")[0]["values"] == [True, False]


def test_a_result_can_be_fed_back_as_it_was_printed():
    odd = '{"dtype": "complex128", "values": [{"real": "nan", "imag": 0.1}, {"real": 2, "imag": "-inf"}]}'
    for value in ("[[-1, 0.1]]", "[true]", "3", '{"dtype": "bfloat16", "shape": [0, 2], "values": []}', odd):
        printed = node("clone", self=value)
        Path("r.json").write_text(json.dumps(printed))
        assert node("clone", self=json.dumps(printed)) == node("clone", self="@r.json") == printed
    parts = json.dumps(node("split.Tensor", self="[1, 2, 3]", split_size=2))
    assert node("cat", tensors=parts)[0]["values"] == [1, 2, 3]
    assert node("zeros", size="[1]") == node("zeros", size="1")
    assert node("add.Scalar", self="1", other=json.dumps(node("item", self="2")))[0]["values"] == 3

    Path("sorted.json").write_text(json.dumps(node("sort", self="[3, 1]")))
    assert node("clone", self="@sorted.json:1")[0]["values"] == [1, 0]
    saved = json.dumps(node("split.Tensor", "-o", "parts.safetensors", self="[1, 2, 3]", split_size=2))
    assert node("cat", tensors=saved)[0]["values"] == [1, 2, 3]
    assert "write @sorted.json" in node("clone", self="sorted.json", code=2)
    assert "@FILE:INDEX" in node("clone", self="@sorted.json", code=2)
    assert "absent.json: cannot read it: No such file" in node("clone", self="@absent.json", code=2)


def test_errors_name_the_node_and_the_port():
    assert "node add.Tensor: port 'Other' (other: Tensor) has no value" in node("add.Tensor", self="[1]", code=2)
    assert re.search("node relu: port 'Input'.*differ in length", node("relu", self="[[1], 2]", code=2))
    assert re.search("node softmax.int: port 'Dim'.*Integral", node("softmax.int", self="[1.0]", dim=0.5, code=2))
    assert "node mm: " in node("mm", self="[1]", mat2="[2]", code=2)
    assert "Its inputs are: self" in node("relu", x="1", code=2)
    assert "add.Scalar" in node("add", code=2)
    assert "no extension at" in run(HOST[0], "list", "--extension", "absent.so", code=3).stderr


def test_cuda_without_a_gpu_is_a_clear_error():
    assert (
        "there is no GPU"
        in run(
            *HOST, "run", "relu", "--input", "self=[1]", "--device", "cuda", env={"CUDA_VISIBLE_DEVICES": ""}, code=3
        ).stderr
    )


def test_the_c_example_of_the_guide():
    guide = (ROOT / "docs/guides/binding.md").read_text()
    library = ROOT / "build/lib/liball-wrappers.so"
    includes = [f"-I{ROOT}/extensions/c-api/include", f"-I{ROOT}/build/tests/extension/all-wrappers-generated"]
    Path("example.c").write_text(re.search(r"```c\n(.*?)```", guide, re.S)[1])
    run(
        "cc",
        "-std=c99",
        "-pedantic",
        "-Wall",
        "-Werror",
        "example.c",
        *includes,
        library,
        f"-Wl,-rpath,{library.parent},--allow-shlib-undefined",
        "-o",
        "example",
    )
    assert run("./example").stdout == "2 4 6\n"


def test_the_c_files_compile_beside_a_header_with_only_what_tch_rs_has():
    """Its PROTECT takes one argument, its files are C++17, and it knows no generator."""
    tora(
        "gen",
        "--target",
        "c",
        "--out",
        ".",
        "--include",
        "^(add|cat|index|sort|split|rand|item|to|native_layer_norm_backward)$",
    )
    Path("torch_api.h").write_text(
        "#pragma once\n#include <ATen/core/Tensor.h>\n#include <ATen/core/List.h>\nusing namespace std;\nextern thread_local char* torch_last_err;\n"
        "typedef at::Tensor* tensor;\ntypedef at::Scalar* scalar;\n"
        "#define PROTECT(x) try { x } catch (const exception& e) { torch_last_err = strdup(e.what()); }\n"
        "vector<at::Tensor> of_carray_tensor(tensor*, int);\nc10::List<optional<at::Tensor>> of_carray_tensor_opt(tensor*, int);\nat::Device device_of_int(int);\n"
    )
    run(
        "c++",
        "-std=c++17",
        "-fsyntax-only",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-isystem",
        libtorch() / "include",
        "torch_api_generated.cpp",
    )

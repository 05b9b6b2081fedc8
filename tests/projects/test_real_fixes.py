"""--fix on real extensions. g++ and nvcc say what is left, and two are run before and after."""

import json
import shutil
from pathlib import Path

import pytest
from builders_oracle import RELEASE, refused_lines
from conftest import PACKAGES, in_parallel, report, tora
from running import PRINTING, results_of

NNCF = "nncf-2.8.1/nncf/torch/extensions"
SAMPLER = "spatial-correlation-sampler-0.1.0"


def broken_lines(found):
    uses = [use for finding in found["findings"] if finding["verdict"] == "breaks" for use in finding["uses"]]
    return {(Path(use["file"]).resolve(), use["line"]) for use in uses}


def checkout(name):
    folder = shutil.copytree(PACKAGES / name, Path("..", name.split("/")[0]).resolve())
    if name != NNCF:
        tora("capture", folder)
        return folder
    # It compiles its extensions when it first needs them, with the flags of PyTorch's builder.
    compilers = {".cpp": ["g++"], ".cu": ["nvcc", "--expt-relaxed-constexpr"]}
    flags = ["-std=c++20", "-Iinclude", "-DTORCH_EXTENSION_NAME=_ext", "-DTORCH_API_INCLUDE_EXTENSION_H", "-c"]
    flags += [
        f"-D__CUDA_NO_{name}__"
        for name in ("HALF_OPERATORS", "HALF_CONVERSIONS", "BFLOAT16_CONVERSIONS", "HALF2_OPERATORS")
    ]
    entries = [
        {"directory": str(folder), "file": str(file), "arguments": [*compilers[file.suffix], *flags, str(file)]}
        for file in sorted(folder.glob("src/*/*/*.c*"))
    ]
    (folder / "compile_commands.json").write_text(json.dumps(entries))
    (folder / "include/binarization/functions_cuda_impl.h").unlink()  # Nothing includes it.
    return folder


@pytest.mark.parametrize(
    ("name", "broken", "for_a_person"),
    [
        ("neural-renderer-pytorch-1.1.3", 49, set()),
        (SAMPLER, 8, set()),
        (NNCF, 11, set()),
        ("dcnv2-0.4", 23, {"THCState", "THCudaBlas_Sgemm", "THCudaBlas_Sgemv"}),
    ],
)
def test_what_is_left_needs_a_person(name, broken, for_a_person):
    folder = checkout(name)
    before = broken_lines(report("check", folder, "--to", RELEASE, code=1))
    after = report("check", folder, "--to", RELEASE, "--fix", code=int(bool(for_a_person)))
    assert after["unchecked"] == []
    assert {each["entity"] for each in after["findings"] if each["verdict"] == "breaks"} == for_a_person
    entries = json.loads((folder / "compile_commands.json").read_text())
    assert set().union(*in_parallel(lambda entry: refused_lines(entry, folder), entries)) == broken_lines(after)
    assert len(before) == broken


@pytest.mark.parametrize(
    ("name", "sources", "calls"),
    [
        (
            SAMPLER,
            ["Correlation_Module/correlation.cpp"],
            """show("forward", correlation_cpp_forward(a, b, 3, 3, 3, 3, 1, 1, 1, 1, 1, 1));
            show("backward", correlation_cpp_backward(a, b, wave({2, 3, 3, 5, 5}).to(type), 3, 3, 3, 3, 1, 1, 1, 1, 1, 1));""",
        ),
        (
            NNCF,
            ["src/quantization/cpu/functions_cpu.cpp", "src/common/cpu/tensor_funcs.cpp"],
            """const at::Tensor low = at::full({1}, -0.7, type), range = at::full({1}, 1.5, type);
            show("forward", q_forward(a, low, range, 16));
            show("backward", q_backward(b, a, low, range, 16, 0, 15, true));""",
        ),
    ],
    ids=["sampler", "nncf"],
)
def test_the_results_are_those_of_the_old_release(name, sources, calls):
    folder = checkout(name)
    Path("main.cpp").write_text(
        "#include <torch/extension.h>\n#undef PYBIND11_MODULE\n"
        "#define PYBIND11_MODULE(name, m) template <class M> void bind(M m)\n"
        + "".join(f'#include "{folder / source}"\n' for source in sources)
        + PRINTING
        + "int main() { for (const auto type : {at::kFloat, at::kDouble}) {\n"
        + f"const at::Tensor a = wave({{2, 3, 5, 5}}).to(type), b = wave({{2, 3, 5, 5}}, 0.3).to(type);\n{calls} }} }}"
    )
    flags = [f"-I{folder}/include"]
    old = results_of("main.cpp", "1.13.1", *flags)
    tora("check", folder, "--to", RELEASE, "--fix")
    new = results_of("main.cpp", "2.16.0", *flags)
    assert len(old) >= 6
    assert new == [(label, pytest.approx(values, rel=1e-5, abs=1e-5)) for label, values in old]

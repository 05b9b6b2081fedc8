"""Ported extensions, built once, give their former results on 2.10.0 and on 2.16.0."""

import json
import re
import shutil
import sysconfig
from pathlib import Path

import pytest
from conftest import PACKAGES, ROOT, in_parallel, libtorch, report, run, tora, write_files
from running import PRINTING, TARGET, build, printed_by

OLD, NEW = libtorch(), libtorch("2.16.0")

CALLS = {
    "every_kind": """
        call("demo::factories", {a}); call("demo::methods", {a, b, std::vector<int64_t>{1}});
        call("demo::methods", {a, c10::IValue(), std::vector<int64_t>{0, 1}}); call("demo::operators", {a});
        for (const auto type : {at::kHalf, at::kFloat}) call("demo::kernels", {a.to(type), 3});""",
    "torchlpc": """
        for (const auto type : {at::kFloat, at::kDouble, at::kComplexFloat}) {
          call("torchlpc::scan", {a.to(type), b.to(type), wave({3}).to(type)});
          call("torchlpc::lpc", {a.to(type), wave({3, 4, 2}).to(type), wave({3, 2}).to(type)});
        }""",
    "torchsort": """
        for (const auto type : {at::kHalf, at::kFloat, at::kDouble}) {
          const at::Tensor x = a.to(type), y = b.to(type);
          call("torchsort::isotonic_l2", {x}); call("torchsort::isotonic_kl", {x, y});
          call("torchsort::isotonic_l2_backward", {x, y, x}); call("torchsort::isotonic_kl_backward", {x, y, x});
        }""",
}

DRIVER = """
#include <ATen/ATen.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <dlfcn.h>
%s
void call(const char* name, torch::jit::Stack stack) {
  c10::Dispatcher::singleton().findSchemaOrThrow(name, "").callBoxed(stack);
  for (const c10::IValue& result : stack) {
    for (const at::Tensor& t : result.isTensor() ? std::vector{result.toTensor()} : result.toTensorVector())
      show(c10::str(name, " ", t.scalar_type(), t.strides()).c_str(), t);
  }
}
int main(int, char** words) {
  if (dlopen(words[1], RTLD_LAZY) == nullptr) throw std::runtime_error(dlerror());
  const at::Tensor a = wave({3, 4}), b = wave({3, 4}, 0.3);
  %s
}"""


@pytest.fixture(scope="module")
def drivers(tmp_path_factory):
    source = tmp_path_factory.mktemp("drivers") / "driver.cpp"
    choices = "".join(f'if (words[2] == std::string("{name}")) {{ {calls} }}' for name, calls in CALLS.items())
    source.write_text(DRIVER % (PRINTING, choices))
    return in_parallel(lambda version: build([source], version, source.with_name(version)), ["2.10.0", "2.16.0"])


def library(source, name, *flags, release=OLD):
    """With no path to a libtorch, so that it gets that of the program."""
    includes = [release / "include", release / "include/torch/csrc/api/include", sysconfig.get_path("include")]
    flags = ["-std=c++20", "-w", "-shared", "-fPIC", *flags, *(f"-I{each}" for each in includes)]
    run("g++", *flags, source, f"-L{release}/lib", "-ltorch_cpu", "-lc10", "-o", name)
    return Path(name).resolve()


def check_stable(*arguments, on=OLD, **options):
    return report("check", *arguments, "--from", on, "--stable", "2.10", **options)


def lines_for_a_person(found):
    by_hand = [each for each in found["findings"] if each["verdict"] == "breaks" and not each["stable"]["fixable"]]
    return sorted({use["line"] for each in by_hand for use in each["uses"]})


def assert_port_keeps_results(source, name, drivers, releases=(OLD, NEW)):
    before = printed_by(drivers[0], library(source, "before.so"), name)
    assert check_stable(source, *(f"--to={each}" for each in releases), "--fix")["fix"]["left"] == 0
    ported = library(source, "after.so", TARGET, release=releases[0])
    assert check_stable(ported)["inputs"][0]["stable_abi"]
    assert len(before) >= 6
    assert printed_by(drivers[0], ported, name) == before
    later = printed_by(drivers[1], ported, name)
    assert later == [(label, pytest.approx(values, rel=1e-6, abs=1e-9)) for label, values in before]


def test_every_kind_of_use(drivers):
    shutil.copy(Path(__file__).with_name("every_kind.cpp.in"), "ops.cpp")
    assert_port_keeps_results("ops.cpp", "every_kind", drivers)


def test_torchlpc_needs_no_person(drivers):
    shutil.copy(PACKAGES / "torchlpc-0.7.2/torchlpc/csrc/scan_cpu.cpp", ".")
    assert_port_keeps_results("scan_cpu.cpp", "torchlpc", drivers)


def test_torchsort_needs_a_person_for_its_module(drivers):
    """It is built with the later headers, where std::exp of a Half is header-only."""
    source = Path(shutil.copy(PACKAGES / "torchsort-0.1.10/torchsort/isotonic_cpu.cpp", "."))
    text = source.read_text()
    found = check_stable(source, "--fix", on=NEW, code=1)
    assert source.read_text() == text
    assert len(lines_for_a_person(found)) == 5
    text = text.replace("PYBIND11_MODULE(TORCH_EXTENSION_NAME, m)", "TORCH_LIBRARY(torchsort, m)")
    source.write_text(
        re.sub(r'(m\.def\("\w+", &\w+), ".*"\)', r"\1)", text).replace("torch/extension.h", "torch/all.h")
    )
    assert_port_keeps_results(source, "torchsort", drivers, [NEW])


@pytest.mark.parametrize("version", ["2.10.0", "2.16.0"])
def test_a_cuda_extension_compiles_with_nvcc(version):
    folder = Path(shutil.copytree(PACKAGES / "torchlpc-0.7.2", "torchlpc"))
    tora("capture", folder)
    assert check_stable(folder, "--fix")["stable"]["oldest"] == "2.10"
    entries = json.loads((folder / "compile_commands.json").read_text())
    files = [Path(entry["directory"], entry["file"]) for entry in entries if entry["file"].endswith(".cu")]
    assert len(files) == 2
    flags = ["-std=c++17", "--expt-relaxed-constexpr", "-arch=sm_80", "-w", TARGET, f"-I{libtorch(version)}/include"]
    in_parallel(lambda file: run(PACKAGES / "nvcc/bin/nvcc", *flags, "-c", file, "-o", f"{file.stem}.o"), files)


def test_streams_guards_and_launch_checks_compile_and_link():
    Path("ops.cu").write_text("""#include <ATen/cuda/CUDAContext.h>
#include <c10/cuda/CUDAGuard.h>
#include <torch/all.h>
template <class T> __global__ void twice(torch::PackedTensorAccessor32<T, 1, torch::RestrictPtrTraits> x) { x[0] = x[0] + x[0]; }
void run(torch::Tensor x) {
  const at::cuda::CUDAGuard by_index{static_cast<c10::DeviceIndex>(x.get_device())};
  const c10::cuda::OptionalCUDAGuard by_device(x.device());
  const at::cuda::CUDAStream stream = at::cuda::getCurrentCUDAStream();
  AT_DISPATCH_FLOATING_TYPES_AND_HALF(x.scalar_type(), "twice", [&] {
    twice<scalar_t><<<1, 1, 0, stream>>>(x.packed_accessor32<scalar_t, 1, torch::RestrictPtrTraits>());
    C10_CUDA_KERNEL_LAUNCH_CHECK();
  });
  AT_CUDA_CHECK(cudaStreamSynchronize(at::cuda::getCurrentCUDAStream(x.device().index()).stream()));
}
""")
    check_stable("ops.cu", "--fix")
    flags = ["-std=c++17", "-arch=sm_80", "-w", TARGET, f"-I{OLD}/include", "-Xcompiler=-fPIC"]
    run(PACKAGES / "nvcc/bin/nvcc", *flags, "-c", "ops.cu")
    assert check_stable("ops.o")["inputs"][0]["stable_abi"]


def test_the_guide_gives_a_wheel_that_python_can_use():
    guide = (ROOT / "docs/guides/stable.md").read_text()
    write_files(dict(re.findall(r'(?s)title="(.*?)"\n(.*?)```', guide)))
    run("sh", "-c", re.search(r"(?m)^\$ (sed .*)", guide)[1])
    check_stable("squares.cpp", "--fix")
    python = PACKAGES / "pytorch-2.10.0/bin/python"
    run(python, "-m", "pip", "wheel", "--no-build-isolation", "--no-deps", "--no-index", ".")
    (wheel,) = Path().glob("squares-*-abi3-*.whl")
    check_stable(wheel, "--to", NEW)
    run(python, "-m", "zipfile", "-e", wheel, "installed")
    use = "import squares, torch; print(squares.running_squares(torch.arange(4)).tolist())"
    assert run(python, "-c", use, cwd="installed").stdout == "[0, 1, 5, 14]\n"

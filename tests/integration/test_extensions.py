"""CUDA, pybind11 and old code, on real releases and on NVIDIA's real headers, which scripts/test fetches first."""

import os
import re
from pathlib import Path

import pytest
import yaml
from conftest import ROOT, libtorch, report, run, tora, write_files

OLD, NEW = "2.4.1", "2.14.1"

KERNELS = """\
#include <memory>
#include <c10/core/ScalarType.h>
#include <c10/cuda/CUDAException.h>
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cub/block/block_reduce.cuh>
#include <cuda_bf16.h>
#include <thrust/complex.h>
namespace cg = cooperative_groups;
template <class T> __global__ void sum(T* p, __nv_bfloat16* b) {
  using Reduce = cub::BlockReduce<float, 128>;
  __shared__ typename Reduce::TempStorage storage;
  float v = Reduce(storage).Sum(static_cast<float>(p[threadIdx.x])) + __bfloat162float(*b) + __ldcg((float*)p);
  *p = cg::reduce(cg::tiled_partition<32>(cg::this_thread_block()), v, cg::plus<float>()) + thrust::complex(v).real();
#if __CUDA_ARCH__ >= 1000
  c10::guts::if_constexpr<true>([] {});
#elif __CUDA_ARCH__ >= 800
  c10::no_such_name();
#elif defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
  never();
#endif
}
void launch(c10::Half* p, int n) {
  sum<<<min(n, 128), 128 * rsqrtf(1)>>>(p, nullptr);
  C10_CUDA_KERNEL_LAUNCH_CHECK();
}
"""


@pytest.fixture(autouse=True)
def machine(monkeypatch):
    monkeypatch.setenv("PATH", "/usr/bin:" + os.environ["PATH"])
    for name in ("CUDA_HOME", "CUDA_PATH"):
        monkeypatch.delenv(name, raising=False)


def broken_lines(found):
    uses = [use for finding in found["findings"] if finding["verdict"] == "breaks" for use in finding["uses"]]
    return sorted(f"{Path(use['file']).name}:{use['line']}" for use in uses)


def test_cuda_is_checked_for_the_host_and_for_each_device_that_has_other_code():
    write_files({"k.cu": KERNELS})
    found = report("check", "k.cu", "--from", libtorch(OLD), "--to", libtorch(NEW), code=1)
    assert (broken_lines(found), found["unchecked"]) == (["k.cu:16", "k.cu:18"], [])
    assert [region["line"] for region in found["inactive"]] == [19]
    assert found["configuration"]["toolkits"] == [f"CUDA 12.1 on {OLD}", f"CUDA 13.0 on {NEW}"]


def test_what_only_nvcc_accepts_is_not_blamed_on_the_release():
    write_files(
        {"k.cu": "#include <c10/util/complex.h>\n__global__ void k() { __shared__ c10::complex<float> s[2]; }\n"}
    )
    for old in (OLD, NEW):
        found = report("check", "k.cu", "--from", libtorch(old), "--to", libtorch(NEW), code=3)
        assert found["findings"] == [] and "only nvcc accepts: k.cu:2" in found["unchecked"][0]["reason"]


def test_an_extension_from_the_days_of_1x_gets_its_lines_from_two_commands():
    write_files(
        {
            "setup.py": "from setuptools import setup\nfrom torch.utils.cpp_extension import BuildExtension, CUDAExtension\n"
            "setup(ext_modules=[CUDAExtension('x', ['bind.cpp', 'k.cu'], define_macros=[('WITH_CUDA', None)])],\n"
            "      cmdclass={'build_ext': BuildExtension})\n",
            "bind.cpp": "#include <torch/csrc/utils/pybind.h>\n#ifdef WITH_CUDA\nvoid f(at::Tensor x) { AT_CHECK(x.data<float>()); }\n#endif\n"
            'auto op = c10::Dispatcher::singleton().findSchemaOrThrow("aten::gesv", "");\n'
            'PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("f", &f); }\n',
            "k.cu": "#include <ATen/Dispatch.h>\n#include <ATen/core/Tensor.h>\n#include <THC/THC.h>\ntemplate <class T> __global__ void k(T*) {}\n"
            'void g(at::Tensor x) {\n  AT_DISPATCH_FLOATING_TYPES(x.type(), "k", [&] { k<<<1, 1>>>(x.data_ptr<scalar_t>()); });\n'
            "  THCudaCheck(cudaGetLastError());\n}\n",
        }
    )
    tora("capture", ".")
    found = report("check", ".", "--to", libtorch(NEW), env={"LIBTORCH": str(libtorch(NEW))}, code=1)
    assert (broken_lines(found), found["unchecked"]) == (["bind.cpp:3", "bind.cpp:5", "k.cu:3", "k.cu:6", "k.cu:7"], [])
    advice = " ".join(finding["message"] + finding["remedy"] for finding in found["findings"])
    assert all(name in advice for name in ("TORCH_CHECK", "C10_CUDA_CHECK", "x.scalar_type()", "data_ptr<T>()"))


def test_the_history_agrees_with_the_releases_headers():
    history = yaml.safe_load((ROOT / "config/history.yaml").read_text())

    def has_header(version, header):
        return any((libtorch(version) / "include" / root / header).exists() for root in ("", "torch/csrc/api/include"))

    def is_after(version, removed):
        return [*map(int, version.split("."))] >= [*map(int, removed.split()[0].split("."))]

    for header, entry in history["headers"].items():
        for version in ("2.1.2", "2.4.1", "2.6.0", "2.12.1", "2.13.0", NEW):
            assert has_header(version, header) != is_after(version, entry["removed"]), (header, version)

    headers = [
        file for folder in ("ATen", "c10", "torch") for file in (libtorch(NEW) / "include" / folder).rglob("*.*h")
    ]
    words = {word for file in headers if "ops" not in file.parts for word in re.findall(r"\w+", file.read_text())}
    for name, entry in {**history["headers"], **history["names"]}.items():
        remedy = entry.get("use") or entry["advice"]
        for header in re.findall(r"\b(?:ATen|c10|torch)/[\w/]+\.\w+", remedy):
            assert has_header(NEW, header), name
        assert set(re.findall(r"\b(?:at::(?:cuda::)?|(?=TORCH_|AT_|C10_))(\w+)", remedy)) <= words, name


def test_the_cmake_command_that_is_named_gives_the_answer_without_a_toolkit():
    write_files(
        {
            "CMakeLists.txt": "cmake_minimum_required(VERSION 3.20)\nproject(x CXX)\nfind_package(Torch 2.6 REQUIRED)\n"
            "add_library(x a.cpp)\ntarget_link_libraries(x ${TORCH_LIBRARIES})\ntarget_compile_definitions(x PRIVATE MINE)\n",
            "a.cpp": "#include <c10/core/Device.h>\n#if defined(MINE) && defined(USE_DISTRIBUTED)\nc10::None n;\n#endif\n",
        }
    )
    (command,) = report("check", ".", "--to", libtorch(), code=3)["configuration"]["for_real_flags"]
    run("sh", "-c", command)
    assert broken_lines(report("check", ".", "--to", libtorch(), code=1)) == ["a.cpp:3"]

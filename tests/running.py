"""Builds a program on a real libtorch, and reads the tensors that it prints."""

import sysconfig
from pathlib import Path

from conftest import libtorch, run

TARGET = "-DTORCH_TARGET_VERSION=0x020a000000000000"

PRINTING = """
#include <cstdio>
void show(const char* name, const at::Tensor& t) {
  const at::Tensor flat = (t.is_complex() ? at::view_as_real(t) : t).detach().to(at::kDouble).reshape(-1);
  std::printf("%s\\t", name);
  for (const int64_t size : t.sizes()) std::printf("%ld ", size);
  for (int64_t i = 0; i < flat.numel(); ++i) std::printf("%.17g ", flat[i].item<double>());
  std::printf("\\n");
}
void show(const char* name, const std::vector<at::Tensor>& all) { for (const at::Tensor& t : all) show(name, t); }
template <class... T> void show(const char* name, const std::tuple<T...>& all) {
  std::apply([&](const auto&... t) { (show(name, t), ...); }, all);
}
at::Tensor wave(at::IntArrayRef shape, double step = 1.7) {
  return (at::arange(at::zeros(shape).numel(), at::kDouble).pow(2) * step).sin().reshape(shape);
}
"""


def build(inputs, version, output, *flags):
    release = libtorch(version).resolve()
    includes = [release / "include", release / "include/torch/csrc/api/include", sysconfig.get_path("include")]
    dialect = ["-std=c++17", "-D_GLIBCXX_USE_CXX11_ABI=0"] if version.startswith("1.") else ["-std=c++20"]
    libraries = [f"-L{release}/lib", f"-Wl,-rpath,{release}/lib", "-Wl,--allow-shlib-undefined", "-ltorch_cpu", "-lc10"]
    # An extension's headers name Python, which the program never calls.
    libraries += ["-ffunction-sections", "-fdata-sections", "-Wl,--gc-sections"]
    run("g++", "-w", *dialect, *flags, *(f"-I{each}" for each in includes), *inputs, *libraries, "-o", output)
    return Path(output).resolve()


def printed_by(*command):
    """Pairs of a name and the tensor's sizes and values."""
    lines = [line.split("\t") for line in run(*command).stdout.splitlines()]
    return [(name, [float(word) for word in numbers.split()]) for name, numbers in lines]


def results_of(source, version, *flags):
    return printed_by(build([source], version, f"{Path(source).stem}-{version}", *flags))

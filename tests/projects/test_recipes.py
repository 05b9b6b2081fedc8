"""Each recipe on real libtorch. Those that swap an operator run on 1.13.1, which has both sides of all of them."""

import re
import shutil
from pathlib import Path

import pytest
import yaml
from builders_oracle import NVCC, RELEASE
from conftest import ROOT, compile_flags, libtorch, report, run
from running import PRINTING, results_of

RECIPES = yaml.safe_load((ROOT / "config/recipes.yaml").read_text())
FLAGS = ("true", "false", "yes", "!yes")

# `skew` is not symmetric, so it shows which triangle is read. `faint` has a value that only some limits cut.
TENSORS = """
  const at::Tensor tall = wave({4, 3}), square = wave({3, 3}), right = wave({3, 2}, 0.3), tau = wave({3}, 0.3);
  const at::Tensor skew = square + 4 * at::eye(3, at::kDouble), even = skew + skew.t(), cube = skew.reshape({3, 3, 1});
  const at::Tensor faint = at::diag(at::tensor({1.0, 8e-16}, at::kDouble));
  const at::Tensor ld = std::get<0>(at::linalg_ldl_factor(even)), pivots = std::get<1>(at::linalg_ldl_factor(even));
  bool yes = true;
  const auto none = c10::nullopt;
"""
CALLS = [
    *("at::cholesky(skew)", "skew.cholesky()", "at::qr(tall)", "tall.qr()", "at::qr_out(a, b, tall)"),
    *("at::symeig(skew, true)", "skew.symeig(true)"),
    *(
        call.replace("FLAG", flag)
        for flag in FLAGS
        for call in (
            *("torch::cholesky(skew, FLAG)", "skew.cholesky(FLAG)", "at::cholesky_out(a, skew, FLAG)"),
            *("at::qr(tall, FLAG)", "tall.qr(FLAG)", "at::qr_out(a, b, tall, FLAG)"),
            *("at::symeig(skew, true, FLAG)", "skew.symeig(true, FLAG)"),
        )
    ),
]
# The arguments of each function, and the results that its form with _out takes first.
LINALG = {
    "cholesky": ("skew", "a"),
    "det": ("square", None),
    "linalg_det": ("square", None),
    "eig": ("square", "z, w"),
    "eigh": ('skew, "U"', "a, b"),
    "eigvals": ("square", "z"),
    "eigvalsh": ('skew, "L"', "a"),
    "householder_product": ("tall, tau", "a"),
    "inv": ("skew", "a"),
    "ldl_factor_ex": ("even, FLAG, false", "a, i, j"),
    "ldl_solve": ("ld, pivots, right, FLAG", "a"),
    "lstsq": ('skew, right, none, "gelsd"', None),
    "lu": ("square", "a, b, c"),
    "lu_factor": ("square", "a, i"),
    "matrix_exp": ("square", None),
    "matrix_norm": ("square, 1, {0, 1}, FLAG, none", None),
    "matrix_power": ("square, 3", None),
    "matrix_rank": ("faint, 1e-3, FLAG", "n"),
    "multi_dot": ("{tall, right}", None),
    "norm": ("square, 1, none, FLAG, none", "a"),
    "linalg_norm": ("square, 1, none, FLAG, none", "a"),
    "pinv": ("faint", "a"),
    "qr": ("tall", "a, b"),
    "slogdet": ("square", "a, b"),
    "solve": ("skew, square, FLAG", "a"),
    "solve_ex": ("skew, square, FLAG, false", "a, i"),
    "solve_triangular": ("skew, right, FLAG, true, false", "a"),
    "svd": ("tall, FLAG, none", "a, b, c"),
    "svdvals": ("tall, none", "a"),
    "tensorinv": ("cube, 1", "a"),
    "tensorsolve": ("cube, tau, none", "a"),
    "vector_norm": ("square, 3, none, FLAG, none", "a"),
}
OTHER_LINALG = [
    *("pinv(faint, 1e-20)", "pinv(skew, 1e-3, FLAG)", "pinv_out(a, skew, 1e-3, FLAG)", 'qr(tall, "complete")'),
    *("matrix_power_out(square, 3, a)", "multi_dot_out({tall, right}, a)"),
    "matrix_norm_out(square, 1, {0, 1}, FLAG, none, a)",
]


def all_calls():
    linalg = [f"{name}({arguments})" for name, (arguments, _) in LINALG.items()]
    linalg += [f"{name}_out({out}, {arguments})" for name, (arguments, out) in LINALG.items() if out]
    with_flags = {call.replace("FLAG", flag) for call in linalg + OTHER_LINALG for flag in FLAGS[:2]}
    return CALLS + [f"torch::linalg::{call}" for call in sorted(with_flags)]


def test_both_sides_of_an_operators_recipe_give_the_same():
    types = {"a": "Double", "b": "Double", "c": "Double", "z": "ComplexDouble", "w": "ComplexDouble"}
    types |= {"i": "Int", "j": "Int", "n": "Long"}
    outputs = ", ".join(f"{name} = at::empty({{0}}, at::k{kind})" for name, kind in types.items())
    body = "".join(f'  {{ at::Tensor {outputs};\n    show(R"({call})", {call}); }}\n' for call in all_calls())
    head = "#include <torch/types.h>\n#include <torch/linalg.h>\n"
    Path("old.cpp").write_text(f"{head}{PRINTING}int main() {{{TENSORS}{body}}}\n")
    shutil.copy("old.cpp", "new.cpp")
    report("check", "new.cpp", "--from", libtorch("1.13.1"), "--to", RELEASE, "--fix")
    assert "#if" not in Path("new.cpp").read_text()
    old, new = results_of("old.cpp", "1.13.1"), results_of("new.cpp", "1.13.1")
    assert {name for name, _ in old} == set(all_calls())
    assert new == [(name, pytest.approx(values, rel=1e-12, abs=1e-12)) for name, values in old]


OLD_CODE = """
#include <THC/THC.h>
#include <ATen/ATen.h>
#include <ATen/autocast_mode.h>
#include <ATen/cuda/CachingHostAllocator.h>
#include <c10/util/C++17.h>
#include <c10/util/in_place.h>
#include <c10/util/variant.h>
extern void* state;
CAFFE2_API void one();
TORCH_CUDA_API void two();
C10_NORETURN void three();
void f(at::Tensor x, at::Scalar s, at::CPUGenerator* cpu, at::CUDAGenerator* gpu) {
  x.type().scalarType(); x.type().is_cuda(); x.type().layout(); x.type().device_type();
  x.data<float>(); x.packed_accessor<float, 2>();
  AT_CHECK(true, "a");
  AT_WARN("a");
  AT_INDEX_ERROR("a", 1);
  AT_DISPATCH_ALL_TYPES_AND_HALF(x.type(), "f", [&] { x.data<scalar_t>(); });
  AT_DISPATCH_ALL_TYPES_AND_HALF_AND_COMPLEX(x.scalar_type(), "f", [&] { return sizeof(scalar_t); });
  switch (1) { case 1:
    C10_FALLTHROUGH;
    default: break; }
  THArgCheck(true, 1, "a");
  THAssert(true);
  THAssertMsg(true, "a");
  THError("a");
  THCudaCheck(cudaSuccess);
  THCudaCheckWarn(cudaSuccess);
  THCublasCheck(CUBLAS_STATUS_SUCCESS);
  THCusparseCheck(CUSPARSE_STATUS_SUCCESS);
  THCCeilDiv(5, 2); THCRoundUp(5, 2);
  THCState_getCurrentStream(state); THCState_getCurrentBlasHandle(state); THCState_getCurrentSparseHandle(state);
  at::IntList sizes;
  c10::string_view view;
  c10::optional<int> maybe = c10::nullopt;
  c10::nullopt_t* nothing;
  c10::make_optional(1);
  c10::bad_optional_access();
  c10::in_place_t place = c10::in_place;
  c10::variant<int, c10::monostate> either;
  c10::visit([](auto) {}, either);
  c10::holds_alternative<int>(either);
  c10::get_if<int>(&either);
  c10::get<int>(either);
  c10::invoke_result_t<int()> result;
  c10::guts::to_string(1);
  c10::guts::void_t<int>* empty;
  c10::guts::negation<c10::guts::conjunction<c10::guts::disjunction<c10::guts::bool_constant<true>>>> logic;
  c10::guts::make_unique<int>(1);
  c10::isIntegralType(at::kInt);
  s.isIntegral();
  at::autocast::set_enabled(at::autocast::is_enabled());
  at::autocast::set_cpu_enabled(at::autocast::is_cpu_enabled());
  at::autocast::set_autocast_gpu_dtype(at::autocast::get_autocast_gpu_dtype());
  at::autocast::set_autocast_cpu_dtype(at::autocast::get_autocast_cpu_dtype());
  at::cuda::getCachingHostAllocator();
}
"""


def test_old_code_of_every_other_recipe_compiles_afterwards(monkeypatch):
    monkeypatch.delenv("LIBTORCH")
    Path("a.cpp").write_text("".join(f"#include <{header}>\n" for header in RECIPES["headers"]) + OLD_CODE)
    assert report("check", "a.cpp", "--to", RELEASE, "--fix")["findings"] == []
    cuda = NVCC.parents[1] / "targets/x86_64-linux/include"
    run("g++", *compile_flags("2.16.0"), f"-I{cuda}", "-Werror=deprecated-declarations", "-fsyntax-only", "a.cpp")


def test_no_recipe_goes_untried():
    tried = set(re.findall(r"\w+", OLD_CODE + " ".join(all_calls())))
    assert {re.match(r"[\w:]+", old)[0].split("::")[-1] for old in RECIPES["names"]} <= tried

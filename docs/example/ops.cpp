// A small PyTorch extension, written for libtorch 2.10.0.
#include <ATen/ATen.h>
#include <torch/library.h>

namespace {

at::Tensor whiten(const at::Tensor& samples) {
  TORCH_CHECK(!samples.has_names(), "whiten takes no named tensor");
  const at::Tensor factor = at::cholesky(at::cov(samples));
  return at::linalg_solve_triangular(factor, samples, /*upper=*/false);
}

}  // namespace

TORCH_LIBRARY(example, library) { library.def("whiten", whiten); }

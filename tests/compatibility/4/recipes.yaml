version: 1
guard: {if: TORCH_VERSION_MAJOR * 100 + TORCH_VERSION_MINOR >= $release, include: torch/version.h}
headers:
  c10/empty.h:
  c10/all.h: c10/other.h
names:
  at::usual: at::now
  at::twice($n): {write: "at::now(2 * $n)", include: c10/far.h, operand: false}
  at::Tensor::names(): at::now($self.is_cuda())
  at::linalg_rq($rest...): at::linalg_qr($rest)

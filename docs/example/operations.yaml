# The operations that this project binds. All four exist in libtorch 2.10.0.
version: 1
operations:
  relu: {namespace: Example::Activation}
  cholesky: {namespace: Example::Algebra}
  max.names_dim: {namespace: Example::Reduction}
  _cdist_backward: {namespace: Example::Gradient}

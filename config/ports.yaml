# Port labels and types. A label is a port's key in saved graphs: changing one disconnects that port in them.
# The labels here are model-labelled. docs/nodes.md describes the format.
version: 1

# By the name of an argument or a result, in place of the title-cased name.
labels:
  atol: Absolute Tolerance
  batch1: First Batch
  batch2: Second Batch
  b_hh: Hidden Bias
  b_ih: Input Bias
  dim0: Dim 0
  dim1: Dim 1
  dim2: Dim 2
  dropout_p: Dropout Probability
  dtype: Data Type
  eigenvalues: Eigenvalues
  eps: Epsilon
  equal_nan: NaNs Are Equal
  hx: Hidden State
  keepdim: Keep Dimensions
  lambd: Lambda
  mat: Matrix
  mat1: First Matrix
  mat2: Second Matrix
  n_fft: FFT Size
  nan: NaN Value
  neginf: Negative Infinity Value
  onesided: One Sided
  ord: Order
  out_dtype: Output Data Type
  posinf: Positive Infinity Value
  rcond: Singular Value Cutoff
  rtol: Relative Tolerance
  running_var: Running Variance
  src: Source
  std: Standard Deviation
  tensor1: First Tensor
  tensor2: Second Tensor
  tol: Tolerance
  vec: Vector
  vec1: First Vector
  vec2: Second Vector
  w_hh: Hidden Weight
  w_ih: Input Weight

# Schema type to port type, where it should not be the usual one, as in `int: Numeric` or `Device: String`.
types: {}

# Whole labels for one node, as in `add.Tensor: {inputs: {other: Addend}, outputs: {output_0: Sum}}`.
operations: {}

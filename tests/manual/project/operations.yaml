version: 1
operations:
  relu:
    displayName: Rectifier "é" \ */
  tanh: {}

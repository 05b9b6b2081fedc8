version: 1
defaults:
  namespace: PyTorch::Uncategorized
operations:

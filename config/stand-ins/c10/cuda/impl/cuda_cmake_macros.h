// Only a CUDA build of libtorch has this header, and a parse needs nothing from it.

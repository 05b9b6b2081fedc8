// What each parse of CUDA starts with: Clang's own header, and what nvcc declares beyond that.
#pragma once

// From CUDA 13.2, a header that Clang reads relies on one that it leaves out.
#define _NV_RSQRT_SPECIFIER
#include <__clang_cuda_runtime_wrapper.h>

// Clang has these for the device alone.
#define TORA_HOST_PAIR(Result, First, Second) \
  __host__ Result min(First, Second);         \
  __host__ Result max(First, Second);
#define TORA_HOST_PAIRS(Wide, Narrow)    \
  TORA_HOST_PAIR(Narrow, Narrow, Narrow) \
  TORA_HOST_PAIR(Wide, Narrow, Wide)     \
  TORA_HOST_PAIR(Wide, Wide, Narrow)     \
  TORA_HOST_PAIR(Wide, Wide, Wide)
TORA_HOST_PAIRS(unsigned, int)
TORA_HOST_PAIRS(unsigned long, long)
TORA_HOST_PAIRS(unsigned long long, long long)
TORA_HOST_PAIRS(double, float)
#undef TORA_HOST_PAIRS
#undef TORA_HOST_PAIR

// Templates, since a newer C library has some of them itself.
#define TORA_HOST_MATH(name)    \
  template <class = void>       \
  __host__ double name(double); \
  template <class = void>       \
  __host__ float name(float);   \
  template <class = void>       \
  __host__ float name##f(float);
TORA_HOST_MATH(rsqrt)
TORA_HOST_MATH(rcbrt)
TORA_HOST_MATH(sinpi)
TORA_HOST_MATH(cospi)
TORA_HOST_MATH(erfinv)
TORA_HOST_MATH(erfcinv)
TORA_HOST_MATH(erfcx)
TORA_HOST_MATH(normcdf)
TORA_HOST_MATH(normcdfinv)
#undef TORA_HOST_MATH

// Loads and stores with a hint for the cache.
#define TORA_LOAD(name) \
  template <class T>    \
  __device__ T name(const T*);
#define TORA_STORE(name)      \
  template <class T, class U> \
  __device__ void name(T*, U);
TORA_LOAD(__ldca)
TORA_LOAD(__ldcg)
TORA_LOAD(__ldcs)
TORA_LOAD(__ldcv)
TORA_LOAD(__ldlu)
TORA_STORE(__stcg)
TORA_STORE(__stcs)
TORA_STORE(__stwb)
TORA_STORE(__stwt)
#undef TORA_LOAD
#undef TORA_STORE

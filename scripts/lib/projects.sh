# shellcheck shell=bash disable=SC2154
# Fetches the real projects that real_projects.py describes, and the releases that they are checked on.

# shellcheck source=scripts/lib/crates.sh
source "$root/scripts/lib/crates.sh"

# unpack_wheel NAME VERSION: takes a wheel, not an sdist, so that none of the package's code runs.
unpack_wheel() {
  local folder=$cache_home/packages/$1-$2
  [[ ! -d $folder ]] || return 0
  rm -rf "$folder.part"
  quietly /usr/bin/python3 -m pip download --no-deps --only-binary :all: --python-version 3.12 --dest "$folder.part" "$1==$2"
  quietly /usr/bin/python3 -m zipfile --extract "$folder.part"/*.whl "$folder.part/files"
  mv "$folder.part/files" "$folder"
  rm -r "$folder.part"
}

# unpack_sdist NAME VERSION
unpack_sdist() {
  [[ -d $cache_home/packages/$1-$2 ]] || quietly /usr/bin/python3 "$root/scripts/lib/get_sdist.py" "$1" "$2" "$cache_home/packages/$1-$2"
}

get_projects() {
  local release
  mkdir -p "$cache_home/packages"
  unpack_wheel mmcv-lite 2.2.0
  unpack_wheel nncf 2.8.1
  unpack_wheel pybind11 2.13.6
  unpack_sdist causal-conv1d 1.7.0
  unpack_sdist torch-scatter 2.1.2
  unpack_sdist torch-spline-conv 1.2.2
  unpack_sdist inplace-abn 1.1.0
  unpack_sdist neural-renderer-pytorch 1.1.3
  unpack_sdist dcnv2 0.4
  unpack_sdist torchlpc 0.7.2
  unpack_sdist torchsort 0.1.10
  unpack_sdist spatial-correlation-sampler 0.1.0
  # That of the CUDA which PyTorch's wheel of 2.16.0 has.
  get_from_conda projects nvcc nvcc cuda-version=13.2 cuda-{nvcc-impl,cudart-dev,cccl} lib{cublas,cusparse,cusolver,curand}-dev
  if [[ ! -d $cache_home/packages/torch-sys-0.17.0 ]]; then
    get_rust
    copy_crate torch-sys 0.17.0 "$cache_home/packages/torch-sys-0.17.0"
  fi
  for release in 2.1.2 2.4.1 2.6.0 2.13.0 2.16.0; do
    "$root/scripts/get-libtorch" "$release-cpu" >/dev/null
  done
}

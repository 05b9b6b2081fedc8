# shellcheck shell=bash disable=SC2154
# Where get-libtorch gets a release. Each function fills the folder PREFIX with include/, lib/ and site-packages/, for
# the caller's version, build, level, cuda, client and log. Descriptor 9 is its lock, which no child may keep.

schema_path=site-packages/torchgen/packaged/ATen/native/native_functions.yaml

# conda_create PREFIX ARGS...: fails if conda-forge has no such package, and ends the script on any other fault.
conda_create() {
  # The override lets a CUDA build resolve on a machine without a driver.
  CONDA_OVERRIDE_CUDA="${cuda:-99.0}" "$client" create --yes --prefix "$1" \
    --override-channels --channel conda-forge "${@:2}" >"$log" 2>&1 9>&- && return
  grep -qE 'does not exist|nothing provides|PackagesNotFound' "$log" && return 1
  tail -n 15 "$log" >&2
  die 3 "$client could not install ${*: -1}. Check the network, or set TORA_CONDA=none to take PyTorch's wheel."
}

# Fails if conda-forge lacks the release.
install_from_conda() {
  local prefix=$1 kind=cpu options=(--no-deps) torchgen
  [[ $build == cpu ]] || kind=cuda${cuda/./}
  [[ $level == headers ]] || options=()
  # The schema ships with the Python package only, and is the same in every build of a release.
  if ! { conda_create "$prefix" "${options[@]}" "libtorch=$version=$kind*" &&
    conda_create "$prefix.python" --no-deps "pytorch=$version=cpu*"; }; then
    say "conda-forge has no $kind build of $version"
    rm -rf "$prefix" "$prefix.python"
    return 1
  fi
  torchgen=$(find "$prefix.python" -type d -path '*/site-packages/torchgen' -print -quit)
  [[ -n $torchgen ]] || die 3 "the pytorch $version package has no torchgen folder"
  { mkdir -p "$prefix/site-packages" && cp -RL "$torchgen" "$prefix/site-packages/"; } || die 3 "could not write $prefix"
  rm -rf "$prefix.python"
}

# pip_for_release COMMAND ARGS...: takes wheels only, so that no code of theirs runs, and for the build's platform.
pip_for_release() {
  local processor=${build#linux-} platforms=()
  case $build in
    windows) platforms=(win_amd64) ;;
    macos) platforms=(macosx_26_0_arm64) ;;
    *)
      [[ $build == linux-* ]] || processor=$(uname -m)
      platforms=(manylinux2014_"$processor" manylinux_2_{39..12}_"$processor" linux_"$processor")
      ;;
  esac
  "$python" -m pip "$1" --disable-pip-version-check --only-binary :all: "${platforms[@]/#/--platform=}" "${@:2}" \
    >"$log" 2>&1 9>&-
}

install_from_wheel() {
  local prefix=$1 python=python3 found python_version part tools needs=() wheel
  local members=('torch/include/*' 'torch/share/*' 'torchgen/packaged/*' torch/lib/{'*c10*','*torch*','*caffe2*','*shm*'})
  mapfile -t tools < <(wheel_packages)
  ((${#tools[@]} == 0)) || install_packages "${tools[@]}"
  python3 -m pip --version >/dev/null 2>&1 || python=/usr/bin/python3

  # The C++ part is the same for every Python, but a release has wheels for only a few.
  for python_version in 3.12 3.14 3.10; do
    pip_for_release download --no-deps --python-version "$python_version" --dest "$prefix.download" "torch==$version" &&
      found=1 && break
  done
  if [[ -z ${found:-} ]]; then
    tail -n 4 "$log" >&2
    die 3 "pip found no wheel of torch $version ($build). Check the version and the network, then run this again."
  fi
  wheel=$(find "$prefix.download" -name '*.whl')
  [[ $level == headers ]] || members+=('torch/lib/*' 'torch.libs/*')
  mkdir -p "$prefix/site-packages"
  # Status 11 says that a pattern matched nothing.
  unzip -q "$wheel" "${members[@]}" -x '*.lib' -d "$prefix/site-packages" >"$log" 2>&1 || (($? == 11)) ||
    die 3 "could not unpack ${wheel##*/}: $(tail -n 1 "$log"). Check the free space, then run this again."
  for part in include lib share; do
    ln -s "site-packages/torch/$part" "$prefix/$part"
  done
  if [[ -f $prefix/include/ATen/cuda/CUDAConfig.h ]]; then
    [[ $build != cpu ]] || say "pip's wheel is a CUDA build. It needs no GPU."
  else
    [[ $build != cuda ]] || die 3 "pip's wheel of torch $version is a CPU build. Ask for cpu, or set PIP_INDEX_URL."
  fi

  [[ $level == headers ]] ||
    mapfile -t needs < <(unzip -p "$wheel" '*.dist-info/METADATA' | sed -nE 's/^Requires-Dist: ((nvidia-|cuda-toolkit).*)/\1/p')
  if ((${#needs[@]})) &&
    ! pip_for_release install --python-version "$python_version" --no-compile --target "$prefix/site-packages" "${needs[@]}"; then
    tail -n 4 "$log" >&2
    die 3 "pip could not install NVIDIA's libraries. Check the network and the free space, then run this again."
  fi
  rm -rf "$prefix.download"
}

# fetch URL FILE
fetch() {
  command -v curl >/dev/null || install_packages curl ca-certificates
  curl --fail --location --silent --show-error --connect-timeout 30 --speed-limit 1000 --speed-time 60 \
    --create-dirs --output "$2" "$1" 9>&-
}

install_from_zip() {
  local prefix=$1 tag=cpu name url
  [[ $build == cpu || -n $cuda ]] || die 2 "set TORA_CUDA to the CUDA version of the $version zip, such as 12.6"
  [[ $build == cpu ]] || tag=cu${cuda/./}
  command -v unzip >/dev/null || install_packages unzip
  # Up to 2.7 the archive with the C++11 ABI has that in its name.
  name="libtorch-shared-with-deps"
  if printf '%s\n' "$version" 2.7.99 | sort --check=quiet --version-sort; then
    name="libtorch-cxx11-abi-shared-with-deps"
  fi
  url="$TORA_LIBTORCH_URL/$tag/$name-$version%2B$tag.zip"
  fetch "$url" "$prefix.download/libtorch.zip" ||
    die 3 "could not download $url. Check the version and the network, then run this again."
  unzip -q "$prefix.download/libtorch.zip" -d "$prefix.download" >&2 ||
    die 3 "$url is not a whole zip archive. Run this again."
  [[ -d $prefix.download/libtorch ]] || die 3 "$url has no libtorch folder"
  mv "$prefix.download/libtorch" "$prefix"
  rm -rf "$prefix.download"
}

is_schema() { grep -qs '^- func: ' "$1"; }

# A zip has no schema. It is fetched on each run until it has arrived whole.
ensure_schema() {
  local schema=$1/$schema_path url
  is_schema "$schema" && return
  rm -f "$schema"
  # A mirror of the zips says nothing about where the schema is.
  [[ -z ${TORA_LIBTORCH_URL:-} || -n ${TORA_SCHEMA_URL:-} ]] || return 0
  url="${TORA_SCHEMA_URL:-https://raw.githubusercontent.com/pytorch/pytorch}/v$version/aten/src/ATen/native/native_functions.yaml"
  if fetch "$url" "$schema.$$" && is_schema "$schema.$$"; then
    mv "$schema.$$" "$schema"
  else
    rm -f "$schema.$$"
    say "$url gave no schema. Tora will use the schemas that the headers record, and the next run of this tries again."
  fi
}

# shellcheck shell=bash disable=SC2034
# What the scripts share: messages, package installation and the build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache_home=${XDG_CACHE_HOME:-$HOME/.cache}/tora
libtorch_home=${TORA_LIBTORCH_HOME:-$cache_home/libtorch}
[[ $libtorch_home == /* ]] || libtorch_home=$PWD/$libtorch_home

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

# die STATUS MESSAGE
die() {
  say "error: ${*:2}"
  exit "$1"
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of the named Debian packages that are missing. Other systems bring their own.
install_packages() {
  command -v dpkg-query >/dev/null || return 0
  local installed package output missing=()
  installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null) || true
  for package in "$@"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || command -v sudo >/dev/null ||
    die 3 "packages are missing, and so is sudo. Have root run this, then try again: apt-get update && apt-get install --no-install-recommends ${missing[*]}"
  say "installing ${missing[*]}"
  as_root apt-get update -qq >&2 || say "apt-get update failed; trying the package lists at hand"
  if ! output=$(as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}" 2>&1); then
    printf '%s\n' "$output" >&2
    die 3 "apt-get could not install ${missing[*]}. docs/install.md shows how to bring your own."
  fi
}

# Prints the conda client to use, if there is one.
conda_client() {
  case "${TORA_CONDA:-}" in
    none) ;;
    "") command -v micromamba || command -v mamba || command -v conda || true ;;
    *) command -v "$TORA_CONDA" || die 2 "TORA_CONDA names '$TORA_CONDA', which is not a program" ;;
  esac
}

# get_from_conda SUITE PROGRAM FOLDER PACKAGE...: installs them in that folder of packages, once.
get_from_conda() {
  local prefix=$cache_home/packages/$3 client
  [[ ! -f $prefix/.complete ]] || return 0
  client=$(conda_client)
  [[ -n $client ]] || die 3 "the $1 suite takes $2 from conda-forge. Install micromamba, mamba or conda."
  rm -rf "$prefix"
  quietly "$client" create --yes --prefix "$prefix" --override-channels --channel conda-forge "${@:4}"
  touch "$prefix/.complete"
}

# Whether apt could install it.
has_package() { [[ -n $(apt-cache search --names-only "^$1\$" 2>/dev/null) ]]; }

# The LLVM release to use. Clang's C++ interface differs in each.
llvm_version() { echo 19; }

# Installs what it takes to build the tool, in one go, since the user may have to ask root.
install_build_packages() {
  local llvm more=()
  llvm=$(llvm_version)
  # The build asks pip for its default index.
  [[ -f $root/build/build.ninja ]] || python3 -m pip --version >/dev/null 2>&1 || more+=(python3-pip)
  # Any flavour of libcurl will do, and they exclude each other.
  command -v curl-config >/dev/null || more+=(libcurl4-openssl-dev)
  install_packages g++ cmake ninja-build ccache pkg-config "libclang-$llvm-dev" "libclang-cpp$llvm-dev" "llvm-$llvm-dev" libyaml-cpp-dev \
    libcli11-dev libspdlog-dev libfmt-dev libssl-dev nlohmann-json3-dev libre2-dev libpugixml-dev \
    libkainjow-mustache-dev libarchive-dev zlib1g-dev ca-certificates "${more[@]}"
}

# quietly COMMAND...: shows the output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) && return
  printf '%s\n' "$output" >&2
  die 3 "this failed: $*"
}

# configure PRESET FOLDER [NAME=VALUE...]: runs CMake unless FOLDER already has these settings.
configure() {
  local preset=$1 folder=$root/$2 setting stale=0 options=() libtorch
  [[ -f $folder/build.ninja ]] && cmp -s "$root/CMakePresets.json" "$folder/presets.used" || stale=1
  libtorch=$(sed -n 's/^TORA_LIBTORCH:[A-Z]*=//p' "$folder/CMakeCache.txt" 2>/dev/null) || true
  [[ -z $libtorch || -d $libtorch ]] || stale=1 options=(-DTORA_LIBTORCH=)
  for setting in "${@:3}"; do
    options+=("-D$setting")
    sed 's/:[A-Z]*=/=/' "$folder/CMakeCache.txt" 2>/dev/null | grep -xF "$setting" >/dev/null || stale=1
  done
  ((stale)) || return 0
  quietly cmake -S "$root" --preset "$preset" "${options[@]}"
  cp "$root/CMakePresets.json" "$folder/presets.used"
}

# build FOLDER [TARGET...]: says nothing if there is nothing to do. Two builds in one folder take turns.
build() {
  local folder=$root/$1
  flock "$folder" ninja -C "$folder" -j "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" "${@:2}" |
    sed -u -e '/^ninja: \(Entering\|no work\)/d' -e '/Re-checking globbed/d' >&2 || die 3 "the build failed"
}

werror=${TORA_WERROR:-$([[ -n ${CI:-} ]] && echo ON || echo OFF)}

configure_tests() { configure default build TORA_TESTS=ON "TORA_WERROR=$werror" "$@"; }

# The tests know the pinned release's figures, so they never take another libtorch.
configure_tests_with_libtorch() {
  local libtorch
  configure_tests
  libtorch=$("$root/scripts/get-libtorch" --runtime)
  configure_tests "TORA_LIBTORCH=$libtorch"
}

# shellcheck shell=bash disable=SC2154
# What each suite of tests needs. The tests themselves reach no other host.

# shellcheck source=scripts/lib/crates.sh
source "$root/scripts/lib/crates.sh"
# shellcheck source=scripts/lib/projects.sh
source "$root/scripts/lib/projects.sh"
# shellcheck source=scripts/lib/fuzzing.sh
source "$root/scripts/lib/fuzzing.sh"
# shellcheck source=scripts/lib/toolchain.sh
source "$root/scripts/lib/toolchain.sh"

# install_for SUITE...: call this before any build. A package may upgrade the C library's headers, and ccache then has
# no use for what was built.
install_for() {
  local llvm suite
  # Up to Debian 12 and Ubuntu 22.04 the package catch2 is version 2, and later 3. Either will do.
  local packages=(catch2 libffi-dev)
  llvm=$(llvm_version)
  for suite; do
    case $suite in
      sanitize | threads) packages+=("clang-$llvm" "libclang-rt-$llvm-dev") ;;
      fuzz) packages+=({clang,lld,llvm}-"$llvm" "libclang-rt-$llvm-dev") ;;
      integration)
        packages+=(python3-{pytest,pytest-xdist,yaml,selenium,dev,pip,setuptools} git make openssl {clang,lld,llvm}-"$llvm")
        if ! command -v chromedriver >/dev/null; then
          local browser=(chromium chromium-driver)
          ! grep -qs '^ID=ubuntu' /etc/os-release || browser=(chromium-browser chromium-chromedriver)
          packages+=("${browser[@]}")
        fi
        ;;
      manual) packages+=(python3-{pytest,pytest-xdist,yaml,pip,setuptools} curl unzip git file dpkg-dev) ;;
      ecosystem) packages+=(python3-{pytest,yaml,pip,setuptools} "clang-$llvm" "llvm-$llvm" "libc++-$llvm-dev") ;;
      formats) packages+=(python3-{pytest,yaml} git shellcheck) ;;
      wheel) packages+=(python3-{pytest,yaml,venv} git pre-commit strace) ;;
      rust) packages+=(python3-pytest) ;;
      projects | stable) packages+=(python3-{pytest,pip,dev,setuptools,yaml} "clang-$llvm") ;;
    esac
  done
  mapfile -t packages < <(printf '%s\n' "${packages[@]}" | sort -u)
  install_build_packages
  install_packages "${packages[@]}"
}

get_releases() {
  local release
  for release; do
    "$root/scripts/get-libtorch" "$release" >/dev/null
  done
}

get_runtime() { "$root/scripts/get-libtorch" --runtime "$1" >/dev/null; }

# get_wheels PLATFORM NAME==VERSION...
get_wheels() {
  quietly /usr/bin/python3 -m pip download --no-deps --only-binary :all: --python-version 3.12 --platform "$1" \
    --dest "$cache_home/packages" "${@:2}"
}

# get_headers VERSION...: has the Tora that was just built fetch those of CUDA and pybind11 for these releases.
get_headers() {
  local file=$cache_home/packages/needs.cpp release
  mkdir -p "$cache_home/packages"
  printf '#include <%s.h>\n' pybind11/pybind11 curand_kernel cublas_v2 cusparse cusolverDn >"$file"
  for release; do
    quietly env -u CUDA_HOME -u CUDA_PATH TORA_CACHE_DIR="$cache_home/packages/cache" TORA_LIBTORCH_HOME="$libtorch_home" \
      "$root/build/bin/tora" check "$file" --from "$release" --to "$release"
  done
}

get_pytorch() {
  local prefix=$cache_home/packages/pytorch-2.10.0 client
  [[ ! -f $prefix/.complete ]] || return 0
  client=$(conda_client)
  rm -rf "$prefix"
  if [[ -n $client ]]; then
    quietly "$client" create --yes --prefix "$prefix" --override-channels --channel conda-forge pytorch-cpu=2.10.0 safetensors
  else
    install_packages python3-venv
    quietly /usr/bin/python3 -m venv "$prefix"
    quietly "$prefix/bin/pip" install torch==2.10.0 safetensors numpy packaging
  fi
  touch "$prefix/.complete"
}

# download_for SUITE...
download_for() {
  local suite
  configure_tests # Tora fetches the releases, and is built once with the tests' flags.
  for suite; do
    case $suite in
      extension) get_runtime 2.10.0 ;;
      integration)
        get_runtime 2.10.0
        get_releases {2.1.2,2.4.1,2.6.0,2.8.0,2.10.0,2.12.1,2.13.0,2.14.1}-cpu
        ;;
      manual)
        get_runtime 2.10.0
        get_releases {2.8.0,2.12.1,2.13.0,2.14.1}-cpu
        ;;
      ecosystem)
        get_runtime 2.10.0
        get_runtime 2.8.0-cpu
        get_releases {2.4.1,2.12.1,2.14.1}-cpu 2.15.0-{windows,macos}
        get_wheels win_amd64 torch==2.10.0 torchvision==0.25.0
        get_wheels macosx_14_0_arm64 torch==2.10.0 torchvision==0.25.0
        get_wheels manylinux2014_aarch64 torch==2.4.1
        get_pytorch
        ;;
      formats)
        get_releases 2.10.0 2.14.1-cpu
        get_from_conda formats actionlint validators actionlint check-jsonschema
        get_sarif_schema
        ;;
      rust)
        get_runtime 2.10.0
        get_runtime 2.14.1-cpu
        get_tch
        ;;
      wheel)
        get_runtime 2.10.0
        get_releases {2.12.1,2.13.0,2.14.1}-cpu
        [[ -n $(conda_client) ]] || die 3 "the wheel suite takes its toolchain from conda-forge. Install micromamba, mamba or conda."
        get_toolchain
        ;;
      projects)
        get_projects
        get_runtime 1.13.1
        get_runtime 2.16.0
        ;;
      stable)
        get_projects
        get_runtime 2.10.0
        get_runtime 2.16.0
        get_pytorch
        ;;
    esac
  done
}

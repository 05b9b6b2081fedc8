# shellcheck shell=bash disable=SC2154
# The compiler and the libraries of the portable wheel. conda-forge builds its packages for old versions of glibc.

# libarchive's other build is under the GPL. ICU would add 13 MB, and the later libcurl and RE2 need it or Abseil.
toolchain_packages=(
  "gxx_impl_linux-64=13" "sysroot_linux-64=2.28" "cmake=3.31" ninja pkg-config patchelf
  "clangdev=19.1.7" "llvmdev=19.1.7" "yaml-cpp=0.8" "cli11=2.5" "spdlog=1.15" "fmt=11" "nlohmann_json=3.12"
  "openssl=3" "libcurl=8.18" "libarchive=3.8=lgpl*" "re2=2023.03" "pugixml=1.15" zlib "libxml2-16=*=hf2a90c1*"
)
toolchain=$cache_home/packages/toolchain-$(cksum <"${BASH_SOURCE[0]}" | cut -d' ' -f1)

get_toolchain() {
  [[ $(uname -m) == x86_64 ]] || die 3 "the portable wheel is for x86-64. Set TORA_CONDA=none for one that fits this machine."
  install_packages libkainjow-mustache-dev ccache
  [[ ! -f $toolchain/tora.cmake ]] || return 0
  say "installing the wheel's toolchain in $toolchain"
  rm -rf "$toolchain"
  quietly "$(conda_client)" create --yes --prefix "$toolchain" --override-channels --channel conda-forge "${toolchain_packages[@]}"
  # conda-forge lacks this one header, and the folder that has it here would bring this machine's glibc.
  cp /usr/include/kainjow/mustache.hpp "$toolchain/include/" || die 3 "install Kainjow Mustache in /usr/include/kainjow"
  # The shared libclang-cpp alone would take the wheel past 100 MB, so Tora links the parts that it uses.
  printf 'GROUP(%s)\n' "$(cd "$toolchain/lib" && printf '%s ' libclang[A-Z]*.a)" >"$toolchain/lib/libclang-parts.a"
  cat >"$toolchain/tora.cmake" <<'TEXT'
set(prefix "${CMAKE_CURRENT_LIST_DIR}")
set(CMAKE_C_COMPILER "${prefix}/bin/x86_64-conda-linux-gnu-gcc")
set(CMAKE_CXX_COMPILER "${prefix}/bin/x86_64-conda-linux-gnu-g++")
set(CMAKE_PREFIX_PATH "${prefix}")
set(CMAKE_IGNORE_PREFIX_PATH / /usr /usr/local)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-L\"${prefix}/lib\" -Wl,-rpath-link,\"${prefix}/lib\" -Wl,--gc-sections")
set(LibClang_ROOT "${prefix}")
set(LibClang_CPP_LIBRARY "${prefix}/lib/libclang-parts.a" CACHE FILEPATH "")
TEXT
}

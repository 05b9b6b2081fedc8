# shellcheck shell=bash disable=SC2154
# Running the libFuzzer targets.

fuzz_targets() { basename -a "$root"/tests/fuzz/seeds/*; }

# sanitized COMMAND...: older sanitizers cannot start under the address randomization of newer kernels.
sanitized() {
  if setarch --addr-no-randomize true 2>/dev/null; then setarch --addr-no-randomize "$@"; else "$@"; fi
}

# build_binary_seeds FOLDER: a library, what uses it, and an archive, in each format.
build_binary_seeds() (
  local llvm sources=$root/tests/fuzz/seeds/binary machine part
  llvm=$(llvm_version)
  cd "$1" || exit
  for part in library user; do
    "clang-$llvm" -c -fPIC "$sources/$part.c" -o "$part.o"
    "clang-$llvm" -c --target=x86_64-windows-msvc "$sources/$part.c" -o "$part.obj"
    for machine in arm64 x86_64; do
      "clang-$llvm" -c "--target=$machine-macos11" "$sources/$part.c" -o "$part-$machine.o"
    done
  done
  gcc -c -flto "$sources/user.c" -o lto.o
  "clang-$llvm" -c -fno-PIC "$sources/user.c" -o fixed.o
  ld -shared --default-symver -z noseparate-code -z norelro library.o -o library.so
  "ld.lld-$llvm" -shared --hash-style=sysv user.o library.so -o user.so
  "ld.lld-$llvm" -e main --dynamic-linker /ld.so --hash-style=gnu fixed.o library.so -o program
  "lld-link-$llvm" /dll /noentry /nodefaultlib /export:torch_function /export:torch_datum library.obj
  "lld-link-$llvm" /entry:main /nodefaultlib user.obj library.lib
  "ld64.lld-$llvm" -dylib -arch x86_64 -platform_version macos 11 11 library-x86_64.o -o library.dylib
  "llvm-lipo-$llvm" -create -segalign arm64 8 -segalign x86_64 8 user-{arm64,x86_64}.o -output universal.o
  "llvm-ar-$llvm" rc both.a {library,user}.o
)

# fuzz BUILD TARGET OPTION...: the corpus and any failing input stay in the folder BUILD.
fuzz() {
  local corpus=$root/$1/corpus/$2 length=4096
  say "fuzzing $2"
  mkdir -p "$corpus"
  if [[ $2 == binary ]]; then
    build_binary_seeds "$corpus"
    length=16384
  elif [[ $2 == wheel ]]; then
    (cd "$root/tests/fuzz/seeds" && /usr/bin/python3 -m zipfile --create "$corpus/seed.whl" wheel/METADATA binary/*.c)
  fi
  # Clang's inline allocators would poison memory that its library, which has no sanitizer, then hands out.
  ASAN_OPTIONS=allow_user_poisoning=0 sanitized "$root/$1/bin/fuzz-$2" -max_len="$length" -timeout=60 -verbosity=0 \
    -print_final_stats=1 -print_funcs=0 -artifact_prefix="$root/$1/$2-" "${@:3}" "$corpus" "$root/tests/fuzz/seeds/$2"
}

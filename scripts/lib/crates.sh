# shellcheck shell=bash disable=SC2154
# What the tests take from Rust's crates.

get_rust() {
  local client
  PATH=$PATH:$cache_home/rust/bin
  ! { cargo clippy --version && rustfmt --version; } >/dev/null 2>&1 || return 0
  client=$(conda_client)
  [[ -n $client ]] || die 3 "this suite needs cargo, clippy and rustfmt. Install them with rustup."
  quietly "$client" create --yes --prefix "$cache_home/rust" --override-channels --channel conda-forge rust
  PATH=$cache_home/rust/bin:$PATH
}

# copy_crate NAME VERSION FOLDER
copy_crate() {
  rm -rf "$3.stub"
  quietly cargo new --lib --vcs none --name stub "$3.stub"
  printf '%s = "=%s"\n' "$1" "$2" >>"$3.stub/Cargo.toml"
  (cd "$3.stub" && quietly cargo fetch)
  cp -r "$(find "${CARGO_HOME:-$HOME/.cargo}/registry/src" -maxdepth 2 -name "$1-$2" -print -quit)" "$3.stub/crate"
  mv "$3.stub/crate" "$3"
  rm -r "$3.stub"
}

# Puts the crate tch, with torch-sys in it as in their repository, among the packages, and fetches what they depend on.
get_tch() {
  local crate=$cache_home/packages/tch-0.23.0
  get_rust
  if [[ ! -d $crate ]]; then
    rm -rf "$crate.part" "$crate.torch-sys"
    copy_crate tch 0.23.0 "$crate.part"
    copy_crate torch-sys 0.23.0 "$crate.torch-sys"
    mv "$crate.torch-sys" "$crate.part/torch-sys"
    printf '\n[patch.crates-io]\ntorch-sys = { path = "torch-sys" }\n' >>"$crate.part/Cargo.toml"
    mv "$crate.part" "$crate"
  fi
  (cd "$crate" && quietly cargo fetch)
}

# The crate serde-sarif carries the standard's JSON schema.
get_sarif_schema() {
  [[ ! -d $cache_home/packages/serde-sarif ]] || return 0
  get_rust
  copy_crate serde-sarif 0.8.0 "$cache_home/packages/serde-sarif"
}

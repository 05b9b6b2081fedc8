# shellcheck shell=bash disable=SC2154

# Puts the crate tch, with torch-sys in it as in their repository, among the packages, and fetches what they depend on.
get_tch() {
  local crate=$cache_home/packages/tch-0.23.0 client name sources=()
  PATH=$PATH:$cache_home/rust/bin
  if ! { cargo clippy --version && rustfmt --version; } >/dev/null 2>&1; then
    client=$(conda_client)
    [[ -n $client ]] || die 3 "the rust suite needs cargo, clippy and rustfmt. Install them with rustup."
    quietly "$client" create --yes --prefix "$cache_home/rust" --override-channels --channel conda-forge rust
    PATH=$cache_home/rust/bin:$PATH
  fi
  if [[ ! -d $crate ]]; then
    rm -rf "$crate.part"
    quietly cargo new --lib --vcs none --name stub "$crate.part"
    printf '%s = "=0.23.0"\n' tch torch-sys >>"$crate.part/Cargo.toml"
    (cd "$crate.part" && quietly cargo fetch)
    for name in tch torch-sys; do
      sources+=("$(find "${CARGO_HOME:-$HOME/.cargo}/registry/src" -maxdepth 2 -name "$name-0.23.0" -print -quit)")
    done
    cp -r "${sources[0]}" "$crate.part/tch"
    cp -r "${sources[1]}" "$crate.part/tch/torch-sys"
    printf '\n[patch.crates-io]\ntorch-sys = { path = "torch-sys" }\n' >>"$crate.part/tch/Cargo.toml"
    mv "$crate.part/tch" "$crate"
    rm -r "$crate.part"
  fi
  (cd "$crate" && quietly cargo fetch)
}

# shellcheck shell=bash disable=SC2034
# What the scripts share: the pinned release, messages, package installation and the build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
pinned_version=2.10.0
pinned_cuda=13.0
libtorch_home=${TORA_LIBTORCH_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/tora/libtorch}

say() { printf '%s: %s\n' "${0##*/}" "$*" >&2; }

# die STATUS MESSAGE
die() {
  say "error: ${*:2}"
  exit "$1"
}

# Installs those of the named Debian packages that are missing. Other systems bring their own.
install_packages() {
  command -v dpkg-query >/dev/null || return 0
  local installed package missing=() sudo=()
  installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null) || true
  for package in "$@"; do
    [[ $'\n'$installed$'\n' == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || die 3 "sudo is missing. As root, run: apt-get install ${missing[*]}"
    sudo=(sudo)
  fi
  say "installing ${missing[*]}"
  "${sudo[@]}" apt-get update -qq >&2 || say "apt-get update failed; trying the package lists at hand"
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}" >&2 ||
    die 3 "apt-get could not install ${missing[*]}. docs/install.md shows how to bring your own."
}

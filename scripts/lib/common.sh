# shellcheck shell=bash
# What every set-up script shares. The caller sets COC_CHECKOUT.

export COC_CHECKOUT
export COC_HOME=${COC_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/coc-arm}
mkdir -p "$COC_HOME"

note() { printf 'coc: %s\n' "$*" >&2; }

die() {
  note "$@"
  exit 2
}

have() { command -v "$1" >/dev/null 2>&1; }

checksum() { cksum | cut -d' ' -f1; }

# Runs `recipe folder` unless the folder was finished for this key. The key is written last, so
# an interrupted install is never used, and the lock lets two terminals start at once.
provide() {
  local folder=$1 key=$2 recipe=$3
  is_provided "$folder" "$key" && return
  (
    flock 9
    is_provided "$folder" "$key" && exit
    rm -rf "$folder"
    "$recipe" "$folder" >&2
    echo "$key" >"$folder/.finished"
  ) 9>"$folder.lock"
}

is_provided() { [[ -f $1/.finished && $(<"$1/.finished") == "$2" ]]; }

# Installs Debian packages, asking before sudo. Fails with the command to run by hand.
apt_install() {
  local sudo=() answer=n
  have apt-get || die "please install these with your package manager, then try again: $*"
  if ((EUID != 0)); then
    if have sudo && [[ -t 0 ]]; then
      read -r -p "coc: run 'sudo apt-get install $*'? [y/N] " answer
    fi
    [[ $answer == [yY]* ]] || die "please run 'sudo apt-get install $*', then try again"
    sudo=(sudo)
  fi
  note "installing with apt: $*"
  "${sudo[@]}" apt-get update -qq >&2
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@" >&2
}

# Makes a Python virtual environment in $1.
make_venv() {
  have python3 || apt_install python3
  python3 -c 'import ensurepip' 2>/dev/null || apt_install python3-venv
  python3 -m venv "$1"
}

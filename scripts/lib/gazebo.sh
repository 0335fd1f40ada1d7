# shellcheck shell=bash
# Gazebo Harmonic: the machine's own, else conda-forge's. The binary runs it as $COC_GZ, or as `gz`.

# With Mesa it renders on a machine that has no GPU and no graphics packages.
GAZEBO_PACKAGES=(gz-sim8 mesalib)

machine_has_gazebo() { have gz && gz sim --versions 2>/dev/null | grep -q '^8\.'; }

install_gazebo() {
  have micromamba || die "Gazebo Harmonic is needed. Install it (https://gazebosim.org/docs/harmonic/install)," \
    "or put micromamba on PATH (https://mamba.readthedocs.io) to have it installed without root."
  note "downloading Gazebo Harmonic from conda-forge into $1 (3.2 GB on disk)"
  micromamba create --yes --root-prefix "$COC_HOME/mamba" --prefix "$1" \
    --override-channels --channel conda-forge "${GAZEBO_PACKAGES[@]}"
  # The prefix holds its own Python, Ruby and libraries, which only Gazebo may see.
  mkdir "$1/exposed"
  cat >"$1/exposed/gz" <<'SCRIPT'
#!/bin/sh
prefix=$(dirname "$(dirname "$(readlink -f "$0")")")
unset LD_LIBRARY_PATH PYTHONPATH GZ_CONFIG_PATH
export PATH="$prefix/bin:$PATH" GEM_HOME="$prefix/share/rubygems"
export OGRE_RESOURCE_PATH="$prefix/lib/OGRE" OGRE2_RESOURCE_PATH="$prefix/lib/OGRE-Next"
exec "$prefix/bin/gz" "$@"
SCRIPT
  chmod +x "$1/exposed/gz"
  ln -s ../bin/ffmpeg "$1/exposed/"
}

gazebo_is_set_up() { is_provided "$COC_HOME/gazebo" "${GAZEBO_PACKAGES[*]}"; }

# Whether these arguments ask for Gazebo: by a flag, a ROS parameter, a launch file or a config file.
needs_gazebo() {
  local word previous=
  for word in "$@"; do
    [[ $word =~ ^(--sim=|sim:=)gazebo$|gazebo\.launch\. || "$previous $word" == "--sim gazebo" ]] && return
    if [[ $previous == --config || $word == --config=* ]]; then
      grep -qsE "^ *sim: *[\"']?gazebo" -- "${word#--config=}" && return
    fi
    previous=$word
  done
  return 1
}

use_gazebo() {
  [[ -z ${COC_GZ:-} ]] || return 0
  if ! gazebo_is_set_up && machine_has_gazebo; then return; fi
  provide "$COC_HOME/gazebo" "${GAZEBO_PACKAGES[*]}" install_gazebo
  export COC_GZ=$COC_HOME/gazebo/exposed/gz PATH=$PATH:$COC_HOME/gazebo/exposed
}

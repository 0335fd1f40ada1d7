# shellcheck shell=bash
# The compilers, OpenCV, ALSA, CMake and libclang: the machine's own, else conda-forge's, else Debian's.

CONDA_PACKAGES=('libopencv=4.*=headless*' 'clang=18.*' 'libclang=18.*' alsa-lib cmake pkg-config)

machine_has_native_tools() {
  have cmake && have clang && have pkg-config && pkg-config --exists opencv4 alsa &&
    compgen -G '/usr/lib*/llvm*/lib*/libclang.so*' >/dev/null
}

install_conda_tools() {
  note "downloading OpenCV, CMake and Clang from conda-forge into $1 (2.5 GB on disk)"
  micromamba create --yes --root-prefix "$COC_HOME/mamba" --prefix "$1" \
    --override-channels --channel conda-forge "${CONDA_PACKAGES[@]}"
}

use_conda_tools() {
  local tools=$COC_HOME/tools program
  provide "$tools" "${CONDA_PACKAGES[*]}" install_conda_tools
  # Only these go on PATH: the prefix also holds a Python, which must not shadow the user's.
  if [[ ! -d $tools/exposed ]]; then
    mkdir -p "$tools/exposed"
    for program in cmake clang; do ln -sf "../bin/$program" "$tools/exposed/"; done
  fi
  export PATH=$tools/exposed:$PATH
  export LIBCLANG_PATH=$tools/lib CLANG_PATH=$tools/bin/clang
  export PKG_CONFIG=$tools/bin/pkg-config
  # Crates are built again when it changes, as it would for a ./coc within ./coc with.
  [[ ${PKG_CONFIG_PATH:-} == "$tools"/* ]] ||
    export PKG_CONFIG_PATH=$tools/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
  export COC_RPATH=$tools/lib
  # This OpenCV loads a BLAS that is never called here, whose threads would spin at each start.
  export OPENBLAS_NUM_THREADS=${OPENBLAS_NUM_THREADS:-1}
}

use_native_tools() {
  have cargo || PATH=$PATH:$HOME/.cargo/bin
  have cargo || die "Rust is not installed. Get it from https://rustup.rs, then try again."
  { have c++ && have make; } || apt_install build-essential

  if [[ -f $COC_HOME/tools/.finished ]]; then
    use_conda_tools
  elif machine_has_native_tools; then
    return
  elif have micromamba; then
    use_conda_tools
  else
    note "OpenCV 4, ALSA, CMake and Clang are needed. With micromamba on PATH (https://mamba.readthedocs.io)"
    note "they are installed without root; without it, they come from the system's packages."
    apt_install libopencv-dev libasound2-dev cmake clang libclang-dev pkg-config
  fi
}

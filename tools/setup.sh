# shellcheck shell=bash
# Sourced by the scripts that build Vedette: installs what is missing, and builds.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# What is slow to make, and the same for every checkout: toolchains, and the linter's passes.
cache=${XDG_CACHE_HOME:-$HOME/.cache}/vedette-build

# With these, an object that one build or checkout has compiled serves all the others.
if command -v ccache >/dev/null || command -v dpkg-query >/dev/null; then
  export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_BASEDIR=$root CCACHE_NOHASHDIR=1 \
    CCACHE_COMPILERCHECK=content \
    CCACHE_SLOPPINESS=pch_defines,time_macros
fi

build_packages=(g++ ccache cmake ninja-build libabsl-dev libbenchmark-dev libboost-dev libcli11-dev
  libgmock-dev libgtest-dev libhwy-dev libtomlplusplus-dev nlohmann-json3-dev
  libcpp-httplib-dev libsqlite3-dev pkgconf python3)
sanitizer_packages=(clang libclang-rt-dev llvm)

# Those that this process may use, where the system can say.
cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

install_packages() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so these must be installed already: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing Debian packages: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# conda_packages FOLDER PACKAGE... puts there what Debian lacks, from conda-forge.
conda_packages() {
  [[ $(cat "$1/asked-for" 2>/dev/null) != "${*:2}" ]] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "This needs micromamba, to install from conda-forge: ${*:2}" >&2
    return 1
  fi
  rm -rf "$1"
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
  echo "${*:2}" >"$1/asked-for"
}

# The tools that build the wheel, for the same Python as `python3`.
python_tools=$cache/wheel
install_python_tools() {
  install_packages "${build_packages[@]}"
  conda_packages "$python_tools" "python=$(python3 -c 'import sys; print("%d.%d" % sys.version_info[:2])')" \
    'nanobind>=2.5,<3' numpy pip scikit-build-core
}

# build PRESET [TARGET...]. Standard output is left clean for the program's results.
build() {
  local preset=$1
  shift
  install_packages "${build_packages[@]}"
  [[ $preset != sanitizers ]] || install_packages "${sanitizer_packages[@]}"
  [[ -f $root/build/$preset/build.ninja ]] || cmake -S "$root" --preset "$preset" >&2
  cmake --build "$root/build/$preset" --parallel "$(cores)" --target "${@:-all}" |
    sed -u '/^ninja: no work to do/d; /Re-checking globbed directories/d' >&2
}

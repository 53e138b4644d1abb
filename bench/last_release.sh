# shellcheck shell=bash disable=SC2154
# Sourced, after tools/setup.sh, by the benchmarks that compare with 0.2.

last_release=$root/build/0.2

# build_last_release TARGET...
build_last_release() {
  if [[ ! -d $last_release ]]; then
    mkdir -p "$last_release"
    git -C "$root" archive 5c1d683 | tar -x -C "$last_release"
  fi
  root=$last_release build release "$@"
}

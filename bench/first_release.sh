# shellcheck shell=bash disable=SC2154
# Sourced, after tools/setup.sh, by the benchmarks that compare with 0.1.

first_release=$root/build/0.1

# Builds its program, and battle_bench.cc against its headers, in place of a benchmark that it had.
build_first_release() {
  if [[ ! -d $first_release ]]; then
    mkdir -p "$first_release"
    git -C "$root" archive 93cc8c4 | tar -x -C "$first_release"
  fi
  sed 's|/rules/|/|; s|hm::Rules<hm::Medium>, ||' "$root/bench/battle_bench.cc" \
    >"$first_release/bench/measured_bench.cc"
  root=$first_release build release vedette measured_bench
}

#!/usr/bin/env bash
# Measures the speed of the 1846 and Featherstone games, on a quiet machine.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../tools/setup.sh"

install_packages stockfish jq
build release measured_bench
cd "$root/build/release"

speed() {
  local stockfish
  stockfish=$(for _ in 1 2 3; do
    /usr/games/stockfish bench 2>&1 | awk '/^Nodes\/second/ { print $3 }'
  done | sort -g | sed -n 2p)
  printf '%-40s %10.0f a second\n' "stockfish nodes" "$stockfish"
  ./measured_bench --benchmark_repetitions=3 --benchmark_format=json |
    jq -r '.benchmarks[] | select(.aggregate_name == "median") | "\(.run_name) \(.rate)"' |
    awk -v stockfish="$stockfish" '{
      printf "%-40s %10.0f a second, %5.2f times stockfish\n", $1, $2, $2 / stockfish
    }'
}

speed

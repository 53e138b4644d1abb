#!/usr/bin/env bash
# Measures the 1846 and Featherstone games on a quiet machine. The matches are 200 games at 200 ms a
# turn; `tangled` is Featherstone's game with Tangled Mass charges.
# Usage: bench/measured.sh [speed|1846|featherstone|tangled]...
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../tools/setup.sh"

install_packages stockfish jq
build release vedette measured_bench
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

# baselines SCENARIO...
baselines() {
  for baseline in random uct greedy; do
    ./vedette match "$@" --games 200 --a best:time=200ms --b "$baseline:time=200ms" --json \
      2>/dev/null | jq -r --arg baseline "$baseline" 'def percent: . * 1000 | round / 10;
        "best against \($baseline): \(.score | percent)% (\(.low | percent)-\(.high | percent)), " +
        "+\(.wins) =\(.draws) -\(.losses), \(.mean_turns * 10 | round / 10) turns"'
  done
}

(($# > 0)) || set -- speed 1846 featherstone tangled
for part in "$@"; do
  echo "== $part"
  case $part in
    speed) speed ;;
    1846) baselines palo-alto ;;
    featherstone) baselines lindenfeld ;;
    tangled) baselines lindenfeld-tangled ;;
    *) echo "no such part" >&2 && exit 2 ;;
  esac
done

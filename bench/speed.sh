#!/usr/bin/env bash
# Measures speed on a quiet machine. Debian's Stockfish is the clock: stating each rate as a ratio
# to its nodes takes out most of the difference between machines, and between minutes.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../tools/setup.sh"

install_packages stockfish gnubg jq
build release vedette speed_bench
cd "$root/build/release"

median() { sort -g | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'; }

stockfish=$(for _ in 1 2 3; do
  /usr/games/stockfish bench 2>&1 | awk '/^Nodes\/second/ { print $3 }'
done | median)
printf '%-28s %10.0f a second\n' "stockfish nodes" "$stockfish"
gnubg=$(for _ in 1 2 3; do
  echo 'calibrate 20' | /usr/games/gnubg -t -q 2>&1 | grep -aoP 'Calibration result: \K[0-9]+'
done | median)
printf '%-28s %10.0f a second\n' "gnubg evaluations" "$gnubg"

./speed_bench --benchmark_repetitions=3 --benchmark_format=json |
  jq -r '.benchmarks[] | select(.aggregate_name == "median") |
    "\(.run_name) \(.rate)", (select(.nodes) | "\(.run_name | sub("evaluations"; "nodes")) \(.nodes)")' |
  awk -v stockfish="$stockfish" -v gnubg="$gnubg" '{
    network = $1 ~ /evaluations/
    printf "%-28s %10.0f a second, %5.2f times %s\n", $1, $2,
      $2 / (network ? gnubg : stockfish), network ? "gnubg" : "stockfish"
  }'

milliseconds_on() {
  local start
  start=$(date +%s%3N)
  ./vedette match chessboard --a best:nodes=1000 --b best:nodes=1000 --games 200 --threads "$1" \
    >/dev/null 2>&1
  echo $(($(date +%s%3N) - start))
}
gain=$(for _ in 1 2 3; do
  awk "BEGIN { print $(milliseconds_on 1) / $(milliseconds_on 2) }"
done | median)
printf 'self-play on two threads is %.2f times as fast as on one\n' "$gain"

#!/usr/bin/env bash
# Measures speed on a quiet machine. Debian's Stockfish is the clock: stating each rate as a ratio
# to its nodes takes out most of the difference between machines, and between minutes.
# Release 0.2 is built too, and takes turns with the present code.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../tools/setup.sh"
# shellcheck source=bench/last_release.sh
source "$root/bench/last_release.sh"

install_packages stockfish gnubg jq
build release vedette speed_bench battle_bench
build_last_release vedette battle_bench
cd "$root"
now=build/release
before=$last_release/build/release
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

median() { sort -g | awk '{ value[NR] = $1 } END { print value[int((NR + 1) / 2)] }'; }

stockfish=$(for _ in 1 2 3; do
  /usr/games/stockfish bench 2>&1 | awk '/^Nodes\/second/ { print $3 }'
done | median)
printf '%-28s %10.0f a second\n' "stockfish nodes" "$stockfish"
gnubg=$(for _ in 1 2 3; do
  echo 'calibrate 20' | /usr/games/gnubg -t -q 2>&1 | grep -aoP 'Calibration result: \K[0-9]+'
done | median)
printf '%-28s %10.0f a second\n' "gnubg evaluations" "$gnubg"

"$now/speed_bench" --benchmark_repetitions=3 --benchmark_format=json |
  jq -r '.benchmarks[] | select(.aggregate_name == "median") |
    "\(.run_name) \(.rate)", (select(.nodes) | "\(.run_name | sub("evaluations"; "nodes")) \(.nodes)")' |
  awk -v stockfish="$stockfish" -v gnubg="$gnubg" '{
    network = $1 ~ /evaluations/
    printf "%-28s %10.0f a second, %5.2f times %s\n", $1, $2,
      $2 / (network ? gnubg : stockfish), network ? "gnubg" : "stockfish"
  }'

rates() { "$1" --benchmark_filter=-book_ --benchmark_format=json | jq -c '.benchmarks[] | {name, rate}'; }
for _ in 1 2 3 4 5; do
  rates "$now/battle_bench" >>"$scratch/now"
  rates "$before/battle_bench" >>"$scratch/before"
done
jq -rn --slurpfile now "$scratch/now" --slurpfile before "$scratch/before" '
  def median($name): map(select(.name == $name).rate) | sort | .[length / 2 | floor];
  $now | map(.name) | unique[] | . as $name | "\(.) \($now | median($name)) \($before | median($name))"' |
  awk -v stockfish="$stockfish" '{
    printf "%-40s %10.0f a second, %5.2f times stockfish, %5.2f times 0.2\n", $1, $2,
      $2 / stockfish, $2 / $3
  }'

milliseconds() {
  local start
  start=$(date +%s%3N)
  "$@" >/dev/null 2>&1 || return
  echo $(($(date +%s%3N) - start))
}

# training_rate PROGRAM BATTLE, with next to no match for promotion.
training_rate() {
  local games=2000 taken
  taken=$(milliseconds "$1" train --scenario "$2" --generated 0 --games $games --gate 2 \
    --out "$(mktemp -d -p "$scratch")") || return
  echo $((games * 1000 / taken))
}
for battle in bench/middling/*.toml; do
  rate_now=$(training_rate "$now/vedette" "$battle")
  rate_before=$(training_rate "$before/vedette" "$battle")
  echo "training on $battle: $rate_now games a second, and $rate_before in 0.2"
done

self_play() {
  milliseconds "$now/vedette" match chessboard --a best:nodes=1000 --b best:nodes=1000 --games 200 \
    --threads "$1"
}
gain=$(for _ in 1 2 3; do awk "BEGIN { print $(self_play 1) / $(self_play 2) }"; done | median)
printf 'self-play on two threads is %.2f times as fast as on one\n' "$gain"

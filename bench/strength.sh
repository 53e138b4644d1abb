#!/usr/bin/env bash
# Measures strength on a quiet machine: about 80 minutes on two cores for all of it.
# Usage: bench/strength.sh [chessboard|held-out|levels|styles|scaling|large|calibration|hexes]...
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../tools/setup.sh"

install_packages jq time
build release vedette calibration
cd "$root"
vedette=build/release/vedette
held_out=(bench/held-out/*.toml)

# match GAMES A B SCENARIO...
match() {
  "$vedette" match "${@:4}" --games "$1" --a "$2" --b "$3" --json 2>/dev/null |
    jq -r --arg players "$2 against $3" 'def percent: . * 1000 | round / 10;
      "\($players): \(.score | percent)% (\(.low | percent)-\(.high | percent)), " +
      "+\(.wins) =\(.draws) -\(.losses), \(.mean_turns * 10 | round / 10) turns"'
}

baselines() {
  for baseline in random script uct greedy oep; do
    match 400 best:time=100ms "$baseline:time=100ms" "$@"
  done
}

levels() {
  match 400 regular recruit chessboard
  match 400 veteran regular chessboard
  match 400 marshal veteran chessboard
}

styles() {
  for style in cautious balanced rash; do
    match 400 "veteran:style=$style" "veteran:style=$style" chessboard
    match 400 "veteran:style=$style" veteran chessboard
  done
}

scaling() {
  match 400 best:nodes=10000 best:nodes=1000 chessboard
  match 400 best:time=20ms,threads=2 best:time=20ms chessboard
}

large() {
  match 100 best:time=100ms greedy grand-battle
  local turn=("$vedette" best grand-battle --points 16 --json)
  for seed in {1..20}; do "${turn[@]}" --player best:time=100ms --seed "$seed"; done |
    jq -rs 'map(.seconds * 1000) | "a turn of 100 ms took \(min | floor) to \(max | ceil) ms"'
  for budget in time=0s time=3s,memory=4MB; do
    { /usr/bin/time -f "best:$budget: peak memory %M kB" \
      "${turn[@]}" --player "best:$budget" >/dev/null; } 2>&1
  done
}

hexes() {
  for baseline in random uct greedy; do
    match 400 best:time=100ms "$baseline:time=100ms" montgomery
  done
  "$vedette" balance montgomery --games 600 --quick
}

(($# > 0)) || set -- chessboard held-out levels styles scaling large calibration hexes
for part in "$@"; do
  echo "== $part"
  case $part in
    chessboard) baselines chessboard ;;
    held-out) baselines "${held_out[@]}" ;;
    calibration) build/release/calibration 1260 best:nodes=6000 chessboard "${held_out[@]}" ;;
    levels | styles | scaling | large | hexes) "$part" ;;
    *) echo "no such part" >&2 && exit 2 ;;
  esac
done

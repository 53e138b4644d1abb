#!/usr/bin/env bash
# Measures strength on a quiet machine. bench/test_set.py has the test set's own report.
# Usage: bench/strength.sh [chessboard|greedy|release|old-weights|timed|long-timed|tuning|long-tuning|levels|styles|scaling|threads|large|calibration]...
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../tools/setup.sh"
# shellcheck source=bench/last_release.sh
source "$root/bench/last_release.sh"

install_packages jq time
build release vedette calibration
cd "$root"
vedette=build/release/vedette
test_set=(bench/test-set/*.toml)

# match GAMES A B SCENARIO...
match() {
  "$vedette" match "${@:4}" --games "$1" --a "$2" --b "$3" --json 2>/dev/null |
    jq -r --arg players "$2 against $3" 'def percent: . * 1000 | round / 10;
      if .forfeits.a + .forfeits.b > 0 then "\($players): games were forfeited\n" | halt_error else . end |
      "\($players): \(.score | percent)% (\(.low | percent)-\(.high | percent)), " +
      "+\(.wins) =\(.draws) -\(.losses), \(.mean_turns * 10 | round / 10) turns"'
}

# on_test_set GAMES A B
on_test_set() {
  for rules in hm ecw 1846 featherstone; do
    printf '%s: ' "$rules"
    match "$@" bench/test-set/"$rules"-*.toml
  done
}

chessboard() {
  for baseline in script greedy seeded-oep puct; do
    match 200 best:nodes=1000 "$baseline:nodes=1000" chessboard
  done
  # The network knows this battle well, so tuning has little to teach it, and must do no harm.
  match 2000 best:nodes=1000,tune=8000 best:nodes=1000 chessboard
}

greedy() {
  on_test_set 320 best:nodes=1000 greedy
}

old="command=bench/without_scene.py | build/0.2/build/release/vedette engine"

release() {
  build_last_release vedette
  on_test_set 384 best:nodes=1000 "engine:nodes=1000,$old"
  match 256 best:nodes=1000 "engine:nodes=1000,$old" chessboard
}

# The weights of 0.2 in this program, against the same in 0.2.
old-weights() {
  build_last_release vedette
  local player=best:nodes=1000,weights=tests/data/weights-2
  for rules in hm ecw 1846 featherstone; do
    printf '%s: ' "$rules"
    match 256 "$player/$rules.weights" "engine:nodes=1000,$old" bench/test-set/"$rules"-*.toml
  done
  match 800 "$player/hm.weights" "engine:nodes=1000,$old" chessboard
}

timed() {
  build_last_release vedette
  on_test_set 320 best:time=10ms greedy
  on_test_set 256 best:time=10ms "engine:time=10ms,$old"
}

long-timed() {
  build_last_release vedette
  on_test_set 96 best:time=200ms "engine:time=200ms,$old"
  match 96 best:time=200ms "engine:time=200ms,$old" chessboard
}

tuning() {
  local tuned=best:nodes=1000,tune=12000
  build_last_release vedette
  on_test_set 960 $tuned best:nodes=1000
  on_test_set 384 $tuned "engine:nodes=1000,$old"
  for battle in "${test_set[@]}"; do
    printf '%s: ' "$battle"
    match 60 $tuned best:nodes=1000 "$battle"
  done
  build/release/calibration 12800 best:nodes=200,tune=12000 "${test_set[@]}"
}

# On the first battle of each rule set.
long-tuning() {
  for battle in bench/test-set/{hm-chippawa,ecw-adwalton,1846-buena-vista,featherstone-arcole}.toml; do
    printf '%s: ' "$battle"
    match 400 best:nodes=1000,tune=120000 best:nodes=1000,tune=12000 "$battle"
  done
}

levels() {
  match 200 regular recruit chessboard
  match 200 veteran regular chessboard
  match 100 marshal:nodes=5000 veteran chessboard
}

styles() {
  for style in cautious balanced rash; do
    match 400 "veteran:style=$style" "veteran:style=$style" chessboard
    match 400 "veteran:style=$style" veteran chessboard
  done
}

scaling() {
  on_test_set 96 best:nodes=10000 best:nodes=1000
  match 128 best:nodes=100000 best:nodes=10000 "${test_set[@]}"
}

# One game at a time, so that the second thread has a core.
threads() {
  match 384 best:time=20ms,threads=2 best:time=20ms "${test_set[@]}" --threads 1
  match 128 best:time=200ms,threads=2 best:time=200ms "${test_set[@]}" --threads 1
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

calibration() { build/release/calibration 720 best:nodes=1000 "${test_set[@]}"; }

(($# > 0)) || set -- chessboard greedy release old-weights timed long-timed tuning long-tuning levels styles scaling threads large calibration
for part in "$@"; do
  echo "== $part"
  case $part in
    chessboard | greedy | release | old-weights | timed | long-timed | tuning | long-tuning | levels | styles | scaling | threads | large | calibration) "$part" ;;
    *) echo "no such part" >&2 && exit 2 ;;
  esac
done

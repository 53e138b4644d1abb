#!/usr/bin/env bash
# Measures balance studies and openings on a quiet machine: about 20 minutes on two cores for all.
# Usage: bench/studies.sh [balance|strength|memory|coverage|openings|seeds]...
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../tools/setup.sh"

install_packages jq time
build release vedette
vedette=$root/build/release/vedette
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
figures='def percent: . * 1000 | round / 10;
  def scored: "\(.score | percent)% (\(.low | percent)-\(.high | percent))";'

# timed FILTER ARGUMENT...: shows the answer through the filter, and then what it cost.
timed() {
  /usr/bin/time -o "$work/cost" -f '  in %e s, with a peak of %M kB' \
    "$vedette" "${@:2}" --threads 2 --json 2>/dev/null | jq -r "$figures $1"
  cat "$work/cost"
}

balance() {
  timed '"\(scored) from \(.games) games; without subtracting luck, " +
    "\(.luck_saving * 10 | round / 10) times as many"' balance chessboard --out "$work/balance"
}

strength() {
  for nodes in 120 1000; do
    timed "\"$nodes nodes against greedy: \(scored)\"" \
      match chessboard --a "best:nodes=$nodes" --b greedy --games 400
  done
}

memory() {
  for games in 10000 1000000; do
    timed '"\(.games) random games"' balance chessboard --player random --games "$games"
  done
}

coverage() {
  for seed in {1..200}; do
    "$vedette" balance skirmish --player best:nodes=100 --precision 0.04 --quick --seed "$seed" \
      --json 2>/dev/null
  done | jq -rs '"\(map(select(.low <= 0.5 and 0.5 <= .high)) | length) of \(length) cover 50%"'
}

# openings [SEED]
openings() {
  timed '"\(.openings[0] | scored) from \(.games) games: \(.openings[0].orders | join("; "))"' \
    openings chessboard --points 7 --seed "${1:-1}"
}

seeds() {
  for seed in 2 3; do openings "$seed"; done
}

(($# > 0)) || set -- balance strength memory coverage openings seeds
for part in "$@"; do
  echo "== $part"
  case $part in
    balance | strength | memory | coverage | openings | seeds) "$part" ;;
    *) echo "no such part" >&2 && exit 2 ;;
  esac
done

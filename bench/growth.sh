#!/usr/bin/env bash
# Shows how the time and memory of one turn grow with the board and with the nodes, on a quiet machine.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../tools/setup.sh"

install_packages jq time
build release vedette
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# battle RULES SIDE FOOT HORSE: two lines of SIDE units, four ranks apart, on an open square board.
battle() {
  awk -v rules="$1" -v side="$2" -v foot="$3" -v horse="$4" 'BEGIN {
    printf "rules = \"%s\"\n[map]\nterrain = \"\"\"\n", rules
    for (cell = 1; cell <= side * side; cell++) printf cell % side ? "." : ".\n"
    print "\"\"\""
    for (army = 0; army < 2; army++) {
      printf "[%s]\nunits = [\n", army ? "red" : "blue"
      for (file = 0; file < side; file++)
        printf "{ type = \"%s\", at = \"%c%d\" },\n", file % 4 ? foot : horse, 97 + file, side / 2 - 1 + 4 * army
      print "]"
    }
  }'
}

echo "rules board budget nodes seconds peak_kB"
for game in "hm infantry-muskets cavalry" "ecw foot trotters"; do
  read -r rules foot horse <<<"$game"
  for side in 8 12 18 26; do
    battle "$rules" "$side" "$foot" "$horse" >"$scratch/battle.toml"
    for nodes in 20000 200000; do
      read -r spent seconds < <(/usr/bin/time -f %M -o "$scratch/memory" \
        "$root/build/release/vedette" best "$scratch/battle.toml" --points $((side / 2)) \
        --player "best:nodes=$nodes" --json | jq -rs '.[0] | "\(.nodes) \(.seconds)"')
      printf '%s %dx%d %d %d %.3f %d\n' "$rules" "$side" "$side" "$nodes" "$spent" "$seconds" \
        "$(<"$scratch/memory")"
    done
  done
done

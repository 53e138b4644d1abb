#!/usr/bin/env bash
# Studies built-in battles between equal players, and writes the results into scenarios/ratings.json.
# Usage: bench/ratings.sh [NAME]... With none it studies them all.
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../tools/setup.sh"

install_packages jq
build release vedette
cd "$root/scenarios"
(($# > 0)) || set -- *.toml
for name in "${@%.toml}"; do
  study=$("$root/build/release/vedette" balance "$name.toml" --precision 0.05 --json)
  jq -r --arg name "$name" '"\($name): \(.verdict)"' <<<"$study"
  ratings=$(jq -S --arg name "$name" --slurpfile all ratings.json '$all[0] + {($name):
    (({score, low, high, mean_turns} | map_values(. * 1000 | round / 1000)) + {games, trusted})}' <<<"$study")
  echo "$ratings" >ratings.json
done

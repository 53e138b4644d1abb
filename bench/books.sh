#!/usr/bin/env bash
# Measures the AI under the four rule books of bench/books/, which nothing is trained on or chosen by.
# Usage: bench/books.sh [GAMES [BUDGET [GAMES-OF-TUNING]]]
set -euo pipefail
# shellcheck source=tools/setup.sh
source "$(dirname "$0")/../tools/setup.sh"

install_packages jq
build release vedette battle_bench
cd "$root"
for battle in bench/books/*-battle.toml; do
  for tune in 0 "${3:-12000}"; do
    build/release/vedette match "$battle" --a "best:${2:-nodes=1500},tune=$tune" --b greedy \
      --games "${1:-300}" --threads 1 --json |
      jq -r --arg name "$battle, tune=$tune" '"\($name): \(.score) (\(.low) to \(.high))"'
  done
done
build/release/battle_bench --benchmark_filter=book_

#!/usr/bin/env python3
"""Plays the test set, which is never trained on, and reports each side of each battle apart."""
from __future__ import annotations

import argparse
import json
import math
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
RULES = ["hm", "ecw", "1846", "featherstone"]
PLAIN = ["sit", "march", "script", "greedy"]
SIDES = ["blue", "red"]


@cache
def match(binary: Path, battles: tuple[Path, ...], a: str, b: str, games: int) -> Any:
    command = [str(binary), "match", *map(str, battles), "--json"]
    command += ["--a", a, "--b", b, "--games", str(games)]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def is_clearly_below(own: Any, other: Any) -> bool:
    """Newcombe's 95% interval for the difference of two shares leaves out zero."""
    doubt = math.hypot(own["high"] - own["score"], other["score"] - other["low"])
    return bool(other["score"] - own["score"] > doubt)


def report_sides(args: argparse.Namespace, battle: Path) -> int:
    """Prints a line for each side, and counts where a plain player does clearly better."""
    shortfalls = 0
    for side in SIDES:
        line = f"{battle.stem:28}{side:5}"
        for enemy in PLAIN:
            own, *rivals = (
                match(args.binary, (battle,), player, enemy, 2 * args.games)[f"as_{side}"]
                for player in [args.player, *PLAIN])
            rival = max(rivals, key=lambda result: float(result["score"]))
            short = is_clearly_below(own, rival)
            shortfalls += short
            line += f"  v {enemy} {own['score']:4.0%} ({rival['score']:4.0%})"
            line += "!" if short else " "
        print(line, flush=True)
    return shortfalls


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=RULES)
    parser.add_argument("--binary", type=Path, default=ROOT / "build/release/vedette")
    parser.add_argument("--player", default="best:nodes=1000")
    parser.add_argument("--games", type=int, default=100, help="for each side against each enemy")
    args = parser.parse_args()
    print("In brackets is the best plain player in its place; ! marks a score clearly below that.")
    for rules in args.rules:
        battles = tuple(sorted((ROOT / "bench/test-set").glob(f"{rules}-*.toml")))
        shortfalls = sum(report_sides(args, battle) for battle in battles)
        whole = match(args.binary, battles, args.player, "greedy", 2 * args.games * len(battles))
        pairings = len(battles) * len(SIDES) * len(PLAIN)
        print(f"{rules}: clearly below in {shortfalls} of {pairings}; against greedy, sides "
              f"swapped, {whole['score']:.1%} ({whole['low']:.1%} to {whole['high']:.1%}) "
              f"in {whole['games']} games")


if __name__ == "__main__":
    main()

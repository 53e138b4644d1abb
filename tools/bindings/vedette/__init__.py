"""An opponent and analyst for horse-and-musket wargames."""

from ._vedette import (
    Advice, Alternative, BalanceResult, BalanceWarning, Chance, Decision, Engine, Error, Event,
    General, Ground, MatchResult, Objective, Odds, OddsLine, Position, Scene, Score, Unit, Weights,
    Zone, balance, best_orders, match, rollout, scenarios, tune,
)

__all__ = [
    "Advice", "Alternative", "BalanceResult", "BalanceWarning", "Chance", "Decision", "Engine",
    "Error", "Event", "General", "Ground", "MatchResult", "Objective", "Odds", "OddsLine",
    "Position", "Scene", "Score", "Unit", "Weights", "Zone", "balance", "best_orders", "match",
    "rollout", "scenarios", "tune",
]

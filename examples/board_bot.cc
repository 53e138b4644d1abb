// A bot that reads the board. It shoots or charges when it can, and otherwise walks at the nearest
// objective or enemy. Here it plays blue against the gentlest level.
#include <climits>
#include <iostream>

#include "libai/best_orders.h"

using namespace vedette;

/// From that cell to the nearest thing worth going for.
int steps_to_go(const Battlefield& field, const std::string& from) {
  int nearest = field.files + field.ranks;
  const auto consider = [&](const std::string& to) {
    nearest = std::min(nearest, steps_between(field, from, to).value_or(nearest));
  };
  for (const Battlefield::Objective& objective : field.objectives) {
    if (objective.holder != Side::blue) consider(objective.places.front());
  }
  for (const Battlefield::Unit& unit : field.units) {
    if (unit.side == Side::red) consider(unit.at);
  }
  return nearest;
}

/// Copies are cheap, so the way to learn what a decision does is to try it.
int merit_of(Position trial, const Battlefield& field, const Decision& decision) {
  if (!trial.play(decision.text).ok()) return 0;
  const Happening deed = trial.events().front();
  if (deed.kind == "attack") return 10;
  if (deed.kind != "move" || deed.cells.size() < 2) return 0;
  return steps_to_go(field, deed.cells[0]) - steps_to_go(field, deed.cells[1]);
}

std::string choose(const Position& position) {
  const Battlefield field = position.scene();
  std::pair<int, std::string> best{INT_MIN, ""};
  for (const Decision& decision : position.decisions()) {
    const int merit = merit_of(position, field, decision);
    if (merit > best.first) best = {merit, decision.text};
  }
  return best.second;
}

void tell_losses(const Position& position) {
  for (const Happening& event : position.events()) {
    if (event.kind == "destroyed") std::cout << event.sentence << '\n';
  }
}

int main() {
  absl::StatusOr<Position> position = Position::load("skirmish");
  if (!position.ok()) return 1;
  for (Random dice(1); position->actor() != Actor::nobody; tell_losses(*position)) {
    if (position->actor() == Actor::dice) {
      position->roll(dice);
    } else if (position->actor() == Actor::blue) {
      if (!position->play(choose(*position)).ok()) return 1;
    } else {
      const absl::StatusOr<Advice> advice = best_orders(*position, {}, "recruit");
      if (!advice.ok() || !position->play(advice->orders.front().text).ok()) return 1;
    }
  }
  std::cout << position->headline() << '\n';
}

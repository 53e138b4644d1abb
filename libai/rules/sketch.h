#pragma once

#include "evaluators/mission/overview.h"

namespace vedette {

/// A position, and some decisions that follow one another from it, in the terms that all games
/// share. It must not outlive the battle.
struct Sketch {
  mission::Overview overview;
  std::vector<mission::UnitOrder> unit_orders;
};

}  // namespace vedette

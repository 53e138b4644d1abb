#pragma once

#include "evaluators/mission/picture.h"

namespace vedette {

/// A position, and some decisions that follow one another from it, in the terms that all games
/// share. It must not outlive the battle.
struct Sketch {
  mission::Picture picture;
  std::vector<mission::Deed> deeds;
};

}  // namespace vedette

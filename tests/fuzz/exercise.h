// Puts a battle that a reader has accepted through all that the program does with one.
#pragma once

#include <stdexcept>

#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"

namespace vedette::testing {

inline void insist(bool sound, const std::string& otherwise) {
  if (!sound) throw std::runtime_error(otherwise);
}

/// Whether it is no error. An error must have a message that is safe in a terminal.
bool accepted(const absl::Status& status);

/// Writes it, reads it back, draws it and plays on in it. Throws if anything is amiss.
void exercise(const Battle& battle);

/// Lets the player make the next few decisions, which must be legal.
void play_on(Battle& battle, const PlayerSpec& player, int steps);

}  // namespace vedette::testing

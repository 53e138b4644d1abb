// The single changes that a designer might make to even up a battle.
#pragma once

#include "libai/study/what_if.h"

namespace vedette {

struct SmallChange {
  enum class Reach : std::uint8_t {
    /// It keeps a figure within a third of the designer's.
    terms,
    far_terms,
    /// It alters who fought, and not just the terms on which they did.
    troops,
  };

  /// "play 10 turns".
  std::string name;
  std::shared_ptr<const Battle> battle;
  /// What it changes, as `WhatIf::in_full` spells it, with "*" for several units.
  KeyPath key;
  /// From 0 for a touch to a condition, to 3 for a whole unit.
  int size = 1;
  Reach reach{};
};

/// Those that might cut `favourite` down to size, or raise its enemy. Of like units, only one is
/// touched.
std::vector<SmallChange> small_changes(const Battle& base, Side favourite);
/// The first of them: a few turns or a point more or less, and changes to single units.
std::vector<SmallChange> plain_changes(const Battle& base, Side favourite);

}  // namespace vedette

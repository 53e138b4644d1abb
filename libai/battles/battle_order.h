// Armies drawn up in line, with the foot in the centre and the horse on the wings.
#pragma once

#include "libai/battles/theatre.h"
#include "libai/rules/recipe.h"

namespace vedette {

/// How deep the attacker's line is, and the defender's.
std::pair<int, int> any_lines(const Theatre& theatre, Random& random);

/// For lines that are so far apart to meet, and to fight it out.
int turns_to_close(const Recipe& recipe, int gap, Random& random);

/// The types of so many units, or as many as the rules allow, with the horse last. Real armies have
/// only a few types.
std::vector<int> any_army(const Recipe& recipe, const Scenario& scenario, int units,
                          Random& random);

/// Outwards from the centre of its line. Those for whom that has no room form a second.
void form_line(Scenario& scenario, const Theatre& theatre, Side side, const std::vector<int>& types,
               int line, Random& random);

}  // namespace vedette

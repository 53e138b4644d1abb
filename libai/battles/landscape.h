#pragma once

#include "libai/battles/theatre.h"

namespace vedette {

/// Scatters patches of the scenario's terrains over its map, with some hills and roads.
void landscape(Scenario& scenario, Random& random);
void thin_out_the_ground(Scenario& scenario, Random& random);

/// An objective of one cell and a few points, in place of any that was there.
void add_landmark(Scenario& scenario, Square at, Random& random);

/// Real troops choose their ground: the defenders may get a ridge, cover or a line of works, and
/// an objective may be a village or a wood.
void fit_ground_to_armies(Scenario& scenario, const Theatre& theatre, Random& random);

/// Makes the cell one on which a unit can stand.
void clear_for_troops(Scenario& scenario, Square at);

}  // namespace vedette

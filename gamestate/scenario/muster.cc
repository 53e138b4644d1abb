#include "gamestate/scenario/muster.h"

#include <absl/strings/str_format.h>

#include "gamestate/scenario/drill_book.h"

namespace vedette {
namespace {

using absl::StrFormat;

void check_objectives(const Scenario& scenario) {
  Area taken;
  for (const Objective& objective : scenario.objectives) {
    if (taken.size() == kMaxObjectives) objective.source.fail("a map has at most 16 objectives");
    if (is_in(taken, objective.at)) {
      objective.source.fail("there is already an objective on " + name_of(objective.at));
    }
    taken.push_back(objective.at);
  }
}

void check_zones(const Scenario& scenario, const Army& army) {
  constexpr std::size_t kMostZoneCells = 160;
  if (army.deployment.size() > kMostZoneCells) {
    army.source.fail(StrFormat("a zone has at most %d cells", kMostZoneCells), "deployment");
  }
  for (const Square at : army.exits) {
    if (scenario.map.is_on_edge(at)) continue;
    army.source.fail(name_of(at) + " is not on the edge of the map, as an exit must be (S8)",
                     "exits");
  }
  const auto may_leave = [](const Regiment& regiment) { return regiment.exit_points > 0; };
  if (!army.exits.empty() && std::none_of(army.units.begin(), army.units.end(), may_leave)) {
    army.source.fail(R"(no unit can use these exits; give some "exit_points" (S8))", "exits");
  }
}

void check_piece(const Army& army, const Piece& piece) {
  if (piece.is_diced_for() && piece.arrives == 1) {
    piece.source.fail(R"(the first die for "arrives_on" is thrown in turn 2 or later (S11))");
  }
  const bool deploys = !army.deployment.empty() && piece.arrives == 1;
  if (!piece.at && !piece.gone && !deploys) piece.source.fail(R"(the key "at" is missing)");
}

void check_unit(const Scenario& scenario, const Army& army, const Regiment& regiment) {
  check_piece(army, regiment);
  if (const int strength = scenario.profile(regiment).strength; regiment.hits > strength) {
    regiment.source.fail(StrFormat(R"("hits" must be a whole number from 0 to %d)", strength),
                         "hits");
  }
  if (regiment.exit_points > 0 && army.exits.empty()) {
    regiment.source.fail(R"(a unit with "exit_points" needs "exits" under its side (S8))");
  }
  if (regiment.gone == Whereabouts::left && regiment.exit_points == 0) {
    regiment.source.fail(R"(only a unit with "exit_points" can have left)");
  }
}

void check_places(const Scenario& scenario) {
  Area taken;
  for (const Army& army : scenario.armies.values) {
    for (const Regiment& regiment : army.units) {
      if (scenario.whereabouts(regiment) != Whereabouts::on_field) continue;
      if (is_in(taken, *regiment.at))
        regiment.source.fail("two units are on " + name_of(*regiment.at));
      taken.push_back(*regiment.at);
    }
  }
}

}  // namespace

void muster(Scenario& scenario) {
  if (scenario.turn() > scenario.turns) {
    scenario.position->source.fail(StrFormat("the battle is in turn %d already", scenario.turn()));
  }
  check_objectives(scenario);
  for (const Side side : kSides) {
    const Army& army = scenario.armies[side];
    if (army.units.empty()) army.source.fail("a side needs at least one unit", "units");
    for (const Regiment& regiment : army.units) check_unit(scenario, army, regiment);
    for (const Piece& general : army.generals) check_piece(army, general);
    check_zones(scenario, army);
    draw_up(scenario, side);
  }
  check_places(scenario);
}

}  // namespace vedette

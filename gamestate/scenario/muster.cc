#include "gamestate/scenario/muster.h"

#include <absl/strings/str_format.h>

#include "gamestate/scenario/drill_book.h"
#include "gamestate/scenario/events.h"
#include "gamestate/scenario/reader.h"
#include "gamestate/scenario/surprise_checks.h"
#include "gamestate/scenario/values.h"

namespace vedette {
namespace {

using absl::StrFormat;

/// A roll has a limit to its outcomes.
constexpr std::size_t kMostEntries = 60;

void check_objectives(Scenario& scenario) {
  std::vector<bool> taken(scenario.map.ground.size());
  for (int i = 0; i < std::ssize(scenario.objectives); ++i) {
    Objective& objective = scenario.objectives[i];
    if (i == kMaxObjectives) objective.source.fail("a map has at most 16 objectives");
    if (objective.area.empty()) objective.source.fail("an objective needs at least one cell", "at");
    for (const Square at : objective.area) {
      if (taken[scenario.map.index(at)])
        objective.source.fail("there is already an objective on " + name_of(at));
      taken[scenario.map.index(at)] = true;
    }
    if (!objective.name.empty() && scenario.find_objective(objective.name) != i) {
      objective.source.fail("there is already an objective called " + in_quotes(objective.name),
                            "name");
    }
    if (!objective.owner) continue;
    // A garrison's claim would lapse at once.
    if (scenario.control_of(objective) == Control::garrisoned) objective.control = Control::last;
    if (objective.control == Control::sole || objective.control == Control::majority) {
      objective.source.fail(
          R"(this "control" goes by who stands there now, so it can have no "owner" (S1))",
          "owner");
    }
  }
}

void check_names(const Condition& condition, const std::vector<std::string>& names,
                 const Army& army, std::string_view key) {
  NameList known;
  for (const Piece& piece : army.units) known.emplace_back(piece.name);
  for (const Piece& piece : army.generals) known.emplace_back(piece.name);
  std::erase(known, "");
  for (const std::string& name : names) {
    if (find_name(name, known)) continue;
    if (key == "destroyed" && (share_in(name) || name.ends_with('+') || spells(name, "all")))
      condition.source.fail(std::string(kDestroyedIsACount), key);
    condition.source.fail(unknown_name("unit or general of " + army.name, name, known), key);
  }
}

void check_holds(const Scenario& scenario, Side side, const Condition& condition) {
  NameList known = names_of(scenario.objectives);
  std::erase(known, "");
  for (const std::string& word : condition.holds) {
    const std::optional<int> index = scenario.find_objective(word);
    if (!index && parse_square(word)) {
      condition.source.fail(
          StrFormat("there is no objective on %s; add one, with points = 0 if it is to score none",
                    canonical(word)),
          "holds");
    }
    if (!index && patches_in(word).size() > 1) {
      condition.source.fail(
          in_quotes(word) + R"( is no one objective; to name several, write ["b2", "e5"])",
          "holds");
    }
    if (!index) condition.source.fail(unknown_name("objective", word, known), "holds");
    const Objective& objective = scenario.objectives[*index];
    if (!objective.counts_for(side)) {
      condition.source.fail(scenario.name_of(objective) + R"( is "only_for" the other side)",
                            "holds");
    }
  }
  if (condition.for_turns > condition.by_turn.value_or(scenario.turns)) {
    condition.source.fail(
        StrFormat("there are not %d turns in which to hold it", condition.for_turns), "for_turns");
  }
}

/// Of a way to win, or of an event's `if`.
void check_terms(const Scenario& scenario, Side side, const Condition& condition) {
  const Army& army = scenario.armies[side];
  const Army& enemy = scenario.armies[enemy_of(side)];
  const Source& source = condition.source;
  for (const std::string& name : condition.happened)
    require_event(scenario, name, source, "happened");
  check_holds(scenario, side, condition);
  check_names(condition, condition.victims, enemy, "destroyed");
  check_names(condition, condition.survivors, army, "survives");
  if (condition.exited > 0 && army.exits.empty())
    source.fail(R"("exited" needs "exits" under its side (S8))", "exited");
  const auto leavers = std::count_if(army.units.begin(), army.units.end(),
                                     [&](const Regiment& unit) { return army.may_leave(unit); });
  if (condition.exited > leavers + army.lost) {
    source.fail(StrFormat("%s has only %s that may leave", army.name, counted(leavers, "unit")),
                "exited");
  }
  if (condition.destroyed > std::ssize(enemy.units) + enemy.lost) {
    source.fail(StrFormat("%s has only %s", enemy.name, counted(enemy.units.size(), "unit")),
                "destroyed");
  }
  const int earliest = std::min(scenario.turns, scenario.ends ? scenario.ends->from : kMaxTurns);
  if (condition.at_end && condition.by_turn.value_or(earliest) < earliest) {
    source.fail(
        StrFormat(R"("at_end" contradicts "by_turn": the battle runs to turn %d)", earliest),
        "by_turn");
  }
}

/// S5: to survive, with no word of when or of what else, is to see the battle out.
void imply_the_end(Condition& condition) {
  if (condition.at_end && !condition.is_end_implied) return;
  condition.at_end = condition.is_end_implied =
      condition.asks_only_to_survive() && !condition.by_turn;
}

void check_conditions(Scenario& scenario) {
  int streaks = 0;
  const auto check = [&](Side side, const Condition& condition) {
    check_terms(scenario, side, condition);
    if (condition.for_turns > 1 && ++streaks > kMaxStreaks)
      condition.source.fail(R"(at most 6 ways to win and events can have "for_turns")");
  };
  for (const Side side : kSides) {
    for (Condition& condition : scenario.armies[side].wins_if) {
      if (!scenario.ends_as_in_0_2) imply_the_end(condition);
      if (condition.asks_only_to_survive() && condition.survivors.empty()) {
        condition.source.fail(
            R"(a way to win needs "holds", "exited", "destroyed", "survives" or "happened" (S5))");
      }
      check(side, condition);
    }
  }
  for (const ScenarioEvent& event : scenario.events) {
    if (event.trigger) check(event.side.value_or(Side::blue), *event.trigger);
  }
}

void check_army(const Scenario& scenario, const Army& army) {
  constexpr std::size_t kMostZoneCells = 160;
  if (army.deployment.size() > kMostZoneCells) {
    army.source.fail(StrFormat("a zone has at most %d cells", kMostZoneCells), "deployment");
  }
  for (const Square at : army.exits) {
    if (scenario.map.is_on_edge(at)) continue;
    army.source.fail(name_of(at) + " is not on the edge of the map, as an exit must be (S8)",
                     "exits");
  }
  const auto may_leave = [&](const Regiment& regiment) { return army.may_leave(regiment); };
  if (!army.exits.empty() && std::none_of(army.units.begin(), army.units.end(), may_leave)) {
    army.source.fail(
        R"(no unit can use these exits; give some "exit_points", or let the side win by "exited" (S8))",
        "exits");
  }
  if (army.exhausted && army.when_broken != WhenBroken::exhausted) {
    army.source.fail(R"(only a side with when_broken = "exhausted" can be exhausted (S6))",
                     "exhausted");
  }
  if (army.orders_given > army.most_orders.value_or(0)) {
    army.source.fail(R"("orders_given" counts up to the side's "most_orders" (S18))",
                     "orders_given");
  }
}

void check_piece(const Army& army, const Piece& piece) {
  if (piece.is_diced_for() && piece.arrives == 1) {
    piece.source.fail(R"(the first die for "arrives_on" is thrown in turn 2 or later (S11))");
  }
  const bool deploys = !army.deployment.empty() && piece.opens_the_battle();
  if (!piece.at && !piece.gone && !deploys && !piece.hidden && piece.enters.empty())
    piece.source.fail(R"(the key "at" is missing)");
  if (piece.enters_at_random && piece.enters.empty())
    piece.source.fail(R"("entry" needs "enters" (S12))", "entry");
  if (piece.enters.size() > kMostEntries)
    piece.source.fail(R"("enters" has at most 60 cells)", "enters");
}

/// Either of a unit's place and its post will do for the other.
void tie_up(const Scenario& scenario, Regiment& unit) {
  Tether& tether = *unit.tether;
  if (!tether.to) tether.to = unit.at;
  if (!tether.to) unit.source.fail(R"(the tether needs a "to" (S17))", "tether");
  if (!unit.at && !unit.gone && !unit.hidden && unit.enters.empty()) unit.at = tether.to;
  if (unit.exit_points > 0)
    unit.source.fail(
        R"(a unit with a "tether" cannot leave, as "exit_points" would have it (S17))");
  if (scenario.position || scenario.whereabouts(unit) != Whereabouts::on_field) return;
  if (const int steps = steps_between(scenario.tiling(), *unit.at, *tether.to);
      steps > tether.within) {
    unit.source.fail(StrFormat("it starts %s from its post, and its tether allows %d (S17)",
                               counted(steps, "step"), tether.within));
  }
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
  if (regiment.gone == Whereabouts::left && !army.may_leave(regiment)) {
    regiment.source.fail(R"(only a unit with "exit_points" can have left)");
  }
}

void check_places(const Scenario& scenario) {
  const Scenario present = on_present_ground(scenario);
  struct Claim {
    Side side{};
    Scores throws = 0;
  };
  MapOf<Claim> claims(scenario.map.files, scenario.map.ranks);
  const auto stands = [&](const Piece& piece) {
    if (scenario.whereabouts(piece) != Whereabouts::on_field && !piece.opens_the_battle())
      return false;
    if (!present.is_passable(*piece.at))
      piece.source.fail(name_of(*piece.at) + " is impassable as the ground now is (S25)");
    for (const Army& army : scenario.armies.values) {
      if (is_in(army.blinds, *piece.at) && !is_in(army.turned_up, *piece.at))
        piece.source.fail("there is a blind on " + name_of(*piece.at) + " (S28)");
    }
    return true;
  };
  for (const Side side : kSides) {
    for (const Piece& general : scenario.armies[side].generals) stands(general);
    for (const Regiment& regiment : scenario.armies[side].units) {
      if (!stands(regiment)) continue;
      Claim& claim = claims[*regiment.at];
      if ((claim.throws & (claim.side == side ? regiment.present_on : kAnyScore)) != 0)
        regiment.source.fail("two units are on " + name_of(*regiment.at));
      claim = {side, static_cast<Scores>(claim.throws | regiment.present_on)};
    }
  }
}

}  // namespace

void muster(Scenario& scenario) {
  if (scenario.turn() > scenario.turns) {
    scenario.position->source.fail(StrFormat("the battle is in turn %d already", scenario.turn()));
  }
  check_objectives(scenario);
  check_surprises(scenario);
  for (const Side side : kSides) {
    Army& army = scenario.armies[side];
    for (Regiment& unit : army.units) {
      if (unit.hidden) unit.first_blind = army.blinds.front();
      if (unit.tether) tie_up(scenario, unit);
    }
    if (army.units.empty()) army.source.fail("a side needs at least one unit", "units");
    for (const Regiment& regiment : army.units) check_unit(scenario, army, regiment);
    for (const Piece& general : army.generals) check_piece(army, general);
    check_army(scenario, army);
    draw_up(scenario, side);
  }
  check_places(scenario);
  check_conditions(scenario);
}

}  // namespace vedette

#include "gamestate/mission/checks.h"

#include <absl/strings/str_format.h>

#include "gamestate/mission/routes.h"
#include "gamestate/scenario/events.h"

namespace vedette::mission {
namespace {

using absl::StrFormat;

/// How soon one side's units could be in a place.
class Timetable {
 public:
  Timetable(const Scenario& scenario, Side side, Area goals)
      : scenario_(scenario), army_(scenario.armies[side]), goals_(std::move(goals)) {}

  const MapOf<int>& times_for(const Regiment& unit) {
    const auto [found, is_new] = times_.try_emplace(unit.type);
    if (is_new) found->second = march_times(scenario_, unit, goals_, Pace::best);
    return found->second;
  }

  /// The first turn at whose end the unit could stand there. Nothing, if it never could.
  std::optional<int> turn_for(const Regiment& unit) {
    if (unit.gone || !is_within_tether(scenario_, unit, goals_)) return std::nullopt;
    Area starts = unit.at ? Area{*unit.at} : unit.enters;
    if (unit.hidden) starts = army_.blinds;
    if (unit.at && unit.opens_the_battle() && is_in(army_.deployment, *unit.at))
      starts = army_.deployment;
    int time = kNoRoute;
    for (const Square start : starts) time = std::min(time, times_for(unit)[start]);
    if (time >= kNoRoute) return std::nullopt;
    return std::max(unit.arrives, scenario_.turn()) + std::max(0, moves_in(time) - 1);
  }

 private:
  const Scenario& scenario_;
  const Army& army_;
  Area goals_;
  std::map<int, MapOf<int>> times_;
};

/// The last turn in which it would be of use to the side to get there, if any would.
std::optional<int> deadline_for(const Scenario& scenario, Side side, int index) {
  const Objective& objective = scenario.objectives[index];
  const int last = std::min(scenario.turns, objective.until.value_or(kMaxTurns));
  if (!objective.counts_for(side) || objective.owner == side) return std::nullopt;
  std::optional<int> deadline;
  if (objective.points > 0 &&
      (scenario.points_decide() || scenario.vocabulary->control == Control::garrisoned))
    deadline = last;
  for (const Condition& condition : scenario.armies[side].wins_if) {
    const auto is_this = [&](const std::string& word) {
      return scenario.find_objective(word) == index;
    };
    if (std::none_of(condition.holds.begin(), condition.holds.end(), is_this)) continue;
    const int latest =
        std::min(scenario.turns, condition.by_turn.value_or(kMaxTurns)) - condition.for_turns + 1;
    deadline = std::min({deadline.value_or(last), last, latest});
  }
  return deadline;
}

void check_exits(const Scenario& scenario, Side side, std::vector<Remark>& remarks) {
  const Army& army = scenario.armies[side];
  for (const Regiment& enemy : scenario.armies[enemy_of(side)].units) {
    if (!enemy.opens_the_battle() || !is_in(army.exits, *enemy.at)) continue;
    remarks.push_back(
        army.source.remark(StrFormat("the exit on %s lies under %s, and is of no use until that "
                                     "has moved or been driven off",
                                     name_of(*enemy.at), scenario.name_of(enemy_of(side), enemy)),
                           "exits"));
  }
  Timetable timetable(scenario, side, army.exits);
  std::vector<int> turns;
  for (const Regiment& unit : army.units) {
    if (unit.gone || !army.may_leave(unit)) continue;
    const std::optional<int> turn = timetable.turn_for(unit);
    // Leaving takes an order of its own.
    if (turn) turns.push_back(*turn + (unit.at && is_in(army.exits, *unit.at) ? 0 : 1));
    if (unit.exit_points == 0 || (turn && turns.back() <= scenario.turns)) continue;
    remarks.push_back(unit.source.remark(
        turn ? StrFormat("this unit cannot leave by an exit before turn %d, and the last is %d",
                         turns.back(), scenario.turns)
             : "this unit has no way to an exit"));
  }
  for (const Condition& condition : army.wins_if) {
    const int last = std::min(scenario.turns, condition.by_turn.value_or(kMaxTurns));
    const auto in_time =
        std::count_if(turns.begin(), turns.end(), [&](int turn) { return turn <= last; });
    if (in_time >= condition.exited) continue;
    remarks.push_back(condition.source.remark(
        StrFormat("%s needs %s away, but %d can reach an exit and leave by turn %d", army.name,
                  counted(condition.exited, "unit"), in_time, last),
        "exited"));
  }
}

/// A cell has a way out if from there a unit can get to anything that the battle is about.
void check_zone(const Scenario& scenario, Side side, std::vector<Remark>& remarks) {
  const Army& army = scenario.armies[side];
  Area goals = army.exits;
  for (const Objective& objective : scenario.objectives)
    goals.insert(goals.end(), objective.area.begin(), objective.area.end());
  for (const Regiment& enemy : scenario.armies[enemy_of(side)].units) {
    if (!enemy.gone) goals.push_back(scenario.place_of(enemy));
  }
  Timetable timetable(scenario, side, goals);
  Area pockets = army.deployment;
  for (const Regiment& unit : army.units) {
    std::erase_if(pockets, [&](Square at) { return timetable.times_for(unit)[at] < kNoRoute; });
  }
  if (pockets.empty()) return;
  remarks.push_back(army.source.remark(
      StrFormat("a unit that is deployed on %s has no way out", area_text(pockets)), "deployment"));
}

void check_timing(const Scenario& scenario, const Army& army, std::vector<Remark>& remarks) {
  for (const Regiment& unit : army.units) {
    if (!unit.gone && unit.arrives > scenario.turns) {
      remarks.push_back(unit.source.remark("this unit arrives after the last turn"));
    }
  }
  for (const Piece& general : army.generals) {
    if (!general.gone && general.arrives > scenario.turns)
      remarks.push_back(general.source.remark("this general arrives after the last turn"));
  }
  const auto is_late = [&](const Regiment& unit) {
    return scenario.whereabouts(unit) == Whereabouts::to_come;
  };
  if (army.arrivals_a_turn && !scenario.position &&
      std::none_of(army.units.begin(), army.units.end(), is_late)) {
    remarks.push_back(army.source.remark(
        R"(no unit arrives late, so "arrivals_a_turn" does nothing)", "arrivals_a_turn"));
  }
}

void check_events(const Scenario& scenario, std::vector<Remark>& remarks) {
  for (const ScenarioEvent& event : scenario.events) {
    const auto remark = [&](std::string cause, std::string_view key) {
      remarks.push_back(event.source.remark(std::move(cause), key));
    };
    const auto is_so_already = [&](Square at) {
      return scenario.map[at].terrain == event.ground->becomes && !scenario.map[at].road;
    };
    const auto changes_it_too = [&](const ScenarioEvent& other) {
      return &other != &event && other.ground &&
             std::ranges::find_first_of(other.ground->area, event.ground->area) !=
                 other.ground->area.end();
    };
    if (event.from_turn > scenario.turns)
      remark("this event is first looked for after the last turn", "from_turn");
    if (event.ground && std::ranges::none_of(scenario.events, changes_it_too) &&
        std::ranges::all_of(event.ground->area, is_so_already))
      remark("the ground there is " + scenario.terrains[event.ground->becomes].name + " already",
             "ground");
    if (event.extra_points != BySide<int>() && !scenario.vocabulary->has_activation_dice)
      remark(R"(these rules have no activation dice, so "extra_points" does nothing (S24))",
             "extra_points");
  }
}

void check_options(const Scenario& scenario, std::vector<Remark>& remarks) {
  const Source& source = scenario.options_source;
  if (scenario.ends && scenario.ends->from >= scenario.turns)
    remarks.push_back(
        source.remark(R"(the last turn comes before any die for "ends" is thrown)", "ends"));
  if (!scenario.grades.empty() && !scenario.points_decide())
    remarks.push_back(source.remark(
        R"(points do not decide this battle, so "grades" does nothing (S22))", "grades"));
  const bool has_blinds =
      !scenario.armies[Side::blue].blinds.empty() || !scenario.armies[Side::red].blinds.empty();
  if (scenario.spotting != kUsualSpotting && !has_blinds)
    remarks.push_back(
        source.remark(R"(no side has "blinds", so "spotting" does nothing)", "spotting"));
}

void check_roads(const Scenario& scenario, std::vector<Remark>& remarks) {
  Area drowned;
  for (int i = 0; i < std::ssize(scenario.map.ground); ++i) {
    const Square at = scenario.map.square(i);
    if (scenario.map[at].road && !scenario.is_passable(at)) drowned.push_back(at);
  }
  if (drowned.empty()) return;
  remarks.push_back(
      {0,
       StrFormat(
           "the road on %s is no crossing under these rules; draw a bridge or a ford there (S33)",
           area_text(drowned))});
}

void check_hiding_and_ground(const Scenario& scenario, const Army& army,
                             std::vector<Remark>& remarks) {
  if (!army.blinds.empty() && std::ranges::none_of(army.units, &Piece::hidden))
    remarks.push_back(army.source.remark(
        R"(no unit is "hidden", so everyone knows that these blinds are empty)", "blinds"));
  for (const Regiment& unit : army.units) {
    const auto is_closed = [&](Square at) { return scenario.is_closed(unit.type, at); };
    if (unit.opens_the_battle() && is_closed(*unit.at))
      remarks.push_back(
          unit.source.remark("this unit starts on ground that is closed to it (S32)"));
    if (unit.hidden && std::ranges::any_of(army.blinds, is_closed))
      remarks.push_back(
          unit.source.remark("this unit may be found on ground that is closed to it (S32)"));
    if (!unit.enters.empty() && std::ranges::all_of(unit.enters, is_closed))
      remarks.push_back(
          unit.source.remark("every cell by which this unit enters is closed to it (S32)"));
  }
}

/// What cannot be reached, with the map as it is here.
std::vector<Remark> remarks_on_routes(const Scenario& scenario) {
  std::vector<Remark> remarks;
  for (const Side side : kSides) {
    const Army& army = scenario.armies[side];
    for (int index = 0; index < std::ssize(scenario.objectives); ++index) {
      if (!is_out_of_reach(scenario, side, index)) continue;
      const Objective& objective = scenario.objectives[index];
      remarks.push_back(objective.source.remark(StrFormat("%s cannot reach %s by turn %d",
                                                          army.name, scenario.name_of(objective),
                                                          *deadline_for(scenario, side, index))));
    }
    if (!army.exits.empty()) check_exits(scenario, side, remarks);
    if (!army.deployment.empty()) check_zone(scenario, side, remarks);
  }
  return remarks;
}

/// Only what is so in every state of the map.
std::vector<Remark> remarks_on_any_ground(const Scenario& scenario) {
  std::vector<Remark> remarks = remarks_on_routes(scenario);
  for (int state = 1; state < map_states(scenario) && !remarks.empty(); ++state) {
    const std::vector<Remark> others =
        remarks_on_routes(on_ground(scenario, static_cast<MapState>(state)));
    std::erase_if(remarks, [&](const Remark& remark) {
      return std::ranges::count(others, remark.line, &Remark::line) == 0;
    });
  }
  return remarks;
}

/// The points at which the enemy wins, under rules that have such a target, are no break.
void check_breaking(const Army& army, std::vector<Remark>& remarks) {
  if (army.break_point || army.when_broken == WhenBroken::loses) return;
  remarks.push_back(army.source.remark(
      R"(the side has no "break_point", so "when_broken" does nothing (S6))", "when_broken"));
}

}  // namespace

bool is_out_of_reach(const Scenario& scenario, Side side, int objective) {
  const std::optional<int> deadline = deadline_for(scenario, side, objective);
  if (!deadline) return false;
  Timetable timetable(scenario, side, scenario.objectives[objective].area);
  const std::vector<Regiment>& units = scenario.armies[side].units;
  return std::none_of(units.begin(), units.end(), [&](const Regiment& unit) {
    return timetable.turn_for(unit).value_or(kNoRoute) <= *deadline;
  });
}

/// In a game under way it is no fault that something can no longer be done.
std::vector<Remark> remarks_on(const Scenario& scenario) {
  std::vector<Remark> remarks = scenario.remarks;
  if (scenario.turn() > 1 || (scenario.position && scenario.turns == 1)) return remarks;
  for (const Side side : kSides) {
    const Army& army = scenario.armies[side];
    check_timing(scenario, army, remarks);
    if (scenario.position) continue;
    check_breaking(army, remarks);
    check_hiding_and_ground(scenario, army, remarks);
  }
  if (!scenario.position)
    std::ranges::move(remarks_on_any_ground(scenario), std::back_inserter(remarks));
  check_events(scenario, remarks);
  check_options(scenario, remarks);
  check_roads(scenario, remarks);
  return remarks;
}

}  // namespace vedette::mission

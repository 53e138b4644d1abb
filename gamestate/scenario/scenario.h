// A battle as its file describes it, under any rule set. docs/scenarios.md has the keys.
#pragma once

#include <algorithm>
#include <map>
#include <memory>

#include "gamestate/grid/map.h"
#include "gamestate/scenario/entry.h"
#include "gamestate/scenario/vocabulary.h"

namespace vedette {

inline constexpr int kMaxGenerals = 4;
inline constexpr int kMaxObjectives = 16;
inline constexpr int kMaxTurns = 200;
/// Of each side.
inline constexpr int kMaxConditions = 100;
/// The conditions, of both sides together, that may have `for_turns`.
inline constexpr int kMaxStreaks = 6;
inline constexpr int kMaxExtraPoints = 5;
/// For one objective, or one unit that leaves.
inline constexpr int kMaxAward = 100;
inline constexpr int kMaxEvents = 8;
/// The demolitions and events, together, that may change the ground.
inline constexpr int kMaxGroundChanges = 3;
/// Of each side.
inline constexpr int kMaxBlinds = 8;
inline constexpr int kMaxGrades = 8;
inline constexpr int kUsualSpotting = 2;

/// Where a table stood in its file, so that what is found wrong later can still be given its line.
struct Source {
  int line = 0;
  std::map<std::string, int, std::less<>> key_lines;

  Remark remark(std::string cause, std::string_view key = "") const {
    const auto found = key_lines.find(canonical(key));
    return {found == key_lines.end() ? line : found->second, std::move(cause)};
  }
  [[noreturn]] void fail(std::string cause, std::string_view key = "") const {
    throw Refusal(remark(std::move(cause), key));
  }
};

struct Tile {
  /// An index into `Scenario::terrains`.
  int terrain = 0;
  int height = 0;
  bool road = false;
};

/// Rank by rank from a1, with no cell twice.
using Area = std::vector<Square>;

inline bool is_in(const Area& area, Square at) {
  return std::find(area.begin(), area.end(), at) != area.end();
}

/// The cell of an area that is nearest to all the others. Requires one.
inline Square middle_of(Tiling tiling, const Area& area) {
  const auto spread = [&](Square from) {
    int sum = 0;
    for (const Square to : area) sum += steps_between(tiling, from, to);
    return sum;
  };
  return *std::min_element(area.begin(), area.end(),
                           [&](Square a, Square b) { return spread(a) < spread(b); });
}

struct Objective {
  /// Who the file says holds it now. The `occupant` is whoever has a unit on it.
  enum class Holder : std::uint8_t { blue, red, nobody, occupant, unsaid };

  Area area;
  int points = 1;
  std::string name;
  /// Without one, it is held as the rule set has it.
  std::optional<Control> control;
  /// Whoever holds it at the end of this turn keeps it for good.
  std::optional<int> until;
  std::optional<Side> only_for;
  std::optional<Side> owner;
  Holder holder = Holder::unsaid;
  Source source;

  bool counts_for(Side side) const { return only_for.value_or(side) == side; }
};

/// One way to win outright (S5), or what sets an event off. All that it has must hold together.
struct Condition {
  /// Objectives, each by its name or one of its cells.
  std::vector<std::string> holds;
  int for_turns = 1;
  /// How many of those turns running it has had so far.
  int held_for = 0;
  int exited = 0;
  int destroyed = 0;
  /// Units and generals, by name: the enemy's, and its own.
  std::vector<std::string> victims;
  std::vector<std::string> survivors;
  bool at_end = false;
  /// The file does not say `at_end`, but means it.
  bool is_end_implied = false;
  std::optional<int> by_turn;
  /// Events, by name.
  std::vector<std::string> happened;
  /// Only for an event: one of the side's units stands in one of these cells.
  Area enters;
  /// Only for a win: what the result is called, and the winner's score.
  std::string name;
  double worth = 1;
  Source source;

  bool asks_only_to_survive() const {
    return holds.empty() && victims.empty() && happened.empty() && exited + destroyed == 0;
  }
};

/// S22: a win on points by at least that lead.
struct Grade {
  std::string name;
  int lead = 1;
  double worth = 1;
};

struct GroundChange {
  Area area;
  /// An index into `Scenario::terrains`.
  int becomes = 0;
};

/// An event (S23) or a demolition (S26), which counts as one.
struct ScenarioEvent {
  std::string name;
  /// The side for which its `trigger` is read, or that can order the demolition.
  std::optional<Side> side;
  std::optional<Condition> trigger;
  int from_turn = 1;
  /// The score that it needs on a d6. With 1, no die is thrown.
  int on = 1;
  std::optional<GroundChange> ground;
  BySide<int> extra_points;
  bool is_demolition = false;
  bool happened = false;
  Source source;

  /// Requires a demolition.
  Square target() const { return ground->area.front(); }
};

/// A bit for each of a scenario's events.
using EventSet = std::uint16_t;
/// A state of the map: a bit for each of the events that change the ground, in their order.
enum class MapState : std::uint8_t { as_drawn };

/// A bit for each face of a d6.
using Scores = std::uint8_t;
inline constexpr Scores kAnyScore = 63;

/// S6.
enum class WhenBroken : std::uint8_t { loses, fights_on, exhausted };
inline constexpr std::array<std::string_view, 3> kWhenBrokenNames{"loses", "fights-on",
                                                                  "exhausted"};

/// S7: after turn `from` and each later one, a d6 of `on` or more ends the battle.
struct Nightfall {
  int from = 1;
  int on = 6;
};

/// S17.
struct Tether {
  /// Without one, where the unit starts.
  std::optional<Square> to;
  int within = 0;
};

/// A unit that has `left` did so by an exit, and one that is `absent` was not diced in (S31).
/// Neither is lost. Those after `to_come` are gone for good.
enum class Whereabouts : std::uint8_t { on_field, hidden, to_come, lost, left, absent };

/// A unit or a general.
struct Piece {
  std::string name;
  /// Where it stands, or will come on. It has none if it is gone, or has yet to be drawn up.
  std::optional<Square> at;
  /// Only `lost`, `left` or `absent`. Whether it is still to come follows from the turn.
  std::optional<Whereabouts> gone;
  int arrives = 1;
  /// The score that it needs on a d6 to come on. With 1, no die is thrown.
  int arrives_on = 1;
  /// S12: the cells by which it may come on, in place of `at`.
  Area enters;
  bool enters_at_random = false;
  /// It is coming on in the arrivals that are under way.
  bool in_sight = false;
  /// It has been placed in the deployment that is under way.
  bool placed = false;
  /// The rule set's own keys.
  Entry own;
  Source source;
  /// The event that it needs before it is due.
  std::string arrives_after;
  /// Only for a unit: the throws for its army with which it takes part.
  Scores present_on = kAnyScore;
  /// Only for a unit: it is behind one of its side's blinds, of which this is the first.
  bool hidden = false;
  Square first_blind;

  bool is_diced_for() const { return arrives_on > 1; }
  bool may_be_absent() const { return present_on != kAnyScore; }
  /// If it takes part, it is on the table when the battle opens.
  bool opens_the_battle() const {
    return arrives == 1 && enters.empty() && arrives_after.empty() && !hidden && !gone;
  }
};

/// A line in the order of battle.
struct Regiment : Piece {
  /// An index into `Scenario::types`.
  int type = 0;
  int facing = 0;
  int hits = 0;
  /// What it scores by leaving.
  int exit_points = 0;
  /// S16.
  int waits_until = 1;
  std::string waits_for;
  std::optional<Tether> tether;
  bool expendable = false;
};

struct Army {
  std::string name;
  std::string briefing;
  std::vector<Regiment> units;
  std::vector<Piece> generals;
  /// The share of its units whose loss breaks it.
  std::optional<double> break_point;
  /// Units that were gone before the file was written, and are not in it.
  int lost = 0;
  Area exits;
  Area deployment;
  Area blinds;
  std::vector<Condition> wins_if;
  WhenBroken when_broken{};
  std::optional<int> most_orders;
  std::optional<int> arrivals_a_turn;
  int extra_points = 0;
  /// How it stands in a game in progress.
  bool exhausted = false;
  int orders_given = 0;
  Area turned_up;
  Entry own;
  Source source;

  /// S8: those with `exit_points` may. If none has any, and the side wins by leaving, all may.
  bool may_leave(const Regiment& unit) const {
    if (unit.exit_points > 0) return true;
    return !unit.tether &&
           std::none_of(units.begin(), units.end(), [](auto& it) { return it.exit_points > 0; }) &&
           std::any_of(wins_if.begin(), wins_if.end(), [](auto& it) { return it.exited > 0; });
  }
};

/// The phases that come between the turns of any rule set. Each rule set's steps start from zero.
enum class Interlude : std::int8_t {
  arrivals = -1,
  deployment = -2,
  entry = -3,
  entry_roll = -4,
  ending = -5,
  events = -6,
  armies = -7
};
inline constexpr std::array<std::string_view, 7> kInterludeNames{
    "arrivals", "deployment", "entry", "entry-roll", "ending", "events", "armies"};

/// The `[position]` of a game in progress.
struct Stage {
  int turn = 1;
  std::optional<Side> side;
  /// An index into the vocabulary's phases, or an `Interlude`.
  std::optional<int> phase;
  Entry own;
  Source source;
  /// The event or demolition, or the blind, for which a die is about to be thrown.
  std::string event;
  std::optional<Square> blind;
  /// That blind was spotted as the side's orders ended.
  bool orders_over = false;
};

struct Scenario {
  /// With no map and no troops.
  explicit Scenario(const Vocabulary& words)
      : vocabulary(&words),
        kept_vocabulary(words.self.lock()),
        turns(words.turns),
        first(words.first),
        house_rules(words.house_rules),
        terrains(words.terrains),
        types(words.types) {
    for (const Side side : kSides) {
      armies[side].name = side == Side::blue ? "Blue" : "Red";
      armies[side].break_point = words.break_point;
    }
  }

  Tiling tiling() const { return vocabulary->tiling; }
  int turn() const { return position ? position->turn : 1; }
  const TerrainType& terrain_at(Square at) const { return terrains[map[at].terrain]; }
  bool is_passable(Square at) const {
    const Footing footing = terrain_at(at).footing;
    return footing < Footing::bridgeable || (footing == Footing::bridgeable && map[at].road);
  }
  /// S32. A road takes any troops through, if they come along it.
  bool is_closed(int type, Square to, std::optional<Square> from = {}) const {
    return std::ranges::count(terrain_at(to).closed_to, type) > 0 &&
           !(map[to].road && map[from.value_or(to)].road);
  }
  /// One that came on in an earlier turn, with no die, stands where the file says.
  Whereabouts whereabouts(const Piece& piece) const {
    if (piece.gone || piece.hidden) return piece.gone.value_or(Whereabouts::hidden);
    const bool late = piece.is_diced_for() || !piece.enters.empty() || piece.may_be_absent() ||
                      !piece.arrives_after.empty() || piece.arrives >= std::max(2, turn());
    return late ? Whereabouts::to_come : Whereabouts::on_field;
  }
  /// Where it stands, or about where it will come on. Requires a piece that is not gone.
  Square place_of(const Piece& piece) const {
    if (piece.hidden) return piece.first_blind;
    return piece.at ? *piece.at : middle_of(tiling(), piece.enters);
  }
  bool points_decide() const { return !otherwise && !draws_otherwise; }
  Control control_of(const Objective& objective) const {
    const bool wide = vocabulary->control == Control::taken && objective.area.size() > 1;
    return objective.control.value_or(wide ? Control::last : vocabulary->control);
  }
  /// The index of the one that has that name, or that cell.
  std::optional<int> find_objective(std::string_view word) const;
  /// "The ridge", or "the objective on c4".
  std::string name_of(const Objective& objective) const;
  /// "49th Foot", or "blue cavalry" for a unit with no name.
  std::string name_of(Side side, const Regiment& unit) const {
    return unit.name.empty() ? std::string(vedette::name_of(side)) + " " + types[unit.type].name
                             : unit.name;
  }
  Profile profile(const Regiment& regiment) const { return vocabulary->profile(*this, regiment); }
  /// At the end of its side's list, and facing the enemy.
  Regiment& enlist(Side side, int type, std::optional<Square> at) {
    Regiment& regiment = armies[side].units.emplace_back();
    regiment.type = type;
    regiment.at = at;
    regiment.facing = forward_facing(tiling(), side);
    return regiment;
  }

  const Vocabulary* vocabulary;
  /// The same, if it is a rule book's and so does not last for ever.
  std::shared_ptr<const Vocabulary> kept_vocabulary;
  /// Names its file in warnings.
  std::string origin;
  std::string name = "Untitled battle";
  std::string description;
  int turns;
  std::optional<Side> first;
  std::optional<Side> wins_ties;
  Side deploys_first = Side::blue;
  std::optional<Nightfall> ends;
  /// Who wins if no condition is met. Without one, it is a draw or else points decide.
  std::optional<Side> otherwise;
  bool draws_otherwise = false;
  std::vector<Grade> grades;
  int spotting = kUsualSpotting;
  Source options_source;
  Figures house_rules;
  std::vector<TerrainType> terrains;
  std::vector<UnitType> types;
  MapOf<Tile> map;
  /// Only in a scenario whose ground has been changed: the map that its file draws.
  std::optional<MapOf<Tile>> map_as_drawn;
  Entry own_map_keys;
  Source map_source;
  std::vector<Objective> objectives;
  /// The demolitions come first.
  std::vector<ScenarioEvent> events;
  BySide<Army> armies;
  std::optional<Stage> position;
  /// The file that its battle was set up from, if any. What-ifs are made to that, since much here
  /// is derived from it: a tether's post, the cells of a drawn-up army, a type that is like
  /// another.
  std::shared_ptr<const Entry> file;
  /// What was doubtful in that file.
  std::vector<Remark> remarks;
  /// For a stored game that was played so: a break in the last turn is also the end, a target of
  /// points only breaks the enemy, and `survives` alone is met at once.
  bool ends_as_in_0_2 = false;
};

/// "c7-f7" for a whole rectangle, and otherwise its cells with spaces between.
std::string area_text(const Area& area);
bool is_rectangle(const Area& area);

}  // namespace vedette

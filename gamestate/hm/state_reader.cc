#include "gamestate/hm/state_reader.h"

#include <absl/strings/str_format.h>

#include "gamestate/hm/entries.h"
#include "gamestate/hm/file_keys.h"
#include "gamestate/hm/invariants.h"
#include "gamestate/hm/table.h"
#include "gamestate/hm/victory.h"

namespace vedette::hm {
namespace {

FacingSet read_ways(const Entry& table, std::string_view key) {
  FacingSet ways;
  for (const Entry& way : table.list(key)) ways.add(read_facing(way));
  return ways;
}

template <class Size>
class StateReader {
 public:
  using Grid = typename Size::Grid;

  StateReader(const Entry& file, const Rules<Size>& rules, std::vector<std::string>& warnings)
      : file_(file), rules_(rules), scenario_(rules.field().scenario), warnings_(warnings) {}

  State<Size> read() {
    const std::optional<Entry> position = file_.find("position");
    if (position) {
      read_position(*position);
    } else if (zone(Side::blue).any() || zone(Side::red).any()) {
      state_.step = Step::deployment;
    }
    for (const Side side : kSides) read_units(side);
    for (const Side side : kSides) read_generals(side);
    read_objectives();
    Table<Size>(rules_.field(), state_, nullptr).bring_on_arrivals();
    if (state_.step == Step::roll_off) rules_.begin_battle(state_);
    if (!position && state_.step == Step::deployment) begin_deployment();
    if (!position) return state_;

    if (state_.step == Step::reaction && !position->find("combat")) {
      rules_.begin_close_combat(state_);
    }
    if (const Fault fault = invariants().first_fault()) position->fail(*fault);
    for (const Side side : kSides) {
      if (state_.step == Step::over || !is_broken(rules_.view(state_), side)) continue;
      warnings_.push_back(position->located(
          absl::StrFormat("%s has lost enough to break at the next check (H28)", name_of(side))));
    }
    return state_;
  }

 private:
  Invariants<Size> invariants() const { return Invariants<Size>(rules_.view(state_)); }
  Cell read_cell(const Entry& entry) const { return Grid::cell(read_square(entry, scenario_.map)); }
  const auto& zone(Side side) const { return rules_.field().deployment[side]; }

  void begin_deployment() {
    if (const Fault fault = invariants().first_fault()) {
      file_.at(zone(Side::blue).any() ? "blue" : "red").at("deployment").fail(*fault);
    }
    rules_.begin_deployment(state_);
  }

  /// Whether a piece on that square has yet to be placed, unless the file says that it has been.
  bool is_deploying(Side side, Cell at) const {
    const bool finished = side == state_.first && side != state_.side;
    return state_.step == Step::deployment && !finished && on_map(at) && zone(side).has(at);
  }

  void read_position(const Entry& table) {
    table.allow({"turn", "side", "phase", "points", "moved_first", "shot", "combat"});
    state_.turn = table.integer("turn", 1, scenario_.turns, 1);
    state_.side = table.choice("side", kSideNames, Side::blue);
    state_.first = table.flag("moved_first", true) ? state_.side : enemy_of(state_.side);
    const std::optional<Entry> phase = table.find("phase");
    state_.step = phase ? kPhaseSteps[phase->choice(kPhaseNames)] : Step::orders;
    if (state_.step == Step::orders) {
      state_.points = table.integer("points", 0, kMaxPoints, 0);
      if (!table.find("points")) state_.step = Step::activation;
    } else if (table.integer("points", 0, kMaxPoints, 0) > 0) {
      warnings_.push_back(table.at("points").located("points count only in the orders phase"));
    }
    if (const auto shot = table.find("shot")) read_shot(*shot);
    if (const auto combat = table.find("combat")) read_combat(*combat);
  }

  void read_shot(const Entry& table) {
    if (state_.step != Step::artillery && state_.step != Step::fire) {
      table.fail("a shot belongs to the artillery or fire phase");
    }
    table.allow({"from", "to"});
    state_.shot = {read_cell(table.at("from")), read_cell(table.at("to"))};
    state_.step = state_.step == Step::fire ? Step::fire_roll : Step::artillery_roll;
  }

  void read_combat(const Entry& table) {
    if (state_.step != Step::reaction) table.fail("a combat belongs to the close-combat phase");
    table.allow({"step", "at", "attackers", "to_roll", "dice", "hits_on_defender", "follow_up"});
    state_.step = static_cast<Step>(static_cast<int>(Step::reaction) +
                                    table.at("step").choice(kCombatStepNames));
    state_.follow_up = table.flag("follow_up", false);
    Combat& combat = state_.combat;
    if (const auto at = table.find("at")) combat.at = read_cell(*at);
    combat.attackers = read_ways(table, "attackers");
    combat.to_roll = read_ways(table, "to_roll");
    for (const char* key : {"dice", "hits_on_defender"}) {
      if (const auto entry = table.find(key); entry && !has_combat_dice(state_.step))
        entry->fail(in_quotes(key) + " belongs to a combat's rolls and retreats, not to this step");
    }
    combat.hits_on_defender = table.integer("hits_on_defender", 0, 8, 0);
    int die = 0;
    for (const Entry& entry : table.list("dice")) {
      if (die == 2) entry.fail("a defender has two dice");
      entry.allow({"against", "hit"});
      combat.aim[die] = read_facing(entry.at("against"));
      combat.dice_hit |= static_cast<int>(entry.flag("hit", false)) << die++;
    }
  }

  void read_units(Side side) {
    const Entry army = file_.at(name_of(side));
    state_.lost[side] = army.integer("lost", 0, kMaxUnits, 0);
    int number = 0;
    for (const Entry& entry : army.at("units").list()) {
      read_unit(entry, State<Size>::id_of(side, number++));
    }
    if (2 * number > 3 * scenario_.map.files) {
      warnings_.push_back(army.at("units").located(absl::StrFormat(
          "%s has %d units on a baseline of %d squares; the rules advise at most %d (H1)",
          name_of(side), number, scenario_.map.files, 3 * scenario_.map.files / 2)));
    }
  }

  void read_unit(const Entry& entry, UnitId id) {
    const Side side = State<Size>::owner_of(id);
    if (entry.flag("destroyed", false)) {
      ++state_.lost[side];
      return;
    }
    const Regiment& regiment = rules_.field().regiment(id);
    if (entry.flag("left", false)) {
      if (regiment.exit_points == 0) entry.fail(R"(only a unit with "exit_points" can have left)");
      return state_.put(id, Unit{kDeparted});
    }
    check_way_out(entry, id);
    const int strength = strength_of(regiment.quality);
    Unit unit{.at = Grid::cell(regiment.at), .facing = regiment.facing};
    unit.hits = entry.integer("hits", 0, strength, 0);
    for (const MarkKey& marker : kMarkKeys) {
      if (entry.flag(marker.key, false)) unit.set(marker.mark);
    }
    if (unit.has(Mark::smoke)) unit.set(Mark::ordered);
    if (has_finished_turn(side))
      unit.marks &= static_cast<int>(Mark::square | Mark::defensive_fire);
    // One that came on in an earlier turn, with no die, stands where the file says.
    if (regiment.is_diced_for() || regiment.arrives >= std::max<int>(2, state_.turn)) {
      return hold_in_reserve(entry, id, unit);
    }

    unit.pending = !entry.flag("placed", false) && is_deploying(side, unit.at);
    if (state_.occupied().has(unit.at)) entry.fail("two units are on " + name_of(regiment.at));
    state_.put(id, unit);
    if (const Fault fault = invariants().unit_fault(unit.at)) entry.fail(*fault);
    if (unit.hits == strength && !file_.find("position")) {
      entry.fail("the unit has enough hits to be destroyed before the battle starts");
    }
  }

  void check_way_out(const Entry& entry, UnitId id) {
    const Regiment& regiment = rules_.field().regiment(id);
    if (regiment.exit_points == 0 || file_.find("position")) return;
    if (rules_.field().march_to_exit(id, Grid::cell(regiment.at)) == kNoRoute) {
      warnings_.push_back(entry.located("this unit has no way to an exit"));
    }
  }

  /// Markers left beside such a side's figures are stale, and must not bind it next turn.
  bool has_finished_turn(Side side) const {
    return state_.step >= Step::activation && side == state_.first && side != state_.side;
  }

  void hold_in_reserve(const Entry& entry, UnitId id, Unit unit) {
    const Regiment& regiment = rules_.field().regiment(id);
    if (unit.marks != 0 || unit.hits >= rules_.field().troops(id).strength) {
      entry.fail("a unit that has \"arrives\" can have no markers, and must have a hit to spare");
    }
    if (regiment.arrives > scenario_.turns) {
      warnings_.push_back(entry.located("this unit arrives after the last turn"));
    }
    unit.at = kInReserve;
    unit.pending = state_.step == Step::arrival_roll && regiment.is_diced_for() &&
                   regiment.arrives <= state_.turn;
    state_.put(id, unit);
  }

  void read_generals(Side side) {
    const std::optional<Entry> generals = file_.at(name_of(side)).find("generals");
    if (!generals) return;
    if (generals->kind() == Entry::Kind::integer) return post_generals(*generals, side);
    int number = 0;
    for (const Entry& entry : generals->list()) {
      General& general = state_.generals[side][number++] = read_general(entry);
      if (has_finished_turn(side)) general = General{general.at};
      const bool placed = entry.is_table() && entry.flag("placed", false);
      general.pending = !placed && is_deploying(side, general.at);
      if (!on_map(general.at) || state_.units_of(side).has(general.at)) continue;
      const View<Size> view = rules_.view(state_);
      if (view.enemies_of(side).has(general.at)) entry.fail("an enemy unit holds this square");
      if (view.contacts(general.at, side).any()) {
        warnings_.push_back(
            entry.located("this general is alone beside an enemy unit, and is captured if he is "
                          "still there after any move"));
      }
    }
  }

  /// H59: with the steadiest units in the zone, one to each as far as they go.
  void post_generals(const Entry& count, Side side) {
    std::vector<Cell> posts;
    for (const UnitId id : rules_.field().ids) {
      const Cell at = state_.unit(id).at;
      if (State<Size>::owner_of(id) == side && on_map(at) && zone(side).has(at))
        posts.push_back(at);
    }
    if (posts.empty()) count.fail("no unit starts in the zone, so give each general a square");
    std::stable_sort(posts.begin(), posts.end(), [&](Cell a, Cell b) {
      return rules_.view(state_).hits_left(a) > rules_.view(state_).hits_left(b);
    });
    for (int i = 0; i < scenario_.armies[side].generals; ++i) {
      const Cell at = posts[i % posts.size()];
      state_.generals[side][i] = General{.at = at, .pending = is_deploying(side, at)};
    }
  }

  General read_general(const Entry& entry) const {
    if (!entry.is_table()) return General{read_cell(entry)};
    entry.allow({"at", "moved", "rallied", "lost", "left", "placed"});
    if (entry.flag("lost", false)) return General{};
    if (entry.flag("left", false)) return General{kDeparted};
    return General{.at = read_cell(entry.at("at")),
                   .moved = entry.flag("moved", false),
                   .rallied = entry.flag("rallied", false)};
  }

  /// H29: a unit that starts on an objective holds it, unless `held_by` knows better. One that is
  /// still being deployed has not started yet (H58).
  void read_objectives() {
    for (const Entry& entry : file_.at("map").list("objectives")) {
      const Cell at = read_cell(entry.at("at"));
      int holder = entry.choice("owner", kHolderNames, kNobody);
      const bool settled =
          (rules_.field().settled(state_.turn) & rules_.field().objective_bit(at)) != 0;
      if (state_.occupied().has(at) && !settled && !is_deploying(state_.side_at(at), at)) {
        holder = static_cast<int>(state_.side_at(at));
      }
      holder = entry.choice("held_by", kHolderNames, holder);
      if (holder != kNobody) state_.held[kSides[holder]] |= rules_.field().objective_bit(at);
    }
  }

  const Entry& file_;
  const Rules<Size>& rules_;
  const Scenario& scenario_;
  std::vector<std::string>& warnings_;
  State<Size> state_;
};

}  // namespace

template <class Size>
State<Size> read_state(const Entry& file, const Rules<Size>& rules,
                       std::vector<std::string>& warnings) {
  return StateReader<Size>(file, rules, warnings).read();
}

template State<Small> read_state(const Entry&, const Rules<Small>&, std::vector<std::string>&);
template State<Large> read_state(const Entry&, const Rules<Large>&, std::vector<std::string>&);

}  // namespace vedette::hm

#include "gamestate/hm/file/position.h"

#include <absl/strings/str_format.h>

#include "gamestate/hm/file/vocabulary.h"
#include "gamestate/hm/rules/invariants.h"
#include "gamestate/hm/rules/sequence.h"
#include "gamestate/kit/text/words.h"
#include "gamestate/mission/setting_out.h"
#include "gamestate/scenario/values.h"

namespace vedette::hm {
namespace {

/// The steps from `Step::reaction` on.
constexpr std::array<std::string_view, 8> kCombatStepNames{
    "reaction",      "choose-combat",    "allot-dice",       "defender-roll",
    "attacker-roll", "defender-retreat", "attacker-retreat", "exploit"};

/// Whether a combat's table has `dice` and `hits_on_defender` at this step.
constexpr bool has_combat_dice(Step step) {
  return step >= Step::defender_roll && step <= Step::attacker_retreat;
}

Facing read_way(const Entry& entry) { return kFacings[read_facing(entry, Tiling::squares)]; }

FacingSet read_ways(const Entry& table, std::string_view key) {
  FacingSet ways;
  if (const Entry* listed = table.find(key)) {
    for (const Entry& way : listed->one_or_more(kFacings.size())) ways.add(read_way(way));
  }
  return ways;
}

void write_ways(std::string_view key, FacingSet ways, Entry& table) {
  Entry letters(Entry::Kind::list);
  for (const Facing way : ways) letters.add(Entry(kFacingLetters[index_of(way)]));
  if (ways.any()) table.set(key, letters);
}

template <class Size>
class StateReader {
 public:
  StateReader(const Field<Size>& field, std::vector<Remark>& remarks)
      : field_(field),
        scenario_(field.scenario),
        remarks_(remarks),
        board_(field, state_, nullptr) {}

  State<Size> read() {
    const std::optional<Stage>& stage = scenario_.position;
    dialect().read_clock(scenario_, state_);
    state_.first = state_.side;
    mission::open_ledger(board_);
    if (stage) read_stage(*stage);
    for (const PieceId id : field_.pieces()) is_general(id) ? read_general(id) : read_unit(id);
    mission::set_out(board_);
    for (const Side side : kSides) check_army(side);
    if (!stage) {
      Sequence(board_).go_on(mission::Interludes(board_).open());
      return state_;
    }
    if (state_.step == Step::roll_off) Sequence(board_).begin_battle();
    if (state_.step == Step::reaction && !stage->own.find("combat"))
      Sequence(board_).begin_close_combat();
    if (const Fault fault = Invariants(board_.view()).first_fault()) stage->source.fail(*fault);
    return state_;
  }

 private:
  Cell read_cell(const Entry& entry) const {
    return Size::Grid::cell(read_stand(entry, scenario_));
  }

  void read_stage(const Stage& stage) {
    const Entry& keys = stage.own;
    state_.side = stage.side.value_or(Side::blue);
    state_.first = keys.flag("moved_first", true) ? state_.side : enemy_of(state_.side);
    const int points = keys.integer("points", 0, field_.most_points(state_.side), 0);
    if (state_.step == Step::orders) {
      state_.points = points;
      if (!keys.find("points")) state_.step = Step::activation;
    } else if (points > 0) {
      remarks_.push_back(stage.source.remark("points count only in the orders phase", "points"));
    }
    if (const Entry* shot = keys.find("shot")) read_shot(*shot);
    if (const Entry* combat = keys.find("combat")) read_combat(*combat);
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
      combat.aim[die] = read_way(entry.at("against"));
      combat.dice_hit |= static_cast<int>(entry.flag("hit", false)) << die++;
    }
  }

  void read_unit(UnitId id) {
    const Regiment& regiment = field_.regiment(id);
    Unit unit = dialect().read_unit(board_.view(), id);
    const Cell at = unit.at;
    if (at == kNowhere && !regiment.expendable) ++state_.lost[field_.owner(id)];
    if (regiment.gone) return state_.put(id, unit);
    if (unit.has(Mark::smoke)) unit.set(Mark::ordered);
    if (has_finished_turn(id)) unit.marks &= static_cast<int>(Mark::square | Mark::defensive_fire);
    state_.put(id, unit);
    const bool spent = regiment.hits == field_.troops(id).strength;
    if (!on_map(at) && (spent || unit.marks != 0)) {
      regiment.source.fail(
          "a unit that has \"arrives\" can have no markers, and must have a hit to spare");
    }
    if (const Fault fault = on_map(at) ? Invariants(board_.view()).unit_fault(at) : Fault())
      regiment.source.fail(*fault);
    if (scenario_.position) return;
    if (spent)
      regiment.source.fail("the unit has enough hits to be destroyed before the battle starts");
  }

  /// Markers left beside such a side's figures are stale, and must not bind it next turn.
  bool has_finished_turn(PieceId id) const {
    return state_.step >= Step::activation && field_.owner(id) == state_.first &&
           state_.first != state_.side;
  }

  void read_general(PieceId id) {
    const Piece& piece = field_.piece(id);
    const View<Size> view = board_.view();
    General& general = general_in(state_, id) = dialect().read_general(view, id);
    if (has_finished_turn(id)) general.moved = general.rallied = false;
    const Cell at = general.at;
    if (!on_map(at) || state_.units_of(field_.owner(id)).has(at)) return;
    if (!view.has_room(id, at)) piece.source.fail("an enemy unit holds this square");
    if (!view.contacts(at, field_.owner(id)).any()) return;
    remarks_.push_back(
        piece.source.remark("this general is alone beside an enemy unit, and is captured if he is "
                            "still there after any move"));
  }

  void check_army(Side side) {
    const Army& army = scenario_.armies[side];
    state_.lost[side] += army.lost;
    if (const int files = scenario_.map.files; 2 * std::ssize(army.units) > 3 * files) {
      remarks_.push_back(army.source.remark(
          absl::StrFormat(
              "%s has %d units on a baseline of %d squares; the rules advise at most %d (H1)",
              name_of(side), army.units.size(), files, 3 * files / 2),
          "units"));
    }
    if (scenario_.position && state_.step != Step::over &&
        mission::is_beaten(board_.view(), side)) {
      remarks_.push_back(scenario_.position->source.remark(
          absl::StrFormat("%s has lost enough to break at the next check (H28)", name_of(side))));
    }
  }

  const Field<Size>& field_;
  const Scenario& scenario_;
  std::vector<Remark>& remarks_;
  State<Size> state_;
  Board<Size> board_;
};

template <class Size>
Entry combat_for(const State<Size>& state) {
  const Combat& combat = state.combat;
  Entry keys;
  keys.set("step",
           kCombatStepNames[static_cast<int>(state.step) - static_cast<int>(Step::reaction)]);
  if (on_map(combat.at)) keys.set("at", kit::place<typename Size::Grid>(combat.at));
  keys.set_unless("follow_up", state.follow_up);
  write_ways("attackers", combat.attackers, keys);
  write_ways("to_roll", combat.to_roll, keys);
  if (!has_combat_dice(state.step)) return keys;
  Entry dice(Entry::Kind::list);
  for (const int die : {0, 1}) {
    dice.add(Entry()
                 .set("against", kFacingLetters[index_of(combat.aim[die])])
                 .set("hit", (combat.dice_hit >> die & 1) != 0));
  }
  return keys.set("dice", dice).set("hits_on_defender", combat.hits_on_defender);
}

template <class Size>
void record_stage(const State<Size>& state, Stage& stage) {
  constexpr auto name = kit::place<typename Size::Grid>;
  stage.own.set_unless("moved_first", state.side == state.first, true);
  if (state.step == Step::orders) stage.own.set("points", state.points);
  if (on_map(state.shot.from)) {
    stage.own.set("shot",
                  Entry().set("from", name(state.shot.from)).set("to", name(state.shot.to)));
  }
  if (in_close_combat(state.step)) stage.own.set("combat", combat_for(state).spread());
}

}  // namespace

template <class Size>
State<Size> read_position(const Rules<Size>& rules, std::vector<Remark>& remarks) {
  return StateReader<Size>(rules.first_field(), remarks).read();
}

template <class Size>
void record_position(View<Size> view, Scenario& snapshot) {
  dialect().record(view, snapshot);
  record_stage(view.state, *snapshot.position);
}

template State<Small> read_position(const Rules<Small>&, std::vector<Remark>&);
template State<Medium> read_position(const Rules<Medium>&, std::vector<Remark>&);
template State<Large> read_position(const Rules<Large>&, std::vector<Remark>&);
template void record_position(View<Small>, Scenario&);
template void record_position(View<Medium>, Scenario&);
template void record_position(View<Large>, Scenario&);

}  // namespace vedette::hm

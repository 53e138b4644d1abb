#include "gamestate/measured/file/position.h"

#include "gamestate/measured/rules/invariants.h"
#include "gamestate/mission/setting_out.h"
#include "gamestate/scenario/values.h"

namespace vedette::measured {
namespace {

/// A person may have moved or removed units since the file was written. So whatever refers to a
/// unit by its place, and no longer finds it there, is dropped and not refused.
class StateReader {
 public:
  StateReader(const Field& field, const Dialect& dialect, std::vector<Remark>& remarks)
      : field_(field), scenario_(field.scenario), dialect_(dialect), remarks_(remarks) {}

  State read() {
    state_.clock.turn = scenario_.turn();
    if (const std::optional<Interlude> interlude = mission::interlude_of(scenario_)) {
      state_.clock.step = static_cast<StepId>(*interlude);
      state_.clock.side = scenario_.deploys_first;
    }
    if (scenario_.position)
      state_.clock.side = scenario_.position->side.value_or(state_.clock.side);
    for (const UnitId id : field_.ids()) read_unit(id);
    for (const PieceId id : field_.pieces()) is_general(id) ? read_general(id) : read_foe(id);
    if (scenario_.position) read_clock(*scenario_.position);
    return state_;
  }

 private:
  View view() const { return {field_, state_}; }

  UnitId unit_at(const Entry& keys, std::string_view key) const {
    return keys.find(key) ? view().unit_at(hex::cell(read_place(keys.at(key), scenario_)))
                          : UnitId::none;
  }

  void read_unit(UnitId id) {
    const Regiment& regiment = field_.regiment(id);
    const Entry& keys = regiment.own;
    Unit& unit = state_[id];
    unit.hits = regiment.hits;
    for (const auto& [key, count, most] : dialect_.counts)
      unit.*count = keys.integer(key, 0, most, 0);
    if (unit.guns_lost > 0 && field_.arm_of(id) != Arm::guns)
      keys.at("guns_lost").fail("it has no guns");
    // A unit that is destroyed in a phase of simultaneous fire is on the field until that ends.
    if (regiment.gone || (unit.hits == 1 && scenario_.profile(regiment).strength == 1)) {
      unit = Unit{.status = regiment.gone == Whereabouts::left ? Status::left : Status::gone,
                  .hits = unit.hits,
                  .guns_lost = unit.guns_lost};
      return;
    }
    const mission::Start start = mission::start_of(view(), id);
    unit.at = hex::cell(scenario_.place_of(regiment));
    unit.flags = start.flags;
    unit.facing = kHexsides[regiment.facing];
    if (const Entry* way = keys.find("way")) unit.way = kHexsides[read_facing(*way, Tiling::hexes)];
    unit.formation = keys.choice("formation", dialect_.formations,
                                 keys.flag("square") ? Formation::square : Formation::line);
    if (unit.formation == Formation::square && field_.arm_of(id) != Arm::foot) {
      regiment.source.fail("only infantry forms square", "formation");
    }
    unit.status = keys.choice("status", kStatusNames, Status::steady);
    if (start.at == kInReserve) unit.status = Status::to_come;
    for (const auto& [key, mark] : dialect_.marks) unit.marks.set(mark, keys.flag(key));
    if (unit.on_field()) state_.occupied.add(unit.at);
  }

  void read_foe(UnitId id) {
    const Regiment& regiment = field_.regiment(id);
    Unit& unit = state_[id];
    const UnitId foe = unit.status == Status::steady ? unit_at(regiment.own, "foe") : UnitId::none;
    const bool holds = foe != UnitId::none && field_.owner(foe) != field_.owner(id) &&
                       field_.arm_of(id) != Arm::guns && state_[foe].foe != id &&
                       (unit.has(Mark::declared) || view().distance(id, foe) == 1);
    if (holds) {
      unit.foe = foe;
      return;
    }
    if (unit.on_field() && regiment.own.find("foe")) {
      remarks_.push_back(
          regiment.source.remark("it is not in contact with that foe, so it has none"));
    }
    unit.marks.remove(Mark::charging, Mark::declared);
  }

  void read_general(PieceId id) {
    const Piece& piece = field_.piece(id);
    const auto [at, flags] = mission::start_of(view(), id);
    General& general = general_in(state_, id);
    general = on_map(at) ? General{view().nearest(field_.owner(id), at),
                                   piece.own.flag("ordered") || piece.own.flag("moved")}
                         : General::off_map(at);
    general.flags = flags;
    if (!on_map(at)) return;
    if (general.with == UnitId::none)
      piece.source.fail("a general needs a unit on the field to be with");
    if (state_[general.with].at == at) return;
    remarks_.push_back(
        piece.source.remark("a general is always with a unit, so he joins the one on " +
                            hex::name_of(state_[general.with].at)));
  }

  void read_clock(const Stage& stage) {
    Clock& clock = state_.clock;
    if (!is_interlude(clock.step)) clock.step = dialect_.steps[stage.phase.value_or(0)].second;
    clock.move = stage.own.integer("move", 1, 4, 1) - 1;
    clock.unit = unit_at(stage.own, "unit");
    clock.target = unit_at(stage.own, "target");
    // Someone has gone, and the rules will find who is next. Naming nobody starts a phase afresh.
    if (stage.own.find("unit") && clock.unit == UnitId::none && clock.step == Step::fire)
      clock.step = Step::fire_roll;
    for (const auto& [key, fact] : dialect_.facts) clock.facts.set(fact, stage.own.flag(key));
  }

  const Field& field_;
  const Scenario& scenario_;
  const Dialect& dialect_;
  std::vector<Remark>& remarks_;
  State state_;
};

void record_unit(View view, const Dialect& dialect, const Unit& unit, Entry& keys) {
  if (unit.formation != Formation::line)
    keys.set("formation", kFormationNames[static_cast<int>(unit.formation)]);
  if (unit.on_field() && unit.is_lost())
    keys.set("status", kStatusNames[static_cast<int>(unit.status)]);
  if (unit.foe != UnitId::none) keys.set("foe", hex::name_of(view.state[unit.foe].at));
  if (unit.way != Hexside::n) keys.set("way", kHexsideLetters[index_of(unit.way)]);
  for (const Dialect::Count& each : dialect.counts) keys.set_unless(each.key, unit.*each.count);
  for (const auto& [key, mark] : dialect.marks) keys.set_unless(key, unit.has(mark));
}

}  // namespace

Named<MarkId> marks_with(const Named<MarkId>& own) {
  Named<MarkId> marks{
      {"ordered", Mark::ordered}, {"moved", Mark::moved},         {"faced", Mark::faced},
      {"fired", Mark::fired},     {"has_fired", Mark::has_fired}, {"charging", Mark::charging},
      {"fought", Mark::fought},   {"beaten", Mark::beaten},       {"unready", Mark::unready}};
  marks.insert(marks.end(), own.begin(), own.end());
  return marks;
}

Vocabulary completed(Vocabulary words, const Dialect& dialect, const NameList& traits) {
  words.tiling = Tiling::hexes;
  words.most_units = kMaxUnits;
  words.most_turns = kMostTurns;
  words.phrases = {.taking = "{unit} takes {objective}",
                   .draw = "a draw, with {number} each",
                   .win_on_points = "victory for {army}, on points, {ours} to {theirs}",
                   .win_by_breaking = "victory for {army}, whose enemy has broken"};
  words.enters_from_the_south = true;
  words.trait_keys.insert(words.trait_keys.begin(), {"formation", words_of(dialect.formations)});
  words.state_keys.insert(words.state_keys.begin(), words.trait_keys.front());
  words.army_keys.insert(words.army_keys.end(), {"break_point", "lost", "generals", "units"});
  words.generals_keep_to_units = true;
  words.general_keys = {"at", "ordered", "moved"};
  words.unit_keys = {"type", "name"};
  words.unit_keys.insert(words.unit_keys.end(), traits.begin(), traits.end());
  words.unit_keys.insert(words.unit_keys.end(), {"destroyed", "at", "facing", "formation",
                                                 "arrives", "status", "foe", "way", "hits"});
  if (dialect.formations.size() == kFormationNames.size()) words.unit_keys.emplace_back("square");
  words.position_keys.insert(words.position_keys.end(), {"unit", "target"});
  for (const Dialect::Count& each : dialect.counts) words.unit_keys.push_back(each.key);
  for (const auto& [key, mark] : dialect.marks) words.unit_keys.push_back(key);
  for (const auto& [key, fact] : dialect.facts) words.position_keys.push_back(key);
  for (const auto& [key, step] : dialect.steps) words.phases.push_back(key);
  return words;
}

State read_state(const Field& field, const Dialect& dialect, std::vector<Remark>& remarks) {
  return StateReader(field, dialect, remarks).read();
}

void take_up(const Game& game, State& state) {
  const Scenario& scenario = game.field().scenario;
  mission::set_out(Board(game.field(), state, nullptr));
  if (!scenario.position) {
    game.open(state);
  } else if (!is_interlude(state.clock.step)) {
    game.resume(state);
  }
  if (const Fault fault = first_fault(game.view(state))) {
    (scenario.position ? scenario.position->source : scenario.map_source).fail(*fault);
  }
}

void record_state(View view, const Dialect& dialect, Scenario& snapshot) {
  for (const PieceId id : view.field.pieces()) {
    Entry& keys = view.field.piece_in(snapshot, id).own;
    is_general(id) ? keys.set_unless<bool>("ordered", general_in(view.state, id).ordered)
                   : record_unit(view, dialect, view.state[id], keys);
  }
  const Clock& clock = view.state.clock;
  Stage& stage = *snapshot.position;
  for (std::size_t i = 0; i < dialect.steps.size(); ++i) {
    if (dialect.steps[i].second == clock.step) stage.phase = i;
  }
  stage.own.set_unless("move", clock.move + 1, 1);
  if (clock.unit != UnitId::none) stage.own.set("unit", hex::name_of(view.state[clock.unit].at));
  if (clock.target != UnitId::none)
    stage.own.set("target", hex::name_of(view.state[clock.target].at));
  for (const auto& [key, fact] : dialect.facts) stage.own.set_unless(key, clock.facts.has(fact));
}

}  // namespace vedette::measured

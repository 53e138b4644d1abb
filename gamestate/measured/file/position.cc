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
    dialect_.read_clock(scenario_, state_.clock);
    mission::open_ledger(Board(field_, state_, nullptr));
    for (const UnitId id : field_.ids()) read_unit(id);
    for (const PieceId id : field_.pieces()) is_general(id) ? read_general(id) : read_foe(id);
    if (scenario_.position) read_opponents(*scenario_.position);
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
    // A unit that is destroyed in a phase of simultaneous fire is on the field until that ends.
    const bool gone =
        regiment.gone || (regiment.hits == 1 && scenario_.profile(regiment).strength == 1);
    Unit& unit = state_[id] = dialect_.describe(scenario_, regiment, gone);
    if (unit.guns_lost > 0 && field_.arm_of(id) != Arm::guns)
      keys.at("guns_lost").fail("it has no guns");
    if (gone) {
      unit.status = regiment.gone == Whereabouts::left ? Status::left : Status::gone;
      if (regiment.gone == Whereabouts::absent) unit.status = Status::absent;
      unit.hits = regiment.hits;
      return;
    }
    const mission::Start start = mission::start_of(view(), id);
    unit.at = hex::cell(scenario_.place_of(regiment));
    unit.flags = start.flags;
    if (const Entry* way = keys.find("way")) unit.way = kHexsides[read_facing(*way, Tiling::hexes)];
    if (unit.formation == Formation::square && field_.arm_of(id) != Arm::foot) {
      regiment.source.fail("only infantry forms square", "formation");
    }
    if (start.at == kInReserve) unit.status = Status::to_come;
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
    general = on_map(at) ? dialect_.describe(piece, {view().nearest(field_.owner(id), at)})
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

  void read_opponents(const Stage& stage) {
    Clock& clock = state_.clock;
    clock.unit = unit_at(stage.own, "unit");
    clock.target = unit_at(stage.own, "target");
    // Someone has gone, and the rules will find who is next. Naming nobody starts a phase afresh.
    if (stage.own.find("unit") && clock.unit == UnitId::none && clock.step == Step::fire)
      clock.step = Step::fire_roll;
  }

  const Field& field_;
  const Scenario& scenario_;
  const Dialect& dialect_;
  std::vector<Remark>& remarks_;
  State state_;
};

}  // namespace

kit::Attribute<Unit>::Slot slot_of(MarkId which) {
  return {[which](const Unit& unit) { return unit.has(which) ? 1 : 0; },
          [which](Unit& unit, int value) { unit.marks.set(which, value != 0); }};
}

kit::Attribute<Unit> mark(std::string_view key, MarkId which, std::string_view marker,
                          kit::Offer offer) {
  return {Key::flag(key), slot_of(which), marker, offer};
}

kit::Attribute<Clock> fact(std::string_view key, FactId which) {
  return {Key::flag(key),
          {[which](const Clock& clock) { return clock.facts.has(which) ? 1 : 0; },
           [which](Clock& clock, int value) { clock.facts.set(which, value != 0); }}};
}

kit::Attribute<Unit> formation(Names words) {
  return {.key = {"formation", words_of(words)},
          .slot = VEDETTE_MEMBER(formation),
          .offer = kit::Offer::designer};
}

kit::Attribute<Unit> status(Names offered) {
  return {
      .key = {"status", words_of(kStatusNames)},
      .slot = {[](const Unit& unit) { return unit.on_field() ? static_cast<int>(unit.status) : 0; },
               [](Unit& unit, int value) { unit.status = static_cast<Status>(value); }},
      .offer = kit::Offer::player,
      .control = Key{"status", words_of(offered)}};
}

kit::Attributes<General> general_keys() {
  return {{Key::flag("ordered"), VEDETTE_MEMBER(ordered)},
          {.key = Key::flag("moved"), .slot = VEDETTE_MEMBER(ordered), .is_synonym = true}};
}

Vocabulary completed(Vocabulary words, const Dialect& dialect) {
  words.tiling = Tiling::hexes;
  words.most_units = kMaxUnits;
  words.most_turns = kMostTurns;
  words.phrases = {.taking = "{unit} takes {objective}",
                   .draw = "a draw, with {number} each",
                   .win_on_points = "victory for {army}, on points, {ours} to {theirs}",
                   .win_by_breaking = "victory for {army}, whose enemy has broken"};
  words.enters_from_the_south = true;
  words.army_keys.insert(words.army_keys.end(), {"break_point", "lost", "generals", "units"});
  words.generals_keep_to_units = true;
  words.general_keys = {"at"};
  words.unit_keys = {"type", "name"};
  for (const kit::Trait& trait : dialect.traits) words.unit_keys.push_back(trait.name);
  words.unit_keys.insert(words.unit_keys.end(), {"destroyed", "at", "facing", "formation",
                                                 "arrives", "status", "foe", "way", "hits"});
  words.position_keys.insert(words.position_keys.end(), {"unit", "target"});
  return dialect.completed(std::move(words));
}

State read_shared(const Field& field, const Dialect& dialect, std::vector<Remark>& remarks) {
  return StateReader(field, dialect, remarks).read();
}

void take_up(const Game& game, State& state) {
  const Scenario& scenario = game.field().scenario;
  mission::set_out(game.board(state));
  if (!scenario.position) {
    game.open(state);
  } else if (!is_interlude(state.clock.step)) {
    game.resume(state);
  }
  kit::refuse_for(first_fault(game.view(state)), scenario);
}

void record_shared(View view, const Dialect& dialect, Scenario& snapshot) {
  const auto name = [&](UnitId id, std::string_view key, Entry& keys) {
    if (id != UnitId::none) keys.set(key, hex::name_of(view.state[id].at));
  };
  dialect.record(view, snapshot);
  for (const UnitId id : view.field.ids()) {
    const Unit& unit = view.state[id];
    Entry& keys = view.field.regiment_in(snapshot, id).own;
    name(unit.foe, "foe", keys);
    if (unit.way != Hexside::n) keys.set("way", kHexsideLetters[index_of(unit.way)]);
  }
  name(view.state.clock.unit, "unit", snapshot.position->own);
  name(view.state.clock.target, "target", snapshot.position->own);
}

}  // namespace vedette::measured

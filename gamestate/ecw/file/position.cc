#include "gamestate/ecw/file/position.h"

#include "gamestate/ecw/file/vocabulary.h"
#include "gamestate/ecw/rules/invariants.h"
#include "gamestate/ecw/rules/sequence.h"
#include "gamestate/mission/setting_out.h"
#include "gamestate/scenario/values.h"

namespace vedette::ecw {
namespace {

Combat read_combat(const Entry& table, const Scenario& scenario) {
  table.allow(
      {"from", "at", "victim", "stroke", "flags", "hexes", "facing", "formation", "second"});
  const auto cell = [&](std::string_view key) {
    return table.find(key) ? hex::cell(read_stand(table.at(key), scenario)) : kNowhere;
  };
  return {cell("from"),
          cell("at"),
          cell("victim"),
          table.choice("stroke", kStrokeNames, Stroke::attack),
          static_cast<std::uint8_t>(table.integer("flags", 0, kMostDice, 0)),
          static_cast<std::uint8_t>(table.integer("hexes", 0, 2 * kMostDice, 0)),
          kHexsides[table.find("facing") ? read_facing(table.at("facing"), Tiling::hexes) : 0],
          table.choice("formation", kFormationNames, Formation::line),
          table.flag("second")};
}

Entry combat_for(const State& state) {
  const Combat& combat = state.combat;
  Entry keys;
  for (const auto& [key, cell] :
       {std::pair{"from", combat.from}, {"at", combat.at}, {"victim", combat.victim}}) {
    if (on_map(cell)) keys.set(key, hex::name_of(cell));
  }
  keys.set("stroke", kStrokeNames[static_cast<int>(combat.stroke)]);
  keys.set_unless("flags", combat.flags);
  keys.set_unless("hexes", combat.hexes);
  if (state.step == Step::reaction_roll) {
    keys.set("facing", kHexsideLetters[index_of(combat.facing)])
        .set("formation", name_of(combat.formation));
  }
  keys.set_unless("second", combat.second);
  return keys.spread();
}

void read_stage(const Stage& stage, const Field& field, State& state) {
  if (const Entry* points = stage.own.find("points")) {
    if (state.step != Step::orders) {
      points->fail(R"("points" belongs to the orders phase; a side's saved ones are "counters")");
    }
    state.counters[state.side] = points->integer(0, field.most_counters(state.side));
  } else if (state.step == Step::orders) {
    state.step = Step::activation;
  }
  if (in_combat(state.step) || stage.own.find("combat"))
    state.combat = read_combat(stage.own.at("combat"), field.scenario);
}

void read_unit(const Board& board, UnitId id) {
  const Regiment& regiment = board.field.regiment(id);
  board.state[id] = dialect().read_unit(board.view(), id);
  if (board.view().is_lost(id) && !regiment.expendable) ++board.state.lost[board.field.owner(id)];
  if (regiment.gone) return;
  if (regiment.hits == board.field.troops(id).bases)
    regiment.source.fail("with so many hits it would have no base left");
  if (const Fault fault = unit_fault(board.view(), id)) regiment.source.fail(*fault);
}

void read_general(const Board& board, PieceId id) {
  const Piece& piece = board.field.piece(id);
  const Side side = board.field.owner(id);
  const General general = dialect().read_general(board.view(), id);
  const Cell at = general.at;
  if (at == kNowhere) ++board.state.lost[side];
  if (on_map(at) && !board.view().has_room(id, at)) {
    const bool enemy = board.view().unit_on(at, enemy_of(side)).has_value();
    piece.source.fail(enemy ? "an enemy unit holds " + hex::name_of(at)
                            : "two generals are on " + hex::name_of(at) + " (E19)");
  }
  general_in(board.state, id) = general;
}

}  // namespace

State read_position(const Rules& rules, std::vector<Remark>& /*remarks*/) {
  const Field& field = rules.first_field();
  const Scenario& scenario = field.scenario;
  State state;
  const Board board(field, state, nullptr);
  state.side = *scenario.first;
  dialect().read_clock(scenario, state);
  mission::open_ledger(board);
  for (const Side side : kSides) {
    state.counters[side] = scenario.armies[side].own.integer("counters", 0, kMostSavedCounters, 0);
    state.lost[side] = scenario.armies[side].lost;
  }
  if (scenario.position) read_stage(*scenario.position, field, state);
  for (const PieceId id : field.pieces())
    is_general(id) ? read_general(board, id) : read_unit(board, id);
  mission::set_out(board);
  if (!is_interlude(state.step) && mission::Interludes(board).ends_battle())
    Rules::go_on(board, mission::Next::end_battle);
  kit::refuse_for(first_fault(board.view()), scenario);
  if (!scenario.position && state.step != Step::over) {
    Rules::go_on(board, mission::Interludes(board).open());
  } else if (state.step == Step::activation) {
    begin_turn(board);
  }
  if (state.step == Step::attacks) begin_attacks(board);
  return state;
}

void record_position(View view, Scenario& snapshot) {
  const State& state = view.state;
  dialect().record(view, snapshot);
  for (const Side side : kSides) {
    const bool in_hand = state.step == Step::orders && side == state.side;
    snapshot.armies[side].own.erase("counters");
    if (!in_hand) snapshot.armies[side].own.set_unless("counters", state.counters[side]);
  }
  if (state.step == Step::orders) snapshot.position->own.set("points", state.counters[state.side]);
  if (in_combat(state.step)) snapshot.position->own.set("combat", combat_for(state));
}

}  // namespace vedette::ecw

#include "gamestate/book/file/position.h"

#include "gamestate/book/file/vocabulary.h"
#include "gamestate/book/rules/invariants.h"
#include "gamestate/book/rules/sequence.h"
#include "gamestate/scenario/values.h"

namespace vedette::book {
namespace {

Party read_party(const Entry& table, const Scenario& scenario) {
  table.allow({"at", "losses", "recoil", "risks_general"});
  return Party{Grid::cell(read_stand(table.at("at"), scenario)),
               static_cast<std::uint8_t>(table.integer("losses", 0, kMostStrength, 0)),
               table.choice("recoil", kRecoilNames, Recoil::none), table.flag("risks_general")};
}

Entry keys_of(const Party& party) {
  Entry keys;
  keys.set("at", name_of(Grid::square(party.at))).set_unless("losses", party.losses);
  keys.set_unless("recoil", kRecoilNames[static_cast<int>(party.recoil)], kRecoilNames[0]);
  keys.set_unless("risks_general", party.risks_general);
  return keys;
}

Combat read_combat(const Entry& table, const Scenario& scenario) {
  table.allow({"attacker", "defender", "hits", "close", "striking_back"});
  return Combat{
      read_party(table.at("attacker"), scenario), read_party(table.at("defender"), scenario),
      static_cast<std::uint8_t>(table.integer("hits", 0, kMostDice, 0)),
      table.flag("close") ? Manner::close_combat : Manner::shooting, table.flag("striking_back")};
}

Entry keys_of(const Combat& combat) {
  Entry keys;
  keys.set("attacker", keys_of(combat.attacker)).set("defender", keys_of(combat.defender));
  keys.set_unless("hits", combat.hits);
  keys.set_unless("close", combat.manner == Manner::close_combat);
  keys.set_unless("striking_back", combat.is_reply);
  return keys.spread();
}

/// Where no die says which side goes first, it needs no key.
bool is_second_unless_said(View view) {
  const State& state = view.state;
  return state.step > Step::initiative && !view.is_over() && state.side != view.field.opener() &&
         (state.bombarding || !view.book().dices_for_initiative);
}

void read_stage(const Stage& stage, const Board& board) {
  State& state = board.state;
  const bool has_dice = board.field.book.orders.has_value();
  if (const Entry* points = stage.own.find("points")) {
    if (!has_dice) points->fail(R"(every unit acts under these rules, so there are no "points")");
    if (state.step != Step::orders) points->fail(R"("points" belongs to the orders phase)");
    state.orders = points->integer(0, kMostOrders);
  } else if (state.step == Step::orders && has_dice) {
    state.step = Step::activation;
  }
  state.is_second = stage.own.flag("second", is_second_unless_said(board.view()));
  if (in_combat(state.step) || stage.own.find("combat") != nullptr)
    state.combat = read_combat(stage.own.at("combat"), board.field.scenario);
}

void read_unit(const Board& board, UnitId id) {
  const Regiment& regiment = board.field.regiment(id);
  board.state[id] = dialect().read_unit(board.view(), id);
  if (board.view().is_lost(id) && !regiment.expendable) ++board.state.lost[board.field.owner(id)];
  if (const Fault fault = unit_fault(board.view(), id)) regiment.source.fail(*fault);
}

void read_general(const Board& board, PieceId id) {
  const General general = dialect().read_general(board.view(), id);
  if (on_map(general.at) && !board.view().has_room(id, general.at))
    board.field.piece(id).source.fail("the enemy holds " + name_of(Grid::square(general.at)));
  general_in(board.state, id) = general;
}

}  // namespace

State read_position(const Rules& rules, std::vector<Remark>& /*remarks*/) {
  const Field& field = rules.first_field();
  const Scenario& scenario = field.scenario;
  State state;
  const Board board(field, state, nullptr);
  state.side = field.opener();
  if (!field.book.dices_for_initiative) state.step = Step::orders;
  dialect().read_clock(scenario, state);
  mission::open_ledger(board);
  for (const Side side : kSides) state.lost[side] = scenario.armies[side].lost;
  if (scenario.position) read_stage(*scenario.position, board);
  for (const PieceId id : field.pieces())
    is_general(id) ? read_general(board, id) : read_unit(board, id);
  mission::set_out(board);
  kit::refuse_for(first_fault(board.view()), scenario);
  if (!is_interlude(state.step) && !in_combat(state.step) &&
      mission::Interludes(board).ends_battle()) {
    Rules::go_on(board, mission::Next::end_battle);
  } else if (!scenario.position) {
    Rules::go_on(board, mission::Interludes(board).open());
  } else if (state.step == Step::attacks) {
    begin_attacks(board);
  }
  return state;
}

void record_position(View view, Scenario& snapshot) {
  const State& state = view.state;
  dialect_of(view.book()).record(view, snapshot);
  Entry& keys = snapshot.position->own;
  if (state.step == Step::orders && view.book().orders) keys.set("points", state.orders);
  keys.set_unless("second", state.is_second, is_second_unless_said(view));
  if (in_combat(state.step)) keys.set("combat", keys_of(state.combat));
}

}  // namespace vedette::book

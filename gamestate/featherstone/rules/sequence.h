// A side's turn under Featherstone's rules, and what each decision and roll does in it.
#pragma once

#include "gamestate/featherstone/rules/game.h"

namespace vedette::featherstone {

class Sequence : private View {
 public:
  Sequence(const Game& game, const Board& board)
      : View(game.view(board.state)),
        state_(board.state),
        clock_(board.state.clock),
        board_(board) {}

  void go_on(mission::Next next);
  void resume();
  void skip_to_orders(Side side);
  void play(Order order);

 private:
  // Each `next_` finds the next thing of its kind to wait for, or else goes on to the next kind.
  void begin_turn();
  void refresh(UnitId id, bool in_melee);
  void next_recovery();
  void recover(bool passed);

  void obey(Order order);
  void attack(UnitId id, UnitId target);
  void declare_charge(UnitId id, UnitId target);

  void begin_fire();
  void next_firer();
  void take_aim();
  void suffer_fire(Reaction reaction);
  void react(UnitId id, UnitId to, Reaction reaction);
  bool fall_back(UnitId id, Hexside way, int inches, Hexside facing);
  void follow(UnitId id, UnitId target, Hexside way);
  /// Fire that is not a side's own, but meets a charge.
  bool is_defensive() const { return field.owner(clock_.unit) != clock_.side; }

  void next_melee();
  bool close_in(UnitId id);
  void settle_charge(ChargeResult result);
  void give_way(UnitId id, UnitId target, bool takes_ground);
  void pass_through(UnitId id, UnitId target);
  bool receive(UnitId charger, UnitId target);
  void overrun(UnitId id, UnitId target);
  void settle_melee(MeleeResult result);
  void end_turn();

  bool is_still_pending() const;

  State& state_;
  Clock& clock_;
  Board board_;
};

}  // namespace vedette::featherstone

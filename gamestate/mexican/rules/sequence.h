// The turn of the 1846 rules, and what each decision and roll does in it.
#pragma once

#include "gamestate/mexican/rules/game.h"

namespace vedette::mexican {

class Sequence : private View {
 public:
  Sequence(const Game& game, const Board& board)
      : View(game.view(board.state)),
        game_(game),
        state_(board.state),
        clock_(board.state.clock),
        board_(board) {}

  void go_on(mission::Next next);
  void resume();
  void play(Order order);

 private:
  // Each `next_` finds the next thing of its kind to wait for, or else goes on to the next kind.
  void begin_battle();
  void begin_turn();
  void refresh(UnitId id, bool in_melee);
  void withdraw(UnitId id);
  void retreat(UnitId id, Hexside way);
  void next_victor();
  void take_option(Order order);

  void begin_move(int move);
  void obey(Order order);
  void move(Order order);

  void begin_fire(bool small_arms);
  void next_firer();
  void suffer_fire(Effect effect);
  void wound(UnitId id, UnitId by, int casualties, int guns);
  void take_stock();
  void take_off(UnitId id);

  void next_melee();
  void prepare_melee(StepId from);
  /// The unit for which there is something to decide at that step of the melee, or `none`.
  UnitId decider_at(StepId step) const;
  void decide_in_melee(Order order);
  void decide_melee(Decision decision);
  void lose_general(UnitSet units);
  void finish_melee(int difference);
  void suffer_defeat(UnitId id, UnitId by, const Loss& loss);

  const Game& game_;
  State& state_;
  Clock& clock_;
  Board board_;
};

}  // namespace vedette::mexican

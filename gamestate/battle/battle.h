// A game in progress under any rule set. Everything outside a search works through this.
#pragma once

#include <absl/status/statusor.h>

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "gamestate/battle/happening.h"
#include "gamestate/battle/primer.h"
#include "gamestate/battle/scene.h"
#include "gamestate/battle/tracks.h"
#include "gamestate/core/dice.h"
#include "gamestate/core/game.h"
#include "gamestate/core/odds.h"
#include "gamestate/mission/event.h"
#include "gamestate/mission/victory.h"

namespace vedette {

inline constexpr std::string_view kBestReaction = "best";

/// What a scenario says of itself.
struct Briefing {
  Briefing(const mission::Forces& forces, std::vector<Remark> doubts);

  std::string name;
  std::string description;
  std::string rules;
  BySide<std::string> armies;
  /// The designer's words to each side, if any, and then how it wins.
  BySide<std::string> orders;
  BySide<std::vector<std::string>> aims;
  /// What is doubtful in it, and the same with the file and line in front.
  std::vector<Remark> remarks;
  std::vector<std::string> warnings;
};

/// A position and its rules, with all that people need in order to play it. A clone shares the
/// rules and the map, and has a position of its own.
class Battle {
 public:
  Battle() = default;
  Battle(const Battle&) = default;
  Battle& operator=(const Battle&) = delete;
  virtual ~Battle() = default;

  virtual std::unique_ptr<Battle> clone() const = 0;

  // As in the Game concept.
  virtual Actor actor() const = 0;
  virtual ActionList actions() const = 0;
  virtual OutcomeList outcomes() const = 0;
  virtual void apply(Action action) = 0;
  virtual double score() const = 0;
  virtual std::uint64_t hash() const = 0;
  virtual Moment moment() const = 0;

  // Each of these requires an action that is open now.
  /// The notation: "c2-c3/N".
  virtual std::string text(Action action) const = 0;
  /// "49th Foot: advance to c3, face north".
  virtual std::string sentence(Action action) const = 0;
  /// What would follow from it...
  virtual std::vector<Happening> aftermath(Action action) const = 0;
  /// ...and the same in sentences.
  std::vector<std::string> consequences(Action action) const;
  /// In the points or counters that orders are paid with. Any other decision is free.
  virtual int cost(Action action) const = 0;
  /// For each of a turn's orders, or for one other decision, what it achieves in the fighting. That
  /// of a mere march is empty: `explain` has the words for those.
  virtual std::vector<std::string> reasons(const std::vector<Action>& plan) const = 0;
  /// How it is pointed out on the board. Requires a decision.
  virtual Gesture gesture(Action action) const = 0;
  /// The odds of the fighting that a decision commits to, if it commits to any. They suppose the
  /// defender's best reaction.
  virtual std::optional<Odds> forecast(Action action) const = 0;
  /// The enemy that a move ends by attacking, or ready to attack.
  virtual std::optional<Square> quarry(Action action) const = 0;
  /// Who hits whom. Requires a roll.
  virtual std::vector<Blow> blows(Action outcome) const = 0;

  /// What the choices that are open now commit a player to. Requires a decision.
  virtual std::string stakes() const = 0;
  /// The odds of the attack that the unit on that place makes with no further order, if any.
  virtual std::optional<Odds> standing_attack(Square from) const = 0;

  /// Requires a roll. `thrown` answers each call that this has made for it so far.
  virtual DiceReading read_dice(absl::Span<const int> thrown) const = 0;
  /// Which rule forbids a decision that is not open, if the text is clear enough to tell.
  virtual std::optional<std::string> objection(std::string_view text) const = 0;

  /// As it was when the battle was set up...
  virtual const Scenario& scenario() const = 0;
  /// ...and one that sets up this very state.
  virtual Scenario snapshot() const = 0;
  virtual const Briefing& briefing() const = 0;
  /// How near a side is to each of its aims in that.
  virtual std::vector<std::string> progress(Side side) const = 0;
  virtual Primer primer() const = 0;
  /// With the ground as it now is.
  virtual const Chart& chart() const = 0;
  virtual Scene scene() const = 0;
  /// Whose move it is and for what, or how the battle ended.
  virtual std::string headline() const = 0;
  /// The board and its key, for a terminal.
  virtual std::string diagram() const = 0;
  /// The snapshot's file.
  std::string write() const;
  /// Whether a side has lost so much that it quits the field.
  virtual bool is_broken(Side side) const = 0;
  /// Who has won and why. Requires that the battle is over.
  virtual mission::Result result() const = 0;
  /// The first invariant that the state breaks. A sound state has none.
  virtual std::optional<std::string> fault() const = 0;

  /// Jumps to the giving of orders. Without a side, it is the active one.
  virtual absl::Status begin_orders(std::optional<Side> side, int points) = 0;
  // For the position as it stands, whatever the phase. The words are those of `vedette odds`,
  // and a reaction may be `kBestReaction`.
  virtual absl::StatusOr<Odds> shot_odds(std::string_view shot) const = 0;
  virtual absl::StatusOr<Odds> melee_odds(std::string_view defender,
                                          std::string_view reaction) const = 0;
};

/// The decisions that are open now, or the outcomes of the roll. None once the battle is over.
ActionList open_actions(const Battle& battle);

/// Finds the open decision or roll with this notation, in any letter case and spacing. A move with
/// no facing keeps the one that the unit has, or else takes the only one that is legal.
absl::StatusOr<Action> parse_action(const Battle& battle, std::string_view text);

/// The half of a `Battle` that any Game can supply. A search reaches the bare game through it.
template <Game G>
class BattleOf : public Battle {
 public:
  using GameType = G;
  using State = typename G::State;

  BattleOf(std::shared_ptr<const G> game, const State& state)
      : game_(std::move(game)), state_(state) {}

  const G& game() const { return *game_; }
  const State& state() const { return state_; }
  const Tracks& tracks() const { return tracks_; }

  Actor actor() const final { return game_->actor(state_); }
  ActionList actions() const final {
    ActionList list;
    game_->actions(state_, list);
    return list;
  }
  OutcomeList outcomes() const final {
    OutcomeList list;
    game_->outcomes(state_, list);
    return list;
  }
  void apply(Action action) final {
    if (const Moment now = moment(); now.ordering && !now.deploying)
      tracks_.note(side_of(actor()), now.turn, gesture(action));
    game_->apply(state_, action);
  }
  double score() const final { return game_->score(state_); }
  std::uint64_t hash() const final { return game_->hash(state_); }
  Moment moment() const final { return moment_of(*game_, state_); }

 protected:
  void set_state(const State& state) { state_ = state; }
  auto view() const { return game_->view(state_); }
  EventLog events(Action action) const {
    State after = state_;
    EventLog log;
    game_->apply(after, action, &log);
    return log;
  }

 private:
  std::shared_ptr<const G> game_;
  State state_;
  Tracks tracks_;
};

}  // namespace vedette

#pragma once

#include <memory>

#include "libai/limits.h"
#include "libai/players/player.h"

namespace vedette {

/// Shares a turn's budget out among a player's decisions, of which nobody knows the number.
class Commander {
 public:
  /// What the budget has to last for.
  enum class Scope : std::uint8_t {
    /// Every decision of a side in a turn, its shots and reactions included.
    whole_turn,
    /// Only the orders that are to be given now, or the one decision in hand.
    one_question,
  };

  Commander(std::unique_ptr<Player> player, Limits limits, Scope scope)
      : player_(std::move(player)), limits_(std::move(limits)), scope_(scope) {}

  /// Requires a decision.
  Verdict decide(const Battle& battle, const Inquiry* inquiry = nullptr);
  /// The orders that are left, or else the one decision in hand. The verdict is that on the first,
  /// with the nodes and the depth of them all.
  std::pair<std::vector<Action>, Verdict> decide_turn(const Battle& battle,
                                                      const Inquiry* inquiry = nullptr);

  /// For a game that is taken up in the middle of a turn: counts one of the side's earlier
  /// decisions in it as having spent the whole of its share.
  void recall(const Battle& battle);

  /// Takes time that went on something else off a budget in time.
  void deduct(Clock::duration lost);

 private:
  void keep_calendar(const Moment& moment);
  bool is_foregone(const Battle& battle) const;
  double share_for(const Moment& moment) const;

  std::unique_ptr<Player> player_;
  Limits limits_;
  Scope scope_;
  int turn_ = -1;
  bool has_ordered_ = false;
  std::optional<int> recalled_orders_;
  std::int64_t nodes_spent_ = 0;
  Clock::duration time_spent_{};
};

}  // namespace vedette

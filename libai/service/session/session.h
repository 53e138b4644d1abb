// A game that people take part in, under any rules. The terminal and the page both play through it.
#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "gamestate/battle/battle.h"
#include "libai/best_orders.h"
#include "libai/learning/tuner.h"

namespace vedette::session {

inline constexpr std::string_view kHuman = "human";
inline constexpr std::array<std::string_view, 4> kLevels{"recruit", "regular", "veteran",
                                                         "marshal"};

/// How a game is played.
struct Arrangements {
  /// `kHuman`, or a player as on the command line. Without a budget, that has a second a turn.
  BySide<std::string> players;
  /// Real dice are thrown, and a person says what they show.
  bool manual_dice = false;
  std::uint64_t seed = 0;
};

/// A seed that nobody can foresee.
std::uint64_t fresh_seed();

/// What a person who asks is advised.
absl::StatusOr<Advice> hint_in(const Position& position, const SharedWeights& weights = nullptr);

/// Dice that have been thrown, and what for.
struct Throw {
  std::string prompt;
  std::vector<std::string> faces;
};

/// One thing that happened.
struct Step {
  enum class Kind : std::uint8_t { decision, roll, correction };

  Kind kind{};
  /// A person did it, or threw all of its dice.
  bool by_hand = false;
  /// The notation, or the correction.
  std::string text;
  /// Why the AI decided so, or what the correction did.
  std::string note;
  /// Of a roll, as `Battle::read_dice` takes them.
  std::vector<int> faces;
  /// A correction has none.
  Action action{};
  std::shared_ptr<const Battle> before;
  std::shared_ptr<const Battle> after;

  std::string sentence() const;
  std::vector<Happening> aftermath() const;
  std::vector<Throw> throws() const;
  /// An order of the AI's that leads to no fighting, and leaves nothing to be done at a table.
  bool is_idle() const;
};

/// What a game needs in order to go on.
enum class Wait : std::uint8_t { decision, real_dice, ai, own_dice, nothing };

/// Copies are independent, so one may think while another is looked at. An error changes nothing.
class Session {
 public:
  static absl::StatusOr<Session> begin(std::shared_ptr<const Battle> start,
                                       const Arrangements& arrangements);

  /// A game that that player had against itself. Its rolls have no dice, so it cannot be saved.
  static Session retold(std::shared_ptr<const Battle> start, const std::string& player,
                        const std::vector<Action>& actions);

  const Battle& start() const { return *start_; }
  const Battle& battle() const { return *now(); }
  Position position() const { return Position(now()); }
  const std::vector<Step>& steps() const { return steps_; }
  const Arrangements& arrangements() const { return arrangements_; }
  absl::Status set_arrangements(const Arrangements& arrangements);
  bool is_human(Side side) const { return arrangements_.players[side] == kHuman; }
  Wait wait() const;

  /// What its AI would study, given the time: `veteran` and `marshal` do unless they have `tune=0`,
  /// and any other that has `tune=N`.
  std::optional<Tuning> homework() const;
  /// What came of that so far, or null. Those players, hints and the review use it. No save has it.
  const SharedWeights& weights() const { return weights_; }
  void set_weights(SharedWeights weights) { weights_ = std::move(weights); }

  /// A person's decision, by its notation.
  absl::Status decide(std::string_view text);
  /// The AI gives all of its orders, or makes its one decision; or the program rolls, even if real
  /// dice were called for. `stop` makes the AI answer at once, and `in_haste` gives it only a
  /// moment.
  absl::Status advance(const std::stop_token& stop = {}, bool in_haste = false);

  /// The dice to throw next. Requires `Wait::real_dice`.
  DiceCall call() const;
  /// Those that a person has thrown so far, for a roll that needs more.
  const std::vector<int>& thrown() const { return thrown_; }
  /// Answers the call with what real dice show, such as "3 5".
  absl::Status enter_dice(std::string_view shown);

  /// See correction.h.
  absl::Status correct(std::string_view correction);
  /// Drops the AI's decisions after so many steps, which a person has yet to carry out at the
  /// table.
  absl::Status withdraw_orders(std::size_t steps);
  /// Whether any has been given so far, of the orders that are being given now.
  bool has_given_orders() const;

  /// Takes back the last thing that a person did, and what the AI has decided since. It never goes
  /// back past the program's dice, so no roll can be had twice or used with foresight.
  absl::Status undo();
  bool can_undo() const { return !thrown_.empty() || undo_point().ok(); }

  absl::StatusOr<Advice> hint() const;

  /// For reading a save: does a step again, from its kind, text, note, faces and `by_hand`.
  absl::Status repeat(const Step& step);
  /// For reading a save: throws these again.
  absl::Status repeat_thrown(const std::vector<int>& faces);

 private:
  explicit Session(std::shared_ptr<const Battle> start) : start_(std::move(start)) {}

  const std::shared_ptr<const Battle>& now() const {
    return steps_.empty() ? start_ : steps_.back().after;
  }
  void take(Action action, Step step);
  void add_faces(const std::vector<int>& faces, bool by_hand);
  absl::Status apply_correction(std::string_view correction);
  std::int64_t games_to_study(Side side) const;
  void roll();
  void command(const std::stop_token& stop, bool in_haste);
  absl::StatusOr<std::size_t> undo_point() const;
  absl::Status not_now(std::string_view what) const;

  std::shared_ptr<const Battle> start_;
  Arrangements arrangements_;
  BySide<PlayerSpec> ai_;
  SharedWeights weights_;
  std::vector<Step> steps_;
  std::vector<int> thrown_;
};

}  // namespace vedette::session

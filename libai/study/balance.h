// The study of one scenario: is it fair, is it a good game, and what breaks it?
#pragma once

#include "libai/study/preparation.h"
#include "libai/study/story.h"

namespace vedette {

struct StudiedGame {
  /// From 0.
  std::int64_t number = 0;
  Trial trial;
  /// Blue's score with the luck subtracted.
  double adjusted = 0.5;
  Story story;
};

/// The sum of the stories of many games. It does not grow with their number.
struct Census {
  struct Unit {
    std::int64_t survived = 0;
    std::int64_t hits_given = 0;
    std::int64_t hits_taken = 0;
    std::int64_t orders = 0;
    /// The games in which it gave or took a hit, or scored.
    std::int64_t mattered = 0;
  };
  /// Blue's scores as they fell, in the games in which it came and in the rest.
  struct Event {
    Sample with;
    Sample without;
  };
  using Counts = std::vector<std::int64_t>;

  explicit Census(const Battle& start);
  void add(const Chart& chart, const Story& story);
  double per_game(std::int64_t count) const {
    return static_cast<double>(count) / static_cast<double>(games);
  }

  std::int64_t games = 0;
  BySide<std::int64_t> wins;
  std::int64_t draws = 0;
  std::array<std::int64_t, kEndingNames.size()> endings{};
  /// By the winner, if there was one, and how.
  std::map<std::pair<std::optional<Side>, std::string>, std::int64_t> decided;
  /// By the last turn, from 1: blue's wins, the draws, and red's wins.
  std::vector<std::array<std::int64_t, 3>> ends;
  /// By the turn, from 1, after which the result was in no doubt.
  Counts settled;
  Sample turns;
  Sample lead_changes;
  std::int64_t comebacks = 0;
  std::int64_t no_contact = 0;
  /// Those of them in which nobody was so much as hit.
  std::int64_t bloodless = 0;
  std::vector<Unit> units;
  /// As in the scenario.
  std::vector<Event> events;
  /// By place, as in `Chart::ground`.
  BySide<Counts> moves;
  BySide<Counts> falls;
  /// By objective, and then by turn played: the games in which each side held it at the end.
  std::vector<std::vector<BySide<std::int64_t>>> held;
  /// By turn played: the games that had it.
  Counts lasted;
};

/// The battle, played in some other way.
struct Probe {
  /// The second player has both sides, or one; or a side follows a stratagem.
  enum class Kind : std::uint8_t { both_second, one_second, sit_still, rush };

  Kind kind{};
  /// The one that plays differently; blue if both do.
  Side side = Side::blue;
  /// That side's, with the luck subtracted.
  Sample scores;
  /// From its score in the main games.
  Estimate change;
};

struct NotableGame {
  /// "A typical game".
  std::string title;
  StudiedGame game;
};

/// What came of a study's checks. A quick study skips them.
enum class Checking : std::uint8_t { unavailable, skipped, unfinished, passed, refuted };
inline constexpr std::array<std::string_view, 5> kCheckingNames{"unavailable", "skipped",
                                                                "unfinished", "passed", "refuted"};

struct Balance {
  explicit Balance(const Battle& start) : census(start) {}

  /// Blue's, with the luck subtracted and without.
  Sample adjusted;
  Sample raw;
  /// Blue's, by the side that gave the first orders, less the luck that came after those.
  BySide<Sample> by_first;
  Census census;
  std::vector<NotableGame> notable;
  /// The name of the second player, if there are probes.
  std::string second;
  std::vector<Probe> probes;
  /// Those of the last attack are among them.
  std::vector<Check> checks;
  std::optional<Attack> attack;
  /// With the player that the games had, once it was tuned and had been attacked.
  Setting setting;
  Checking checking = Checking::skipped;

  bool is_trusted() const { return checking == Checking::passed; }
  /// The largest misplay that the checks by more thought, or by other plans, leave open; if there
  /// are any.
  std::optional<double> could_miss(bool by_more_thought = false) const;
  /// Where blue's score lies, once any such side is played as well as its checks played it.
  std::pair<double, double> corrected_range() const;

  /// What a side's score gains if it gives the first orders, and not the enemy; if that varies.
  std::optional<Estimate> worth_of_going_first() const;
  /// How many games as they fell it would take to match one with the luck subtracted.
  double luck_saving() const;
};

/// The attack, probes and checks are played only if there is a `second` player. `on_game` sees each
/// of the main games.
absl::StatusOr<Balance> study_balance(GameSource& source, const Setting& setting,
                                      const std::optional<PlayerSpec>& second,
                                      const std::function<void(const StudiedGame&)>& on_game = {});

/// One of those main games, given the study's own `setting`.
Trial main_game(const Setting& setting, std::int64_t number);

/// A player well apart in strength from this one: weaker, unless this one is weak.
std::string_view second_player_for(const PlayerSpec& player);

}  // namespace vedette

// What an opening leads to, turn by turn, and how that sets it apart from the others.
#pragma once

#include "gamestate/battle/battle.h"
#include "libai/study/estimate.h"

namespace vedette {

/// The sum of some games, for one side: the units lost, destroyed and got away, and each
/// objective's holder, at the end of every turn.
class Fortunes {
 public:
  /// The games are followed up to the `last_turn`.
  Fortunes(const Battle& position, Side side, int last_turn);

  void add(const Battle& start, const std::vector<Action>& actions);

  /// A sentence on how these differ most clearly from the `others`, for better and for worse. It
  /// leads with what agrees with their scoring better, or not.
  std::string why(const Fortunes& others, bool scores_better) const;

 private:
  enum class Matter : std::uint8_t { lost, destroyed, got_away, holds, enemy_holds };
  struct Topic {
    Matter matter;
    std::size_t objective = 0;
  };
  /// A turn, counted from the first, and a topic.
  struct Point {
    std::size_t turn;
    std::size_t topic;
  };

  double reading(const Scene& scene, Topic topic) const;
  const Sample& at(Point point) const { return readings_[point.turn][point.topic]; }
  std::optional<Point> clearest(const Fortunes& others, bool for_the_better) const;
  std::string words_for(Point point, const Fortunes& others) const;

  const Battle* position_;
  Side side_;
  int first_turn_;
  std::vector<Topic> topics_;
  std::vector<std::vector<Sample>> readings_;
};

}  // namespace vedette

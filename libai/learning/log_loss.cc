#include "libai/learning/log_loss.h"

#include "gamestate/core/portable_math.h"

namespace vedette {

void LogLoss::add(const Battle& start, const std::vector<Action>& actions, double score,
                  Judge& judge) {
  constexpr float kSurest = 0.001F;
  const std::unique_ptr<Battle> battle = start.clone();
  int turn = -1;
  for (const Action action : actions) {
    if (const int now = battle->moment().turn; std::exchange(turn, now) != now) {
      const float chance =
          std::clamp(static_cast<float>(judge.value(*battle)), kSurest, 1 - kSurest);
      sum_ -= score * portable_log(chance) + (1 - score) * portable_log(1 - chance);
      ++turns_;
    }
    battle->apply(action);
  }
}

}  // namespace vedette

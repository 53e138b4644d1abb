#include "libai/learning/training_loop.h"

#include "gamestate/core/status.h"
#include "libai/core/in_order.h"

namespace vedette {
namespace {

/// The network that plays is refreshed after this many games.
constexpr std::int64_t kGamesAStint = 32;
/// Making a battle up takes a good part of the time of playing it.
constexpr std::int64_t kGamesABattle = 2;
constexpr std::size_t kBatch = 1024;
/// Until then a plan may do well only because the network has yet to learn the battle.
constexpr std::int64_t kGamesToSettleIn = 2000;

enum class Draw : std::uint8_t { battle = 1, game, batch, opponent };

std::uint64_t seed_in(const LoopOptions& options, Draw draw, std::int64_t game) {
  return substream(substream(options.seed, static_cast<std::uint64_t>(draw)), game);
}

}  // namespace

network::Lesson TrainingLoop::play_game(const Battle& start, std::int64_t game,
                                        const SharedWeights& weights) const {
  const auto play = [&](const network::Rival* rival) {
    return rule_set_of(start).size_class_of(start).self_play(
        start, weights, options_.sampling, rival, seed_in(options_, Draw::game, game));
  };
  const auto& opponents = options_.opponents;
  if (opponents.empty() || !opponents[game % opponents.size()]) return play(nullptr);
  auto [side, player] = *opponents[game % opponents.size()];
  player.limits.seed = seed_in(options_, Draw::opponent, game);
  const std::unique_ptr<Battle> battle = start.clone();
  Commander commander = commander_for(*battle, player, side, Commander::Scope::whole_turn);
  const network::Rival rival{side, [&] { return commander.decide(*battle).action; },
                             [&](Action action) { battle->apply(action); }};
  return play(&rival);
}

TrainingLoop::Lessons TrainingLoop::play_battle(std::int64_t first, std::int64_t last,
                                                const SharedWeights& weights) const {
  const std::shared_ptr<const Battle> battle =
      options_.battle_for(seed_in(options_, Draw::battle, first), weights);
  Lessons all;
  for (std::int64_t game = first; game < last; ++game)
    all.push_back(play_game(*battle, game, weights));
  return all;
}

void TrainingLoop::remember(network::Lesson& lesson) {
  if (lesson.trial && options_.sampling.is_of_one_battle && games_ >= kGamesToSettleIn)
    plans_.add(*lesson.trial);
  owed_ += options_.draws_a_sample * lesson.samples.size();
  std::ranges::move(lesson.samples, std::back_inserter(replay_buffer_));
  while (replay_buffer_.size() > options_.most_samples) replay_buffer_.pop_front();
}

void TrainingLoop::catch_up() {
  Random random(seed_in(options_, Draw::batch, games_));
  const std::size_t batches =
      std::max((owed_ + kBatch - 1) / kBatch, std::min(owed_, options_.fewest_batches));
  for (std::size_t done = 0; done < batches; ++done) {
    std::vector<const network::Sample*> batch(owed_ / batches);
    for (const network::Sample*& sample : batch) sample = &random.pick(replay_buffer_);
    learner_.learn(batch, options_.pace_after(games_), losses_);
  }
  owed_ = 0;
}

absl::Status TrainingLoop::advance(std::int64_t last, int threads) {
  const auto weights = std::make_shared<network::Weights>(learner_.weights());
  weights->intents = intents();
  const std::int64_t until = std::min(last, games_ + kGamesAStint);
  const auto task = [&](std::int64_t index) {
    const std::int64_t game = games_ + (index - 1) * kGamesABattle;
    if (index > 0) return play_battle(game, std::min(until, game + kGamesABattle), weights);
    catch_up();
    return Lessons();
  };
  const std::int64_t battles = (until - games_ + kGamesABattle - 1) / kGamesABattle;
  // Results come in order, so none is remembered until the learning is over.
  VEDETTE_TRY(map_in_order(1 + battles, threads, task, [&](Lessons lessons) {
    for (network::Lesson& lesson : lessons) remember(lesson);
    return true;
  }));
  games_ = until;
  plans_.choose();
  return absl::OkStatus();
}

}  // namespace vedette

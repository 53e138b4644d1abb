#include "tools/train/trainer.h"

#include <cmath>

#include "evaluators/network/sealed.h"
#include "gamestate/core/status.h"
#include "libai/battles/generator.h"
#include "libai/match/harness.h"
#include "libai/match/in_order.h"
#include "libai/match/tally.h"
#include "tools/train/checkpoint.h"

namespace vedette {
namespace {

using network::Learner;
using network::Lesson;
using network::Weights;
using Lessons = std::vector<Lesson>;

/// The network that plays is refreshed after this many games.
constexpr std::int64_t kGamesABatch = 64;
constexpr double kGamesToWarmUp = 1024;
/// Making a battle up takes a good part of the time of playing it.
constexpr std::int64_t kGamesAScenario = 2;
/// The other made-up battles are even meetings.
constexpr double kMissionShare = 0.8;
constexpr std::int64_t kGateNodes = 400;

enum class Stream : std::uint8_t { model, scenario, game, shuffle, gate };

class Trainer {
 public:
  Trainer(const TrainingPlan& plan, const TrainingNews& news)
      : plan_(plan), news_(news), layout_(plan.rules->layout), now_(first_checkpoint()) {}

  absl::Status run() {
    VEDETTE_TRY(resume(now_, layout_, plan_.folder));
    if (now_.games > 0) news_.resumed(now_.games);
    if (plan_.keeps_last) now_.champion = now_.learner.weights();
    // A folder that cannot be written should be found out now, not after the first round.
    VEDETTE_TRY(save(now_, layout_, plan_.folder));
    for (bool wanted = true; wanted && now_.games < plan_.games;) {
      Learner::Losses losses;
      VEDETTE_TRY(play_and_learn(std::min(plan_.games, now_.games + plan_.games_a_round), losses));
      const absl::StatusOr<Round> round = gate(losses);
      VEDETTE_TRY(round.status());
      VEDETTE_TRY(save(now_, layout_, plan_.folder));
      wanted = news_.finished_round(*round);
    }
    return absl::OkStatus();
  }

 private:
  std::uint64_t seed_of(Stream stream, std::int64_t index) const {
    return substream(substream(plan_.seed, static_cast<std::uint64_t>(stream)), index);
  }

  std::string digest(int version) const {
    std::string settings =
        absl::StrFormat("%s %d %d %d", layout_.rules, version, plan_.seed, plan_.generated);
    for (const auto& scenario : plan_.scenarios) settings += scenario->write();
    if (plan_.missions) settings += "missions";
    // The shipped weights go by name, so that a run can go on after a release that has new ones.
    // A new rule set has none yet.
    if (plan_.start && plan_.start == weights_for(*plan_.rules, "").value_or(nullptr)) {
      settings += "shipped";
    } else if (plan_.start && version == 1) {
      settings += plan_.start->old_bytes;
    } else if (plan_.start) {
      plan_.start->append_to(settings);
    }
    return network::checksum(settings);
  }

  Checkpoint first_checkpoint() const {
    Learner learner = plan_.start ? Learner(layout_, *plan_.start)
                                  : Learner(layout_, Random(seed_of(Stream::model, 0)));

    Weights champion = learner.weights();
    return {digest(layout_.version),
            digest(1),
            0,
            std::move(learner),
            std::move(champion),
            "games,value_error,prior_loss,against_champion,against_greedy,promoted\n"};
  }

  /// There is least to learn from a made-up battle that is a foregone conclusion, but the network
  /// may be wrong about that.
  std::shared_ptr<const Battle> battle_for(std::uint64_t seed, const SharedWeights& weights) const {
    constexpr double kForegoneShare = 0.15;
    Random random(seed);
    if (!plan_.scenarios.empty() && random.below(100) >= plan_.generated)
      return random.pick(plan_.scenarios);
    const auto generate =
        plan_.missions || random.chance(kMissionShare) ? generate_mission : generate_battle;
    while (true) {
      // With its top bit set, a seed is none of those that make the tests' battles.
      std::shared_ptr<const Battle> battle =
          set_up(generate(plan_.rules->recipe, random.bits() | std::uint64_t{1} << 63));
      const double chance = judge_for(*battle, weights)->value(*battle);
      if (random.chance(kForegoneShare + 4 * chance * (1 - chance))) return battle;
    }
  }

  /// It warms up, and then falls in a straight line. Tuning is gentler than a start from nothing.
  float rate() const {
    const double peak = plan_.start ? 3e-4 : 1.6e-3;
    const auto done = static_cast<double>(now_.games);
    const double warmth = std::min(1.0, (done + 1) / kGamesToWarmUp);
    return static_cast<float>(peak * warmth * (1.02 - done / static_cast<double>(plan_.games)));
  }

  void learn(const std::vector<Lessons>& batch, Learner::Losses& losses) {
    std::vector<const Lesson*> shuffled;
    Random random(seed_of(Stream::shuffle, now_.games));
    for (const Lessons& lessons : batch) {
      for (const Lesson& lesson : lessons) {
        shuffled.push_back(&lesson);
        std::swap(shuffled.back(), shuffled[random.below(shuffled.size())]);
      }
    }
    now_.learner.learn(shuffled, rate(), losses);
  }

  Lessons play(std::int64_t first, std::int64_t last,
               const std::shared_ptr<const Weights>& weights) const {
    const std::shared_ptr<const Battle> battle =
        battle_for(seed_of(Stream::scenario, first), weights);
    Lessons all;
    for (std::int64_t game = first; game < last; ++game) {
      Lessons lessons = plan_.rules->size_class_of(*battle).self_play(*battle, weights,
                                                                      seed_of(Stream::game, game));
      std::move(lessons.begin(), lessons.end(), std::back_inserter(all));
    }
    return all;
  }

  /// While one batch is played, the one before is learnt: that is task 0.
  absl::Status play_and_learn(std::int64_t until, Learner::Losses& losses) {
    std::vector<Lessons> previous;
    while (now_.games < until) {
      const auto weights = std::make_shared<const Weights>(now_.learner.weights());
      const std::int64_t last = std::min(until, now_.games + kGamesABatch);
      const std::int64_t groups = (last - now_.games + kGamesAScenario - 1) / kGamesAScenario;
      std::vector<Lessons> batch;
      const auto task = [&](std::int64_t index) {
        if (index == 0) {
          learn(std::exchange(previous, {}), losses);
          return Lessons();
        }
        const std::int64_t first = now_.games + (index - 1) * kGamesAScenario;
        return play(first, std::min(last, first + kGamesAScenario), weights);
      };
      VEDETTE_TRY(map_in_order(1 + groups, plan_.threads, task, [&](Lessons& lessons) {
        batch.push_back(std::move(lessons));
        return true;
      }));
      previous = std::move(batch);
      now_.games = last;
      news_.played(last);
    }
    learn(previous, losses);
    return absl::OkStatus();
  }

  static PlayerSpec player_with(const Weights& weights) {
    return {.limits = {.nodes = kGateNodes}, .weights = std::make_shared<const Weights>(weights)};
  }

  absl::StatusOr<double> score_against(const PlayerSpec& opponent, std::int64_t games) const {
    MatchPlan match{.a = player_with(now_.learner.weights()),
                    .b = opponent,
                    .games = games,
                    .seed = seed_of(Stream::gate, now_.games),
                    .threads = plan_.threads};
    for (std::int64_t pair = 0; 2 * pair < games; ++pair)
      match.scenarios.push_back(battle_for(substream(~match.seed, pair), match.a.weights));
    Tally tally;
    VEDETTE_TRY(play_match(match, [&](const GameResult& game) {
      tally.add(match.group_of(game.index), game.score_of_a());
      return true;
    }));
    return tally.score();
  }

  absl::StatusOr<Round> gate(const Learner::Losses& losses) {
    const absl::StatusOr<double> champion =
        score_against(player_with(now_.champion), plan_.gate_games);
    VEDETTE_TRY(champion.status());
    const absl::StatusOr<double> greedy =
        score_against(*parse_player("greedy"), plan_.gate_games / 2);
    VEDETTE_TRY(greedy.status());
    const auto mean = [](double sum, std::int64_t count) {
      return sum / static_cast<double>(std::max<std::int64_t>(count, 1));
    };
    const Round round{now_.games,
                      std::sqrt(mean(losses.value, losses.lessons)),
                      mean(losses.prior, losses.decisions),
                      *champion,
                      *greedy,
                      plan_.keeps_last || *champion > 0.5};
    if (round.promoted) now_.champion = now_.learner.weights();
    absl::StrAppendFormat(&now_.curve, "%d,%.5f,%.4f,%.4f,%.4f,%d\n", round.games,
                          round.value_error, round.prior_loss, round.against_champion,
                          round.against_greedy, round.promoted);
    return round;
  }

  const TrainingPlan& plan_;
  const TrainingNews& news_;
  network::Layout layout_;
  Checkpoint now_;
};

}  // namespace

absl::Status train(const TrainingPlan& plan, const TrainingNews& news) {
  for (const auto& scenario : plan.scenarios) {
    if (&rule_set_of(*scenario) != plan.rules)
      return bad_input("the scenarios must all have the same rules");
  }
  return Trainer(plan, news).run();
}

}  // namespace vedette

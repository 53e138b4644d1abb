#include "tools/train/trainer.h"

#include <cmath>

#include "evaluators/network/sealed.h"
#include "gamestate/core/status.h"
#include "gamestate/scenario/identity.h"
#include "libai/battles/generator.h"
#include "libai/learning/log_loss.h"
#include "libai/learning/training_loop.h"
#include "libai/match/harness.h"
#include "libai/match/tally.h"
#include "tools/train/checkpoint.h"

namespace vedette {
namespace {

using network::Learner;
using network::Weights;

constexpr int kWidthFromScratch = 64;
/// Of the made-up battles. The rest are even meetings.
constexpr double kMissionShare = 0.75;
constexpr double kPitchedShare = 0.2;
constexpr std::int64_t kGateNodes = 400;

enum class Stream : std::uint8_t { model, loop, gate };

class Trainer {
 public:
  Trainer(const TrainingPlan& plan, const TrainingNews& news)
      : plan_(plan), news_(news), layout_(plan.rules->layout), now_(first_checkpoint()) {}

  absl::Status run() {
    VEDETTE_TRY(resume(now_,
                       {*plan_.rules, plan_.seed, plan_.generated, plan_.missions, plan_.scenarios,
                        plan_.start, plan_.start_file},
                       plan_.folder));
    if (now_.games > 0) news_.resumed(now_.games);
    if (plan_.keeps_last) now_.champion = now_.learner.weights();
    // A folder that cannot be written should be found out now, not after the first round.
    VEDETTE_TRY(save(now_, layout_, plan_.folder));
    for (bool wanted = true; wanted && now_.games < plan_.games;) {
      const absl::StatusOr<Learner::Losses> losses = learn_a_round();
      VEDETTE_TRY(losses.status());
      const absl::StatusOr<Round> round = gate(*losses);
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

  std::string digest() const {
    std::string settings = absl::StrFormat("%s %d %d %d", layout_.rules, network::kFeaturesVersion,
                                           plan_.seed, plan_.generated);
    for (const auto& scenario : plan_.scenarios)
      absl::StrAppend(&settings, " ", identity_of(scenario->snapshot()));
    if (plan_.missions) settings += "missions";
    // The shipped weights go by name, so that a run can go on after a release that has new ones.
    // A new rule set has none yet.
    if (plan_.start && plan_.start == weights_for(*plan_.rules, "").value_or(nullptr)) {
      settings += "shipped";
    } else if (plan_.start) {
      plan_.start->append_to(settings);
    }
    if (plan_.width) absl::StrAppend(&settings, "width ", *plan_.width);
    return network::checksum(settings);
  }

  Checkpoint first_checkpoint() const {
    const network::Tables<float> start = plan_.start ? Learner::in_floats(*plan_.start)
                                                     : network::Tables<float>(layout_.shape(0, 0));
    const int width =
        std::max(start.shape.width, plan_.width.value_or(plan_.start ? 0 : kWidthFromScratch));
    const int hidden = std::max(start.shape.hidden, width / 2);
    Learner learner(layout_, Learner::grown(start, width, hidden, seed_of(Stream::model, 0)));
    Weights champion = learner.weights();
    return {digest(), 0, std::move(learner), std::move(champion)};
  }

  /// There is least to learn from a made-up battle that is a foregone conclusion, but the network
  /// may be wrong about that.
  std::shared_ptr<const Battle> battle_for(std::uint64_t seed, const SharedWeights& weights) const {
    constexpr double kForegoneShare = 0.15;
    Random random(seed);
    if (!plan_.scenarios.empty() && random.below(100) >= plan_.generated)
      return random.pick(plan_.scenarios);
    const double lot = plan_.missions ? 0 : random.fraction();
    auto generate = lot < kMissionShare ? generate_mission : generate_battle;
    if (lot > 1 - kPitchedShare) generate = generate_pitched_battle;
    while (true) {
      // With its top bit set, a seed is none of those that make the tests' battles.
      std::shared_ptr<const Battle> battle =
          set_up(generate(plan_.rules->recipe, random.bits() | std::uint64_t{1} << 63));
      const double chance = judge_for(*battle, weights)->value(*battle);
      if (random.chance(kForegoneShare + 4 * chance * (1 - chance))) return battle;
    }
  }

  /// It falls to nearly nothing by the last game. Going on from some weights is gentler than a
  /// start from nothing, and the more so on made-up battles, of which they know most already.
  network::Pace pace_after(std::int64_t games) const {
    const float peak =
        plan_.start ? std::lerp(5e-4F, 2e-4F, static_cast<float>(plan_.generated) / 100) : 1.6e-3F;
    const double done = static_cast<double>(games) / static_cast<double>(plan_.games);
    return {peak * static_cast<float>(1.02 - done)};
  }

  absl::StatusOr<Learner::Losses> learn_a_round() {
    TrainingLoop loop({.battle_for = std::bind_front(&Trainer::battle_for, this),
                       .pace_after = std::bind_front(&Trainer::pace_after, this),
                       .seed = seed_of(Stream::loop, 0)},
                      now_.learner, now_.games);
    now_.games = std::min(plan_.games, now_.games + plan_.games_a_round);
    while (loop.games() < now_.games) {
      VEDETTE_TRY(loop.advance(now_.games, plan_.threads));
      news_.played(loop.games());
    }
    loop.catch_up();
    return loop.losses();
  }

  static PlayerSpec player_with(const Weights& weights) {
    return {.limits = {.nodes = kGateNodes}, .weights = std::make_shared<const Weights>(weights)};
  }

  absl::StatusOr<double> score_against(const PlayerSpec& opponent, std::int64_t games,
                                       LogLoss* log_loss = nullptr) const {
    MatchPlan match{.a = player_with(now_.learner.weights()),
                    .b = opponent,
                    .games = games,
                    .seed = seed_of(Stream::gate, now_.games),
                    .threads = plan_.threads};
    for (std::int64_t pair = 0; 2 * pair < games; ++pair)
      match.scenarios.push_back(
          battle_for(substream(~seed_of(Stream::gate, 0), pair), match.a.weights));
    Tally tally;
    VEDETTE_TRY(play_match(match, [&](const GameResult& game) {
      tally.add(match.group_of(game.index), game.score_of_a());
      const Battle& start = *match.scenarios[game.scenario];
      if (log_loss != nullptr)
        log_loss->add(start, game.actions, game.blue_score, *judge_for(start, match.a.weights));
      return true;
    }));
    return tally.score();
  }

  absl::StatusOr<Round> gate(const Learner::Losses& losses) {
    LogLoss log_loss;
    const absl::StatusOr<double> champion =
        score_against(player_with(now_.champion), plan_.gate_games, &log_loss);
    VEDETTE_TRY(champion.status());
    const absl::StatusOr<double> greedy =
        score_against(*parse_player("greedy"), plan_.gate_games / 2);
    VEDETTE_TRY(greedy.status());
    const auto mean = [](double sum, std::int64_t count) {
      return sum / static_cast<double>(std::max<std::int64_t>(count, 1));
    };
    const Round round{now_.games,
                      std::sqrt(mean(losses.value, losses.samples)),
                      mean(losses.prior, losses.decisions),
                      *champion,
                      *greedy,
                      plan_.keeps_last || *champion > 0.5,
                      log_loss.mean()};
    if (round.promoted) now_.champion = now_.learner.weights();
    absl::StrAppendFormat(&now_.curve, "%d,%.5f,%.4f,%.4f,%.4f,%d,%.4f\n", round.games,
                          round.value_error, round.prior_loss, round.against_champion,
                          round.against_greedy, round.promoted, round.log_loss);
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

#include "libai/study/preparation.h"

#include <cmath>

#include "gamestate/core/status.h"

namespace vedette {
namespace {

constexpr int kMostRounds = 3;
/// Any player that has had a finite training can be beaten a little by one that has had more.
constexpr double kHarmlessGain = 0.05;

/// It has the same judgement, and is quick enough to train against.
Opponent sparring_as(Side side, PlayerSpec player) {
  constexpr std::int64_t kMostNodes = 100;
  player.limits = {.nodes = std::min(kMostNodes, player.limits.nodes.value_or(kMostNodes))};
  return {side, std::move(player)};
}

/// As many as give about twice the main games' margin.
std::int64_t games_to_measure(const Extent& extent) {
  const std::int64_t quarter = std::clamp<std::int64_t>(extent.games / 4, 16, 2000);
  if (extent.precision == 0) return quarter;
  const double games = 0.064 / (extent.precision * extent.precision);
  return std::min<std::int64_t>(quarter, std::llround(std::clamp(games, 32.0, 2000.0)));
}

class Siege {
 public:
  Siege(GameSource& source, Setting& setting)
      : source_(source),
        setting_(setting),
        games_(std::max(setting.player.tune.value_or(0),
                        games_to_tune(*setting.battle, setting.player)) /
               4) {}

  absl::StatusOr<Attack> run() {
    while (true) {
      const absl::StatusOr<std::vector<Check>> plans = play_checks(source_, setting_, Ways::plans);
      VEDETTE_TRY(plans.status());
      // A plan that the user named is what the study is of.
      if (std::ranges::any_of(*plans, &Check::refutes) && may_learn() && !setting_.player.intent) {
        VEDETTE_TRY(take_up_better(*plans));
        continue;
      }
      VEDETTE_TRY(train_attackers());
      const absl::StatusOr<BySide<Check>> checks = measure();
      VEDETTE_TRY(checks.status());
      if (std::ranges::none_of(checks->values, &Check::refutes) || !may_learn())
        return Attack{games_, *checks, *plans};
      VEDETTE_TRY(learn_from_attackers(*checks));
    }
  }

 private:
  bool may_learn() const { return setting_.round < kMostRounds && setting_.player.tune > 0; }

  absl::Status learn(const std::string& name, std::int64_t games,
                     std::vector<std::optional<Opponent>> opponents, PlayerSpec& learner) {
    const std::string whole = setting_.named(name);
    const absl::StatusOr<SharedWeights> weights = source_.learn(whole, {{setting_.battle},
                                                                        learner.weights,
                                                                        games,
                                                                        seed_of_game(1, whole, 0),
                                                                        std::move(opponents)});
    if (weights.ok()) learner.weights = *weights;
    return weights.status();
  }

  absl::Status train_attackers() {
    for (const Side side : kSides) {
      VEDETTE_TRY(learn(absl::StrFormat("%s's attacker", name_of(side)), games_,
                        {sparring_as(enemy_of(side), setting_.player)},
                        attackers_[side] = setting_.player));
    }
    return absl::OkStatus();
  }

  /// Half of its games are against itself, so that it does not unlearn the rest.
  absl::Status learn_from_attackers(const BySide<Check>& checks) {
    std::vector<std::optional<Opponent>> opponents;
    for (const Side side : kSides) {
      if (checks[side].refutes())
        opponents.insert(opponents.end(), {sparring_as(side, attackers_[side]), std::nullopt});
    }
    return begin_round(std::move(opponents));
  }

  /// Tuning compares the plans only in hasty games, and so can miss what tells at the full budget.
  absl::Status take_up_better(const std::vector<Check>& plans) {
    network::Weights weights =
        *Tuning{{setting_.battle}, setting_.player.weights}.starting_weights();
    for (const Side side : kSides) {
      if (const Check* const better = refutation_for(plans, side))
        weights.intents[side] = better->plan().value_or(weights.intents[side]);
    }
    setting_.player.weights = std::make_shared<const network::Weights>(std::move(weights));
    return begin_round({});
  }

  absl::Status begin_round(std::vector<std::optional<Opponent>> opponents) {
    ++setting_.round;
    return learn("tuned", 2 * games_, std::move(opponents), setting_.player);
  }

  Series series_with(std::optional<Side> attacker) const {
    TrialPlan plan{.players = {{&setting_.player, &setting_.player}}};
    if (attacker) plan.players[*attacker] = &attackers_[*attacker];
    return {
        setting_.named(absl::StrFormat("attack by %s", attacker ? name_of(*attacker) : "nobody")),
        [this, plan](std::int64_t game) {
          return play_trial(*setting_.battle, plan,
                            seed_of_game(setting_.seed, setting_.named("attack"), game));
        }};
  }

  /// The number of games is set beforehand, so that the intervals mean what they say.
  absl::StatusOr<BySide<Check>> measure() {
    const Batch batch{"games against trained attackers",
                      {series_with(Side::blue), series_with(Side::red), series_with({})},
                      0,
                      games_to_measure(setting_.extent)};
    BySide<Check> checks{{Check{std::string(Check::kTraining), Side::blue},
                          Check{std::string(Check::kTraining), Side::red}}};
    BySide<Sample> gains;
    std::array<LuckFilter, 3> filters;
    VEDETTE_TRY(source_.run(batch, [&](std::int64_t /*game*/, absl::Span<const Trial> row) {
      const double usual = filters.back().adjust(row.back().score, row.back().luck);
      for (const Side side : kSides) {
        const auto i = static_cast<std::size_t>(side);
        const double score = score_for(side, filters[i].adjust(row[i].score, row[i].luck));
        checks[side].scores.add(score);
        gains[side].add(score - score_for(side, usual));
      }
      return GameSource::kAll;
    }));
    for (Check& check : checks.values) {
      if (check.scores.count() < batch.end) continue;
      check.gain = gains[check.side].change();
      check.could_miss = std::max(0.0, check.gain.high);
      check.finding = check.gain.low > kHarmlessGain ? GainTest::Finding::misplay
                                                     : GainTest::Finding::no_misplay;
    }
    return checks;
  }

  GameSource& source_;
  Setting& setting_;
  std::int64_t games_;
  BySide<PlayerSpec> attackers_;
};

}  // namespace

std::int64_t games_to_tune(const Battle& battle, const PlayerSpec& player,
                           std::int64_t usual_nodes) {
  constexpr std::int64_t kMostTimes = 4;
  if (is_baseline(player.kind)) return 0;
  std::int64_t nodes =
      std::min(kMostTimes * usual_nodes, player.limits.nodes.value_or(kUnlimitedNodes));
  if (player.limits.time)
    nodes = std::min<std::int64_t>(nodes, *player.limits.time / kTimeForANode);
  return usual_games_to_tune(battle) * nodes / usual_nodes;
}

absl::StatusOr<Setting> tuned_to(GameSource& source, Setting setting,
                                 std::vector<std::shared_ptr<const Battle>> battles,
                                 const std::string& name) {
  PlayerSpec& player = setting.player;
  if (player.tune.value_or(0) == 0) return setting;
  const absl::StatusOr<SharedWeights> weights =
      source.learn(name, {std::move(battles), player.weights, *player.tune});
  VEDETTE_TRY(weights.status());
  player.weights = *weights;
  return setting;
}

absl::StatusOr<Attack> withstand_attacks(GameSource& source, Setting& setting) {
  // Every shard plays all of it, so that they agree on the player.
  const Shard shard = source.shard();
  source.set_shard({});
  absl::StatusOr<Attack> attack = Siege(source, setting).run();
  source.set_shard(shard);
  return attack;
}

}  // namespace vedette

#include "libai/study/balance.h"

#include <cmath>

#include "gamestate/battle/places.h"
#include "gamestate/core/status.h"
#include "libai/study/method.h"
#include "libai/study/stratagems.h"

namespace vedette {
namespace {

constexpr std::string_view kMainDice = "main";

/// Keeps the games that a designer should look at.
class Gallery {
 public:
  void offer(const StudiedGame& game) {
    const Story& story = game.story;
    if (early_.size() < kEarlyGames) early_.push_back(game);
    if (story.score == 0.5) return;
    const Side winner = story.score > 0.5 ? Side::blue : Side::red;
    const int margin = story.points[winner] - story.points[enemy_of(winner)];
    compete(greatest_win_[winner], margin - story.turns / 1000.0, game);
    compete(quickest_, -story.turns, game);
    if (story.comeback > 0) compete(comeback_, story.comeback, game);
  }

  std::vector<NotableGame> picks(const Census& census, const Briefing& briefing) const {
    std::vector<NotableGame> picks;
    if (!early_.empty()) picks.push_back({"A typical game", typical(census)});
    const auto add = [&](const std::string& title, const Champion& champion) {
      if (champion.game) picks.push_back({title, *champion.game});
    };
    for (const Side side : kSides) {
      add("The greatest win for " + briefing.armies[side], greatest_win_[side]);
    }
    add("The quickest win", quickest_);
    add("The greatest comeback", comeback_);
    return picks;
  }

 private:
  /// The typical game is one of these.
  static constexpr std::size_t kEarlyGames = 200;

  struct Champion {
    double merit = 0;
    std::optional<StudiedGame> game;
  };

  static void compete(Champion& champion, double merit, const StudiedGame& game) {
    if (!champion.game || merit > champion.merit) champion = {merit, game};
  }

  /// With a common result and ending, and near the mean in length and in each side's losses.
  const StudiedGame& typical(const Census& census) const {
    BySide<double> losses;
    for (const Side side : kSides) {
      for (const std::int64_t falls : census.falls[side]) losses[side] += census.per_game(falls);
    }
    const auto oddity = [&](const Story& story) {
      const std::int64_t alike = story.score == 0.5
                                     ? census.draws
                                     : census.wins[story.score > 0.5 ? Side::blue : Side::red];
      return std::abs(story.turns - census.turns.mean()) +
             std::abs(story.losses[Side::blue] - losses[Side::blue]) +
             std::abs(story.losses[Side::red] - losses[Side::red]) -
             10 * census.per_game(alike + census.endings[static_cast<int>(story.ending)]);
    };
    return *std::min_element(early_.begin(), early_.end(), [&](const auto& a, const auto& b) {
      return oddity(a.story) < oddity(b.story);
    });
  }

  std::vector<StudiedGame> early_;
  BySide<Champion> greatest_win_;
  Champion quickest_;
  Champion comeback_;
};

Series series_of(const Setting& setting, const std::string& name, const TrialPlan& plan) {
  return {setting.named(name), [&setting, plan](std::int64_t game) {
            return play_trial(*setting.battle, plan, seed_of_game(setting.seed, kMainDice, game));
          }};
}

Series series_of(const Setting& setting, const PlayerSpec& second, const Probe& probe) {
  TrialPlan plan{.players = {{&setting.player, &setting.player}}};
  const std::string side(name_of(probe.side));
  switch (probe.kind) {
    case Probe::Kind::both_second:
      plan.players = {{&second, &second}};
      return series_of(setting, "both played by " + second.text, plan);
    case Probe::Kind::one_second:
      plan.players[probe.side] = &second;
      return series_of(setting, side + " played by " + second.text, plan);
    case Probe::Kind::sit_still:
      plan.steering[probe.side] = sit_still;
      return series_of(setting, side + " sits still", plan);
    case Probe::Kind::rush: break;
  }
  plan.steering[probe.side] = rush;
  return series_of(setting, side + " rushes", plan);
}

/// A quarter of the main games, or as many as give about four times their margin. It must not
/// depend on their results, which no shard knows.
std::int64_t games_a_probe(const Extent& extent, double effort) {
  constexpr std::int64_t kMost = 400;
  const std::int64_t quarter = std::min(kMost, (extent.games + 3) / 4);
  if (extent.precision == 0) return quarter;
  const double games = effort / (extent.precision * extent.precision);
  return std::min<std::int64_t>(quarter, std::llround(std::clamp<double>(games, 25, kMost)));
}

absl::Status play_probes(GameSource& source, const Setting& setting, const PlayerSpec& second,
                         Balance& balance) {
  using Kind = Probe::Kind;
  std::vector<Probe>& probes = balance.probes = {{Kind::both_second}};
  for (const Kind kind : {Kind::one_second, Kind::sit_still, Kind::rush}) {
    for (const Side side : kSides) probes.push_back({kind, side});
  }
  Batch batch{.title = "games played in other ways",
              .end = games_a_probe(setting.extent, source.method().probe_effort)};
  for (const Probe& probe : probes) batch.series.push_back(series_of(setting, second, probe));
  std::vector<LuckFilter> filters(probes.size());
  std::vector<Sample> blue(probes.size());
  VEDETTE_TRY(source.run(batch, [&](std::int64_t /*game*/, absl::Span<const Trial> row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const double adjusted = filters[i].adjust(row[i].score, row[i].luck);
      blue[i].add(adjusted);
      probes[i].scores.add(score_for(probes[i].side, adjusted));
    }
    return GameSource::kAll;
  }));
  if (blue.front().count() == 0) probes.clear();
  for (std::size_t i = 0; i < probes.size(); ++i) {
    const Estimate change = difference(blue[i], balance.adjusted);
    probes[i].change = probes[i].side == Side::blue ? change : change.negated();
  }
  balance.second = second.text;
  return absl::OkStatus();
}

/// A baseline has no network to train.
absl::Status prepare_player(GameSource& source, const Setting& setting, bool is_checked,
                            Balance& balance) {
  absl::StatusOr<Setting> tuned = tuned_to(source, setting, {setting.battle});
  VEDETTE_TRY(tuned.status());
  balance.setting = *std::move(tuned);
  if (!is_checked || is_baseline(setting.player.kind) || !source.method().attacks)
    return absl::OkStatus();
  const absl::StatusOr<Attack> attack = withstand_attacks(source, balance.setting);
  if (attack.ok()) balance.attack = *attack;
  return attack.status();
}

absl::Status play_main_games(GameSource& source, Balance& balance,
                             const std::function<void(const StudiedGame&)>& on_game) {
  const Setting& setting = balance.setting;
  const Battle& start = *setting.battle;
  Gallery gallery;
  LuckFilter filter;
  const std::unique_ptr<Judge> judge = judge_for(start, setting.player.weights);
  const Batch batch{"games",
                    {{setting.named("main"), std::bind_front(main_game, std::cref(setting))}},
                    0,
                    setting.extent.games};
  VEDETTE_TRY(source.run(batch, [&](std::int64_t number, absl::Span<const Trial> row) {
    const Trial& trial = row.front();
    const double early_luck = filter.weight() * trial.early_luck;
    const StudiedGame game{number, trial, filter.adjust(trial.score, trial.luck),
                           story_of(start, trial.actions, judge.get())};
    balance.adjusted.add(game.adjusted);
    balance.raw.add(trial.score);
    if (game.story.first) balance.by_first[*game.story.first].add(game.adjusted + early_luck);
    balance.census.add(start.chart(), game.story);
    gallery.offer(game);
    if (on_game) on_game(game);
    return setting.extent.games_to_go(balance.adjusted, source.shard().count);
  }));
  if (balance.census.games == 0) return no_games();
  balance.notable = gallery.picks(balance.census, start.briefing());
  return absl::OkStatus();
}

Checking outcome_of(const std::vector<Check>& checks) {
  if (std::ranges::any_of(checks, &Check::refutes)) return Checking::refuted;
  const bool is_open = std::ranges::count(checks, GainTest::Finding::open, &Check::finding) > 0;
  return checks.empty() || is_open ? Checking::unfinished : Checking::passed;
}

}  // namespace

Census::Census(const Battle& start)
    : ends(start.chart().turns),
      settled(start.chart().turns),
      units(start.chart().units.size()),
      events(start.scenario().events.size()),
      held(start.chart().objectives.size()) {
  for (const Side side : kSides) moves[side] = falls[side] = Counts(start.chart().ground.size());
}

void Census::add(const Chart& chart, const Story& story) {
  ++games;
  ++(story.score == 0.5 ? draws : wins[story.score > 0.5 ? Side::blue : Side::red]);
  ++endings[static_cast<int>(story.ending)];
  ++decided[{
      story.score == 0.5 ? std::nullopt : std::optional(story.score > 0.5 ? Side::blue : Side::red),
      story.decided}];
  ++ends[std::clamp(story.turns, 1, chart.turns) - 1]
        [story.score == 0.5 ? 1 : (story.score > 0.5 ? 0 : 2)];
  for (std::size_t i = 0; i < events.size(); ++i)
    ((story.happened >> i & 1) != 0 ? events[i].with : events[i].without).add(story.score);
  ++settled[std::clamp(story.settled, 1, chart.turns) - 1];
  turns.add(story.turns);
  lead_changes.add(story.lead_changes);
  comebacks += story.comeback > 0 ? 1 : 0;
  no_contact += story.contact ? 0 : 1;
  const auto is_hurt = [](const Story::Unit& unit) { return unit.lost || unit.hits_taken > 0; };
  bloodless += story.contact || std::ranges::any_of(story.units, is_hurt) ? 0 : 1;
  for (std::size_t i = 0; i < units.size(); ++i) {
    const Story::Unit& unit = story.units[i];
    units[i].survived += unit.lost ? 0 : 1;
    units[i].hits_given += unit.hits_given;
    units[i].hits_taken += unit.hits_taken;
    units[i].orders += unit.orders;
    units[i].mattered += unit.scored || unit.lost || unit.hits_given + unit.hits_taken > 0 ? 1 : 0;
  }
  for (const Story::Spot& spot : story.moves) ++moves[spot.side][number_of(chart, spot.at)];
  for (const Story::Spot& spot : story.falls) ++falls[spot.side][number_of(chart, spot.at)];
  lasted.resize(std::max(lasted.size(), story.holders.size()));
  for (auto& by_turn : held) by_turn.resize(lasted.size());
  for (std::size_t turn = 0; turn < story.holders.size(); ++turn) {
    ++lasted[turn];
    for (std::size_t i = 0; i < held.size(); ++i) {
      if (const std::optional<Side> holder = story.holders[turn][i]) ++held[i][turn][*holder];
    }
  }
}

std::optional<Estimate> Balance::worth_of_going_first() const {
  constexpr int kFewest = 10;
  if (std::min(by_first[Side::blue].count(), by_first[Side::red].count()) < kFewest) return {};
  return difference(by_first[Side::blue], by_first[Side::red]);
}

std::pair<double, double> Balance::corrected_range() const {
  const Check* const blue = refutation_for(checks, Side::blue);
  const Check* const red = refutation_for(checks, Side::red);
  return {red != nullptr ? 1 - red->scores.score().high : adjusted.score().low,
          blue != nullptr ? blue->scores.score().high : adjusted.score().high};
}

std::optional<double> Balance::could_miss(bool by_more_thought) const {
  std::optional<double> most;
  for (const Check& check : checks) {
    if (check.way != Check::kTraining && check.is_more_thought() == by_more_thought)
      most = std::max(most.value_or(0), check.could_miss);
  }
  return most;
}

double Balance::luck_saving() const {
  const double ratio = raw.margin() / adjusted.margin();
  return ratio * ratio;
}

absl::StatusOr<Balance> study_balance(GameSource& source, const Setting& setting,
                                      const std::optional<PlayerSpec>& second,
                                      const std::function<void(const StudiedGame&)>& on_game) {
  Balance balance(*setting.battle);
  VEDETTE_TRY(prepare_player(source, setting, second.has_value(), balance));
  VEDETTE_TRY(play_main_games(source, balance, on_game));
  if (!second) return balance;
  balance.checking = Checking::unavailable;
  if (const auto play = source.method().check) {
    auto checks = play(source, balance.setting, balance.adjusted);
    VEDETTE_TRY(checks.status());
    balance.checks = *std::move(checks);
    if (balance.attack) {
      std::ranges::copy(balance.attack->plans, std::back_inserter(balance.checks));
      std::ranges::copy_if(balance.attack->checks.values, std::back_inserter(balance.checks),
                           [](const Check& check) { return check.scores.count() > 0; });
    }
    balance.checking = outcome_of(balance.checks);
  }
  Setting other = setting;
  other.player = *second;
  if (!is_baseline(second->kind) && !second->weights && !second->tune && setting.player.tune > 0)
    other.player.weights = balance.setting.player.weights;
  const absl::StatusOr<Setting> tuned = tuned_to(source, other, {setting.battle}, "second player");
  VEDETTE_TRY(tuned.status());
  VEDETTE_TRY(play_probes(source, balance.setting, tuned->player, balance));
  return balance;
}

Trial main_game(const Setting& setting, std::int64_t number) {
  const TrialPlan plan{.players = {{&setting.player, &setting.player}}, .keeps_actions = true};
  return play_trial(*setting.battle, plan, seed_of_game(setting.seed, kMainDice, number));
}

std::string_view second_player_for(const PlayerSpec& player) {
  switch (player.kind) {
    case PlayerKind::random: return "script";
    case PlayerKind::script:
    case PlayerKind::uct:
    case PlayerKind::greedy:
    case PlayerKind::recruit:
    case PlayerKind::regular: return "veteran";
    default: return "regular";
  }
}

}  // namespace vedette

#include "tools/cli/match_plan.h"

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "tools/cli/console.h"
#include "tools/engine/outside_player.h"

namespace vedette::cli {
namespace {

absl::StatusOr<Guest> entrant(std::string_view text) {
  if (is_outside_player(text)) return parse_outside_player(text);
  const absl::StatusOr<PlayerSpec> spec = parse_player(text);
  VEDETTE_TRY(spec.status());
  return Guest{*spec};
}

}  // namespace

void MatchOptions::declare_dice(Options options) {
  options.seed(seed);
  options.option("--record", record, "Write every game to this file, for replay").called("FILE");
  options.force(force);
}

void MatchOptions::declare_games(Options options) {
  options.number("--games", games, 1, 1'000'000'000, "How many games in all (default: 100)");
  options.threads(threads);
  declare_dice(options);
}

absl::StatusOr<MatchPlan> MatchOptions::plan() const {
  const absl::StatusOr<Guest> first = entrant(a);
  VEDETTE_TRY(first.status());
  const absl::StatusOr<Guest> second = entrant(b);
  VEDETTE_TRY(second.status());
  // Players that search on several threads must not have to share them with other games.
  const int threads_a_game = std::max(first->spec.limits.threads, second->spec.limits.threads);
  MatchPlan plan{.a = first->spec,
                 .b = second->spec,
                 .games = games.value_or(100),
                 .seed = seed.value_or(1),
                 .threads = std::max(1, thread_count(threads) / threads_a_game),
                 .guest_a = first->make,
                 .guest_b = second->make};
  for (const std::string& name : scenarios) {
    const absl::StatusOr<Position> position = open_scenario(name);
    VEDETTE_TRY(position.status());
    if (position->actor() == Actor::nobody)
      return bad_input("%s: the battle is already over", printable(name));
    for (PlayerSpec* player : {&plan.a, &plan.b}) VEDETTE_TRY(equip(*player, position->battle()));
    plan.scenarios.push_back(position->battle().clone());
  }
  const std::int64_t to_tune = std::max(plan.a.tune, plan.b.tune).value_or(0);
  Progress progress(to_tune, "games of tuning");
  VEDETTE_TRY(plan.tune_players({thread_count(threads), [&](std::int64_t done) {
                                   if (progress.is_due()) progress.show(done, "learning");
                                   return true;
                                 }}));
  progress.clear();
  return plan;
}

absl::StatusOr<std::optional<RecordWriter>> MatchOptions::open_record(const MatchPlan& plan) const {
  if (record.empty()) return std::optional<RecordWriter>();
  absl::StatusOr<RecordWriter> writer = RecordWriter::create(record, plan, force);
  VEDETTE_TRY(writer.status());
  return std::optional(*std::move(writer));
}

}  // namespace vedette::cli

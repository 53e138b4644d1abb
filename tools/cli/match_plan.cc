#include "tools/cli/match_plan.h"

#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "tools/cli/console.h"

namespace vedette::cli {

absl::StatusOr<MatchPlan> plan_match(const Arguments& arguments, std::string_view a,
                                     std::string_view b, const Limits& budget) {
  const absl::StatusOr<PlayerSpec> first = parse_player(a, budget);
  VEDETTE_TRY(first.status());
  const absl::StatusOr<PlayerSpec> second = parse_player(b, budget);
  VEDETTE_TRY(second.status());
  // Players that search on several threads must not have to share them with other games.
  const int threads_a_game = std::max(first->limits.threads, second->limits.threads);
  MatchPlan plan{.a = *first,
                 .b = *second,
                 .games = arguments.games.value_or(arguments.sprt ? 100'000 : 100),
                 .seed = arguments.seed.value_or(1),
                 .threads = std::max(1, thread_count(arguments.threads) / threads_a_game)};
  for (const std::string& name : arguments.scenarios) {
    const absl::StatusOr<Position> position = open_scenario(name);
    VEDETTE_TRY(position.status());
    if (position->actor() == Actor::nobody)
      return bad_input("%s: the battle is already over", printable(name));
    for (PlayerSpec* player : {&plan.a, &plan.b}) VEDETTE_TRY(equip(*player, position->battle()));
    plan.scenarios.push_back(position->battle().clone());
  }
  return plan;
}

absl::StatusOr<std::optional<RecordWriter>> open_record(const Arguments& arguments,
                                                        const MatchPlan& plan) {
  if (arguments.record.empty()) return std::optional<RecordWriter>();
  absl::StatusOr<RecordWriter> writer = RecordWriter::create(arguments.record, plan);
  VEDETTE_TRY(writer.status());
  return std::optional(*std::move(writer));
}

}  // namespace vedette::cli

#include "libai/openings/surveyor.h"

#include "gamestate/battle/look_ahead.h"
#include "gamestate/core/status.h"
#include "libai/openings/fire_plans.h"
#include "libai/openings/fortunes.h"

namespace vedette {
namespace {

/// Makes those of the decisions that are open, in one phase, and then passes.
Steering follow(const Battle& position, std::vector<Action> script) {
  return [phase = position.moment(), script = std::move(script)](
             const Battle& battle, Judge& /*judge*/) mutable -> std::optional<Action> {
    const Moment now = battle.moment();
    if (now.segment != phase.segment || now.ordering != phase.ordering) return std::nullopt;
    const ActionList open = battle.actions();
    const auto next =
        std::find_first_of(script.begin(), script.end(), open.begin() + 1, open.end());
    if (next == script.end()) return open.front();
    const Action action = *next;
    script.erase(next);
    return action;
  };
}

void add_tries(const std::vector<Candidate>& tries, std::vector<Candidate>& candidates) {
  for (const Candidate& tried : tries) {
    const auto same = std::find_if(candidates.begin(), candidates.end(),
                                   [&](const Candidate& other) { return other.key == tried.key; });
    (same == candidates.end() ? candidates.emplace_back() : *same) = tried;
  }
}

/// Namesakes each get an order that the earlier ones lack.
void tell_apart(std::vector<Ranked>& ranked) {
  std::map<std::string, std::vector<std::string>> orders_by_name;
  for (Ranked& entry : ranked) {
    Candidate& candidate = entry.candidate;
    std::vector<std::string>& earlier = orders_by_name[candidate.name];
    const auto novel = std::find_if(
        candidate.orders.begin(), candidate.orders.end(),
        [&](auto& order) { return std::count(earlier.begin(), earlier.end(), order) == 0; });
    if (!earlier.empty()) {
      candidate.name += " (" + (novel == candidate.orders.end() ? "a variation" : *novel) + ")";
    }
    earlier.insert(earlier.end(), candidate.orders.begin(), candidate.orders.end());
  }
}

std::shared_ptr<const Battle> start_of_games(const OpeningTable& table,
                                             const Candidate& candidate) {
  if (table.kind != OpeningTable::Kind::orders) return table.origin.position;
  return after(table.position(), candidate.actions);
}

}  // namespace

void Surveyor::list_candidates(OpeningTable& table) const {
  const auto count = static_cast<std::size_t>(question_.count);
  if (table.kind == OpeningTable::Kind::guns) {
    table.candidates = find_fire_plans(table.position(), count);
    for (Candidate& candidate : table.candidates) candidate.idea = candidate.name;
  } else {
    table.candidates = find_candidates(table.position(), 2 * count + 4, weights());
  }
  add_tries(table.tries, table.candidates);
}

Trial Surveyor::play(const OpeningTable& table, const Candidate& candidate,
                     const Battle* enemy_deploys, TrialPlan plan, std::int64_t game,
                     std::uint64_t seed) const {
  if (table.kind != OpeningTable::Kind::orders)
    plan.steering[analysis_.side] = follow(table.position(), candidate.actions);
  if (!table.spread.empty())
    plan.steering[enemy_of(analysis_.side)] =
        follow(*enemy_deploys, table.spread[game % table.spread.size()].actions);
  return play_trial(*start_of_games(table, candidate), plan, seed);
}

OpeningTable::Reply Surveyor::reply_to(const OpeningTable& table, const Candidate& opening) const {
  if (table.kind == OpeningTable::Kind::guns) return {};
  const Side enemy = enemy_of(side_of(table.position().actor()));
  Prelude prelude{.position = after(table.position(), opening.actions), .actions = opening.actions};
  prelude.play_until([&](const Battle& now) {
    if (table.kind == OpeningTable::Kind::deployments) return true;
    return now.moment().ordering && now.actor() == actor_for(enemy);
  });
  const Battle& position = *prelude.position;
  if (position.actor() != actor_for(enemy) || !position.moment().ordering)
    return {.line = prelude.actions};
  const std::vector<Action> orders = orders_from(
      position, adviser_for(position, enemy, kDefaultNodes, Style::balanced, weights()));
  prelude.actions.insert(prelude.actions.end(), orders.begin(), orders.end());
  return {prelude.steps, candidate_of(position, orders), prelude.actions};
}

/// From games of their own, since those that ranked them are too many to keep whole.
absl::Status Surveyor::account_for_ideas(OpeningTable& table, const Battle* enemy_deploys) const {
  constexpr std::int64_t kMostGames = 200;
  const Standings& standings = table.standings;
  const std::vector<Idea> ideas = standings.ideas();
  const auto best_of = [&](std::size_t idea) -> const Ranked& {
    return standings.ranked[ideas[idea].openings.front()];
  };
  TrialPlan plan = plan_from(table.position(), question_.turns);
  plan.keeps_actions = true;
  const std::string dice = table.title + ", why";
  Batch batch{"games (" + dice + ")", {}, 0, std::min(kMostGames, standings.games)};
  double mean = 0;
  for (std::size_t i = 0; i < ideas.size(); ++i) {
    mean += best_of(i).score.mean / static_cast<double>(ideas.size());
    batch.series.push_back({dice + ": " + best_of(i).candidate.text(), [&, i](std::int64_t game) {
                              return play(table, best_of(i).candidate, enemy_deploys, plan, game,
                                          seed_of_game(setting_.seed, dice, game));
                            }});
  }
  const Fortunes none(table.position(), analysis_.side,
                      std::min(plan.last_turn, table.position().chart().turns));
  std::vector<Fortunes> own(ideas.size(), none);
  std::vector<Fortunes> others = own;
  VEDETTE_TRY(source_.run(batch, [&](std::int64_t game, absl::Span<const Trial> row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::shared_ptr<const Battle> start = start_of_games(table, best_of(i).candidate);
      own[i].add(*start, row[i].actions);
      // Each idea is set beside all of the others in turn.
      if (row.size() > 1)
        others[(i + 1 + game % (row.size() - 1)) % row.size()].add(*start, row[i].actions);
    }
    return GameSource::kAll;
  }));
  table.accounts.clear();
  for (std::size_t i = 0; i < ideas.size(); ++i) {
    const bool guns = table.kind == OpeningTable::Kind::guns;
    table.accounts.push_back(
        {own[i].why(others[i], best_of(i).score.mean >= mean),
         main_line(table.position(), table.replies[ideas[i].openings.front()].line, weights(),
                   guns ? follow(table.position(), best_of(i).candidate.actions) : Steering())});
  }
  return absl::OkStatus();
}

absl::Status Surveyor::fill(OpeningTable& table) const {
  constexpr std::size_t kEnemySetUps = 6;
  source_.announce(table.title + ": looking for candidates");
  if (table.candidates.empty()) list_candidates(table);
  const Side enemy = enemy_of(analysis_.side);
  std::shared_ptr<const Battle> enemy_deploys;
  if (table.kind == OpeningTable::Kind::deployments) {
    enemy_deploys = until_deployment(table.origin, enemy).position;
    if (is_deploying(*enemy_deploys, enemy))
      table.spread = find_candidates(*enemy_deploys, kEnemySetUps, weights());
  }
  Tournament tournament = tournament_for(table.title, question_.turns);
  // The guns' table stands beside the one that was asked for, and should cost much less.
  if (table.kind == OpeningTable::Kind::guns) tournament.extent.precision *= 2;
  tournament.play = [&](const Candidate& candidate, std::int64_t game, std::uint64_t seed) {
    return play(table, candidate, enemy_deploys.get(), plan_from(table.position(), question_.turns),
                game, seed);
  };
  absl::StatusOr<Standings> standings = tournament.hold(source_, table.candidates);
  VEDETTE_TRY(standings.status());
  table.standings = *std::move(standings);
  tell_apart(table.standings.ranked);
  source_.announce(table.title + ": looking for replies");
  table.replies.clear();
  for (const Ranked& ranked : table.standings.ranked)
    table.replies.push_back(reply_to(table, ranked.candidate));
  return account_for_ideas(table, enemy_deploys.get());
}

absl::StatusOr<Estimate> Surveyor::whole_position() const {
  Tournament tournament = tournament_for("The whole position", 0);
  tournament.play = [&](const Candidate& /*none*/, std::int64_t /*game*/, std::uint64_t seed) {
    return play_trial(*analysis_.start, plan_from(*analysis_.start, 0), seed);
  };
  const absl::StatusOr<Standings> standings = tournament.hold(source_, {Candidate()});
  VEDETTE_TRY(standings.status());
  return standings->value;
}

Tournament Surveyor::tournament_for(const std::string& title, int turns) const {
  return {.title = title,
          .side = analysis_.side,
          .finalists = static_cast<std::size_t>(question_.count),
          .seed = setting_.seed,
          .extent = setting_.extent,
          .truncated = turns > 0};
}

TrialPlan Surveyor::plan_from(const Battle& position, int turns) const {
  TrialPlan plan{.players = {{&setting_.player, &setting_.player}}};
  if (turns > 0) plan.last_turn = position.moment().turn + turns - 1;
  return plan;
}

}  // namespace vedette

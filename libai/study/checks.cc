#include "libai/study/checks.h"

#include "gamestate/core/status.h"
#include "libai/players/levels.h"

namespace vedette {
namespace {

constexpr std::string_view kMoreThought = "more-thought";
constexpr int kTimesTheThought = 4;
constexpr double kAllowanceForThought = 0.15;
constexpr std::int64_t kFirstLook = 16;

bool has_use_for(const Scenario& scenario, Side side, mission::Intent intent) {
  if (intent == mission::Intent::get_away) return !scenario.armies[side].exits.empty();
  return intent != mission::Intent::storm || !scenario.objectives.empty();
}

void add_challengers(const Setting& setting, Side side, std::vector<Challenger>& field) {
  const PlayerSpec& own = setting.player;
  for (const char* const name : {"sit", "march"}) {
    const PlayerSpec plain = parse_player(name, {.nodes = 1}).value();
    if (plain.kind != own.kind) field.push_back({{name, side}, plain});
  }
  if (is_baseline(own.kind)) return;
  const mission::Intent usual =
      own.intent.value_or(own.weights ? own.weights->intents[side] : mission::Intent::natural);
  for (std::size_t i = 0; i < mission::kIntentNames.size(); ++i) {
    PlayerSpec planner = own;
    planner.intent = static_cast<mission::Intent>(i);
    if (planner.intent != usual && has_use_for(setting.battle->scenario(), side, *planner.intent))
      field.push_back({{std::string(mission::kIntentNames[i]), side}, planner});
  }
  if (level_of(own.kind).most_nodes) return;
  // A player that has next to no budget gets a real one.
  PlayerSpec thinker = own;
  if (own.limits.nodes)
    thinker.limits.nodes = std::max(kStudyNodes, *own.limits.nodes * kTimesTheThought);
  if (own.limits.time) *thinker.limits.time *= kTimesTheThought;
  field.push_back({{std::string(kMoreThought), side}, thinker});
}

/// A short study does not wait on checks that are very much longer than itself.
std::int64_t most_games_a_check(const Extent& extent) {
  constexpr std::int64_t kMost = 2000;
  return std::min(kMost, kFirstLook * extent.games);
}

/// All the `ways` of a study share one risk of a false alarm.
absl::Status test_in_turn(GameSource& source, const Setting& setting, std::int64_t ways,
                          std::vector<Challenger>& all) {
  std::vector<std::pair<Challenger*, GainTest>> field;
  field.reserve(all.size());
  for (Challenger& one : all) field.emplace_back(&one, GainTest(ways, one.allowance()));
  LuckFilter filter;
  std::int64_t played = 0;
  const auto take = [&](std::int64_t /*game*/, absl::Span<const Trial> row) {
    const double usual = filter.adjust(row.back().score, row.back().luck);
    for (std::size_t i = 0; i < field.size(); ++i) {
      auto& [one, test] = field[i];
      test.add(one->enter(row[i]) - score_for(one->check.side, usual));
    }
    ++played;
    return GameSource::kAll;
  };
  for (const std::int64_t most = most_games_a_check(setting.extent);
       !field.empty() && played < most;) {
    Batch batch{"games in a round of checks on the AI",
                {},
                played,
                std::min(most, played + std::max(kFirstLook, played / 8))};
    for (const auto& [one, test] : field) batch.series.push_back(series_for(setting, one));
    batch.series.push_back(series_for(setting, nullptr));
    VEDETTE_TRY(source.run(batch, take));
    for (const auto& [one, test] : field) {
      Check& check = one->check;
      check.gain = test.differences().change();
      check.finding = test.finding();
      check.could_miss = one->allowance() + GainTest::kMisplay;
      if (check.finding != GainTest::Finding::no_misplay)
        check.could_miss = std::max(check.could_miss, check.gain.high);
    }
    std::erase_if(field,
                  [](const auto& it) { return it.second.finding() != GainTest::Finding::open; });
    // The source has run out; or it is a shard, and which go on turns on all of the games.
    if (played < batch.end) break;
  }
  return absl::OkStatus();
}

}  // namespace

bool Check::is_more_thought() const { return way == kMoreThought; }

std::optional<mission::Intent> Check::plan() const {
  const std::optional<int> index = find_name(way, mission::kIntentNames);
  if (!index) return std::nullopt;
  return static_cast<mission::Intent>(*index);
}

double Challenger::allowance() const { return check.is_more_thought() ? kAllowanceForThought : 0; }

double Challenger::enter(const Trial& trial) {
  const double score = score_for(check.side, filter.adjust(trial.score, trial.luck));
  check.scores.add(score);
  return score;
}

std::vector<Challenger> challengers_of(const Setting& setting) {
  std::vector<Challenger> all;
  for (const Side side : kSides) add_challengers(setting, side, all);
  return all;
}

Series series_for(const Setting& setting, const Challenger* challenger) {
  TrialPlan plan{.players = {{&setting.player, &setting.player}}};
  std::string name = "check: as the AI plays";
  if (challenger != nullptr) {
    const Check& check = challenger->check;
    plan.players[check.side] = &challenger->player;
    name = absl::StrFormat("check: %s, %s", name_of(check.side), check.way);
  }
  return {setting.named(name), [&setting, plan](std::int64_t game) {
            return play_trial(*setting.battle, plan, seed_of_game(setting.seed, "checks", game));
          }};
}

absl::StatusOr<std::vector<Check>> play_checks(GameSource& source, const Setting& setting,
                                               Ways ways) {
  std::vector<Challenger> all = challengers_of(setting);
  const std::int64_t count = std::ssize(all);
  std::erase_if(all, [&](const Challenger& one) {
    return one.check.plan().has_value() != (ways == Ways::plans);
  });
  VEDETTE_TRY(test_in_turn(source, setting, count, all));
  std::vector<Check> checks;
  for (const Challenger& challenger : all) {
    if (challenger.check.scores.count() > 0) checks.push_back(challenger.check);
  }
  return checks;
}

const Check* refutation_for(const std::vector<Check>& checks, Side side) {
  const Check* best = nullptr;
  for (const Check& check : checks) {
    if (check.side != side || !check.refutes()) continue;
    if (best == nullptr || check.scores.mean() > best->scores.mean()) best = &check;
  }
  return best;
}

std::string_view describe(const Check& check) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kWords{
      {{"sit", "never moving"},
       {"march", "marching straight for the goal"},
       {"natural", "following the usual plan"},
       {"storm", "storming the objectives"},
       {"hold", "standing on the defensive"},
       {"get-away", "making for the exits"},
       {"seek-battle", "seeking battle"},
       {Check::kTraining, "training against the AI"}}};
  for (const auto& [way, words] : kWords) {
    if (way == check.way) return words;
  }
  return "thinking longer";
}

}  // namespace vedette

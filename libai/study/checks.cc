#include "libai/study/checks.h"

#include "gamestate/core/status.h"
#include "libai/players/levels.h"

namespace vedette {
namespace {

constexpr std::string_view kMoreThought = "more-thought";
constexpr int kTimesTheThought = 4;
/// How much better a way must clearly do. More thought helps any side of any battle somewhat.
constexpr double kLeastGain = 0.05;
constexpr double kLeastGainFromThought = 0.15;

double least_gain_of(const Check& check) {
  return check.way == kMoreThought ? kLeastGainFromThought : kLeastGain;
}

struct Challenger {
  Check check;
  PlayerSpec player;
  LuckFilter filter;
};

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
  for (std::size_t i = 0; i < mission::kIntentNames.size(); ++i) {
    PlayerSpec planner = own;
    planner.intent = static_cast<mission::Intent>(i);
    if (planner.intent != own.intent &&
        has_use_for(setting.battle->scenario(), side, planner.intent))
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

absl::Status challenge(GameSource& source, const Setting& setting, const Sample& main, Batch batch,
                       const std::vector<Challenger*>& field) {
  if (field.empty() || batch.first >= batch.end) return absl::OkStatus();
  for (const Challenger* challenger : field) {
    const Check& check = challenger->check;
    TrialPlan plan{.players = {{&setting.player, &setting.player}}};
    plan.players[check.side] = &challenger->player;
    batch.series.push_back({absl::StrFormat("check: %s, %s", name_of(check.side), check.way),
                            [&setting, plan](std::int64_t game) {
                              return play_trial(*setting.battle, plan,
                                                seed_of_game(setting.seed, "checks", game));
                            }});
  }
  return source.run(batch, [&](std::int64_t /*game*/, absl::Span<const Trial> row) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      Check& check = field[i]->check;
      check.scores.add(score_for(check.side, field[i]->filter.adjust(row[i].score, row[i].luck)));
      check.gain = difference(check.scores, check.side == Side::blue ? main : main.reversed());
    }
    return GameSource::kAll;
  });
}

}  // namespace

bool Check::refutes() const { return gain.low > least_gain_of(*this); }

absl::StatusOr<std::vector<Check>> play_checks(GameSource& source, const Setting& setting,
                                               const Sample& main, std::int64_t most) {
  constexpr std::int64_t kFirstLook = 16;
  constexpr double kSuspicious = 0.08;
  std::vector<Challenger> all;
  for (const Side side : kSides) add_challengers(setting, side, all);
  std::vector<Challenger*> field;
  field.reserve(all.size());
  for (Challenger& challenger : all) field.push_back(&challenger);
  std::int64_t played = 0;
  // Which go on turns on all of the games, so a shard leaves that to the merge.
  for (std::int64_t games = kFirstLook; played == 0 || (played < most && source.shard().count == 1);
       games *= 2) {
    const std::int64_t end = std::clamp(most, kFirstLook, games);
    VEDETTE_TRY(challenge(source, setting, main,
                          {"games that check the AI", {}, std::exchange(played, end), end}, field));
    std::erase_if(field, [](const Challenger* one) {
      return one->check.gain.mean < least_gain_of(one->check) + kSuspicious;
    });
  }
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
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kWords{
      {{"sit", "never moving"},
       {"march", "marching straight for the goal"},
       {"natural", "following the usual plan"},
       {"storm", "storming the objectives"},
       {"hold", "standing on the defensive"},
       {"get-away", "making for the exits"},
       {"seek-battle", "seeking battle"}}};
  for (const auto& [way, words] : kWords) {
    if (way == check.way) return words;
  }
  return "thinking longer";
}

}  // namespace vedette

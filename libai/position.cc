#include "libai/position.h"

#include "gamestate/battle/happenings.h"
#include "gamestate/battle/look_ahead.h"
#include "gamestate/core/status.h"
#include "libai/core/blame.h"
#include "libai/rules/equipment.h"
#include "libai/rules/rule_sets.h"

namespace vedette {

Decision described(const Battle& battle, Action action) {
  return {battle.text(action), battle.sentence(action), battle.cost(action)};
}

struct Position::Past {
  std::shared_ptr<const Battle> start;
  std::vector<Action> steps;
  /// The last change was of so many of those steps, from this battle.
  std::size_t latest = 0;
  std::shared_ptr<const Battle> before_latest;
};

Position::Position(std::shared_ptr<const Battle> battle)
    : battle_(std::move(battle)), past_(std::make_shared<const Past>(Past{battle_})) {}

absl::StatusOr<Position> Position::load(const std::string& name_or_path) {
  absl::StatusOr<std::unique_ptr<Battle>> battle = load_battle(name_or_path);
  VEDETTE_TRY(battle.status());
  return Position(*std::move(battle));
}

absl::StatusOr<Position> Position::parse(std::string_view text, std::string_view origin) {
  absl::StatusOr<std::unique_ptr<Battle>> battle = read_battle(text, origin);
  VEDETTE_TRY(battle.status());
  return Position(*std::move(battle));
}

Actor Position::actor() const { return battle_->actor(); }

std::vector<Decision> Position::decisions() const {
  std::vector<Decision> list;
  if (!is_side(actor())) return list;
  for (const Action action : battle_->actions()) list.push_back(described(*battle_, action));
  return list;
}

std::vector<Chance> Position::outcomes() const {
  std::vector<Chance> list;
  if (actor() != Actor::dice) return list;
  const OutcomeList all = battle_->outcomes();
  for (const Outcome& outcome : all) {
    list.push_back({battle_->text(outcome.action), battle_->sentence(outcome.action),
                    probability_of(outcome, total_weight(all))});
  }
  return list;
}

std::optional<double> Position::score() const {
  return actor() == Actor::nobody ? std::optional(battle_->score()) : std::nullopt;
}

std::string Position::headline() const { return battle_->headline(); }

int Position::turn() const { return battle_->moment().turn; }

Battlefield Position::scene() const { return battlefield_of(*battle_); }

std::uint64_t Position::hash() const { return battle_->hash(); }

double Position::evaluate() const { return judge_for(*battle_)->value(*battle_); }

absl::StatusOr<Odds> Position::odds(std::string_view what) const {
  const Battle& battle = *battle_;
  if (canonical(what).empty()) return bad_input(R"(say of what, as in "c2xc4")");
  if (parse_square(what)) return battle.melee_odds(what, kBestReaction);
  const absl::StatusOr<Action> action = parse_action(battle, what);
  if (action.ok() && is_side(battle.actor())) {
    const std::optional<Odds> odds = battle.forecast(*action);
    return odds ? *odds : Odds{.notes = {"That leads to no fighting as things stand."}};
  }
  const bool shot = canonical(what).find('x', 1) != std::string::npos;
  return shot || action.ok() ? battle.shot_odds(what) : action.status();
}

std::string Position::diagram() const { return battle_->diagram(); }

std::string Position::to_toml() const { return battle_->write(); }

void Position::pass_to(std::unique_ptr<Battle> next, const std::vector<Action>& steps) {
  Past past{past_->start, past_->steps, steps.size(), battle_};
  past.steps.insert(past.steps.end(), steps.begin(), steps.end());
  past_ = std::make_shared<const Past>(std::move(past));
  battle_ = std::move(next);
}

absl::Status Position::play(std::string_view text) { return play_all({std::string(text)}); }

absl::Status Position::play_all(const std::vector<std::string>& texts) {
  std::unique_ptr<Battle> next = battle_->clone();
  std::vector<Action> steps;
  for (const std::string& text : texts) {
    const absl::StatusOr<Action> action = parse_action(*next, text);
    if (!action.ok())
      return blamed_on(absl::StrFormat("actions[%d]", steps.size()), action.status());
    next->apply(steps.emplace_back(*action));
  }
  pass_to(std::move(next), steps);
  return absl::OkStatus();
}

std::vector<std::string> Position::roll(Random& dice) {
  std::unique_ptr<Battle> next = battle_->clone();
  std::vector<Action> steps;
  std::vector<std::string> rolls;
  while (next->actor() == Actor::dice) {
    const Action outcome = steps.emplace_back(draw(next->outcomes(), dice));
    rolls.push_back(next->text(outcome));
    next->apply(outcome);
  }
  pass_to(std::move(next), steps);
  return rolls;
}

absl::Status Position::begin_orders(int points, std::optional<Side> side) {
  std::unique_ptr<Battle> next = battle_->clone();
  VEDETTE_TRY(next->begin_orders(side, points));
  *this = Position(std::move(next));
  return absl::OkStatus();
}

std::vector<Happening> Position::events() const {
  std::vector<Happening> all;
  if (past_->latest == 0) return all;
  const std::unique_ptr<Battle> then = past_->before_latest->clone();
  for (const Action step : absl::MakeSpan(past_->steps).last(past_->latest)) {
    for (Happening& happening : happenings_of(*then, step)) all.push_back(std::move(happening));
    then->apply(step);
  }
  return all;
}

std::vector<std::string> Position::history() const {
  return notation_of(*past_->start, past_->steps);
}

absl::Status Position::undo(int steps) {
  if (steps < 0 || steps > std::ssize(past_->steps)) {
    return bad_input("%s cannot be taken back, when %d %s been made", counted(steps, "step"),
                     past_->steps.size(), past_->steps.size() == 1 ? "has" : "have");
  }
  Past past{past_->start, {past_->steps.begin(), past_->steps.end() - steps}};
  battle_ = after(*past.start, past.steps);
  past_ = std::make_shared<const Past>(std::move(past));
  return absl::OkStatus();
}

}  // namespace vedette

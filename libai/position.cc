#include "libai/position.h"

#include "gamestate/core/status.h"
#include "libai/rule_sets.h"

namespace vedette {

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
  for (const Action action : battle_->actions()) {
    list.push_back({battle_->text(action), battle_->sentence(action), battle_->cost(action)});
  }
  return list;
}

std::optional<double> Position::score() const {
  return actor() == Actor::nobody ? std::optional(battle_->score()) : std::nullopt;
}

std::string Position::diagram() const { return battle_->diagram(); }

std::string Position::to_toml() const { return battle_->write(); }

absl::Status Position::play(std::string_view text) {
  const absl::StatusOr<Action> action = parse_action(*battle_, text);
  VEDETTE_TRY(action.status());
  std::unique_ptr<Battle> next = battle_->clone();
  next->apply(*action);
  battle_ = std::move(next);
  return absl::OkStatus();
}

std::vector<std::string> Position::roll(Random& dice) {
  std::unique_ptr<Battle> next = battle_->clone();
  std::vector<std::string> rolls;
  while (next->actor() == Actor::dice) {
    const Action outcome = draw(next->outcomes(), dice);
    rolls.push_back(next->text(outcome));
    next->apply(outcome);
  }
  battle_ = std::move(next);
  return rolls;
}

absl::Status Position::begin_orders(int points, std::optional<Side> side) {
  std::unique_ptr<Battle> next = battle_->clone();
  VEDETTE_TRY(next->begin_orders(side, points));
  battle_ = std::move(next);
  return absl::OkStatus();
}

}  // namespace vedette

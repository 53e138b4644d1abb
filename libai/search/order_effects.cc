#include "libai/search/order_effects.h"

#include <algorithm>
#include <cmath>

namespace vedette {
namespace {

// The belief that an effect is nothing counts for so many rollouts.
constexpr float kOrderRidge = 8;
constexpr float kTurnRidge = 8;
constexpr float kDiceRidge = 3;
constexpr int kSweeps = 6;

}  // namespace

void OrderEffects::clear() {
  observations_.clear();
  common_ = 0;
  dice_.clear();
  turns_.clear();
  uses_.clear();
  orders_.clear();
}

void OrderEffects::add_turn(absl::Span<const Action> orders) {
  TurnGroup turn;
  for (const Action order : orders) {
    uses_.push_back({order, static_cast<int>(turns_.size())});
    const auto known =
        std::ranges::lower_bound(orders_, order, {}, &std::pair<Action, Effect>::first);
    if (known == orders_.end() || known->first != order) orders_.insert(known, {order, {}});
    turn.total += of_order(order).mean;
  }
  turns_.push_back(turn);
}

void OrderEffects::observe(int turn, int dice, float surprise) {
  observations_.push_back({turn, dice, surprise});
  dice_.resize(std::max<std::size_t>(dice_.size(), dice + 1));
  ++dice_[dice].count;
  ++turns_[turn].count;
}

OrderEffects::Effect OrderEffects::of_order(Action order) const {
  const auto known =
      std::ranges::lower_bound(orders_, order, {}, &std::pair<Action, Effect>::first);
  return known != orders_.end() && known->first == order ? known->second : Effect();
}

/// By coordinate descent, from the last fit.
void OrderEffects::fit() {
  if (observations_.empty()) return;
  std::sort(uses_.begin(), uses_.end());
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    fit_common();
    fit_dice();
    fit_orders();
  }
}

float OrderEffects::residual_of(const Observation& observation) const {
  return observation.surprise - common_ - dice_[observation.dice].effect -
         turns_[observation.turn].total;
}

void OrderEffects::fit_common() {
  double sum = 0;
  for (const Observation& observation : observations_) sum += residual_of(observation);
  common_ += static_cast<float>(sum / rollouts());
}

void OrderEffects::fit_dice() {
  for (Group& dice : dice_) dice.residual = 0;
  for (const Observation& observation : observations_)
    dice_[observation.dice].residual += residual_of(observation);
  for (Group& dice : dice_)
    dice.effect = (dice.residual + dice.count * dice.effect) / (dice.count + kDiceRidge);
}

void OrderEffects::fit_orders() {
  for (TurnGroup& turn : turns_) turn.residual = 0;
  for (const Observation& observation : observations_)
    turns_[observation.turn].residual += residual_of(observation);
  const auto shift = [](TurnGroup& turn, float change) {
    turn.total += change;
    turn.residual -= turn.count * change;
  };
  auto first = uses_.begin();
  for (auto& [order, effect] : orders_) {
    float count = 0;
    float residual = 0;
    auto last = first;
    for (; last != uses_.end() && last->order == order; ++last) {
      count += turns_[last->turn].count;
      residual += turns_[last->turn].residual;
    }
    const float change = (residual - kOrderRidge * effect.mean) / (count + kOrderRidge);
    // An order is only shown up beside turns that lack it.
    const float telling = count * std::max(0.0F, 1 - count / static_cast<float>(rollouts()));
    effect = {effect.mean + change, std::sqrt(kOrderRidge / (kOrderRidge + telling))};
    for (; first != last; ++first) shift(turns_[first->turn], change);
  }
  for (TurnGroup& turn : turns_) {
    const float change = (turn.residual - kTurnRidge * turn.effect) / (turn.count + kTurnRidge);
    turn.effect += change;
    shift(turn, change);
  }
}

}  // namespace vedette

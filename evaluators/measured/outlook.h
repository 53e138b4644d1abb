// A position summed up by hand, unit by unit. The baselines play by it, and the network is shown
// it.
#pragma once

#include "evaluators/measured/tactics.h"
#include "evaluators/mission/interludes.h"
#include "gamestate/core/portable_math.h"

namespace vedette::measured {

class Outlook {
 public:
  explicit Outlook(const Field& field) : field_(&field) {}

  /// Flattened, since in a unit that holds every search the compiler would inline too little.
  template <Tactics T>
  [[gnu::flatten]] void look_at(const T& tactics);

  // These are all about the state last looked at.
  const Prospect& operator[](UnitId id) const { return prospects_[index_of(id)]; }
  /// The hexes from an objective to that side's nearest unit.
  int approach(int objective, Side side) const { return approaches_[objective][side]; }
  /// Blue's, in units or points.
  float lead() const { return lead_; }
  /// A rule of thumb for any decision. Doing nothing is 0.
  template <Tactics T>
  float merit(const T& tactics, Order order) const;

 private:
  /// Farther than this is all one.
  static constexpr int kFar = 12;

  /// Each objective's nearest cell, and the hexes to it. They are kept until the unit moves.
  struct Bearings {
    Cell from = kNowhere;
    std::array<std::pair<Cell, std::uint8_t>, kMaxObjectives> to;
  };

  template <Tactics T>
  void face_enemies(const T& tactics, UnitId id, UnitSet enemies);
  void sum_up(const State& state, BySide<UnitSet> fighting);
  UnitSet find_enemies(const State& state, UnitId id, UnitSet enemies, int within);
  const Bearings& bearings_of(UnitId id, Cell at);
  void find_goal(const State& state, UnitId id);
  float merit_of_move(const State& state, Order order, bool loses_fire) const;
  float lead_in_ground(const State& state) const;

  const Field* field_;
  Prospects prospects_;
  std::array<Bearings, 2 * kMaxUnits> bearings_;
  std::array<BySide<int>, kMaxObjectives> approaches_;
  float lead_ = 0;
};

template <Tactics T>
void Outlook::look_at(const T& tactics) {
  const Field& field = tactics.field;
  const State& state = tactics.state;
  const UnitSet engaged = tactics.engaged();
  BySide<UnitSet> fighting;
  for (const UnitId id : field.units()) {
    Prospect& prospect = prospects_[index_of(id)];
    prospect = {.worth = tactics.worth(id), .engaged = engaged.has(id)};
    fighting[field.owner(id)].add(id, prospect.worth > 0 && state[id].on_field());
  }
  approaches_.fill({{kFar, kFar}});
  for (const Side side : kSides) {
    for (const UnitId id : fighting[side]) {
      face_enemies(tactics, id, fighting[enemy_of(side)]);
      find_goal(state, id);
    }
  }
  sum_up(state, fighting);
}

/// Notes the nearest, and returns those within so many hexes. It has no branch to mispredict.
inline UnitSet Outlook::find_enemies(const State& state, UnitId id, UnitSet enemies, int within) {
  constexpr int kIds = 256;
  UnitSet near;
  int nearest = hex::kCells * kIds + index_of(UnitId::none);
  for (const UnitId enemy : enemies) {
    const int hexes = hex::distance(state[id].at, state[enemy].at);
    nearest = std::min(nearest, hexes * kIds + index_of(enemy));
    near.add(enemy, hexes <= within);
  }
  prospects_[index_of(id)].enemy = static_cast<UnitId>(nearest % kIds);
  prospects_[index_of(id)].to_enemy = nearest / kIds;
  return near;
}

template <Tactics T>
void Outlook::face_enemies(const T& tactics, UnitId id, UnitSet enemies) {
  const Unit& unit = tactics.state[id];
  Prospect& own = prospects_[index_of(id)];
  const bool armed = tactics.is_armed(id);
  const int reach = own.engaged || unit.foe != UnitId::none ? 0 : tactics.charge_reach(id);
  own.loaded = armed && tactics.is_loaded(id);
  const int range = armed ? (own.engaged ? 1 : tactics.range(id)) : 0;
  UnitId mark = UnitId::none;
  for (const UnitId enemy : find_enemies(tactics.state, id, enemies, std::max(range, reach))) {
    const Cell at = tactics.state[enemy].at;
    const int hexes = hex::distance(unit.at, at);
    const float damage = hexes <= range ? tactics.damage(id, enemy, hexes) : 0;
    if (damage > own.gives && tactics.sees(unit.at, at)) {
      own.gives = damage;
      mark = enemy;
    }
    if (hexes > reach || hex::bearing(unit.at, unit.facing, at) != hex::Offset{0, hexes}) continue;
    if (!tactics.trace(id, {hexes}).open) continue;
    own.opening = std::max(0.0F, tactics.gain(id, enemy));
    float& peril = prospects_[index_of(enemy)].peril;
    peril = std::max(peril, own.opening);
  }
  const float shots = tactics.next_fire(tactics.field.owner(id)) + (own.loaded ? 1 : 0);
  if (mark != UnitId::none) prospects_[index_of(mark)].takes += shots * own.gives;
  if (unit.foe == UnitId::none) return;
  const float gain = tactics.gain(id, unit.foe);
  own.melee += gain;
  prospects_[index_of(unit.foe)].melee -= gain;
}

template <Tactics T>
float Outlook::merit(const T& tactics, Order order) const {
  const State& state = tactics.state;
  const UnitId id = order.unit;
  switch (order.verb) {
    case Verb::move:
      return merit_of_move(state, order, T::loses_fire_by_moving(field_->arm_of(id)));
    case Verb::charge: {
      const UnitId target = tactics.unit_at(tactics.trace(id, order.path()).end);
      return 20 * tactics.gain(id, target) - 0.2F;
    }
    case Verb::shoot: {
      const auto target = order.as<UnitId>();
      const float damage = tactics.damage(id, target, tactics.distance(id, target));
      const float worth = (*this)[target].worth;
      const float stops_charge = state[target].foe == id ? 1 : 0;
      return 0.1F + stops_charge + (worth > 0 ? 10 * damage * (2 - worth) : 0);
    }
    case Verb::form:
      if (order.as<Formation>() == Formation::square) return (*this)[id].engaged ? 1 : -2;
      return order.as<Formation>() == Formation::line ? 1.5F : -2;
    case Verb::leave: return 1;
    default: return T::merit_of(order, prospects_);
  }
}

/// The evaluator of the baselines.
template <Tactics T>
class HandEvaluator {
 public:
  explicit HandEvaluator(const typename T::Game& game) : game_(&game), outlook_(game.field()) {}

  /// A lead is the surer the less time there is to lose it.
  float value(const State& state) {
    outlook_.look_at(T(*game_, state));
    const float elapsed =
        static_cast<float>(state.clock.turn) / static_cast<float>(game_->field().scenario.turns);
    return logistic((0.4F + 0.6F * elapsed) * outlook_.lead());
  }

  void prior(const State& state, absl::Span<const Action> actions, absl::Span<float> merits) {
    if (is_interlude(state.clock.step))
      return mission::rate_between_turns(game_->view(state), actions, merits);
    const T tactics(*game_, state);
    outlook_.look_at(tactics);
    for (std::size_t i = 0; i < actions.size(); ++i) {
      merits[i] = outlook_.merit(tactics, Order::of(actions[i]));
    }
  }

 private:
  const typename T::Game* game_;
  Outlook outlook_;
};

}  // namespace vedette::measured

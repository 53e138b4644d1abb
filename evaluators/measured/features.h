#pragma once

#include <cmath>
#include <cstring>

#include "evaluators/measured/adapter.h"
#include "evaluators/measured/feature_rows.h"
#include "evaluators/measured/outlook.h"
#include "evaluators/network/change_list.h"
#include "evaluators/network/hex_neighbours.h"

namespace vedette::measured {

/// The measured games for the network. See `network::Features`.
template <Tactics T>
class Features {
 public:
  using Game = typename T::Game;
  using Adapter = measured::Adapter<T>;
  static constexpr network::Layout kLayout = rows::kLayout;

  explicit Features(const Game& game);

  absl::Span<const network::Change> look_at(const State& state);
  network::Lineup lineup(const State& state) const { return {pieces_, state.clock.side}; }
  void describe(const State& state, absl::Span<const Action> actions,
                network::OrderRows* orders) const;

 private:
  using Portrait = std::array<network::Row, 15>;
  /// The first few objectives have a row each.
  using Situation = std::array<network::Row, 11>;

  /// Which of `count` steps a signed figure is on, with zero in the middle.
  static int step_of(float figure, float step, int count) {
    return std::clamp(static_cast<int>(figure / step + 0.5F * static_cast<float>(count)), 0,
                      count - 1);
  }

  /// Steps that widen from nothing, so that small chances are told apart as well as large.
  static int rung_of(float gain) {
    return gain <= 0 ? 0 : 1 + static_cast<int>(13 * std::sqrt(gain));
  }

  static int tenths_of(float worth) { return static_cast<int>(10 * worth); }

  /// Straight ahead, elsewhere in the arc, on a flank, or behind.
  static int bearing_of(Cell from, Hexside facing, Cell to) {
    const hex::Offset bearing = hex::bearing(from, facing, to);
    return bearing.across == 0 && bearing.north >= 0 ? 0 : 1 + static_cast<int>(aspect_of(bearing));
  }

  static int holder_of(const State& state, unsigned bit, Side side) {
    return ((state.held[side] & bit) != 0 ? 1 : 0) +
           ((state.held[enemy_of(side)] & bit) != 0 ? 2 : 0);
  }

  UnitSet altered(const State& state) const;
  Portrait portrait(const State& state, UnitId id) const;
  network::HexFigure figure(const State& state, UnitId id) const;
  Situation situation(const State& state) const;
  network::OrderRows describe(const State& state, Order order) const;
  int turns_left(const State& state) const;

  const Game* game_;
  BySide<std::uint8_t> pieces_;
  Outlook outlook_;
  /// The rows of each unit that never change.
  std::vector<std::array<network::Row, 2>> natures_;
  /// What the portraits were drawn from.
  std::optional<State> last_;
  Prospects prospects_;
  std::array<Portrait, 2 * kMaxUnits> portraits_{};
  network::HexNeighbours<rows::Neighbour, rows::kSight> neighbours_;
  Situation situation_{};
  network::ChangeList changes_;
};

template <Tactics T>
Features<T>::Features(const Game& game)
    : game_(&game),
      outlook_(game.field()),
      neighbours_(game.field().units().size()),
      changes_(2 * (game.field().units().size() + 1) *
               (std::tuple_size_v<Portrait> + 2 * game.field().units().size())) {
  for (const Side side : kSides) pieces_[side] = game.field().units_of(side).size();
  const Scenario& scenario = game.field().scenario;
  const State any;
  for (const UnitId id : game.field().ids()) {
    const int nation = T(game, any).nation(game.field().owner(id));
    natures_.push_back({rows::Type::at(game.field().type_of(id).row, nation),
                        rows::Quality::at(game.field().arm_of(id),
                                          scenario.profile(game.field().regiment(id)).grade)});
  }
}

template <Tactics T>
int Features<T>::turns_left(const State& state) const {
  return game_->field().scenario.turns - state.clock.turn;
}

/// Since the last state. Every portrait shows the turn, the objectives and the generals.
template <Tactics T>
UnitSet Features<T>::altered(const State& state) const {
  const auto same = [](const auto& a, const auto& b) { return std::memcmp(&a, &b, sizeof a) == 0; };
  const UnitSet all = game_->field().units();
  if (!last_ || state.clock.turn != last_->clock.turn || state.held != last_->held ||
      !same(state.generals, last_->generals))
    return all;
  UnitSet units;
  for (const UnitId id : all) units.add(id, !same(state[id], (*last_)[id]));
  return units;
}

template <Tactics T>
absl::Span<const network::Change> Features<T>::look_at(const State& state) {
  outlook_.look_at(T(*game_, state));
  changes_.clear();
  const UnitSet changed = altered(state);
  last_ = state;
  for (const UnitId id : game_->field().units()) {
    const Prospect& own = outlook_[id];
    const bool foe_changed = own.enemy != UnitId::none && changed.has(own.enemy);
    if (!changed.has(id) && !foe_changed && own == prospects_[index_of(id)]) continue;
    prospects_[index_of(id)] = own;
    const Portrait fresh = portrait(state, id);
    Portrait& last = portraits_[index_of(id)];
    if (fresh != last) changes_.revise(index_of(id), last, fresh);
    neighbours_.move(index_of(id), figure(state, id), changes_);
  }
  changes_.revise(lineup(state).situation(), situation_, situation(state));
  return changes_.changes();
}

template <Tactics T>
network::HexFigure Features<T>::figure(const State& state, UnitId id) const {
  const Unit& unit = state[id];
  if (unit.status != Status::steady) return {};
  const int sort =
      static_cast<int>(game_->field().arm_of(id)) +
      (game_->field().arm_of(id) == Arm::foot && unit.formation == Formation::line ? 0 : 1);
  return {unit.at, unit.facing, game_->field().owner(id), static_cast<std::uint8_t>(sort),
          outlook_[id].worth < 0.7F};
}

template <Tactics T>
typename Features<T>::Portrait Features<T>::portrait(const State& state, UnitId id) const {
  const Field& field = game_->field(state.ledger.surprises.map);
  const Unit& unit = state[id];
  const Prospect& own = outlook_[id];
  const Arm arm = field.arm_of(id);
  if (unit.status == Status::to_come) return {rows::ToCome::at(arm)};
  if (own.worth == 0 || !unit.on_field() || own.enemy == UnitId::none) return {};
  const Side side = field.owner(id);
  const Unit& enemy = state[own.enemy];
  const bool ready = !unit.has(Mark::ordered) && !own.engaged;
  const int stance = own.engaged ? 2 : (T::is_shaken(unit) ? 3 : static_cast<int>(!ready));
  const int left = turns_left(state);
  const bool led = game_->view(state).general_with(side, UnitSet::of(id)) >= 0;
  return {natures_[index_of(id)][0],
          natures_[index_of(id)][1],
          rows::Stance::at(arm, unit.formation, stance),
          rows::Worth::at(tenths_of(own.worth), (left + 1) / 2),
          rows::Gives::at(rung_of(own.gives), own.loaded),
          rows::Takes::at(rung_of(own.takes / 2), 3 * own.worth),
          rows::Melee::at(step_of(own.melee, 0.05F, 17)),
          rows::Opening::at(rung_of(own.opening), ready),
          rows::Peril::at(rung_of(own.peril), ready),
          rows::Enemy::at(arm, field.arm_of(own.enemy), own.to_enemy - 1),
          rows::Facing::at(aspect_of(unit, enemy.at), aspect_of(enemy, unit.at), own.to_enemy / 2),
          rows::Goal::at(arm, own.to_goal,
                         own.to_goal == 0 ? Aspect::front : aspect_of(unit, own.goal)),
          rows::Race::at(left, own.to_goal, holder_of(state, field.objective_bit(own.goal), side)),
          rows::Ground::at(field[unit.at].terrain,
                           unit.has(Mark::has_fired) && T::loses_by_first_shot(arm), led),
          rows::Merit::at(step_of(own.merit, 0.025F, 48))};
}

template <Tactics T>
typename Features<T>::Situation Features<T>::situation(const State& state) const {
  const T view(*game_, state);
  const Scenario& scenario = view.field.scenario;
  const Side side = state.clock.side;
  const Side enemy = enemy_of(side);
  const auto nerve = [&](Side of) { return std::max(0, mission::losses_to_break(view, of)); };
  const int lead =
      std::clamp(mission::points(view, side) - mission::points(view, enemy) + 7, 0, 14);
  Situation all{
      rows::Phase::at(is_interlude(state.clock.step) ? Step::melees : state.clock.step,
                      state.clock.move),
      rows::Points::at(lead, turns_left(state)), rows::Nerve::at(nerve(side), nerve(enemy)),
      rows::Lead::at(step_of(side == Side::blue ? outlook_.lead() : -outlook_.lead(), 0.3F, 49)),
      rows::Rule::at(view.house_rule(), view.opens_turn())};
  constexpr std::size_t kFirstContest = 5;
  for (std::size_t i = 0; i < scenario.objectives.size() && kFirstContest + i < all.size(); ++i) {
    all[kFirstContest + i] = rows::Contest::at(
        holder_of(state, 1U << i, side), outlook_.approach(i, side), outlook_.approach(i, enemy));
  }
  return all;
}

template <Tactics T>
void Features<T>::describe(const State& state, absl::Span<const Action> actions,
                           network::OrderRows* orders) const {
  for (const Action action : actions) *orders++ = describe(state, Order::of(action));
}

template <Tactics T>
network::OrderRows Features<T>::describe(const State& state, Order order) const {
  const auto nobody = static_cast<std::uint8_t>(lineup(state).situation());

  if (order.verb == Verb::end) return {{rows::Ending::at(game_->roster(state).size())}, nobody};
  if (order.unit == UnitId::none) return {{rows::Verb::at(order.verb, 0, order.number)}, nobody};
  const auto piece = static_cast<std::uint8_t>(order.unit);
  if (order.verb == Verb::decline) return {{rows::Declining::at(state.clock.step)}, piece};
  const Field& field = game_->field();
  const Arm arm = field.arm_of(order.unit);
  const network::Row thumb =
      rows::Thumb::at(step_of(outlook_.merit(T(*game_, state), order), 0.25F, 32));
  const Prospect& own = outlook_[order.unit];
  if (order.verb == Verb::shoot) {
    const auto target = order.as<UnitId>();
    return {{rows::Verb::at(order.verb, arm, 0), thumb,
             rows::Target::at(field.arm_of(target), tenths_of(outlook_[target].worth))},
            piece};
  }
  if (order.verb != Verb::move || own.enemy == UnitId::none) {
    return {{rows::Verb::at(order.verb, arm, order.verb == Verb::form ? order.number : 0), thumb},
            piece};
  }
  const Unit& unit = state[order.unit];
  const Path path = order.path();
  const auto end =
      static_cast<Cell>(index_of(unit.at) + hex::stride_of(path.offset_from(unit.facing)));
  const Hexside facing = path.facing_from(unit.facing);
  const Cell enemy = state[own.enemy].at;
  const int to_enemy = hex::distance(end, enemy);
  const int to_goal = hex::distance(end, own.goal);
  return {{rows::Path::at(arm, path.length(), turns_between(unit.facing, facing)), thumb,
           rows::Closing::at(to_enemy - 1, std::clamp(to_enemy - own.to_enemy + 1, 0, 2),
                             bearing_of(end, facing, enemy)),
           rows::Marching::at(to_goal, std::clamp(to_goal - own.to_goal + 2, 0, 4),
                              bearing_of(end, facing, own.goal))},
          piece};
}

}  // namespace vedette::measured

// What the measured games do alike as a `Game`: their orders, drawn from a roster.
#pragma once

#include "gamestate/kit/rules/rules.h"
#include "gamestate/measured/rules/board.h"

namespace vedette::measured {

using mission::Objection;

/// Every order that one unit or general might be given, legal or not.
using Repertoire = absl::Span<const Order>;
/// One for each of those who may still be ordered.
using Roster = boost::container::static_vector<Repertoire, kMaxUnits + kMaxGenerals>;

class Game : public kit::Rules<Game, Board> {
 public:
  using Base = kit::Rules<Game, Board>;

  Game(Scenario scenario, int inches_a_hex, Ground (*ground_of)(const TerrainType&))
      : Base(std::move(scenario), inches_a_hex, ground_of) {}
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  Actor actor(const State& state) const {
    const Clock& clock = state.clock;
    if (is_interlude(clock.step)) return mission::actor_in(clock.step, clock.side);
    if (state.ledger.is_interrupted()) return Actor::dice;
    if (clock.step < Step::first_unit_step) return actor_for(clock.side);
    if (clock.step < Step::interval) return actor_for(field().owner(clock.unit));
    return clock.step == Step::over ? Actor::nobody : Actor::dice;
  }
  std::uint64_t hash(const State& state) const {
    return state.hash<std::plus<>>(field().ids().size());
  }

  /// From a file that has no position.
  void open(State& state) const;
  /// Takes up a position from a file. One that the game wrote and nobody altered stays as it is.
  virtual void resume(State& state) const = 0;
  /// Whether a side's orders could yet come in this turn, with nothing fought before them.
  virtual bool precedes_orders(StepId step) const = 0;
  /// Goes to that side's orders in the present turn.
  virtual void begin_orders(State& state, Side side) const = 0;

  /// Requires that orders are being given.
  virtual Roster roster(const State& state) const = 0;
  /// Whether the side whose move it is has a blind left.
  bool may_reveal(const State& state) const {
    return (mission::blinds_down(view(state)) & field().blinds_of(state.clock.side)) != 0;
  }
  /// Requires an order from the roster.
  Objection objection(const State& state, Order order) const {
    if (order.verb == Verb::leave) [[unlikely]]
      return objection_to_leaving(state, order.unit);
    const Objection cause = rule_against(state, order);
    return field().has_limits && cause.empty() ? limit_on(state, order) : cause;
  }
  /// Whether the one bears on the other. It does not ask whose turn it is, or who has moved.
  virtual Objection objection_to_shot(const State& state, UnitId firer, UnitId target) const = 0;

 protected:
  /// Adds the choices at any decision but orders.
  virtual void choices(const State& state, ActionList& list) const = 0;
  // As `kit::Rules` asks.
  virtual void list_rolls(View now, OutcomeList& list) const = 0;
  virtual void play(const Board& board, Action action) const = 0;
  virtual void go_on(const Board& board, mission::Next next) const = 0;
  virtual Moment moment_in_turn(View now) const = 0;
  virtual int segments_a_turn() const = 0;
  virtual void after_finding(const Board& /*board*/, UnitId /*id*/) const {}
  /// Whether a unit of the side that is giving orders may have one, unless it is in a melee.
  virtual bool is_ready(const State& state, UnitId id) const = 0;

  virtual Objection rule_against(const State& state, Order order) const = 0;
  virtual Objection objection_to_leaving(const State& state, UnitId id) const {
    return mission::objection_to_leaving(view(state), id);
  }
  /// What the scenario has against an order that the rules allow.
  virtual Objection limit_on(const State& state, Order order) const;
  bool is_under_command(const State& state, UnitId id) const {
    return !field().has_limits || mission::objection_to_ordering(view(state), id).empty();
  }

  int orders_left(const State& state) const {
    if (state.clock.step != Step::orders) return 0;
    return static_cast<int>(roster(state).size()) + (may_reveal(state) ? 1 : 0);
  }

 private:
  friend Base;

  static constexpr Action kEndOfOrders = Order{Verb::end}.action();
  bool is_free(View now, UnitId id) const {
    return is_ready(now.state, id) && !now.engaged().has(id);
  }
  static void set_to_work(const Board& board, UnitId id) {
    board.state[id].marks.add(Mark::ordered, Mark::working);
  }
  void list_choices(View now, ActionList& list) const;
  static bool can_draw_order(View now) { return now.clock().step == Step::orders; }
  Action draw_order(View now, Random& random) const;
};

static_assert(vedette::Game<Game>);

/// Adds each path of 1 to `hexes` hexes that has that turn in it, at its start, end or any hex.
void add_moves(UnitId id, int turn, int hexes, std::vector<Order>& orders);
/// Adds leaving by an exit, if the unit ever may.
void add_exit(const Field& field, UnitId id, std::vector<Order>& orders);
/// Adds a turn on the spot to each other facing.
void add_turns(UnitId id, std::vector<Order>& orders);
/// Adds a straight charge, after that turn, at each distance up to `hexes`.
void add_charges(UnitId id, int turn, int hexes, std::vector<Order>& orders);

}  // namespace vedette::measured

extern template class vedette::kit::Rules<vedette::measured::Game, vedette::measured::Board>;

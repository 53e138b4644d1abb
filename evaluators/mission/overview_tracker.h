// Keeps an overview up to date with the states of one game.
#pragma once

#include "evaluators/mission/reckoning.h"
#include "evaluators/mission/ways.h"
#include "evaluators/mission/ways_round.h"
#include "gamestate/mission/interludes.h"

namespace vedette::mission {

template <Game G, Adapter<G> E>
class OverviewTracker {
 public:
  using State = typename G::State;
  using Grid = typename std::remove_cvref_t<decltype(std::declval<G>().field())>::Grid;

  explicit OverviewTracker(const G& game)
      : game_(&game),
        adapter_(game),
        overview_(game.field()),
        spots_(Grid::kCells),
        ranks_(Grid::kCells) {
    const Scenario& scenario = game.field().scenario;
    for (int spot = 0; spot < std::ssize(scenario.map.ground); ++spot)
      spots_[index_of(Grid::cell(scenario.map.square(spot)))] = spot;
    for (const UnitId id : game.field().ids()) {
      const Regiment& unit = game.field().regiment(id);
      entries_.push_back(unit.gone ? 0 : scenario.map.index(scenario.place_of(unit)));
    }
    for (const Side side : kSides) {
      for (const Goal& goal : game.field().goals[side])
        has_names_ = has_names_ || !goal.victims.empty() || !goal.survivors.empty();
    }
    // So that no search has to.
    for (int map = 1; map < map_states(scenario); ++map)
      game.field(static_cast<MapState>(map)).atlas();
  }

  const Overview& look_at(const State& state) {
    const auto view = game_->view(state);
    const absl::Span<const UnitId> ids = view.field.ids();
    if (view.field.has_surprises) [[unlikely]]
      look_at_surprises(view);
    std::uint64_t context = 0;
    const auto note = [&](std::uint64_t fact) { context = context * 0x9e3779b97f4a7c15 + fact; };
    for (int rank = 0; rank < overview_.units; ++rank) {
      Figure figure = adapter_.figure_of(state, ids[rank]);
      if (figure.is_present()) ranks_[figure.at] = rank;
      figure.at = figure.is_present() ? spots_[figure.at] : entries_[rank];
      overview_.figures[rank] = figure;
      note(static_cast<int>(figure.whereabouts) << 3 |
           (view.flags_of(ids[rank]) & (kWaiting | kInSight)));
      if (has_names_) note(precious_company(view, ids[rank]));
    }
    for (const PieceId id : view.field.pieces().subspan(overview_.units)) {
      const Cell at = view.place_of(id);
      note(on_map(at) ? 0 : index_of(at));
      overview_.generals[view.field.owner(id)][view.field.number_of(id)] =
          on_map(at) ? std::optional(spots_[index_of(at)]) : std::nullopt;
    }
    Ledger ledger = view.ledger();
    for (const Side side : kSides) ledger.command[side].orders_given = 0;
    ledger.surprises.interruption = {};
    ledger.surprises.subject = 0;
    for (const auto word : std::bit_cast<std::array<std::uint64_t, 2>>(ledger)) note(word);
    for (const Side side : kSides) note(view.state.held[side]);
    note(view.clock().turn);
    if (std::exchange(context_, context) != context) reckon(state);
    return overview_;
  }

  /// Until the next call, a side that is giving orders in this state keeps to one way to win, and
  /// goes round those who stand fast while the ground stays as it is. Requires that it last looked
  /// at this state.
  const Overview& set_course(const State& state, const Stillness& stillness) {
    forget_course(state);
    if (!moment_of(*game_, state).ordering) return overview_;
    const Side side = side_of(game_->actor(state));
    overview_.ways_round = ways_round(overview_, side, stillness);
    if (overview_.ways_round) {
      rerouted_ground_ = overview_.forces;
      reckon(state);
    }
    if (overview_.sides[side].ways.size() > 1) {
      overview_.course[side] = way_to_win(overview_, side)->holds;
      reckon(state);
    }
    return overview_;
  }

  /// Of the state that it last looked at.
  const Overview& overview() const { return overview_; }
  const E& adapter() const { return adapter_; }

  /// Requires that it last looked at this state.
  UnitOrder unit_order_of(const State& state, Action action) const {
    const auto view = game_->view(state);
    if (is_interlude(view.clock().step) || is_common_order(action)) [[unlikely]]
      return unit_order_of(view, Order::of(action));
    const OrderSummary summary = adapter_.summary_of(state, action);
    if (summary.kind == OrderSummary::Kind::other) return {};
    if (summary.kind == OrderSummary::Kind::ride)
      return {.kind = summary.kind,
              .to = spots_[index_of(summary.to)],
              .from = spots_[index_of(summary.from)]};
    return {.kind = summary.kind,
            .rank = ranks_[index_of(summary.from)],
            .to = spots_[index_of(summary.to)],
            .facing = summary.facing,
            .rallies = summary.rallies,
            .stops_short = summary.stops_short};
  }

  /// Whether the unit of that rank, if it stood there, could shoot at the other. Requires that it
  /// last looked at this state.
  bool bears_on(const State& state, int rank, Spot from, int target, int spare) const {
    const auto cell = [&](Spot spot) { return Grid::cell(overview_.atlas->square(spot)); };
    return adapter_.bears_on(state, overview_.forces->ids()[rank], cell(from),
                             cell(overview_.figures[target].at), spare);
  }

 private:
  void forget_course(const State& state) {
    if (rerouted_ground_ == nullptr && overview_.course == decltype(overview_.course)()) return;
    rerouted_ground_ = nullptr;
    overview_.course = {};
    reckon(state);
  }

  /// Which generals are with that unit.
  static unsigned precious_company(const View auto& view, UnitId id) {
    unsigned company = 0;
    for (const PieceId general : view.field.generals(view.field.owner(id)))
      company = 2 * company + (view.place_of(general) == view.place_of(id) ? 1 : 0);
    return company;
  }

  /// Those who are still hidden are spread over the blinds that are left.
  [[gnu::noinline]] void look_at_surprises(const View auto& view) {
    overview_.interruption = view.ledger().surprises.interruption;
    overview_.subject = view.ledger().surprises.subject;
    for (const Side side : kSides) {
      unsigned blinds = blinds_down(view) & view.field.blinds_of(side);
      for (const UnitId id : view.field.hidden[side]) {
        const bool is_hidden = view.place_of(id) == kInReserve && blinds != 0;
        entries_[view.field.rank_of(id)] =
            is_hidden ? overview_.spot_of(view.field.blinds[std::countr_zero(blinds)].at) : 0;
        if (is_hidden) blinds &= blinds - 1;
      }
    }
  }

  void survey_ground(const View auto& view) {
    const Scenario& scenario = view.field.scenario;
    overview_.forces = &view.field;
    for (int i = 0; i < std::ssize(scenario.events) && scenario.events[i].is_demolition; ++i) {
      const MapState after = map_state_after(scenario, view.ledger().surprises.happened | 1 << i);
      overview_.demolished[i] =
          have_happened(view, 1 << i) ? nullptr : &game_->field(after).atlas();
    }
  }

  [[gnu::noinline]] void reckon(const State& state) {
    const auto view = game_->view(state);
    if (view.field.has_surprises) survey_ground(view);
    overview_.atlas = overview_.forces == rerouted_ground_ ? overview_.ways_round.get()
                                                           : &overview_.forces->atlas();
    Reckoning(view, overview_).work_out();
    for (const Side side : kSides) {
      const int most = view.field.scenario.armies[side].most_orders.value_or(kMostFigures);
      overview_.sides[side].orders_a_turn =
          std::clamp(adapter_.orders_a_turn(state, side), 1, most);
    }
  }

  UnitOrder unit_order_of(const View auto& view, Order order) const {
    if (order.verb == Verb::reveal) return {};
    if (order.verb == Verb::demolish) {
      const int rank = ranks_[index_of(order.from)];
      return {OrderSummary::Kind::demolish, rank, overview_.figures[rank].at,
              overview_.figures[rank].facing};
    }
    if (order.verb == Verb::place)
      return {OrderSummary::Kind::move, ranks_[index_of(order.from)], spots_[index_of(order.to)],
              order.facing};
    const PieceId id = order.verb == Verb::enter ? next_in_sight(view) : PieceId::none;
    if (is_general(id))
      return {order.verb == Verb::end ? OrderSummary::Kind::other : OrderSummary::Kind::ride};
    return {OrderSummary::Kind::move, view.field.rank_of(id), spots_[index_of(order.to)],
            view.facing_of(id)};
  }

  const G* game_;
  E adapter_;
  Overview overview_;
  /// By cell. A rank is stale unless a unit stands there.
  std::vector<Spot> spots_;
  std::vector<std::uint8_t> ranks_;
  std::vector<Spot> entries_;
  bool has_names_ = false;
  const Forces* rerouted_ground_ = nullptr;
  /// A hash of all that a reckoning depends on.
  std::uint64_t context_ = 0;
};

}  // namespace vedette::mission

// All that the network is shown: a game's own tactics, and the mission.
#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <tuple>
#include <utility>

#include "evaluators/mission/features.h"
#include "evaluators/mission/overview_tracker.h"

namespace vedette::network {

/// What a rule set supplies for the network to learn its tactics. It remembers the last state that
/// it looked at, and a new one remembers an empty table.
template <class F>
concept Features = mission::Adapter<typename F::Adapter, typename F::Game> &&
    requires(F& features, const typename F::Game::State& state, absl::Span<const Action> actions,
             OrderRows* rows) {
  { F::kLayout } -> std::convertible_to<Layout>;
  // How this state differs from the last.
  { features.look_at(state) } -> std::same_as<absl::Span<const Change>>;
  { features.lineup(state) } -> std::same_as<Lineup>;
  // Requires that `state` was the last one looked at, and is no interlude.
  features.describe(state, actions, rows);
};

/// Features may also give blue's log odds in the last state that they looked at. The network then
/// learns only by how much those are wrong. They also `sway` the prior.
template <class F>
concept Leaning = requires(const F& features) {
  { features.lean() } -> std::same_as<float>;
};

template <Features F>
class AllFeatures {
 public:
  using G = typename F::Game;
  using State = typename G::State;

  explicit AllFeatures(const G& game)
      : game_(&game), tactics_(game), tracker_(game), mission_(tracker_.overview()) {
    if (game.field().has_surprises)
      blank_ = std::make_shared<std::pair<F, mission::Features>>(tactics_, mission_);
  }

  /// Hands `take` the ways in which this state differs from the last. If the ground or the blinds
  /// are not as they were, it calls `clear` and starts again from an empty table.
  Lineup look_at(const State& state, auto&& take, auto&& clear) {
    const Lineup lineup = tactics_.lineup(state);
    if (is_last_seen(state)) return lineup;
    last_seen_ = state;
    if (blank_) [[unlikely]] {
      const Surprises now = state.ledger.surprises;
      if (std::exchange(table_, {now.map, now.turned_up}) != std::pair(now.map, now.turned_up)) {
        std::tie(tactics_, mission_) = *blank_;
        clear();
      }
    }
    take(tactics_.look_at(state));
    take(mission_.look_at(tracker_.look_at(state), lineup));
    return lineup;
  }

  /// Requires that `state` was the last one looked at.
  void describe(const State& state, const mission::Plan& plan, absl::Span<const Action> actions,
                OrderRows* orders) const {
    if (is_interlude(game_->view(state).clock().step)) {
      for (const Action action : actions)
        *orders++ = mission_.placing(overview(), plan, tactics_.lineup(state),
                                     tracker_.unit_order_of(state, action));
      return;
    }
    if (blank_ && std::ranges::any_of(actions, mission::is_common_order)) [[unlikely]]
      return describe_by_runs(state, plan, actions, orders);
    tactics_.describe(state, actions, orders);
    mission::Progress progress(overview(), plan, side_of(game_->actor(state)));
    for (const Action action : actions)
      orders++->rows.back() = progress.row_for(tracker_.unit_order_of(state, action));
  }

  /// For a state that the network need not see.
  const mission::Overview& glance_at(const State& state) {
    if (is_last_seen(state)) return overview();
    last_seen_.reset();
    return tracker_.look_at(state);
  }
  void set_course(const State& state, const mission::Stillness& stillness) {
    last_seen_.reset();
    tracker_.set_course(state, stillness);
  }
  /// Of the last state that was looked or glanced at.
  const mission::Overview& overview() const { return tracker_.overview(); }
  const mission::OverviewTracker<G, typename F::Adapter>& tracker() const { return tracker_; }
  /// Requires features that are `Leaning`.
  float lean() const { return tactics_.lean(); }

 private:
  /// The rule set is shown only its own orders.
  void describe_by_runs(const State& state, const mission::Plan& plan,
                        absl::Span<const Action> actions, OrderRows* orders) const {
    const std::size_t own =
        std::ranges::find_if(actions, mission::is_common_order) - actions.begin();
    describe(state, plan, actions.first(own), orders);
    orders[own] = {
        {mission::rows::Common::at(mission::Order::of(actions[own]).verb == mission::Verb::reveal)},
        static_cast<std::uint8_t>(tactics_.lineup(state).situation())};
    describe(state, plan, actions.subspan(own + 1), orders + own + 1);
  }

  /// A search often asks for the prior of the state that it has just valued.
  bool is_last_seen(const State& state) const {
    // Bytes are the quickest to compare, and a difference in padding only costs a second look.
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison)
    return last_seen_ && std::memcmp(&*last_seen_, &state, sizeof(State)) == 0;
  }

  const G* game_;
  F tactics_;
  mission::OverviewTracker<G, typename F::Adapter> tracker_;
  mission::Features mission_;
  std::optional<State> last_seen_;
  /// Only if the battle has surprises: the two as they were made, and the table that they now know.
  std::shared_ptr<const std::pair<F, mission::Features>> blank_;
  std::pair<MapState, BlindSet> table_;
};

}  // namespace vedette::network

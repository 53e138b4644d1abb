#pragma once

#include "evaluators/measured/eyes.h"
#include "evaluators/measured/feature_rows.h"
#include "evaluators/measured/outlook.h"
#include "evaluators/network/change_list.h"
#include "evaluators/network/hex_neighbours.h"

namespace vedette::measured {

/// The measured games for the network. See `network::Features`.
class Features {
 public:
  using Game = measured::Game;
  using Eyes = measured::Eyes;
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
  std::array<Prospect, 2 * kMaxUnits> prospects_;
  std::array<Portrait, 2 * kMaxUnits> portraits_{};
  network::HexNeighbours<rows::Neighbour, rows::kSight> neighbours_;
  Situation situation_{};
  network::ChangeList changes_;
};

}  // namespace vedette::measured

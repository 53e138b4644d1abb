#pragma once

#include "evaluators/ecw/adapter.h"
#include "evaluators/ecw/feature_rows.h"
#include "evaluators/ecw/threats.h"
#include "evaluators/network/change_list.h"
#include "evaluators/network/hex_neighbours.h"
#include "gamestate/ecw/rules/rules.h"

namespace vedette::ecw {

/// The hex game for the network. See `network::Features`. A side's pieces are its units and then
/// its generals.
class Features {
 public:
  using Game = Rules;
  using Adapter = ecw::Adapter;
  static constexpr network::Layout kLayout = rows::kLayout;

  explicit Features(const Rules& rules);

  absl::Span<const network::Change> look_at(const State& state);
  network::Lineup lineup(const State& state) const { return {pieces_, state.side}; }
  void describe(const State& state, absl::Span<const Action> actions,
                network::OrderRows* orders) const;

 private:
  /// What a piece looked like in the last state.
  struct Portrait {
    Unit unit;
    bool led = false;
    std::array<network::Row, 8> own{};
    std::array<network::Row, 9> relations{};
  };

  int piece_of(UnitId id) const;
  int piece_of(Side side, int general) const;
  void revise_unit(View view, UnitId id);
  void revise_general(View view, Side side, int number);

  const Rules* rules_;
  BySide<std::uint8_t> pieces_;
  Threats threats_;
  /// The passable hexes with no unit in them.
  hex::Set empty_;
  std::vector<Portrait> portraits_;
  network::HexNeighbours<rows::Neighbour, rows::kSight> neighbours_;
  std::array<network::Row, 14> situation_{};
  network::ChangeList changes_;
};

}  // namespace vedette::ecw

#pragma once

#include "evaluators/ecw/feature_rows.h"
#include "evaluators/ecw/threats.h"
#include "evaluators/network/change_list.h"
#include "gamestate/ecw/rules/rules.h"

namespace vedette::ecw {

/// The hex game for the network. See `network::Features`. A side's pieces are its units and then
/// its generals.
class Features {
 public:
  using Game = Rules;
  static constexpr network::Layout kLayout = rows::kLayout;

  explicit Features(const Rules& rules);

  absl::Span<const network::Change> look_at(const State& state);
  network::Lineup lineup(const State& state) const { return {pieces_, state.side}; }
  void describe(const State& state, absl::Span<const Action> actions,
                network::OrderRows* orders) const;

  /// How far forward `side` is pressing, in units in contact. Styles of play lean on it.
  float boldness(const State& state, Side side) const;
  /// See `network::HasKeenness`. It grows as the turns go by.
  static float keenness(const Rules& rules, const State& state, Side side);

 private:
  /// A piece as its neighbours see it.
  struct Figure {
    Cell at = kNowhere;
    Hexside facing{};
    Side side{};
    std::uint8_t sort = 0;
    bool weak = false;

    network::Row sees(Figure other) const;
    bool operator==(const Figure&) const = default;
  };

  /// What a piece looked like in the last state.
  struct Portrait {
    Figure figure;
    Unit unit;
    bool led = false;
    std::array<network::Row, 7> own{};
    std::array<network::Row, 9> relations{};
  };

  int piece_of(UnitId id) const;
  int piece_of(Side side, int general) const;
  void revise_unit(View view, UnitId id);
  void revise_general(View view, Side side, int number);
  void move_figure(int piece, Figure fresh);
  void note_neighbours(int piece, int sign);

  const Rules* rules_;
  BySide<std::uint8_t> pieces_;
  Threats threats_;
  std::vector<Portrait> portraits_;
  std::array<network::Row, 14> situation_{};
  network::ChangeList changes_;
};

}  // namespace vedette::ecw

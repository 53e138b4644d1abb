#pragma once

#include "evaluators/book/adapter.h"
#include "evaluators/book/feature_rows.h"
#include "evaluators/book/hand_evaluator.h"
#include "evaluators/book/profiles.h"
#include "evaluators/book/prospector.h"
#include "evaluators/network/change_list.h"

namespace vedette::book {

/// Any book's game, for the network. See `network::Features`. A side's pieces are its units and
/// then its generals.
class Features {
 public:
  using Game = Rules;
  using Adapter = book::Adapter;

  static constexpr network::Layout kLayout = rows::kLayout;

  explicit Features(const Rules& rules);

  absl::Span<const network::Change> look_at(const State& state);
  /// No network learns, from games under a thousand books, the fine differences that the odds give
  /// exactly. So it starts from the hand-written evaluator's opinion.
  float lean() const { return kShareOfOpinion * opinion_; }
  network::Lineup lineup(const State& state) const { return {pieces_, state.side}; }
  void describe(const State& state, absl::Span<const Action> actions,
                network::OrderRows* orders) const;

  /// Leans the prior on the rules of thumb, and spreads its favourites over the units and the
  /// cells.
  static void sway(absl::Span<const Action> actions, const network::OrderRows* orders,
                   absl::Span<float> merits);

 private:
  static constexpr float kShareOfOpinion = 0.8F;

  using Portrait = std::array<network::Row, 13>;
  using SituationRows = std::array<network::Row, 5>;
  using RowsOfOrder = std::array<network::Row, network::kRowsPerOrder>;

  int piece_of(PieceId id) const;
  Portrait portrait_of_unit(View view, UnitId id) const;
  Portrait portrait_of_general(View view, PieceId id) const;
  SituationRows situation_of(View view) const;
  // Each leaves the first row for the rule of thumb.
  RowsOfOrder journey(View view, Order order, const Prospector& prospector) const;
  RowsOfOrder ride(View view, Order order) const;

  const Rules* rules_;
  BySide<std::uint8_t> pieces_;
  Profiles profiles_;
  Scales scales_;
  /// Describing an order changes nothing in it but what it remembers of the odds.
  mutable Threats threats_;
  /// In log odds, for blue.
  float opinion_ = 0;
  std::vector<Portrait> portraits_;
  SituationRows situation_{};
  network::ChangeList changes_;
};

}  // namespace vedette::book

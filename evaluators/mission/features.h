// A mission for the network, in every game.
#pragma once

#include "evaluators/mission/feature_rows.h"
#include "evaluators/mission/progress.h"
#include "evaluators/mission/situation_features.h"
#include "evaluators/network/change_list.h"

namespace vedette::mission {

/// It remembers the last overview that it saw, and a new one remembers an empty table.
class Features {
 public:
  explicit Features(const Overview& overview);

  /// How this overview differs from the last.
  absl::Span<const network::Change> look_at(const Overview& overview, network::Lineup lineup);

  static int piece_of(const Overview& overview, network::Lineup lineup, int rank) {
    return rank < overview.blue_units ? rank
                                      : rank - overview.blue_units + lineup.pieces[Side::blue];
  }

  /// All of the rows for a decision between turns.
  network::OrderRows placing(const Overview& overview, const Plan& plan, network::Lineup lineup,
                             const UnitOrder& unit_order) const;

 private:
  template <std::size_t Count>
  using Rows = std::array<network::Row, Count>;

  /// Another unit, and the steps to it by the route.
  struct Sighting {
    std::uint8_t steps = Atlas::kNoWay;
    std::uint8_t rank = 0;
    Spot at = 0;

    bool operator==(const Sighting&) const = default;
  };
  struct Portrait {
    Figure figure;
    Sighting foe;
    Sighting quarry;
    Rows<12> own{};
    Rows<4> company{};
    Rows<4> surprises{};
  };

  Rows<12> own_rows(const Overview& overview, int rank) const;
  Rows<4> company_rows(const Overview& overview, int rank) const;
  Sighting nearest(const Overview& overview, int rank, Spot from, bool only_quarry) const;
  Sighting nearest_after(const Overview& overview, int rank, const Ranks& moved) const;
  bool look_round(const Overview& overview, int rank, bool afresh, const Ranks& moved);
  void begin_edition(const Overview& overview);
  bool revise_units(const Overview& overview, network::Lineup lineup, Side side, bool is_new,
                    const Ranks& enemies_moved);

  int edition_ = -1;
  Side active_{};
  bool has_quarry_ = false;
  bool has_surprises_;
  std::vector<Branch> branches_;
  std::vector<Portrait> portraits_;
  ForceCount counts_;
  Rows<4> situation_{};
  Rows<5> surprises_{};
  BySide<SideRows> sides_;
  network::ChangeList changes_;
};

}  // namespace vedette::mission

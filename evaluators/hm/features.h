#pragma once

#include <absl/types/span.h>

#include "evaluators/hm/adapter.h"
#include "evaluators/hm/neighbours.h"
#include "evaluators/hm/relations.h"
#include "evaluators/network/change_list.h"
#include "gamestate/hm/rules/rules.h"

namespace vedette::hm {

/// Where one state differs from the last.
template <class Size>
struct Differences {
  /// Where a unit or general has come, gone or changed in any way.
  typename Size::Grid::Set touched;
  /// The old and new squares of the units that look different to their neighbours.
  typename Size::Grid::Set left;
  typename Size::Grid::Set came;
};

/// H&M for the network. See `network::Features`.
template <class Size>
class Features {
 public:
  using Game = Rules<Size>;
  using Adapter = hm::Adapter<Size>;
  static constexpr network::Layout kLayout = rows::kLayout;

  explicit Features(const Game& rules);

  absl::Span<const network::Change> look_at(const State<Size>& state);
  network::Lineup lineup(const State<Size>& state) const { return {pieces_, viewpoint(state)}; }
  void describe(const State<Size>& state, absl::Span<const Action> actions,
                network::OrderRows* orders) const;

 private:
  using Set = typename Size::Grid::Set;
  template <std::size_t Count>
  using Rows = std::array<network::Row, Count>;

  /// What a unit looked like in the last state.
  struct Portrait {
    Rows<8> own{};
    network::Row readiness = 0;
    network::Row support = 0;
    network::Row nearness = 0;
    Rows<2> fire{};
    Rows<3> melee{};
  };

  int piece_of(UnitId id) const {
    return index_of(id) < Size::kUnits ? index_of(id)
                                       : index_of(id) - Size::kUnits + pieces_[Side::blue];
  }

  /// Sets that part of the portrait of the unit on each of `cells` to `draw(cell)`.
  void redraw(const State<Size>& state, const Set& cells, auto Portrait::*part, auto&& draw);

  Differences<Size> differences(const State<Size>& state);
  void forget(UnitId id);
  void revise_units(const State<Size>& state, const Differences<Size>& changed);
  void note_neighbours(const State<Size>& state, const Set& changed, int sign);

  const Game* rules_;
  BySide<std::uint8_t> pieces_;
  State<Size> last_;
  std::array<Portrait, State<Size>::kIds> portraits_{};
  std::array<Figure, State<Size>::kIds> figures_{};
  typename Relations<Size>::Memory relations_;
  Rows<16> situation_{};

  network::ChangeList changes_;
};

}  // namespace vedette::hm

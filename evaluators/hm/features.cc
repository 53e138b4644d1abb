#include "evaluators/hm/features.h"

#include "evaluators/hm/order_features.h"

namespace vedette::hm {

template <class Size>
Features<Size>::Features(const Game& rules) : rules_(&rules) {
  for (const Side side : kSides) pieces_[side] = rules.field().scenario.armies[side].units.size();
  // Room for every piece to lose and gain every row.
  constexpr std::size_t kMostRows = sizeof(Portrait) / sizeof(network::Row) + rows::kPlacesInSight;
  changes_ = network::ChangeList(2 * kMostRows * (rules.field().ids().size() + 1));
}

template <class Size>
inline void Features<Size>::redraw(const State<Size>& state, const Set& cells, auto Portrait::*part,
                                   auto&& draw) {
  for (const Cell cell : cells& state.occupied()) {
    const UnitId id = state.id_at(cell);
    changes_.revise(piece_of(id), portraits_[index_of(id)].*part, draw(cell));
  }
}

template <class Size>
absl::Span<const network::Change> Features<Size>::look_at(const State<Size>& state) {
  changes_.clear();
  const View<Size> view = rules_->view(state);
  const Differences<Size> changed = differences(state);
  note_neighbours(last_, changed.left, -1);
  for (const Cell cell : changed.came)
    figures_[index_of(state.id_at(cell))] = figure_at(view, cell);
  note_neighbours(state, changed.came, +1);
  revise_units(state, changed);
  const Rows<16> situation = situation_rows(view);
  if (situation != situation_) changes_.revise(lineup(state).situation(), situation_, situation);

  last_ = state;
  return changes_.changes();
}

template <class Size>
Differences<Size> Features<Size>::differences(const State<Size>& state) {
  Differences<Size> changed;
  const auto mark = [](Set& set, Cell cell) {
    if (on_map(cell)) set.add(cell);
  };
  for (const Side side : kSides) {
    std::uint64_t altered = 0;
    for (int i = 0; i < pieces_[side]; ++i) {
      const UnitId id = State<Size>::id_of(side, i);
      altered |= static_cast<std::uint64_t>(!(last_[id] == state[id])) << i;
    }
    for (; altered != 0; altered &= altered - 1) {
      const UnitId id = State<Size>::id_of(side, std::countr_zero(altered));
      const Unit before = last_[id];
      const Unit now = state[id];
      mark(changed.touched, before.at);
      mark(changed.touched, now.at);
      if (pose_of(before) == pose_of(now)) continue;
      mark(changed.left, before.at);
      mark(changed.came, now.at);
      if (!on_map(now.at)) forget(id);
    }
    for (int i = 0; i < std::ssize(rules_->field().generals(side)); ++i) {
      if (last_.generals[side][i].at == state.generals[side][i].at) continue;
      mark(changed.touched, last_.generals[side][i].at);
      mark(changed.touched, state.generals[side][i].at);
    }
  }
  return changed;
}

template <class Size>
void Features<Size>::forget(UnitId id) {
  using AllRows = Rows<sizeof(Portrait) / sizeof(network::Row)>;
  for (const network::Row row : std::bit_cast<AllRows>(portraits_[index_of(id)]))
    changes_.note(piece_of(id), row, -1);
  portraits_[index_of(id)] = {};
}

template <class Size>
void Features<Size>::revise_units(const State<Size>& state, const Differences<Size>& changed) {
  const View<Size> view = rules_->view(state);
  const bool new_prizes = state.held != last_.held || state.turn != last_.turn;
  redraw(state, new_prizes ? state.occupied() : changed.touched, &Portrait::own,
         [&](Cell cell) { return own_rows(view, cell); });

  const Relations<Size> relations(view, last_, changed.touched, relations_);
  const auto& stale = relations.stale();
  redraw(state, stale.readiness, &Portrait::readiness,
         [&](Cell cell) { return relations.readiness(cell); });
  redraw(state, stale.support, &Portrait::support,
         [&](Cell cell) { return relations.support(cell); });
  redraw(state, stale.nearness, &Portrait::nearness,
         [&](Cell cell) { return relations.nearness(cell); });
  redraw(state, stale.fire, &Portrait::fire, [&](Cell cell) { return relations.fire(cell); });
  redraw(state, stale.melee, &Portrait::melee, [&](Cell cell) { return relations.melee(cell); });
}

/// Notes, once, every sighting in which a unit on `changed` has a part.
template <class Size>
void Features<Size>::note_neighbours(const State<Size>& state, const Set& changed, int sign) {
  Set others = state.occupied();
  for (const Cell cell : changed) {
    others.remove(cell);
    const Figure figure = figures_[index_of(state.id_at(cell))];
    const int piece = piece_of(state.id_at(cell));
    for (const Cell near : others & rules_->field().within(cell, rows::kSight)) {
      const UnitId id = state.id_at(near);
      const Figure neighbour = figures_[index_of(id)];
      changes_.note(piece, figure.sees(neighbour), sign);
      changes_.note(piece_of(id), neighbour.sees(figure), sign);
    }
  }
}

template <class Size>
void Features<Size>::describe(const State<Size>& state, absl::Span<const Action> actions,
                              network::OrderRows* orders) const {
  OrderFeatures<Size> features(rules_->view(state));
  for (const Action action : actions) {
    const Order order = Order::of(action);
    const Cell subject = features.subject(order);
    const int piece = on_map(subject) ? piece_of(state.id_at(subject)) : lineup(state).situation();
    *orders++ = {features.of(order), static_cast<std::uint8_t>(piece)};
  }
}

template class Features<Small>;
template class Features<Medium>;
template class Features<Large>;

}  // namespace vedette::hm

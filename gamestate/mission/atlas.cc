#include "gamestate/mission/atlas.h"

#include <absl/container/flat_hash_map.h>

#include <map>

#include "gamestate/mission/routes.h"

namespace vedette::mission {
namespace {

Area area_of(const Scenario& scenario, int goal) {
  const int objectives = std::ssize(scenario.objectives);
  return goal < objectives ? scenario.objectives[goal].area
                           : scenario.armies[kSides[goal - objectives]].exits;
}

/// Where a unit of the side would set off an event by which the enemy can win.
Area fatal_ground(const Forces& forces, Side side) {
  Area ground;
  for (const Goal& goal : forces.goals[enemy_of(side)]) {
    for (unsigned bits = goal.happened; bits != 0; bits &= bits - 1) {
      const ScenarioEvent& event = forces.scenario.events[std::countr_zero(bits)];
      if (event.trigger && event.side == side)
        ground.insert(ground.end(), event.trigger->enters.begin(), event.trigger->enters.end());
    }
  }
  return ground;
}

}  // namespace

const Atlas& Forces::atlas() const {
  std::call_once(routes_->once, [&] { routes_->atlas = std::make_shared<const Atlas>(*this); });
  return *routes_->atlas;
}

Atlas::Atlas(const Forces& forces)
    : facings_(facings_of(forces.scenario.tiling())),
      has_facing_(forces.scenario.vocabulary->has_facing),
      spots_(std::ssize(forces.scenario.map.ground)),
      objectives_(std::ssize(forces.scenario.objectives)),
      neighbours_(spots_),
      ways_(spots_) {
  const Scenario& scenario = forces.scenario;
  for (int spot = 0; spot < spots_; ++spot) {
    squares_.push_back(scenario.map.square(spot));
    for (int facing = 0; facing < facings_; ++facing) {
      const Square to = neighbour(scenario.tiling(), squares_.back(), facing);
      neighbours_[spot][facing] = scenario.map.contains(to) ? scenario.map.index(to) : spot;
    }
  }
  for (int facing = 0; has_facing_ && facing < facings_; ++facing) {
    for (unsigned set = 1; set < 1U << facings_; ++set) {
      const auto has = [&](int turn) {
        return (set >> (facing + facings_ + turn) % facings_ & 1) != 0;
      };
      for (std::uint8_t& turns = askew_[facing][set]; !has(turns) && !has(-turns);) ++turns;
    }
  }
  const BySide<Area> out_of_bounds{
      {fatal_ground(forces, Side::blue), fatal_ground(forces, Side::red)}};
  for (int goal = 0; goal < objectives_ + 2; ++goal) {
    std::vector<Spot>& spots = goals_.emplace_back();
    for (const Square at : area_of(scenario, goal)) spots.push_back(scenario.map.index(at));
  }
  for (const UnitId id : forces.ids())
    add_unit(scenario, forces.regiment(id), out_of_bounds[forces.owner(id)]);
  Going anyone(spots_, {kNever, kNever, kNever, kNever, kNever, kNever});
  for (const Mover& mover : movers_) {
    for (int i = 0; i < 6 * spots_; ++i)
      anyone[i / 6][i % 6] = std::min(anyone[i / 6][i % 6], mover.going[i / 6][i % 6]);
  }
  add_legs(anyone);
  add_detours(anyone);
}

void Atlas::add_unit(const Scenario& scenario, const Regiment& unit, const Area& shunned) {
  const auto is_alike = [&](const Mover& it) {
    return it.type == unit.type && it.shunned == shunned;
  };
  mover_of_.push_back(std::ranges::find_if(movers_, is_alike) - movers_.begin());
  if (mover_of_.back() == movers_.size())
    add_mover({unit.type, going_for(scenario, unit), shunned});
  const Mover& mover = movers_[mover_of_.back()];
  for (int goal = 0; goal < objectives_ + 2; ++goal) {
    const bool may_go = is_within_tether(scenario, unit, area_of(scenario, goal));
    tables_.push_back(may_go ? mover.table + goal * spots_ : 0);
  }
}

void Atlas::add_mover(Mover mover) {
  mover.table = ways_.size();
  for (const auto& steps : mover.going)
    mover.pace = std::min<int>(mover.pace, std::ranges::min(steps));
  for (int goal = 0; goal < objectives_ + 2; ++goal) {
    ways_.resize(ways_.size() + spots_);
    find_ways(mover, goal, {}, absl::MakeSpan(ways_).last(spots_));
  }
  movers_.push_back(std::move(mover));
}

void Atlas::add_detours(const Going& anyone) {
  const auto barred_in = [](const Going& going) {
    std::vector<bool> barred;
    for (const auto& steps : going) {
      for (const int time : steps) barred.push_back(time == kNever);
    }
    return barred;
  };
  const std::size_t size = legs_.size();
  std::map<std::vector<bool>, std::uint32_t> tables{{barred_in(anyone), 0}};
  std::vector<std::uint32_t> by_mover;
  for (const Mover& mover : movers_) {
    const auto [table, is_new] = tables.try_emplace(barred_in(mover.going), legs_.size());
    by_mover.push_back(table->second);
    if (!is_new) continue;
    add_legs(mover.going);
    for (std::size_t i = 0; i < size; ++i) {
      if (legs_[table->second + i].steps == kNoWay) legs_[table->second + i] = legs_[i];
    }
  }
  for (const int mover : mover_of_) detours_.push_back(by_mover[mover]);
}

/// Asking the rule set is slow, and most steps are alike.
Atlas::Going Atlas::going_for(const Scenario& scenario, const Regiment& unit) const {
  Going going(spots_, {kNever, kNever, kNever, kNever, kNever, kNever});
  absl::flat_hash_map<int, int> known;
  const auto kind = [](const Tile& tile) {
    return (tile.terrain * 4 + tile.height) * 2 + (tile.road ? 1 : 0);
  };
  for (int from = 0; from < spots_; ++from) {
    for (int facing = 0; facing < facings_; ++facing) {
      const Spot to = next(from, facing);
      if (to == from) continue;
      const auto [time, is_new] =
          known.try_emplace(kind(scenario.map.ground[from]) << 16 | kind(scenario.map.ground[to]));
      if (is_new)
        time->second = time_of_step(scenario, unit, square(from), square(to), Pace::usual);
      going[from][facing] = std::clamp((time->second * kTurn + kMove / 2) / kMove, 1, kNever);
    }
  }
  return going;
}

std::vector<Spot> Atlas::route(int rank, int goal, Spot from) const {
  std::vector<Spot> spots;
  while (const unsigned facings = way(rank, goal, from).facings)
    spots.push_back(from = next(from, std::countr_zero(facings)));
  return spots;
}

std::vector<Atlas::Way> Atlas::ways_with(int rank, int goal, absl::Span<const int> tolls) const {
  std::vector<Way> ways(spots_);
  find_ways(movers_[mover_of_[rank]], goal, tolls, absl::MakeSpan(ways));
  return ways;
}

void Atlas::reroute(int rank, int goal, absl::Span<const Way> ways) {
  tables_[rank * (objectives_ + 2) + goal] = ways_.size();
  ways_.insert(ways_.end(), ways.begin(), ways.end());
}

void Atlas::find_ways(const Mover& mover, int goal, absl::Span<const int> tolls,
                      absl::Span<Way> ways) const {
  constexpr int kForShunnedGround = 6 * kTurn;
  std::vector<Spot> queue = goals_[goal];
  for (const Spot at : queue) ways[at].time = 0;
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const Spot to = queue[i];
    const bool is_shunned = ways[to].time > 0 && is_in(mover.shunned, square(to));
    const int toll = (is_shunned ? kForShunnedGround : 0) + (tolls.empty() ? 0 : tolls[to]);
    for (int back = 0; back < facings_; ++back) {
      const Spot from = next(to, back);
      const int facing = (back + facings_ / 2) % facings_;
      const int time = ways[to].time + mover.going[from][facing] + toll;
      if (from == to || time >= kNever || time > ways[from].time) continue;
      if (time < ways[from].time) {
        ways[from] = {static_cast<std::uint16_t>(time)};
        queue.push_back(from);
      }
      ways[from].facings |= 1 << facing;
    }
  }
}

void Atlas::add_legs(const Going& going) {
  const std::size_t first = legs_.size();
  legs_.resize(first + static_cast<std::size_t>(spots_) * spots_);
  std::vector<Spot> queue(spots_);
  for (int goal = 0; goal < spots_; ++goal) {
    const absl::Span<Leg> legs =
        absl::MakeSpan(legs_).subspan(first + static_cast<std::size_t>(goal) * spots_, spots_);
    legs[queue[0] = goal].steps = 0;
    for (int i = 0, size = 1; i < size; ++i) {
      for (int facing = 0; facing < facings_; ++facing) {
        const Spot from = next(queue[i], facing);
        if (legs[from].steps != kNoWay || going[queue[i]][facing] == kNever) continue;
        legs[queue[size++] = from].steps = std::min(legs[queue[i]].steps + 1, kNoWay - 1);
      }
    }
    for (int from = 0; from < spots_; ++from) {
      unsigned nearer = 0;
      for (int facing = 0; facing < facings_; ++facing)
        nearer |= (legs[next(from, facing)].steps < legs[from].steps ? 1U : 0U) << facing;
      legs[from].facings = nearer;
    }
  }
}

bool Atlas::is_behind(Spot from, int facing, Spot other) const {
  if (!has_facing_) return false;
  const Tiling tiling = facings_ == 4 ? Tiling::squares : Tiling::hexes;
  const Square at = square(from);
  // Away from the edge, since a neighbour may be off the map.
  const Square origin{2, 2};
  const Square ahead = neighbour(tiling, origin, facing);
  const int east = (ahead.file - origin.file) * (square(other).file - at.file);
  const int north = (northing(tiling, ahead) - northing(tiling, origin)) *
                    (northing(tiling, square(other)) - northing(tiling, at));
  // Northings are in half cells, and a column of hexes is the root of 3 of those wide.
  return (facings_ == 4 ? 4 : 3) * east + north < 0;
}

}  // namespace vedette::mission

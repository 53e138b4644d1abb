#pragma once

#include "evaluators/mission/feature_rows.h"
#include "evaluators/mission/plan.h"

namespace vedette::mission {

/// How the orders of one state serve the plan. They come grouped by unit, so each unit's own march
/// is worked out once.
class Progress {
 public:
  Progress(const Overview& overview, const Plan& plan, Side side)
      : overview_(overview), plan_(plan), side_(side) {}

  network::Row row_for(const UnitOrder& unit_order) {
    if (unit_order.kind == OrderSummary::Kind::ride) return joining(unit_order);
    if (unit_order.rank < 0) return 0;
    const Aim aim = plan_.aim_of(unit_order.rank);
    if (unit_order.kind != OrderSummary::Kind::move)
      return rows::Conduct::at(aim.kind, unit_order.kind);
    if (std::exchange(rank_, unit_order.rank) != unit_order.rank) {
      const Figure figure = overview_.figures[rank_];
      time_ = plan_.march_of(overview_, rank_, figure.at, figure.facing).time;
    }
    const March after = plan_.march_of(overview_, rank_, unit_order.to, unit_order.facing);
    return rows::Progress::at(aim.kind, rung_of(time_ - after.time), after.askew,
                              aim.zeal >= kUsualZeal);
  }

 private:
  network::Row joining(const UnitOrder& ride) {
    if (std::exchange(general_, ride.from) != ride.from)
      apart_ = overview_.steps_to(side_, ride.from);
    const int apart = overview_.steps_to(side_, ride.to);
    return rows::Joining::at(std::max(0, apart_ - apart + 2), apart == 0);
  }

  /// A table, since the sign of a gain is hard to predict.
  static int rung_of(int gain) {
    constexpr int kMost = 3 * kTurn;
    static constexpr auto kRungs = [] {
      std::array<std::uint8_t, 2 * kMost + 1> rungs{};
      rungs[kMost] = 3;
      for (int more = 0; more < kMost; ++more) {
        rungs[kMost + 1 + more] = 4 + 3 * more / kTurn;
        rungs[kMost - 1 - more] = std::max(0, 2 - 2 * more / kTurn);
      }
      return rungs;
    }();
    return kRungs[kMost + std::clamp(gain, -kMost, kMost)];
  }

  const Overview& overview_;
  const Plan& plan_;
  Side side_;
  int general_ = -1;
  int apart_ = 0;
  int rank_ = -1;
  int time_ = 0;
};

}  // namespace vedette::mission

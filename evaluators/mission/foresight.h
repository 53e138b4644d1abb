// What a plan adds for demolitions, blinds and events, and what it thinks of the orders for them.
#pragma once

#include <array>
#include <bitset>
#include <optional>

#include "evaluators/mission/sapping.h"

namespace vedette::mission {

class Foresight {
 public:
  /// Requires a plan that has just been made from this overview.
  void amend(const Overview& overview, Plan& plan);

  /// Whether the unit, if it stood there, would set off a blind that a scout should try first.
  bool is_rash(const Overview& overview, int rank, Spot at) const;

  // In turns of march, for an order that is given with things standing so.
  float merit_of_demolition(const Overview& now, int event) const;
  float merit_of_reveal(const Overview& now, int blind) const;
  /// For all of those that have been given since the plan was made.
  float merit_of_orders(const Overview& now) const;

 private:
  static void seek_events(const Overview& overview, Plan& plan, Side side);
  void send_scouts(const Overview& overview, Plan& plan, Side side);

  std::array<std::optional<Sapping>, kMaxGroundChanges> sappings_;
  /// The blinds that are being scouted, and the units that keep clear of them meanwhile.
  BlindSet suspect_ = 0;
  std::bitset<kMostFigures> wary_;
  /// Whether those who are hidden have somewhere to go.
  BySide<bool> is_time_to_march_;
};

}  // namespace vedette::mission

// The turns that a planner has found, and what it now thinks of each.
#pragma once

#include <absl/container/flat_hash_map.h>

#include "libai/search/budget.h"
#include "libai/search/order_effects.h"
#include "libai/search/turn.h"

namespace vedette {

class Candidates {
 public:
  static constexpr std::size_t kBytesEach = 2 * (sizeof(Turn) + 256);

  void clear(Side side);

  /// Its number. `hash` is of the state that it leads to, and turns that share one are the same.
  /// `jitter` counts in its ranking, and not in its chance.
  int add(const Turn& turn, std::uint64_t hash, float jitter);
  /// A rollout's result, for blue.
  void observe(int candidate, int dice, float value, float chance);
  /// The chances that the battle is won, or lost, before the side gives orders again.
  void settle(int candidate, float wins, float loses);
  bool is_settled(int candidate) const { return all_[candidate].is_settled; }
  float loses(int candidate) const { return all_[candidate].loses; }

  /// Takes in all that has been added and observed.
  void rank();
  /// The number of the one in that place, from 0.
  int placed(std::size_t place) const { return ranked_[place]; }

  std::size_t size() const { return all_.size(); }
  const Turn& operator[](int candidate) const { return all_[candidate].turn; }
  const OrderEffects& effects() const { return effects_; }
  /// With blue's chance of winning.
  Line line_of(int candidate) const;

 private:
  struct Candidate {
    Turn turn;
    float jitter = 0;
    bool is_settled = false;
    float wins = 0;
    float loses = 0;
    float merit = 0;
  };

  Side side_ = Side::blue;
  std::vector<Candidate> all_;
  std::vector<int> ranked_;
  absl::flat_hash_map<std::uint64_t, int> numbers_;
  OrderEffects effects_;
  /// The sum of the rollouts' chances, less what had been expected.
  double surprise_ = 0;
};

}  // namespace vedette

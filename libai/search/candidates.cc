#include "libai/search/candidates.h"

namespace vedette {

void Candidates::clear(Side side) {
  side_ = side;
  all_.clear();
  ranked_.clear();
  numbers_.erase(numbers_.begin(), numbers_.end());
  effects_.clear();
  surprise_ = 0;
}

int Candidates::add(const Turn& turn, std::uint64_t hash, float jitter) {
  const auto [known, is_new] = numbers_.try_emplace(hash, all_.size());
  if (!is_new) return known->second;
  all_.push_back({turn, jitter});
  ranked_.push_back(known->second);
  // Every turn ends with `end`, or with an order that calls for a roll.
  effects_.add_turn({turn.orders.data(), turn.orders.size() - 1});
  return known->second;
}

void Candidates::observe(int candidate, int dice, float value, float chance) {
  const Appraisal& expected = all_[candidate].turn.appraisal;
  effects_.observe(candidate, dice, score_for(side_, value) - score_for(side_, expected.value));
  surprise_ += score_for(side_, chance) - score_for(side_, expected.prospects.chance);
}

void Candidates::settle(int candidate, float wins, float loses) {
  all_[candidate].is_settled = true;
  all_[candidate].wins = wins;
  all_[candidate].loses = loses;
}

void Candidates::rank() {
  effects_.fit();
  for (std::size_t i = 0; i < all_.size(); ++i) {
    Candidate& candidate = all_[i];
    const float merit = candidate.turn.appraisal.merit_for(side_) + candidate.jitter +
                        effects_.of_turn(static_cast<int>(i));
    candidate.merit = candidate.wins > 0 ? std::max(merit, candidate.wins) : merit;
    // A sure win beats any hope of one, and any hope beats a sure loss.
    if (candidate.wins == 1) candidate.merit += 2;
    if (candidate.loses > 0) candidate.merit -= candidate.loses * std::max(merit, 0.0F);
    if (candidate.loses == 1) candidate.merit += merit / 1000 - 2;
  }
  std::ranges::sort(ranked_, [&](int a, int b) {
    return std::pair(all_[b].merit, a) < std::pair(all_[a].merit, b);
  });
}

Line Candidates::line_of(int candidate) const {
  /// The evaluator's own opinion counts for this many rollouts.
  constexpr double kTrust = 3;
  const Candidate& own = all_[candidate];
  const double rollouts = effects_.rollouts();
  double mean_effect = 0;
  for (std::size_t i = 0; i < all_.size(); ++i)
    mean_effect +=
        effects_.of_turn(static_cast<int>(i)) * effects_.rollouts_of(static_cast<int>(i));
  const double chance = score_for(side_, own.turn.appraisal.prospects.chance) +
                        effects_.of_turn(candidate) +
                        (surprise_ - mean_effect) / (rollouts + kTrust);
  return {{own.turn.orders.begin(), own.turn.orders.end()},
          score_for(side_, std::clamp(chance, 0.0, 1.0))};
}

}  // namespace vedette

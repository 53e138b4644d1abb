#include "libai/players/trajectory.h"

#include "evaluators/mission/features.h"

namespace vedette::network {
namespace {

/// The share of a correction that is carried back to the turn before.
constexpr float kTrace = 0.2F;
/// The share of the margin, and of a unit's fate, that is how things stand as the turn ends.
constexpr float kMarginOfThisTurn = 0.1F;
constexpr float kFateOfThisTurn = 0.4F;
constexpr int kWholeUnit = 8;

}  // namespace

Trajectory::Losses Trajectory::losses_in(const mission::Overview& overview) {
  Losses losses{};
  for (int rank = 0; rank < overview.units; ++rank) {
    const mission::Figure figure = overview.figures[rank];
    losses[rank] = figure.whereabouts == Whereabouts::lost ? kWholeUnit : figure.wounds;
  }
  return losses;
}

void Trajectory::record(Sample sample, const mission::Overview& overview) {
  pieces_.resize(overview.units);
  sample.fates.assign(sample.ends.size(), -1);
  for (int rank = 0; rank < overview.units; ++rank) {
    pieces_[rank] = mission::Features::piece_of(overview, sample.lineup, rank);
    if (overview.figures[rank].is_present()) sample.fates[pieces_[rank]] = 0;
  }
  records_.push_back({steps_.size(), losses_in(overview)});
  samples_.push_back(std::move(sample));
}

void Trajectory::step(Prospects expected, Prospects realised) {
  steps_.push_back({expected, realised});
}

void Trajectory::end_turn(const mission::Overview& overview) {
  turns_.push_back({steps_.size(), Prospects::of(overview).margin, losses_in(overview)});
}

std::vector<Sample> Trajectory::graded(Prospects last) {
  Prospects target = last;
  std::vector<float> fates(pieces_.size());
  for (std::size_t turn = turns_.size(); turn-- > 0;) {
    const TurnEnd& end = turns_[turn];
    const bool is_last = turn + 1 == turns_.size();
    const std::size_t first = turn == 0 ? 0 : turns_[turn - 1].steps;
    const float lambda = portable_exp(portable_log(kTrace) / static_cast<float>(end.steps - first));
    for (std::size_t rank = 0; rank < fates.size(); ++rank)
      fates[rank] +=
          (is_last ? 1 : kFateOfThisTurn) * (static_cast<float>(end.losses[rank]) - fates[rank]);
    for (std::size_t index = end.steps; index-- > first;) {
      const auto& [expected, realised] = steps_[index];
      target = {expected.chance + lambda * (target.chance - realised.chance),
                expected.margin + lambda * (target.margin - realised.margin)};
      if (index + 1 == end.steps && !is_last)
        target.margin += kMarginOfThisTurn * (end.margin - target.margin);
      for (; !records_.empty() && records_.back().step == index; records_.pop_back()) {
        Sample& sample = samples_[records_.size() - 1];
        sample.score = score_for(sample.lineup.active, target.chance);
        sample.margin = score_for(sample.lineup.active, target.margin);
        for (std::size_t rank = 0; rank < fates.size(); ++rank) {
          const auto lost = static_cast<float>(records_.back().losses[rank]);
          float& fate = sample.fates[pieces_[rank]];
          if (fate == 0) fate = std::max(0.0F, fates[rank] - lost) / kWholeUnit;
        }
      }
    }
  }
  return std::move(samples_);
}

}  // namespace vedette::network

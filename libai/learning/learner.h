#pragma once

#include "evaluators/network/weights.h"
#include "libai/learning/factors.h"
#include "libai/players/sample.h"

namespace vedette::network {

/// The network in floating point, and the means of improving it.
class Learner {
 public:
  /// Summed over samples.
  struct Losses {
    double value = 0;
    double prior = 0;
    std::int64_t samples = 0;
    std::int64_t decisions = 0;
  };

  Learner(const Layout& layout, Tables<float> model);

  static Tables<float> in_floats(const Weights& weights);
  static Weights in_fixed_point(const Tables<float>& model);
  /// With more numbers for each piece, or more hidden units, and the same opinions. From a shape of
  /// no width, that is a start from nothing.
  static Tables<float> grown(const Tables<float>& model, int width, int hidden, std::uint64_t seed);

  /// From now on a row moves only once a sample has had it. One battle meets few of them.
  void leave_unmet_rows_alone() { is_live_.assign(is_live_.size(), false); }

  /// One step down the gradient of them all.
  void learn(absl::Span<const Sample* const> batch, Pace pace, Losses& losses);

  const Tables<float>& model() const { return model_; }
  Weights weights() const { return in_fixed_point(model_); }

  // For checkpoints, as in `Tables`.
  void append_to(std::string& bytes) const;
  bool take_from(std::string_view& bytes);

 private:
  void find_live_rows();
  void backpropagate(const Sample& sample, Losses& losses);
  void study_value(const Sample& sample, Losses& losses);
  void study_fates(const Sample& sample);
  void study_prior(const Sample& sample, Losses& losses);
  void descend(Pace pace);

  Tables<float> model_;
  Tables<float> gradient_{model_.shape};
  /// One for each of the tables.
  std::vector<Adam> optimisers_;
  Factors factors_;
  std::int64_t steps_ = 0;
  /// Foretells each unit's fate from its numbers. Play has no use for it, but there is much more to
  /// learn from a game's units than from its one result. Row 1 starts with its bias.
  Matrix<float> fate_head_{2, model_.shape.width};
  Matrix<float> fate_head_gradient_{fate_head_};
  Adam fate_head_optimiser_{fate_head_.flat().size()};

  /// The rows of pieces that any sample has ever had, and those that this batch has. The others
  /// stay at zero, and so take next to no room in a download.
  std::vector<bool> is_live_;
  std::vector<std::uint8_t> is_used_;

  // For the sample in hand: each piece's clipped numbers, and the loss's slope by them.
  Matrix<float> pieces_{UINT8_MAX, model_.shape.width};
  Matrix<float> slopes_{pieces_};
  Matrix<float> scratch_{pieces_};
};

}  // namespace vedette::network

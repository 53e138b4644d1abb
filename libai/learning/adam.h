#pragma once

#include "evaluators/network/tables.h"

namespace vedette::network {

/// How far a step goes.
struct Pace {
  float rate = 0;
  /// Adam's epsilon. A weight whose gradient is usually fainter takes a shorter step in proportion.
  float faint = 1e-3F;

  Pace times(float share) const { return {share * rate, faint}; }
};

/// The optimiser of Kingma and Ba, for one run of weights.
class Adam {
 public:
  /// The share of the mean square of a gradient that each step replaces.
  static constexpr float kForgetting = 0.002F;

  explicit Adam(std::size_t weights) : momentum_(weights), variance_(weights) {}

  /// Moves the weights down the gradient, and clears that. `first` is their place in the run.
  void descend(absl::Span<float> weights, absl::Span<float> gradient, Pace pace,
               std::size_t first = 0);

  void append_to(std::string& bytes) const;
  bool take_from(std::string_view& bytes);

 private:
  std::vector<float> momentum_;
  std::vector<float> variance_;
};

}  // namespace vedette::network

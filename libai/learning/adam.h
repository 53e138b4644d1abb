#pragma once

#include "evaluators/network/tables.h"

namespace vedette::network {

/// The optimiser of Kingma and Ba, for one run of weights.
class Adam {
 public:
  /// The share of the mean square of a gradient that each step replaces.
  static constexpr float kForgetting = 0.002F;

  explicit Adam(std::size_t weights) : momentum_(weights), variance_(weights) {}

  /// Moves the weights down the gradient, and clears that. `first` is their place in the run.
  void descend(absl::Span<float> weights, absl::Span<float> gradient, float rate,
               std::size_t first = 0);

  void append_to(std::string& bytes) const;
  bool take_from(std::string_view& bytes);

 private:
  std::vector<float> momentum_;
  std::vector<float> variance_;
};

}  // namespace vedette::network

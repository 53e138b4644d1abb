// Makes the weights that tools/train-shipped ships. They are the mean of those before a run and
// after it, which takes out some of the noise of training, rounded off so that they deflate to half
// the size, as the site needs. Usage: compact_weights RULES BEFORE AFTER OUT
#include <cmath>
#include <iostream>

#include "gamestate/core/choice.h"
#include "libai/rules/rule_sets.h"
#include "tools/common/output_file.h"

namespace vedette {
namespace {

/// A weight's last bits are next to nothing beside the sum that it goes into.
void round_off(absl::Span<std::int16_t> weights, int step) {
  // Ties go to even, so that the rounding adds nothing on average.
  for (std::int16_t& weight : weights)
    weight = static_cast<std::int16_t>(step * std::lrint(static_cast<double>(weight) / step));
}

void take_mean(network::Weights& weights, const network::Weights& other) {
  const auto to = network::Weights::spans(weights);
  const auto from = network::Weights::spans(other);
  for (std::size_t t = 0; t < to.size(); ++t) {
    for (std::size_t i = 0; i < to[t].size(); ++i)
      to[t][i] = static_cast<std::int16_t>(std::lrint((to[t][i] + from[t][i]) / 2.0));
  }
}

absl::Status compact_files(std::string_view name, const std::string& before,
                           const std::string& after, const std::string& out) {
  const absl::StatusOr<int> rules = choice_of("rules", name, rule_set_names());
  VEDETTE_TRY(rules.status());
  const network::Layout& layout = rule_sets()[*rules].layout;
  const absl::StatusOr<network::Weights> start = network::load_weights(before, layout);
  VEDETTE_TRY(start.status());
  absl::StatusOr<network::Weights> weights = network::load_weights(after, layout);
  VEDETTE_TRY(weights.status());
  take_mean(*weights, start->reshaped(weights->shape));
  round_off(weights->pieces.flat(), 4);
  round_off(weights->orders.flat(), 16);
  return write_file(out, network::encode(*weights, layout));
}

}  // namespace
}  // namespace vedette

int main(int count, char** words) {
  const absl::Status status = count == 5
                                  ? vedette::compact_files(words[1], words[2], words[3], words[4])
                                  : vedette::bad_input("give the rules and three files");
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 2;
}

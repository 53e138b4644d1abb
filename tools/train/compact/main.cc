// Rounds a file of weights off, so that it deflates to half the size, which the site needs, for
// tools/train-shipped. Usage: compact_weights RULES FILE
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

absl::Status compact_file(std::string_view name, const std::string& path) {
  const absl::StatusOr<int> rules = choice_of("rules", name, rule_set_names());
  VEDETTE_TRY(rules.status());
  const network::Layout& layout = rule_sets()[*rules].layout;
  absl::StatusOr<network::Weights> weights = network::load_weights(path, layout);
  VEDETTE_TRY(weights.status());
  round_off(weights->pieces.flat(), 4);
  round_off(weights->orders.flat(), 16);
  return write_file(path, network::encode(*weights, layout));
}

}  // namespace
}  // namespace vedette

int main(int count, char** words) {
  const absl::Status status = count == 3 ? vedette::compact_file(words[1], words[2])
                                         : vedette::bad_input("give the rules and the file");
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 2;
}

#include "libai/tuned_weights.h"

#include "evaluators/network/sealed.h"
#include "gamestate/core/choice.h"
#include "gamestate/core/status.h"
#include "libai/rules/equipment.h"

namespace vedette {

absl::StatusOr<TunedWeights> TunedWeights::from_bytes(std::string_view bytes) {
  constexpr std::string_view kOrigin = "the weights";
  const auto file = network::unseal(bytes, "weights", network::kWeightsFormat, kOrigin);
  VEDETTE_TRY(file.status());
  const absl::StatusOr<int> rules =
      choice_of("rules", file->heading.empty() ? "" : file->heading.front(), rule_set_names());
  VEDETTE_TRY(rules.status());
  const absl::StatusOr<SharedWeights> weights = weights_in(bytes, rule_sets()[*rules], kOrigin);
  VEDETTE_TRY(weights.status());
  return TunedWeights(rule_sets()[*rules], *weights);
}

std::string TunedWeights::to_bytes() const { return network::encode(*weights_, rules_->layout); }

absl::Status TunedWeights::give_to(PlayerSpec& player, const Battle& battle) const {
  if (&rule_set_of(battle) != rules_) {
    return bad_input("these weights are for the rules %s, not %s", in_quotes(rules_->layout.rules),
                     in_quotes(battle.briefing().rules));
  }
  if (is_baseline(player.kind))
    return bad_input("a baseline's play is fixed, so it takes no weights");
  if (!player.weights_file.empty()) return bad_input("the player names a file of weights as well");
  player.weights = weights_;
  return absl::OkStatus();
}

}  // namespace vedette

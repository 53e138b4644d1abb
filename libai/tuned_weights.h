#pragma once

#include <absl/status/statusor.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace vedette {

namespace network {
template <class Number>
struct Tables;
}
class Battle;
struct PlayerSpec;
struct RuleSet;

/// A network that has learnt one battle, as `tune` gives it. Copies are cheap.
class TunedWeights {
 public:
  /// From a file of weights, or from `to_bytes`.
  static absl::StatusOr<TunedWeights> from_bytes(std::string_view bytes);
  /// A file for a player's `weights=`.
  std::string to_bytes() const;

  // Internal.
  using Shared = std::shared_ptr<const network::Tables<std::int16_t>>;
  TunedWeights(const RuleSet& rules, Shared weights)
      : rules_(&rules), weights_(std::move(weights)) {}
  absl::Status give_to(PlayerSpec& player, const Battle& battle) const;

 private:
  const RuleSet* rules_;
  Shared weights_;
};

}  // namespace vedette

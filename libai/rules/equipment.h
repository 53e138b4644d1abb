// Gives a player its weights and its book, and the code that was compiled for its battle.
#pragma once

#include "libai/players/commander.h"
#include "libai/rules/rule_sets.h"
#include "libai/tuned_weights.h"

namespace vedette {

/// From that file, or the shipped ones if `path` is empty.
absl::StatusOr<SharedWeights> weights_for(const RuleSet& rules, const std::string& path);
/// From the bytes of a file, which `origin` names in messages.
absl::StatusOr<SharedWeights> weights_in(std::string_view bytes, const RuleSet& rules,
                                         std::string_view origin);

/// Loads the weights and the book that `spec` names, if any, and checks them against the battle.
absl::Status equip(PlayerSpec& spec, const Battle& battle);

/// A player as the command line names it, equipped. An error is `blamed_on` the player or the
/// weights.
absl::StatusOr<PlayerSpec> equipped_player(std::string_view text, const Battle& battle,
                                           const Limits& defaults,
                                           const std::optional<TunedWeights>& weights = {});

/// It must not outlive `battle`. A player that was not equipped has the shipped weights.
Commander commander_for(const Battle& battle, PlayerSpec spec, Side side, Commander::Scope scope);

/// With the shipped weights, unless it is given others.
std::unique_ptr<Judge> judge_for(const Battle& battle, const SharedWeights& weights = nullptr);

}  // namespace vedette

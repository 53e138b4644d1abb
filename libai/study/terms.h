// From what a user asks for to a study. Every front end comes this way, with a source of games.
#pragma once

#include "libai/studies.h"
#include "libai/study/balance.h"

namespace vedette {

/// The player has the `usual` nodes unless it names a budget. It is to learn the battle, unless it
/// says how much or is given weights.
absl::StatusOr<Setting> setting_for(std::shared_ptr<const Battle> battle, std::string_view player,
                                    const Limits& usual = {.nodes = kStudyNodes},
                                    const std::optional<TunedWeights>& weights = {});

struct BalanceTerms {
  /// Only the main games are played, so the AI is unchecked.
  bool quick = false;
  /// Another strength of play to try. If it is empty, one is chosen.
  std::string second;

  /// Nothing for a quick study.
  absl::StatusOr<std::optional<PlayerSpec>> second_player(const Setting& setting) const;
};

/// `on_game` sees each of the main games.
absl::StatusOr<Balance> run_balance(GameSource& source, const Setting& setting,
                                    const BalanceTerms& terms,
                                    const std::function<void(const StudiedGame&)>& on_game = {});

/// The whole of the study that `balance` sums up.
absl::StatusOr<Balance> whole_balance(const Position& position, const Schedule& schedule,
                                      std::string_view player, bool quick);

}  // namespace vedette

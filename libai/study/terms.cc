#include "libai/study/terms.h"

#include "gamestate/core/status.h"

namespace vedette {

absl::StatusOr<Setting> setting_for(std::shared_ptr<const Battle> battle, std::string_view player,
                                    const Limits& usual,
                                    const std::optional<TunedWeights>& weights) {
  absl::StatusOr<PlayerSpec> spec = equipped_player(player, *battle, usual, weights);
  VEDETTE_TRY(spec.status());
  if (!spec->tune && !weights) spec->tune = games_to_tune(*battle, *spec, *usual.nodes);
  // A report should say how hard its player thought.
  if (player == kPlayerNames.back()) absl::StrAppendFormat(&spec->text, ":nodes=%d", *usual.nodes);
  return Setting{std::move(battle), *std::move(spec)};
}

absl::StatusOr<std::optional<PlayerSpec>> BalanceTerms::second_player(
    const Setting& setting) const {
  if (quick) return std::optional<PlayerSpec>();
  absl::StatusOr<PlayerSpec> player =
      equipped_player(second.empty() ? second_player_for(setting.player) : second, *setting.battle,
                      {.nodes = kStudyNodes, .stop = setting.player.limits.stop});
  VEDETTE_TRY(player.status());
  return std::optional(*std::move(player));
}

absl::StatusOr<Balance> run_balance(GameSource& source, const Setting& setting,
                                    const BalanceTerms& terms,
                                    const std::function<void(const StudiedGame&)>& on_game) {
  const absl::StatusOr<std::optional<PlayerSpec>> second = terms.second_player(setting);
  VEDETTE_TRY(second.status());
  return study_balance(source, setting, *second, on_game);
}

}  // namespace vedette

#include "libai/players/hm_players.h"

#include "evaluators/hm/hand_evaluator.h"
#include "libai/players/make_player.h"

namespace vedette::hm {
namespace {

template <class Size>
std::unique_ptr<Player> player_of_size(const Battle& battle, const PlayerSpec& spec) {
  const auto* sized = dynamic_cast<const BattleOf<Rules<Size>>*>(&battle);
  if (sized == nullptr) return nullptr;
  return make_player<Rules<Size>, HandEvaluator<Size>>(sized->game(), spec);
}

}  // namespace

std::unique_ptr<Player> player_for(const Battle& battle, const PlayerSpec& spec) {
  std::unique_ptr<Player> player = player_of_size<Small>(battle, spec);
  return player ? std::move(player) : player_of_size<Large>(battle, spec);
}

}  // namespace vedette::hm

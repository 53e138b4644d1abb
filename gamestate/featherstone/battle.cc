#include "gamestate/featherstone/battle.h"

#include "gamestate/featherstone/file/vocabulary.h"
#include "gamestate/featherstone/text/narrator.h"
#include "gamestate/featherstone/text/primer.h"
#include "gamestate/kit/wargame.h"
#include "gamestate/measured/battle.h"

namespace vedette::featherstone {

std::unique_ptr<Battle> set_up(Scenario scenario) {
  return kit::set_up<MeasuredBattle<Game, dialect>>(std::move(scenario));
}

}  // namespace vedette::featherstone

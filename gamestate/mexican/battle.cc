#include "gamestate/mexican/battle.h"

#include "gamestate/kit/wargame.h"
#include "gamestate/measured/battle.h"
#include "gamestate/mexican/file/vocabulary.h"
#include "gamestate/mexican/text/narrator.h"
#include "gamestate/mexican/text/primer.h"

namespace vedette::mexican {

std::unique_ptr<Battle> set_up(Scenario scenario) {
  return kit::set_up<MeasuredBattle<Game, dialect>>(std::move(scenario));
}

}  // namespace vedette::mexican

#include "gamestate/mexican/battle.h"

#include "gamestate/battle/wargame.h"
#include "gamestate/measured/battle.h"
#include "gamestate/mexican/file/vocabulary.h"
#include "gamestate/mexican/text/narrator.h"
#include "gamestate/mexican/text/primer.h"

namespace vedette::mexican {
namespace {

class MexicanBattle : public MeasuredBattle {
 public:
  using MeasuredBattle::MeasuredBattle;

  std::string stakes() const override { return std::string(stakes_in(rules().view(state()))); }
  Primer primer() const override { return primer_for(game().field().scenario); }

 protected:
  const Game& rules() const { return static_cast<const Game&>(game()); }
  std::unique_ptr<Narrator> words() const override { return narrator_for(rules(), state()); }
  void record(Scenario& snapshot) const { record_position(rules().view(state()), snapshot); }

  Scene::Unit standing(UnitId id) const {
    Scene::Unit shown = MeasuredBattle::standing(id);
    if (state()[id].has(Mark::disordered)) shown.markers.emplace_back("disordered");
    return shown;
  }
};

}  // namespace

std::unique_ptr<Battle> set_up(Scenario scenario) {
  auto game = std::make_shared<const Game>(std::move(scenario));
  std::vector<Remark> remarks;
  const State state = read_position(*game, remarks);
  return std::make_unique<Wargame<MexicanBattle>>(std::move(game), state, std::move(remarks));
}

}  // namespace vedette::mexican

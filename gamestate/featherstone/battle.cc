#include "gamestate/featherstone/battle.h"

#include "gamestate/battle/wargame.h"
#include "gamestate/featherstone/file/vocabulary.h"
#include "gamestate/featherstone/text/narrator.h"
#include "gamestate/featherstone/text/primer.h"
#include "gamestate/measured/battle.h"

namespace vedette::featherstone {
namespace {

class FeatherstoneBattle : public MeasuredBattle {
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
    if (state()[id].has(Mark::abandoned)) shown.markers.emplace_back("abandoned");
    if (state()[id].has(Mark::reforming)) shown.markers.emplace_back("reforming");
    return shown;
  }
};

}  // namespace

std::unique_ptr<Battle> set_up(Scenario scenario) {
  auto game = std::make_shared<const Game>(std::move(scenario));
  std::vector<Remark> remarks;
  const State state = read_position(*game, remarks);
  return std::make_unique<Wargame<FeatherstoneBattle>>(std::move(game), state, std::move(remarks));
}

}  // namespace vedette::featherstone

#include "gamestate/book/battle.h"

#include "gamestate/book/file/position.h"
#include "gamestate/book/file/vocabulary.h"
#include "gamestate/book/rules/sequence.h"
#include "gamestate/book/text/dice_calls.h"
#include "gamestate/book/text/narrator.h"
#include "gamestate/book/text/objections.h"
#include "gamestate/book/text/odds.h"
#include "gamestate/book/text/primer.h"
#include "gamestate/book/text/reasons.h"
#include "gamestate/kit/narrated.h"
#include "gamestate/kit/text/words.h"
#include "gamestate/kit/wargame.h"

namespace vedette::book {
namespace {

class BookBattle : public kit::Narrated<Rules, Narrator> {
 public:
  using Narrated::Narrated;

  int cost(Action action) const override {
    const Verb verb = Order::of(action).verb;
    return view().book().orders && verb > Verb::end && verb < Verb::ride ? 1 : 0;
  }

  /// B3: every attack is a decision.
  std::optional<Odds> standing_attack(Square /*from*/) const override { return std::nullopt; }

  Primer primer() const override { return primer_for(game().field().scenario); }

  /// They are told when the strength is lost, which may be some rolls after the hits.
  std::vector<Blow> blows(Action outcome) const override {
    std::vector<Blow> all;
    if (!in_stroke(state().step)) return all;
    const UnitId attacker = view().unit_on(state().combat.attacker.at).value();
    const UnitId defender = view().unit_on(state().combat.defender.at).value();
    for (const Event& event : events(outcome)) {
      if (event.kind != Saying::Kind::hits) continue;
      all.push_back({index_of(event.piece == attacker ? defender : attacker), index_of(event.piece),
                     event.number});
    }
    return all;
  }

  absl::Status begin_orders(std::optional<Side> side, int points) override {
    if (points < 0 || points > kMostOrders)
      return bad_input("a side has from 0 to %d orders", kMostOrders);
    State ordering = state();
    const bool is_early =
        ordering.bombarding ? ordering.step == Step::attacks : ordering.step <= Step::orders;
    if (!is_early || is_interlude(ordering.step)) return kit::no_time_for_orders(headline());
    const Side opener = view().field.opener();
    const Side chosen = side.value_or(ordering.bombarding ? opener : ordering.side);
    ordering.is_second = view().book().dices_for_initiative
                             ? ordering.is_second && !ordering.bombarding
                             : chosen != opener;
    const bool is_afresh =
        std::exchange(ordering.bombarding, false) || ordering.step == Step::initiative;
    if (is_afresh || chosen != ordering.side) begin_go(game().board(ordering), chosen);
    ordering.step = Step::orders;
    if (view().book().orders) ordering.orders = points;
    set_state(ordering);
    return absl::OkStatus();
  }

 protected:
  bool was_chosen(Action /*action*/) const { return state().step == Step::retreat; }

  Scene::Unit standing(UnitId id) const {
    return {.hits = state()[id].hits, .markers = dialect().markers_of(state()[id])};
  }
};

}  // namespace

std::unique_ptr<Battle> set_up(Scenario scenario) {
  return kit::set_up<BookBattle>(std::move(scenario));
}

}  // namespace vedette::book

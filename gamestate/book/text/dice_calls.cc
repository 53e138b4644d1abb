#include "gamestate/book/text/dice_calls.h"

#include <absl/strings/str_join.h>

#include "gamestate/book/rules/fighting.h"
#include "gamestate/book/text/narrator.h"
#include "gamestate/kit/text/throws.h"
#include "gamestate/kit/text/words.h"

namespace vedette::book {
namespace {

using absl::StrFormat;

int count_below(const std::vector<int>& faces, int score) {
  return static_cast<int>(std::ranges::count_if(faces, [&](int face) { return face < score; }));
}

Order initiative_roll(View view, Dice& dice) {
  const Narrator narrator(view);
  while (true) {
    BySide<int> thrown;
    for (const Side side : kSides) {
      thrown[side] =
          dice.roll(1, kD6, "the initiative of " + narrator.army(side) + " (thrown again on a tie)")
              .front();
    }
    if (thrown[Side::blue] != thrown[Side::red])
      return Order::counting(Verb::initiative, thrown[Side::blue] > thrown[Side::red] ? 0 : 1);
  }
}

Order activation_roll(View view, Dice& dice) {
  const Orders& orders = *view.book().orders;
  const Side side = view.state.side;
  std::vector<int> faces;
  if (orders.dice > 0) {
    faces =
        dice.roll(orders.dice, orders.die,
                  StrFormat("the orders of %s (%s)", Narrator(view).army(side), orders.die_name));
  }
  return Order::counting(Verb::orders, total_of(faces, mission::extra_points(view, side)) +
                                           view.orders_besides_dice());
}

Order stroke_roll(View view, Dice& dice) {
  const Combat& combat = view.state.combat;
  const Narrator narrator(view);
  const Throw thrown = throw_of(view.book(), Fighting(view).stroke());
  const std::string target = narrator.unit_on(combat.struck().at);
  const auto failures = [&](int score, const std::string& purpose) {
    return throw_for_failures(combat.hits, score, dice, purpose);
  };
  if (view.state.step == Step::saving_roll) {
    return Order::counting(
        Verb::unsaved, failures(thrown.saved_on, StrFormat("%s, saving a hit on %d or more", target,
                                                           thrown.saved_on)));
  }
  if (view.state.step == Step::effect_roll) {
    return Order::counting(
        Verb::losses,
        failures(thrown.steps_back_on,
                 StrFormat("%s, stepping back on %d or more and otherwise losing a point", target,
                           thrown.steps_back_on)));
  }
  std::vector<std::string> working = modifiers_of(view.book(), Fighting(view).stroke());
  working.insert(working.begin(), words_for(thrown));
  const std::string purpose = StrFormat("%s against %s (%s)", narrator.unit_on(combat.striker().at),
                                        target, absl::StrJoin(working, "; "));
  return Order::counting(Verb::hits, throw_for_hits(thrown, dice, purpose));
}

}  // namespace

int throw_for_hits(const Throw& thrown, Dice& dice, const std::string& purpose) {
  const std::vector<int> faces = dice.roll(thrown.count(), kD6, purpose);
  return thrown.hits_for(thrown.hits_on == kTotal
                             ? total_of(faces, 0)
                             : thrown.count() - count_below(faces, thrown.needed()));
}

int throw_for_failures(int count, int score, Dice& dice, const std::string& purpose) {
  return count_below(dice.roll(count, kD6, purpose), score);
}

Action roll_for(View view, Dice& dice) {
  const Generals& generals = view.book().generals;
  switch (view.state.step) {
    case Step::initiative: return initiative_roll(view, dice);
    case Step::activation: return activation_roll(view, dice);
    case Step::rally: {
      const std::string purpose =
          StrFormat("%s, rallying on %d or more",
                    kit::name_and_place(view, view.next_to_rally().value()), generals.rallies_on);
      return Order{kit::passes(dice, generals.rallies_on, purpose) ? Verb::rallies : Verb::fails};
    }
    case Step::general_roll: {
      const std::string purpose = StrFormat("%s, who falls on %d or more",
                                            Narrator(view).general_at_risk(), generals.falls_on);
      return Order{kit::passes(dice, generals.falls_on, purpose) ? Verb::falls : Verb::escapes};
    }
    default: return stroke_roll(view, dice);
  }
}

}  // namespace vedette::book

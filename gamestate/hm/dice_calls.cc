#include "gamestate/hm/dice_calls.h"

#include <absl/strings/str_format.h>

#include "gamestate/core/text.h"
#include "gamestate/hm/arrivals.h"
#include "gamestate/hm/combat_choices.h"
#include "gamestate/hm/narrator.h"
#include "gamestate/hm/shooting.h"

namespace vedette::hm {
namespace {

using absl::StrFormat;

DiceCall ordinary(int count, const std::string& purpose) {
  return {dice_for(count, purpose), count, numbered_faces(6)};
}

DiceReading roll_off(const Scenario& scenario, DiceCup& cup) {
  const DiceCall call =
      ordinary(2, StrFormat("who goes first: one for %s, then one for %s",
                            scenario.armies[Side::blue].name, scenario.armies[Side::red].name));
  while (const auto faces = cup.take(call)) {
    if ((*faces)[0] == (*faces)[1]) continue;
    return Order::rolled(Verb::goes_first, (*faces)[0] > (*faces)[1] ? 0 : 1);
  }
  return call;
}

template <class Size>
DiceReading activation(View<Size> view, DiceCup& cup) {
  const Side side = view.state.side;
  const int count =
      view.field.activation_dice(view.state.units_of(side).size(), view.generals_left(side));
  const Die die = view.field.activation_die();
  DiceCall call{dice_for(count, "the activation of " + view.field.scenario.armies[side].name),
                count};
  if (die != kD6) call.prompt += ", marked 0, 1, 1, 2, 2, 3";
  for (const int face : die) call.faces.push_back(std::to_string(face));
  const auto faces = cup.take(call);
  if (!faces) return call;
  int points = 0;
  for (const int face : *faces) points += die[face];
  return Order::rolled(Verb::points, points);
}

template <class Size>
DiceReading arrival(View<Size> view, DiceCup& cup) {
  const int needed = view.field.regiment(next_column(view).front()).arrives_on;
  const DiceCall call =
      ordinary(1, StrFormat("%s, arriving on %d or more", Narrator<Size>(view).column(), needed));
  const auto face = cup.take(call);
  if (!face) return call;
  return Order{face->front() + 1 >= needed ? Verb::arrives : Verb::delayed};
}

template <class Size>
DiceReading shot(View<Size> view, DiceCup& cup) {
  const auto [from, aim] = view.state.shot;
  const Narrator<Size> narrator(view);
  Cell to = aim;
  if (view.troops_at(from).indirect) {
    const DiceCall call = ordinary(
        1, "the scatter of " + narrator.unit_on(from) + ": 1 over, 2 short, 3 or more on target");
    const auto scatter = cup.take(call);
    if (!scatter) return call;
    const Facing over = view.state.unit_at(from).facing;
    if (scatter->front() < 2) {
      to = Size::Grid::next(aim, scatter->front() == 0 ? over : opposite(over));
      if (to == aim || !view.state.occupied().has(to)) return Order{Verb::miss};
    }
  }
  const int needed = 7 - Shooting<Size>(view).hitting_faces(from, aim);
  const DiceCall call =
      ordinary(1, StrFormat("%s, hitting %s on %d or more", narrator.unit_on(from),
                            narrator.unit_on(to), needed));
  const auto effect = cup.take(call);
  if (!effect) return call;
  return effect->front() + 1 >= needed ? Order{Verb::hit, {}, to} : Order{Verb::miss};
}

template <class Size>
DiceReading melee(View<Size> view, DiceCup& cup) {
  const CombatChoices<Size> choices(view);
  const Combat& combat = view.state.combat;
  const auto target = [&](int die) { return Size::Grid::next(combat.at, combat.aim[die]); };
  const Narrator<Size> narrator(view);
  DiceCall call = ordinary(2, StrFormat("%s, hitting on %d or less",
                                        narrator.unit_on(choices.roller()), choices.power()));
  const bool split = view.state.step == Step::defender_roll && combat.aim[0] != combat.aim[1];
  if (split) call.prompt += "; the first is against " + narrator.unit_on(target(0));
  const auto faces = cup.take(call);
  if (!faces) return call;
  const bool first = (*faces)[0] < choices.power();
  const bool second = (*faces)[1] < choices.power();
  if (split && first != second) return Order{Verb::hit, {}, target(first ? 0 : 1)};
  return Order::rolled(Verb::hits, static_cast<int>(first) + static_cast<int>(second));
}

}  // namespace

template <class Size>
DiceReading read_dice(View<Size> view, DiceCup cup) {
  switch (view.state.step) {
    case Step::arrival_roll: return arrival(view, cup);
    case Step::roll_off:
    case Step::initiative: return roll_off(view.field.scenario, cup);
    case Step::activation: return activation(view, cup);
    case Step::artillery_roll:
    case Step::fire_roll: return shot(view, cup);
    default: return melee(view, cup);
  }
}

template DiceReading read_dice(View<Small>, DiceCup);
template DiceReading read_dice(View<Large>, DiceCup);

}  // namespace vedette::hm

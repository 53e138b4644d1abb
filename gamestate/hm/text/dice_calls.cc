#include "gamestate/hm/text/dice_calls.h"

#include <absl/strings/str_format.h>

#include "gamestate/core/text.h"
#include "gamestate/hm/rules/combat_choices.h"
#include "gamestate/hm/rules/shooting.h"
#include "gamestate/hm/text/narrator.h"

namespace vedette::hm {
namespace {

using absl::StrFormat;

Order roll_off(const Scenario& scenario, Dice& dice) {
  const std::string purpose =
      StrFormat("who goes first: one for %s, then one for %s", scenario.armies[Side::blue].name,
                scenario.armies[Side::red].name);
  while (true) {
    const std::vector<int> faces = dice.roll(2, kD6, purpose);
    if (faces[0] != faces[1]) return Order::rolled(Verb::goes_first, faces[0] > faces[1] ? 0 : 1);
  }
}

template <class Size>
Order activation(View<Size> view, Dice& dice) {
  const Side side = view.state.side;
  const int count =
      view.field.activation_dice(view.state.units_of(side).size(), view.generals_left(side));
  const Die die = view.field.activation_die();
  const Army& army = view.field.scenario.armies[side];
  std::string purpose = "the activation of " + army.name;
  if (const int generals = view.generals_left(side); generals > 0)
    purpose += StrFormat(" (%d for units, +%d for %s)", count - generals, generals,
                         generals > 1 ? "generals" : "a general");
  const std::vector<int> faces =
      dice.roll(count, die, purpose + (die == kD6 ? "" : ", marked 0, 1, 1, 2, 2, 3"));
  return Order::rolled(Verb::points, total_of(faces, mission::extra_points(view, view.state.side)));
}

template <class Size>
Order shot(View<Size> view, Dice& dice) {
  const auto [from, aim] = view.state.shot;
  const Narrator<Size> narrator(view);
  Cell to = aim;
  if (view.troops_at(from).indirect) {
    const int scatter = dice.roll(
        1, kD6,
        "the scatter of " + narrator.unit_on(from) + ": 1 over, 2 short, 3 or more on target")[0];
    const Facing over = view.state.unit_at(from).facing;
    if (scatter <= 2) {
      to = Size::Grid::next(aim, scatter == 1 ? over : opposite(over));
      if (to == aim || !view.state.occupied().has(to)) return {Verb::miss};
    }
  }
  const int needed = 7 - Shooting<Size>(view).hitting_faces(from, aim);
  const std::string purpose = StrFormat("%s, hitting %s on %d or more", narrator.unit_on(from),
                                        narrator.unit_on(to), needed);
  return dice.roll(1, kD6, purpose)[0] >= needed ? Order{Verb::hit, {}, to} : Order{Verb::miss};
}

template <class Size>
Order melee(View<Size> view, Dice& dice) {
  const CombatChoices<Size> choices(view);
  const Combat& combat = view.state.combat;
  const auto target = [&](int die) { return Size::Grid::next(combat.at, combat.aim[die]); };
  const Narrator<Size> narrator(view);
  std::string purpose =
      StrFormat("%s, hitting on %d or less", narrator.unit_on(choices.roller()), choices.power());
  const bool split = view.state.step == Step::defender_roll && combat.aim[0] != combat.aim[1];
  if (split) purpose += "; the first is against " + narrator.unit_on(target(0));
  const std::vector<int> faces = dice.roll(2, kD6, purpose);
  const bool first = faces[0] <= choices.power();
  const bool second = faces[1] <= choices.power();
  if (split && first != second) return {Verb::hit, {}, target(first ? 0 : 1)};
  return Order::rolled(Verb::hits, static_cast<int>(first) + static_cast<int>(second));
}

}  // namespace

template <class Size>
Action roll_for(View<Size> view, Dice& dice) {
  switch (view.state.step) {
    case Step::roll_off:
    case Step::initiative: return roll_off(view.field.scenario, dice);
    case Step::activation: return activation(view, dice);
    case Step::artillery_roll:
    case Step::fire_roll: return shot(view, dice);
    default: return melee(view, dice);
  }
}

template Action roll_for(View<Small>, Dice&);
template Action roll_for(View<Medium>, Dice&);
template Action roll_for(View<Large>, Dice&);

}  // namespace vedette::hm

#include "gamestate/ecw/text/dice_calls.h"

#include <absl/strings/str_format.h>

#include "gamestate/ecw/rules/fighting.h"
#include "gamestate/ecw/text/narrator.h"

namespace vedette::ecw {
namespace {

using absl::StrFormat;

std::vector<Face> battle_dice(Dice& dice, int count, const std::string& purpose) {
  DiceCall call{dice_text(count) + " for " + purpose, count};
  for (const Face face : kBattleDie) call.faces.emplace_back(kFaceNames[static_cast<int>(face)]);
  std::vector<Face> faces;
  for (const int face : dice.faces_for(call)) faces.push_back(kBattleDie[face]);
  return faces;
}

Order general_roll(View view, Dice& dice) {
  const Cell at = view.state.combat.victim;
  const int count = view.unit_on(at) ? 2 : 1;
  const std::vector<Face> faces = battle_dice(
      dice, count,
      Narrator(view).general_on(at) + ", who falls on " + (count == 2 ? "two sabres" : "sabres"));
  return {std::count(faces.begin(), faces.end(), Face::sabres) == count ? Verb::falls
                                                                        : Verb::escapes};
}

Order battle_roll(View view, Dice& dice) {
  const Combat& combat = view.state.combat;
  const std::optional<UnitId> target = view.unit_on(combat.target());
  const bool melee = combat.stroke != Stroke::fire;
  std::string hitting = "sabres";
  if (target)
    hitting = std::string(kFaceNames[static_cast<int>(face_of(view.field.troops(*target)))]) +
              (melee ? " or sabres" : "");
  const Narrator narrator(view);
  const std::vector<Face> faces =
      battle_dice(dice, Fighting(view).battle_dice(),
                  StrFormat("%s (%s), hitting %s on %s", narrator.piece_on(combat.roller()),
                            narrator.reckoning(), narrator.piece_on(combat.target()), hitting));
  const auto count = [&](Face face) {
    return static_cast<int>(std::count(faces.begin(), faces.end(), face));
  };
  if (!target) return {count(Face::sabres) > 0 ? Verb::falls : Verb::escapes};
  int hits = 0;
  for (const Face face : faces) hits += is_hit(face, view.field.troops(*target), melee) ? 1 : 0;
  return battle_result(hits, count(Face::flag), view.fighter(*target).bases_left());
}

}  // namespace

Action roll_for(View view, Dice& dice) {
  const Narrator narrator(view);
  if (view.state.step == Step::activation) {
    const std::vector<int> faces =
        dice.roll(view.activation_dice(), {1, 2, 3},
                  "the counters of " + narrator.army(view.state.side) + ", each a d3" +
                      (view.activation_dice() > 1 ? " (one for each general)" : ""));
    return Order::counting(Verb::counters,
                           total_of(faces, mission::extra_points(view, view.state.side)));
  }
  if (view.state.step == Step::reaction_roll) {
    const int needed = Fighting(view).reaction_score();
    const std::string purpose = StrFormat("the reaction test of %s, passing on %d or more",
                                          narrator.piece_on(view.state.combat.at), needed);
    return Order{dice.roll(1, kD6, purpose)[0] >= needed ? Verb::pass : Verb::fail};
  }
  return view.state.step == Step::general_roll ? general_roll(view, dice) : battle_roll(view, dice);
}

}  // namespace vedette::ecw

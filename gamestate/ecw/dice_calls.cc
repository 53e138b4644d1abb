#include "gamestate/ecw/dice_calls.h"

#include <absl/strings/str_format.h>

#include "gamestate/ecw/fighting.h"
#include "gamestate/ecw/narrator.h"

namespace vedette::ecw {
namespace {

using absl::StrFormat;

DiceCall call_dice(View view) {
  const State& state = view.state;
  const Combat& combat = state.combat;
  const Narrator narrator(view);
  if (state.step == Step::activation) {
    const int count = view.activation_dice();
    return {dice_for(count, "the counters of " + narrator.army(state.side) + ", each a d3"), count,
            numbered_faces(3)};
  }
  if (state.step == Step::reaction_roll) {
    return {dice_for(1, StrFormat("the reaction test of %s, passing on %d or more",
                                  narrator.piece_on(combat.at), Fighting(view).reaction_score())),
            1, numbered_faces(6)};
  }
  DiceCall call;
  for (const Face face : kBattleDie) call.faces.emplace_back(kFaceNames[static_cast<int>(face)]);
  if (state.step == Step::general_roll) {
    call.count = view.unit_on(combat.victim) ? 2 : 1;
    call.prompt = dice_for(call.count, narrator.general_on(combat.victim) + ", who falls on " +
                                           (call.count == 2 ? "two sabres" : "sabres"));
    return call;
  }
  std::string hitting = "sabres";
  if (const std::optional<UnitId> target = view.unit_on(combat.target())) {
    hitting = view.field.troops(*target).is_horse() ? "horse" : "foot";
    if (combat.stroke != Stroke::fire) hitting += " or sabres";
  }
  call.count = Fighting(view).battle_dice();
  call.prompt =
      dice_for(call.count, StrFormat("%s, hitting %s on %s", narrator.piece_on(combat.roller()),
                                     narrator.piece_on(combat.target()), hitting));
  return call;
}

Order outcome_of(View view, absl::Span<const int> faces) {
  const State& state = view.state;
  const Combat& combat = state.combat;
  const auto count = [&](auto&& counts) {
    return static_cast<int>(std::count_if(faces.begin(), faces.end(),
                                          [&](int face) { return counts(kBattleDie[face]); }));
  };
  if (state.step == Step::activation) {
    int total = 0;
    for (const int face : faces) total += face + 1;
    return Order::counting(Verb::counters, total);
  }
  if (state.step == Step::reaction_roll) {
    return {faces[0] + 1 >= Fighting(view).reaction_score() ? Verb::pass : Verb::fail};
  }
  const int sabres = count([](Face face) { return face == Face::sabres; });
  if (state.step == Step::general_roll) {
    return {sabres == static_cast<int>(faces.size()) ? Verb::falls : Verb::escapes};
  }
  if (!view.unit_on(combat.target())) return {sabres > 0 ? Verb::falls : Verb::escapes};
  const Fighter target = view.fighter_on(combat.target());
  return battle_result(
      count([&](Face face) { return is_hit(face, target.troops, combat.stroke != Stroke::fire); }),
      count([](Face face) { return face == Face::flag; }), target.bases_left());
}

}  // namespace

DiceReading read_dice(View view, DiceCup cup) {
  const DiceCall call = call_dice(view);
  const auto faces = cup.take(call);
  return faces ? DiceReading(outcome_of(view, *faces)) : call;
}

}  // namespace vedette::ecw

#include "gamestate/ecw/narrator.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "gamestate/core/text.h"
#include "gamestate/ecw/fighting.h"
#include "gamestate/ecw/movement.h"
#include "gamestate/ecw/rules.h"

namespace vedette::ecw {
namespace {

using absl::StrFormat;

std::string face(Hexside facing) { return StrFormat("face %s", kHexsideNames[index_of(facing)]); }

std::string form(Formation formation) {
  if (formation == Formation::unformed) return "break ranks";
  return formation == Formation::pikes ? "form a stand of pikes"
                                       : StrFormat("form %s", name_of(formation));
}

}  // namespace

std::string notation(Order order) {
  const std::string from = hex::name_of(order.from);
  const std::string path = order.from == order.to ? from : from + "-" + hex::name_of(order.to);
  const std::string facing = StrFormat("/%s", kHexsideLetters[index_of(order.facing)]);
  const std::string array = StrFormat("%s %s", order.formation == Formation::pikes ? "" : facing,
                                      name_of(order.formation));
  switch (order.verb) {
    case Verb::hold: return "hold " + from;
    case Verb::move: return path + facing;
    case Verb::reform: return path + array;
    case Verb::ride: return "G" + path;
    case Verb::attack: return from + "x" + hex::name_of(order.to);
    case Verb::stand: return "stand " + from;
    case Verb::react: return "react " + from + array;
    case Verb::ignore: return StrFormat("ignore %d", order.number());
    case Verb::retreat: return "retreat " + path;
    case Verb::advance: return "advance " + path + facing;
    case Verb::counters: return StrFormat("counters %d", order.number());
    case Verb::pass: return "pass";
    case Verb::fail: return "fail";
    case Verb::hits: return StrFormat("hits %d flags %d", order.number(), order.flags());
    case Verb::falls: return "falls";
    case Verb::escapes: return "escapes";
    case Verb::end: break;
  }
  return "end";
}

std::string dice_text(int count) { return StrFormat("%d %s", count, count == 1 ? "die" : "dice"); }

std::string Narrator::unit(UnitId id) const {
  const Regiment& regiment = view_.field.regiment(id);
  if (!regiment.name.empty()) return regiment.name;
  return StrFormat("%s %s", name_of(view_.field.owner(id)), name_of(regiment.troops.type));
}

std::string Narrator::general(Side side, int number) const {
  const std::string& name = view_.field.scenario.armies[side].generals[number];
  return name.empty() ? StrFormat("%s general", name_of(side)) : name;
}

std::string Narrator::general_on(Cell cell) const {
  const Side side = view_.general_on(cell, Side::blue) ? Side::blue : Side::red;
  return general(side, view_.general_on(cell, side).value()) + " on " + hex::name_of(cell);
}

std::string Narrator::piece_on(Cell cell) const {
  const std::optional<UnitId> id = view_.unit_on(cell);
  return id ? unit(*id) + " on " + hex::name_of(cell) : general_on(cell);
}

std::string Narrator::sentence(Order order) const {
  if (order.verb >= Verb::counters) return rolled(order);
  switch (order.verb) {
    case Verb::end:
      if (state_.step == Step::orders) return "No more orders";
      if (state_.step == Step::attacks) return "No more attacks";
      return piece_on(combat_.from) +
             (state_.step == Step::second_melee ? ": do not melee again" : ": stay there");
    case Verb::ride:
      return StrFormat("%s: %s to %s", general_on(order.from),
                       state_.step == Step::retire ? "retire" : "ride", hex::name_of(order.to));
    case Verb::ignore:
      return StrFormat("%s: ignore %d of %s", piece_on(combat_.victim), order.number(),
                       counted(combat_.flags, "flag"));
    default: return piece_on(order.from) + ": " + instruction(order);
  }
}

std::string Narrator::instruction(Order order) const {
  const std::string to = hex::name_of(order.to);
  switch (order.verb) {
    case Verb::hold: return "hold its ground, ready to attack";
    case Verb::attack:
      return (hex::distance(order.from, order.to) > 1 ? "fire at " : "attack ") +
             piece_on(order.to);
    case Verb::stand: return "stand as it is";
    case Verb::react: return "try to " + march(order);
    case Verb::retreat: return "retreat to " + to;
    case Verb::advance: return StrFormat("advance into %s, %s", to, face(order.facing));
    default: return march(order);
  }
}

std::string Narrator::march(Order order) const {
  const UnitId id = *view_.unit_on(order.from);
  const Unit unit = state_[id];
  std::vector<std::string> parts;
  if (order.formation != unit.formation) parts.push_back(form(order.formation));
  if (order.from != order.to) {
    const bool charge = Movement(view_, state_.side).duty_after(id, order) == Duty::charging &&
                        view_.unit_on(hex::next(order.to, order.facing), enemy_of(state_.side));
    parts.push_back((charge ? "charge to " : "move to ") + hex::name_of(order.to));
  }
  const bool new_front = order.facing != unit.facing || unit.formation == Formation::pikes;
  if (new_front || order.from != order.to) parts.push_back(face(order.facing));
  return absl::StrJoin(parts, ", ");
}

std::string Narrator::stroke() const {
  constexpr std::array kVerbs{"attacks", "fires", "strikes first", "battles back"};
  return StrFormat("%s %s with %s", piece_on(combat_.roller()),
                   kVerbs[static_cast<int>(combat_.stroke)],
                   dice_text(Fighting(view_).battle_dice()));
}

std::string Narrator::rolled(Order roll) const {
  switch (roll.verb) {
    case Verb::counters: return army(state_.side) + ": " + counted(roll.number(), "new counter");
    case Verb::pass:
    case Verb::fail:
      return StrFormat("%s %s its reaction test, needing %d or more", piece_on(combat_.at),
                       roll.verb == Verb::pass ? "passes" : "fails",
                       Fighting(view_).reaction_score());
    case Verb::hits:
      return StrFormat("%s: %s%s", stroke(), counted(roll.number(), "hit"),
                       roll.flags() > 0 ? " and " + counted(roll.flags(), "flag") : "");
    default:
      if (state_.step == Step::battle_roll)
        return stroke() + (roll.verb == Verb::falls ? ": sabres" : ": no sabres");
      return general_on(combat_.victim) + (roll.verb == Verb::falls ? " is hit" : " is unhurt");
  }
}

std::string Narrator::sentence(const Event& event) const {
  using Kind = Event::Kind;
  const std::string at = hex::name_of(event.at);
  const auto troops = [&] { return unit(static_cast<UnitId>(event.who)); };
  const auto officer = [&] { return general(event.side, event.who); };
  switch (event.kind) {
    case Kind::arrives: return StrFormat("%s arrives on %s", troops(), at);
    case Kind::loses_bases:
      return StrFormat("%s on %s loses %s", troops(), at, counted(event.number, "base"));
    case Kind::destroyed: return StrFormat("%s on %s is destroyed", troops(), at);
    case Kind::retreats: return StrFormat("%s is driven back to %s", troops(), at);
    case Kind::cannot_retreat: return StrFormat("%s on %s cannot retreat", troops(), at);
    case Kind::unformed: return StrFormat("%s on %s is now unformed", troops(), at);
    case Kind::general_falls: return StrFormat("%s on %s falls", officer(), at);
    case Kind::general_captured: return StrFormat("%s on %s is captured", officer(), at);
    case Kind::general_retires: return StrFormat("%s retires to %s", officer(), at);
    case Kind::objective_held:
      return StrFormat("%s holds the objective on %s, for %s", troops(), at,
                       counted(event.number, "banner"));
    case Kind::combat_ends: break;
  }
  return "";
}

std::string Narrator::task() const {
  switch (state_.step) {
    case Step::activation: return "roll for the counters of " + army(state_.side);
    case Step::orders:
      return "give orders, with " + counted(state_.counters[state_.side], "counter");
    case Step::attacks: return "choose the next attack";
    case Step::reaction:
      return StrFormat("react on %s to the attack from %s", hex::name_of(combat_.at),
                       hex::name_of(combat_.from));
    case Step::reaction_roll: return "roll the reaction test on " + hex::name_of(combat_.at);
    case Step::battle_roll: return "roll the battle dice against " + hex::name_of(combat_.target());
    case Step::general_roll: return "roll for the general on " + hex::name_of(combat_.victim);
    case Step::retire: return "retire the general on " + hex::name_of(combat_.victim);
    case Step::flags: return "choose how many flags to ignore on " + hex::name_of(combat_.victim);
    case Step::retreat:
      return StrFormat("retreat from %s, with %d to go", hex::name_of(combat_.victim),
                       combat_.hexes);
    case Step::advance: return "choose whether to take " + hex::name_of(combat_.at);
    case Step::breakthrough:
      return "choose whether to break through from " + hex::name_of(combat_.from);
    default: return "choose whether to melee again from " + hex::name_of(combat_.from);
  }
}

std::string Narrator::verdict() const {
  const double score = view_.final_score();
  const Side winner = score > 0.5 ? Side::blue : Side::red;
  const std::string banners = counted(view_.banners(winner), "banner");
  if (score == 0.5) return StrFormat("a draw, at %s each", banners);
  if (view_.is_beaten(enemy_of(winner)) && view_.banners(winner) < view_.field.scenario.banners) {
    return StrFormat("victory for %s, whose enemy has no units left", army(winner));
  }
  return StrFormat("victory for %s, by %s to %d", army(winner), banners,
                   view_.banners(enemy_of(winner)));
}

std::string Narrator::headline() const {
  const std::string turn = StrFormat("Turn %d of %d: ", state_.turn, view_.field.scenario.turns);
  const Actor actor = Rules::actor(state_);
  if (actor == Actor::nobody) return turn + verdict();
  return turn + (actor == Actor::dice ? "" : army(side_of(actor)) + " to ") + task();
}

DiceCall Narrator::call_dice() const {
  if (state_.step == Step::activation) {
    const int count = view_.activation_dice();
    return {dice_for(count, "the counters of " + army(state_.side) + ", each a d3"), count,
            numbered_faces(3)};
  }
  if (state_.step == Step::reaction_roll) {
    return {dice_for(1, StrFormat("the reaction test of %s, passing on %d or more",
                                  piece_on(combat_.at), Fighting(view_).reaction_score())),
            1, numbered_faces(6)};
  }
  DiceCall call;
  for (const Face face : kBattleDie) call.faces.emplace_back(kFaceNames[static_cast<int>(face)]);
  if (state_.step == Step::general_roll) {
    call.count = view_.unit_on(combat_.victim) ? 2 : 1;
    call.prompt = dice_for(call.count, general_on(combat_.victim) + ", who falls on " +
                                           (call.count == 2 ? "two sabres" : "sabres"));
    return call;
  }
  std::string hitting = "sabres";
  if (const std::optional<UnitId> target = view_.unit_on(combat_.target())) {
    hitting = view_.field.troops(*target).is_horse() ? "horse" : "foot";
    if (combat_.stroke != Stroke::fire) hitting += " or sabres";
  }
  call.count = Fighting(view_).battle_dice();
  call.prompt = dice_for(call.count, StrFormat("%s, hitting %s on %s", piece_on(combat_.roller()),
                                               piece_on(combat_.target()), hitting));
  return call;
}

Order Narrator::outcome_of(absl::Span<const int> faces) const {
  const auto count = [&](auto&& counts) {
    return static_cast<int>(std::count_if(faces.begin(), faces.end(),
                                          [&](int face) { return counts(kBattleDie[face]); }));
  };
  if (state_.step == Step::activation) {
    int total = 0;
    for (const int face : faces) total += face + 1;
    return Order::counting(Verb::counters, total);
  }
  if (state_.step == Step::reaction_roll) {
    return {faces[0] + 1 >= Fighting(view_).reaction_score() ? Verb::pass : Verb::fail};
  }
  const int sabres = count([](Face face) { return face == Face::sabres; });
  if (state_.step == Step::general_roll) {
    return {sabres == static_cast<int>(faces.size()) ? Verb::falls : Verb::escapes};
  }
  if (!view_.unit_on(combat_.target())) return {sabres > 0 ? Verb::falls : Verb::escapes};
  const Fighter target = view_.fighter_on(combat_.target());
  return battle_result(
      count([&](Face face) { return is_hit(face, target.troops, combat_.stroke != Stroke::fire); }),
      count([](Face face) { return face == Face::flag; }), target.bases_left());
}

DiceReading Narrator::read_dice(DiceCup cup) const {
  const DiceCall call = call_dice();
  const auto faces = cup.take(call);
  return faces ? DiceReading(outcome_of(*faces)) : call;
}

}  // namespace vedette::ecw

#include "gamestate/book/text/narrator.h"

#include <absl/strings/str_join.h>

#include "gamestate/battle/notation.h"
#include "gamestate/battle/wording.h"
#include "gamestate/book/rules/fighting.h"
#include "gamestate/kit/text/words.h"

namespace vedette::book {

using absl::StrFormat;

std::string effect_of(const Modifier& modifier) {
  std::vector<std::string> parts;
  const auto more = [](int number, std::string_view one, std::string_view many) {
    return (number > 0 ? "+" : "-") + counted(magnitude(number), one, many);
  };
  if (modifier.dice != 0) parts.push_back(more(modifier.dice, "die", "dice"));
  if (modifier.dice_doublings != 0)
    parts.emplace_back(modifier.dice_doublings > 0 ? "dice doubled" : "dice halved");
  if (modifier.score != 0) parts.push_back(StrFormat("%+d to the score", modifier.score));
  if (modifier.hits != 0) parts.push_back(more(modifier.hits, "hit", "hits"));
  if (modifier.doublings != 0)
    parts.emplace_back(modifier.doublings > 0 ? "hits doubled" : "hits halved");
  return absl::StrJoin(parts, ", ");
}

std::string words_for(const Throw& dice) {
  std::string words = dice_text(dice.count());
  if (dice.hits_on != kTotal) {
    words += dice.needed() == kNever ? ", with no score that hits"
                                     : StrFormat(", hitting on %d or more", dice.needed());
  } else {
    if (dice.plus != 0)
      absl::StrAppendFormat(&words, " at %+d%s", dice.plus, dice.count() > 1 ? " each" : "");
    words += ", for that many hits";
  }
  if (dice.extra_hits != 0) words += ", " + effect_of({.hits = dice.extra_hits});
  if (dice.doublings != 0) words += dice.doublings > 0 ? ", doubled" : ", halved";
  if (magnitude(dice.doublings) > 1)
    absl::StrAppendFormat(&words, " %d times", magnitude(dice.doublings));
  return words;
}

std::string Narrator::unit_on(Cell cell) const {
  return kit::name_and_place(view_, view_.unit_on(cell).value());
}

std::string Narrator::general_at_risk() const {
  const Side side = view_.suffering_side();
  return kit::name_and_place(view_,
                             general_id(side, view_.general_on(view_.sufferer().at, side).value()));
}

std::string Narrator::rider_on(Cell cell) const {
  const absl::Span<const PieceId> generals = view_.field.generals(state_.side);
  return kit::name_and_place(view_, *std::ranges::find_if(generals, [&](PieceId id) {
                               return view_.place_of(id) == cell && !general_in(state_, id).ordered;
                             }));
}

std::vector<std::string> modifiers_of(const Book& book, const Stroke& stroke) {
  std::vector<std::string> lines;
  for (const Modifier& modifier : book.attacks[stroke.manner].modifiers) {
    if (modifier.applies(stroke.attacker, stroke.target))
      lines.push_back(modifier.words + ": " + effect_of(modifier));
  }
  return lines;
}

std::string working_of(const Book& book, const Stroke& stroke) {
  const Throw dice = throw_of(book, stroke);
  std::string words = words_for(dice);
  if (const std::vector<std::string> why = modifiers_of(book, stroke); !why.empty())
    words += " (" + absl::StrJoin(why, "; ") + ")";
  if (dice.saved_on != kNever)
    absl::StrAppendFormat(&words, ". A hit is saved on %d or more", dice.saved_on);
  if (dice.steps_back_on != kNever)
    absl::StrAppendFormat(&words, ". A hit is a step back on %d or more, and otherwise a loss",
                          dice.steps_back_on);
  return words + '.';
}

std::string Narrator::notation(Order order) const {
  constexpr std::array kWords{"end",        "hold",   "",        "rally",   "exit",
                              "G",          "",       "charge",  "retreat", "advance",
                              "initiative", "orders", "rallies", "fails",   "hits",
                              "unsaved",    "losses", "falls",   "escapes"};
  std::string word = kWords[static_cast<int>(order.verb)];
  const auto path = [&] { return path_text(Grid::square(order.from), Grid::square(order.to)); };
  switch (order.verb) {
    case Verb::move:
      return path() +
             (view_.book().has_facing ? facing_text(view_.book().tiling, order.facing) : "");
    case Verb::ride: return word + path();
    case Verb::shoot: return kit::place<Grid>(order.from) + "x" + kit::place<Grid>(order.to);
    case Verb::charge:
      return StrFormat("charge %s %s", kit::place<Grid>(order.from), kit::place<Grid>(order.to));
    case Verb::initiative: return StrFormat("initiative %s", kSideNames[order.number()]);
    case Verb::orders:
    case Verb::hits:
    case Verb::unsaved:
    case Verb::losses: return StrFormat("%s %d", word, order.number());
    default: return order.verb == Verb::end || is_roll(order.verb) ? word : word + " " + path();
  }
}

std::string Narrator::sentence(Order order) const {
  if (is_roll(order.verb)) return rolled(order);
  if (order.verb == Verb::ride)
    return rider_on(order.from) + ": ride to " + kit::place<Grid>(order.to);
  if (order.verb != Verb::end) return unit_on(order.from) + ": " + instruction(order);
  if (state_.step == Step::advance) return unit_on(combat_.attacker.at) + ": stay there";
  return state_.step == Step::orders ? kit::kNoMoreOrders : "No more attacks";
}

std::string Narrator::instruction(Order order) const {
  const std::string to = kit::place<Grid>(order.to);
  switch (order.verb) {
    case Verb::hold: return "hold its ground, ready to attack";
    case Verb::rally: return "rally";
    case Verb::leave: return kit::kLeaveTheField;
    case Verb::shoot: return "shoot at " + unit_on(order.to);
    case Verb::charge: return "charge " + unit_on(order.to);
    case Verb::retreat: return "step back to " + to;
    case Verb::advance: return "advance into " + to;
    default:
      if (!view_.book().has_facing) return "move to " + to;
      return (order.to == order.from ? "" : "move to " + to + ", ") +
             face_words(view_.book().tiling, order.facing);
  }
}

std::string Narrator::rolled(Order roll) const {
  const int number = roll.number();
  switch (roll.verb) {
    case Verb::initiative: return "The initiative goes to " + army(kSides[number]);
    case Verb::orders: return army(state_.side) + ": " + counted(number, "order");
    case Verb::rallies:
    case Verb::fails:
      return kit::name_and_place(view_, view_.next_to_rally().value()) +
             (roll.verb == Verb::rallies ? " rallies" : " fails to rally");
    case Verb::hits: {
      const char* const verb = combat_.manner == Manner::shooting ? "shoots" : "fights";
      return StrFormat("%s %s with %s: %s", unit_on(combat_.striker().at),
                       combat_.is_reply ? "strikes back" : verb,
                       dice_text(throw_of(view_.book(), Fighting(view_).stroke()).count()),
                       counted(number, "hit"));
    }
    case Verb::unsaved:
      return StrFormat("%s saves %d of %s", unit_on(combat_.struck().at), combat_.hits - number,
                       counted(combat_.hits, "hit"));
    case Verb::losses:
      return StrFormat("%s throws for %s: %s%s", unit_on(combat_.struck().at),
                       counted(combat_.hits, "hit"), counted(number, "loss", "losses"),
                       number < combat_.hits ? ", and a step back" : "");
    default: return general_at_risk() + (roll.verb == Verb::falls ? " is hit" : " is unhurt");
  }
}

std::string Narrator::task() const {
  const auto place = [](const Party& party) { return kit::place<Grid>(party.at); };
  switch (state_.step) {
    case Step::initiative: return "roll for the initiative";
    case Step::activation: return "roll for the orders of " + army(state_.side);
    case Step::orders:
      return view_.book().orders ? "give orders, with " + counted(state_.orders, "order") + " left"
                                 : "give orders";
    case Step::rally:
      return "roll to rally " + kit::name_and_place(view_, view_.next_to_rally().value());
    case Step::attacks:
      return state_.bombarding ? "choose the next shot of the bombardment"
                               : "choose the next attack";
    case Step::hit_roll: return "roll to hit " + place(combat_.struck());
    case Step::saving_roll: return "roll to save the hits on " + place(combat_.struck());
    case Step::effect_roll: return "roll for the effect of the hits on " + place(combat_.struck());
    case Step::general_roll: return "roll for " + general_at_risk();
    case Step::retreat: return "step back from " + place(view_.sufferer());
    default: return "choose whether to take " + place(combat_.defender);
  }
}

Gesture Narrator::gesture(Order order) const {
  using Kind = Gesture::Kind;
  if (order.verb == Verb::end) return {};
  const Square from = Grid::square(order.from);
  const Square to = Grid::square(order.to);
  if (is_attack(order.verb)) return {Kind::attack, from, to};
  if (order.verb == Verb::ride) return {Kind::ride, from, to};
  if (order.verb == Verb::move && view_.book().has_facing)
    return {Kind::move, from, to, order.facing};
  return from == to ? Gesture{Kind::other, from} : Gesture{Kind::move, from, to};
}

std::string_view stakes_at(View view) {
  switch (view.state.step) {
    case Step::orders:
      return view.field.needs_orders[view.state.side]
                 ? "Only a unit that has an order can attack, so tell it to hold if it is to fight "
                   "where it stands. Targets are chosen after all the moves."
                 : "Every unit may move. One that is to attack where it stands needs no order: "
                   "targets are chosen after all the moves.";
    case Step::attacks:
      return view.state.bombarding ? "A unit that shoots now does nothing else in this turn."
                                   : "Each unit may attack once, in any sequence. Those that have "
                                     "not when you finish "
                                     "lose the chance.";
    case Step::retreat:
      return "The way straight back is blocked, so choose another. The unit keeps its facing.";
    default: return "The unit may take the empty cell, or stay where it is.";
  }
}

}  // namespace vedette::book

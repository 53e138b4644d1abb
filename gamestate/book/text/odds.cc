#include "gamestate/book/text/odds.h"

#include "gamestate/battle/battle.h"
#include "gamestate/battle/notation.h"
#include "gamestate/book/rules/fighting.h"
#include "gamestate/book/text/narrator.h"
#include "gamestate/kit/text/odds.h"
#include "gamestate/kit/text/words.h"

namespace vedette::book {
namespace {

Fate fate_of(Unit was, Unit is) {
  if (is.at == kNowhere) return {.is_destroyed = true};
  return {.retreats = is.at != was.at, .losses = is.hits - was.hits};
}

void add_working(View view, std::vector<std::string>& notes) {
  const Combat& combat = view.state.combat;
  notes.push_back(capitalised(Narrator(view).unit_on(combat.striker().at)) +
                  (combat.is_reply ? " strikes back with " : " throws ") +
                  working_of(view.book(), Fighting(view).stroke()));
}

std::vector<std::string> notes_on(const Rules& rules, State state) {
  std::vector<std::string> notes;
  const View view = rules.view(state);
  add_working(view, notes);
  state.combat.is_reply = state.combat.manner == Manner::close_combat &&
                          Fighting(view).strikes_back(view.fighter_on(state.combat.defender.at),
                                                      view.fighter_on(state.combat.attacker.at));
  if (state.combat.is_reply) add_working(view, notes);
  return notes;
}

double mean_hits(View view, Order attack) {
  const Ways ways =
      throw_of(view.book(), stroke_of(view.book(), attack.manner(), view.fighter_on(attack.from),
                                      view.fighter_on(attack.to)))
          .ways_to_hit();
  double hits = 0;
  double total = 0;
  for (int number = 0; number <= kMostDice; ++number) {
    hits += number * static_cast<double>(ways[number]);
    total += static_cast<double>(ways[number]);
  }
  return hits / total;
}

/// To the attack as the two stand, whatever the phase.
Objection objection_to_pair(View view, Manner manner, UnitId by, UnitId on) {
  if (view.field.owner(by) == view.field.owner(on)) return "they are on the same side";
  if (!view.field.troops(by).arms[manner].attacks)
    return manner == Manner::shooting ? "its type does not shoot" : "its type does not charge";
  return Fighting(view).objection_to_target(by, view.fighter(by), manner, view.fighter(on));
}

absl::StatusOr<Odds> odds_between(const Rules& rules, const State& state, Manner manner,
                                  std::string_view pair) {
  const View view = rules.view(state);
  const absl::StatusOr<kit::Opponents> two = kit::opponents_named(view, pair);
  VEDETTE_TRY(two.status());
  if (const Objection cause = objection_to_pair(view, manner, two->firer, two->target);
      !cause.empty()) {
    return bad_input("%s cannot %s %s: %s", kit::name_and_place(view, two->firer),
                     manner == Manner::shooting ? "shoot at" : "charge",
                     kit::name_and_place(view, two->target), cause);
  }
  return odds_of(rules, state, Order::attack(manner, state[two->firer].at, state[two->target].at));
}

/// The best that an order leaves open, once it has been given.
std::optional<Order> attack_after(const Rules& rules, State& state, Order order) {
  if (order.verb != Verb::hold && order.verb != Verb::move) return std::nullopt;
  rules.apply(state, order);
  const View view = rules.view(state);
  return best_attack(view, view.unit_on(order.to).value());
}

}  // namespace

Odds odds_of(const Rules& rules, State state, Order attack) {
  const UnitId by = rules.view(state).unit_on(attack.from).value();
  const UnitId on = rules.view(state).unit_on(attack.to).value();
  state.side = rules.field().owner(by);
  state.step = Step::attacks;
  state.ledger.surprises.interruption = {};
  rules.apply(state, attack);
  Odds odds{.notes = notes_on(rules, state)};
  const bool is_shot = attack.verb == Verb::shoot;
  const std::string victim = is_shot ? "target" : "defender";
  const auto tally = [&](const State& end, const EventLog& last, double chance) {
    State settled = end;
    // An advance that the book forces comes after the end.
    if (std::ranges::count(last, kAdvances.pattern, &Event::pattern) > 0)
      settled[by].at = attack.from;
    const Fate theirs = fate_of(state[on], settled[on]);
    const Fate ours = fate_of(state[by], settled[by]);
    Odds::add(odds.summary, absl::StrFormat("%s-%s", victim, theirs.word()), chance);
    if (ours.word() != "unhurt")
      Odds::add(odds.summary, absl::StrFormat("attacker-%s", ours.word()), chance, true);
    Odds::add(
        odds.outcomes,
        "the " + victim + " " + theirs.words() + (is_shot ? "" : "; the attacker " + ours.words()),
        chance);
  };
  kit::walk_merged(
      rules, state,
      [&](const Event& event, double chance) { kit::take_toll(event, state.side, chance, odds); },
      tally);
  Odds::put_likeliest_first(odds.outcomes);
  std::ranges::stable_sort(odds.summary, {}, &Odds::Line::overlaps);
  return odds;
}

std::optional<Order> best_attack(View view, UnitId id) {
  ActionList attacks;
  Fighting(view).list_attacks(id, attacks);
  if (attacks.empty()) return std::nullopt;
  return Order::of(*std::ranges::max_element(
      attacks, {}, [&](Action attack) { return mean_hits(view, Order::of(attack)); }));
}

absl::StatusOr<Odds> odds_of_shot(const Rules& rules, const State& state, std::string_view shot) {
  return odds_between(rules, state, Manner::shooting, shot);
}

absl::StatusOr<Odds> odds_of_melee(const Rules& rules, const State& state, std::string_view melee,
                                   std::string_view reaction) {
  if (!find_name(reaction, {"none", kBestReaction}))
    return bad_input("these rules have no reactions");
  if (squeezed(melee).find('x', 1) != std::string::npos)
    return odds_between(rules, state, Manner::close_combat, melee);
  const View view = rules.view(state);
  const absl::StatusOr<UnitId> defender = kit::unit_named(view, melee);
  VEDETTE_TRY(defender.status());
  std::vector<std::string> pairs;
  for (const UnitId id : view.field.ids()) {
    if (on_map(state[id].at) &&
        objection_to_pair(view, Manner::close_combat, id, *defender).empty())
      pairs.push_back(kit::place<Grid>(state[id].at) + "x" + kit::place<Grid>(state[*defender].at));
  }
  if (pairs.size() == 1) return odds_between(rules, state, Manner::close_combat, pairs.front());
  if (pairs.empty())
    return bad_input("no enemy can charge %s as they stand", kit::name_and_place(view, *defender));
  return bad_input("several can charge it; write %s", listed(pairs, " or "));
}

std::optional<Odds> forecast_of(const Rules& rules, State state, Order order) {
  const std::optional<Order> attack =
      is_attack(order.verb) ? order : attack_after(rules, state, order);
  return attack ? std::optional(odds_of(rules, state, *attack)) : std::nullopt;
}

std::optional<Cell> quarry_of(const Rules& rules, State state, Order order) {
  const std::optional<Order> attack = attack_after(rules, state, order);
  return attack ? std::optional(attack->to) : std::nullopt;
}

}  // namespace vedette::book

#include "gamestate/hm/text/odds.h"

#include <map>

#include "gamestate/battle/battle.h"
#include "gamestate/battle/notation.h"
#include "gamestate/core/status.h"
#include "gamestate/core/text.h"
#include "gamestate/hm/rules/combat_choices.h"
#include "gamestate/hm/rules/shooting.h"
#include "gamestate/hm/text/narrator.h"
#include "gamestate/hm/text/objections.h"
#include "gamestate/kit/text/odds.h"
#include "gamestate/kit/text/words.h"

namespace vedette::hm {
namespace {

using absl::StrFormat;

/// The words by which `odds --reaction` knows it.
template <class Size>
std::string reaction_name(Order reaction) {
  using Grid = typename Size::Grid;
  switch (reaction.verb) {
    case Verb::defensive_fire: return "defensive-fire";
    case Verb::square: return "square";
    case Verb::evade: return "evade";
    case Verb::face:
      return "face=" + name_of(Grid::square(Grid::next(reaction.from, reaction.facing)));
    default: return "none";
  }
}

template <class Size>
absl::StatusOr<Action> find_reaction(View<Size> view, Cell defender, std::string_view wanted) {
  ActionList reactions;
  Melee<Size>(view).reactions(defender, reactions);
  std::string open;
  for (const Action action : reactions) {
    const std::string name = reaction_name<Size>(Order::of(action));
    if (name == canonical(wanted)) return action;
    if (!open.ends_with(name)) open += (open.empty() ? "" : ", ") + name;
  }
  return bad_input("%s cannot react with %s (H21); it can choose: %s",
                   Narrator<Size>(view).unit_on(defender), in_quotes(wanted), open);
}

/// The state in which the unit on `defender` is to react, and its combat then follows at once.
template <class Size>
State<Size> facing_attack(const Rules<Size>& rules, State<Size> state, Cell defender) {
  for (const Cell cell : state.occupied()) {
    Unit unit = state.unit_at(cell);
    unit.clear(Mark::defensive_fire);
    // A unit that the artillery has already destroyed takes no part.
    state.put(state.id_at(cell), rules.view(state).hits_left(cell) > 0 ? unit : Unit{});
  }
  state.side = state.occupied().has(defender) ? enemy_of(state.side_at(defender)) : state.side;
  state.step = Step::reaction;
  state.combat = {.at = defender};
  state.follow_up = true;
  return state;
}

/// Goes on past the result to the retreats, in which a general may yet be lost.
template <class Size>
void take_tolls(const Rules<Size>& rules, const State<Size>& start, Action action, Odds& odds) {
  const auto is_retreat = [](Step step) {
    return step == Step::defender_retreat || step == Step::attacker_retreat;
  };
  const auto is_done = [&](const State<Size>& state, const EventLog& log) {
    return kit::has_ended(log) && !is_retreat(state.step);
  };
  const auto choose = [&](const State<Size>& state) {
    if (!is_retreat(state.step)) return action;
    ActionList retreats;
    rules.actions(state, retreats);
    return retreats.front();
  };
  kit::walk(rules, start, is_done, choose, [&](const EventLog& log, double probability) {
    for (Event event : log) {
      if (event.pattern == kSurrenders.pattern) event.kind = Saying::Kind::destroyed;
      kit::take_toll(event, start.side, probability, odds);
    }
  });
}

/// Every way in which one combat can go.
template <class Size>
class Tally {
 public:
  /// Follows `action`, and all the rolls after it.
  Tally(const Rules<Size>& rules, const State<Size>& state, Action action)
      : rules_(&rules), start_(state), action_(action) {
    // No decision comes between the allotting of the dice and the result.
    kit::walk_combat(
        rules, state, [&](const State<Size>&) { return action; },
        [&](const EventLog& log, double probability) { record(log, state.side, probability); });
  }

  const Chances& results() const { return results_; }

  /// From the defender's side.
  bool is_better_than(const Tally& other) const { return merit() > other.merit(); }

  void fill(Odds& odds) const {
    for (std::size_t i = 0; i < results_.of.size(); ++i) {
      if (results_.of[i] > 0)
        odds.summary.push_back({std::string(kResultNames[i]), results_.of[i]});
    }
    if (some_attackers_destroyed_)
      odds.summary.push_back({"an-attacker-is-destroyed", any_attacker_destroyed_, true});
    for (const auto& [text, probability] : endings_) odds.outcomes.push_back({text, probability});
    Odds::put_likeliest_first(odds.outcomes);
    take_tolls(*rules_, start_, action_, odds);
  }

 private:
  std::pair<double, double> merit() const {
    return {attackers_destroyed_,
            results_[Result::attackers_destroyed] + results_[Result::attackers_retreat]};
  }

  void record(const EventLog& log, Side attacker, double probability) {
    std::string text(kResultNames[log.back().number]);
    bool costly = false;
    for (const Event& event : log) {
      if (event.kind == Saying::Kind::hits) {
        text += StrFormat(", %s on %s", counted(event.number, "hit"), name_of(event.at));
      }
      if (event.kind == Saying::Kind::destroyed && event.side == attacker) {
        attackers_destroyed_ += probability;
        costly = true;
      }
    }
    any_attacker_destroyed_ += costly ? probability : 0;
    some_attackers_destroyed_ |=
        costly && static_cast<Result>(log.back().number) != Result::attackers_destroyed;
    results_.of[log.back().number] += probability;
    endings_[text] += probability;
  }

  const Rules<Size>* rules_;
  State<Size> start_;
  Action action_;
  Chances results_;
  std::map<std::string, double> endings_;
  double attackers_destroyed_ = 0;
  double any_attacker_destroyed_ = 0;
  /// One may be lost with a result that does not say so.
  bool some_attackers_destroyed_ = false;
};

/// "3", or "4 (3 of its own, +1 for a general)".
template <class Size>
std::string power_in_words(View<Size> view, Cell cell, int power) {
  const int own = view.troops_at(cell).melee;
  const int led = view.has_general(cell, view.state.side_at(cell)) ? 1 : 0;
  std::string parts = led > 0 ? ", +1 for a general" : "";
  if (power < own + led)
    parts += StrFormat(", %d for the ground or enemies on its flanks", power - own - led);
  return parts.empty() ? std::to_string(power)
                       : StrFormat("%d (%d of its own%s)", power, own, parts);
}

template <class Size>
void note_powers(View<Size> view, Odds& odds) {
  const Combat& combat = view.state.combat;
  const Melee<Size> melee(view);
  const Narrator<Size> narrator(view);
  odds.notes.push_back(StrFormat("%s defends with power %s", narrator.unit_on(combat.at),
                                 power_in_words(view, combat.at, melee.defence(combat.at))));
  for (const Facing way : combat.attackers) {
    const Cell attacker = Size::Grid::next(combat.at, way);
    odds.notes.push_back(
        StrFormat("%s attacks with power %s", narrator.unit_on(attacker),
                  power_in_words(view, attacker, melee.attack(attacker, combat.at))));
  }
}

template <class Size>
Tally<Size> best_allotment(const Rules<Size>& rules, const State<Size>& state, Odds& odds) {
  ActionList allotments;
  rules.actions(state, allotments);
  Action chosen = allotments.front();
  Tally<Size> best(rules, state, chosen);
  for (const Action allotment : allotments) {
    Tally<Size> tally(rules, state, allotment);
    if (!tally.is_better_than(best)) continue;
    best = std::move(tally);
    chosen = allotment;
  }
  odds.notes.push_back("The defender's choice: " +
                       Narrator<Size>(rules.view(state)).sentence(Order::of(chosen)));
  return best;
}

/// Adds the working to the notes in `odds`.
template <class Size>
Tally<Size> fight_out(const Rules<Size>& rules, const State<Size>& attacked, Action reaction,
                      Odds& odds) {
  if (Order::of(reaction).verb == Verb::evade) return {rules, attacked, reaction};
  State<Size> engaged = attacked;
  rules.apply(engaged, reaction);
  note_powers(rules.view(engaged), odds);
  if (engaged.step == Step::allot_dice) return best_allotment(rules, engaged, odds);
  return {rules, attacked, reaction};
}

template <class Size>
Odds odds_after(const Rules<Size>& rules, const State<Size>& state, Action decision) {
  Odds odds;
  fight_out(rules, state, decision, odds).fill(odds);
  return odds;
}

template <class Size>
Odds against_best_reaction(const Rules<Size>& rules, const State<Size>& attacked) {
  const View<Size> view = rules.view(attacked);
  ActionList reactions;
  Melee<Size>(view).reactions(attacked.combat.at, reactions);
  std::optional<Odds> best;
  for (const Action action : reactions) {
    const Order reaction = Order::of(action);
    Odds odds = odds_after(rules, attacked, action);
    if (reactions.size() > 1)
      odds.reaction =
          reaction.verb == Verb::evade ? "evade" : Narrator<Size>(view).instruction(reaction);
    if (!best || odds.suits_defender_more_than(*best)) best = std::move(odds);
    // These come last, and all end the combat alike.
    if (reaction.verb == Verb::evade) break;
  }
  return *best;
}

template <class Size>
std::optional<Odds> best_shot(const Rules<Size>& rules, const State<Size>& state, Cell from) {
  std::optional<Odds> best;
  for (const Cell to : Shooting<Size>(rules.view(state)).targets(from)) {
    Odds odds = *odds_of_shot(rules, state, Narrator<Size>::notation({Verb::shoot, from, to}));
    if (!best || best->suits_defender_more_than(odds)) best = std::move(odds);
  }
  return best;
}

/// The cells of the units that a decision moves, as they then stand.
std::vector<Cell> moved_by(Order order) {
  if (order.verb == Verb::swap) return {order.to, order.from};
  const bool moves =
      order.verb == Verb::move || order.verb == Verb::double_move || order.verb == Verb::exploit;
  return moves ? std::vector{order.to} : std::vector<Cell>();
}

/// H20.
template <class Size>
std::optional<Cell> defender_against(View<Size> view, Cell from) {
  if (!view.state.occupied().has(from) || !Melee<Size>(view).will_attack(from)) return std::nullopt;
  const Cell ahead = view.front_of(from);
  return view.enemies_of(view.state.side_at(from)).has(ahead) ? std::optional(ahead) : std::nullopt;
}

}  // namespace

template <class Size>
Chances combat_chances(const Rules<Size>& rules, const State<Size>& state, Order reaction) {
  Odds working;
  return fight_out(rules, facing_attack(rules, state, reaction.from), reaction, working).results();
}

template <class Size>
absl::StatusOr<Odds> odds_of_shot(const Rules<Size>& rules, const State<Size>& state,
                                  std::string_view shot) {
  const View<Size> view = rules.view(state);
  const absl::StatusOr<kit::Opponents> ends = kit::opponents_named(view, shot);
  VEDETTE_TRY(ends.status());
  const Cell from = state[ends->firer].at;
  const Cell to = state[ends->target].at;
  const Narrator<Size> narrator(view);
  if (const std::string cause = why_no_shot(view, from, to); !cause.empty()) {
    return bad_input("%s cannot fire at %s: %s", narrator.unit_on(from), narrator.unit_on(to),
                     cause);
  }

  const Shooting<Size> shooting(view);
  OutcomeList outcomes;
  shooting.outcomes({from, to}, outcomes);
  Odds odds;
  odds.notes = {StrFormat("%s fires at %s, %s away and %s", narrator.unit_on(from),
                          narrator.unit_on(to), counted(Size::Grid::distance(from, to), "step"),
                          shooting.in_cover(to) ? "in cover" : "in the open"),
                StrFormat("It hits on %d or more%s", 7 - shooting.hitting_faces(from, to),
                          view.troops_at(from).indirect ? ", after the roll for scatter" : "")};
  double stray = 0;
  for (const Outcome& outcome : outcomes) {
    const Order roll = Order::of(outcome.action);
    const double probability = probability_of(outcome, total_weight(outcomes));
    const bool hit = roll.verb == Verb::hit;
    odds.outcomes.push_back(
        {hit ? "a hit on " + narrator.unit_on(roll.to) : "a miss", probability});
    if (hit && roll.to != to) stray += probability;
  }
  odds.summary = {{"hit", odds.outcomes.front().probability},
                  {"miss", odds.outcomes.back().probability}};
  odds.on_defender.hits = odds.chance_of("hit");
  if (view.hits_left(to) == 1) {
    odds.on_defender.units_lost = odds.on_defender.hits;
    if (view.has_general(to, state.side_at(to)))
      odds.on_defender.generals_lost = odds.on_defender.hits;
  }
  if (stray > 0) odds.summary.push_back({"stray-hit", stray});
  return odds;
}

template <class Size>
absl::StatusOr<Odds> odds_of_melee(const Rules<Size>& rules, const State<Size>& state,
                                   std::string_view defender, std::string_view reaction) {
  const absl::StatusOr<UnitId> id = kit::unit_named(rules.view(state), defender);
  VEDETTE_TRY(id.status());
  const Cell at = state[*id].at;
  const State<Size> attacked = facing_attack(rules, state, at);
  const View<Size> view = rules.view(attacked);
  if (!attacked.occupied().has(at) || !Melee<Size>(view).attackers(at).any()) {
    return bad_input("no unit is placed to attack %s (H20)",
                     Narrator<Size>(rules.view(state)).unit_on(at));
  }
  if (canonical(reaction) == kBestReaction) return against_best_reaction(rules, attacked);
  const absl::StatusOr<Action> action = find_reaction(view, at, reaction);
  VEDETTE_TRY(action.status());
  // Scripts that name the reaction rely on results that exclude one another.
  Odds odds = odds_after(rules, attacked, *action);
  std::erase_if(odds.summary, [](const Odds::Line& line) { return line.overlaps; });
  return odds;
}

template <class Size>
std::optional<Odds> standing_attack(const Rules<Size>& rules, const State<Size>& state, Cell from) {
  const std::optional<Cell> defender = defender_against(rules.view(state), from);
  if (!defender || rules.view(state).hits_left(*defender) <= 0) return std::nullopt;
  return against_best_reaction(rules, facing_attack(rules, state, *defender));
}

template <class Size>
std::optional<Cell> quarry_of(const Rules<Size>& rules, State<Size> state, Order order) {
  if (moved_by(order).empty()) return std::nullopt;
  rules.apply(state, order);
  return defender_against(rules.view(state), order.to);
}

template <class Size>
std::optional<Odds> forecast_of(const Rules<Size>& rules, const State<Size>& state, Order order) {
  if (order.verb == Verb::shoot)
    return *odds_of_shot(rules, state, Narrator<Size>::notation(order));
  if (order.verb == Verb::fire) return best_shot(rules, state, order.from);
  if (order.verb == Verb::fight || order.verb == Verb::allot)
    return odds_after(rules, state, order);
  if (state.step == Step::reaction)
    return odds_after(rules, facing_attack(rules, state, order.from), order);
  State<Size> after = state;
  rules.apply(after, order);
  for (const Cell cell : moved_by(order)) {
    if (std::optional<Odds> odds = standing_attack(rules, after, cell)) return odds;
  }
  return std::nullopt;
}

template std::optional<Odds> standing_attack(const Rules<Small>&, const State<Small>&, Cell);
template std::optional<Odds> standing_attack(const Rules<Medium>&, const State<Medium>&, Cell);
template std::optional<Odds> standing_attack(const Rules<Large>&, const State<Large>&, Cell);
template std::optional<Cell> quarry_of(const Rules<Small>&, State<Small>, Order);
template std::optional<Cell> quarry_of(const Rules<Medium>&, State<Medium>, Order);
template std::optional<Cell> quarry_of(const Rules<Large>&, State<Large>, Order);
template std::optional<Odds> forecast_of(const Rules<Small>&, const State<Small>&, Order);
template std::optional<Odds> forecast_of(const Rules<Medium>&, const State<Medium>&, Order);
template std::optional<Odds> forecast_of(const Rules<Large>&, const State<Large>&, Order);
template Chances combat_chances(const Rules<Small>&, const State<Small>&, Order);
template Chances combat_chances(const Rules<Medium>&, const State<Medium>&, Order);
template Chances combat_chances(const Rules<Large>&, const State<Large>&, Order);
using Text = std::string_view;
template absl::StatusOr<Odds> odds_of_shot(const Rules<Small>&, const State<Small>&, Text);
template absl::StatusOr<Odds> odds_of_shot(const Rules<Medium>&, const State<Medium>&, Text);
template absl::StatusOr<Odds> odds_of_shot(const Rules<Large>&, const State<Large>&, Text);
template absl::StatusOr<Odds> odds_of_melee(const Rules<Small>&, const State<Small>&, Text, Text);
template absl::StatusOr<Odds> odds_of_melee(const Rules<Medium>&, const State<Medium>&, Text, Text);
template absl::StatusOr<Odds> odds_of_melee(const Rules<Large>&, const State<Large>&, Text, Text);

}  // namespace vedette::hm

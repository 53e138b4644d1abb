#include "gamestate/ecw/text/odds.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "gamestate/battle/battle.h"
#include "gamestate/battle/notation.h"
#include "gamestate/battle/wording.h"
#include "gamestate/core/status.h"
#include "gamestate/ecw/rules/fighting.h"
#include "gamestate/ecw/text/dice_calls.h"
#include "gamestate/ecw/text/narrator.h"
#include "gamestate/ecw/text/objections.h"
#include "gamestate/grid/tiling.h"
#include "gamestate/kit/text/odds.h"
#include "gamestate/kit/text/words.h"

namespace vedette::ecw {
namespace {

using absl::StrFormat;

/// The hexes of the retreat in hand that the unit can make, if it starts with that step.
int hexes_made(const Rules& rules, State state, Action step) {
  const int wanted = state.combat.hexes;
  EventLog log;
  rules.apply(state, step, &log);
  for (const Event& event : log) {
    if (event.kind == Saying::Kind::cannot_retreat) return wanted - event.number;
  }
  if (state.step != Step::retreat) return wanted;
  ActionList steps;
  rules.actions(state, steps);
  int most = 0;
  for (std::size_t i = 0; i < steps.size() && most < state.combat.hexes; ++i) {
    most = std::max(most, hexes_made(rules, state, steps[i]));
  }
  return wanted - state.combat.hexes + most;
}

Action usual_choice(const Rules& rules, const State& state) {
  ActionList choices;
  rules.actions(state, choices);
  if (state.step != Step::retreat) return choices.front();
  return *std::max_element(choices.begin(), choices.end(), [&](Action a, Action b) {
    return hexes_made(rules, state, a) < hexes_made(rules, state, b);
  });
}

/// What has befallen one side in a combat.
struct Fate {
  int bases = 0;
  int hexes = 0;
  bool destroyed = false;
  bool general_lost = false;

  std::string text(std::string_view who) const {
    std::vector<std::string> parts;
    if (destroyed) parts.emplace_back("is destroyed");
    if (!destroyed && bases > 0) parts.push_back("loses " + counted(bases, "base"));
    if (!destroyed && hexes > 0) parts.push_back("retreats " + hexes_text(hexes));
    if (general_lost) parts.emplace_back("loses its general");
    return StrFormat("%s %s", who, parts.empty() ? "is unharmed" : absl::StrJoin(parts, " and "));
  }
};

/// One way in which a combat has gone.
class Course {
 public:
  Course(View attacked, const EventLog& log)
      : attacker_(attacked.state.side),
        fire_(attacked.state.combat.stroke == Stroke::fire),
        lone_general_(!attacked.unit_on(attacked.state.combat.at)) {
    using Kind = Saying::Kind;
    Kind last{};
    for (const Event& event : log) {
      Fate& fate = fates_[event.side];
      if (event.kind == Kind::hits) fate.bases += event.number;
      if (event.kind == Kind::retreats) ++fate.hexes;
      fate.destroyed |= event.kind == Kind::destroyed;
      fate.general_lost |= event.kind == Kind::general_lost;
      hit_ |= event.kind == Kind::hits && last != Kind::cannot_retreat;
      last = event.kind;
    }
  }

  std::string result() const {
    const Fate& defender = fates_[enemy_of(attacker_)];
    if (fire_) return hit_ ? "hit" : "miss";
    if (lone_general_) return defender.general_lost ? "general-lost" : "general-retires";
    if (defender.destroyed) return "defender-destroyed";
    if (defender.hexes > 0) return "defender-retreats";
    if (fates_[attacker_].destroyed) return "attacker-destroyed";
    return fates_[attacker_].hexes > 0 ? "attacker-retreats" : "both-stand";
  }

  void add_to(Odds& odds, double probability) const {
    const Fate& defender = fates_[enemy_of(attacker_)];
    Odds::add(odds.summary, result(), probability);
    if (fire_ && defender.destroyed) Odds::add(odds.summary, "destroyed", probability, true);
    if (fire_ && !defender.destroyed && defender.hexes > 0)
      Odds::add(odds.summary, "retreats", probability, true);
    std::string text =
        fire_ ? defender.text("the target")
              : defender.text("the defender") + "; " + fates_[attacker_].text("the attacker");
    Odds::add(odds.outcomes, lone_general_ ? result() : text, probability);
  }

 private:
  Side attacker_;
  bool fire_;
  bool lone_general_;
  bool hit_ = false;

  BySide<Fate> fates_;
};

std::vector<std::string> working(View view, Order reaction) {
  const Combat& combat = view.state.combat;
  const Narrator narrator(view);
  std::vector<std::string> notes{narrator.stroke() + " against " + narrator.piece_on(combat.at),
                                 "Those dice: " + narrator.reckoning()};
  if (view.state.step != Step::reaction) return notes;
  const Fighter attacker = view.fighter_on(combat.from);
  const Fighter defender = view.fighter_on(combat.at);
  const Hexside way = hex::way_to(combat.from, combat.at);
  const int reply = battle_back_dice(defender, attacker, way);
  if (!defender.has_in_front(opposite(way))) {
    notes.emplace_back("Attacked in the flank or rear, the defender cannot battle back");
  } else if (reply == 0) {
    notes.emplace_back("The defender is in column, and cannot battle back");
  } else if (strikes_first(defender, attacker, way)) {
    notes.push_back("The defender strikes first, with " + dice_text(reply));
  } else {
    notes.push_back("Unhurt, the defender would battle back with " + dice_text(reply));
  }
  if (reaction.verb == Verb::react) {
    notes.push_back(StrFormat("All that may change: %s, which takes %d or more",
                              narrator.sentence(reaction), Fighting(view).reaction_score()));
  }
  return notes;
}

absl::StatusOr<State> attack_named(const Rules& rules, const State& state, std::string_view text,
                                   bool fire) {
  const View view = rules.view(state);
  const absl::StatusOr<Typed> ends = shot_named(view.field.scenario, text);
  VEDETTE_TRY(ends.status());
  const Cell from = hex::cell(ends->from);
  const Cell to = hex::cell(ends->to);
  VEDETTE_TRY(kit::unit_named(view, ends->from).status());
  Fault cause = why_no_attack(view, from, to);
  if (!cause && fire != (hex::distance(from, to) > 1)) {
    cause = fire ? "they are adjacent, so it is a melee (E10)" : "they are not adjacent (E8)";
  }
  if (cause) {
    return bad_input("%s cannot %s %s: %s", Narrator(view).piece_on(from),
                     fire ? "fire at" : "melee", hex::name_of(to), *cause);
  }
  return declared(rules, state, from, to);
}

absl::StatusOr<std::string> only_attack_on(View view, std::string_view defender) {
  const absl::StatusOr<Square> place = cell_named(view.field.scenario, defender);
  VEDETTE_TRY(place.status());
  const Cell at = hex::cell(*place);
  std::vector<std::string> attacks;
  for (const Hexside way : kHexsides) {
    const Cell from = hex::next(at, way);
    if (view.unit_on(from) && !why_no_attack(view, from, at))
      attacks.push_back(Narrator::notation({Verb::attack, from, at}));
  }
  if (attacks.size() == 1) return attacks.front();
  if (attacks.empty())
    return bad_input("no unit is placed to attack an enemy on %s (E8)", hex::name_of(at));
  return bad_input("each unit attacks on its own (E6); choose from: %s",
                   absl::StrJoin(attacks, ", "));
}

/// A defender gains nothing by turning anywhere but to its attacker.
Odds against_best_reaction(const Rules& rules, const State& attacked) {
  Odds best = odds_of(rules, attacked);
  if (attacked.step != Step::reaction) return best;
  const View view = rules.view(attacked);
  const Fighter defender = view.fighter_on(attacked.combat.at);
  const Hexside way = hex::way_to(attacked.combat.at, attacked.combat.from);
  const Hexside facing = turns_between(defender.unit.facing, way) <= 1 ? defender.unit.facing : way;
  best.reaction = "stand as it is";
  ActionList reactions;
  rules.actions(attacked, reactions);
  for (const Action action : reactions) {
    const Order reaction = Order::of(action);
    if (reaction.verb != Verb::react ||
        (reaction.facing != facing && reaction.formation != Formation::pikes))
      continue;
    Odds odds = odds_of(rules, attacked, reaction);
    odds.reaction = Narrator(view).instruction(reaction);
    if (odds.suits_defender_more_than(best)) best = std::move(odds);
  }
  return best;
}

/// Makes a move, and gives the strongest attack that it leaves open.
std::optional<Order> attack_after(const Rules& rules, State& state, Order order) {
  if (state.step != Step::orders || order.verb == Verb::end || order.verb > Verb::reform)
    return std::nullopt;
  rules.apply(state, order);
  const View view = rules.view(state);
  return Fighting(view).strongest_attack(*view.unit_on(order.to));
}

}  // namespace

State declared(const Rules& rules, State state, Cell from, Cell to) {
  state.side = rules.field().owner(*rules.view(state).unit_on(from));
  state.step = Step::attacks;
  // With no banners counted, the end of the battle does not cut the combat short.
  state.lost = {};
  state.held = {};
  rules.apply(state, Order{Verb::attack, from, to});
  return state;
}

Odds odds_of(const Rules& rules, const State& attacked, Order reaction) {
  Odds odds{working(rules.view(attacked), reaction)};
  const auto choose = [&](const State& state) -> Action {
    return state.step == Step::reaction ? Action(reaction) : usual_choice(rules, state);
  };
  kit::walk_combat(rules, attacked, choose, [&](const EventLog& log, double probability) {
    Course(rules.view(attacked), log).add_to(odds, probability);
    for (const Event& event : log) kit::take_toll(event, attacked.side, probability, odds);
  });
  Odds::put_likeliest_first(odds.summary);
  Odds::put_likeliest_first(odds.outcomes);
  return odds;
}

void throw_dice(const Rules& rules, const State& attacked, Order reaction, Random& random,
                Resolution& resolution) {
  Dice dice(random);
  State state = attacked;
  EventLog log;
  for (bool over = false; !over;) {
    const View view = rules.view(state);
    Action action = reaction;
    if (state.step != Step::reaction) {
      action =
          Rules::actor(state) == Actor::dice ? roll_for(view, dice) : usual_choice(rules, state);
    }
    if (state.step == Step::flags || state.step == Step::reaction_roll)
      dice.say(Narrator(view).sentence(Order::of(action)));
    std::size_t told = log.size();
    rules.apply(state, action, &log);
    over = kit::has_ended(log);
    if (over) log = kit::to_end_of_combat(log);
    for (; told + (over ? 1 : 0) < log.size(); ++told)
      dice.say(sentence_of(rules.field(), log[told]));
  }
  resolution.working = dice.working();
  resolution.result = Course(rules.view(attacked), log).result();
}

absl::StatusOr<Odds> odds_of_shot(const Rules& rules, const State& state, std::string_view shot) {
  const absl::StatusOr<State> attacked = attack_named(rules, state, canonical(shot), true);
  VEDETTE_TRY(attacked.status());
  return odds_of(rules, *attacked);
}

absl::StatusOr<Odds> odds_of_melee(const Rules& rules, const State& state, std::string_view melee,
                                   std::string_view reaction) {
  absl::StatusOr<std::string> attack = canonical(melee);
  if (attack->find('x', 1) == std::string::npos) attack = only_attack_on(rules.view(state), melee);
  VEDETTE_TRY(attack.status());
  const absl::StatusOr<State> attacked = attack_named(rules, state, *attack, false);
  VEDETTE_TRY(attacked.status());
  if (canonical(reaction) == kBestReaction) return against_best_reaction(rules, *attacked);
  const absl::StatusOr<Order> response = parse_reaction(rules.view(*attacked), reaction);
  VEDETTE_TRY(response.status());
  return odds_of(rules, *attacked, *response);
}

absl::StatusOr<Order> parse_reaction(View attacked, std::string_view text) {
  const auto [from, at] = std::pair(attacked.state.combat.from, attacked.state.combat.at);
  if (canonical(text) == "none") return Order{Verb::stand, at, at};
  if (!attacked.unit_on(at)) return bad_input("a lone general takes no reaction test (E12)");
  const auto [troops, unit, ground] = attacked.fighter_on(at);
  Order reaction{Verb::react, at, at, unit.facing, unit.formation};
  const std::vector<std::string> words = absl::StrSplit(std::string(text), ',');
  for (const std::string& typed : words) {
    const std::string word = canonical(typed);
    const std::optional<int> way =
        word.starts_with("face=") ? parse_facing(Tiling::hexes, word.substr(5)) : std::nullopt;
    const std::optional<int> formation =
        find_name(word, Names(kFormationNames).first(kOrderedFormations.size()));
    if (way || word == "face" || word == "face=" + hex::name_of(from)) {
      reaction.facing = way ? kHexsides[*way] : hex::way_to(at, from);
    } else if (formation) {
      reaction.formation = static_cast<Formation>(*formation);
    } else {
      return bad_input(
          "%s", unknown_name("reaction", typed,
                             {"none", "face", "face=NE", "line", "column", "pikes", "unformed"}));
    }
  }
  if (const Fault fault = formation_fault(troops.type, reaction.formation, ground))
    return bad_input("%s", *fault);
  if (reaction.formation == Formation::pikes) reaction.facing = unit.facing;
  if (reaction.facing == unit.facing && reaction.formation == unit.formation) {
    return bad_input("the reaction %s would change nothing (E12)", in_quotes(text));
  }
  return reaction;
}

std::optional<Odds> forecast_of(const Rules& rules, const State& state, Order order) {
  if (state.step == Step::reaction) {
    return odds_of(rules, declared(rules, state, state.combat.from, state.combat.at), order);
  }
  State after = state;
  const std::optional<Order> attack =
      order.verb == Verb::attack ? order : attack_after(rules, after, order);
  if (!attack) return std::nullopt;
  return against_best_reaction(rules, declared(rules, after, attack->from, attack->to));
}

std::optional<Cell> quarry_of(const Rules& rules, State state, Order order) {
  const std::optional<Order> attack = attack_after(rules, state, order);
  return attack ? std::optional(attack->to) : std::nullopt;
}

}  // namespace vedette::ecw
